//! The freeze of edition 2. If a test here fails, mend the code, never the files in tests/edition-2/.

use crate::edition_1::{assert_rebuilt, assert_seeds_give, frozen_in};
use crate::sandbox::Sandbox;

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
