//! Words that no grid may spell by chance.

use crate::input::UnicodeNormalization;

use super::{Spelling, letters};
use crate::board::Edition;
use crate::kinds::packs::{ALL_LANGUAGES, Pack, Packed};
use crate::words::Language;

static TEXTS: Packed<Vec<&str>> = Packed::new("rude.txt", |pack| pack.lines().collect());
static WORST: Packed<Vec<&str>> = Packed::new("worst.txt", |pack| pack.lines().collect());
static TREES_2: Packed<Rude> = Packed::new("rude.txt", |pack| Rude::read(pack, Edition::Two));
static TREES_3: Packed<Rude> = Packed::new("rude.txt", |pack| Rude::read(pack, Edition::Three));

pub struct Rude {
    /// A tree of letters, whose first node is the root.
    nodes: Vec<Node>,
    ignores_marks: bool,
}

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
        let trees = if edition < Edition::Three { &TREES_2 } else { &TREES_3 };
        trees.in_language(language, edition).expect("the tests find rude words in every language")
    }

    /// Those of the language and of English, and from edition 3 the worst of the others.
    pub fn texts(language: Language, edition: Edition) -> impl Iterator<Item = &'static str> {
        let lists = [language, Language::ENGLISH].map(|language| TEXTS.in_language(language, edition));
        let worst = (edition >= Edition::Three).then(|| WORST.get(ALL_LANGUAGES, edition)).flatten();
        lists.into_iter().chain([worst]).flatten().flatten().copied()
    }

    fn read(pack: Pack, edition: Edition) -> Self {
        let mut rude = Self { nodes: vec![Node::default()], ignores_marks: edition >= Edition::Three };
        for text in Self::texts(pack.language(), edition) {
            if let Ok(word) = letters(text, Spelling::Custom(pack.language())) {
                rude.add(&word);
            }
        }
        rude
    }

    fn seen(&self, letter: char) -> char {
        if letter.is_ascii() || !self.ignores_marks { letter } else { letter.nfd().next().unwrap_or(letter) }
    }

    fn add(&mut self, word: &[char]) {
        let mut at = 0;
        for &letter in word {
            let letter = self.seen(letter);
            at = self.nodes[at].after(letter).unwrap_or_else(|| {
                let new = self.nodes.len();
                self.nodes[at].next.push((letter, new));
                self.nodes.push(Node::default());
                new
            });
        }
        self.nodes[at].ends_word = true;
    }

    /// The length of each that these letters start with.
    pub fn lengths(&self, letters: impl Iterator<Item = char>) -> impl Iterator<Item = usize> {
        let nodes = letters.scan(0, |at, letter| self.nodes[*at].after(self.seen(letter)).inspect(|&next| *at = next));
        (1..).zip(nodes).filter(|&(_, node)| self.nodes[node].ends_word).map(|(length, _)| length)
    }
}
