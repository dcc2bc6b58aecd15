//! From what a section says to its puzzles. Printed books rest on all of this, so what it decides must never change.

pub mod calendar;
pub mod distinct;
pub mod job;
pub mod recipes;
pub mod sources;
