//! Shapes and text, in the order in which they are painted.

use super::picture::Placement;
use super::{Path, Point, Rect, Text, Typesetter};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colour {
    /// A share of black ink, from 0 to 1. An interior in black uses nothing else.
    Ink(f64),
    /// The same, lying under digits or marks.
    Ground(Ground, f64),
    Rgb([u8; 3]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// It draws the eye, and the puzzle can be solved without it.
    Tint,
    /// It is a clue.
    Band,
}

impl Ground {
    /// Shares of black. Below the first a printer may leave nothing, and above the second black
    /// digits are hard to read.
    pub const FAINTEST: f64 = 0.08;
    pub const DARKEST: f64 = 0.55;
}

impl Colour {
    pub const BLACK: Self = Self::Ink(1.0);
    pub const WHITE: Self = Self::Ink(0.0);

    /// Its share of black, if it is a grey.
    pub fn ink(self) -> Option<f64> {
        match self {
            Self::Ink(share) | Self::Ground(_, share) => Some(share),
            Self::Rgb(_) => None,
        }
    }

    pub fn rgb(self) -> [u8; 3] {
        match self {
            Self::Ink(share) | Self::Ground(_, share) => [(255.0 * (1.0 - share)).round() as u8; 3],
            Self::Rgb(rgb) => rgb,
        }
    }
}

/// Corners are mitred and ends cut flat, unless `round`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f64,
    pub round: bool,
    /// Whether the inside is painted white first, hiding what lies under it.
    pub hollow: bool,
    /// The lengths of a dash and of a gap.
    pub dash: Option<[f64; 2]>,
}

#[derive(Clone, Debug)]
pub enum Item {
    Fill(Path, Colour),
    Stroke(Path, Stroke),
    Text(Text),
    Picture(Placement),
}

#[derive(Clone, Debug, Default)]
pub struct Drawing(pub Vec<Item>);

impl Drawing {
    pub fn fill(&mut self, colour: Colour, trace: impl FnOnce(&mut Path)) {
        self.0.extend(traced(trace).map(|path| Item::Fill(path, colour)));
    }

    pub fn stroke(&mut self, colour: Colour, width: f64, trace: impl FnOnce(&mut Path)) {
        self.stroke_with(Stroke { colour, width, round: false, hollow: false, dash: None }, trace);
    }

    pub fn round_stroke(&mut self, colour: Colour, width: f64, trace: impl FnOnce(&mut Path)) {
        self.stroke_with(Stroke { colour, width, round: true, hollow: false, dash: None }, trace);
    }

    pub fn dashed(&mut self, colour: Colour, width: f64, dash: [f64; 2], trace: impl FnOnce(&mut Path)) {
        self.stroke_with(Stroke { colour, width, round: false, hollow: false, dash: Some(dash) }, trace);
    }

    pub fn hollow(&mut self, width: f64, trace: impl FnOnce(&mut Path)) {
        self.stroke_with(Stroke { colour: Colour::BLACK, width, round: true, hollow: true, dash: None }, trace);
    }

    fn stroke_with(&mut self, stroke: Stroke, trace: impl FnOnce(&mut Path)) {
        self.0.extend(traced(trace).map(|path| Item::Stroke(path, stroke)));
    }

    pub fn text(&mut self, text: Text) {
        self.0.push(Item::Text(text));
    }

    pub fn add(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub fn moved(mut self, by: Point) -> Self {
        for item in &mut self.0 {
            match item {
                Item::Fill(path, _) | Item::Stroke(path, _) => path.change(|point| point + by),
                Item::Picture(placement) => {
                    (placement.whole, placement.shown) = (placement.whole.moved(by), placement.shown.moved(by))
                }
                Item::Text(text) => text.at = text.at + by,
            }
        }
        self
    }

    /// With this colour wherever it is black.
    pub fn in_colour(mut self, colour: Colour) -> Self {
        for item in &mut self.0 {
            let own = match item {
                Item::Fill(_, own) => own,
                Item::Stroke(_, stroke) => &mut stroke.colour,
                Item::Text(text) => &mut text.style.colour,
                Item::Picture(_) => continue,
            };
            if *own == Colour::BLACK {
                *own = colour;
            }
        }
        self
    }

    pub fn picture(&mut self, placement: Placement) {
        self.0.push(Item::Picture(placement));
    }

    /// With outlines in the place of its text.
    pub fn outlined(mut self, fonts: &dyn Typesetter) -> Self {
        for item in &mut self.0 {
            if let Item::Text(text) = item {
                *item = Item::Fill(fonts.outline(text), text.style.colour);
            }
        }
        self
    }

    /// The rectangle that holds all the ink.
    pub fn bounds(&self) -> Option<Rect> {
        let bounds = self.0.iter().filter_map(|item| match item {
            Item::Fill(path, _) => path.bounds(),
            Item::Stroke(path, stroke) => path.bounds().map(|bounds| bounds.grown(stroke.width / 2.0)),
            Item::Text(text) => text.ink(),
            Item::Picture(placement) => Some(placement.shown),
        });
        bounds.reduce(Rect::union)
    }
}

impl From<Text> for Drawing {
    fn from(text: Text) -> Self {
        Self(vec![Item::Text(text)])
    }
}

fn traced(trace: impl FnOnce(&mut Path)) -> Option<Path> {
    let mut path = Path::default();
    trace(&mut path);
    (!path.0.is_empty()).then_some(path)
}
