//! Abstract pictures: noise, blurred into patches.

use super::level_of;
use crate::board::{Arrange, Bitmap, Level, Random, Size};
use crate::kinds::nonogram::sweeps::Clues;

const ATTEMPTS: usize = 100_000;

pub fn draw(size: Size, level: Level, random: &mut Random) -> Option<Bitmap> {
    // The more is shaded, the more the first sweep gives.
    let percent = match level {
        Level::Starter | Level::Easy => 58..=74,
        Level::Medium => 50..=64,
        Level::Hard | Level::Expert => 45..=56,
    };
    (0..ATTEMPTS).find_map(|_| {
        let picture = patches(size, random.within(percent.clone()), random);
        let Clues { rows, cols } = Clues::of(&picture);
        let has_blank_line = rows.iter().chain(&cols).any(Vec::is_empty);
        (!has_blank_line && level_of(&picture) == Some(level)).then_some(picture)
    })
}

fn patches(size: Size, percent: usize, random: &mut Random) -> Bitmap {
    // With a rim, so that the edges are blurred like the rest.
    let stride = size.width + 2;
    let noise: Vec<_> = (0..stride * (size.height + 2)).map(|_| random.below(1 << 16)).collect();
    let blurred =
        |row: usize, col: usize| (row..row + 3).flat_map(|row| &noise[row * stride + col..][..3]).sum::<usize>();
    let heights: Vec<_> = size.cells().map(|cell| blurred(cell.row.into(), cell.col.into())).collect();
    let mut in_order = heights.clone();
    in_order.arrange();
    let least = in_order[size.area() * (100 - percent) / 100];
    Bitmap { size, ink: heights.into_iter().map(|height| height >= least).collect() }
}
