//! A box for each letter. A gap with words all round it is dark, or it would look like a box too.

use super::Crisscross;
use crate::board::{Bitmap, Cell, CellMark, Edge, Ruling, Size, Slot, Touch, View};
use crate::canvas::{Colour, Drawing, Face};
use crate::kinds::vocabulary::letter_in;

/// As a share of black.
const GAP_GREY: f64 = 0.6;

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
        let is_key = matches!(view, View::Answer(_));
        for cell in self.size.cells().filter(|cell| is_key || self.starters.contains(cell)) {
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
        drawing
    }
}
