//! Cages as JSON and as text, and the faults that those from outside may have.

use serde_json::{Value, json};

use super::fillings::MOST_CELLS;
use super::{Cage, Op, Repeats};
use crate::board::{Arrange, Cell, Size};
use crate::input::json::{each, expected, text};
use crate::input::{Lines, is_dash, number};
use crate::kinds::latin::cell_names::{self, first_cell, names_cells};
use crate::kinds::latin::square::is_one_piece;
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key};

const HIGHEST_TARGET: usize = 999_999_999;

pub fn json(cages: &[Cage]) -> Value {
    let cage =
        |cage: &Cage| json!({"cells": cell_names::json(&cage.cells), "target": cage.target, "op": cage.op.plain()});
    cages.iter().map(cage).collect()
}

/// "12*: r1c1 r1c2"
pub fn lines(cages: &[Cage], repeats: Repeats) -> Vec<String> {
    let clue = |cage: &Cage| cage.label(repeats).replace(cage.op.printed(), &cage.op.plain().to_string());
    cages.iter().map(|cage| format!("{}: {}", clue(cage), cell_names::text(&cage.cells))).collect()
}

/// Gathers cages from a file, and refuses those that are not well formed.
pub struct Cages {
    size: Size,
    repeats: Repeats,
    list: Vec<Cage>,
}

fn op(sign: &str) -> Result<Option<Op>, Problem> {
    match sign.trim() {
        "" | "=" => Ok(None),
        "+" => Ok(Some(Op::Add)),
        "*" | "x" | "X" | "×" => Ok(Some(Op::Multiply)),
        "/" | "÷" | ":" => Ok(Some(Op::Divide)),
        dash if dash.chars().all(is_dash) => Ok(Some(Op::Subtract)),
        _ => Err(problem!("kind-not_a_cage_sign", sign = Phrase::quoted(sign))),
    }
}

impl Cages {
    pub fn new(side: usize, repeats: Repeats) -> Self {
        Self { size: Size::square(side), repeats, list: Vec::new() }
    }

    /// Also reads the `killercage` of f-puzzles.
    pub fn add_json(&mut self, cages: &Value) -> Result<(), Problem> {
        each(cages, |cage| {
            let cells = cage.get("cells").ok_or_else(|| expected(key!("kind-cages")))?;
            let key = |names: &[&str]| names.iter().find_map(|name| cage.get(name).filter(|value| !value.is_null()));
            let [target, sign] = [key(&["target", "sum", "value", "total"]), key(&["op", "operator", "operation"])];
            let [target, sign] = [target, sign].map(|value| value.map_or(Ok(String::new()), text));
            self.add(cell_names::of_json(cells, self.size)?, op(&sign?)?, &target?)
        })
        .map(drop)
    }

    /// Those on the next lines.
    pub fn add_lines(&mut self, lines: &mut Lines) -> Result<(), Problem> {
        while lines.peek().is_some_and(names_cells) {
            lines.take(key!("kind-a_cage"), |line| {
                let (clue, cells) = line.split_at(first_cell(line).unwrap_or(0));
                let clue = clue.trim().trim_end_matches([':', '=']).to_lowercase();
                let clue = clue.trim_start_matches("cage").trim();
                let target = clue.trim_matches(|c: char| !c.is_numeric());
                self.add(cell_names::of_text(cells, self.size)?, op(&clue.replacen(target, "", 1))?, target)
            })?;
        }
        Ok(())
    }

    fn add(&mut self, mut cells: Vec<Cell>, op: Option<Op>, target: &str) -> Result<(), Problem> {
        let number = self.list.len() + 1;
        cells.arrange();
        if let Some(pair) = cells.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(problem!("kind-cage_cell_twice", number = number, cell = pair[0].to_string()));
        }
        if cells.len() > MOST_CELLS {
            return Err(problem!("kind-cage_too_large", number = number, count = cells.len(), most = MOST_CELLS));
        }
        if cells.is_empty() || !is_one_piece(&cells) {
            return Err(problem!("kind-cage_in_pieces", number = number));
        }
        for (other, cage) in (1usize..).zip(&self.list) {
            if let Some(cell) = cells.iter().find(|cell| cage.cells.contains(cell)) {
                return Err(problem!("kind-cages_overlap", number = number, other = other, cell = cell.to_string()));
            }
        }
        if target.trim().is_empty() {
            return Err(problem!("kind-cage_without_number", number = number));
        }
        let op = match (op, self.repeats, cells.len()) {
            (_, _, 1) | (None | Some(Op::Add), Repeats::Never, _) => Op::Add,
            (Some(_), Repeats::Never, _) => return Err(problem!("kind-cage_no_sum", number = number)),
            (None, ..) => return Err(problem!("kind-cage_without_sign", number = number)),
            (Some(Op::Subtract | Op::Divide), _, 3..) => {
                return Err(problem!("kind-cage_sign_for_two", number = number));
            }
            (Some(op), ..) => op,
        };
        self.list.push(Cage { cells, op, target: number::whole(target, 1..=HIGHEST_TARGET)? as u32 });
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<Cage>, Problem> {
        if self.list.is_empty() {
            return Err(problem!("kind-no_cage"));
        }
        Ok(self.list)
    }
}
