//! `solve`: the verdict on each puzzle, and the way through it.

use std::path::Path;

use rayon::prelude::*;
use serde_json::{Value, json};

use super::args::{self, Format};
use super::console::{batches, print};
use super::{Stop, forgiving};
use crate::basics::{Cell, Solutions};
use crate::disk::Disk;
use crate::input::{Files, Keyword, Limit, decode};
use crate::problem::{Error, Problem};
use crate::puzzle::{Board, Puzzle, Step, Verdict, answer_rows, read};
use crate::words::Words;

fn boards(args: &args::Solve) -> Result<Vec<Board>, Error> {
    match forgiving::file(&args.input) {
        Some(path) if path == Path::new("-") => {
            let name = "standard input";
            read::boards(&decode(name, Limit::PUZZLES.read(name, std::io::stdin(), 0)?)?)
        }
        Some(path) => read::boards(&Disk::default().text(path, Limit::PUZZLES)?),
        None if args.input.iter().any(|input| Path::new(input).is_file()) => {
            Err(Problem::new("solve reads one file at a time").hint("run it once for each, or join the files").into())
        }
        None => forgiving::ids(&args.input)?.into_iter().map(|id| Ok(Puzzle::new(id)?.board().clone())).collect(),
    }
}

pub fn solve(args: &args::Solve) -> Result<(), Stop> {
    let (boards, words) = (boards(args)?, Words::new(args.language));
    let mut undecided = Vec::new();
    for batch in batches(boards.len()) {
        let report = |at: usize| {
            let report = Report::new(&boards[at], args, &words);
            let heading = if boards.len() > 1 {
                format!("{}Puzzle {}: ", if at == 0 { "" } else { "\n" }, at + 1)
            } else {
                String::new()
            };
            let text = if args.format == Format::Json { report.json() } else { heading + &report.text() };
            (text + "\n", (report.verdict.solutions == Solutions::Unknown).then_some(at + 1))
        };
        let (text, unknown): (String, Vec<_>) = batch.into_par_iter().with_max_len(1).map(report).unzip();
        print(text)?;
        undecided.extend(unknown.into_iter().flatten());
    }
    if undecided.is_empty() {
        return Ok(());
    }
    let problem = |number| {
        Problem::new(format!("puzzle {number}: the search passed its budget, so the number of solutions is unknown"))
            .hint("fill in a few cells, and try each case")
    };
    Err(Error::failed(undecided.into_iter().map(problem)).into())
}

struct Report<'a> {
    board: &'a Board,
    args: &'a args::Solve,
    words: &'a Words,
    verdict: Verdict,
    steps: Vec<Step>,
    /// Why there is no solution, if logic finds it.
    reason: Option<String>,
}

impl<'a> Report<'a> {
    fn new(board: &'a Board, args: &'a args::Solve, words: &'a Words) -> Self {
        let verdict = Verdict::of(board);
        let broken = verdict.solutions == Solutions::None;
        let walk = (args.steps || broken).then(|| board.walk());
        let reason = walk.as_ref().and_then(|walk| walk.clash).map(|clash| words.clash(clash));
        // A step from a mistaken grid would lead further astray.
        let steps = if args.hint && !broken {
            board.hint()
        } else {
            walk.filter(|_| args.steps).map(|walk| walk.steps).unwrap_or_default()
        };
        Self { board, args, words, verdict, steps, reason }
    }

    fn json(&self) -> String {
        let Verdict { solutions, grade } = &self.verdict;
        let mut line = json!({
            "solutions": solutions.count(),
            "solution": if let Solutions::One(answer) = solutions { json!(answer_rows(self.board, answer)) } else { Value::Null },
            "level": grade.map(|grade| grade.level.name()),
            "effort": grade.map(|grade| grade.effort),
        });
        let triples = |cells: Vec<(Cell, u8)>| -> Vec<_> {
            cells.into_iter().map(|(cell, value)| [cell.row, cell.col, value]).collect()
        };
        let step = |step: &Step| {
            json!({
                "technique": step.technique().name(),
                "text": self.words.step(self.board, step),
                "placed": triples(step.placed()),
                "removed": triples(step.removed()),
            })
        };
        if self.args.steps {
            line["steps"] = self.steps.iter().map(step).collect();
        } else if self.args.hint {
            line["steps"] = self.steps.iter().take(1).map(step).collect();
            line["then"] = self.steps.iter().skip(1).map(step).collect();
        }
        line.to_string()
    }

    fn text(&self) -> String {
        let mut lines = vec![self.summary()];
        let explain =
            |step: &Step| format!("{}: {}", self.words.technique(step.technique()), self.words.step(self.board, step));
        if self.args.hint {
            lines.extend(
                self.steps
                    .iter()
                    .enumerate()
                    .map(|(at, step)| format!("{} {}", if at == 0 { "Next." } else { "Then." }, explain(step))),
            );
        } else {
            lines.extend((1..).zip(&self.steps).map(|(number, step)| format!("{number:3}. {}", explain(step))));
        }
        match (&self.verdict.solutions, self.verdict.grade) {
            (Solutions::One(_), Some(_)) if self.args.hint && self.steps.is_empty() => {
                lines.push("The grid is complete.".into())
            }
            (Solutions::One(_) | Solutions::Several(..), None)
                if self.args.steps || self.args.hint && self.steps.is_empty() =>
            {
                lines.push("Logic gets no further from here.".into());
            }
            _ => {}
        }
        if let (Solutions::One(answer), false) = (&self.verdict.solutions, self.args.hint) {
            lines.extend(self.board.grid_lines(answer));
        }
        lines.join("\n")
    }

    fn summary(&self) -> String {
        if let Some((cell, first, second)) = self.verdict.difference(self.board.size()) {
            let [first, second] = [first, second].map(|value| self.board.value_name(value));
            return format!("Several solutions: {cell} holds {first} in one and {second} in another.");
        }
        match (&self.verdict.solutions, self.verdict.grade, &self.reason) {
            (Solutions::One(_), Some(grade), _) => {
                format!("One solution. Level: {}, effort {}.", grade.level.name(), grade.effort)
            }
            (Solutions::One(_), None, _) => "One solution, but logic up to the expert level does not finish it.".into(),
            (Solutions::None, _, Some(reason)) => format!("No solution: {reason}."),
            (Solutions::None, _, None) => {
                "No solution. Logic finds no single broken line or cell, but every way to fill the grid fails.".into()
            }
            _ => "Unknown: the search passed its budget.".into(),
        }
    }
}
