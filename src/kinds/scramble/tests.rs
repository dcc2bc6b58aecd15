use super::board::{Mixed, Scramble};
use super::edition_3::MAKER;
use crate::board::{Board, Budget, Edition, Level, Size, Style, Subject, Target};
use crate::kinds::cipher::List;
use crate::kinds::vocabulary::{Spelling, Topic, word};
use crate::words::Language;

#[test]
fn a_first_letter_settles_an_anagram_only_if_the_other_starts_otherwise() {
    let count = |text: &str, mixed: &str, has_first: bool| {
        let word = word(text, Spelling::Marked).unwrap();
        let board =
            Scramble::new(vec![Mixed { word, mixed: mixed.chars().collect(), has_first }], None, None, List::Ours);
        board.solutions(Budget::Limited).count().unwrap()
    };
    assert_eq!(
        [count("lemon", "NMOLE", false), count("lemon", "NMOLE", true), count("trail", "LIRTA", true)],
        [2, 1, 2]
    );
    assert_eq!([count("puppy", "YPPUP", false), count("puppy", "YPPUU", false)], [1, 0]);
}

/// So whichever comes in turn, at the usual size of its readers or at any for adults.
#[test]
fn every_topic_has_words_enough() {
    for language in ["en", "en-US"].map(|tag| Language::tagged(tag).unwrap()) {
        for (number, topic) in (0..).zip(Topic::all(language, Edition::Three)) {
            let subject = Subject { edition: Edition::Three, language, topic: Some(number), ..Subject::default() };
            let size = Size::square(topic.ages.map_or(12, |ages| MAKER.children_sides.unwrap()[ages as usize]));
            let target = Target { size, style: Style::STANDARD, level: Level::Easy, prefill: false, subject };
            assert!((MAKER.check)(target).is_ok(), "{topic:?}");
        }
    }
}
