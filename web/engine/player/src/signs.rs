//! The digits and signs of the book's own fonts, as outlines: the shaper and the font files would not fit
//! on a phone's line. Letters may be of any script, so they are left to the device's own fonts.

use std::cell::RefCell;
use std::sync::Arc;

use thermobook::board::{Board, Cell, View};
use thermobook::canvas::{Face, Path, Point, Shaped, Text, TextStyle, Typesetter};
use thermobook::export::screen;
use thermobook::export::svg::hex;
use thermobook::problem::Problem;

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
    /// Of ASCII, from the space on.
    widths: &'static [u16],
    signs: &'static [Sign],
}

/// Regular and bold.
const FONTS: [Font; 2] = include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

/// In degrees, of text that is turned.
const TURN: i32 = 90;
/// In ems.
const OTHER_LETTER: f64 = 0.58;
/// The size of a letter that a reader writes, in cells.
const WRITTEN: f64 = 0.6;

/// It gathers the letters that it is asked to draw, as SVG.
#[derive(Default)]
pub struct Signs(RefCell<String>);

/// As SVG, with the letters that a reader has `written`.
pub fn picture(board: &dyn Board, view: View, written: &[(Cell, char)]) -> Result<String, Problem> {
    let signs = Signs::default();
    let picture = screen::picture(board, view, &signs)?;
    let style = TextStyle::new(Face::Regular, WRITTEN * screen::CELL).coloured(screen::WRITTEN);
    for (cell, letter) in written {
        let centre = Point::new(f64::from(cell.col) + 0.5, f64::from(cell.row) + 0.5) * screen::CELL;
        signs.gather(&signs.text(&letter.to_string(), style).centred(centre));
    }
    Ok(picture.replace("</svg>", &(signs.0.take() + "</svg>")))
}

impl Signs {
    fn gather(&self, text: &Text) {
        // By their codes, so that none can be taken for markup.
        let letters = text.shaped.text.chars().filter(|letter| !letter.is_control());
        let codes = String::from_iter(letters.map(|letter| format!("&#{};", u32::from(letter))));
        let (x, y, size) = (text.at.x + text.width() / 2.0, text.at.y, text.style.size);
        // The device's font may be wider than the one that the room was made for.
        let mut more = String::new();
        if text.shaped.text.chars().nth(2).is_some() {
            more += &format!(r#" textLength="{:.1}" lengthAdjust="spacingAndGlyphs""#, text.width());
        }
        if text.turned {
            more += &format!(r#" transform="rotate({TURN} {:.1} {y:.1})""#, text.at.x);
        }
        let weight = if text.style.face == Face::Bold { "bold" } else { "normal" };
        *self.0.borrow_mut() += &format!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" font-weight="{weight}" fill="{}" font-family="system-ui,sans-serif" text-anchor="middle"{more}>{codes}</text>"#,
            hex(text.style.colour)
        );
    }
}

/// The outline of a line of text and its width, in ems.
fn laid_out(text: &str, face: Face) -> (Path, f64) {
    let font = &FONTS[usize::from(matches!(face, Face::BoldDigits | Face::Bold))];
    let em = f64::from(font.em);
    let mut outline = Path::default();
    let mut width = 0.0;
    for name in text.chars() {
        let sign = font.signs.iter().find(|sign| sign.name == name).unwrap_or(&font.signs[0]);
        let point = |[x, y]: [f32; 2]| Point::new(width + f64::from(x) / em, -f64::from(y) / em);
        trace(&mut outline, sign.outline, point);
        let of_ascii = (name as usize).checked_sub(32).and_then(|at| font.widths.get(at)).copied();
        width +=
            if sign.name == name { f64::from(sign.width) } else { of_ascii.map_or(OTHER_LETTER * em, f64::from) } / em;
    }
    (outline, width)
}

impl Typesetter for Signs {
    fn shape(&self, text: &str, face: Face) -> Arc<Shaped> {
        let (outline, width) = laid_out(text, face);
        Arc::new(Shaped { text: text.into(), glyphs: Vec::new(), scale: 1.0, width, ink: outline.bounds() })
    }

    fn outline(&self, text: &Text) -> Path {
        if text.turned || !text.shaped.text.chars().all(|name| FONTS[0].signs.iter().any(|sign| sign.name == name)) {
            self.gather(text);
            return Path::default();
        }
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
