//! From puzzles to pages: templates, pagination, the parts of a book, preflight and imposition.

// From the top layer down.
mod clipping;
pub mod cover;
mod extract;
mod fit;
mod pictures;
pub mod preflight;

mod advice;
mod draw;
mod paginate;

mod parts;

mod flow;

mod motifs;

mod design;
mod entry;

pub mod decor;
pub mod prose;
pub mod theme;

mod template;

pub use advice::{ADVISED_PAPERS, Shrunk, name_a_paper, shrunk_kinds};
pub use clipping::{Clipper, Clipping};
pub use cover::parse_colour;
pub use design::{Address, Cover, Design, End, FrontMatter, Isbn, OwnPage, Price, Purpose, Section};
pub use entry::{Entry, Showing};
pub use extract::{Extract, Part};
pub use fit::fit;
pub use paginate::Layout;
pub use pictures::pictures;
pub use template::{Ink, Lessons, Paper, Stock, Template, parse_per_page};

#[cfg(test)]
mod tests;
