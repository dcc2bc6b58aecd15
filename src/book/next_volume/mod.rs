//! The spec of the volume after a book: its own text, with the few values changed that must change.

mod lines;
mod shift;

use std::path::Path;
use std::sync::Arc;

use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use self::shift::Shift;
use super::spec::keys::{self, Change, KeyTable, SpecKey};
use super::{Cache, Spec};
use crate::input::toml::repair::repair;
use crate::input::{Files, Folder, Limit, date, number};
use crate::layout::Template;
use crate::problem;
use crate::problem::{Error, Place, Problem, Source};
use crate::words::{Key, Phrase, key};

/// Above each key that gives the next volume the same contents.
const AS_BEFORE: &str = "# The same as in the volume before: change it for this one.\n";

pub struct NextVolume {
    pub text: String,
    pub volume: String,
    /// What its publisher must still see to.
    pub notes: Vec<Phrase>,
}

impl NextVolume {
    /// `way_back` leads from the folder of the new spec to that of the old. `year` is this one.
    pub fn after(path: &Path, files: &dyn Files, cache: &dyn Cache, way_back: &Path, year: i32) -> Result<Self, Error> {
        let (source, folder) = (files.text(path, Limit::SPEC)?, Folder::of(path, files));
        let Spec { plan, design } = Spec::read(&source, folder, cache)?;
        let mut spec = document(&source)?;

        let dates = || plan.puzzles.iter().filter_map(|planned| planned.date);
        let shift = dates().min().zip(dates().max()).and_then(|(first, last)| Shift::over(first, last));
        let renumbered = if lines::typed_key(&spec, "first_number").is_some() { plan.puzzles.len() } else { 0 };
        let mut editor = Editor { folder, way_back, shift, renumbered, notes: Vec::new() };

        let mut earlier = avoided(&spec);
        earlier.push(path.file_name().unwrap_or_default().to_string_lossy().into());
        let avoid: Vec<_> = earlier.iter().filter_map(|typed| editor.moved(typed)).collect();
        let volume = design.front.volume.as_deref().and_then(|volume| counted_on(volume.trim()));
        let volume = volume.unwrap_or_else(|| (avoid.len() + 1).to_string());

        // Each new key goes to the top, so these come out in the reverse order.
        lines::set(&mut spec, "avoid", Value::from_iter(avoid));
        lines::set(&mut spec, "year", i64::from(year).max(design.front.year.unwrap_or(0) as i64).into());
        lines::set(&mut spec, "seed_by_volume", true.into());
        lines::set(
            &mut spec,
            "volume",
            volume.parse::<u32>().map_or(Value::from(&volume), |number| i64::from(number).into()),
        );
        editor.remove_keys(&mut spec);
        if shift.is_some() {
            editor.note(key!("build-next_has_later_dates"));
        }
        editor.change_table(spec.as_table_mut(), &keys::BOOK, true);
        Ok(Self { text: spec.to_string(), volume, notes: editor.notes })
    }

    /// The name of its file without the ending, from that of the book before.
    pub fn stem_after(stem: &str) -> String {
        counted_on(stem).unwrap_or_else(|| format!("{stem}-2"))
    }
}

/// "Book 3" gives "Book 4".
fn counted_on(text: &str) -> Option<String> {
    let stem = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let digits = &text[stem.len()..];
    Some(format!("{stem}{:0width$}", digits.parse::<u64>().ok()?.checked_add(1)?, width = digits.len()))
}

/// With its slips mended. A spec that has been read fails here only for a number beyond 64 bits.
fn document(source: &Arc<Source>) -> Result<DocumentMut, Problem> {
    let repaired = repair(&source.text);
    repaired.text.parse().map_err(|error: toml_edit::TomlError| {
        let place = Place::new(source, repaired.typed(error.span().unwrap_or(0..0)));
        problem!("build-not_copied").at(&place)
    })
}

/// The files that the spec avoids.
fn avoided(spec: &Table) -> Vec<String> {
    match lines::typed_key(spec, "avoid").and_then(|typed| spec[&typed].as_value()) {
        Some(Value::Array(files)) => files.iter().map(text).collect(),
        file => file.into_iter().map(text).collect(),
    }
}

/// Without its quotes, if it has any.
fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().clone(),
        Value::Integer(number) => number.value().to_string(),
        other => other.clone().decorated("", "").to_string(),
    }
}

/// Does to each key what the table of keys says.
struct Editor<'a> {
    folder: Folder<'a>,
    way_back: &'a Path,
    shift: Option<Shift>,
    /// How far the numbers of the puzzles move on.
    renumbered: usize,
    notes: Vec<Phrase>,
}

impl Editor<'_> {
    fn note(&mut self, note: Key) {
        if !self.notes.contains(&note.into()) {
            self.notes.push(note.into());
        }
    }

    fn remove_keys(&mut self, spec: &mut Table) {
        for (typed, key) in known_keys(spec, &keys::BOOK) {
            if key.change == Some(Change::Remove) {
                lines::remove(spec, &typed);
                key.note.into_iter().for_each(|note| self.note(note));
            }
        }
    }

    /// A table in braces has no lines that a comment could stand between.
    fn change_table(&mut self, table: &mut dyn TableLike, keys: &KeyTable, has_lines: bool) {
        for (typed, key) in known_keys(table, keys) {
            if let Some(note) = key.note {
                self.note(note);
                if has_lines {
                    lines::add_comment(table, &typed, AS_BEFORE);
                }
            }
            match (table.get_mut(&typed), key.table()) {
                (Some(Item::Value(value)), _) => self.change_value(value, key),
                (Some(Item::Table(table)), Some(keys)) => self.change_table(table, keys, true),
                (Some(Item::ArrayOfTables(tables)), Some(keys)) => {
                    tables.iter_mut().for_each(|table| self.change_table(table, keys, true));
                }
                _ => {}
            }
        }
    }

    fn change_value(&mut self, value: &mut Value, key: &SpecKey) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| self.change_value(item, key)),
            Value::InlineTable(table) => {
                if let Some(keys) = key.table() {
                    self.change_table(table, keys, false);
                }
            }
            _ => {
                if let Some(new) = key.change.and_then(|change| self.changed(&text(value), change)) {
                    lines::replace(value, new);
                }
            }
        }
    }

    fn changed(&self, text: &str, change: Change) -> Option<Value> {
        match change {
            Change::FirstDay => self.shift?.start(date::parse(text).ok()?)?.to_string().parse().ok(),
            Change::LastDay => self.shift?.end(date::parse(text).ok()?)?.to_string().parse().ok(),
            Change::PuzzleNumber => {
                let number = number::whole(text, 0..=usize::MAX / 2).ok()? + self.renumbered;
                Some((number as i64).into())
            }
            Change::SwitchOff => Some(false.into()),
            Change::TemplatePath if Template::built_in_name(text).is_ok() => None,
            Change::Path | Change::TemplatePath if self.way_back != Path::new("") => self.moved(text).map(Value::from),
            Change::Path | Change::TemplatePath | Change::Remove => None,
        }
    }

    /// A path as the new spec must write it, if it leads to something.
    fn moved(&self, typed: &str) -> Option<String> {
        let path = self.way_back.join(typed.trim()).to_string_lossy().replace('\\', "/");
        self.folder.files.exists(&self.folder.locate(typed)).then_some(path)
    }
}

/// Each as it is typed.
fn known_keys(table: &dyn TableLike, keys: &KeyTable) -> Vec<(String, &'static SpecKey)> {
    table.iter().filter_map(|(typed, _)| Some((typed.into(), keys.find(typed)?))).collect()
}
