//! Which puzzles a stored spec gives. If a test here fails, mend the code, never the files in tests/specs/.

use serde_json::Value;

use crate::edition_1::digest;
use crate::sandbox::{Sandbox, project};

const PROMISED: &str =
    "id kind level width height letters givens words passages places rows cols thermometers cages solution";

fn assert_sealed(specs: &[&str]) {
    let sealed = std::fs::read_to_string(project("tests/specs/sealed.txt")).unwrap();
    for spec in specs {
        let line_of = |puzzle: &Value| {
            let dots = puzzle.get("dots").cloned();
            let promised: Value = PROMISED.split(' ').map(|key| puzzle[key].clone()).chain(dots).collect();
            let name = puzzle["id"].as_str().or(puzzle["kind"].as_str()).unwrap();
            format!("{spec} {} {name} {}", puzzle["number"], digest(&promised.to_string()))
        };
        let built = Sandbox::new().print_with(&["build", &project(&format!("tests/specs/{spec}"))]);
        let expected: Vec<_> = sealed.lines().filter(|line| line.starts_with(spec)).collect();
        assert_eq!(built.puzzles().iter().map(line_of).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn the_users_words_give_the_same_grids() {
    assert_sealed(&["words.toml", "german.toml", "french.toml", "spanish.toml"]);
}

#[test]
fn the_users_pictures_give_the_same_grids() {
    assert_sealed(&["pictures.toml"]);
}

#[test]
fn topics_and_pictures_come_in_the_same_turn() {
    assert_sealed(&["turns.toml", "volume-1.toml", "volume-2.toml", "topics-1.toml", "topics-2.toml"]);
}

#[test]
fn a_redraw_gives_the_same_puzzle() {
    assert_sealed(&["redraw.toml"]);
}
