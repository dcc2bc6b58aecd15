//! The ways to fill the rest of a line, and those among them that would repeat another line.
//!
//! The ways are not listed. A pass forwards finds the states that a begun line can reach, and a pass backwards keeps
//! those that lead on to a full line with its half of 1s.

use super::lines::{Binary, Line, threes};
use crate::board::Technique;
use crate::kinds::deduction::{Look, Why};
use crate::kinds::rows::LONGEST_SIDE;
use crate::words::{Phrase, key, phrase};

pub const LAST_OF_A_DIGIT: Technique = Technique::new(key!("last_of_a_digit"));
pub const TWIN_LINES: Technique = Technique::new(key!("twin_lines"));
pub const REST_OF_LINE: Technique = Technique::new(key!("rest_of_line"));
pub const NEAR_TWINS: Technique = Technique::new(key!("near_twins"));

/// The most open cells of a line that is held against the others, at medium and at hard.
const TWIN_OPEN: u32 = 2;
const NEAR_OPEN: u32 = 6;

/// For each digit, the open cells that have it in some way to fill the line.
fn possible(line: Line) -> [u64; 2] {
    // A begun line ends in one 0, two 0s, one 1 or two 1s. Each of these has a bit for each count of 1s so far.
    let (mut reached, mut counts) = ([[0_u32; 4]; LONGEST_SIDE], [0, 1, 0, 1]);
    for (at, reached) in reached.iter_mut().enumerate().take(line.length) {
        let [zero, zeros, one, ones] = counts;
        let may_be = |digit: usize| ((line.digits[1 - digit] >> at & 1) as u32).wrapping_sub(1);
        counts = [(one | ones) & may_be(0), zero & may_be(0), (zero | zeros) << 1 & may_be(1), one << 1 & may_be(1)];
        *reached = counts;
    }
    let (mut possible, mut wanted) = ([0, 0], [1 << (line.length / 2); 4]);
    for reached in reached[..line.length].iter().rev() {
        let [zero, zeros, one, ones] = std::array::from_fn(|end| wanted[end] & reached[end]);
        possible = [possible[0] << 1 | u64::from(zero | zeros != 0), possible[1] << 1 | u64::from(one | ones != 0)];
        wanted = [zeros | one >> 1, one >> 1, zero | ones >> 1, zero];
    }
    [possible[0] & line.open, possible[1] & line.open]
}

fn keep(line: Line, [zeros, ones]: [u64; 2], look: &mut Look, why: impl FnOnce() -> Why) {
    if line.open & !(zeros & ones) != 0 {
        look.keep(line.write(line.open & !ones, 0).chain(line.write(line.open & !zeros, 1)), why);
    }
}

fn fill(binary: &Binary, line: Line, look: &mut Look) {
    let possible = possible(line);
    let name = || binary.name(line.number);
    if possible[0] | possible[1] != line.open {
        return look.clash(|| phrase!("clash_line", line = name()));
    }
    keep(line, possible, look, || {
        let digit = usize::from(line.missing(1) < line.missing(0));
        binary.why(
            line,
            match line.missing(digit) {
                1 => phrase!("step_last_of_a_digit", line = name(), digit = digit),
                count => phrase!("step_rest_of_line", line = name(), digit = digit, count = count),
            },
        )
    });
}

fn fewest_missing(line: Line) -> usize {
    line.missing(0).min(line.missing(1))
}

pub fn last_of_a_digit(binary: &Binary, number: usize, look: &mut Look) {
    let line = binary.line(number, look.sheet);
    if fewest_missing(line) == 1 {
        fill(binary, line, look);
    }
}

pub fn rest_of_line(binary: &Binary, number: usize, look: &mut Look) {
    let line = binary.line(number, look.sheet);
    if fewest_missing(line) > 1 {
        fill(binary, line, look);
    }
}

pub fn twin_lines(binary: &Binary, _: usize, look: &mut Look) {
    avoid_twins(binary, TWIN_OPEN, look);
}

pub fn near_twins(binary: &Binary, _: usize, look: &mut Look) {
    avoid_twins(binary, NEAR_OPEN, look);
}

/// The 1s of each way to fill it.
fn ways(line: Line) -> impl Iterator<Item = u64> {
    let subsets = std::iter::successors(Some(line.open), move |&last| last.checked_sub(1).map(|less| less & line.open));
    let is_right = move |&ones: &u64| {
        ones.count_ones() as usize == line.length / 2 && threes(ones) | threes(line.all() & !ones) == 0
    };
    subsets.map(move |added| line.digits[1] | added).filter(is_right)
}

fn avoid_twins(binary: &Binary, most_open: u32, look: &mut Look) {
    let [mut lines, mut full] = [0; 2].map(|_| Vec::with_capacity(binary.size.longer()));
    for first in [0, binary.size.height] {
        lines.clear();
        lines.extend(binary.parallel_to(first).map(|number| binary.line(number, look.sheet)));
        full.clear();
        full.extend(lines.iter().copied().filter(|line| line.open == 0));
        if full.is_empty() {
            continue;
        }
        for &line in lines.iter().filter(|line| line.open.count_ones() <= most_open) {
            let is_twin = |other: &&Line| other.digits[1] & !line.open == line.digits[1] && other.number != line.number;
            let twins = full.iter().filter(is_twin);
            if twins.clone().next().is_none() {
                continue;
            }
            let names = || Phrase::any(twins.clone().map(|twin| binary.name(twin.number)));
            let new = ways(line).filter(|&ones| twins.clone().all(|twin| twin.digits[1] != ones));
            let Some(possible) = new.map(|ones| [!ones, ones]).reduce(|all, way| [all[0] | way[0], all[1] | way[1]])
            else {
                return look.clash(|| phrase!("clash_twins", line = binary.name(line.number), others = names()));
            };
            keep(line, possible, look, || {
                let mut why =
                    binary.why(line, phrase!("step_twins", line = binary.name(line.number), others = names()));
                why.evidence.extend(twins.clone().flat_map(|&twin| binary.cells(twin, twin.all())));
                why
            });
        }
    }
}
