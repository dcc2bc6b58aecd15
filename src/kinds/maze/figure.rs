//! Walls, an arrow in and an arrow out. The key draws the way.

use super::board::Maze;
use super::walls::Stretch;
use crate::board::{Emblem, Insets, Pen, Ruling, View};
use crate::canvas::{Colour, Drawing, Path, Point};

/// For the arrows.
pub const INSETS: Insets = Insets { left: 0.0, top: ARROW + BEFORE_ARROW, right: 0.0, bottom: ARROW + BEFORE_ARROW };
// In ems.
const ARROW: f64 = 1.3;
const BEFORE_ARROW: f64 = 0.2;
/// Half the width of an arrow's head, as a share of its length; and at the most, of a cell.
const HEAD: f64 = 0.38;
// As shares of a cell.
const WALL: f64 = 0.1;
const WAY: f64 = 0.36;

fn height(wall: &Stretch) -> f64 {
    wall.from.y + wall.to.y
}

/// The highest outer wall of the start, and the lowest of the finish: a room, and the number of its wall.
pub fn gates(maze: &Maze) -> [(usize, usize); 2] {
    let plan = &maze.plan;
    let [start, finish] = plan.ends();
    [(start, 1.0), (finish, -1.0)].map(|(room, down)| {
        let (walls, beyond) = (plan.tiling.walls(plan.places[room]), plan.beyond(room));
        let outer = (0..walls.len()).filter(|&wall| beyond[wall].is_none());
        (room, outer.min_by(|&a, &b| (down * height(&walls[a])).total_cmp(&(down * height(&walls[b])))).unwrap_or(0))
    })
}

pub fn draw(maze: &Maze, view: View, ruling: &Ruling) -> Drawing {
    let (plan, pen, cell) = (&maze.plan, ruling.pen, ruling.cell);
    let walls_of = |room: usize| plan.tiling.walls(plan.places[room]);
    let gates = gates(maze);
    let doors = gates.map(|(room, wall)| walls_of(room)[wall]);
    let mut drawing = Drawing::default();
    let marks = view.marks(maze);
    let taken = || marks.iter().filter(|mark| mark.value == 1).filter_map(|mark| mark.slot.link());
    drawing.round_stroke(pen.shade, (WAY * cell).max(pen.line), |path| {
        for [one, other] in taken() {
            plan.tiling.walk(one, other).into_iter().for_each(|part| part.trace(path, cell));
        }
        for ((room, _), door) in gates.into_iter().zip(doors) {
            let (middle, gate) = (plan.tiling.middle(plan.places[room]), door.from.between(door.to));
            if taken().any(|rooms| rooms.contains(&plan.places[room])) {
                path.line(middle * cell, gate.towards(middle, WAY / 2.0) * cell);
            }
        }
    });
    drawing.round_stroke(Colour::BLACK, (WALL * cell).clamp(pen.line, 3.0 * pen.line), |path| {
        for room in 0..plan.places.len() {
            for (number, (wall, beyond)) in walls_of(room).into_iter().zip(plan.beyond(room)).enumerate() {
                let is_own =
                    beyond.is_none_or(|other| room < other && maze.passages.binary_search(&[room, other]).is_err());
                if is_own && !gates.contains(&(room, number)) {
                    wall.trace(path, cell);
                }
            }
        }
    });
    let em = ruling.digit_size();
    let [entrance, exit] = doors.map(|door| door.from.between(door.to) * cell);
    // The door of a hexagon is nearer to the side than half a cell.
    let to_side = |door: Point| door.x.min(plan.tiling.size.width as f64 * cell - door.x);
    let half = (HEAD * ARROW * em).min(cell / 2.0).min(to_side(entrance)).min(to_side(exit));
    drawing.fill(Colour::BLACK, |path| {
        arrow(path, entrance - Point::new(0.0, (ARROW + BEFORE_ARROW) * em), ARROW * em, half);
        arrow(path, exit + Point::new(0.0, BEFORE_ARROW * em), ARROW * em, half);
    });
    drawing
}

/// Pointing down from `tail`.
fn arrow(path: &mut Path, tail: Point, length: f64, half: f64) {
    let corners = [(-0.35, 0.0), (0.35, 0.0), (0.35, 0.5), (1.0, 0.5), (0.0, 1.0), (-1.0, 0.5), (-0.35, 0.5)];
    path.polygon(corners.map(|(x, y)| tail + Point::new(x * half, y * length)));
}

/// A corridor with walls from above and below in turn, and a way that winds past them.
pub fn emblem(width: f64, share: f64, pen: &Pen) -> Emblem {
    const ROOMS: u32 = 12;
    let wall = Emblem::WALL * pen.line;
    let side = (width - wall) / f64::from(ROOMS);
    let point = |x: f64, y: f64| Point::new(x, y) * side + Point::new(wall, wall) * 0.5;
    let mut drawing = Drawing::default();
    drawing.round_stroke(Colour::BLACK, wall, |path| {
        [0.0, 2.0].into_iter().for_each(|y| path.line(point(0.0, y), point(ROOMS.into(), y)));
        for at in 0..=ROOMS {
            path.line(point(at.into(), 1.0), point(at.into(), if at % 2 == 0 { 2.0 } else { 0.0 }));
        }
    });
    let room = |at: u32| point(f64::from(at / 2) + 0.5, f64::from(at.div_ceil(2) % 2) + 0.5);
    let steps = (share * f64::from(2 * ROOMS - 1)).ceil() as u32;
    drawing.round_stroke(pen.shade, (WAY * side).max(pen.line), |path| {
        (0..steps).for_each(|at| path.line(room(at), room(at + 1)))
    });
    Emblem { drawing, height: 2.0 * side + wall }
}
