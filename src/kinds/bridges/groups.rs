//! What follows from the rule that all islands hang together.
//!
//! A closed group is found by trying each way to finish an island. An only way out is a cut edge among the spans
//! that can still take a bridge, which Tarjan's depth-first search finds.

use std::ops::RangeInclusive;

use super::sea::Sea;
use crate::board::{Cell, Technique, pieces};
use crate::kinds::deduction::{Look, Values, Why};
use crate::words::{key, phrase};

pub const CLOSED_PAIR: Technique = Technique::new(key!("closed_pair"));
pub const CLOSED_GROUP: Technique = Technique::new(key!("closed_group"));
pub const WAY_OUT: Technique = Technique::new(key!("way_out"));

/// Two 1s, or two 2s, cannot give each other all their bridges.
pub fn closed_pair(sea: &Sea, island: usize, look: &mut Look) {
    let clue = sea.clues[island];
    let is_twin = |&&(_, other): &&(usize, usize)| other > island && sea.clues[other] == clue;
    for &(span, _) in sea.chart.ways[island].iter().filter(|_| clue <= 2 && sea.clues.len() > 2).filter(is_twin) {
        look.keep([(span, Values::between(0, i32::from(clue) - 1))], || {
            let [first, second] = sea.chart.ends(span);
            Why {
                place: sea.name(island),
                evidence: vec![first, second],
                reason: phrase!("step_closed_pair", first = first, second = second),
            }
        });
    }
}

/// For each island, the first of those that bridges join it to.
fn groups(sea: &Sea, sheet: &[Values]) -> Vec<usize> {
    let bridged = sea.chart.spans.iter().zip(sheet).filter(|(_, values)| !values.has(0));
    pieces(sea.clues.len(), bridged.map(|(ends, _)| ends.map(usize::from)))
}

/// The ways to share an island's bridges among four spans.
fn sharings(clue: u8, values: [Values; 4]) -> impl Iterator<Item = [u8; 4]> {
    let last_two = values[3].iter().flat_map(move |fourth| values[2].iter().map(move |third| (third, fourth)));
    last_two.flat_map(move |(third, fourth)| {
        values[1].iter().filter_map(move |second| {
            let first = clue.checked_sub(second + third + fourth).filter(|&first| values[0].has(first))?;
            Some([first, second, third, fourth])
        })
    })
}

/// Of the ways to finish an island, those are out that leave its group with no bridge to spare.
pub fn closed_group(sea: &Sea, _: usize, look: &mut Look) {
    let sheet = look.sheet;
    let groups = groups(sea, sheet);
    // For each group, its islands and the ends of bridges that they lack.
    let mut totals = vec![(0, 0); groups.len()];
    let lacks = |island: usize| usize::from(sea.clues[island].saturating_sub(sea.count(island, sheet).least));
    for island in sea.islands() {
        totals[groups[island]].0 += 1;
        totals[groups[island]].1 += lacks(island);
    }
    for island in sea.islands() {
        let (ways, missing, own) = (&sea.chart.ways[island], lacks(island), groups[island]);
        let Some(room) = (2 * missing).checked_sub(totals[own].1) else { continue };
        // Its next bridge must lead to some group, and most of those lack too many to be closed by it.
        let may_close = |&(span, other): &(usize, usize)| {
            sheet[span].is_open() && (groups[other] == own || totals[groups[other]].1 <= room)
        };
        if missing > 0 && !ways.iter().any(may_close) {
            continue;
        }
        let (mut kept, mut closed) = ([Values::NONE; 4], None);
        let values: [_; 4] = std::array::from_fn(|at| ways.get(at).map_or(Values::only(0), |way| sheet[way.0]));
        for bridges in sharings(sea.clues[island], values) {
            let mut joined = [own; 5];
            let (mut islands, mut lacking) = totals[own];
            for (at, group) in ways.iter().map(|&(_, other)| groups[other]).enumerate() {
                if bridges[at] > 0 && !joined.contains(&group) {
                    joined[at] = group;
                    (islands, lacking) = (islands + totals[group].0, lacking + totals[group].1);
                }
            }
            if lacking <= 2 * missing && islands < groups.len() {
                closed = Some(joined);
            } else {
                kept.iter_mut().zip(bridges).for_each(|(kept, count)| *kept = *kept | Values::only(count));
            }
        }
        let Some(closed) = closed else { continue };
        if kept[0].is_empty() {
            return look.clash(|| phrase!("clash_cut_off", island = sea.name(island)));
        }
        let ranges = kept.map(|kept| Values::between(kept.lowest().into(), kept.highest().into()));
        look.keep(ways.iter().map(|&(span, _)| span).zip(ranges), || Why {
            evidence: cells(sea, |other| closed.contains(&groups[other])),
            ..sea.why(island, phrase!("step_closed_group", island = sea.name(island)))
        });
    }
}

fn cells(sea: &Sea, is_wanted: impl Fn(usize) -> bool) -> Vec<Cell> {
    sea.islands().filter(|&island| is_wanted(island)).map(|island| sea.chart.islands[island]).collect()
}

/// Goes deeper and deeper along the spans that can still take a bridge.
struct Tour<'a> {
    sea: &'a Sea,
    sheet: &'a [Values],
    /// When each island was met, from 1.
    met: Vec<usize>,
    count: usize,
    /// Spans with no way round them, and when the islands beyond each were met.
    only_ways: Vec<(usize, RangeInclusive<usize>)>,
}

impl Tour<'_> {
    /// Gives the earliest island that can be reached from here without going back by `came_by`.
    fn visit(&mut self, island: usize, came_by: usize) -> usize {
        self.count += 1;
        self.met[island] = self.count;
        let (sheet, mut earliest) = (self.sheet, self.count);
        for &(span, other) in
            self.sea.chart.ways[island].iter().filter(|&&(span, _)| span != came_by && sheet[span] != Values::only(0))
        {
            if self.met[other] > 0 {
                earliest = earliest.min(self.met[other]);
                continue;
            }
            let beyond = self.visit(other, span);
            if beyond > self.met[island] && sheet[span].has(0) {
                self.only_ways.push((span, self.met[other]..=self.count));
            }
            earliest = earliest.min(beyond);
        }
        earliest
    }
}

pub fn way_out(sea: &Sea, _: usize, look: &mut Look) {
    let mut tour = Tour { sea, sheet: look.sheet, met: vec![0; sea.clues.len()], count: 0, only_ways: Vec::new() };
    tour.visit(0, usize::MAX);
    if let Some(island) = tour.met.iter().position(|&met| met == 0) {
        return look.clash(|| phrase!("clash_cut_off", island = sea.name(island)));
    }
    for (span, beyond) in &tour.only_ways {
        look.keep([(*span, Values::between(1, 2))], || {
            // The smaller side is the one to look at.
            let is_shown =
                |island: usize| beyond.contains(&tour.met[island]) == (2 * beyond.clone().count() <= tour.count);
            let [first, second] = sea.chart.spans[*span].map(usize::from);
            let island = if is_shown(first) { first } else { second };
            Why {
                evidence: cells(sea, is_shown),
                ..sea.why(island, phrase!("step_way_out", cell = sea.chart.islands[island]))
            }
        });
    }
}
