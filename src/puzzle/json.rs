//! A puzzle as JSON.

use super::Puzzle;
use crate::board::Json;
use crate::input::Keyword;

impl Puzzle {
    /// One line of JSON, as `thermobook generate --format json` prints it.
    pub fn to_json(&self) -> String {
        serde_json::Value::Object(self.json()).to_string()
    }

    #[doc(hidden)]
    pub fn json(&self) -> Json {
        let recipe = self.id().recipe;
        let target = recipe.target();
        let mut json = Json::new();
        json.insert("id".into(), self.id().to_string().into());
        json.insert("kind".into(), recipe.kind().name.into());
        json.insert("style".into(), target.style.name().into());
        json.insert("level".into(), target.level.name().into());
        json.insert("effort".into(), self.effort().into());
        if recipe.catalogue().has_prefill() {
            json.insert("prefill".into(), target.prefill.into());
        }
        json.extend(self.board().json());
        json.insert("solution".into(), self.board().solution(self.answer()));
        json
    }
}
