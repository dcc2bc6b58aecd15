//! What the three faces of a cover are drawn with.

use super::geometry::Geometry;
use crate::canvas::{Align, Colour, Drawing, Face, INCH, Item, Page, Placement, Point, Rect, Role, TextStyle};
use crate::layout::design::Design;
use crate::layout::flow::{Column, Row, draw_stack};
use crate::layout::theme::{Palette, Rgb};

/// Sizes are given for a cover this wide, and grow with it.
const USUAL_WIDTH: f64 = 6.0 * INCH;
const SMALLEST_TYPE: f64 = 8.0;
/// Around the words on a plate, in points of such a cover.
pub const PLATE: f64 = 10.0;

pub struct Sheet<'a> {
    pub design: &'a Design,
    pub geometry: Geometry,
    pub palette: Palette,
    pub page: Page,
    /// One point on a cover of the usual width.
    pub unit: f64,
}

/// Each volume of a series has its own, so that a buyer sees which is new.
fn ground_of_volume(design: &Design) -> Option<Rgb> {
    let volume = design.front.volume.as_ref()?.trim();
    let digits = &volume[volume.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
    let number: usize = digits.parse().unwrap_or_else(|_| volume.bytes().map(usize::from).sum());
    let grounds = design.theme.later_grounds();
    Some(grounds[(number.checked_sub(1)? % (grounds.len() + 1)).checked_sub(1)?])
}

impl<'a> Sheet<'a> {
    /// With the theme's backdrop, and the publisher's art over that.
    pub fn new(design: &'a Design, geometry: Geometry) -> Self {
        let cover = &design.cover;
        let palette = design.theme.palette(cover.colour.or_else(|| ground_of_volume(design)), cover.accent);
        let paper = design.template.paper;
        let mut sheet = Self { design, geometry, palette, page: Page::default(), unit: paper.width / USUAL_WIDTH };
        sheet.panel(geometry.whole, 0.0, palette.ground);
        if cover.front_art.is_none() {
            sheet.add(design.theme.backdrop(&geometry.faces(), &palette));
        } else {
            sheet.palette.foot = palette.ground;
        }
        for (art, face) in [&cover.back_art, &cover.front_art].into_iter().zip(geometry.bled()) {
            sheet.add(Drawing(art.iter().map(|art| Item::Picture(Placement::covering(art, face))).collect()));
        }
        sheet
    }

    /// The part of a safe area that words may take.
    pub fn within_frame(&self, safe: Rect) -> Rect {
        safe.grown(-self.design.theme.cover_inset() * safe.width)
    }

    pub fn style(&self, face: Face, size: f64) -> TextStyle {
        let least = self.design.template.smallest_type.max(SMALLEST_TYPE);
        TextStyle { face, size: (size * self.unit).max(least), colour: Colour::Rgb(self.palette.ink) }
    }

    pub fn on_foot(&self) -> Colour {
        if self.palette.foot == self.palette.ground {
            Colour::Rgb(self.palette.ink)
        } else {
            Palette::lettering_on(self.palette.foot)
        }
    }

    pub fn column(&self, area: Rect, align: Align) -> Column<'a> {
        Column::new(self.design, area.width, align)
    }

    pub fn add(&mut self, drawing: Drawing) {
        self.page.add(Role::Figure, drawing);
    }

    pub fn panel(&mut self, rect: Rect, radius: f64, colour: Rgb) {
        let mut drawing = Drawing::default();
        drawing.fill(Colour::Rgb(colour), |path| path.rect(rect, radius));
        self.add(drawing);
    }

    pub fn stacked(&self, rows: &[Row], corner: Point) -> Drawing {
        let mut page = Page::default();
        draw_stack(rows, &mut page, &self.design.fonts, corner);
        page.into_drawing()
    }

    /// Over art, words need a plate of plain colour behind them.
    pub fn add_words(&mut self, words: Drawing, is_over_art: bool, ground: Rgb) {
        if let Some(ink) = words.bounds().filter(|_| is_over_art) {
            self.panel(ink.grown(PLATE * self.unit), PLATE * self.unit / 2.0, ground);
        }
        self.add(words);
    }
}
