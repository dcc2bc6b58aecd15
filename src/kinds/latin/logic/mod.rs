//! The logic of the four levels, over any units.
//!
//! Whatever a technique strikes from a grid, it or a simpler one also strikes from any grid
//! with fewer candidates. So what a level decides does not depend on the order of work.
//! Generators rely on that alone, and the solver is free to get faster.

mod chains;
mod crux;
#[cfg(test)]
pub mod examples;
mod findings;
mod fish;
mod grid;
mod ladder;
mod locked;
mod lookahead;
mod mates;
mod nine;
mod questions;
mod rounds;
mod scan;
mod seen_by_all;
mod sets;
mod singles;
mod steps;
mod sweep;
pub mod techniques;
mod thorough;
mod wings;

pub use crux::crux;
pub use findings::{Findings, basis};
pub use grid::{Clash, Grid};
pub use ladder::Rules;
pub use mates::Mates;
pub use nine::sweep_nine;
pub use questions::{finishes, still_finishes};
pub use rounds::{Look, grade};
pub use scan::Scan;
pub use seen_by_all::seen_by_all;
pub use singles::Sight;
#[cfg(test)]
pub use steps::follows;
pub use steps::walk;
pub use sweep::{Sweep, quick_sweep};
