//! Problems as the studio shows them: each with the field that it belongs to.

use thermobook::input::Node;
use thermobook::problem::{Error, Finding, PathStep, Problem, Problems, Refusal, Source};
use thermobook::words::{Language, Phrase, Words};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::outline::{LISTS_OF_TABLES, proper_key};

/// The name by which the spec goes, here and in the zip.
pub const SPEC: &str = "book.toml";

type Path = Vec<PathStep>;

/// A value or a table of the spec.
struct Field<'a> {
    path: Path,
    node: &'a Node,
    /// Where its key starts.
    key: usize,
}

/// Adds all that a table holds, the innermost first.
fn gather<'a>(table: &'a Node, path: &[PathStep], fields: &mut Vec<Field<'a>>) {
    for entry in table.entries().unwrap_or_default() {
        let parent = if let Some(PathStep::Key(parent)) = path.last() { parent } else { "" };
        let key = proper_key(parent, &entry.key);
        let is_list = LISTS_OF_TABLES.contains(&key.as_str());
        let path = [path, &[PathStep::Key(key)]].concat();
        for (at, item) in entry.node.items().iter().enumerate() {
            let path = if is_list { [&path[..], &[PathStep::Position(at)]].concat() } else { path.clone() };
            gather(item, &path, fields);
            fields.push(Field { path, node: item, key: item.place.span.start });
        }
        fields.push(Field { path, node: &entry.node, key: entry.place.span.start });
    }
}

/// Whether one of a message's values has this path.
fn mentions(phrase: &Phrase, path: &str) -> bool {
    match phrase {
        Phrase::Text(text) => text.contains(path),
        Phrase::Filled(_, values) => values.iter().any(|(_, value)| mentions(value, path)),
        _ => false,
    }
}

fn path_of(problem: &Problem, fields: &[Field]) -> Path {
    let names_file = |field: &&Field, phrase: &Phrase| {
        let is_file = field.node.place.text().starts_with(['"', '\'']) && field.node.place.text().contains('.');
        is_file && field.node.path().is_ok_and(|path| mentions(phrase, &path))
    };
    let field = match (&problem.place, problem.about) {
        (Some(place), _) if place.source.name == SPEC => {
            let at = place.span.start;
            fields.iter().find(|field| field.key == at || field.node.place.span.contains(&at))
        }
        (Some(place), _) => fields.iter().find(|field| names_file(field, &place.source.name.as_str().into())),
        (None, Some(key)) => return key.split('.').map(|key| PathStep::Key(key.into())).collect(),
        (None, None) => fields.iter().find(|field| names_file(field, &problem.message)),
    };
    field.map(|field| field.path.clone()).unwrap_or_default()
}

/// `text` is the spec that the error was found in.
pub fn refusal(error: &Error, text: &str) -> Refusal {
    let root = Node::parse(&Source::new(SPEC, text), &mut Problems::default());
    let mut fields = Vec::new();
    if let Some(root) = &root {
        gather(root, &[], &mut fields);
    }
    let finding = |problem: &Problem| {
        let plain = Finding::from(problem);
        Finding { path: path_of(problem, &fields), file: plain.file.filter(|name| name != SPEC), ..plain }
    };
    Refusal { findings: error.problems().iter().map(finding).collect() }
}

/// From now on, findings and notes are in this language, and name the fields of the form.
#[wasm_bindgen]
pub fn speak(language: &str) -> Result<(), Refusal> {
    Finding::speak(Words::for_form(Language::read(language)?));
    Ok(())
}
