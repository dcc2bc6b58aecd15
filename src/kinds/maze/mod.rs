//! Maze: one way between any two rooms, and so one from the start to the finish.

mod board;
mod edition_2;
mod figure;
mod forms;
mod plan;
mod walls;

use std::sync::Arc;

use crate::board::{
    AnyBoard, Catalogue, Course, Emblem, Frame, Kind, Maker, Names, Pen, Rulebook, Size, Style, StyleNames,
};
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{Phrase, key};

pub const KIND: Kind = &Rules;

const SQUARE: Style = Style(&StyleNames { aliases: &["squares"], ..StyleNames::new("square", b'Q') });
const HEXAGON: Style =
    Style(&StyleNames { aliases: &["hex", "hexagons", "hexagonal"], ..StyleNames::new("hexagon", b'H') });
const CIRCLE: Style =
    Style(&StyleNames { aliases: &["round", "circular"], is_showy: true, ..StyleNames::new("circle", b'C') });

struct Rules;

impl Rulebook for Rules {
    fn names(&self) -> Names {
        Names { name: "maze", aliases: &["mazes", "labyrinth"], code: "Q", label: key!("maze"), rule_words: &[] }
    }

    fn catalogues(&self) -> &'static [Catalogue] {
        &[edition_2::CATALOGUE]
    }

    fn maker(&self) -> Option<&'static Maker> {
        Some(&edition_2::MAKER)
    }

    fn frame(&self, size: Size) -> Frame {
        Frame::with_passages(size, figure::INSETS)
    }

    fn rules(&self, _: Phrase) -> Phrase {
        key!("rules_maze").into()
    }

    fn course(&self) -> Option<&'static Course> {
        None
    }

    fn emblem(&self, width: f64, share: f64, pen: &Pen) -> Emblem {
        figure::emblem(width, share, pen)
    }

    fn read_json(&self, object: &Object) -> Result<AnyBoard, Problem> {
        Ok(Arc::new(forms::read(object)?))
    }
}

#[cfg(test)]
mod tests;
