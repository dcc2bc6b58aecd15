//! `generate`, `show`, `solve`, `verify` and `study`.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, findings, json_lines, number};

const THERMOMETERS: &str = "T1-0808CE-2YD4SK3NY";

fn first(sandbox: &Sandbox, flags: &str) -> Value {
    json_lines(&sandbox.ok(&format!("generate --seed 1 --format json {flags}"))).remove(0)
}

#[test]
fn generated_text_and_json_solve_to_the_same_answer_level_and_effort() {
    let sandbox = Sandbox::new();
    for recipe in [
        "thermometers --size 9x12 --level hard --prefill",
        "thermo-sudoku --level expert",
        "thermo-sudoku --style pure",
        "sudoku --size 16",
    ] {
        let flags = format!("generate --seed 1 --count 3 --kind {recipe} --format");
        let verdict = |puzzle: &Value| json!({"solutions": 1, "solution": puzzle["solution"], "level": puzzle["level"], "effort": puzzle["effort"]});
        let expected: Vec<_> = json_lines(&sandbox.ok(&format!("{flags} json"))).iter().map(verdict).collect();
        for format in ["text", "json"] {
            let solved =
                sandbox.run_with(&["solve", "-", "--format", "json"], sandbox.ok(&format!("{flags} {format}")));
            assert_eq!(findings(&solved.out), expected, "{recipe} as {format}");
        }
    }
}

#[test]
fn solve_explains_itself() {
    let sandbox = Sandbox::new();
    let broken = [
        "1..1............",
        "2 2\n1 1\n2 1\n1.1 1.2\n2.1 2.2",
        "2 2\n0 2\n1 1\n1.1 1.2\n2.1 2.2",
        "4...............\nr1c1 r1c2",
    ];
    let open = ["12..............", "2 2\n1 1\n1 1\n1.1 2.1\n3.1 4.1"];
    sandbox.write("odd.txt", [&broken[..], &open].concat().join("\n"));
    let hard = first(&sandbox, "--kind thermometers --size 6 --level hard");
    let thermo = first(&sandbox, "--kind thermo-sudoku --size 6 --level hard");
    let lines = [
        "solve odd.txt".into(),
        format!("solve {} --steps", hard["id"].as_str().unwrap()),
        format!("solve {} --steps", thermo["id"].as_str().unwrap()),
        format!("show {THERMOMETERS} --solution"),
    ];
    insta::assert_snapshot!(lines.map(|line| format!("$ thermobook {line}\n{}", sandbox.ok(&line))).join("\n"));
}

#[test]
fn a_search_past_its_budget_says_so_and_fails() {
    // Every cell is a thermometer of its own. The twelve fullest rows need more than the columns
    // can give them, which no look at one line or one cell shows.
    let clues = [["19"; 12], ["6"; 12]].concat().join(" ");
    let cells = (0..24).map(|row| (1..=24).map(|col| format!("{}.1 ", 24 * row + col)).collect::<String>());
    let puzzle = format!("24 24\n{clues}\n{clues}\n{}", cells.collect::<Vec<_>>().join("\n"));
    let run = Sandbox::new().run_with(&["solve", "-", "--format", "json"], puzzle);
    assert_eq!(findings(&run.out), [json!({"solutions": null, "solution": null, "level": null, "effort": null})]);
    assert!(run.status == 1 && run.err.contains("budget"));
}

#[test]
fn following_hints_finishes_a_puzzle() {
    let sandbox = Sandbox::new();
    for recipe in ["thermometers --size 6 --level hard", "thermo-sudoku --size 6 --level hard"] {
        let puzzle = first(&sandbox, &format!("--kind {recipe}"));
        let joined = |rows: &Value| serde_json::from_value::<Vec<String>>(rows.clone()).map(|rows| rows.concat());
        let mut entries = joined(&puzzle["givens"]).unwrap_or(".".repeat(36));
        while entries.contains('.') {
            let line = format!("solve {} --entries {entries} --format json", puzzle["id"].as_str().unwrap());
            let hint = json_lines(&sandbox.ok(&line)).remove(0);
            assert_eq!(hint["steps"].as_array().unwrap().len(), 1);
            let last = hint["then"].as_array().unwrap().last().unwrap_or(&hint["steps"][0]);
            assert_ne!(last["placed"], json!([]));
            for cell in last["placed"].as_array().unwrap() {
                let at = 6 * number(&cell[0]) + number(&cell[1]);
                assert_eq!(&entries[at..=at], ".");
                entries.replace_range(at..=at, &cell[2].to_string());
            }
        }
        assert_eq!(entries, joined(&puzzle["solution"]).unwrap());
    }
}

fn unpacked(link: &str) -> Value {
    let packed = link.trim().strip_prefix("https://sudokupad.app/?puzzleid=fpuzzles").unwrap();
    assert!(!packed.contains(['+', '/', '=']));
    let unpacked =
        lz_str::decompress_from_base64(&packed.replace("%2B", "+").replace("%2F", "/").replace("%3D", "=")).unwrap();
    serde_json::from_str(&String::from_utf16(&unpacked).unwrap()).unwrap()
}

#[test]
fn a_link_carries_the_whole_sudoku() {
    let sandbox = Sandbox::new();
    let puzzle = first(&sandbox, "--kind thermo-sudoku");
    let link = sandbox.ok(&format!("show {} --format link", puzzle["id"].as_str().unwrap()));
    let data = unpacked(&link);
    let joined = |rows: &Value| rows.as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect::<String>();
    let cells = data["grid"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
    assert_eq!(
        cells
            .map(|cell| if cell["given"] == true { cell["value"].to_string() } else { ".".into() })
            .collect::<String>(),
        joined(&puzzle["givens"])
    );
    assert_eq!(
        data["solution"].as_array().unwrap().iter().map(Value::to_string).collect::<String>(),
        joined(&puzzle["solution"])
    );
    let bulb = &puzzle["thermometers"][0][0];
    assert_eq!(data["thermometer"][0]["lines"][0][0], format!("R{}C{}", number(&bulb[0]) + 1, number(&bulb[1]) + 1));
}

#[test]
fn an_svg_has_the_clues_and_shows_mercury_only_when_asked() {
    let sandbox = Sandbox::new();
    let [blank, solved] =
        ["", "--solution"].map(|flag| sandbox.ok(&format!("show {THERMOMETERS} --format svg {flag}")));
    // The clues are black, and the ID too.
    assert_eq!(blank.matches("fill=\"#000000\"").count(), 8 + 8 + 1);
    assert!(!blank.contains("fill=\"#242424\"") && solved.contains("fill=\"#242424\""));
}

#[test]
fn verify_fails_on_a_manifest_that_was_tampered_with() {
    let sandbox = Sandbox::new();
    let sound = sandbox.build("[[section]]\ncount = 3\nlevel = 'medium'").manifest;
    assert!(sandbox.ok("verify book.toml").starts_with("3 of 3"));
    let other = &sound["puzzles"][1];
    let changes = [
        ("solution", other["solution"].clone()),
        ("rows", other["rows"].clone()),
        ("level", json!("easy")),
        ("effort", json!(1)),
        ("id", other["id"].clone()),
        ("style", json!("straight")),
        ("prefill", json!(true)),
        ("date", json!("2027-02-30")),
        ("number", json!(7)),
        ("number", json!(0)),
        ("page", json!(0)),
        ("answer_page", json!(99)),
        ("box", json!([10, 10, 50, 300])),
    ];
    for (key, value) in changes {
        let mut manifest = sound.clone();
        manifest["puzzles"][0][key] = value;
        let run = sandbox.write("bad.json", manifest.to_string()).run("verify bad.json");
        assert!(run.status == 1 && run.out.starts_with("2 of 3"), "{key}: {}", run.err);
    }
    let twice = json!({"format": 1, "puzzles": [other, other]});
    assert!(sandbox.write("bad.json", twice.to_string()).run("verify bad.json").err.contains("repeats"));
    assert!(sandbox.ok("verify --count 40 --kind thermo-sudoku").starts_with("40 of 40"));
}

#[test]
fn the_study_adds_up() {
    let study = json_lines(&Sandbox::new().ok("study --grids 20 --format json")).remove(0);
    let column =
        |key: &str| study["grids"].as_array().unwrap().iter().map(|grid| grid[key].as_f64().unwrap()).sum::<f64>();
    assert_eq!(
        [column("classic") / 20.0, column("thermo") / 20.0],
        ["mean_classic", "mean_thermo"].map(|key| study[key].as_f64().unwrap())
    );
    assert_eq!(column("saved"), column("classic") - column("thermo"));
    assert!(
        column("saved") > 60.0
            && column("window_removed") > column("window_cells")
            && column("window_cells") > column("window_pinned")
    );
}

#[test]
fn ids_whose_grids_are_turned_copies_are_both_printed() {
    let ids = ["C1-0404YE-E2EV9RZNN", "C1-0404YE-8QC6PRGCD"];
    for command in ["reprint", "answers"] {
        assert_eq!(Sandbox::new().print(&format!("{command} {}", ids.join(" "))).ids(), ids);
    }
}

#[test]
fn a_sound_id_of_an_unknown_kind_asks_for_an_upgrade() {
    let run = Sandbox::new().run("show K1-0909YE-2YD4SK3P4");
    assert!(run.status == 2 && run.err.contains("upgrade") && !run.err.contains("typo"), "{}", run.err);
}

#[test]
fn a_link_to_a_large_grid_has_no_solution_to_garble() {
    let link = Sandbox::new().ok("show C1-1616YE-9Q97EBZT7 --format link");
    let data = unpacked(&link);
    assert!(data["size"] == 16 && data.get("solution").is_none());
}
