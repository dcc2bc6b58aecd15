//! The parts of a book, its extracts, and its cross-references.

use serde_json::Value;

use crate::pdf::{Structure, render};
use crate::sandbox::{Sandbox, number, project};

const BOOK: &str = "title = 'Book'\ntemplate = 'kdp'\nhints = true\nintroduction = 'Welcome.'\nstart = 2027-03-01
[[section]]\ntitle = 'Small ones'\ncount = 13\nsize = [5, 8]
[[section]]\ntitle = 'With digits'\ncount = 8\nkind = 'thermo-sudoku'";

#[test]
fn every_book_in_the_project_builds_and_verifies() {
    let sandbox = Sandbox::new();
    for name in [
        "sampler",
        "week",
        "year",
        "large-print",
        "children",
        "variety",
        "imprint/book",
        "class",
        "setter",
        "care-home",
    ] {
        let built = sandbox.print_with(&["build", &project(&format!("books/{name}.toml"))]);
        assert_eq!(Structure::of(&built.pdf).pages(), number(&built.manifest["pages"]));
        let sheet = |page: &Value| number(page).div_ceil(2);
        assert!(built.puzzles().iter().all(|puzzle| sheet(&puzzle["answer_page"]) > sheet(&puzzle["page"])));
        let generated = built.puzzles().iter().filter(|puzzle| puzzle["id"].is_string()).count();
        assert!(sandbox.ok("verify out.json").starts_with(&format!("{generated} of {generated} ")));
    }
}

#[test]
fn every_starter_spec_builds_as_it_stands() {
    let sandbox = Sandbox::new();
    let mut firsts = std::collections::HashSet::new();
    for book in ["word-search", "activities", "worksheets", "dailies", "christmas"] {
        sandbox.ok(&format!("init {book}.toml --for {book}"));
        sandbox.ok(&format!("build {book}.toml"));
    }
    sandbox.ok("init large.toml --for word-search --template large-print-home");
    sandbox.ok("build large.toml");
    for template in ["home", "screen", "kdp", "lulu", "large-print", "large-print-home"] {
        sandbox.ok(&format!("init {template}.toml --template {template}"));
        assert!(
            firsts.insert(sandbox.print(&format!("build {template}.toml")).ids().remove(0)),
            "each has a fresh seed"
        );
        assert_eq!(
            sandbox.run(&format!("cover {template}.toml")).status,
            if ["home", "screen", "large-print-home"].contains(&template) { 2 } else { 0 }
        );
    }
}

#[test]
fn the_bytes_are_the_same_for_any_number_of_jobs() {
    let sandbox = Sandbox::new();
    sandbox.write("book.toml", BOOK);
    let [one, two] = [1, 2].map(|jobs| sandbox.print(&format!("build book.toml --jobs {jobs}")));
    assert!(one.pdf == two.pdf && one.manifest == two.manifest);
}

#[test]
fn the_library_gives_the_same_bytes_twice_in_one_process() {
    let built = Sandbox::new().print_with(&["build", &project("books/week.toml")]);
    for _ in 0..2 {
        let book = thermobook::Book::from_spec(project("books/week.toml")).unwrap();
        assert!(book.pdf().unwrap() == built.pdf);
        assert_eq!(serde_json::from_str::<Value>(&book.manifest().unwrap()).unwrap(), built.manifest);
    }
}

#[test]
fn a_reprinted_page_is_the_books_own() {
    let sandbox = Sandbox::new();
    let book = sandbox.build(BOOK);
    let (ids, puzzles) = (book.ids(), book.puzzles());
    // The last two share both their pages.
    let again = sandbox.print(&format!("reprint {} {} {} --book book.toml", ids[15], ids[0], ids[1]));
    let pages = [&puzzles[15]["page"], &puzzles[15]["answer_page"], &puzzles[0]["page"], &puzzles[0]["answer_page"]]
        .map(number);
    for (at, page) in [1, 2, 4, 5].into_iter().zip(pages) {
        assert!(render(&again.pdf, at, 2.0) == render(&book.pdf, page, 2.0), "page {page}");
    }
    assert!(Structure::of(&again.pdf).has(3, "First hints"));
    let (alone, key) = (sandbox.print(&format!("reprint {}", ids[15])), sandbox.print(&format!("answers {}", ids[15])));
    assert_eq!(alone.puzzles()[0]["givens"], puzzles[15]["givens"]);
    assert_eq!((&key.manifest["pages"], &key.puzzles()[0]["page"]), (&Value::from(1), &Value::Null));
}

#[test]
fn the_two_parts_make_up_the_whole_book() {
    let sandbox = Sandbox::new();
    let book = sandbox.build(BOOK);
    let [front, key] = ["puzzles", "answers"].map(|part| sandbox.print(&format!("build book.toml --part {part}")));
    assert!(sandbox.print("answers book.toml").pdf == key.pdf);
    let split = number(&front.manifest["pages"]);
    assert_eq!(split + number(&key.manifest["pages"]), number(&book.manifest["pages"]));
    for ((whole, front), key) in book.puzzles().iter().zip(front.puzzles()).zip(key.puzzles()) {
        assert!(
            front["answer_page"].is_null()
                && front["answer_box"].is_null()
                && key["page"].is_null()
                && key["box"].is_null()
        );
        assert_eq!(
            (&front["page"], &front["box"], &key["answer_box"]),
            (&whole["page"], &whole["box"], &whole["answer_box"])
        );
        assert_eq!(split + number(&key["answer_page"]), number(&whole["answer_page"]));
    }
    let page = number(&key.puzzles()[0]["answer_page"]);
    assert!(render(&key.pdf, page, 2.0) == render(&book.pdf, split + page, 2.0));
}

#[test]
fn contents_and_captions_point_at_the_right_pages() {
    let built = Sandbox::new().build(format!("lessons = true\n{BOOK}"));
    let pdf = Structure::of(&built.pdf);
    let texts: Vec<_> = (1..=pdf.pages()).map(|page| pdf.text(page)).collect();
    assert_eq!(texts.len() % 2, 0);
    let mut hints = 0;
    for title in ["Introduction", "Smallones", "Withdigits", "Howtosolve", "Hints", "Answers"] {
        let page = 4 + texts[3..]
            .iter()
            .position(|text| text.trim_start_matches(char::is_numeric).starts_with(title))
            .unwrap();
        assert!(
            page % 2 == 1 && texts[2].contains(&format!("{title}{page}")),
            "{title} opens page {page}: {}",
            texts[2]
        );
        assert!(texts[page - 1].ends_with(&page.to_string()));
        hints = if title == "Hints" { page } else { hints };
    }
    for puzzle in built.puzzles() {
        let (id, page, answer) =
            (puzzle["id"].as_str().unwrap(), number(&puzzle["page"]), number(&puzzle["answer_page"]));
        let first: String = puzzle["hints"][0]["text"].as_str().unwrap().split_whitespace().take(3).collect();
        let is_named = |hint: usize| pdf.has(page, &format!("{id} Hint p. {hint}, answer p. {answer}"));
        assert!((hints..answer).any(|at| is_named(at) && texts[at - 1].contains(&first)), "{}", texts[page - 1]);
        assert!(pdf.has(answer, &format!("{}{id} page {page}", puzzle["number"])), "{}", texts[answer - 1]);
    }
    assert!(pdf.has(number(&built.puzzles()[0]["page"]), "Monday 1 March 2027"));
    assert!(pdf.bookmarks().is_empty() && (1..=pdf.pages()).all(|page| pdf.links(page).is_empty()));
}

#[test]
fn on_screen_links_and_bookmarks_lead_both_ways() {
    let built = Sandbox::new().build(BOOK.replace("kdp", "screen"));
    let pdf = Structure::of(&built.pdf);
    for puzzle in built.puzzles() {
        let (page, answer) = (number(&puzzle["page"]), number(&puzzle["answer_page"]));
        assert!(pdf.links(page).contains(&answer) && pdf.links(answer).contains(&page));
        assert!(
            pdf.bookmarks()
                .iter()
                .any(|(title, to)| title.starts_with(&format!("{} ", puzzle["number"])) && *to == page)
        );
    }
    let (_, section) = pdf.bookmarks().into_iter().find(|(title, _)| title == "With digits").unwrap();
    assert!(pdf.has(section, "With digits") && pdf.links(3).contains(&section));
}

#[test]
fn no_answer_is_on_the_sheet_of_its_own_puzzle() {
    let sandbox = Sandbox::new();
    for days in [1, 2, 5, 7, 9, 30] {
        let week = sandbox.print(&format!("week --from 2027-01-04 --days {days}"));
        assert!(
            week.puzzles()
                .iter()
                .all(|puzzle| number(&puzzle["answer_page"]).div_ceil(2) > number(&puzzle["page"]).div_ceil(2)),
            "{days}"
        );
    }
}

#[test]
fn text_stays_text_in_pages_metadata_and_bookmarks() {
    let text = r"Θερμ (ο) \ <b>&amp; {page} {{x}} %s ) Тест";
    let built = Sandbox::new().build(format!(
        "title = '{text}'\nauthor = '{text}'\ntemplate = 'screen'\n[[section]]\ntitle = '{text}'\ncount = 1"
    ));
    let pdf = Structure::of(&built.pdf);
    assert!(pdf.has(1, text) && pdf.has(2, &format!("© {text}.")) && pdf.has(3, text));
    assert_eq!([pdf.info("Title"), pdf.info("Author")], [text; 2]);
    assert!(pdf.bookmarks().iter().any(|(title, _)| title == text));
}

#[test]
fn languages_labels_and_own_fonts_reach_the_page() {
    let sandbox = Sandbox::new();
    sandbox.write("own.ttf", std::fs::read(project("fonts/NotoSansMono-Regular.ttf")).unwrap());
    // Only the monospaced font has this sign.
    let spec =
        "title = 'A ≡ B'\nlanguage = 'de'\nstart = 2027-03-01\n[[section]]\ncount = 1\n[labels]\neasy = 'Kinderleicht'";
    assert!(sandbox.write("book.toml", spec).run("build book.toml").err.contains("U+2261"));
    let pdf = Structure::of(&sandbox.build(format!("font = 'own.ttf'\n{spec}")).pdf);
    assert!(["A ≡ B", "Montag", "1. März 2027", "Kinderleicht"].iter().all(|text| pdf.has(1, text)), "{}", pdf.text(1));
}
