//! The staircase of boxes, with its items and their categories to the left and above. The key has a table.

use super::board::LogicGrid;
use super::clue::Shape;
use crate::board::{Board, Cell, CellMark, Emblem, Frame, Insets, Pen, Ruling, Size, View, Wording};
use crate::canvas::{Align, Colour, Drawing, Face, Ground, Point, Rect, Text, TextStyle};
use crate::kinds::told;

/// In characters. No built-in item or heading has more.
pub const USUAL_WORD: usize = 10;
/// Of boxes each way. A larger grid has many clues, and a page to itself.
const MOST_BESIDE: usize = 12;
// In ems.
const CHARACTER: f64 = 0.57;
const BAND: f64 = 1.45;
const GAP: f64 = 0.3;
// As shares of a cell.
const DOT: f64 = 0.28;
const CROSS: f64 = 0.22;

/// `size` is in categories by items, and the others are the characters of the longest heading and item.
pub fn frame(size: Size, heading: usize, item: usize) -> Frame {
    let (grid, ems) = (Shape::of(size).staircase(), BAND + 2.0 * GAP + CHARACTER * item as f64);
    let column = told::cells_for(&"n".repeat(heading.max(item)));
    let mut frame = Frame::with_boxes(
        grid,
        Insets { left: ems, top: ems, ..Insets::default() },
        size.height as f64 / (CHARACTER * heading as f64),
    );
    if grid.width > MOST_BESIDE {
        frame.wording = Wording::Flowing;
    }
    frame.told_in_lines(Size { width: size.width * column, height: size.height + 1 })
}

fn mark(drawing: &mut Drawing, square: Rect, is_dot: bool, pen: &Pen) {
    if is_dot {
        drawing.fill(pen.written, |path| path.circle(square.centre(), DOT * square.width));
    } else {
        drawing.round_stroke(pen.grey(0.6), 1.5 * pen.line, |path| path.cross(square.centre(), CROSS * square.width));
    }
}

pub fn emblem(width: f64, share: f64, pen: &Pen) -> Emblem {
    let mut emblem = Emblem::cells("", Face::Regular, width, 0.0, pen);
    let side = emblem.height - Emblem::WALL * pen.line;
    for at in 0..(share * (width / side).floor()).ceil() as u32 {
        let corner = Emblem::WALL * pen.line / 2.0;
        mark(&mut emblem.drawing, Rect::new(corner + f64::from(at) * side, corner, side, side), at % 4 == 1, pen);
    }
    emblem
}

fn table(board: &LogicGrid, answer: &[u8], ruling: &Ruling) -> Drawing {
    let (mut drawing, width) = (Drawing::default(), ruling.frame.in_key().size.width);
    let column = width / board.categories.len();
    for (at, category) in board.categories.iter().enumerate() {
        drawing.text(told::line(&category.name, Face::Bold, (0, at * column), ruling));
    }
    for (row, items) in (1..).zip(board.table(answer)) {
        let top = Point::new(0.0, row as f64 * ruling.cell);
        let colour = if row == 1 { Colour::BLACK } else { ruling.pen.grey(0.35) };
        drawing
            .stroke(colour, ruling.pen.line, |path| path.line(top, top + Point::new(width as f64 * ruling.cell, 0.0)));
        for (at, item) in items.into_iter().enumerate() {
            drawing.text(told::line(board.name(item), Face::Regular, (row, at * column), ruling));
        }
    }
    drawing
}

/// It runs down the page, through `x`, and ends at `bottom`.
fn turned(text: Text, x: f64, bottom: f64) -> Text {
    Text { at: Point::new(x - text.style.cap_height() / 2.0, bottom - text.width()), turned: true, ..text }
}

pub fn draw(board: &LogicGrid, view: View, ruling: &Ruling) -> Drawing {
    if let View::Answer(answer) = view {
        return table(board, answer, ruling);
    }
    let (mut drawing, pen, shape, em) = (Drawing::default(), ruling.pen, board.shape(), ruling.digit_size());
    let (far, side) = (ruling.frame.insets.left * em, shape.items as f64 * ruling.cell);
    let text = |text: &str, face: Face| pen.fonts.text(text, TextStyle::new(face, em));
    let (mut boxes, mut blocks, mut bands) = (Vec::new(), Vec::new(), Vec::new());
    for step in 0..shape.categories - 1 {
        let start = step as f64 * side;
        bands.extend([Rect::new(-far, start, BAND * em, side), Rect::new(start, -far, side, BAND * em)]);
        blocks.extend([Rect::new(-far, start, far, side), Rect::new(start, -far, side, far)]);
        blocks.extend((0..shape.categories - 1 - step).map(|col| Rect::new(col as f64 * side, start, side, side)));
    }
    if !pen.outline {
        drawing
            .fill(Colour::Ground(Ground::Tint, pen.tint), |path| bands.iter().for_each(|&band| path.rect(band, 0.0)));
    }
    for (step, [beside, above]) in bands.as_chunks().0.iter().enumerate() {
        let heading = text(&board.categories[shape.category(shape.of_row(step * shape.items))].name, Face::Bold);
        let bottom = beside.centre().y + heading.width() / 2.0;
        drawing.text(turned(heading, beside.centre().x, bottom));
        drawing.text(text(&board.categories[step + 1].name, Face::Bold).centred(above.centre()));
    }
    for line in 0..board.size().width {
        let (start, length) = (line as f64 * ruling.cell, far - BAND * em);
        boxes.extend([Rect::new(-length, start, length, ruling.cell), Rect::new(start, -length, ruling.cell, length)]);
        let (middle, name) = (start + ruling.cell / 2.0, text(board.name(shape.of_row(line)), Face::Regular));
        let baseline = middle + name.style.cap_height() / 2.0;
        drawing.text(name.placed(Align::Right, -GAP * em, baseline));
        drawing.text(turned(text(board.name(shape.items + line), Face::Regular), middle, -GAP * em));
    }
    let has_box = |cell: &Cell| shape.items_at(*cell).is_some();
    boxes.extend(board.size().cells().filter(has_box).map(|cell| ruling.square(cell)));
    drawing.stroke(ruling.thin_colour(), pen.line, |path| boxes.iter().for_each(|&own| path.rect(own, 0.0)));
    drawing.stroke(Colour::BLACK, ruling.heavy_line(), |path| blocks.iter().for_each(|&own| path.rect(own, 0.0)));
    for CellMark { cell, value } in CellMark::among(&view.marks(board)).filter(|mark| has_box(&mark.cell)) {
        mark(&mut drawing, ruling.square(cell), value == 1, pen);
    }
    drawing
}
