//! Thermometers as only other setters lay them: with shared bulbs, forks, crossings and sharp turns.
//!
//! Those that run together are drawn as one shape. Any others that meet pass over each other, with
//! a white edge to show which way each goes on.

use std::collections::HashSet;

use super::variant::Proportions;
use crate::board::{Arrange, Cell, Ruling};
use crate::canvas::{Colour, Drawing, Ground, Path, Point};
use crate::kinds::tubes::neighbours;

/// The white beside a thermometer that passes over another, as a share of a cell.
const EDGE: f64 = 0.05;
/// Without grey, thermometers this wide leave room for that white, as a share of a cell.
const WIDEST: f64 = 0.5;

/// Whether each can be drawn alone, with gentle bends.
pub fn is_tidy(tubes: &[Vec<Cell>]) -> bool {
    let mut cells = HashSet::new();
    let mut middles = HashSet::new();
    let is_gentle = |three: &[Cell]| {
        let (before, after) = (three[0].towards(three[1]), three[1].towards(three[2]));
        before.0 * after.0 + before.1 * after.1 >= 0
    };
    tubes.iter().flatten().all(|cell| cells.insert(cell))
        && neighbours(tubes).all(|(a, b)| middles.insert((a.row + b.row, a.col + b.col)))
        && tubes.iter().all(|tube| tube.len() > 1 && tube.windows(3).all(is_gentle))
}

/// Those that share a bulb, a tip or a step belong together.
fn families(tubes: &[Vec<Cell>]) -> Vec<Vec<&[Cell]>> {
    let run_together = |a: &[Cell], b: &[Cell]| {
        a[0] == b[0] || a.last() == b.last() || a.windows(2).any(|step| b.windows(2).any(|other| other == step))
    };
    let mut families: Vec<Vec<&[Cell]>> = Vec::new();
    for tube in tubes {
        let joined = families.extract_if(.., |family| family.iter().any(|other| run_together(tube, other)));
        let family = joined.flatten().chain([&tube[..]]).collect();
        families.push(family);
    }
    families
}

/// All its parts run clockwise, so that where they overlap they are filled once.
fn trace(path: &mut Path, course: &[Point], half: f64, beyond: f64) {
    for (at, step) in course.windows(2).enumerate() {
        let along = (step[1] - step[0]).unit();
        let side = Point::new(along.y, -along.x) * half;
        let end = step[1] + along * if at + 2 == course.len() { beyond } else { 0.0 };
        path.polygon([step[0] + side, end + side, end - side, step[0] - side]);
        path.circle(step[0], half);
    }
}

pub fn draw(drawing: &mut Drawing, tubes: &[Vec<Cell>], shape: &Proportions, ruling: &Ruling) {
    let (pen, cell) = (ruling.pen, ruling.cell);
    // From the outside in, each with what it is wider than the thermometer.
    let layers = if pen.outline {
        vec![(Colour::WHITE, EDGE * cell), (Colour::BLACK, pen.line / 2.0), (Colour::WHITE, -pen.line / 2.0)]
    } else {
        vec![(Colour::WHITE, EDGE * cell), (Colour::Ground(Ground::Band, pen.band), 0.0)]
    };
    let half = shape.width.min(WIDEST) * cell / 2.0;
    let mut families = families(tubes);
    // A bulb on another thermometer must not be hidden by it.
    let is_crossed = |bulb: Cell| tubes.iter().any(|tube| tube[1..].contains(&bulb));
    families.arrange_by(|family| family.iter().any(|tube| is_crossed(tube[0])));
    for family in families {
        for &(colour, more) in &layers {
            drawing.fill(colour, |path| {
                for tube in &family {
                    // Where several end together, their tips would stick out as branches.
                    let has_company = family.iter().any(|other| other != tube && other.contains(&tube[tube.len() - 1]));
                    let course = ruling.course(tube, if has_company { 0.0 } else { shape.tip });
                    trace(path, &course, half + more, if has_company { 0.0 } else { more });
                    if has_company {
                        path.circle(course[course.len() - 1], half + more);
                    }
                    path.circle(course[0], shape.bulb * cell + more);
                }
            });
        }
    }
}
