//! Logic for any kind whose slots take a few small values. A kind writes its techniques, each as one
//! look at one part of the puzzle. Levels, steps, hints and what-ifs follow from them here.

pub mod houses;
mod instruction;
mod logic;
mod look;
mod moves;
mod solver;
mod values;
mod walk;
mod what_if;

pub use instruction::{Change, in_digits};
pub use logic::Deduced;
pub use look::{Look, Method, Reasoning, Why};
pub use shaping::{Draft, Thinning, dig};
pub use solver::Solver;
pub use values::Values;
pub use what_if::WHAT_IF;

#[cfg(test)]
pub mod checks;
mod frozen {
    pub mod shaping;
}

use self::frozen::shaping;
