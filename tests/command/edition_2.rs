//! The freeze of edition 2. If a test here fails, mend the code, never the files in tests/edition-2/.

use serde_json::Value;
use thermobook::board::{Edition, Kind};
use thermobook::input::Keyword;
use thermobook::kinds;
use thermobook::puzzle::Recipe;

use crate::edition_1::{assert_rebuilt, assert_seeds_give, digest, frozen_in};
use crate::sandbox::{Sandbox, json_lines, project};

/// These share the files that the tests below name. Each later kind or style has a file of its own.
const FIRST_KINDS: usize = 9;

#[test]
fn an_id_of_every_recipe_rebuilds_its_grid() {
    let lines = frozen_in(2, "recipes.txt");
    assert_eq!(lines.len(), 138);
    assert_rebuilt(&lines, 2);
}

#[test]
fn recipes_give_the_same_puzzles_from_many_seeds() {
    let lines = frozen_in(2, "seeds.txt");
    assert_eq!(lines.len(), 98);
    assert_seeds_give(&lines, 2);
}

#[test]
fn weeks_give_the_same_ids() {
    let sandbox = Sandbox::new();
    let kinds = "thermometers thermo-sudoku sudoku killer jigsaw diagonal samurai futoshiki calcudoku".split(' ');
    let week = |kind| sandbox.print(&format!("week --from 2027-01-04 --edition 2 --kind {kind}")).ids();
    assert_eq!(kinds.flat_map(week).collect::<Vec<_>>(), frozen_in(2, "week.txt"));
}

#[test]
fn each_later_kind_has_its_sealed_recipes_and_grids() {
    let later = kinds::ALL[FIRST_KINDS..].iter().copied();
    let of_edition = later.filter(|kind| kind.catalogue(Edition::Two).edition == Edition::Two);
    of_edition.chain([kinds::thermo_sudoku::KIND]).for_each(|kind| assert_sealed(kind, Edition::Two));
}

pub fn assert_sealed(kind: Kind, edition: Edition) {
    let lines = frozen_in(edition as usize, &format!("kinds/{}.txt", kind.name));
    let [table, keys, grids @ ..] = &lines[..] else { panic!("{kind:?}") };
    let catalogue = kind.catalogue(edition);
    let week = catalogue.week.map(|(side, style, level)| format!("{side} {} {}", style.name(), level.name()));
    let recipes = Recipe::all(kind, edition).into_iter().map(|recipe| recipe.to_string());
    let all: Vec<_> = recipes.chain([catalogue.default_side.to_string()]).chain(week).collect();
    assert_eq!(digest(&all.join("\n")), *table, "{kind:?}");

    let ids: Vec<_> = grids.iter().filter_map(|line| line.split(' ').next()).collect();
    let line_of = |puzzle: &Value| {
        let promised: Value = keys.split(' ').map(|key| puzzle[key].clone()).collect();
        format!("{} {}", puzzle["id"].as_str().unwrap(), digest(&promised.to_string()))
    };
    let puzzles = json_lines(&Sandbox::new().ok(&format!("show --format json {}", ids.join(" "))));
    assert_eq!(puzzles.iter().map(line_of).collect::<Vec<_>>(), grids);
}

/// An ID names a topic or a picture by its number, and its grid rests on every word and cell.
#[test]
fn the_built_in_material_is_sealed() {
    let lines = frozen_in(2, "material.txt");
    assert_eq!(lines.len(), 10);
    for (name, sealed) in lines.iter().filter_map(|line| line.split_once(' ')) {
        assert_eq!(digest(&std::fs::read_to_string(project(&format!("material/{name}"))).unwrap()), sealed, "{name}");
    }
}

#[test]
fn starters_and_chosen_signs_are_sealed() {
    let lines = frozen_in(2, "narrower.txt");
    assert_eq!(lines.len(), 80);
    assert_rebuilt(&lines, 2);
}
