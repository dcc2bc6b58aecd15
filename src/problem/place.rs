//! Where in a user's file something stands.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// Bytes of a line shown on each side of a mistake; a manifest can be one huge line.
const CONTEXT: usize = 120;

/// The text of a file, with `\n` for every line end and no byte-order mark.
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        let mut text = text.into();
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        // Files joined end to end carry a mark at the start of each part.
        text.retain(|c| c != '\u{feff}');
        // DOS tools end a file with Ctrl-Z.
        text.truncate(text.trim_end_matches('\u{1a}').len());
        Arc::new(Self { name: name.into(), text })
    }
}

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

    /// For a value that was typed as an argument.
    pub fn of_flag(typed: &str) -> Self {
        Self::new(&Source::new("the command", typed), 0..typed.len())
    }

    /// The place of `part`, which must be a slice of the source's own text.
    pub fn of(source: &Arc<Source>, part: &str) -> Self {
        let start = part.as_ptr().addr().saturating_sub(source.text.as_ptr().addr());
        Self::new(source, start..start + part.len())
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.span.clone()]
    }

    /// Where a line of `value` stands, counted from zero, if it was typed here without escapes.
    pub fn of_line(&self, value: &str, line: usize) -> Self {
        let typed = self.text();
        let wanted = value.lines().nth(line).unwrap_or("").trim();
        let skipped: usize = typed.split_inclusive('\n').take(line).map(str::len).sum();
        let found = typed[skipped..].find(wanted).map(|at| &typed[skipped + at..][..wanted.len()]);
        found.map_or(self.clone(), |part| Self::of(&self.source, part))
    }

    pub fn line(&self) -> usize {
        1 + self.source.text[..self.span.start].matches('\n').count()
    }

    /// The first line of the place, cut to a readable length, and the part to underline.
    pub(super) fn excerpt(&self) -> (&str, Range<usize>) {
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

/// A value that remembers where it was written, for errors found later.
#[derive(Clone, Debug)]
pub struct Located<T> {
    pub value: T,
    pub place: Place,
}
