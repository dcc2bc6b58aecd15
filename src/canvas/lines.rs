//! Where lines of text end. The `textwrap` crate chooses among the places that Unicode allows.

use std::ops::Range;

use textwrap::core::Fragment;
use textwrap::wrap_algorithms::{Penalties, wrap_first_fit, wrap_optimal_fit};
use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_segmentation::UnicodeSegmentation;

pub const SOFT_HYPHEN: char = '\u{ad}';
/// Widths are counted in these parts of an em. A line costs the square of the room that it leaves.
const UNITS: f64 = 20.0;
const PENALTIES: Penalties = Penalties {
    nline_penalty: 10_000,
    overflow_penalty: 1_000_000_000,
    short_last_line_fraction: 6,
    short_last_line_penalty: 2500,
    hyphen_penalty: 2500,
};
/// What a sum of widths may be out by, in ems.
const ROUNDING: f64 = 1e-6;

/// Text that is to be broken. Ranges are of its bytes, and widths in ems.
pub trait Measured {
    fn text(&self) -> &str;
    /// How far the pen moves.
    fn advance(&self, range: Range<usize>) -> f64;
    /// With the ink that overhangs.
    fn extent(&self, line: &Line) -> f64;
    /// Where this word may take a hyphen.
    fn syllable_ends(&self, _word: Range<usize>) -> Vec<usize> {
        Vec::new()
    }
    fn hyphen(&self) -> f64;
}

pub struct Line {
    /// Without the spaces at its end.
    pub range: Range<usize>,
    pub has_hyphen: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fill {
    /// Each line takes all that it can, which gives the fewest.
    Greedy,
    /// The lines of a paragraph come out as even as they can.
    Even,
}

/// What no line ends within.
#[derive(Debug)]
struct Piece {
    range: Range<usize>,
    width: f64,
    space: f64,
    hyphen: f64,
}

impl Fragment for Piece {
    fn width(&self) -> f64 {
        self.width * UNITS
    }

    fn whitespace_width(&self) -> f64 {
        self.space * UNITS
    }

    fn penalty_width(&self) -> f64 {
        self.hyphen * UNITS
    }
}

/// Lines no wider than `width`. A word is cut if there is no other way, and a line break stays one.
pub fn break_lines(measured: &dyn Measured, width: f64, fill: Fill) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut pieces = Vec::new();
    let mut start = 0;
    for (end, opportunity) in linebreaks(measured.text()) {
        let is_last = opportunity == BreakOpportunity::Mandatory;
        add_word(&mut pieces, measured, start..end, width, is_last);
        if is_last {
            lines.extend(paragraph(&std::mem::take(&mut pieces), measured, width, fill));
        }
        start = end;
    }
    lines
}

/// `word` includes the spaces after it.
fn add_word(pieces: &mut Vec<Piece>, measured: &dyn Measured, word: Range<usize>, width: f64, is_last: bool) {
    let text = measured.text();
    let end = word.start + text[word.clone()].trim_end().len();
    let fits = |range: Range<usize>, has_hyphen: bool| measured.extent(&Line { range, has_hyphen }) <= width + ROUNDING;
    // The last line of a paragraph is never the rest of a word.
    let syllables =
        if is_last && fits(word.start..end, false) { Vec::new() } else { measured.syllable_ends(word.start..end) };
    let mut start = word.start;
    for stop in syllables.into_iter().chain([end]) {
        let has_hyphen = stop < end || text[..stop].ends_with(SOFT_HYPHEN);
        let cuts = if fits(start..stop, has_hyphen) { Vec::new() } else { letter_ends(text, start..stop) };
        for cut in cuts.into_iter().chain([stop]) {
            // Kerning joins it to the piece before.
            let before = pieces.last().filter(|last| last.range.end == start).map_or(start, |last| last.range.start);
            let width = measured.advance(before..cut) - measured.advance(before..start);
            let space = if cut == end && !is_last { measured.advance(end..word.end) } else { 0.0 };
            let hyphen = if cut == stop && has_hyphen { measured.hyphen() } else { 0.0 };
            pieces.push(Piece { range: start..cut, width, space, hyphen });
            start = cut;
        }
    }
}

/// But for the last. In Thai and Lao some vowels stand before their consonant.
fn letter_ends(text: &str, word: Range<usize>) -> Vec<usize> {
    let letters = text[word.clone()].grapheme_indices(true);
    let whole = letters.filter(|(_, letter)| !letter.ends_with(|c| matches!(c, 'เ'..='ไ' | 'ເ'..='ໄ')));
    whole.map(|(at, letter)| word.start + at + letter.len()).filter(|&end| end < word.end).collect()
}

fn paragraph(pieces: &[Piece], measured: &dyn Measured, width: f64, fill: Fill) -> Vec<Line> {
    const LEAST_STEP: f64 = 0.02;
    let line = |pieces: &[Piece]| {
        let last = &pieces[pieces.len() - 1];
        Line { range: pieces[0].range.start..last.range.end, has_hyphen: last.hyphen > 0.0 }
    };
    // Letters may overhang the ends of a line, which shows only once it is chosen.
    let mut allowed = width + ROUNDING;
    loop {
        let widths = [allowed * UNITS];
        let even = (fill == Fill::Even).then(|| wrap_optimal_fit(pieces, &widths, &PENALTIES).ok()).flatten();
        let groups = even.unwrap_or_else(|| wrap_first_fit(pieces, &widths));
        let over = groups.iter().filter(|group| group.len() > 1).map(|group| measured.extent(&line(group)) - width);
        let over = over.fold(0.0, f64::max);
        if over <= ROUNDING || allowed <= 0.0 {
            return groups.into_iter().map(line).collect();
        }
        allowed -= over.max(LEAST_STEP);
    }
}
