//! Outlines made of lines and curves.

use super::{Point, Rect};

/// How far a cubic's handles reach towards the corner, for it to be a quarter circle.
const ROUNDNESS: f64 = 0.552_284_75;

#[derive(Clone, Copy, Debug)]
pub enum Segment {
    Move(Point),
    Line(Point),
    Curve([Point; 3]),
    Close,
}

#[derive(Clone, Debug, Default)]
pub struct Path(pub Vec<Segment>);

impl Path {
    pub fn line(&mut self, from: Point, to: Point) -> &mut Self {
        self.0.extend([Segment::Move(from), Segment::Line(to)]);
        self
    }

    /// Lines through the points, with each corner rounded from `reach` before it to `reach` after.
    pub fn through(&mut self, points: &[Point], reach: f64) -> &mut Self {
        self.0.push(Segment::Move(points[0]));
        for three in points.windows(3) {
            let (before, after) = (three[1] - three[0], three[2] - three[1]);
            if (before.x * after.y - before.y * after.x).abs() > 1e-6 {
                self.corner(three[0], three[1], three[2], reach);
            }
        }
        self.0.push(Segment::Line(points[points.len() - 1]));
        self
    }

    fn corner(&mut self, from: Point, corner: Point, to: Point, reach: f64) {
        self.0.push(Segment::Line(corner.towards(from, reach)));
        if reach > 0.0 {
            let handle = reach * (1.0 - ROUNDNESS);
            self.0.push(Segment::Curve([
                corner.towards(from, handle),
                corner.towards(to, handle),
                corner.towards(to, reach),
            ]));
        }
    }

    pub fn rect(&mut self, rect: Rect, radius: f64) -> &mut Self {
        let (right, bottom) = (rect.right(), rect.bottom());
        let corners = [rect.corner(), Point::new(right, rect.y), Point::new(right, bottom), Point::new(rect.x, bottom)];
        self.0.push(Segment::Move(corners[0].towards(corners[1], radius)));
        for at in 0..4 {
            self.corner(corners[at], corners[(at + 1) % 4], corners[(at + 2) % 4], radius);
        }
        self.0.push(Segment::Close);
        self
    }

    pub fn circle(&mut self, centre: Point, radius: f64) -> &mut Self {
        let spokes =
            [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0), (1.0, 0.0)].map(|(x, y)| Point::new(x, y) * radius);
        self.0.push(Segment::Move(centre + spokes[0]));
        for pair in spokes.windows(2) {
            let (from, to) = (centre + pair[0], centre + pair[1]);
            self.0.push(Segment::Curve([from + pair[1] * ROUNDNESS, to + pair[0] * ROUNDNESS, to]));
        }
        self.0.push(Segment::Close);
        self
    }

    /// Handles count too, so this is never too small.
    pub fn bounds(&self) -> Option<Rect> {
        let points = self.0.iter().flat_map(|segment| match segment {
            Segment::Move(point) | Segment::Line(point) => std::slice::from_ref(point),
            Segment::Curve(points) => points,
            Segment::Close => &[],
        });
        let widen = |(low, high): (Point, Point), (point, _): (Point, Point)| {
            (Point::new(low.x.min(point.x), low.y.min(point.y)), Point::new(high.x.max(point.x), high.y.max(point.y)))
        };
        points.map(|&point| (point, point)).reduce(widen).map(|(low, high)| Rect::spanning(low, high))
    }

    pub fn shift(&mut self, by: Point) {
        for segment in &mut self.0 {
            match segment {
                Segment::Move(point) | Segment::Line(point) => *point = *point + by,
                Segment::Curve(points) => *points = points.map(|point| point + by),
                Segment::Close => {}
            }
        }
    }
}
