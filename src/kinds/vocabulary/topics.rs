//! The built-in lists of words. Their order and their words are frozen with edition 2.

use std::sync::OnceLock;

use super::{Spelling, word};
use crate::board::{Subject, Word};
use crate::input::{fold, shipped, unknown};
use crate::problem::{Problem, quote};
use crate::words::Language;

pub struct Topic {
    /// The same in every language.
    pub name: &'static str,
    pub title: &'static str,
    language: Language,
    texts: &'static str,
    words: OnceLock<Vec<Word>>,
}

impl Topic {
    pub fn all(language: Language) -> &'static [Self] {
        static ALL: [OnceLock<Vec<Topic>>; 4] = [const { OnceLock::new() }; 4];
        let text = || match language {
            Language::English => shipped!("material/topics/en.txt"),
            Language::German => shipped!("material/topics/de.txt"),
            Language::French => shipped!("material/topics/fr.txt"),
            Language::Spanish => shipped!("material/topics/es.txt"),
        };
        let topic = |line: &'static str| {
            let [name, title, texts] = line.split(" | ").collect::<Vec<_>>().try_into().ok()?;
            Some(Self { name, title, language, texts, words: OnceLock::new() })
        };
        ALL[language as usize].get_or_init(|| text().lines().filter_map(topic).collect())
    }

    pub fn of(subject: Subject) -> Option<&'static Self> {
        // First, so that the player fetches no list for a puzzle that has no topic.
        let number = usize::from(subject.topic?);
        Self::all(subject.language).get(number)
    }

    /// Its number, from its name or its title.
    pub fn parse(text: &str, language: Language) -> Result<u8, Problem> {
        let folded = fold(text);
        let is_it = |topic: &Self| fold(topic.name) == folded || fold(topic.title) == folded;
        let all = Self::all(language);
        all.iter().position(is_it).map(|number| number as u8).ok_or_else(|| {
            if Self::all(Language::English).iter().any(is_it) {
                let problem = Problem::new(format!("the topic {} exists only in English", quote(text)));
                return problem.hint("`thermobook topics --language` lists those of each language");
            }
            unknown("topic", text, &all.iter().map(|topic| topic.name).collect::<Vec<_>>())
        })
    }

    pub fn texts(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.texts.split(", ")
    }

    pub fn words(&self) -> &[Word] {
        self.words
            .get_or_init(|| self.texts().filter_map(|text| word(text, Spelling::Custom(self.language)).ok()).collect())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::input::Keyword;

    #[test]
    fn every_topic_has_forty_different_words() {
        assert_eq!(Language::all().map(|language| Topic::all(language).len()).collect::<Vec<_>>(), [60, 30, 30, 30]);
        for topic in Language::all().flat_map(Topic::all) {
            let different: HashSet<_> = topic.words().iter().map(|word| &word.letters).collect();
            assert!(different.len() == topic.texts().count() && different.len() >= 40, "{}", topic.title);
        }
    }
}
