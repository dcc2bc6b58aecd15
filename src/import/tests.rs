//! Files that hold puzzles, whole and damaged.

use std::collections::HashSet;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::boards;
use crate::board::{AnyBoard, Budget, Edition, Goal, Json};
use crate::input::decode;
use crate::input::mutations::{self, mutated};
use crate::problem::Source;
use crate::puzzle::tests::{assert_explained, samples};
use crate::puzzle::{Fingerprint, Id, Puzzle, Verdict};
use crate::words::Words;

fn parse(text: &str) -> Vec<AnyBoard> {
    boards(&Source::new("test", text)).unwrap_or_else(|error| panic!("{error}"))
}

/// A story's clues are read only from JSON, and cannot be turned.
fn grids() -> impl Iterator<Item = &'static Puzzle> {
    samples().iter().filter(|puzzle| puzzle.board().kind() != crate::kinds::logic_grid::KIND)
}

#[test]
fn text_and_json_read_back_as_the_same_board() {
    // Text does not give away what a picture shows.
    let samples = || grids().filter(|puzzle| puzzle.board().remark(Default::default()).is_none());
    let boards: Vec<_> = samples().map(Puzzle::shared_board).collect();
    for write in [
        |puzzle: &Puzzle| puzzle.to_text(false),
        |puzzle: &Puzzle| puzzle.to_text(true),
        |puzzle: &Puzzle| puzzle.to_json() + "\n",
    ] {
        assert_eq!(parse(&samples().map(write).collect::<String>()), boards);
    }
}

/// The puzzle's JSON, transposed or else mirrored, and without its starter cells.
fn changed(mut puzzle: Value, width: usize, transposed: bool) -> Value {
    let moved = |row: usize, col: usize| if transposed { (col, row) } else { (row, width - 1 - col) };
    let tubes: Vec<Vec<(usize, usize)>> = serde_json::from_value(puzzle["thermometers"].take()).unwrap();
    let tubes = tubes.iter().rev().map(|tube| tube.iter().map(|&(row, col)| moved(row, col)).collect::<Vec<_>>());
    let tubes: Vec<_> = tubes.collect();
    if let Ok(rows) = serde_json::from_value::<Vec<String>>(puzzle["givens"].take()) {
        let symbol = |(row, col): (usize, usize)| &rows[row][col..=col];
        let row = |row: usize| (0..width).map(|col| symbol(moved(row, col))).collect::<String>();
        return json!({"givens": (0..width).map(row).collect::<Vec<_>>(), "thermometers": tubes});
    }
    if transposed {
        return json!({"rows": puzzle["cols"], "cols": puzzle["rows"], "thermometers": tubes});
    }
    puzzle["cols"].as_array_mut().unwrap().reverse();
    json!({"rows": puzzle["rows"], "cols": puzzle["cols"], "thermometers": tubes})
}

fn half_turned(value: Value, side: usize) -> Value {
    match value {
        Value::Object(keys) => keys.into_iter().map(|(key, value)| (key, half_turned(value, side))).collect(),
        Value::Array(items) => {
            let turned = |item: Value| match item {
                Value::String(row) => row.chars().rev().collect::<String>().into(),
                Value::Number(at) => json!(side as u64 - 1 - at.as_u64().unwrap()),
                other => half_turned(other, side),
            };
            let is_rows = items[0].is_string();
            let items = items.into_iter().map(turned);
            if is_rows { items.rev().collect() } else { items.collect() }
        }
        other => other,
    }
}

#[test]
fn turned_and_mirrored_puzzles_have_the_same_fingerprint() {
    for puzzle in samples().iter().filter(|puzzle| puzzle.board().json().contains_key("thermometers")) {
        let mut board = puzzle.shared_board();
        for turn in 0..8 {
            board = parse(&changed(board.json().into(), board.size().width, turn % 2 == 0).to_string()).remove(0);
            assert_eq!(Fingerprint::of(&*board), Fingerprint::of(puzzle.board()));
        }
    }
    // Kinds with clues beside their cells test this themselves.
    let turns_plainly = |json: Json| ["thermometers", "runs", "top", "rows"].iter().all(|&key| !json.contains_key(key));
    for puzzle in grids().filter(|puzzle| turns_plainly(puzzle.board().json())) {
        let mut json = puzzle.json();
        json.remove("solution");
        let turned = parse(&half_turned(json.into(), puzzle.board().size().width).to_string()).remove(0);
        assert!(*turned != *puzzle.board() && Fingerprint::of(&*turned) == Fingerprint::of(puzzle.board()));
    }
    let all: HashSet<_> = samples().iter().map(|puzzle| Fingerprint::of(puzzle.board())).collect();
    assert_eq!(all.len(), samples().len());
}

#[test]
fn pasted_forms_read_as_the_clean_one() {
    let sudoku = "1..4..2.3......1\nr1c2 r2c2 r2c1";
    let thermometers = "2 3\n1 - 2\n2 1\n1.1 1.2 1.3\n2.2 2.1 -";
    let forms = [
        (sudoku, "1004002030000001\nR1C2,R2C2, R2C1"),
        (sudoku, "Grid 01\n10 04\n00 20\n\n30 00\n00 01\nA: r1c2-r2c2\u{2013}r2c1  # the only one"),
        (
            sudoku,
            "+-----+-----+\n| 1 . | . 4 |\n| . . | 2 . |\n- - - + - - -\n| 3 . | . . |\n| . . | . 1 |\n- - -\nr1c2r2c2r2c1",
        ),
        (sudoku, "1,,,4\r\n,,2,\r\n3,,,\r\n,,,1\r\nr1c2 -> r2c2 < r2c1\r\n"),
        (sudoku, "\u{feff}1..4\r..2.\r3\u{2026}\r\u{2026}1\rr1c2\tr2c2\u{a0}r2c1"),
        (
            sudoku,
            r#"{"Kind":" Thermo Sudoku","size":"4","givens":[[1,0,0,4],"0020","3...",[null,0,0,"1"]],"thermometers":[[[0,1],["1",1],[1,0]]]}"#,
        ),
        (sudoku, r#"[{"givens":"1..4..2.3......1","thermometers":[[[0,1],[1,1],[1,0]]],"level":7,"solution":{}}]"#),
        (sudoku, "My puzzle\n1 x x 4\nx x 2 x\n3 x x x\nx x x 1\nThermo 1: r1c2;r2c2;r2c1;"),
        ("1..4..2.3......1\nr1c2 r2c2\nr2c1 r3c2", "1..4..2.3......1\nr1c2 r2c2; r2c1 r3c2"),
        (thermometers, "2x3\n1,\u{2013},2\n2;1\n\n7.1\t7.2\t7.3\n9.2 9.1 ."),
        (thermometers, "2 3\n1 ? 2\n2 1\n1,1;1,2;1,3\n2,2;2,1;-"),
        (thermometers, r#"{"rows":["2",1.0],"COLS":[1,null,2],"thermometers":[[[0,0],[0,1],[0,2]],[[1,1],[1,0]]]}"#),
    ];
    for (clean, pasted) in forms {
        assert_eq!(parse(pasted), parse(clean), "{pasted}");
    }
    assert_eq!(parse(&"1..4..2.3......1\n".repeat(16)).len(), 16);
    let large = samples().iter().rfind(|puzzle| puzzle.board().kind() == crate::kinds::sudoku::KIND).unwrap();
    let rows: Vec<String> = serde_json::from_value(large.board().json()["givens"].clone()).unwrap();
    let numbers = |row: &String| row.chars().map(|c| format!("{} ", c.to_digit(17).unwrap_or(0))).collect::<String>();
    assert_eq!(rows.len(), 16);
    assert_eq!(parse(&rows.iter().map(numbers).collect::<Vec<_>>().join("\n")), [large.shared_board()]);
}

#[test]
fn a_line_that_may_be_a_rule_is_never_passed_over() {
    for line in
        ["Cage 7: r3c1 r3c2", "Thermometer: (3,1) (3,2)", "Thermometer 1: 31 32", "r3c1 > r2c1", "r3c1 r3c2 sum 7"]
    {
        let text = format!("1..4..2.3......1\n{line}\n1..4..2.3......1");
        assert!(boards(&Source::new("test", text)).is_err(), "{line}");
    }
}

#[test]
fn a_count_of_stars_is_applied_or_refused() {
    let grid = "A A B B B\nA A B C C\nD D B C C\nD D E E C\nD E E E E";
    let two = parse(&format!("star-battle\nstars: 2\n{grid}"));
    assert_eq!(two[0].json()["stars"], 2);
    for top in ["Star Battle (2 stars)", "star-battle\nAuthor: Ann\nStars: 2", "star-battle\n2 stars\nAuthor: Ann"] {
        let found = super::found(&Source::new("test", format!("{top}\n{grid}")), &[]).unwrap().remove(0);
        assert_eq!(found.told.and_then(|told| told.credit.by).is_some(), top.contains("Ann"), "{top}");
        assert_eq!([found.board], two[..], "{top}");
    }
    for text in [
        format!("stars: 2\nMy puzzle\nstar-battle\n{grid}"),
        format!("2 stars\nstar-battle\n{grid}"),
        format!("star-battle\n{grid}\nstars: 2"),
        format!("Star Battle (2 stars)\nstars: 1\n{grid}"),
        "stars: 2\n1..4..2.3......1".into(),
    ] {
        assert!(boards(&Source::new("test", &text)).unwrap_err().to_string().contains("may be a rule"), "{text}");
    }
    assert_eq!(parse(&format!("1 star\nstar-battle\n{grid}"))[0].json()["stars"], 1);
    assert_eq!(parse("3 stars\n1..4..2.3......1").len(), 1);
}

#[test]
fn a_kind_that_we_lack_is_refused_by_its_name() {
    let read = |title: &str| boards(&Source::new("test", format!("{title}\n..2.\n....\n3...\n...1")));
    for title in ["hitori", "Nurikabe 4x4", "Light Up puzzle 7 (easy)"] {
        assert!(read(title).unwrap_err().to_string().contains(&format!("\"{title}\" is a kind")), "{title}");
    }
    assert!(read("For Akari").is_ok());
}

fn small_files() -> Vec<String> {
    let small = samples().iter().filter(|puzzle| puzzle.board().size().width <= 6);
    small.flat_map(|puzzle| [puzzle.to_text(false), puzzle.to_json()]).collect()
}

proptest! {
    #![proptest_config(mutations::config(1500))]

    #[test]
    fn a_mutated_puzzle_file_is_solved_or_refused(bytes in mutated(small_files())) {
        match decode("test", bytes).map_err(Into::into).and_then(|source| boards(&source)) {
            Err(error) => prop_assert!(error.is_input_error() && error.to_string().contains("hint")),
            Ok(found) => {
                for board in found {
                    let (verdict, walk) = (Verdict::of(&*board, Edition::Two, Budget::Limited), board.walk(&[], Goal::End));
                    prop_assert!(walk.clash.is_none() || verdict.solutions.count() == Some(0));
                    prop_assert_eq!(board.grade(Edition::Two).map(|(grade, _)| grade), verdict.grade);
                    walk.steps.iter().for_each(|step| assert_explained(&*board, step, &Words::default()));
                }
            }
        }
    }

    #[test]
    fn a_mutated_id_is_refused_or_is_one_that_was_issued(bytes in mutated(samples().iter().map(|puzzle| puzzle.id().to_string()).collect())) {
        if let Ok(id) = Id::parse(&String::from_utf8_lossy(&bytes)) {
            prop_assert!(samples().iter().any(|puzzle| puzzle.id() == id));
        }
    }
}
