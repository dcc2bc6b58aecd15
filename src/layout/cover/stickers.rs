//! The book's drawings on the cover: beside its puzzles, or else in a row above them.

use super::sheet::Sheet;
use crate::canvas::{Colour, Drawing, Placement, Rect};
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
    if puzzles != 1 || room.height >= room.width {
        return in_a_row(sheet, room, motifs);
    }
    let gap = GAP * room.width;
    let side = ((room.width - room.height) / 2.0 - gap).clamp(SMALLEST * room.width, SIDE * room.width);
    let count = ((room.height / (side + gap)) as usize).min(motifs.len() / 2);
    for (at, motif) in motifs[..2 * count].iter().enumerate() {
        let y = room.y + ((at / 2) as f64 + 0.5) * room.height / count as f64 - side / 2.0;
        sticker(sheet, Rect::new([room.x, room.right() - side][at % 2], y, side, side), motif);
    }
    if count == 0 { room } else { Rect { x: room.x + side + gap, width: room.width - 2.0 * (side + gap), ..room } }
}

/// Along the top. Gives the room that is left.
pub fn in_a_row(sheet: &mut Sheet, room: Rect, motifs: &[Motif]) -> Rect {
    if room.height <= FLATTEST * room.width || motifs.is_empty() {
        return room;
    }
    let (gap, side) = (GAP * room.width, (0.28 * room.height).min(SIDE * room.width));
    let count = ((room.width / (side + gap)) as usize).min(motifs.len());
    for (at, motif) in motifs[..count].iter().enumerate() {
        let x = room.x + (at as f64 + 0.5) * room.width / count as f64 - side / 2.0;
        sticker(sheet, Rect::new(x, room.y, side, side), motif);
    }
    Rect { y: room.y + side + gap, height: room.height - side - gap, ..room }
}

fn sticker(sheet: &mut Sheet, disc: Rect, motif: &Motif) {
    let (centre, radius, mut drawing) = (disc.centre(), disc.width / 2.0, Drawing::default());
    drawing.fill(Colour::Rgb(sheet.palette.accent), |path| path.circle(centre, radius));
    drawing.fill(Colour::Rgb(sheet.palette.card), |path| path.circle(centre, 0.94 * radius));
    drawing.picture(Placement::within(&motif.picture(true), disc.grown((WITHIN - 1.0) * radius)));
    sheet.add(drawing);
}
