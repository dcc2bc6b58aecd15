//! Themes: the typefaces, the marks and the cover design that make a book one publisher's. A file each.

mod classic;
mod festive;
mod marks;
mod modern;
mod nostalgic;
mod palette;
mod playful;

use std::panic::RefUnwindSafe;

pub use palette::{PageColours, Palette, Rgb};

use crate::board::Pen;
use crate::canvas::{Align, Drawing, Family, Path, Point, Rect};
use crate::input::{fold, unknown};
use crate::problem::Problem;
use crate::words::key;

/// The default comes first.
pub const ALL: [&dyn Theme; 5] =
    [&modern::Modern, &classic::Classic, &playful::Playful, &festive::Festive, &nostalgic::Nostalgic];

/// The height of a puzzle's number with what is around it, in ems of the number.
pub const TAG_HEIGHT: f64 = 1.22;

/// A puzzle's number, as it is to be set.
pub struct Number<'a> {
    pub digits: &'a str,
    /// The language's word for "number", abbreviated.
    pub word: &'a str,
    pub size: f64,
    /// Of the text beside it, from the bottom of the tag.
    pub baseline: f64,
}

/// The parts of a cover. The two faces reach into the bleed.
pub struct Faces {
    pub whole: Rect,
    pub front: Rect,
    /// Within which all that matters stays, on the back and on the front.
    pub safe: [Rect; 2],
    /// Where the foot starts, which holds the author and the barcode.
    pub foot: f64,
}

pub trait Theme: Sync + RefUnwindSafe {
    fn name(&self) -> &'static str;

    /// Nothing for the fonts that every book has.
    fn family(&self) -> Option<Family>;

    /// Of titles.
    fn align(&self) -> Align;

    /// A number that nobody would take for a clue. Its bottom left corner is the origin.
    fn tag(&self, number: &Number, pen: &Pen) -> Drawing;

    /// One of the four marks that show a level.
    fn level_mark(&self, path: &mut Path, centre: Point, radius: f64);

    /// What stands under the heading of a part, from the origin down.
    fn rule(&self, width: f64, em: f64, pen: &Pen) -> Drawing;

    /// What stands above the title of a book or a section, from the origin down.
    fn banner(&self, width: f64, number: Option<usize>, pen: &Pen) -> Drawing;

    /// Of the pages of a book in colour: one that is dark enough for type, and one that goes with it.
    fn page_colours(&self) -> [Rgb; 2];

    /// The names of drawings, for a book that has none of its own.
    fn motifs(&self) -> [&'static str; 6];

    /// Whether it has those on its cover and its title page even if nobody asks.
    fn is_illustrated(&self) -> bool {
        false
    }

    /// Of the covers of a series, from the second volume on.
    fn later_grounds(&self) -> [Rgb; 7];

    /// The cover's colours, where the spec names some or none.
    fn palette(&self, ground: Option<Rgb>, accent: Option<Rgb>) -> Palette;

    /// All that lies under the words and the puzzles of a cover.
    fn backdrop(&self, faces: &Faces, palette: &Palette) -> Drawing;

    /// How far the words keep from the edge of the safe area, as a share of its width.
    fn cover_inset(&self) -> f64 {
        0.0
    }

    /// The direction of the top edge of the puzzle on the front.
    fn tilt(&self) -> Option<Point> {
        None
    }

    /// The shape behind the words of a badge.
    fn badge(&self, centre: Point, radius: f64, palette: &Palette) -> Drawing;
}

pub fn parse(text: &str) -> Result<&'static dyn Theme, Problem> {
    ALL.into_iter()
        .find(|theme| theme.name() == fold(text))
        .ok_or_else(|| unknown(key!("keyword-theme"), text, &ALL.map(Theme::name)))
}
