//! Runs of neighbouring rows or columns.

use std::ops::Range;

use crate::board::{Cell, column_name, row_name};
use crate::words::{Phrase, phrase};

#[derive(Clone)]
pub struct Band {
    is_rows: bool,
    pub lines: Range<usize>,
}

impl Band {
    /// The narrowest first.
    pub fn all(side: usize) -> impl Iterator<Item = Self> {
        let of_width = move |width: usize| (0..=side - width).map(move |first| first..first + width);
        (1..=side)
            .flat_map(of_width)
            .flat_map(|lines| [true, false].map(|is_rows| Self { is_rows, lines: lines.clone() }))
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.lines.contains(&usize::from(if self.is_rows { cell.row } else { cell.col }))
    }

    pub fn name(&self) -> Phrase {
        let (first, last) = (self.lines.start + 1, self.lines.end);
        match (self.is_rows, self.lines.len()) {
            (true, 1) => row_name(self.lines.start),
            (false, 1) => column_name(self.lines.start),
            (true, _) => phrase!("rows", first = first, last = last),
            (false, _) => phrase!("columns", first = first, last = last),
        }
    }
}
