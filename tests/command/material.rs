//! Puzzles from words and pictures, built in and the user's own.

use std::collections::HashSet;

use serde_json::Value;

use crate::sandbox::{Sandbox, json_lines};

const WORDS: &str = "words = ['otter', 'sea lion', 'walrus', 'dolphin', 'seal', 'narwhal', 'lobster']";

fn texts(puzzle: &Value) -> Vec<&str> {
    puzzle["words"].as_array().unwrap().iter().map(|word| word["text"].as_str().unwrap()).collect()
}

#[test]
fn each_kind_works_in_every_command() {
    let sandbox = Sandbox::new();
    for kind in ["word-search", "word-fit", "maze", "nonogram"] {
        let week = sandbox.print(&format!("week --kind {kind} --from 2027-01-04 --language es --outline"));
        assert!(sandbox.ok("verify out.json").starts_with("7 of 7"));
        // The ID names its language.
        let (puzzle, id) = (&week.puzzles()[5], week.ids().remove(5));
        assert_eq!(sandbox.print(&format!("reprint {id}")).puzzles()[0]["solution"], puzzle["solution"]);
        sandbox.ok(&format!("export {id} --format svg --dir {kind} --answers --width 140mm"));
        assert!(sandbox.ok(&format!("show {id} --format svg")).contains("</svg>"));
        assert!(sandbox.ok(&format!("show {id} --solution")).contains("# Solution:"));
    }
}

#[test]
fn topics_come_in_turn_whatever_the_level() {
    let built = Sandbox::new()
        .build("language = 'fr'\n[[section]]\nkind = 'word-search'\nsize = 8\nlevel = ['easy', 'hard']\ncount = 31");
    let topics: Vec<_> = built.puzzles().iter().map(|puzzle| puzzle["topic"].as_str().unwrap()).collect();
    assert_eq!((HashSet::<_>::from_iter(&topics[..30]).len(), topics[30]), (30, topics[0]));
    assert_eq!(Sandbox::new().ok("topics --language fr --edition 2").lines().count(), 30);
}

#[test]
fn the_users_words_give_different_grids_with_all_of_them() {
    let sandbox = Sandbox::new();
    for kind in ["word-search", "word-fit"] {
        let spec = format!("hints = true\nlessons = true\n[[section]]\nkind = '{kind}'\n{WORDS}\ncount = 12");
        let built = sandbox.build(&spec);
        assert!(sandbox.ok("verify out.json").starts_with("12 of 12 puzzles of your own"));
        for puzzle in built.puzzles() {
            assert_eq!(
                (texts(puzzle).len(), &puzzle["id"], &puzzle["width"]),
                (7, &Value::Null, &built.puzzles()[0]["width"])
            );
        }
        // There is nothing to teach or to hint at.
        assert!(sandbox.build(spec.replace("hints = true\nlessons = true", "lessons = 'rules'")).pdf == built.pdf);
    }
}

#[test]
fn the_letters_left_over_begin_with_the_message() {
    let built = Sandbox::new()
        .build(format!("[[section]]\nkind = 'word-search'\n{WORDS}\nmessage = 'Well done!'\nshape = 'heart'"));
    let [letters, solution] = ["letters", "solution"].map(|key| built.puzzles()[0][key].to_string());
    let left: String =
        letters.chars().zip(solution.chars()).filter(|&(_, shown)| shown == '.').map(|(letter, _)| letter).collect();
    assert!(left.starts_with("WELLDONE") && letters.contains("  "), "{left}");
}

#[test]
fn a_picture_of_the_users_gives_a_nonogram_and_a_maze() {
    let sandbox = Sandbox::new();
    sandbox
        .write("tent.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M1 8h7L4.5 1z'/></svg>");
    let built = sandbox.build(
        "[[section]]\nkind = 'nonogram'\npictures = '.'\n[[section]]\nkind = 'maze'\nshape = 'tent.svg'\ncount = 1",
    );
    let [nonogram, maze] = built.puzzles() else { panic!() };
    assert_eq!((nonogram["name"].as_str(), nonogram["rows"][14].to_string()), (Some("tent"), "[15]".into()));
    assert!((190..240).contains(&maze["rooms"].as_u64().unwrap()));
    assert!(sandbox.ok("verify out.json").starts_with("2 of 2"));
}

#[test]
fn thermometers_are_kept_from_a_drawing_or_a_file() {
    let sandbox = Sandbox::new();
    let heart = sandbox.ok("generate --kind thermo-sudoku --shape heart --level hard --seed 1 --format json");
    let built = sandbox
        .write("own.json", &heart)
        .build("[[section]]\nkind = 'thermo-sudoku'\nshape = ['heart', 'own.json']\ncount = 2");
    let [named, own] = built.puzzles() else { panic!() };
    assert_eq!([&named["thermometers"], &own["thermometers"]], [&json_lines(&heart)[0]["thermometers"]; 2]);
    assert!(named["id"].as_str().unwrap().starts_with("S2-0909FE") && own["id"].is_null());
}

#[test]
fn material_that_cannot_be_used_is_refused_at_its_place() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "blank.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path fill='#fff' d='M0 0h9v9H0z'/></svg>",
    );
    sandbox.write("list.txt", "# Droids\nrobot\nR2D2\n");
    sandbox.write(
        "tight.txt",
        format!("{}\nr1c1 r1c2 r1c3 r1c4 r1c5 r1c6\nr2c1 r2c2 r2c3 r3c3 r3c2 r3c1 r4c1 r5c1 r6c1", ".".repeat(81)),
    );
    let sections = [
        "kind = 'word-search'\nword_file = 'list.txt'".into(),
        format!("kind = 'word-search'\n{WORDS}\nsize = 6"),
        format!("kind = 'word-search'\n{WORDS}\nsize = 9\nmessage = '{}'", "Well done, all of you. ".repeat(4)),
        "kind = 'word-search'\nwords = ['stop', 'pots']\nlevel = 'hard'".into(),
        "kind = 'word-search'\ntopic = 'animls'\ncount = 1".into(),
        "kind = 'word-fit'\nwords = ['otter', 'toad', 'lynx']".into(),
        "kind = 'crossword'\nwords = ['otter', 'toad']".into(),
        "kind = 'nonogram'\npictures = 'blank.svg'".into(),
        "kind = 'maze'\nshape = 'hart'\ncount = 1".into(),
        "kind = 'maze'\ntopic = 'animals'\ncount = 1".into(),
        "kind = 'thermo-sudoku'\nshape = 'tight.txt'\ncount = 1".into(),
    ];
    let refusal = |section: String| {
        let run = sandbox.write("book.toml", format!("[[section]]\n{section}")).run("build book.toml");
        assert!(run.status == 2 && run.err.contains("-->") && run.err.contains("hint"), "{section}\n{}", run.err);
        run.err
    };
    insta::assert_snapshot!(sections.map(refusal).join("\n"));
}

#[test]
fn a_kind_with_no_logic_is_solved_with_no_complaint() {
    let sandbox = Sandbox::new();
    for kind in ["maze", "word-search", "word-fit"] {
        let puzzle = sandbox.ok(&format!("generate --kind {kind} --seed 1 --format json"));
        let said = sandbox.write("one.json", &puzzle).ok("solve one.json");
        assert!(said.starts_with("One solution.\n") && !said.contains("typo"), "{said}");
    }
}

#[test]
fn two_levels_start_with_different_pictures() {
    let built = Sandbox::new().build("[[section]]\nkind = 'nonogram'\nlevel = ['easy', 'medium']\ncount = 8");
    let titles: HashSet<_> = built.puzzles().iter().map(|puzzle| puzzle["name"].as_str().unwrap()).collect();
    assert_eq!(titles.len(), 8);
}

#[test]
fn a_list_that_could_be_read_in_two_ways_is_refused() {
    let sandbox = Sandbox::new();
    for (words, cause) in [("friend, Bonus: island", "a heading or a clue"), ("because friend school", "one phrase")] {
        sandbox.write("book.toml", format!("[[section]]\nkind = 'word-search'\nwords = '{words}'"));
        assert!(sandbox.run_with(&["build", "book.toml"], "").err.contains(cause), "{words}");
    }
}

#[test]
fn pasted_words_take_the_way_of_a_file() {
    let sandbox = Sandbox::new();
    let table = "Sea\tLand\notter\tfår\nseal\träv";
    let spec = |words: &str| format!("[[section]]\nkind = 'word-search'\n{words}\nmessage = ['One', 'Two']");
    let pasted = sandbox.build(spec(&format!("words = '''\n{table}'''")));
    assert_eq!(sandbox.write("a.txt", table).build(spec("word_file = 'a.txt'")).puzzles(), pasted.puzzles());
    let land = &pasted.puzzles()[1];
    assert_eq!([&land["title"], &land["words"][0]["letters"], &land["message"]], ["Land", "FÅR", "Two"]);
    let all = sandbox.build(spec("word_file = 'a.txt'\nword_layout = 'One List'\nword_language = 'en'"));
    assert_eq!(all.puzzles()[0]["words"][3]["letters"], "FAR");
}

#[test]
fn a_word_and_its_mirror_are_allowed_where_no_word_runs_backwards() {
    let sandbox = Sandbox::new();
    sandbox.build("[[section]]\nkind = 'word-search'\nwords = 'was, saw, on, no, the, they'\nlevel = ['easy', 'medium']\ncount = 8");
    assert!(sandbox.ok("verify out.json").starts_with("8 of 8"));
}

#[test]
fn words_that_are_hard_to_place_are_not_refused() {
    let sandbox = Sandbox::new();
    let verbs = "walk talk jump runn sing read writ play cook look wash fish help kick pull push call fall tell sell ";
    for words in [
        verbs.replace(' ', "ing,"),
        "level,radar,kayak,civic,rotor,madam,refer,noon,deed,peep,racecar,tenet,stats,solos".into(),
    ] {
        let built = sandbox.build(format!("[[section]]\nkind = 'word-fit'\nwords = '{words}'"));
        assert_eq!(texts(&built.puzzles()[0]).len(), words.split_terminator(',').count());
    }
}

#[test]
fn a_size_that_we_choose_or_name_is_the_largest_that_fits() {
    let sandbox = Sandbox::new();
    for (top, section) in [
        ("template = 'large-print-home'", "kind = 'word-fit'"),
        ("paper = 'a6'", "kind = 'word-search'"),
        ("paper = 'a5'\nworksheet = true", "kind = 'word-search'"),
    ] {
        let spec = |size: &str| format!("{top}\n[[section]]\n{section}\ncount = 2\n{size}");
        let side = sandbox.build(spec("")).puzzles()[0]["width"].as_u64().unwrap();
        // A word search that is asked to be a little larger may still fit, on a page with no running head.
        for size in [side + if section.contains("word-search") { 6 } else { 1 }, 25] {
            let refusal = sandbox.write("large.toml", spec(&format!("size = {size}"))).run("build large.toml").err;
            assert!(refusal.contains(&format!("sizes up to {side}x{side} would fit")), "{side}\n{refusal}");
        }
        let first = sandbox.write("first.toml", spec("")).print("build first.toml").ids();
        assert!(
            sandbox.build(format!("avoid = 'first.toml'\n{}", spec(""))).ids().iter().all(|id| !first.contains(id))
        );
    }
}

#[test]
fn british_topics_are_not_passed_off_as_american() {
    let sandbox = Sandbox::new();
    sandbox.write("book.toml", "language = 'en-US'\n[[section]]\nkind = 'word-fit'\ncount = 1");
    assert!(sandbox.run("build book.toml").err.contains("edition = 3"));
    assert_eq!(sandbox.run("generate --kind word-search --language en-US").status, 2);
    assert_eq!(sandbox.run("week --kind word-search --language en-US").status, 2);
    sandbox.build(format!("language = 'en-US'\n[[section]]\nkind = 'word-fit'\n{WORDS}"));
}
