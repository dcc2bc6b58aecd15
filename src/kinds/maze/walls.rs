//! Where the rooms and walls of a maze lie, in cells from the top left corner.

use std::f64::consts::TAU;

use super::plan::Tiling;
use super::{CIRCLE, HEXAGON};
use crate::board::Cell;
use crate::canvas::{Path, Point};

/// From one row of hexagons to the next, and from the middle of one to its top, in widths of a hexagon.
const ROW: f64 = 0.866_025_403_784;
const TOP: f64 = 0.577_350_269_19;

/// A straight line, or an arc that leaves its first end towards `corner`.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub from: Point,
    corner: Option<Point>,
    pub to: Point,
}

impl Stretch {
    fn straight(from: Point, to: Point) -> Self {
        Self { from, corner: None, to }
    }

    pub fn trace(self, path: &mut Path, cell: f64) {
        path.move_to(self.from * cell);
        match self.corner {
            Some(corner) => path.bend(self.from * cell, corner * cell, self.to * cell),
            None => _ = path.line_to(self.to * cell),
        }
    }
}

/// Clockwise from the top. It sums a series, since a library's sines differ between platforms.
fn direction(turns: f64) -> Point {
    let angle = TAU * (turns - turns.round());
    let (mut sum, mut term) = (Point::default(), Point::new(0.0, -1.0));
    for power in 1..24 {
        sum = sum + term;
        term = term.turned(Point::new(0.0, angle / f64::from(power)));
    }
    sum
}

impl Tiling {
    fn polar(&self, radius: f64, turns: f64) -> Point {
        Point::new(0.5, 0.5) * self.size.width as f64 + direction(turns) * radius
    }

    fn arc(&self, radius: f64, from: f64, to: f64) -> Stretch {
        let corner = self.polar(radius / -direction((to - from) / 2.0).y, (from + to) / 2.0);
        Stretch { from: self.polar(radius, from), corner: Some(corner), to: self.polar(radius, to) }
    }

    /// Of a ring's outer wall.
    fn radius(&self, ring: u8) -> f64 {
        f64::from(ring) + if self.size.width % 2 == 1 { 0.5 } else { 1.0 }
    }

    /// To a point so far along a room of a ring. The first room lies at the very top.
    fn turns(&self, place: Cell, along: f64) -> f64 {
        let outermost = self.rows[self.rows.len() - 1] as f64;
        (f64::from(place.col) + along) / self.rows[usize::from(place.row)] as f64 - 0.5 / outermost
    }

    fn hexagon_width(&self) -> f64 {
        self.size.width as f64 / (self.size.width as f64 + 0.5)
    }

    pub fn middle(&self, place: Cell) -> Point {
        let (row, col) = (f64::from(place.row), f64::from(place.col));
        match self.style {
            HEXAGON => {
                let from_middle = row - (self.rows.len() - 1) as f64 / 2.0;
                let point = Point::new(col + 0.5 + f64::from(place.row % 2) / 2.0, ROW * from_middle);
                point * self.hexagon_width() + Point::new(0.0, self.size.height as f64 / 2.0)
            }
            CIRCLE if place.row == 0 => self.polar(0.0, 0.0),
            CIRCLE => self.polar(self.radius(place.row) - 0.5, self.turns(place, 0.5)),
            _ => Point::new(col + 0.5, row + 0.5),
        }
    }

    /// In the order of `beyond`.
    pub fn walls(&self, place: Cell) -> Vec<Stretch> {
        let around = |corners: &[(f64, f64)], scale: f64| {
            let corner = |at: usize| {
                let (x, y) = corners[at % corners.len()];
                self.middle(place) + Point::new(x, y) * scale
            };
            (0..corners.len()).map(|at| Stretch::straight(corner(at), corner(at + 1))).collect()
        };
        let half = TOP / 2.0;
        match self.style {
            HEXAGON => around(
                &[(0.0, -TOP), (0.5, -half), (0.5, half), (0.0, TOP), (-0.5, half), (-0.5, -half)],
                self.hexagon_width(),
            ),
            CIRCLE => self.walls_in_ring(place),
            _ => around(&[(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)], 1.0),
        }
    }

    fn walls_in_ring(&self, place: Cell) -> Vec<Stretch> {
        let (outer, row) = (self.radius(place.row), usize::from(place.row));
        let mut walls = Vec::new();
        if row > 0 {
            let ends = [0.0, 1.0].map(|along| self.turns(place, along));
            walls.push(self.arc(outer - 1.0, ends[0], ends[1]));
            walls.extend(ends.map(|turns| Stretch::straight(self.polar(outer - 1.0, turns), self.polar(outer, turns))));
        }
        let parts = self.rows.get(row + 1).map_or(1, |next| next / self.rows[row]);
        let turns = |part: usize| self.turns(place, part as f64 / parts as f64);
        walls.extend((0..parts).map(|part| self.arc(outer, turns(part), turns(part + 1))));
        walls
    }

    /// From the middle of a room to that of a later one beside it. In a circle it follows the ring.
    pub fn walk(&self, one: Cell, other: Cell) -> Vec<Stretch> {
        if self.style != CIRCLE || one.row == 0 {
            return vec![Stretch::straight(self.middle(one), self.middle(other))];
        }
        let [from, to] = [one, other].map(|place| self.turns(place, 0.5));
        let arc = self.arc(self.radius(one.row) - 0.5, from, to - (to - from).round());
        let outwards = (one.row != other.row).then(|| Stretch::straight(arc.to, self.middle(other)));
        let turns = one.row == other.row || self.rows[usize::from(one.row)] != self.rows[usize::from(other.row)];
        turns.then_some(arc).into_iter().chain(outwards).collect()
    }
}
