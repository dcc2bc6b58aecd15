//! Pages to PDF, a drawing to SVG or PNG, and a crossword to the files of other programs.

#[cfg(feature = "books")]
mod content;
#[cfg(feature = "books")]
mod copy;
#[cfg(feature = "books")]
pub mod crosswords;
#[cfg(feature = "books")]
mod embed;
#[cfg(feature = "books")]
mod file;
#[cfg(feature = "books")]
mod navigation;
mod number;
#[cfg(feature = "books")]
mod pdf;
#[cfg(feature = "books")]
mod pictures;
#[cfg(feature = "books")]
mod png;
pub mod screen;
pub mod svg;

#[cfg(feature = "books")]
pub use self::png::png;
#[cfg(feature = "books")]
pub use pdf::pdf;
pub use svg::svg;
