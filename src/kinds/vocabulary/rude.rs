//! Words that no grid may spell by chance.

use super::{Spelling, letters};
use crate::board::Edition;
use crate::kinds::packs::{Pack, Packed};
use crate::words::Language;

static TEXTS: Packed<Vec<&str>> = Packed::new("rude.txt", |pack| pack.lines().collect());
static TREES: Packed<Rude> = Packed::new("rude.txt", Rude::read);

/// A tree of letters, whose first node is the root.
pub struct Rude(Vec<Node>);

#[derive(Default)]
struct Node {
    next: Vec<(char, usize)>,
    ends_word: bool,
}

impl Node {
    fn after(&self, letter: char) -> Option<usize> {
        self.next.iter().find(|&&(known, _)| known == letter).map(|&(_, node)| node)
    }
}

impl Rude {
    pub fn of(language: Language, edition: Edition) -> &'static Self {
        TREES.in_language(language, edition).expect("the tests find rude words in every language")
    }

    /// Those of the language, and of English.
    pub fn texts(language: Language, edition: Edition) -> impl Iterator<Item = &'static str> {
        let lists = [language, Language::ENGLISH].map(|language| TEXTS.in_language(language, edition));
        lists.into_iter().flatten().flatten().copied()
    }

    fn read(pack: Pack) -> Self {
        let mut rude = Self(vec![Node::default()]);
        for text in Self::texts(pack.language(), pack.edition) {
            if let Ok(word) = letters(text, Spelling::Custom(pack.language())) {
                rude.add(&word);
            }
        }
        rude
    }

    fn add(&mut self, word: &[char]) {
        let mut at = 0;
        for &letter in word {
            at = self.0[at].after(letter).unwrap_or_else(|| {
                let new = self.0.len();
                self.0[at].next.push((letter, new));
                self.0.push(Node::default());
                new
            });
        }
        self.0[at].ends_word = true;
    }

    /// The length of each that these letters start with.
    pub fn lengths(&self, letters: impl Iterator<Item = char>) -> impl Iterator<Item = usize> {
        let nodes = letters.scan(0, |at, letter| self.0[*at].after(letter).inspect(|&next| *at = next));
        (1..).zip(nodes).filter(|&(_, node)| self.0[node].ends_word).map(|(length, _)| length)
    }
}
