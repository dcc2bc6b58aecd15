//! A puzzle on one line, alone or as a row of a table. `solve` reads both back.

use super::verified::Puzzle;
use crate::board::Json;
use crate::input::Keyword;
use crate::problem;
use crate::problem::Problem;

pub const CSV_HEADER: &str = "id,kind,size,style,level,effort,puzzle,solution\n";

impl Puzzle {
    #[doc(hidden)]
    pub fn to_line(&self, with_solution: bool) -> Result<String, Problem> {
        let board = self.board();
        let line = board.line().ok_or_else(|| problem!("puzzle-not_one_line", kind = board.kind().name))?;
        Ok(if with_solution {
            format!("{line} # {}\n", board.solution_rows(self.answer()).concat())
        } else {
            line + "\n"
        })
    }

    /// A puzzle that is more than its digits is given as JSON.
    #[doc(hidden)]
    pub fn to_csv(&self) -> String {
        let (board, target) = (self.board(), self.id().recipe.target());
        let kind = board.kind().name;
        let puzzle = board.line().filter(|line| !line.contains(' ')).unwrap_or_else(|| {
            let mut json = Json::from_iter([("kind".into(), kind.into())]);
            json.extend(board.json());
            format!("\"{}\"", serde_json::Value::Object(json).to_string().replace('"', "\"\""))
        });
        // With the rows apart, a spreadsheet does not take the solution for a number and round it.
        let solution = board.solution_rows(self.answer()).join("/");
        let (style, level) = (target.style.name(), target.level.name());
        format!("{},{kind},{},{style},{level},{},{puzzle},{solution}\n", self.id(), target.size, self.effort())
    }
}
