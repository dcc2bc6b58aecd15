//! The proof for any kind that can state its rules as constraints. A SAT solver finds the solutions, or
//! a search along the lines where that will do, so the proof shares nothing with the deductions. No generator may
//! use it: its draws would then depend on a library.

mod counting;
mod differing;
mod joining;
pub mod lines;
mod model;

pub use batsat::Lit as Fact;
pub use joining::Link;
pub use model::Model;

#[cfg(test)]
mod tests;
