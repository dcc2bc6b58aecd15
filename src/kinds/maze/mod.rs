//! Maze: one way between any two rooms, and so one from the start to the finish.

mod board;
mod edition_2;
mod figure;
mod forms;
mod walls;
mod frozen {
    pub mod plan;
}

use self::frozen::plan;
use std::sync::Arc;

use crate::board::{Frame, Kind, Readers, Rulebook, Style, StyleNames};
use crate::words::key;

pub static KIND: Kind = &Rulebook {
    name: "maze",
    aliases: &["mazes", "labyrinth"],
    code: "Q",
    label: key!("maze"),
    rule_words: &[],
    catalogues: &[edition_2::CATALOGUE],
    maker: Some(&edition_2::MAKER),
    frame: |size| Frame::with_passages(size, figure::INSETS),
    rules: |_| key!("rules_maze").into(),
    course: None,
    emblem: figure::emblem,
    readers: Readers::of_json(|object| Ok(Arc::new(forms::read(object)?))),
};

const SQUARE: Style = Style(&StyleNames { aliases: &["squares"], ..StyleNames::new("square", b'Q') });
const HEXAGON: Style =
    Style(&StyleNames { aliases: &["hex", "hexagons", "hexagonal"], ..StyleNames::new("hexagon", b'H') });
const CIRCLE: Style =
    Style(&StyleNames { aliases: &["round", "circular"], is_showy: true, ..StyleNames::new("circle", b'C') });

#[cfg(test)]
mod tests;
