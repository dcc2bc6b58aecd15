//! The logic of the four levels: squeeze, ceiling, flow and what-if; and from edition 3 on, comparing lines.
//!
//! Every deduction stays valid as more becomes known, so what a level decides does not depend
//! on the order of work. Generators rely on that alone, and this file is free to get faster.

pub mod comparing;

use std::ops::Range;

use super::wiring::{MOST_LINES, Wiring};
use super::{Fill, TubeGrid, edition_3};
use crate::board::{Answer, Broken, Edition, Grade, Level, bits, edition_1};

/// The rounds within which a what-if must break something.
pub fn rounds(level: Level) -> usize {
    [0, 1, 2, 4][level as usize]
}

#[derive(Clone, Copy)]
struct LineState {
    open: u32,
    /// How many more cells may be air, and how many more may be mercury.
    slack: [i8; 2],
    longest: i8,
}

/// The segments of a thermometer that are undecided: mercury lies before them, air after.
#[derive(Clone, Copy)]
struct Span {
    start: u16,
    end: u16,
}

/// What is known so far.
#[derive(Clone)]
pub struct State<'a> {
    wiring: &'a Wiring,
    lines: Vec<LineState>,
    spans: Vec<Span>,
    /// The lines whose slack for air, and for mercury, has run low since they were last looked at.
    tight: [u64; 2],
    open: usize,
}

impl<'a> State<'a> {
    pub fn new(wiring: &'a Wiring, clues: impl Iterator<Item = Option<u8>>) -> Self {
        let lines = wiring.lines.iter().zip(clues).map(|(line, clue)| LineState {
            open: ((1u64 << line.cells) - 1) as u32,
            slack: clue.map_or([i8::MAX; 2], |clue| [line.cells as i8 - clue as i8, clue as i8]),
            longest: line.longest,
        });
        let spans = wiring.tubes.iter().map(|tube| Span { start: tube.start as u16, end: tube.end as u16 });
        let tight = [u64::MAX >> (MOST_LINES - wiring.lines.len()); 2];
        Self { wiring, lines: lines.collect(), spans: spans.collect(), tight, open: wiring.segments.len() }
    }

    pub fn open_cells(&self) -> usize {
        self.open
    }

    pub fn open_segments(&self, tube: usize) -> Range<usize> {
        self.spans[tube].start.into()..self.spans[tube].end.into()
    }

    /// The undecided cells of a thermometer, counted from zero at its bulb.
    pub fn open_positions(&self, tube: usize) -> Range<usize> {
        let bulb = self.wiring.tubes[tube].start;
        let open = self.open_segments(tube);
        open.start - bulb..open.end - bulb
    }

    /// As `set`, for the cell at a position along a thermometer.
    pub fn set_position(&mut self, tube: usize, position: usize, fill: Fill) -> Result<(), Broken> {
        self.set(self.wiring.tubes[tube].start + position, fill)
    }

    pub fn get(&self, segment: usize) -> Option<Fill> {
        let open = self.open_segments(self.wiring.segments[segment].tube.into());
        (!open.contains(&segment)).then_some(if segment < open.start { Fill::Mercury } else { Fill::Air })
    }

    /// How many more cells of the line may take `fill`; below zero, the line is broken.
    pub fn slack(&self, line: usize, fill: Fill) -> i8 {
        self.lines[line].slack[fill as usize]
    }

    /// Decides a cell, with what flows from it.
    #[inline(always)]
    pub fn set(&mut self, segment: usize, fill: Fill) -> Result<(), Broken> {
        let span = &mut self.spans[usize::from(self.wiring.segments[segment].tube)];
        let (start, end) = (usize::from(span.start), usize::from(span.end));
        let decided = match fill {
            Fill::Mercury if segment < start => return Ok(()),
            Fill::Air if segment >= end => return Ok(()),
            Fill::Mercury if segment < end => {
                span.start = segment as u16 + 1;
                start..segment + 1
            }
            Fill::Air if segment >= start => {
                span.end = segment as u16;
                segment..end
            }
            _ => return Err(Broken),
        };
        self.open -= decided.len();
        let (mut signs, mut tight) = (0, 0);
        for segment in &self.wiring.segments[decided] {
            for (number, bit) in segment.bits {
                let line = &mut self.lines[usize::from(number)];
                line.open &= !(1 << bit);
                line.slack[fill as usize] -= 1;
                signs |= line.slack[fill as usize];
                tight |= u64::from(line.slack[fill as usize] < line.longest) << number;
            }
        }
        self.tight[fill as usize] |= tight;
        if signs < 0 { Err(Broken) } else { Ok(()) }
    }

    /// The bits of a line that must take `fill`: by squeeze for mercury, by ceiling for air.
    #[inline(always)]
    pub fn forced(&self, line: usize, fill: Fill) -> u32 {
        let links = self.wiring.lines[line].links;
        let mut cells = self.lines[line].open;
        for _ in 0..self.slack(line, fill.other()).min(self.lines[line].longest) {
            cells &= match fill {
                Fill::Air => (cells << 1) & links,
                Fill::Mercury => (cells & links) >> 1,
            };
        }
        cells
    }

    pub fn lines_that_force(&self) -> usize {
        (0..self.lines.len())
            .filter(|&line| self.forced(line, Fill::Air) | self.forced(line, Fill::Mercury) != 0)
            .count()
    }

    /// All lines apply squeeze and ceiling at once. Says whether that decided anything.
    pub fn round(&mut self) -> Result<bool, Broken> {
        let [short_of_air, short_of_mercury] = std::mem::take(&mut self.tight);
        let mut found = [[0; MOST_LINES]; 2];
        let mut lines = [0; 2];
        for (fill, tight) in [(Fill::Air, short_of_mercury), (Fill::Mercury, short_of_air)] {
            for line in bits(tight) {
                let cells = self.forced(line, fill);
                found[fill as usize][line] = cells;
                lines[fill as usize] |= u64::from(cells != 0) << line;
            }
        }
        for fill in [Fill::Air, Fill::Mercury] {
            for line in bits(lines[fill as usize]) {
                for bit in bits(found[fill as usize][line]) {
                    self.set(self.wiring.lines[line].segments[bit].into(), fill)?;
                }
            }
        }
        Ok(lines != [0; 2])
    }

    /// The two suppositions about an undecided thermometer: its lowest level, and its highest.
    pub fn what_ifs(&self, tube: usize) -> impl Iterator<Item = (usize, Fill)> + use<> {
        let open = self.open_segments(tube);
        let both = (!open.is_empty()).then(|| [(open.start, Fill::Air), (open.end - 1, Fill::Mercury)]);
        both.into_iter().flatten()
    }

    /// Whether the supposition breaks something within `rounds`. `trial` is scratch space.
    pub fn refutes(&self, (segment, fill): (usize, Fill), rounds: usize, trial: &mut Self) -> bool {
        trial.lines.copy_from_slice(&self.lines);
        trial.spans.copy_from_slice(&self.spans);
        (trial.tight, trial.open) = ([0; 2], self.open);
        let mut run = || {
            trial.set(segment, fill)?;
            for _ in 0..rounds {
                if trial.tight == [0; 2] || !trial.round()? {
                    break;
                }
            }
            Ok::<_, Broken>(())
        };
        run().is_err()
    }

    /// Every supposition that fails within `rounds`, all judged against this state.
    pub fn refuted(&self, rounds: usize) -> Vec<(usize, Fill)> {
        let mut trial = self.clone();
        let what_ifs = (0..self.spans.len()).flat_map(|tube| self.what_ifs(tube));
        what_ifs.filter(|&what_if| self.refutes(what_if, rounds, &mut trial)).collect()
    }

    /// Decides all that the level of editions 1 and 2 can, and returns the number of cells left open.
    pub fn settle(&mut self, level: Level) -> Result<usize, Broken> {
        while self.round()? {}
        if level == Level::Easy || self.open == 0 {
            return Ok(self.open);
        }
        let mut trial = self.clone();
        let (mut tube, mut quiet) = (0, 0);
        while quiet < self.spans.len() {
            match self.what_ifs(tube).find(|&what_if| self.refutes(what_if, rounds(level), &mut trial)) {
                Some((segment, fill)) => {
                    self.set(segment, fill.other())?;
                    while self.round()? {}
                    quiet = 0;
                }
                None => {
                    quiet += 1;
                    tube = if tube + 1 == self.spans.len() { 0 } else { tube + 1 };
                }
            }
        }
        Ok(self.open)
    }
}

/// With its starter cells, unless they or a clue are plainly wrong.
pub fn start<'a>(board: &TubeGrid, wiring: &'a Wiring) -> Option<State<'a>> {
    let mut state = State::new(wiring, board.clues());
    if state.lines.iter().any(|line| line.slack[Fill::Air as usize] < 0) {
        return None;
    }
    for &(cell, fill) in &board.revealed {
        match wiring.segment_of(cell) {
            Some(segment) => state.set(segment, fill).ok()?,
            None if fill == Fill::Air => {}
            None => return None,
        }
    }
    Some(state)
}

/// Gives nothing if logic does not finish the puzzle.
pub fn grade(board: &TubeGrid, edition: Edition) -> Option<(Grade, Answer)> {
    let wiring = Wiring::new(board.width(), board.height(), &board.tubes);
    let mut state = start(board, &wiring)?;
    let grade = if edition < Edition::Three { grade_by_what_ifs(&mut state)? } else { edition_3::grade(&mut state)? };
    let mut answer = vec![0; board.width() * board.height()];
    for (number, segment) in wiring.segments.iter().enumerate() {
        answer[segment.cell.index(board.width())] = state.get(number)? as u8;
    }
    Some((grade, answer))
}

/// Solves in rounds, each making at once every deduction of the lowest level that has any.
pub fn grade_by_what_ifs(state: &mut State) -> Option<Grade> {
    let mut levels = Vec::new();
    while state.open > 0 {
        if state.round().ok()? {
            levels.push(Level::Easy);
            continue;
        }
        let mut finds = Level::ALL[1..].iter().map(|&level| (level, state.refuted(rounds(level))));
        let (level, refuted) = finds.find(|(_, refuted)| !refuted.is_empty())?;
        refuted.into_iter().try_for_each(|(segment, fill)| state.set(segment, fill.other())).ok()?;
        levels.push(level);
    }
    Some(edition_1::grade(&levels))
}
