//! What a kind adds to a grid of digits.

use std::panic::RefUnwindSafe;

use super::Boxes;
use super::logic::Rules;
use super::search::Search;
use crate::board::{Cell, Clue, ExtraRule, Frame, Json, Kind, Ruling, Signature, Size};
use crate::canvas::Drawing;

/// All of a puzzle but its givens.
pub trait Variant: Send + Sync + RefUnwindSafe {
    fn kind(&self) -> Kind;

    fn size(&self) -> Size;

    /// Whether there is a cell at this place of the grid.
    fn has(&self, _cell: Cell) -> bool {
        true
    }

    /// The usual boxes, if it has them.
    fn boxes(&self) -> Option<Boxes> {
        None
    }

    /// The rules for the logic solver. Their tables are large, so a board does not keep them.
    fn logic(&self) -> Box<dyn Rules>;

    /// The same rules for the exhaustive solver.
    fn search(&self) -> Search;

    /// All that lies under the digits.
    fn draw(&self, drawing: &mut Drawing, ruling: &Ruling);

    fn frame(&self) -> Frame {
        (self.kind().frame)(self.size())
    }

    fn clues(&self) -> Vec<Clue> {
        Vec::new()
    }

    fn signature(&self, _signature: &mut Signature) {}

    /// Adds its keys to `size` and `givens`.
    fn json(&self, _json: &mut Json) {}

    /// The whole text form, from the rows of the givens.
    fn text(&self, givens: Vec<String>) -> Vec<String> {
        [vec![self.kind().name.into()], givens, self.clue_lines()].concat()
    }

    fn clue_lines(&self) -> Vec<String> {
        Vec::new()
    }

    /// The line that starts with these givens, if the rest can follow on it.
    fn line(&self, _givens: String) -> Option<String> {
        None
    }

    fn extra_rules(&self) -> &'static [ExtraRule] {
        &[]
    }
}
