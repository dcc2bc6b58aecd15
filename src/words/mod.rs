//! Every word that a user sees, by language: in a book, in a hint and in an error. The words are in Fluent
//! files (<https://projectfluent.org>), and code speaks in their keys. Nothing here knows a kind of puzzle.

mod audience;
mod catalogue;
mod dates;
mod key;
mod language;
mod phrase;
pub mod placeholders;
mod speech;
#[cfg(test)]
mod tests;

pub use audience::{Ages, Audience};
pub use dates::Year;
pub use key::Key;
pub use language::Language;
pub use phrase::Phrase;
pub use speech::Words;

pub use crate::{key, phrase};

/// The file of all that is printed, whose entries a spec's labels can replace.
const BOOK: &str = "book";
const LESSONS: &str = "lessons";
/// The files whose entries come first: for children, and for one who fills in the studio's form.
const CHILDREN: &str = "children";
const FORM: &str = "form";
