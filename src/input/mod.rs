//! Reading what people type, however they type it, from files that a front end hands in.

#[cfg(all(feature = "site", not(feature = "books")))]
mod browser_forms;
pub mod date;
mod files;
pub mod json;
mod keyword;
mod language;
pub mod lines;
#[cfg(test)]
pub mod mutations;
pub mod number;
pub mod toml;
pub mod xml;

#[cfg(any(feature = "books", not(feature = "site")))]
pub use unicode_normalization::UnicodeNormalization;

#[cfg(all(feature = "site", not(feature = "books")))]
pub use self::browser_forms::UnicodeNormalization;
#[cfg(test)]
pub use self::files::Memory;
pub use self::files::{Files, Folder, Limit, decode};
pub use self::keyword::{Keyword, fold, is_combining_mark, is_dash, is_invisible, nearest, unknown};
pub use self::lines::Lines;
pub use self::toml::{Fields, Node};
