//! What the ending of a file's name promises.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Pdf,
    Manifest,
    Json,
    Svg,
    Png,
    Csv,
    Crossword,
    Spec,
    Text,
}

/// Endings that name a format. Any other, or none, may hold anything.
const FORMATS: [&str; 29] = [
    "pdf", "json", "jsonl", "svg", "toml", "txt", "md", "csv", "tsv", "xml", "html", "htm", "png", "jpg", "jpeg",
    "gif", "tif", "tiff", "webp", "eps", "ps", "epub", "doc", "docx", "odt", "xlsx", "zip", "ttf", "otf",
];

pub fn of(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_ascii_lowercase()).filter(|ending| FORMATS.contains(&ending.as_str()))
}

impl Content {
    /// The usual one first.
    pub fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Pdf => &["pdf"],
            Self::Manifest => &["json", "txt"],
            Self::Json => &["json", "jsonl", "txt"],
            Self::Svg => &["svg", "xml"],
            Self::Png => &["png"],
            Self::Crossword => &["ipuz", "puz"],
            Self::Csv => &["csv", "txt"],
            Self::Spec => &["toml", "txt"],
            Self::Text => &["txt", "md"],
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Pdf => "a PDF",
            Self::Manifest => "a manifest",
            Self::Json => "JSON",
            Self::Svg => "an SVG picture",
            Self::Png => "a PNG picture",
            Self::Crossword => "a crossword",
            Self::Csv => "a table",
            Self::Spec => "a spec",
            Self::Text => "plain text",
        }
    }
}
