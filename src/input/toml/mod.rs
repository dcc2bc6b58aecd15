//! TOML as people write it, with the place of every value.

mod fields;
pub mod repair;
mod tree;

pub use fields::Fields;
pub use tree::{Entry, Node};
