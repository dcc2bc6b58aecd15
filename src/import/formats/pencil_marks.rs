//! A sudoku with the candidates of each cell: as a grid, as in .sdx files, or as 729 characters.
//! The cells with one candidate are its givens.

use super::Boards;
use crate::board::{Budget, Cell, Solutions};
use crate::import::clues::Sudoku;
use crate::input::lines::Lines;
use crate::kinds::latin::symbols::is_decoration;
use crate::kinds::latin::{Digits, Givens};
use crate::problem;

const SIDES: [usize; 3] = [4, 6, 9];

/// .sdx puts a u before a digit that the player wrote, which is then no given.
fn candidates(token: &str, side: usize) -> Option<Digits> {
    let digits = token.trim_start_matches('u').trim_matches('*').as_bytes();
    let is_set =
        digits.is_sorted_by(|a, b| a < b) && digits.iter().all(|digit| (b'1'..=b'0' + side as u8).contains(digit));
    if !is_set || digits.is_empty() {
        return None;
    }
    if token.starts_with('u') {
        return Some(Digits::up_to(side as i32));
    }
    Some(digits.iter().fold(Digits::NONE, |all, digit| all | Digits::only(digit - b'0')))
}

fn tokens(line: &str) -> Vec<&str> {
    line.split(is_decoration).filter(|token| !token.is_empty() && *token != "*").collect()
}

/// Nine places for each cell, in which a candidate stands at its own.
fn by_places(line: &str) -> Option<Vec<Digits>> {
    let cell = |places: &[u8]| {
        let mut digits = Digits::NONE;
        for (digit, &place) in (1..).zip(places) {
            if place == b'0' + digit {
                digits |= Digits::only(digit);
            } else if !b".0-".contains(&place) {
                return None;
            }
        }
        Some(digits)
    };
    let line = line.trim();
    if line.len() == 729 { line.as_bytes().chunks(9).map(cell).collect() } else { None }
}

fn marks(lines: &mut Lines) -> Option<Vec<Digits>> {
    let first = lines.next()?;
    if let Some(cells) = by_places(first) {
        return Some(cells);
    }
    let mut all = tokens(first);
    let side = SIDES.into_iter().find(|&side| all.len() == side || side == 9 && all.len() == side * side)?;
    all.iter().try_for_each(|token| candidates(token, side).map(drop))?;
    while all.len() < side * side {
        all.extend(Some(tokens(lines.next()?)).filter(|row| row.len() == side)?);
    }
    let cells: Vec<_> = all.iter().map(|token| candidates(token, side)).collect::<Option<_>>()?;
    cells.iter().any(|digits| digits.has_several()).then_some(cells)
}

pub fn starts(lines: &Lines) -> bool {
    marks(&mut lines.clone()).is_some()
}

pub fn read(lines: &mut Lines) -> Boards {
    let place = lines.place(lines.peek().unwrap_or_default());
    let cells = marks(lines).unwrap_or_default();
    let side = cells.len().isqrt();
    let digits = cells.iter().map(|digits| if digits.len() == 1 { digits.lowest() } else { 0 }).collect();
    let board = Sudoku::new(Givens { side, digits })?.finish(lines)?;

    // The marks are dropped, which is right only if they change nothing.
    let lacks = |answer: &[u8]| {
        Cell::all(side, side)
            .zip(answer)
            .find(|(cell, digit)| !cells[cell.index(side)].has(**digit))
            .map(|(cell, &digit)| (cell, digit))
    };
    let problem = match board.solutions(Budget::Limited) {
        Solutions::One(answer) => lacks(&answer)
            .map(|(cell, digit)| problem!("import-missing_pencil_mark", cell = cell.to_string(), digit = digit)),
        Solutions::Several(first, second) => lacks(&first).or(lacks(&second)).map(|_| problem!("import-sukaku")),
        Solutions::None | Solutions::Unknown => None,
    };
    problem.map_or(Ok(vec![board]), |problem| Err(problem.at(&place)))
}
