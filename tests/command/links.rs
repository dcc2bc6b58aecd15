//! Links that carry a puzzle, and their QR codes.

use serde_json::Value;

use crate::edition_1::digest;
use crate::pdf::render;
use crate::publishing::codes;
use crate::sandbox::{Built, Sandbox, number, project};

/// The keys of a manifest that say nothing of the puzzle itself.
const OF_THE_BOOK: [&str; 9] =
    ["number", "date", "page", "box", "answer_page", "answer_box", "link", "topic", "effort"];

fn bare(puzzle: &Value) -> Value {
    let mut keys = puzzle.as_object().unwrap().clone();
    keys.retain(|key, _| !OF_THE_BOOK.contains(&key.as_str()));
    let words = keys.get_mut("words").and_then(Value::as_array_mut).into_iter().flatten();
    words.filter_map(Value::as_object_mut).for_each(|word| _ = word.shift_remove("grade"));
    keys.into()
}

fn book_of(links: &[&str]) -> Built {
    let tables: String = links.iter().map(|link| format!("[[section.puzzle]]\ngrid = '{link}'\n")).collect();
    Sandbox::new().build(format!("[[section]]\n{tables}"))
}

#[test]
fn a_code_holds_its_puzzles_link_unless_it_would_be_too_dense() {
    let (sandbox, spec) = (Sandbox::new(), project("tests/links/own.toml"));
    let built = sandbox.print_with(&["build", &spec]);
    let links: Vec<_> = built.puzzles().iter().map(|puzzle| puzzle["link"].as_str().unwrap()).collect();
    for (puzzle, link) in built.puzzles().iter().zip(&links) {
        let printed = codes(&render(&built.pdf, number(&puzzle["page"]), 4.0));
        assert!(link.starts_with("https://example.org/play/#1."));
        assert_eq!(printed, &[*link][..usize::from(puzzle["number"] != 8)]);
    }
    assert!(sandbox.run_with(&["build", &spec], "").err.contains("no QR code is printed for puzzle 8"));
    assert!(book_of(&links).puzzles().iter().map(bare).eq(built.puzzles().iter().map(bare)));
}

#[test]
fn a_link_of_any_kind_gives_its_puzzle() {
    let sandbox = Sandbox::new();
    let kinds = thermobook::kinds::ALL.iter();
    let all: String =
        kinds.map(|kind| sandbox.ok(&format!("generate --kind {} --seed l --format json", kind.name))).collect();
    let built = sandbox.write("all.json", all).build("play_url = 'https://a.org/'\n[[section]]\nfile = 'all.json'");
    let again = book_of(&Vec::from_iter(built.puzzles().iter().map(|puzzle| puzzle["link"].as_str().unwrap())));
    assert!(
        built.puzzles().len() == thermobook::kinds::ALL.len()
            && again.puzzles().iter().map(bare).eq(built.puzzles().iter().map(bare))
    );
}

/// If this fails, mend the code and never the file.
#[test]
fn links_of_version_1_are_read_for_ever() {
    let stored = std::fs::read_to_string(project("tests/links/version-1.jsonl")).unwrap();
    let known: Vec<Value> = stored.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let built = book_of(&Vec::from_iter(known.iter().map(|puzzle| puzzle["link"].as_str().unwrap())));
    assert_eq!(built.puzzles().len(), 36);
    let clues = std::fs::read_to_string(project("tests/links/version-1-clues.txt")).unwrap();
    assert_eq!(clues.lines().skip(1).count(), 36);
    for ((found, known), clues) in built.puzzles().iter().zip(&known).zip(clues.lines().skip(1)) {
        assert!(["kind", "title", "solution"].iter().all(|&key| found[key] == known[key]), "{known}");
        let (sealed, keys) = clues.split_once(' ').unwrap();
        let carried: Value = keys.split(' ').map(|key| found[key].clone()).collect();
        assert_eq!(digest(&carried.to_string()), sealed, "{carried}");
    }
}

#[test]
fn any_damage_to_a_link_is_noticed() {
    let stored = std::fs::read_to_string(project("tests/links/version-1.jsonl")).unwrap();
    let first: Value = serde_json::from_str(stored.lines().next().unwrap()).unwrap();
    let (_, whole) = first["link"].as_str().unwrap().split_once('#').unwrap();
    let read = |text: &str| thermobook::puzzle::Carried::read(text).map(|carried| carried.board);
    let board = read(&format!(" {}.\n", whole.to_lowercase())).unwrap();
    for at in 2..whole.len() {
        assert!(read(&whole[..at]).is_err_and(|problem| problem.message.to_string().contains("damaged")), "{at}");
        // The last sign of a stream has bits to spare.
        let changed = format!("{}{}{}", &whole[..at], if &whole[at..=at] == "7" { 8 } else { 7 }, &whole[at + 1..]);
        assert!(read(&changed).is_ok_and(|same| *same == *board) == read(&changed).is_ok(), "{at}");
    }
    assert!(
        read(&whole.replacen('1', "2", 1)).is_err_and(|problem| problem.message.to_string().contains("later release"))
    );
}

#[test]
fn ids_are_found_side_by_side_and_in_links() {
    let typed = "T1-0808CE-2YD4SK3NY https://example.org/play/#K2-0606NH-4KNTRHPPH\nc1 0404ye e2ev9rznn";
    let ids = thermobook::Id::parse_all(typed).unwrap();
    let expected = ["T1-0808CE-2YD4SK3NY", "K2-0606NH-4KNTRHPPH", "C1-0404YE-E2EV9RZNN"];
    assert_eq!(Vec::from_iter(ids.iter().map(ToString::to_string)), expected);
}

#[test]
fn a_link_is_an_argument_too() {
    let stored = std::fs::read_to_string(project("tests/links/version-1.jsonl")).unwrap();
    let first: Value = serde_json::from_str(stored.lines().next().unwrap()).unwrap();
    let (sandbox, link) = (Sandbox::new(), first["link"].as_str().unwrap());
    for link in [link, "https://example.org/play/#T1-0808CE-2YD4SK3NY"] {
        assert!(sandbox.ok(&format!("solve {link}")).starts_with("One solution"));
    }
    assert!(sandbox.run_with(&["reprint", link], "").err.contains("carries a puzzle that has no ID"));
}
