//! A drawing as SVG, on white. Text becomes outlines, so that it looks the same everywhere.

use std::fmt::{self, Write};

use super::number::Short;
use crate::canvas::{Colour, Drawing, Item, Path, Placement, Point, Rect, Segment, Typesetter};
use crate::problem;
use crate::problem::Problem;

/// Writes a user's picture at its place.
pub type Placer<'a> = &'a dyn Fn(&Placement) -> Result<String, fmt::Error>;

/// The part of it that lies in `area`. It must hold no picture of a user's.
pub fn svg(drawing: Drawing, area: Rect, title: &str, fonts: &dyn Typesetter) -> Result<String, Problem> {
    svg_with_pictures(drawing, area, title, fonts, &|_| Err(fmt::Error))
}

pub fn svg_with_pictures(
    drawing: Drawing,
    area: Rect,
    title: &str,
    fonts: &dyn Typesetter,
    place: Placer,
) -> Result<String, Problem> {
    write(&drawing.outlined(fonts), area, title, place).map_err(|_| undrawable())
}

pub(super) fn undrawable() -> Problem {
    problem!("picture-not_drawn")
}

/// Fails if a coordinate is not a finite number.
fn write(
    drawing: &Drawing,
    Rect { x, y, width, height }: Rect,
    title: &str,
    place: Placer,
) -> Result<String, fmt::Error> {
    let [x, y, width, height] = [x, y, width, height].map(Short);
    let mut out = String::new();
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="{x} {y} {width} {height}">"#
    )?;
    writeln!(out, "<title>{}</title>", escaped(title))?;
    writeln!(out, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="white"/>"#)?;
    for item in &drawing.0 {
        match item {
            Item::Fill(path, colour) => writeln!(out, r#"<path d="{}" fill="{}"/>"#, path_data(path)?, hex(*colour)),
            Item::Stroke(path, stroke) => {
                let ends = if stroke.round { r#" stroke-linecap="round" stroke-linejoin="round""# } else { "" };
                let dashes =
                    stroke.dash.map(|[dash, gap]| format!(r#" stroke-dasharray="{} {}""#, Short(dash), Short(gap)));
                let dashes = dashes.unwrap_or_default();
                let inside = if stroke.hollow { "white" } else { "none" };
                let (colour, width) = (hex(stroke.colour), Short(stroke.width));
                writeln!(
                    out,
                    r#"<path d="{}" fill="{inside}" stroke="{colour}" stroke-width="{width}"{ends}{dashes}/>"#,
                    path_data(path)?
                )
            }
            Item::Picture(placement) => writeln!(out, "{}", place(placement)?),
            Item::Text(_) => Err(fmt::Error),
        }?;
    }
    Ok(out + "</svg>\n")
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub fn hex(colour: Colour) -> String {
    let [red, green, blue] = colour.rgb();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub fn path_data(path: &Path) -> Result<String, fmt::Error> {
    let mut out = String::new();
    for segment in &path.0 {
        let (command, points): (_, &[Point]) = match segment {
            Segment::Move(point) => ('M', std::slice::from_ref(point)),
            Segment::Line(point) => ('L', std::slice::from_ref(point)),
            Segment::Curve(points) => ('C', points),
            Segment::Close => ('Z', &[]),
        };
        out.push(command);
        points.iter().try_for_each(|point| write!(out, "{} {} ", Short(point.x), Short(point.y)))?;
    }
    Ok(out)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::{Face, Fonts, TextStyle};

    #[test]
    fn text_becomes_outlines_and_a_title_stays_text() {
        let fonts = Fonts::new(None, Default::default());
        let drawing = Drawing::from(fonts.text("<b>", TextStyle::new(Face::Regular, 10.0)));
        let svg = svg(drawing, Rect::new(0.0, -10.0, 20.0, 12.0), "<&>", &fonts).unwrap();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let elements: Vec<_> = document.root_element().children().filter(|node| node.is_element()).collect();
        assert_eq!(elements.iter().map(|node| node.tag_name().name()).collect::<Vec<_>>(), ["title", "rect", "path"]);
        assert_eq!(elements[0].text(), Some("<&>"));
    }
}
