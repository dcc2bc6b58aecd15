//! Filling a setter's grid, and looking up clues.

use std::collections::HashSet;

use crate::sandbox::{Sandbox, json_lines};

const WORDS: &str = "bat;50\nore;50\nwed;50\nbow;50\nare;50\nted;40\n";
const FILLED: &str = "BAT\nORE\nWED\n";

fn words_of(grid: &str) -> Vec<String> {
    let rows = Vec::from_iter(grid.lines().map(String::from));
    let cols = (0..rows[0].len()).map(|col| String::from_iter(rows.iter().map(|row| &row[col..=col])));
    let lines = Vec::from_iter(cols.chain(rows.clone()));
    lines.iter().flat_map(|line| line.split('#')).filter(|run| run.len() > 1).map(String::from).collect()
}

#[test]
fn the_built_in_answers_fill_a_grid_around_its_letters_and_a_seed_gives_it_again() {
    let sandbox = Sandbox::new();
    let grid = "#....\n.....\notter\n.....\n....#";
    let filled = sandbox.write("grid.txt", grid).ok("fill grid.txt --seed a --language en-US");
    assert!(
        grid.to_uppercase().chars().zip(filled.chars()).all(|(own, found)| own == found || own == '.' && found != '#')
    );
    let bank = json_lines(&sandbox.ok("clues --language en-US --format json"));
    let letters = |word: &str| word.to_uppercase().replace(|sign: char| !sign.is_alphabetic(), "");
    let mut known = HashSet::<_>::from_iter(bank.iter().map(|answer| letters(answer["word"].as_str().unwrap())));
    assert!(words_of(&filled).iter().all(|word| known.remove(word)), "{filled}");
    assert_eq!(sandbox.ok("fill grid.txt --seed a --language en-US"), filled);
    assert_ne!(sandbox.ok("fill grid.txt --seed b --language en-US"), filled);
}

#[test]
fn a_list_and_a_grid_are_read_as_people_save_them() {
    let sandbox = Sandbox::new();
    let lists = [
        WORDS.into(),
        format!("\u{feff}Word,Score\r\n\r\n{}", WORDS.to_uppercase().replace(';', ",").replace('\n', "\r\n")),
        format!("# mine\n{WORDS}{WORDS}3d;90\n").replace(';', "\t"),
        "b-a-t\n\"ore\";\"50\"\nwéd 55\nbow;50.5;an old one\nare\nt ed;45".into(),
    ];
    for (list, grid) in lists.iter().zip([
        ".a.\n...\n...",
        "My grid\n. A .\r\n. . .\r\n\r\n. . .",
        "_a_\n???\n…",
        ".,a,.\n.,.,.\n-,-,-",
    ]) {
        sandbox.write("words.txt", list).write("grid.txt", grid);
        assert_eq!(sandbox.ok("fill grid.txt --words words.txt --min-score 40"), FILLED, "{list}");
        assert_eq!(sandbox.run("fill grid.txt --words words.txt").status, 1);
    }
    sandbox.write("words.txt", "år\nöl\nar").write("grid.txt", "å.");
    assert_eq!(sandbox.ok("fill grid.txt --words words.txt"), "ÅR\n");
}

#[test]
fn what_cannot_be_filled_or_read_is_named_with_its_place() {
    let sandbox = Sandbox::new();
    for (grid, list, status, said) in [
        ("...\n..\n...", WORDS, 2, "grid.txt:2:"),
        ("...\n.4.\n...", WORDS, 2, "\"4\" is no cell"),
        (".#.\n#..", WORDS, 2, "in no word"),
        ("", WORDS, 2, "has no grid"),
        (&"...\n".repeat(31), WORDS, 2, "at most 30"),
        ("...", "bat;50\nore;high", 2, "words.txt:2:5"),
        ("...", "bat;10", 2, "--min-score"),
        ("###\nq..", WORDS, 1, "no word fits Q.., across from column 1"),
        ("...\n...\nqx.", WORDS, 1, "no word fits QX., across from column 1"),
        ("...\n###\n...", "bat", 1, "there is no filling"),
    ] {
        let run = sandbox.write("grid.txt", grid).write("words.txt", list).run("fill grid.txt --words words.txt");
        assert!(run.status == status && run.err.contains(said) && run.err.contains("hint:"), "{grid}\n{}", run.err);
        assert!(run.out.is_empty());
    }
}

#[test]
fn clues_are_shown_in_the_spelling_of_a_country() {
    let sandbox = Sandbox::new();
    let found = json_lines(&sandbox.ok("clues Color --language en-US --format json"));
    assert!(found.len() == 1 && found[0]["word"] == "color" && found[0]["clues"].as_array().unwrap().len() == 2);
    assert!(sandbox.run("clues color").err.contains("add --language en-US"));
    assert!(sandbox.run("clues colouur").err.contains("did you mean \"colour"));
    assert!(sandbox.run("clues --language de").err.contains("en-US"));
}
