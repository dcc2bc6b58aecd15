//! A puzzle in the making: thermometers, their hidden levels, and the clues that follow.
//! Frozen with edition 1.

use super::logic::State;
use super::wiring::Wiring;
use super::{Board, Fill};
use crate::basics::{Answer, Cell, Random};

pub struct Draft {
    width: usize,
    height: usize,
    pub wiring: Wiring,
    levels: Vec<usize>,
    /// The mercury in each row, then in each column.
    counts: Vec<u8>,
}

impl Draft {
    pub fn new(width: usize, height: usize, tubes: &[Vec<Cell>], random: &mut Random) -> Self {
        let wiring = Wiring::new(width, height, tubes);
        let mut draft = Self { width, height, wiring, levels: vec![0; tubes.len()], counts: vec![0; width + height] };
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
        self.width * self.height
    }

    pub fn tubes(&self) -> usize {
        self.levels.len()
    }

    pub fn length(&self, tube: usize) -> usize {
        self.wiring.tubes[tube].len()
    }

    pub fn level(&self, tube: usize) -> usize {
        self.levels[tube]
    }

    pub fn set_level(&mut self, tube: usize, level: usize) {
        let (start, old) = (self.wiring.tubes[tube].start, std::mem::replace(&mut self.levels[tube], level));
        for slot in &self.wiring.slots[start + old.min(level)..start + old.max(level)] {
            for (line, _) in slot.seats {
                let count = &mut self.counts[usize::from(line)];
                *count = if level > old { *count + 1 } else { *count - 1 };
            }
        }
    }

    /// Moves the bulb to the other end, and keeps the level.
    pub fn turn(&mut self, tube: usize) {
        let level = self.levels[tube];
        self.set_level(tube, 0);
        self.wiring.turn(tube);
        self.set_level(tube, level);
    }

    pub fn fill(&self, slot: usize) -> Fill {
        let tube = usize::from(self.wiring.slots[slot].tube);
        if slot < self.wiring.tubes[tube].start + self.levels[tube] { Fill::Mercury } else { Fill::Air }
    }

    /// What a solver knows from the clues alone, before any deduction.
    pub fn state(&self) -> State<'_> {
        State::new(&self.wiring, self.counts.iter().copied().map(Some))
    }

    /// How far the board is over its allowance of empty or full thermometers (half of them) and
    /// of empty or full lines (a tenth, or one).
    pub fn dullness(&self) -> usize {
        let flat_tubes = (0..self.tubes()).filter(|&tube| [0, self.length(tube)].contains(&self.levels[tube])).count();
        let lines = self.counts.iter().zip(&self.wiring.lines);
        let flat_lines = lines.filter(|&(&count, line)| count == 0 || count == line.cells).count();
        flat_tubes.saturating_sub(self.tubes() / 2) + flat_lines.saturating_sub((self.counts.len() / 10).max(1))
    }

    pub fn finish(&self, revealed_slots: &[usize]) -> (Board, Answer) {
        let slots = &self.wiring.slots;
        let cells = |tube: &std::ops::Range<usize>| slots[tube.clone()].iter().map(|slot| slot.cell).collect();
        let mut tubes: Vec<Vec<Cell>> = self.wiring.tubes.iter().map(cells).collect();
        tubes.sort();
        let mut revealed: Vec<_> = revealed_slots.iter().map(|&slot| (slots[slot].cell, self.fill(slot))).collect();
        revealed.sort();
        let mut answer = vec![0; self.cells()];
        for (number, slot) in slots.iter().enumerate() {
            answer[slot.cell.index(self.width)] = self.fill(number) as u8;
        }
        let clues = |counts: &[u8]| counts.iter().copied().map(Some).collect();
        let (rows, cols) = self.counts.split_at(self.height);
        (Board { tubes, rows: clues(rows), cols: clues(cols), revealed }, answer)
    }
}
