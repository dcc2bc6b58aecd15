use std::collections::BTreeSet;

use super::frozen::ALPHABET;
use super::*;
use crate::board::{Level, Subject};
use crate::kinds;
use crate::puzzle::{Puzzle, Request};
use crate::words::{Language, Words, key};

fn with_check(letters: &str) -> String {
    let body = Vec::from_iter(letters.bytes().filter_map(value));
    printed(&body, if body.len() > 15 { Form::Long } else { Form::Short })
}

/// tests/added has this language and its pack, and no code knows of them.
fn in_swedish(kind: &str, picture: Option<u16>, key: &str) -> Id {
    let kind = kinds::parse(kind).unwrap();
    let request =
        Request { edition: Edition::Two, kind, size: None, style: None, level: Some(Level::Easy), prefill: false };
    let recipe = Recipe::new(request).unwrap().in_language(Language::read("svenska").unwrap());
    Id::derive(recipe.about(Subject { picture, ..recipe.target().subject }), key)
}

fn samples() -> impl Iterator<Item = Id> {
    let of_both =
        |&kind: &crate::board::Kind| [Edition::One, Edition::Two].map(|edition| Recipe::all(kind, edition)).concat();
    kinds::ALL.iter().flat_map(of_both).map(|recipe| Id::derive(recipe, "sample"))
}

#[test]
fn edition_1_has_the_sealed_recipes_and_no_other() {
    let sealed = include_str!("../../../tests/edition-1/recipes.txt").lines().skip(1);
    let sealed: BTreeSet<_> = sealed.map(|line| line[..9].to_string()).collect();
    let ids = samples().filter(|id| id.recipe.edition() == Edition::One);
    assert_eq!(ids.map(|id| id.to_string()[..9].to_string()).collect::<BTreeSet<_>>(), sealed);
}

/// Later kinds and styles are sealed in files of their own. Thermometers has the recipes of edition 1.
#[test]
fn a_kind_of_edition_2_has_its_sealed_recipes_and_no_other() {
    let prefix = |id: &str| Some(id[..9].to_string()).filter(|prefix| !prefix.starts_with('T'));
    let sealed: BTreeSet<_> =
        include_str!("../../../tests/edition-2/recipes.txt").lines().skip(1).filter_map(prefix).collect();
    let is_sealed = |prefix: &String| sealed.iter().any(|other| other[..1] == prefix[..1]);
    let ids = samples().filter(|id| id.recipe.edition() == Edition::Two && id.recipe.gallery().is_none());
    let ids = ids.filter(|id| id.recipe.target().level > Level::Starter && !id.recipe.target().style.0.narrows_rules);
    assert_eq!(ids.filter_map(|id| prefix(&id.to_string())).filter(is_sealed).collect::<BTreeSet<_>>(), sealed);
}

#[test]
fn each_kind_has_a_code_of_its_own() {
    let codes: BTreeSet<_> = kinds::ALL.iter().map(|kind| kind.code).collect();
    assert_eq!(codes.len(), kinds::ALL.len());
    for code in codes {
        assert!(
            code.len() <= 2
                && code != "Z"
                && !code.starts_with('0')
                && code.bytes().all(|letter| value(letter).is_some())
        );
    }
}

#[test]
fn a_language_and_its_pack_are_data_alone() {
    let id = in_swedish("word-search", None, "a");
    let printed = id.to_string();
    assert!(printed.starts_with("Z0W2-1515NE-") && printed.len() == 26, "{printed}");
    let typed = Id::parse(&format!("ID: {}.", printed.to_lowercase().replace('-', " "))).unwrap();
    assert_eq!(typed, id);
    let words = Words::new(typed.recipe.target().subject.language);
    assert_eq!([words.language.name(), words.get(key!("answers")), words.get(key!("notes"))], ["sv", "Facit", "Notes"]);
    assert!(
        ["Djur", "I köket"]
            .contains(&crate::puzzle::title(typed.recipe.kind(), typed.recipe.target()).unwrap().as_str())
    );
    // Its own letters keep their marks.
    let json = Puzzle::new(typed).unwrap().json();
    assert!(json["letters"].to_string().contains(['Å', 'Ä', 'Ö']) && json["words"].as_array().unwrap().len() >= 10);
    // A kind with no words is the same in any language.
    assert_eq!(in_swedish("maze", None, "a").to_string().len(), 19);
}

#[test]
fn long_and_short_ids_can_share_a_list() {
    let ids = [in_swedish("word-fit", None, "a"), samples().next().unwrap(), in_swedish("word-search", Some(214), "b")];
    for separator in ["-", " "] {
        let typed = ids.map(|id| id.to_string().replace('-', separator)).join(" ");
        assert_eq!(Id::parse_all(&typed).unwrap(), ids);
    }
}

#[test]
fn a_puzzle_has_one_id_and_what_a_release_lacks_asks_for_an_upgrade() {
    // The seed starts with: words, no picture, the edition of the packs, the language, and the topic from 1.
    let long = |start: &str, edition: u64, language: u64, topic: u64| {
        let seed = (((0b10 << 5 | edition) << 8 | language) << 12 | topic) << 28;
        let seed = String::from_iter((0..11).rev().map(|at| char::from(ALPHABET[(seed >> (5 * at) & 31) as usize])));
        Id::parse(&with_check(&format!("{start}1515NE{seed}")))
    };
    assert_eq!(long("Z0W2", 2, 199, 2).unwrap().recipe.target().subject.topic, Some(1));
    let has_a_short_form = long("Z0W2", 2, 1, 1);
    let others =
        [("Z0W2", 2, 198, 1), ("Z0W2", 2, 199, 4000), ("Z0W2", 31, 199, 1), ("Z0W2", 1, 199, 1), ("ZZZ2", 2, 199, 1)];
    for refused in others
        .map(|(start, edition, language, topic)| long(start, edition, language, topic))
        .into_iter()
        .chain([has_a_short_form])
    {
        assert_eq!(refused.unwrap_err().message.key().unwrap().name(), "id-unknown");
    }
}

#[test]
fn every_recipe_survives_printing_and_typing() {
    for id in samples() {
        let printed = id.to_string();
        assert_eq!(printed.len(), if printed.starts_with('Z') { 26 } else { 19 });
        let sloppy = printed.to_lowercase().replace('-', " \u{2013} ").replace('0', "O").replace('1', "l");
        assert_eq!(Id::parse(&sloppy).ok(), Some(id));
    }
}

#[test]
fn every_typo_of_one_character_is_refused() {
    for id in samples().step_by(97).chain([in_swedish("word-search", None, "a"), in_swedish("word-fit", None, "b")]) {
        let good: Vec<u8> = id.to_string().bytes().filter(|&b| b != b'-').collect();
        let mut typos = Vec::new();
        for at in 0..=good.len() {
            for &letter in ALPHABET.iter().chain(b"U?") {
                typos.push([&good[..at], &[letter], &good[at..]].concat());
                typos.push([&good[..at], &[letter], good.get(at + 1..).unwrap_or_default()].concat());
            }
            typos.extend(good.get(at + 1..).map(|rest| [&good[..at], rest].concat()));
            typos.extend(good.get(at + 2..).map(|rest| [&good[..at], &[good[at + 1], good[at]], rest].concat()));
        }
        // A question mark before or after it is punctuation.
        let harmless = [good.clone(), [&b"?"[..], &good].concat(), [&good, &b"?"[..]].concat()];
        for typo in typos.iter().filter(|&typo| !harmless.contains(typo)) {
            let problem = Id::parse(str::from_utf8(typo).unwrap()).unwrap_err();
            assert!(problem.message.to_string().contains("typo"), "{}", problem.message);
        }
    }
}

#[test]
fn a_label_before_an_id_and_punctuation_around_it_are_no_typo() {
    let (one, other) = ("T1-0808CE-2YD4SK3NY", "K2-0606NH-4KNTRHPPH");
    let all = |text: &str| Id::parse_all(text).ok().map(|ids| Vec::from_iter(ids.iter().map(Id::to_string)));
    let labelled = ["ID: @", "id:@", "ID @.", "ID #@", "Puzzle ID: @", "Puzzle 12: @", "Identifiant : @", "ID=@"];
    for form in labelled.into_iter().chain(["@.", "@ !", "@?", "@:", "(@)", "„@“", "« @ »", "* @"]) {
        let typed = |id: &str| form.replace('@', id);
        assert_eq!(Id::parse(&typed(one)).unwrap().to_string(), one);
        assert_eq!(all(&format!("{}\n{}", typed(one), typed(&other.replace('-', " ")))).unwrap(), [one, other]);
        for typo in ["T1-0808CE-2YD4SK3NX", "T1-0808CE-2YD4SK3N", "T1-0808CE-2YD4.SK3NY", "T1-0808CE"] {
            assert!(Id::parse(&typed(typo)).unwrap_err().message.to_string().contains("typo"), "{form} {typo}");
            assert_eq!(all(&format!("{typo} {}", typed(other))), None, "{form} {typo}");
        }
    }
    assert_eq!([all(""), all(" . "), all("ID:")], [None, None, None]);
}

#[test]
fn the_letters_id_within_an_id_are_no_label() {
    let printed = with_check("T10808CE1DD4SK3");
    let typed = format!("tl o8o8ce id {}", &printed[12..]);
    assert_eq!(Id::parse(&typed).unwrap().to_string(), printed);
    assert_eq!(Id::parse_all(&typed).unwrap()[0].to_string(), printed);
}

#[test]
fn any_two_wrong_characters_fail_the_check() {
    const LENGTH: usize = 23;
    // A short ID is checked as a long one that starts with zeros. The code is linear, so it is enough that no word of one or two symbols is valid.
    for (first, second) in (0..LENGTH).flat_map(|first| (0..first).map(move |second| (first, second))) {
        for errors in 1..1024_u16 {
            let mut word = [0; LENGTH];
            (word[first], word[second]) = ((errors >> 5) as u8, (errors & 31) as u8);
            assert_ne!(check(&word[..LENGTH - 2]), word[LENGTH - 2..]);
        }
    }
}

#[test]
fn an_unknown_kind_with_a_good_check_asks_for_an_upgrade() {
    let problem = Id::parse("K1-0909YE-2YD4SK3P4").unwrap_err();
    assert!(!problem.message.to_string().contains("typo") && problem.advice().unwrap().to_string().contains("upgrade"));
}

#[test]
fn a_later_edition_asks_for_an_upgrade() {
    for letters in ["Z99999ZZ7K3QF9A", "Z0W91515NE7K3QF9A2M8C"] {
        let problem = Id::parse(&with_check(letters)).unwrap_err().to_string();
        assert!(problem.contains("edition 9") && problem.contains("upgrade"));
    }
}
