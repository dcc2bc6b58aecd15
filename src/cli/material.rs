//! `topics` and `pictures`: what is built in.

use std::collections::BTreeMap;

use serde_json::json;

use super::args::{self, Format};
use super::console::print;
use super::{Stop, plain};
use crate::board::{Bitmap, Edition, Gallery, Size, Subject};
use crate::input::{Keyword, fold};
use crate::kinds::vocabulary::{Topic, collection_title};
use crate::kinds::{dot_to_dot, drawings, icons, nonogram, shapes, thermo_sudoku};
use crate::words::{Ages, Language};

const LINE_WIDTH: usize = 80;

pub fn topics(args: &args::Topics) -> Result<(), Stop> {
    let (language, edition) = (args.language, args.edition.unwrap_or(Edition::LATEST));
    Topic::check_language(language, edition)?;
    let all = Topic::all(language, edition);
    let mut found = Vec::from_iter(all.iter().filter(|topic| args.ages.is_none() || topic.ages == args.ages));
    let mut is_one = false;
    if let Some(text) = &args.name {
        let folded = fold(text);
        let is_in = |topic: &Topic| topic.collection.is_some_and(|name| fold(name) == folded);
        match Topic::parse(text, language, edition) {
            _ if all.iter().any(is_in) => found.retain(|topic| is_in(topic)),
            Ok(number) if args.ages.is_none() => (found, is_one) = (vec![&all[usize::from(number)]], true),
            Err(problem) if !all.iter().any(|topic| topic.mentions(&folded)) => return Err(problem.into()),
            _ => found.retain(|topic| topic.mentions(&folded)),
        }
    }
    let is_overview = args.name.is_none() && args.ages.is_none() && all[0].collection.is_some();
    let lines: Vec<String> = match args.format {
        _ if found.is_empty() => return Err(plain("none of these topics is for those ages", "leave out --ages").into()),
        Format::Json => found.into_iter().map(as_json).collect(),
        Format::Text if is_one => found[0].texts().map(String::from).collect(),
        Format::Text if is_overview => collections(all, language),
        Format::Text => found.into_iter().map(as_line).collect(),
    };
    print(lines.join("\n") + "\n")
}

fn as_json(topic: &Topic) -> String {
    let object = json!({
        "name": topic.name,
        "title": topic.title,
        "collection": topic.collection,
        "ages": topic.ages.map(Ages::name),
        "words": Vec::from_iter(topic.texts()),
        "fact": topic.fact(),
        "picture": topic.picture,
    });
    object.to_string()
}

fn as_line(topic: &Topic) -> String {
    let ages = topic.ages.map(|ages| format!(", ages {}", ages.name())).unwrap_or_default();
    format!("{:<23} {:<32}{} words{ages}", topic.name, topic.title, topic.words().len())
}

fn collections(all: &[Topic], language: Language) -> Vec<String> {
    let mut lines =
        vec![format!("{:<18}{:<30}{:>6}{:>6}{:>6}{:>6}", "collection", "", "adults", "4-6", "7-9", "10-12")];
    for topics in all.chunk_by(|topic, next| topic.collection == next.collection) {
        let name = topics[0].collection.unwrap_or_default();
        let count = |ages| format!("{:>6}", topics.iter().filter(|topic| topic.ages == ages).count());
        let counts = String::from_iter([None].into_iter().chain(Ages::all().map(Some)).map(count));
        lines.push(format!("{name:<18}{:<30}{counts}", collection_title(name, language)));
    }
    lines.push("\nName a collection for its topics, a topic for its words, or any word to search for.".into());
    lines
}

pub fn pictures(args: &args::Pictures) -> Result<(), Stop> {
    let (edition, text) = (args.edition.unwrap_or(Edition::LATEST), args.name.as_deref().unwrap_or_default());
    if !args.art
        && let Some(picture) = picture(text, edition)
    {
        let row = |row: &[bool]| row.iter().map(|&is_ink| if is_ink { "██" } else { "  " }).collect::<String>() + "\n";
        return print(picture.ink.chunks(picture.size.width).map(row).collect::<String>());
    }
    let mut lists = if args.art { vec![(String::new(), drawings::names().collect())] } else { lists(edition) };
    for (_, names) in &mut lists {
        names.retain(|name| fold(name).contains(&fold(text)));
    }
    lists.retain(|(_, names)| !names.is_empty());
    if lists.is_empty() {
        let list = if args.art { "`thermobook pictures --art` lists them" } else { "`thermobook pictures` lists them" };
        return Err(plain(format!("no built-in picture has \"{text}\" in its name"), list).into());
    }
    let options = textwrap::Options::new(LINE_WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let list =
        |(heading, names): &(String, Vec<&str>)| format!("{heading}{}\n", textwrap::fill(&names.join(" "), &options));
    print(Vec::from_iter(lists.iter().map(list)).join("\n"))
}

/// As a nonogram of the largest size that it has been drawn for, or else as a shape.
fn picture(name: &str, edition: Edition) -> Option<Bitmap> {
    let as_nonogram = |side: usize| {
        let size = Size::square(side);
        Some(icons::all(edition, size).iter().find(|icon| fold(icon.name) == fold(name))?.at_size(size))
    };
    [15, 10, 5].into_iter().find_map(as_nonogram).or_else(|| {
        let size = Size::square(*shapes::GALLERY.sides_of(name, edition).ok()?.first()?);
        let picture = shapes::GALLERY.named(name, edition, size).ok();
        shapes::built_in(Subject { edition, picture, ..Subject::default() }, size).ok()?
    })
}

/// Each under its heading.
fn lists(edition: Edition) -> Vec<(String, Vec<&'static str>)> {
    let names =
        |gallery: Option<&Gallery>, side: usize| (gallery.expect("it has pictures").names)(edition, Size::square(side));
    let thermos = ("As the shape of a Thermo Sudoku:\n".into(), names(thermo_sudoku::KIND.gallery(), 9));
    let nonograms = |side: usize| names(nonogram::KIND.gallery(), side);
    if edition < Edition::Three {
        return vec![("For nonograms, and as the shape of a word search or a maze:\n".into(), nonograms(15)), thermos];
    }
    let mut lists = Vec::from_iter([5, 10].map(|side| (format!("For nonograms of size {side}:\n"), nonograms(side))));
    lists.push(("For nonograms from size 15:\n".into(), nonograms(15)));
    let mut by_side = BTreeMap::<usize, Vec<_>>::new();
    shapes::GALLERY.all(edition).into_iter().for_each(|(name, sides)| by_side.entry(sides[0]).or_default().push(name));
    for (side, names) in by_side {
        lists.push((format!("As the shape of a word search or a maze, from size {side}:\n"), names));
    }
    lists.push(("For dot-to-dots:\n".into(), names(dot_to_dot::KIND.gallery(), 30)));
    lists.push(thermos);
    lists
}
