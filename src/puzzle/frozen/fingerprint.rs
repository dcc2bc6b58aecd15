//! Telling whether two puzzles are the same, turned or mirrored included. What counts as the same
//! is permanent, since a repeat is drawn again. The bytes are never stored.

use sha2::{Digest, Sha256};

use crate::board::{Board, Signature};

/// Equal for puzzles that are the same but for a turn, a reflection or their starter cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint([u8; 16]);

impl Fingerprint {
    pub fn of(board: &dyn Board) -> Self {
        let views = Signature::all_views(board.size()).map(|mut signature| {
            board.signature(&mut signature);
            signature
        });
        let least = views.min_by(Signature::compare).map(|signature| signature.bytes()).unwrap_or_default();
        let hash = Sha256::new().chain_update(board.kind().code).chain_update(least).finalize();
        Self(std::array::from_fn(|at| hash[at]))
    }
}
