//! What decides the puzzle that a user's picture gives. A change here would change stored books.

mod bitmap;
mod ground;
mod shrink;

pub use bitmap::{Shapeless, bitmap};
pub use shrink::{LONGEST_SIDE, grey};
