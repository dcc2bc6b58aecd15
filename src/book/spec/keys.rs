//! The keys at the top of a spec and in a section.

use crate::input::fold;

pub const BOOK: &[&str] = &[
    "edition",
    "title",
    "subtitle",
    "author",
    "seed",
    "template",
    "paper",
    "language",
    "start",
    "avoid",
    "copyright",
    "isbn",
    "introduction",
    "font",
    "lessons",
    "hints",
    "outline",
    "section",
    "answers",
    "labels",
    "cover",
];

pub const SECTION: &[&str] = &[
    "title", "count", "until", "start", "kind", "size", "style", "level", "prefill", "per_page", "order", "ids",
    "weekday",
];

pub fn belongs_to(keys: &[&str], folded: &str) -> bool {
    keys.iter().any(|key| fold(key) == folded)
}
