//! Which puzzles can be asked for.

use std::fmt;

use crate::basics::Level;
use crate::input::{Keyword, number};
use crate::problem::{Problem, list, quote};
use crate::sudoku;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    #[default]
    Thermometers,
    ThermoSudoku,
    Sudoku,
}

impl Keyword for Kind {
    const WHAT: &'static str = "kind";
    const NAMES: &'static [(&'static str, Self)] =
        &[("thermometers", Self::Thermometers), ("thermo-sudoku", Self::ThermoSudoku), ("sudoku", Self::Sudoku)];
    const ALIASES: &'static [(&'static str, Self)] =
        &[("thermometer", Self::Thermometers), ("classic", Self::Sudoku), ("classic sudoku", Self::Sudoku)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Style {
    Straight,
    Curved,
    Pure,
    Symmetric,
}

impl Keyword for Style {
    const WHAT: &'static str = "style";
    const NAMES: &'static [(&'static str, Self)] =
        &[("straight", Self::Straight), ("curved", Self::Curved), ("pure", Self::Pure), ("symmetric", Self::Symmetric)];
    const ALIASES: &'static [(&'static str, Self)] = &[("symmetrical", Self::Symmetric)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub fn square(side: usize) -> Self {
        Self { width: side, height: side }
    }

    /// "8" or "8x10". Whether a kind has that size is for `Recipe` to say.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let (width, height) = number::pair(text).unwrap_or((text.into(), text.into()));
        match (number::whole(&width, 0..=9999), number::whole(&height, 0..=9999)) {
            (Ok(width), Ok(height)) => Ok(Self { width, height }),
            _ => Err(Problem::new(format!("{} is not a size", quote(text))).hint(
                "write a side, as in 8, or width x height, as in \"8x10\"; several sizes go in a list, as in [6, 8]",
            )),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl Kind {
    /// The default comes first.
    pub fn styles(self) -> &'static [Style] {
        match self {
            Self::Thermometers => &[Style::Curved, Style::Straight],
            Self::ThermoSudoku => &[Style::Curved, Style::Straight, Style::Pure],
            Self::Sudoku => &[Style::Symmetric],
        }
    }

    pub fn has_prefill(self) -> bool {
        self == Self::Thermometers
    }

    pub fn has_size(self, Size { width, height }: Size) -> bool {
        let (short, long) = (width.min(height), width.max(height));
        match self {
            Self::Thermometers => short >= 4 && long <= 20 && long <= 2 * short,
            Self::ThermoSudoku | Self::Sudoku => short == long && sudoku::Size::of_side(long).is_some(),
        }
    }

    fn default_size(self) -> Size {
        Size::square(if self == Self::Thermometers { 8 } else { 9 })
    }

    /// The levels that exist at a size and a style which the kind has.
    fn levels(self, size: Size, style: Style) -> &'static [Level] {
        let range = match (self, style, size.width.min(size.height)) {
            (Self::Thermometers, _, 4) => 0..2,
            (Self::Thermometers, _, 5..=7) => 0..3,
            (Self::Thermometers, _, _) => 0..4,
            (_, Style::Pure, 6 | 9) => 1..3,
            (_, Style::Pure, _) => 0..0,
            (_, _, 4) => 0..1,
            (Self::Sudoku, _, 6) => 0..2,
            (_, _, 9) => 0..4,
            _ => 0..3,
        };
        &Level::ALL[range]
    }
}

/// A recipe as asked for: what is left open takes its default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Wish {
    pub kind: Kind,
    pub size: Option<Size>,
    pub style: Option<Style>,
    pub level: Option<Level>,
    pub prefill: bool,
}

/// The part of a wish that cannot be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Size,
    Style,
    Level,
    Prefill,
}

/// A kind, size, style and level that exist together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Recipe {
    kind: Kind,
    size: Size,
    style: Style,
    level: Level,
    prefill: bool,
}

impl Recipe {
    pub fn new(wish: Wish) -> Result<Self, (Field, Problem)> {
        let Wish { kind, prefill, .. } = wish;
        let (size, style) = (wish.size.unwrap_or(kind.default_size()), wish.style.unwrap_or(kind.styles()[0]));
        let refuse =
            |field, what: String, hint: String| Err((field, Problem::new(format!("there is no {what}")).hint(hint)));
        let name = kind.name();
        if !kind.has_size(size) {
            let sizes = match kind {
                Kind::Thermometers => "sides run from 4 to 20, the longer at most twice the shorter",
                _ => "the sizes are 4, 6, 9 and 16",
            };
            return refuse(Field::Size, format!("{name} puzzle of size {size}"), sizes.into());
        }
        if !kind.styles().contains(&style) {
            let styles: Vec<_> = kind.styles().iter().map(|style| style.name()).collect();
            return refuse(
                Field::Style,
                format!("{} {name} puzzle", style.name()),
                format!("{name} comes {}", list(&styles, "or")),
            );
        }
        if prefill && !kind.has_prefill() {
            return refuse(
                Field::Prefill,
                format!("{name} puzzle with prefill"),
                "only thermometers has starter cells".into(),
            );
        }
        let levels = kind.levels(size, style);
        let sides_with = |wanted: &dyn Fn(&[Level]) -> bool| -> Vec<_> {
            (4..=20)
                .filter(|&side| kind.has_size(Size::square(side)) && wanted(kind.levels(Size::square(side), style)))
                .collect()
        };
        let Some(&lowest) = levels.first() else {
            let hint = format!(
                "{} comes in the sizes {}",
                style.name(),
                list(&sides_with(&|levels| !levels.is_empty()), "and")
            );
            return refuse(Field::Size, format!("{} {name} puzzle of size {size}", style.name()), hint);
        };
        let level = wish.level.unwrap_or(lowest);
        if !levels.contains(&level) {
            let names: Vec<_> = levels.iter().map(|level| level.name()).collect();
            let elsewhere = match &sides_with(&|levels| levels.contains(&level))[..] {
                [] => String::new(),
                [first, .., 20] => format!("; {} needs both sides to be {first} or more", level.name()),
                sides => format!("; {} comes in size {}", level.name(), list(sides, "or")),
            };
            let hint = format!("this size and style has {}{elsewhere}", list(&names, "and"));
            return refuse(Field::Level, format!("{} {size} {} {name} puzzle", level.name(), style.name()), hint);
        }
        Ok(Self { kind, size, style, level, prefill })
    }

    /// Every recipe that exists.
    pub fn all() -> impl Iterator<Item = Self> {
        let sizes = (4..=20).flat_map(|width| (4..=20).map(move |height| Size { width, height }));
        let shapes = Kind::all()
            .flat_map(move |kind| sizes.clone().filter(move |&size| kind.has_size(size)).map(move |size| (kind, size)));
        shapes.flat_map(|(kind, size)| {
            kind.styles().iter().flat_map(move |&style| {
                kind.levels(size, style).iter().flat_map(move |&level| {
                    let endings = [false, true].into_iter().filter(move |&prefill| !prefill || kind.has_prefill());
                    endings.map(move |prefill| Self { kind, size, style, level, prefill })
                })
            })
        })
    }

    pub fn kind(self) -> Kind {
        self.kind
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn style(self) -> Style {
        self.style
    }

    pub fn level(self) -> Level {
        self.level
    }

    pub fn prefill(self) -> bool {
        self.prefill
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let prefill = if self.prefill { " prefill" } else { "" };
        write!(f, "{} {} {} {}{prefill}", self.kind.name(), self.size, self.style.name(), self.level.name())
    }
}
