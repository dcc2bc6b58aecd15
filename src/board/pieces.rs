//! The connected components of a graph, by union-find.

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
