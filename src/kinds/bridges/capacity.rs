//! What the count of one island says, and that bridges never cross.

use super::sea::{Count, Sea};
use crate::board::Technique;
use crate::kinds::deduction::{Look, Values, Why};
use crate::words::{key, phrase};

pub const FULL_ISLAND: Technique = Technique::new(key!("full_island"));
pub const ONE_EACH_WAY: Technique = Technique::new(key!("one_each_way"));
pub const NO_CROSSING: Technique = Technique::new(key!("no_crossing"));
pub const CAPACITY: Technique = Technique::new(key!("capacity"));

/// It has all its bridges, or needs all that it can get.
pub fn full_island(sea: &Sea, island: usize, look: &mut Look) {
    let (sheet, clue) = (look.sheet, sea.clues[island]);
    let Count { least, most, .. } = sea.count(island, sheet);
    let name = || sea.name(island);
    let all_at = |end: fn(Values) -> u8| {
        sea.chart.ways[island].iter().map(move |&(span, _)| (span, Values::only(end(sheet[span]))))
    };
    if least > clue {
        look.clash(|| phrase!("clash_many_bridges", island = name()));
    } else if most < clue {
        look.clash(|| phrase!("clash_few_bridges", island = name()));
    } else if least == clue && most > clue {
        look.keep(all_at(Values::lowest), || sea.why(island, phrase!("step_island_done", island = name())));
    } else if most == clue && least < clue {
        look.keep(all_at(Values::highest), || sea.why(island, phrase!("step_island_needs_all", island = name())));
    }
}

pub fn no_crossing(sea: &Sea, island: usize, look: &mut Look) {
    let sheet = look.sheet;
    for &(span, _) in sea.chart.ways[island].iter().filter(|&&(span, other)| other > island && !sheet[span].has(0)) {
        look.keep(sea.chart.crossing[span].iter().map(|&other| (other, Values::only(0))), || Why {
            place: sea.name(island),
            evidence: sea.chart.ends(span).into(),
            reason: phrase!("step_no_crossing", span = sea.span_name(span)),
        });
    }
}

/// Two bridges in all its ways but one would be too few.
pub fn one_each_way(sea: &Sea, island: usize, look: &mut Look) {
    let sheet = look.sheet;
    let Count { least, most, ways } = sea.count(island, sheet);
    if least < most && sea.clues[island] + 2 > 2 * ways {
        let ways = sea.chart.ways[island].iter().filter(|&&(span, _)| sheet[span] != Values::only(0));
        look.keep(ways.map(|&(span, _)| (span, Values::between(1, 2))), || {
            sea.why(island, phrase!("step_one_each_way", island = sea.name(island)))
        });
    }
}

/// The bridges in its other ways leave room for only one in this.
pub fn nearly_full(sea: &Sea, island: usize, look: &mut Look) {
    let (sheet, Count { least: all, most, .. }) = (look.sheet, sea.count(island, look.sheet));
    if all == most || all + 2 <= sea.clues[island] {
        return;
    }
    for &(span, other) in sea.chart.ways[island].iter().filter(|&&(span, _)| sheet[span].is_open()) {
        let others = all - sheet[span].lowest();
        look.keep([(span, Values::between(0, i32::from(sea.clues[island]) - i32::from(others)))], || {
            sea.why(
                island,
                phrase!(
                    "step_others_at_least",
                    island = sea.name(island),
                    cell = sea.chart.islands[other],
                    count = others
                ),
            )
        });
    }
}

/// What its other ways cannot take must go this way.
pub fn capacity(sea: &Sea, island: usize, look: &mut Look) {
    let (sheet, Count { least, most: all, .. }) = (look.sheet, sea.count(island, look.sheet));
    if all == least || all >= sea.clues[island] + 2 {
        return;
    }
    for &(span, other) in sea.chart.ways[island].iter().filter(|&&(span, _)| sheet[span].is_open()) {
        let others = all - sheet[span].highest();
        look.keep([(span, Values::between(i32::from(sea.clues[island]) - i32::from(others), 2))], || {
            sea.why(
                island,
                phrase!(
                    "step_others_at_most",
                    island = sea.name(island),
                    cell = sea.chart.islands[other],
                    count = others
                ),
            )
        });
    }
}
