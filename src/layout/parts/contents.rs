//! The table of contents.

use crate::canvas::{Align, Bookmark, Face, TextStyle};
use crate::layout::design::Design;
use crate::layout::flow::{Anchor, Dots, Pager, Piece, Row};
use crate::words::key;

/// Above body type.
const STEP: f64 = 1.0;
// In ems of body text.
const BELOW_HEADING: f64 = 1.6;
const BETWEEN_LINES: f64 = 0.65;
// In ems of its own type.
const NUMBERS_WIDTH: f64 = 4.0;
const INDENT: f64 = 1.2;
const DOT_SPACING: f64 = 0.5;
const DOT_RADIUS: f64 = 0.055;
const DOT_GREY: f64 = 0.6;

/// Returns its first page. How many pages it takes does not depend on the page numbers.
pub fn set(pager: &mut Pager, parts: &[Bookmark]) -> usize {
    let design = pager.design;
    let fonts = &design.fonts;
    let title = design.words.get(key!("contents"));
    let style = TextStyle { face: Face::Regular, ..design.heading(STEP) };
    let mut column = pager.prose(Align::Left);
    column.heading(title).gap(BELOW_HEADING);
    let width = column.width;
    let puzzles = TextStyle { face: Face::Italic, ..design.body() };
    let lines = parts.iter().flat_map(|part| {
        [(part, style, 0.0)]
            .into_iter()
            .chain(part.children.iter().map(|puzzle| (puzzle, puzzles, INDENT * style.size)))
    });
    for (part, style, indent) in lines {
        let first = column.rows.len();
        let lines = fonts.wrap(&part.title, style, width - indent - NUMBERS_WIDTH * style.size);
        for (at, line) in lines.iter().enumerate() {
            let mut row = Row::default().with_text(fonts, line, style, Align::Left, indent);
            if at + 1 == lines.len() {
                let number = (part.page + 1).to_string();
                row = row.with_text(fonts, &number, TextStyle { face: Face::Digits, ..style }, Align::Right, width);
                let from = indent + fonts.text(line, style).width();
                let to = width - fonts.text(&number, style).width();
                row.pieces.push(Piece::Dots(leader(design, from, to, style.size)));
            }
            column.push(Row { anchor: Some(Anchor::Page(part.page)), ..row });
        }
        column.keep_together(first).gap(BETWEEN_LINES);
    }
    pager.part(title, column)
}

/// Dots between two places, in step with those of the other lines.
fn leader(design: &Design, from: f64, to: f64, em: f64) -> Dots {
    let spacing = DOT_SPACING * em;
    Dots {
        steps: (from / spacing) as u32 + 2..(to / spacing) as u32,
        spacing,
        radius: (DOT_RADIUS * em).max(design.template.line / 2.0),
        colour: design.pen().grey(DOT_GREY),
    }
}
