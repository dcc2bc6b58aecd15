//! Telling whether two puzzles are the same, turned or mirrored included.

use sha2::{Digest, Sha256};

use super::{Board, Size};
use crate::basics::Cell;

/// Equal for puzzles that are the same but for a turn, a reflection or their starter cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint([u8; 16]);

impl Board {
    pub fn fingerprint(&self) -> Fingerprint {
        let least = (0..8).map(|view| self.seen_from(view & 1 != 0, view & 2 != 0, view & 4 != 0)).min();
        let hash = Sha256::digest(least.unwrap_or_default());
        Fingerprint(std::array::from_fn(|at| hash[at]))
    }

    /// What is printed, four bytes a cell: its numbers, and the ways in which thermometers leave it.
    fn seen_from(&self, upside_down: bool, mirrored: bool, transposed: bool) -> Vec<u8> {
        let Size { width, height } = self.size();
        let across = if transposed { height } else { width };
        let view = |cell: Cell| {
            let row = if upside_down { height as u8 - 1 - cell.row } else { cell.row };
            let col = if mirrored { width as u8 - 1 - cell.col } else { cell.col };
            if transposed { Cell { row: col, col: row } } else { Cell { row, col } }
        };
        let mut bytes = vec![0; 4 * width * height];
        for cell in Cell::all(width, height) {
            let numbers = match self {
                Self::Sudoku(board) => [board.givens[cell.index(width)], 0],
                Self::Thermometers(board) => {
                    let clues = [board.rows[usize::from(cell.row)], board.cols[usize::from(cell.col)]];
                    let [row, col] = clues.map(|clue| clue.map_or(1, |clue| clue + 2));
                    if transposed { [col, row] } else { [row, col] }
                }
            };
            bytes[4 * view(cell).index(across)..][..2].copy_from_slice(&numbers);
        }
        for pair in self.tubes().iter().flat_map(|tube| tube.windows(2)) {
            let (down, right) = view(pair[0]).towards(view(pair[1]));
            let way = (3 * down + right + 4) as usize;
            bytes[4 * view(pair[0]).index(across) + 2 + way / 8] |= 1 << (way % 8);
        }
        bytes.push(across as u8);
        bytes
    }
}
