//! What the form does to the text of a spec. Everything else in it stays, and so does every comment.

use serde::Deserialize;
use serde_json::Value as Json;
use toml_edit::{ArrayOfTables, Datetime, Decor, DocumentMut, InlineTable, Item, RawString, Table, TableLike, Value};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::findings::Findings;
use crate::outline::{document, proper_key};
use crate::problem::Problem;

#[derive(Deserialize)]
#[serde(untagged)]
enum Step {
    Key(String),
    Position(usize),
}

/// Each names a key of the table at `path`.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum Change {
    /// Null removes the key.
    Set {
        path: Vec<Step>,
        key: String,
        value: Json,
    },
    /// These three are for a list of tables.
    Add {
        path: Vec<Step>,
        key: String,
        value: Json,
    },
    Remove {
        path: Vec<Step>,
        key: String,
        at: usize,
    },
    Swap {
        path: Vec<Step>,
        key: String,
        at: usize,
        with: usize,
    },
}

/// A table, with the key that it goes by.
struct Found<'a> {
    name: String,
    table: &'a mut dyn TableLike,
}

impl<'a> Found<'a> {
    /// Tables on the way are made if they are missing.
    fn at(document: &'a mut DocumentMut, path: &[Step]) -> Option<Self> {
        let mut found = Self { name: String::new(), table: document.as_table_mut() };
        let mut steps = path.iter().peekable();
        while let Some(Step::Key(key)) = steps.next() {
            let typed = found.typed(key);
            let empty = if found.name == "weekday" { InlineTable::new().into() } else { Item::Table(Table::new()) };
            if !found.table.contains_key(&typed) {
                found.table.insert(&typed, empty);
            }
            let item = found.table.get_mut(&typed)?;
            let table = match steps.next_if(|step| matches!(step, Step::Position(_))) {
                Some(&Step::Position(at)) => tables(item)?.get_mut(at)?,
                _ if item.is_table_like() => item.as_table_like_mut()?,
                _ => tables(item)?.get_mut(0)?,
            };
            found = Self { name: key.clone(), table };
        }
        Some(found)
    }

    /// The key as the spec spells it.
    fn typed(&self, key: &str) -> String {
        let mut keys = self.table.iter().map(|(typed, _)| typed);
        keys.find(|typed| proper_key(&self.name, typed) == key).unwrap_or(key).into()
    }

    fn list(self, key: &str) -> Option<&'a mut ArrayOfTables> {
        let typed = self.typed(key);
        // The spaces that stood around a key would stand inside the brackets of a heading.
        if let Some(mut key) = self.table.key_mut(&typed) {
            key.leaf_decor_mut().set_suffix("");
        }
        tables(self.table.entry(&typed).or_insert(ArrayOfTables::new().into()))
    }

    fn set(self, key: &str, json: &Json) {
        let typed = self.typed(key);
        match (self.table.get_mut(&typed), new_value(key, json)) {
            (Some(Item::Value(old)), mut new) => {
                *new.decor_mut() = old.decor().clone();
                *old = new;
            }
            (_, new) => drop(self.table.insert(&typed, new.into())),
        }
    }

    /// Gives back the comments that have no next key to stand above.
    fn unset(self, key: &str) -> String {
        let typed = self.typed(key);
        let next = self.table.iter().skip_while(|&(other, _)| other != typed).skip(1).find(|(_, item)| item.is_value());
        let next = next.map(|(next, _)| next.to_string());
        let mut comments = self.table.key(&typed).map(|key| comments_in(key.leaf_decor())).unwrap_or_default();
        comments += &self.table.remove(&typed).as_ref().map(all_comments).unwrap_or_default();
        if let Some(mut next) = next.and_then(|next| self.table.key_mut(&next)).filter(|_| !comments.is_empty()) {
            let above = std::mem::take(&mut comments) + text_of(next.leaf_decor().prefix());
            next.leaf_decor_mut().set_prefix(above);
        }
        comments
    }
}

/// A table, or a list of them in braces, becomes a list with headings.
fn tables(item: &mut Item) -> Option<&mut ArrayOfTables> {
    *item = match std::mem::take(item).into_table() {
        Ok(table) => Item::ArrayOfTables([table].into_iter().collect()),
        Err(other) => other.into_array_of_tables().map_or_else(|other| other, Item::ArrayOfTables),
    };
    item.as_array_of_tables_mut()
}

fn text_of(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or("")
}

/// Each on a line of its own.
fn comments_in(decor: &Decor) -> String {
    let lines = text_of(decor.prefix()).lines().chain(text_of(decor.suffix()).lines());
    lines.map(str::trim).filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect()
}

fn all_comments(item: &Item) -> String {
    match item {
        Item::Value(value) => comments_in(value.decor()),
        Item::Table(table) => {
            let mut comments = comments_in(table.decor());
            for (key, item) in table {
                comments += &table.key(key).map(|key| comments_in(key.leaf_decor())).unwrap_or_default();
                comments += &all_comments(item);
            }
            comments
        }
        Item::ArrayOfTables(tables) => tables.iter().map(|table| all_comments(&table.clone().into())).collect(),
        Item::None => String::new(),
    }
}

fn new_value(key: &str, json: &Json) -> Value {
    match json {
        Json::Bool(switch) => (*switch).into(),
        Json::Number(number) => number.as_i64().map_or_else(|| number.to_string().into(), Value::from),
        Json::String(text) if ["start", "until"].contains(&key) => {
            text.parse::<Datetime>().map_or_else(|_| text.into(), Value::from)
        }
        Json::String(text) => text.into(),
        Json::Array(items) => items.iter().map(|item| new_value(key, item)).collect(),
        Json::Object(keys) => keys.iter().map(|(key, value)| (key, new_value(key, value))).collect(),
        Json::Null => "".into(),
    }
}

/// Headings are written in the order in which they were read, unless they forget it.
fn forget_position(table: &mut Table) {
    table.set_position(None);
    for (_, item) in table.iter_mut() {
        match item {
            Item::Table(inner) => forget_position(inner),
            Item::ArrayOfTables(list) => list.iter_mut().for_each(forget_position),
            _ => {}
        }
    }
}

fn swap(list: &mut ArrayOfTables, at: usize, with: usize) -> Option<()> {
    let first = list.get(0)?.position();
    let mut tables: Vec<_> = list.iter().cloned().collect();
    tables.get(at.max(with))?;
    tables.swap(at, with);
    tables.iter_mut().for_each(forget_position);
    tables[0].set_position(first);
    *list = tables.into_iter().collect();
    Some(())
}

/// Gives back the comments that have lost their place.
fn apply(document: &mut DocumentMut, change: &Change) -> Option<String> {
    match change {
        Change::Set { path, key, value: Json::Null } => {
            let mut comments = Found::at(document, path)?.unset(key);
            // A heading with nothing under it goes too.
            if let [outer @ .., Step::Key(name)] = &path[..]
                && Found::at(document, path)?.table.is_empty()
            {
                comments.insert_str(0, &Found::at(document, outer)?.unset(name));
            }
            return Some(comments);
        }
        Change::Set { path, key, value } => Found::at(document, path)?.set(key, value),
        Change::Add { path, key, value } => {
            let table = Item::from(new_value(key, value)).into_table().ok()?;
            Found::at(document, path)?.list(key)?.push(table);
        }
        Change::Remove { path, key, at } => {
            let list = Found::at(document, path)?.list(key)?;
            let comments = all_comments(&list.get(*at)?.clone().into());
            list.remove(*at);
            return Some(comments);
        }
        Change::Swap { path, key, at, with } => swap(Found::at(document, path)?.list(key)?, *at, *with)?,
    }
    Some(String::new())
}

/// The text after a list of changes.
#[wasm_bindgen]
pub fn edit(text: &str, changes: &str) -> Result<String, Findings> {
    let unfit = || Problem::new("the form cannot change this part of the spec").hint("mend it in the text, or undo");
    let mut document = document(text).ok_or_else(unfit)?;
    let changes: Vec<Change> = serde_json::from_str(changes).map_err(|_| unfit())?;
    let mut orphans = String::new();
    for change in &changes {
        orphans += &apply(&mut document, change).ok_or_else(unfit)?;
    }
    let mut text = document.to_string();
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    Ok(text + &orphans)
}
