//! Reads the kinds that are no Latin squares.

use serde_json::{Value, json};

use super::{Cell, DARK, Printed, read};
use crate::pdf::render;
use crate::sandbox::{Built, Sandbox, number};

impl Printed<'_> {
    /// In a box around a point, both in cells from the middle of a cell.
    fn number_at(&self, (row, col): Cell, (down, right): (f64, f64), (high, wide): (f64, f64)) -> Option<usize> {
        let (x, y) = (f64::from(col) + 0.5 + right, f64::from(row) + 0.5 + down);
        Some(self.number(x - wide / 2.0, y - high / 2.0, x + wide / 2.0, y + high / 2.0)?.0)
    }

    fn digit(&self, cell: Cell) -> char {
        self.number_at(cell, (0.0, 0.0), (0.6, 0.6)).map_or('.', |digit| char::from(b'0' + digit as u8))
    }

    pub(super) fn kakuro(&self) -> Value {
        let is_white =
            |cell: Cell| cell.0 < self.size.0 && cell.1 < self.size.1 && self.grey(cell, (0.42, -0.42)) > 245;
        let mut runs = Vec::new();
        for (step, place) in [((0, 1), (-0.23, 0.2)), ((1, 0), (0.24, -0.2))] {
            for head in self.cells().filter(|&cell| !is_white(cell)) {
                let cells: Vec<_> = (1..)
                    .map(|far| (head.0 + far * step.0, head.1 + far * step.1))
                    .take_while(|&cell| is_white(cell))
                    .collect();
                if !cells.is_empty() {
                    runs.push(json!({"cells": cells, "sum": self.number_at(head, place, (0.26, 0.4))}));
                }
            }
        }
        json!({"digits": self.rows(|cell| if is_white(cell) { self.digit(cell) } else { '#' }), "runs": runs})
    }

    pub(super) fn slitherlink(&self) -> Value {
        // From the left and from the top, so that every edge is looked at.
        let is_inside =
            |(row, col): Cell| (0..=col).filter(|&col| self.grey((row, col), (0.0, -0.5)) < DARK).count() % 2;
        let from_top =
            |(row, col): Cell| (0..=row).filter(|&row| self.grey((row, col), (-0.5, 0.0)) < DARK).count() % 2;
        let is_closed =
            self.cells().all(|(row, col)| is_inside((row, self.size.1)) + from_top((self.size.0, col)) == 0);
        let side =
            |cell: Cell| if is_closed && is_inside(cell) == from_top(cell) { ['0', '1'][is_inside(cell)] } else { '?' };
        json!({"clues": self.rows(|cell| self.digit(cell)), "inside": self.rows(side)})
    }
}

/// What `read` must find.
fn expected(puzzle: &Value, is_answer: bool) -> Value {
    let shown = &puzzle[if is_answer { "solution" } else { "givens" }];
    let nothing =
        || puzzle["solution"].as_array().unwrap().iter().map(|row| row.as_str().unwrap().replace('1', "0")).collect();
    let shaded = if is_answer { shown.clone() } else { nothing() };
    match puzzle["kind"].as_str().unwrap() {
        "kakuro" => json!({"digits": shown, "runs": puzzle["runs"]}),
        "slitherlink" => json!({"clues": puzzle["givens"], "inside": shaded}),
        kind => panic!("{kind}"),
    }
}

fn book(sections: &[(&str, &str)], top: &str) -> Built {
    let section = |(kind, sizes): &(&str, &str)| {
        format!("[[section]]\nkind = '{kind}'\nsize = {sizes}\ncount = 2\nper_page = 1\n")
    };
    Sandbox::new().build(format!("{top}\n{}[answers]\nper_page = 1", sections.iter().map(section).collect::<String>()))
}

fn seen(built: &Built, puzzle: &Value, is_answer: bool) -> Value {
    read(&render(&built.pdf, number(&puzzle[if is_answer { "answer_page" } else { "page" }]), 5.0), puzzle, is_answer)
}

const KINDS: [(&str, &str); 2] = [("kakuro", "[10, '7x12']"), ("slitherlink", "[10, '14x6']")];

#[test]
fn every_printed_grid_is_what_it_claims_to_be_and_a_wrong_one_is_noticed() {
    let built = book(&KINDS, "seed = 'read back'");
    assert_eq!(built.puzzles().len(), 2 * KINDS.len());
    for (puzzle, is_answer) in built.puzzles().iter().flat_map(|puzzle| [(puzzle, false), (puzzle, true)]) {
        let found = seen(&built, puzzle, is_answer);
        assert_eq!(found, expected(puzzle, is_answer), "{} {is_answer}", puzzle["id"]);
        // One digit of the puzzle, or of its answer, is changed.
        let key = if is_answer {
            "solution"
        } else {
            ["runs", "givens"].into_iter().find(|&key| puzzle.get(key).is_some()).unwrap()
        };
        let mut wrong = puzzle.clone();
        let text = wrong[key].to_string();
        let at = text.rfind(|c: char| c.is_ascii_digit()).unwrap();
        wrong[key] = serde_json::from_str(&format!(
            "{}{}{}",
            &text[..at],
            if &text[at..=at] == "1" { 2 } else { 1 },
            &text[at + 1..]
        ))
        .unwrap();
        assert_ne!(found, expected(&wrong, is_answer), "{}", puzzle["id"]);
    }
}
