//! One thing that is wrong.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::Place;

#[derive(Clone, Debug)]
pub struct Problem {
    pub message: String,
    pub hint: Option<String>,
    pub place: Option<Place>,
    /// For one with no place: the key of the spec that would mend it, as in `cover.blurb`. A form shows it there.
    pub about: Option<&'static str>,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), hint: None, place: None, about: None }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub fn about(self, key: &'static str) -> Self {
        Self { about: Some(key), ..self }
    }

    /// Adds to the end of the hint that it has.
    pub fn longer_hint(self, more: &str) -> Self {
        let hint = format!("{}{more}", self.hint.as_deref().unwrap_or(""));
        self.hint(hint)
    }

    /// Gives the problem a place, unless it has a more exact one already.
    pub fn at<'a>(self, place: impl Into<Option<&'a Place>>) -> Self {
        Self { place: self.place.or_else(|| place.into().cloned()), ..self }
    }

    pub(super) fn render(&self, renderer: &Renderer) -> String {
        let mut group = Group::with_title(Level::ERROR.primary_title(&self.message));
        if let Some(place) = &self.place {
            let (line, span) = place.excerpt();
            let snippet = Snippet::source(line).line_start(place.line()).path(&place.source.name);
            group = group.element(snippet.annotation(AnnotationKind::Primary.span(span)));
        }
        if let Some(hint) = &self.hint {
            group = group.element(Level::HELP.with_name("hint").message(hint));
        }
        renderer.render(&[group])
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)?;
        self.hint.iter().try_for_each(|hint| write!(f, "\n  hint: {hint}"))
    }
}

impl std::error::Error for Problem {}
