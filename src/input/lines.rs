//! The lines of a text file that say something.

use std::sync::Arc;

use super::is_dash;
use crate::problem;
use crate::problem::{Message, Place, Problem, Source};
use crate::words::Phrase;

/// The signs for a blank cell, beside 0, which is a digit in some grids.
pub const BLANKS: &str = "._*·•∙⋅?xX□☐▢◦○";
/// Bytes in one line. A 16x16 grid on a line, with wide decoration or as a link, is far shorter.
const LONGEST_LINE: usize = 10_000;

/// Whether the line has something drawn along it, as a border has.
pub fn has_stroke(line: &str) -> bool {
    let is_stroke = |c: char| is_dash(c) || "=~─━═┄┈".contains(c);
    line.chars().zip(line.chars().skip(1)).any(|(a, b)| is_stroke(a) && is_stroke(b))
}

/// A border, or an empty row of a spreadsheet. Some formats take such a line as a row of blanks.
pub fn is_bare(line: &str) -> bool {
    !line.contains(char::is_alphanumeric) && (has_stroke(line) || !line.contains(|c| BLANKS.contains(c) || c == '…'))
}

pub fn is_box_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c)
}

pub fn is_bar(c: char) -> bool {
    "|¦".contains(c) || is_box_drawing(c)
}

/// Of a reader's rows, in a kind in which `#` means nothing else.
pub fn without_comments<'a>(rows: &[&'a str]) -> Vec<&'a str> {
    rows.iter().copied().filter(|row| !row.trim_start().starts_with('#')).collect()
}

fn without_comment(line: &str) -> &str {
    let Some((before, after)) = line.split_once('#') else { return line };
    // A link keeps its fragment.
    if before.contains("://") && !before.ends_with(char::is_whitespace) {
        return &line[..before.len() + 1 + after.find(char::is_whitespace).unwrap_or(after.len())];
    }
    before
}

#[derive(Clone)]
pub struct Lines<'a> {
    pub source: &'a Arc<Source>,
    rest: &'a str,
    pub last: &'a str,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a Arc<Source>) -> Self {
        Self { source, rest: &source.text, last: &source.text[..0] }
    }

    pub fn check_lengths(&self) -> Result<(), Problem> {
        let Some(long) = self.rest.lines().find(|line| line.len() > LONGEST_LINE) else { return Ok(()) };
        Err(problem!("input-line_too_long", most = LONGEST_LINE).at(&self.place(long)))
    }

    /// The next line that is not empty or a comment, and for which `is_skipped` is false.
    pub fn next_but(&mut self, is_skipped: impl Fn(&str) -> bool) -> Option<&'a str> {
        while !self.rest.is_empty() {
            let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, &self.rest[self.rest.len()..]));
            self.rest = rest;
            let line = without_comment(line);
            // Tabs may part the empty cells of a spreadsheet.
            let is_empty = line.trim().is_empty() && line.matches('\t').count() < 3;
            let is_fence = line.trim_start().starts_with("```") && line.trim().len() < 16;
            if !is_empty && !is_fence && !is_skipped(line) {
                self.last = line;
                return Some(line);
            }
        }
        None
    }

    pub(crate) fn next(&mut self) -> Option<&'a str> {
        self.next_but(is_bare)
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.clone().next()
    }

    /// The lines to come, of which none is taken.
    pub fn ahead(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let mut lines = self.clone();
        std::iter::from_fn(move || lines.next())
    }

    /// What lies between the last line and the next: empty lines, borders and comments.
    pub fn gap(&self) -> &'a str {
        let end = self.peek().map_or(self.source.text.len(), |line| Place::of(self.source, line).span.start);
        &self.rest[..self.rest.len() - (self.source.text.len() - end)]
    }

    pub fn is_at_end(&self) -> bool {
        self.peek().is_none()
    }

    /// All the text from the start of the next line.
    pub fn take_rest(&mut self) -> &'a str {
        let start = self.next().map_or(self.source.text.len(), |line| Place::of(self.source, line).span.start);
        self.rest = &self.rest[self.rest.len()..];
        &self.source.text[start..]
    }

    /// Goes on after `part`, which lies in the source.
    pub fn resume_after(&mut self, part: &str) {
        self.rest = &self.source.text[Place::of(self.source, part).span.end..];
    }

    pub fn place(&self, part: &str) -> Place {
        Place::of(self.source, part.trim())
    }

    /// Reads the next line, which must be there.
    pub fn take<T>(
        &mut self,
        what: impl Into<Message>,
        read: impl FnOnce(&'a str) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        self.take_but(is_bare, what, read)
    }

    pub fn take_but<T>(
        &mut self,
        is_skipped: impl Fn(&str) -> bool,
        what: impl Into<Message>,
        read: impl FnOnce(&'a str) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let missing = || problem!("input-ends_early", what = Phrase::from(what.into()));
        let line = self.next_but(is_skipped);
        line.ok_or_else(missing).and_then(read).map_err(|problem| problem.at(&self.place(self.last)))
    }
}
