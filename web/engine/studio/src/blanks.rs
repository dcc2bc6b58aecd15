//! A key that the form has emptied stays in its place as a comment, `#title = ""`, so that it comes
//! back there with the comments that it had. While the spec is edited, it is a key with a mark for its value.

use toml_parser::lexer::TokenKind;

/// As it is written. No text that can be printed has this character.
pub const MARK: &str = r#""\u0000""#;

/// What stands before and after this value, if the line holds it alone under a plain key.
fn around<'a>(line: &'a str, value: &str) -> Option<(&'a str, &'a str)> {
    let (before, after) = line.split_once(value)?;
    let key = before.trim().strip_suffix('=')?;
    let is_key = !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || "._- \"".contains(c));
    (is_key && (after.trim().is_empty() || after.trim().starts_with('#'))).then_some((before, after))
}

pub fn as_keys(text: &str) -> String {
    let mut out = String::new();
    let mut copied = 0;
    for token in toml_parser::Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment) {
        let (start, end) = (token.span().start(), token.span().end());
        let starts_line = text[..start].rsplit('\n').next().is_some_and(|before| before.trim().is_empty());
        let blank = around(&text[start + 1..end], "\"\"").filter(|(key, _)| starts_line && !key.starts_with(' '));
        if let Some((before, after)) = blank {
            out.extend([&text[copied..start], before, MARK, after]);
            copied = end;
        }
    }
    out + &text[copied..]
}

/// Nothing if one of them shares its line, as in a table in braces.
pub fn as_comments(text: &str) -> Option<String> {
    let line = |line: &str| {
        if !line.contains(MARK) {
            return Some(line.to_string());
        }
        let (before, after) = around(line, MARK)?;
        let key = before.trim_start();
        Some(format!("{}#{key}\"\"{after}", &before[..before.len() - key.len()]))
    };
    text.split_inclusive('\n').map(line).collect()
}
