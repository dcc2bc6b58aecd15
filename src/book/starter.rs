//! The commented spec that `init` writes.

use crate::board::Edition;
use crate::kinds;
use crate::layout::Template;

/// `template` must be the name of a built-in one.
pub fn starter(template: &str, seed: &str) -> String {
    let is_book = Template::built_in(template).shop.is_some();
    // A print shop needs some dozens of pages, and a spine with a title on it about a hundred.
    let counts = if is_book { [72, 60, 36] } else { [8, 4, 4] };
    let (paper, cover) = if is_book { ("7x10in", include_str!("starter-cover.toml")) } else { ("letter", "") };
    let (edition, kinds) = ((Edition::LATEST as u8).to_string(), kinds::names().join(", "));
    let values = [
        ("edition", edition.as_str()),
        ("kinds", &kinds),
        ("template", template),
        ("paper", paper),
        ("seed", seed),
        ("cover", cover),
    ]
    .map(|(name, value)| (name, value.to_string()));
    let counts = ["first", "second", "third"].into_iter().zip(counts.map(|count| count.to_string()));
    let text = include_str!("starter.toml").to_string();
    values.into_iter().chain(counts).fold(text, |text, (name, value)| text.replace(&format!("${name}"), &value))
}
