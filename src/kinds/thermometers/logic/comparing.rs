//! Comparing lines.
//!
//! A cell of one line is *tied* to a cell of another that lies nearer to the bulb of the same thermometer: it can
//! be filled only if its partner is. So the first line can have more mercury than the second only by its *loose*
//! cells, which have no partner. What it can spare of those is the comparison's *slack*, and the slack also limits
//! the mercury in the second line's cells that are nobody's partner. From there on it is squeeze and ceiling.

use super::State;
use crate::board::{Broken, Level, bits};
use crate::kinds::thermometers::Fill;
use crate::kinds::thermometers::wiring::MOST_LINES;

/// Two sets of lines, as bits. One of them is a single line, and the other has one or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// Those whose cells may be tied.
    pub tied: u64,
    /// Those that have their partners.
    pub partners: u64,
}

impl Comparison {
    /// The line that is alone on its side.
    pub fn single(self) -> usize {
        if self.tied.is_power_of_two() { self.tied } else { self.partners }.trailing_zeros() as usize
    }

    pub fn reversed(self) -> Self {
        Self { tied: self.partners, partners: self.tied }
    }

    pub fn lines(self) -> u64 {
        self.tied | self.partners
    }
}

/// Which comparisons are made, from those that are easiest to see. One is *tight* if it has no slack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// Of a line with the one beside it.
    TightNeighbours,
    /// Also of a line with the two on either side of it.
    TightSandwiches,
    Neighbours,
    /// Also sandwiches, and a line with the one beside it and one that crosses both.
    Corners,
    /// Of any two lines.
    TwoLines,
    /// Also of a line with any two that each share a thermometer with it.
    ThreeLines,
}

impl Reach {
    pub const ALL: [Self; 6] = [
        Self::TightNeighbours,
        Self::TightSandwiches,
        Self::Neighbours,
        Self::Corners,
        Self::TwoLines,
        Self::ThreeLines,
    ];

    pub fn level(self) -> Level {
        match self {
            Self::TightNeighbours | Self::Neighbours | Self::TwoLines => Level::Medium,
            Self::TightSandwiches | Self::Corners | Self::ThreeLines => Level::Hard,
        }
    }

    pub fn most_slack(self) -> i32 {
        if self <= Self::TightSandwiches { 0 } else { i32::MAX }
    }
}

impl State<'_> {
    /// The undecided thermometers that have an open cell in a line.
    pub fn tubes_in(&self, line: usize) -> impl Iterator<Item = usize> + use<'_> {
        let (wiring, open) = (&self.wiring.lines[line], self.lines[line].open);
        let firsts = open & !(open << 1 & wiring.links);
        bits(firsts).map(|bit| self.wiring.segments[usize::from(wiring.segments[bit])].tube.into())
    }

    /// In how many of the lines a cell lies.
    pub fn count_in(&self, segment: usize, lines: u64) -> i32 {
        let [(row, _), (col, _)] = self.wiring.segments[segment].bits;
        ((lines >> row & 1) + (lines >> col & 1)) as i32
    }

    /// How many of a thermometer's open cells in the tied lines have a partner, and how many are loose.
    fn tied_and_loose(&self, tube: usize, comparison: Comparison) -> (i32, i32) {
        let (mut all, mut lead, mut loose) = (0, 0, 0);
        for segment in self.open_segments(tube) {
            let count = self.count_in(segment, comparison.tied);
            all += count;
            lead += count - self.count_in(segment, comparison.partners);
            loose = loose.max(lead);
        }
        (all - loose, loose)
    }

    /// Its slack, if that is at most `most` and low enough to decide something.
    pub fn slack_of(&self, comparison: Comparison, most: i32) -> Option<i32> {
        let (mut slack, mut open, mut longest) = (0, [0; 2], [0; 2]);
        for (side, lines, fill) in [(0, comparison.tied, Fill::Air), (1, comparison.partners, Fill::Mercury)] {
            for line in bits(lines) {
                slack += i32::from(self.slack(line, fill));
                open[side] += self.lines[line].open.count_ones() as i32;
                longest[side] += i32::from(self.lines[line].longest);
            }
        }
        let most = most.min(longest[0].max(longest[1]) - 1);
        if slack - open[0].min(open[1]) > most {
            return None;
        }
        // Every pair has a cell of the single line, so this is the slack if all those that are left have one.
        let single = comparison.single();
        let (wiring, open) = (&self.wiring.lines[single], self.lines[single].open);
        let continuing = u64::from(open << 1 & open & wiring.links);
        slack -= open.count_ones() as i32;
        for first in bits(u64::from(open) & !continuing) {
            let tube = self.wiring.segments[usize::from(wiring.segments[first])].tube.into();
            let cells = 1 + (continuing >> (first + 1)).trailing_ones() as i32;
            slack += cells - self.tied_and_loose(tube, comparison).0;
            if slack > most {
                return None;
            }
        }
        (slack <= most).then_some(slack)
    }

    /// How many cells have a partner.
    pub fn ties(&self, comparison: Comparison) -> i32 {
        self.tubes_in(comparison.single()).map(|tube| self.tied_and_loose(tube, comparison).0).sum()
    }

    /// How far a thermometer that is wholly open can be filled without using up any slack, in rising order.
    pub fn tight_levels(&self, tube: usize, comparison: Comparison) -> Vec<usize> {
        let loose = self.tied_and_loose(tube, comparison).1;
        let mut leads = vec![0];
        for segment in self.open_segments(tube) {
            leads.push(leads[leads.len() - 1] + self.lead_of(segment, comparison));
        }
        (0..leads.len()).filter(|&level| leads[level] == loose).collect()
    }

    /// What a filled cell adds to the tied lines, less what it adds to the others.
    fn lead_of(&self, segment: usize, comparison: Comparison) -> i32 {
        self.count_in(segment, comparison.tied) - self.count_in(segment, comparison.partners)
    }

    /// The last segment of a thermometer that this slack fills, and the first that it leaves empty.
    pub fn limits(&self, tube: usize, comparison: Comparison, slack: i32) -> [Option<usize>; 2] {
        let open = self.open_segments(tube);
        let needed = self.tied_and_loose(tube, comparison).1 - slack;
        let (mut lead, mut filled, mut empty) = (0, None, open.start);
        for segment in open.clone() {
            lead += self.lead_of(segment, comparison);
            if lead >= needed {
                filled = filled.or(Some(segment));
                empty = segment + 1;
            }
        }
        [filled.filter(|_| needed > 0), Some(empty).filter(|&empty| empty < open.end)]
    }

    /// Adds each segment that it decides outright. What flows from those is left out.
    pub fn decided_by(
        &self,
        comparison: Comparison,
        most_slack: i32,
        found: &mut Vec<(usize, Fill)>,
    ) -> Result<(), Broken> {
        let Some(slack) = self.slack_of(comparison, most_slack) else { return Ok(()) };
        if slack < 0 {
            return Err(Broken);
        }
        for tube in bits(comparison.lines()).flat_map(|line| self.tubes_in(line)) {
            let [filled, empty] = self.limits(tube, comparison, slack);
            found.extend(filled.map(|segment| (segment, Fill::Mercury)));
            found.extend(empty.map(|segment| (segment, Fill::Air)));
        }
        Ok(())
    }

    /// The other lines in which a line's undecided thermometers have open cells. No others are worth comparing.
    fn linked_to(&self, line: usize) -> u64 {
        let mut linked = 0;
        for segment in self.tubes_in(line).flat_map(|tube| self.open_segments(tube)) {
            let [(row, _), (col, _)] = self.wiring.segments[segment].bits;
            linked |= 1 << row | 1 << col;
        }
        linked & !(1 << line)
    }

    /// Hands over those in which this line is alone on its side. Of two single lines, it is the tied one.
    fn each_comparison(
        &self,
        line: usize,
        reach: Reach,
        mut take: impl FnMut(Comparison) -> Result<(), Broken>,
    ) -> Result<(), Broken> {
        if self.lines[line].open == 0 {
            return Ok(());
        }
        let (own, beside) = (1 << line, self.wiring.neighbours(line));
        let firsts = if reach >= Reach::TwoLines { self.linked_to(line) } else { beside };
        let mut seconds = match reach {
            Reach::TightNeighbours | Reach::Neighbours | Reach::TwoLines => 0,
            Reach::TightSandwiches | Reach::ThreeLines => firsts,
            Reach::Corners => beside | self.linked_to(line) & self.wiring.crossing(line),
        };
        // Among many lines, most triples can be told from their two pairs to have too much slack.
        let is_sifted = matches!(reach, Reach::Corners | Reach::ThreeLines);
        let mut gains = [[0; 2]; MOST_LINES];
        for other in bits(if is_sifted { firsts | seconds } else { 0 }) {
            let gain = |comparison: Comparison, fill: Fill| self.ties(comparison) - i32::from(self.slack(other, fill));
            let pair = Comparison { tied: own, partners: 1 << other };
            gains[other] = [gain(pair, Fill::Mercury), gain(pair.reversed(), Fill::Air)];
        }
        let longest = |line: usize| i32::from(self.lines[line].longest);
        for first in bits(firsts) {
            take(Comparison { tied: own, partners: 1 << first })?;
            seconds &= !(1 << first);
            for second in bits(seconds) {
                let triple = Comparison { tied: own, partners: 1 << first | 1 << second };
                for (side, comparison, fill) in [(0, triple, Fill::Air), (1, triple.reversed(), Fill::Mercury)] {
                    let least_slack = i32::from(self.slack(line, fill)) - gains[first][side] - gains[second][side];
                    if !is_sifted || least_slack < longest(line).max(longest(first) + longest(second)) {
                        take(comparison)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Every comparison that decides something or breaks, all judged against this state.
    pub fn comparisons(&self, reach: Reach) -> Vec<Comparison> {
        let (mut useful, mut found) = (Vec::new(), Vec::new());
        for line in 0..self.lines.len() {
            let _ = self.each_comparison(line, reach, |comparison| {
                found.clear();
                if self.decided_by(comparison, reach.most_slack(), &mut found).is_err() || !found.is_empty() {
                    useful.push(comparison);
                }
                Ok(())
            });
        }
        useful
    }

    /// Counts and compares until neither decides any more, and returns the number of cells left open.
    pub fn settle_by(&mut self, reach: Reach) -> Result<usize, Broken> {
        self.settle(Level::Easy)?;
        let (mut line, mut quiet) = (0, 0);
        let mut found = Vec::new();
        while quiet < self.lines.len() && self.open > 0 {
            self.each_comparison(line, reach, |comparison| {
                self.decided_by(comparison, reach.most_slack(), &mut found)
            })?;
            quiet = if found.is_empty() { quiet + 1 } else { 0 };
            for (segment, fill) in found.drain(..) {
                self.set(segment, fill)?;
            }
            if quiet == 0 {
                self.settle(Level::Easy)?;
            }
            line = if line + 1 == self.lines.len() { 0 } else { line + 1 };
        }
        Ok(self.open)
    }

    /// As `settle`, by the levels of edition 3. Comparisons go as far as `reach`, and an expert also supposes.
    pub fn settle_comparing(&mut self, level: Level, reach: Reach) -> Result<usize, Broken> {
        match level {
            Level::Medium | Level::Hard => self.settle_by(reach),
            Level::Expert => {
                while self.settle(Level::Expert)? > self.settle_by(reach)? {}
                Ok(self.open)
            }
            _ => self.settle(Level::Easy),
        }
    }
}
