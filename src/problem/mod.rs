//! Errors with a place and a way out.

mod error;
mod one;
mod place;
mod several;
mod wording;

pub use error::Error;
pub use one::Problem;
pub use place::{Located, Place, Source};
pub use several::{Problems, Reported};
pub use wording::{list, quote};
