//! Bridges as JSON, as text and as a game ID of Bridges, and a reader's lines.

use std::sync::Arc;

use serde_json::{Value, json};

use super::sea::{Chart, Sea};
use crate::board::{AnyBoard, Arrange, Cell, Json, Mark, Notation, Slot};
use crate::input::Lines;
use crate::input::json::Object;
use crate::input::lines::without_comments;
use crate::kinds::game_id::{self, GameId};
use crate::kinds::rows::{self, Grid, Spelling};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key};

const ISLANDS: Spelling<Option<u8>> = Spelling {
    cell: |sign| (rows::DIGITS.cell)(sign).filter(|&clue| clue <= Some(8)),
    has_long_cells: false,
    hint: key!("kind-bridges_signs"),
};

fn checked(Grid { size, cells }: Grid<Option<u8>>) -> Result<AnyBoard, Problem> {
    let (islands, clues): (Vec<_>, _) = size.cells().zip(cells).filter_map(|(cell, clue)| Some((cell, clue?))).unzip();
    let chart = Chart::new(size, islands);
    if chart.spans.is_empty() {
        return Err(problem!("kind-no_islands_in_line").hint(ISLANDS.hint));
    }
    Ok(Arc::new(Sea { chart: Arc::new(chart), clues }))
}

pub fn read_json(object: &Object) -> Result<AnyBoard, Problem> {
    checked(ISLANDS.read_json(object, "givens")?).map_err(|problem| problem.at(&object.place("givens")))
}

pub fn read_text(lines: &mut Lines) -> Result<AnyBoard, Problem> {
    checked(ISLANDS.read(lines)?)
}

/// Such as `7x7m2:2a3c…`, where a letter is so many cells of water.
pub fn game_id(text: &str) -> Option<Result<AnyBoard, Problem>> {
    let GameId { size, flags, description } = GameId::parse(text)?;
    let (_, rules) = flags.split_once('m')?;
    if rules.split('d').next() != Some("2") {
        return Some(Err(problem!("kind-bridges_other_rules")));
    }
    let clue = |sign: char| sign.to_digit(9).filter(|&clue| clue > 0).map(|clue| clue as u8);
    Some(game_id::cells(description, size, clue).and_then(|cells| checked(Grid { size, cells })))
}

impl Sea {
    fn givens(&self) -> Vec<String> {
        rows::write(self.chart.size, |cell| {
            self.chart.islands.binary_search(&cell).map_or('.', |island| rows::digit(self.clues[island]))
        })
    }

    /// With no r and c, it is counted from zero as in JSON.
    fn read_entry(&self, row: &str) -> Result<Mark, Problem> {
        let (text, hint) = (Phrase::quoted(row.trim()), key!("kind-bridges_entries"));
        let numbers: Vec<u8> =
            row.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect();
        let [a, b, c, d, value @ 0..=2] = numbers[..] else {
            return Err(problem!("kind-not_a_bridge", text = text).hint(hint));
        };
        let first = u8::from(row.contains(char::is_alphabetic));
        let mut link =
            [(a, b), (c, d)].map(|(row, col)| Cell { row: row.wrapping_sub(first), col: col.wrapping_sub(first) });
        link.arrange();
        if self.links().all(|other| other != link) {
            return Err(problem!("kind-bridge_joins_nothing", text = text).hint(hint));
        }
        Ok(Mark { slot: Slot::Link(link), value })
    }
}

impl Notation for Sea {
    fn json(&self) -> Json {
        rows::json(self.chart.size, self.givens())
    }

    fn solution(&self, answer: &[u8]) -> Value {
        let built = self.links().zip(answer).filter(|&(_, &count)| count > 0);
        built.map(|([from, to], count)| json!([[from.row, from.col], [to.row, to.col], count])).collect()
    }

    fn text(&self) -> Vec<String> {
        [vec![super::KIND.name.into()], rows::spaced(self.givens())].concat()
    }

    /// At twice the size, so that there is room between islands that touch.
    fn text_rows(&self, answer: &[u8]) -> Vec<String> {
        let size = self.chart.size;
        let mut signs = vec![vec![' '; 2 * size.width - 1]; 2 * size.height - 1];
        let doubled = |from: u8, to: u8| 2 * usize::from(from)..=2 * usize::from(to);
        for ([from, to], &count) in self.links().zip(answer).filter(|&(_, &count)| count > 0) {
            let sign = if from.row == to.row { ['-', '='] } else { ['|', '‖'] }[usize::from(count) - 1];
            signs[doubled(from.row, to.row)].iter_mut().for_each(|row| row[doubled(from.col, to.col)].fill(sign));
        }
        for (cell, clue) in self.numbered() {
            signs[2 * usize::from(cell.row)][2 * usize::from(cell.col)] = rows::digit(clue);
        }
        signs.into_iter().map(|row| String::from_iter(row).trim_end().into()).collect()
    }

    fn read_entries(&self, rows: &[&str]) -> Result<Vec<Mark>, Problem> {
        without_comments(rows)
            .into_iter()
            .filter(|row| !row.trim().is_empty())
            .map(|row| self.read_entry(row))
            .collect()
    }
}
