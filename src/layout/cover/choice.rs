//! Which of a book's puzzles its cover takes for models.

use crate::board::Kind;
use crate::layout::entry::{Entry, commonest_kinds};

/// On each face.
const MOST: usize = 3;
const FEWEST_ON_BACK: usize = 2;
/// A grid of this side reads best when it is small.
const BEST_SIDE: usize = 8;

/// The entries of a kind, from the one that looks best.
fn ranked(entries: &[Entry], kind: Kind) -> Vec<usize> {
    let mut own: Vec<_> = (0..entries.len()).filter(|&at| entries[at].description.kind == kind).collect();
    own.sort_by_key(|&at| {
        let Entry { description, id, .. } = &entries[at];
        let distance = description.size.width.abs_diff(BEST_SIDE) + description.size.height.abs_diff(BEST_SIDE);
        let is_showy = id.is_some_and(|id| id.recipe.target().style.0.is_showy);
        (distance > 4, !is_showy, distance, description.level)
    });
    own
}

/// The entries for the front and for the back. The commonest kinds come first, and none comes twice while another is left.
pub fn choose(entries: &[Entry]) -> [Vec<usize>; 2] {
    let ranks: Vec<_> = commonest_kinds(entries).into_iter().take(2 * MOST).map(|kind| ranked(entries, kind)).collect();
    let mut front: Vec<_> = ranks.iter().map(|own| own[0]).collect();
    let mut back = front.split_off(front.len().min(MOST));
    let again = (1..=FEWEST_ON_BACK).flat_map(|rank| ranks.iter().filter_map(move |own| own.get(rank).copied()));
    back.extend(again.take(FEWEST_ON_BACK.saturating_sub(back.len())));
    [front, back]
}
