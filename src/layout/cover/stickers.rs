//! The book's drawings on its cover, each on a disc.

use super::sheet::Sheet;
use crate::canvas::{Colour, Drawing, Placement, Rect};
use crate::layout::decor::Motif;

// As shares of the width of their room.
const SIDE: f64 = 0.2;
const SMALLEST: f64 = 0.12;
const GAP: f64 = 0.02;
/// What a drawing takes of its disc.
const WITHIN: f64 = 0.74;
/// A room that is flatter has no row to spare.
const FLATTEST: f64 = 0.5;

/// A large drawing, with the puzzles and smaller drawings around it.
pub struct Scene {
    pub cards: Vec<Rect>,
    /// From the largest.
    pub discs: Vec<Rect>,
}

impl Scene {
    /// Nothing if the room is too flat.
    pub fn new(room: Rect, puzzles: usize) -> Option<Self> {
        let (width, height, gap) = (room.width, room.height, GAP * room.width);
        // Placed by shares of the room that it leaves.
        let square = |side: f64, across: f64, down: f64| {
            Rect::new(room.x + across * (width - side), room.y + down * (height - side), side, side)
        };
        if puzzles == 1 {
            let side = (0.5 * width).min(height);
            let [card, hero] = [side, 0.96 * side];
            let small = Some((height - side - gap).min(SIDE * width)).filter(|&small| small >= SMALLEST * width);
            let rise = if small.is_some() { [0.0, 1.0] } else { [0.5; 2] };
            let mut discs = vec![square(hero, 0.0, rise[0])];
            discs.extend(small.into_iter().flat_map(|small| [square(small, 0.85, 0.0), square(small, 0.15, 1.0)]));
            return Some(Self { cards: vec![square(card, 1.0, rise[1])], discs });
        }
        let count = puzzles as f64;
        let card = (width / count - gap).min(0.36 * width).min(if puzzles == 2 { 0.64 } else { 0.48 } * height);
        let hero = (0.46 * width).min(if puzzles == 2 { 0.8 * height } else { height - card - gap / 2.0 });
        let cards = Vec::from_iter((0..puzzles).map(|at| square(card, at as f64 / (count - 1.0), 1.0)));
        let small = (height - card - gap).min(SIDE * width);
        let mut discs = vec![square(hero, 0.5, 0.0)];
        discs.extend(
            [0.04, 0.96].map(|across| square(small, across, 0.06)).into_iter().filter(|_| small >= SMALLEST * width),
        );
        (height > FLATTEST * width).then_some(Self { cards, discs })
    }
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
        one(sheet, Rect::new(x, room.y, side, side), motif);
    }
    Rect { y: room.y + side + gap, height: room.height - side - gap, ..room }
}

pub fn one(sheet: &mut Sheet, disc: Rect, motif: &Motif) {
    let (centre, radius, mut drawing) = (disc.centre(), disc.width / 2.0, Drawing::default());
    drawing.fill(Colour::Rgb(sheet.palette.accent), |path| path.circle(centre, radius));
    drawing.fill(Colour::Rgb(sheet.palette.card), |path| path.circle(centre, 0.94 * radius));
    drawing.picture(Placement::within(&motif.picture(true), disc.grown((WITHIN - 1.0) * radius)));
    sheet.add(drawing);
}
