//! Clues in tinted cells. Of two, the one whose arrow leaves to the right stands above.

use super::board::Arrowword;
use super::edition_3::pieces;
use crate::board::{Cell, Frame, Ruling, View};
use crate::canvas::{Align, Colour, Drawing, Face, Ground, Point, Rect, TextStyle, Typesetter};
use crate::kinds::vocabulary::Laid;

// In ems of a clue.
pub const WIDTH: f64 = 6.25;
const LEADING: f64 = 1.02;
/// From the middle of a line to its baseline.
const DROP: f64 = 0.28;
// As shares of a cell.
const HEAD: f64 = 0.085;
const BEND: f64 = 0.13;
const FROM_SIDE: f64 = 0.1;
/// As a share of black.
const IN_KEY: f64 = 0.4;

pub fn lines(clue: &str, fonts: &dyn Typesetter) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces(clue) {
        match lines.last_mut() {
            Some(line) if fonts.shape(format!("{line}{piece}").trim_end(), Face::Digits).width <= WIDTH => {
                *line += piece
            }
            _ => lines.push(piece.into()),
        }
    }
    lines.into_iter().map(|line| line.trim_end().into()).collect()
}

pub fn draw(board: &Arrowword, view: View, ruling: &Ruling) -> Drawing {
    let (mut drawing, pen) = (Drawing::default(), ruling.pen);
    // Where a figure is only looked at, its cells may be too small for their clues.
    if matches!(view, View::Answer(_)) || ruling.cell / Frame::CLUE_CELL < pen.smallest_note - crate::canvas::HAIR {
        board.grid.draw_blocks(&mut drawing, pen.grey(IN_KEY), ruling);
    } else {
        board.grid.draw_blocks(
            &mut drawing,
            Colour::Ground(Ground::Tint, if pen.outline { 0.0 } else { pen.tint }),
            ruling,
        );
        for cell in board.grid.size.cells().filter(|&cell| board.grid.letter(cell).is_none()) {
            let mut words = Vec::from_iter(board.grid.words.iter().filter(|laid| board.home(laid) == Some(cell)));
            words.sort_by_key(|laid| laid.from);
            clues(&mut drawing, cell, &words, ruling);
        }
    }
    board.grid.write(&mut drawing, view, ruling);
    drawing
}

fn clues(drawing: &mut Drawing, cell: Cell, words: &[&Laid], ruling: &Ruling) {
    let (square, fonts) = (ruling.square(cell), ruling.pen.fonts);
    let style = TextStyle::new(Face::Digits, (ruling.cell / Frame::CLUE_CELL).max(ruling.pen.smallest_note));
    let clues = Vec::from_iter(words.iter().map(|laid| lines(laid.word.clue.as_deref().unwrap_or_default(), fonts)));
    let leading = LEADING * style.size;
    let spare = (square.height - leading * clues.iter().map(Vec::len).sum::<usize>() as f64) / clues.len() as f64;
    let mut part = Rect { height: 0.0, ..square };
    for (at, (laid, lines)) in words.iter().zip(clues).enumerate() {
        part = Rect { y: part.bottom(), height: leading * lines.len() as f64 + spare, ..part };
        if at > 0 {
            drawing.stroke(Colour::BLACK, ruling.pen.line, |path| {
                path.line(part.corner(), Point::new(part.right(), part.y))
            });
        }
        for (row, line) in lines.iter().enumerate() {
            let middle = part.y + spare / 2.0 + (row as f64 + 0.5) * leading;
            drawing.text(fonts.text(line, style).placed(Align::Centre, part.centre().x, middle + DROP * style.size));
        }
        arrow(drawing, part, cell, laid, ruling);
    }
}

/// It leaves the clue's part of the cell, and turns if its word runs the other way.
fn arrow(drawing: &mut Drawing, part: Rect, cell: Cell, laid: &Laid, ruling: &Ruling) {
    let point = |(down, right): (i8, i8)| Point::new(right.into(), down.into()) * ruling.cell;
    let (out, on) = (point(cell.towards(laid.from)), point(laid.way));
    let (square, is_straight) = (ruling.square(cell), out == on);
    let start = match (out.x > 0.0, is_straight) {
        (true, true) => Point::new(square.right(), part.centre().y),
        (true, false) => Point::new(square.right(), square.y + FROM_SIDE * ruling.cell),
        (false, true) => Point::new(square.centre().x, square.bottom()),
        (false, false) => Point::new(square.x + FROM_SIDE * ruling.cell, square.bottom()),
    };
    let mut base = start;
    if !is_straight {
        let corner = start + out * BEND;
        base = corner + on * HEAD;
        drawing
            .stroke(Colour::BLACK, 1.5 * ruling.pen.line, |path| _ = path.move_to(start).line_to(corner).line_to(base));
    }
    let side = Point::new(on.y, on.x) * (0.75 * HEAD);
    drawing.fill(Colour::BLACK, |path| path.polygon([base + side, base + on * (1.3 * HEAD), base - side]));
}
