//! Distances in whole numbers, which are the same on every machine.

use crate::kinds::dot_to_dot::Spot;

pub fn square_of_length(from: Spot, to: Spot) -> i32 {
    (to[0] - from[0]).pow(2) + (to[1] - from[1]).pow(2)
}

pub fn length(from: Spot, to: Spot) -> i32 {
    square_of_length(from, to).isqrt()
}

/// To the nearest spot between the two ends.
pub fn distance_to_line(spot: Spot, [from, to]: [Spot; 2]) -> i32 {
    let ([x, y], [across, down]) = ([spot[0] - from[0], spot[1] - from[1]], [to[0] - from[0], to[1] - from[1]]);
    let (along, whole) = (x * across + y * down, square_of_length(from, to));
    match along {
        ..=0 => length(spot, from),
        _ if along >= whole => length(spot, to),
        _ => (x * down - y * across).abs() / whole.isqrt(),
    }
}

/// The sides of a closed outline.
pub fn sides(outline: &[Spot]) -> impl Iterator<Item = [Spot; 2]> {
    (0..outline.len()).map(|at| [outline[at], outline[(at + 1) % outline.len()]])
}

/// Whether a line reaches into the box that is so far from its middle each way.
pub fn crosses(middle: Spot, half: Spot, [from, to]: [Spot; 2]) -> bool {
    let is_beside = |axis: usize| {
        from[axis].max(to[axis]) < middle[axis] - half[axis] || from[axis].min(to[axis]) > middle[axis] + half[axis]
    };
    let [across, down] = [to[0] - from[0], to[1] - from[1]];
    let off = ((middle[0] - from[0]) * down - (middle[1] - from[1]) * across).abs();
    !is_beside(0) && !is_beside(1) && off <= half[0] * down.abs() + half[1] * across.abs()
}

/// Without the spots that lie no further than this from the line between those that stay.
pub fn simplified(outline: &[Spot], tolerance: i32) -> Vec<Spot> {
    let mut is_kept = vec![false; outline.len()];
    let mut spans = vec![(0, outline.len() / 2), (outline.len() / 2, outline.len())];
    while let Some((from, to)) = spans.pop() {
        is_kept[from] = true;
        let off = |&at: &usize| distance_to_line(outline[at], [outline[from], outline[to % outline.len()]]);
        if let Some(furthest) = (from + 1..to).max_by_key(off).filter(|at| off(at) > tolerance) {
            spans.extend([(from, furthest), (furthest, to)]);
        }
    }
    outline.iter().zip(is_kept).filter(|&(_, is_kept)| is_kept).map(|(&spot, _)| spot).collect()
}
