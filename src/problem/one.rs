//! One thing that is wrong.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Place, Remedy};
use crate::words::{Key, Phrase, phrase};

/// An entry as a problem, with the entry's `.hint` if it has one. Both take their values as in `phrase!`.
#[macro_export]
#[doc(hidden)]
macro_rules! problem {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::problem::Problem::with_hint(
            $crate::phrase!($key $(, $name = $value)*),
            const { $crate::words::Key::if_there(concat!($key, ".hint"), &[$(stringify!($name)),*]) },
        )
    };
}

/// An entry of the language files. No string converts to one, so every error can be translated.
pub struct Message(pub(super) Phrase);

impl From<Phrase> for Message {
    fn from(phrase: Phrase) -> Self {
        Self(phrase)
    }
}

impl From<Message> for Phrase {
    fn from(message: Message) -> Self {
        message.0
    }
}

impl From<Key> for Message {
    fn from(key: Key) -> Self {
        Self(key.into())
    }
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub message: Phrase,
    /// Any one of them will do.
    pub remedies: Vec<Remedy>,
    pub place: Option<Place>,
    /// For one with no place: the key of the spec that would mend it, as in `cover.blurb`. A form shows it there.
    pub about: Option<&'static str>,
}

impl Problem {
    pub fn new(message: impl Into<Message>) -> Self {
        Self { message: message.into().0, remedies: Vec::new(), place: None, about: None }
    }

    /// The hint has the message's values.
    pub fn with_hint(message: Phrase, hint: Option<Key>) -> Self {
        let mut problem = Self::new(message);
        if let (Phrase::Filled(_, values), Some(hint)) = (&problem.message, hint) {
            problem.remedies.push(Phrase::Filled(hint, values.clone()).into());
        }
        problem
    }

    /// Says first what it is about: "place: message".
    pub fn within(self, place: impl Into<Phrase>) -> Self {
        Self { message: self.message.within(place), ..self }
    }

    /// In the place of any remedies that it has.
    pub fn hint(self, remedy: impl Into<Remedy>) -> Self {
        Self { remedies: vec![remedy.into()], ..self }
    }

    pub fn or(mut self, remedy: impl Into<Remedy>) -> Self {
        self.remedies.push(remedy.into());
        self
    }

    /// Its remedies in words.
    pub fn advice(&self) -> Option<Phrase> {
        let either = |first, second| phrase!("grammar-either", first = first, second = second);
        self.remedies.iter().map(Remedy::phrase).reduce(either)
    }

    pub fn about(self, key: &'static str) -> Self {
        Self { about: Some(key), ..self }
    }

    /// Adds to the end of the hint that it has.
    pub fn longer_hint(self, more: impl Into<Message>) -> Self {
        let more = more.into().0;
        let hint = phrase!("grammar-joined", first = self.advice().unwrap_or(Phrase::Blank), second = more);
        self.hint(hint)
    }

    /// Gives the problem a place, unless it has a more exact one already.
    pub fn at<'a>(self, place: impl Into<Option<&'a Place>>) -> Self {
        Self { place: self.place.or_else(|| place.into().cloned()), ..self }
    }

    pub(super) fn render(&self, renderer: &Renderer) -> String {
        let mut group = Group::with_title(Level::ERROR.primary_title(self.message.to_string()));
        if let Some(place) = &self.place {
            let (line, span) = place.excerpt();
            let snippet = Snippet::source(line).line_start(place.line()).path(&place.source.name);
            group = group.element(snippet.annotation(AnnotationKind::Primary.span(span)));
        }
        if let Some(hint) = self.advice() {
            group = group.element(Level::HELP.with_name("hint").message(hint.to_string()));
        }
        renderer.render(&[group])
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message.fmt(f)?;
        self.advice().iter().try_for_each(|hint| write!(f, "\n  hint: {hint}"))
    }
}

impl std::error::Error for Problem {}
