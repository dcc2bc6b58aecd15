//! Other programs' marks that a page cannot show, and that would be printed as source.

/// How they start, and what they are.
const LINES: [(&str, &str); 10] = [
    (":::", "a fenced block"),
    (":  ", "a list of definitions"),
    ("+--", "a table with drawn borders"),
    ("+==", "a table with drawn borders"),
    ("> [!", "a callout"),
    ("[TOC]", "a table of contents"),
    ("[[_TOC_]]", "a table of contents"),
    ("{%", "a template's tag"),
    ("$$", "a formula in TeX"),
    ("{\\rtf", "rich text (RTF)"),
];
/// In bytes.
const LONGEST_MARK: usize = 200;

/// What the line is, if it is such a mark. It has no space at its ends.
pub fn line(before: &str, line: &str) -> Option<&'static str> {
    let is_first = || before.trim_end().is_empty();
    let is_dashes = |part: &str| part.len() >= 4 && part.bytes().all(|byte| byte == b'-');
    if line.starts_with("% ") && is_first() {
        Some("a title block")
    } else if line == "{" && is_first() {
        Some("front matter in JSON")
    } else if line.contains(' ') && line.split_whitespace().all(is_dashes) {
        Some("a table without bars between its columns")
    } else {
        LINES.iter().find(|(start, _)| line.starts_with(start) && !line.starts_with("$$$")).map(|&(_, what)| what)
    }
}

/// What starts here, if it is such a mark.
pub fn mark(rest: &str) -> Option<&'static str> {
    let between = |start: &str, end: &str| {
        let inside = rest.strip_prefix(start)?;
        Some(inside[..inside.floor_char_boundary(LONGEST_MARK)].lines().next()?.split_once(end)?.0)
    };
    let is_words = |text: &str| text.starts_with(char::is_alphabetic) && text.ends_with(char::is_alphanumeric);
    let is_formula = |text: &str| {
        !text.starts_with(|c: char| c.is_ascii_digit()) && text.trim() == text && text.contains(['^', '\\', '{'])
    };
    if between("[[", "]]").is_some_and(|text| is_words(text) && !text.contains('[')) {
        Some("a link to another note")
    } else if between("==", "==").is_some_and(is_words) {
        Some("highlighted text")
    } else if between("^[", "]").is_some()
        || between("[^", "]").is_some_and(|name| name.chars().all(char::is_alphanumeric))
    {
        Some("a footnote")
    } else {
        between("$", "$").is_some_and(is_formula).then_some("a formula in TeX")
    }
}
