//! Tells digits and signs apart by their shapes.

use std::sync::LazyLock;

use hayro::kurbo::{BezPath, Point, Shape};

/// The points at which a digit is compared with each known one, across and down.
const PROBES: (usize, usize) = (14, 20);

struct Outline(BezPath);

impl ttf_parser::OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }
    fn close(&mut self) {
        self.0.close_path();
    }
}

/// Whether there is ink at each probe, as shares of the width and the height of a digit.
pub fn probe(is_ink: impl Fn(f64, f64) -> bool) -> Vec<bool> {
    let middle = |at: usize, count: usize| (at as f64 + 0.5) / count as f64;
    (0..PROBES.0 * PROBES.1)
        .map(|at| is_ink(middle(at % PROBES.0, PROBES.0), middle(at / PROBES.0, PROBES.1)))
        .collect()
}

/// A sign, whether it is bold, and its shape, straight from the font files.
pub type Glyph = (char, bool, Vec<bool>);

pub static GLYPHS: LazyLock<Vec<Glyph>> = LazyLock::new(|| glyphs("0123456789+–×÷"));
pub static LETTERS: LazyLock<Vec<Glyph>> = LazyLock::new(|| glyphs("ABCDEFGHIJKLMNOPQRSTUVWXYZ"));

fn glyphs(signs: &str) -> Vec<Glyph> {
    let fonts = [
        (false, &include_bytes!("../../../fonts/NotoSans-Regular.ttf")[..]),
        (true, include_bytes!("../../../fonts/NotoSans-Bold.ttf")),
    ];
    let shape = |(bold, font): (bool, &[u8]), digit: char| {
        let (face, mut outline) = (ttf_parser::Face::parse(font, 0).unwrap(), Outline(BezPath::new()));
        face.outline_glyph(face.glyph_index(digit).unwrap(), &mut outline).unwrap();
        let area = outline.0.bounding_box();
        (
            digit,
            bold,
            probe(|x, y| outline.0.contains(Point::new(area.x0 + x * area.width(), area.y1 - y * area.height()))),
        )
    };
    fonts.into_iter().flat_map(|font| signs.chars().map(move |digit| shape(font, digit))).collect()
}
