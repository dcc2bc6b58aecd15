//! Skyscrapers as JSON, as text and as a game ID of Towers, and a reader's digits.

use std::sync::Arc;

use serde_json::{Value, json};

use super::lines::Town;
use crate::board::{AnyBoard, Cell, Json, Mark, Notation, Size};
use crate::input::json::{Object, each, text};
use crate::input::{Lines, number};
use crate::kinds::deduction::houses::LARGEST_HOUSE;
use crate::kinds::game_id::{self, damaged};
use crate::kinds::latin::square::check_side;
use crate::kinds::rows::{self, DIGITS, Grid, Spelling};
use crate::problem;
use crate::problem::Problem;
use crate::words::key;

/// In the order of a game ID.
const EDGES: [&str; 4] = ["top", "bottom", "left", "right"];

const FRAMED: Spelling<Option<u8>> = Spelling { hint: key!("kind-skyscrapers_signs"), ..DIGITS };

/// For a clue along one of the edges.
fn view(side: usize, edge: usize, at: usize) -> usize {
    2 * if edge < 2 { side + at } else { at } + edge % 2
}

/// Where it stands in a grid that has the clues as its border.
fn in_frame(side: usize, edge: usize, at: usize) -> usize {
    let outside = edge % 2 * (side + 1);
    if edge < 2 { Cell::new(outside, at + 1) } else { Cell::new(at + 1, outside) }.index(side + 2)
}

/// `clues` go edge by edge.
fn checked(size: Size, givens: Vec<Option<u8>>, clues: &[Option<u8>]) -> Result<AnyBoard, Problem> {
    let side = size.width;
    if size.height != side {
        return Err(problem!("kind-skyscrapers_not_square", size = size).hint(FRAMED.hint));
    }
    check_side(side, LARGEST_HOUSE)?;
    if let Some(number) = givens.iter().chain(clues).flatten().find(|&&number| usize::from(number) > side) {
        return Err(problem!("kind-height_too_high", size = size, number = *number, side = side));
    }
    let mut town = Town::empty(side);
    town.givens = givens;
    clues.iter().enumerate().for_each(|(number, &clue)| town.clues[view(side, number / side, number % side)] = clue);
    Ok(Arc::new(town))
}

fn clue(text: &str) -> Result<Option<u8>, Problem> {
    if rows::is_blank(text) || text == "0" { Ok(None) } else { Ok(Some(number::whole(text, 1..=LARGEST_HOUSE)? as u8)) }
}

pub fn read_json(object: &Object) -> Result<AnyBoard, Problem> {
    let clues_of = |value: &Value| each(value, |item| if item.is_null() { Ok(None) } else { clue(&text(item)?) });
    let edges: Vec<_> = EDGES.iter().map(|edge| object.required(edge, clues_of)).collect::<Result<_, _>>()?;
    let Grid { size, cells } = if object.has("givens") {
        DIGITS.read_json(object, "givens")?
    } else {
        let size =
            rows::check_size(Size::square(edges[0].len())).map_err(|problem| problem.at(&object.place("top")))?;
        rows::check_stated(object, size)?;
        Grid { size, cells: vec![None; size.area()] }
    };
    if let Some((name, edge)) = EDGES.iter().zip(&edges).find(|(_, edge)| edge.len() != size.width) {
        let problem = problem!("kind-edge_miscounted", key = *name, count = edge.len(), wanted = size.width);
        return Err(problem.at(&object.place(name)));
    }
    checked(size, cells, &edges.concat()).map_err(|problem| problem.at(&object.place("top")))
}

pub fn read_text(lines: &mut Lines) -> Result<AnyBoard, Problem> {
    let Grid { size, cells } = FRAMED.read(lines)?;
    let inner = Size { width: size.width.saturating_sub(2), height: size.height.saturating_sub(2) };
    let corners = [0, size.width - 1, size.area() - size.width, size.area() - 1];
    if corners.iter().any(|&corner| cells[corner].is_some()) {
        return Err(problem!("kind-number_in_corner").hint(FRAMED.hint));
    }
    let givens = inner.cells().map(|cell| cells[cell.index(size.width) + size.width + 1]).collect();
    let side = inner.shorter();
    let clues: Vec<_> = (0..4 * side).map(|number| cells[in_frame(side, number / side, number % side)]).collect();
    checked(inner, givens, &clues)
}

/// Such as `4:2//1/…`, and after a comma any givens.
pub fn game_id(text: &str) -> Option<Result<AnyBoard, Problem>> {
    let (parameters, description) = text.split_once(':').filter(|(_, description)| description.contains('/'))?;
    let size = Size::square(parameters.split('d').next()?.parse().ok()?);
    let (clues, givens) = description.split_once(',').unwrap_or((description, ""));
    let read = || {
        check_side(size.width, LARGEST_HOUSE)?;
        let clues: Vec<_> = clues.split('/').map(clue).collect::<Result<_, _>>().map_err(|_| damaged())?;
        let digit = |sign: char| sign.to_digit(10).filter(|&digit| digit > 0).map(|digit| digit as u8);
        let givens = if givens.is_empty() {
            vec![None; size.area()]
        } else {
            game_id::cells(&givens.replace('_', ""), size, digit)?
        };
        if clues.len() == 4 * size.width { checked(size, givens, &clues) } else { Err(damaged()) }
    };
    Some(read())
}

impl Town {
    fn framed(&self, digit: impl Fn(usize) -> Option<u8>) -> Vec<String> {
        let (side, size) = (self.side, Size::square(self.side + 2));
        let mut cells = vec![None; size.area()];
        (0..side * side)
            .for_each(|slot| cells[Cell::new(slot / side + 1, slot % side + 1).index(side + 2)] = digit(slot));
        for (edge, at) in (0..4 * side).map(|number| (number / side, number % side)) {
            cells[in_frame(side, edge, at)] = self.clues[view(side, edge, at)];
        }
        rows::spaced(rows::digits(size, &cells))
    }
}

impl Notation for Town {
    fn json(&self) -> Json {
        let mut json = Json::from_iter([("size".into(), self.side.into())]);
        for (edge, name) in EDGES.into_iter().enumerate() {
            json.insert(name.into(), (0..self.side).map(|at| json!(self.clues[view(self.side, edge, at)])).collect());
        }
        json.insert("givens".into(), rows::digits(Size::square(self.side), &self.givens).into());
        json
    }

    fn solution(&self, answer: &[u8]) -> Value {
        rows::digits(Size::square(self.side), answer).into()
    }

    fn text(&self) -> Vec<String> {
        [vec![super::KIND.name.into()], self.framed(|slot| self.givens[slot])].concat()
    }

    fn text_rows(&self, answer: &[u8]) -> Vec<String> {
        rows::spaced(self.solution_rows(answer))
    }

    /// With the clues around them or without.
    fn read_entries(&self, rows: &[&str]) -> Result<Vec<Mark>, Problem> {
        let size = Size::square(self.side);
        let Ok(framed) = DIGITS.read_entries(rows, Size::square(self.side + 2)) else {
            return DIGITS.read_marks(rows, size);
        };
        let mark = |(cell, value): (Cell, Option<u8>)| {
            Some(Mark { slot: cell.step((-1, -1), self.side, self.side)?.into(), value: value? })
        };
        Ok(framed.into_iter().filter_map(mark).collect())
    }
}
