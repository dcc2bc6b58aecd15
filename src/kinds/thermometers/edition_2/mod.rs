//! The Thermometers of edition 2 are those of edition 1. Frozen.

use super::edition_1;
use crate::board::{Catalogue, Edition};

pub const CATALOGUE: Catalogue = Catalogue { edition: Edition::Two, ..edition_1::CATALOGUE };
