//! The pages of hints: all the first ones, then the second, then the third, so that the eye does
//! not fall on more than it has asked for.

use super::coordinates;
use crate::board::{Cell, Frame, View};
use crate::canvas::{Align, Face, HAIR, MM, Point, TextStyle};
use crate::layout::design::Design;
use crate::layout::entry::{Entry, are_logical, kinds_of};
use crate::layout::flow::{Anchor, Column, Label, Pager, Piece, Row};
use crate::puzzle::{Hint, Sketch};
use crate::words::{Key, Phrase, key, phrase};

const STAGES: [Key; 3] = [key!("first_hints"), key!("second_hints"), key!("third_hints")];
// The narrowest column in ems: of sentences, and under a small grid.
const SENTENCES: f64 = 19.0;
const UNDER_SKETCH: f64 = 9.0;
/// The cells of a small grid, unless its type needs more: the least where the page has room, and the most.
const SKETCH_CELL: [f64; 2] = [4.2 * MM, 6.0 * MM];
const CHILDRENS_CELL: [f64; 2] = [7.0 * MM, 9.0 * MM];
const MOST_SKETCHES: usize = 4;
/// As a share of the page.
const TALLEST_SKETCH: f64 = 0.85;
/// Above body type.
const STAGE_TITLE: f64 = 3.0;
// In ems of body text.
const ABOVE_STAGE: f64 = 1.8;
const BELOW_STAGE_TITLE: f64 = 0.5;
const AFTER_NUMBER: f64 = 0.6;
const BETWEEN_PUZZLES: f64 = 0.45;
const BETWEEN_SKETCHES: f64 = 1.0;
const ABOVE_SKETCH: f64 = 0.3;
const GUTTER: f64 = 1.4;

/// Returns their first page.
pub fn set(pager: &mut Pager, hints: &[Vec<Hint>], entries: &[Entry]) -> usize {
    let design = pager.design;
    let title = design.words.get(key!("hints"));
    let mut intro = vec![phrase!("hints_intro", cell = Cell::new(1, 4))];
    if !are_logical(entries)
        || hints.iter().zip(entries).any(|(hints, entry)| hints.is_empty() && entry.description.logic.is_some())
    {
        intro = vec![phrase!("hints_intro_some", cell = Cell::new(1, 4))];
    }
    for note in kinds_of(entries)
        .iter()
        .filter_map(|kind| kind.course?.hint_note)
        .filter(|&note| design.words.suits(note))
        .map(Phrase::Word)
    {
        if !intro.contains(&note) {
            intro.push(note);
        }
    }
    let mut column = pager.column(Align::Left);
    column.heading(title).text(&design.words.say(&Phrase::Spaced(intro)), design.body());
    let page = pager.part(title, column);
    for stage in 0..STAGES.len() {
        set_stage(pager, hints, entries, stage);
    }
    page
}

/// The names of rows and columns are for those who read the third hint.
fn sketch_frame(design: &Design, entry: &Entry) -> Frame {
    let frame = entry.description.frame;
    if design.words.is_for_children() { frame } else { frame.with_coordinates(design) }
}

fn sketch_cells(design: &Design) -> [f64; 2] {
    if design.words.is_for_children() { CHILDRENS_CELL } else { SKETCH_CELL }
}

fn sketch_width(design: &Design, entry: &Entry) -> f64 {
    let (frame, pen) = (sketch_frame(design, entry), design.pen());
    frame.outer(least_cell(design, &frame).max(sketch_cells(design)[0]), &pen).width
}

fn least_cell(design: &Design, frame: &Frame) -> f64 {
    frame.smallest_cell(&design.pen()).max(design.template.smallest_answer_cell)
}

/// Nothing if it does not fit.
fn sketch_row(design: &Design, entry: &Entry, sketch: &Sketch, room: Point) -> Option<Row> {
    let (frame, pen) = (sketch_frame(design, entry), design.pen());
    let least = least_cell(design, &frame);
    let cell = Some(frame.cell_within(room.x, room.y, &pen).min(sketch_cells(design)[1].max(least)))
        .filter(|&cell| cell + HAIR >= least)?;
    let outer = frame.outer(cell, &pen);
    let view = View::Solving { placed: &sketch.drawn, notes: &[], struck: &[] };
    let mut drawing = sketch.board.figure(view, &sketch.marked, cell, &pen);
    if frame.margin != Point::default() {
        drawing.add(coordinates::draw(design, &frame, cell));
    }
    Some(Row {
        pieces: vec![Piece::Grid(drawing.moved(outer.corner() * -1.0))],
        height: outer.height,
        ..Row::default()
    })
}

fn set_stage(pager: &mut Pager, hints: &[Vec<Hint>], entries: &[Entry], stage: usize) {
    let design = pager.design;
    let own: Vec<_> = hints.iter().enumerate().filter_map(|(entry, hints)| Some((entry, hints.get(stage)?))).collect();
    let has_sketches = own.iter().any(|(_, hint)| hint.sketch.is_some());
    let body = if has_sketches { design.small() } else { design.body() };
    let bold = TextStyle { face: Face::BoldDigits, ..body };
    let width_of = |text: &str| design.fonts.text(text, bold).width();
    let numbers = width_of(&design.number(hints.len() - 1).to_string());
    let (indent, gutter) = (numbers + AFTER_NUMBER * body.size, GUTTER * body.size);
    let across = pager.area.width + gutter;
    let columns_for = |&(entry, hint): &(usize, &Hint)| {
        let width = match hint.sketch {
            Some(_) => sketch_width(design, &entries[entry]).max(UNDER_SKETCH * body.size),
            None => indent + SENTENCES * body.size,
        };
        ((across / (width + gutter)) as usize).max(1)
    };
    let mut heading = pager.column(Align::Left);
    heading.gap(ABOVE_STAGE).title(
        design.words.get(STAGES[stage]),
        design.heading(STAGE_TITLE),
        pager.full_height() / 4.0,
    );
    let page = pager.full_height();
    let block = |&(entry, hint): &(usize, &Hint), width: f64| {
        let number = design.number(entry).to_string();
        let label = Label { text: &number, style: bold, x: (numbers - width_of(&number)).max(0.0) };
        let mut column = Column::new(design, width, Align::Left);
        column.gap(if has_sketches { BETWEEN_SKETCHES } else { BETWEEN_PUZZLES }).hanging(
            &[label],
            indent,
            &hint.text,
            body,
        );
        column.rows[0].anchor = Some(if stage == 0 { Anchor::Hint(entry) } else { Anchor::Puzzle(entry) });
        if let Some(sketch) = &hint.sketch {
            let row = |height: f64| sketch_row(design, &entries[entry], sketch, Point::new(width, height));
            row(page / 2.0)
                .or_else(|| row(TALLEST_SKETCH * page))
                .into_iter()
                .for_each(|row| _ = column.gap(ABOVE_SKETCH).push(row));
        }
        column.rows
    };
    if !has_sketches {
        let count = own.first().map_or(1, |first| columns_for(first).min(own.len()));
        let blocks = own.iter().map(|hint| block(hint, across / count as f64 - gutter)).collect();
        return pager.columns(heading.rows, BELOW_STAGE_TITLE * body.size, blocks, count, gutter);
    }
    // Small grids stand in rows, each with as many as its widest allows.
    let mut rest = &own[..];
    while !rest.is_empty() {
        let fits = |&count: &usize| rest.iter().take(count).all(|hint| columns_for(hint) >= count);
        let count = (1..=MOST_SKETCHES).rev().find(fits).unwrap_or(1);
        let (now, later) = rest.split_at(count.min(rest.len()));
        let blocks: Vec<_> = now.iter().map(|hint| block(hint, across / count as f64 - gutter)).collect();
        pager.side_by_side(std::mem::take(&mut heading.rows), blocks, across / count as f64);
        rest = later;
    }
}
