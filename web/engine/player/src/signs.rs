//! The digits and signs of the book's own fonts, as outlines: the shaper and the font files would not fit
//! on a phone's line.

use std::sync::Arc;

use thermobook::canvas::{Face, Path, Point, Shaped, Text, Typesetter};

use self::Step::{Bend, Close, Line, Move};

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

pub struct Signs;

/// The outline of a line of text and its width, in ems.
fn laid_out(text: &str, face: Face) -> (Path, f64) {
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
    (outline, width)
}

impl Typesetter for Signs {
    fn shape(&self, text: &str, face: Face) -> Arc<Shaped> {
        let (outline, width) = laid_out(text, face);
        Arc::new(Shaped { text: text.into(), glyphs: Vec::new(), scale: 1.0, width, ink: outline.bounds() })
    }

    fn outline(&self, text: &Text) -> Path {
        let (mut path, _) = laid_out(&text.shaped.text, text.style.face);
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
