//! Decoding what users type, and saying where it went wrong.

pub mod date;
mod decode;
mod document;
mod fields;
mod keyword;
#[cfg(test)]
pub mod mutations;
pub mod number;
mod problem;
mod repair;

pub use decode::{Limit, Source, read_bytes};
pub use document::Node;
pub use fields::{Fields, Located};
pub use keyword::{Keyword, fold, is_dash, is_invisible, list, nearest, unknown};
pub use problem::{Error, Place, Problem, Problems, quote};
