//! The pages of hints.

use crate::canvas::{Align, Face, Style};
use crate::kind::Cell;
use crate::layout::entry::{Entry, kinds_of};
use crate::layout::flow::{Anchor, Label, Pager};
use crate::words::{Phrase, key, phrase};

// In ems of body text.
const BELOW_INTRO: f64 = 1.4;
const AFTER_NUMBER: f64 = 0.9;
const LETTER_WIDTH: f64 = 1.3;
const BETWEEN_PUZZLES: f64 = 0.7;

/// Returns their first page.
pub fn set(pager: &mut Pager, hints: &[Vec<String>], entries: &[Entry]) -> usize {
    let design = pager.design;
    let title = design.words.get(key!("hints"));
    let body = design.body();
    let mut intro = vec![phrase!("hints_intro", cell = Cell::new(1, 4))];
    for note in kinds_of(entries).iter().filter_map(|kind| kind.course().hint_note).map(Phrase::Word) {
        if !intro.contains(&note) {
            intro.push(note);
        }
    }
    let mut column = pager.column(Align::Left);
    column.heading(title).text(&design.words.say(&Phrase::Spaced(intro)), body).gap(BELOW_INTRO);

    let bold = Style { face: Face::BoldDigits, ..body };
    let indent = design.fonts.text(&hints.len().to_string(), bold).width() + AFTER_NUMBER * body.size;
    for (entry, nudges) in hints.iter().enumerate() {
        let first = column.rows.len();
        let number = (entry + 1).to_string();
        for (nudge, letter) in nudges.iter().zip(["a", "b", "c"]) {
            let mut labels = vec![Label { text: letter, style: design.quiet(body), x: indent }];
            if column.rows.len() == first {
                labels.push(Label { text: &number, style: bold, x: 0.0 });
            }
            column.hanging(&labels, indent + LETTER_WIDTH * body.size, nudge, body);
        }
        if let Some(row) = column.rows.get_mut(first) {
            row.anchor = Some(Anchor::Hint(entry));
        }
        column.keep_together(first).gap(BETWEEN_PUZZLES);
    }
    pager.part(title, column)
}
