//! Text as outlines, which look the same wherever they are shown, and can be turned.

use ttf_parser::OutlineBuilder;

use super::drawing::{Drawing, Item};
use super::fonts::Fonts;
use super::geometry::Point;
use super::path::{Path, Segment};
use super::text::Text;

/// Takes a glyph's outline, in the units of its font.
#[derive(Default)]
pub(super) struct Tracer {
    pub path: Path,
    pen: Point,
}

fn point(x: f32, y: f32) -> Point {
    Point::new(x.into(), (-y).into())
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.pen = point(x, y);
        self.path.move_to(self.pen);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.pen = point(x, y);
        self.path.line_to(self.pen);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quadratic(self.pen, point(x1, y1), point(x, y));
        self.pen = point(x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.pen = point(x, y);
        self.path.0.push(Segment::Curve([point(x1, y1), point(x2, y2), self.pen]));
    }

    fn close(&mut self) {
        self.path.close();
    }
}

impl Fonts {
    pub fn outline(&self, text: &Text) -> Path {
        let mut path = Path::default();
        for glyph in &text.shaped.glyphs {
            let mut own = self.typefaces[usize::from(glyph.typeface)].outline(glyph.id);
            own.change(|point| {
                let point = (point + Point::new(glyph.x.into(), glyph.y.into())) * text.glyph_size();
                text.at + if text.turned { Point::new(-point.y, point.x) } else { point }
            });
            path.0.extend(own.0);
        }
        path
    }
}

impl Drawing {
    /// Turned about a point, by the angle that takes (1, 0) to `turn`.
    pub fn turned(self, centre: Point, turn: Point, fonts: &Fonts) -> Self {
        let mut drawing = self.outlined(fonts);
        for item in &mut drawing.0 {
            if let Item::Fill(path, _) | Item::Stroke(path, _) = item {
                path.change(|point| centre + (point - centre).turned(turn));
            }
        }
        drawing
    }
}
