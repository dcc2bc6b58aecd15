use super::*;
use crate::board::Size;
use crate::board::{Board, Budget, Cell, Level};
use crate::kinds::crisscross::{ACROSS, DOWN};
use crate::kinds::vocabulary::{Laid, Spelling, word};
use crate::words::Language;

/// A word across, and others down from every second letter of it.
fn comb(back: &str, teeth: &[&str]) -> WordFit {
    let laid = |text: &str, col: usize, way| Laid {
        word: word(text, Spelling::Custom(Language::ENGLISH)).unwrap(),
        from: Cell::new(0, col),
        way,
    };
    let teeth = teeth.iter().enumerate().map(|(at, text)| laid(text, 2 * at, DOWN));
    WordFit {
        grid: Crisscross::new(Size::square(9), teeth.chain([laid(back, 0, ACROSS)]).collect()),
        topic: None,
        is_dense: false,
    }
}

#[test]
fn words_that_can_change_places_need_a_starter() {
    let mut board = comb("tutor", &["tea", "tin"]);
    assert_eq!(board.solutions(Budget::Limited).count(), Some(2));
    board.grid.starters.insert(Cell::new(1, 0));
    assert_eq!(board.solutions(Budget::Limited).count(), Some(1));
}

#[test]
fn a_grid_that_does_not_spell_its_words_has_no_solution() {
    assert_eq!(comb("tutor", &["tea", "pin"]).solutions(Budget::Limited).count(), Some(0));
}

#[test]
fn the_level_follows_how_many_words_must_be_tried() {
    let level = |board: WordFit| Level::ALL.into_iter().find(|&level| board.effort_at(level).is_some());
    assert_eq!(level(comb("tiger", &["tea", "gnu"])), Some(Level::Easy));
    assert_eq!(level(comb("tiger", &["tulip", "goose"])), Some(Level::Hard));
    assert_eq!(level(comb("tiger", &["tulip", "gnu", "ram"])), Some(Level::Medium));
}
