//! A way out of a problem. Those that name a key or a command are values, so that a form can word them by
//! its own fields.

use std::fmt;

use crate::words::Phrase;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "site", derive(serde::Serialize, tsify::Tsify), serde(tag = "do", rename_all = "camelCase"))]
pub enum Remedy {
    /// In words that are right anywhere.
    Plain {
        #[cfg_attr(feature = "site", serde(skip))]
        text: Phrase,
    },
    FewerToAPage {
        most: usize,
    },
    SmallerSize {
        side: usize,
    },
    PerPageEverywhere {
        count: usize,
    },
    /// With one that would do, if that is known.
    LargerPaper {
        name: Option<&'static str>,
    },
    LargerPaperAtHome,
    PrintAtHome,
    LargePrintAtHome,
    PrintAtAShop,
    AddFont,
    AddStart,
    AddCount,
    AddSection,
    UsualEffort {
        least: u32,
        most: u32,
    },
    LaterEdition {
        edition: u8,
    },
    AddFrontArt,
    FillPage,
    AddGrid,
    UseKnownForm,
    CheckCopy,
}

impl Remedy {
    pub const LARGER_PAPER: Self = Self::LargerPaper { name: None };

    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Plain { text } => text.clone(),
            other => other.to_string().into(),
        }
    }
}

impl<T: Into<Phrase>> From<T> for Remedy {
    fn from(text: T) -> Self {
        Self::Plain { text: text.into() }
    }
}

/// For one who types specs and commands.
impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Plain { text } => text.fmt(f),
            Self::FewerToAPage { most } => write!(f, "per_page = {most} would fit; or remove per_page"),
            Self::SmallerSize { side } => write!(f, "sizes up to {side}x{side} would fit"),
            Self::PerPageEverywhere { count } => write!(f, "set per_page = {count} in every section"),
            Self::LargerPaper { name: None } => write!(f, "choose a larger paper"),
            Self::LargerPaper { name: Some(name) } => write!(f, "choose a larger paper, such as \"{name}\""),
            Self::LargerPaperAtHome => write!(f, "use the template \"home\" and choose a larger paper"),
            Self::PrintAtHome => write!(f, "for a few pages, use template = \"home\""),
            Self::LargePrintAtHome => write!(f, "for a few pages, use template = \"large-print-home\""),
            Self::PrintAtAShop => write!(f, "set template = \"kdp\", \"lulu\" or \"large-print\" in the spec"),
            Self::AddFont => {
                write!(f, "name a font file that has it with the key font, as in font = \"MyFont.ttf\", or remove it")
            }
            Self::AddStart => {
                write!(f, "add a line such as start = 2027-01-01 at the top of the spec, or in this section")
            }
            Self::AddCount => write!(f, "add count = 10, until = 2027-03-31 or ids = [...]"),
            Self::AddSection => {
                write!(f, "add the two lines [[section]] and count = 10; `thermobook init` writes an example")
            }
            Self::UsualEffort { least, most } => write!(f, "the usual range is effort = [{least}, {most}]"),
            Self::LaterEdition { edition } => write!(
                f,
                "add edition = {edition} at the top of the spec, or --edition {edition}; that changes the other puzzles too"
            ),
            Self::AddFrontArt => write!(f, "add image = \"front.jpg\", or remove this line"),
            Self::FillPage => write!(f, "give it text, a file, an image or a qr"),
            Self::AddGrid => write!(f, "add file = \"...\" or grid = \"...\""),
            Self::UseKnownForm => write!(f, "`thermobook solve --help` shows the forms that can be read"),
            Self::CheckCopy => {
                write!(f, "check that it was copied rightly; `thermobook solve --steps` shows how far logic gets")
            }
        }
    }
}
