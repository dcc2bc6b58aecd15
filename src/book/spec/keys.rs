//! The keys at the top of a spec and in a section.

use crate::input::fold;

pub const BOOK: &[&str] = &[
    "edition",
    "title",
    "subtitle",
    "author",
    "publisher",
    "series",
    "volume",
    "logo",
    "dedication",
    "seed",
    "seed_by_volume",
    "theme",
    "template",
    "paper",
    "language",
    "start",
    "avoid",
    "copyright",
    "isbn",
    "introduction",
    "font",
    "heading_font",
    "digit_font",
    "lessons",
    "hints",
    "outline",
    "worksheet",
    "show_ids",
    "play_url",
    "page",
    "section",
    "answers",
    "labels",
    "cover",
];

pub const SECTION: &[&str] = &[
    "title", "text", "count", "until", "start", "kind", "size", "style", "level", "prefill", "per_page", "order",
    "ids", "weekday", "effort", "file", "puzzle", "by",
];

pub fn belongs_to(keys: &[&str], folded: &str) -> bool {
    keys.iter().any(|key| fold(key) == folded)
}
