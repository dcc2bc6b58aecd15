//! What some puzzles are, in a few words.

use crate::board::Kind;
use crate::input::Keyword;
use crate::layout::design::{Design, Section};
use crate::layout::entry::{Entry, kinds_of};
use crate::words::{Phrase, Words, key, phrase};

/// Between the parts of a line.
pub const DOT: &str = "\u{a0} · \u{a0}";

const KINDS_IN_A_TITLE: usize = 3;

/// "Easy to Hard". Nothing if a puzzle has no level, since it may lie outside.
fn levels(words: &Words, entries: &[Entry]) -> Option<String> {
    let levels = || entries.iter().map(|entry| entry.description.level);
    let [low, high] = [levels().min()??, levels().max()??].map(|level| words.get(level.label()));
    Some(words.range(low, high))
}

/// "Sudoku and Kakuro", or with more than `most` of them "Sudoku, Kakuro and more".
pub fn kind_names(words: &Words, kinds: &[Kind], most: usize) -> String {
    // No line ends within a name.
    let names =
        kinds.iter().map(|kind| words.get(kind.label).replace(' ', if kinds.len() > 1 { "\u{a0}" } else { " " }));
    if kinds.len() <= most {
        return words.say(&Phrase::all(names));
    }
    words.say(&phrase!("and_more", names = Vec::from_iter(names.take(most - 1)).join(", ")))
}

/// "31 puzzles", and their levels.
pub fn extent(words: &Words, entries: &[Entry]) -> String {
    let count = words.puzzle_count(entries.len());
    levels(words, entries).map(|levels| format!("{count}{DOT}{levels}")).unwrap_or(count)
}

pub fn period(words: &Words, entries: &[Entry]) -> Option<String> {
    let dates = || entries.iter().filter_map(|entry| entry.date);
    Some(words.date_range(dates().min()?, dates().max()?))
}

/// A section's own title, or else what it holds: "Thermometers 8×8, Easy".
pub fn section_title(design: &Design, entries: &[Entry], section: &Section) -> String {
    let words = &design.words;
    let own = &entries[section.entries.clone()];
    if let Some(title) = &section.title {
        return title.clone();
    }
    if own.len() == entries.len() {
        return words.get(key!("puzzles")).into();
    }
    let kinds = kinds_of(own);
    let mut title = match kinds.len() {
        ..=KINDS_IN_A_TITLE => kind_names(words, &kinds, KINDS_IN_A_TITLE),
        _ => words.get(key!("mixed_puzzles")).into(),
    };
    // Nobody chooses a child's puzzles, or a word search, by its size.
    let is_the_only = entries.iter().filter(|entry| entry.description.kind == kinds[0]).count() == own.len();
    let is_chosen_by_name = section.ages.is_some() || own.iter().all(|entry| entry.title().is_some());
    // Two sections of the same mix may differ in nothing but their level.
    let has_one_level = own.iter().all(|entry| entry.description.level == own[0].description.level);
    if kinds.len() > 1 && (is_the_only || !has_one_level) || is_the_only && is_chosen_by_name {
        return title;
    }
    let size = own[0].description.size;
    if kinds.len() == 1 && own.iter().all(|entry| entry.description.size == size) && kinds[0].is_sized_in_cells() {
        title += &format!(" {}×{}", size.width, size.height);
    }
    levels(words, own).map(|levels| format!("{title}, {levels}")).unwrap_or(title)
}

/// As `extent`, without the levels if the title names them already.
pub fn extent_under(title: &str, words: &Words, entries: &[Entry]) -> String {
    let names_levels =
        levels(words, entries).is_some_and(|levels| title.to_lowercase().contains(&levels.to_lowercase()));
    if names_levels { words.puzzle_count(entries.len()) } else { extent(words, entries) }
}

/// "Hot Puzzles · Volume 2".
pub fn series_line(design: &Design) -> Option<String> {
    let volume = design.front.volume.clone().map(|volume| design.words.say(&phrase!("volume", volume = volume)));
    let parts: Vec<_> = design.front.series.clone().into_iter().chain(volume).collect();
    (!parts.is_empty()).then(|| parts.join(DOT))
}

/// "Ages 4–9", if every section is for children of an age.
pub fn ages_line(design: &Design) -> Option<String> {
    let all = Option::<Vec<_>>::from_iter(design.sections.iter().map(|section| section.ages))?;
    let [mut youngest, mut oldest] = [all.iter().min()?, all.iter().max()?].map(|ages| ages.name().split('-'));
    let ages = format!("{}–{}", youngest.next()?, oldest.next_back()?);
    Some(design.words.say(&phrase!("for_ages", ages = ages)))
}
