//! No page of an ordinary book is odd.

use std::path::Path;

use super::decor::Border;
use super::flow::PagePlan;
use super::{Entry, Ink, Layout, Template, preflight, theme};
use crate::board::Random;
use crate::book::{Book, NoCache, Spec};
use crate::input::{Folder, Keyword, Memory};
use crate::kinds;
use crate::problem::Source;
use crate::words::Language;

fn ordinary_spec(random: &mut Random) -> String {
    let template = random.pick(Template::names().into_iter()).unwrap();
    let papers: &[&str] = match template {
        "home" | "screen" => &["a4", "letter", "a5"],
        "large-print" | "large-print-home" => &["letter", "a4"],
        _ => &["6x9in", "7x10in"],
    };
    let (paper, theme) = (random.pick(papers.iter()).unwrap(), random.pick(theme::ALL.iter()).unwrap().name());
    let (language, lessons) =
        (random.pick(Language::all()).unwrap(), random.pick(["true", "'rules'", "false"].into_iter()).unwrap());
    let (is_english, language) = (language.is_english(), language.name());
    let mut text = format!(
        "template = '{template}'\npaper = '{paper}'\ntheme = '{theme}'\nlanguage = '{language}'\nlessons = {lessons}\nedition = 2\n"
    );
    for _ in 0..random.within(1..=3) {
        let offered = kinds::ALL.iter().filter(|kind| is_english || !kind.is_english(None));
        let kinds: Vec<_> = (0..random.within(1..=3)).map(|_| random.pick(offered.clone()).unwrap().name).collect();
        text +=
            &format!("[[section]]\nkind = {kinds:?}\nlevel = ['easy', 'medium']\ncount = {}\n", random.within(5..=20));
    }
    text
}

/// From its first ink to its last.
fn height(page: &PagePlan) -> f64 {
    let grids = page.puzzles.iter().chain(&page.answers).map(|placed| placed.cells);
    page.rows
        .iter()
        .map(|(place, _)| *place)
        .chain(grids)
        .reduce(|all, next| all.union(next))
        .unwrap_or_default()
        .height
}

#[test]
fn no_page_within_a_part_is_nearly_empty_and_a_recipe_has_one_size() {
    let (mut random, mut fitting) = (Random::new("pages"), 0);
    for _ in 0..60 {
        let text = ordinary_spec(&mut random);
        let read = Spec::read(
            &Source::new("test.toml", &text),
            Folder::of(Path::new("test.toml"), &Memory::default()),
            &NoCache,
        );
        let Ok(Spec { plan, design }) = read else { continue };
        fitting += 1;
        let entries: Vec<Entry> = plan.puzzles.iter().map(|planned| planned.entry(&plan.seed)).collect();
        let layout = Layout::new(&design, &entries, &[]).unwrap();
        let ends_part = |page: usize| layout.bookmarks.iter().any(|part| (page + 1..=page + 2).contains(&part.page));
        for (page, plan) in layout.plans.iter().enumerate().take(layout.page_count() - 2).skip(2) {
            let is_opener = design.template.front_matter && page == layout.key;
            assert!(
                5.0 * height(plan) >= layout.area.height || ends_part(page) || is_opener,
                "page {}\n{text}",
                page + 1
            );
        }
        for section in &design.sections {
            let own = &entries[section.entries.clone()];
            let is_mixed = super::entry::kinds_of(own).len() > 1
                && own.iter().any(|entry| entry.description.frame.is_mostly_words());
            // Among brain games, one that is alone on its page fills it.
            let mut sizes = Vec::new();
            for page in &layout.plans {
                for placed in page.puzzles.iter().filter(|placed| section.entries.contains(&placed.entry)) {
                    let like = (entries[placed.entry].description, is_mixed && page.puzzles.len() == 1);
                    sizes.push((like, placed.cell));
                    let (_, first) = sizes.iter().find(|(other, _)| *other == like).unwrap();
                    assert!((first - placed.cell).abs() < 0.05, "puzzle {}\n{text}", placed.entry + 1);
                }
            }
        }
    }
    assert!(fitting >= 45, "{fitting}");
}

fn decorated_spec(random: &mut Random) -> String {
    let mut pick = |all: &[&'static str]| random.pick(all.iter().copied()).unwrap();
    let template = pick(&Template::names());
    let papers: &[&str] = match template {
        "home" | "screen" => &["a4", "letter", "a5", "297x210mm"],
        "large-print" | "large-print-home" => &["letter", "a4"],
        "kdp" => &["5x8in", "6x9in", "7x10in", "8.5x11in"],
        _ => &["6x9in", "7x10in"],
    };
    let shop = Template::built_in(template).shop;
    let inks = shop.as_ref().map_or(vec![Ink::Black, Ink::Colour], |shop| shop.inks());
    let word_kinds = ["word-search", "word-search", "word-fit", "maze", "dot-to-dot", "nonogram"];
    let all_kinds = Vec::from_iter(kinds::ALL.iter().map(|kind| kind.name));
    let kind = [pick(&word_kinds), pick(&all_kinds)];
    let keys = [
        ("template", template),
        ("paper", pick(papers)),
        ("theme", pick(&theme::ALL.map(|theme| theme.name()))),
        ("ink", pick(&Vec::from_iter(inks.into_iter().map(Ink::name)))),
        ("bleed", if shop.is_some() { pick(&["true", "false"]) } else { "false" }),
        ("language", pick(&["en", "en-US", "de", "fr", "es"])),
        ("ages", pick(&["", "", "", "4-6", "7-9"])),
        ("play_url", pick(&["", "", "https://example.org/play/"])),
        ("start", pick(&["", "", "2027-09-22"])),
        ("decor.frame", pick(&Vec::from_iter(Border::all().map(Border::name)))),
        ("decor.picture", pick(&["true", "true", "honeybee", "false"])),
        (
            "decor.note",
            pick(&["true", "false", "Any fool can count the seeds in an apple, but who the apples in a seed?"]),
        ),
        ("decor.fields", pick(&["", "done", "done, time, date"])),
    ];
    let lines = keys.iter().filter(|(_, value)| !value.is_empty()).map(|(key, value)| format!("{key} = '{value}'\n"));
    let story = if kind[0] == "maze" { pick(&["story = true", ""]) } else { "" };
    let section = |kind: &str| format!("[[section]]\nkind = '{kind}'\ncount = 3\n");
    format!("edition = 3\n{}{}{story}\n{}", String::from_iter(lines), section(kind[0]), section(kind[1]))
}

/// `SWEEP=500` tries so many.
#[test]
fn a_decorated_book_passes_preflight_or_is_refused_with_a_way_out() {
    let count = std::env::var("SWEEP").map_or(40, |count| count.parse().unwrap());
    let (mut random, mut faults, mut refused) = (Random::new("decor"), Vec::new(), 0);
    for _ in 0..count {
        let text = decorated_spec(&mut random);
        let files = Memory::default();
        let read = Spec::read(&Source::new("test.toml", &text), Folder::of(Path::new("test.toml"), &files), &NoCache);
        let printed = read.and_then(|spec| {
            let book = Book::generate(spec, &|| {})?;
            preflight::check(&book.layout()?, &book.grids, false)?;
            book.design.template.shop.iter().try_for_each(|_| book.wrap(120).map(drop))
        });
        if let Err(error) = printed {
            refused += 1;
            println!("{text}{error}\n");
            let said = error.to_string();
            if !error.is_input_error() || said.matches("= hint:").count() < error.problems().len() {
                faults.push(format!("{text}{said}"));
            }
        }
    }
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n\n"));
    assert!(4 * refused < count, "{refused}");
}
