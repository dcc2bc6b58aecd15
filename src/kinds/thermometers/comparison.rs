//! A comparison of lines as a step: which to take, which cells it pairs, and how it is told.

use super::logic::comparing::{Comparison, Reach};
use super::steps::{Cause, Clash, Deduction, Solver, push};
use super::{Fill, Line};
use crate::board::{Arrange, Cell, Level, RESULT, Technique, bits, distinct};
use crate::words::{Phrase, key, phrase};

pub const LINE_PAIR: Technique = Technique::new(key!("line_pair"));
pub const SANDWICH: Technique = Technique::new(key!("sandwich"));
pub const CROSSING_LINES: Technique = Technique::new(key!("crossing_lines"));

/// Of bulbs and cells in one step, which keeps it within 70 words. Further cells get a step of their own.
const MOST_NAMED: usize = 17;

/// One line or two, and the mercury that they still lack.
#[derive(Clone, Debug)]
struct Side {
    lines: Vec<Line>,
    missing: usize,
}

/// How the lines of a comparison stand.
#[derive(Clone, Debug)]
pub struct Compared {
    tied: Side,
    partners: Side,
    /// The bulbs of the thermometers that tie one cell to another.
    bulbs: Vec<Cell>,
    /// The tied cells and their partners.
    pub paired: Vec<Cell>,
    /// The open cells in which lines of different sides cross, and those in which two of one side do.
    own_partners: Vec<Cell>,
    doubles: Vec<Cell>,
    /// What the loose cells can give.
    loose: usize,
    slack: usize,
}

/// The open segments of one thermometer that lie in the lines, in their order. One that lies in two comes twice.
#[derive(Default)]
struct Pairing {
    /// Each partner, and the segment that is tied to it.
    pairs: Vec<[usize; 2]>,
    loose: Vec<usize>,
    /// In the partners' lines, but nobody's partner.
    spare: Vec<usize>,
}

impl Solver<'_> {
    fn pairing(&self, tube: usize, comparison: Comparison) -> Pairing {
        let mut pairing = Pairing::default();
        for segment in self.state.open_segments(tube) {
            pairing.spare.extend((0..self.state.count_in(segment, comparison.partners)).map(|_| segment));
            for _ in 0..self.state.count_in(segment, comparison.tied) {
                match pairing.spare.pop() {
                    Some(partner) => pairing.pairs.push([partner, segment]),
                    None => pairing.loose.push(segment),
                }
            }
        }
        pairing
    }

    fn side(&self, lines: u64) -> Side {
        let missing = bits(lines).map(|line| self.state.slack(line, Fill::Mercury) as usize).sum();
        Side { lines: bits(lines).map(|line| self.board.line(line)).collect(), missing }
    }

    /// What it says, with the fill and the segments of each thermometer that it decides. Nothing if it breaks.
    fn compared(&self, comparison: Comparison) -> Option<(Compared, Fill, Vec<Vec<usize>>)> {
        let slack = usize::try_from(self.state.slack_of(comparison, i32::MAX)?).ok()?;
        let (tied, partners) = (self.side(comparison.tied), self.side(comparison.partners));
        let mut compared = Compared {
            tied,
            partners,
            bulbs: Vec::new(),
            paired: Vec::new(),
            own_partners: Vec::new(),
            doubles: Vec::new(),
            loose: 0,
            slack,
        };
        let (mut filled, mut empty) = (Vec::new(), Vec::new());
        for tube in distinct(bits(comparison.lines()).flat_map(|line| self.state.tubes_in(line))) {
            let Pairing { pairs, loose, spare } = self.pairing(tube, comparison);
            if pairs.iter().any(|[partner, tied]| partner != tied) {
                compared.bulbs.push(self.board.tubes[tube][0]);
            }
            compared.paired.extend(self.cells(pairs.as_flattened()));
            for at in self.state.open_segments(tube) {
                match [comparison.tied, comparison.partners].map(|lines| self.state.count_in(at, lines)) {
                    [1, 1] => compared.own_partners.extend(self.cells(&[at])),
                    [2, _] | [_, 2] => compared.doubles.extend(self.cells(&[at])),
                    _ => {}
                }
            }
            compared.loose += loose.len();
            if loose.len() > slack {
                filled.push(distinct(loose[..loose.len() - slack].iter().copied()));
            }
            if spare.len() > slack {
                empty.push(distinct(spare[slack..].iter().copied()));
            }
        }
        let (fill, mut parts) = if filled.is_empty() { (Fill::Air, empty) } else { (Fill::Mercury, filled) };
        // With slack, the reason is another for each thermometer.
        if slack > 0 {
            let part = parts.first()?;
            parts = vec![vec![if fill == Fill::Mercury { part[part.len() - 1] } else { part[0] }]];
        }
        while parts.len() > 1 && compared.bulbs.len() + parts.concat().len() > MOST_NAMED {
            parts.pop();
        }
        compared.paired = distinct(compared.paired);
        compared.bulbs.arrange();
        Some((compared, fill, parts))
    }

    /// With all that counting then gives.
    fn open_after(&self, parts: &[Vec<usize>], fill: Fill) -> usize {
        let mut after = self.state.clone();
        let set = parts.iter().flatten().try_for_each(|&segment| after.set(segment, fill));
        set.and_then(|()| after.settle(Level::Easy)).unwrap_or(0)
    }

    /// Of the comparisons that are easiest to see, takes the one that leads furthest, and then the shortest.
    pub(super) fn compare_step(&mut self, top: Level, steps: &mut Vec<Deduction>) -> Result<bool, Clash> {
        let mut reaches = Reach::ALL.into_iter().filter(|reach| reach.level() <= top);
        let best = reaches.find_map(|reach| {
            let all = self.state.comparisons(reach).into_iter().filter_map(|comparison| self.compared(comparison));
            all.min_by_key(|(compared, fill, parts)| {
                (self.open_after(parts, *fill), compared.slack, compared.paired.len())
            })
        });
        let Some((compared, fill, parts)) = best else { return Ok(false) };
        push(steps, Cause::Compare(compared), fill, distinct(self.cells(&parts.concat())));
        for part in parts {
            self.decide_with_flow(&part, fill, steps)?;
        }
        Ok(true)
    }
}

/// "rows 3 and 5", or "row 3 and column 5", of lines in their order.
pub fn names(lines: &[Line]) -> Phrase {
    let numbers = Phrase::all(lines.iter().map(|&(Line::Row(at) | Line::Col(at))| at + 1));
    match lines {
        [Line::Row(_), .., Line::Row(_)] => phrase!("some_rows", numbers = numbers),
        [Line::Col(_), .., Line::Col(_)] => phrase!("some_columns", numbers = numbers),
        _ => Phrase::all(lines.iter().map(|line| line.name())),
    }
}

impl Side {
    fn needs(&self) -> Phrase {
        phrase!("compare_needs", lines = names(&self.lines), count = self.lines.len(), missing = self.missing)
    }
}

impl Compared {
    pub fn lines(&self) -> Vec<Line> {
        distinct(self.tied.lines.iter().chain(&self.partners.lines).copied())
    }

    pub fn technique(&self) -> (Technique, Level) {
        match self.lines()[..] {
            [_, _] => (LINE_PAIR, Level::Medium),
            [Line::Row(_), _, Line::Row(_)] | [Line::Col(_), _, Line::Col(_)] => (SANDWICH, Level::Hard),
            _ => (CROSSING_LINES, Level::Hard),
        }
    }

    /// For a step that gives `cell`, and perhaps others, this fill.
    pub fn message(&self, fill: Fill, cell: Cell) -> Phrase {
        let mut sentences = vec![phrase!("compare_both", first = self.tied.needs(), second = self.partners.needs())];
        if !self.bulbs.is_empty() {
            let (bulbs, count) = (Phrase::all(self.bulbs.iter().copied()), self.bulbs.len());
            sentences.push(phrase!(
                "compare_ties",
                count = count,
                bulbs = bulbs,
                tied = names(&self.tied.lines),
                partners = names(&self.partners.lines)
            ));
        }
        let all = |cells: &[Cell]| Phrase::all(cells.iter().copied());
        if !self.own_partners.is_empty() {
            sentences.push(phrase!(
                "compare_own_partner",
                count = self.own_partners.len(),
                cells = all(&self.own_partners)
            ));
        }
        if !self.doubles.is_empty() {
            sentences.push(phrase!("compare_twice", count = self.doubles.len(), cells = all(&self.doubles)));
        }
        let (loose, slack) = (self.loose, self.slack);
        // The loose cells give at least this, and the partners take at least that.
        let (given, taken) = (loose - slack.min(loose), self.partners.missing.saturating_sub(slack));
        sentences.push(match (fill, slack) {
            (Fill::Mercury, 0) => phrase!("step_compare_all", given = given, result = RESULT),
            (Fill::Mercury, _) => phrase!("step_compare_most", given = given, cell = cell, result = RESULT),
            (Fill::Air, 0) => {
                phrase!("step_compare_used_up", loose = loose, taken = taken, result = RESULT)
            }
            (Fill::Air, _) => {
                phrase!(
                    "step_compare_little_room",
                    loose = loose,
                    taken = taken,
                    slack = slack,
                    cell = cell,
                    result = RESULT
                )
            }
        });
        Phrase::sentences(sentences)
    }
}
