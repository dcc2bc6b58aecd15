//! Printable books of verified puzzles: crosswords, word searches, sudoku, mazes and more.
//!
//! This is the library behind the `thermobook` command. A [`Book`] turns a spec into a PDF, and
//! a [`Puzzle`] is rebuilt from the [`Id`] that is printed under it.
//!
//! ```
//! use thermobook::{Book, Id, Puzzle};
//!
//! let book = Book::from_spec("books/week.toml")?;
//! assert!(book.pdf()?.starts_with(b"%PDF"));
//!
//! let printed = book.puzzles()[0].id().to_string();
//! let typed: Id = printed.to_lowercase().parse()?;
//! assert_eq!(Puzzle::new(typed)?, book.puzzles()[0]);
//! # Ok::<(), thermobook::Error>(())
//! ```

// From the top layer down: a module imports only from those after it. They are public for the crates
// of the site alone, and may change in any release.
#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "books")]
#[doc(hidden)]
pub mod disk;

#[cfg(feature = "books")]
#[doc(hidden)]
pub mod book;

#[doc(hidden)]
pub mod export;

#[cfg(feature = "books")]
#[doc(hidden)]
pub mod layout;

#[cfg(feature = "books")]
#[doc(hidden)]
pub mod import;
#[cfg(feature = "books")]
#[doc(hidden)]
pub mod pictures;

#[doc(hidden)]
pub mod puzzle;

#[doc(hidden)]
pub mod kinds;

#[doc(hidden)]
pub mod board;

#[doc(hidden)]
pub mod canvas;

#[doc(hidden)]
pub mod input;

#[doc(hidden)]
pub mod problem;

#[doc(hidden)]
pub mod words;

mod shipped;

#[cfg(feature = "books")]
pub use book::Book;
#[cfg(feature = "cli")]
pub use cli::run;
pub use problem::Error;
pub use puzzle::{Id, Puzzle};
