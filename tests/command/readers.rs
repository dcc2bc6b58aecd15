//! Books for children and in large print, and hints as a manifest has them.

use serde_json::Value;

use crate::pdf::Structure;
use crate::sandbox::{Sandbox, json_lines, number};

#[test]
fn a_hint_says_where_it_is_for_and_what_it_takes_as_known() {
    let built = Sandbox::new().build("hints = true\n[[section]]\nkind = 'sudoku'\ncount = 4\nlevel = ['easy', 'hard']");
    for puzzle in built.puzzles() {
        let hints = puzzle["hints"].as_array().unwrap();
        let stages: Vec<_> = hints.iter().map(|hint| hint["at"].as_str().unwrap()).collect();
        assert_eq!(stages, ["start", "crux", "crux"][..if puzzle["level"] == "easy" { 1 } else { 3 }]);
        assert!(hints[0]["known"] == serde_json::json!([]) && hints[0]["text"].as_str().unwrap().contains("write"));
        for mark in hints.iter().flat_map(|hint| hint["known"].as_array().unwrap()) {
            let row = puzzle["solution"][number(&mark[0])].as_str().unwrap();
            assert_eq!(row[number(&mark[1])..][..1], mark[2].to_string());
        }
    }
}

#[test]
fn children_read_no_jargon_and_are_spoken_to_as_children() {
    let sandbox = Sandbox::new();
    let kinds = "['sudoku', 'killer', 'thermometers', 'suguru', 'bridges', 'nonogram', 'calcudoku', 'maze']";
    for (language, wanted, unwanted) in [
        ("en", "Write the numbers", &["andidate", "single", "r1c", "r2c", "r1r2", "cage"][..]),
        ("de", "Schreibe", &["en Sie ", "Ihre", "z1s"]),
        ("fr", "Écris", &["vous", "ez ", "l1c"]),
        ("es", "Escribe", &["Rellene", "íjese", "f1c"]),
    ] {
        let top =
            format!("audience = 'children'\nlanguage = '{language}'\nlessons = true\nhints = true\nshow_ids = false");
        let pdf = Structure::of(
            &sandbox.build(format!("{top}\n[[section]]\nkind = {kinds}\ncount = 16\nlevel = ['easy', 'medium']")).pdf,
        );
        let has = |text: &str| (1..=pdf.pages()).any(|page| pdf.has(page, text));
        assert!(has(wanted), "{language}");
        assert_eq!(unwanted.iter().find(|text| has(text)), None);
    }
}

/// By the rule alone: fills a row, a column or a box with one gap for as long as there is one.
fn is_starter(puzzle: &Value, [high, wide]: [usize; 2]) -> bool {
    let side = high * wide;
    let rows = puzzle["givens"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
    let mut gaps: Vec<_> = rows
        .flat_map(str::chars)
        .enumerate()
        .filter(|&(_, sign)| sign == '.')
        .map(|(at, _)| (at / side, at % side))
        .collect();
    let is_mostly_given = 10 * gaps.len() <= 4 * side * side && gaps.len() >= side;
    let units = |&(row, col): &(usize, usize)| [row, col, row / high * side + col / wide];
    let is_alone = |gap, gaps: &[_]| {
        (0..3).any(|unit| gaps.iter().filter(|other| units(other)[unit] == units(&gap)[unit]).count() == 1)
    };
    while let Some(at) = gaps.iter().position(|&gap| is_alone(gap, &gaps)) {
        gaps.remove(at);
    }
    is_mostly_given && gaps.is_empty()
}

#[test]
fn a_starter_always_has_a_unit_with_one_gap() {
    let sandbox = Sandbox::new();
    for boxes @ [high, wide] in [[2, 2], [2, 3], [3, 3]] {
        let puzzles = sandbox.ok(&format!(
            "generate --kind sudoku --size {} --level starter --count 60 --seed s --format json",
            high * wide
        ));
        assert!(json_lines(&puzzles).iter().all(|puzzle| puzzle["level"] == "starter" && is_starter(puzzle, boxes)));
    }
    let easy = json_lines(&sandbox.ok("generate --kind sudoku --edition 2 --seed s --format json")).remove(0);
    assert!(easy["level"] == "easy" && !is_starter(&easy, [3, 3]));
    assert_eq!(sandbox.run("generate --kind killer --level starter").status, 2);
}

#[test]
fn a_calcudoku_has_just_the_chosen_signs() {
    let sandbox = Sandbox::new();
    for (typed, signs) in [("'+-'", "+-"), ("['×', '÷']", "*/"), ("'+'", "+"), ("'x, –, +'", "*+-")] {
        let built =
            sandbox.build(format!("[[section]]\nkind = 'calcudoku'\nsize = [4, 6]\ncount = 4\nsigns = {typed}"));
        for puzzle in built.puzzles() {
            let cages = puzzle["cages"].as_array().unwrap().iter().filter(|cage| !cage["cells"][1].is_null());
            let used: std::collections::BTreeSet<_> = cages.map(|cage| cage["op"].as_str().unwrap()).collect();
            assert_eq!(String::from_iter(used), signs);
        }
        sandbox.ok("verify out.json");
    }
    assert!(sandbox.run("generate --kind calcudoku --signs -").err.contains("with + or x"));
}

#[test]
fn a_lone_small_grid_grows_and_titles_stand_in_the_key_and_the_contents() {
    let sandbox = Sandbox::new();
    let lone = sandbox.build("[[section]]\nkind = 'sudoku'\nsize = 4\ncount = 2\nper_page = 1");
    assert!(lone.puzzles()[1]["box"][2].as_f64().unwrap() > 120.0 / 25.4 * 72.0);

    let groups = ["Foxes", "Owls"]
        .map(|title| format!("[[section]]\ntitle = '{title}'\ncount = 9\nsize = 5\nper_page = 1\n"))
        .concat();
    let key = Structure::of(&sandbox.build(format!("worksheet = true\n{groups}")).pdf);
    assert!(key.pages() == 19 && key.has(19, "Foxes") && key.has(19, "Owls"));

    let own = "[[section]]\n[[section.puzzle]]\ntitle = 'Tiny Twist'\ngrid = '..34.4..2......1 r1c1 r1c2 r2c2'";
    let pdf = Structure::of(&sandbox.build(format!("template = 'screen'\n{own}")).pdf);
    assert!(pdf.has(3, "Tiny Twist") && pdf.has(pdf.pages(), "Tiny Twist"));
}

#[test]
fn large_print_at_home_takes_few_sheets_flat_or_folded() {
    let sandbox = Sandbox::new();
    for (paper, name) in [("a4", "A4"), ("letter", "Letter")] {
        for count in [8, 9, 20] {
            sandbox.write("book.toml", format!("template = 'large-print-home'\npaper = '{paper}'\n[[section]]\nkind = 'sudoku'\nsize = 6\ncount = {count}"));
            for flags in ["", "--booklet"] {
                let built = sandbox.print(&format!("build book.toml {flags}"));
                let pdf = Structure::of(&built.pdf);
                let sheets = pdf.pages().div_ceil(2);
                assert!(
                    sheets <= 8
                        && sandbox
                            .run(&format!("build book.toml {flags}"))
                            .err
                            .contains(&format!("{sheets} sheets of {name}"))
                );
                assert!(built.puzzles().iter().all(|puzzle| pdf.has(number(&puzzle["page"]), "Fill the grid")));
                // The back of a booklet is on its first side.
                assert!(built.puzzles().iter().all(|puzzle| puzzle["answer_page"] != 1));
            }
        }
    }
    let run = sandbox.write("book.toml", "template = 'large-print'\n[[section]]\ncount = 8").run("build book.toml");
    assert!(run.err.contains("large-print-home"), "{}", run.err);
}
