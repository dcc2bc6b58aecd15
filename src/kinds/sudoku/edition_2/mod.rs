//! The classic sudoku of edition 2: the generator of edition 1, with two more sizes. Frozen.

use super::edition_1;
use crate::board::{Catalogue, Edition, Sizes};

pub const CATALOGUE: Catalogue =
    Catalogue { edition: Edition::Two, sizes: Sizes::Squares(&[4, 6, 8, 9, 12, 16]), ..edition_1::CATALOGUE };
