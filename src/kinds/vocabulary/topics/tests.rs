use std::collections::HashSet;

use super::*;
use crate::kinds::drawings;

fn shipped() -> impl Iterator<Item = Language> {
    Language::all().take(5)
}

fn letters(topic: &Topic) -> HashSet<&Vec<char>> {
    topic.words().iter().map(|word| &word.letters).collect()
}

#[test]
fn a_topic_of_edition_2_has_forty_different_words() {
    let topics = |language| Topic::all(language, Edition::Two);
    assert_eq!(Vec::from_iter(Language::all().take(4).map(|language| topics(language).len())), [60, 30, 30, 30]);
    for topic in Language::all().flat_map(topics) {
        assert!(letters(topic).len() == topic.texts().count() && letters(topic).len() >= 40, "{}", topic.title);
    }
}

#[test]
fn edition_3_has_enough_topics_for_everyone() {
    for language in shipped() {
        let all = Topic::all(language, Edition::Three);
        let is_english = language.name().starts_with("en");
        let count = |is_it: &dyn Fn(&Topic) -> bool| all.iter().filter(|topic| is_it(topic)).count();
        assert!(all.len() >= if is_english { 600 } else { 150 }, "{language:?}");
        for ages in Ages::all() {
            assert!(count(&|topic| topic.ages == Some(ages)) >= if is_english { 40 } else { 10 }, "{language:?}");
        }
        assert!(count(&|topic| topic.ages.is_none() && topic.collection == Some("christmas")) >= 25 || !is_english);
        let collections: HashSet<_> = all.iter().map(|topic| topic.collection.unwrap()).collect();
        assert!(collections.len() >= 20, "{language:?}");
        assert!(collections.iter().all(|name| collection_title(name, language) != *name), "{language:?}");
    }
}

#[test]
fn each_topic_has_its_words_its_fact_and_its_drawing() {
    for language in shipped() {
        for (number, topic) in (0..).zip(Topic::all(language, Edition::Three)) {
            let (least, longest) = if topic.ages == Some(Ages::FourToSix) { (12, 6) } else { (24, 13) };
            let words = letters(topic);
            assert!(words.len() == topic.texts().count() && words.len() >= least, "{}", topic.title);
            assert!(words.iter().all(|word| (3..=longest).contains(&word.len())), "{}", topic.title);
            let fact = topic.fact().unwrap().chars().filter(|c| c.is_alphabetic()).count();
            assert!((50..=110).contains(&fact), "{}", topic.title);
            assert!(drawings::named(topic.picture.unwrap()).is_some(), "{}", topic.title);
            if number % 20 == 0 {
                assert_eq!(Topic::parse(topic.title, language, Edition::Three).ok(), Some(number));
            }
        }
        let names: HashSet<_> = Topic::all(language, Edition::Three).iter().map(|topic| fold(topic.name)).collect();
        assert_eq!(names.len(), Topic::all(language, Edition::Three).len());
    }
}

#[test]
fn two_topics_share_at_most_a_quarter_of_their_words() {
    for language in shipped() {
        let all = Topic::all(language, Edition::Three);
        let mut earlier = std::collections::HashMap::<_, Vec<usize>>::new();
        for (at, topic) in all.iter().enumerate() {
            let mut shared = vec![0; at];
            for word in letters(topic) {
                let others = earlier.entry(word).or_default();
                others.iter().for_each(|&other| shared[other] += 1);
                others.push(at);
            }
            for (other, shared) in all.iter().zip(shared) {
                assert!(4 * shared <= topic.words().len().min(other.words().len()), "{} {}", topic.name, other.name);
            }
        }
    }
}

#[test]
fn each_form_of_english_keeps_to_its_own_words() {
    for (tag, foreign) in [
        ("en-US", ["swede", "courgette", "aubergine", "lorry", "colour", "nappy", "petrol", "ladybird"]),
        ("en", ["rutabaga", "zucchini", "eggplant", "faucet", "color", "diaper", "sidewalk", "ladybug"]),
    ] {
        for topic in Topic::all(Language::tagged(tag).unwrap(), Edition::Three) {
            assert!(
                topic.texts().flat_map(|text| text.split(' ')).all(|word| !foreign.contains(&word)),
                "{}",
                topic.name
            );
        }
    }
}
