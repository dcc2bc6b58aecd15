//! A drawing as a grey PNG, on white.

use resvg::tiny_skia::{self, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, StrokeDash, Transform};

use crate::canvas::{Colour, Drawing, Fonts, INCH, Item, MM, Path, Rect, Segment, Stroke};
use crate::problem;
use crate::problem::Problem;

const MOST_PIXELS: f64 = 64e6;

fn traced(path: &Path) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for segment in &path.0 {
        match *segment {
            Segment::Move(to) => builder.move_to(to.x as f32, to.y as f32),
            Segment::Line(to) => builder.line_to(to.x as f32, to.y as f32),
            Segment::Curve([a, b, to]) => {
                builder.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32)
            }
            Segment::Close => builder.close(),
        }
    }
    builder.finish()
}

fn paint(colour: Colour) -> Paint<'static> {
    let [red, green, blue] = colour.rgb();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn pen(stroke: &Stroke) -> tiny_skia::Stroke {
    let (line_cap, line_join) =
        if stroke.round { (LineCap::Round, LineJoin::Round) } else { (LineCap::Butt, LineJoin::Miter) };
    let dash = stroke.dash.and_then(|dash| StrokeDash::new(dash.map(|length| length as f32).into(), 0.0));
    tiny_skia::Stroke { width: stroke.width as f32, line_cap, line_join, dash, ..Default::default() }
}

/// The part of it that lies in `area`.
pub fn png(drawing: Drawing, area: Rect, dpi: usize, fonts: &Fonts) -> Result<Vec<u8>, Problem> {
    let [width, height] = [area.width, area.height].map(|side| (side / INCH * dpi as f64).round());
    let blank = (width * height <= MOST_PIXELS).then(|| Pixmap::new(width as u32, height as u32)).flatten();
    let mut pixmap = blank
        .ok_or_else(|| problem!("picture-too_large_to_make", width = width.to_string(), height = height.to_string()))?;
    pixmap.fill(tiny_skia::Color::WHITE);
    let scale = (width / area.width) as f32;
    let transform = Transform::from_scale(scale, scale).pre_translate(-area.x as f32, -area.y as f32);
    for item in &drawing.outlined(fonts).0 {
        let (Item::Fill(path, _) | Item::Stroke(path, _)) = item else { continue };
        let Some(path) = traced(path) else { continue };
        let mut fill = |colour: Colour| pixmap.fill_path(&path, &paint(colour), FillRule::Winding, transform, None);
        match item {
            Item::Fill(_, colour) => fill(*colour),
            Item::Stroke(_, stroke) if stroke.hollow => fill(Colour::WHITE),
            _ => {}
        }
        if let Item::Stroke(_, stroke) = item {
            pixmap.stroke_path(&path, &paint(stroke.colour), &pen(stroke), transform, None);
        }
    }
    let greys: Vec<_> = pixmap.pixels().iter().map(|pixel| pixel.green()).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Grayscale);
    // So that a layout program places it at its width.
    let to_a_metre = (dpi as f64 / INCH * MM * 1000.0).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: to_a_metre, yppu: to_a_metre, unit: png::Unit::Meter }));
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&greys))
        .map_err(|_| super::svg::undrawable())?;
    Ok(bytes)
}
