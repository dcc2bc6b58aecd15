use std::collections::{BTreeMap, BTreeSet};

use super::*;

/// Each entry and attribute of a language's own files, by its file and key, with its placeholders.
fn entries(language: Language) -> BTreeMap<(String, String), BTreeSet<&'static str>> {
    let folder = format!("languages/{}/", language.name());
    let mut entries = BTreeMap::new();
    for file in crate::shipped::FILES.iter().filter(|file| file.path.starts_with(&folder)) {
        let Some(name) = file.path.rsplit('/').next().unwrap().strip_suffix(".ftl") else { continue };
        assert!(language.catalogue(name).is_some());
        let (mut entry, mut key) = ("", String::new());
        for line in file.text().lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
            let start = line.split(" =").next().unwrap().trim();
            if line.starts_with(char::is_alphabetic) {
                (entry, key) = (start, start.into());
                assert!(!entries.contains_key(&(name.into(), key.clone())), "{} has {key} twice", file.path);
            } else if start.starts_with('.') {
                key = format!("{entry}{start}");
            }
            let names = line.split("{ $").skip(1).map(|rest| rest.split(' ').next().unwrap());
            entries.entry((name.to_string(), key.clone())).or_insert_with(BTreeSet::new).extend(names);
        }
    }
    entries
}

/// An error is made of keys alone, so this holds for all that the studio and the player can say.
#[test]
fn every_entry_is_translated_with_its_placeholders() {
    let english = entries(Language::ENGLISH);
    for language in Language::all() {
        let own = entries(language);
        for (key, names) in &own {
            assert_eq!(Some(names), english.get(key), "{language:?} {key:?}");
        }
        let lacking = Vec::from_iter(english.keys().filter(|&key| !own.contains_key(key)));
        assert!(lacking.is_empty() || language.parent().is_some(), "{language:?} lacks {lacking:?}");
    }
}

#[test]
fn a_key_names_its_file_and_what_comes_first_replaces_an_entry() {
    let english = entries(Language::ENGLISH);
    for ((file, key), names) in &english {
        let home = key::file_of(key);
        assert!([home, CHILDREN, FORM].contains(&file.as_str()), "{key} is in {file}");
        assert!(names.is_subset(&english[&(home.into(), key.clone())]) || file == FORM, "{key}");
    }
}

#[test]
fn children_get_short_sentences() {
    for children in Language::all().filter_map(|language| language.catalogue(CHILDREN)) {
        for text in children.keys().map(|key| children.text(key).unwrap()) {
            assert!(text.split(['.', '?', ':']).all(|sentence| sentence.split(' ').count() <= 20), "{text}");
        }
    }
}

#[test]
fn a_plural_is_that_of_the_language() {
    let none_in =
        |tag| Words::new(Language::tagged(tag).unwrap()).say(&Phrase::counted(0, "one".into(), "more".into()));
    assert_eq!([none_in("en"), none_in("fr")], ["more", "one"]);
    let mut words = Words::default();
    words.replace("puzzle_count", "{count} grids".into());
    assert_eq!([1, 1200].map(|count| words.puzzle_count(count)), ["1 puzzle", "1200 grids"]);
}

#[test]
fn braces_in_values_and_doubled_braces_stay() {
    let mut words = Words::default();
    assert_eq!(words.range("{ $to }", "{from}"), "{ $to } to {from}");
    words.replace("range", "{{{from}}} {} {to}".into());
    assert_eq!(words.range("{to}", "{from}"), "{{to}} {} {from}");
    assert_eq!(Words::placeholders("range"), ["from", "to"]);
    words.replace("answers", "{page}".into());
    assert_eq!(words.get(key!("answers")), "{page}");
}

#[test]
fn cells_along_a_line_are_told_by_their_ends() {
    let cells = [(0, 7), (1, 7), (2, 7), (3, 7), (3, 6), (3, 5), (5, 2), (5, 1), (5, 0), (6, 1)];
    let all = Phrase::all(cells.map(|(row, col)| Phrase::Cell { row, col }));
    assert_eq!(all.to_string(), "r1c8 to r4c8, r4c7, r4c6, r6c3 to r6c1 and r7c2");
}
