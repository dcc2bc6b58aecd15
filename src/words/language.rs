//! The languages, and their files.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::input::{Keyword, fold, shipped};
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

/// A language as it was named.
#[derive(Clone, Copy, Default)]
pub struct LanguageTag {
    pub language: Language,
    is_american: bool,
}

impl LanguageTag {
    pub fn read(text: &str) -> Result<Self, Problem> {
        Ok(Self { language: Language::read(text)?, is_american: ["enus", "englishus"].contains(&fold(text).as_str()) })
    }

    /// Its language, unless it `has_topics` and its country spells otherwise than they do.
    pub fn for_words(self, has_topics: bool) -> Result<Language, Problem> {
        if !(self.is_american && has_topics) {
            return Ok(self.language);
        }
        Err(Problem::new(
            "the built-in topics have British words and spellings, such as \"colour\", and not American ones",
        )
        .hint("to keep them and the same puzzles, make the language \"en-GB\"; or give words of your own"))
    }
}

pub type Table = BTreeMap<String, String>;

/// Each entry is one line, whose text JSON reads as TOML does. That spares the player a TOML parser.
pub(super) fn load(text: &str) -> Table {
    let entries = text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" = "));
    let read = |text: &str| serde_json::from_str(text).expect("the tests load every language file");
    entries.map(|(key, text)| (key.into(), read(text))).collect()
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
            LazyLock::new(|| load(shipped!("languages/de.toml"))),
            LazyLock::new(|| load(shipped!("languages/fr.toml"))),
            LazyLock::new(|| load(shipped!("languages/es.toml"))),
        ];
        &TABLES[self as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::placeholders::names;

    #[test]
    fn every_file_is_read_as_toml_reads_it() {
        for (folder, language) in Language::all().flat_map(|language| [("", language), ("/children", language)]) {
            let text = std::fs::read_to_string(format!("languages{folder}/{}.toml", language.name())).unwrap();
            assert_eq!(load(&text), toml::from_str::<Table>(&text).unwrap());
        }
    }

    #[test]
    fn every_language_has_the_same_keys_and_placeholders() {
        let outline =
            |language: Language| -> Vec<_> { language.table().iter().map(|(key, text)| (key, names(text))).collect() };
        for language in Language::all() {
            assert_eq!(outline(language), outline(Language::English), "{language:?}");
        }
    }
}
