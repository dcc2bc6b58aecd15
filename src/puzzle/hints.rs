//! What a book tells a reader who is stuck.

use super::Way;
use crate::board::{AnyBoard, Cell, Level, Mark, Position};
use crate::words::Words;

/// The point in a solve that a hint is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Start,
    /// Where the logic of its level is first needed.
    Crux,
}

/// A small grid that goes with a hint.
#[derive(Clone, Debug)]
pub struct Sketch {
    pub board: AnyBoard,
    pub drawn: Vec<Mark>,
    pub marked: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub stage: Stage,
    pub text: String,
    /// What it takes as filled, and what it gives away.
    pub known: Vec<Mark>,
    pub placed: Vec<Mark>,
    pub sketch: Option<Sketch>,
}

/// What the hints of a puzzle are made from, in no language yet.
pub struct Help {
    board: AnyBoard,
    pub start: Way,
    /// An easy puzzle has none.
    pub crux: Option<Way>,
    /// The first slot that logic fills.
    first: Way,
}

impl Help {
    /// There is none if logic fills no cell. `level` is that of the logic which finishes the board.
    pub fn new(shared: AnyBoard, level: Option<Level>) -> Option<Self> {
        let board = &*shared;
        let (logic, first) = (board.logic()?, Way::onward(board, Vec::new())?);
        let crux = level.is_none_or(|level| level > Level::Easy).then(|| Way::onward(board, logic.crux())).flatten();
        Some(Self { start: Way::at_start(board)?, crux, first, board: shared })
    }

    /// The start; and where it gets hard, and the way on from there. Children get a picture of each step instead.
    pub fn hints(&self, words: &Words) -> Vec<Hint> {
        let hint = |stage: Stage, way: &Way, text: String| Hint {
            stage,
            text,
            known: way.known.clone(),
            placed: way.last_step().placed.clone(),
            sketch: None,
        };
        if words.is_for_children() {
            let pictured = |stage: Stage, way: &Way| {
                let step = way.last_step();
                let mut marked: Vec<_> = step.placed.iter().flat_map(|mark| mark.slot.cells()).collect();
                if marked.is_empty() {
                    marked.clone_from(&step.reason.evidence);
                }
                let mut drawn = [&way.known[..], &step.placed].concat();
                drawn.extend(self.board.logic().map(|logic| logic.implied(&drawn)).unwrap_or_default());
                let sketch = Sketch { board: self.board.clone(), drawn, marked };
                Hint { sketch: Some(sketch), ..hint(stage, way, words.say(&way.nudge().sentence())) }
            };
            let crux = self.crux.iter().map(|way| pictured(Stage::Crux, way));
            return [pictured(Stage::Start, &self.first)].into_iter().chain(crux).collect();
        }
        let mut hints = vec![hint(Stage::Start, &self.start, self.start.explanation(true, words))];
        if let Some(way) = &self.crux {
            let position = Position { placed: way.known.clone(), struck: way.legs[0].struck.clone() };
            let sketch = Sketch {
                board: self.board.clone(),
                drawn: position.drawn(),
                marked: way.key_step().reason.evidence.clone(),
            };
            let look = hint(Stage::Crux, way, words.say(&way.nudge().sentence()));
            hints.push(Hint { placed: Vec::new(), sketch: Some(sketch), ..look });
            hints.push(hint(Stage::Crux, way, way.explanation(true, words)));
        }
        hints
    }
}
