//! A walk over all that an SVG draws, before anything is drawn.

use std::collections::BTreeSet;

use resvg::usvg::filter::Filter;
use resvg::usvg::filtra_types::{self, Primitive};
use resvg::usvg::{Color, Group, Node, Opacity, Paint, Path, Rect, Text, Transform, Tree};

use super::lettering::{Lettering, Match};
use super::marks::Marks;
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key};

/// The longer side at which a browser shows a picture that has no size of its own, in pixels.
const WINDOW: f32 = 800.0;
/// In passes over a pixel. It takes about a minute.
const MOST_WORK: f64 = 3e9;

#[derive(Default)]
pub struct Survey {
    /// The fonts that are named, and set in another.
    pub stand_ins: BTreeSet<String>,
    /// Passes over a pixel at the picture's own size. The later ones grow with the third and the
    /// fourth power of the scale.
    pub filter_work: [f64; 3],
}

pub fn check_work(name: &Phrase, work: [f64; 3], scale: f32) -> Result<(), Problem> {
    let total: f64 = (2..).zip(work).map(|(power, work)| work * f64::from(scale).powi(power)).sum();
    if total <= MOST_WORK {
        return Ok(());
    }
    Err(problem!("picture-slow_filters", name = name.clone()))
}

struct Walk<'a, 'source> {
    name: &'a Phrase,
    lettering: &'a Lettering,
    marks: &'a mut Marks<'source>,
    page: Rect,
    /// Pixels on a screen to a unit of the picture.
    zoom: f32,
    survey: Survey,
}

impl Survey {
    /// Fails on the first mark that would be drawn.
    pub fn of(
        name: &Phrase,
        tree: &Tree,
        has_size: bool,
        lettering: &Lettering,
        marks: &mut Marks,
    ) -> Result<Self, Problem> {
        let page = tree.size().to_non_zero_rect(0.0, 0.0).to_rect();
        let zoom = if has_size { 1.0 } else { WINDOW / page.width().max(page.height()) };
        let mut walk = Walk { name, lettering, marks, page, zoom, survey: Self::default() };
        walk.group(tree.root(), Transform::identity())?;
        Ok(walk.survey)
    }
}

impl Walk<'_, '_> {
    fn group(&mut self, group: &Group, outer: Transform) -> Result<(), Problem> {
        if group.opacity() == Opacity::ZERO {
            return Ok(());
        }
        let transform = outer.pre_concat(group.transform());
        for mask in std::iter::successors(group.mask(), |mask| mask.mask()) {
            self.group(mask.root(), transform)?;
        }
        for clip in std::iter::successors(group.clip_path(), |clip| clip.clip_path()) {
            self.group(clip.root(), transform.pre_concat(clip.transform()))?;
        }
        group.filters().iter().try_for_each(|filter| self.filter(filter, transform))?;
        group.children().iter().try_for_each(|node| match node {
            Node::Group(inner) => self.group(inner, transform),
            Node::Path(path) if path.is_visible() => self.path(path, transform),
            Node::Text(text) => self.text(text, transform),
            Node::Path(_) | Node::Image(_) => Ok(()),
        })
    }

    fn path(&mut self, path: &Path, transform: Transform) -> Result<(), Problem> {
        if let Some(fill) = path.fill().filter(|fill| fill.opacity() != Opacity::ZERO) {
            self.paint(fill.paint(), transform)?;
        }
        if let Some(stroke) = path.stroke() {
            let Transform { sx, ky, kx, sy, .. } = transform;
            let [across, down] = [sx * sx + ky * ky, kx * kx + sy * sy].map(|square| square.sqrt() * self.zoom);
            self.marks.fix(stroke, (across, down))?;
            self.paint(stroke.paint(), transform)?;
        }
        Ok(())
    }

    fn paint(&mut self, paint: &Paint, transform: Transform) -> Result<(), Problem> {
        let stops = match paint {
            Paint::Color(colour) => return self.marks.check(*colour),
            Paint::Pattern(pattern) => return self.group(pattern.root(), transform.pre_concat(pattern.transform())),
            Paint::LinearGradient(gradient) => gradient.stops(),
            Paint::RadialGradient(gradient) => gradient.stops(),
        };
        stops.iter().try_for_each(|stop| self.marks.check(stop.color()))
    }

    fn filter(&mut self, filter: &Filter, transform: Transform) -> Result<(), Problem> {
        let area = |rect: Rect| f64::from(rect.width()) * f64::from(rect.height());
        // The renderer cuts a layer off at five times the picture's size.
        let pixels =
            filter.rect().transform(transform).map_or(0.0, |rect| area(rect.to_rect())).min(25.0 * area(self.page));
        let scale = f64::from(transform.get_scale().0);
        let colour = |filtra_types::Color { r, g, b, .. }| {
            let [red, green, blue] = [r, g, b].map(|part| (part * 255.0).round() as u8);
            Color::new_rgb(red, green, blue)
        };
        for node in filter.nodes() {
            let mut passes = 1.0;
            match &node.primitive {
                Primitive::Flood(flood) => self.marks.check(colour(flood.color))?,
                Primitive::DropShadow(shadow) => self.marks.check(colour(shadow.color))?,
                Primitive::DiffuseLighting(light) => self.marks.check(colour(light.lighting_color))?,
                Primitive::SpecularLighting(light) => self.marks.check(colour(light.lighting_color))?,
                Primitive::Image(image) => self.group(image, transform)?,
                Primitive::Turbulence(noise) => passes = 4.0 * f64::from(noise.num_octaves.max(1)),
                Primitive::ConvolveMatrix(matrix) => passes = matrix.kernel.len() as f64 / 4.0,
                Primitive::Morphology(brush) => {
                    self.survey.filter_work[2] +=
                        pixels * f64::from(brush.radius_x * brush.radius_y).abs() * scale * scale / 4.0;
                }
                _ => {}
            }
            self.survey.filter_work[0] += pixels * passes;
        }
        Ok(())
    }

    fn text(&mut self, text: &Text, transform: Transform) -> Result<(), Problem> {
        let is_off_page =
            text.stroke_bounding_box().transform(transform).is_some_and(|ink| ink.intersect(&self.page).is_none());
        if is_off_page {
            return Ok(());
        }
        let refuse = |problem: Problem| Err(problem.hint(key!("picture-convert_to_outlines")));
        for span in text.chunks().iter().flat_map(|chunk| chunk.spans()).filter(|span| span.is_visible()) {
            match self.lettering.family(span.font()).1 {
                Match::Exact => {}
                Match::Like(family) => _ = self.survey.stand_ins.insert(family),
                Match::Lacking(family) => {
                    return refuse(problem!("picture-font_lacking", name = self.name.clone(), family = family));
                }
            }
        }
        let mut glyphs = text.layouted().iter().filter(|span| span.visible).flat_map(|span| &span.positioned_glyphs);
        if let Some(glyph) = glyphs.find(|glyph| glyph.id.0 == 0) {
            let character = Phrase::quoted(&glyph.text);
            return refuse(problem!("picture-character_lacking", name = self.name.clone(), character = character));
        }
        self.group(text.flattened(), transform)
    }
}
