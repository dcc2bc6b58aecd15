//! Any kind of puzzle: its recipe and ID, its proof, verdicts on it, and hints for it.

mod claim;
mod description;
pub mod entries;
mod example;
mod hints;
mod id;
mod json;
mod link;
mod marks;
mod own;
mod recipe;
mod report;
mod rules;
mod sample;
mod table;
mod text;
mod told;
mod verdict;
mod verified;
mod way;
mod frozen {
    pub mod carried;
    pub mod dailies;
    pub mod fingerprint;
    pub mod seed;
    pub mod subject;
}

use self::frozen::{carried, dailies, fingerprint, seed, subject};
pub use carried::Carried;
pub use claim::{Claim, OnPage, Origin, Whereabouts};
pub use dailies::Dailies;
pub use description::Description;
pub use example::Example;
pub use fingerprint::Fingerprint;
pub use hints::{Help, Hint, Sketch, Stage};
pub use id::Id;
pub use link::sudokupad_link;
pub use marks::MarkWriter;
pub use own::{Credit, Own, Rating};
pub use recipe::{Field, Recipe, Request};
pub use report::{Detail, Report};
pub use rules::rules;
pub use sample::{Model, sample, sample_for, sample_sides};
pub use seed::Seed;
pub use subject::title;
pub use table::CSV_HEADER;
pub use told::Told;
pub use verdict::Verdict;
pub use verified::{Proved, Puzzle};
pub use way::Way;

#[cfg(test)]
pub mod tests;
