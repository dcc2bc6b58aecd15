//! Errors with a place and a way out.

mod error;
#[cfg(feature = "site")]
mod finding;
mod one;
mod place;
mod remedy;
mod several;

pub use error::Error;
#[cfg(feature = "site")]
pub use finding::{Finding, PathStep, Refusal};
pub use one::{Message, Problem};
pub use place::{Located, Place, Source};
pub use remedy::Remedy;
pub use several::{Problems, Reported};
