use std::collections::HashSet;

use crate::board::{Edition, Level, Size};
use crate::kinds::dense::AMERICAN;
use crate::kinds::{self};
use crate::puzzle::{Id, Puzzle, Recipe};

/// From the printed rows alone.
fn runs(rows: &[Vec<char>]) -> Vec<String> {
    let columns = (0..rows[0].len()).map(|col| String::from_iter(rows.iter().map(|row| row[col])));
    let lines = rows.iter().map(String::from_iter).chain(columns);
    lines.flat_map(|line| Vec::from_iter(line.split('#').filter(|run| !run.is_empty()).map(String::from))).collect()
}

#[test]
fn every_dense_recipe_keeps_the_rules_of_its_grid() {
    let all = [super::KIND, kinds::codeword::KIND, kinds::word_fit::KIND].map(|kind| Recipe::all(kind, Edition::Three));
    for recipe in all.concat().into_iter().filter(|recipe| recipe.kind().fills(Some(recipe.target().style))) {
        let target = recipe.target();
        if target.level != Level::ALL[target.size.width % 3] {
            continue;
        }
        let puzzle = Puzzle::new(Id::derive(recipe, "rules")).unwrap();
        let rows =
            Vec::from_iter(puzzle.board().solution_rows(puzzle.answer()).iter().map(|row| Vec::from_iter(row.chars())));
        let blocks = Vec::from_iter(rows.concat().into_iter().map(|sign| sign == '#'));
        assert!(blocks.iter().eq(blocks.iter().rev()) && Size::square(rows.len()) == target.size, "{recipe}");
        let (single, words): (Vec<_>, Vec<_>) = runs(&rows).into_iter().partition(|run| run.len() == 1);
        assert!(words.iter().all(|word| word.len() >= 3) && HashSet::<_>::from_iter(&words).len() == words.len());
        assert_eq!(single.is_empty(), target.style == AMERICAN, "{recipe}");
        assert!(!single.is_empty() || 5 * blocks.iter().filter(|&&is_block| is_block).count() <= blocks.len());
    }
}
