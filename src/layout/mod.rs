//! From puzzles to pages: templates, pagination, the parts of a book, preflight and imposition.

mod area;
mod binder;
mod caption;
mod colour;
pub mod cover;
mod design;
mod draw;
mod examples;
mod extract;
mod front;
mod grids;
mod leaves;
mod lessons;
mod pack;
mod paginate;
mod paper;
pub mod preflight;
mod rows;
mod shop;
mod template;

pub use colour::parse_colour;
pub use design::{Chapter, Cover, Design, Matter, Purpose, Slot, parse_per_page};
pub use draw::pictures;
pub use extract::{Extract, Part};
pub use paginate::Layout;
pub use paper::Paper;
pub use shop::Stock;
pub use template::Template;
