//! What is printed of a puzzle, as it looks when turned or mirrored.

use crate::board::{Cell, Size};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct CellSignature {
    numbers: [u16; 2],
    /// A bit for each neighbour that something leads to.
    links: u16,
}

pub struct Signature {
    size: Size,
    upside_down: bool,
    mirrored: bool,
    transposed: bool,
    cells: Vec<CellSignature>,
    unturned: Vec<u8>,
}

impl Signature {
    /// A blank for each of the eight ways to turn and mirror a grid.
    pub fn all_views(size: Size) -> impl Iterator<Item = Self> {
        (0..8).map(move |view| Self {
            size,
            upside_down: view & 1 != 0,
            mirrored: view & 2 != 0,
            transposed: view & 4 != 0,
            cells: vec![CellSignature::default(); size.width * size.height],
            unturned: Vec::new(),
        })
    }

    /// For a grid whose first row and column hold only clues. Cells are then counted without them.
    pub fn leave_out_first_lines(&mut self) {
        self.size = Size { width: self.size.width - 1, height: self.size.height - 1 };
        self.cells.truncate(self.size.width * self.size.height);
    }

    fn width(&self) -> usize {
        if self.transposed { self.size.height } else { self.size.width }
    }

    fn moved(&self, cell: Cell) -> Cell {
        let row = if self.upside_down { self.size.height as u8 - 1 - cell.row } else { cell.row };
        let col = if self.mirrored { self.size.width as u8 - 1 - cell.col } else { cell.col };
        if self.transposed { Cell { row: col, col: row } } else { Cell { row, col } }
    }

    fn at(&mut self, cell: Cell) -> &mut CellSignature {
        let index = self.moved(cell).index(self.width());
        &mut self.cells[index]
    }

    pub fn given(&mut self, cell: Cell, value: u8) {
        self.at(cell).numbers[0] = value.into();
    }

    /// A second number, such as that of a group which the cell is in.
    pub fn clue(&mut self, cell: Cell, clue: u16) {
        self.at(cell).numbers[1] = clue;
    }

    /// What counts across through a cell and what counts down, which change places when the grid is transposed.
    pub fn line_clues(&mut self, cell: Cell, row: u16, col: u16) {
        self.at(cell).numbers = if self.transposed { [col, row] } else { [row, col] };
    }

    /// Something leads from a cell to one of its eight neighbours.
    pub fn link(&mut self, from: Cell, to: Cell) {
        let (down, right) = self.moved(from).towards(self.moved(to));
        self.at(from).links |= 1 << (3 * down + right + 4);
    }

    /// For what has no cells to turn with.
    pub fn as_it_stands(&mut self, bytes: impl Iterator<Item = u8>) {
        self.unturned.extend(bytes);
    }

    /// An order in which only views that look the same are equal.
    pub fn compare(&self, other: &Self) -> std::cmp::Ordering {
        (self.width(), &self.cells).cmp(&(other.width(), &other.cells))
    }

    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(6 * self.cells.len() + 1);
        for cell in &self.cells {
            for part in [cell.numbers[0], cell.numbers[1], cell.links] {
                bytes.extend_from_slice(&part.to_le_bytes());
            }
        }
        bytes.push(self.width() as u8);
        bytes.extend(&self.unturned);
        bytes
    }
}
