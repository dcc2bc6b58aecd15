//! No page says what is not so.

use crate::pdf::{Structure, render};
use crate::sandbox::{Sandbox, number};

fn all_text(pdf: &[u8]) -> String {
    let pdf = Structure::of(pdf);
    (1..=pdf.pages()).map(|page| pdf.text(page)).collect::<String>().replace(char::is_whitespace, "")
}

#[test]
fn the_starters_keep_their_word() {
    for starter in ["variety --template kdp", "activities", "word-search"] {
        let sandbox = Sandbox::new();
        sandbox.ok(&format!("init --for {starter}"));
        let built = sandbox.print("build book.toml");
        let key = if starter == "word-search" { "topic" } else { "name" };
        let own = built.puzzles().iter().filter(|puzzle| puzzle["kind"] == "nonogram" || starter == "word-search");
        let names: Vec<_> = own.map(|puzzle| puzzle[key].as_str().unwrap()).collect();
        assert!(names.len() >= 24 && (1..names.len()).all(|at| !names[..at].contains(&names[at])), "{starter}");
    }
}

#[test]
fn a_book_promises_only_what_is_proved() {
    let sandbox = Sandbox::new();
    let text = |top: &str, section: &str| {
        sandbox
            .write("book.toml", format!("template = 'kdp'\n{top}\n[[section]]\ncount = 24\nper_page = 1\n{section}"));
        sandbox.ok("cover book.toml");
        all_text(&sandbox.print("build book.toml").pdf) + &all_text(&sandbox.read("book-cover.pdf"))
    };
    let clues = "otter: Sleek, seal: Grey, lobster: Red, oyster: Shut, turtle: Slow, starfish: Arms, eel: Long"
        .replace(", ", "\\n");
    let crosswords = text("", &format!("kind = 'crossword'\nwords = \"{clues}\""));
    assert!(!crosswords.contains("onesolution") && crosswords.matches("comeswithitsanswer").count() == 2);
    assert!(!text("audience = 'children'", "kind = 'nonogram'\nsize = 10").contains("picture"));
    assert!(text("", "kind = 'nonogram'").contains("phosphor-icons/core/blob/main/LICENSE"));
}

#[test]
fn the_cover_and_the_example_have_the_books_own_words() {
    let sandbox = Sandbox::new();
    let christmas: Vec<_> = sandbox
        .ok("topics christmas --edition 2")
        .lines()
        .map(|word| word.replace([' ', '-'], "").to_uppercase())
        .collect();
    let own = ["OTTER", "WALRUS", "LOBSTER", "OYSTER"].map(String::from);
    for (words, expected) in
        [("topic = 'christmas'", &christmas[..]), ("words = 'otter, walrus, lobster, oyster'", &own)]
    {
        sandbox.write("book.toml", format!("template = 'kdp'\n[[section]]\nkind = 'word-search'\n{words}\ncount = 30"));
        sandbox.ok("cover book.toml");
        let built = sandbox.print("build book.toml");
        let opener = Structure::of(&built.pdf).text(number(&built.puzzles()[0]["page"]) - 1);
        // An easy grid has words that run across.
        for text in [all_text(&sandbox.read("book-cover.pdf")), opener.replace(char::is_whitespace, "")] {
            assert!(expected.iter().any(|word| word.len() > 4 && text.contains(word.as_str())), "{text}");
        }
    }
}

#[test]
fn a_gap_with_words_all_round_it_is_dark() {
    let built = Sandbox::new().build("edition = 2\n[[section]]\nkind = 'word-fit'\ncount = 2");
    let mut gaps = 0;
    for puzzle in built.puzzles() {
        let picture = render(&built.pdf, number(&puzzle["page"]), 1.0);
        let [x, y, width, _] = serde_json::from_value::<[f64; 4]>(puzzle["box"].clone()).unwrap();
        let is_cell = |row: usize, col: usize| puzzle["givens"][row].as_str().unwrap().as_bytes()[col] != b'#';
        for (row, col) in (1..14).flat_map(|row| (1..14).map(move |col| (row, col))) {
            let grey = picture.grey(x + (col as f64 + 0.5) * width / 15.0, y + (row as f64 + 0.5) * width / 15.0);
            if is_cell(row - 1, col) && is_cell(row + 1, col) && is_cell(row, col - 1) && is_cell(row, col + 1) {
                assert_eq!(grey < 128, !is_cell(row, col));
                gaps += usize::from(grey < 128);
            }
        }
    }
    assert!(gaps > 0);
}
