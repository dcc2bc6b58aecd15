//! Serifs, centred titles, fine rules and diamonds; gold on a dark cloth for the cover.

use super::palette::{accent_on, is_light, lettering_on};
use super::{Faces, Number, Palette, Rgb, Theme};
use crate::board::Pen;
use crate::canvas::built_in::PT_SERIF;
use crate::canvas::{Align, Colour, Drawing, Face, Family, Path, Point, Rect, TextStyle};

const GREEN: Rgb = [0x17, 0x41, 0x35];
const CREAM: Rgb = [0xfb, 0xf4, 0xe2];
const ACCENTS: [Rgb; 2] = [[0xd9, 0xae, 0x55], [0x7a, 0x1f, 0x2b]];
// In ems of a number.
const WORD_SIZE: f64 = 0.82;
const AFTER_WORD: f64 = 0.22;
/// The radius of the diamond in a rule, in ems.
const DIAMOND: f64 = 0.34;
// As shares of the width of a banner.
const NUMERAL: f64 = 0.075;
const BANNER_RULE: f64 = 0.5;
// As shares of the width of a cover's safe area.
const OUTER_FRAME: f64 = 0.007;
const BETWEEN_FRAMES: f64 = 0.018;
const CORNER_DIAMOND: f64 = 0.024;
const INSET: f64 = 0.07;

pub struct Classic;

fn diamond(path: &mut Path, centre: Point, radius: f64) {
    path.polygon([(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)].map(|(x, y)| centre + Point::new(x, y) * radius));
}

/// Numbers that would be too long stay as they are.
fn roman(number: usize) -> String {
    const ONES: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    if number < 40 { "X".repeat(number / 10) + ONES[number % 10] } else { number.to_string() }
}

impl Theme for Classic {
    fn name(&self) -> &'static str {
        "classic"
    }

    fn family(&self) -> Option<Family> {
        Some(PT_SERIF)
    }

    fn align(&self) -> Align {
        Align::Centre
    }

    fn tag(&self, &Number { digits, word, size, baseline }: &Number, pen: &Pen) -> Drawing {
        let word = pen.fonts.text(word, TextStyle::new(Face::Italic, (WORD_SIZE * size).max(pen.smallest_note)));
        let x = word.width() + AFTER_WORD * size;
        let mut drawing = Drawing::from(word.placed(Align::Left, 0.0, baseline));
        drawing.text(pen.fonts.text(digits, TextStyle::new(Face::Italic, size)).placed(Align::Left, x, baseline));
        drawing
    }

    fn level_mark(&self, path: &mut Path, centre: Point, radius: f64) {
        diamond(path, centre, radius);
    }

    fn rule(&self, width: f64, em: f64, pen: &Pen) -> Drawing {
        let radius = DIAMOND * em;
        let arm = width / 2.0 - 2.0 * radius;
        let mut drawing = Drawing::default();
        drawing.fill(Colour::BLACK, |path| {
            diamond(path, Point::new(width / 2.0, radius), radius);
            for x in [0.0, width - arm] {
                path.rect(Rect::new(x, radius - pen.line / 2.0, arm, pen.line), 0.0);
            }
        });
        drawing
    }

    fn banner(&self, width: f64, number: Option<usize>, pen: &Pen) -> Drawing {
        let style = TextStyle::new(Face::Heading, (NUMERAL * width).max(pen.smallest_note));
        let mut drawing = Drawing::default();
        let mut top = 0.0;
        if let Some(number) = number {
            drawing.text(pen.fonts.text(&roman(number), style).placed(Align::Centre, width / 2.0, style.size));
            top = 1.4 * style.size;
        }
        let rule = self.rule(BANNER_RULE * width, style.size / 2.0, pen);
        drawing.add(rule.moved(Point::new((1.0 - BANNER_RULE) * width / 2.0, top)));
        drawing
    }

    fn page_colours(&self) -> [Rgb; 2] {
        [[0x1d, 0x5a, 0x45], [0xc5, 0x9a, 0x3c]]
    }

    fn motifs(&self) -> [&'static str; 6] {
        ["fountain-pen", "old-key", "open-book", "teapot", "feather", "hourglass-done"]
    }

    fn later_grounds(&self) -> [Rgb; 7] {
        [
            [0x5c, 0x1a, 0x26],
            [0x16, 0x30, 0x5a],
            [0x42, 0x26, 0x5c],
            [0x4d, 0x33, 0x20],
            [0x0f, 0x4a, 0x52],
            [0x26, 0x26, 0x29],
            [0x4a, 0x4d, 0x1c],
        ]
    }

    fn palette(&self, ground: Option<Rgb>, accent: Option<Rgb>) -> Palette {
        let ground = ground.unwrap_or(GREEN);
        let ink = if is_light(ground) { lettering_on(ground) } else { CREAM };
        let accent = accent.unwrap_or(if is_light(ground) { ACCENTS[1] } else { accent_on(ground, ACCENTS) });
        Palette { ground, ink, shadow: None, accent, foot: ground, card: CREAM }
    }

    fn backdrop(&self, faces: &Faces, palette: &Palette) -> Drawing {
        let gold = Colour::Rgb(palette.accent);
        let [back, front] = faces.safe;
        let mut drawing = Drawing::default();
        // The barcode needs the foot of the back.
        for frame in [Rect { height: faces.foot - back.y - INSET * back.width, ..back }, front] {
            let unit = frame.width;
            let inner = frame.grown(-BETWEEN_FRAMES * unit);
            drawing.stroke(gold, OUTER_FRAME * unit, |path| path.rect(frame, 0.0));
            drawing.stroke(gold, OUTER_FRAME * unit / 3.0, |path| path.rect(inner, 0.0));
            for x in [inner.x, inner.right()] {
                for y in [inner.y, inner.bottom()] {
                    drawing.fill(gold, |path| diamond(path, Point::new(x, y), CORNER_DIAMOND * unit));
                }
            }
        }
        drawing
    }

    fn cover_inset(&self) -> f64 {
        INSET
    }

    fn badge(&self, centre: Point, radius: f64, palette: &Palette) -> Drawing {
        let mut drawing = Drawing::default();
        drawing.fill(Colour::Rgb(palette.accent), |path| path.circle(centre, radius));
        drawing.stroke(Palette::lettering_on(palette.accent), radius / 50.0, |path| path.circle(centre, radius * 0.91));
        drawing
    }
}
