//! Puzzle files as other programs and spreadsheets save them.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, json_lines, project};

const FIRST: &str = "C1-0909YM-13WWG7B7J";
const SECOND: &str = "C1-0909YM-ED8873DCY";
const LARGE: &str = "C1-1616YE-9Q97EBZT7";
const THERMO: &str = "S1-0909CM-ACHYXMJP7";

fn show(id: &str) -> Value {
    json_lines(&Sandbox::new().ok(&format!("show {id} --format json"))).remove(0)
}

fn rows(puzzle: &Value, key: &str) -> Vec<String> {
    serde_json::from_value(puzzle[key].clone()).unwrap()
}

fn solutions(text: impl Into<Vec<u8>>) -> Result<Vec<Value>, String> {
    let run = Sandbox::new().run_with(&["solve", "-", "--format", "json"], text);
    if run.status != 0 {
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains("hint"), "{}", run.err);
        return Err(run.err);
    }
    Ok(json_lines(&run.out).iter().map(|verdict| verdict["solution"].clone()).collect())
}

/// Each row with its cells parted by `separator`, and `blank` for a blank.
fn parted(rows: &[String], separator: &str, blank: &str) -> Vec<String> {
    let cell = |c: char| if c == '.' { blank.to_string() } else { c.to_string() };
    rows.iter().map(|row| row.chars().map(cell).collect::<Vec<_>>().join(separator)).collect()
}

fn framed(rows: &[String], before: &str, after: &str) -> String {
    rows.iter().map(|row| format!("{before}{row}{after}\n")).collect()
}

#[test]
fn saved_files_give_the_solutions_of_their_puzzles() {
    let mut seen = 0;
    for file in std::fs::read_dir(project("tests/cases/read")).unwrap().map(Result::unwrap) {
        let name = file.file_name().into_string().unwrap();
        let found = solutions(std::fs::read(file.path()).unwrap());
        seen += 1;
        let ids: &[&str] = match name.split('.').next().unwrap() {
            "json-key-thermos-ignored" => {
                assert!(found.unwrap_err().contains("\"thermos\""));
                continue;
            }
            "csv-solution-column-first" | "collection" | "csv-header-five-columns" | "qqwing-csv-header" => {
                &[FIRST, SECOND]
            }
            "hex-0-to-F-zero-read-as-blank" | "letters-A-to-P" => &[LARGE],
            "f-puzzles" | "own-sudokupad-link" => &[THERMO],
            "janko-headings" => &["T1-0505CE-377WFPKQQ"],
            _ => &[FIRST],
        };
        assert_eq!(found, Ok(ids.iter().map(|id| show(id)["solution"].clone()).collect()), "{name}");
    }
    assert_eq!(seen, 21);
}

#[test]
fn a_grid_reads_with_any_separator_blank_and_frame() {
    let puzzle = show(FIRST);
    let givens = rows(&puzzle, "givens");
    let mut forms = Vec::new();
    for blank in [".", "0", "-", "_", "*", "x", "?", "·"] {
        forms.push(givens.concat().replace('.', blank));
        for separator in ["", " ", ",", ";", "\t", "|", " | "] {
            forms.push(framed(&parted(&givens, separator, blank), "", ""));
        }
        forms.push(framed(&parted(&givens, "\",\"", blank), "\"", "\"\r"));
        forms.push(format!("╔═══╗\n{}╚═══╝", framed(&parted(&givens, " ", blank), "║ ", " ║")));
    }
    for separator in [",", ";", "\t"] {
        let sheet = parted(&givens, separator, "");
        let empty = separator.repeat(10);
        forms.push(format!("Monday{empty}\n{empty}\n{}{empty}\n", framed(&sheet, separator, separator)));
        forms.push(format!("{}\n{}", parted(&["ABCDEFGHI".into()], separator, "")[0], framed(&sheet, "", "")));
    }
    let matrix = parted(&givens, ", ", "0");
    forms.push(format!("[[{}]]", matrix.join("],\n [")));
    forms.push(framed(&matrix, "[", "]"));
    forms.push(format!("{{\"name\":\"Monday\",\"board\":[[{}]]}}", matrix.join("],[")));
    forms.push(format!("https://example.org/play?p={}&lang=en", givens.concat().replace('.', "0")));
    forms.push(format!("#ASomebody\n#DA test\n{}", givens.join("\n")));
    for form in forms {
        assert_eq!(solutions(form.clone()), Ok(vec![puzzle["solution"].clone()]), "{form}");
    }
}

#[test]
fn a_table_may_have_the_puzzle_in_any_column() {
    let puzzles = [FIRST, SECOND].map(show);
    let expected: Vec<_> = puzzles.iter().map(|puzzle| puzzle["solution"].clone()).collect();
    for separator in [",", ";", "\t", "|"] {
        for (turn, quote, has_header) in
            (0..4).flat_map(|turn| [(turn, "", true), (turn, "\"", true), (turn, "", false)])
        {
            let line = |mut fields: [String; 4]| {
                fields.rotate_left(turn);
                fields.map(|field| format!("{quote}{field}{quote}")).join(separator) + "\n\n"
            };
            let mut text = String::new();
            if has_header {
                text = line(["id", "puzzle", "solution", "difficulty"].map(String::from));
            }
            for puzzle in &puzzles {
                let givens = rows(puzzle, "givens").concat().replace('.', "0");
                text += &line(["17".into(), givens, rows(puzzle, "solution").concat(), "2.5".into()]);
            }
            assert_eq!(solutions(text.clone()), Ok(expected.clone()), "{text}");
        }
    }
}

#[test]
fn a_large_grid_reads_in_each_alphabet() {
    let puzzle = show(LARGE);
    for alphabet in ["123456789ABCDEFG", "0123456789ABCDEF", "0123456789abcdef", "ABCDEFGHIJKLMNOP"] {
        let symbol = |c: char| c.to_digit(17).map_or(c, |digit| alphabet.as_bytes()[digit as usize - 1].into());
        let givens: Vec<String> = rows(&puzzle, "givens").iter().map(|row| row.chars().map(symbol).collect()).collect();
        for form in [
            givens.concat(),
            givens.join("\n"),
            parted(&givens, " ", "-").join("\n"),
            parted(&givens, ",", "").join("\n"),
        ] {
            assert_eq!(solutions(form.clone()), Ok(vec![puzzle["solution"].clone()]), "{form}");
        }
    }
}

#[test]
fn a_rule_that_we_lack_is_refused_by_its_name_and_a_harmless_key_is_not() {
    let puzzle = show(FIRST);
    let givens = rows(&puzzle, "givens").concat();
    let with = |key: &str, value: Value| solutions(json!({"givens": givens, key: value}).to_string());
    for (key, value) in [
        ("antiknight", json!(true)),
        ("anti_king", json!("yes")),
        ("thermos", json!([[0, 1]])),
        ("arrows", json!([[[0, 0], [0, 1]]])),
        ("kropkiDots", json!([[0, 1]])),
        ("glowworms", json!([{"cells": ["R1C1", "R1C2"]}])),
    ] {
        assert!(with(key, value).unwrap_err().contains(&format!("\"{key}\" is a rule")), "{key}");
    }
    assert!(with("variant", json!("Anti-Knight Sudoku")).unwrap_err().contains("antiknight"));
    assert!(with("constraints", json!({"renban": [[1, 2]]})).unwrap_err().contains("renban"));
    assert!(solutions(format!("puzzle,antiknight\n{givens},true")).unwrap_err().contains("antiknight"));
    assert!(solutions(format!("{givens} anti-knight")).unwrap_err().contains("antiknight"));
    for above in ["# A comment", "```json", "My puzzle", &givens] {
        let text = format!("{above}\n{}\n```", json!({"givens": givens, "thermos": [[0, 1]]}));
        assert!(solutions(text.clone()).unwrap_err().contains("\"thermos\""), "{text}");
        assert!(solutions(text.replace("thermos", "notes")).is_ok(), "{text}");
    }
    assert!(solutions(format!("Windoku 4\n{givens}")).unwrap_err().contains("windoku"));
    for (key, value) in [
        ("antiknight", json!(false)),
        ("arrows", json!([])),
        ("author", json!("Example Press")),
        ("tags", json!(["daily", "hard"])),
        ("stats", json!({"plays": 7})),
    ] {
        assert_eq!(with(key, value), Ok(vec![puzzle["solution"].clone()]), "{key}");
    }
}

#[test]
fn two_readings_are_both_named_and_nothing_is_fetched() {
    let [first, second] = [FIRST, SECOND].map(|id| rows(&show(id), "givens").concat());
    let error = solutions(format!("{first},{second}")).unwrap_err();
    assert!(error.contains("could be") && error.contains(&first[..20]) && error.contains(&second[..20]), "{error}");
    let error = solutions(",1,,3,\n,,2,,\n,3,,,\n,,,1,").unwrap_err();
    assert!(error.contains("columns 1 to 4 or 2 to 5"), "{error}");
    assert!(solutions("https://example.org/puzzle/17").unwrap_err().contains("fetches nothing"));
}
