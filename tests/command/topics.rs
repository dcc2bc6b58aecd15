//! The words and pictures of edition 3, as a publisher meets them.

use std::collections::HashSet;

use serde_json::Value;

use crate::pdf::Structure;
use crate::sandbox::{Sandbox, json_lines, project};

const HEAD: &str = "edition = 3\nlanguage = 'en-US'\nseed = 'topics'\n";

fn topics(puzzles: &[Value]) -> Vec<String> {
    puzzles.iter().map(|puzzle| puzzle["topic"].as_str().unwrap().into()).collect()
}

fn different<T: Eq + std::hash::Hash>(items: impl IntoIterator<Item = T>) -> usize {
    HashSet::<T>::from_iter(items).len()
}

#[test]
fn four_volumes_repeat_no_topic_and_few_words() {
    let sandbox = Sandbox::new();
    sandbox.write("vol1.toml", format!("{HEAD}[[section]]\nkind = 'word-search'\ncount = 100"));
    (1..4).for_each(|volume| _ = sandbox.ok(&format!("init --after vol{volume}.toml")));
    let mut all = Vec::new();
    for volume in 1..=4 {
        let built = sandbox.print(&format!("build vol{volume}.toml"));
        let lists = Vec::from_iter(built.puzzles().iter().map(|puzzle| puzzle["words"].as_array().unwrap()));
        assert!(lists.iter().all(|words| words.len() >= 18));
        let words = Vec::from_iter(lists.into_iter().flatten().map(|word| word["letters"].to_string()));
        assert!(100 * different(&words) >= 85 * words.len());
        all.extend(topics(built.puzzles()));
    }
    assert_eq!(different(all), 400);
}

#[test]
fn a_collection_is_used_up_before_a_topic_comes_again_and_the_build_says_so() {
    let sandbox = Sandbox::new();
    let section =
        |kind: &str, count: usize| format!("[[section]]\nkind = '{kind}'\ntopic = 'easter'\ncount = {count}\n");
    let spec = format!("{HEAD}{}{}", section("word-search", 6), section("word-fit", 6));
    let all = topics(sandbox.build(&spec).puzzles());
    assert!(different(&all[..6]) == 6 && different(&all[6..]) == 6 && all[..6] != all[6..]);
    assert!(sandbox.write("again.toml", spec).run("build again.toml").err.contains("6 puzzles have a topic"));

    let spec = format!("{HEAD}{}{}", section("word-search", 3), section("word-fit", 3));
    assert_eq!(different(topics(sandbox.build(&spec).puzzles())), 6);
    assert!(!sandbox.write("once.toml", spec).run("build once.toml").err.contains("topic"));
}

#[test]
fn a_weekly_column_goes_through_its_collection_and_a_day_keeps_its_puzzle() {
    let sandbox = Sandbox::new();
    let weekly = "start = 2027-01-04\n[[section]]\nkind = 'word-search'\ntopic = 'christmas'\ndays = 'mon'\ncount = 28";
    assert_eq!(different(topics(sandbox.build(format!("{HEAD}{weekly}")).puzzles())), 28);
    let daily = |start: &str| {
        sandbox.build(format!("{HEAD}start = {start}\n[[section]]\nkind = 'word-search'\ncount = 5")).ids()
    };
    assert_eq!(daily("2027-01-04")[2..], daily("2027-01-06")[..3]);
}

#[test]
fn children_get_only_words_of_their_age() {
    let sandbox = Sandbox::new();
    let listed = json_lines(&sandbox.ok("topics --language en-US --ages 4-6 --format json"));
    let theirs = HashSet::<_>::from_iter(listed.iter().map(|topic| topic["name"].as_str().unwrap().to_string()));
    let built = sandbox.build(format!("{HEAD}[[section]]\nkind = 'word-search'\nages = 5\ncount = {}", theirs.len()));
    assert_eq!(HashSet::from_iter(topics(built.puzzles())), theirs);
    assert!(
        built.puzzles().iter().all(|puzzle| puzzle["width"] == 7 && puzzle["words"].as_array().unwrap().len() >= 5)
    );

    let grown_up = format!("{HEAD}ages = '4-6'\n[[section]]\nkind = 'word-search'\ntopic = 'dinosaurs'\ncount = 1");
    assert!(sandbox.write("book.toml", grown_up).run("build book.toml").err.contains("not for the ages 4-6"));
}

#[test]
fn every_topic_gives_each_kind_at_its_extremes() {
    let sandbox = Sandbox::new();
    for (language, count) in [("en-US", 41), ("de", 11), ("fr", 11), ("es", 11)] {
        for recipe in [
            "word-search --size 6 --level expert",
            "word-search --size 18 --level hard",
            "word-fit --size 13 --level hard",
        ] {
            for readers in ["--ages 4-6", "--ages 7-9", "--topic food"] {
                sandbox.ok(&format!(
                    "generate --edition 3 --seed s --language {language} --count {count} {readers} --kind {recipe}"
                ));
            }
        }
    }
}

#[test]
fn no_grid_spells_the_worst_words_of_any_language() {
    let worst = std::fs::read_to_string(project("material/all/edition_3/worst.txt")).unwrap().to_uppercase();
    let plain = |text: &str| text.replace('Ä', "A").replace('Ö', "O").replace('Ü', "U").replace('Ñ', "N");
    let worst = Vec::from_iter(worst.lines().chain(["PORN"]).map(plain));
    for language in ["en", "en-US", "de", "fr", "es"] {
        let line =
            format!("generate --kind word-search --edition 3 --seed s --count 150 --format json --language {language}");
        for puzzle in json_lines(&Sandbox::new().ok(&line)) {
            let rows =
                Vec::from_iter(puzzle["letters"].as_array().unwrap().iter().map(|row| plain(row.as_str().unwrap())));
            let letter = |row: isize, col: isize| {
                rows.get(row as usize)?.as_bytes().get(col as usize).map(|&byte| char::from(byte))
            };
            let mut read = String::new();
            for at in -15..30 {
                for ((row, col), (down, right)) in
                    [((at, 0), (0, 1)), ((0, at), (1, 0)), ((0, at), (1, 1)), ((0, at), (1, -1))]
                {
                    read.extend((0..15).filter_map(|step| letter(row + step * down, col + step * right)).chain([' ']));
                }
            }
            let listed = plain(&puzzle["words"].to_string());
            for word in worst.iter().flat_map(|word| [word.clone(), word.chars().rev().collect()]) {
                let is_listed = || listed.contains(&word) || listed.contains(&String::from_iter(word.chars().rev()));
                assert!(!read.contains(&word) || is_listed(), "{word} in {}", puzzle["id"]);
            }
        }
    }
}

#[test]
fn an_american_book_has_letter_paper_and_its_own_dates_and_spelling() {
    let built = Sandbox::new().build(format!("{HEAD}start = 2027-07-04\n[[section]]\nkind = 'slitherlink'\ncount = 1"));
    let pdf = Structure::of(&built.pdf);
    assert_eq!(pdf.page_box(1, "MediaBox"), [0.0, 0.0, 612.0, 792.0]);
    assert!(pdf.has(1, "Sunday, July 4, 2027") && pdf.has(1, "neighboring"));
}

#[test]
fn a_shape_comes_only_at_sizes_that_show_it() {
    let sandbox = Sandbox::new();
    let spec = |size: &str| format!("{HEAD}[[section]]\nkind = 'word-search'\nshape = 'butterfly'\ncount = 1\n{size}");
    assert!(sandbox.write("book.toml", spec("size = 14")).run("build book.toml").err.contains("20 or more"));
    assert_eq!(sandbox.build(spec("")).puzzles()[0]["width"], 20);
}

#[test]
fn small_nonograms_show_pictures() {
    let built = Sandbox::new().build(format!("{HEAD}[[section]]\nkind = 'nonogram'\nsize = [5, 10]\ncount = 48"));
    assert_eq!(
        different(built.puzzles().iter().map(|puzzle| (puzzle["name"].as_str().unwrap(), puzzle["width"].as_u64()))),
        48
    );
}

#[test]
fn topics_and_pictures_are_found_by_any_word() {
    let sandbox = Sandbox::new();
    assert!(sandbox.ok("topics").contains("The Good Old Days"));
    assert!(sandbox.ok("topics Puffin").contains("seabirds"));
    assert!(sandbox.ok("topics vegetables --language en-US").contains("zucchini"));
    assert!(sandbox.ok("topics animals --edition 2").starts_with("lion\n"));
    assert!(sandbox.run("topics chrismas").err.contains("did you mean \"christmas\""));
    assert!(sandbox.ok("pictures --art bee").contains("honeybee"));
    assert!(sandbox.ok("pictures skat").contains("from size 14:\nice-skate"));
}
