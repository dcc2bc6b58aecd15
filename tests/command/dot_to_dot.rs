//! Dot-to-dots, from the spec to the printed dots.

use crate::pdf::{Structure, render};
use crate::sandbox::{Sandbox, json_lines, number, project};

const SECTION: &str = "[[section]]\nkind = 'dot-to-dot'\n";

#[test]
fn the_page_has_every_dot_and_only_the_key_has_the_lines() {
    let built = Sandbox::new().build(format!("decor.frame = 'pictures'\n{SECTION}pictures = ['pear']\nsize = 20"));
    let puzzle = &built.puzzles()[0];
    let dots: Vec<[f64; 2]> = serde_json::from_value(puzzle["dots"].clone()).unwrap();
    let inked = |page: &str, place: &str, along: f64| {
        let picture = render(&built.pdf, number(&puzzle[page]), 5.0);
        let [x, y, side, _] = serde_json::from_value::<[f64; 4]>(puzzle[place].clone()).unwrap();
        let spot = |pair: &[[f64; 2]], axis: usize| side * (pair[0][axis] + along * (pair[1][axis] - pair[0][axis]));
        dots.windows(2).filter(|pair| picture.grey(x + spot(pair, 0), y + spot(pair, 1)) < 110).count()
    };
    assert_eq!([inked("page", "box", 0.0), inked("page", "box", 1.0), inked("page", "box", 0.5)], [19, 19, 0]);
    assert_eq!(inked("answer_page", "answer_box", 0.5), 19);
    let pdf = Structure::of(&built.pdf);
    assert!(pdf.has(number(&puzzle["page"]), &String::from_iter((1..=20).map(|dot| dot.to_string()))));
    assert!(pdf.has(number(&puzzle["answer_page"]), "Pear") && !pdf.has(number(&puzzle["page"]), "Pear"));
}

#[test]
fn a_class_counts_in_twos_or_in_letters() {
    let sandbox = Sandbox::new();
    for (keys, labels) in
        [("count_by = 2\nsize = 10", "2468101214161820"), ("count_by = 'Letters'", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")]
    {
        let built = sandbox.build(format!("{SECTION}count = 1\n{keys}"));
        assert!(Structure::of(&built.pdf).has(number(&built.puzzles()[0]["page"]), labels));
    }
    let run = sandbox
        .write("book.toml", format!("{SECTION}count = 1\ncount_by = 'letters'\nsize = 30"))
        .run("build book.toml");
    assert!(run.status == 2 && run.err.contains("26"), "{}", run.err);
}

#[test]
fn a_picture_of_ones_own_is_joined_and_its_manifest_is_read_again() {
    let sandbox = Sandbox::new();
    sandbox.write("My Mushroom.svg", std::fs::read(project("tests/specs/mushroom.svg")).unwrap());
    let built = sandbox.build(format!("{SECTION}pictures = ['My Mushroom.svg']\nsize = 25"));
    let puzzle = &built.puzzles()[0];
    assert!(
        puzzle["id"].is_null() && puzzle["name"] == "My Mushroom" && puzzle["dots"].as_array().unwrap().len() == 25
    );
    assert_eq!(json_lines(&sandbox.ok("solve out.json --format json"))[0]["solutions"], 1);
}
