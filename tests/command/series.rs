//! A book for a shop, one puzzle swapped in it, and the volumes that follow.

use std::collections::HashSet;

use serde_json::Value;

use crate::pdf::Structure;
use crate::sandbox::{Built, Sandbox, number};

/// Its grids are so small that volumes would meet by chance.
const FIRST: &str = "title = 'Small' # stays\nedition = 2\nisbn = '978-0-306-40615-7'
[[section]]\ncount = 40\nsize = 4\nstyle = 'straight'\nlevel = ['easy', 'medium']\norder = 'level'
[[section]]\ncount = 10\nkind = 'nonogram'\nsize = 10
[[section]]\ncount = 3\nkind = 'word-search'\nwords = ['otter', 'heron', 'trout', 'newt']\n";

fn grid(puzzle: &Value) -> String {
    ["thermometers", "rows", "cols", "letters"].map(|key| puzzle[key].to_string()).concat()
}

fn grids(built: &Built) -> Vec<String> {
    built.puzzles().iter().map(grid).collect()
}

#[test]
fn a_redraw_moves_nothing_else_and_no_grid_comes_twice_in_a_series() {
    let sandbox = Sandbox::new();
    let first = sandbox.write("vol1.toml", FIRST).print("build vol1.toml");
    let once = sandbox.write("vol1.toml", format!("redraw = [7]\n{FIRST}")).print("build vol1.toml");
    let redrawn = sandbox.write("vol1.toml", format!("redraw = [7, 7, 45, 52]\n{FIRST}")).print("build vol1.toml");
    let changed =
        |other: &Built| Vec::from_iter((1..=53).filter(|&at| grids(other)[at - 1] != grids(&redrawn)[at - 1]));
    assert_eq!([changed(&first), changed(&once)], [[7, 45, 52]; 2]);
    let places = |built: &Built| {
        Vec::from_iter(built.puzzles().iter().map(|puzzle| [puzzle["page"].clone(), puzzle["level"].clone()]))
    };
    assert_eq!(places(&first), places(&redrawn));
    sandbox.ok("verify out.json");
    sandbox.write("vol1.json", sandbox.read("out.json"));

    sandbox.ok("init --after vol1.toml");
    std::fs::create_dir(sandbox.path("next")).unwrap();
    sandbox.ok("init next/book.toml --after vol2.toml");
    let third = String::from_utf8(sandbox.read("next/book.toml")).unwrap();
    assert!(
        ["volume = 3", "'Small' # stays", r#"["../vol1.toml", "../vol2.toml"]"#]
            .iter()
            .all(|text| third.contains(text)),
        "{third}"
    );
    assert!(!third.contains("isbn") && !third.contains("redraw"));
    let mut seen: HashSet<_> = [&first, &once, &redrawn].into_iter().flat_map(grids).collect();
    assert_eq!(seen.len(), 57);
    for volume in ["vol2.toml", "next/book.toml"] {
        assert!(
            grids(&sandbox.print(&format!("build {volume}"))).into_iter().all(|grid| seen.insert(grid)),
            "{volume}"
        );
    }
    // With the same seed, a manifest too keeps out what was put aside.
    let again = grids(&sandbox.build(format!("avoid = 'vol1.json'\n{FIRST}")));
    assert!(grids(&first).iter().all(|grid| !again.contains(grid)));
}

#[test]
fn what_cannot_be_redrawn_or_avoided_is_refused_at_its_place() {
    let sandbox = Sandbox::new();
    sandbox.write("other.toml", "avoid = 'book.toml'\n[[section]]\ncount = 1");
    for (top, section, cause) in [
        ("redraw = [3]", "count = 2", "no puzzle 3"),
        ("first_number = 5\nredraw = 1", "count = 2", "from 5 to 6"),
        ("redraw = 1", "ids = ['T1-0808CE-2YD4SK3NY']", "names it exactly"),
        ("redraw = 1", "kind = 'nonogram'\npictures = 'cat'", "no other like it"),
        ("avoid = 'book.toml'", "count = 1", "avoid itself"),
        ("avoid = 'other.toml'", "count = 1", "avoid itself"),
    ] {
        let run = sandbox.write("book.toml", format!("{top}\n[[section]]\n{section}")).run("build book.toml");
        assert!(run.status == 2 && run.err.contains(cause) && run.err.contains(".toml:"), "{}", run.err);
    }
}

#[test]
fn the_volume_after_a_dated_book_starts_on_the_next_day() {
    let sandbox = Sandbox::new();
    sandbox.write("jan.toml", "start = 2027-01-01\nfirst_number = 1\n[[section]]\nuntil = 2027-01-31\nsize = 5");
    sandbox.ok("init feb.toml --after jan.toml");
    let built = sandbox.print("build feb.toml");
    let ends = [0, 27].map(|at| format!("{} {}", built.puzzles()[at]["number"], built.puzzles()[at]["date"]));
    assert_eq!((built.puzzles().len(), ends), (28, [r#"32 "2027-02-01""#.into(), r#"59 "2027-02-28""#.into()]));
    sandbox.ok("verify out.json");
}

#[test]
fn levels_rise_and_then_efforts() {
    let built = Sandbox::new().build(
        "[[section]]\ncount = 18\nkind = ['sudoku', 'binary']\nlevel = ['hard', 'easy', 'medium']\norder = 'level'",
    );
    let rank = |puzzle: &Value| {
        (["easy", "medium", "hard"].iter().position(|level| puzzle["level"] == *level), number(&puzzle["effort"]))
    };
    assert!(built.puzzles().iter().map(rank).is_sorted());
}

#[test]
fn a_buyer_meets_a_puzzle_early_and_the_techniques_behind_the_puzzles() {
    let sandbox = Sandbox::new();
    let sections = ["killer", "bridges", "thermometers"]
        .map(|kind| format!("[[section]]\nkind = '{kind}'\ncount = 14\n"))
        .concat();
    let built = sandbox.build(format!("template = 'kdp'\nauthor = 'Us'\nyear = 2031\n{sections}"));
    let pdf = Structure::of(&built.pdf);
    assert!(built.puzzles()[0]["page"] == 6 && pdf.has(5, "dashed cage") && pdf.has(5, "Its answer"));
    assert!(pdf.has(2, "© 2031 Us") && pdf.has(2, "The code under a puzzle") && !pdf.has(3, "How to solve"));

    let built = sandbox.build(format!("template = 'kdp'\nlessons = true\nhints = true\n{sections}"));
    let (pdf, last) = (Structure::of(&built.pdf), number(&built.puzzles()[41]["page"]));
    let page_of = |text: &str| (last..=pdf.pages()).find(|&page| pdf.has(page, text)).unwrap();
    let pages = ["How to solve", "Sums with only one way", "Full island", "Squeeze", "First hints"].map(page_of);
    assert!(built.puzzles()[0]["page"] == 6 && pages.is_sorted(), "{pages:?}");
}

#[test]
fn a_reprint_has_its_hints_on_the_page_of_its_answer() {
    let sandbox = Sandbox::new();
    let pdf = Structure::of(&sandbox.print("reprint K2-0606NH-4KNTRHPPH").pdf);
    assert!(pdf.pages() == 2 && pdf.has(1, "r6") && pdf.has(2, "Third hints") && pdf.has(2, "Answers"));
    assert!(!Structure::of(&sandbox.print("reprint K2-0606NH-4KNTRHPPH --no-hints").pdf).has(2, "hints"));
}

fn names(built: &Built) -> Vec<&str> {
    built.puzzles().iter().map(|puzzle| puzzle["name"].as_str().unwrap()).collect()
}

fn changed(one: &Built, other: &Built) -> Vec<usize> {
    (1..).zip(grids(one).iter().zip(grids(other))).filter(|(_, (one, other))| *one != other).map(|(at, _)| at).collect()
}

#[test]
fn a_redraw_takes_at_most_one_picture_from_the_later_volumes() {
    let sandbox = Sandbox::new();
    let volume =
        |top: &str| format!("seed = '1'\nseed_by_volume = true\n{top}\n[[section]]\nkind = 'nonogram'\ncount = 20");
    let later = |redraw: &str, ending: &str| {
        let first = sandbox.write("v1.toml", volume(redraw)).print("build v1.toml");
        sandbox.write("v1.json", sandbox.read("out.json"));
        let second =
            sandbox.write("v2.toml", volume(&format!("volume = 2\navoid = 'v1.{ending}'"))).print("build v2.toml");
        sandbox.write("v2.json", sandbox.read("out.json"));
        let third = sandbox.build(volume(&format!("volume = 3\navoid = ['v1.{ending}', 'v2.{ending}']")));
        assert_eq!(HashSet::<_>::from_iter([&first, &second, &third].into_iter().flat_map(names)).len(), 60);
        [second, third]
    };
    let (before, mut taken) = (later("", "toml"), 0);
    for number in [5, 6, 7] {
        let redraw = format!("redraw = {number}");
        for ((before, after), by_manifest) in before.iter().zip(later(&redraw, "toml")).zip(later(&redraw, "json")) {
            assert!(changed(before, &after).len() <= 1 && changed(&after, &by_manifest).is_empty(), "{redraw}");
            taken += changed(before, &after).len();
        }
    }
    assert!(taken > 0);
}

#[test]
fn a_redrawn_book_keeps_every_puzzle_as_it_grows() {
    let sandbox = Sandbox::new();
    let book = |redraw: &str, count: usize| {
        sandbox.build(format!(
            "edition = 2\n{redraw}\n[[section]]\nkind = 'nonogram'\nlevel = ['easy', 'medium', 'hard']\ncount = {count}"
        ))
    };
    let (small, plain) = (book("redraw = [3]", 20), book("", 90));
    assert_eq!((names(&small)[2], changed(&small, &book("redraw = [3]", 90))), ("anchor", vec![]));
    let by_id = format!("redraw = '{}'", plain.ids()[2]);
    assert_eq!((changed(&book(&by_id, 20), &book(&by_id, 90)), changed(&plain, &book(&by_id, 90))), (vec![], vec![3]));
}

#[test]
fn a_rejected_id_stays_out_wherever_it_would_stand() {
    let sandbox = Sandbox::new();
    let book = |redraw: &str, first: usize| {
        sandbox
            .build(format!("redraw = [{redraw}]\n[[section]]\ncount = {first}\n[[section]]\nkind = 'maze'\ncount = 2"))
            .ids()
    };
    let (plain, once, twice) = (book("", 2), book("3", 2), book("3, 3", 2));
    assert_eq!(book(&format!("'{}'", plain[2].to_lowercase()), 5)[5..], once[2..]);
    assert_eq!(book(&format!("'{}', '{}'", plain[2], once[2]), 2), twice);
    let run =
        sandbox.write("book.toml", format!("redraw = '{}'\n[[section]]\ncount = 1", plain[2])).run("build book.toml");
    assert!(run.status == 0 && run.err.contains("which the book does not have"), "{}", run.err);
    assert_eq!(
        sandbox.build(format!("redraw = [{}]\n[[section]]\ncount = 1", "1, ".repeat(300))).manifest["put_aside"]
            .as_array()
            .unwrap()
            .len(),
        300
    );
}

#[test]
fn the_next_volume_says_what_it_repeats() {
    let sandbox = Sandbox::new();
    let run = sandbox.write("vol1.toml", FIRST).run("init --after vol1.toml");
    assert!(run.err.contains("the same words as the book before"), "{}", run.err);
    sandbox.ok("init --after vol2.toml");
    let third = String::from_utf8(sandbox.read("vol3.toml")).unwrap();
    assert!(third.matches("# The same as").count() == 1 && third.contains("for this one.\nwords ="), "{third}");
}

#[test]
fn the_next_volume_keeps_comments_and_layout_and_mends_slips() {
    let sandbox = Sandbox::new();
    let before = "# Top\n\nstart = March 1, 2027 # first\n# Old\nredraw = 1\nFirst Number = 1\nyear  = 2999\n\n\
# Words\n[Sections]\n  kind = word-search\n  until = 2027-03-02\n  topic = 'birds'\n";
    sandbox.write("a.toml", before).ok("init b.toml --after a.toml");
    let after = "# Top\n\nvolume = 2\nseed_by_volume = true\navoid = [\"a.toml\"]\nstart = 2027-03-03 # first\n# Old\n\
\"First Number\" = 3\nyear  = 2999\n\n# Words\n[[section]]\n  kind = \"word-search\"\n  until = 2027-03-04\n\
# The same as in the volume before: change it for this one.\n  topic = 'birds'\n";
    assert_eq!(String::from_utf8(sandbox.read("b.toml")).unwrap(), after);
}
