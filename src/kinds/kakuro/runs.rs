//! The runs of a kakuro as its techniques see them, and the sets of digits that give each sum.

use std::ops::Range;
use std::sync::LazyLock;

use super::board::{Kakuro, Run, Tile};
use super::{fillings, patch, sums};
use crate::board::{Arrange, Cell, Level, Size, Slot};
use crate::kinds::deduction::{Change, Method, Reasoning, Values, Why, in_digits};
use crate::words::{Phrase, phrase};

pub const DIGITS: Values = Values::between(1, 9);
pub const LONGEST_RUN: usize = 9;
pub const HIGHEST_SUM: u8 = 45;

/// For each number of cells and each sum.
static SETS: LazyLock<Vec<Vec<Vec<Values>>>> = LazyLock::new(|| {
    let mut sets = vec![vec![Vec::new(); usize::from(HIGHEST_SUM) + 1]; LONGEST_RUN + 1];
    for set in (0..512).map(|set| Values(set << 1)) {
        sets[set.len()][usize::from(set.iter().sum::<u8>())].push(set);
    }
    sets
});

/// The units are the runs.
pub struct Runs {
    size: Size,
    start: Vec<Values>,
    pub runs: Vec<Run>,
    /// The numbers of each run's cells.
    pub slots: Vec<Vec<usize>>,
    /// For each cell, its run across and its run down.
    pub through: Vec<[u16; 2]>,
}

/// What is left to do in a run.
pub struct Rest {
    cells: [usize; LONGEST_RUN + 1],
    count: usize,
    /// The digits that it has, and whether it has one twice.
    pub used: Values,
    pub has_twins: bool,
    pub sum: Option<i32>,
}

impl Rest {
    pub fn open(&self) -> &[usize] {
        &self.cells[..self.count]
    }

    /// The sets of digits that its open cells can make, whatever their candidates. None are known with no sum.
    pub fn sets(&self) -> impl Iterator<Item = Values> + Clone + use<> {
        let all = self.sum.and_then(|sum| SETS[self.count].get(usize::try_from(sum).ok()?));
        let used = self.used;
        all.into_iter().flatten().copied().filter(move |set| !set.meets(used))
    }

    /// The digits of all those sets.
    pub fn digits(&self) -> Values {
        if self.sum.is_none() { DIGITS - self.used } else { self.sets().fold(Values::NONE, |all, set| all | set) }
    }
}

/// "1+4 or 2+3".
pub fn ways(sets: impl Iterator<Item = Values>) -> Phrase {
    let mut ways: Vec<_> =
        sets.map(|set| set.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")).collect();
    ways.arrange();
    Phrase::any(ways)
}

impl Runs {
    pub fn new(board: &Kakuro) -> Self {
        let start = board.tiles.iter().map(|tile| match *tile {
            Tile::Black => Values::only(0),
            Tile::Open => DIGITS,
            Tile::Given(digit) => Values::only(digit),
        });
        let slots: Vec<Vec<_>> =
            board.runs.iter().map(|run| run.cells.iter().map(|cell| cell.index(board.size.width)).collect()).collect();
        let mut through = vec![[0; 2]; board.tiles.len()];
        for ((number, run), slots) in (0..).zip(&board.runs).zip(&slots) {
            slots.iter().for_each(|&slot| through[slot][usize::from(run.runs_down)] = number);
        }
        Self { size: board.size, start: start.collect(), runs: board.runs.clone(), slots, through }
    }

    fn all(&self) -> Range<usize> {
        0..self.runs.len()
    }

    pub fn cell(&self, slot: usize) -> Cell {
        Cell::new(slot / self.size.width, slot % self.size.width)
    }

    pub fn cells(&self, slots: &[usize]) -> Phrase {
        Phrase::all(slots.iter().map(|&slot| self.cell(slot)))
    }

    /// The other run through a cell of this one.
    pub fn crossing(&self, run: usize, slot: usize) -> usize {
        self.through[slot][usize::from(!self.runs[run].runs_down)].into()
    }

    #[inline]
    pub fn rest(&self, run: usize, sheet: &[Values]) -> Rest {
        let (mut cells, mut count) = ([0; LONGEST_RUN + 1], 0);
        let (mut used, mut twins, mut total) = (0, 0, 0);
        // With no branch, which would be guessed wrong half of the time.
        for &slot in &self.slots[run] {
            let is_open = sheet[slot].is_open();
            let known = sheet[slot].0 * u16::from(!is_open);
            cells[count] = slot;
            count += usize::from(is_open);
            twins |= used & known;
            used |= known;
            total += i32::from(Values(known).lowest() % 16);
        }
        let sum = self.runs[run].sum.map(|sum| i32::from(sum) - total);
        Rest { cells, count, used: Values(used), has_twins: twins != 0, sum }
    }

    /// What a run still needs, if it has digits already.
    fn needs(&self, run: usize, rest: &Rest) -> Option<Phrase> {
        let sum = rest.sum.filter(|_| !rest.used.is_empty())?;
        Some(phrase!("step_run_needs", run = self.runs[run].name(), sum = sum.unsigned_abs() as usize))
    }

    /// A reason that lies in one run, after a word on what the run still needs.
    pub fn why(&self, run: usize, rest: &Rest, reason: Phrase) -> Why {
        self.why_alone(run, Phrase::sentences(self.needs(run, rest).into_iter().chain([reason])))
    }

    pub fn why_alone(&self, run: usize, reason: Phrase) -> Why {
        Why { place: self.runs[run].name(), evidence: self.runs[run].cells.clone(), reason }
    }
}

impl Reasoning for Runs {
    const LADDER: &'static [Method<Self>] = &[
        Method::new(sums::LAST_CELL, Level::Easy, Self::all, sums::last_cell).shortcut(),
        Method::new(sums::CROSSING, Level::Easy, Self::all, sums::crossing).shortcut(),
        Method::new(sums::SUM_DIGITS, Level::Easy, Self::all, sums::sum_digits),
        Method::new(sums::ONLY_PLACE, Level::Easy, Self::all, sums::only_place),
        Method::new(fillings::PARTNERS, Level::Medium, Self::all, fillings::partners),
        Method::new(fillings::LEAST_AND_MOST, Level::Medium, Self::all, fillings::least_and_most),
        Method::new(fillings::PAIR, Level::Medium, Self::all, fillings::pair),
        Method::new(fillings::FILLINGS, Level::Hard, Self::all, fillings::fillings),
        Method::anywhere(patch::PATCH, Level::Hard, patch::patch),
        Method::SHORT_WHAT_IF,
        Method::LONG_WHAT_IF,
    ];

    fn start(&self) -> Vec<Values> {
        self.start.clone()
    }

    fn slot(&self, number: usize) -> Slot {
        self.cell(number).into()
    }

    fn whole(&self) -> usize {
        self.runs.len()
    }

    fn units_of(&self, slot: usize) -> &[u16] {
        &self.through[slot]
    }

    fn instruction(&self, changes: &[Change]) -> Phrase {
        in_digits(changes)
    }

    fn place_of(&self, slot: usize) -> (Phrase, Vec<Cell>) {
        (self.cell(slot).into(), vec![self.cell(slot)])
    }

    fn dead_end(&self, slot: usize) -> Phrase {
        phrase!("clash_no_digit", cell = self.cell(slot))
    }
}
