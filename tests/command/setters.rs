//! A setter's own puzzles in a book.

use serde_json::{Value, json};

use crate::pdf::Structure;
use crate::sandbox::{Sandbox, number};

/// Ours, by its digits, so that no ID stands behind it.
fn line(sandbox: &Sandbox, level: &str) -> String {
    sandbox.ok(&format!("generate --kind sudoku --level {level} --seed own --format line"))
}

#[test]
fn own_puzzles_take_part_in_manifests_verify_avoid_and_reprint() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.txt", line(&sandbox, "easy") + &line(&sandbox, "hard"));
    let grid = line(&sandbox, "medium");
    let own = format!(
        "[[section]]\n[[section.puzzle]]\ngrid = '{}'\ntitle = 'Spiral'\nby = 'Example Press'\nlevel = 'hard'",
        grid.trim()
    );
    let spec = format!("start = 2027-01-01\n[[section]]\nfile = 'mine.txt'\n[[section]]\ncount = 2\n{own}");
    let built = sandbox.build(&spec);
    let last = &built.puzzles()[4];
    let stated = ["id", "title", "by", "level", "graded", "date"].map(|key| last[key].clone());
    assert_eq!(json!(stated), json!([null, "Spiral", "Example Press", "hard", "medium", "2027-01-05"]));
    let pdf = Structure::of(&built.pdf);
    assert!(["Spiral", "by Example Press", "Hard"].iter().all(|text| pdf.has(number(&last["page"]), text)));
    assert!(
        sandbox.run("build book.toml").err.contains("puzzle 5 (\"Spiral\") is printed as hard, and we find it medium")
    );
    for file in ["out.json", "book.toml"] {
        let verdict = sandbox.ok(&format!("verify {file}"));
        assert!(verdict.starts_with("2 of 2 ") && verdict.contains("\n3 of 3 puzzles of your own"), "{verdict}");
    }

    sandbox.write("first.json", sandbox.read("out.json"));
    let mut wrong = built.manifest.clone();
    wrong["puzzles"][4]["solution"] = wrong["puzzles"][0]["solution"].clone();
    assert_eq!(sandbox.write("wrong.json", wrong.to_string()).run("verify wrong.json").status, 1);
    for name in ["5", "2027-01-05"] {
        let again = sandbox.print(&format!("reprint {name} --book book.toml"));
        assert!(again.puzzles().iter().any(|puzzle| puzzle["title"] == "Spiral" && puzzle["page"] == 1));
    }
    assert!(sandbox.run("reprint 6 --book book.toml").err.contains("choose from 1 to 5"));
    for (spec, message) in
        [(format!("avoid = 'first.json'\n{own}"), "to be avoided"), (format!("{own}\n{own}"), "repeats puzzle 1")]
    {
        assert!(sandbox.write("book.toml", spec).run("build book.toml").err.contains(message));
    }
    // The generated puzzle that the setter's equals is drawn again.
    let after =
        sandbox.build(format!("seed = 'own'\n{own}\n[[section]]\nkind = 'sudoku'\nlevel = 'medium'\ncount = 1"));
    assert_ne!(after.puzzles()[0]["givens"], after.puzzles()[1]["givens"]);
}

#[test]
fn a_puzzle_without_exactly_one_solution_stops_the_build_with_its_line() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.txt", format!("# Mine\n{}.2.4.4.221434321\n\n11..............", line(&sandbox, "easy")));
    let run = sandbox.write("book.toml", "[[section]]\nfile = 'mine.txt'").run("build book.toml");
    assert_eq!((run.status, sandbox.names().len()), (2, 2));
    for part in ["differ in r1c1, r1c3, r2c1 and r2c3", "mine.txt:3", "holds 1 twice", "mine.txt:5"] {
        assert!(run.err.contains(part), "{part}: {}", run.err);
    }
}

#[test]
fn a_book_claims_no_logic_for_a_puzzle_that_is_beyond_it() {
    let sandbox = Sandbox::new();
    // Givens are taken from a puzzle of ours until logic no longer finishes it.
    let puzzles = sandbox.ok("generate --kind sudoku --level expert --count 12 --seed beyond --format line");
    let fewer = |line: &str| (0..81).map(|at| format!("{}.{}\n", &line[..at], &line[at + 1..])).collect::<String>();
    let all: String = puzzles.lines().map(fewer).collect();
    let verdicts = sandbox.write("all.txt", &all).ok("solve all.txt --format json");
    let at = verdicts
        .lines()
        .position(|line| line.starts_with(r#"{"solutions":1"#) && line.contains(r#""level":null"#))
        .unwrap();
    let spec = format!(
        "template = 'screen'\nhints = true\nlessons = true\n[[section]]\nlevel = 'hard'\npuzzle = {{ grid = '{}' }}",
        all.lines().nth(at).unwrap()
    );
    let built = sandbox.build(spec);
    assert_eq!((&built.puzzles()[0]["level"], &built.puzzles()[0]["effort"]), (&json!("hard"), &Value::Null));
    let pdf = Structure::of(&built.pdf);
    let says = |text: &str| (1..=pdf.pages()).any(|page| pdf.has(page, text));
    assert!(says("exactly one solution.") && says("need more") && !says("logic alone") && !says("never need to guess"));
}

#[test]
fn thermometers_may_lack_clues_and_have_lone_bulbs_and_bare_cells() {
    let grid = "2 3\n1 - 1\n2 -\n1.1 1.2 -\n2.1 3.1x 4.1";
    let built = Sandbox::new().build(format!("hints = true\n[[section]]\n[[section.puzzle]]\ngrid = '''\n{grid}'''"));
    assert_eq!(built.puzzles()[0]["solution"], json!(["110", "001"]));
    let pdf = Structure::of(&built.pdf);
    assert!(pdf.has(1, "with no number") && pdf.has(1, "done for you"));
}

const ARROW: &str = "rows\n1\n3\n5\n\n1,1\n1,1\n\ncolumns\n1\n2,2\n3\n2,2\n1\n";

#[test]
fn a_non_file_is_read_with_its_credits_its_empty_lines_and_its_goal() {
    let sandbox = Sandbox::new();
    let file = |goal: &str| {
        format!(
            "catalogue \"x\"\ntitle \"Arrow &amp; bow\"\nby \"A. Setter\"\nwidth 5\nheight 6\n\n{ARROW}\ngoal \"{goal}\"\n"
        )
    };
    let goal = "001000111011111000000101001010";
    for kind in ["", "kind = 'nonogram'"] {
        let built = sandbox
            .write("a.non", file(goal).replace('\n', "\r\n"))
            .build(format!("[[section]]\nfile = 'a.non'\n{kind}"));
        let puzzle = &built.puzzles()[0];
        assert_eq!([&puzzle["title"], &puzzle["by"], &puzzle["solution"][3]], ["Arrow & bow", "A. Setter", "00000"]);
    }
    assert!(
        sandbox
            .write("a.non", file(&goal.replace("1010", "1011")))
            .run("build book.toml")
            .err
            .contains("differs from the true one")
    );
    for between in ["", "====\n"] {
        assert_eq!(
            sandbox
                .write("b.non", [file(goal), file(goal)].join(between))
                .ok("solve b.non")
                .matches("One solution")
                .count(),
            2
        );
    }
}

#[test]
fn a_format_that_we_lack_is_named() {
    let sandbox = Sandbox::new();
    for (name, text, format) in [
        ("a.non", "width 2\nheight 1\nrows\n1a,1b\ncolumns\n1a\n1b", "in colour"),
        ("a.xml", "<?xml version='1.0'?>\n<puzzleset></puzzleset>", "webpbn"),
        ("a.cwd", "2\n1\n1\n1\n\n2", ".cwd format"),
        ("a.g", "#d\n: rows\n1\n: columns\n1", ".g format"),
        ("a.txt", "https://puzz.link/p?slither/2/2/33h", "puzz.link"),
        ("a.txt", "pzprv3\nslither\n2\n2", "PUZ-PRE"),
    ] {
        for kind in ["", "--kind slitherlink"] {
            let run = sandbox.write(name, text).run(&format!("solve {name} {kind}"));
            assert!(run.status == 2 && run.err.lines().next().unwrap().contains(format), "{}", run.err);
        }
    }
}

#[test]
fn a_rule_above_a_grid_is_not_taken_for_its_title() {
    let sandbox = Sandbox::new();
    let text = sandbox.ok("generate --kind star-battle --size 8 --seed 1");
    let regions = text.split_once("stars: 1\n").unwrap().1;
    let solved = |top: &str| sandbox.write("a.txt", format!("{top}\n{regions}")).run("solve a.txt --kind star-battle");
    assert!(
        ["Evening sky", "Evening sky\nstars: 1", "Puzzle: 2"]
            .iter()
            .all(|top| solved(top).out.starts_with("One solution"))
    );
    assert!(["stars: 2", "Evening sky\n2 stars"].iter().all(|top| solved(top).out.starts_with("No solution")));
    assert!(
        ["stars: 2\nEvening sky", "Evening sky (2 stars)", "stars: 9", "per row = 2"]
            .iter()
            .all(|top| solved(top).status == 2)
    );
}

#[test]
fn totals_that_differ_are_named() {
    let sandbox = Sandbox::new();
    let nonogram = format!("nonogram\nrows\n{}columns\n{}0", "1\n".repeat(30), "1\n".repeat(29));
    for (text, totals) in [
        (nonogram.as_str(), "30, and the column clues to 29"),
        ("kakuro\n\\ 4\\ 7\\\n\\3 . .\n\\9 . .", "12, and the column clues to 11"),
    ] {
        let said = sandbox.write("a.txt", text).run("solve a.txt").out;
        assert!(said.starts_with(&format!("No solution: the row clues add up to {totals}")), "{said}");
    }
}

#[test]
fn a_table_may_have_a_column_for_each_cell() {
    let sandbox = Sandbox::new();
    let line = sandbox.ok("generate --kind sudoku --seed 1 --format line");
    let cells =
        line.trim().chars().take(81).map(|cell| cell.to_string().replace('.', "")).collect::<Vec<_>>().join(",");
    let heads = |name: fn(usize) -> String| (0..81).map(name).collect::<Vec<_>>().join(",");
    let (places, numbers) = (heads(|at| format!("r{}c{}", at / 9 + 1, at % 9 + 1)), heads(|at| format!("cell{at}")));
    let expected = sandbox.write("a.txt", &line).ok("solve a.txt");
    for table in [
        format!("{places}\n{cells}"),
        format!("name,{places}\nFirst,{cells}"),
        format!("Name,{numbers}\nFirst,{cells}"),
    ] {
        assert_eq!(sandbox.write("a.csv", &table).ok("solve a.csv"), expected, "{table}");
    }
}
