//! The puzzles that a kind's lessons show.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use crate::board::{AnyBoard, Kind, Lesson};
use crate::problem::Source;
use crate::puzzle::Id;

/// One word of a course's examples: an ID, or anything else that `solve` reads.
#[derive(Clone, Copy, Debug)]
pub struct Stored(&'static str);

impl Stored {
    /// Those of a lesson, smallest first. They stand under the key of its text, or else under its technique.
    pub fn all(kind: Kind, lesson: &Lesson) -> Vec<Self> {
        let lines = || kind.course.map_or("", |course| course.examples).lines();
        let named = |name: &str| lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        let line = named(lesson.text.name()).or_else(|| named(&lesson.technique.name()));
        line.unwrap_or_default().split_whitespace().map(Self).collect()
    }

    pub fn side(self) -> usize {
        let side_of_board = || self.board().map_or(0, |board| board.size().width);
        Id::parse(self.0).map_or_else(|_| side_of_board(), |id| id.recipe.target().size.width)
    }

    /// A book is laid out several times, so each is made only once.
    pub fn board(self) -> Option<AnyBoard> {
        static MADE: LazyLock<Mutex<HashMap<&str, Option<AnyBoard>>>> = LazyLock::new(Mutex::default);
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        made.entry(self.0).or_insert_with(|| super::boards(&Source::new("lesson", self.0)).ok()?.pop()).clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Budget, Mark, Solutions};
    use crate::kinds;
    use crate::puzzle::Example;

    #[test]
    fn every_lesson_shows_a_true_step_of_its_technique_in_a_sound_puzzle() {
        for &kind in kinds::ALL.iter().filter(|kind| kind.course.is_some()) {
            for lesson in kind.course.unwrap().lessons {
                let all = Stored::all(kind, lesson);
                assert!(!all.is_empty(), "{kind:?} has no example of {:?}", lesson.technique);
                for stored in all {
                    let example = Example::new(lesson, stored.board().unwrap()).unwrap_or_else(|| panic!("{stored:?}"));
                    let (board, step) = (&example.board, example.shown());
                    let Solutions::One(answer) = board.solutions(Budget::Limited) else { panic!("{stored:?}") };
                    let is_true = |mark: &Mark| board.slots().wrong(&answer, &[*mark]).is_empty();
                    assert_eq!(step.level, lesson.level, "{stored:?}");
                    assert!(step.placed.iter().all(is_true) && !step.struck.iter().any(is_true));
                    // No example has a rule that the kind lacks.
                    assert!([kind, kinds::sudoku::KIND].contains(&board.kind()));
                }
            }
        }
    }
}
