//! Any kind of puzzle: its recipe and ID, its verification, and its forms as JSON and text.

mod board;
mod fingerprint;
mod id;
mod json;
mod link;
pub mod read;
mod recipe;
mod solve;
mod steps;
mod text;
mod verified;

pub use board::Board;
pub use fingerprint::Fingerprint;
pub use id::{Edition, Id, LENGTH as ID_LENGTH};
pub use json::{PuzzleJson, answer_rows};
pub use link::sudokupad_link;
pub use recipe::{Field, Kind, Recipe, Size, Style, Wish};
pub use solve::Verdict;
pub use steps::{Clash, Step, Technique};
pub use verified::Puzzle;

#[cfg(test)]
mod tests;
