//! What any puzzle is: the traits that a kind fills in, and the plain types that they speak in.

mod bits;
mod catalogue;
mod cell;
mod edition;
pub mod edition_1;
mod figure;
mod frame;
mod lesson;
mod level;
mod random;
mod signature;
mod size;
mod solutions;
mod step;
mod traits;

pub use bits::bits;
pub use catalogue::{Catalogue, Sizes, Style, Target};
pub use cell::{Cell, Mark, column_name, row_name};
pub use edition::Edition;
pub use figure::{Pen, Ruling, View};
pub use frame::Frame;
pub use lesson::{Course, Emblem, Lesson, Notes};
pub use level::{Grade, Level};
pub use random::Random;
pub use signature::Signature;
pub use size::Size;
pub use solutions::{Answer, Broken, Budget, Solutions};
pub use step::{Goal, RESULT, Reason, Step, Technique, Walk};
pub use traits::{AnyBoard, Board, Json, Kind, Names, Oddities, Rulebook, TextReader};
