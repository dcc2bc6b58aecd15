//! The built-in lists of words.

use std::sync::OnceLock;

use super::{Spelling, word};
use crate::board::{Edition, Subject, Word};
use crate::input::{fold, unknown};
use crate::kinds::packs::{self, Pack, Packed};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Language, Phrase, key};

pub struct Topic {
    /// The same in every language.
    pub name: &'static str,
    pub title: &'static str,
    language: Language,
    texts: &'static str,
    words: OnceLock<Vec<Word>>,
}

static TOPICS: Packed<Vec<Topic>> = Packed::new("topics.txt", read);

fn read(pack: Pack) -> Vec<Topic> {
    let titles = packs::titles(pack.owner, &format!("titles_{}.txt", pack.edition as u8));
    let mut topics = Vec::new();
    for ((name, texts), (titled, title)) in pack.entries().zip(titles) {
        assert_eq!(name, titled, "the titles are in the order of the topics");
        topics.push(Topic { name, title, language: pack.language(), texts, words: OnceLock::new() });
    }
    topics
}

impl Topic {
    pub fn all(language: Language, edition: Edition) -> &'static [Self] {
        TOPICS.in_language(language, edition).expect("the tests find topics in every language")
    }

    pub fn of(subject: Subject) -> Option<&'static Self> {
        // First, so that the player fetches no list for a puzzle that has no topic.
        let number = usize::from(subject.topic?);
        Self::all(subject.language, subject.edition).get(number)
    }

    /// Its number, from its name or its title.
    pub fn parse(text: &str, language: Language, edition: Edition) -> Result<u16, Problem> {
        let folded = fold(text);
        let is_it = |topic: &Self| fold(topic.name) == folded || fold(topic.title) == folded;
        let all = Self::all(language, edition);
        all.iter().position(is_it).map(|number| number as u16).ok_or_else(|| {
            if Self::all(Language::ENGLISH, edition).iter().any(is_it) {
                return problem!("material-topic_only_in_english", topic = Phrase::quoted(text));
            }
            unknown(key!("material-topic"), text, &all.iter().map(|topic| topic.name).collect::<Vec<_>>())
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

    #[test]
    fn every_topic_has_forty_different_words() {
        let topics = |language| Topic::all(language, Edition::Two);
        assert_eq!(Vec::from_iter(Language::all().take(4).map(|language| topics(language).len())), [60, 30, 30, 30]);
        for topic in Language::all().flat_map(topics) {
            let different: HashSet<_> = topic.words().iter().map(|word| &word.letters).collect();
            assert!(different.len() == topic.texts().count() && different.len() >= 40, "{}", topic.title);
        }
    }
}
