//! The logical solve, one step at a time, each with its evidence.

use std::collections::BTreeSet;

use super::comparison::Compared;
use super::logic::{State, grade_by_what_ifs};
use super::wiring::Wiring;
use super::{Fill, Line, TubeGrid, edition_3};
use crate::board::{Arrange, Cell, Goal, Level, bits};

#[derive(Clone, Debug)]
pub struct Deduction {
    pub cause: Cause,
    /// Every cell of a step takes the same fill.
    pub fill: Fill,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub enum Cause {
    /// The cells are on no thermometer.
    OffTube,
    /// They follow from a cell of the same thermometer.
    Flow {
        from: Cell,
    },
    /// Squeeze if the step's fill is mercury, ceiling if it is air.
    Count(Count),
    Compare(Compared),
    /// The opposite fill leads through `chain` to `clash`.
    WhatIf {
        chain: Vec<Link>,
        clash: Clash,
    },
}

/// How a line stands.
#[derive(Clone, Copy, Debug)]
pub struct Count {
    pub line: Line,
    pub clue: u8,
    /// Mercury that the line still lacks.
    pub missing: u8,
    /// Its undecided cells that are not on the thermometer in question; `None` if the step
    /// decides the whole line.
    pub elsewhere: Option<u8>,
    pub bulb: Cell,
}

/// One consequence of a supposition.
#[derive(Clone, Debug)]
pub struct Link {
    /// The line that forces it, or `None` for what was supposed.
    pub line: Option<Line>,
    pub fill: Fill,
    pub forced: Vec<Cell>,
    /// What flows from the forced cells.
    pub flow: Vec<Cell>,
}

#[derive(Clone, Copy, Debug)]
pub enum Clash {
    /// The line would hold `count` at least, or at most, which is on the wrong side of its clue.
    Line { line: Line, clue: u8, count: u8 },
    /// The cell would have to be both mercury and air.
    Cell(Cell),
    /// Mercury is revealed where there is no thermometer.
    OffTube(Cell),
    /// The row clues and the column clues add up differently.
    Totals { rows: usize, cols: usize },
}

#[derive(Default)]
pub struct Solve {
    pub steps: Vec<Deduction>,
    /// How many of the first steps only repeat what the page shows.
    pub printed: usize,
    /// The contradiction that ends them, if any.
    pub clash: Option<Clash>,
}

/// The steps that logic can take from a reader's entries.
pub fn solve(board: &TubeGrid, entries: &[(Cell, Fill)], goal: Goal) -> Solve {
    let wiring = Wiring::new(board.width(), board.height(), &board.tubes);
    let mut solve = Solve::default();
    solve.clash = Solver::new(board, &wiring).run(entries, goal, &mut solve).err();
    solve
}

#[derive(Clone)]
pub(super) struct Solver<'a> {
    pub board: &'a TubeGrid,
    pub wiring: &'a Wiring,
    clues: Vec<Option<u8>>,
    pub state: State<'a>,
}

/// Segments of one thermometer that one line forces.
pub(super) struct Find {
    pub line: usize,
    pub fill: Fill,
    pub segments: Vec<usize>,
}

impl<'a> Solver<'a> {
    pub fn new(board: &'a TubeGrid, wiring: &'a Wiring) -> Self {
        Self { board, wiring, clues: board.clues().collect(), state: State::new(wiring, board.clues()) }
    }

    fn run(&mut self, entries: &[(Cell, Fill)], goal: Goal, solve: &mut Solve) -> Result<(), Clash> {
        self.start(entries, solve)?;
        // From here, no step need be harder than the level, and no what-if longer than in editions 1 and 2.
        let (mut level, mut depth) = (None, None);
        loop {
            if let Some(clash) = self.broken_line() {
                return Err(clash);
            }
            let is_there = goal == Goal::NextSlot && solve.steps.len() > solve.printed;
            if is_there {
                return Ok(());
            }
            if self.count_step(&mut solve.steps)? {
                continue;
            }
            let level = *level.get_or_insert_with(|| edition_3::level(&self.state).unwrap_or(Level::Expert));
            if self.compare_step(level, &mut solve.steps)? {
                continue;
            }
            let graded = || grade_by_what_ifs(&mut self.state.clone()).map_or(Level::Expert, |grade| grade.level);
            if !self.what_if_step(*depth.get_or_insert_with(graded), &mut solve.steps)? {
                return Ok(());
            }
        }
    }

    pub fn start(&mut self, entries: &[(Cell, Fill)], solve: &mut Solve) -> Result<(), Clash> {
        let board = self.board;
        if let Some((rows, cols)) = board.unequal_totals() {
            return Err(Clash::Totals { rows, cols });
        }
        if let Some((cell, _)) = board.revealed_off_tubes().find(|&(_, fill)| fill == Fill::Mercury) {
            return Err(Clash::OffTube(cell));
        }
        let known: BTreeSet<_> = board.revealed.iter().chain(entries).map(|&(cell, _)| cell).collect();
        let loose =
            board.size().cells().filter(|&cell| self.wiring.segment_of(cell).is_none() && !known.contains(&cell));
        push(&mut solve.steps, Cause::OffTube, Fill::Air, loose.collect());
        self.flow(&board.revealed, &known, &mut solve.steps)?;
        solve.printed = solve.steps.len();
        self.flow(entries, &known, &mut solve.steps)
    }

    /// Sets cells, with a step for what flows from each and is not `known`.
    fn flow(&mut self, from: &[(Cell, Fill)], known: &BTreeSet<Cell>, steps: &mut Vec<Deduction>) -> Result<(), Clash> {
        for &(cell, fill) in from {
            if let Some(segment) = self.wiring.segment_of(cell) {
                let mut cells = self.decide(&[segment], fill)?;
                cells.retain(|cell| !known.contains(cell));
                push(steps, Cause::Flow { from: cell }, fill, cells);
            }
        }
        Ok(())
    }

    /// Whether the find decides all that is open in its line.
    pub fn settles(&self, find: &Find) -> bool {
        self.state.slack(find.line, find.fill.other()) == 0
    }

    pub fn cells(&self, segments: &[usize]) -> Vec<Cell> {
        segments.iter().map(|&segment| self.wiring.segments[segment].cell).collect()
    }

    pub fn tube(&self, segment: usize) -> usize {
        self.wiring.segments[segment].tube.into()
    }

    /// Sets segments of one thermometer, and returns the other cells that flow from them.
    pub fn decide(&mut self, segments: &[usize], fill: Fill) -> Result<Vec<Cell>, Clash> {
        let open = self.state.open_segments(self.tube(segments[0]));
        for &segment in segments {
            if self.state.get(segment) == Some(fill.other()) {
                return Err(Clash::Cell(self.wiring.segments[segment].cell));
            }
            // A line that this breaks is named by `broken_line`.
            let _ = self.state.set(segment, fill);
        }
        let flow: Vec<_> =
            open.filter(|segment| self.state.get(*segment).is_some() && !segments.contains(segment)).collect();
        Ok(self.cells(&flow))
    }

    pub fn broken_line(&self) -> Option<Clash> {
        self.clues.iter().enumerate().find_map(|(line, &clue)| {
            let over = self.state.slack(line, Fill::Mercury).min(0);
            let under = self.state.slack(line, Fill::Air).min(0);
            let count = (clue? as i8 - over + under) as u8;
            (count != clue?).then_some(Clash::Line { line: self.board.line(line), clue: clue?, count })
        })
    }

    /// Everything that squeeze and ceiling give now.
    pub fn finds(&self) -> Vec<Find> {
        let mut finds = Vec::new();
        for (line, wiring) in self.wiring.lines.iter().enumerate() {
            for fill in [Fill::Mercury, Fill::Air] {
                let segments: Vec<usize> =
                    bits(self.state.forced(line, fill)).map(|bit| wiring.segments[bit].into()).collect();
                let by_tube = segments.chunk_by(|&a, &b| self.tube(a) == self.tube(b));
                finds.extend(by_tube.map(|segments| Find { line, fill, segments: segments.to_vec() }));
            }
        }
        finds
    }

    /// Takes the plainest find: a line that is settled outright, else the one that decides most.
    pub fn count_step(&mut self, steps: &mut Vec<Deduction>) -> Result<bool, Clash> {
        let finds = self.finds();

        let Some(best) = finds.iter().rev().max_by_key(|find| (self.settles(find), find.segments.len())) else {
            return Ok(false);
        };
        let (line, fill, whole) = (best.line, best.fill, self.settles(best));
        let parts: Vec<_> = if whole { finds.iter().filter(|find| find.line == line).collect() } else { vec![best] };
        let tube = self.tube(best.segments[0]);
        let missing = self.state.slack(line, Fill::Mercury);
        let here = self
            .state
            .open_segments(tube)
            .filter(|&segment| self.board.line(line).holds(self.wiring.segments[segment].cell));
        let count = Count {
            line: self.board.line(line),
            clue: self.clues[line].unwrap_or(0),
            missing: missing as u8,
            elsewhere: (!whole).then(|| (missing + self.state.slack(line, Fill::Air)) as u8 - here.count() as u8),
            bulb: self.board.tubes[tube][0],
        };
        let mut cells: Vec<_> = parts.iter().flat_map(|part| self.cells(&part.segments)).collect();
        cells.arrange();
        push(steps, Cause::Count(count), fill, cells);
        for part in parts {
            self.decide_with_flow(&part.segments, fill, steps)?;
        }
        Ok(true)
    }

    /// As `decide`, for segments in their order, with a step for what flows from them.
    pub fn decide_with_flow(
        &mut self,
        segments: &[usize],
        fill: Fill,
        steps: &mut Vec<Deduction>,
    ) -> Result<(), Clash> {
        let from = if fill == Fill::Mercury { segments[segments.len() - 1] } else { segments[0] };
        let flow = self.decide(segments, fill)?;
        push(steps, Cause::Flow { from: self.wiring.segments[from].cell }, fill, flow);
        Ok(())
    }
}

pub(super) fn push(steps: &mut Vec<Deduction>, cause: Cause, fill: Fill, cells: Vec<Cell>) {
    if !cells.is_empty() {
        steps.push(Deduction { cause, fill, cells });
    }
}
