//! Names from a fixed list, however they are typed.

use crate::input::UnicodeNormalization;
use crate::problem;
use crate::problem::{Message, Problem};
use crate::words::{Phrase, phrase};

/// A value that users choose by name.
pub trait Keyword: Copy + PartialEq + 'static {
    /// What to call it in a message.
    const WHAT: crate::words::Key;
    /// Every value, with the name that output uses.
    const NAMES: &'static [(&'static str, Self)];
    /// Other spellings that plainly mean one of them.
    const ALIASES: &'static [(&'static str, Self)] = &[];

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(_, value)| *value == self).map_or("", |(name, _)| name)
    }

    fn all() -> impl Iterator<Item = Self> + Clone {
        Self::NAMES.iter().map(|&(_, value)| value)
    }

    fn parse(text: &str) -> Result<Self, Problem> {
        let folded = fold(text);
        let found = Self::NAMES.iter().chain(Self::ALIASES).find(|(name, _)| fold(name) == folded);
        found.map(|&(_, value)| value).ok_or_else(|| {
            let names: Vec<_> = Self::NAMES.iter().map(|&(name, _)| name).collect();
            unknown(Self::WHAT, text, &names)
        })
    }
}

/// The hyphens, dashes and minus signs that word processors put in.
pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2043}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}')
}

/// Characters without a shape that ride along with pasted text.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
}

/// Latin letters and their accents need no table, which the player then fetches only for other text.
pub fn is_combining_mark(c: char) -> bool {
    match c {
        ..'\u{300}' => false,
        '\u{300}'..='\u{36f}' => true,
        _ => is_listed_as_mark(c),
    }
}

#[inline(never)]
fn is_listed_as_mark(c: char) -> bool {
    unicode_normalization::char::is_combining_mark(c)
}

/// A name without its case, accents, spaces, hyphens and underscores.
pub fn fold(text: &str) -> String {
    let noise = |c: char| c.is_whitespace() || c == '_' || is_dash(c) || is_invisible(c) || is_combining_mark(c);
    text.nfkd().filter(|&c| !noise(c)).flat_map(char::to_lowercase).collect()
}

/// The known name that `text` is most likely a slip for.
pub fn nearest<'a>(text: &str, known: &[&'a str]) -> Option<&'a str> {
    let text: String = fold(text).chars().take(40).collect();
    let distance = |name: &str| {
        let name = fold(name);
        let edits = strsim::damerau_levenshtein(&text, &name);
        let part = text.len().min(name.len()) >= 3 && (name.contains(&text) || text.contains(&name));
        (part || edits <= name.len().div_ceil(3)).then_some(edits)
    };
    known.iter().filter_map(|&name| Some((distance(name)?, name))).min_by_key(|&(edits, _)| edits).map(|(_, name)| name)
}

pub fn unknown(what: impl Into<Message>, text: &str, known: &[&str]) -> Problem {
    let choices = Phrase::any(known.iter().copied());
    let hint = match nearest(text, known) {
        Some(name) if known.len() > 8 => phrase!("input-did_you_mean", name = name),
        Some(name) => phrase!("input-did_you_mean_or_choose", name = name, choices = choices),
        None => phrase!("input-choose_from", choices = choices),
    };
    problem!("input-unknown", what = Phrase::from(what.into()), text = Phrase::quoted(text)).hint(hint)
}
