//! A slitherlink as JSON, as text and as a game ID of Loopy, and a reader's lines.

use std::sync::Arc;

use serde_json::Value;

use super::board::Slitherlink;
use crate::board::{AnyBoard, Cell, Edge, Json, Mark, Notation, Size};
use crate::input::lines::without_comments;
use crate::kinds::game_id::{self, GameId};
use crate::kinds::rows::{self, Spelling};
use crate::problem;
use crate::problem::Problem;
use crate::words::key;

pub const CLUES: Spelling<Option<u8>> = Spelling {
    cell: |sign| {
        if rows::is_blank(sign) || sign == "x" {
            Some(None)
        } else {
            sign.parse().ok().filter(|&clue| clue <= 4).map(Some)
        }
    },
    has_long_cells: false,
    hint: key!("kind-slitherlink_signs"),
};

/// Whether a cell lies inside the loop.
const SIDES: Spelling<Option<bool>> = Spelling {
    cell: |sign| match sign {
        "1" => Some(Some(true)),
        "0" => Some(Some(false)),
        _ => rows::is_blank(sign).then_some(None),
    },
    has_long_cells: false,
    hint: key!("kind-slitherlink_entries"),
};

/// Such as `5x5t0:a3b2…`, where a letter is so many cells with no clue.
pub fn game_id(text: &str) -> Option<Result<AnyBoard, Problem>> {
    let GameId { size, flags, description } = GameId::parse(text)?;
    let grid = flags.strip_prefix('t').map(|rest| rest.split('d').next().unwrap_or(rest));
    if grid.is_none() && (!flags.is_empty() || !description.contains(|c: char| c.is_ascii_digit())) {
        return None;
    }
    if grid.is_some_and(|grid| grid != "0") {
        return Some(Err(problem!("kind-loopy_not_squares")));
    }
    let clues = game_id::cells(description, size, |sign| sign.to_digit(5).map(|clue| clue as u8));
    match clues {
        Ok(clues) => Some(Ok(Arc::new(Slitherlink { size, clues }))),
        Err(problem) => grid.map(|_| Err(problem)),
    }
}

impl Slitherlink {
    fn givens(&self) -> Vec<String> {
        rows::digits(self.size, &self.clues)
    }

    /// From the picture that `text_rows` gives.
    fn read_drawing(&self, lines: &[&str]) -> Result<Vec<Mark>, Problem> {
        let Size { width, height } = self.size;
        let lines: Vec<Vec<char>> =
            lines.iter().skip_while(|line| !line.contains('+')).map(|line| line.chars().collect()).collect();
        let dots = |line: &[char]| (0..line.len()).filter(|&at| line[at] == '+').collect::<Vec<_>>();
        let columns = dots(&lines[0]);
        if columns.len() != width + 1
            || (0..=height).any(|row| lines.get(2 * row).is_none_or(|line| dots(line) != columns))
        {
            return Err(problem!("kind-drawing_lacks_dots", size = self.size).hint(SIDES.hint));
        }
        let mark = |edge: Edge| {
            let (row, col) = (usize::from(edge.from.row), usize::from(edge.from.col));
            let (line, span) = if edge.runs_down {
                (2 * row + 1, columns[col]..columns[col] + 1)
            } else {
                (2 * row, columns[col] + 1..columns[col + 1])
            };
            let sign = lines[line].get(span)?.iter().find(|sign| !sign.is_whitespace() && **sign != '.')?;
            Some(Mark { slot: edge.into(), value: u8::from(!"xX×".contains(*sign)) })
        };
        Ok(Edge::all(self.size).filter_map(mark).collect())
    }
}

fn is_drawn(size: Size, answer: &[u8]) -> impl Fn(Edge) -> bool {
    let lines: Vec<_> = Edge::all(size).zip(answer).filter(|&(_, &value)| value > 0).map(|(edge, _)| edge).collect();
    move |edge| lines.binary_search(&edge).is_ok()
}

impl Notation for Slitherlink {
    fn json(&self) -> Json {
        rows::json(self.size, self.givens())
    }

    fn solution(&self, answer: &[u8]) -> Value {
        let is_drawn = is_drawn(self.size, answer);
        let crossings = |cell: Cell| {
            (0..=cell.col).filter(|&col| is_drawn(Edge { from: Cell { col, ..cell }, runs_down: true })).count()
        };
        rows::write(self.size, |cell| rows::digit(crossings(cell) as u8 % 2)).into()
    }

    fn text(&self) -> Vec<String> {
        [vec![super::KIND.name.into()], rows::spaced(self.givens())].concat()
    }

    fn text_rows(&self, answer: &[u8]) -> Vec<String> {
        let is_drawn = is_drawn(self.size, answer);
        let mut lines = Vec::new();
        for row in 0..=self.size.height {
            let (mut across, mut down) = (String::new(), String::new());
            for col in 0..=self.size.width {
                let from = Cell::new(row, col);
                let clue =
                    self.size.cell(row as i64, col as i64).and_then(|cell| self.clues[cell.index(self.size.width)]);
                across += if is_drawn(Edge { from, runs_down: false }) { "+---" } else { "+   " };
                down.extend([
                    if is_drawn(Edge { from, runs_down: true }) { '|' } else { ' ' },
                    ' ',
                    clue.map_or(' ', rows::digit),
                    ' ',
                ]);
            }
            lines.extend([across, down].map(|line| line.trim_end().to_string()));
        }
        lines.pop();
        lines
    }

    fn read_entries(&self, rows: &[&str]) -> Result<Vec<Mark>, Problem> {
        let rows = without_comments(rows);
        if rows.iter().any(|row| row.contains('+')) {
            return self.read_drawing(&rows);
        }
        let sides = SIDES.read_entries(&rows, self.size)?;
        let side = |cell: Option<Cell>| cell.map_or(Some(false), |cell| sides[cell.index(self.size.width)].1);
        let mark = |edge: Edge| {
            let [first, second] = edge.cells(self.size).map(side);
            Some(Mark { slot: edge.into(), value: u8::from(first? != second?) })
        };
        Ok(Edge::all(self.size).filter_map(mark).collect())
    }
}
