//! What edition 3 has printed stays as it is.

use thermobook::board::Edition;
use thermobook::kinds;
use walkdir::WalkDir;

use crate::edition_1::{assert_rebuilt, digest, frozen_in};
use crate::edition_2::assert_sealed;
use crate::pdf::Structure;
use crate::sandbox::{Sandbox, number, project};

const WORDS: [&str; 6] = ["crossword", "arrowword", "codeword", "scramble", "cryptogram", "logic-grid"];

#[test]
fn thermometers_rebuild_their_grids() {
    let lines = frozen_in(3, "thermometers.txt");
    assert!(lines.len() > 250);
    assert_rebuilt(&lines, 2);
}

#[test]
fn puzzles_of_words_and_pictures_rebuild_their_grids() {
    for name in ["word-search", "word-fit", "maze", "nonogram", "dot-to-dot"].into_iter().chain(WORDS) {
        assert_sealed(kinds::parse(name).unwrap(), Edition::Three);
    }
}

#[test]
fn the_packs_are_sealed() {
    let line_of = |owner: &str| {
        let files = WalkDir::new(project(&format!("material/{owner}/edition_3"))).sort_by_file_name().into_iter();
        let texts = files.filter_map(|entry| std::fs::read_to_string(entry.unwrap().path()).ok());
        format!("{owner} {}", digest(&String::from_iter(texts)))
    };
    assert_eq!(["all", "de", "en", "en-US", "es", "fr", "pictures"].map(line_of), frozen_in(3, "material.txt")[..]);
}

#[test]
fn a_week_has_its_sealed_ids_and_rises() {
    let built = Sandbox::new().print("week --from 2027-01-04 --edition 3");
    assert_eq!(built.ids(), frozen_in(3, "week.txt"));
    assert!(built.puzzles().is_sorted_by_key(|puzzle| number(&puzzle["effort"])));
}

#[test]
fn a_year_of_hints_takes_few_pages_and_each_leads_to_the_next() {
    let built = Sandbox::new().build(
        "edition = 3\ntemplate = 'kdp'\nhints = true\nstart = 2028-01-01\n[[section]]\nuntil = 2028-12-31\n\
         kind = ['thermometers', 'thermo-sudoku']\nlevel = ['easy', 'medium', 'hard']",
    );
    let pdf = Structure::of(&built.pdf);
    let page_of = |title: &str| (4..).find(|&page| pdf.has(page, title)).unwrap();
    assert!(number(&built.puzzles()[0]["answer_page"]) - page_of("First hints") <= 55);
    assert!(pdf.has(3, "Contents") && pdf.has(3, "February"));

    // From the first hints to the second, and from those to the third, no pointer leads back or to a page of other hints.
    let starts = ["First hints", "Second hints", "Third hints"].map(page_of);
    let mut pointers = Vec::new();
    for page in starts[0]..=starts[2] {
        let text = pdf.text(page).replace(char::is_whitespace, "");
        pointers.extend(text.split("Next:p.").skip(1).map(|after| after[..3].parse::<usize>().unwrap()));
    }
    let above_easy = built.puzzles().iter().filter(|puzzle| puzzle["level"] != "easy").count();
    assert_eq!(pointers.len(), 2 * above_easy);
    assert!(pointers.is_sorted() && pointers[0] == starts[1] && pointers[above_easy] == starts[2]);
}
