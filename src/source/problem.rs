//! Errors with a place and a way out.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::Source;

/// More mistakes than this in one run are noise, and each costs a scan of the file.
const MOST_PROBLEMS: usize = 100;
/// Bytes of a line shown on each side of a mistake; a manifest can be one huge line.
const CONTEXT: usize = 120;

/// A stretch of a file.
#[derive(Clone)]
pub struct Place {
    pub source: Arc<Source>,
    pub span: Range<usize>,
}

impl Place {
    pub fn new(source: &Arc<Source>, span: Range<usize>) -> Self {
        let start = source.text.floor_char_boundary(span.start);
        let end = source.text.ceil_char_boundary(span.end).max(start);
        Self { source: source.clone(), span: start..end }
    }

    /// The place of `part`, which must be a slice of the source's own text.
    pub fn of(source: &Arc<Source>, part: &str) -> Self {
        let start = part.as_ptr().addr().saturating_sub(source.text.as_ptr().addr());
        Self::new(source, start..start + part.len())
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.span.clone()]
    }

    pub fn line(&self) -> usize {
        1 + self.source.text[..self.span.start].matches('\n').count()
    }

    /// The first line of the place, cut to a readable length, and the part to underline.
    fn excerpt(&self) -> (&str, Range<usize>) {
        let (text, start) = (&self.source.text, self.span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |at| start + at);
        let from = text.ceil_char_boundary(line_start.max(start.saturating_sub(CONTEXT)));
        let to = text.floor_char_boundary(line_end.min(start + CONTEXT));
        (&text[from..to], start - from..self.span.end.min(to) - from)
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.source.name, self.line())
    }
}

/// One thing that is wrong.
#[derive(Clone, Debug)]
pub struct Problem {
    pub message: String,
    pub hint: Option<String>,
    pub place: Option<Place>,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), hint: None, place: None }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// Gives the problem a place, unless it has a more exact one already.
    pub fn at<'a>(self, place: impl Into<Option<&'a Place>>) -> Self {
        Self { place: self.place.or_else(|| place.into().cloned()), ..self }
    }

    fn render(&self, renderer: &Renderer) -> String {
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

/// Gathers mistakes, so that one run can report them all.
#[derive(Default)]
pub struct Problems(Vec<Problem>);

impl Problems {
    pub fn add(&mut self, problem: Problem) {
        let span = |problem: &Problem| problem.place.as_ref().map(|place| place.span.clone());
        let twin = |known: &Problem| known.message == problem.message && span(known) == span(&problem);
        if !self.is_full() && !self.0.iter().any(twin) {
            self.0.push(problem);
        }
    }

    /// The value, or nothing once its problem is noted.
    pub fn keep<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.add(problem)).ok()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= MOST_PROBLEMS
    }

    /// The value if nothing was wrong. A reader gives `None` only after noting why.
    pub fn finish<T>(mut self, value: Option<T>) -> Result<T, Error> {
        match value {
            Some(value) if self.0.is_empty() => Ok(value),
            _ => {
                let position = |place: &Place| (place.source.name.clone(), place.span.start);
                self.0.sort_by_cached_key(|problem| problem.place.as_ref().map(position));
                Err(Error { problems: self.0, in_input: true })
            }
        }
    }
}

/// Why something could not be done: one or more messages, each with its place and a hint.
#[derive(Debug)]
pub struct Error {
    problems: Vec<Problem>,
    in_input: bool,
}

impl Error {
    /// A check or a write failed, although the input was well formed.
    pub(crate) fn failed(problems: impl IntoIterator<Item = Problem>) -> Self {
        Self { problems: problems.into_iter().take(MOST_PROBLEMS).collect(), in_input: false }
    }

    /// Whether the input was wrong, as opposed to a failed check or write.
    pub fn is_input_error(&self) -> bool {
        self.in_input
    }

    pub(crate) fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub(crate) fn render(&self, renderer: &Renderer) -> String {
        let mut parts: Vec<_> = self.problems.iter().map(|problem| problem.render(renderer)).collect();
        if parts.len() >= MOST_PROBLEMS {
            parts.push(format!("Stopped after {MOST_PROBLEMS} errors."));
        }
        parts.join("\n\n")
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self { problems: vec![problem], in_input: true }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.render(&Renderer::plain()))
    }
}

impl std::error::Error for Error {}

/// A user's text for a message: quoted, short and free of control characters.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 60;
    let shown = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
    let start: String = text.chars().take(LONGEST).map(shown).collect();
    let more = if text.chars().nth(LONGEST).is_some() { "..." } else { "" };
    format!("\"{start}{more}\"")
}
