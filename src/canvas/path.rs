//! Outlines made of lines and curves.

use super::{Point, Rect};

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
    pub fn move_to(&mut self, point: Point) -> &mut Self {
        self.0.push(Segment::Move(point));
        self
    }

    pub fn line_to(&mut self, point: Point) -> &mut Self {
        self.0.push(Segment::Line(point));
        self
    }

    /// The arc of a circle that leaves `from` towards `corner` and reaches `to` from there.
    pub fn bend(&mut self, from: Point, corner: Point, to: Point) {
        let half_cosine = ((1.0 + (corner - from).unit().dot((to - corner).unit())) / 2.0).sqrt();
        let handle = 4.0 / 3.0 * half_cosine / (1.0 + half_cosine);
        self.0.push(Segment::Curve([from + (corner - from) * handle, to + (corner - to) * handle, to]));
    }

    pub fn quadratic(&mut self, from: Point, handle: Point, to: Point) {
        let near = |end: Point| end + (handle - end) * (2.0 / 3.0);
        self.0.push(Segment::Curve([near(from), near(to), to]));
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Point>) {
        for (at, corner) in corners.into_iter().enumerate() {
            self.0.push(if at == 0 { Segment::Move(corner) } else { Segment::Line(corner) });
        }
        self.close();
    }

    pub fn close(&mut self) {
        self.0.push(Segment::Close);
    }

    pub fn line(&mut self, from: Point, to: Point) {
        self.move_to(from).line_to(to);
    }

    /// An x.
    pub fn cross(&mut self, centre: Point, arm: f64) {
        for arm in [Point::new(arm, arm), Point::new(arm, -arm)] {
            self.line(centre - arm, centre + arm);
        }
    }

    pub fn rect(&mut self, rect: Rect, radius: f64) {
        let (right, bottom) = (rect.right(), rect.bottom());
        let corners = [rect.corner(), Point::new(right, rect.y), Point::new(right, bottom), Point::new(rect.x, bottom)];
        self.move_to(corners[0].towards(corners[1], radius));
        for at in 0..4 {
            let [before, corner, after] = [0, 1, 2].map(|next| corners[(at + next) % 4]);
            self.line_to(corner.towards(before, radius));
            if radius > 0.0 {
                self.bend(corner.towards(before, radius), corner, corner.towards(after, radius));
            }
        }
        self.close();
    }

    pub fn circle(&mut self, centre: Point, radius: f64) {
        self.rect(Rect::spanning(centre, centre).grown(radius), radius);
    }

    /// A curve counts by its ends and its middle: our arcs reach furthest at one of those.
    pub fn bounds(&self) -> Option<Rect> {
        let (mut pen, mut extremes) = (Point::default(), None);
        let mut reach = |point: Point| {
            let (low, high) = extremes.unwrap_or((point, point));
            extremes = Some((
                Point::new(low.x.min(point.x), low.y.min(point.y)),
                Point::new(high.x.max(point.x), high.y.max(point.y)),
            ));
            point
        };
        for segment in &self.0 {
            match *segment {
                Segment::Move(point) | Segment::Line(point) => pen = reach(point),
                Segment::Curve([first, second, end]) => {
                    reach((pen + (first + second) * 3.0 + end) * 0.125);
                    pen = reach(end);
                }
                Segment::Close => {}
            }
        }
        extremes.map(|(low, high)| Rect::spanning(low, high))
    }

    /// Moves each of its points.
    pub fn change(&mut self, to: impl Fn(Point) -> Point) {
        for segment in &mut self.0 {
            match segment {
                Segment::Move(point) | Segment::Line(point) => *point = to(*point),
                Segment::Curve(points) => *points = points.map(&to),
                Segment::Close => {}
            }
        }
    }
}
