//! What one clue says, and one dot, and two 3s side by side.

use super::net::{CROSS, DOWN, LEFT, LINE, Net, RIGHT, UP, open_become, tally};
use crate::board::{Cell, Technique};
use crate::kinds::deduction::{Look, Why};
use crate::words::{key, phrase};

pub const COUNT: Technique = Technique::new(key!("count"));
pub const DOT: Technique = Technique::new(key!("dot"));
pub const THREES: Technique = Technique::new(key!("threes"));

pub fn count(net: &Net, cell: usize, look: &mut Look) {
    let Some(clue) = net.clues[cell] else { return };
    let (lines, open) = tally(look.sheet, net.sides[cell]);
    let name = || net.clue_name(cell);
    if lines > clue {
        look.clash(|| phrase!("clash_many_lines", clue = name()));
    } else if lines + open < clue {
        look.clash(|| phrase!("clash_few_lines", clue = name()));
    } else if open > 0 && (lines == clue || lines + open == clue) {
        look.keep(open_become(look.sheet, net.sides[cell], if lines == clue { CROSS } else { LINE }), || {
            let reason = match clue {
                0 => phrase!("step_count_zero", clue = name()),
                _ if lines == clue => phrase!("step_count_full", clue = name()),
                _ => phrase!("step_count_short", clue = name()),
            };
            Why { place: name(), evidence: vec![net.cell(cell)], reason }
        });
    }
}

pub fn dot(net: &Net, unit: usize, look: &mut Look) {
    let dot = unit - net.dot_units().start;
    let name = || net.dot_name(dot);
    let counts = tally(look.sheet, net.ways[dot]);
    match counts {
        (3.., _) => look.clash(|| phrase!("clash_branch", dot = name())),
        (1, 0) => look.clash(|| phrase!("clash_loose_end", dot = name())),
        (2, 1..) | (0 | 1, 1) => {
            look.keep(open_become(look.sheet, net.ways[dot], if counts.0 == 1 { LINE } else { CROSS }), || {
                let reason = match counts.0 {
                    0 => phrase!("step_dot_dead_end", dot = name()),
                    1 => phrase!("step_dot_go_on", dot = name()),
                    _ => phrase!("step_dot_full", dot = name()),
                };
                Why { place: name(), evidence: net.around(dot).map(|(cell, _)| cell).collect(), reason }
            })
        }
        _ => {}
    }
}

/// The loop winds through them like an S or a Z, unless it goes round these two cells alone.
pub fn threes(net: &Net, cell: usize, look: &mut Look) {
    if net.clues[cell] != Some(3) {
        return;
    }
    let (here, size) = (net.cell(cell), net.size);
    for (step, [near, far], [before, after]) in
        [((0, 1), [LEFT, RIGHT], [UP, DOWN]), ((1, 0), [UP, DOWN], [LEFT, RIGHT])]
    {
        let Some(there) = here.step(step, size.width, size.height) else { continue };
        let other = there.index(size.width);
        let is_out_of_reach = |number: usize| {
            let is_far = |from: Cell| {
                let (down, right) = from.towards(net.cell(number));
                down.abs() + right.abs() > 1
            };
            net.clues[number].is_some_and(|clue| {
                clue > 1 && number != cell && number != other || clue > 0 && is_far(here) && is_far(there)
            })
        };
        if net.clues[other] != Some(3) || !(0..net.clues.len()).any(is_out_of_reach) {
            continue;
        }
        let middle = net.sides[cell][far];
        let [first, second] = net.ends(middle);
        let lines = [net.sides[cell][near], middle, net.sides[other][far]].map(|edge| (usize::from(edge), LINE));
        let crosses = [net.ways[first][before], net.ways[second][after]].map(|edge| (usize::from(edge), CROSS));
        look.keep(lines.into_iter().chain(crosses), || Why {
            place: net.clue_name(cell),
            evidence: vec![here, there],
            reason: phrase!("step_threes", first = here, second = there),
        });
    }
}
