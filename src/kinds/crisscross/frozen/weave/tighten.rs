//! Makes room for the words that a weave has left over, by ruin and recreation. Frozen.
//!
//! The words around one spot are taken out, with any that then hang loose, and the grid is grown again. The
//! change is kept unless it is clearly worse: with more letters left over, or with fewer crossings.

use super::{Draft, Place, SIDE, STEPS, Weaver};
use crate::board::Random;

/// Changes times words, for all grids of one size.
pub const PATIENCE: usize = 240_000;
/// How far from the spot words are taken out, at the most.
const REACH: usize = 3;
/// A change may be worse by less than this, which lets the search out of a corner.
const SLACK: usize = 4;
/// With this part of the words still left over after this part of the changes, there is no hope.
const HOPELESS: [usize; 2] = [20, 8];

impl Weaver<'_> {
    /// Of the draft that is on the sheet. A crossing saves a cell.
    fn cost(&self, draft: &Draft) -> usize {
        self.cells_of.iter().map(Vec::len).sum::<usize>()
            + 2 * draft.left.iter().map(|&word| self.spelt[word].len()).sum::<usize>()
    }

    fn cells(&self, Place { word, start, direction }: Place) -> impl Iterator<Item = usize> + use<> {
        (start..).step_by(STEPS[direction]).take(self.spelt[word].len())
    }

    /// Clears the sheet, and puts back those that still hang together with the first, which goes to the middle.
    fn laid_again(&mut self, mut places: Vec<Place>) -> Draft {
        self.clear();
        let mut draft = Draft { places: Vec::new(), left: (0..self.words.len()).collect() };
        let first = places.first().map_or(0, |first| first.start);
        places.iter_mut().for_each(|place| place.start = place.start + SIDE / 2 * (SIDE + 1) - first);
        loop {
            let count = draft.places.len();
            places.retain(|&place| {
                let crosses = draft.places.is_empty() || self.cells(place).any(|at| self.sheet[at] != 0);
                let has_room = crosses && self.worth(place).is_some();
                if has_room {
                    self.put(place);
                    draft.places.push(place);
                    draft.left.retain(|&word| word != place.word);
                }
                !has_room
            });
            if draft.places.len() == count {
                return draft;
            }
        }
    }

    fn changed(&mut self, draft: &Draft, random: &mut Random) -> Draft {
        let spot = random
            .pick(draft.places.iter())
            .and_then(|&place| random.pick(Vec::from_iter(self.cells(place)).into_iter()));
        let (spot, reach) = (spot.unwrap_or(0), random.below(REACH + 1));
        let is_near = |at: usize| (at / SIDE).abs_diff(spot / SIDE) + (at % SIDE).abs_diff(spot % SIDE) <= reach;
        let mut kept: Vec<_> = draft.places.iter().copied().filter(|&place| !self.cells(place).any(is_near)).collect();
        let root = random.below(kept.len().max(1));
        kept.rotate_left(root);
        let mut changed = self.laid_again(kept);
        let next = if changed.places.is_empty() { self.first(random) } else { self.best(&changed.left, random) };
        self.grow(&mut changed, next, usize::MAX, random);
        changed
    }

    /// Goes on until all words have a place, or the `changes` are used up. It takes and leaves its draft on the sheet.
    pub(super) fn tightened(&mut self, mut draft: Draft, changes: &mut usize, random: &mut Random) -> Draft {
        let (mut cost, all) = (self.cost(&draft), PATIENCE / self.words.len());
        while !draft.left.is_empty() && *changes > 0 {
            let changed = self.changed(&draft, random);
            let new_cost = self.cost(&changed);
            if changed.left.is_empty() {
                return changed;
            }
            if new_cost <= cost + random.below(SLACK) {
                (draft, cost) = (changed, new_cost);
            }
            let is_hopeless =
                HOPELESS[0] * (draft.left.len() - 1) > self.words.len() && HOPELESS[1] * (all - *changes) > all;
            *changes = if is_hopeless { 0 } else { *changes - 1 };
        }
        if draft.left.is_empty() { draft } else { self.laid_again(draft.places) }
    }
}
