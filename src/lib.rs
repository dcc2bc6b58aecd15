//! Printable books of verified Thermometers, sudoku and other number puzzles.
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

// Without the command line, much of the crate has no caller.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// From the top layer down: a module imports only from those after it.
#[cfg(feature = "cli")]
mod cli;

mod disk;

mod book;

mod export;

mod layout;

mod import;
mod pictures;

mod puzzle;

mod kinds;

mod board;

mod canvas;
mod words;

mod input;

mod problem;

pub use book::Book;
#[cfg(feature = "cli")]
pub use cli::run;
pub use problem::Error;
pub use puzzle::{Id, Puzzle};
