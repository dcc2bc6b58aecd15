//! The logic of the four levels, over any units.
//!
//! Whatever a technique strikes from a grid, it or a simpler one also strikes from any grid
//! with fewer candidates. So what a level decides does not depend on the order of work.
//! Generators rely on that alone, and the solver is free to get faster.

mod chains;
#[cfg(test)]
pub mod examples;
mod findings;
mod fish;
mod grid;
mod ladder;
mod locked;
mod questions;
mod rounds;
mod scan;
mod sets;
mod singles;
mod steps;
mod sweep;
pub mod techniques;
mod wings;

pub use findings::Findings;
pub use grid::{Clash, Grid};
pub use ladder::Rules;
pub use questions::{finishes, still_finishes};
pub use rounds::grade;
pub use scan::Scan;
pub use steps::walk;
pub(super) use sweep::{Sweep, quick_sweep};
