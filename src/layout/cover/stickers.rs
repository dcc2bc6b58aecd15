//! The book's drawings on the front: beside its puzzles, or else in a row above them.

use super::sheet::Sheet;
use crate::canvas::{Colour, Drawing, Placement, Point, Rect};
use crate::layout::decor::Motif;

// As shares of the width of their room.
const SIDE: f64 = 0.2;
const SMALLEST: f64 = 0.15;
const GAP: f64 = 0.02;
/// What a drawing takes of its disc.
const WITHIN: f64 = 0.7;
/// A room that is flatter has no row to spare.
const FLATTEST: f64 = 0.5;

/// Gives the room that is left for so many puzzles.
pub fn draw(sheet: &mut Sheet, room: Rect, motifs: &[Motif], puzzles: usize) -> Rect {
    let gap = GAP * room.width;
    let mut discs = Vec::new();
    let mut left = room;
    if puzzles == 1 && room.height < room.width {
        let side = ((room.width - room.height) / 2.0 - gap).clamp(SMALLEST * room.width, SIDE * room.width);
        let count = ((room.height / (side + gap)) as usize).min(motifs.len() / 2);
        for at in 0..count {
            let y = room.y + (at as f64 + 0.5) * room.height / count as f64 - side / 2.0;
            discs.extend([room.x, room.right() - side].map(|x| Rect::new(x, y, side, side)));
        }
        left = Rect { x: room.x + side + gap, width: room.width - 2.0 * (side + gap), ..room };
    } else if room.height > FLATTEST * room.width {
        let side = (0.28 * room.height).min(SIDE * room.width);
        let count = ((room.width / (side + gap)) as usize).min(motifs.len());
        let x = |at: usize| room.x + (at as f64 + 0.5) * room.width / count as f64 - side / 2.0;
        discs.extend((0..count).map(|at| Rect::new(x(at), room.y, side, side)));
        left = Rect { y: room.y + side + gap, height: room.height - side - gap, ..room };
    }
    let mut drawing = Drawing::default();
    for (disc, motif) in discs.iter().zip(motifs) {
        let (centre, radius): (Point, f64) = (disc.centre(), disc.width / 2.0);
        drawing.fill(Colour::Rgb(sheet.palette.accent), |path| path.circle(centre, radius));
        drawing.fill(Colour::Rgb(sheet.palette.card), |path| path.circle(centre, 0.94 * radius));
        drawing.picture(Placement::within(&motif.picture(true), disc.grown((WITHIN - 1.0) * radius)));
    }
    sheet.add(drawing);
    if discs.is_empty() { room } else { left }
}
