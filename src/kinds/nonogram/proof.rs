//! A nonogram's rules for the proof, which shares nothing with the sweeps.

use super::board::Nonogram;
use super::sweeps::Clues;
use crate::board::{Board, Cell, Solutions};
use crate::kinds::constraints::lines::{Line, Lines};
use crate::kinds::constraints::{Fact, Model};

/// A machine that reads a line cell by cell. It has a state for each cell of each run, and for each gap around them.
struct Machine {
    /// A bit for each state.
    in_run: u64,
    in_gap: u64,
}

impl Machine {
    fn new(runs: &[u8]) -> Self {
        let (mut in_gap, mut last) = (1, 0);
        for &run in runs {
            last += run + 1;
            in_gap |= 1 << last;
        }
        Self { in_run: ((1 << last) - 1) & !in_gap, in_gap }
    }

    /// The values of the states that lie on a way from its first state to its last.
    fn keep(&self, cells: usize, line: Line) -> Line {
        let allowed = |at: usize| (self.in_gap * (line >> (2 * at) & 1)) | (self.in_run * (line >> (2 * at + 1) & 1));
        let (mut reached, mut states) = ([0; 32], 1);
        for (at, reached) in reached.iter_mut().enumerate().take(cells) {
            states = (states << 1 | states & self.in_gap) & allowed(at);
            *reached = states;
        }
        // The line may end in the last run, or after it.
        let last = 1 << self.in_gap.ilog2();
        let (mut kept, mut states) = (0, last | last >> 1);
        for at in (0..cells).rev() {
            states &= reached[at];
            kept |= (Line::from(states & self.in_gap != 0) | Line::from(states & self.in_run != 0) << 1) << (2 * at);
            states = states >> 1 | states & self.in_gap;
        }
        kept
    }
}

pub fn along_lines(clues: &Clues) -> Option<Solutions> {
    let size = clues.size();
    let machines: Vec<_> = clues.rows.iter().chain(&clues.cols).map(|runs| Machine::new(runs)).collect();
    let keep = |number: usize, line: Line| {
        machines[number].keep(if number < size.height { size.width } else { size.height }, line)
    };
    Lines { size, lowest: 0, values: 2, keep: &keep, is_right: &|_| true }.solutions(&[])
}

pub fn model(nonogram: &Nonogram) -> Model {
    let mut model = Model::new(nonogram.slots(), |_| 0);
    nonogram.clues.lines().for_each(|(runs, cells)| state_line(&mut model, runs, &cells));
    model
}

/// Says of each run from which cell on it starts, at the earliest.
fn state_line(model: &mut Model, runs: &[u8], cells: &[Cell]) {
    let shaded = model.each_holds(cells.iter().copied(), 1);
    let slack = cells.len() + 1 - runs.iter().map(|&run| usize::from(run) + 1).sum::<usize>();
    // `later[n]` is true if the run starts more than n cells after its first possible place.
    let shifts: Vec<Vec<Fact>> = runs.iter().map(|_| (0..slack).map(|_| model.fact()).collect()).collect();
    let mut earliest = Vec::new();
    for (run, later) in shifts.iter().enumerate() {
        earliest.push(runs[..run].iter().map(|&run| usize::from(run) + 1).sum::<usize>());
        later.windows(2).for_each(|pair| model.implies(pair[1], [pair[0]]));
        shifts.get(run + 1).into_iter().flatten().zip(later).for_each(|(&next, &own)| model.implies(own, [next]));
    }
    let always = model.always();
    let starts_after = |run: usize, cell: isize| match usize::try_from(cell - earliest[run] as isize) {
        Ok(shift) => shifts[run].get(shift).copied().unwrap_or(!always),
        Err(_) => always,
    };
    for (cell, &is_shaded) in (0..).zip(&shaded) {
        // The cell lies in a run, or between the end of one and the start of the next.
        let mut is_past_last = always;
        for (run, &length) in runs.iter().enumerate() {
            let (is_before, is_past) = (starts_after(run, cell), !starts_after(run, cell - isize::from(length)));
            model.any([is_before, is_past, is_shaded]);
            model.any([!is_past_last, !is_before, !is_shaded]);
            is_past_last = is_past;
        }
        model.implies(is_past_last, [!is_shaded]);
    }
}
