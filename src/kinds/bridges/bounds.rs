//! All that easy or medium logic finds, for the generator, which solves each of its changes afresh.
//!
//! It is bounds propagation. No span can gain more bridges than its island lacks, or fall short of its most by more
//! than the island can spare. Passes over the islands and the crossings repeat until nothing changes, with a table
//! in place of the techniques' branches.

use super::sea::{Count, Sea};
use crate::board::Level;
use crate::kinds::deduction::{Reasoning, Values};

/// By the bridges that an island lacks, those that it can spare, and a span's values: those that the span keeps.
const KEPT: [[[u16; 8]; 3]; 3] = [
    [[0, 1, 2, 0, 4, 0, 0, 0], [0, 1, 2, 1, 4, 0, 2, 0], [0, 1, 2, 1, 4, 0, 2, 1]],
    [[0, 1, 2, 2, 4, 0, 4, 0], [0, 1, 2, 3, 4, 0, 6, 2], [0, 1, 2, 3, 4, 0, 6, 3]],
    [[0, 1, 2, 2, 4, 0, 4, 4], [0, 1, 2, 3, 4, 0, 6, 6], [0, 1, 2, 3, 4, 0, 6, 7]],
];

/// The clues must have an answer.
pub fn settle(sea: &Sea, level: Level) -> Vec<Values> {
    let (mut sheet, is_easy) = (sea.start(), level < Level::Medium);
    if !is_easy && sea.clues.len() > 2 {
        // Closed pairs.
        for (values, &[first, second]) in sheet.iter_mut().zip(&sea.chart.spans) {
            let clue = sea.clues[usize::from(first)];
            values.0 &= !(u16::from(clue == sea.clues[usize::from(second)]) << clue);
        }
    }
    let mut busy = Vec::from_iter(sea.islands());
    loop {
        let (mut lost, mut still_busy) = (0, 0);
        for at in 0..busy.len() {
            let island = busy[at];
            let (Count { least, most, ways }, clue) = (sea.count(island, &sheet), sea.clues[island]);
            // Easy logic sees that just one can be spared only as a bridge each way.
            let spare = most - clue + u8::from(is_easy & (most > clue) & (clue + 2 <= 2 * ways));
            let kept = &KEPT[usize::from(clue - least).min(2)][usize::from(spare).min(2)];
            for (span, mask) in sea.chart.padded[island] {
                let values = &mut sheet[usize::from(span)].0;
                let gone = *values & mask & !kept[usize::from(*values & 7)];
                (*values, lost) = (*values ^ gone, lost | gone);
            }
            busy[still_busy] = island;
            still_busy += usize::from(least < clue && clue < most);
        }
        busy.truncate(still_busy);
        for &[span, other] in &sea.chart.crossings {
            let gone = sheet[other].0 & if sheet[span].has(0) { 0 } else { 0b110 };
            (sheet[other].0, lost) = (sheet[other].0 ^ gone, lost | gone);
        }
        if lost == 0 {
            return sheet;
        }
    }
}
