//! What the kinds with dense grids of words share: the filler, the bank of answers and their clues.

pub mod clues;
mod frozen {
    pub mod bank;
    pub mod blocks;
    pub mod compose;
    pub mod filler;
    pub mod search;
    pub mod stock;
    pub mod theme;
}

pub use self::frozen::blocks::Mesh;
pub use self::frozen::search::{Dense, Search};
pub use self::frozen::stock::is_of_level;
pub use self::frozen::{bank, filler, theme};
use serde_json::Value;

use crate::board::{Level, Size, Style, StyleNames};
use crate::input::json::{Object, each, whole};
use crate::problem::Problem;

const fn dense(names: StyleNames) -> StyleNames {
    StyleNames { is_dense: true, usual_side: Some(13), ..names }
}

pub const AMERICAN: Style =
    Style(&dense(StyleNames { aliases: &["us", "usa", "dense"], ..StyleNames::new("american", b'A') }));
pub const BRITISH: Style =
    Style(&dense(StyleNames { aliases: &["uk", "lattice", "english"], ..StyleNames::new("british", b'B') }));

/// All three, at the odd sides from this one.
pub fn levels_of_lattice(size: Size, least: usize) -> &'static [Level] {
    if size.width >= least && size.width % 2 == 1 { Level::Hard.and_below() } else { &[] }
}

/// Of each word of a grid, or 0 for one that was given, or is not of our bank.
#[derive(Default)]
pub struct Grades(pub Vec<u8>);

impl Grades {
    /// Those of the key `words`.
    pub fn read(object: &Object) -> Result<Self, Problem> {
        let grade = |word: &Value| Ok(word.get("grade").map(whole).transpose()?.unwrap_or(0).clamp(0, 3) as u8);
        object.required("words", |words| each(words, grade)).map(Self)
    }

    pub fn write(&self, word: usize, json: &mut crate::board::Json) {
        json.extend(self.0.get(word).filter(|&&grade| grade > 0).map(|&grade| ("grade".into(), grade.into())));
    }

    /// With none, only a setter can tell.
    pub fn effort_at(&self, level: Level) -> Option<u32> {
        let grades = Vec::from_iter(self.0.iter().copied().filter(|&grade| grade > 0));
        is_of_level(&grades, level).then(|| grades.iter().map(|&grade| u32::from(grade) - 1).sum())
    }
}

#[cfg(test)]
mod tests;
