//! The parts of a book, a file each, and their order.

pub mod band;
mod binder;
mod blanks;
pub mod border;
mod captions;
mod contents;
pub mod coordinates;
pub mod featured;
mod grids;
mod hints;
mod lessons;
pub mod listing;
mod notes;
mod opener;
mod ornament;
mod own_pages;
mod panels;
pub mod rules;
mod summary;
mod sums;
mod title;
mod worksheet;

pub use binder::{Bound, bind, pages_of};
pub use captions::{Captions, Extremes, Pages};
pub use grids::MOST_PUZZLES;
pub use summary::{ages_line, extent, kind_names, series_line};
