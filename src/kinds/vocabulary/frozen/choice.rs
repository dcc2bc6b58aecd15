//! Which topics a name and a readership allow. Frozen.

use crate::board::Edition;
use crate::input::{Keyword, fold};
use crate::kinds::vocabulary::Topic;
use crate::problem;
use crate::problem::{Problem, Remedy};
use crate::words::{Ages, Language, Phrase, phrase};

/// How many topics a hint offers.
const OFFERED: usize = 6;

/// Whom the words are for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Readership {
    #[default]
    Adults,
    /// Who can read.
    Children,
    Aged(Ages),
}

impl Readership {
    fn takes(self, topic: &Topic) -> bool {
        match self {
            Self::Adults => topic.ages.is_none(),
            Self::Children => topic.ages > Some(Ages::FourToSix),
            Self::Aged(ages) => topic.ages == Some(ages),
        }
    }
}

/// The numbers of topics that may come, of which there is one at least.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pool(Vec<u16>);

fn numbers(all: &[Topic], is_wanted: impl Fn(&Topic) -> bool) -> Vec<u16> {
    (0..).zip(all).filter(|(_, topic)| is_wanted(topic)).map(|(number, _)| number).collect()
}

impl Pool {
    pub fn topics(&self) -> &[u16] {
        &self.0
    }

    /// Where no topic is named.
    pub fn whole(readership: Readership, language: Language, edition: Edition) -> Result<Self, Problem> {
        Self::among(|_| true, "", readership, Topic::all(language, edition))
    }

    /// From the name of a collection, or the name or the title of a topic.
    pub fn named(text: &str, readership: Readership, language: Language, edition: Edition) -> Result<Self, Problem> {
        let (all, folded) = (Topic::all(language, edition), fold(text));
        if let Some(name) = all.iter().filter_map(|topic| topic.collection).find(|&name| fold(name) == folded) {
            return Self::among(|topic| topic.collection == Some(name), name, readership, all);
        }
        let number = Topic::parse(text, language, edition)?;
        let topic = &all[usize::from(number)];
        match readership {
            Readership::Aged(ages) if topic.ages.is_none_or(|own| own > ages) => {
                let near = all.iter().filter(|other| other.collection == topic.collection && readership.takes(other));
                let names = Vec::from_iter(near.map(|other| other.name).take(OFFERED));
                let problem = lacking(topic.name, ages, all);
                Err(if names.is_empty() {
                    problem
                } else {
                    problem.hint(phrase!("material-topics_of_age", topics = Phrase::any(names)))
                })
            }
            _ => Ok(Self(vec![number])),
        }
    }

    /// A collection that is all for one readership is theirs who name it, unless they name their age too.
    fn among(is_in: impl Fn(&Topic) -> bool, name: &str, readers: Readership, all: &[Topic]) -> Result<Self, Problem> {
        let suited = numbers(all, |topic| is_in(topic) && readers.takes(topic));
        match readers {
            _ if !suited.is_empty() => Ok(Self(suited)),
            Readership::Aged(ages) => Err(lacking(name, ages, all)),
            _ => Ok(Self(numbers(all, is_in))),
        }
    }
}

fn lacking(name: &str, ages: Ages, all: &[Topic]) -> Problem {
    if all.iter().any(|topic| topic.ages.is_some()) {
        return problem!("material-not_for_ages", topic = Phrase::quoted(name), ages = ages.name());
    }
    problem!("material-ages_come_later").hint(Remedy::LaterEdition { edition: Edition::Three as u8 })
}
