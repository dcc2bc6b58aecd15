//! The built-in drawings, each in colour and in black and white. No ID rests on them.
//!
//! A file has those that start with the same two letters, so that the site fetches few.

use crate::input::{fold, nearest};
use crate::kinds::packs;
use crate::problem;
use crate::problem::Problem;
use crate::shipped;
use crate::words::{Language, Phrase, key, phrase};

const OWNER: &str = "drawings";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Art(&'static str);

pub fn names() -> impl Iterator<Item = &'static str> {
    shipped::file("material/drawings/names.txt").into_iter().flat_map(|file| file.text().lines())
}

/// By its name, just as it is written.
pub fn named(name: &str) -> Option<Art> {
    names().find(|&known| known == name).map(Art)
}

pub fn parse(text: &str) -> Result<Art, Problem> {
    let folded = fold(text);
    names().find(|name| fold(name) == folded).map(Art).or_else(|| of_word(text, Language::ENGLISH)).ok_or_else(|| {
        let list = key!("material-list_of_drawings");
        let hint = nearest(text, &Vec::from_iter(names()))
            .map_or(list.into(), |name| phrase!("material-nearest", name = Phrase::quoted(name), list = list));
        problem!("material-no_such_picture", name = Phrase::quoted(text)).hint(hint)
    })
}

/// The one that shows a child what a word means, if any does.
pub fn of_word(word: &str, language: Language) -> Option<Art> {
    let word = word.to_lowercase();
    language.lineage().find_map(|language| packs::beside(language.name(), "word_drawings.txt", &word)).map(Art)
}

/// Those that say at a glance what a collection of topics is about.
pub fn of_collection(collection: &str) -> impl Iterator<Item = Art> {
    packs::beside(OWNER, "collections.txt", collection).into_iter().flat_map(|names| names.split(' ')).map(Art)
}

/// The built-in ones for mazes: the drawings at both ends, and a title.
pub fn stories(language: Language) -> Vec<([Art; 2], &'static str)> {
    let mut all: Vec<([Art; 2], &str)> = Vec::new();
    for (names, title) in language.lineage().flat_map(|language| packs::titles(language.name(), "stories.txt")) {
        let ends = names.split_once(' ').map(|(from, to)| [Art(from), Art(to)]);
        all.extend(ends.filter(|ends| all.iter().all(|(known, _)| known != ends)).map(|ends| (ends, title)));
    }
    all.sort_by_key(|&([from, to], _)| (from.0, to.0));
    all
}

impl Art {
    /// What a child calls it, if that is known.
    pub fn word(self, language: Language) -> Option<&'static str> {
        let words = language.lineage().flat_map(|language| packs::titles(language.name(), "word_drawings.txt"));
        let own = words.filter(|&(_, name)| name == self.0).map(|(word, _)| word);
        own.min_by_key(|word| (word.replace(' ', "-") != self.0, word.len()))
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    pub fn svg(self, is_in_colour: bool) -> String {
        let file = format!("{}/{}.txt", if is_in_colour { "colour" } else { "black" }, &self.0[..2]);
        let body = packs::beside(OWNER, &file, self.0).expect("the tests find every drawing");
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">{body}</svg>"#)
    }
}
