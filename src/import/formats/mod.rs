//! The formats that puzzles come in, a file each.

mod block;
mod f_puzzles;
pub mod game_id;
mod hodoku;
pub mod id;
pub mod ipuz;
mod janko;
pub mod jigsaw;
pub mod json;
mod keen;
mod line;
mod link;
mod named;
mod non;
mod opensudoku;
mod pencil_marks;
mod sdk;
mod sheet;
mod sized;
mod solo;
mod table;
mod thermometers;
mod unequal;

use std::sync::Arc;

use super::Found;
use crate::board::AnyBoard;
use crate::input::lines::Lines;
use crate::problem::{Problem, Problems, Source};

pub use line::starts as starts_whole_line;

pub type Boards = Result<Vec<AnyBoard>, Problem>;
pub type Reader = fn(&mut Lines) -> Boards;

pub enum Format {
    /// It takes up a whole file.
    File { is_it: fn(&str) -> bool, read: fn(&Arc<Source>, &mut Problems) -> Vec<Found> },
    /// It takes some lines, and any such format may follow.
    Lines { starts: fn(&Lines) -> bool, read: Reader },
    /// The same for one that says more of its puzzles, or where each of many is.
    Telling { starts: fn(&Lines) -> bool, read: fn(&mut Lines) -> Result<Vec<Found>, Problem> },
}

/// Those that say which kind they hold. Any other takes a grid of digits for a sudoku.
pub const OF_ANY_KIND: [Format; 4] = [
    Format::Telling { starts: json::starts, read: json::read_one },
    Format::Lines { starts: id::starts, read: id::read },
    Format::Telling { starts: named::starts, read: named::read },
    Format::Telling { starts: table::starts, read: table::read },
];

/// The first that knows the text reads it, so those with the plainest marks come first.
pub const FORMATS: [Format; 22] = [
    Format::File { is_it: ipuz::is_it, read: ipuz::read },
    Format::File { is_it: json::is_it, read: json::read },
    Format::File { is_it: opensudoku::is_it, read: opensudoku::read },
    Format::File { is_it: non::is_it, read: non::read },
    Format::Telling { starts: json::starts, read: json::read_one },
    Format::Telling { starts: link::starts, read: link::read },
    Format::Lines { starts: solo::starts, read: solo::read },
    Format::Lines { starts: keen::starts, read: keen::read },
    Format::Lines { starts: unequal::starts, read: unequal::read },
    Format::Lines { starts: jigsaw::starts, read: jigsaw::read },
    Format::Lines { starts: hodoku::starts, read: hodoku::read },
    Format::Lines { starts: id::starts, read: id::read },
    Format::Telling { starts: line::starts, read: line::read },
    Format::Telling { starts: named::starts, read: named::read },
    Format::Telling { starts: janko::starts, read: janko::read },
    Format::Lines { starts: sdk::starts, read: sdk::read },
    Format::Telling { starts: table::starts, read: table::read },
    Format::Lines { starts: sized::starts, read: sized::read },
    Format::Lines { starts: thermometers::starts, read: thermometers::read },
    Format::Lines { starts: pencil_marks::starts, read: pencil_marks::read },
    Format::Telling { starts: sheet::starts, read: sheet::read },
    Format::Lines { starts: block::starts, read: block::read },
];
