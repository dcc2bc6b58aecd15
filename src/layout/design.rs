//! Everything that decides how a book looks.

use std::ops::Range;

use super::{Stock, Template};
use crate::canvas::{Colour, Face, Fonts, Style};
use crate::kind::Pen;
use crate::problem::{Located, Place};
use crate::words::{Key, Words};

// As shares of black.
const MERCURY: f64 = 0.86;
const QUIET: f64 = 0.72;
/// A template whose smallest type is this large is for readers who need all the contrast.
const LARGE_PRINT: f64 = 12.0;

#[derive(Clone, Debug, Default)]
pub struct FrontMatter {
    pub title: String,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub copyright: Option<String>,
    pub isbn: Option<String>,
    pub introduction: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Cover {
    pub stock: Stock,
    pub colour: Option<[u8; 3]>,
    pub blurb: Option<String>,
    /// The number of the puzzle to show.
    pub puzzle: Option<Located<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// No answer may face its puzzle or be on its back.
    Book,
    /// Puzzles and answers on as few pages as will do.
    Sheet,
    /// Answers to puzzles that are printed elsewhere.
    Key,
}

pub struct Design {
    pub purpose: Purpose,
    /// With the spec's own paper and switches taken over.
    pub template: Template,
    pub fonts: Fonts,
    pub words: Words,
    pub front: FrontMatter,
    pub sections: Vec<Section>,
    pub hints: bool,
    /// Whether puzzles have the names of their rows and columns around them.
    pub coordinates: bool,
    pub answers_per_page: Option<Located<usize>>,
    pub cover: Cover,
}

#[derive(Clone, Debug, Default)]
pub struct Section {
    pub title: Option<String>,
    pub per_page: Option<Located<usize>>,
    /// Where its sizes are set.
    pub place: Option<Place>,
    /// Whether they are set by a key, and not by IDs.
    pub can_resize: bool,
    pub entries: Range<usize>,
}

impl Design {
    /// A plain design in the `home` template, for commands that have no spec.
    pub fn plain(purpose: Purpose, words: Words, title: Key) -> Self {
        let front = FrontMatter { title: words.get(title).to_string(), ..FrontMatter::default() };
        Self {
            purpose,
            template: Template::built_in("home"),
            fonts: Fonts::new(Vec::new()),
            words,
            front,
            sections: Vec::new(),
            hints: false,
            coordinates: false,
            answers_per_page: None,
            cover: Cover::default(),
        }
    }

    pub(super) fn has_comforts(&self) -> bool {
        self.coordinates
    }

    pub(super) fn give_up_comforts(&mut self) {
        self.coordinates = false;
    }

    pub(super) fn pen(&self) -> Pen<'_> {
        let template = &self.template;
        Pen {
            fonts: &self.fonts,
            line: template.line,
            smallest_digit: template.digits.max(template.smallest_type),
            smallest_note: template.smallest_type,
            tint: template.tint,
            band: template.band,
            outline: template.outline,
            mercury: Colour::Ink(if template.outline { 1.0 } else { MERCURY }),
        }
    }

    pub(super) fn body(&self) -> Style {
        Style::new(Face::Regular, self.template.text)
    }

    pub(super) fn small(&self) -> Style {
        Style::new(Face::Regular, self.template.caption)
    }

    /// Bold type, `step` points of 10 pt text larger than the body. Large text needs less contrast.
    pub(super) fn heading(&self, step: f64) -> Style {
        Style::new(Face::Bold, self.template.text + step * (self.template.text / 10.0).sqrt())
    }

    /// For what should not draw the eye.
    pub(super) fn quiet(&self, style: Style) -> Style {
        if self.template.smallest_type >= LARGE_PRINT { style } else { style.coloured(self.pen().grey(QUIET)) }
    }
}
