//! Sans serif, flush left, with solid blocks.

use super::marks;
use super::palette::{WHITE, accent_on, lettering_on, mix};
use super::{Faces, Number, Palette, Rgb, Theme};
use crate::board::Pen;
use crate::canvas::{Align, Colour, Drawing, Face, Family, Path, Point, Rect, TextStyle};

const NAVY: Rgb = [0x14, 0x3d, 0x66];
const ACCENTS: [Rgb; 2] = [[0xe0, 0x3a, 0x2f], [0xf7, 0xc9, 0x31]];
// In ems of a number.
const TAG_PADDING: f64 = 0.32;
const TAG_CORNER: f64 = 0.16;
/// In thinnest lines.
const RULE: f64 = 1.6;
// A banner is a bar with the number in a square under it. These two are shares of its width.
const BAR: f64 = 0.03;
const SQUARE: f64 = 0.19;
const NUMBER_IN_SQUARE: f64 = 0.6;
// The faint grid on a cover.
const CELLS_ACROSS: f64 = 6.0;
const GRID_LINE: f64 = 0.025;
const GRID_STRENGTH: f64 = 0.09;
/// How far the foot rises across the front, as a share of its width.
const FOOT_RISE: f64 = 0.3;

pub struct Modern;

impl Theme for Modern {
    fn name(&self) -> &'static str {
        "modern"
    }

    fn family(&self) -> Option<Family> {
        None
    }

    fn align(&self) -> Align {
        Align::Left
    }

    fn tag(&self, number: &Number, pen: &Pen) -> Drawing {
        marks::tag(number, pen, TAG_PADDING, |path, area| path.rect(area, TAG_CORNER * number.size))
    }

    fn level_mark(&self, path: &mut Path, centre: Point, radius: f64) {
        path.circle(centre, radius);
    }

    fn rule(&self, width: f64, _: f64, pen: &Pen) -> Drawing {
        let mut drawing = Drawing::default();
        drawing.fill(Colour::BLACK, |path| path.rect(Rect::new(0.0, 0.0, width, RULE * pen.line), 0.0));
        drawing
    }

    fn banner(&self, width: f64, number: Option<usize>, pen: &Pen) -> Drawing {
        let side = SQUARE * width;
        let square = Rect::new(0.0, 0.0, side, side);
        let mut drawing = Drawing::default();
        drawing.fill(Colour::BLACK, |path| path.rect(Rect::new(0.0, 0.0, width, BAR * width), 0.0));
        let digits = number.map(|number| number.to_string()).unwrap_or_default();
        let size = side * NUMBER_IN_SQUARE.min(1.0 / digits.len() as f64);
        if number.is_some() && size >= pen.smallest_note {
            drawing.fill(Colour::BLACK, |path| path.rect(square, 0.0));
            let style = TextStyle::new(Face::BoldDigits, size).coloured(Colour::WHITE);
            drawing.text(pen.fonts.text(&digits, style).centred(square.centre()));
        }
        drawing
    }

    fn page_colours(&self) -> [Rgb; 2] {
        [[0x14, 0x50, 0x8c], [0x2f, 0x9f, 0xd0]]
    }

    fn motifs(&self) -> [&'static str; 6] {
        ["pencil", "light-bulb", "puzzle-piece", "magnifying-glass-tilted-left", "hourglass-done", "star"]
    }

    fn later_grounds(&self) -> [Rgb; 7] {
        [
            [0x0b, 0x6b, 0x6b],
            [0x55, 0x2f, 0x7d],
            [0x24, 0x6b, 0x3a],
            [0x8c, 0x1d, 0x40],
            [0x1b, 0x62, 0xb0],
            [0x33, 0x38, 0x3d],
            [0x9a, 0x4a, 0x12],
        ]
    }

    fn palette(&self, ground: Option<Rgb>, accent: Option<Rgb>) -> Palette {
        let ground = ground.unwrap_or(NAVY);
        let accent = accent.unwrap_or(accent_on(ground, ACCENTS));
        Palette { ground, ink: lettering_on(ground), shadow: None, accent, foot: accent, card: WHITE }
    }

    fn backdrop(&self, &Faces { whole, front, foot, .. }: &Faces, palette: &Palette) -> Drawing {
        let mut drawing = Drawing::default();
        let cell = front.width / CELLS_ACROSS;
        let line = GRID_LINE * cell;
        drawing.fill(Colour::Rgb(mix(palette.ground, palette.ink, GRID_STRENGTH)), |path| {
            for at in (1..).map(|step| f64::from(step) * cell).take_while(|&at| at < front.width.max(front.height)) {
                path.rect(Rect::new(front.x + at, front.y, line, front.height), 0.0);
                path.rect(Rect::new(front.x, front.y + at, front.width, line), 0.0);
            }
        });
        let top = [(whole.x, foot), (front.x, foot), (whole.right(), foot - FOOT_RISE * front.width.min(front.height))];
        let corners = top.into_iter().chain([(whole.right(), whole.bottom()), (whole.x, whole.bottom())]);
        drawing.fill(Colour::Rgb(palette.foot), |path| path.polygon(corners.map(|(x, y)| Point::new(x, y))));
        drawing
    }

    fn badge(&self, centre: Point, radius: f64, palette: &Palette) -> Drawing {
        let mut drawing = Drawing::default();
        drawing.fill(Colour::Rgb(palette.card), |path| path.circle(centre, radius));
        drawing.fill(Colour::Rgb(palette.accent), |path| path.circle(centre, radius * 0.94));
        drawing
    }
}
