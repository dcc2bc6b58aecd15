//! One Fluent file of one language.

// The player's page has a Fluent library already, so its engine does without a second.
#[cfg_attr(all(feature = "site", not(feature = "books")), path = "in_browser.rs")]
mod bundle;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use bundle::Bundle;

/// The value of a placeholder. A number can choose a plural.
pub enum Value {
    Number(usize),
    Text(String),
}

pub struct Catalogue {
    bundle: Bundle,
    /// By the name of an entry, or of an attribute as in `entry.hint`.
    texts: BTreeMap<String, OnceLock<Option<String>>>,
}

impl Catalogue {
    pub fn read(text: &'static str, tag: &str) -> Self {
        let (mut texts, mut entry) = (BTreeMap::new(), "");
        for (name, _) in text.lines().filter_map(|line| line.split_once(" =")) {
            if name.starts_with(char::is_alphabetic) {
                entry = name;
                texts.insert(entry.into(), OnceLock::new());
            } else if let Some(attribute) = name.trim_start().strip_prefix('.') {
                texts.insert(format!("{entry}.{attribute}"), OnceLock::new());
            }
        }
        Self { bundle: Bundle::new(text, tag), texts }
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.texts.keys().map(String::as_str)
    }

    pub fn has(&self, key: &str) -> bool {
        self.texts.contains_key(key)
    }

    /// With its placeholders as a label writes them: `{name}`.
    pub fn text(&self, key: &str) -> Option<&str> {
        let fill = || Some(self.fill(key, &[])?.replace("{$", "{"));
        self.texts.get(key)?.get_or_init(fill).as_deref()
    }

    pub fn fill(&self, key: &str, values: &[(&str, Value)]) -> Option<String> {
        self.bundle.fill(key, values)
    }
}
