//! A grid to fill: its blocks, and any letters that stand already.

use crate::board::Size;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Square {
    Block,
    Open,
    Given(char),
}

impl Square {
    pub fn letter(&self) -> Option<char> {
        if let Self::Given(letter) = *self { Some(letter) } else { None }
    }
}

#[derive(Clone, Debug)]
pub struct Pattern {
    pub size: Size,
    /// Row by row.
    pub squares: Vec<Square>,
}

impl Pattern {
    /// The cells of each word: those across, and then those down.
    pub fn runs(&self) -> Vec<Vec<usize>> {
        let Size { width, height } = self.size;
        let rows = (0..height).map(|row| Vec::from_iter((0..width).map(|col| row * width + col)));
        let cols = (0..width).map(|col| Vec::from_iter((0..height).map(|row| row * width + col)));
        let runs_of = |line: Vec<usize>| {
            let runs = line.split(|&cell| self.squares[cell] == Square::Block).filter(|run| run.len() > 1);
            Vec::from_iter(runs.map(<[usize]>::to_vec))
        };
        rows.chain(cols).flat_map(runs_of).collect()
    }

    pub fn is_open(&self, run: &[usize]) -> bool {
        run.iter().any(|&cell| self.squares[cell] == Square::Open)
    }

    pub fn spelled(&self, cells: impl IntoIterator<Item = usize>) -> String {
        let sign = |cell: usize| match self.squares[cell] {
            Square::Block => '#',
            Square::Open => '.',
            Square::Given(letter) => letter,
        };
        cells.into_iter().map(sign).collect()
    }

    pub fn rows(&self) -> Vec<String> {
        (0..self.size.height).map(|row| self.spelled(row * self.size.width..(row + 1) * self.size.width)).collect()
    }
}
