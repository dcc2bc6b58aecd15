//! The rules of each kind, as far as the puzzles at hand need them.

use crate::canvas::{Face, Style};
use crate::kind::Kind;
use crate::layout::entry::Entry;
use crate::layout::flow::Column;
use crate::words::{Phrase, Words, key};

/// In ems of body text.
const BETWEEN_KINDS: f64 = 0.6;

/// They name the highest digit if the puzzles, and an `example` of that side, have only one size.
pub fn text(words: &Words, kind: Kind, entries: &[Entry], example: Option<usize>) -> String {
    let of_kind = || entries.iter().map(|entry| entry.description).filter(|description| description.kind == kind);
    let sides = || of_kind().map(|description| description.size.width).chain(example);
    let side = match sides().min() {
        Some(side) if sides().max() == Some(side) => Phrase::Number(side),
        _ => Phrase::Word(key!("rules_any_size")),
    };
    let mut parts = vec![kind.rules(side)];
    if of_kind().any(|description| description.prefill) {
        parts.push(key!("rules_prefill").into());
    }
    words.say(&Phrase::Spaced(parts))
}

/// The rules of each kind under its name, unless that is the `title` just above them.
pub fn set(column: &mut Column, kinds: &[Kind], entries: &[Entry], title: &str, style: Style) {
    let words = &column.design.words;
    for &kind in kinds {
        let first = column.rows.len();
        let name = words.get(kind.label());
        if kinds.len() > 1 || name != title {
            column.text(name, Style { face: Face::Bold, ..style });
        }
        column.text(&text(words, kind, entries, None), style).keep_together(first).gap(BETWEEN_KINDS);
    }
}
