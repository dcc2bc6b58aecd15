//! A box for each letter, and nothing between the words.

use super::Crisscross;
use crate::board::{CellMark, Edge, Ruling, Slot, View};
use crate::canvas::{Colour, Drawing, Face};
use crate::kinds::vocabulary::letter_in;

impl Crisscross {
    pub fn draw(&self, view: View, ruling: &Ruling) -> Drawing {
        let pen = ruling.pen;
        let mut drawing = Drawing::default();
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
