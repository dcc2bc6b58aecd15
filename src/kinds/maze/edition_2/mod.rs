//! Draws the way first, and then grows as many side branches from it as the level has. Frozen.

mod carve;
mod shape;

use std::sync::Arc;

use self::carve::Carving;
use super::board::{Maze, forks_of};
use super::plan::{Plan, Tiling};
use super::{CIRCLE, HEXAGON, SQUARE};
use crate::board::Level::{Easy, Hard, Medium};
use crate::board::{Catalogue, Edition, Level, Made, Maker, Order, Random, Size, Sizes, Style, Takes, Target};
use crate::kinds::shapes;
use crate::problem;
use crate::problem::Problem;

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Two,
    sizes: Sizes::EachWay { shortest: 5, longest: 60 },
    default_side: 20,
    styles: &[SQUARE, HEXAGON, CIRCLE],
    starters: None,
    levels,
    week: [
        (12, SQUARE, Easy),
        (15, HEXAGON, Easy),
        (20, SQUARE, Medium),
        (20, CIRCLE, Medium),
        (20, HEXAGON, Medium),
        (25, SQUARE, Hard),
        (25, CIRCLE, Hard),
    ],
    generate: |target, random| MAKER.generate(target, random),
};

pub const MAKER: Maker = Maker {
    gallery: Some(shapes::GALLERY),
    children_sides: Some([8, 12, 16]),
    ..Maker::new(&[Takes::Shape, Takes::Story], make)
};

/// Rooms times attempts.
const PATIENCE: usize = 4_000_000;
const FEWEST_ROOMS: usize = 15;

fn levels(size: Size, style: Style) -> &'static [Level] {
    match size.shorter() {
        _ if style == CIRCLE && size.width != size.height => &[],
        ..7 => Easy.and_below(),
        7..9 => Medium.and_below(),
        _ => Hard.and_below(),
    }
}

fn make(order: &Order, random: &mut Random) -> Result<Made, Problem> {
    let Target { size, style, level, .. } = order.target;
    let whole = Plan::whole(Tiling::new(style, size));
    let plan = match shapes::ordered(order)? {
        Some(_) if style == CIRCLE => {
            return Err(problem!("material-circle_with_shape").about("shape"));
        }
        Some(cells) => shape::cut(&whole, &cells),
        None => whole,
    };
    let too_small = || problem!("material-shape_too_thin", size = size, level = level).about("shape");
    let rooms = plan.places.len();
    if rooms < FEWEST_ROOMS {
        return Err(too_small());
    }
    let (neighbours, ends) = (plan.neighbours(), plan.ends());
    let shortest = (size.width + size.height).max((4 * rooms - 1).isqrt() + 1);
    let forks = forks_of(level, &plan);
    let mut maze = Maze { plan, passages: Vec::new() };
    for attempt in 0..PATIENCE / rooms {
        // In quarters of the shortest way. A maze that is hard to find takes any length in the end.
        let (least, most, branches) = match level {
            _ if attempt > 100 => (4, 4 * rooms, random.within(1..=2 * forks.start())),
            Easy => (4, 7, random.within(forks.end().div_ceil(2)..=*forks.end())),
            Medium => (6, 11, forks.start().midpoint(*forks.end())),
            _ => (8, 16, 3 * forks.start() / 2),
        };
        let way = carve::way(&neighbours, ends, random);
        if (least * shortest..=most * shortest).contains(&(4 * way.len())) {
            maze.passages = Carving::new(&neighbours, &way).branch(branches, random);
            if forks.contains(&maze.real_forks()) {
                let answer = maze.answer_of(&way);
                return Ok(Made { board: Arc::new(maze), answer, level: Some(level), note: None });
            }
        }
    }
    Err(too_small())
}
