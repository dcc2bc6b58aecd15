//! Counts solutions by search on bit masks. It shares no code or table with the logic solver,
//! so that each checks the other. Cells go by their index, row by row.

use crate::board::{Answer, Broken, Solutions, bits};

/// Cells examined before the search gives up: some seconds' work.
pub const BUDGET: u64 = 1_200_000_000;

/// The digits still possible in each cell; bit 0 is the digit 1.
type Masks = Vec<u16>;

/// A kind's own rule.
pub trait Constraint {
    /// Narrows the masks as far as the rule does directly, and says whether any changed. Once
    /// its cells have one digit each, it must fail unless they keep the rule. On failing it adds
    /// to the `blame` of the cells at fault.
    fn narrow(&self, masks: &mut [u16], blame: &mut [u64]) -> Result<bool, Broken>;

    /// About how many cells one call of `narrow` examines.
    fn work(&self) -> usize;
}

/// The rules of a puzzle.
pub struct Search {
    cells: usize,
    digits: usize,
    /// The groups that hold each digit once, end to end.
    houses: Vec<usize>,
    constraints: Vec<Box<dyn Constraint>>,
}

impl Search {
    pub fn new(side: usize, digits: usize) -> Self {
        Self { cells: side * side, digits, houses: Vec::with_capacity(3 * side * side), constraints: Vec::new() }
    }

    pub fn add_house(&mut self, cells: impl IntoIterator<Item = usize>) {
        self.houses.extend(cells);
    }

    pub fn with(mut self, constraint: impl Constraint + 'static) -> Self {
        self.constraints.push(Box::new(constraint));
        self
    }

    pub fn solutions(&self, givens: &[u8], budget: u64) -> Solutions {
        let all = u16::MAX >> (16 - self.digits);
        let work = self.houses.len() + self.constraints.iter().map(|constraint| constraint.work()).sum::<usize>();
        let blame = vec![1; self.cells + self.houses.len()];
        let mut run = Run { rules: self, all, work: work as u64, blame, found: Vec::new(), budget };
        // A place in no house holds no cell. It takes any one digit meanwhile.
        let mut masks = vec![1; self.cells];
        for &cell in &self.houses {
            masks[cell] = if givens[cell] == 0 { all } else { 1 << (givens[cell] - 1) };
        }
        run.explore(masks);
        Solutions::of(run.found, run.budget == 0)
    }
}

struct Run<'a> {
    rules: &'a Search,
    all: u16,
    /// Of one pass over all the rules.
    work: u64,
    /// Each cell needs a digit, and each house needs a place for each digit: how often each of
    /// these needs, in that order, was a dead end. Branching there is what makes
    /// puzzles with no givens and only short thermometers tractable.
    blame: Vec<u64>,
    found: Vec<Answer>,
    budget: u64,
}

fn is_single(mask: u16) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

impl Run<'_> {
    /// Narrows the masks as far as the rules do directly.
    fn narrow(&mut self, masks: &mut Masks) -> Result<(), Broken> {
        loop {
            self.budget = self.budget.saturating_sub(self.work);
            let mut changed = false;
            for constraint in &self.rules.constraints {
                changed |= constraint.narrow(masks, &mut self.blame)?;
            }
            for (number, house) in self.rules.houses.chunks(self.rules.digits).enumerate() {
                changed |= self.narrow_house(number, house, masks)?;
            }
            if !changed {
                return Ok(());
            }
        }
    }

    /// Where `blame` counts that a house needs a place for a digit.
    fn need(&self, house: usize, digit: usize) -> usize {
        self.rules.cells + house * self.rules.digits + digit
    }

    fn narrow_house(&mut self, number: usize, house: &[usize], masks: &mut [u16]) -> Result<bool, Broken> {
        let (mut anywhere, mut repeated) = (0, 0);
        let (mut taken, mut clash) = (0, 0);
        for &cell in house {
            let fixed = if is_single(masks[cell]) { masks[cell] } else { 0 };
            repeated |= anywhere & masks[cell];
            anywhere |= masks[cell];
            clash |= taken & fixed;
            taken |= fixed;
        }
        if clash != 0 || anywhere != self.all {
            let need = self.need(number, (clash | self.all & !anywhere).trailing_zeros() as usize);
            self.blame[need] += 1;
            return Err(Broken);
        }
        let unique = anywhere & !repeated & !taken;
        if taken & repeated == 0 && unique == 0 {
            return Ok(false);
        }
        for &cell in house {
            let before = masks[cell];
            if !is_single(before) {
                masks[cell] = if before & unique != 0 { before & unique } else { before & !taken };
                if masks[cell] == 0 || !is_single(before & unique) {
                    return Err(Broken);
                }
            }
        }
        Ok(true)
    }

    /// One way, as (cell, mask), to meet the open need that has the most blame for each of its ways.
    fn choose(&self, masks: &Masks) -> Option<(usize, u16)> {
        let mut best = None;
        let (mut most_blame, mut fewest_ways) = (0, 1);
        let mut offer = |need: usize, ways: u64, way: (usize, u16)| {
            if ways > 1 && self.blame[need] * fewest_ways > most_blame * ways {
                best = Some(way);
                (most_blame, fewest_ways) = (self.blame[need], ways);
            }
        };
        for (cell, &mask) in masks.iter().enumerate() {
            offer(cell, mask.count_ones().into(), (cell, mask & mask.wrapping_neg()));
        }
        for (number, house) in self.rules.houses.chunks(self.rules.digits).enumerate() {
            let mut places = [(0, 0); 16];
            for &cell in house.iter().filter(|&&cell| !is_single(masks[cell])) {
                bits(masks[cell]).for_each(|digit| places[digit] = (places[digit].0 + 1, cell));
            }
            for (digit, &(ways, cell)) in places[..self.rules.digits].iter().enumerate() {
                offer(self.need(number, digit), ways, (cell, 1 << digit));
            }
        }
        best
    }

    fn explore(&mut self, mut masks: Masks) {
        while self.found.len() < 2 && self.budget > 0 && self.narrow(&mut masks).is_ok() {
            let Some((cell, mask)) = self.choose(&masks) else {
                let mut answer = vec![0; masks.len()];
                self.rules.houses.iter().for_each(|&cell| answer[cell] = masks[cell].trailing_zeros() as u8 + 1);
                self.found.push(answer);
                return;
            };
            let mut guess = masks.clone();
            guess[cell] = mask;
            masks[cell] &= !mask;
            self.explore(guess);
        }
    }
}
