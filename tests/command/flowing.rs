//! Clues and lists that are too long for one block flow around their grid.

use crate::pdf::Structure;
use crate::sandbox::{Sandbox, number};

/// A section of crosswords of the first animals, each with a clue of so many words that names its place.
fn crosswords(sandbox: &Sandbox, animals: usize, length: usize) -> String {
    let animals = sandbox
        .ok("topics animals --edition 2")
        .lines()
        .chain(sandbox.ok("topics garden --edition 2").lines())
        .take(animals)
        .map(String::from)
        .collect::<Vec<_>>();
    let clue = |(at, word): (usize, &String)| {
        format!("'{word}' = 'Clue{at}begins {}clue{at}ends'", "and goes on ".repeat(length / 3))
    };
    format!(
        "[[section]]\nkind = 'crossword'\nwords = {{ {} }}\n",
        Vec::from_iter(animals.iter().enumerate().map(clue)).join(", ")
    )
}

fn has_all(pdf: &Structure, pages: std::ops::RangeInclusive<usize>, clues: usize) -> bool {
    let is_whole =
        |at: usize, page: usize| pdf.has(page, &format!("Clue{at}begins")) && pdf.has(page, &format!("clue{at}ends"));
    (0..clues).all(|at| pages.clone().any(|page| is_whole(at, page)))
}

#[test]
fn twenty_definitions_make_one_worksheet() {
    let sandbox = Sandbox::new();
    for paper in ["a4", "letter"] {
        let built = sandbox.build(format!("worksheet = true\npaper = '{paper}'\n{}", crosswords(&sandbox, 20, 9)));
        let page = number(&built.puzzles()[0]["page"]);
        assert!(has_all(&Structure::of(&built.pdf), page..=page, 20), "{paper}");
    }
}

#[test]
fn a_grid_that_fills_its_page_among_flowing_clues_keeps_within_the_margins() {
    let sandbox = Sandbox::new();
    let section = crosswords(&sandbox, 12, 9).replace("kind = 'crossword'", "kind = ['crossword', 'sudoku']");
    assert_eq!(sandbox.build(format!("template = 'large-print'\n{section}count = 20")).puzzles().len(), 20);
}

#[test]
fn clues_run_on_to_the_facing_page() {
    let sandbox = Sandbox::new();
    let built = sandbox.build(format!("template = 'kdp'\n{}count = 10", crosswords(&sandbox, 24, 12)));
    let pdf = Structure::of(&built.pdf);
    for puzzle in built.puzzles() {
        let page = number(&puzzle["page"]);
        assert!(page.is_multiple_of(2) && pdf.has(page + 1, "continued"), "{page}");
        assert!(has_all(&pdf, page..=page + 1, 24), "{page}");
    }
}

#[test]
fn seventy_five_words_make_a_crossword() {
    let sandbox = Sandbox::new();
    let built = sandbox.build(crosswords(&sandbox, 75, 0));
    let puzzle = &built.puzzles()[0];
    assert_eq!(puzzle["words"].as_array().unwrap().len(), 75);
    let page = number(&puzzle["page"]);
    assert!(has_all(&Structure::of(&built.pdf), page..=page + 1, 75));
}
