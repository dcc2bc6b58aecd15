//! Reads cages, sums, regions, signs and diagonals.

use serde_json::{Value, json};

use super::{Cell, DARK, Printed, read};
use crate::pdf::render;
use crate::sandbox::{Built, Sandbox, number};

/// Right and down.
const ONWARDS: [Cell; 2] = [(0, 1), (1, 0)];

impl Printed<'_> {
    /// At `out` cells from the centre towards a neighbour, and `aside` across that way.
    fn is_dark(&self, cell: Cell, (down, right): Cell, out: f64, aside: f64) -> bool {
        let (down, right) = (f64::from(down), f64::from(right));
        self.grey(cell, (out * down + aside * right, out * right + aside * down)) < DARK
    }

    fn neighbours(&self) -> impl Iterator<Item = (Cell, Cell, Cell)> {
        let pairs = self.cells().flat_map(|cell| ONWARDS.map(|step| (cell, step, (cell.0 + step.0, cell.1 + step.1))));
        pairs.filter(|(.., next)| next.0 < self.size.0 && next.1 < self.size.1)
    }

    /// The groups of cells that no wall parts, in reading order.
    fn groups(&self, is_wall: impl Fn(Cell, Cell, Cell) -> bool) -> Vec<Vec<Cell>> {
        let mut groups: Vec<_> = self.cells().map(|cell| vec![cell]).collect();
        for (cell, _, next) in self.neighbours().filter(|&(cell, step, next)| !is_wall(cell, step, next)) {
            let (joined, apart): (Vec<_>, _) =
                groups.into_iter().partition(|group| group.contains(&cell) || group.contains(&next));
            groups = [apart, vec![joined.concat()]].concat();
        }
        groups.iter_mut().for_each(|group| group.sort_unstable());
        groups.sort();
        groups
    }

    pub(super) fn regions(&self) -> Value {
        let regions = self.groups(|cell, step, _| self.is_dark(cell, step, 0.5, 0.0));
        let letter =
            |cell: Cell| char::from(b'A' + regions.iter().position(|region| region.contains(&cell)).unwrap() as u8);
        json!(self.rows(letter))
    }

    fn cage(&self, cells: &[Cell], is_dashed: bool) -> Value {
        let (top, left) = (f64::from(cells[0].0), f64::from(cells[0].1));
        let em = 0.26 * self.cell.min(36.0) / self.cell;
        // The dashes go on beside a sum, so only the room of its one or two digits is looked at.
        let has_two =
            self.text(left + 0.085 + 0.6 * em, top + 0.085 + 0.3 * em, left + 0.085 + 1.1 * em, top + 0.085 + 0.7 * em);
        let width = if !is_dashed {
            3.0
        } else if has_two.is_some_and(|(text, _)| !text.is_empty()) {
            1.15
        } else {
            0.58
        };
        let (label, _) =
            self.text(left + 0.07, top + 0.07, left + 0.085 + width * em, top + 0.085 + 0.76 * em).unwrap();
        let op = ["+", "-", "*", "/"]["+–×÷".chars().position(|sign| !is_dashed && label.ends_with(sign)).unwrap_or(0)];
        json!({"cells": cells, "target": label.trim_end_matches(|c: char| !c.is_ascii_digit()).parse::<u32>().ok(), "op": op})
    }

    fn signs(&self) -> Vec<[Cell; 2]> {
        let sign = |(cell, step, next): (Cell, Cell, Cell)| {
            [(0.44, [cell, next]), (0.56, [next, cell])].into_iter().find(|&(tip, _)| {
                self.is_dark(cell, step, tip, 0.0)
                    && [-0.11, 0.11].iter().all(|&arm| self.is_dark(cell, step, 1.0 - tip, arm))
            })
        };
        self.neighbours().filter_map(sign).map(|(_, pair)| pair).collect()
    }

    pub(super) fn variety(&self, kind: &str, is_answer: bool) -> Value {
        let digit = |cell: Cell| {
            let (row, col) = (f64::from(cell.0), f64::from(cell.1));
            let top = if ["killer", "calcudoku"].contains(&kind) { 0.29 } else { 0.22 };
            let is_outside = kind == "samurai"
                && ONWARDS.iter().all(|&step| {
                    [0.5, -0.5]
                        .iter()
                        .any(|&out| self.grey(cell, (out * f64::from(step.0), out * f64::from(step.1))) > 250)
                });
            let found = self.number(col + 0.22, row + top, col + 0.78, row + 0.78);
            found.map_or(if is_outside { ' ' } else { '.' }, |(digit, _)| char::from(b'0' + digit as u8))
        };
        let heavy = || self.groups(|cell, step, _| self.is_dark(cell, step, 0.5, 0.0));
        let has_dashes =
            |cell: Cell, step: Cell, out: f64| (0..12).any(|at| self.is_dark(cell, step, out, f64::from(at) / 60.0));
        let mut seen = json!({if is_answer { "solution" } else { "givens" }: self.rows(digit)});
        match kind {
            "killer" => {
                let cages = self.groups(|cell, step, next| has_dashes(cell, step, 0.4) && has_dashes(next, step, -0.4));
                seen["cages"] = cages.iter().map(|cells| self.cage(cells, true)).collect();
            }
            "calcudoku" => seen["cages"] = heavy().iter().map(|cells| self.cage(cells, false)).collect(),
            "jigsaw" => seen["regions"] = self.regions(),
            "futoshiki" => seen["less"] = json!(self.signs()),
            "diagonal" => {
                let is_right = |cell: Cell| {
                    self.ringed(cell, 0.5, 240) == (cell.0 == cell.1 || cell.0 + cell.1 == self.size.0 - 1)
                };
                seen["kind"] = json!(if self.cells().all(is_right) { "diagonal" } else { "another" });
            }
            _ => {}
        }
        seen
    }
}

fn book() -> Built {
    let sandbox = Sandbox::new();
    // Answers as large as this keep the numbers of their cages.
    sandbox.write("own.toml", "[grid]\ncomfortable_cell = '11mm'");
    sandbox.build(
        "template = 'own.toml'\nseed = 'read back'\n[answers]\nper_page = 1
[[section]]\ncount = 20\nkind = ['killer', 'calcudoku', 'jigsaw', 'futoshiki', 'diagonal']\nsize = [6, 9]\nlevel = ['easy', 'medium']
[[section]]\ncount = 1\nkind = 'samurai'",
    )
}

/// The keys whose values the pixels contradict.
fn differences(seen: &Value, puzzle: &Value) -> Vec<String> {
    seen.as_object().unwrap().iter().filter(|&(key, value)| puzzle[key] != *value).map(|(key, _)| key.clone()).collect()
}

#[test]
fn every_clue_is_printed_as_the_manifest_has_it_and_a_wrong_one_is_noticed() {
    let built = book();
    let mut noticed = 0;
    for puzzle in built.puzzles() {
        for (key, is_answer) in [("page", false), ("answer_page", true)] {
            let seen = read(&render(&built.pdf, number(&puzzle[key]), 5.0), puzzle, is_answer);
            assert!(differences(&seen, puzzle).is_empty(), "{puzzle}\n{seen}");
            let changes = [
                ("/cages/0/target", json!(99)),
                ("/cages/1/cells/0", json!([8, 8])),
                ("/regions/1", puzzle["regions"][4].clone()),
                ("/less/0", json!([puzzle["less"][0][1], puzzle["less"][0][0]])),
            ];
            for (pointer, value) in changes {
                let mut wrong = puzzle.clone();
                let Some(part) = wrong.pointer_mut(pointer) else { continue };
                *part = value;
                assert_eq!(differences(&seen, &wrong), [pointer.split('/').nth(1).unwrap()]);
                noticed += 1;
            }
        }
    }
    assert_eq!(noticed, 2 * (8 * 2 + 4 + 4));
}
