//! From a spec to a book: reading it, planning and dealing its puzzles, and the manifest.

pub mod cache;
mod clippings;
mod cover;
mod dealt;
mod frozen;
mod manifest;
mod next_volume;
mod numbering;
mod pipeline;
mod refusals;
pub mod spec;
mod starter;
pub mod verify;

pub use cache::{Cache, NoCache};
pub use clippings::{Cutter, Cutting, Export, PictureFormat};
pub use cover::CoverRequest;
pub use dealt::Dealt;
pub use frozen::deal::{Deal, Dealer};
pub use frozen::plan::{MOST_PUZZLES, Order, Plan, Planned};
pub use frozen::redraw::Rejected;
pub use frozen::rota::{Rota, Whose};
pub use next_volume::NextVolume;
pub use pipeline::{Book, Printed, Selection, Wanted};
pub use spec::Spec;
pub use starter::Starter;
