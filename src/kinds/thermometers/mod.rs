//! Thermometers: fill each from its bulb so that every row and column has its count of mercury.

mod board;
mod comparison;
mod crux;
mod edition_1;
mod edition_2;
mod edition_3;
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

use crate::board::{ExtraRule, Frame, Kind, Readers, Rulebook};
use crate::words::{key, phrase};

pub static KIND: Kind = &Rulebook {
    name: "thermometers",
    aliases: &["thermometer"],
    code: "T",
    label: key!("thermometers"),
    rule_words: super::tubes::WORDS,
    catalogues: &[edition_1::CATALOGUE, edition_2::CATALOGUE, edition_3::CATALOGUE],
    maker: None,
    frame: Frame::with_counts,
    rules: |side| phrase!("rules_thermometers", size = side),
    course: Some(&lessons::COURSE),
    emblem,
    readers: Readers::of_json(|object| Ok(std::sync::Arc::new(json::read(object)?))),
};

const STARTERS: ExtraRule = ExtraRule { text: key!("rules_prefill"), for_some: key!("rules_some_prefill") };

#[cfg(test)]
mod tests;
