//! The puzzles of one kind that an edition can make.

use super::{Answer, AnyBoard, Edition, ExtraRule, Level, Random, Size, Style, Subject};
use crate::words::{Phrase, key, phrase};

/// What a generator is to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    pub size: Size,
    pub style: Style,
    pub level: Level,
    pub prefill: bool,
    pub subject: Subject,
}

#[derive(Clone, Copy)]
pub enum Sizes {
    Squares(&'static [usize]),
    /// In which the longer side is at most twice the shorter.
    Rectangles {
        shortest: usize,
        longest: usize,
    },
    /// Of any shape.
    EachWay {
        shortest: usize,
        longest: usize,
    },
    /// From the least width and height to the most, with a default that is no square.
    Oblongs {
        least: Size,
        most: Size,
        usual: Size,
    },
    /// A number of things and no grid, which is written as a square.
    Counts {
        least: usize,
        most: usize,
    },
    /// The material decides. It is written as a square of 1.
    Unsized,
}

impl Sizes {
    pub fn has(self, size: Size) -> bool {
        match self {
            Self::Squares(sides) => size.width == size.height && sides.contains(&size.width),
            Self::Rectangles { shortest, longest } => {
                size.shorter() >= shortest && size.longer() <= longest.min(2 * size.shorter())
            }
            Self::EachWay { shortest, longest } => size.shorter() >= shortest && size.longer() <= longest,
            Self::Oblongs { least, most, .. } => {
                (least.width..=most.width).contains(&size.width) && (least.height..=most.height).contains(&size.height)
            }
            Self::Counts { .. } | Self::Unsized => size.width == size.height && self.sides().contains(&size.width),
        }
    }

    /// The sides of the squares among them.
    pub fn sides(self) -> Vec<usize> {
        match self {
            Self::Squares(sides) => sides.to_vec(),
            Self::Rectangles { shortest, longest } | Self::EachWay { shortest, longest } => {
                (shortest..=longest).collect()
            }
            Self::Oblongs { least, most, .. } => (least.longer()..=most.shorter()).collect(),
            Self::Counts { least, most } => (least..=most).collect(),
            Self::Unsized => vec![1],
        }
    }

    pub fn all(self) -> Vec<Size> {
        let sides = if let Self::Oblongs { most, .. } = self { (1..=most.longer()).collect() } else { self.sides() };
        let pairs = sides.iter().flat_map(|&width| sides.iter().map(move |&height| Size { width, height }));
        pairs.filter(|&size| self.has(size)).collect()
    }

    pub fn describe(self) -> Phrase {
        match self {
            Self::Squares(sides) => phrase!("recipe-sizes", sides = Phrase::all(sides.iter().copied())),
            Self::Rectangles { shortest, longest } => {
                phrase!("recipe-sides_of_rectangles", shortest = shortest, longest = longest)
            }
            Self::EachWay { shortest, longest } => phrase!("recipe-sides", shortest = shortest, longest = longest),
            Self::Oblongs { least, most, .. } => phrase!("recipe-sizes_between", least = least, most = most),
            Self::Counts { least, most } => phrase!("recipe-sizes_between", least = least, most = most),
            Self::Unsized => key!("recipe-unsized").into(),
        }
    }
}

/// Cells that are done for the reader.
pub struct Starters {
    /// The longer side from which a puzzle has any.
    pub from_side: usize,
    pub rules: &'static [ExtraRule],
}

/// Once its edition is released, nothing in a catalogue changes: not even by an added size, since
/// a spec that falls back to the default would then give other puzzles.
pub struct Catalogue {
    pub edition: Edition,
    pub sizes: Sizes,
    pub default_side: usize,
    /// The default is the first that exists at a size.
    pub styles: &'static [Style],
    /// If `prefill` can be asked for.
    pub starters: Option<Starters>,
    /// The levels that exist at one of the sizes, in one of the styles.
    pub levels: fn(Size, Style) -> &'static [Level],
    /// The side, style and level of the daily puzzle, from Monday to Sunday.
    pub week: [(usize, Style, Level); 7],
    /// A board, and the answer that the generator had in mind.
    pub generate: fn(Target, &mut Random) -> Option<(AnyBoard, Answer)>,
}

impl Catalogue {
    pub fn default_size(&self) -> Size {
        if let Sizes::Oblongs { usual, .. } = self.sizes { usual } else { Size::square(self.default_side) }
    }

    pub fn default_style(&self, size: Size) -> Style {
        self.styles.iter().copied().find(|&style| !(self.levels)(size, style).is_empty()).unwrap_or(self.styles[0])
    }

    pub fn has_prefill(&self) -> bool {
        self.starters.is_some()
    }
}
