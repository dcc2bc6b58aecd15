//! The built-in lists of words.
//!
//! In edition 2, a line of topics.txt has a name and its words. From edition 3 it has a name, a collection and the
//! ages, and the words are in a file for each collection, so that the player fetches few.

use std::sync::OnceLock;

use super::{Spelling, word};
use crate::board::{Edition, Subject, Word};
use crate::input::{Keyword, fold, nearest};
use crate::kinds::packs::{self, Pack, Packed};
use crate::problem;
use crate::problem::{Problem, Remedy};
use crate::words::{Ages, Language, Phrase, key, phrase};

pub struct Topic {
    /// What a spec calls it.
    pub name: &'static str,
    pub title: &'static str,
    pub collection: Option<&'static str>,
    /// If it is for children.
    pub ages: Option<Ages>,
    /// The name of a drawing.
    pub picture: Option<&'static str>,
    pack: Pack,
    texts: OnceLock<&'static str>,
    words: OnceLock<Vec<Word>>,
}

static TOPICS: Packed<Vec<Topic>> = Packed::new("topics.txt", read);

fn read(pack: Pack) -> Vec<Topic> {
    let titles = packs::titles(pack.owner, &format!("titles_{}.txt", pack.edition as u8));
    let mut topics = Vec::new();
    for ((name, rest), (titled, title)) in pack.entries().zip(titles) {
        assert_eq!(name, titled, "the titles are in the order of the topics");
        let (title, picture) = title.split_once(" | ").map_or((title, None), |(title, name)| (title, Some(name)));
        let (collection, ages, texts) = match rest.split_once(" | ") {
            Some((collection, ages)) => {
                (Some(collection), Ages::all().find(|known| known.name() == ages), OnceLock::new())
            }
            None => (None, None, OnceLock::from(rest)),
        };
        topics.push(Topic { name, title, collection, ages, picture, pack, texts, words: OnceLock::new() });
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

    /// Fails for a language that has its own topics only in a later edition, and would get another's.
    pub fn check_language(language: Language, edition: Edition) -> Result<(), Problem> {
        match TOPICS.edition(language.name(), edition) {
            Some(first) if first > edition.max(Edition::FIRST_WITH_PACKS) => {
                let problem = problem!("material-topics_come_later", language = language.name(), edition = first as u8);
                Err(problem.hint(Remedy::LaterEdition { edition: first as u8 }))
            }
            _ => Ok(()),
        }
    }

    /// Its number, from its name or its title.
    pub fn parse(text: &str, language: Language, edition: Edition) -> Result<u16, Problem> {
        let folded = fold(text);
        let all = Self::all(language, edition);
        let named = all.iter().position(|topic| fold(topic.name) == folded);
        if let Some(number) = named.or_else(|| all.iter().position(|topic| fold(topic.title) == folded)) {
            return Ok(number as u16);
        }
        let has_it = |language, edition| {
            let names = |topic: &Self| [topic.name, topic.title].into_iter().chain(topic.collection);
            Self::all(language, edition).iter().flat_map(names).any(|name| fold(name) == folded)
        };
        let (topic, latest) = (Phrase::quoted(text), Edition::LATEST as u8);
        if has_it(language, Edition::LATEST) {
            let problem = problem!("material-topic_comes_later", topic = topic, edition = latest);
            return Err(problem.hint(Remedy::LaterEdition { edition: latest }));
        }
        if has_it(Language::ENGLISH, edition) {
            return Err(problem!("material-topic_only_in_english", topic = topic));
        }
        let names = Vec::from_iter(all.iter().flat_map(|topic| topic.collection.into_iter().chain([topic.name])));
        let list = key!("material-list_of_topics");
        let hint = nearest(text, &names)
            .map_or(list.into(), |name| phrase!("material-nearest", name = Phrase::quoted(name), list = list));
        Err(problem!("material-no_such_topic", topic = topic).hint(hint))
    }

    pub fn texts(&self) -> impl Iterator<Item = &'static str> + use<> {
        let in_collection = || {
            let mut lists = self.pack.entries_of(&format!("words/{}.txt", self.collection.unwrap_or_default()));
            lists.find(|&(name, _)| name == self.name).expect("the tests find the words of every topic").1
        };
        self.texts.get_or_init(in_collection).split(", ")
    }

    pub fn words(&self) -> &[Word] {
        let spelling = Spelling::Custom(self.pack.language());
        self.words.get_or_init(|| self.texts().filter_map(|text| word(text, spelling).ok()).collect())
    }

    /// A true sentence about it. It is in the pack, since cryptograms are made of it.
    pub fn fact(&self) -> Option<&'static str> {
        self.pack.entries_of("facts.txt").find(|&(name, _)| name == self.name).map(|(_, fact)| fact)
    }

    /// Whether its names, its title or one of its words has this text in it, which is folded.
    pub fn mentions(&self, folded: &str) -> bool {
        let names = [self.name, self.title].into_iter().chain(self.collection);
        names.chain(self.texts()).any(|text| fold(text).contains(folded))
    }
}

impl std::fmt::Debug for Topic {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} of {} {:?}", self.name, self.pack.owner, self.pack.edition)
    }
}

/// What a language calls a collection.
pub fn collection_title(name: &'static str, language: Language) -> &'static str {
    language.lineage().find_map(|language| packs::beside(language.name(), "collections.txt", name)).unwrap_or(name)
}

#[cfg(test)]
mod tests;
