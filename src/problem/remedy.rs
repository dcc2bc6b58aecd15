//! A way out of a problem. Those that name a key or a command are values, so that a form can word them by
//! its own fields.

use std::fmt;

use super::Message;
use crate::words::{Phrase, phrase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// In words that are right anywhere.
    Plain {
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
            Self::FewerToAPage { most } => phrase!("remedy-fewer_to_a_page", most = *most),
            Self::SmallerSize { side } => phrase!("remedy-smaller_size", side = *side),
            Self::PerPageEverywhere { count } => phrase!("remedy-per_page_everywhere", count = *count),
            Self::LargerPaper { name: None } => phrase!("remedy-larger_paper"),
            Self::LargerPaper { name: Some(name) } => phrase!("remedy-larger_paper_such_as", name = *name),
            Self::UsualEffort { least, most } => {
                phrase!("remedy-usual_effort", least = *least as usize, most = *most as usize)
            }
            Self::LaterEdition { edition } => phrase!("remedy-later_edition", edition = *edition),
            Self::LargerPaperAtHome => phrase!("remedy-larger_paper_at_home"),
            Self::PrintAtHome => phrase!("remedy-print_at_home"),
            Self::LargePrintAtHome => phrase!("remedy-large_print_at_home"),
            Self::PrintAtAShop => phrase!("remedy-print_at_a_shop"),
            Self::AddFont => phrase!("remedy-add_font"),
            Self::AddStart => phrase!("remedy-add_start"),
            Self::AddCount => phrase!("remedy-add_count"),
            Self::AddSection => phrase!("remedy-add_section"),
            Self::AddFrontArt => phrase!("remedy-add_front_art"),
            Self::FillPage => phrase!("remedy-fill_page"),
            Self::AddGrid => phrase!("remedy-add_grid"),
            Self::UseKnownForm => phrase!("remedy-use_known_form"),
            Self::CheckCopy => phrase!("remedy-check_copy"),
        }
    }
}

impl<T: Into<Message>> From<T> for Remedy {
    fn from(text: T) -> Self {
        Self::Plain { text: text.into().0 }
    }
}

/// For one who types specs and commands.
impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.phrase().fmt(f)
    }
}
