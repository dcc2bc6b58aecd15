//! The rules of each kind, as far as the puzzles at hand need them.

use crate::board::Kind;
use crate::canvas::{Face, TextStyle};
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
    let mut extras = Vec::new();
    for rule in of_kind().flat_map(|description| description.extra_rules) {
        if !extras.contains(&rule) {
            extras.push(rule);
        }
    }
    for rule in extras {
        let is_true_of_all = of_kind().all(|description| description.extra_rules.contains(rule)) && example.is_none();
        // A spec that has its own words for the one sentence keeps them for the other.
        let is_own = words.is_replaced(rule.text) && !words.is_replaced(rule.for_some);
        parts.push(if is_true_of_all || is_own { rule.text } else { rule.for_some }.into());
    }
    words.say(&Phrase::Spaced(parts))
}

/// The rules of each kind under its name, unless that is the `title` just above them.
pub fn set(column: &mut Column, kinds: &[Kind], entries: &[Entry], title: &str, style: TextStyle) {
    let words = &column.design.words;
    for &kind in kinds {
        let first = column.rows.len();
        let name = words.get(kind.label());
        if kinds.len() > 1 || name != title {
            column.text(name, TextStyle { face: Face::Bold, ..style }).head(first);
        }
        column.text(&text(words, kind, entries, None), style).keep_together(first).gap(BETWEEN_KINDS);
    }
}
