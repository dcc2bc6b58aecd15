//! Lines that count the stars of a star battle. Its own reader takes only the one just above its grid.

use super::formats::json::board_within;
use super::found::Found;
use super::titles::labelled;
use crate::board::AnyBoard;
use crate::input::{Lines, fold};
use crate::kinds::star_battle;
use crate::problem;
use crate::problem::{Place, Problem};

const STARS: [&str; 6] = ["star", "stars", "sterne", "etoiles", "estrellas", "★"];

pub fn number(word: &str) -> Option<u8> {
    let spelt = [("one", 1), ("two", 2), ("three", 3), ("double", 2)].into_iter().find(|&(name, _)| name == word);
    word.parse().ok().or(spelt.map(|(_, number)| number))
}

fn words(line: &str) -> Vec<String> {
    let spaced = line.replace('★', " ★ ");
    spaced.split(|c: char| !c.is_alphanumeric() && c != '★').filter(|word| !word.is_empty()).map(fold).collect()
}

/// Of "stars: 2" or "2 stars", anywhere in the line.
pub fn count(line: &str) -> Option<u8> {
    words(line).windows(2).find_map(|pair| match pair[0].as_str() {
        "stars" => number(&pair[1]),
        first => number(first).filter(|_| STARS.contains(&pair[1].as_str())),
    })
}

/// The same, if the line says nothing else.
pub fn count_alone(line: &str) -> Option<u8> {
    count(line).filter(|_| words(line).len() == 2)
}

pub fn with_count(board: &AnyBoard, stars: u8) -> Result<AnyBoard, Problem> {
    let mut json = board.json();
    json.extend([("kind".into(), board.kind().name.into()), ("stars".into(), stars.into())]);
    board_within(&serde_json::Value::from(json).to_string())
}

/// A count of stars that was passed over as a title.
pub struct Stray {
    stars: u8,
    place: Place,
    /// How many puzzles stand above it.
    above: usize,
    touches_above: bool,
}

impl Stray {
    /// On the next line. A sentence such as "no two stars touch" counts nothing.
    pub fn next(lines: &Lines, above: usize) -> Option<Self> {
        let line = lines.peek().filter(|line| labelled(line).is_none())?;
        let stars =
            count_alone(line).or_else(|| count(line).filter(|_| line.contains(|c: char| c.is_ascii_digit())))?;
        Some(Self { stars, place: lines.place(line), above, touches_above: lines.gap().is_empty() })
    }

    /// Fails unless the puzzles beside it have that many. Beside another kind, "3 stars" is only a rating.
    pub fn check(&self, all: &[Found]) -> Result<(), Problem> {
        let below = all.get(self.above);
        let above = all[..self.above].last().filter(|_| below.is_none() || self.touches_above);
        let agrees = |found: &Found| match found.board.kind() == star_battle::KIND {
            true => found.board.json().get("stars").is_some_and(|stars| *stars == self.stars),
            false => !fold(self.place.text()).starts_with("stars"),
        };
        if below.into_iter().chain(above).all(agrees) {
            Ok(())
        } else {
            Err(problem!("import-stray_rule").at(&self.place))
        }
    }
}
