//! Entries filled in by @fluent/bundle, through web/src/player/catalogues.ts.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use super::Value;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = catalogues)]
    fn read(text: &str, tag: &str) -> usize;

    #[wasm_bindgen(js_namespace = catalogues)]
    fn fill(number: usize, key: &str, names: Vec<JsValue>, values: Vec<JsValue>) -> Option<String>;
}

/// By its number there.
pub struct Bundle(usize);

impl Bundle {
    pub fn new(text: &str, tag: &str) -> Self {
        Self(read(text, tag))
    }

    pub fn fill(&self, key: &str, values: &[(&str, Value)]) -> Option<String> {
        let pair = |(name, value): &(&str, Value)| match value {
            Value::Number(number) => (JsValue::from(*name), JsValue::from(*number)),
            Value::Text(text) => (JsValue::from(*name), JsValue::from(text)),
        };
        let (names, values) = values.iter().map(pair).unzip();
        fill(self.0, key, names, values)
    }
}
