//! One thing that is wrong.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Place, Remedy};

#[derive(Clone, Debug)]
pub struct Problem {
    pub message: String,
    /// Any one of them will do.
    pub remedies: Vec<Remedy>,
    pub place: Option<Place>,
    /// For one with no place: the key of the spec that would mend it, as in `cover.blurb`. A form shows it there.
    pub about: Option<&'static str>,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), remedies: Vec::new(), place: None, about: None }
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
    pub fn advice(&self) -> Option<String> {
        self.remedies.iter().map(Remedy::to_string).reduce(|first, second| format!("{first}; or {second}"))
    }

    pub fn about(self, key: &'static str) -> Self {
        Self { about: Some(key), ..self }
    }

    /// Adds to the end of the hint that it has.
    pub fn longer_hint(self, more: &str) -> Self {
        let hint = format!("{}{more}", self.advice().unwrap_or_default());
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
        if let Some(hint) = self.advice() {
            group = group.element(Level::HELP.with_name("hint").message(hint));
        }
        renderer.render(&[group])
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)?;
        self.advice().iter().try_for_each(|hint| write!(f, "\n  hint: {hint}"))
    }
}

impl std::error::Error for Problem {}
