//! Other programs' marks that a page cannot show, and that would be printed as source.

use crate::words::{Key, key};

/// How they start, and what they are.
const LINES: [(&str, Key); 10] = [
    (":::", key!("markdown-fenced_block")),
    (":  ", key!("markdown-definitions")),
    ("+--", key!("markdown-drawn_table")),
    ("+==", key!("markdown-drawn_table")),
    ("> [!", key!("markdown-callout")),
    ("[TOC]", key!("markdown-contents")),
    ("[[_TOC_]]", key!("markdown-contents")),
    ("{%", key!("markdown-template_tag")),
    ("$$", key!("markdown-formula")),
    ("{\\rtf", key!("markdown-rich_text")),
];
/// In bytes.
const LONGEST_MARK: usize = 200;

/// What the line is, if it is such a mark. It has no space at its ends.
pub fn line(before: &str, line: &str) -> Option<Key> {
    let is_first = || before.trim_end().is_empty();
    let is_dashes = |part: &str| part.len() >= 4 && part.bytes().all(|byte| byte == b'-');
    if line.starts_with("% ") && is_first() {
        Some(key!("markdown-title_block"))
    } else if line == "{" && is_first() {
        Some(key!("markdown-json_front_matter"))
    } else if line.contains(' ') && line.split_whitespace().all(is_dashes) {
        Some(key!("markdown-table_without_bars"))
    } else {
        LINES.iter().find(|(start, _)| line.starts_with(start) && !line.starts_with("$$$")).map(|&(_, what)| what)
    }
}

/// What starts here, if it is such a mark.
pub fn mark(rest: &str) -> Option<Key> {
    let between = |start: &str, end: &str| {
        let inside = rest.strip_prefix(start)?;
        Some(inside[..inside.floor_char_boundary(LONGEST_MARK)].lines().next()?.split_once(end)?.0)
    };
    let is_words = |text: &str| text.starts_with(char::is_alphabetic) && text.ends_with(char::is_alphanumeric);
    let is_formula = |text: &str| {
        !text.starts_with(|c: char| c.is_ascii_digit()) && text.trim() == text && text.contains(['^', '\\', '{'])
    };
    if between("[[", "]]").is_some_and(|text| is_words(text) && !text.contains('[')) {
        Some(key!("markdown-note_link"))
    } else if between("==", "==").is_some_and(is_words) {
        Some(key!("markdown-highlight"))
    } else if between("^[", "]").is_some()
        || between("[^", "]").is_some_and(|name| name.chars().all(char::is_alphanumeric))
    {
        Some(key!("markdown-inline_footnote"))
    } else {
        between("$", "$").is_some_and(is_formula).then_some(key!("markdown-formula"))
    }
}
