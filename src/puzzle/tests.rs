//! What holds for every kind: the proof, the steps, the forms and the fingerprint.

use std::collections::HashSet;

use proptest::prelude::*;

use super::verified::prove;
use super::*;
use crate::basics::{Cell, Level};
use crate::input::Keyword;
use crate::input::mutations::{self, mutated};
use crate::problem::Source;
use crate::words::{Language, Words};

/// A puzzle of every style and level at sizes that are quick to make.
fn samples() -> &'static [Puzzle] {
    static SAMPLES: std::sync::LazyLock<Vec<Puzzle>> = std::sync::LazyLock::new(|| {
        let sizes =
            [Size::square(4), Size::square(6), Size::square(9), Size::square(16), Size { width: 8, height: 11 }];
        let recipes = Recipe::all().filter(|recipe| sizes.contains(&recipe.size()));
        recipes.map(|recipe| Puzzle::new(Id::derive(Edition::One, recipe, "samples")).unwrap()).collect()
    });
    &SAMPLES
}

fn parse(text: &str) -> Vec<Board> {
    read::boards(&Source::new("test", text)).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn the_proof_refuses_a_wrong_answer_a_wrong_level_and_a_second_solution() {
    for puzzle in samples() {
        let (board, level) = (puzzle.board(), puzzle.id().recipe.level());
        let mut wrong = puzzle.answer().to_vec();
        wrong[0] ^= 1;
        assert!(prove(board, &wrong, level).unwrap_err().contains("not its solution"));
        assert!(Level::all().all(|claimed| prove(board, puzzle.answer(), claimed).is_ok() == (claimed == level)));
        if let Board::Sudoku(board) = board
            && !board.tubes.is_empty()
            && board.size.side() <= 9
        {
            assert!(
                prove(&Board::Sudoku(board.without_tubes()), puzzle.answer(), level).unwrap_err().contains("several")
            );
        }
    }
}

#[test]
fn steps_are_true_of_the_solution_and_finish_the_grid() {
    for puzzle in samples() {
        let (board, size) = (puzzle.board(), puzzle.board().size());
        let truth = |cell: Cell| puzzle.answer()[cell.index(size.width)];
        let mut known: HashSet<Cell> = match board {
            Board::Thermometers(board) => board.revealed.iter().map(|&(cell, _)| cell).collect(),
            Board::Sudoku(board) => board.size.cells().filter(|&cell| board.given(cell).is_some()).collect(),
        };
        let walk = board.walk();
        for step in &walk.steps {
            assert!(
                step.placed().into_iter().all(|(cell, value)| truth(cell) == value && known.insert(cell)),
                "{step:?}"
            );
            assert!(step.removed().into_iter().all(|(cell, digit)| truth(cell) != digit), "{step:?}");
        }
        assert_eq!(known.len(), size.width * size.height, "{}", puzzle.id());
        assert_eq!(walk.steps.iter().map(Step::level).max(), Some(puzzle.id().recipe.level()));
        assert!(!board.hint().last().unwrap().placed().is_empty());
    }
}

#[test]
fn every_step_and_hint_has_a_whole_sentence_in_every_language() {
    for puzzle in samples().iter().filter(|puzzle| puzzle.board().size().width < 16) {
        let steps = puzzle.board().walk().steps;
        for words in Language::all().map(Words::new) {
            let hints = words.hints(puzzle.board());
            assert_eq!(hints.len(), 3);
            for text in steps.iter().map(|step| words.step(puzzle.board(), step)).chain(hints) {
                assert!(
                    text.ends_with('.') && !text.contains(['{', '}']) && !text.contains("  ") && !text.contains(" ."),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn text_and_json_read_back_as_the_same_board() {
    let boards: Vec<_> = samples().iter().map(|puzzle| puzzle.board().clone()).collect();
    for write in [
        |puzzle: &Puzzle| puzzle.to_text(false),
        |puzzle: &Puzzle| puzzle.to_text(true),
        |puzzle: &Puzzle| puzzle.to_json() + "\n",
    ] {
        assert_eq!(parse(&samples().iter().map(write).collect::<String>()), boards);
    }
}

#[test]
fn turned_and_mirrored_puzzles_have_the_same_fingerprint() {
    fn changed(board: &Board, transposed: bool) -> Board {
        let last = board.size().width as u8 - 1;
        let moved = |cell: Cell| {
            if transposed { Cell { row: cell.col, col: cell.row } } else { Cell { col: last - cell.col, ..cell } }
        };
        let tubes = board.tubes().iter().rev().map(|tube| tube.iter().copied().map(moved).collect()).collect();
        match board.clone() {
            Board::Thermometers(board) => {
                let (rows, cols) = if transposed {
                    (board.cols, board.rows)
                } else {
                    (board.rows, board.cols.into_iter().rev().collect())
                };
                Board::Thermometers(crate::thermometers::Board { tubes, rows, cols, revealed: Vec::new() })
            }
            Board::Sudoku(board) => {
                let givens = board.size.cells().map(|cell| board.given(moved(cell)).unwrap_or(0)).collect();
                Board::Sudoku(crate::sudoku::Board { givens, tubes, ..board })
            }
        }
    }
    for puzzle in samples() {
        let mut board = puzzle.board().clone();
        for turn in 0..8 {
            board = changed(&board, turn % 2 == 0);
            assert_eq!(board.fingerprint(), puzzle.board().fingerprint());
        }
    }
    assert_eq!(
        samples().iter().map(|puzzle| puzzle.board().fingerprint()).collect::<HashSet<_>>().len(),
        samples().len()
    );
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
    let Some(Board::Sudoku(large)) = samples().iter().map(Puzzle::board).next_back() else {
        panic!("the last sample is a sudoku")
    };
    let numbers: Vec<_> =
        large.givens.chunks(16).map(|row| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(parse(&numbers.join("\n")), [Board::Sudoku(large.clone())]);
}

#[test]
fn a_line_that_may_be_a_rule_is_never_passed_over() {
    for line in
        ["Cage 7: r3c1 r3c2", "Thermometer: (3,1) (3,2)", "Thermometer 1: 31 32", "r3c1 > r2c1", "r3c1 r3c2 sum 7"]
    {
        let text = format!("1..4..2.3......1\n{line}\n1..4..2.3......1");
        assert!(read::boards(&Source::new("test", text)).is_err(), "{line}");
    }
}

fn small_files() -> Vec<String> {
    let small = samples().iter().filter(|puzzle| puzzle.board().size().width <= 6);
    small.flat_map(|puzzle| [puzzle.to_text(false), puzzle.to_json()]).collect()
}

proptest! {
    #![proptest_config(mutations::config(1500))]

    #[test]
    fn a_mutated_puzzle_file_is_solved_or_refused(bytes in mutated(small_files())) {
        match crate::input::decode("test", bytes).map_err(Into::into).and_then(|source| read::boards(&source)) {
            Err(error) => prop_assert!(error.is_input_error() && error.to_string().contains("hint")),
            Ok(boards) => {
                for board in boards {
                    let (verdict, walk) = (Verdict::of(&board), board.walk());
                    prop_assert!(walk.clash.is_none() || verdict.solutions.count() == Some(0));
                    prop_assert_eq!(board.grade().map(|(grade, _)| grade), verdict.grade);
                    prop_assert!(walk.steps.iter().all(|step| !Words::default().step(&board, step).is_empty()));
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
