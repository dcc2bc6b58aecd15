use std::collections::{HashMap, HashSet};

use super::bank::Bank;
use super::clues::{self, Tone};
use crate::board::{Edition, Level};
use crate::kinds::vocabulary::Topic;
use crate::words::Language;

fn both() -> [(Language, &'static Bank); 2] {
    ["en", "en-US"].map(|tag| Language::tagged(tag).unwrap()).map(|language| (language, Bank::of(language).unwrap()))
}

#[test]
fn each_spelling_has_its_answers_with_clues_that_keep_them_secret() {
    for ((_, bank), [own, foreign]) in both().into_iter().zip([["COLOUR", "COLOR"], ["COLOR", "COLOUR"]]) {
        assert!(bank.0.len() >= 16_000 && bank.find(own).is_some() && bank.find(foreign).is_none());
        let mut faults = Vec::new();
        for answer in &bank.0 {
            let word = answer.letters.as_str();
            let [plain, lively] = [Tone::Plain, Tone::Lively].map(|tone| clues::of(word, tone));
            assert!((1..=3).contains(&answer.grade) && (3..=15).contains(&word.len()), "{word}");
            assert!(plain != lively && (word.len() > 9 || plain.chars().count() <= 24), "{word}");
            let both = format!("{plain} {lively}").to_uppercase();
            let is_form = |one: &str, other: &str| {
                ["S", "ES", "ED", "ING"].iter().any(|ending| one.strip_suffix(ending) == Some(other))
            };
            let gives_away = |part: &str| {
                part == word || part.len().min(word.len()) > 3 && (is_form(part, word) || is_form(word, part))
            };
            faults.extend(both.split(|sign: char| !sign.is_alphabetic()).any(gives_away).then_some(word));
        }
        assert_eq!(faults, [""; 0]);
    }
}

/// Half of a word, rounded down, is crossed in any of our grids.
#[test]
fn no_other_answer_of_a_clue_can_fit_the_crossings() {
    for (_, bank) in both() {
        let mut sharing = HashMap::<_, Vec<&str>>::new();
        for (answer, tone) in bank.0.iter().flat_map(|answer| [(answer, Tone::Plain), (answer, Tone::Lively)]) {
            let word = answer.letters.as_str();
            let others = sharing.entry((word.len(), clues::of(word, tone).to_lowercase())).or_default();
            for other in others.iter() {
                assert!(
                    word.chars().zip(other.chars()).filter(|(a, b)| a == b).count() < word.len() / 2,
                    "{word} {other}"
                );
            }
            others.push(word);
        }
    }
}

#[test]
fn the_forms_of_a_word_are_one_family() {
    let bank = both()[0].1;
    let family = |word: &str| bank.find(word).unwrap().family;
    for forms in ["RUN RUNS RUNNERS RAN", "TRY TRIED TRIES", "RATE RATING RATED", "SEA ATSEA", "KIND KINDS KINDNESS"] {
        assert_eq!(HashSet::<_>::from_iter(forms.split(' ').map(family)).len(), 1, "{forms}");
    }
    assert_ne!(family("RAT"), family("RATE"));
    for answer in &bank.0 {
        assert!(
            bank.find(&format!("{}S", answer.letters)).is_none_or(|plural| plural.family == answer.family),
            "{}",
            answer.text
        );
    }
}

#[test]
fn every_topic_has_words_with_clues() {
    for (language, bank) in both() {
        for topic in Topic::all(language, Edition::Three) {
            let known = topic.words().iter().filter(|word| bank.find(&String::from_iter(&word.letters)).is_some());
            assert!(known.count() >= 5, "{topic:?}");
        }
    }
}

#[test]
fn a_level_limits_the_grades() {
    let levels = |grades: &[u8]| {
        Level::Hard.and_below().iter().map(|&level| super::is_of_level(grades, level)).collect::<Vec<_>>()
    };
    assert_eq!(levels(&[1, 1, 1, 1, 1, 1, 1, 1, 1, 2]), [true, true, false]);
    assert_eq!(levels(&[1, 1, 1, 1, 2]), [false, true, true]);
    assert_eq!(levels(&[1, 1, 1, 1, 1, 3]), [false, false, false]);
}
