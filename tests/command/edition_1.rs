//! The freeze. These IDs are on paper: if a test here fails, mend the code, never the files in
//! tests/edition-1/.

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::sandbox::{Sandbox, json_lines, project};

fn frozen(name: &str) -> Vec<String> {
    let text = std::fs::read_to_string(project(&format!("tests/edition-1/{name}"))).unwrap();
    text.lines().filter(|line| !line.starts_with('#')).map(String::from).collect()
}

/// Of what an ID promises, and not of the JSON as a whole, which may gain keys.
fn digest(puzzle: &Value) -> String {
    let promised: Value = ["thermometers", "rows", "cols", "revealed", "givens", "solution", "effort"]
        .iter()
        .map(|key| puzzle[key].clone())
        .collect();
    Sha256::digest(promised.to_string())[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn every_id_rebuilds_its_grid() {
    let (sandbox, lines) = (Sandbox::new(), frozen("grids.txt"));
    assert!(lines.len() > 500);
    for jobs in [1, 2] {
        for lines in lines.chunks(200) {
            let ids: Vec<_> = lines.iter().map(|line| &line[..19]).collect();
            let puzzles = json_lines(&sandbox.ok(&format!("show --format json --jobs {jobs} {}", ids.join(" "))));
            let found: Vec<_> =
                ids.iter().zip(&puzzles).map(|(id, puzzle)| format!("{id} {}", digest(puzzle))).collect();
            assert_eq!(found, lines);
        }
    }
}

#[test]
fn specs_give_the_same_ids() {
    let sandbox = Sandbox::new();
    for (name, jobs) in [("dated", "1"), ("dated", "2"), ("undated", "1"), ("undated", "2")] {
        let built = sandbox.print_with(&["build", &project(&format!("tests/edition-1/{name}.toml")), "--jobs", jobs]);
        assert_eq!(built.ids(), frozen(&format!("{name}.txt")));
    }
}

#[test]
fn weeks_give_the_same_ids() {
    let sandbox = Sandbox::new();
    for jobs in [1, 2] {
        let week = |kind| sandbox.print(&format!("week --from 2027-01-04 --kind {kind} --jobs {jobs}")).ids();
        assert_eq!(["thermometers", "thermo-sudoku", "sudoku"].map(week).concat(), frozen("week.txt"));
    }
}

#[test]
fn a_stored_manifest_still_verifies() {
    let run = Sandbox::new().run_with(&["verify", &project("tests/edition-1/manifest.json")], "");
    assert!(run.status == 0 && run.out.starts_with("4 of 4"), "{}", run.err);
}
