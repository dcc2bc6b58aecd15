use std::collections::BTreeSet;

use super::{Reading, Riddle, spelling_list};
use crate::board::{Dictionary, Random};

#[test]
fn the_spelling_list_has_both_spellings_and_no_names() {
    let has = |word: &str| spelling_list().has(word.chars());
    assert!(["A", "I", "COLOR", "COLOUR", "AARDVARK", "ZYGOTES"].into_iter().all(has));
    assert!(!["B", "LONDON", "COLOUUR", "É", ""].into_iter().any(has));
}

#[test]
fn another_reading_is_found_just_where_trying_every_key_finds_one() {
    const LETTERS: [char; 4] = ['A', 'B', 'C', 'Ñ'];
    let (mut random, mut others) = (Random::new("readings"), 0);
    for _ in 0..300 {
        let words = [2, 2, 3, 3, 3, 3, 3, 3, 3, 3]
            .map(|length| String::from_iter((0..length).map(|_| LETTERS[random.below(4)])));
        let list = Dictionary::new(words.iter().map(String::as_str).collect()).unwrap();
        let coded = [0, 2].map(|at| Vec::from_iter(words[at].chars()));
        let known = BTreeSet::from_iter(LETTERS.into_iter().filter(|_| random.one_in(6)));
        let is_other = |number: usize| {
            let read =
                |letter: char| LETTERS[number >> (2 * LETTERS.iter().position(|&own| own == letter).unwrap()) & 3];
            BTreeSet::from(LETTERS.map(read)).len() == 4
                && known.iter().all(|&letter| read(letter) == letter)
                && coded.concat().into_iter().any(|letter| read(letter) != letter)
                && coded.iter().all(|word| words.contains(&word.iter().map(|&letter| read(letter)).collect()))
        };
        let found = Riddle::new(&list, coded.iter().map(Vec::as_slice)).other_reading(&known, u64::MAX);
        assert_eq!(matches!(found, Reading::Other(_)), (0..256).any(is_other), "{words:?} {known:?}");
        others += usize::from(matches!(found, Reading::Other(_)));
    }
    assert!((20..280).contains(&others), "{others}");
}
