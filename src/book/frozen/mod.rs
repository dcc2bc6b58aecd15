//! From a plan to its puzzles. Printed IDs rest on all of this, so what it decides must never change.

pub mod deal;
mod dealt;
pub mod plan;
pub mod redraw;
pub mod rota;
