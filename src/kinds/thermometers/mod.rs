//! Thermometers: fill each from its bulb so that every row and column has its count of mercury.

mod board;
mod crux;
mod edition_1;
mod edition_2;
mod emblem;
mod entries;
mod explain;
mod figure;
mod grid;
pub mod json;
mod lessons;
mod logic;
mod search;
mod steps;
mod text;
mod what_if;
mod wiring;

pub use emblem::emblem;
use grid::Line;
pub use grid::{Fill, LARGEST_SIDE, TubeGrid};

use crate::board::{AnyBoard, Catalogue, Course, Emblem, ExtraRule, Frame, Kind, Names, Pen, Rulebook, Size};
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{Phrase, key, phrase};

pub const KIND: Kind = &Thermometers;

const STARTERS: ExtraRule = ExtraRule { text: key!("rules_prefill"), for_some: key!("rules_some_prefill") };

struct Thermometers;

impl Rulebook for Thermometers {
    fn names(&self) -> Names {
        Names {
            name: "thermometers",
            aliases: &["thermometer"],
            code: "T",
            label: key!("thermometers"),
            rule_words: super::tubes::WORDS,
        }
    }

    fn catalogues(&self) -> &'static [Catalogue] {
        &[edition_1::CATALOGUE, edition_2::CATALOGUE]
    }

    fn frame(&self, size: Size) -> Frame {
        Frame::with_counts(size)
    }

    fn rules(&self, side: Phrase) -> Phrase {
        phrase!("rules_thermometers", size = side)
    }

    fn course(&self) -> Option<&'static Course> {
        Some(&lessons::COURSE)
    }

    fn emblem(&self, width: f64, share: f64, pen: &Pen) -> Emblem {
        emblem(width, share, pen)
    }

    fn read_json(&self, object: &Object) -> Result<AnyBoard, Problem> {
        Ok(std::sync::Arc::new(json::read(object)?))
    }
}

#[cfg(test)]
mod tests;
