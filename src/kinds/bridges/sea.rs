//! Islands and the spans between them, as the techniques see them.

use std::ops::Range;
use std::sync::Arc;

use super::{bounds, capacity, groups};
use crate::board::{Cell, Level, Size, Slot};
use crate::kinds::deduction::{Change, Method, Reasoning, Values, Why};
use crate::words::{Phrase, key, phrase};

/// Where the islands lie, whatever their clues.
pub struct Chart {
    pub size: Size,
    /// In reading order.
    pub islands: Vec<Cell>,
    /// The two islands of each span, in the order of the slots.
    pub spans: Vec<[u16; 2]>,
    /// For each island, its spans with the islands at their other ends.
    pub ways: Vec<Vec<(usize, usize)>>,
    /// The same spans, four to an island so that sums over them need no branch. Each has a mask for
    /// its values, which is 0 where it only fills the list.
    pub padded: Vec<[(u16, u16); 4]>,
    /// For each span, those that cross it.
    pub crossing: Vec<Vec<usize>>,
    /// The same as pairs, in both orders.
    pub crossings: Vec<[usize; 2]>,
}

impl Chart {
    pub fn new(size: Size, islands: Vec<Cell>) -> Self {
        let mut numbers = vec![None; size.area()];
        islands.iter().enumerate().for_each(|(island, cell)| numbers[cell.index(size.width)] = Some(island));
        let (mut spans, mut ways, mut crossing) = (Vec::new(), vec![Vec::new(); islands.len()], Vec::<Vec<_>>::new());
        // The span that passes over each cell first.
        let mut passing = vec![None; size.area()];
        for (from, &start) in islands.iter().enumerate() {
            for step in [(0, 1), (1, 0)] {
                let cells = std::iter::successors(Some(start), |cell| cell.step(step, size.width, size.height));
                let ahead = cells.skip(1).map(|cell| cell.index(size.width));
                let Some(to) = ahead.clone().find_map(|at| numbers[at]) else { continue };
                let span = spans.len();
                let crossed: Vec<usize> =
                    ahead.take_while(|&at| numbers[at].is_none()).filter_map(|at| passing[at].replace(span)).collect();
                crossed.iter().for_each(|&other| crossing[other].push(span));
                crossing.push(crossed);
                spans.push([from as u16, to as u16]);
                ways[from].push((span, to));
                ways[to].push((span, from));
            }
        }
        let pad =
            |ways: &Vec<(usize, usize)>| std::array::from_fn(|at| ways.get(at).map_or((0, 0), |way| (way.0 as u16, 7)));
        let crossings =
            (0..).zip(&crossing).flat_map(|(span, all)| all.iter().map(move |&other| [span, other])).collect();
        Self { size, islands, spans, padded: ways.iter().map(pad).collect(), ways, crossing, crossings }
    }

    pub fn ends(&self, span: usize) -> [Cell; 2] {
        self.spans[span].map(|island| self.islands[usize::from(island)])
    }
}

/// The units are the islands. What a span can take is always a range.
#[derive(Clone)]
pub struct Sea {
    pub chart: Arc<Chart>,
    /// For each island.
    pub clues: Vec<u8>,
}

/// The bridges that an island has, those that it can get, and the spans that can take any.
pub struct Count {
    pub least: u8,
    pub most: u8,
    pub ways: u8,
}

impl Sea {
    pub fn islands(&self) -> Range<usize> {
        0..self.clues.len()
    }

    pub fn name(&self, island: usize) -> Phrase {
        phrase!("clue_at", clue = self.clues[island], cell = self.chart.islands[island])
    }

    pub fn why(&self, island: usize, reason: Phrase) -> Why {
        Why { place: self.name(island), evidence: vec![self.chart.islands[island]], reason }
    }

    /// What the spans of an island add up to.
    #[inline]
    pub fn count(&self, island: usize, sheet: &[Values]) -> Count {
        // By the values that a span has left: a byte for each field, the first lowest.
        const WORTH: [u32; 8] = [0, 0, 0x01_01_01, 0x01_01_00, 0x01_02_02, 0x01_02_00, 0x01_02_01, 0x01_02_00];
        let worth = |&(span, mask): &(u16, u16)| {
            WORTH[usize::from(sheet.get(usize::from(span)).map_or(0, |values| values.0) & mask & 7)]
        };
        let [least, most, ways, _] = self.chart.padded[island].iter().map(worth).sum::<u32>().to_le_bytes();
        Count { least, most, ways }
    }

    pub fn span_name(&self, span: usize) -> Phrase {
        self.slot(span).name(self.chart.size)
    }
}

impl Reasoning for Sea {
    const LADDER: &'static [Method<Self>] = &[
        Method::new(capacity::FULL_ISLAND, Level::Easy, Self::islands, capacity::full_island),
        Method::new(capacity::NO_CROSSING, Level::Easy, Self::islands, capacity::no_crossing),
        Method::new(capacity::ONE_EACH_WAY, Level::Easy, Self::islands, capacity::one_each_way),
        Method::new(capacity::FULL_ISLAND, Level::Easy, Self::islands, capacity::nearly_full),
        Method::new(groups::CLOSED_PAIR, Level::Medium, Self::islands, groups::closed_pair).of_clues(),
        Method::new(capacity::CAPACITY, Level::Medium, Self::islands, capacity::capacity),
        Method::anywhere(groups::WAY_OUT, Level::Hard, groups::way_out),
        Method::anywhere(groups::CLOSED_GROUP, Level::Hard, groups::closed_group),
        Method::SHORT_WHAT_IF,
        Method::LONG_WHAT_IF,
    ];

    fn start(&self) -> Vec<Values> {
        let most = |ends: &[u16; 2]| ends.iter().fold(2, |most, &island| self.clues[usize::from(island)].min(most));
        self.chart.spans.iter().map(|ends| Values::between(0, most(ends).into())).collect()
    }

    fn settled(&self, level: Level) -> Option<Vec<Values>> {
        Some(bounds::settle(self, level))
    }

    fn slot(&self, span: usize) -> Slot {
        Slot::Link(self.chart.ends(span))
    }

    fn whole(&self) -> usize {
        self.clues.len()
    }

    fn units_of(&self, span: usize) -> &[u16] {
        &self.chart.spans[span]
    }

    fn instruction(&self, changes: &[Change]) -> Phrase {
        let deed = |range: (u8, u8)| {
            let own = changes.iter().filter(|change| (change.after.lowest(), change.after.highest()) == range);
            let spans: Vec<_> = own.map(|change| change.slot.name(self.chart.size)).collect();
            let spans = (!spans.is_empty()).then_some(Phrase::All(spans))?;
            Some(match range {
                (2, 2) => phrase!("do_two_bridges", spans = spans),
                (1, 1) => phrase!("do_one_bridge", spans = spans),
                (1, 2) => phrase!("do_first_bridge", spans = spans),
                (0, 1) => phrase!("do_no_second_bridge", spans = spans),
                _ => phrase!("do_no_bridge", spans = spans),
            })
        };
        Phrase::Joined(
            key!("do_separator"),
            [(2, 2), (1, 1), (1, 2), (0, 1), (0, 0)].into_iter().filter_map(deed).collect(),
        )
    }

    fn place_of(&self, span: usize) -> (Phrase, Vec<Cell>) {
        (self.name(self.chart.spans[span][0].into()), self.chart.ends(span).into())
    }

    fn dead_end(&self, span: usize) -> Phrase {
        phrase!("clash_span", span = self.span_name(span))
    }
}
