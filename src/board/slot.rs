//! The places that a solver decides: what answers, steps, hints, entries and saved games speak of.

use serde_json::{Value, json};

use super::{Arrange, Cell, Edge, Input, Size};
use crate::canvas::Point;
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    Cell(Cell),
    Edge(Edge),
    /// From one cell to another, as a word runs or a passage leads.
    Link([Cell; 2]),
}

impl Slot {
    pub fn cell(self) -> Option<Cell> {
        if let Self::Cell(cell) = self { Some(cell) } else { None }
    }

    pub fn edge(self) -> Option<Edge> {
        if let Self::Edge(edge) = self { Some(edge) } else { None }
    }

    pub fn link(self) -> Option<[Cell; 2]> {
        if let Self::Link(cells) = self { Some(cells) } else { None }
    }

    /// Those that it lies in or joins.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.cell().into_iter().chain(self.link().into_iter().flatten())
    }

    /// As a reader finds it in a grid of this size.
    pub fn name(self, size: Size) -> Phrase {
        match self {
            Self::Cell(cell) => cell.into(),
            Self::Edge(edge) => Edge::names(&[edge], size),
            Self::Link([from, to]) => phrase!("from_to", from = from, to = to),
        }
    }

    /// Its place in the figure, in cells from the top left corner. A cell has its middle at both ends.
    pub fn ends(self) -> [Point; 2] {
        let corner = |cell: Cell| Point::new(cell.col.into(), cell.row.into());
        match self {
            Self::Cell(cell) => [corner(cell) + Point::new(0.5, 0.5); 2],
            Self::Edge(edge) => edge.dots().map(corner),
            Self::Link(cells) => cells.map(|cell| Self::Cell(cell).ends()[0]),
        }
    }

    /// A row and a column, or two of those.
    pub fn json(self) -> Vec<Value> {
        match self {
            Self::Cell(cell) => vec![cell.row.into(), cell.col.into()],
            Self::Edge(edge) => edge.dots().map(|dot| json!([dot.row, dot.col])).into(),
            Self::Link(cells) => cells.map(|cell| json!([cell.row, cell.col])).into(),
        }
    }
}

impl From<Cell> for Slot {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl From<Edge> for Slot {
    fn from(edge: Edge) -> Self {
        Self::Edge(edge)
    }
}

/// A value in a slot, or a candidate for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mark {
    pub slot: Slot,
    pub value: u8,
}

/// A mark as the logic of a grid of cells keeps it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellMark {
    pub cell: Cell,
    pub value: u8,
}

impl CellMark {
    /// Those of the marks that are in cells.
    pub fn among(marks: &[Mark]) -> impl Iterator<Item = Self> + Clone {
        marks.iter().filter_map(|mark| Some(Self { cell: mark.slot.cell()?, value: mark.value }))
    }
}

impl From<CellMark> for Mark {
    fn from(CellMark { cell, value }: CellMark) -> Self {
        Self { slot: Slot::Cell(cell), value }
    }
}

/// What the page shows in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    /// It is left to the reader, and takes one of these values.
    Open {
        lowest: u8,
        highest: u8,
    },
    Printed,
    /// The grid has a gap here. It is listed so that a cell's number is its position, row by row.
    Absent,
}

/// All of a board's, in their order. An answer has a value for each, and a saved game names them by number.
pub struct Slots(Vec<(Slot, Holding)>);

impl Slots {
    pub fn new(mut slots: Vec<(Slot, Holding)>) -> Self {
        slots.arrange_by(|&(slot, _)| slot);
        Self(slots)
    }

    pub fn of_cells(size: Size, holding: impl Fn(Cell) -> Holding) -> Self {
        Self(size.cells().map(|cell| (Slot::Cell(cell), holding(cell))).collect())
    }

    pub fn all(&self) -> &[(Slot, Holding)] {
        &self.0
    }

    pub fn number(&self, slot: Slot) -> Option<usize> {
        self.0.binary_search_by_key(&slot, |&(slot, _)| slot).ok()
    }

    pub fn open(&self) -> impl Iterator<Item = Slot> {
        self.0.iter().filter(|(_, holding)| matches!(holding, Holding::Open { .. })).map(|&(slot, _)| slot)
    }

    /// The slots whose marks are not the answer's.
    pub fn wrong(&self, answer: &[u8], marks: &[Mark]) -> Vec<Slot> {
        let is_wrong = |mark: &&Mark| self.number(mark.slot).is_none_or(|number| answer[number] != mark.value);
        marks.iter().filter(is_wrong).map(|mark| mark.slot).collect()
    }

    /// A reader's marks, without those that are only begun.
    pub fn settled(&self, input: Input, answer: &[u8], marks: &[Mark]) -> Vec<Mark> {
        let is_begun =
            |mark: &Mark| self.number(mark.slot).is_some_and(|number| input.is_begun(mark.value, answer[number]));
        marks.iter().copied().filter(|mark| !is_begun(mark)).collect()
    }

    /// Where two answers differ, with the value in each.
    pub fn differences(&self, first: &[u8], second: &[u8]) -> Vec<(Slot, [u8; 2])> {
        let all = self.0.iter().zip(first.iter().zip(second));
        all.filter(|(_, (a, b))| a != b).map(|(&(slot, _), (&a, &b))| (slot, [a, b])).collect()
    }
}
