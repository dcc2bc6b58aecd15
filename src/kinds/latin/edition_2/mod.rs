//! What the generators of edition 2 share, and its effort. Frozen: printed IDs depend on every draw
//! in this folder.

mod dig;
mod effort;

pub use dig::{Digging, Givens, half_turn_pairs};
pub use effort::effort;

pub use super::edition_1::{ATTEMPTS, fill};
