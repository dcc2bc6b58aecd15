//! What lies around the contents of a decorated page: its ground and its frame.

use crate::canvas::{Colour, Drawing, Page, Path, Placement, Point, Rect, Role};
use crate::layout::decor::{Border, Motif};
use crate::layout::design::{Design, Section};

/// Lengths are in this share of the width of the page's area.
const UNIT: f64 = 1.0 / 40.0;
/// What shows of a background that does not run off the page.
const RING: f64 = 1.8;
/// From the edge of the white sheet to what stands on it.
const PADDING: f64 = 0.9;
const PICTURE: f64 = 1.9;
/// From one picture to the next, at the least.
const PICTURE_PITCH: f64 = 4.6;
const CORNER_ARM: f64 = 5.0;
const ROUNDING: f64 = 0.7;

fn has_ground(design: &Design, section: &Section) -> bool {
    section.decor.background.is_some() || section.decor.own_border.is_some() || design.template.bleed > 0.0
}

fn ring(design: &Design, section: &Section) -> f64 {
    if section.decor.background.is_some() && design.template.bleed == 0.0 { RING } else { 0.0 }
}

/// What it takes on each side of an area of this width.
pub fn inset(design: &Design, section: &Section, width: f64) -> f64 {
    let frame = match section.decor.border {
        _ if section.decor.own_border.is_some() => 4.5,
        Border::None if has_ground(design, section) => PADDING,
        Border::None => 0.0,
        Border::Line => 1.0,
        Border::Double | Border::Corners => 1.35,
        Border::Pictures if has_ground(design, section) => PICTURE + 0.35 + PADDING,
        Border::Pictures => PICTURE + 0.85,
    };
    (ring(design, section) + frame) * UNIT * width
}

pub struct Surround<'a> {
    pub design: &'a Design,
    pub section: &'a Section,
    pub motifs: &'a [Motif],
    /// Within the margins.
    pub area: Rect,
    /// With its bleed.
    pub sheet: Rect,
}

impl Surround<'_> {
    fn unit(&self) -> f64 {
        UNIT * self.area.width
    }

    fn outer(&self) -> Rect {
        self.area.grown(-ring(self.design, self.section) * self.unit())
    }

    /// Under all that the page has.
    pub fn draw(&self, page: &mut Page) {
        let mut blocks = Page::default();
        if has_ground(self.design, self.section) {
            blocks.add(Role::Ground, self.ground());
        }
        if self.section.decor.border != Border::None {
            blocks.add(Role::Border, self.frame());
        }
        page.blocks.splice(..0, blocks.blocks);
    }

    fn ground(&self) -> Drawing {
        let (design, decor) = (self.design, &self.section.decor);
        let has_bleed = design.template.bleed > 0.0;
        let whole = if has_bleed { self.sheet } else { self.area };
        let mut drawing = Drawing::default();
        match (&decor.background, design.colours(Some(self.section)).ground) {
            (Some(picture), _) => drawing.picture(Placement::covering(picture, whole)),
            (None, Some(colour)) if has_bleed => drawing.fill(colour, |path| path.rect(whole, 0.0)),
            (None, _) => {}
        }
        if let Some(picture) = &decor.own_border {
            let place = if decor.background.is_some() { self.outer() } else { whole };
            drawing.picture(Placement::new(picture, place.corner(), Point::new(place.width, place.height)));
        }
        let inner = self.area.grown(-inset(design, self.section, self.area.width));
        let lies_on_ground = decor.own_border.is_some() || decor.border == Border::Pictures;
        let white = if lies_on_ground { inner.grown(PADDING * self.unit()) } else { self.outer() };
        drawing.fill(Colour::WHITE, |path| path.rect(white, ROUNDING * self.unit()));
        drawing
    }

    fn frame(&self) -> Drawing {
        let (unit, line, colours) = (self.unit(), self.design.template.line, self.design.colours(Some(self.section)));
        let heavy = (0.13 * unit).max(2.0 * line);
        let (edge, mut drawing) = (self.outer().grown(-heavy / 2.0), Drawing::default());
        let second = edge.grown(-0.36 * unit);
        match self.section.decor.border {
            Border::None => {}
            Border::Line => drawing.stroke(colours.strong, heavy, |path| path.rect(edge, ROUNDING * unit)),
            Border::Double => {
                drawing.stroke(colours.strong, heavy, |path| path.rect(edge, ROUNDING * unit));
                drawing.stroke(colours.second, line, |path| path.rect(second, ROUNDING * unit / 2.0));
            }
            Border::Corners => {
                let within = self.outer().grown(-0.55 * unit);
                let arms = |path: &mut Path, rect: Rect, length: f64| {
                    for (corner, Point { x, y }) in corners(rect) {
                        path.line(corner + Point::new(x * 0.9 * unit, 0.0), corner + Point::new(x * length, 0.0));
                        path.line(corner + Point::new(0.0, y * 0.9 * unit), corner + Point::new(0.0, y * length));
                    }
                };
                drawing.round_stroke(colours.strong, heavy, |path| {
                    arms(path, within.grown(0.16 * unit), CORNER_ARM * unit)
                });
                drawing.round_stroke(colours.second, line, |path| {
                    arms(path, within.grown(-0.16 * unit), 0.7 * CORNER_ARM * unit)
                });
                drawing.fill(colours.strong, |path| {
                    corners(within)
                        .into_iter()
                        .for_each(|(corner, _)| self.design.theme.level_mark(path, corner, 0.5 * unit));
                });
            }
            Border::Pictures => self.pictures(&mut drawing),
        }
        drawing
    }

    /// All the way round, with the theme's mark between each two.
    fn pictures(&self, drawing: &mut Drawing) {
        let (unit, design) = (self.unit(), self.design);
        let side = PICTURE * unit;
        let ends = corners(self.outer().grown(-side / 2.0)).map(|(corner, _)| corner);
        let pictures = Vec::from_iter(self.motifs.iter().map(|motif| motif.picture(design.template.is_in_colour())));
        let (mut pictures, mut marks) = (pictures.iter().cycle(), Vec::new());
        for (at, &from) in ends.iter().enumerate() {
            let way = ends[(at + 1) % 4] - from;
            let count = ((way.x + way.y).abs() / (PICTURE_PITCH * unit)).max(1.0).floor();
            for (step, picture) in (0..count as u32).map(f64::from).zip(&mut pictures) {
                let centre = from + way * (step / count);
                drawing.picture(Placement::within(picture, Rect::spanning(centre, centre).grown(side / 2.0)));
                marks.push(from + way * ((step + 0.5) / count));
            }
        }
        let colour = design.colours(Some(self.section)).strong;
        drawing.fill(colour, |path| {
            marks.into_iter().for_each(|centre| design.theme.level_mark(path, centre, 0.27 * unit))
        });
    }
}

/// Clockwise from the top left, each with the way inwards.
fn corners(rect: Rect) -> [(Point, Point); 4] {
    [
        (rect.x, rect.y, 1.0, 1.0),
        (rect.right(), rect.y, -1.0, 1.0),
        (rect.right(), rect.bottom(), -1.0, -1.0),
        (rect.x, rect.bottom(), 1.0, -1.0),
    ]
    .map(|(x, y, right, down)| (Point::new(x, y), Point::new(right, down)))
}
