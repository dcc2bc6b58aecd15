use super::*;
use crate::board::Size;
use crate::board::{Board, Budget, Cell, Edition};
use crate::kinds::vocabulary::{Laid, Rude, Spelling, letters, word};
use crate::puzzle::{Id, Puzzle, Recipe, Request};
use crate::words::Language;

fn solutions(rows: [&str; 3], words: &[(&str, usize)]) -> Option<u8> {
    let laid = |&(text, row): &(&str, usize)| Laid {
        word: word(text, Spelling::Custom(Language::ENGLISH)).unwrap(),
        from: Cell::new(row, 0),
        way: (0, 1),
    };
    let (size, letters) = (Size { width: 4, height: 3 }, rows.concat().chars().collect());
    WordSearch { size, letters, words: words.iter().map(laid).collect(), topic: None, message: None }
        .solutions(Budget::Limited)
        .count()
}

#[test]
fn the_proof_refuses_a_word_that_is_missing_or_there_twice() {
    assert_eq!(solutions(["CATX", "XXXX", "XXXX"], &[("cat", 0)]), Some(1));
    assert_eq!(solutions(["CATX", "XAXX", "XXTX"], &[("cat", 0)]), Some(2));
    assert_eq!(solutions(["CAXX", "XXXX", "XXXX"], &[("cat", 0)]), Some(0));
    // A word within a longer one must also stand on its own.
    assert_eq!(solutions(["CATS", "XXXX", "CATX"], &[("cats", 0), ("cat", 2)]), Some(1));
    assert_eq!(solutions(["CATS", "XXXX", "XXXX"], &[("cats", 0), ("cat", 0)]), Some(0));
}

#[test]
fn no_rude_word_can_be_read_outside_a_listed_one() {
    for (language, level) in Language::all().zip(Level::ALL) {
        let rude: Vec<_> = Rude::texts(language, Edition::Two)
            .map(|text| String::from_iter(letters(text, Spelling::Custom(language)).unwrap()))
            .collect();
        let request =
            Request { edition: Edition::Two, kind: KIND, size: None, style: None, level: Some(level), prefill: false };
        for seed in 0..15 {
            let id = Id::derive(Recipe::new(request).unwrap().in_language(language), &seed.to_string());
            let json = Puzzle::new(id).unwrap().json();
            let rows: Vec<Vec<char>> =
                json["letters"].as_array().unwrap().iter().map(|row| row.as_str().unwrap().chars().collect()).collect();
            let line = |(from, way): (Cell, Way)| {
                let cells = std::iter::successors(Some(from), |cell| cell.step(way, 15, 15));
                cells.map(|cell| rows[usize::from(cell.row)][usize::from(cell.col)]).collect::<String>()
            };
            let lines: Vec<_> = Cell::all(15, 15).flat_map(|cell| WAYS.map(|way| (cell, way))).map(line).collect();
            let listed: String =
                json["words"].as_array().unwrap().iter().map(|word| format!("{} ", word["letters"])).collect();
            let listed = format!("{listed}{}", listed.chars().rev().collect::<String>());
            for word in rude.iter().filter(|word| !listed.contains(word.as_str())) {
                assert!(!lines.iter().any(|line| line.starts_with(word.as_str())), "{id}");
            }
        }
    }
}
