//! The XY-wing and the XYZ-wing: whatever a pivot holds, it or one of two wings holds a digit.

use super::{Candidate, Grid, Reason, Strike};

pub fn wings(grid: &Grid, out: &mut Vec<Strike>) {
    let shape = grid.shape();
    let pairs: Vec<_> = grid.open().iter().copied().filter(|&spot| grid.candidates(spot).len() == 2).collect();
    for (at, &a) in pairs.iter().enumerate() {
        for &b in &pairs[at + 1..] {
            let (shared, all) = (grid.candidates(a) & grid.candidates(b), grid.candidates(a) | grid.candidates(b));
            if shared.is_empty() || shared.has_several() {
                continue;
            }
            let sees_wings = |spot| shape.sees(spot, a) && shape.sees(spot, b);
            for &pivot in
                grid.open().iter().filter(|&&pivot| grid.candidates(pivot) | shared == all && sees_wings(pivot))
            {
                let three_way = grid.candidates(pivot) == all;
                let wings = [a, b].map(|spot| Candidate { spot, digit: (grid.candidates(spot) - shared).lowest() });
                let reason = Reason::Wing { pivot, wings, digit: shared.lowest(), three_way };
                for &spot in
                    grid.open().iter().filter(|&&spot| sees_wings(spot) && (!three_way || shape.sees(spot, pivot)))
                {
                    grid.propose(out, spot, shared, reason);
                }
            }
        }
    }
}
