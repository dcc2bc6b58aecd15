//! The logical solve, one step at a time, each with its evidence.

use super::logic::{State, rounds};
use super::wiring::Wiring;
use super::{Fill, Line, TubeGrid};
use crate::kind::{Cell, Level, bits};

#[derive(Clone, Debug)]
pub struct Deduction {
    pub cause: Cause,
    /// Every cell of a step takes the same fill.
    pub fill: Fill,
    pub cells: Vec<Cell>,
    /// How many deductions of this level were there to be found.
    pub choices: usize,
}

#[derive(Clone, Debug)]
pub enum Cause {
    /// The cells are on no thermometer.
    OffTube,
    /// They follow from a cell of the same thermometer.
    Flow { from: Cell },
    /// Squeeze if the step's fill is mercury, ceiling if it is air.
    Count(Count),
    /// The opposite fill leads through `chain` to `clash`.
    WhatIf { level: Level, chain: Vec<Link>, clash: Clash },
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

/// The steps that logic can take, and the contradiction that ends them, if any.
pub fn solve(board: &TubeGrid) -> (Vec<Deduction>, Option<Clash>) {
    let wiring = Wiring::new(board.width(), board.height(), &board.tubes);
    let clues: Vec<_> = board.clues().collect();
    let state = State::new(&wiring, clues.iter().copied());
    let mut solver = Solver { board, wiring: &wiring, clues: &clues, state };
    let mut steps = Vec::new();
    let clash = solver.run(&mut steps).err();
    (steps, clash)
}

#[derive(Clone)]
struct Solver<'a> {
    board: &'a TubeGrid,
    wiring: &'a Wiring,
    clues: &'a [Option<u8>],
    state: State<'a>,
}

/// Segments of one thermometer that one line forces.
struct Find {
    line: usize,
    fill: Fill,
    segments: Vec<usize>,
}

impl Solver<'_> {
    fn run(&mut self, steps: &mut Vec<Deduction>) -> Result<(), Clash> {
        self.start(steps)?;
        loop {
            if let Some(clash) = self.broken_line() {
                return Err(clash);
            }
            if !self.count_step(steps)? && !self.what_if_step(steps)? {
                return Ok(());
            }
        }
    }

    fn start(&mut self, steps: &mut Vec<Deduction>) -> Result<(), Clash> {
        let board = self.board;
        if let Some((rows, cols)) = board.unequal_totals() {
            return Err(Clash::Totals { rows, cols });
        }
        if let Some((cell, _)) = board.revealed_off_tubes().find(|&(_, fill)| fill == Fill::Mercury) {
            return Err(Clash::OffTube(cell));
        }
        let is_new = |cell: &Cell| board.revealed.iter().all(|(given, _)| given != cell);
        let loose = Cell::all(board.width(), board.height()).filter(|&cell| self.wiring.segment_of(cell).is_none());
        push(steps, Cause::OffTube, Fill::Air, loose.filter(is_new).collect(), 1);
        for &(cell, fill) in &board.revealed {
            if let Some(segment) = self.wiring.segment_of(cell) {
                let mut cells = self.decide(&[segment], fill)?;
                cells.retain(is_new);
                push(steps, Cause::Flow { from: cell }, fill, cells, 1);
            }
        }
        Ok(())
    }

    fn cells(&self, segments: &[usize]) -> Vec<Cell> {
        segments.iter().map(|&segment| self.wiring.segments[segment].cell).collect()
    }

    fn tube(&self, segment: usize) -> usize {
        self.wiring.segments[segment].tube.into()
    }

    /// Sets segments of one thermometer, and returns the other cells that flow from them.
    fn decide(&mut self, segments: &[usize], fill: Fill) -> Result<Vec<Cell>, Clash> {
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

    fn broken_line(&self) -> Option<Clash> {
        self.clues.iter().enumerate().find_map(|(line, &clue)| {
            let over = self.state.slack(line, Fill::Mercury).min(0);
            let under = self.state.slack(line, Fill::Air).min(0);
            let count = (clue? as i8 - over + under) as u8;
            (count != clue?).then_some(Clash::Line { line: self.board.line(line), clue: clue?, count })
        })
    }

    /// Everything that squeeze and ceiling give now.
    fn finds(&self) -> Vec<Find> {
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
    fn count_step(&mut self, steps: &mut Vec<Deduction>) -> Result<bool, Clash> {
        let finds = self.finds();
        let settles = |find: &Find| self.state.slack(find.line, find.fill.other()) == 0;
        let Some(best) = finds.iter().rev().max_by_key(|find| (settles(find), find.segments.len())) else {
            return Ok(false);
        };
        let (line, fill, whole) = (best.line, best.fill, settles(best));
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
        cells.sort();
        push(steps, Cause::Count(count), fill, cells, finds.len());
        for part in parts {
            let from = if fill == Fill::Mercury { part.segments[part.segments.len() - 1] } else { part.segments[0] };
            let flow = self.decide(&part.segments, fill)?;
            push(steps, Cause::Flow { from: self.wiring.segments[from].cell }, fill, flow, finds.len());
        }
        Ok(true)
    }

    /// Takes the what-if of the lowest level that has one, and of those the shortest.
    fn what_if_step(&mut self, steps: &mut Vec<Deduction>) -> Result<bool, Clash> {
        for &level in &Level::ALL[1..] {
            let refuted = self.state.refuted(rounds(level));
            let traces = refuted.iter().filter_map(|&what_if| Some((what_if, self.clone().trace(what_if, level)?)));
            if let Some(((segment, supposed), (chain, clash))) = traces.min_by_key(|(_, (chain, _))| chain.len()) {
                let fill = supposed.other();
                push(steps, Cause::WhatIf { level, chain, clash }, fill, self.cells(&[segment]), refuted.len());
                self.decide(&[segment], fill)?;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Follows a supposition to its contradiction, and keeps only the links that lead there.
    fn trace(mut self, (segment, fill): (usize, Fill), level: Level) -> Option<(Vec<Link>, Clash)> {
        let flow = self.decide(&[segment], fill).ok()?;
        let mut links = vec![(0, Link { line: None, fill, forced: self.cells(&[segment]), flow })];
        let mut clash = self.broken_line();
        for round in 1..=rounds(level) {
            for Find { line, fill, mut segments } in self.finds() {
                segments.retain(|&segment| self.state.get(segment) != Some(fill));
                if clash.is_none() && !segments.is_empty() {
                    let flow = self.decide(&segments, fill);
                    clash = flow.as_ref().err().copied().or_else(|| self.broken_line());
                    let line = Some(self.board.line(line));
                    links.push((
                        round,
                        Link { line, fill, forced: self.cells(&segments), flow: flow.unwrap_or_default() },
                    ));
                }
            }
        }
        Some((needed_links(&links, clash?), clash?))
    }
}

fn push(steps: &mut Vec<Deduction>, cause: Cause, fill: Fill, cells: Vec<Cell>, choices: usize) {
    if !cells.is_empty() {
        steps.push(Deduction { cause, fill, cells, choices });
    }
}

/// Works back from the clash. Mercury in a line is forced by the air in it, and air by the mercury.
fn needed_links(links: &[(usize, Link)], clash: Clash) -> Vec<Link> {
    let mut needs: Vec<(Line, Fill, usize)> = Vec::new();
    if let Clash::Line { line, clue, count } = clash {
        needs.push((line, if count > clue { Fill::Mercury } else { Fill::Air }, usize::MAX));
    }
    let mut chain = Vec::new();
    for (round, link) in links.iter().rev() {
        let matters = |cell: &Cell| {
            matches!(clash, Clash::Cell(both) if both == *cell)
                || needs.iter().any(|&(line, fill, before)| line.holds(*cell) && fill == link.fill && *round < before)
        };
        let flow: Vec<_> = link.flow.iter().copied().filter(matters).collect();
        if link.line.is_none() || !flow.is_empty() || link.forced.iter().any(matters) {
            needs.extend(link.line.map(|line| (line, link.fill.other(), *round)));
            chain.push(Link { flow, ..link.clone() });
        }
    }
    chain.reverse();
    chain
}
