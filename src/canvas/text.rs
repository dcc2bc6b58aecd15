//! Lines of text: measuring, placing and wrapping them.

use std::ops::Range;
use std::sync::Arc;

use super::lines::{Fill, Line, Measured, SOFT_HYPHEN, break_lines};
use super::{Colour, Face, Fonts, Point, Rect, Shaped, Typesetter};

/// The height of a digit or a capital in the built-in fonts, in ems.
pub(super) const CAP_HEIGHT: f64 = 0.714;

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    pub face: Face,
    pub size: f64,
    pub colour: Colour,
}

impl TextStyle {
    pub fn new(face: Face, size: f64) -> Self {
        Self { face, size, colour: Colour::BLACK }
    }

    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn cap_height(self) -> f64 {
        CAP_HEIGHT * self.size
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// Of spare width, the share that goes to the left.
    pub fn share(self) -> f64 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Text {
    pub shaped: Arc<Shaped>,
    pub style: TextStyle,
    /// The start of the baseline.
    pub at: Point,
    /// Running down the page, as on a spine.
    pub turned: bool,
}

impl Text {
    /// From the leftmost to the rightmost of its advance and its ink: letters may overhang.
    fn extent(&self) -> (f64, f64) {
        let ink = self.shaped.ink.unwrap_or_default();
        (ink.x.min(0.0) * self.style.size, ink.right().max(self.shaped.width) * self.style.size)
    }

    /// The size at which its glyphs are drawn.
    pub fn glyph_size(&self) -> f64 {
        self.style.size * self.shaped.scale
    }

    pub fn width(&self) -> f64 {
        self.extent().1 - self.extent().0
    }

    /// How far the ink rises above the baseline.
    pub fn rise(&self) -> f64 {
        -self.shaped.ink.unwrap_or_default().y.min(0.0) * self.style.size
    }

    /// How far it drops below.
    pub fn drop(&self) -> f64 {
        self.shaped.ink.unwrap_or_default().bottom().max(0.0) * self.style.size
    }

    /// Puts its left end, middle or right end at `x`.
    pub fn placed(self, align: Align, x: f64, baseline: f64) -> Self {
        let (left, right) = self.extent();
        let anchor = match align {
            Align::Left => left,
            Align::Centre => (left + right) / 2.0,
            Align::Right => right,
        };
        Self { at: Point::new(x - anchor, baseline), ..self }
    }

    /// Puts the middle of its digits at `centre`.
    pub fn centred(self, centre: Point) -> Self {
        let baseline = centre.y + self.style.cap_height() / 2.0;
        self.placed(Align::Centre, centre.x, baseline)
    }

    pub fn ink(&self) -> Option<Rect> {
        let (ink, size) = (self.shaped.ink?, self.style.size);
        let ink = if self.turned { Rect::new(-ink.bottom(), ink.x, ink.height, ink.width) } else { ink };
        Some(Rect::new(ink.x * size, ink.y * size, ink.width * size, ink.height * size).moved(self.at))
    }
}

impl Fonts {
    pub fn text(&self, text: &str, style: TextStyle) -> Text {
        Typesetter::text(self, text, style)
    }

    /// Breaks text into lines no wider than `width`, inside a word if there is no other way.
    pub fn wrap(&self, text: &str, style: TextStyle, width: f64) -> Vec<String> {
        // A break at a soft hyphen would need a hyphen drawn.
        let text = text.replace(SOFT_HYPHEN, "");
        let mut lines = Vec::new();
        for text in text.split('\n').map(str::trim) {
            let broken = break_lines(&Plain { fonts: self, face: style.face, text }, width / style.size, Fill::Greedy);
            lines.extend(broken.into_iter().map(|line| text[line.range].to_string()));
            lines.extend(text.is_empty().then(String::new));
        }
        lines
    }

    /// As `wrap`, with lines of about equal length, as suits a title.
    pub fn wrap_evenly(&self, text: &str, style: TextStyle, width: f64) -> Vec<String> {
        let lines = self.wrap(text, style, width);
        let longest_word = text.split_ascii_whitespace().map(|word| self.text(word, style).width()).fold(0.0, f64::max);
        let narrower =
            (8..20).map(|twentieths| width * f64::from(twentieths) / 20.0).filter(|&width| width >= longest_word);
        narrower.map(|width| self.wrap(text, style, width)).find(|even| even.len() == lines.len()).unwrap_or(lines)
    }
}

/// Text in one face, which takes no hyphens.
struct Plain<'a> {
    fonts: &'a Fonts,
    face: Face,
    text: &'a str,
}

impl Measured for Plain<'_> {
    fn text(&self) -> &str {
        self.text
    }

    fn advance(&self, range: Range<usize>) -> f64 {
        self.fonts.shape(&self.text[range], self.face).width
    }

    fn extent(&self, line: &Line) -> f64 {
        self.fonts.text(&self.text[line.range.clone()], TextStyle::new(self.face, 1.0)).width()
    }

    fn hyphen(&self) -> f64 {
        0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_kerned() {
        let fonts = Fonts::new(None, Default::default());
        let width = |text: &str| fonts.shape(text, Face::Regular).width;
        assert!(width("To") < width("T") + width("o") - 0.02);
    }

    #[test]
    fn wrapping_keeps_every_character_inside_the_width() {
        let (fonts, style) = (Fonts::new(None, Default::default()), TextStyle::new(Face::Bold, 20.0));
        let text = "Thermometerrätselsammelband für jeden Tag, gentle-to-fierce\nzweiter Teil";
        for width in [30.0, 90.0, 250.0] {
            let lines = fonts.wrap(text, style, width);
            assert!(lines.iter().all(|line| fonts.text(line, style).width() <= width));
            assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        }
    }
}
