//! Text under headings such as `[Puzzle]`.

use crate::input::fold;
use crate::input::lines::Lines;

/// The folded name of a heading in brackets, or of one of the `bare` words alone on its line.
pub fn heading(line: &str, bare: &[&str]) -> Option<String> {
    let line = line.trim();
    if let Some(name) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        return (name.len() > 2 && name.chars().all(|c| c.is_alphabetic() || c == ' ') && !name.contains("xx"))
            .then(|| fold(name));
    }
    Some(fold(line)).filter(|name| line.len() < 20 && bare.contains(&name.as_str()))
}

/// Takes the lines up to the next heading.
pub fn body<'a>(lines: &mut Lines<'a>, bare: &[&str]) -> Vec<&'a str> {
    let mut body = Vec::new();
    let mut ahead = lines.clone();
    while let Some(line) = ahead.next_but(|_| false).filter(|line| heading(line, bare).is_none()) {
        body.push(line);
        *lines = ahead.clone();
    }
    body
}
