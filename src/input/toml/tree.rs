//! A TOML file as a tree in which every value knows its place.

use std::ops::Range;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::repair::{Repaired, repair};
use crate::input::UnicodeNormalization;
use crate::problem::{Place, Problem, Problems, Source};

const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];
const BACKSLASH_HINT: &str =
    "in double quotes a backslash starts an escape; use single quotes ('C:\\fonts\\my.ttf') or forward slashes";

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

    fn problem(&self, message: &str, hint: &str) -> Problem {
        Problem::new(message).hint(hint).at(&self.place)
    }

    /// Reads a keyword, a number or a date, with or without quotes.
    pub fn word<T>(&self, parse: impl FnOnce(&str) -> Result<T, Problem>) -> Result<T, Problem> {
        match &self.value {
            Value::Bare(text) if text.starts_with(CURLY_QUOTES) => Err(self.problem(
                "curly quotes, as a word processor makes them, cannot enclose a value",
                &format!("use straight ones: \"{}\"", text.trim_matches(CURLY_QUOTES).trim_end_matches('"')),
            )),
            Value::Quoted(text) | Value::Whole(text) | Value::Bare(text) => parse(text).map_err(|p| p.at(&self.place)),
            Value::List(_) => Err(self.problem("one value is needed here, not a list", "remove the square brackets")),
            _ => Err(self.problem("a value is needed here, not a table", "write it as key = \"value\"")),
        }
    }

    /// Text to be kept exactly. It needs its quotes: without them a `#` would cut it short.
    pub fn text(&self, longest: usize) -> Result<String, Problem> {
        let text: String = self.word(|text| Ok(text.nfc().collect()))?;
        if matches!(self.value, Value::Bare(_)) {
            return Err(
                self.problem("text needs quotes around it", "write it in straight double quotes: key = \"text\"")
            );
        }
        match text.chars().count() {
            length if length > longest => {
                Err(self.problem(&format!("this text has {length} characters"), &format!("shorten it to {longest}")))
            }
            _ => Ok(text),
        }
    }

    /// A path as it was typed.
    pub fn path(&self) -> Result<String, Problem> {
        let text = self.word(|text| Ok(text.to_string()))?;
        if text.contains(char::is_control) {
            return Err(self.problem("a backslash in this path was read as an escape", BACKSLASH_HINT));
        }
        if text.trim().is_empty() {
            return Err(self.problem("this path is empty", "name a file, or remove the line"));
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
            _ => Err(self.problem("one table of settings is needed here", "use a [heading], or { key = \"value\" }")),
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
    let (message, hint) = if line.contains('\\') && (message.contains("escape") || message.contains("unicode")) {
        ("a backslash in this text was read as an escape", BACKSLASH_HINT)
    } else if line.contains(CURLY_QUOTES) && line.contains('=') {
        ("a curly quote, as a word processor makes it, cannot close a value", "use straight quotes: \"...\"")
    } else if message.contains("duplicate") {
        ("this key is set twice", "keep one; each new section starts with a line [[section]]")
    } else if message.contains("recurs") {
        ("this is nested too deeply", "a spec needs no more than a list inside a table")
    } else if line.matches('"').count() % 2 == 1 {
        ("this text has no closing quote", "end it with \"; for text of several lines, put \"\"\" before and after")
    } else if line.split_once('=').is_some_and(|(_, value)| value.trim().is_empty() || value.trim().starts_with('#')) {
        (
            "this key has no value",
            "give it one, in quotes if it has a #, which else starts a comment; or remove the line",
        )
    } else if !line.contains('=') && !line.starts_with('[') {
        ("this line is neither a setting nor a heading", "write key = \"value\", or start a comment with #")
    } else {
        (message, "a line holds one key = \"value\", a [heading] or a # comment; a list is written [1, 2]")
    };
    Problem::new(message).hint(hint)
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
