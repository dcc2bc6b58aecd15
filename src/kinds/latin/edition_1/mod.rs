//! What the sudoku generators of edition 1 share. Frozen: printed IDs depend on every draw in this
//! folder.

mod dig;
mod fill;

pub use dig::{Digging, is_gentle};
pub use fill::fill;

/// Solution grids drawn for one puzzle. No recipe comes near the bound.
pub const ATTEMPTS: usize = 1_000_000;
