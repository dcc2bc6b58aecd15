//! Languages and audiences, as people name them.

use super::{Keyword, fold, unknown};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Audience, Language, key};

impl Keyword for Audience {
    const WHAT: crate::words::Key = crate::key!("keyword-audience");
    const NAMES: &'static [(&'static str, Self)] = &[("adults", Self::Adults), ("children", Self::Children)];
    const ALIASES: &'static [(&'static str, Self)] =
        &[("adult", Self::Adults), ("child", Self::Children), ("kids", Self::Children)];
}

impl Language {
    /// By its tag or one of its names.
    pub fn find(text: &str) -> Option<Self> {
        let folded = fold(text);
        Self::all().find(|language| language.names().any(|name| fold(name) == folded))
    }

    /// Also takes a region that has no folder of its own, as in "en-GB".
    pub fn read(text: &str) -> Result<Self, Problem> {
        let without_region = || Self::find(text.trim().split_once(['-', '_'])?.0);
        Self::find(text).or_else(without_region).ok_or_else(|| {
            let tags = Vec::from_iter(Self::all().map(Self::name));
            unknown(key!("keyword-language"), text, &tags).longer_hint(key!("input-other_language"))
        })
    }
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
        Err(problem!("input-topics_are_british"))
    }
}
