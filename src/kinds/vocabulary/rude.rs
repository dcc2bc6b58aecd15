//! Words that no grid may spell by chance. The lists are frozen with edition 2.

use std::sync::OnceLock;

use super::{Spelling, letters};
use crate::input::shipped;
use crate::words::Language;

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
    /// Those of the language, and of English.
    pub fn of(language: Language) -> &'static Self {
        static ALL: [OnceLock<Rude>; 4] = [const { OnceLock::new() }; 4];
        ALL[language as usize].get_or_init(|| {
            let mut rude = Self(vec![Node::default()]);
            Self::texts(language)
                .filter_map(|text| letters(text, Spelling::Custom(language)).ok())
                .for_each(|word| rude.add(&word));
            rude
        })
    }

    pub fn texts(language: Language) -> impl Iterator<Item = &'static str> {
        let own = match language {
            Language::English => "",
            Language::German => shipped!("material/rude/de.txt"),
            Language::French => shipped!("material/rude/fr.txt"),
            Language::Spanish => shipped!("material/rude/es.txt"),
        };
        own.lines().chain(shipped!("material/rude/en.txt").lines())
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
