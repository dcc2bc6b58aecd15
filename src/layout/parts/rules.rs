//! The rules of each kind, as far as the puzzles at hand need them, alone or with a solved example.

use super::panels::{Panel, Panels, Showing, across};
use crate::board::{Kind, Size, View};
use crate::canvas::{Face, TextStyle};
use crate::layout::entry::{Entry, usual_side};
use crate::layout::flow::{Column, height};
use crate::puzzle::{Proved, sample, sample_sides};
use crate::words::{Phrase, Words, key};

// In ems of body text.
const BETWEEN_KINDS: f64 = 0.6;
const ABOVE_KIND: f64 = 1.4;
const BELOW_KIND: f64 = 0.2;
const ABOVE_EXAMPLE: f64 = 0.8;
/// Above body type.
const KIND_TITLE: f64 = 3.0;

/// They name the highest digit if the puzzles, and an `example` of that side, have only one size.
pub fn text(words: &Words, kind: Kind, entries: &[Entry], example: Option<usize>) -> String {
    let of_kind = || entries.iter().map(|entry| entry.description).filter(|description| description.kind == kind);
    let sides = || of_kind().map(|description| description.size.width).chain(example);
    let side = match sides().min() {
        Some(side) if sides().max() == Some(side) => Phrase::Number(side),
        _ => Phrase::Word(key!("rules_any_size")),
    };
    let mut parts = vec![(kind.rules)(side)];
    let mut extras = Vec::new();
    for rule in of_kind().flat_map(|description| description.extra_rules) {
        if !extras.contains(&rule) {
            extras.push(rule);
        }
    }
    for rule in extras {
        let is_true_of_all = of_kind().all(|description| description.extra_rules.contains(rule));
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
        let name = words.get(kind.label);
        if kinds.len() > 1 || name != title {
            column.text(name, TextStyle { face: Face::Bold, ..style }).head(first);
        }
        column.text(&text(words, kind, entries, None), style).keep_together(first).gap(BETWEEN_KINDS);
    }
}

/// As like the book's puzzles as the column has room for.
fn example(column: &Column, kind: Kind, entries: &[Entry]) -> Option<Proved> {
    let sides = sample_sides(kind, usual_side(entries, kind));
    let fit = |side: usize| across(column, &(kind.frame)(Size::square(side)), Showing::Whole);
    let side =
        sides.iter().copied().find(|&side| fit(side) == 2).or(sides.last().copied().filter(|&side| fit(side) > 0));
    let model = entries.iter().filter(|entry| entry.description.kind == kind).find_map(Entry::model);
    sample(kind, side?, model.as_ref(), &column.design.words)
}

/// The same as `set` for one kind, with a small puzzle and its answer. All of it keeps to the first
/// of the `rooms` if it can, and else to the second.
pub fn set_with_example(column: &mut Column, kind: Kind, entries: &[Entry], title: &str, rooms: [f64; 2]) {
    let design = column.design;
    let (first, name) = (column.rows.len(), design.words.get(kind.label));
    if name != title {
        column.gap(ABOVE_KIND).title(name, design.heading(KIND_TITLE), rooms[1] / 2.0).gap(BELOW_KIND);
    }
    let example = example(column, kind, entries);
    let side = example.as_ref().map(|example| example.board().size().width);
    column.text(&text(&design.words, kind, entries, side), design.body());
    if let Some(example) = &example {
        let (whole, board) = (View::Answer(example.answer()), example.board());
        let placed = whole.marks(board);
        let answer = if board.frame().is_mostly_words() {
            View::Solving { placed: &placed, notes: &[], struck: &[] }
        } else {
            whole
        };
        let pair = [
            Panel { name: key!("lesson_puzzle"), view: View::Puzzle },
            Panel { name: key!("lesson_answer"), view: answer },
        ];
        let rooms = rooms.map(|room| room - height(&column.rows[first..]));
        Panels { board: example.board(), showing: Showing::Whole, pair, marked: &[], caption: "", rooms }
            .set(column.gap(ABOVE_EXAMPLE));
    }
    column.keep_together(first);
}
