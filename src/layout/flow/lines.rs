//! Breaking text of several faces into lines, with hyphens where a line would else be short.

use std::ops::Range;

use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_segmentation::UnicodeSegmentation;

use crate::canvas::{Drawing, Face, Fonts, Point, Style};
use crate::layout::prose::Span;
use crate::words::Language;

/// A line that fills this share of its width needs no hyphen.
const FULL_ENOUGH: f64 = 0.93;
/// In letters.
const SHORTEST_HYPHENATED: usize = 7;
const SHORTEST_PART: usize = 3;
const MOST_HYPHENS_IN_A_ROW: usize = 2;
const SOFT_HYPHEN: char = '\u{ad}';

/// Its baseline starts at the origin.
pub struct Line {
    pub drawing: Drawing,
    pub width: f64,
}

pub struct Breaker<'a> {
    fonts: &'a Fonts,
    language: Language,
    style: Style,
    width: f64,
    text: String,
    faces: Vec<(Range<usize>, Face)>,
}

impl<'a> Breaker<'a> {
    pub fn new(fonts: &'a Fonts, language: Language, spans: &[Span], style: Style, width: f64) -> Self {
        let mut breaker = Self { fonts, language, style, width, text: String::new(), faces: Vec::new() };
        for span in spans {
            let start = breaker.text.len();
            breaker.text += &span.text;
            breaker.faces.push((start..breaker.text.len(), span.face));
        }
        breaker
    }

    pub fn lines(&self, hyphenates: bool) -> Vec<Line> {
        let mut lines = Vec::new();
        let (mut start, mut end, mut hyphens) = (0, 0, 0);
        for (next, opportunity) in linebreaks(&self.text) {
            while !self.fits(start..next, self.ends_softly(next)) {
                let is_short = end == start || self.line(start..end, false).width < FULL_ENOUGH * self.width;
                let is_last_word = opportunity == BreakOpportunity::Mandatory && end > start;
                let may_hyphenate = hyphenates && is_short && hyphens < MOST_HYPHENS_IN_A_ROW && !is_last_word;
                let mut cuts = if may_hyphenate { self.syllable_ends(end..next) } else { Vec::new() };
                cuts.retain(|&cut| self.fits(start..cut, true));
                let (cut, has_hyphen) = match cuts.last() {
                    Some(&cut) => (cut, true),
                    None if end > start => (end, self.ends_softly(end)),
                    None => (self.most_that_fits(start..next), false),
                };
                hyphens = if has_hyphen { hyphens + 1 } else { 0 };
                lines.push(self.line(start..cut, has_hyphen));
                (start, end) = (cut, cut);
            }
            end = next;
            if opportunity == BreakOpportunity::Mandatory && end > start {
                lines.push(self.line(start..end, false));
                start = end;
            }
        }
        lines
    }

    fn ends_softly(&self, end: usize) -> bool {
        self.text[..end].ends_with(SOFT_HYPHEN)
    }

    fn fits(&self, range: Range<usize>, has_hyphen: bool) -> bool {
        // No line is this long, and measuring a huge word again for each of its lines would take minutes.
        const LONGEST_LINE: usize = 2000;
        range.is_empty() || range.len() < LONGEST_LINE && self.line(range, has_hyphen).width <= self.width
    }

    /// Of a word that is wider than a line: at least one letter.
    fn most_that_fits(&self, word: Range<usize>) -> usize {
        let mut ends =
            self.text[word.clone()].grapheme_indices(true).map(|(at, letter)| word.start + at + letter.len());
        let first = ends.next().unwrap_or(word.end);
        ends.take_while(|&end| self.fits(word.start..end, false)).last().unwrap_or(first)
    }

    /// Only a plain word is hyphenated: no address, and nothing with digits.
    fn syllable_ends(&self, range: Range<usize>) -> Vec<usize> {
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
        for syllable in self.language.syllables(word) {
            at += syllable.len();
            letters += syllable.chars().count();
            if letters.min(length - letters) >= SHORTEST_PART {
                ends.push(at);
            }
        }
        ends
    }

    fn line(&self, range: Range<usize>, has_hyphen: bool) -> Line {
        let end = range.start + self.text[range.clone()].trim_end().len();
        let first = self.faces.partition_point(|(span, _)| span.end <= range.start);
        let mut drawing = Drawing::default();
        let mut pen = 0.0;
        for (span, face) in self.faces[first..].iter().take_while(|(span, _)| span.start < end) {
            let mut part = self.text[span.start.max(range.start)..span.end.min(end)].replace(SOFT_HYPHEN, "");
            if has_hyphen && span.end >= end {
                part.push('-');
            }
            let mut text = self.fonts.text(&part, Style { face: *face, ..self.style });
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
