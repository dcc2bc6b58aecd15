//! A puzzle in the making: thermometers, their hidden levels, and the clues that follow. Frozen.

use crate::board::{Answer, Arrange, Cell, Random, Size};
use crate::kinds::thermometers::logic::State;
use crate::kinds::thermometers::wiring::Wiring;
use crate::kinds::thermometers::{Fill, TubeGrid};

/// A cell, by its thermometer and its distance from the bulb. The generator counts cells in this
/// way alone, so the solver may number them as it likes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Along {
    pub tube: usize,
    pub position: usize,
}

pub struct Draft {
    size: Size,
    /// In the order in which they were cut.
    tubes: Vec<Vec<Cell>>,
    /// The same thermometers, for the solver.
    wiring: Wiring,
    levels: Vec<usize>,
    /// The mercury in each row, then in each column.
    counts: Vec<u8>,
}

impl Draft {
    pub fn new(size: Size, tubes: Vec<Vec<Cell>>, random: &mut Random) -> Self {
        let mut draft = Self {
            size,
            wiring: Wiring::new(size.width, size.height, &tubes),
            levels: vec![0; tubes.len()],
            counts: vec![0; size.width + size.height],
            tubes,
        };
        draft.refill(random);
        draft
    }

    /// Each level is the mean of two draws, which favours middling fills.
    pub fn refill(&mut self, random: &mut Random) {
        for tube in 0..self.tubes() {
            let length = self.length(tube);
            // The third draw rounds a half up or down.
            let level = (random.within(0..=length) + random.within(0..=length) + random.below(2)) / 2;
            self.set_level(tube, level);
        }
    }

    pub fn cells(&self) -> usize {
        self.size.width * self.size.height
    }

    pub fn tubes(&self) -> usize {
        self.levels.len()
    }

    pub fn length(&self, tube: usize) -> usize {
        self.tubes[tube].len()
    }

    pub fn level(&self, tube: usize) -> usize {
        self.levels[tube]
    }

    pub fn set_level(&mut self, tube: usize, level: usize) {
        let old = std::mem::replace(&mut self.levels[tube], level);
        for cell in &self.tubes[tube][old.min(level)..old.max(level)] {
            for line in [usize::from(cell.row), self.size.height + usize::from(cell.col)] {
                let count = &mut self.counts[line];
                *count = if level > old { *count + 1 } else { *count - 1 };
            }
        }
    }

    /// Moves the bulb to the other end, and keeps the level.
    pub fn turn(&mut self, tube: usize) {
        let level = self.levels[tube];
        self.set_level(tube, 0);
        self.tubes[tube].reverse();
        self.wiring.turn(tube);
        self.set_level(tube, level);
    }

    pub fn fill(&self, at: Along) -> Fill {
        if at.position < self.levels[at.tube] { Fill::Mercury } else { Fill::Air }
    }

    /// What a solver knows from the clues alone, before any deduction.
    pub fn state(&self) -> State<'_> {
        State::new(&self.wiring, self.counts.iter().copied().map(Some))
    }

    /// How far the board is over its allowance of empty or full thermometers (half of them) and
    /// of empty or full lines (a tenth, or one).
    pub fn dullness(&self) -> usize {
        let flat_tubes = (0..self.tubes()).filter(|&tube| [0, self.length(tube)].contains(&self.levels[tube])).count();
        let flat =
            |counts: &[u8], cells: usize| counts.iter().filter(|&&count| [0, cells].contains(&count.into())).count();
        let (rows, cols) = self.counts.split_at(self.size.height);
        let flat_lines = flat(rows, self.size.width) + flat(cols, self.size.height);
        flat_tubes.saturating_sub(self.tubes() / 2) + flat_lines.saturating_sub((self.counts.len() / 10).max(1))
    }

    pub fn finish(mut self, revealed: &[Along]) -> (TubeGrid, Answer) {
        let mut revealed: Vec<_> =
            revealed.iter().map(|&at| (self.tubes[at.tube][at.position], self.fill(at))).collect();
        revealed.arrange();
        let mut answer = vec![0; self.cells()];
        for (tube, &level) in self.tubes.iter().zip(&self.levels) {
            for cell in &tube[..level] {
                answer[cell.index(self.size.width)] = Fill::Mercury as u8;
            }
        }
        self.tubes.arrange();
        let clues = |counts: &[u8]| counts.iter().copied().map(Some).collect();
        let (rows, cols) = self.counts.split_at(self.size.height);
        (TubeGrid { tubes: self.tubes, rows: clues(rows), cols: clues(cols), revealed }, answer)
    }
}
