//! Pages to PDF, and a drawing to SVG or PNG.

mod content;
mod copy;
mod embed;
mod file;
mod navigation;
mod number;
mod pdf;
mod pictures;
mod png;
pub mod screen;
pub mod svg;

pub use self::png::png;
pub use pdf::pdf;
pub use svg::svg;
