//! Phrases in the words of one language.

use super::language::Table;
use super::placeholders::{self, Piece, pieces};
use super::{Audience, Key, Language, Phrase, phrase};
use crate::problem::{Problem, list};

/// Entries with a placeholder that gets a value although no built-in text uses it. Stored specs may.
const SPARE: [(&str, &str); 2] = [("hint_hardest", "technique"), ("hint_hardest", "count")];

/// A language, with the words that a spec has replaced.
#[derive(Clone, Default)]
pub struct Words {
    pub language: Language,
    /// The entries for its audience, if that has any of its own.
    simpler: Option<&'static Table>,
    labels: Table,
}

impl Words {
    pub fn new(language: Language) -> Self {
        Self { language, simpler: None, labels: Table::new() }
    }

    pub fn for_audience(language: Language, audience: Audience) -> Self {
        Self { simpler: audience.table(language), ..Self::new(language) }
    }

    pub fn is_for_children(&self) -> bool {
        self.simpler.is_some()
    }

    /// Whether its audience can follow the entry.
    pub fn suits(&self, key: Key) -> bool {
        self.simpler.is_none_or(|table| table.contains_key(key.name()))
    }

    pub fn keys() -> Vec<&'static str> {
        Language::English.table().keys().map(String::as_str).collect()
    }

    /// Replaces a word. In one that never has placeholders, braces are plain text.
    pub fn replace(&mut self, key: &str, text: String) -> Result<(), Problem> {
        let mut known = placeholders::names(Language::English.table().get(key).map_or("", String::as_str));
        known.extend(SPARE.iter().filter(|&&(entry, _)| entry == key).map(|&(_, name)| name));
        if let Some(stray) = placeholders::names(&text).iter().find(|name| !known.is_empty() && !known.contains(name)) {
            let known: Vec<_> = known.iter().map(|name| format!("{{{name}}}")).collect();
            return Err(Problem::new(format!("the label {key} has no placeholder {{{stray}}}"))
                .hint(format!("it has {}; write {{{{ and }}}} for braces that stay", list(&known, "and"))));
        }
        self.labels.insert(key.into(), text);
        Ok(())
    }

    pub fn is_replaced(&self, key: Key) -> bool {
        self.labels.contains_key(key.name())
    }

    pub fn get(&self, key: Key) -> &str {
        self.labels
            .get(key.name())
            .or_else(|| self.simpler?.get(key.name()))
            .unwrap_or_else(|| &self.language.table()[key.name()])
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Number(number) => number.to_string(),
            Phrase::Text(text) => text.clone(),
            Phrase::Cell { row, col } => self.row_mark((*row).into()) + &self.column_mark((*col).into()),
            Phrase::Word(key) => self.get(*key).to_string(),
            Phrase::Filled(key, values) => self.fill(*key, values),
            Phrase::All(items) => self.list(items, |first, last| phrase!("and", first = first, last = last)),
            Phrase::Any(items) => self.list(items, |first, last| phrase!("or", first = first, last = last)),
            Phrase::Joined(key, parts) => self.join(parts, self.get(*key)),
            Phrase::Spaced(parts) => self.join(parts, " "),
            Phrase::Sentence(inner) => capitalised(&self.say(inner)),
            Phrase::Blank => String::new(),
        }
    }

    /// The short name of a row, counted from zero.
    pub fn row_mark(&self, row: usize) -> String {
        self.say(&phrase!("row_mark", number = row + 1))
    }

    pub fn column_mark(&self, col: usize) -> String {
        self.say(&phrase!("column_mark", number = col + 1))
    }

    /// "3 to 8", or "3" if both ends are the same.
    pub fn range(&self, from: &str, to: &str) -> String {
        if from == to {
            return from.to_string();
        }
        self.say(&phrase!("range", from = from.to_string(), to = to.to_string()))
    }

    pub fn puzzle_count(&self, count: usize) -> String {
        self.say(&if count == 1 {
            phrase!("one_puzzle", count = count)
        } else {
            phrase!("puzzle_count", count = count)
        })
    }

    /// One pass, so braces in a value stay as they are.
    fn fill(&self, key: Key, values: &[(&str, Phrase)]) -> String {
        let mut text = String::new();
        for piece in pieces(self.get(key)) {
            match piece {
                Piece::Text(part) => text += part,
                Piece::Placeholder(name) => match values.iter().find(|(known, _)| *known == name) {
                    Some((_, value)) => text += &self.say(value),
                    None => text += &format!("{{{name}}}"),
                },
            }
        }
        text
    }

    fn join(&self, parts: &[Phrase], separator: &str) -> String {
        parts.iter().map(|part| self.say(part)).collect::<Vec<_>>().join(separator)
    }

    fn list(&self, items: &[Phrase], ending: fn(String, String) -> Phrase) -> String {
        match items {
            [most @ .., last] if !most.is_empty() => self.say(&ending(self.join(most, ", "), self.say(last))),
            _ => self.join(items, ""),
        }
    }
}

/// The text with a capital first letter, unless it starts with a cell such as "r2c5".
fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    match (chars.next(), chars.clone().next()) {
        (Some(first), Some(second)) if !second.is_ascii_digit() => first.to_uppercase().chain(chars).collect(),
        _ => text.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::key;

    #[test]
    fn braces_in_values_and_doubled_braces_stay() {
        let mut words = Words::default();
        words.replace("range", "{{{from}}} {} {to}".into()).unwrap();
        assert_eq!(words.range("{to}", "{from}"), "{{to}} {} {from}");
        assert!(words.replace("range", "{form}".into()).is_err());
        words.replace("answers", "{page}".into()).unwrap();
        assert_eq!(words.get(key!("answers")), "{page}");
    }
}
