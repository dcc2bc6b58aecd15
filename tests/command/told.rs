//! What a setter's file says beside its grids is printed, checked or shown, and never dropped.

use serde_json::{Value, json};

use crate::pdf::Structure;
use crate::sandbox::{Sandbox, json_lines, number};

/// One solution, which takes more than our logic.
const BEYOND: &str = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

fn generated(flags: &str) -> Vec<Value> {
    json_lines(&Sandbox::new().ok(&format!("generate --seed told --format json {flags}")))
}

fn rows(puzzle: &Value, key: &str) -> Vec<String> {
    serde_json::from_value(puzzle[key].clone()).unwrap()
}

fn verdicts(text: &str) -> Vec<Value> {
    json_lines(&Sandbox::new().write("in", text).ok("solve in --format json"))
}

fn book_of(text: &str, keys: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("in", text).write("book.toml", format!("[[section]]\nfile = 'in'\n{keys}"));
    sandbox
}

#[test]
fn prose_is_shown_and_never_guessed_at() {
    let puzzle = &generated("--kind sudoku --size 4")[0];
    let cell = |digit: char| {
        digit.to_digit(10).filter(|&digit| digit > 0).map_or(json!({}), |digit| json!({"value": digit, "given": true}))
    };
    let grid: Vec<Vec<_>> = rows(puzzle, "givens").iter().map(|row| row.chars().map(cell).collect()).collect();
    let line = rows(puzzle, "givens").concat();
    for prose in ["Neighbours are not necessarily consecutive.", "Each corner holds an odd digit."] {
        for file in [
            json!({"size": 4, "grid": grid, "ruleset": prose}).to_string(),
            json!({"metadata": {"rules": prose}, "puzzles": [{"givens": line}]}).to_string(),
            format!("puzzle,rules\n{line},{prose}"),
            format!("{prose}\n{line}"),
        ] {
            let verdict = &verdicts(&file)[0];
            assert_eq!(
                [&verdict["unread"], &verdict["kind"], &verdict["solution"]],
                [&json!(prose), &json!("sudoku"), &puzzle["solution"]],
                "{file}"
            );
            let sandbox = book_of(&file, "");
            let (text, run) = (sandbox.ok("solve in"), sandbox.run("build book.toml"));
            assert!(text.contains("Rules applied: Sudoku") && text.contains(prose), "{text}");
            assert!(run.status == 2 && run.err.contains(prose), "{}", run.err);
            book_of(&file, "kind = 'sudoku'").ok("build book.toml");
            assert_eq!(book_of(&file, "kind = 'killer'").run("build book.toml").status, 2);
        }
    }
    let link = Sandbox::new().ok(&format!("show {} --format link", puzzle["id"].as_str().unwrap()));
    assert_eq!(verdicts(&link)[0]["unread"], Value::Null);
}

#[test]
fn a_section_says_which_rules_bare_digits_are_under() {
    let puzzle = &generated("--kind diagonal")[0];
    let built = book_of(&rows(puzzle, "givens").concat(), "kind = 'diagonal'").print("build book.toml");
    assert_eq!([&built.puzzles()[0]["kind"], &built.puzzles()[0]["solution"]], [&puzzle["kind"], &puzzle["solution"]]);
}

#[test]
fn a_samurai_may_come_as_five_lines() {
    let puzzle = &generated("--kind samurai")[0];
    let givens = rows(puzzle, "givens");
    let grid =
        |(top, left): (usize, usize)| givens[top..top + 9].iter().map(|row| &row[left..left + 9]).collect::<String>();
    let five = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)].map(grid);
    for order in [[0, 1, 2, 3, 4], [2, 0, 1, 3, 4], [0, 1, 3, 4, 2]] {
        let found = verdicts(&format!("{BEYOND}\n{}", order.map(|at| five[at].as_str()).join("\n")));
        assert!(found.len() == 2 && found[1]["solution"] == puzzle["solution"], "{order:?}");
    }
    let classics = Sandbox::new().ok("generate --kind sudoku --seed told --count 300 --format line");
    assert_eq!(verdicts(&classics).len(), 300);
}

#[test]
fn a_jigsaw_may_come_as_givens_and_regions() {
    for puzzle in ["6", "7", "9"].iter().flat_map(|size| generated(&format!("--kind jigsaw --size {size} --count 5"))) {
        let [givens, letters] = ["givens", "regions"].map(|key| rows(&puzzle, key).concat());
        let digits = |first: u8| letters.bytes().map(|letter| char::from(letter - b'A' + first)).collect::<String>();
        for file in [
            format!("{givens}\n{}", digits(b'1')),
            format!("{}\n{}", givens.replace('.', "0"), digits(b'0')),
            format!("{letters} {givens}"),
            format!("puzzle,regions\n{givens},{}", digits(b'1')),
        ] {
            let found = verdicts(&file);
            assert!(found.len() == 1 && found[0]["solution"] == puzzle["solution"], "{file}");
        }
    }
    let run = Sandbox::new().write("in", "1...\n....\n....\n....\n\n1112\n1222\n3334\n3444").run("solve in");
    assert!(run.status == 2 && run.err.contains("sudoku") && run.err.contains("jigsaw"), "{}", run.err);
}

#[test]
fn the_game_ids_of_keen_and_unequal_are_read() {
    let found = verdicts("4:a_6baa_aa_a__,s1d2s1d2a4a5m4m6\n4:3,0,0,1,0,0,0,0,0,0,0L,0U,0U,0,0L,0L,");
    assert_eq!([&found[0]["kind"], &found[1]["kind"]], ["calcudoku", "futoshiki"]);
    assert_eq!(found[0]["solution"], json!(["3214", "4123", "2341", "1432"]));
    assert_eq!(found[1]["solution"], json!(["3421", "4312", "1243", "2134"]));
    for (id, cause) in [("3:aaa_4a,a3a3m6s2a3", "damaged"), ("3a:0,2R,0,0,0,0,0U,0,0,", "Adjacent")] {
        assert!(Sandbox::new().write("in", id).run("solve in").err.contains(cause), "{id}");
    }
}

#[test]
fn a_title_an_author_and_a_level_in_the_file_are_printed() {
    for file in [
        format!("Title;Author;Difficulty;Puzzle\nThe Lighthouse;A. Setter;Fiendish;{BEYOND}"),
        json!({"Title": "The Lighthouse", "author": "A. Setter", "level": "Fiendish", "givens": BEYOND}).to_string(),
        format!("The Lighthouse\nby A. Setter\nLevel: Fiendish\n{BEYOND}"),
    ] {
        let built = book_of(&file, "by = 'Nobody'").print("build book.toml");
        let pdf = Structure::of(&built.pdf);
        assert!(["The Lighthouse", "by A. Setter", "Fiendish"].iter().all(|text| pdf.has(1, text)), "{file}");
    }
    let other = rows(&generated("--kind sudoku")[0], "givens").concat();
    let credits = |file: String| {
        let built = book_of(&file, "").print("build book.toml");
        built.puzzles().iter().map(|puzzle| json!([puzzle["title"], puzzle["by"], puzzle["level"]])).collect::<Value>()
    };
    assert_eq!(
        credits(format!("My collection\nAuthor: Me\nFirst (hard)\n{BEYOND}\nSecond\n{other}")),
        json!([["First", "Me", "hard"], ["Second", "Me", "easy"]])
    );
    assert_eq!(credits(format!("My collection\n{BEYOND}\n{other}")), json!([[null, null, null], [null, null, "easy"]]));
}

#[test]
fn nothing_false_is_said_of_a_setters_puzzle() {
    let sandbox = Sandbox::new();
    let built =
        sandbox.write("in", BEYOND).build("template = 'screen'\nplay_url = 'example.org'\n[[section]]\nfile = 'in'");
    let pdf = Structure::of(&built.pdf);
    for text in ["Expert", "the code of its puzzle", "logic alone"] {
        assert!((1..=pdf.pages()).all(|page| !pdf.has(page, text)), "{text}");
    }
    sandbox.ok("verify out.json");
}

#[test]
fn a_stated_solution_that_is_not_the_true_one_stops_the_book() {
    let puzzle = &generated("--kind sudoku")[0];
    let [givens, right] = ["givens", "solution"].map(|key| rows(puzzle, key).concat());
    let wrong = format!("{}{}", if right.starts_with('1') { 2 } else { 1 }, &right[1..]);
    let files = |solution: &str| {
        [
            format!("{givens} {solution}"),
            format!("quizzes,solutions\n{givens},{solution}"),
            format!("{givens}\nSolution:\n{solution}"),
            json!({"givens": givens, "solution": solution.bytes().map(|digit| digit - b'0').collect::<Vec<_>>()})
                .to_string(),
        ]
    };
    for (sound, faulty) in files(&right).iter().zip(files(&wrong)) {
        assert_eq!(book_of(sound, "").print("build book.toml").puzzles().len(), 1);
        assert_eq!(
            [&verdicts(sound)[0]["misstated"], &verdicts(&faulty)[0]["misstated"]],
            [&Value::Null, &json!([[0, 0]])]
        );
        let sandbox = book_of(&faulty, "");
        let run = sandbox.run("build book.toml");
        assert!(
            run.status == 2 && run.err.contains("in r1c1") && sandbox.ok("solve in").contains("in r1c1"),
            "{}",
            run.err
        );
    }
    assert_eq!(book_of(&files(&right[1..])[1], "").run("build book.toml").status, 2);
}

#[test]
fn a_worksheet_has_the_rules_of_its_own_puzzles() {
    let kinds = "['sudoku', 'calcudoku', 'futoshiki', 'thermometers', 'killer', 'jigsaw', 'diagonal']";
    for per_page in ["per_page = 1", "per_page = 2", ""] {
        let built = Sandbox::new()
            .build(format!("worksheet = true\n[[section]]\ncount = 7\nsize = 6\nkind = {kinds}\n{per_page}"));
        let pdf = Structure::of(&built.pdf);
        for page in built.puzzles().iter().map(|puzzle| &puzzle["page"]) {
            for (kind, words) in [("calcudoku", "bold cage"), ("futoshiki", "points at"), ("killer", "dashed cage")] {
                let is_there = built.puzzles().iter().any(|puzzle| puzzle["page"] == *page && puzzle["kind"] == kind);
                assert_eq!(pdf.has(number(page), words), is_there, "{per_page}: {kind} on {page}");
            }
        }
    }
}

#[test]
fn what_stands_beside_a_grid_stays_with_it() {
    let puzzles = generated("--kind sudoku --count 2");
    let [a, b, solved_a, solved_b] = [(0, "givens"), (1, "givens"), (0, "solution"), (1, "solution")]
        .map(|(at, key)| rows(&puzzles[at], key).concat());
    for (file, wanted) in [
        (format!("{a}\n{solved_a}\n{b}\n{solved_b}"), json!([[null, null, "easy"], [null, null, "easy"]])),
        (
            format!("Title: Dawn\n{a}\nAuthor: Ann\n\nTitle: Dusk\n{b}\nAuthor: Bob"),
            json!([["Dawn", "Ann", "easy"], ["Dusk", "Bob", "easy"]]),
        ),
        (format!("Puzzle Name,Created By,Difficulty Level,Grid\nDawn,Ann,Hard,{a}"), json!([["Dawn", "Ann", "hard"]])),
        (format!("puzzle,rating\n{a},hard"), json!([[null, null, "hard"]])),
        (format!("#AAnn\n#DDawn\n#LHard\n{a}"), json!([["Dawn", "Ann", "hard"]])),
        (format!("# Title: Dawn\n# Author: Ann\n{a}"), json!([["Dawn", "Ann", "easy"]])),
        (format!("{a} Dawn\nDusk,Ann,hard,{b}"), json!([["Dawn", null, "easy"], ["Dusk · Ann", null, "hard"]])),
        (json!({"puzzle": a, "author": {"name": "Ann"}}).to_string(), json!([[null, "Ann", "easy"]])),
    ] {
        let sandbox = book_of(&file, "");
        sandbox.ok("build book.toml --manifest book.json");
        let manifest = serde_json::from_slice::<Value>(&sandbox.read("book.json")).unwrap();
        let credit = |puzzle: &Value| json!([puzzle["title"], puzzle["by"], puzzle["level"]]);
        assert_eq!(manifest["puzzles"].as_array().unwrap().iter().map(credit).collect::<Value>(), wanted, "{file}");
    }
    assert!(book_of(&solved_a, "").run("build book.toml").err.contains("grid is full"));
    let prose = "Cells that touch at a corner differ.";
    for file in [
        json!({"puzzle": a, "notes": prose}).to_string(),
        format!("puzzle,description\n{a},{prose}"),
        format!("# Rules: {prose}\n{a}"),
    ] {
        assert_eq!(verdicts(&file)[0]["unread"], prose, "{file}");
    }
}
