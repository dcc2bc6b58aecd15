//! What the form does to the text of a spec. Everything else in it stays, and so does every comment.

use serde::Deserialize;
use serde_json::Value as Json;
use thermobook::problem;
use thermobook::problem::{PathStep, Refusal};
use toml_edit::{ArrayOfTables, Datetime, Decor, DocumentMut, InlineTable, Item, RawString, Table, TableLike, Value};
use toml_parser::lexer::TokenKind;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::blanks;
use crate::outline::{document, proper_key};

#[wasm_bindgen(typescript_custom_section)]
const NEW_VALUE: &str = "export type NewValue = string | number | boolean | NewValue[] | { [key: string]: NewValue };";

/// Each names a key of the table at `path`.
#[derive(Deserialize, Tsify)]
#[serde(tag = "do", rename_all = "lowercase")]
pub enum Change {
    /// Null removes the key.
    Set {
        #[tsify(type = "readonly PathStep[]")]
        path: Vec<PathStep>,
        key: String,
        #[tsify(type = "NewValue | null")]
        value: Json,
    },
    /// These three are for a list of tables.
    Add {
        #[tsify(type = "readonly PathStep[]")]
        path: Vec<PathStep>,
        key: String,
        #[tsify(type = "NewValue | null")]
        value: Json,
    },
    Remove {
        #[tsify(type = "readonly PathStep[]")]
        path: Vec<PathStep>,
        key: String,
        at: usize,
    },
    Swap {
        #[tsify(type = "readonly PathStep[]")]
        path: Vec<PathStep>,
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
    fn at(document: &'a mut DocumentMut, path: &[PathStep]) -> Option<Self> {
        let mut found = Self { name: String::new(), table: document.as_table_mut() };
        let mut steps = path.iter().peekable();
        while let Some(PathStep::Key(key)) = steps.next() {
            let typed = found.typed(key);
            let empty = if found.name == "weekday" { InlineTable::new().into() } else { Item::Table(Table::new()) };
            if !found.table.contains_key(&typed) {
                found.table.insert(&typed, empty);
            }
            let table = match steps.next_if(|step| matches!(step, PathStep::Position(_))) {
                Some(&PathStep::Position(at)) => found.list(key)?.get_mut(at)?,
                _ if found.table.get(&typed)?.is_table_like() => found.table.get_mut(&typed)?.as_table_like_mut()?,
                _ => found.list(key)?.get_mut(0)?,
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

    /// A table, or a list of them in braces, becomes a list with headings.
    fn list(self, key: &str) -> Option<&'a mut ArrayOfTables> {
        let typed = self.typed(key);
        // What stood around a key would stand inside the brackets of a heading.
        let around_key = self.table.key_mut(&typed).map(|mut key| std::mem::take(key.leaf_decor_mut()));
        let item = self.table.entry(&typed).or_insert(ArrayOfTables::new().into());
        *item = match std::mem::take(item).into_table() {
            Ok(table) => Item::ArrayOfTables([table].into_iter().collect()),
            Err(other) => other.into_array_of_tables().map_or_else(|other| other, Item::ArrayOfTables),
        };
        let list = item.as_array_of_tables_mut()?;
        let above = around_key.as_ref().map(comments_in).unwrap_or_default();
        if let Some(first) = list.get_mut(0).filter(|_| !above.is_empty()) {
            first.decor_mut().set_prefix(format!("\n{above}"));
        }
        Some(list)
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

    /// With `keeps_place` it becomes a blank, unless it would come back to the same place anyway.
    /// Otherwise its comments go above the next key.
    fn unset(self, key: &str, keeps_place: bool) {
        let typed = self.typed(key);
        let next = self.table.iter().skip_while(|&(other, _)| other != typed).skip(1).find(|(_, item)| item.is_value());
        let next = next.map(|(next, _)| next.to_string());
        let mut comments = self.table.key(&typed).map(|key| comments_in(key.leaf_decor())).unwrap_or_default();
        if let Some(Item::Value(value)) = self.table.get_mut(&typed) {
            comments += &comments_in(value.decor());
            let is_placed = next.is_some() || !comments.is_empty();
            if let (true, Ok(mut mark)) = (keeps_place && is_placed, blanks::MARK.parse::<Value>()) {
                *mark.decor_mut() = value.decor().clone();
                *value = mark;
                return;
            }
        }
        self.table.remove(&typed);
        if let Some(mut next) = next.and_then(|next| self.table.key_mut(&next)).filter(|_| !comments.is_empty()) {
            comments += text_of(next.leaf_decor().prefix());
            next.leaf_decor_mut().set_prefix(comments);
        }
    }
}

fn text_of(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or("")
}

/// Each on a line of its own.
fn comments_in(decor: &Decor) -> String {
    let lines = text_of(decor.prefix()).lines().chain(text_of(decor.suffix()).lines());
    lines.map(str::trim).filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect()
}

fn all_comments(text: &str) -> Vec<&str> {
    let tokens = toml_parser::Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment);
    tokens.map(|token| text[token.span().start()..token.span().end()].trim_end()).collect()
}

/// The comments that have lost their place, each on a line of its own.
fn lost_comments(before: &str, after: &str) -> String {
    let mut kept = all_comments(after);
    let mut lost = String::new();
    for comment in all_comments(before) {
        match kept.iter().position(|&other| other == comment) {
            Some(at) => _ = kept.remove(at),
            None => lost.extend([comment, "\n"]),
        }
    }
    lost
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

fn apply(document: &mut DocumentMut, change: &Change, keeps_place: bool) -> Option<()> {
    match change {
        Change::Set { path, key, value: Json::Null } => {
            Found::at(document, path)?.unset(key, keeps_place);
            // A heading with nothing under it goes too.
            if let [outer @ .., PathStep::Key(name)] = &path[..]
                && Found::at(document, path)?.table.is_empty()
            {
                Found::at(document, outer)?.unset(name, false);
            }
        }
        Change::Set { path, key, value } => Found::at(document, path)?.set(key, value),
        Change::Add { path, key, value } => {
            let Found { table, .. } = Found::at(document, path)?;
            if table.get(key).is_some_and(Item::is_str) {
                table.remove(key);
            }
            let table = Item::from(new_value(key, value)).into_table().ok()?;
            Found::at(document, path)?.list(key)?.push(table);
        }
        Change::Remove { path, key, at } => {
            let list = Found::at(document, path)?.list(key)?;
            list.get(*at)?;
            list.remove(*at);
        }
        Change::Swap { path, key, at, with } => swap(Found::at(document, path)?.list(key)?, *at, *with)?,
    }
    Some(())
}

fn changed(text: &str, changes: &[Change], keeps_place: bool) -> Option<String> {
    let mut document = document(text)?;
    let before = document.to_string();
    for change in changes {
        apply(&mut document, change, keeps_place)?;
    }
    let mut text = document.to_string();
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    let lost = lost_comments(&before, &text);
    Some(text + &lost)
}

/// The text after a list of changes.
#[wasm_bindgen]
pub fn edit(text: &str, changes: Vec<Ts<Change>>) -> Result<String, Refusal> {
    let unfit = || problem!("site-cannot_edit");
    let changes: Vec<Change> = changes.iter().map(Ts::to_rust).collect::<Result<_, _>>().map_err(|_| unfit())?;
    let with_blanks = changed(&blanks::as_keys(text), &changes, true).and_then(|text| blanks::as_comments(&text));
    Ok(with_blanks.or_else(|| changed(text, &changes, false)).ok_or_else(unfit)?)
}
