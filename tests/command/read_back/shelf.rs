//! Reads the kinds whose proof is a SAT solver's.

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

    pub(super) fn skyscrapers(&self) -> Value {
        let (side, em) = (self.size.0, self.em(0.62));
        let away = 0.5 + 0.81 * em;
        let edge = |cell: &dyn Fn(i32) -> Cell, way: (f64, f64)| -> Vec<_> {
            (0..side).map(|at| self.number_at(cell(at), way, (em, em))).collect()
        };
        json!({
            "digits": self.rows(|cell| self.digit(cell)),
            "top": edge(&|at| (0, at), (-away, 0.0)),
            "bottom": edge(&|at| (side - 1, at), (away, 0.0)),
            "left": edge(&|at| (at, 0), (0.0, -away)),
            "right": edge(&|at| (at, side - 1), (0.0, away)),
        })
    }

    pub(super) fn suguru(&self) -> Value {
        json!({"digits": self.rows(|cell| self.digit(cell)), "regions": self.regions()})
    }

    pub(super) fn binary(&self) -> Value {
        json!({"digits": self.rows(|cell| self.digit(cell))})
    }

    pub(super) fn star_battle(&self) -> Value {
        let em = self.em(0.5);
        let is_shown = |&from_right: &i32| {
            self.grey((0, self.size.1 - 1), (-0.5 - 0.72 * em, 0.5 - (f64::from(from_right) + 0.5) * em)) < DARK
        };
        let shaded = self.rows(|cell| if self.grey(cell, (0.0, 0.0)) < DARK { '1' } else { '0' });
        json!({"shaded": shaded, "regions": self.regions(), "stars": (0..4).filter(is_shown).count()})
    }

    pub(super) fn bridges(&self) -> Value {
        let is_island = |cell: Cell| [-0.311, 0.311].iter().all(|&down| self.grey(cell, (down, 0.311)) < DARK);
        let mut bridges = Vec::new();
        for from in self.cells().filter(|&cell| is_island(cell)) {
            for (down, right) in [(0, 1), (1, 0)] {
                let has_line = |aside: f64| {
                    let (down, right) = (f64::from(down), f64::from(right));
                    self.grey(from, (0.7 * down + aside * right, 0.7 * right + aside * down)) < DARK
                };
                let ahead = (1..).map(|far| (from.0 + far * down, from.1 + far * right));
                let Some(to) =
                    ahead.take_while(|cell| cell.0 < self.size.0 && cell.1 < self.size.1).find(|&cell| is_island(cell))
                else {
                    continue;
                };
                let count = [-0.11, 0.0, 0.11].into_iter().filter(|&aside| has_line(aside)).count();
                bridges.extend((count > 0).then(|| json!([from, to, count])));
            }
        }
        let clue =
            |cell: Cell| self.number_at(cell, (0.0, 0.0), (0.5, 0.5)).map_or('?', |clue| char::from(b'0' + clue as u8));
        json!({"clues": self.rows(|cell| if is_island(cell) { clue(cell) } else { '.' }), "bridges": bridges})
    }
}

/// What `read` must find.
fn expected(puzzle: &Value, is_answer: bool) -> Value {
    let shown = &puzzle[if is_answer { "solution" } else { "givens" }];
    let nothing =
        || puzzle["solution"].as_array().unwrap().iter().map(|row| row.as_str().unwrap().replace('1', "0")).collect();
    let shaded = || if is_answer { shown.clone() } else { nothing() };
    match puzzle["kind"].as_str().unwrap() {
        "kakuro" => json!({"digits": shown, "runs": puzzle["runs"]}),
        "slitherlink" => json!({"clues": puzzle["givens"], "inside": shaded()}),
        "skyscrapers" => {
            json!({"digits": shown, "top": puzzle["top"], "bottom": puzzle["bottom"], "left": puzzle["left"], "right": puzzle["right"]})
        }
        "suguru" => json!({"digits": shown, "regions": puzzle["regions"]}),
        "binary" => json!({"digits": shown}),
        "star-battle" => json!({"shaded": shaded(), "regions": puzzle["regions"], "stars": puzzle["stars"]}),
        "bridges" => json!({"clues": puzzle["givens"], "bridges": if is_answer { shown.clone() } else { json!([]) }}),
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

const KINDS: [(&str, &str); 7] = [
    ("kakuro", "[10, '7x12']"),
    ("slitherlink", "[10, '14x6']"),
    ("skyscrapers", "[4, 7]"),
    ("suguru", "[8, '5x9']"),
    ("binary", "[6, 12]"),
    ("star-battle", "[7, 10]"),
    ("bridges", "[11, '15x8']"),
];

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
            ["runs", "stars", "top", "givens"].into_iter().find(|&key| puzzle.get(key).is_some()).unwrap()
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
