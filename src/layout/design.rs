//! Everything that decides how a book looks, and what layout needs to know of its puzzles.

use std::ops::Range;

use chrono::NaiveDate;

use super::{Stock, Template};
use crate::canvas::{Colour, Face, Fonts, Style};
use crate::figure::Pen;
use crate::input::number;
use crate::problem::{Located, Place, Problem};
use crate::puzzle::{Id, Kind};
use crate::words::Words;

/// The texts of the front matter.
#[derive(Clone, Debug, Default)]
pub struct Matter {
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
    pub matter: Matter,
    pub hints: bool,
    pub answers_per_page: Option<Located<usize>>,
    pub cover: Cover,
}

/// A section of the book.
#[derive(Clone, Debug, Default)]
pub struct Chapter {
    pub title: Option<String>,
    pub per_page: Option<Located<usize>>,
    /// Where its sizes are set.
    pub place: Option<Place>,
    pub slots: Range<usize>,
}

/// A puzzle's turn in the book. Pages can be planned from these before any puzzle exists.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub id: Id,
    pub date: Option<NaiveDate>,
}

/// The kinds among the slots, each once.
pub fn kinds(slots: &[Slot]) -> Vec<Kind> {
    let kinds: std::collections::BTreeSet<_> = slots.iter().map(|slot| slot.id.recipe.kind()).collect();
    kinds.into_iter().collect()
}

pub fn parse_per_page(text: &str) -> Result<usize, Problem> {
    number::whole(text, 1..=100)
}

impl Design {
    /// A plain design in the `home` template, for commands that have no spec.
    pub fn plain(purpose: Purpose, words: Words, title: &str) -> Self {
        let matter = Matter { title: words.get(title).to_string(), ..Matter::default() };
        let (template, fonts) = (Template::built_in("home"), Fonts::new(Vec::new()));
        Self { purpose, template, fonts, words, matter, hints: false, answers_per_page: None, cover: Cover::default() }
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
            mercury: Colour::Ink(if template.outline { 1.0 } else { 0.86 }),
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

    /// For what should not draw the eye. Large print keeps all its contrast.
    pub(super) fn quiet(&self, style: Style) -> Style {
        if self.template.smallest_type >= 12.0 { style } else { style.coloured(self.pen().grey(0.72)) }
    }
}
