//! Where on an outline the dots lie: first on its sharpest corners, and then where the lines are longest.

use super::geometry::{distance_to_line, length, square_of_length};
use crate::kinds::dot_to_dot::Spot;

/// Straying from the outline counts so many times as much as the length of a line.
const STRAYING: i32 = 7;
const ROUNDS: usize = 2;
/// How many steps of the outline a dot may move in a round, and how many are passed over in a search.
const SHIFT: usize = 36;
const STRIDE: usize = 3;

struct Chooser<'a> {
    outline: &'a [Spot],
    /// Between any two dots.
    spacing: i32,
    barred: &'a [Spot],
}

impl Chooser<'_> {
    fn spot(&self, at: usize) -> Spot {
        self.outline[at % self.outline.len()]
    }

    /// How far the outline strays from the line between two of its spots.
    fn astray(&self, from: usize, to: usize) -> i32 {
        let line = [self.spot(from), self.spot(to)];
        (from + 1..to).step_by(STRIDE).map(|at| distance_to_line(self.spot(at), line)).max().unwrap_or(0)
    }

    fn is_free(&self, at: usize, mut dots: impl Iterator<Item = usize>) -> bool {
        let is_near = |other: Spot, reach: i32| square_of_length(self.spot(at), other) < reach * reach;
        !dots.any(|dot| is_near(self.spot(dot), self.spacing))
            && !self.barred.iter().any(|&spot| is_near(spot, self.spacing / 2))
    }

    /// The best place for one more dot between two, with its worth.
    fn best_between(&self, from: usize, to: usize, dots: &[usize]) -> Option<(i32, usize)> {
        let line = [self.spot(from), self.spot(to)];
        let worth = |at: usize| {
            let spot = self.spot(at);
            STRAYING * distance_to_line(spot, line) + length(spot, line[0]).min(length(spot, line[1]))
        };
        let mut places = Vec::from_iter((from + 1..to).map(|at| (worth(at), at)));
        places.sort_unstable();
        places.into_iter().rev().find(|&(_, at)| self.is_free(at, dots.iter().copied()))
    }
}

/// With how far their lines stray from the outline. None lies near a `barred` spot. Nothing if they have no room.
pub fn choose(outline: &[Spot], count: usize, em: i32, barred: &[Spot]) -> Option<(Vec<Spot>, i32)> {
    let chooser = Chooser { outline, spacing: em * if count > 50 { 11 } else { 13 } / 10, barred };
    let middle = [crate::kinds::dot_to_dot::SIDE / 2; 2];
    let is_allowed = |&at: &usize| chooser.is_free(at, [].into_iter());
    let first = (0..outline.len()).filter(is_allowed).max_by_key(|&at| square_of_length(outline[at], middle))?;
    // The first is listed again at the end, a whole round later.
    let mut dots = vec![first, first + outline.len()];
    let mut best = vec![chooser.best_between(dots[0], dots[1], &dots)];
    while dots.len() <= count {
        let (gap, (_, at)) =
            best.iter().enumerate().filter_map(|(gap, own)| Some((gap, (*own)?))).max_by_key(|&(_, own)| own)?;
        if chooser.is_free(at, dots.iter().copied()) {
            dots.insert(gap + 1, at);
            best.insert(gap + 1, chooser.best_between(at, dots[gap + 2], &dots));
        }
        best[gap] = chooser.best_between(dots[gap], dots[gap + 1], &dots);
    }
    for at in (0..ROUNDS).flat_map(|_| 1..count) {
        let (before, own, after) = (dots[at - 1], dots[at], dots[at + 1]);
        let cost = |place: usize| chooser.astray(before, place).pow(2) + chooser.astray(place, after).pow(2);
        let places = (own.saturating_sub(SHIFT).max(before + 1)..(own + SHIFT).min(after)).step_by(STRIDE);
        let free = places.filter(|&place| chooser.is_free(place, dots.iter().copied().filter(|&dot| dot != own)));
        // The steps of the pixels are no reason to move.
        let least = cost(own) - 2 * em;
        dots[at] = free
            .map(|place| (cost(place), place))
            .min()
            .filter(|&(cost, _)| cost < least)
            .map_or(own, |(_, place)| place);
    }
    let astray = dots.windows(2).map(|pair| chooser.astray(pair[0], pair[1])).max()?;
    Some((dots[..count].iter().map(|&at| chooser.spot(at)).collect(), astray))
}
