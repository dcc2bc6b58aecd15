//! Reading what people type, however they type it, from files that a front end hands in.

pub mod date;
mod files;
pub mod json;
mod keyword;
pub mod lines;
#[cfg(test)]
pub mod mutations;
pub mod number;
pub(crate) mod shipped;
pub mod toml;
pub mod xml;

#[cfg(test)]
pub use self::files::Memory;
pub use self::files::{Files, Folder, Limit, decode};
pub use self::keyword::{Keyword, fold, is_dash, is_invisible, nearest, unknown};
pub use self::lines::Lines;
pub use self::shipped::UnicodeNormalization;
pub(crate) use self::shipped::shipped;
pub use self::toml::{Fields, Node};
