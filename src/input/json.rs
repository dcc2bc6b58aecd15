//! JSON in which every value knows its place.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;
use serde_json::value::RawValue;

use super::{fold, number};
use crate::problem::{Place, Problem, Source};

/// A JSON object whose values are parsed only when asked for, and still know their place.
pub struct Object<'a> {
    source: &'a Arc<Source>,
    raw: &'a RawValue,
    fields: BTreeMap<String, &'a RawValue>,
}

pub fn syntax(source: &Arc<Source>, error: &serde_json::Error) -> Problem {
    let line_start: usize = source.text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let at = (line_start + error.column().saturating_sub(1)).min(source.text.trim_end().len());
    let place = Place::new(source, at..at + 1);
    let cause = error.to_string();
    let hint = match place.text() {
        "“" | "”" => "these are curly quotes, as a word processor makes them; use straight ones",
        _ if error.is_eof() => "the file seems to have been cut short",
        _ => "mend the JSON here, or write the file again",
    };
    Problem::new(format!("damaged JSON: {}", cause.split(" at line").next().unwrap_or(&cause))).hint(hint).at(&place)
}

pub fn expected(what: &str) -> Problem {
    Problem::new(format!("expected {what} here")).hint("`thermobook generate --kind K --format json` prints an example")
}

pub fn text(value: &Value) -> Result<String, Problem> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Number(_) | Value::Bool(_) => Ok(value.to_string()),
        _ => Err(expected("text or a number")),
    }
}

pub fn whole(value: &Value) -> Result<i64, Problem> {
    value.as_i64().map_or_else(|| Ok(number::whole(&text(value)?, 0..=1_000_000)? as i64), Ok)
}

pub fn each<T>(value: &Value, read: impl FnMut(&Value) -> Result<T, Problem>) -> Result<Vec<T>, Problem> {
    value.as_array().ok_or_else(|| expected("a list"))?.iter().map(read).collect()
}

impl<'a> Object<'a> {
    /// Keys are folded, and one whose value is null counts as absent.
    pub fn new(source: &'a Arc<Source>, raw: &'a RawValue) -> Result<Self, Problem> {
        let typed: BTreeMap<String, &RawValue> = serde_json::from_str(raw.get())
            .map_err(|_| expected("a puzzle in braces").at(&Place::of(source, raw.get())))?;
        let mut fields = BTreeMap::new();
        for (key, value) in typed {
            if value.get() != "null" {
                fields.insert(fold(&key).replace("columns", "cols"), value);
            }
        }
        Ok(Self { source, raw, fields })
    }

    pub fn has(&self, key: &str) -> bool {
        self.fields.contains_key(key)
    }

    pub fn raw(&self, key: &str) -> Option<&'a RawValue> {
        self.fields.get(key).copied()
    }

    /// The place of a key's value, or of the whole object if it has no such key.
    pub fn place(&self, key: &str) -> Place {
        Place::of(self.source, self.fields.get(key).unwrap_or(&self.raw).get())
    }

    pub fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(&Value) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        let parse = |raw: &RawValue| {
            read(&serde_json::from_str(raw.get()).map_err(|_| expected("plain numbers, text and lists"))?)
        };
        self.fields.get(key).copied().map(parse).transpose().map_err(|problem| problem.at(&self.place(key)))
    }

    pub fn required<T>(&self, key: &str, read: impl FnOnce(&Value) -> Result<T, Problem>) -> Result<T, Problem> {
        self.optional(key, read)?
            .ok_or_else(|| expected(&format!("a puzzle with the key \"{key}\"")).at(&self.place(key)))
    }
}
