//! A sign writer's script, tickets and double rules; an awning and a chequered floor for the cover.

use super::marks::{self, THIRTY_SIXTH, star};
use super::palette::{accent_on, darkest, is_light, lettering_on, mix};
use super::{Faces, Number, Palette, Rgb, Theme};
use crate::board::Pen;
use crate::canvas::built_in::OLEO_SCRIPT;
use crate::canvas::{Align, Colour, Drawing, Family, Path, Point, Rect};

const TEAL: Rgb = [0x12, 0x70, 0x78];
const CREAM: Rgb = [0xff, 0xf6, 0xe0];
const ACCENTS: [Rgb; 2] = [[0xd2, 0x3a, 0x2c], [0xf0, 0xb4, 0x3c]];
// In ems of a number.
const TAG_PADDING: f64 = 0.5;
const CUT_CORNER: f64 = 0.22;
/// Of a banner, and of a cover's front.
const STRIPES: u32 = 13;
/// The straight part of a stripe, as a share of its width.
const DROP: f64 = 0.75;
const TILES_A_FACE: f64 = 32.0;
/// As a share of the width of a cover's safe area.
const INSET: f64 = 0.06;

pub struct Nostalgic;

/// With a round end below.
fn stripe(path: &mut Path, straight: Rect) {
    let [left, right] = [straight.x, straight.right()].map(|x| Point::new(x, straight.bottom()));
    let down = Point::new(0.0, straight.width / 2.0);
    let tip = left.between(right) + down;
    path.move_to(straight.corner()).line_to(Point::new(right.x, straight.y)).line_to(right);
    path.bend(right, right + down, tip);
    path.bend(tip, left + down, left);
    path.close();
}

impl Theme for Nostalgic {
    fn name(&self) -> &'static str {
        "nostalgic"
    }

    fn family(&self) -> Option<Family> {
        Some(OLEO_SCRIPT)
    }

    fn align(&self) -> Align {
        Align::Centre
    }

    fn tag(&self, number: &Number, pen: &Pen) -> Drawing {
        marks::tag(number, pen, TAG_PADDING, |path, area| {
            let cut = CUT_CORNER * number.size;
            let (left, top, right, bottom) = (area.x, area.y, area.right(), area.bottom());
            let upper = [(left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)];
            let lower = [(right, bottom - cut), (right - cut, bottom), (left + cut, bottom), (left, bottom - cut)];
            path.polygon(upper.into_iter().chain(lower).map(|(x, y)| Point::new(x, y)));
        })
    }

    fn level_mark(&self, path: &mut Path, centre: Point, radius: f64) {
        path.circle(centre, radius);
    }

    fn rule(&self, width: f64, _: f64, pen: &Pen) -> Drawing {
        let mut drawing = Drawing::default();
        drawing.fill(Colour::BLACK, |path| {
            path.rect(Rect::new(0.0, 0.0, width, 3.0 * pen.line), 0.0);
            path.rect(Rect::new(0.0, 5.0 * pen.line, width, pen.line), 0.0);
        });
        drawing
    }

    fn banner(&self, width: f64, number: Option<usize>, pen: &Pen) -> Drawing {
        let line = 1.5 * pen.line;
        let side = (width - 2.0 * line) / f64::from(STRIPES);
        let mut drawing = Drawing::default();
        for at in 0..STRIPES {
            let shape = |path: &mut Path| stripe(path, Rect::new(line + f64::from(at) * side, line, side, DROP * side));
            if at % 2 == 0 {
                drawing.fill(Colour::BLACK, shape);
            }
            drawing.round_stroke(Colour::BLACK, line, shape);
        }
        marks::numeral(&mut drawing, number, width, (DROP + 0.7) * side, pen);
        drawing
    }

    fn page_colours(&self) -> [Rgb; 2] {
        [[0xb5, 0x36, 0x2a], [0x2a, 0x9a, 0x9f]]
    }

    fn motifs(&self) -> [&'static str; 6] {
        ["radio", "telephone", "automobile", "soft-ice-cream", "teapot", "camera"]
    }

    fn later_grounds(&self) -> [Rgb; 7] {
        [
            [0x24, 0x45, 0x7c],
            [0x8a, 0x2f, 0x3c],
            [0x3d, 0x6b, 0x3a],
            [0x5b, 0x3a, 0x78],
            [0xa9, 0x56, 0x1e],
            [0x35, 0x41, 0x4d],
            [0x9c, 0x35, 0x66],
        ]
    }

    fn is_illustrated(&self) -> bool {
        true
    }

    fn palette(&self, ground: Option<Rgb>, accent: Option<Rgb>) -> Palette {
        let foot = darkest(ground, accent).unwrap_or(mix(TEAL, [0; 3], 0.55));
        let ground = ground.unwrap_or(TEAL);
        let (ink, shadow) = if is_light(ground) { (lettering_on(ground), CREAM) } else { (CREAM, foot) };
        let accent = accent.unwrap_or(accent_on(ground, ACCENTS));
        Palette { ground, ink, shadow: Some(shadow), accent, foot, card: CREAM }
    }

    fn backdrop(&self, &Faces { whole, front, foot, safe }: &Faces, palette: &Palette) -> Drawing {
        let mut drawing = Drawing::default();
        let side = front.width / f64::from(STRIPES);
        let drop = safe[1].y + INSET * safe[1].width - 0.62 * side;
        for at in 0..(whole.width / side).ceil() as u32 {
            let straight = Rect::new(whole.right() - f64::from(at + 1) * side, 0.0, side, drop);
            let colour = if at % 2 == 0 { palette.accent } else { CREAM };
            drawing.fill(Colour::Rgb(colour), |path| stripe(path, straight));
        }
        let tile = front.width / TILES_A_FACE;
        let top = foot - 2.0 * tile;
        drawing.fill(Colour::Rgb(palette.foot), |path| path.rect(Rect::new(0.0, top, whole.width, whole.height), 0.0));
        drawing.fill(Colour::Rgb(CREAM), |path| {
            for at in 0..(whole.width / tile).ceil() as u32 {
                path.rect(Rect::new(f64::from(at) * tile, top + f64::from(at % 2) * tile, tile, tile), 0.0);
            }
        });
        drawing
    }

    fn cover_inset(&self) -> f64 {
        INSET
    }

    fn badge(&self, centre: Point, radius: f64, palette: &Palette) -> Drawing {
        let mut drawing = Drawing::default();
        let cap = |path: &mut Path| star(path, centre, [radius, 0.93 * radius], 36, THIRTY_SIXTH);
        drawing.round_stroke(Colour::Rgb(CREAM), radius / 9.0, cap);
        drawing.fill(Colour::Rgb(palette.accent), cap);
        drawing
    }
}
