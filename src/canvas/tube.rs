//! The outline of a thermometer, as one closed path.

use super::{Path, Point};

#[derive(Clone, Copy)]
pub struct Tube {
    /// Half the width of the tube.
    pub half: f64,
    /// The radius of the bulb; without one, that end is cut flat.
    pub bulb: Option<f64>,
    /// How far before and after a corner the middle of the tube bends. At least `half`.
    pub bend: f64,
    pub round_tip: bool,
}

/// A quarter turn to the left.
fn left(direction: Point) -> Point {
    Point::new(direction.y, -direction.x)
}

/// Where the tangents meet that touch a circle of radius 1 in these two directions.
fn mitre(a: Point, b: Point) -> Point {
    (a + b) * (1.0 / (1.0 + a.dot(b)))
}

fn arc(path: &mut Path, centre: Point, radius: f64, directions: &[Point]) {
    for pair in directions.windows(2) {
        path.bend(centre + pair[0] * radius, centre + mitre(pair[0], pair[1]) * radius, centre + pair[1] * radius);
    }
}

impl Tube {
    // The proportions of a glass thermometer, as shares of the cell that its bulb lies in.
    pub const WIDTH: f64 = 0.44;
    pub const BULB: f64 = 0.385;
    pub const BEND: f64 = 0.32;

    pub fn glass(cell: f64) -> Self {
        Self { half: Self::WIDTH * cell / 2.0, bulb: Some(Self::BULB * cell), bend: Self::BEND * cell, round_tip: true }
    }

    /// Along `course`, which has no turn sharper than a right angle. On one point there is only the bulb.
    pub fn trace(self, path: &mut Path, course: &[Point]) {
        let (start, tip) = (course[0], course[course.len() - 1]);
        if course.len() == 1 {
            return path.circle(start, self.bulb.unwrap_or(self.half));
        }
        let (out, end) = ((course[1] - start).unit(), (tip - course[course.len() - 2]).unit());
        let neck = self.bulb.map_or(0.0, |radius| (radius * radius - self.half * self.half).sqrt());
        let [left_neck, right_neck] = [self.half, -self.half].map(|side| out * neck + left(out) * side);
        path.move_to(start + left_neck);
        self.side(path, course);
        path.line_to(tip + left(end) * self.half);
        if self.round_tip {
            arc(path, tip, self.half, &[left(end), end, left(end) * -1.0]);
        } else {
            path.line_to(tip - left(end) * self.half);
        }
        self.side(path, &course.iter().rev().copied().collect::<Vec<_>>());
        path.line_to(start + right_neck);
        if let Some(radius) = self.bulb {
            arc(path, start, radius, &[right_neck.unit(), left(out) * -1.0, out * -1.0, left(out), left_neck.unit()]);
        }
        path.close();
    }

    /// The bends of the left wall.
    fn side(self, path: &mut Path, course: &[Point]) {
        for three in course.windows(3) {
            let (before, after) = ((three[1] - three[0]).unit(), (three[2] - three[1]).unit());
            if before.dot(after) < 0.999 {
                let from = three[1] - before * self.bend + left(before) * self.half;
                let to = three[1] + after * self.bend + left(after) * self.half;
                path.line_to(from).bend(from, three[1] + mitre(left(before), left(after)) * self.half, to);
            }
        }
    }
}
