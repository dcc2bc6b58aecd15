//! The pages of hints: all the first ones, then the second, then the third, so that the eye does
//! not fall on more than it has asked for.

use crate::board::Cell;
use crate::canvas::{Align, Face, TextStyle};
use crate::layout::entry::{Entry, are_logical, kinds_of};
use crate::layout::flow::{Anchor, Column, Label, Pager, Row};
use crate::puzzle::Hint;
use crate::words::{Key, Phrase, key, phrase};

/// Each with its heading, and the width in ems that its lines need at the most.
const STAGES: [(Key, f64); 3] =
    [(key!("first_hints"), 14.0), (key!("second_hints"), 21.0), (key!("third_hints"), 14.0)];
/// Above body type.
const STAGE_TITLE: f64 = 3.0;
// In ems of body text.
const ABOVE_STAGE: f64 = 1.8;
const BELOW_STAGE_TITLE: f64 = 0.5;
const AFTER_NUMBER: f64 = 0.6;
const BETWEEN_PUZZLES: f64 = 0.3;
const GUTTER: f64 = 1.4;

/// Returns their first page.
pub fn set(pager: &mut Pager, hints: &[Vec<Hint>], entries: &[Entry]) -> usize {
    let design = pager.design;
    let title = design.words.get(key!("hints"));
    let mut intro = vec![phrase!("hints_intro", cell = Cell::new(1, 4))];
    if !are_logical(entries) || hints.iter().any(Vec::is_empty) {
        intro = vec![phrase!("hints_intro_some", cell = Cell::new(1, 4))];
    }
    for note in kinds_of(entries).iter().filter_map(|kind| kind.course()?.hint_note).map(Phrase::Word) {
        if !intro.contains(&note) {
            intro.push(note);
        }
    }
    let mut column = pager.column(Align::Left);
    column.heading(title).text(&design.words.say(&Phrase::Spaced(intro)), design.body());
    let page = pager.part(title, column);
    for stage in 0..STAGES.len() {
        set_stage(pager, hints, stage);
    }
    page
}

fn set_stage(pager: &mut Pager, hints: &[Vec<Hint>], stage: usize) {
    let design = pager.design;
    let (title, widest) = STAGES[stage];
    let body = design.body();
    let bold = TextStyle { face: Face::BoldDigits, ..body };
    let width_of = |text: &str, style: TextStyle| design.fonts.text(text, style).width();
    let texts = || hints.iter().enumerate().filter_map(|(entry, hints)| Some((entry, &hints.get(stage)?.text)));

    let numbers = width_of(&hints.len().to_string(), bold);
    let indent = numbers + AFTER_NUMBER * body.size;
    let longest = texts().map(|(_, text)| width_of(text, body)).fold(0.0, f64::max).min(widest * body.size);
    let gutter = GUTTER * body.size;
    let count = (((pager.area.width + gutter) / (indent + longest + gutter)) as usize).max(1);
    let width = (pager.area.width + gutter) / count as f64 - gutter;

    let mut blocks: Vec<Vec<Row>> = Vec::new();
    for (entry, text) in texts() {
        let number = (entry + 1).to_string();
        let label = Label { text: &number, style: bold, x: (numbers - width_of(&number, bold)).max(0.0) };
        let mut column = Column::new(design, width, Align::Left);
        column.gap(BETWEEN_PUZZLES).hanging(&[label], indent, text, body);
        column.rows[0].anchor = Some(if stage == 0 { Anchor::Hint(entry) } else { Anchor::Puzzle(entry) });
        blocks.push(column.rows);
    }
    let mut heading = pager.column(Align::Left);
    heading.gap(ABOVE_STAGE).title(design.words.get(title), design.heading(STAGE_TITLE), pager.full_height() / 4.0);
    pager.columns(heading.rows, BELOW_STAGE_TITLE * body.size, blocks, count, gutter);
}
