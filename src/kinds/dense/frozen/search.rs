//! Composes grids in rounds, each from another stock, until one will do.

use super::bank::{Answer, Bank};
use super::blocks::Mesh;
use super::compose::Composer;
use super::filler::{MOST_LETTERS, Pattern, Square};
use super::stock::{is_of_level, ration, stock};
use crate::board::{Level, Random, Size, Word};
use crate::kinds::crisscross::Crisscross;
use crate::kinds::dense::Grades;
use crate::problem;
use crate::problem::Problem;

/// In a round.
const ATTEMPTS: usize = 8;
/// From this round on a grid needs no long words, and from the next no answer rests.
const EASED: usize = 2;
/// What a favoured letter adds to a score.
const FAVOUR: u8 = 18;

pub struct Dense {
    pub grid: Crisscross,
    pub grades: Grades,
}

pub struct Search<'a> {
    pub mesh: Mesh,
    pub size: Size,
    pub bank: &'a Bank,
    /// Those of it that may be used.
    pub answers: Vec<&'a Answer>,
    /// Nothing for a user's bank, which has no grades.
    pub level: Option<Level>,
    pub rounds: usize,
    /// Letters for which a word is taken more gladly, unless a given word has them.
    pub favoured: &'static str,
}

impl<'a> Search<'a> {
    /// So many that no ID fails.
    pub const ENDLESS: usize = 10_000;

    pub fn new(mesh: Mesh, size: Size, bank: &'a Bank, level: Level) -> Self {
        Self {
            mesh,
            size,
            bank,
            answers: bank.0.iter().collect(),
            level: Some(level),
            rounds: Self::ENDLESS,
            favoured: "",
        }
    }

    /// `given` has the words of each round, and `finish` may turn a grid down.
    pub fn run<T>(
        &self,
        random: &mut Random,
        given: &mut dyn FnMut(usize, &mut Random) -> Vec<Word>,
        finish: &mut dyn FnMut(Dense, &mut Random) -> Option<T>,
    ) -> Result<Option<T>, Problem> {
        let level = self.level.unwrap_or(Level::Medium);
        for round in 0..self.rounds {
            let given = given(round, random);
            let taken =
                Vec::from_iter(given.iter().flat_map(|word| self.bank.families_of(&String::from_iter(&word.letters))));
            let answers = self.answers.iter().copied().filter(|answer| !taken.contains(&answer.family));
            let mut stock =
                stock(answers, (self.mesh, self.size, level), round > EASED || self.level.is_none(), random);
            let favoured = self.favoured.replace(|letter| given.iter().any(|word| word.letters.contains(&letter)), "");
            for word in stock.iter_mut().filter(|_| !favoured.is_empty()) {
                word.score += FAVOUR * favoured.matches(|letter| word.letters.contains(letter)).take(2).count() as u8;
            }
            let composer =
                Composer::new(self.mesh, self.size, &stock, given.iter().map(|word| &word.letters[..]).collect());
            let composer = composer.map_err(|_| problem!("material-too_many_letters", most = MOST_LETTERS - 26))?;
            for _ in 0..ATTEMPTS {
                let finish = &mut |filled: Pattern, random: &mut Random| finish(self.dense(&filled, &given)?, random);
                if let Some(found) = composer.attempt(&|words| ration(words, level), round >= EASED, random, finish) {
                    return Ok(Some(found));
                }
            }
        }
        Ok(None)
    }

    /// If it is of the level.
    fn dense(&self, filled: &Pattern, given: &[Word]) -> Option<Dense> {
        let given = |letters: &[char]| given.iter().find(|word| word.letters == letters);
        let answer =
            |letters: &[char]| self.bank.find(&String::from_iter(letters)).expect("it was filled from the bank");
        let grid = Crisscross::of_letters(self.size, filled.squares.iter().map(Square::letter).collect(), |letters| {
            given(&letters).cloned().unwrap_or_else(|| Word {
                text: answer(&letters).text.clone(),
                letters,
                clue: None,
            })
        });
        let grade =
            |letters: &[char]| if given(letters).is_none() && self.level.is_some() { answer(letters).grade } else { 0 };
        let grades = Grades(grid.words.iter().map(|laid| grade(&laid.word.letters)).collect());
        let graded = Vec::from_iter(grades.0.iter().copied().filter(|&grade| grade > 0));
        self.level.is_none_or(|level| is_of_level(&graded, level)).then_some(Dense { grid, grades })
    }
}
