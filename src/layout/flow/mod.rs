//! Filling pages: rows of text, columns of rows, shelves of grids, and turning the page.

mod area;
mod column;
mod columns;
pub mod feature;
mod furniture;
mod lines;
mod pack;
mod pager;
mod place;
mod prose;
mod rows;
mod table;

pub use area::Area;
pub use column::{Column, Label};
pub use furniture::{Furniture, LOW_LINE, draw_furniture, foot};
pub use pack::{CaptionRoom, Cells, Ease, Packer, Placed};
pub use pager::{PagePlan, Pager, State};
pub use place::as_printed;
pub use rows::{Anchor, Dots, Keep, Piece, Row, draw_stack, height};
