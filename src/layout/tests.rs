//! No page of an ordinary book is odd.

use std::path::Path;

use super::flow::PagePlan;
use super::{Entry, Layout, Template, theme};
use crate::board::Random;
use crate::book::{NoCache, Spec};
use crate::input::{Folder, Memory};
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
        (random.pick(Language::all()).unwrap().name(), random.pick(["true", "'rules'", "false"].into_iter()).unwrap());
    let mut text = format!(
        "template = '{template}'\npaper = '{paper}'\ntheme = '{theme}'\nlanguage = '{language}'\nlessons = {lessons}\nedition = 2\n"
    );
    for _ in 0..random.within(1..=3) {
        let offered = kinds::ALL.iter().filter(|kind| kind.has_ids());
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
            let own: Vec<_> = layout
                .plans
                .iter()
                .flat_map(|page| &page.puzzles)
                .filter(|placed| section.entries.contains(&placed.entry))
                .collect();
            for placed in &own {
                let first = own
                    .iter()
                    .find(|other| entries[other.entry].description == entries[placed.entry].description)
                    .unwrap();
                assert!((first.cell - placed.cell).abs() < 0.05, "puzzle {}\n{text}", placed.entry + 1);
            }
        }
    }
    assert!(fitting >= 45, "{fitting}");
}
