//! Dense crosswords and their kin: from our bank, around words, from a user's bank, and in other programs' files.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::pdf::Structure;
use crate::sandbox::{Sandbox, json_lines, number};

fn words<'a>(puzzle: &'a Value, key: &str) -> Vec<&'a str> {
    puzzle["words"].as_array().unwrap().iter().map(|word| word[key].as_str().unwrap()).collect()
}

fn squeezed(text: &str) -> String {
    text.replace(char::is_whitespace, "")
}

#[test]
fn a_page_has_every_clue_and_in_large_print_they_face_their_grid() {
    for (template, pages) in [("home", 1), ("large-print", 2)] {
        let spec = format!(
            "template = '{template}'\nedition = 3\n[[section]]\nkind = 'crossword'\nlevel = ['easy', 'medium']\ncount = 10"
        );
        let built = Sandbox::new().build(spec);
        let (pdf, first) = (Structure::of(&built.pdf), number(&built.puzzles()[0]["page"]));
        for (at, puzzle) in built.puzzles().iter().enumerate() {
            let page = first + pages * at;
            assert!(
                puzzle["page"] == page && puzzle["width"] == 13 && (pages == 1 || page % 2 == 0),
                "{template} {at}"
            );
            let text = squeezed(&String::from_iter((page..page + pages).map(|page| pdf.text(page))));
            assert!(words(puzzle, "clue").iter().all(|clue| text.contains(&squeezed(clue))), "{text}");
        }
        assert!(number(&built.puzzles()[9]["answer_page"]) - number(&built.puzzles()[0]["answer_page"]) <= 2);
    }
}

#[test]
fn a_grid_that_fills_its_width_stays_inside_the_margin() {
    for paper in ["a4", "letter"] {
        let built = Sandbox::new().build(format!("paper = '{paper}'\n[[section]]\nkind = 'crossword'\ncount = 3"));
        assert_eq!(built.puzzles()[2]["page"], 3);
    }
}

#[test]
fn a_topic_gives_some_words_and_a_user_gives_all_of_theirs() {
    let sandbox = Sandbox::new();
    let topics = json_lines(&sandbox.ok("topics --format json"));
    let built = sandbox.build(
        "edition = 3\n[[section]]\nkind = ['crossword', 'arrowword', 'word-fit']\nstyle = 'american'\ntopic = 'nature'\ncount = 3\n\
         [[section]]\nkind = ['crossword', 'arrowword']\nstyle = 'british'\ncount = 2\n\
         words = { 'sea otter' = 'It floats on its back', zebu = 'Humped ox', kelp = 'Tall seaweed' }",
    );
    let (themed, own) = built.puzzles().split_at(3);
    for puzzle in themed {
        let topic = &topics.iter().find(|topic| topic["name"] == puzzle["topic"]).unwrap()["words"];
        let is_of_topic =
            |word: &&&str| topic.as_array().unwrap().iter().any(|own| own.as_str().unwrap().eq_ignore_ascii_case(word));
        assert!(words(puzzle, "text").iter().filter(is_of_topic).count() >= 3 && puzzle["id"].is_string());
    }
    for puzzle in own {
        assert!(["SEAOTTER", "ZEBU", "KELP"].iter().all(|word| words(puzzle, "letters").contains(word)));
        assert!(words(puzzle, "clue").contains(&"It floats on its back") && words(puzzle, "clue").len() > 20);
    }
    sandbox.write("book.json", built.manifest.to_string()).ok("verify book.json");
}

#[test]
fn a_clue_file_takes_the_place_of_our_bank_in_any_language() {
    let sandbox = Sandbox::new();
    let ours = json_lines(&sandbox.ok("clues --format json"));
    // Backwards, and with a letter that English lacks, they are nobody's words.
    let words_of_own = ours
        .iter()
        .filter_map(|answer| answer["word"].as_str())
        .filter(|word| word.bytes().all(|own| own.is_ascii_lowercase()));
    let rows = words_of_own
        .enumerate()
        .map(|(at, word)| format!("{};Frage {at}\r\n", String::from_iter(word.chars().rev()).replace('o', "ö")));
    sandbox.write("bank.csv", format!("Wort;Frage\r\n{}", String::from_iter(rows)));
    let built = sandbox.build(
        "language = 'de'\n[[section]]\nkind = ['crossword', 'arrowword']\nsize = 9\nclue_file = 'bank.csv'\ncount = 2",
    );
    for puzzle in built.puzzles() {
        assert!(words(puzzle, "clue").iter().all(|clue| clue.starts_with("Frage ")) && puzzle["id"].is_null());
        assert!(words(puzzle, "letters").concat().contains('Ö'));
    }
}

#[test]
fn what_cannot_be_made_is_refused_with_a_way_out() {
    let sandbox = Sandbox::new();
    sandbox.write("few.csv", "otter,It floats\nheron,It wades\n");
    for (spec, said) in [
        ("language = 'fr'\n[[section]]\nkind = 'crossword'\ncount = 1", "clue_file"),
        ("[[section]]\nkind = 'crossword'\nstyle = 'british'\nsize = 10\ncount = 1", "9, 11, 13 and 15"),
        ("[[section]]\nkind = 'crossword'\nstyle = 'american'\nwords = { ox = 'Beast', otter = 'Swimmer' }", "\"ox\""),
        (
            "[[section]]\nkind = 'arrowword'\nwords = { otter = 'An animal that floats on its back all day' }",
            "three lines",
        ),
        ("edition = 3\nages = '7-9'\n[[section]]\nkind = 'crossword'\ncount = 1", "written for adults"),
        ("[[section]]\nkind = 'crossword'\ntopic = 'nature'\nclue_file = 'few.csv'\ncount = 1", "takes no topic"),
        ("template = 'large-print'\n[[section]]\nkind = 'arrowword'\ncount = 1", "choose a crossword"),
        ("[[section]]\nkind = 'crossword'\nsize = 7\nclue_file = 'few.csv'\ncount = 1", "2 answers"),
        ("[[section]]\nkind = 'crossword'\nsize = 5\ntopic = 'nature'\ncount = 1", "no room for a topic"),
    ] {
        let run = sandbox.write("bad.toml", spec).run("build bad.toml");
        assert!(run.status == 2 && run.err.contains(said) && run.err.contains("bad.toml:"), "{spec}\n{}", run.err);
    }
}

#[test]
fn thirty_grids_repeat_few_answers() {
    let all = json_lines(
        &Sandbox::new().ok("generate --kind crossword --size 15 --level medium --count 30 --seed a --format json"),
    );
    assert!(HashSet::<_>::from_iter(all.iter().flat_map(|puzzle| words(puzzle, "letters"))).len() >= 1600);
}

/// With a circle, a rebus, a note and HTML.
fn setters() -> Value {
    json!({
        "version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"],
        "title": "Small &amp; <i>Sweet</i>", "author": "A Setter", "copyright": "© 2027", "notes": "One cell has more.",
        "dimensions": {"width": 3, "height": 3},
        "puzzle": [[1, {"cell": 2, "style": {"shapebg": "circle"}}, "#"], ["3", 0, 4], ["#", 5, 0]],
        "solution": [["h", "I", "#"], ["E", {"value": "CAT"}, "S"], ["#", "Y", "O"]],
        "clues": {"Across": [[1, "Greeting"], {"number": 3, "clue": "1 < 2"}, ["5", "Café call"]], "Down:Abwärts": [[1, "That man"], [2, "Cold"], [4, "Thus"]]}
    })
}

#[test]
fn a_setters_crossword_is_printed_and_survives_both_formats() {
    let sandbox = Sandbox::new();
    let of_file =
        |name: &str| sandbox.write("own.toml", format!("[[section]]\nfile = '{name}'")).print("build own.toml");
    sandbox.write("own.ipuz", format!("ipuz({})", setters()));
    let built = of_file("own.ipuz");
    let (puzzle, pdf) = (&built.puzzles()[0], Structure::of(&built.pdf));
    assert_eq!(
        json!([puzzle["title"], puzzle["solution"], puzzle["circled"], puzzle["rebus"]]),
        json!(["Small & Sweet", ["HI#", "ECS", "#YO"], [[0, 1]], [[1, 1, "CAT"]]])
    );
    assert!(["1 < 2", "One cell has more.", "© 2027"].iter().all(|text| pdf.has(number(&puzzle["page"]), text)));
    assert!(pdf.has(number(&puzzle["answer_page"]), "E[CAT]S"));
    let key = pdf.text(number(&puzzle["answer_page"]));
    assert_eq!(key.matches("CAT").count(), 2, "the cell has it too: {key}");
    for format in ["puz", "ipuz"] {
        of_file("own.ipuz");
        sandbox.ok(&format!("export own.toml --format {format} --dir out --answers"));
        assert_eq!(of_file(&format!("out/1.{format}")).puzzles(), built.puzzles(), "{format}");
        assert!(sandbox.ok(&format!("solve out/1.{format}")).contains("E C S"));
    }

    let good = sandbox.read("out/1.puz");
    let changed = |at: usize, byte: u8| [&good[..at], &[byte], &good[at + 1..]].concat();
    for (bytes, said) in [
        (changed(0x32, 4), "locked"),
        (changed(0x31, 4), "diagramless"),
        (changed(0x34, b'X'), "damaged"),
        (good[..70].into(), "cut short"),
    ] {
        let run = sandbox.write("bad.puz", bytes).run("solve bad.puz");
        assert!(run.status == 2 && run.err.contains(said), "{}", run.err);
    }
    assert!(
        (0..good.len())
            .step_by(7)
            .all(|at| sandbox.write("bad.puz", changed(at, 0xfe)).run("solve bad.puz").status != 101)
    );
    for (pointer, value, said) in [
        ("/puzzle/0/1/style", json!({"barred": "T"}), "bars"),
        ("/puzzle/1/0", json!(7), "numbering"),
        ("/solution/2/2", json!(null), "no letter for r3c3"),
        ("/clues/Across", json!([]), "no clue for 1 Across"),
        ("/dimensions/width", json!(26), "2 to 25"),
        ("/kind/0", json!("http://ipuz.org/acrostic#1"), "another .ipuz kind"),
    ] {
        let mut file = setters();
        *file.pointer_mut(pointer).unwrap() = value;
        let run = sandbox.write("bad.ipuz", file.to_string()).run("solve bad.ipuz");
        assert!(run.status == 2 && run.err.contains(said), "{}", run.err);
    }
}

#[test]
fn a_giant_crossword_has_room_for_numbers_of_three_digits() {
    let is_block = |row: usize, col: usize| (col + 3 * row).is_multiple_of(7) && (1..24).contains(&col);
    let is_open = |row: usize, col: usize| row < 25 && col < 25 && !is_block(row, col);
    let (mut numbers, mut clues, mut last) = (Vec::new(), [Vec::new(), Vec::new()], 0);
    for (row, col) in (0..625_usize).map(|at| (at / 25, at % 25)) {
        let starts = [(0, 1), (1, 0)].map(|(down, across)| {
            is_open(row, col)
                && is_open(row + down, col + across)
                && !is_open(row.wrapping_sub(down), col.wrapping_sub(across))
        });
        last += usize::from(starts.contains(&true));
        numbers.push(if is_block(row, col) {
            json!("#")
        } else {
            json!(if starts.contains(&true) { last } else { 0 })
        });
        (0..2).filter(|&way| starts[way]).for_each(|way| clues[way].push(json!([last, "A middling sort of clue"])));
    }
    let letters = Vec::from_iter(numbers.iter().map(|cell| if cell == "#" { "#" } else { "E" }));
    let file = json!({
        "version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"], "dimensions": {"width": 25, "height": 25},
        "puzzle": Vec::from_iter(numbers.chunks(25)), "solution": Vec::from_iter(letters.chunks(25)),
        "clues": {"Across": clues[0], "Down": clues[1]}
    });
    let built = Sandbox::new().write("giant.ipuz", file.to_string()).build("[[section]]\nfile = 'giant.ipuz'");
    assert!(last > 150 && words(&built.puzzles()[0], "clue").len() == clues.concat().len());
}

#[test]
fn only_crosswords_are_exported_as_such() {
    let sandbox = Sandbox::new();
    let export = |kinds: &str| {
        sandbox
            .write("b.toml", format!("[[section]]\nkind = {kinds}\ncount = 3"))
            .run("export b.toml --format puz --dir out")
    };
    let run = export("'sudoku'");
    assert!(run.status == 2 && run.err.contains("only crosswords") && !sandbox.path("out").exists(), "{}", run.err);
    let run = export("['crossword', 'sudoku']");
    assert!(run.status == 0 && run.err.contains("which have no file: 1."), "{}", run.err);
    assert_eq!(std::fs::read_dir(sandbox.path("out")).unwrap().count(), 2);
}

#[test]
fn a_manifest_still_holds_when_a_clue_has_been_improved_but_not_when_a_word_has_changed() {
    let sandbox = Sandbox::new();
    let mut manifest = sandbox.build("[[section]]\nkind = 'crossword'\nsize = 5\ncount = 1").manifest;
    manifest["puzzles"][0]["words"][0]["clue"] = "As it was once worded".into();
    sandbox.write("old.json", manifest.to_string()).ok("verify old.json");
    manifest["puzzles"][0]["words"][0]["text"] = "other".into();
    assert_eq!(sandbox.write("old.json", manifest.to_string()).run("verify old.json").status, 1);
}

#[test]
fn only_the_kind_that_is_too_large_shrinks_and_every_shop_takes_its_tint() {
    let section = "[[section]]\nkind = ['arrowword', 'crossword', 'codeword', 'word-search']\ncount = 32";
    for template in ["kdp", "lulu"] {
        let built = Sandbox::new().build(format!("edition = 3\ntemplate = '{template}'\npaper = '6x9in'\n{section}"));
        let widths = Vec::from_iter(built.puzzles()[..4].iter().map(|puzzle| number(&puzzle["width"])));
        assert_eq!(widths, [7, 13, 13, 15], "{template}");
    }
}
