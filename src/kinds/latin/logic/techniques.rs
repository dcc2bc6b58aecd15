//! The names of the techniques that all grids of digits share.

use crate::board::Technique;
use crate::words::key;

pub const HIDDEN_SINGLE: Technique = Technique::new(key!("hidden_single"));
pub const NAKED_SINGLE: Technique = Technique::new(key!("naked_single"));
pub const POINTING: Technique = Technique::new(key!("pointing"));
pub const CLAIMING: Technique = Technique::new(key!("claiming"));
pub const SEEN_BY_ALL: Technique = Technique::new(key!("seen_by_all"));
pub const NAKED_PAIR: Technique = Technique::new(key!("naked_pair"));
pub const HIDDEN_PAIR: Technique = Technique::new(key!("hidden_pair"));
pub const NAKED_TRIPLE: Technique = Technique::new(key!("naked_triple"));
pub const HIDDEN_TRIPLE: Technique = Technique::new(key!("hidden_triple"));
pub const X_WING: Technique = Technique::new(key!("x_wing"));
pub const SWORDFISH: Technique = Technique::new(key!("swordfish"));
pub const XY_WING: Technique = Technique::new(key!("xy_wing"));
pub const XYZ_WING: Technique = Technique::new(key!("xyz_wing"));
pub const CHAIN: Technique = Technique::new(key!("chain"));
