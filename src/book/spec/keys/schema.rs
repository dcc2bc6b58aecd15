//! The JSON Schema of a spec, for editors.

use chrono::Weekday;
use serde_json::{Map, Value, json};

use super::limits::LONGEST_PASSAGE;
use super::{ANY, BOOK, DAY, Holds, KeyTable};
use crate::board::Edition;
use crate::input::Keyword;
use crate::kinds;
use crate::words::Words;

/// As docs/spec.schema.json has it.
pub fn schema() -> String {
    let mut definitions = Definitions::default();
    let mut schema = json!({ "$schema": "http://json-schema.org/draft-07/schema#", "title": "thermobook spec" });
    extend(&mut schema, definitions.table(&BOOK));
    schema["definitions"] = definitions.0.into();
    format!("{schema:#}\n")
}

/// The parts that others refer to by name.
#[derive(Default)]
struct Definitions(Map<String, Value>);

impl Definitions {
    /// Gives a reference to it.
    fn define(&mut self, name: &str, schema: Value) -> Value {
        self.0.insert(name.into(), schema);
        json!({ "$ref": format!("#/definitions/{name}") })
    }

    fn table(&mut self, table: &KeyTable) -> Value {
        let mut schema = object(table.keys.iter().map(|key| {
            let mut property = json!({ "description": key.description });
            extend(&mut property, self.value(&key.holds));
            (key.name, property)
        }));
        match table.needs {
            [] => {}
            [only] => schema["required"] = json!([only]),
            several => schema["anyOf"] = several.iter().map(|key| json!({ "required": [key] })).collect(),
        }
        schema
    }

    fn value(&mut self, holds: &Holds) -> Value {
        match *holds {
            Holds::Switch => json!({ "type": "boolean" }),
            Holds::Text(longest) => json!({ "type": "string", "maxLength": longest }),
            Holds::Word => json!({ "type": "string" }),
            Holds::Number(least, most) => json!({ "type": "integer", "minimum": least, "maximum": most }),
            Holds::AnyNumber => json!({ "type": "integer" }),
            Holds::Choice(names) => json!({ "enum": names() }),
            Holds::Edition => json!({ "enum": Vec::from_iter(1..=Edition::LATEST as usize) }),
            Holds::GridSize => self.define("size", grid_size()),
            Holds::List(item, least, most) => one_or_list(self.value(item), least, most),
            Holds::Either(choices) => {
                json!({ "anyOf": Value::from_iter(choices.iter().map(|choice| self.value(choice))) })
            }
            Holds::Table(table) => self.table(table),
            Holds::Named(name, table) => {
                let schema = self.table(table);
                self.define(name, schema)
            }
            Holds::Labels => {
                let text = self.value(&Holds::Text(LONGEST_PASSAGE));
                let label = self.define("label", text);
                object(Words::keys().into_iter().map(|name| (name, label.clone())))
            }
            Holds::Weekdays => {
                let day = self.value(&Holds::Named("day", &DAY));
                let names = Weekday::all().flat_map(|day| [&day.name()[..3], day.name()]);
                object(names.map(|name| (name, day.clone())))
            }
            Holds::Categories => json!({ "type": "object", "additionalProperties": { "type": ["array", "string"] } }),
            Holds::Clues => json!({ "type": "object", "additionalProperties": { "type": "string" } }),
        }
    }
}

fn extend(schema: &mut Value, more: Value) {
    if let (Value::Object(schema), Value::Object(more)) = (schema, more) {
        schema.extend(more);
    }
}

fn object<'a>(properties: impl Iterator<Item = (&'a str, Value)>) -> Value {
    json!({ "type": "object", "additionalProperties": false, "properties": Value::from_iter(properties) })
}

fn one_or_list(item: Value, least: usize, most: usize) -> Value {
    let mut list = json!({ "type": "array", "items": item });
    if least > 0 {
        list["minItems"] = least.into();
    }
    if most != ANY {
        list["maxItems"] = most.into();
    }
    json!({ "anyOf": [item, list] })
}

/// A side that some kind has, or a width and a height.
fn grid_size() -> Value {
    let catalogues = kinds::ALL.iter().flat_map(|kind| kind.catalogues);
    let sides: Vec<_> = catalogues.flat_map(|catalogue| catalogue.sizes.sides()).collect();
    let side = json!({ "type": "integer", "minimum": sides.iter().min(), "maximum": sides.iter().max() });
    json!({ "anyOf": [side, { "type": "string", "pattern": "^ *[0-9]+ *([xX×] *[0-9]+ *)?$" }] })
}
