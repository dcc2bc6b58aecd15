//! Cages as JSON and as text, and the faults that those from outside may have.

use serde_json::{Value, json};

use super::fillings::MOST_CELLS;
use super::{Cage, Op, Repeats};
use crate::board::{Arrange, Cell, Size};
use crate::input::json::{each, expected, text};
use crate::input::{Lines, is_dash, number};
use crate::kinds::latin::cell_names::{self, first_cell, names_cells};
use crate::kinds::latin::square::is_one_piece;
use crate::problem::{Problem, quote};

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
        _ => Err(Problem::new(format!("{} is not the sign of a cage", quote(sign))).hint("write +, -, * or /")),
    }
}

impl Cages {
    pub fn new(side: usize, repeats: Repeats) -> Self {
        Self { size: Size::square(side), repeats, list: Vec::new() }
    }

    /// Also reads the `killercage` of f-puzzles.
    pub fn add_json(&mut self, cages: &Value) -> Result<(), Problem> {
        each(cages, |cage| {
            let cells = cage.get("cells").ok_or_else(|| expected("cages with \"cells\" and a \"target\""))?;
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
            lines.take("a cage", |line| {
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
        let fault = |what: &str, hint: &str| Err(Problem::new(format!("cage {number} {what}")).hint(hint));
        cells.arrange();
        if let Some(pair) = cells.windows(2).find(|pair| pair[0] == pair[1]) {
            return fault(&format!("has {} twice", pair[0]), "list each of its cells once");
        }
        if cells.len() > MOST_CELLS {
            return fault(&format!("has {} cells", cells.len()), &format!("a cage can have {MOST_CELLS}"));
        }
        if cells.is_empty() || !is_one_piece(&cells) {
            return fault("is not in one piece", "list cells that hang together by their sides");
        }
        for (other, cage) in (1..).zip(&self.list) {
            if let Some(cell) = cells.iter().find(|cell| cage.cells.contains(cell)) {
                return fault(&format!("overlaps cage {other} at {cell}"), "a cell lies in one cage at most");
            }
        }
        if target.trim().is_empty() {
            return fault(
                "has no number, which is a rule that thermobook lacks",
                "give its number, as in 12: r1c1 r1c2",
            );
        }
        let op = match (op, self.repeats, cells.len()) {
            (_, _, 1) | (None | Some(Op::Add), Repeats::Never, _) => Op::Add,
            (Some(_), Repeats::Never, _) => return fault("is no sum", "a killer has only sums; is this a calcudoku?"),
            (None, ..) => return fault("has no sign", "write +, -, * or / with its number"),
            (Some(Op::Subtract | Op::Divide), _, 3..) => {
                return fault("has - or / and more than two cells", "those signs are for two cells");
            }
            (Some(op), ..) => op,
        };
        self.list.push(Cage { cells, op, target: number::whole(target, 1..=HIGHEST_TARGET)? as u32 });
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<Cage>, Problem> {
        if self.list.is_empty() {
            return Err(
                Problem::new("this puzzle has no cage").hint("in text, write a line such as 12+: r1c1 r1c2 for each")
            );
        }
        Ok(self.list)
    }
}
