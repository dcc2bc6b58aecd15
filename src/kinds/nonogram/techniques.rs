//! What one line gives, in the steps by which people see it.

use super::line::{Known, Ways, first, ways};
use super::sweeps::Clues;
use crate::board::{Cell, Level, Size, Slot, Technique, bits, column_name, row_name};
use crate::kinds::deduction::{Change, Look, Method, Reasoning, Values, Why};
use crate::words::{Phrase, key, phrase};

pub const OVERLAP: Technique = Technique::new(key!("overlap"));
pub const LINE_DONE: Technique = Technique::new(key!("line_done"));
pub const OUT_OF_REACH: Technique = Technique::new(key!("out_of_reach"));
pub const EVERY_WAY: Technique = Technique::new(key!("every_way"));

const SHADED: Values = Values::only(1);
const EMPTY: Values = Values::only(0);

/// The units are the rows, and then the columns.
pub struct Lines {
    size: Size,
    lines: Vec<(Vec<u8>, Vec<Cell>)>,
    units: Vec<[u16; 2]>,
}

impl Lines {
    pub fn new(clues: &Clues) -> Self {
        let size = clues.size();
        let units = size.cells().map(|cell| [cell.row.into(), size.height as u16 + u16::from(cell.col)]).collect();
        Self { size, lines: clues.lines().map(|(runs, cells)| (runs.into(), cells)).collect(), units }
    }

    fn name(&self, unit: usize) -> Phrase {
        unit.checked_sub(self.size.height).map_or_else(|| row_name(unit), column_name)
    }

    /// With what is known of it. It notes a clash if there is no way.
    fn ways(&self, unit: usize, look: &mut Look) -> Option<(Ways, Known)> {
        let (runs, cells) = &self.lines[unit];
        let with = |values: Values| {
            let has = |&(_, cell): &(usize, &Cell)| look.sheet[cell.index(self.size.width)] == values;
            cells.iter().enumerate().filter(has).map(|(at, _)| 1 << at).sum()
        };
        let known = Known { shaded: with(SHADED), empty: with(EMPTY) };
        let found = ways(runs, cells.len(), known);
        if found.is_none() {
            look.clash(|| phrase!("clash_runs", line = self.name(unit)));
        }
        Some((found?, known))
    }

    fn set(&self, unit: usize, look: &mut Look, (cells, values): (u64, Values), reason: impl FnOnce(Phrase) -> Phrase) {
        let line = &self.lines[unit].1;
        let why = || Why { place: self.name(unit), evidence: line.clone(), reason: reason(self.name(unit)) };
        look.keep(bits(cells).map(|at| (line[at].index(self.size.width), values)), why);
    }
}

fn line_done(lines: &Lines, unit: usize, look: &mut Look) {
    let Some((ways, known)) = lines.ways(unit, look) else { return };
    if known.shaded.count_ones() == lines.lines[unit].0.iter().map(|&run| u32::from(run)).sum::<u32>() {
        lines.set(unit, look, (ways.certain.empty, EMPTY), |line| phrase!("step_line_done", line = line));
    }
}

fn overlap(lines: &Lines, unit: usize, look: &mut Look) {
    let Some((ways, _)) = lines.ways(unit, look) else { return };
    let (runs, cells) = &lines.lines[unit];
    for (&run, starts) in runs.iter().zip(ways.starts) {
        let (earliest, latest) = (starts.trailing_zeros() as usize, starts.ilog2() as usize);
        let (from, to) = (cells[earliest], cells[latest + usize::from(run) - 1]);
        lines.set(unit, look, (first(earliest + usize::from(run)) & !first(latest), SHADED), |line| {
            if earliest == latest {
                phrase!("step_run_fixed", line = line, run = run, from = from)
            } else {
                phrase!("step_overlap", line = line, run = run, from = from, to = to)
            }
        });
    }
}

fn out_of_reach(lines: &Lines, unit: usize, look: &mut Look) {
    let Some((ways, _)) = lines.ways(unit, look) else { return };
    lines.set(unit, look, (ways.certain.empty, EMPTY), |line| phrase!("step_out_of_reach", line = line));
}

fn every_way(lines: &Lines, unit: usize, look: &mut Look) {
    let Some((ways, _)) = lines.ways(unit, look) else { return };
    lines.set(unit, look, (ways.certain.shaded, SHADED), |line| phrase!("step_every_way", line = line));
}

impl Reasoning for Lines {
    const LADDER: &'static [Method<Self>] = &[
        Method::new(LINE_DONE, Level::Easy, |lines| 0..lines.whole(), line_done),
        Method::new(OVERLAP, Level::Easy, |lines| 0..lines.whole(), overlap),
        Method::new(OUT_OF_REACH, Level::Easy, |lines| 0..lines.whole(), out_of_reach),
        Method::new(EVERY_WAY, Level::Easy, |lines| 0..lines.whole(), every_way),
    ];

    fn start(&self) -> Vec<Values> {
        vec![SHADED | EMPTY; self.size.area()]
    }

    fn slot(&self, number: usize) -> Slot {
        Cell::new(number / self.size.width, number % self.size.width).into()
    }

    fn whole(&self) -> usize {
        self.lines.len()
    }

    fn units_of(&self, slot: usize) -> &[u16] {
        &self.units[slot]
    }

    /// A step shades or crosses, and never both.
    fn clue_of(&self, line: usize) -> Option<usize> {
        Some(line).filter(|&line| line < self.whole())
    }

    fn instruction(&self, changes: &[Change]) -> Phrase {
        let cells = Phrase::all(changes.iter().filter_map(|change| change.slot.cell()));
        if changes.iter().all(|change| change.after == SHADED) {
            phrase!("do_shade", cells = cells)
        } else {
            phrase!("do_cross_out", cells = cells)
        }
    }

    fn place_of(&self, slot: usize) -> (Phrase, Vec<Cell>) {
        let row = slot / self.size.width;
        (self.name(row), self.lines[row].1.clone())
    }

    fn dead_end(&self, slot: usize) -> Phrase {
        phrase!("clash_runs", line = self.place_of(slot).0)
    }
}
