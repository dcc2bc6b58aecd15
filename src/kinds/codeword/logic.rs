//! One word after another that the spelling list forces. The level is the number of starters.

use super::board::Codeword;
use super::edition_3::count;
use crate::board::{Answer, Edition, Goal, Grade, Level, Logic, Mark, Reason, Step, Technique, Walk};
use crate::words::{Phrase, key, phrase};

const ONLY_WORD: Technique = Technique::new(key!("only_word"));

impl Logic for Codeword {
    fn grade(&self, _: Edition) -> Option<(Grade, Answer)> {
        let (riddle, mut known, mut effort) = (self.riddle(), self.grid.known(&[]), 0);
        let starters = known.len();
        while let Some(word) = riddle.forced(&known) {
            known.extend(word);
            effort += 1;
        }
        let level = Level::ALL.into_iter().find(|&level| starters >= count(level)).unwrap_or(Level::Hard);
        (known.len() == self.letters.len()).then(|| (Grade { level, effort }, self.grid.answer()))
    }

    fn walk(&self, entries: &[Mark], goal: Goal) -> Walk {
        let (riddle, mut known, mut steps) = (self.riddle(), self.grid.known(entries), Vec::new());
        while let Some(word) = riddle.forced(&known).filter(|_| goal == Goal::End || steps.is_empty()) {
            let numbers = Vec::from_iter(word.iter().map(|&letter| self.number(letter).to_string())).join("-");
            let place = phrase!("coded_word", signs = numbers);
            // A line could end after a question mark.
            let shown =
                String::from_iter(word.iter().map(|&letter| if known.contains(&letter) { letter } else { '•' }));
            let nudge = phrase!("step_only_word", place = place.clone(), shown = shown);
            let message = Phrase::sentences([nudge.clone(), phrase!("step_word_is", word = String::from_iter(&word))]);
            let laid = self.grid.words.iter().find(|laid| laid.word.letters == word);
            let evidence = laid.into_iter().flat_map(|laid| laid.cells()).map(|(cell, _)| cell).collect();
            let new = Vec::from_iter(word.into_iter().filter(|&letter| known.insert(letter)));
            steps.push(Step {
                level: Level::Easy,
                placed: self.grid.marks_of(&new),
                struck: Vec::new(),
                reason: Reason { technique: ONLY_WORD, evidence, place, message },
                clues: Vec::new(),
                nudge: Some(nudge),
                basis: None,
            });
        }
        Walk { steps, printed: 0, clash: None }
    }

    /// No step is harder than another, so one hint is enough.
    fn crux(&self) -> Vec<Mark> {
        self.grid.marks_of(&self.letters)
    }

    fn instruction(&self, placed: Mark) -> Phrase {
        let letter = placed.slot.cell().and_then(|cell| self.grid.letter(cell)).unwrap_or('?');
        phrase!("do_decode", letter = letter.to_string(), sign = self.number(letter))
    }

    #[cfg(test)]
    fn follows(&self, position: &crate::board::Position, step: &Step) -> bool {
        self.walk(&position.placed, Goal::NextSlot).steps.first().is_some_and(|next| next.placed == step.placed)
    }
}
