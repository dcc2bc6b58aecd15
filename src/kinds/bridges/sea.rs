//! Islands and the spans between them, as the techniques see them.

use std::ops::Range;
use std::sync::Arc;

use super::{capacity, groups};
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
    /// For each span, those that cross it.
    pub crossing: Vec<Vec<usize>>,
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
        Self { size, islands, spans, ways, crossing }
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

    /// The least and the most bridges that an island has.
    pub fn count(&self, island: usize, sheet: &[Values]) -> (u8, u8) {
        let add = |(least, most): (u8, u8), &(span, _): &(usize, usize)| {
            (least + sheet[span].lowest(), most + sheet[span].highest())
        };
        self.chart.ways[island].iter().fold((0, 0), add)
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
        Method::new(groups::CLOSED_PAIR, Level::Medium, Self::islands, groups::closed_pair),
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
