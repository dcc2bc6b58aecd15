//! Signs from JSON and from text.

use serde_json::Value;

use super::Signs;
use crate::board::{Cell, Size};
use crate::input::Lines;
use crate::input::json::{each, expected};
use crate::kinds::latin::cell_names::{self, names_cells};
use crate::kinds::latin::{LARGEST_SIDE, square};
use crate::problem;
use crate::problem::Problem;
use crate::words::key;

fn add(signs: &mut Signs, pair: [Cell; 2]) -> Result<(), Problem> {
    let [low, high] = pair;
    if !square::are_neighbours(low, high) {
        return Err(problem!("kind-no_neighbours", one = low.to_string(), other = high.to_string()));
    }
    if signs.less.contains(&[high, low]) {
        return Err(problem!("kind-two_signs", one = low.to_string(), other = high.to_string()));
    }
    if !signs.less.contains(&pair) {
        signs.less.push(pair);
    }
    Ok(())
}

pub fn json(pairs: &Value, side: usize) -> Result<Signs, Problem> {
    square::check_side(side, LARGEST_SIDE)?;
    let mut signs = Signs { side, less: Vec::new() };
    each(pairs, |pair| match cell_names::of_json(pair, Size::square(side))?[..] {
        [low, high] => add(&mut signs, [low, high]),
        _ => Err(expected(key!("kind-pairs_of_cells"))),
    })?;
    Ok(signs)
}

/// "r1c1 < r1c2", also as a chain or with >.
pub fn lines(lines: &mut Lines, side: usize) -> Result<Signs, Problem> {
    square::check_side(side, LARGEST_SIDE)?;
    let mut signs = Signs { side, less: Vec::new() };
    let no_sign = || problem!("kind-not_a_sign");
    while lines.peek().is_some_and(names_cells) {
        lines.take(key!("kind-a_sign"), |line| {
            let parts = line.split(['<', '>']).map(|part| cell_names::of_text(part, Size::square(side)));
            let parts = parts.collect::<Result<Vec<_>, _>>()?;
            if parts.len() < 2 || parts.iter().any(|cells| cells.len() != 1) {
                return Err(no_sign());
            }
            for (sign, pair) in line.matches(['<', '>']).zip(parts.concat().windows(2)) {
                add(&mut signs, if sign == "<" { [pair[0], pair[1]] } else { [pair[1], pair[0]] })?;
            }
            Ok(())
        })?;
    }
    Ok(signs)
}
