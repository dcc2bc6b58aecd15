//! From a stock of words to a full grid: blocks, then the words that must be in it, and then the rest. Whatever
//! is not filled soon is given up for other blocks.

use super::blocks::{Lengths, Mesh, SIDE, scatter};
use super::filler::{Candidate, Filler, Pattern, Square, Unfilled, doublings};
use crate::board::{Arrange, Random, Size};

/// The longest word whose clue is sure to fit into a cell.
pub const LONGEST_IN_ARROWS: usize = 9;
/// A word that is worth having for its length.
const LONG: usize = 8;
/// A grid takes at most this share of the words of a length.
const SHARE: usize = 12;
/// For each cell of a grid, before it is given up.
const DEAD_ENDS: u64 = 2;
/// Ways to put the given words into one set of blocks.
const PLACINGS: usize = 4;
/// Further tries for blocks that could be filled, which take longer to find than to fill again.
const REFILLS: usize = 12;
/// In sixteenths of a doubling.
const CHANCE: usize = 40;

pub struct Composer<'a> {
    mesh: Mesh,
    size: Size,
    filler: Filler,
    /// The longest first.
    given: Vec<&'a [char]>,
    lengths: Lengths,
}

impl<'a> Composer<'a> {
    /// The given words fit the size, and none of their families is in the stock.
    pub fn new(mesh: Mesh, size: Size, stock: &[Candidate], mut given: Vec<&'a [char]>) -> Result<Self, Unfilled> {
        let longest = if mesh == Mesh::Arrows { LONGEST_IN_ARROWS } else { size.longer() };
        let filler = Filler::new(stock, given.iter().flat_map(|word| word.iter().copied()), &Vec::from_iter(3..=SIDE))?;
        let mut lengths = Lengths::default();
        given.arrange_by(|word| std::cmp::Reverse(word.len()));
        given.iter().for_each(|word| lengths.least[word.len()] += 1);
        for length in 3..=SIDE {
            let spare = if length <= longest { filler.count(length) / SHARE } else { 0 };
            // By symmetry, runs come in pairs.
            lengths.most[length] = (spare.min(99) as u8) + lengths.least[length].next_multiple_of(2);
        }
        Ok(Self { mesh, size, filler, given, lengths })
    }

    /// `ration` is told the number of words. Unless `is_eased`, a grid with no given words has two long ones.
    /// `finish` may turn a filling down.
    pub fn attempt<T>(
        &self,
        ration: &dyn Fn(usize) -> usize,
        is_eased: bool,
        random: &mut Random,
        finish: &mut dyn FnMut(Pattern, &mut Random) -> Option<T>,
    ) -> Option<T> {
        let mut lengths = self.lengths;
        // Left to itself, the grid would have only short words.
        if self.mesh == Mesh::American && self.size.width > LONG && self.given.is_empty() && !is_eased {
            let length = random.within(LONG..=self.size.width.min(LONG + 3));
            lengths.least[length] = lengths.most[length].min(2);
        }
        let blocks = scatter(self.mesh, self.size, lengths, random)?;
        let (most, ration) = (DEAD_ENDS * self.size.area() as u64, ration(blocks.runs().len()));
        let fill = |random: &mut Random| {
            self.filler.fill(&self.placed(blocks.clone(), random)?, ration, random, &|count| count < most).ok()
        };
        let first = (0..if self.given.is_empty() { 1 } else { PLACINGS }).find_map(|_| fill(random))?;
        finish(first, random).or_else(|| (0..REFILLS).find_map(|_| finish(fill(random)?, random)))
    }

    /// Each given word goes where its letters leave the most to the words that cross it.
    fn placed(&self, mut pattern: Pattern, random: &mut Random) -> Option<Pattern> {
        let (runs, mut is_taken) = (pattern.runs(), Vec::new());
        let mut through = vec![Vec::new(); self.size.area()];
        for (run, cells) in runs.iter().enumerate() {
            cells.iter().enumerate().for_each(|(place, &cell)| through[cell].push((run, place)));
        }
        for word in &self.given {
            let agrees = |run: &usize| {
                let is_free =
                    |(&cell, &letter): (&usize, &char)| pattern.squares[cell].letter().is_none_or(|own| own == letter);
                runs[*run].len() == word.len() && !is_taken.contains(run) && runs[*run].iter().zip(*word).all(is_free)
            };
            let mut worth = |run: usize| {
                let mut worth = random.below(CHANCE) as i32;
                for (&cell, &letter) in
                    runs[run].iter().zip(*word).filter(|&(&cell, _)| pattern.squares[cell] == Square::Open)
                {
                    for &(other, place) in through[cell].iter().filter(|crossing| crossing.0 != run) {
                        let left = self.filler.count_with(runs[other].len(), place, letter);
                        let standing = runs[other].iter().filter(|&&own| pattern.squares[own] != Square::Open).count();
                        worth +=
                            doublings(left).min(16 * 7) - 16 * 7 - 40 * standing as i32 - 200 * i32::from(left == 0);
                    }
                }
                worth
            };
            let (_, run) = (0..runs.len()).filter(agrees).map(|run| (worth(run), run)).max()?;
            runs[run].iter().zip(*word).for_each(|(&cell, &letter)| pattern.squares[cell] = Square::Given(letter));
            is_taken.push(run);
        }
        // What they spell between them need not be a word.
        (0..runs.len()).all(|run| is_taken.contains(&run) || pattern.is_open(&runs[run])).then_some(pattern)
    }
}
