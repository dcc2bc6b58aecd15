//! A message with its arguments, in no language yet.

use std::fmt;

use super::{Key, Words};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    Number(usize),
    Text(String),
    /// Counted from zero.
    Cell {
        row: u8,
        col: u8,
    },
    Word(Key),
    /// An entry, with a value for each of its placeholders.
    Filled(Key, Vec<(&'static str, Phrase)>),
    /// "a, b and c".
    All(Vec<Phrase>),
    /// "a, b or c".
    Any(Vec<Phrase>),
    /// With this entry between them.
    Joined(Key, Vec<Phrase>),
    Spaced(Vec<Phrase>),
    /// With a capital first letter.
    Sentence(Box<Phrase>),
    /// To be filled in later.
    Blank,
}

/// An entry with values for its placeholders: `phrase!("range", from = 1, to = 9)`. It does not
/// compile if there is no such entry, or if a placeholder is left out.
#[macro_export]
#[doc(hidden)]
macro_rules! phrase {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Phrase::Filled(
            const { $crate::words::Key::checked($key, &[$(stringify!($name)),*]) },
            vec![$((stringify!($name), $crate::words::Phrase::from($value))),*],
        )
    };
}

impl Phrase {
    pub fn all(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::All(items.into_iter().map(Into::into).collect())
    }

    pub fn any(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::Any(items.into_iter().map(Into::into).collect())
    }

    /// A user's text in a message: quoted, short and free of control characters.
    pub fn quoted(text: &str) -> Self {
        const LONGEST: usize = 60;
        let shown = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
        let start: String = text.chars().take(LONGEST).map(shown).collect();
        let more = if text.chars().nth(LONGEST).is_some() { "..." } else { "" };
        phrase!("grammar-quoted", text = start + more)
    }

    /// `one` or `other`, by the plurals of the language.
    pub fn counted(count: usize, one: Self, other: Self) -> Self {
        phrase!("grammar-by_count", count = count, one = one, other = other)
    }

    /// "place: this".
    pub fn within(self, place: impl Into<Self>) -> Self {
        phrase!("grammar-within", place = place.into(), what = self)
    }

    /// Of the entry that it is.
    pub fn key(&self) -> Option<Key> {
        match self {
            Self::Word(key) | Self::Filled(key, _) => Some(*key),
            _ => None,
        }
    }

    pub fn sentence(self) -> Self {
        Self::Sentence(Box::new(self))
    }

    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::Spaced(sentences.into_iter().map(Self::sentence).collect())
    }

    pub fn fill_blanks(&mut self, with: &Self) {
        match self {
            Self::Blank => *self = with.clone(),
            Self::Filled(_, values) => values.iter_mut().for_each(|(_, value)| value.fill_blanks(with)),
            Self::All(parts) | Self::Any(parts) | Self::Joined(_, parts) | Self::Spaced(parts) => {
                parts.iter_mut().for_each(|part| part.fill_blanks(with));
            }
            Self::Sentence(inner) => inner.fill_blanks(with),
            Self::Number(_) | Self::Text(_) | Self::Cell { .. } | Self::Word(_) => {}
        }
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<u8> for Phrase {
    fn from(number: u8) -> Self {
        Self::Number(number.into())
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Key> for Phrase {
    fn from(key: Key) -> Self {
        Self::Word(key)
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

/// In English.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Words::default().say(self))
    }
}

impl From<&String> for Phrase {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}
