//! What any puzzle is: the traits that a kind fills in, and the plain types that they speak in.

mod bits;
mod catalogue;
mod cell;
mod edge;
mod edition;
pub mod edition_1;
mod emblem;
mod figure;
mod frame;
mod lesson;
mod level;
mod listing;
mod logic;
mod maker;
mod notation;
mod pieces;
mod rulebook;
mod size;
mod slot;
mod solutions;
mod sorting;
mod step;
mod style;
mod whole;
mod frozen {
    pub mod bitmap;
    pub mod dictionary;
    pub mod random;
    pub mod signature;
}

use self::frozen::{bitmap, dictionary, random, signature};
pub use bitmap::{Bitmap, Touch};
pub use bits::{BitSet, Member, bits};
pub use catalogue::{Catalogue, Sizes, Starters, Target};
pub use cell::{Cell, column_name, row_name};
pub use dictionary::Dictionary;
pub use edge::Edge;
pub use edition::Edition;
pub use emblem::Emblem;
pub use figure::{Pen, Ruling, Surface, View};
pub use frame::{Block, Frame, Insets, Labels, Wording};
pub use lesson::{Course, Lesson, Notes};
pub use level::{Grade, Level};
pub use listing::{Group, Listing};
pub use logic::Logic;
pub use maker::{
    Category, Gallery, Made, Maker, Material, Order, OwnPicture, Sentence, Subject, Takes, Word, WordList,
};
pub use notation::{Json, Notation};
pub use pieces::{flood, pieces};
pub use random::Random;
pub use rulebook::{ExtraRule, Kind, Readers, Rulebook, TextForm, TextReader};
pub use signature::Signature;
pub use size::Size;
pub use slot::{CellMark, Holding, Mark, Slot, Slots};
pub use solutions::{Answer, Broken, Budget, Solutions};
pub use sorting::{Arrange, distinct};
pub use step::{CellStep, CellWalk, Goal, Position, RESULT, Reason, Step, Technique, Walk};
pub use style::{Style, StyleNames};
pub use whole::{AnyBoard, Board, Clue, Input};
