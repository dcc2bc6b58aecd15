//! What some puzzles are, in a few words.

use crate::layout::design::{Design, Section};
use crate::layout::entry::{Entry, kinds_of};
use crate::words::{Words, key};

/// Between the parts of a line.
pub const DOT: &str = "\u{a0} · \u{a0}";

/// "Easy to Hard".
fn levels(words: &Words, entries: &[Entry]) -> String {
    let levels = || entries.iter().map(|entry| entry.description.level);
    let [low, high] = [levels().min(), levels().max()].map(|level| level.map_or("", |level| words.get(level.label())));
    words.range(low, high)
}

/// "31 puzzles", and their levels.
pub fn extent(words: &Words, entries: &[Entry]) -> String {
    format!("{}{DOT}{}", words.puzzle_count(entries.len()), levels(words, entries))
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
    let mut title = words.get(if let [kind] = kinds_of(own)[..] { kind.label() } else { key!("puzzles") }).to_string();
    let size = own[0].description.size;
    if own.iter().all(|entry| entry.description.size == size) {
        title += &format!(" {}×{}", size.width, size.height);
    }
    format!("{title}, {}", levels(words, own))
}
