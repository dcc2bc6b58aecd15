//! A maze as JSON, and as text for the eye.

use serde_json::{Value, json};

use super::board::Maze;
use super::edition_2::CATALOGUE;
use super::plan::{Plan, Tiling};
use super::{CIRCLE, SQUARE};
use crate::board::{Cell, Json, Notation, Size, distinct};
use crate::input::json::{Object, each, expected, text, whole};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key, phrase};

fn pair(value: &Value) -> Result<[usize; 2], Problem> {
    let number = |value: &Value| usize::try_from(whole(value)?).map_err(|_| expected(key!("kind-number_from_zero")));
    each(value, number)?.try_into().map_err(|_| expected(key!("kind-two_numbers")))
}

/// The brief form says with a 1 or a 0 for each of `all` whether it is meant.
fn chosen<T: Copy>(value: &Value, all: &[T]) -> Result<Vec<T>, Problem> {
    let signs =
        value.as_str().filter(|signs| signs.len() == all.len() && signs.bytes().all(|sign| b"01".contains(&sign)));
    let signs = signs.ok_or_else(|| expected(phrase!("kind-ones_and_zeros", count = all.len())))?;
    Ok(all.iter().zip(signs.bytes()).filter(|&(_, sign)| sign == b'1').map(|(&item, _)| item).collect())
}

fn signs<T: Ord>(chosen: &[T], all: impl Iterator<Item = T>) -> Value {
    String::from_iter(all.map(|item| if chosen.binary_search(&item).is_ok() { '1' } else { '0' })).into()
}

fn read_plan(object: &Object) -> Result<Plan, Problem> {
    let side = |key: &str| object.required(key, |value| Ok(Size::parse(&text(value)?)?.width));
    let size = Size { width: side("width")?, height: side("height")? };
    let style = object.optional("tiling", |value| {
        let name = text(value)?;
        CATALOGUE
            .styles
            .iter()
            .copied()
            .find(|style| style.name() == name)
            .ok_or_else(|| expected(key!("kind-maze_styles")))
    })?;
    if !CATALOGUE.sizes.has(size) || style == Some(CIRCLE) && size.width != size.height {
        return Err(problem!("kind-no_such_maze", size = size)
            .hint(CATALOGUE.sizes.describe())
            .at(&object.place("width")));
    }
    let whole = Plan::whole(Tiling::new(style.unwrap_or(SQUARE), size));
    let places = object.optional("places", |value| {
        let known = |[row, col]: [usize; 2]| whole.tiling.rows.get(row).is_some_and(|&count| col < count);
        let all = || Vec::from_iter(whole.places.iter().map(|place| [place.row, place.col].map(usize::from)));
        match if value.is_string() { chosen(value, &all())? } else { each(value, pair)? } {
            places
                if style != Some(CIRCLE)
                    && places.len() > 1
                    && places.is_sorted_by(|a, b| a < b)
                    && places.iter().all(|&place| known(place)) =>
            {
                Ok(places.into_iter().map(|[row, col]| Cell::new(row, col)).collect())
            }
            _ => Err(expected(key!("kind-places_of_rooms"))),
        }
    })?;
    Ok(Plan { places: places.unwrap_or(whole.places), tiling: whole.tiling })
}

pub fn read(object: &Object) -> Result<Maze, Problem> {
    let plan = read_plan(object)?;
    if let Some(passages) = object.optional("doors", |value| chosen(value, &plan.walls()))? {
        return Ok(Maze { plan, passages });
    }
    let [start, finish] = plan.ends();
    for (key, wanted) in [("rooms", plan.places.len()), ("start", start), ("finish", finish)] {
        object.required(key, |value| {
            if whole(value)? == wanted as i64 { Ok(()) } else { Err(expected(Phrase::Number(wanted))) }
        })?;
    }
    let passage = |value: &Value| match pair(value)? {
        [one, other] if one < plan.places.len() && plan.beyond(one).contains(&Some(other)) => {
            Ok([one.min(other), one.max(other)])
        }
        _ => Err(expected(key!("kind-a_passage"))),
    };
    let passages = distinct(object.required("passages", |value| each(value, passage))?);
    Ok(Maze { plan, passages })
}

impl Maze {
    /// With a dot in each of these rooms. Only squares can be drawn in type.
    fn picture(&self, dotted: &[usize]) -> Vec<String> {
        let Plan { tiling, places } = &self.plan;
        if tiling.style != SQUARE {
            return vec![format!(
                "A {} maze of {} rooms: `show --format svg` draws it.",
                tiling.style.name(),
                places.len()
            )];
        }
        let mut blocks = vec![vec!["  "; 2 * tiling.size.width + 1]; 2 * tiling.size.height + 1];
        let middle = |room: usize| [places[room].row, places[room].col].map(|at| 2 * usize::from(at) + 1);
        for [row, col] in (0..places.len()).map(middle) {
            blocks[row - 1..=row + 1].iter_mut().for_each(|blocks| blocks[col - 1..=col + 1].fill("██"));
        }
        for rooms in self.passages.iter().copied().chain((0..places.len()).map(|room| [room; 2])) {
            let [one, other] = rooms.map(middle);
            let is_dotted = rooms.iter().all(|room| dotted.contains(room));
            blocks[one[0].midpoint(other[0])][one[1].midpoint(other[1])] = if is_dotted { " ." } else { "  " };
        }
        let [start, finish] = self.plan.ends().map(middle);
        blocks[start[0] - 1][start[1]] = "  ";
        blocks[finish[0] + 1][finish[1]] = "  ";
        blocks.into_iter().map(|row| row.concat().trim_end().into()).collect()
    }
}

impl Notation for Maze {
    fn json(&self) -> Json {
        let Plan { tiling, places } = &self.plan;
        let [start, finish] = self.plan.ends();
        let mut json = Json::from_iter([
            ("width".into(), tiling.size.width.into()),
            ("height".into(), tiling.size.height.into()),
            ("tiling".into(), tiling.style.name().into()),
            ("rooms".into(), places.len().into()),
            ("start".into(), start.into()),
            ("finish".into(), finish.into()),
            ("passages".into(), json!(self.passages)),
        ]);
        if !self.plan.is_whole() {
            json.insert("places".into(), places.iter().map(|place| json!([place.row, place.col])).collect());
        }
        json
    }

    fn brief(&self) -> Json {
        let Plan { tiling, places } = &self.plan;
        let mut json = self.json();
        json.retain(|key, _| ["width", "height", "tiling"].contains(&key.as_str()));
        json.extend((!self.plan.is_whole()).then(|| ("places".into(), signs(places, tiling.places()))));
        json.insert("doors".into(), signs(&self.passages, self.plan.walls().into_iter()));
        json
    }

    fn solution(&self, _: &[u8]) -> Value {
        self.way().into()
    }

    fn text(&self) -> Vec<String> {
        self.picture(&[])
    }

    fn text_rows(&self, _: &[u8]) -> Vec<String> {
        self.picture(&self.way())
    }
}
