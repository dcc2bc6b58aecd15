//! An SVG as shapes of solid colour, if it is no more than that.

use std::sync::Arc;

use resvg::tiny_skia::{self, PathSegment, Transform};
use resvg::usvg::{self, BlendMode, FillRule, Group, Node, Opacity, Paint, PaintOrder, Tree};

use crate::canvas::{Colour, Colours, Path, Point, Region, Segment, Shape};
use crate::pictures::frozen::grey;
use crate::problem;
use crate::problem::Problem;
use crate::words::Phrase;

const MOST_SEGMENTS: usize = 2_000_000;

pub fn trace(name: &Phrase, tree: &Tree, scale: f32, colours: Colours) -> Result<Option<Vec<Shape>>, Problem> {
    let mut tracer = Tracer { shapes: Vec::new(), segments: 0, colours };
    let is_plain = tracer.group(tree.root(), Transform::from_scale(scale, scale), &Arc::from([])).is_some();
    if tracer.segments > MOST_SEGMENTS {
        return Err(problem!("picture-too_many_lines", name = name.clone()));
    }
    Ok(is_plain.then_some(tracer.shapes))
}

/// Each method gives nothing if plain shapes cannot show what it meets.
struct Tracer {
    shapes: Vec<Shape>,
    segments: usize,
    colours: Colours,
}

impl Tracer {
    fn group(&mut self, group: &Group, outer: Transform, clips: &Arc<[Region]>) -> Option<()> {
        if group.opacity() == Opacity::ZERO {
            return Some(());
        }
        let is_plain = group.mask().is_none() && group.filters().is_empty() && group.blend_mode() == BlendMode::Normal;
        if !is_plain || group.opacity() != Opacity::ONE {
            return None;
        }
        let transform = outer.pre_concat(group.transform());
        let mut clips = clips.clone();
        if let Some(clip) = group.clip_path() {
            let mut inner = Self { shapes: Vec::new(), ..*self };
            inner.group(clip.root(), transform.pre_concat(clip.transform()), &Arc::from([]))?;
            self.segments = inner.segments;
            let [Shape { region, clips: own, .. }] = &inner.shapes[..] else { return None };
            if clip.clip_path().is_some() {
                return None;
            }
            clips = clips.iter().chain(own.iter()).chain([region]).cloned().collect();
        }
        group.children().iter().try_for_each(|node| match node {
            Node::Group(inner) => self.group(inner, transform, &clips),
            Node::Path(path) if path.is_visible() => self.path(path, transform, &clips),
            Node::Path(_) => Some(()),
            Node::Text(text) => self.group(text.flattened(), transform, &clips),
            Node::Image(_) => None,
        })
    }

    /// A stroke becomes the outline of its ink.
    fn path(&mut self, path: &usvg::Path, transform: Transform, clips: &Arc<[Region]>) -> Option<()> {
        let mut layers = Vec::new();
        if let Some(fill) = path.fill() {
            layers.push((path.data().clone(), fill.rule(), fill.paint(), fill.opacity()));
        }
        if let Some(stroke) = path.stroke() {
            let style = stroke.to_tiny_skia();
            let fineness = tiny_skia::PathStroker::compute_resolution_scale(&transform);
            let dashed = style.dash.as_ref().and_then(|dash| path.data().dash(dash, fineness));
            let ink = dashed.as_ref().unwrap_or(path.data()).stroke(&style, fineness);
            layers.extend(ink.map(|ink| (ink, FillRule::NonZero, stroke.paint(), stroke.opacity())));
        }
        if path.paint_order() == PaintOrder::StrokeAndFill {
            layers.reverse();
        }
        for (outline, rule, paint, opacity) in layers.into_iter().filter(|layer| layer.3 != Opacity::ZERO) {
            self.segments += outline.len() + clips.iter().map(|clip| clip.path.0.len()).sum::<usize>();
            let (&Paint::Color(colour), true) = (paint, opacity == Opacity::ONE && self.segments <= MOST_SEGMENTS)
            else {
                return None;
            };
            let rgb = [colour.red, colour.green, colour.blue];
            let colour = match self.colours {
                Colours::Grey => Colour::Ink(1.0 - f64::from(grey(rgb)) / 255.0),
                Colours::Rgb => Colour::Rgb(rgb),
            };
            let region =
                Region { path: traced(&outline.transform(transform)?), is_even_odd: rule == FillRule::EvenOdd };
            self.shapes.push(Shape { region, colour, clips: clips.clone() });
        }
        Some(())
    }
}

fn traced(outline: &tiny_skia::Path) -> Path {
    let point = |point: tiny_skia::Point| Point::new(point.x.into(), point.y.into());
    let mut path = Path::default();
    let mut pen = Point::default();
    for segment in outline.segments() {
        match segment {
            PathSegment::MoveTo(to) => _ = path.move_to(point(to)),
            PathSegment::LineTo(to) => _ = path.line_to(point(to)),
            PathSegment::QuadTo(handle, to) => path.quadratic(pen, point(handle), point(to)),
            PathSegment::CubicTo(first, second, to) => path.0.push(Segment::Curve([first, second, to].map(point))),
            PathSegment::Close => path.close(),
        }
        if let Some(&(Segment::Move(to) | Segment::Line(to) | Segment::Curve([.., to]))) = path.0.last() {
            pen = to;
        }
    }
    path
}
