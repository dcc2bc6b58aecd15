//! What a manifest says of its puzzles.

use std::sync::Arc;

use chrono::NaiveDate;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::formats::json;
use crate::board::{AnyBoard, Board, Level, Size};
use crate::canvas::Rect;
use crate::input::json::{Object, each, text, whole};
use crate::input::{Keyword, date, number};
use crate::kinds;
use crate::problem;
use crate::problem::{Error, Problem, Problems, Source};
use crate::puzzle::{Claim, Id, OnPage, Origin, Whereabouts};
use crate::words::Phrase;

/// The most that rounding puts a box out of shape, and the longest side of a page, in points.
const ROUNDING: f64 = 0.05;
const LONGEST_SIDE: f64 = 14_400.0;

pub struct Manifest {
    /// Of its PDF, if it says so in a way that can be true.
    pub pages: Option<usize>,
    pub first_number: usize,
    pub claims: Vec<Claim>,
    /// The puzzles that `redraw` has replaced.
    pub put_aside: Vec<AnyBoard>,
    /// Of both lists, those that came in the place of another.
    pub redrawn: Vec<AnyBoard>,
}

#[derive(Default, Deserialize)]
struct Head<'a> {
    pages: Option<Value>,
    first_number: Option<Value>,
    #[serde(borrow, default)]
    put_aside: Vec<&'a RawValue>,
}

pub fn manifest(source: &Arc<Source>) -> Result<Manifest, Error> {
    if !source.text.trim_start().starts_with('{') {
        return Err(problem!("import-not_a_manifest", file = &source.name).into());
    }
    let mut problems = Problems::default();
    let head: Head = serde_json::from_str(&source.text).unwrap_or_default();
    // A count that is none holds no page.
    let pages = head.pages.map(|pages| positive(&pages).unwrap_or(0));
    let mut redrawn = Vec::new();
    let claims = json::each_puzzle(source, &mut problems, |raw, _| {
        let object = json::object(source, raw)?;
        let claim = claim(&object, pages)?;
        redrawn.extend(object.has("redrawn").then(|| claim.board.clone()));
        Ok(claim)
    });
    let mut board = |raw| {
        let object = json::object(source, raw)?;
        let (board, _) = json::board(&object)?;
        redrawn.extend(object.has("redrawn").then(|| board.clone()));
        Ok(board)
    };
    let put_aside = head.put_aside.into_iter().filter_map(|raw| problems.keep(board(raw))).collect();
    problems.finish(Some(Manifest {
        pages,
        first_number: head.first_number.and_then(|number| positive(&number).ok()).unwrap_or(1),
        claims,
        put_aside,
        redrawn,
    }))
}

fn claim(object: &Object, pages: Option<usize>) -> Result<Claim, Problem> {
    let id = object.optional("id", |value| Id::parse(&text(value)?))?;
    let (board, _) = json::board(object)?;
    let level = |value: &Value| Level::parse(&text(value)?);
    // One of ours that has lost its ID must not pass for a setter's, of which less is checked.
    let is_generated = object.has("style") && object.has("effort") && !object.has("graded");
    let origin = match id {
        None if !is_generated => Origin::Own { graded: object.optional("graded", level)? },
        _ => Origin::Generated {
            id: object.required("id", |value| Id::parse(&text(value)?))?,
            style: object.required("style", |value| kinds::parse_style(&text(value)?))?,
            level: object.required("level", level)?,
            effort: object.required("effort", whole)?,
            prefill: object.optional("prefill", |value| number::boolean(&text(value)?))?,
        },
    };
    Ok(Claim {
        origin,
        place: object.place("id"),
        kind: object.required("kind", |value| kinds::parse(&text(value)?))?,
        solution: object.required("solution", |value| {
            each(value, |item| if item.is_array() { Ok(item.to_string()) } else { text(item) })
        })?,
        whereabouts: whereabouts(object, &*board, pages),
        board,
    })
}

fn positive(value: &Value) -> Result<usize, Problem> {
    let number = whole(value).ok().and_then(|number| usize::try_from(number).ok());
    number.filter(|&number| number > 0).ok_or_else(|| problem!("import-not_a_number", value = value.to_string()))
}

fn whereabouts(object: &Object, board: &dyn Board, pages: Option<usize>) -> Result<Whereabouts, Problem> {
    object.optional("date", |value| {
        let typed = text(value)?;
        let day = typed.parse::<NaiveDate>().map_err(|_| problem!("import-no_such_day", date = Phrase::quoted(&typed)));
        date::within_range(day?)
    })?;
    let number = object.optional("number", positive)?;
    let (size, has_any_shape) = (board.size(), board.frame().is_told_in_lines());
    let puzzle = on_page(object, ["page", "box"], size, false, pages)?;
    let answer = on_page(object, ["answerpage", "answerbox"], size, has_any_shape, pages)?;
    if number.is_some() && puzzle.is_none() && answer.is_none() {
        return Err(problem!("import-on_no_page").at(&object.place("number")));
    }
    Ok(Whereabouts { number, puzzle, answer })
}

fn on_page(
    object: &Object,
    [page_key, box_key]: [&str; 2],
    size: Size,
    has_any_shape: bool,
    pages: Option<usize>,
) -> Result<Option<OnPage>, Problem> {
    let page = object.optional(page_key, |value| match (positive(value)?, pages) {
        (page, Some(pages)) if page > pages => Err(problem!("import-beyond_last_page", page = page, pages = pages)),
        (page, _) => Ok(page),
    })?;
    let cells = object.optional(box_key, |value| {
        let [x, y, width, height] = <[f64; 4]>::deserialize(value).unwrap_or_default();
        let cells = Rect::new(x, y, width, height);
        let is_in_shape = has_any_shape || (width / size.width as f64 - height / size.height as f64).abs() < ROUNDING;
        if width > 0.0 && is_in_shape && Rect::new(0.0, 0.0, LONGEST_SIDE, LONGEST_SIDE).contains(cells) {
            return Ok(cells);
        }
        Err(problem!("import-wrong_box", size = size.to_string()))
    })?;
    match (page, cells) {
        (Some(page), Some(cells)) => Ok(Some(OnPage { page, cells })),
        (None, None) => Ok(None),
        _ => Err(problem!("import-page_or_box_alone").at(&object.place(page_key))),
    }
}
