//! For tests: sound files with a few random injuries.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const SPLINTERS: &[&str] = &[
    "",
    " ",
    "\n",
    "\r",
    "\"",
    "'",
    "\"\"\"",
    "[",
    "]",
    "[[",
    "{",
    "}",
    "=",
    ",",
    ".",
    "#",
    "\\",
    "-",
    "x",
    "*",
    "0",
    "1",
    "4",
    "9",
    "17",
    "999",
    "99999999999999999999",
    "nan",
    "null",
    "true",
    "mm",
    "r1c1",
    "“",
    "é",
    "\u{301}",
    "\u{a0}",
    "\u{202e}",
    "\0",
    "数",
];

/// The same cases on every run.
pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// One of the files, with some short stretches replaced.
pub fn mutated(files: Vec<String>) -> impl Strategy<Value = Vec<u8>> {
    let injuries = proptest::collection::vec((any::<Index>(), 0..3_usize, select(SPLINTERS)), 1..4);
    (select(files), injuries).prop_map(|(file, injuries)| {
        injuries.into_iter().fold(file.into_bytes(), |mut bytes, (at, length, splinter)| {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + length), splinter.bytes());
            bytes
        })
    })
}
