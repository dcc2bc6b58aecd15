//! Adds and removes whole lines of a TOML table. toml_edit keeps the comments above a key with that key, and these
//! leave them where they are.

use toml_edit::{Decor, Item, KeyMut, Table, TableLike, Value};

use crate::input::fold;

/// The key as it is typed in the table.
pub fn typed_key(table: &Table, name: &str) -> Option<String> {
    table.iter().map(|(typed, _)| typed).find(|typed| fold(typed) == fold(name)).map(String::from)
}

/// Keeps the spaces around it, and a comment behind it.
pub fn replace(value: &mut Value, mut new: Value) {
    *new.decor_mut() = value.decor().clone();
    *value = new;
}

/// A new key goes above the first, and below the comments at the top.
pub fn set(table: &mut Table, name: &str, new: Value) {
    if let Some(value) = typed_key(table, name).and_then(|typed| table[&typed].as_value_mut()) {
        return replace(value, new);
    }
    let others: Vec<_> = table.iter().map(|(key, _)| key.to_string()).collect();
    let heading = others.first().map(|first| take_lines_above(table, first)).unwrap_or_default();
    table.insert(name, new.into());
    change_lines_above(table, name, &mut |lines| lines.push_str(&heading));
    for other in others {
        if let Some((key, item)) = table.remove_entry(&other) {
            table.insert_formatted(&key, item);
        }
    }
}

pub fn remove(table: &mut Table, typed: &str) {
    let comments = take_lines_above(table, typed);
    let next = table.iter().map(|(key, _)| key).skip_while(|&key| key != typed).nth(1).map(String::from);
    if let Some(next) = next {
        change_lines_above(table, &next, &mut |lines| lines.insert_str(0, &comments));
    }
    table.remove(typed);
}

/// Right above the key, unless it is there already.
pub fn add_comment(table: &mut dyn TableLike, typed: &str, comment: &str) {
    change_lines_above(table, typed, &mut |lines| {
        if !lines.ends_with(comment) {
            lines.push_str(comment);
        }
    });
}

fn take_lines_above(table: &mut Table, typed: &str) -> String {
    let mut taken = String::new();
    change_lines_above(table, typed, &mut |lines| taken = std::mem::take(lines));
    taken
}

/// `change` gets the comments and the empty lines above the first line that has the key.
fn change_lines_above(table: &mut dyn TableLike, typed: &str, change: &mut dyn FnMut(&mut String)) {
    if let Some((key, item)) = table.get_key_value_mut(typed) {
        change_above(key, item, change);
    }
}

fn change_above(mut key: KeyMut, item: &mut Item, change: &mut dyn FnMut(&mut String)) {
    match item {
        // It has no heading of its own, as in `cover.colour = "navy"`.
        Item::Table(table) if table.is_implicit() || table.is_dotted() => {
            if let Some((key, item)) = table.iter_mut().next() {
                change_above(key, item, change);
            }
        }
        Item::Table(table) => change_prefix(table.decor_mut(), change),
        Item::ArrayOfTables(tables) => {
            if let Some(first) = tables.get_mut(0) {
                change_prefix(first.decor_mut(), change);
            }
        }
        _ => change_prefix(key.leaf_decor_mut(), change),
    }
}

fn change_prefix(decor: &mut Decor, change: &mut dyn FnMut(&mut String)) {
    let prefix = decor.prefix().and_then(|prefix| prefix.as_str()).unwrap_or_default();
    let mut lines = prefix.trim_end_matches([' ', '\t']).to_string();
    let indent = prefix[lines.len()..].to_string();
    change(&mut lines);
    decor.set_prefix(lines + &indent);
}
