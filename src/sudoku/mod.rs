//! Thermo Sudoku, and classic sudoku as the case without thermometers.

mod board;
mod digits;
pub mod exhaustive;
mod fill;
mod generate;
mod lay;
pub mod logic;
mod pure;
mod shape;
pub mod steps;
pub mod study;

pub use board::{Board, Size};
pub use digits::Digits;
pub use generate::{Setting, generate};
pub use shape::{Spot, Unit};

#[cfg(test)]
mod tests;
