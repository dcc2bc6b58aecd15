//! One Fluent file of one language.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// The value of a placeholder. A number can choose a plural.
pub enum Value {
    Number(usize),
    Text(String),
}

pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    texts: BTreeMap<&'static str, OnceLock<String>>,
}

impl Catalogue {
    pub fn read(text: &'static str, tag: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(tag.parse::<unic_langid::LanguageIdentifier>()));
        // No font has the marks that would isolate a value.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(text.into()).expect("the tests read every language file");
        bundle.add_resource_overriding(resource);
        let keys = text.lines().filter(|line| line.starts_with(char::is_alphabetic));
        let texts = keys.filter_map(|line| Some((line.split_once(" =")?.0, OnceLock::new()))).collect();
        Self { bundle, texts }
    }

    pub fn keys(&self) -> impl Iterator<Item = &'static str> {
        self.texts.keys().copied()
    }

    pub fn has(&self, key: &str) -> bool {
        self.texts.contains_key(key)
    }

    /// With its placeholders as a label writes them: `{name}`.
    pub fn text(&self, key: &str) -> Option<&str> {
        Some(self.texts.get(key)?.get_or_init(|| self.fill(key, &[]).unwrap_or_default().replace("{$", "{")))
    }

    pub fn fill(&self, key: &str, values: &[(&str, Value)]) -> Option<String> {
        let pattern = match key.split_once('.') {
            Some((entry, attribute)) => self.bundle.get_message(entry)?.get_attribute(attribute)?.value(),
            None => self.bundle.get_message(key)?.value()?,
        };
        let mut arguments = FluentArgs::with_capacity(values.len());
        for (name, value) in values {
            match value {
                Value::Number(number) => arguments.set(*name, *number),
                Value::Text(text) => arguments.set(*name, text.as_str()),
            }
        }
        Some(self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }
}
