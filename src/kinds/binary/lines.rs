//! The rows and columns of a binary puzzle, and what one of them shows at a glance.

use std::ops::Range;
use std::sync::Arc;

use super::fillings;
use crate::board::{Cell, Level, Size, Slot, Technique, bits, column_name, row_name};
use crate::kinds::deduction::{Change, Look, Method, Reasoning, Values, Why, in_digits};
use crate::words::{Phrase, key, phrase};

pub const NO_THREE: Technique = Technique::new(key!("no_three"));
pub const HALF: Technique = Technique::new(key!("half"));

/// The units are its lines: the rows, and then the columns.
#[derive(Clone)]
pub struct Binary {
    pub size: Size,
    /// Row by row.
    pub givens: Vec<Option<u8>>,
    /// For each slot.
    through: Arc<[[u16; 2]]>,
}

/// What is written in a line, with a bit for each of its cells.
#[derive(Clone, Copy)]
pub struct Line {
    pub number: usize,
    pub length: usize,
    first: usize,
    stride: usize,
    /// The 0s and the 1s.
    pub digits: [u64; 2],
    pub open: u64,
}

/// The first cells of any three in a row.
pub fn threes(cells: u64) -> u64 {
    cells & cells >> 1 & cells >> 2
}

impl Line {
    pub fn all(&self) -> u64 {
        (1 << self.length) - 1
    }

    /// How many more of a digit it needs.
    pub fn missing(&self, digit: usize) -> usize {
        (self.length / 2).saturating_sub(self.digits[digit].count_ones() as usize)
    }

    /// A digit for some of its cells.
    pub fn write(self, cells: u64, digit: usize) -> impl Iterator<Item = (usize, Values)> {
        bits(cells).map(move |at| (self.first + at * self.stride, Values::only(digit as u8)))
    }
}

impl Binary {
    pub fn new(size: Size, givens: Vec<Option<u8>>) -> Self {
        let through = size.cells().map(|cell| [cell.row.into(), size.height as u16 + u16::from(cell.col)]).collect();
        Self { size, givens, through }
    }

    fn lines(&self) -> Range<usize> {
        0..self.whole()
    }

    /// The rows, or the columns.
    pub fn parallel_to(&self, number: usize) -> Range<usize> {
        if number < self.size.height { 0..self.size.height } else { self.size.height..self.whole() }
    }

    fn cell(&self, slot: usize) -> Cell {
        self.size.numbered(slot)
    }

    pub fn name(&self, number: usize) -> Phrase {
        number.checked_sub(self.size.height).map_or_else(|| row_name(number), column_name)
    }

    #[inline]
    pub fn line(&self, number: usize, sheet: &[Values]) -> Line {
        let Size { width, height } = self.size;
        let (first, stride, length) =
            if number < height { (number * width, 1, width) } else { (number - height, width, height) };
        let [mut zeros, mut ones] = [0, 0];
        for at in (0..length).rev() {
            let values = u64::from(sheet[first + at * stride].0);
            (zeros, ones) = (2 * zeros + (values & 1), 2 * ones + (values >> 1));
        }
        Line { number, length, first, stride, digits: [zeros & !ones, ones & !zeros], open: zeros & ones }
    }

    pub fn cells(&self, line: Line, cells: u64) -> Vec<Cell> {
        line.write(cells, 0).map(|(slot, _)| self.cell(slot)).collect()
    }

    pub fn why(&self, line: Line, reason: Phrase) -> Why {
        Why { place: self.name(line.number), evidence: self.cells(line, line.all()), reason }
    }
}

fn no_three(binary: &Binary, number: usize, look: &mut Look) {
    let line = binary.line(number, look.sheet);
    for (digit, own) in line.digits.into_iter().enumerate() {
        if threes(own) != 0 {
            return look.clash(|| phrase!("clash_three", line = binary.name(number), digit = digit));
        }
        let why = |pair: u64, reason: &dyn Fn(Phrase) -> Phrase| {
            let evidence = binary.cells(line, pair);
            Why { place: binary.name(number), reason: reason(Phrase::all(evidence.iter().copied())), evidence }
        };
        for at in bits(own & own >> 1 & (line.open << 1 | line.open >> 2)) {
            look.keep(line.write(0b1001 << at >> 1 & line.open, 1 - digit), || {
                why(0b11 << at, &|cells| phrase!("step_side_by_side", cells = cells, digit = digit))
            });
        }
        for at in bits(own & line.open >> 1 & own >> 2) {
            look.keep(line.write(0b10 << at, 1 - digit), || {
                why(0b101 << at, &|cells| phrase!("step_gap", cells = cells, digit = digit))
            });
        }
    }
}

fn half(binary: &Binary, number: usize, look: &mut Look) {
    let line = binary.line(number, look.sheet);
    for digit in (0..2).filter(|&digit| line.missing(digit) == 0) {
        if line.digits[digit].count_ones() as usize > line.length / 2 {
            return look.clash(|| phrase!("clash_half", line = binary.name(number), digit = digit));
        }
        look.keep(line.write(line.open, 1 - digit), || {
            binary.why(line, phrase!("step_half", line = binary.name(number), digit = digit))
        });
    }
}

impl Reasoning for Binary {
    const LADDER: &'static [Method<Self>] = &[
        Method::new(NO_THREE, Level::Easy, Self::lines, no_three),
        Method::new(HALF, Level::Easy, Self::lines, half),
        Method::new(fillings::LAST_OF_A_DIGIT, Level::Medium, Self::lines, fillings::last_of_a_digit),
        Method::anywhere(fillings::TWIN_LINES, Level::Medium, fillings::twin_lines),
        Method::new(fillings::REST_OF_LINE, Level::Hard, Self::lines, fillings::rest_of_line),
        Method::anywhere(fillings::NEAR_TWINS, Level::Hard, fillings::near_twins),
        Method::SHORT_WHAT_IF,
        Method::LONG_WHAT_IF,
    ];

    fn start(&self) -> Vec<Values> {
        self.givens.iter().map(|given| given.map_or(Values::between(0, 1), Values::only)).collect()
    }

    fn slot(&self, number: usize) -> Slot {
        self.cell(number).into()
    }

    fn whole(&self) -> usize {
        self.size.width + self.size.height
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
