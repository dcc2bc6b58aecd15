//! Entries filled in by fluent-bundle.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::Value;

pub struct Bundle(FluentBundle<FluentResource>);

impl Bundle {
    pub fn new(text: &str, tag: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(tag.parse::<unic_langid::LanguageIdentifier>()));
        // No font has the marks that would isolate a value.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(text.into()).expect("the tests read every language file");
        bundle.add_resource_overriding(resource);
        Self(bundle)
    }

    pub fn fill(&self, key: &str, values: &[(&str, Value)]) -> Option<String> {
        let pattern = match key.split_once('.') {
            Some((entry, attribute)) => self.0.get_message(entry)?.get_attribute(attribute)?.value(),
            None => self.0.get_message(key)?.value()?,
        };
        let mut arguments = FluentArgs::with_capacity(values.len());
        for (name, value) in values {
            match value {
                Value::Number(number) => arguments.set(*name, *number),
                Value::Text(text) => arguments.set(*name, text.as_str()),
            }
        }
        Some(self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }
}
