//! SVG: plain shapes stay vectors. What needs transparency or gradients becomes pixels, since
//! print shops take no transparency.

use std::sync::Arc;

use resvg::tiny_skia::{self, PathSegment, Pixmap, Transform};
use resvg::usvg::{self, BlendMode, FillRule, Group, Node, Opacity, Paint, PaintOrder};

use super::{Read, Setting, damaged, raster};
use crate::canvas::{Colour, Colours, Content, INCH, Packing, Path, Point, Region, Segment, Shape};
use crate::input::{decode, xml};
use crate::problem::{Place, Problem};

/// The longer side of the shapes. Coordinates are rounded in a PDF, so they must be large.
const UNITS: f32 = 2000.0;
const MOST_SEGMENTS: usize = 2_000_000;
const PIXELS_TO_AN_INCH: f64 = 400.0;
const LONGEST_SIDE: f64 = 5000.0;

/// Elements that would be left out or look different on each machine, and what to do about them.
const REFUSED: [(&str, &str, &str); 5] = [
    ("text", "text", "convert the text to outlines (in Inkscape: Path, Object to Path), or save it as PNG"),
    ("flowPara", "text", "convert the text to outlines (in Inkscape: Path, Object to Path), or save it as PNG"),
    ("foreignObject", "a foreign object", "save it as PNG"),
    ("image", "another picture inside", "save it as PNG"),
    ("filter", "a filter, such as a blur or a shadow", "remove the filter, or save it as PNG"),
];

pub fn svg(name: &str, bytes: Vec<u8>, setting: Setting) -> Result<Read, Problem> {
    let source = decode(name, bytes)?;
    let document = xml::parse(&source)?;
    for node in document.descendants() {
        let is_in_switch = node.parent().is_some_and(|parent| parent.has_tag_name("switch"));
        if let Some((_, what, hint)) = REFUSED.iter().find(|(tag, ..)| node.tag_name().name() == *tag)
            && !(is_in_switch && node.has_attribute("requiredExtensions"))
        {
            let place = Place::of(&source, &source.text.trim_start()[node.range()]);
            return Err(Problem::new(format!("the picture {name} has {what}")).hint(*hint).at(&place));
        }
    }
    let tree = usvg::Tree::from_xmltree(&document, &usvg::Options::default(), &usvg::Resolvers::default());
    let tree = tree.map_err(|error| damaged(name, error))?;
    if !tree.root().has_children() {
        return Err(Problem::new(format!("the picture {name} is empty")).hint("check that it is the right file"));
    }
    let scale = UNITS / tree.size().width().max(tree.size().height());
    let size = Point::new(tree.size().width().into(), tree.size().height().into()) * f64::from(scale);
    let mut tracer = Tracer { shapes: Vec::new(), segments: 0, colours: setting.colours };
    if tracer.group(tree.root(), Transform::from_scale(scale, scale), &Arc::from([])).is_some() {
        return Ok(Read { size, content: Content::Shapes(tracer.shapes), note: None });
    }
    if tracer.segments > MOST_SEGMENTS {
        let problem = Problem::new(format!("the picture {name} has more than 2,000,000 lines and curves"));
        return Err(problem.hint("simplify it, or save it as PNG"));
    }
    let zoom = (setting.scale(size) * PIXELS_TO_AN_INCH / INCH).min(LONGEST_SIDE / f64::from(UNITS));
    let [width, height] = [size.x, size.y].map(|side| (side * zoom).ceil() as u32);
    let mut pixmap = Pixmap::new(width, height).ok_or_else(|| damaged(name, "it has no size"))?;
    pixmap.fill(tiny_skia::Color::WHITE);
    resvg::render(&tree, Transform::from_scale(scale * zoom as f32, scale * zoom as f32), &mut pixmap.as_mut());
    let samples = raster::flattened(pixmap.data(), setting.colours);
    let note = format!("{name} has gradients, masks or transparency, so it is printed as pixels");
    Ok(Read { note: Some(note), ..raster::finish(name, samples, (width, height), None, Packing::Deflate, setting)? })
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
            Node::Image(_) | Node::Text(_) => None,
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
                Colours::Grey => Colour::Ink(1.0 - f64::from(raster::grey(rgb)) / 255.0),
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
