//! The freeze. These IDs are on paper: if a test here fails, mend the code, never the files in
//! tests/edition-1/.

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::sandbox::{Sandbox, json_lines, project};

fn frozen(name: &str) -> Vec<String> {
    frozen_in(1, name)
}

pub fn frozen_in(edition: usize, name: &str) -> Vec<String> {
    let text = std::fs::read_to_string(project(&format!("tests/edition-{edition}/{name}"))).unwrap();
    text.lines().filter(|line| !line.starts_with('#')).map(String::from).collect()
}

pub fn digest(text: &str) -> String {
    Sha256::digest(text)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A puzzle's ID, and the digest of what the ID promises. The JSON as a whole may gain keys.
fn line_of(puzzle: &Value) -> String {
    let keys = ["thermometers", "rows", "cols", "revealed", "givens", "solution", "effort"];
    let clues = ["cages", "regions", "less"].into_iter().filter_map(|key| puzzle.get(key));
    let promised: Value = keys.iter().map(|key| &puzzle[key]).chain(clues).cloned().collect();
    format!("{} {}", puzzle["id"].as_str().unwrap(), digest(&promised.to_string()))
}

pub fn assert_rebuilt(lines: &[String], jobs: usize) {
    let sandbox = Sandbox::new();
    for lines in lines.chunks(200) {
        let ids: Vec<_> = lines.iter().map(|line| &line[..19]).collect();
        let puzzles = json_lines(&sandbox.ok(&format!("show --format json --jobs {jobs} {}", ids.join(" "))));
        assert_eq!(puzzles.iter().map(line_of).collect::<Vec<_>>(), lines);
    }
}

pub fn assert_seeds_give(lines: &[String], edition: usize) {
    let sandbox = Sandbox::new();
    for line in lines {
        let (expected, flags) = line.split_once(' ').unwrap();
        let puzzles =
            json_lines(&sandbox.ok(&format!("generate --seed sealed --edition {edition} --format json {flags}")));
        let found: String = puzzles.iter().map(|puzzle| line_of(puzzle) + "\n").collect();
        assert_eq!(digest(&found), expected, "{flags}");
    }
}

#[test]
fn ids_rebuild_their_grids_with_any_number_of_jobs() {
    let lines = frozen("grids.txt");
    assert!(lines.len() > 500);
    assert_rebuilt(&lines, 1);
    assert_rebuilt(&lines, 2);
}

#[test]
fn an_id_of_every_recipe_rebuilds_its_grid() {
    let lines = frozen("recipes.txt");
    assert_eq!(lines.len(), 3088);
    assert_rebuilt(&lines, 2);
}

#[test]
fn common_recipes_give_the_same_puzzles_from_many_seeds() {
    let lines = frozen("seeds.txt");
    assert_eq!(lines.len(), 60);
    assert_seeds_give(&lines, 1);
}

#[test]
fn a_kind_falls_back_to_the_same_size_and_style() {
    let sandbox = Sandbox::new();
    let lines = frozen("defaults.txt");
    assert_eq!(lines.len(), 100);
    for line in &lines {
        let (expected, keys) = line.split_once(' ').unwrap();
        let spec = format!("start = 2027-01-04\n[[section]]\ncount = 12\n{}", keys.replace("; ", "\n"));
        if expected == "refused" {
            assert_eq!(sandbox.write("book.toml", spec).run("build book.toml").status, 2, "{keys}");
        } else {
            assert_eq!(digest(&sandbox.build(spec).ids().join(" ")), expected, "{keys}");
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
