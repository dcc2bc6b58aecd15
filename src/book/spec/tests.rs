//! Which puzzles a spec asks for, and that no spec or template can crash its reader.

use std::path::Path;

use proptest::prelude::*;
use serde_json::Value;

use super::*;
use crate::book::{Book, NoCache};
use crate::disk::Disk;
use crate::input::mutations::{self, mutated};
use crate::input::{Memory, decode};
use crate::layout::Template;
use crate::words::Language;

fn spec(text: &str) -> Result<Spec, Error> {
    Spec::read(&Source::new("test.toml", text), Folder::of(Path::new("test.toml"), &Memory::default()), &NoCache)
}

fn recipes(section: &str) -> Vec<String> {
    let plan = spec(&format!("start = 2027-01-04\n[[section]]\n{section}")).unwrap().plan;
    plan.puzzles.iter().map(|planned| planned.entry(&plan.seed).id.unwrap().recipe.to_string()).collect()
}

#[test]
fn lists_turn_like_a_counter_and_a_weekday_uses_up_its_turn() {
    let got = recipes("count = 5\nsize = [6, 8]\nlevel = ['easy', 'hard']\nweekday.tue.size = 10");
    let expected = ["6x6 curved easy", "10x10 curved hard", "8x8 curved easy", "8x8 curved hard", "6x6 curved easy"];
    assert_eq!(got, expected.map(|rest| format!("thermometers {rest}")));
}

#[test]
fn what_a_new_kind_lacks_becomes_its_default() {
    let section = "count = 2\nsize = 8\nstyle = 'straight'\nprefill = true\nlevel = 'hard'\n";
    let expected = ["thermometers 8x8 straight hard prefill", "sudoku 9x9 symmetric hard"];
    assert_eq!(recipes(&format!("{section}kind = ['thermometers', 'sudoku']")), expected);
    assert_eq!(recipes(&format!("{section}weekday.tue.kind = 'sudoku'")), expected);
    // But a level never changes, and neither does a value that is for no kind at all.
    for wrong in [
        "kind = ['thermometers', 'sudoku']\nsize = 6\nlevel = 'hard'",
        "kind = ['thermo-sudoku', 'sudoku']\nsize = 8",
        "kind = 'sudoku'\nprefill = true",
    ] {
        assert!(spec(&format!("[[section]]\ncount = 2\n{wrong}")).is_err(), "{wrong}");
    }
}

#[test]
fn dealt_puzzles_take_a_new_design() {
    let with_title = |title: &str| spec(&format!("title = '{title}'\n[[section]]\ncount = 3")).unwrap();
    let dealt = with_title("Old").plan.deal(&NoCache, &|| {}).unwrap();
    let Spec { plan, design } = with_title("New");
    let afresh = Book::generate(with_title("New"), &|| {}).unwrap();
    assert!(Book::new(design, &plan, dealt, &NoCache).pdf().unwrap() == afresh.pdf().unwrap());
}

#[test]
fn the_schema_has_the_limits_and_the_required_keys_of_the_program() {
    let schema: Value = serde_json::from_str(&schema()).unwrap();
    let section = "[[section]]\ncount = 1\n";
    for (table, pointer) in [("", ""), (section, "/definitions/section"), ("[cover]\n", "/properties/cover")] {
        let stated = schema.pointer(&format!("{pointer}/properties")).unwrap().as_object().unwrap();
        // These cannot stand in a section of generated Thermometers.
        for (key, stated) in stated.iter().filter(|(key, _)| !["by", "message", "texts"].contains(&key.as_str())) {
            let reads = |value: String| {
                let start = table.replace(&format!("{key} = 1\n"), "");
                spec(&format!("{start}{key} = {value}\n{}", if table == section { "" } else { section })).is_ok()
            };
            if let Some(longest) = stated["maxLength"]
                .as_u64()
                .or(stated["anyOf"][0]["maxLength"].as_u64())
                .map(|longest| longest as usize)
            {
                let text = |length: usize| format!("'{}'", &"ab ".repeat(length)[..length]);
                assert!(reads(text(longest)) && !reads(text(longest + 1)), "{key}");
            }
            if let Some(most) = stated["maximum"].as_u64() {
                let least = stated["minimum"].as_u64().unwrap();
                let reads = |number: u64| reads(number.to_string());
                assert!(reads(least) && !reads(least - 1) && !reads(most + 1), "{key}");
            }
        }
    }
    assert!(schema["required"] == serde_json::json!(["section"]) && spec("").is_err());
    assert!(schema["definitions"]["section"]["anyOf"].is_array() && spec("[[section]]").is_err());
}

#[test]
fn every_template_prints_every_lesson_in_every_language() {
    for (template, language) in
        Template::names().into_iter().flat_map(|name| Language::all().map(move |language| (name, language.name())))
    {
        // The sums of a 9x9 killer in large type leave a sheet no room for its rules.
        let recipe = if template == "large-print-home" { "size = 6\nlevel = 'medium'" } else { "level = 'hard'" };
        let text = format!(
            "template = '{template}'\nlanguage = '{language}'\nlessons = true\nhints = true\nstart = 2027-09-22\nauthor = 'Ägjy'\n\
             [[section]]\ncount = 3\nkind = ['thermometers', 'thermo-sudoku', 'sudoku']\nlevel = 'expert'\n\
             [[section]]\ncount = 5\nkind = ['killer', 'jigsaw', 'diagonal', 'futoshiki', 'calcudoku']\n{recipe}\n\
             [[section]]\ncount = 40\nsize = [4, 6]\nper_page = 1"
        );
        let book = Book::generate(spec(&text).unwrap(), &|| {}).unwrap();
        book.pdf().unwrap_or_else(|error| panic!("{template} {language}: {error}"));
    }
}

proptest! {
    #![proptest_config(mutations::config(300))]

    #[test]
    fn a_mutated_spec_is_read_or_refused(bytes in mutated([include_str!("../../../books/week.toml"), include_str!("../../../books/children.toml"), include_str!("../../../books/large-print.toml")].map(String::from).into())) {
        match decode("test.toml", bytes).map_err(Error::from).and_then(|source| Spec::read(&source, Folder::of(Path::new("books/test.toml"), &Disk::default()), &NoCache)) {
            Ok(spec) => prop_assert!(!spec.plan.puzzles.is_empty()),
            Err(error) => prop_assert!(error.to_string().contains("hint")),
        }
    }

    #[test]
    fn a_mutated_template_prints_or_is_refused(bytes in mutated([include_str!("../../../templates/home.toml"), include_str!("../../../templates/screen.toml"), include_str!("../../../templates/lulu.toml")].map(String::from).into())) {
        let files = Memory([("own.toml".into(), bytes)].into());
        let source = Source::new("test.toml", "template = 'own.toml'\nlessons = false\n[[section]]\ncount = 3");
        match Spec::read(&source, Folder::of(Path::new("test.toml"), &files), &NoCache).and_then(|spec| Book::generate(spec, &|| {})?.pdf()) {
            Ok(pdf) => prop_assert!(pdf.starts_with(b"%PDF")),
            Err(error) => prop_assert!(error.to_string().contains("hint")),
        }
    }
}
