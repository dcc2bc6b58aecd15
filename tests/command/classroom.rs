//! Worksheets, and a week on few sheets.

use crate::pdf::Structure;
use crate::sandbox::{Sandbox, number, project};

#[test]
fn every_worksheet_stands_alone_and_the_key_is_one_page() {
    let built = Sandbox::new().print_with(&["build", &project("books/class.toml")]);
    let pdf = Structure::of(&built.pdf);
    assert_eq!(pdf.pages(), 29);
    for puzzle in built.puzzles() {
        let page = number(&puzzle["page"]);
        assert!(
            ["Name", "Date", "Colour in the thermometers"].iter().all(|text| pdf.has(page, text))
                && !pdf.has(page, "page")
        );
        assert!((26..=29).contains(&number(&puzzle["effort"])) && puzzle["answer_page"] == 29);
    }
}

#[test]
fn an_effort_moves_only_the_puzzles_outside_it_or_names_the_usual_range() {
    let sandbox = Sandbox::new();
    let spec = |effort: &str| format!("[[section]]\ncount = 12\nsize = 6\n{effort}");
    let (free, kept) = (sandbox.build(spec("")), sandbox.build(spec("effort = '4-5'")));
    for (free, kept) in free.puzzles().iter().zip(kept.puzzles()) {
        assert_eq!(free["id"] == kept["id"], (4..=5).contains(&number(&free["effort"])));
    }
    let run = sandbox.write("book.toml", spec("effort = [400, 500]")).run("build book.toml");
    let usual = run.err.split_once("range is ").and_then(|(_, rest)| rest.split_once(';')).unwrap().0;
    assert_eq!(run.status, 2);
    sandbox.build(spec(usual));
}

#[test]
fn a_week_takes_three_pages() {
    let sandbox = Sandbox::new();
    for kind in "thermometers thermo-sudoku sudoku killer jigsaw diagonal futoshiki calcudoku".split(' ') {
        for paper in ["a4", "letter"] {
            assert_eq!(
                sandbox.print(&format!("week --from 2027-01-06 --kind {kind} --paper {paper}")).manifest["pages"],
                3,
                "{kind}"
            );
        }
    }
}

#[test]
fn the_flags_of_week_are_kept() {
    let sandbox = Sandbox::new();
    let week = |flags: &str| sandbox.print(&format!("week --from 2027-01-04 {flags}"));
    let recipes = |flags: &str| week(flags).ids().iter().map(|id| id[3..9].to_string()).collect::<Vec<_>>().join(" ");
    assert_eq!(recipes("--size 4"), "0404SE 0404CE 0404SM 0404CM 0404SM 0404CM 0404CM");
    assert_eq!(recipes("--level expert"), "0808SX 0808CX 0808SX 0808CX 1010SX 1010CX 1010CX");
    assert_eq!(sandbox.run("week --size 4 --level expert").status, 2);
    let bare = week("--per-page 2 --no-answers");
    assert!(
        bare.manifest["pages"] == 4
            && bare.puzzles()[0]["answer_page"].is_null()
            && !Structure::of(&bare.pdf).has(1, "Answer")
    );
}

#[test]
fn a_page_for_notes_comes_only_where_an_answer_would_else_be_seen() {
    let sandbox = Sandbox::new();
    let pages = |count: usize, flags: &str| {
        sandbox.write("book.toml", format!("[[section]]\ncount = {count}\nper_page = 1"));
        let built = sandbox.print(&format!("build book.toml {flags}"));
        let pdf = Structure::of(&built.pdf);
        (pdf.pages(), (1..=pdf.pages()).any(|page| pdf.has(page, "Notes")))
    };
    assert_eq!(
        [pages(2, ""), pages(3, ""), pages(3, "--part puzzles"), pages(2, "--booklet")],
        [(3, false), (5, true), (3, false), (4, true)]
    );
}

#[test]
fn sheets_for_one_side_have_no_page_for_notes() {
    let sandbox = Sandbox::new();
    for top in ["worksheet = true", "one_sided = true"] {
        assert_eq!(sandbox.build(format!("{top}\n[[section]]\ncount = 3\nper_page = 1")).manifest["pages"], 4);
    }
    sandbox.write("bound.toml", "one_sided = true\ntemplate = 'kdp'\n[[section]]\ncount = 60");
    assert!(sandbox.run_with(&["build", "bound.toml"], "").err.contains("pages have two sides"));
}
