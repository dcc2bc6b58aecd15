//! A box for each letter. A gap with words all round it is dark, or it would look like a box too.

use super::Crisscross;
use crate::board::{Bitmap, Cell, CellMark, Edge, Labels, Pen, Ruling, Size, Slot, Touch, View};
use crate::canvas::{Align, Colour, Drawing, Face, Point, Rect, Text, TextStyle};
use crate::kinds::vocabulary::letter_in;

/// As a share of black.
const GAP_GREY: f64 = 0.6;
// As shares of a cell.
const NUMBER: f64 = 0.27;
const FROM_CORNER: f64 = 0.07;
const CROWDED: f64 = 0.33;
const IN_CORNER: f64 = 0.46;
const ASIDE: [f64; 2] = [0.1, 0.23];

impl Crisscross {
    fn enclosed_gaps(&self) -> Vec<Cell> {
        let Size { width, height } = self.size;
        let gaps = Bitmap::new(self.size, |row, col| self.letter(Cell::new(row, col)).is_none());
        let is_inner = |&at: &usize| (1..height - 1).contains(&(at / width)) && (1..width - 1).contains(&(at % width));
        let enclosed = gaps.pieces(Touch::Side).into_iter().filter(|gap| gap.iter().all(is_inner));
        enclosed.flatten().map(|at| self.size.numbered(at)).collect()
    }

    pub fn draw(&self, view: View, ruling: &Ruling) -> Drawing {
        let pen = ruling.pen;
        let mut drawing = Drawing::default();
        let gaps = self.enclosed_gaps();
        if !gaps.is_empty() {
            drawing.fill(pen.grey(GAP_GREY), |path| gaps.iter().for_each(|&cell| path.rect(ruling.square(cell), 0.0)));
        }
        // An edge between two cells is thin, and one with a single cell is heavy.
        for (cells, width) in [(2, pen.line), (1, 2.0 * pen.line)] {
            let has =
                |edge: &Edge| edge.cells(self.size).into_iter().flatten().filter_map(|cell| self.letter(cell)).count();
            drawing.round_stroke(Colour::BLACK, width, |path| {
                for [from, to] in
                    Edge::all(self.size).filter(|edge| has(edge) == cells).map(|edge| Slot::Edge(edge).ends())
                {
                    path.line(from * ruling.cell, to * ruling.cell);
                }
            });
        }
        self.write(&mut drawing, view, ruling);
        drawing
    }

    /// As a newspaper has it: a full grid, with a block for every gap.
    pub fn draw_blocks(&self, drawing: &mut Drawing, colour: Colour, ruling: &Ruling) {
        let blocks = Vec::from_iter(self.size.cells().filter(|&cell| self.letter(cell).is_none()));
        if !blocks.is_empty() {
            drawing.fill(colour, |path| blocks.iter().for_each(|&cell| path.rect(ruling.square(cell), 0.0)));
        }
        drawing.stroke(Colour::BLACK, ruling.pen.line, |path| ruling.rule(path, 1, 1));
        ruling.border(drawing);
    }

    /// The letters that the view shows.
    pub fn write(&self, drawing: &mut Drawing, view: View, ruling: &Ruling) {
        self.write_but_for(&|_| false, drawing, view, ruling);
    }

    /// The caller fills those cells of the key.
    pub fn write_but_for(&self, is_left: &dyn Fn(&Cell) -> bool, drawing: &mut Drawing, view: View, ruling: &Ruling) {
        let (pen, is_key) = (ruling.pen, matches!(view, View::Answer(_)));
        let ruling = &Ruling { frame: if is_key { ruling.frame.in_key() } else { ruling.frame }, ..*ruling };
        let has_numbers = ruling.frame.labels == Labels::Numbers && ruling.frame.in_key() != ruling.frame;
        let letter_in = |cell: Cell, letter: char, face: Face, colour: Colour, ruling: &Ruling| {
            let style = TextStyle::new(face, ruling.digit_size()).coloured(colour);
            if has_numbers {
                beside_number(ruling.square(cell), letter, style, pen)
            } else {
                letter_in(cell, letter, face, colour, ruling)
            }
        };
        for cell in self.size.cells().filter(|cell| is_key && !is_left(cell) || self.starters.contains(cell)) {
            let face = if self.starters.contains(&cell) { Face::Bold } else { Face::Regular };
            self.letter(cell)
                .into_iter()
                .for_each(|letter| drawing.text(letter_in(cell, letter, face, Colour::BLACK, ruling)));
        }
        if let View::Solving { placed, .. } = view {
            let alphabet = self.alphabet();
            for CellMark { cell, value } in CellMark::among(placed) {
                let letter = alphabet.get(usize::from(value).wrapping_sub(1));
                letter
                    .into_iter()
                    .for_each(|&letter| drawing.text(letter_in(cell, letter, Face::Regular, pen.written, ruling)));
            }
        }
    }
}

/// Away from the top left corner. Where the type of numbers is large, it takes the far one.
pub fn beside_number(square: Rect, letter: char, style: TextStyle, pen: &Pen) -> Text {
    let is_crowded = pen.smallest_note > CROWDED * square.width;
    let size = if is_crowded { (IN_CORNER * square.width).max(pen.smallest_note) } else { style.size };
    let centre = square.centre() + Point::new(0.85, 1.0) * (square.width * ASIDE[usize::from(is_crowded)]);
    pen.fonts.text(&letter.to_string(), TextStyle { size, ..style }).centred(centre)
}

/// Small, in the top left corner of its cell.
pub fn number_in(cell: Cell, number: usize, ruling: &Ruling) -> Text {
    let style = TextStyle::new(Face::Digits, (NUMBER * ruling.cell).max(ruling.pen.smallest_note));
    let (corner, gap) = (ruling.square(cell).corner(), FROM_CORNER * ruling.cell + ruling.pen.line);
    ruling.pen.fonts.text(&number.to_string(), style).placed(
        Align::Left,
        corner.x + gap,
        corner.y + gap + style.cap_height(),
    )
}
