//! Text of several faces as lines, with the hyphens of its language.

use std::ops::Range;

use crate::canvas::lines::{self, Fill, Measured, SOFT_HYPHEN, break_lines};
use crate::canvas::{Drawing, Face, Fonts, Point, Text, TextStyle};
use crate::layout::prose::Span;
use crate::words::Language;

// In letters.
const SHORTEST_HYPHENATED: usize = 7;
const SHORTEST_PART: usize = 3;

/// Its baseline starts at the origin.
pub struct Line {
    pub drawing: Drawing,
    pub width: f64,
}

struct Spans<'a> {
    fonts: &'a Fonts,
    /// Whose rules hyphenate it, if any do.
    language: Option<Language>,
    style: TextStyle,
    text: String,
    faces: Vec<(Range<usize>, Face)>,
}

pub fn set(fonts: &Fonts, language: Option<Language>, spans: &[Span], style: TextStyle, width: f64) -> Vec<Line> {
    let mut all = Spans { fonts, language, style, text: String::new(), faces: Vec::new() };
    for span in spans {
        let start = all.text.len();
        all.text += &span.text;
        all.faces.push((start..all.text.len(), span.face));
    }
    let fill = if language.is_some() { Fill::Even } else { Fill::Greedy };
    break_lines(&all, width / style.size, fill).iter().map(|line| all.draw(line)).collect()
}

impl Spans<'_> {
    /// One for each face.
    fn parts(&self, range: Range<usize>, has_hyphen: bool) -> impl Iterator<Item = Text> {
        let first = self.faces.partition_point(|(span, _)| span.end <= range.start);
        self.faces[first..].iter().take_while(move |(span, _)| span.start < range.end).map(move |(span, face)| {
            let mut part = self.text[span.start.max(range.start)..span.end.min(range.end)].replace(SOFT_HYPHEN, "");
            if has_hyphen && span.end >= range.end {
                part.push('-');
            }
            self.fonts.text(&part, TextStyle { face: *face, ..self.style })
        })
    }

    fn draw(&self, line: &lines::Line) -> Line {
        let mut drawing = Drawing::default();
        let mut pen = 0.0;
        for mut text in self.parts(line.range.clone(), line.has_hyphen) {
            text.at.x = pen;
            pen += text.shaped.width * self.style.size;
            drawing.text(text);
        }
        // Slanted letters overhang.
        let ink = drawing.bounds().unwrap_or_default();
        let shift = -ink.x.min(0.0);
        Line { drawing: drawing.moved(Point::new(shift, 0.0)), width: shift + pen.max(ink.right()) }
    }
}

impl Measured for Spans<'_> {
    fn text(&self) -> &str {
        &self.text
    }

    fn advance(&self, range: Range<usize>) -> f64 {
        self.parts(range, false).map(|text| text.shaped.width).sum()
    }

    fn extent(&self, line: &lines::Line) -> f64 {
        self.draw(line).width / self.style.size
    }

    fn hyphen(&self) -> f64 {
        self.fonts.shape("-", self.style.face).width
    }

    /// Only a plain word is hyphenated: no address, and nothing with digits.
    fn syllable_ends(&self, range: Range<usize>) -> Vec<usize> {
        let Some(language) = self.language else { return Vec::new() };
        let is_other = |c: char| !c.is_alphabetic();
        let typed = &self.text[range.clone()];
        let mut at = range.end - typed.trim_start_matches(is_other).len();
        let word = typed.trim_matches(is_other);
        let is_in_address = self.text[..range.start].ends_with(['/', '.', '@']) || typed.ends_with('/');
        let length = word.chars().count();
        if is_in_address || word.contains(is_other) || !(SHORTEST_HYPHENATED..100).contains(&length) {
            return Vec::new();
        }
        let mut ends = Vec::new();
        let mut letters = 0;
        for syllable in language.syllables(word) {
            at += syllable.len();
            letters += syllable.chars().count();
            if letters.min(length - letters) >= SHORTEST_PART {
                ends.push(at);
            }
        }
        ends
    }
}
