//! Scrambles, cryptograms and logic grids from the user's material, and a book in which kinds take turns.

use std::collections::HashSet;

use serde_json::json;

use crate::pdf::Structure;
use crate::sandbox::{Sandbox, number};

#[test]
fn a_scramble_has_all_of_a_list_and_a_first_letter_where_one_is_needed() {
    let built =
        Sandbox::new().build("[[section]]\nkind = 'scramble'\nlevel = 'hard'\nwords = 'lemon, puppy, sea otter'");
    let mut words = Vec::from_iter(
        built.puzzles()[0]["words"]
            .as_array()
            .unwrap()
            .iter()
            .map(|word| format!("{} {}", word["letters"], word["first"])),
    );
    words.sort();
    assert_eq!(words, ["\"LEMON\" true", "\"PUPPY\" false", "\"SEAOTTER\" false"]);
}

#[test]
fn each_sentence_gives_a_cryptogram_whose_key_and_hint_are_in_words() {
    let sandbox = Sandbox::new();
    sandbox.write("q.txt", "\u{feff}# Mine\r\n\r\nThe café sells twelve kinds of bread, and we’ve tried 11.\r\nEvery garden needs a patient friend with a watering can.\r\n");
    let built = sandbox.build("hints = true\n[[section]]\nkind = 'cryptogram'\nlevel = 'medium'\ntext_file = 'q.txt'");
    let (pdf, puzzle) = (Structure::of(&built.pdf), &built.puzzles()[0]);
    assert_eq!(
        (built.puzzles().len(), &puzzle["text"]),
        (2, &json!("The cafe sells twelve kinds of bread, and we’ve tried 11."))
    );
    assert!(puzzle["cipher"].as_str().unwrap().ends_with(" 11."));
    assert!(pdf.has(number(&puzzle["answer_page"]), "The café sells"));
    assert!((2..=number(&puzzle["answer_page"])).any(|page| pdf.has(page, "The letter")));
    sandbox.write("book.json", built.manifest.to_string()).ok("verify book.json");
}

#[test]
fn numbers_are_no_part_of_typed_sentences_and_text_is_not_taken_for_one() {
    let (sandbox, sentence) = (Sandbox::new(), "Every garden needs a patient friend with a watering can.");
    let section = "[[section]]\nkind = 'cryptogram'";
    let built =
        sandbox.build(format!("{section}\ntexts = ['1. {sentence}', '2. The baker sells twelve kinds of bread.']"));
    assert_eq!(built.puzzles()[0]["text"], sentence);
    let run = sandbox.write("a.toml", format!("{section}\ncount = 1\ntext = '{sentence}'")).run("build a.toml");
    assert!(run.status == 0 && run.err.contains("write texts"), "{}", run.err);
}

#[test]
fn neither_the_cover_nor_the_example_gives_a_sentence_away() {
    let (sandbox, book) = (Sandbox::new(), "edition = 3\ntemplate = 'kdp'\npaper = '8.5x11in'\nages = '4-6'");
    sandbox.write("book.toml", format!("{book}\n[[section]]\nkind = 'cryptogram'\ncount = 30\nper_page = 1"));
    let built = sandbox.print("build book.toml");
    sandbox.ok("cover book.toml");
    let (pdf, cover) = (Structure::of(&built.pdf), Structure::of(&sandbox.read("book-cover.pdf")));
    let letters = |text: &str| text.to_uppercase().replace(|sign: char| !sign.is_alphabetic(), "");
    let front = String::from_iter((1..number(&built.puzzles()[0]["page"])).map(|page| pdf.text(page)));
    let shown = letters(&(front + &cover.text(1)));
    for text in built.puzzles().iter().map(|puzzle| letters(puzzle["text"].as_str().unwrap())) {
        assert!(!shown.contains(&text[..12]), "{text}");
    }
}

#[test]
fn another_language_is_proved_by_the_users_dictionary() {
    let sandbox = Sandbox::new();
    sandbox.write("de.dic", "6\nLampe/N\nPalme/N\nBär\nder\nsucht\nHonig\n");
    let built = sandbox.build(
        "language = 'de'\n[[section]]\nkind = ['scramble', 'cryptogram']\nlevel = 'hard'\ndictionary = 'de.dic'\ncount = 2\n\
         words = ['Lampe', 'Bär']\ntexts = 'Der Bär sucht Honig.'",
    );
    let has_first = |letters: &str| {
        built.puzzles()[0]["words"]
            .as_array()
            .unwrap()
            .iter()
            .any(|word| word["letters"] == letters && word["first"] == true)
    };
    assert!(has_first("LAMPE") && !has_first("BÄR") && built.puzzles()[1]["text"] == "Der Bär sucht Honig.");
    sandbox.write("book.json", built.manifest.to_string()).ok("verify book.json");
}

#[test]
fn own_categories_give_a_logic_grid_with_a_table_for_its_key() {
    let built = Sandbox::new().build(
        "[[section]]\nkind = 'logic-grid'\nlevel = ['easy', 'medium', 'hard']\ncount = 3\n[section.categories]\n\
         Name = ['Ann', 'Bo', 'Cy', 'Di']\nPet = 'cat, dog, fish, owl'\nAge = [7, 8, 9, 10]",
    );
    let pdf = Structure::of(&built.pdf);
    for puzzle in built.puzzles() {
        assert_eq!(puzzle["categories"][2], json!({"name": "Age", "items": ["7", "8", "9", "10"]}));
        let item = |category: usize| {
            puzzle["categories"][category]["items"][number(&puzzle["solution"][0][category])].as_str().unwrap()
        };
        assert!(
            pdf.text(number(&puzzle["answer_page"]))
                .replace(char::is_whitespace, "")
                .contains(&[0, 1, 2].map(item).concat())
        );
    }
}

#[test]
fn material_that_gives_no_puzzle_is_refused_at_its_place() {
    let sandbox = Sandbox::new();
    for (keys, said) in [
        ("kind = 'scramble'\nwords = 'trail, puppy, lion'", "\"trail\" (TRIAL) and \"lion\" (LOIN)"),
        ("kind = 'scramble'\nwords = 'otter, puppy'\nsize = 6", "leave size out"),
        ("kind = 'cryptogram'\ntexts = 'Hi Zed.'", "make it longer"),
        ("kind = 'cryptogram'\ntexts = 'Supercalifragilisticexpialidocious is long.'", "18 characters"),
        ("kind = 'logic-grid'\ncategories = { A = 'a, b, c', B = 'd, e', C = 'g, h, i' }", "equally many"),
        ("kind = 'logic-grid'\ncategories = { A = 'a, b, c', B = 'd, e, A', C = 'g, h, i' }", "comes twice"),
        (
            "kind = 'logic-grid'\n[section.categories]\nA = 'a, b, c'\nlevel = 'hard'",
            "move it above [section.categories]",
        ),
        ("kind = 'logic-grid'\ncount = 1\n[categories]\nA = 'a, b, c'", "write [section.categories]"),
        (
            "kind = 'logic-grid'\nstyle = 'mystery'\ncategories = { A = 'a, b, c', B = 'd, e, f', C = 'g, h, i' }",
            "leave out style",
        ),
        ("kind = 'logic-grid'\ncategories = {}", "3 to 5 categories"),
    ] {
        let run = sandbox.write("bad.toml", format!("[[section]]\n{keys}")).run("build bad.toml");
        assert!(run.status == 2 && run.err.contains(said) && run.err.contains("bad.toml:"), "{keys}\n{}", run.err);
    }
}

#[test]
fn stories_and_long_lists_fit_narrow_pages_and_large_print() {
    for (book, section) in [
        ("template = 'kdp'\npaper = '6x9in'", "kind = ['logic-grid', 'sudoku']"),
        ("template = 'large-print'", "kind = 'logic-grid'"),
        ("template = 'large-print'\ndecor = { picture = true }", "kind = ['logic-grid', 'scramble']"),
        ("template = 'large-print'", "kind = ['logic-grid', 'sudoku', 'word-search']"),
        ("template = 'large-print-home'", "kind = ['logic-grid', 'sudoku', 'word-search']"),
        ("template = 'large-print'", "kind = 'word-fit'\nstyle = 'american'"),
    ] {
        let spec = format!("edition = 3\n{book}\n[[section]]\n{section}\nlevel = ['easy', 'hard']\ncount = 22");
        assert_eq!(Sandbox::new().build(spec).puzzles().len(), 22);
    }
}

#[test]
fn small_puzzles_of_a_mixed_book_share_their_pages() {
    let built = Sandbox::new().build(
        "edition = 3\npaper = 'letter'\n[[section]]\nkind = ['crossword', 'scramble', 'cryptogram', 'logic-grid', 'sudoku']\ncount = 20",
    );
    let pages = Vec::from_iter(built.puzzles().iter().map(|puzzle| number(&puzzle["page"])));
    assert!(pages.chunks(5).all(|five| five[1] > five[0] && five[4] <= five[0] + 2), "{pages:?}");
}

#[test]
fn the_longest_stories_leave_room_for_a_sudoku() {
    let built = Sandbox::new().build(
        "edition = 3\ntitle = 'T'\ntemplate = 'kdp'\npaper = '8.5x11in'\n[[section]]\nkind = ['logic-grid', 'sudoku', 'codeword']\ncount = 60",
    );
    let pages = Vec::from_iter(built.puzzles().iter().map(|puzzle| number(&puzzle["page"])));
    assert!(pages.chunks(3).all(|three| three[0] == three[1]), "{pages:?}");
}

#[test]
fn cryptograms_fit_the_smallest_paperback() {
    let spec =
        "edition = 3\ntitle = 'T'\ntemplate = 'kdp'\npaper = '5x8in'\n[[section]]\nkind = 'cryptogram'\ncount = 30";
    assert_eq!(Sandbox::new().build(spec).puzzles().len(), 30);
}

#[test]
fn no_note_prints_the_answer_of_a_cryptogram() {
    let section = "[[section]]\nkind = ['word-search', 'cryptogram']\ntopic = 'christmas'\ncount = 40";
    let built = Sandbox::new().build(format!("edition = 3\ndecor = {{ note = true }}\n{section}"));
    let (pdf, key) = (Structure::of(&built.pdf), number(&built.puzzles()[0]["answer_page"]));
    assert!((1..key).any(|page| pdf.has(page, "Did you know?")));
    for text in built.puzzles().iter().filter_map(|puzzle| puzzle["text"].as_str()) {
        assert!((1..key).all(|page| !pdf.has(page, text)), "{text}");
    }
}

#[test]
fn a_redrawn_cryptogram_has_another_sentence_of_its_collection() {
    let sandbox = Sandbox::new();
    let spec = |redraw: &str, topic: &str| {
        format!("edition = 3\n{redraw}\n[[section]]\nkind = 'cryptogram'\ntopic = '{topic}'\ncount = 1")
    };
    let topics = ["", "redraw = [1]", "redraw = [1, 1]"]
        .map(|redraw| sandbox.build(spec(redraw, "christmas")).puzzles()[0]["topic"].as_str().unwrap().to_string());
    let all = sandbox.ok("topics christmas --format json");
    assert!(HashSet::from(topics.clone()).len() == 3 && topics.iter().all(|topic| all.contains(topic)), "{topics:?}");
    assert_eq!(sandbox.write("one.toml", spec("redraw = [1]", &topics[0])).run("build one.toml").status, 2);
}

#[test]
fn no_story_comes_again_in_a_week_a_book_or_its_next_volume() {
    let sandbox = Sandbox::new();
    let title = |puzzle: &serde_json::Value| {
        let story = puzzle["story"].as_str().unwrap();
        ["three", "four", "five"].iter().fold(story.to_string(), |story, count| story.replace(count, ""))
    };
    let week = sandbox.print("week --kind logic-grid --from 2027-03-01");
    assert_eq!(HashSet::<_>::from_iter(week.puzzles().iter().map(title)).len(), 7);
    let section = "[[section]]\nkind = 'logic-grid'\nstyle = ['standard', 'mystery']\ncount = 6";
    let first = sandbox.write("one.toml", format!("seed = 'a'\n{section}")).print("build one.toml");
    sandbox.ok("init two.toml --after one.toml");
    let second = sandbox.print("build two.toml");
    assert_eq!(HashSet::<_>::from_iter(first.puzzles().iter().chain(second.puzzles()).map(title)).len(), 12);
}

#[test]
fn a_large_arrowword_leaves_the_other_puzzles_their_codes() {
    let sections = "[[section]]\nkind = 'scramble'\nwords = 'puppy, otter'\n[[section]]\nkind = 'arrowword'\ncount = 1";
    let spec = format!("edition = 3\nplay_url = 'https://example.org/play/'\n{sections}");
    let run = Sandbox::new().write("book.toml", spec).run("build book.toml");
    assert!(run.status == 0 && !run.err.contains("Note"), "{}", run.err);
}
