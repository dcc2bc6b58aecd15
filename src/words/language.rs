//! The languages, and their files.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::input::Keyword;
use crate::problem::Problem;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    German,
    French,
    Spanish,
}

impl Keyword for Language {
    const WHAT: &'static str = "language";
    const NAMES: &'static [(&'static str, Self)] =
        &[("en", Self::English), ("de", Self::German), ("fr", Self::French), ("es", Self::Spanish)];
    const ALIASES: &'static [(&'static str, Self)] = &[
        ("english", Self::English),
        ("german", Self::German),
        ("deutsch", Self::German),
        ("french", Self::French),
        ("français", Self::French),
        ("spanish", Self::Spanish),
        ("español", Self::Spanish),
    ];
}

pub type Table = BTreeMap<String, String>;

pub(super) fn load(text: &str) -> Table {
    toml::from_str(text).expect("the tests load every language file")
}

impl Language {
    /// Also takes a region after the code, as in "en-GB".
    pub fn read(text: &str) -> Result<Self, Problem> {
        if let Some((code, _region)) = text.trim().split_once(['-', '_'])
            && let Ok(language) = Self::parse(code)
        {
            return Ok(language);
        }
        Self::parse(text)
            .map_err(|problem| problem.longer_hint("; for another language, replace the words under [labels]"))
    }

    /// Opening and closing, and the same within a quotation.
    pub fn quotes(self) -> [&'static str; 4] {
        match self {
            Self::English => ["“", "”", "‘", "’"],
            Self::German => ["„", "“", "‚", "‘"],
            Self::French => ["«\u{a0}", "\u{a0}»", "“", "”"],
            Self::Spanish => ["«", "»", "“", "”"],
        }
    }

    pub fn syllables(self, word: &str) -> impl Iterator<Item = &str> {
        let language = match self {
            Self::English => hypher::Lang::English,
            Self::German => hypher::Lang::German,
            Self::French => hypher::Lang::French,
            Self::Spanish => hypher::Lang::Spanish,
        };
        hypher::hyphenate(word, language)
    }

    pub fn table(self) -> &'static Table {
        static TABLES: [LazyLock<Table>; 4] = [
            LazyLock::new(|| load(super::key::ENGLISH)),
            LazyLock::new(|| load(include_str!("../../languages/de.toml"))),
            LazyLock::new(|| load(include_str!("../../languages/fr.toml"))),
            LazyLock::new(|| load(include_str!("../../languages/es.toml"))),
        ];
        &TABLES[self as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::placeholders::names;

    #[test]
    fn every_language_has_the_same_keys_and_placeholders() {
        let outline =
            |language: Language| -> Vec<_> { language.table().iter().map(|(key, text)| (key, names(text))).collect() };
        for language in Language::all() {
            assert_eq!(outline(language), outline(Language::English), "{language:?}");
        }
    }
}
