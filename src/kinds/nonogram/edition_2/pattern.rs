//! Abstract pictures: noise, blurred into patches.

use super::level_of;
use crate::board::{Bitmap, Level, Random, Size};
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
        let clues = Clues::of(&picture);
        let has_blank_line = clues.rows.iter().chain(&clues.cols).any(Vec::is_empty);
        (!has_blank_line && level_of(&clues) == Some(level)).then_some(picture)
    })
}

fn patches(size: Size, percent: usize, random: &mut Random) -> Bitmap {
    // With a rim, so that the edges are blurred like the rest.
    let stride = size.width + 2;
    let noise: Vec<_> = (0..stride * (size.height + 2)).map(|_| random.below(1 << 16)).collect();
    let across: Vec<_> = noise.windows(3).map(|three| three[0] + three[1] + three[2]).collect();
    let mut heights = Vec::with_capacity(size.area());
    for first in (0..size.height).map(|row| row * stride) {
        heights
            .extend((first..first + size.width).map(|at| across[at] + across[at + stride] + across[at + 2 * stride]));
    }
    let least = *heights.clone().select_nth_unstable(size.area() * (100 - percent) / 100).1;
    Bitmap { size, ink: heights.into_iter().map(|height| height >= least).collect() }
}
