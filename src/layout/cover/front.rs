//! The front of the cover.

use super::sheet::{Progress, Sheet};
use crate::canvas::{Align, Face, Point, Rect};
use crate::kind::{Size, Style};
use crate::kinds;
use crate::layout::entry::Entry;
use crate::layout::flow::height;
use crate::layout::paginate::Layout;
use crate::layout::parts::extent;
use crate::problem::Problem;
use crate::puzzle::Proved;

// In points, on a cover of the usual width.
const TITLE: f64 = 50.0;
const SUBTITLE: f64 = 17.0;
const AUTHOR: f64 = 18.0;
const ABOVE_PICTURE: f64 = 20.0;
const BELOW_PICTURE: f64 = 18.0;
// As shares of the height.
const TALLEST_TITLE: f64 = 0.27;
const TALLEST_SUBTITLE: f64 = 0.11;
const TALLEST_AUTHOR: f64 = 0.08;
const LEAST_PICTURE: f64 = 0.25;
/// In ems of body text.
const BELOW_TITLE: f64 = 0.6;

/// The entry that the spec names, or else one that reads well when it is small.
pub fn choose(layout: &Layout) -> Option<usize> {
    if let Some(number) = &layout.design.cover.puzzle {
        return Some(number.value - 1);
    }
    let distance = |size: Size, side: usize| size.width.abs_diff(side) + size.height.abs_diff(side);
    let dullness = |entry: &Entry| {
        let size = entry.description.size;
        let is_curved = entry.id.is_some_and(|id| id.recipe.target().style == Style::Curved);
        (kinds::position(entry.description.kind), distance(size, 7) > 2, !is_curved, distance(size, 6))
    };
    (0..layout.entries.len()).min_by_key(|&at| dullness(&layout.entries[at]))
}

pub fn draw(sheet: &mut Sheet, area: Rect, puzzle: Option<&Proved>) -> Result<(), Problem> {
    let design = sheet.layout.design;
    let front = &design.front;
    let mut head = sheet.column(area, Align::Centre);
    head.title(&front.title, sheet.style(Face::Bold, TITLE), TALLEST_TITLE * area.height).gap(BELOW_TITLE);
    let subtitle = front.subtitle.clone().unwrap_or_else(|| extent(&design.words, sheet.layout.entries));
    head.title(&subtitle, sheet.style(Face::Regular, SUBTITLE), TALLEST_SUBTITLE * area.height);
    let mut foot = sheet.column(area, Align::Centre);
    if let Some(author) = &front.author {
        foot.title(author, sheet.style(Face::Bold, AUTHOR), TALLEST_AUTHOR * area.height);
    }
    let top = sheet.set(&head.rows, area.corner()) + ABOVE_PICTURE * sheet.unit;
    let bottom = area.bottom() - height(&foot.rows);
    sheet.set(&foot.rows, Point::new(area.x, bottom));
    let room = Rect::new(area.x, top, area.width, bottom - top - BELOW_PICTURE * sheet.unit);
    if room.height < LEAST_PICTURE * area.height {
        return Err(Problem::new("the title, subtitle and author leave no room for the picture on the cover")
            .hint("shorten them, or choose a larger paper"));
    }
    if let Some(puzzle) = puzzle {
        sheet.card(room, puzzle, Progress::Begun);
    }
    Ok(())
}
