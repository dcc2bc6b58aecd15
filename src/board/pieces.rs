//! What hangs together in a graph: one piece by a flood fill, or all by union-find.

/// Spreads from a point, depth first. `enter` notes a point as reached and gives its neighbours; it gives
/// nothing for one that is closed, or was reached before.
pub fn flood<P, Next: IntoIterator<Item = P>>(first: P, mut enter: impl FnMut(P) -> Option<Next>) {
    let mut waiting = vec![first];
    while let Some(point) = waiting.pop() {
        waiting.extend(enter(point).into_iter().flatten());
    }
}

/// For each of so many points, the lowest that the links join it to.
pub fn pieces(points: usize, links: impl IntoIterator<Item = [usize; 2]>) -> Vec<usize> {
    let mut lower = Vec::from_iter(0..points);
    for ends in links {
        let [first, second] = ends.map(|mut point| {
            while lower[point] != point {
                // Halving the path keeps long chains from forming.
                lower[point] = lower[lower[point]];
                point = lower[point];
            }
            point
        });
        lower[first.max(second)] = first.min(second);
    }
    (0..points).for_each(|point| lower[point] = lower[lower[point]]);
    lower
}
