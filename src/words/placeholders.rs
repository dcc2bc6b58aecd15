//! The names in braces within a label.

pub enum Piece<'a> {
    Text(&'a str),
    Placeholder(&'a str),
}

/// The piece that `text` starts with, and its length there.
fn first_piece(text: &str) -> Option<(Piece<'_>, usize)> {
    if text.starts_with("{{") || text.starts_with("}}") {
        return Some((Piece::Text(&text[..1]), 2));
    }
    if let Some((name, _)) = text.strip_prefix('{').and_then(|rest| rest.split_once('}'))
        && !name.is_empty()
        && name.chars().all(|c| c.is_alphanumeric() || c == '_')
    {
        return Some((Piece::Placeholder(name), name.len() + 2));
    }
    let first = text.chars().next()?.len_utf8();
    let length = text[first..].find(['{', '}']).map_or(text.len(), |at| at + first);
    Some((Piece::Text(&text[..length]), length))
}

pub fn pieces(mut text: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let (piece, length) = first_piece(text)?;
        text = &text[length..];
        Some(piece)
    })
}

/// Sorted, and each once.
pub fn names(text: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for piece in pieces(text) {
        if let Piece::Placeholder(name) = piece {
            names.push(name);
        }
    }
    names.sort_unstable();
    names.dedup();
    names
}
