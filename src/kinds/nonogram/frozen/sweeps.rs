//! The clues of a grid, and its level: how many sweeps finish it. Frozen with edition 2.
//!
//! A sweep takes all that each row gives, and then all that each column gives.

use crate::board::{Answer, Bitmap, Cell, Grade, Level, Size, bits};
use crate::kinds::nonogram::line::{Known, first, ways};

/// The runs of each line. None is 0, and they fit their line.
pub struct Clues {
    pub rows: Vec<Vec<u8>>,
    pub cols: Vec<Vec<u8>>,
}

pub struct Swept {
    rows: Vec<Known>,
    size: Size,
    sweeps: usize,
    /// The cells that the first leaves open.
    after_first: usize,
}

impl Clues {
    pub fn of(picture: &Bitmap) -> Self {
        let Size { width, height } = picture.size;
        Self {
            rows: picture.ink.chunks(width).map(|row| runs(row.iter())).collect(),
            cols: (0..width).map(|col| runs(picture.ink[col..].iter().step_by(width).take(height))).collect(),
        }
    }

    pub fn size(&self) -> Size {
        Size { width: self.cols.len(), height: self.rows.len() }
    }

    /// The most runs in a row, and in a column.
    pub fn longest(&self) -> [usize; 2] {
        [&self.rows, &self.cols].map(|lines| lines.iter().map(Vec::len).max().unwrap_or(0))
    }

    /// The rows and then the columns, each with its cells.
    pub fn lines(&self) -> impl Iterator<Item = (&[u8], Vec<Cell>)> {
        let Size { width, height } = self.size();
        let rows = self
            .rows
            .iter()
            .enumerate()
            .map(move |(row, runs)| (&runs[..], (0..width).map(|col| Cell::new(row, col)).collect()));
        rows.chain(
            self.cols
                .iter()
                .enumerate()
                .map(move |(col, runs)| (&runs[..], (0..height).map(|row| Cell::new(row, col)).collect())),
        )
    }

    /// As far as sweeps get. Nothing if a line is broken.
    pub fn sweep(&self) -> Option<Swept> {
        let size = self.size();
        let (mut rows, mut cols) = (vec![Known::default(); size.height], vec![Known::default(); size.width]);
        let (mut waiting_rows, mut waiting_cols) = (first(size.height), first(size.width));
        let (mut sweeps, mut after_first) = (0, 0);
        while sweeps == 0 || waiting_rows != 0 {
            let was_open = open(&rows, size) > 0;
            waiting_cols |= pass(&self.rows, waiting_rows, &mut rows, &mut cols)?;
            waiting_rows = pass(&self.cols, std::mem::take(&mut waiting_cols), &mut cols, &mut rows)?;
            if sweeps == 0 {
                after_first = open(&rows, size);
            }
            sweeps += usize::from(was_open);
        }
        Some(Swept { rows, size, sweeps, after_first })
    }
}

fn runs<'a>(line: impl Iterator<Item = &'a bool>) -> Vec<u8> {
    let mut shaded = line.enumerate().fold(0_u64, |shaded, (at, &is_ink)| shaded | u64::from(is_ink) << at);
    let mut runs = Vec::new();
    while shaded != 0 {
        shaded >>= shaded.trailing_zeros();
        runs.push(shaded.trailing_ones() as u8);
        shaded >>= shaded.trailing_ones();
    }
    runs
}

fn open(rows: &[Known], size: Size) -> usize {
    size.area() - rows.iter().map(|row| (row.shaded | row.empty).count_ones() as usize).sum::<usize>()
}

/// Over the lines that are waiting. Gives the crossing lines that have changed.
fn pass(clues: &[Vec<u8>], waiting: u64, lines: &mut [Known], crossing: &mut [Known]) -> Option<u64> {
    let mut changed = 0;
    for line in bits(waiting) {
        let certain = ways(&clues[line], crossing.len(), lines[line])?.certain;
        let (shaded, empty) = (certain.shaded & !lines[line].shaded, certain.empty & !lines[line].empty);
        bits(shaded).for_each(|other| crossing[other].shaded |= 1 << line);
        bits(empty).for_each(|other| crossing[other].empty |= 1 << line);
        lines[line] = certain;
        changed |= shaded | empty;
    }
    Some(changed)
}

impl Swept {
    /// The positions of the cells that stay open, row by row.
    pub fn open_cells(&self) -> Vec<usize> {
        let width = self.size.width;
        let of_row = |(row, known): (usize, &Known)| {
            bits(first(width) & !(known.shaded | known.empty)).map(move |col| row * width + col)
        };
        self.rows.iter().enumerate().flat_map(of_row).collect()
    }

    /// If they finish.
    pub fn grade(&self) -> Option<Grade> {
        let (few, left) = ((1 + self.size.longer() / 10).max(2), 100 * self.after_first / self.size.area());
        let level = match self.sweeps {
            sweeps if sweeps > 2 * few || sweeps > few && left > 70 => Level::Hard,
            sweeps if sweeps > few || left > 50 => Level::Medium,
            _ => Level::Easy,
        };
        (open(&self.rows, self.size) == 0).then_some(Grade { level, effort: (10 * self.sweeps + left / 5) as u32 })
    }

    pub fn answer(&self) -> Answer {
        self.size.cells().map(|cell| (self.rows[usize::from(cell.row)].shaded >> cell.col & 1) as u8).collect()
    }
}
