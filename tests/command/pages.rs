//! Pages as a reader meets them: what is said, and what stays together.

use crate::pdf::Structure;
use crate::sandbox::{Sandbox, case};

fn texts(pdf: &[u8]) -> Vec<String> {
    let pdf = Structure::of(pdf);
    (1..=pdf.pages()).map(|page| pdf.text(page)).collect()
}

#[test]
fn a_label_stays_above_its_figure() {
    let spec = case("lesson-label")
        .replace("6x9in", "8.5x11in")
        .replace("count = 8", "count = 9\nlevel = 'expert'\nkind = ['thermometers', 'thermo-sudoku']");
    let pages = texts(&Sandbox::new().build(format!("lessons = true\n{spec}")).pdf);
    assert!(pages.iter().filter(|text| text.contains("Before")).count() > 3);
    for text in pages {
        let number = text.trim_end_matches(char::is_numeric);
        assert!(!number.ends_with("Before") && !number.ends_with("After"), "{text}");
    }
}

#[test]
fn no_page_holds_a_title_alone() {
    let sandbox = Sandbox::new();
    assert!(texts(&sandbox.build(case("lessons-at-home")).pdf)[0].contains("Itsanswer"));
    // The grid needs a whole page, so the section's heading has none of its own.
    let built =
        sandbox.build("paper = 'a5'\n[[section]]\ncount = 1\n[[section]]\ntitle = 'Tall'\ncount = 1\nsize = '14x20'");
    assert!(texts(&built.pdf).iter().filter(|text| text.contains("Tall")).all(|text| text.contains("T1-1420")));
}

#[test]
fn the_rule_for_starter_cells_stands_only_over_grids_that_have_them() {
    let sandbox = Sandbox::new();
    for size in 4..=12 {
        let built = sandbox.build(case("prefill-6").replace("size = 6", &format!("size = {size}")));
        let has_starters = built.puzzles().iter().all(|puzzle| puzzle["revealed"] != serde_json::json!([]));
        assert_eq!(texts(&built.pdf)[0].contains("doneforyou"), has_starters, "{size}");
    }
}

#[test]
fn shops_take_what_their_rules_allow() {
    let sandbox = Sandbox::new();
    let run = |spec: String| sandbox.write("book.toml", spec).run("build book.toml");
    for name in ["lulu-landscape", "isbn-10"] {
        let run = run(case(name));
        assert!(run.status == 0 && !run.err.contains("trims"), "{name}: {}", run.err);
    }
    let unlisted = run(case("lulu-landscape").replace("9x7in", "6x8in"));
    assert!(unlisted.status == 0 && unlisted.err.contains("not among the trims"));
    let long = run(case("lulu-too-long"));
    assert!(long.status == 1 && long.err.contains("at most 800"));
    for (length, status) in [(150, 0), (151, 1)] {
        let titles =
            format!("title = '{}'\nsubtitle = '{}'\n", "é".repeat(50), "b ".repeat(75) + &"c".repeat(length - 150));
        assert_eq!(run(titles + &case("isbn-10")).status, status);
    }
}

#[test]
fn a_cover_is_in_rgb_and_reads_a_bare_colour() {
    let sandbox = Sandbox::new();
    let spec = case("bare-colour").replace("count=3", "count=60\nkind=['thermometers', 'thermo-sudoku']");
    let cover = |spec: &str| {
        sandbox.write("book.toml", spec).ok("cover book.toml");
        sandbox.read("book-cover.pdf")
    };
    assert!(cover(&spec) == cover(&spec.replace("#1b62b0", "'#1b62b0'")));
    let pdf = Structure::of(&cover(&spec)).0;
    let operations = pdf.get_and_decode_page_content(pdf.page_iter().next().unwrap()).unwrap().operations;
    let uses = |operator: &str| operations.iter().any(|operation| operation.operator.eq_ignore_ascii_case(operator));
    assert!(uses("rg") && !uses("k"));
}

/// Seeded, ordinary books. `THERMOBOOK_BOOKS` asks for more, and `THERMOBOOK_KEEP` names a folder to look at them in.
#[test]
fn ordinary_books_pass_preflight_or_say_what_would_fit() {
    let count = std::env::var("THERMOBOOK_BOOKS").map_or(40, |count| count.parse().unwrap());
    let sandbox = Sandbox::new();
    let mut state = 2027_u64;
    let mut pick = |choices: &[&'static str]| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        choices[(state >> 33) as usize % choices.len()]
    };
    let mut built = 0;
    for number in 0..count {
        let template = pick(&["home", "screen", "kdp", "lulu", "large-print"]);
        let paper = pick(&["a4", "letter", "a5", "6x9in", "7x10in", "8.5x8.5in", "5.5x8.5in"]);
        let mut spec = format!("title = 'Book {number}'\ntemplate = '{template}'\npaper = '{paper}'\n");
        spec += &format!("theme = '{}'\n", pick(&["modern", "classic", "playful"]));
        spec += &format!("language = '{}'\n", pick(&["en", "de", "fr", "es"]));
        for line in [
            "hints = true",
            "lessons = true",
            "outline = true",
            "start = 2027-09-01",
            "author = 'Example Press'",
            "play_url = 'example.org/p'",
        ] {
            spec += pick(&["", line]);
            spec += "\n";
        }
        for _ in 0..2 {
            let kind = pick(&[
                "size = [6, 8]\nlevel = ['easy', 'hard']",
                "kind = ['killer', 'jigsaw', 'diagonal']\nsize = [6, 9]\nlevel = 'medium'",
                "kind = ['futoshiki', 'calcudoku']\nlevel = ['easy', 'hard']",
                "size = 10\nprefill = true",
                "size = ['8x12', 12]\nlevel = 'medium'",
                "kind = 'sudoku'\nlevel = ['easy', 'expert']",
                "kind = 'thermo-sudoku'\nlevel = 'hard'",
                "kind = ['sudoku', 'thermo-sudoku']\nsize = [4, 6]",
            ]);
            spec += &format!(
                "[[section]]\ncount = 14\n{kind}\n{}\n",
                pick(&["per_page = 1", "per_page = 1", "title = 'Part'"])
            );
        }
        let run = sandbox.write("book.toml", &spec).run("build book.toml");
        let is_advised = run.err.contains("would fit") || run.err.contains("needs at least");
        assert!(run.status == 0 || is_advised && run.err.matches("error").count() <= 2, "{spec}\n{}", run.err);
        built += usize::from(run.status == 0);
        if let Some(folder) = std::env::var_os("THERMOBOOK_KEEP").filter(|_| run.status == 0) {
            std::fs::write(std::path::Path::new(&folder).join(format!("{number}.pdf")), sandbox.read("book.pdf"))
                .unwrap();
        }
    }
    assert!(4 * built > 3 * count, "{built} of {count}");
}

#[test]
fn answers_before_a_larger_kind_share_a_page() {
    let spec = "edition = 2\n[[section]]\ncount = 24\nkind = 'killer'\n[[section]]\ncount = 1\nkind = 'samurai'";
    let pages = texts(&Sandbox::new().build(spec).pdf);
    let answers: Vec<_> =
        pages.iter().filter(|text| text.contains("Answers")).map(|text| text.matches("K2-").count()).collect();
    assert_eq!(answers, [16, 8]);
}
