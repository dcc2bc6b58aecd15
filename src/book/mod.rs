//! From a spec to a book: reading it, planning and dealing its puzzles, and the manifest.

mod cover;
mod deal;
mod manifest;
mod pipeline;
mod plan;
mod spec;
mod starter;
pub mod verify;
mod week;

pub use cover::CoverRequest;
pub use deal::Dealer;
pub use pipeline::{Book, Printed, Selection};
pub use plan::{MOST_PUZZLES, Plan, Planned, Seed};
pub use spec::Spec;
pub use starter::starter;
pub use week::week;
