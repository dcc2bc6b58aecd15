//! A cryptogram is solved by guesses that prove right. So its steps are gifts: one more letter, the commonest first.

use super::board::Cryptogram;
use crate::board::{Answer, Edition, Goal, Grade, Level, Logic, Mark, Reason, Step, Technique, Walk};
use crate::words::{Phrase, key, phrase};

const ONE_MORE_LETTER: Technique = Technique::new(key!("one_more_letter"));

impl Logic for Cryptogram {
    fn grade(&self, _: Edition) -> Option<(Grade, Answer)> {
        let effort = self.grid.alphabet().len() - self.grid.known(&[]).len();
        Some((Grade { level: self.level(), effort: effort as u32 }, self.grid.answer()))
    }

    fn walk(&self, entries: &[Mark], _: Goal) -> Walk {
        let step = |letter: char| {
            let (placed, sign) = (self.grid.marks_of(&[letter]), self.sign(letter).to_string());
            let place = phrase!("coded_letter", sign = sign.clone());
            let message = phrase!("step_stands_for", sign = sign.clone(), letter = letter.to_string());
            let evidence = placed.iter().filter_map(|mark| mark.slot.cell()).collect();
            Step {
                level: Level::Easy,
                placed,
                struck: Vec::new(),
                reason: Reason { technique: ONE_MORE_LETTER, evidence, place, message },
                clues: Vec::new(),
                nudge: Some(phrase!("step_commonest_sign", sign = sign)),
                basis: None,
            }
        };
        let known = self.grid.known(entries);
        Walk {
            steps: self.by_frequency().into_iter().filter(|letter| !known.contains(letter)).map(step).collect(),
            printed: 0,
            clash: None,
        }
    }

    /// No step is harder than another, so one hint is enough.
    fn crux(&self) -> Vec<Mark> {
        self.grid.marks_of(&self.grid.alphabet())
    }

    fn instruction(&self, placed: Mark) -> Phrase {
        let letter = placed.slot.cell().and_then(|cell| self.grid.letter(cell)).unwrap_or('?');
        phrase!("do_decode", letter = letter.to_string(), sign = self.sign(letter).to_string())
    }

    #[cfg(test)]
    fn follows(&self, position: &crate::board::Position, step: &Step) -> bool {
        self.walk(&position.placed, Goal::NextSlot).steps.first().is_some_and(|next| next.placed == step.placed)
    }
}
