//! The lines that may follow the givens of a sudoku: a thermometer on each.

use super::formats::jigsaw;
use super::other_rules::check_text;
use crate::board::AnyBoard;
use crate::input::fold;
use crate::input::lines::Lines;
use crate::kinds::latin::cell_names::{self, names_cells};
use crate::kinds::latin::symbols::is_decoration;
use crate::kinds::latin::{DigitGrid, Givens};
use crate::kinds::sudoku::Classic;
use crate::kinds::thermo_sudoku::Thermo;
use crate::kinds::tubes::{Routing, Tubes};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key};

/// A sudoku that is being read.
pub struct Sudoku {
    givens: Givens,
    tubes: Tubes,
}

impl Sudoku {
    pub fn new(givens: Givens) -> Result<Self, Problem> {
        if jigsaw::is_map(&givens.digits) {
            return Err(problem!("import-sudoku_or_regions"));
        }
        Ok(Self { tubes: Tubes::new(givens.boxes()?.size(), Routing::Free), givens })
    }

    pub fn add_tubes(&mut self, text: &str) -> Result<(), Problem> {
        for tube in tubes_on(text)? {
            self.tubes.add(self.tubes.list.len() + 1, tube)?;
        }
        Ok(())
    }

    /// With the thermometers on the next lines.
    pub fn finish(mut self, lines: &mut Lines) -> Result<AnyBoard, Problem> {
        while lines.peek().is_some_and(|line| names_cells(line) && !line.contains("://") && !has_long_run(line)) {
            lines.take(key!("import-a_thermometer"), |line| self.add_tubes(line))?;
        }
        self.board()
    }

    pub fn board(self) -> Result<AnyBoard, Problem> {
        let boxes = self.givens.boxes()?;
        if self.tubes.list.is_empty() {
            return Ok(DigitGrid::board(self.givens.digits, Classic(boxes)));
        }
        Ok(DigitGrid::board(self.givens.digits, Thermo { boxes, tubes: self.tubes.list }))
    }
}

/// Whether the line holds a grid of its own, and so starts the next puzzle.
fn has_long_run(line: &str) -> bool {
    line.split(|c: char| !c.is_ascii_digit() && c != '.').any(|run| run.len() >= 16)
}

/// The thermometers on a line. A semicolon starts another, unless it stands between all the cells.
fn tubes_on(line: &str) -> Result<Vec<Vec<(i64, i64)>>, Problem> {
    let tubes: Vec<_> =
        line.split(';').filter(|part| !part.chars().all(is_decoration)).map(tube).collect::<Result<_, _>>()?;
    Ok(if tubes.iter().all(|tube| tube.len() == 1) { vec![tubes.concat()] } else { tubes })
}

/// The cells of "r2c5 r2c4 r2c3", counted from zero.
fn tube(text: &str) -> Result<Vec<(i64, i64)>, Problem> {
    let (label, cells) = text.split_once(':').filter(|(label, _)| !names_cells(label)).unwrap_or(("", text));
    if fold(label).len() > 3 && !fold(label).starts_with("thermo") || check_text(label).is_err() {
        return Err(problem!("import-not_a_thermometer", label = Phrase::quoted(label.trim())));
    }
    // A lone ">" could point along the thermometer or mean "greater than", so it is refused.
    let cells = cells.replace("->", " ").replace(['<', '→'], " ");
    cell_names::positions(&cells).map_err(|problem| problem.hint(key!("import-write_from_bulb")))
}
