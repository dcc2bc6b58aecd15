//! What grids of digits share: candidates, units, the logic of the four levels, the search, the
//! figure and the forms as JSON and text. A kind supplies its units and hooks as a `Variant`.

pub mod band;
pub mod board;
mod boxes;
pub mod cell_names;
mod digits;
pub mod edition_1;
pub mod edition_2;
mod entries;
pub mod lessons;
pub mod logic;
mod per_cell;
pub mod read;
pub mod rises;
pub mod search;
mod shape;
pub mod square;
pub mod symbols;
mod variant;
pub mod walls;
mod frozen {
    pub mod starter;
}

pub use self::frozen::starter;
pub use board::DigitGrid;
pub use boxes::Boxes;
pub use digits::Digits;
pub use per_cell::{Cells, PerCell};
pub use read::Givens;
pub use shape::{Role, Shape, Unit};
pub use variant::Variant;

pub const LARGEST_SIDE: usize = 16;
