//! The language files, and filling in their placeholders.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};
use std::sync::LazyLock;

use crate::input::Keyword;
use crate::problem::{Problem, list};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

type Table = BTreeMap<String, String>;

impl Language {
    /// Also takes a region after the code, as in "en-GB".
    pub fn read(text: &str) -> Result<Self, Problem> {
        let code = text.trim().split_once(['-', '_']).map(|(code, _)| code);
        code.and_then(|code| Self::parse(code).ok()).map_or_else(|| Self::parse(text), Ok).map_err(|problem| {
            let hint = format!(
                "{}; for another language, replace the words under [labels]",
                problem.hint.as_deref().unwrap_or("")
            );
            problem.hint(hint)
        })
    }

    fn table(self) -> &'static Table {
        fn load(text: &str) -> Table {
            toml::from_str(text).expect("the tests load every language file")
        }
        static TABLES: [LazyLock<Table>; 4] = [
            LazyLock::new(|| load(include_str!("../../languages/en.toml"))),
            LazyLock::new(|| load(include_str!("../../languages/de.toml"))),
            LazyLock::new(|| load(include_str!("../../languages/fr.toml"))),
            LazyLock::new(|| load(include_str!("../../languages/es.toml"))),
        ];
        &TABLES[self as usize]
    }
}

enum Piece<'a> {
    Text(&'a str),
    Placeholder(&'a str),
}

fn pieces(mut text: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let is_name = |name: &&str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        let name = text.strip_prefix('{').and_then(|rest| rest.split_once('}')).map(|(name, _)| name).filter(is_name);
        let first = text.chars().next()?.len_utf8();
        let (piece, length) = match name {
            _ if text.starts_with("{{") || text.starts_with("}}") => (Piece::Text(&text[..1]), 2),
            Some(name) => (Piece::Placeholder(name), name.len() + 2),
            None => {
                let length = text[first..].find(['{', '}']).map_or(text.len(), |at| at + first);
                (Piece::Text(&text[..length]), length)
            }
        };
        text = &text[length..];
        Some(piece)
    })
}

fn placeholders(text: &str) -> Vec<&str> {
    let mut names: Vec<_> =
        pieces(text).filter_map(|piece| if let Piece::Placeholder(name) = piece { Some(name) } else { None }).collect();
    names.sort_unstable();
    names.dedup();
    names
}

/// A language, with the words that a spec has replaced.
#[derive(Clone, Default)]
pub struct Words {
    pub language: Language,
    labels: Table,
}

impl Words {
    pub fn new(language: Language) -> Self {
        Self { language, labels: Table::new() }
    }

    pub fn keys() -> Vec<&'static str> {
        Language::English.table().keys().map(String::as_str).collect()
    }

    /// Replaces a word. In one that never has placeholders, braces are plain text.
    pub fn replace(&mut self, key: &str, text: String) -> Result<(), Problem> {
        let known = placeholders(Language::English.table().get(key).map_or("", String::as_str));
        if let Some(stray) = placeholders(&text).iter().find(|name| !known.is_empty() && !known.contains(name)) {
            let known: Vec<_> = known.iter().map(|name| format!("{{{name}}}")).collect();
            return Err(Problem::new(format!("the label {key} has no placeholder {{{stray}}}"))
                .hint(format!("it has {}; write {{{{ and }}}} for braces that stay", list(&known, "and"))));
        }
        self.labels.insert(key.into(), text);
        Ok(())
    }

    pub fn get(&self, key: &str) -> &str {
        self.labels.get(key).unwrap_or_else(|| &self.language.table()[key])
    }

    /// One pass, so braces in a value stay as they are.
    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let mut text = String::new();
        for piece in pieces(self.get(key)) {
            let _ = match piece {
                Piece::Text(part) => text.write_str(part),
                Piece::Placeholder(name) => match values.iter().find(|(known, _)| *known == name) {
                    Some((_, value)) => write!(text, "{value}"),
                    None => write!(text, "{{{name}}}"),
                },
            };
        }
        text
    }

    pub(super) fn sentence(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        super::capitalised(&self.fill(key, values))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_the_same_keys_and_placeholders() {
        let outline = |language: Language| -> Vec<_> {
            language.table().iter().map(|(key, text)| (key, placeholders(text))).collect()
        };
        for language in Language::all() {
            assert_eq!(outline(language), outline(Language::English), "{language:?}");
        }
    }

    #[test]
    fn braces_in_values_and_doubled_braces_stay() {
        let mut words = Words::default();
        words.replace("range", "{{{from}}} {} {to}".into()).unwrap();
        assert_eq!(words.range("{to}", "{from}"), "{{to}} {} {from}");
        assert!(words.replace("range", "{form}".into()).is_err());
        words.replace("answers", "{page}".into()).unwrap();
        assert_eq!(words.get("answers"), "{page}");
    }
}
