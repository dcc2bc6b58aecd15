//! From a spec to a book: reading it, planning and dealing its puzzles, and the manifest.

pub mod cache;
mod clippings;
mod cover;
mod deal;
mod dealt;
mod manifest;
mod next_volume;
mod pipeline;
mod plan;
mod redraw;
pub mod spec;
mod starter;
pub mod verify;

pub use cache::{Cache, NoCache};
pub use clippings::{Cutter, Cutting, Export, PictureFormat};
pub use cover::CoverRequest;
pub use deal::{Deal, Dealer};
pub use dealt::Dealt;
pub use next_volume::NextVolume;
pub use pipeline::{Book, Printed, Selection, Wanted};
pub use plan::{MOST_PUZZLES, Order, Plan, Planned};
pub use redraw::Rejected;
pub use spec::Spec;
pub use starter::Starter;
