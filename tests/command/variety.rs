//! The kinds of edition 2 in every command, and as other programs save them.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, findings, json_lines};

/// Made by Solo, with the first rows of their solutions.
const SOLO: [(&str, &str); 3] = [
    ("2x3k:zj,_aa__aa_aa__aa___b_ba__aa___a____a___b_a_,3_9a8a9a7_7c9a8a7b13_7_7a7c8_11a6e", "154623"),
    ("6j:3_1d6c2b2h1b3c1d6_4,adaa__b_a_a_cadbdd____baab", "315642"),
    ("2x3x:a4d1_5_6g4b2g5_3_6d1a", "243165"),
];

fn solve(text: &str) -> Result<Value, String> {
    let run = Sandbox::new().run_with(&["solve", "-", "--format", "json"], text);
    if run.status == 0 { Ok(findings(&run.out).remove(0)) } else { Err(run.err) }
}

#[test]
fn each_kind_needs_no_edition_and_works_in_every_command() {
    let sandbox = Sandbox::new();
    for kind in thermobook::kinds::ALL[3..].iter().filter(|kind| kind.maker.is_none()).map(|kind| kind.name) {
        let week = sandbox.print(&format!("week --kind {kind} --from 2027-01-04 --days 6 --outline"));
        assert!(sandbox.ok("verify out.json").starts_with("6 of 6"));
        let (puzzle, id) = (&week.puzzles()[5], week.ids().remove(5));
        assert_eq!((&id[1..2], &puzzle["style"]), ("2", &json!("standard")));
        assert_eq!(sandbox.print(&format!("reprint {id}")).puzzles()[0]["solution"], puzzle["solution"]);
        assert!(sandbox.ok(&format!("show {id} --format svg")).contains("</svg>"));
        let verdict = json!({"solutions": 1, "solution": puzzle["solution"], "level": puzzle["level"], "effort": puzzle["effort"]});
        let has_link = ["killer", "jigsaw", "diagonal"].contains(&kind);
        for format in ["text", "json", "link"] {
            let run = sandbox.run(&format!("show {id} --format {format}"));
            assert_eq!(run.status == 0, has_link || format != "link");
            assert!(run.status != 0 || solve(&run.out) == Ok(verdict.clone()), "{}", run.out);
        }
    }
}

#[test]
fn a_stated_solution_with_a_wrong_bridge_is_noticed() {
    let verdict = |count: u8| {
        let puzzle = json!({"kind": "bridges", "givens": ["2.3", "...", "..1"], "solution": [[[0, 0], [0, 2], count], [[0, 2], [2, 2], 1]]});
        json_lines(&Sandbox::new().run_with(&["solve", "-", "--format", "json"], puzzle.to_string()).out).remove(0)
    };
    assert!(verdict(2)["misstated"].is_null() && !verdict(1)["misstated"].is_null());
}

#[test]
fn solos_game_ids_are_read_with_their_rules() {
    for (id, first_row) in SOLO {
        assert_eq!(solve(id).unwrap()["solution"][0], first_row, "{id}");
    }
    assert!(solve("2x2xk:p,a,b").unwrap_err().contains("together"));
}

#[test]
fn two_rules_in_one_f_puzzles_file_or_half_of_one_are_refused() {
    let grid = vec![vec![json!({}); 4]; 4];
    let cage = json!([{"cells": ["R1C1", "R1C2"], "value": "3"}]);
    let both = json!({"size": 4, "grid": grid, "killercage": cage, "diagonal+": true, "diagonal-": true});
    assert!(solve(&both.to_string()).unwrap_err().contains("diagonal with killer"));
    assert!(solve(&json!({"size": 4, "grid": grid, "diagonal+": true}).to_string()).unwrap_err().contains("diagonal+"));
    let no_sum = json!({"size": 4, "grid": grid, "killercage": [{"cells": ["R1C1", "R1C2"]}]});
    assert!(solve(&no_sum.to_string()).unwrap_err().contains("has no number"));
}

#[test]
fn malformed_clues_are_named() {
    let files = [
        "killer\n1...............\n3: r1c1 r2c2",
        "killer\n1...............\n3: r1c1 r1c2\n4: r1c2 r1c3",
        "killer\n1...............\n6x: r1c1 r1c2",
        "killer\n1...............",
        "calcudoku\n...\n...\n...\n1-: r1c1 r1c2 r1c3",
        "calcudoku\n...\n...\n...\n3: r1c1 r1c2",
        "jigsaw\n1...............\nAABB\nAABB\nCCDD\nCCDC",
        "futoshiki\n1...............\nr1c1 < r2c2",
        "futoshiki\n1...............\nr1c4 < r1c5",
        "samurai\n123",
        r#"{"size":4,"givens":"1...............","cages":[{"cells":[[0,0],[0,1]],"target":3}]}"#,
    ];
    insta::assert_snapshot!(files.map(|file| solve(file).unwrap_err()).join("\n"));
}

#[test]
fn an_outside_sudoku_keeps_the_first_effort_unless_the_second_is_asked_for() {
    let sandbox = Sandbox::new();
    let puzzle = sandbox.ok("generate --kind sudoku --edition 2 --level hard --seed 1 --format json");
    let effort = |line: &str| json_lines(&sandbox.write("one.json", &puzzle).ok(line)).remove(0)["effort"].clone();
    let own = json_lines(&puzzle).remove(0);
    assert_eq!(effort("solve one.json --format json --edition 2"), own["effort"]);
    assert_eq!(effort(&format!("solve {} --format json", own["id"].as_str().unwrap())), own["effort"]);
    assert_ne!(effort("solve one.json --format json"), own["effort"]);
}
