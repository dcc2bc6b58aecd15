//! A TOML file as a tree in which every value knows its place.

use std::ops::Range;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::repair::{Repaired, repair};
use crate::input::UnicodeNormalization;
use crate::problem;
use crate::problem::{Place, Problem, Problems, Source};
use crate::words::key;

const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];

pub struct Node {
    pub(super) value: Value,
    pub place: Place,
}

pub(super) enum Value {
    Quoted(String),
    /// An integer, in decimal.
    Whole(String),
    /// Anything else without quotes: a date, a fraction, a word.
    Bare(String),
    List(Vec<Node>),
    Table(Vec<Entry>),
    /// A value whose syntax error has been reported already.
    Broken,
}

pub struct Entry {
    pub key: String,
    pub place: Place,
    pub node: Node,
}

impl Node {
    /// The root table. Syntax errors are noted, and what can still be read is returned.
    pub fn parse(source: &Arc<Source>, problems: &mut Problems) -> Option<Self> {
        let repaired = repair(&source.text);
        let (table, errors) = DeTable::parse_recoverable(&repaired.text);
        let mut builder = Builder { source, repaired: &repaired, broken: Vec::new() };
        let mut readable = true;
        for error in errors {
            let place = builder.place(error.span().unwrap_or(0..0));
            let line = line_around(&source.text, place.span.start);
            if !builder.broken.contains(&line) {
                let text = source.text[line.clone()].trim();
                // After any other slip, keys may have landed in the wrong table.
                readable &= text.contains('=') && !text.contains(['[', '{']) && !text.contains("\"\"\"");
                problems.add(syntax_problem(error.message(), text).at(&place));
                builder.broken.push(line);
            }
            if !readable || problems.is_full() {
                return None;
            }
        }
        Some(Self { value: builder.table(table.get_ref()), place: Place::new(source, 0..0) })
    }

    /// Reads a keyword, a number or a date, with or without quotes.
    pub fn word<T>(&self, parse: impl FnOnce(&str) -> Result<T, Problem>) -> Result<T, Problem> {
        let read = match &self.value {
            Value::Bare(text) if text.starts_with(CURLY_QUOTES) => {
                Err(problem!("input-curly_quotes", value = text.trim_matches(CURLY_QUOTES).trim_end_matches('"')))
            }
            Value::Quoted(text) | Value::Whole(text) | Value::Bare(text) => parse(text),
            Value::List(_) => Err(problem!("input-list_for_value")),
            _ => Err(problem!("input-table_for_value")),
        };
        read.map_err(|problem| problem.at(&self.place))
    }

    /// Text to be kept exactly. It needs its quotes: without them a `#` would cut it short.
    pub fn text(&self, longest: usize) -> Result<String, Problem> {
        let text: String = self.word(|text| Ok(text.nfc().collect()))?;
        if matches!(self.value, Value::Bare(_)) {
            return Err(problem!("input-unquoted_text").at(&self.place));
        }
        match text.chars().count() {
            length if length > longest => {
                Err(problem!("input-text_too_long", length = length, most = longest).at(&self.place))
            }
            _ => Ok(text),
        }
    }

    /// A path as it was typed.
    pub fn path(&self) -> Result<String, Problem> {
        let text = self.word(|text| Ok(text.to_string()))?;
        if text.contains(char::is_control) {
            return Err(problem!("input-backslash_in_path").hint(key!("input-avoid_backslash")).at(&self.place));
        }
        if text.trim().is_empty() {
            return Err(problem!("input-empty_path").at(&self.place));
        }
        Ok(text)
    }

    /// The items of a list; a single value is a list of one.
    pub fn items(&self) -> &[Self] {
        match &self.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn entries(&self) -> Result<&[Entry], Problem> {
        match self.items() {
            [Self { value: Value::Table(entries), .. }] => Ok(entries),
            _ => Err(problem!("input-not_one_table").at(&self.place)),
        }
    }

    pub fn is_broken(&self) -> bool {
        matches!(self.value, Value::Broken)
    }
}

fn line_around(text: &str, at: usize) -> Range<usize> {
    text[..at].rfind('\n').map_or(0, |end| end + 1)..text[at..].find('\n').map_or(text.len(), |end| at + end)
}

fn syntax_problem(message: &str, line: &str) -> Problem {
    if line.contains('\\') && (message.contains("escape") || message.contains("unicode")) {
        problem!("input-backslash_in_text").hint(key!("input-avoid_backslash"))
    } else if line.contains(CURLY_QUOTES) && line.contains('=') {
        problem!("input-curly_closing_quote")
    } else if message.contains("duplicate") {
        problem!("input-duplicate_key")
    } else if message.contains("recurs") {
        problem!("input-toml_too_deep")
    } else if line.matches('"').count() % 2 == 1 {
        problem!("input-no_closing_quote")
    } else if line.split_once('=').is_some_and(|(_, value)| value.trim().is_empty() || value.trim().starts_with('#')) {
        problem!("input-no_value")
    } else if !line.contains('=') && !line.starts_with('[') {
        problem!("input-stray_line")
    } else {
        problem!("input-damaged_toml", error = message)
    }
}

struct Builder<'a> {
    source: &'a Arc<Source>,
    repaired: &'a Repaired,
    /// The lines that have a syntax error.
    broken: Vec<Range<usize>>,
}

impl Builder<'_> {
    fn place(&self, mended: Range<usize>) -> Place {
        Place::new(self.source, self.repaired.typed(mended))
    }

    fn table(&self, table: &DeTable) -> Value {
        let entry = |(key, value): (&Spanned<_>, _)| Entry {
            key: ToString::to_string(key.get_ref()),
            place: self.place(key.span()),
            node: self.node(value),
        };
        let mut entries: Vec<_> = table.iter().map(entry).collect();
        entries.sort_by_key(|entry| entry.place.span.start);
        Value::Table(entries)
    }

    fn node(&self, value: &Spanned<DeValue>) -> Node {
        let place = self.place(value.span());
        let start = place.span.start;
        let value = match value.get_ref() {
            _ if self.broken.iter().any(|line| (line.start..=line.end).contains(&start)) => Value::Broken,
            DeValue::Table(table) => self.table(table),
            DeValue::Array(items) => Value::List(items.iter().map(|item| self.node(item)).collect()),
            DeValue::String(text) if !self.repaired.was_unquoted(start) => Value::Quoted(text.to_string()),
            DeValue::Integer(n) => Value::Whole(
                i128::from_str_radix(n.as_str(), n.radix()).map_or_else(|_| n.as_str().into(), |n| n.to_string()),
            ),
            _ => Value::Bare(place.text().to_string()),
        };
        Node { value, place }
    }
}
