//! JSON in which every value knows its place.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use super::{fold, number};
use crate::problem;
use crate::problem::{Located, Message, Place, Problem, Source};
use crate::words::{Phrase, key, phrase};

/// A JSON object whose values are parsed only when asked for, and still know their place.
pub struct Object<'a> {
    source: &'a Arc<Source>,
    raw: &'a RawValue,
    /// By their folded keys.
    fields: BTreeMap<String, Field<'a>>,
}

struct Field<'a> {
    typed_key: String,
    value: &'a RawValue,
    was_read: Cell<bool>,
}

pub fn syntax(source: &Arc<Source>, error: &serde_json::Error) -> Problem {
    let line_start: usize = source.text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let at = (line_start + error.column().saturating_sub(1)).min(source.text.trim_end().len());
    let place = Place::new(source, at..at + 1);
    let cause = error.to_string();
    let problem = problem!("input-damaged_json", error = cause.split(" at line").next().unwrap_or(&cause)).at(&place);
    match place.text() {
        "“" | "”" => problem.hint(key!("input-straighten_quotes")),
        _ if error.is_eof() => problem.hint(key!("input-cut_short")),
        _ => problem,
    }
}

pub fn expected(what: impl Into<Message>) -> Problem {
    problem!("input-expected", what = Phrase::from(what.into()))
}

pub fn text(value: &Value) -> Result<String, Problem> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Number(_) | Value::Bool(_) => Ok(value.to_string()),
        _ => Err(expected(key!("input-text_or_number"))),
    }
}

pub fn whole(value: &Value) -> Result<i64, Problem> {
    value.as_i64().map_or_else(|| Ok(number::whole(&text(value)?, 0..=1_000_000)? as i64), Ok)
}

pub fn each<T>(value: &Value, read: impl FnMut(&Value) -> Result<T, Problem>) -> Result<Vec<T>, Problem> {
    value.as_array().ok_or_else(|| expected(key!("input-a_list")))?.iter().map(read).collect()
}

pub fn parse(raw: &RawValue) -> Result<Value, Problem> {
    serde_json::from_str(raw.get()).map_err(|_| expected(key!("input-plain_values")))
}

/// The entries of an object in their order. A map would drop one of two with the same key.
#[derive(Default)]
struct Entries<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Deserialize<'a> for Entries<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'a> Visitor<'a> for Entries<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

impl<'a> Object<'a> {
    /// Keys are folded, and one whose value is null counts as absent.
    pub fn new(source: &'a Arc<Source>, raw: &'a RawValue) -> Result<Self, Problem> {
        let Entries(entries) = serde_json::from_str(raw.get())
            .map_err(|_| expected(key!("input-puzzle_in_braces")).at(&Place::of(source, raw.get())))?;
        let mut fields: BTreeMap<String, Field> = BTreeMap::new();
        for (typed_key, value) in entries.into_iter().filter(|(_, value)| value.get() != "null") {
            let key = fold(&typed_key).replace("columns", "cols");
            // Keys that differ only in a sign, as in "diagonal+" and "diagonal-", are two.
            let key = if typed_key.ends_with('-') { key + "-" } else { key };
            let is_nested = value.get().starts_with(['[', '{']);
            if is_nested && fields.get(&key).is_some_and(|earlier| earlier.value.get() != value.get()) {
                let problem = problem!("input-set_twice", key = Phrase::quoted(&typed_key));
                return Err(problem.hint(key!("input-join_or_keep_one")).at(&Place::of(source, value.get())));
            }
            fields.insert(key, Field { typed_key, value, was_read: Cell::new(false) });
        }
        Ok(Self { source, raw, fields })
    }

    pub fn has(&self, key: &str) -> bool {
        self.fields.contains_key(key)
    }

    pub fn raw(&self, key: &str) -> Option<&'a RawValue> {
        self.fields.get(key).map(|field| field.value)
    }

    /// Counts a key as read.
    pub fn pass_over(&self, key: &str) {
        if let Some(field) = self.fields.get(key) {
            field.was_read.set(true);
        }
    }

    /// The keys that no reader has asked for, as typed, with their values.
    pub fn unread(&self) -> impl Iterator<Item = (&str, Located<&'a RawValue>)> {
        let unread = self.fields.values().filter(|field| !field.was_read.get());
        unread.map(|field| {
            (field.typed_key.as_str(), Located { value: field.value, place: Place::of(self.source, field.value.get()) })
        })
    }

    /// The place of a key's value, or of the whole object if it has no such key.
    pub fn place(&self, key: &str) -> Place {
        Place::of(self.source, self.raw(key).unwrap_or(self.raw).get())
    }

    pub fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(&Value) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        let Some(field) = self.fields.get(key) else { return Ok(None) };
        field.was_read.set(true);
        parse(field.value).and_then(|value| read(&value)).map(Some).map_err(|problem| problem.at(&self.place(key)))
    }

    pub fn required<T>(&self, key: &str, read: impl FnOnce(&Value) -> Result<T, Problem>) -> Result<T, Problem> {
        self.optional(key, read)?
            .ok_or_else(|| expected(phrase!("input-puzzle_with_key", key = key)).at(&self.place(key)))
    }
}
