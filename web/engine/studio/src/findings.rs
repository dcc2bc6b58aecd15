//! Problems as the studio shows them: each with the field that it belongs to.

use serde_json::{Value, json};
use thermobook::input::Node;
use thermobook::problem::{Error, Problem, Problems, Source};
use wasm_bindgen::JsValue;

use crate::outline::{LISTS_OF_TABLES, proper_key};

/// The name by which the spec goes, here and in the zip.
pub const SPEC: &str = "book.toml";

/// JavaScript catches them as JSON.
pub struct Findings(pub Vec<Value>);

/// Keys and positions, from the top of the spec.
type Path = Vec<Value>;

/// A value or a table of the spec.
struct Field<'a> {
    path: Path,
    node: &'a Node,
    /// Where its key starts.
    key: usize,
}

/// Adds all that a table holds, the innermost first.
fn gather<'a>(table: &'a Node, path: &[Value], fields: &mut Vec<Field<'a>>) {
    for entry in table.entries().unwrap_or_default() {
        let key = proper_key(path.last().and_then(Value::as_str).unwrap_or(""), &entry.key);
        let is_list = LISTS_OF_TABLES.contains(&key.as_str());
        let path = [path, &[key.into()]].concat();
        for (at, item) in entry.node.items().iter().enumerate() {
            let path = if is_list { [&path[..], &[at.into()]].concat() } else { path.clone() };
            gather(item, &path, fields);
            fields.push(Field { path, node: item, key: item.place.span.start });
        }
        fields.push(Field { path, node: &entry.node, key: entry.place.span.start });
    }
}

fn path_of(problem: &Problem, fields: &[Field]) -> Path {
    let names_file = |field: &&Field, text: &str| {
        let is_file = field.node.place.text().starts_with(['"', '\'']) && field.node.place.text().contains('.');
        is_file && field.node.path().is_ok_and(|path| text.contains(&path))
    };
    let field = match (&problem.place, problem.about) {
        (Some(place), _) if place.source.name == SPEC => {
            let at = place.span.start;
            fields.iter().find(|field| field.key == at || field.node.place.span.contains(&at))
        }
        (Some(place), _) => fields.iter().find(|field| names_file(field, &place.source.name)),
        (None, Some(key)) => return key.split('.').map(Value::from).collect(),
        (None, None) => fields.iter().find(|field| names_file(field, &problem.message)),
    };
    field.map(|field| field.path.clone()).unwrap_or_default()
}

impl Findings {
    /// `text` is the spec that they were found in.
    pub fn new(error: &Error, text: &str) -> Self {
        let root = Node::parse(&Source::new(SPEC, text), &mut Problems::default());
        let mut fields = Vec::new();
        if let Some(root) = &root {
            gather(root, &[], &mut fields);
        }
        let finding = |problem: &Problem| {
            let place = problem.place.as_ref();
            json!({
                "message": problem.message,
                "hint": problem.hint,
                "path": path_of(problem, &fields),
                "line": place.map(|place| place.line()),
                "file": place.map(|place| &place.source.name).filter(|&name| name != SPEC),
            })
        };
        Self(error.problems().iter().map(finding).collect())
    }
}

impl From<Error> for Findings {
    fn from(error: Error) -> Self {
        Self::new(&error, "")
    }
}

impl From<Problem> for Findings {
    fn from(problem: Problem) -> Self {
        Error::from(problem).into()
    }
}

impl From<Findings> for JsValue {
    fn from(findings: Findings) -> Self {
        Value::from(findings.0).to_string().into()
    }
}
