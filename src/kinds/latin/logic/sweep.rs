//! Naked and hidden singles as fast as they go: nearly all of a generator's time is spent here.
//!
//! For the usual boxes, a sweep has no branch that depends on the digits, and its bounds are
//! constants, so the compiler unrolls it into vector instructions. Each cell is tallied as one word:
//!
//! ```text
//! bits 31..16   its digit, if it has only one
//! bits 15..0    its candidates
//! ```

use super::{Grid, sweep_nine};
use crate::board::Broken;
use crate::kinds::latin::{Digits, PerCell, Unit};

/// Applies singles all over a grid, and says whether that struck anything.
pub type Sweep = fn(&mut PerCell<Digits>) -> Result<bool, Broken>;

/// The bits that occur in a unit at least once, and at least twice.
#[derive(Clone, Copy)]
struct Tally {
    once: u32,
    twice: u32,
}

impl Tally {
    const NONE: Self = Self { once: 0, twice: 0 };

    fn add(&mut self, once: u32, twice: u32) {
        self.twice |= twice | self.once & once;
        self.once |= once;
    }

    /// The digits that are taken, and those that have one place. Anything put into `broken` is
    /// a digit that is taken twice or has no place.
    fn verdict(self, all: u16, broken: &mut u16) -> (u16, u16) {
        *broken |= (self.twice >> 16) as u16 | all & !self.once as u16;
        ((self.once >> 16) as u16, !self.twice as u16)
    }
}

fn single(digits: u16) -> u16 {
    if digits & digits.wrapping_sub(1) == 0 { digits } else { 0 }
}

fn tally_word(digits: u16) -> u32 {
    u32::from(digits) | u32::from(single(digits)) << 16
}

/// What a cell keeps, if its units have digits that are `taken` and digits that have a `lone` place.
pub(super) fn kept(before: u16, taken: u16, lone: u16) -> u16 {
    let left = before & !taken | single(before);
    let hidden = left & lone;
    // Of two hidden singles in one cell, one is kept; the other then has no place.
    if hidden == 0 { left } else { hidden & hidden.wrapping_neg() }
}

/// `LANES` is the side, rounded up to what vectors hold. The lanes beyond the side stay empty.
#[expect(clippy::needless_range_loop, reason = "with iterators it is vectorised in some builds and not in others")]
fn sweep_boxes<const HIGH: usize, const WIDE: usize, const LANES: usize>(
    cells: &mut PerCell<Digits>,
) -> Result<bool, Broken> {
    let side = HIGH * WIDE;
    let rows = cells.rows_mut();
    let all = Digits::up_to(side as i32).0;
    let mut broken = 0;
    let mut by_row = [(0, 0); 16];
    let mut by_box = [[(0, 0); HIGH]; WIDE];
    let mut columns = [Tally::NONE; LANES];
    for band in 0..WIDE {
        let mut stacks = [Tally::NONE; LANES];
        for row in band * HIGH..(band + 1) * HIGH {
            let mut words = [0; LANES];
            for col in 0..LANES {
                words[col] = tally_word(rows[row][col].0);
                stacks[col].add(words[col], 0);
            }
            let mut tally = Tally::NONE;
            for col in 0..side {
                tally.add(words[col], 0);
            }
            by_row[row] = tally.verdict(all, &mut broken);
        }
        for col in 0..LANES {
            columns[col].add(stacks[col].once, stacks[col].twice);
        }
        for block in 0..HIGH {
            let mut tally = Tally::NONE;
            for col in block * WIDE..(block + 1) * WIDE {
                tally.add(stacks[col].once, stacks[col].twice);
            }
            by_box[band][block] = tally.verdict(all, &mut broken);
        }
    }
    let mut changed = [0; 16];
    for band in 0..WIDE {
        let mut taken = [0; 16];
        let mut lone = [0; 16];
        for col in 0..side {
            let in_column = columns[col].verdict(all, &mut broken);
            let in_box = by_box[band][col / WIDE];
            taken[col] = in_column.0 | in_box.0;
            lone[col] = in_column.1 | in_box.1;
        }
        for row in band * HIGH..(band + 1) * HIGH {
            for col in 0..if LANES > 8 { 16 } else { 8 } {
                let before = rows[row][col].0;
                let after = kept(before, taken[col] | by_row[row].0, lone[col] | by_row[row].1);
                changed[col] |= before ^ after;
                rows[row][col].0 = after;
            }
        }
    }
    if broken == 0 { Ok(changed != [0; 16]) } else { Err(Broken) }
}

/// For rows, columns and boxes of this shape, where the grid is large enough to gain by it.
/// Boxes that are one row high add nothing to the rows.
pub fn quick_sweep(high: usize, wide: usize) -> Option<Sweep> {
    match (high, wide) {
        (2, 3) => Some(sweep_boxes::<2, 3, 8>),
        (2, 4) => Some(sweep_boxes::<2, 4, 8>),
        (3, 4) => Some(sweep_boxes::<3, 4, 12>),
        (1, 5) => Some(sweep_boxes::<1, 5, 8>),
        (1, 6) => Some(sweep_boxes::<1, 6, 8>),
        (1, 7) => Some(sweep_boxes::<1, 7, 8>),
        (1, 8) => Some(sweep_boxes::<1, 8, 8>),
        (1, 9) => Some(sweep_boxes::<1, 9, 12>),
        (3, 3) => Some(sweep_nine),
        (4, 4) => Some(sweep_boxes::<4, 4, 16>),
        _ => None,
    }
}

/// For any units, one after another.
fn sweep_units(units: &[Unit], all: Digits, cells: &mut PerCell<Digits>) -> Result<bool, Broken> {
    let mut broken = 0;
    let mut changed = 0;
    for unit in units {
        let mut tally = Tally::NONE;
        for &cell in &unit.cells {
            tally.add(tally_word(cells[cell].0), 0);
        }
        let (taken, lone) = tally.verdict(all.0, &mut broken);
        for &cell in &unit.cells {
            let before = cells[cell].0;
            cells[cell].0 = kept(before, taken, lone);
            changed |= before ^ cells[cell].0;
        }
    }
    if broken == 0 { Ok(changed != 0) } else { Err(Broken) }
}

impl Grid<'_> {
    /// Applies the kind's easy techniques, and then singles. Says whether that struck anything.
    /// Cells that are left one digit are not written yet.
    pub(super) fn sweep(&mut self) -> Result<bool, Broken> {
        let narrowed = self.rules.narrow(&mut self.candidates)?;
        let swept = self.shape.sweep.map_or(Ok(false), |sweep| sweep(&mut self.candidates))?;
        let rest = &self.shape.units[self.shape.unswept.clone()];
        Ok(narrowed | swept | sweep_units(rest, self.shape.digits, &mut self.candidates)?)
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Grid, Rules};
    use crate::board::{Level, Random};
    use crate::kinds::latin::{Boxes, Shape};

    #[test]
    fn the_quick_sweep_ends_where_the_plain_one_does() {
        let random = &mut Random::new("sweeps");
        let (mut sound, mut broken) = (0, 0);
        for boxes in Boxes::ALL {
            let plain = Shape::new(boxes.size(), boxes.units());
            for _ in 0..50 {
                let answer = crate::kinds::latin::edition_1::fill(&boxes, random).unwrap_or_default();
                let mut givens: Vec<_> = answer.iter().map(|&digit| if random.one_in(2) { digit } else { 0 }).collect();
                givens.resize(boxes.side().pow(2), 0);
                givens[0] = random.below(3) as u8;
                let settled = |rules: &dyn Rules| {
                    let mut grid = Grid::unwritten(rules, &givens);
                    grid.settle(Level::Easy).ok()?;
                    Some(boxes.size().cells().map(|cell| grid.candidates(cell)).collect::<Vec<_>>())
                };
                assert_eq!(settled(&boxes), settled(&plain));
                *if settled(&plain).is_some() { &mut sound } else { &mut broken } += 1;
            }
        }
        assert!(sound > 40 && broken > 40, "{sound} and {broken}");
    }
}
