//! Parts of messages.

/// A user's text for a message: quoted, short and free of control characters.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 60;
    let shown = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
    let start: String = text.chars().take(LONGEST).map(shown).collect();
    let more = if text.chars().nth(LONGEST).is_some() { "..." } else { "" };
    format!("\"{start}{more}\"")
}

/// "a, b or c", for messages.
pub fn list(items: &[impl ToString], word: &str) -> String {
    let items: Vec<_> = items.iter().map(ToString::to_string).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{} {word} {last}", most.join(", ")),
        _ => items.concat(),
    }
}
