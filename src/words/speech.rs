//! Phrases in the words of one language.

use std::collections::BTreeMap;

use super::catalogue::{Catalogue, Value};
use super::placeholders::{self, Piece, pieces};
use super::{Audience, BOOK, CHILDREN, FORM, Key, LESSONS, Language, Phrase, phrase};
use crate::board::distinct;

/// Placeholders that get a value although the English text does not print them. Labels may.
const SPARE: [(&str, &str); 6] = [
    ("hint_hardest", "technique"),
    ("hint_hardest", "count"),
    ("compare_needs", "count"),
    ("compare_ties", "count"),
    ("compare_own_partner", "count"),
    ("compare_twice", "count"),
];

/// A language, with the words that a spec has replaced.
#[derive(Clone, Default)]
pub struct Words {
    pub language: Language,
    /// The name of a file whose entries come before the usual ones.
    first: Option<&'static str>,
    labels: BTreeMap<String, String>,
}

impl Words {
    pub fn new(language: Language) -> Self {
        Self { language, ..Self::default() }
    }

    pub fn for_audience(language: Language, audience: Audience) -> Self {
        Self { first: (audience == Audience::Children).then_some(CHILDREN), ..Self::new(language) }
    }

    /// They name the fields of the studio's form, in the place of a spec's keys and of commands.
    pub fn for_form(language: Language) -> Self {
        Self { first: Some(FORM), ..Self::new(language) }
    }

    pub fn is_for_children(&self) -> bool {
        self.first == Some(CHILDREN)
    }

    /// Whether its audience can follow the entry.
    pub fn suits(&self, key: Key) -> bool {
        !self.is_for_children() || self.catalogues_named(CHILDREN).any(|catalogue| catalogue.has(key.name()))
    }

    /// Those that a label can replace.
    pub fn keys() -> Vec<&'static str> {
        distinct(
            [BOOK, LESSONS].into_iter().filter_map(|file| Language::ENGLISH.catalogue(file)).flat_map(Catalogue::keys),
        )
    }

    /// The text that a label of this name would replace.
    pub fn usual(&self, label: &str) -> Option<&'static str> {
        [BOOK, LESSONS].into_iter().flat_map(|file| self.catalogues(file)).find_map(|catalogue| catalogue.text(label))
    }

    /// The names in braces that a label may have. If there is none, braces are plain text in it.
    pub fn placeholders(label: &str) -> Vec<&'static str> {
        let mut names = placeholders::names(Self::default().usual(label).unwrap_or_default());
        names.extend(SPARE.iter().filter(|&&(entry, _)| entry == label).map(|&(_, name)| name));
        names
    }

    pub fn replace(&mut self, label: &str, text: String) {
        self.labels.insert(label.into(), text);
    }

    fn catalogues_named(&self, file: &'static str) -> impl Iterator<Item = &'static Catalogue> + use<> {
        self.language.lineage().filter_map(move |language| language.catalogue(file))
    }

    /// Where to look for an entry of a file, in order.
    fn catalogues(&self, file: &'static str) -> impl Iterator<Item = &'static Catalogue> {
        self.first.into_iter().chain([file]).flat_map(|file| self.catalogues_named(file))
    }

    pub fn is_replaced(&self, key: Key) -> bool {
        self.labels.contains_key(key.name())
    }

    pub fn get(&self, key: Key) -> &str {
        match self.labels.get(key.name()) {
            Some(label) => label,
            None => self.catalogues(key.file()).find_map(|catalogue| catalogue.text(key.name())).unwrap_or(key.name()),
        }
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Number(number) => number.to_string(),
            Phrase::Text(text) => text.clone(),
            Phrase::Cell { row, col } => self.row_mark((*row).into()) + &self.column_mark((*col).into()),
            Phrase::Word(key) => self.get(*key).to_string(),
            Phrase::Filled(key, values) => self.fill(*key, values),
            Phrase::All(items) => {
                self.list(&with_runs(items), |first, last| phrase!("and", first = first, last = last))
            }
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
        self.say(&Phrase::counted(count, phrase!("one_puzzle", count = count), phrase!("puzzle_count", count = count)))
    }

    fn fill(&self, key: Key, values: &[(&str, Phrase)]) -> String {
        if let Some(label) = self.labels.get(key.name()) {
            return self.fill_label(label, values);
        }
        let value = |phrase: &Phrase| match phrase {
            Phrase::Number(number) => Value::Number(*number),
            other => Value::Text(self.say(other)),
        };
        let values = Vec::from_iter(values.iter().map(|(name, phrase)| (*name, value(phrase))));
        let filled = self.catalogues(key.file()).find_map(|catalogue| catalogue.fill(key.name(), &values));
        filled.unwrap_or_else(|| key.name().into())
    }

    /// One pass, so braces in a value stay as they are.
    fn fill_label(&self, label: &str, values: &[(&str, Phrase)]) -> String {
        let mut text = String::new();
        for piece in pieces(label) {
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

/// With three cells or more that follow each other along a line as one item: "r1c8 to r4c8".
fn with_runs(mut items: &[Phrase]) -> Vec<Phrase> {
    let step = |pair: &[Phrase]| match *pair {
        [Phrase::Cell { row, col }, Phrase::Cell { row: next_row, col: next_col }] => {
            let step = (next_row.wrapping_sub(row), next_col.wrapping_sub(col));
            (row.abs_diff(next_row) + col.abs_diff(next_col) == 1).then_some(step)
        }
        _ => None,
    };
    let mut shortened = Vec::new();
    while let [first, ..] = items {
        let way = items.get(..2).and_then(step);
        let steps = items.windows(2).take_while(|pair| way.is_some() && step(pair) == way).count();
        let taken = if steps < 2 { 1 } else { steps + 1 };
        let last = &items[taken - 1];
        shortened.push(if taken == 1 {
            first.clone()
        } else {
            phrase!("cell_run", from = first.clone(), to = last.clone())
        });
        items = &items[taken..];
    }
    shortened
}

/// The text with a capital first letter, unless it starts with a cell such as "r2c5".
fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    match (chars.next(), chars.clone().next()) {
        (Some(first), Some(second)) if !second.is_ascii_digit() => first.to_uppercase().chain(chars).collect(),
        _ => text.to_string(),
    }
}
