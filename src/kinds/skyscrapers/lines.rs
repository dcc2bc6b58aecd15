//! The rows and columns of a town of skyscrapers, as its techniques see them.

use std::sync::OnceLock;

use super::{fillings, views};
use crate::board::{Cell, Level, Size, Slot, column_name, row_name};
use crate::kinds::deduction::houses::{self, Houses, LARGEST_HOUSE};
use crate::kinds::deduction::{Change, Method, Reasoning, Values, in_digits};
use crate::words::{Phrase, phrase};

/// The units are its lines: the rows, and then the columns. Line n has the views 2n, from the left or the top,
/// and 2n + 1.
#[derive(Clone)]
pub struct Town {
    pub side: usize,
    /// Row by row.
    pub givens: Vec<Option<u8>>,
    /// For each view.
    pub clues: Vec<Option<u8>>,
    lines: &'static Lines,
}

pub struct Lines {
    /// The slots of each, from the nearest on.
    pub views: Vec<Vec<usize>>,
    /// For each slot.
    through: Vec<[u16; 2]>,
    peers: Vec<Vec<usize>>,
}

impl Lines {
    pub fn of(side: usize) -> &'static Self {
        static BY_SIDE: [OnceLock<Lines>; LARGEST_HOUSE + 1] = [const { OnceLock::new() }; LARGEST_HOUSE + 1];
        BY_SIDE[side].get_or_init(|| {
            let slots = 0..side * side;
            let through: Vec<_> =
                slots.clone().map(|slot| [slot / side, side + slot % side].map(|line| line as u16)).collect();
            let line = |line: u16| slots.clone().filter(|&slot| through[slot].contains(&line)).collect::<Vec<_>>();
            let views =
                (0..2 * side as u16).map(line).flat_map(|line| [line.clone(), line.into_iter().rev().collect()]);
            let peers = |slot: usize| through[slot].into_iter().flat_map(line).filter(|&other| other != slot).collect();
            Self { views: views.collect(), peers: slots.clone().map(peers).collect(), through }
        })
    }
}

impl Town {
    pub fn empty(side: usize) -> Self {
        Self { side, givens: vec![None; side * side], clues: vec![None; 4 * side], lines: Lines::of(side) }
    }

    /// Those of a line that have a clue: the number of the view, its clue and its slots.
    pub fn views_of(&self, line: usize) -> impl Iterator<Item = (usize, u8, &[usize])> {
        (2 * line..2 * line + 2).filter_map(|view| Some((view, self.clues[view]?, &self.lines.views[view][..])))
    }

    pub fn clue_name(&self, view: usize) -> Phrase {
        let (clue, number) = (self.clues[view].unwrap_or(0), view / 2 % self.side + 1);
        match (view < 2 * self.side, view % 2) {
            (true, 0) => phrase!("clue_left", clue = clue, number = number),
            (true, _) => phrase!("clue_right", clue = clue, number = number),
            (false, 0) => phrase!("clue_above", clue = clue, number = number),
            (false, _) => phrase!("clue_below", clue = clue, number = number),
        }
    }
}

impl Houses for Town {
    fn house(&self, line: usize) -> &[usize] {
        &self.lines.views[2 * line]
    }

    fn house_name(&self, line: usize) -> Phrase {
        line.checked_sub(self.side).map_or_else(|| row_name(line), column_name)
    }

    fn cell(&self, slot: usize) -> Cell {
        Size::square(self.side).numbered(slot)
    }

    fn peers(&self, slot: usize) -> &[usize] {
        &self.lines.peers[slot]
    }
}

impl Reasoning for Town {
    const LADDER: &'static [Method<Self>] = &[
        Method::new(views::ONE_OR_ALL, Level::Easy, Self::houses, views::one_or_all).of_clues(),
        Method::anywhere(houses::HIDDEN_SINGLE, Level::Easy, houses::glance_at_houses).shortcut(),
        Method::anywhere(houses::NAKED_SINGLE, Level::Easy, houses::glance_at_cells).shortcut(),
        Method::new(views::DISTANCE, Level::Easy, Self::houses, views::distance).of_clues(),
        Method::new(houses::TAKEN, Level::Easy, Self::houses, houses::taken),
        Method::new(houses::HIDDEN_SINGLE, Level::Easy, Self::houses, houses::hidden_single),
        Method::new(fillings::LAST_TOWERS, Level::Easy, Self::houses, fillings::last_towers),
        Method::new(fillings::ONE_END, Level::Medium, Self::houses, fillings::one_end),
        Method::new(houses::NAKED_PAIR, Level::Hard, Self::houses, houses::naked_pair),
        Method::new(houses::HIDDEN_PAIR, Level::Hard, Self::houses, houses::hidden_pair),
        Method::new(fillings::BOTH_ENDS, Level::Hard, Self::houses, fillings::both_ends),
        Method::anywhere(views::X_WING, Level::Hard, views::x_wing).of_one_digit(),
        Method::SHORT_WHAT_IF,
        Method::LONG_WHAT_IF,
    ];

    fn start(&self) -> Vec<Values> {
        self.givens.iter().map(|given| given.map_or(Values::between(1, self.side as i32), Values::only)).collect()
    }

    fn slot(&self, number: usize) -> Slot {
        self.cell(number).into()
    }

    fn whole(&self) -> usize {
        2 * self.side
    }

    fn units_of(&self, slot: usize) -> &[u16] {
        &self.lines.through[slot]
    }

    fn instruction(&self, changes: &[Change]) -> Phrase {
        in_digits(changes)
    }

    fn place_of(&self, slot: usize) -> (Phrase, Vec<Cell>) {
        (self.cell(slot).into(), vec![self.cell(slot)])
    }

    fn dead_end(&self, slot: usize) -> Phrase {
        phrase!("clash_no_digit", cell = self.cell(slot))
    }
}
