//! Hand lettering, stars, bunting and waves; a sunburst for the cover.

use super::marks::{self, TENTH, THIRTY_SIXTH, star};
use super::palette::{WHITE, accent_on, darkest, is_light, mix};
use super::{Faces, Number, Palette, Rgb, Theme};
use crate::board::Pen;
use crate::canvas::built_in::BALSAMIQ_SANS;
use crate::canvas::{Align, Colour, Drawing, Face, Family, Path, Point, Rect, TextStyle};

const YELLOW: Rgb = [0xff, 0xcf, 0x33];
const PLUM: Rgb = [0x3b, 0x1d, 0x63];
const ACCENTS: [Rgb; 2] = [[0xe8, 0x2f, 0x6b], [0x0f, 0x8b, 0x96]];
/// A turn of a few degrees to the left.
const TILT: Point = Point::new(0.997_564, -0.069_756);
/// In ems of a number.
const TAG_PADDING: f64 = 0.45;
// A wave, in ems.
const WAVE_LENGTH: f64 = 0.9;
const WAVE_HEIGHT: f64 = 0.3;
// Bunting. All but the first are shares of a flag's width.
const FLAGS: u8 = 9;
const SAG: f64 = 0.7;
const FLAG_LENGTH: f64 = 1.1;
const FLAG_GAP: f64 = 0.08;
const NUMERAL: f64 = 1.1;
// On a cover.
const RAYS_A_SIDE: u8 = 6;
const RAY_STRENGTH: f64 = 0.24;
const SCALLOPS_A_FACE: f64 = 9.0;

pub struct Playful;

impl Theme for Playful {
    fn name(&self) -> &'static str {
        "playful"
    }

    fn family(&self) -> Option<Family> {
        Some(BALSAMIQ_SANS)
    }

    fn align(&self) -> Align {
        Align::Centre
    }

    fn tag(&self, number: &Number, pen: &Pen) -> Drawing {
        marks::tag(number, pen, TAG_PADDING, |path, area| path.rect(area, area.height / 2.0))
    }

    fn level_mark(&self, path: &mut Path, centre: Point, radius: f64) {
        star(path, centre, [radius, 0.48 * radius], 10, TENTH);
    }

    fn rule(&self, width: f64, em: f64, pen: &Pen) -> Drawing {
        let line = 2.0 * pen.line;
        let count = ((width - 2.0 * line) / (WAVE_LENGTH * em)).max(1.0).floor();
        let step = (width - 2.0 * line) / count;
        let point = |at: f64, height: f64| Point::new(line + at * step, line + (1.0 + height) * WAVE_HEIGHT * em / 2.0);
        let mut drawing = Drawing::default();
        drawing.round_stroke(Colour::BLACK, line, |path| {
            path.move_to(point(0.0, 0.0));
            for (at, side) in (0..count as u32).map(f64::from).zip([-2.0, 2.0].into_iter().cycle()) {
                path.quadratic(point(at, 0.0), point(at + 0.5, side), point(at + 1.0, 0.0));
            }
        });
        drawing
    }

    fn banner(&self, width: f64, number: Option<usize>, pen: &Pen) -> Drawing {
        let line = 1.5 * pen.line;
        let flag = (width - 2.0 * line) / f64::from(FLAGS);
        let string = |at: f64| {
            let share = at / f64::from(FLAGS);
            Point::new(line + at * flag, line + 4.0 * share * (1.0 - share) * SAG * flag)
        };
        let mut drawing = Drawing::default();
        for at in 0..FLAGS {
            let (from, to) = (string(f64::from(at) + FLAG_GAP), string(f64::from(at) + 1.0 - FLAG_GAP));
            let tip = from.between(to) + (to - from).unit().turned(Point::new(0.0, 1.0)) * (FLAG_LENGTH * flag);
            let shade = match at % 3 {
                0 => Colour::BLACK,
                1 if !pen.outline => Colour::Ink(pen.band),
                _ => Colour::WHITE,
            };
            drawing.fill(shade, |path| path.polygon([from, to, tip]));
            drawing.round_stroke(Colour::BLACK, line, |path| path.polygon([from, to, tip]));
        }
        drawing.round_stroke(Colour::BLACK, line, |path| {
            let ends = [string(0.0), string(FLAGS.into())];
            path.move_to(ends[0]).quadratic(
                ends[0],
                ends[0].between(ends[1]) + Point::new(0.0, 2.0 * SAG * flag),
                ends[1],
            );
        });
        if let Some(number) = number {
            let style = TextStyle::new(Face::Heading, (NUMERAL * flag).max(pen.smallest_note));
            let baseline = (SAG + FLAG_LENGTH) * flag + 1.5 * style.size;
            drawing.text(pen.fonts.text(&number.to_string(), style).placed(Align::Centre, width / 2.0, baseline));
        }
        drawing
    }

    fn page_colours(&self) -> [Rgb; 2] {
        [[0xd1, 0x1d, 0x5c], [0xff, 0xc2, 0x1f]]
    }

    fn motifs(&self) -> [&'static str; 6] {
        ["lion", "balloon", "butterfly", "star", "lady-beetle", "sun-with-face"]
    }

    fn later_grounds(&self) -> [Rgb; 7] {
        [
            [0x6f, 0xd0, 0xf2],
            [0x8f, 0xdc, 0x5e],
            [0xff, 0x9f, 0x43],
            [0xff, 0xa6, 0xc9],
            [0xb9, 0xa2, 0xf5],
            [0x5f, 0xe0, 0xc4],
            [0xff, 0x7f, 0x6e],
        ]
    }

    fn is_illustrated(&self) -> bool {
        true
    }

    fn palette(&self, ground: Option<Rgb>, accent: Option<Rgb>) -> Palette {
        let dark = darkest(ground, accent).unwrap_or(PLUM);
        let ground = ground.unwrap_or(YELLOW);
        let (ink, shadow) = if is_light(ground) { (dark, WHITE) } else { (WHITE, dark) };
        let accent = accent.unwrap_or(accent_on(ground, ACCENTS));
        Palette { ground, ink, shadow: Some(shadow), accent, foot: dark, card: WHITE }
    }

    fn backdrop(&self, &Faces { whole, front, foot, .. }: &Faces, palette: &Palette) -> Drawing {
        let mut drawing = Drawing::default();
        let corners =
            [(front.x, front.y), (front.right(), front.y), (front.right(), front.bottom()), (front.x, front.bottom())];
        let corners = corners.map(|(x, y)| Point::new(x, y));
        let sun = Point::new(front.centre().x, front.centre().y.midpoint(foot));
        drawing.fill(Colour::Rgb(mix(palette.ground, WHITE, RAY_STRENGTH)), |path| {
            for (at, &from) in corners.iter().enumerate() {
                let along =
                    |step: u8| from + (corners[(at + 1) % 4] - from) * (f64::from(step) / f64::from(2 * RAYS_A_SIDE));
                (0..RAYS_A_SIDE).for_each(|ray| path.polygon([sun, along(2 * ray), along(2 * ray + 1)]));
            }
        });
        let radius = front.width / SCALLOPS_A_FACE / 2.0;
        for (colour, shift) in
            [(palette.accent, Point::new(radius, 0.2 * radius)), (palette.foot, Point::new(0.0, radius))]
        {
            drawing.fill(Colour::Rgb(colour), |path| {
                for x in (0..).map(|at| 2.0 * radius * f64::from(at)).take_while(|&x| x < whole.width + radius) {
                    path.circle(Point::new(x, foot) + shift, radius);
                }
                path.rect(Rect::new(0.0, foot + shift.y, whole.width, whole.bottom() - foot - shift.y), 0.0);
            });
        }
        drawing
    }

    fn tilt(&self) -> Option<Point> {
        Some(TILT)
    }

    fn badge(&self, centre: Point, radius: f64, palette: &Palette) -> Drawing {
        let mut drawing = Drawing::default();
        let burst = |path: &mut Path| star(path, centre, [1.06 * radius, 0.9 * radius], 36, THIRTY_SIXTH);
        drawing.round_stroke(Colour::Rgb(WHITE), radius / 8.0, burst);
        drawing.fill(Colour::Rgb(palette.accent), burst);
        drawing
    }
}
