//! The digits and signs of the book's own fonts, as outlines.

use std::sync::Arc;

use self::Step::{Bend, Close, Line, Move};
use super::{Face, Path, Point, Rect, Text};

/// In the units of its font, with y running up.
enum Step {
    Move([f32; 2]),
    Line([f32; 2]),
    Bend([f32; 2], [f32; 2]),
    Close,
}

struct Sign {
    name: char,
    width: u16,
    outline: &'static [Step],
}

struct Font {
    em: u16,
    signs: &'static [Sign],
}

/// Regular and bold.
const FONTS: [Font; 2] = include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

/// A line of text, measured in ems.
#[derive(Debug)]
pub struct Shaped {
    outline: Path,
    pub scale: f64,
    pub width: f64,
    pub ink: Option<Rect>,
}

pub struct Fonts;

impl Fonts {
    pub fn shape(&self, text: &str, face: Face) -> Arc<Shaped> {
        let font = &FONTS[usize::from(face == Face::BoldDigits)];
        let em = f64::from(font.em);
        let mut outline = Path::default();
        let mut width = 0.0;
        for name in text.chars() {
            let sign = font.signs.iter().find(|sign| sign.name == name).unwrap_or(&font.signs[0]);
            let point = |[x, y]: [f32; 2]| Point::new(width + f64::from(x) / em, -f64::from(y) / em);
            trace(&mut outline, sign.outline, point);
            width += f64::from(sign.width) / em;
        }
        Arc::new(Shaped { ink: outline.bounds(), outline, scale: 1.0, width })
    }

    pub fn outline(&self, text: &Text) -> Path {
        let mut path = text.shaped.outline.clone();
        path.change(|point| text.at + point * text.glyph_size());
        path
    }
}

fn trace(path: &mut Path, steps: &[Step], point: impl Fn([f32; 2]) -> Point) {
    let mut pen = Point::default();
    for step in steps {
        match *step {
            Move(to) => {
                pen = point(to);
                path.move_to(pen);
            }
            Line(to) => {
                pen = point(to);
                path.line_to(pen);
            }
            Bend(handle, to) => {
                path.quadratic(pen, point(handle), point(to));
                pen = point(to);
            }
            Close => path.close(),
        }
    }
}
