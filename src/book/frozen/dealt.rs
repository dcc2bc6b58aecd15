//! What a spec can pick a puzzle by: the name that `redraw` takes, and the effort that `order` sorts by.

use sha2::{Digest, Sha256};

use crate::book::Dealt;

const OWN: &str = "own-";
const OWN_DIGITS: usize = 10;

impl Dealt {
    /// What `redraw` knows it by: its ID, or else a digest of its answer.
    pub fn name(&self) -> String {
        if let Self::Generated(puzzle) = self {
            return puzzle.id().to_string();
        }
        let (board, answer) = (self.proved().board(), self.proved().answer());
        let digest = Sha256::digest(format!("{} {} {}", board.kind().name, board.size(), board.solution(answer)));
        digest[..OWN_DIGITS / 2].iter().fold(OWN.into(), |name, byte| format!("{name}{byte:02x}"))
    }

    pub(in crate::book) fn is_own_name(text: &str) -> bool {
        let is_digest =
            |digits: &str| digits.len() == OWN_DIGITS && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        text.to_lowercase().strip_prefix(OWN).is_some_and(is_digest)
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
}
