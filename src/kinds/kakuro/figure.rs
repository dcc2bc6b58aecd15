//! White cells to write in, and dark ones whose pale halves hold the sums.

use super::board::{Kakuro, Tile};
use crate::board::{Ruling, View};
use crate::canvas::{Colour, Drawing, Face, Ground, Point, Rect, TextStyle};
use crate::kinds::written::Written;

/// As a share of black.
const DARK: f64 = 0.55;
// The middles of the sums, as shares of a cell.
const SUM_DOWN: Point = Point::new(0.3, 0.74);
const SUM_ACROSS: Point = Point::new(0.7, 0.27);

/// Below its diagonal, and above.
fn halves(square: Rect) -> [[Point; 3]; 2] {
    let (first, last) = (square.corner(), Point::new(square.right(), square.bottom()));
    [[first, last, Point::new(first.x, last.y)], [first, Point::new(last.x, first.y), last]]
}

pub fn draw(board: &Kakuro, view: View, ruling: &Ruling) -> Drawing {
    let pen = ruling.pen;
    // In a small answer the sums would be too small to read.
    let type_size = ruling.frame.label_size(ruling.cell, pen);
    let sums = board.sums().into_iter().map(|sums| if type_size.is_some() { sums } else { [None; 2] });
    let black: Vec<_> = board.size.cells().zip(sums).filter(|&(cell, _)| board.tile(cell) == Tile::Black).collect();

    let mut drawing = Drawing::default();
    if !pen.outline {
        drawing.fill(Colour::Ground(Ground::Tint, pen.tint), |path| {
            black.iter().for_each(|&(cell, _)| path.rect(ruling.square(cell), 0.0));
        });
    }
    drawing.fill(pen.grey(DARK), |path| {
        for &(cell, sums) in &black {
            let [lower, upper] = halves(ruling.square(cell));
            match sums {
                [None, None] => path.rect(ruling.square(cell), 0.0),
                [None, Some(_)] => path.polygon(lower),
                [Some(_), None] => path.polygon(upper),
                [Some(_), Some(_)] => {}
            }
        }
    });
    drawing.stroke(Colour::BLACK, pen.line, |path| ruling.rule(path, 1, 1));
    drawing.round_stroke(Colour::BLACK, pen.line, |path| {
        for &(cell, _) in black.iter().filter(|(_, sums)| *sums != [None; 2]) {
            let [[first, last, _], _] = halves(ruling.square(cell));
            path.line(first, last);
        }
    });
    ruling.border(&mut drawing);
    let style = TextStyle::new(Face::BoldDigits, type_size.unwrap_or_default());
    for &(cell, sums) in &black {
        for (sum, place) in sums.into_iter().zip([SUM_DOWN, SUM_ACROSS]).filter_map(|(sum, place)| Some((sum?, place)))
        {
            drawing.text(
                pen.fonts.text(&sum.to_string(), style).centred(ruling.square(cell).corner() + place * ruling.cell),
            );
        }
    }
    Written { given: &|cell| board.given(cell), digits: 1..=9, ruling }.draw(&mut drawing, view, board);
    drawing
}
