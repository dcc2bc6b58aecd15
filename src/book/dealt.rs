//! A puzzle of a book, whoever made it.

use std::sync::Arc;

use chrono::NaiveDate;
use sha2::{Digest, Sha256};

use crate::board::Json;
use crate::layout::Entry;
use crate::puzzle::{Description, Own, Proved, Puzzle};

const OWN: &str = "own-";
const OWN_DIGITS: usize = 10;

#[derive(Clone, Debug)]
pub enum Dealt {
    Generated(Puzzle),
    Own(Arc<Own>),
}

impl Dealt {
    pub fn proved(&self) -> &Proved {
        match self {
            Self::Generated(puzzle) => puzzle.proved(),
            Self::Own(own) => &own.proved,
        }
    }

    pub fn generated(&self) -> Option<&Puzzle> {
        match self {
            Self::Generated(puzzle) => Some(puzzle),
            Self::Own(_) => None,
        }
    }

    /// What `redraw` knows it by: its ID, or else a digest of its answer. Permanent, since specs hold it.
    pub fn name(&self) -> String {
        if let Self::Generated(puzzle) = self {
            return puzzle.id().to_string();
        }
        let (board, answer) = (self.proved().board(), self.proved().answer());
        let digest = Sha256::digest(format!("{} {} {}", board.kind().name(), board.size(), board.solution(answer)));
        digest[..OWN_DIGITS / 2].iter().fold(OWN.into(), |name, byte| format!("{name}{byte:02x}"))
    }

    pub(super) fn is_own_name(text: &str) -> bool {
        let is_digest =
            |digits: &str| digits.len() == OWN_DIGITS && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        text.to_lowercase().strip_prefix(OWN).is_some_and(is_digest)
    }

    pub fn description(&self) -> Description {
        match self {
            Self::Generated(puzzle) => puzzle.id().recipe.description(),
            Self::Own(own) => own.description(),
        }
    }

    /// One that logic does not finish has the most.
    pub fn effort(&self) -> u32 {
        match self {
            Self::Generated(puzzle) => puzzle.effort(),
            Self::Own(own) => {
                let board = own.proved.board();
                let without_logic = own
                    .description()
                    .level
                    .filter(|_| board.logic().is_none())
                    .and_then(|level| board.effort_at(level));
                own.grade.map(|grade| grade.effort).or(without_logic).unwrap_or(u32::MAX)
            }
        }
    }

    pub fn entry(&self, date: Option<NaiveDate>) -> Entry {
        match self {
            Self::Generated(puzzle) => Entry::generated(puzzle.id(), date),
            Self::Own(own) => Entry::own(own, date),
        }
    }

    pub fn json(&self) -> Json {
        match self {
            Self::Generated(puzzle) => puzzle.json(),
            Self::Own(own) => own.json(),
        }
    }
}
