//! Help for a reader who is stuck: printed hints, and checking what is written so far.

use serde_json::{Value, json};

use crate::pdf::Structure;
use crate::sandbox::{Sandbox, json_lines, number};

fn rows(value: &Value) -> Vec<String> {
    serde_json::from_value(value.clone()).unwrap()
}

#[test]
fn entries_are_checked_and_hints_go_on_from_them() {
    let sandbox = Sandbox::new();
    for kind in
        ["thermometers --prefill --size 10", "thermo-sudoku", "sudoku --size 16", "killer", "samurai", "futoshiki"]
    {
        let puzzle =
            json_lines(&sandbox.ok(&format!("generate --kind {kind} --level medium --seed help --format json")))
                .remove(0);
        let solution = rows(&puzzle["solution"]);
        let solve = |entries: &[String], more: &[&str]| {
            let grid = entries.join("/");
            let run =
                sandbox.run_with(&[&["solve", puzzle["id"].as_str().unwrap(), "--entries", &grid], more].concat(), "");
            assert_eq!(run.status, 0, "{}", run.err);
            run.out
        };
        // The upper half is done.
        let half = solution.len() / 2;
        let open = |row: &String| row.replace(|c| c != ' ', ".");
        let mut entries: Vec<_> = solution[..half].iter().cloned().chain(solution[half..].iter().map(open)).collect();
        let verdict = json_lines(&solve(&entries, &["--format", "json", "--steps"])).remove(0);
        assert_eq!(verdict["wrong"], json!([]), "{kind}");
        let placed: Vec<_> =
            verdict["steps"].as_array().unwrap().iter().flat_map(|step| step["placed"].as_array().unwrap()).collect();
        assert!(!placed.is_empty() && placed.iter().all(|mark| number(&mark[0]) >= half), "{kind}");
        assert!(solve(&entries, &[]).contains("All your entries are right.\nNext."));
        assert!(solve(&solution, &[]).ends_with("The grid is complete.\n"));

        let other = match (&entries[1][2..3], kind.starts_with("thermometers")) {
            ("1", true) => "0",
            ("1", false) => "2",
            _ => "1",
        };
        entries[1].replace_range(2..3, other);
        let verdict = json_lines(&solve(&entries, &["--format", "json"])).remove(0);
        assert_eq!((&verdict["wrong"], &verdict["steps"]), (&json!([[1, 2]]), &json!([])), "{kind}");
        assert!(solve(&entries, &["--steps"]).ends_with("\nWrong: r2c3.\n"));
    }
}

#[test]
fn entries_come_from_a_file_too_and_must_fit_the_puzzle() {
    let sandbox = Sandbox::new();
    sandbox
        .write("puzzle.txt", "..34\n.4..\n2...\n...1\nr1c1 r1c2 r2c2")
        .write("mine.txt", "# so far\r\n2 . | 3 4\r\n….\r\n0000\r\n....");
    assert!(sandbox.ok("solve puzzle.txt --entries mine.txt").contains("Wrong: r1c1."));
    for (entries, message) in
        [("12/34", "have 4 cells"), ("5.../..../..../....", "r1c1: 5 is too high"), ("lost.txt", "no such file")]
    {
        let run = sandbox.run(&format!("solve puzzle.txt --entries {entries}"));
        assert!(run.status == 2 && run.err.contains(message), "{}", run.err);
    }
    let loose = sandbox.write("loose.txt", "1...............").ok("solve loose.txt --entries mine.txt --format json");
    assert_eq!(json_lines(&loose)[0].get("wrong"), Some(&Value::Null));
}

#[test]
fn no_hint_repeats_what_starter_cells_show() {
    let sandbox = Sandbox::new();
    let puzzles = sandbox.ok("generate --kind thermometers --size 12 --prefill --count 10 --seed shown --format json");
    let verdicts = json_lines(&sandbox.write("all.json", puzzles).ok("solve all.json --hint --format json"));
    assert!(
        verdicts
            .iter()
            .all(|verdict| ["squeeze", "ceiling"].iter().any(|name| verdict["steps"][0]["technique"] == *name))
    );
}

#[test]
fn hints_stand_in_three_lists_and_grids_name_their_rows() {
    let spec = "hints = true\n[[section]]\ncount = 12\nkind = ['sudoku', 'thermometers']\nlevel = ['easy', 'hard']";
    let built = Sandbox::new().build(spec);
    let pdf = Structure::of(&built.pdf);
    let mut text = (1..=pdf.pages()).map(|page| pdf.text(page)).collect::<String>();
    for stage in 0..3 {
        for hint in built.puzzles().iter().filter_map(|puzzle| puzzle["hints"].get(stage)) {
            // The number follows the first line.
            let hint: String = hint["text"].as_str().unwrap().split_whitespace().take(3).collect();
            text = text.split_once(&hint).unwrap_or_else(|| panic!("{hint}")).1.to_string();
        }
    }
    for puzzle in built.puzzles() {
        let last = puzzle["hints"].as_array().unwrap().last().unwrap();
        let [row, col, value] = [0, 1, 2].map(|at| number(&last["placed"][0][at]));
        assert_eq!(rows(&puzzle["solution"])[row][col..=col], value.to_string());
    }
    assert!(
        pdf.has(1, "r1 r2 r3") && !Structure::of(&Sandbox::new().build(spec.replace("true", "false")).pdf).has(1, "r1")
    );
}

#[test]
fn labels_for_hints_keep_their_first_placeholders() {
    let labels = "[labels]\nhint_hardest = 'Try {technique} at {place}.'\nhint_step = 'So {result}!'";
    let built = Sandbox::new().build(format!("hints = true\n[[section]]\ncount = 1\nlevel = 'hard'\n{labels}"));
    let hint = built.puzzles()[0]["hints"][1]["text"].as_str().unwrap();
    assert!(hint.starts_with("Try ") && hint.contains(" at ") && !hint.contains("Try at"), "{hint}");
}

#[test]
fn a_label_of_any_length_names_the_page_of_the_next_hint() {
    for label in ["The next hint of this puzzle is on page {page} of this book", "Follow-up: p. {page}", "NX {page} "] {
        let spec = format!("hints = true\n[[section]]\ncount = 6\nlevel = 'hard'\n[labels]\nhint_next = '{label}'");
        let pdf = crate::pdf::Structure::of(&Sandbox::new().build(spec).pdf);
        let text = String::from_iter((1..=pdf.pages()).map(|page| pdf.text(page))).replace(char::is_whitespace, "");
        let before = label.split('{').next().unwrap().split_whitespace().last().unwrap();
        assert!(text.matches(before).count() >= 12 && !text.contains(&format!("{before}00")), "{label}");
    }
}

#[test]
fn a_book_that_had_enough_pages_with_looser_hints_still_has() {
    let built = Sandbox::new().build("template = 'kdp'\nhints = true\n[[section]]\ncount = 16\nlevel = 'hard'");
    assert_eq!(built.manifest["pages"], 24);
}
