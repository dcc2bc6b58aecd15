//! Swashes, ribbons, stars and baubles; falling stars over a drift for the cover.

use super::marks::{self, TENTH, THIRTY_SIXTH, star};
use super::palette::{WHITE, accent_on, darkest, is_light, lettering_on, mix};
use super::{Faces, Number, Palette, Rgb, Theme};
use crate::board::{Pen, Random};
use crate::canvas::built_in::BERKSHIRE_SWASH;
use crate::canvas::{Align, Colour, Drawing, Family, Path, Point, Rect};

const RED: Rgb = [0xa8, 0x1c, 0x24];
const GREEN: Rgb = [0x14, 0x52, 0x33];
const ACCENTS: [Rgb; 2] = [[0xf2, 0xc1, 0x4e], RED];
// In ems of a number.
const TAG_PADDING: f64 = 0.62;
const NOTCH: f64 = 0.28;
// A garland, in ems.
const STAR: f64 = 0.36;
const BETWEEN_STARS: f64 = 1.7;
/// How far each bauble of a banner hangs, in its radii.
const THREADS: [f64; 7] = [1.2, 3.0, 1.8, 3.8, 1.8, 3.0, 1.2];
/// As a share of the banner's width.
const BAUBLE: f64 = 0.034;
// On a cover.
const STARS_A_FACE: f64 = 8.0;
const STAR_STRENGTH: f64 = 0.16;
const DRIFTS_A_FACE: f64 = 3.0;

pub struct Festive;

fn five_pointed(path: &mut Path, centre: Point, radius: f64) {
    star(path, centre, [radius, 0.45 * radius], 10, TENTH);
}

impl Theme for Festive {
    fn name(&self) -> &'static str {
        "festive"
    }

    fn family(&self) -> Option<Family> {
        Some(BERKSHIRE_SWASH)
    }

    fn align(&self) -> Align {
        Align::Centre
    }

    fn tag(&self, number: &Number, pen: &Pen) -> Drawing {
        marks::tag(number, pen, TAG_PADDING, |path, area| {
            let (notch, middle) = (NOTCH * number.size, area.centre().y);
            let right = [(area.right(), area.y), (area.right() - notch, middle), (area.right(), area.bottom())];
            let left = [(area.x, area.bottom()), (area.x + notch, middle), (area.x, area.y)];
            path.polygon(right.into_iter().chain(left).map(|(x, y)| Point::new(x, y)));
        })
    }

    fn level_mark(&self, path: &mut Path, centre: Point, radius: f64) {
        five_pointed(path, centre, radius);
    }

    fn rule(&self, width: f64, em: f64, _: &Pen) -> Drawing {
        let radius = STAR * em;
        let count = ((width - 2.0 * radius) / (BETWEEN_STARS * em)).max(1.0).floor();
        let place = |at: f64| Point::new(radius + at * (width - 2.0 * radius) / count, radius);
        let mut drawing = Drawing::default();
        drawing.fill(Colour::BLACK, |path| {
            (0..=count as u32).for_each(|at| five_pointed(path, place(at.into()), radius));
            (0..count as u32).for_each(|at| path.circle(place(f64::from(at) + 0.5), radius / 4.0));
        });
        drawing
    }

    fn banner(&self, width: f64, number: Option<usize>, pen: &Pen) -> Drawing {
        let (line, radius) = (1.5 * pen.line, BAUBLE * width);
        let mut drawing = Drawing::default();
        drawing.fill(Colour::BLACK, |path| path.rect(Rect::new(0.0, 0.0, width, line), 0.0));
        for (at, thread) in (0..).zip(THREADS) {
            let x = (f64::from(at) + 0.5) * width / THREADS.len() as f64;
            let centre = Point::new(x, (thread + 1.0) * radius);
            drawing.stroke(Colour::BLACK, pen.line, |path| path.line(Point::new(x, line), centre));
            if at % 2 == 0 {
                drawing.fill(Colour::BLACK, |path| five_pointed(path, centre, 1.15 * radius));
                continue;
            }
            let cap = Rect::new(x - 0.25 * radius, centre.y - 1.3 * radius, 0.5 * radius, 0.5 * radius);
            drawing.fill(Colour::BLACK, |path| path.rect(cap, 0.0));
            drawing.fill(Colour::BLACK, |path| path.circle(centre, radius));
            drawing.fill(Colour::WHITE, |path| five_pointed(path, centre, 0.55 * radius));
        }
        marks::numeral(&mut drawing, number, width, 6.0 * radius, pen);
        drawing
    }

    fn page_colours(&self) -> [Rgb; 2] {
        [[0xb0, 0x1c, 0x25], [0x2e, 0x8b, 0x57]]
    }

    fn motifs(&self) -> [&'static str; 6] {
        ["wrapped-gift", "glowing-star", "bell", "party-popper", "balloon", "ribbon"]
    }

    fn later_grounds(&self) -> [Rgb; 7] {
        [
            [0x14, 0x52, 0x33],
            [0x17, 0x3a, 0x72],
            [0x55, 0x2a, 0x78],
            [0x0b, 0x60, 0x68],
            [0x8c, 0x1d, 0x4e],
            [0xb5, 0x54, 0x1a],
            [0x22, 0x25, 0x2e],
        ]
    }

    fn is_illustrated(&self) -> bool {
        true
    }

    fn palette(&self, ground: Option<Rgb>, accent: Option<Rgb>) -> Palette {
        let foot = darkest(ground, accent).unwrap_or(GREEN);
        let ground = ground.unwrap_or(RED);
        let accent = accent.unwrap_or(if is_light(ground) { RED } else { accent_on(ground, ACCENTS) });
        let shadow = (!is_light(ground)).then(|| mix(ground, [0; 3], 0.5));
        Palette { ground, ink: lettering_on(ground), shadow, accent, foot, card: WHITE }
    }

    fn backdrop(&self, &Faces { whole, front, foot, .. }: &Faces, palette: &Palette) -> Drawing {
        let mut drawing = Drawing::default();
        let (step, mut random) = (front.width / STARS_A_FACE, Random::new("stars"));
        drawing.fill(Colour::Rgb(mix(palette.ground, palette.ink, STAR_STRENGTH)), |path| {
            let mut share = || random.below(100) as f64 / 100.0;
            for row in 0..(foot / step).ceil() as u32 {
                for col in 0..(whole.width / step).ceil() as u32 {
                    let centre = Point::new(f64::from(col) + 0.2 + 0.6 * share(), f64::from(row) + 0.2 + 0.6 * share());
                    if (row + col) % 2 == 0 {
                        five_pointed(path, centre * step, (0.09 + 0.12 * share()) * step);
                    } else {
                        path.circle(centre * step, (0.025 + 0.035 * share()) * step);
                    }
                }
            }
        });
        let length = front.width / DRIFTS_A_FACE;
        for (colour, lift) in [(WHITE, 0.13), (palette.accent, 0.055), (palette.foot, 0.0)] {
            let point = |at: f64, dip: f64| Point::new(at * length, foot + (dip - lift - 0.04) * length);
            drawing.fill(Colour::Rgb(colour), |path| {
                path.move_to(Point::new(0.0, whole.bottom())).line_to(point(0.0, 0.0));
                let count = (whole.width / length).ceil();
                for (at, dip) in (0..count as u32).map(f64::from).zip([-0.14, 0.14].into_iter().cycle()) {
                    path.quadratic(point(at, 0.0), point(at + 0.5, dip), point(at + 1.0, 0.0));
                }
                path.line_to(Point::new(count * length, whole.bottom())).close();
            });
        }
        drawing
    }

    fn badge(&self, centre: Point, radius: f64, palette: &Palette) -> Drawing {
        let mut drawing = Drawing::default();
        drawing.fill(Colour::Rgb(palette.accent), |path| {
            star(path, centre, [1.04 * radius, 0.94 * radius], 36, THIRTY_SIXTH)
        });
        drawing.stroke(Palette::lettering_on(palette.accent), radius / 60.0, |path| path.circle(centre, radius * 0.88));
        drawing
    }
}
