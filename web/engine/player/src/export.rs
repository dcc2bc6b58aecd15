//! The one format that the player needs.

#[path = "../../../../src/export/number.rs"]
mod number;
#[path = "../../../../src/export/svg.rs"]
pub mod svg;

pub use svg::svg;
