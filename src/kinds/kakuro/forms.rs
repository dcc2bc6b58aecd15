//! A kakuro as JSON and as text, and a reader's digits.

use std::sync::Arc;

use serde_json::{Value, json};

use super::board::{Kakuro, Run, Tile};
use super::runs::{HIGHEST_SUM, LONGEST_RUN};
use crate::board::{AnyBoard, Arrange, Cell, CellMark, Json, Mark, Notation, Size};
use crate::input::json::{Object, each, expected, text};
use crate::input::{Lines, number};
use crate::kinds::latin::cell_names;
use crate::kinds::rows::{self, Grid, Spelling};
use crate::problem;
use crate::problem::Problem;
use crate::words::key;

const TILES: Spelling<Tile> = Spelling { cell: tile, has_long_cells: false, hint: key!("kind-kakuro_signs") };

/// Each with the sum down and the sum across that it holds.
const WITH_SUMS: Spelling<(Tile, [Option<u8>; 2])> = Spelling {
    cell: |sign| match sign.split_once(['\\', '/']) {
        Some((down, across)) => Some((Tile::Black, [half(down)?, half(across)?])),
        None => Some((tile(sign)?, [None; 2])),
    },
    has_long_cells: true,
    hint: key!("kind-kakuro_signs_with_sums"),
};

fn tile(sign: &str) -> Option<Tile> {
    match sign {
        "#" | "X" | "x" | "*" | "\\" => Some(Tile::Black),
        _ if rows::is_blank(sign) || sign == "0" => Some(Tile::Open),
        _ => sign.parse().ok().filter(|digit| (1..=9).contains(digit)).map(Tile::Given),
    }
}

fn half(text: &str) -> Option<Option<u8>> {
    let text = text.trim();
    if rows::is_blank(text) || text == "0" { Some(None) } else { sum(text).ok().map(Some) }
}

fn sum(text: &str) -> Result<u8, Problem> {
    Ok(number::whole(text, 1..=HIGHEST_SUM.into())? as u8)
}

impl Kakuro {
    /// With no sums yet.
    fn of(size: Size, tiles: Vec<Tile>) -> Result<Self, Problem> {
        let runs = Run::all(size, |cell| tiles[cell.index(size.width)] != Tile::Black);
        if let Some(long) = runs.iter().find(|run| run.cells.len() > LONGEST_RUN) {
            return Err(problem!("kind-run_too_long", cell = long.cells[0], count = long.cells.len()));
        }
        Ok(Self { size, tiles, runs })
    }

    fn add_run(&mut self, value: &Value) -> Result<(), Problem> {
        let mut cells = cell_names::of_json(value.get("cells").ok_or_else(|| expected(key!("kind-runs")))?, self.size)?;
        cells.arrange();
        let sum = value.get("sum").filter(|sum| !sum.is_null()).map(|value| sum(&text(value)?)).transpose()?;
        let name = cell_names::text(&cells[..cells.len().min(LONGEST_RUN)]);
        // A single cell is a run both ways.
        let runs = self.runs.iter_mut().filter(|run| run.cells == cells);
        let problem = match runs.min_by_key(|run| (run.head().is_none(), run.sum.is_some())) {
            None => problem!("kind-not_a_run", run = name),
            Some(_) if sum.is_none() => return Ok(()),
            Some(run) if run.head().is_none() => problem!("kind-sum_without_cell", run = name),
            Some(run) if run.sum.is_some() && run.sum != sum => problem!("kind-two_sums", run = name),
            Some(run) => {
                run.sum = sum;
                return Ok(());
            }
        };
        Err(problem)
    }

    fn rows(&self, digit: impl Fn(Cell) -> Option<u8>) -> Vec<String> {
        rows::write(
            self.size,
            |cell| if self.tile(cell) == Tile::Black { '#' } else { digit(cell).map_or('.', rows::digit) },
        )
    }

    /// In columns, with the sums.
    fn table(&self, digit: impl Fn(Cell) -> Option<u8>) -> Vec<String> {
        let number = |number: Option<u8>, none: &str| number.map_or(none.into(), |number| number.to_string());
        let sign = |(cell, [down, across]): (Cell, [Option<u8>; 2])| match self.tile(cell) {
            Tile::Black => format!("{:>2}\\{:<2}", number(down, ""), number(across, "")),
            _ => format!("{:^5}", number(digit(cell), ".")),
        };
        let signs: Vec<_> = self.size.cells().zip(self.sums()).map(sign).collect();
        signs.chunks(self.size.width).map(|row| row.join(" ").trim_end().into()).collect()
    }
}

pub fn read_json(object: &Object) -> Result<AnyBoard, Problem> {
    let Grid { size, cells } = TILES.read_json(object, "givens")?;
    let mut board = Kakuro::of(size, cells).map_err(|problem| problem.at(&object.place("givens")))?;
    object.required("runs", |runs| each(runs, |run| board.add_run(run)))?;
    Ok(Arc::new(board))
}

pub fn read_text(lines: &mut Lines) -> Result<AnyBoard, Problem> {
    let Grid { size, cells } = WITH_SUMS.read(lines)?;
    let (tiles, mut sums): (_, Vec<_>) = cells.into_iter().unzip();
    let mut board = Kakuro::of(size, tiles)?;
    for run in &mut board.runs {
        run.sum = run.head().and_then(|head| sums[head.index(size.width)][usize::from(!run.runs_down)].take());
    }
    if let Some((cell, _)) = size.cells().zip(sums).find(|(_, sums)| *sums != [None; 2]) {
        return Err(problem!("kind-sum_without_run", cell = cell).hint(WITH_SUMS.hint));
    }
    Ok(Arc::new(board))
}

impl Notation for Kakuro {
    fn json(&self) -> Json {
        let mut json = rows::json(self.size, self.rows(|cell| self.given(cell)));
        let runs = self.runs.iter().filter(|run| run.cells.len() > 1 || run.sum.is_some());
        json.insert(
            "runs".into(),
            runs.map(|run| json!({"cells": cell_names::json(&run.cells), "sum": run.sum})).collect(),
        );
        json
    }

    fn solution(&self, answer: &[u8]) -> Value {
        self.rows(|cell| Some(answer[cell.index(self.size.width)])).into()
    }

    fn text(&self) -> Vec<String> {
        [vec![super::KIND.name.into()], self.table(|cell| self.given(cell))].concat()
    }

    fn text_rows(&self, answer: &[u8]) -> Vec<String> {
        self.table(|cell| Some(answer[cell.index(self.size.width)]))
    }

    fn read_entries(&self, rows: &[&str]) -> Result<Vec<Mark>, Problem> {
        let has_sums = rows.iter().any(|row| row.contains('\\') && row.trim().contains([' ', ',', ';', '\t']));
        let tiles = if has_sums {
            WITH_SUMS.read_entries(rows, self.size)?.into_iter().map(|(cell, (tile, _))| (cell, tile)).collect()
        } else {
            TILES.read_entries(rows, self.size)?
        };
        let mark = |(cell, tile): (Cell, Tile)| match (tile, self.tile(cell)) {
            (Tile::Given(_), Tile::Black) => {
                Some(Err(problem!("kind-digit_in_black_cell", cell = cell).hint(TILES.hint)))
            }
            (Tile::Given(value), _) => Some(Ok(CellMark { cell, value }.into())),
            _ => None,
        };
        tiles.into_iter().filter_map(mark).collect()
    }
}
