//! Thermometers: fill each from its bulb so that every row and column has its count of mercury.

mod board;
mod draft;
pub mod exhaustive;
mod generate;
mod logic;
mod reveal;
mod steer;
pub mod steps;
mod tiling;
mod wiring;

pub use board::{Board, Fill, LARGEST_SIDE, Line};
pub use generate::{Order, generate};
pub use logic::grade;

#[cfg(test)]
mod tests;
