//! Every printed word and date, by language. Nothing here knows a kind of puzzle.

mod audience;
mod dates;
mod key;
mod language;
mod phrase;
mod placeholders;
mod speech;

pub use audience::Audience;
pub use dates::Year;
pub use key::Key;
pub(crate) use key::key;
pub use language::{Language, LanguageTag};
pub use phrase::Phrase;
pub(crate) use phrase::phrase;
pub use speech::Words;
