//! A drawing as SVG, on white. Text stays text, set in Noto Sans where the viewer has it.

use std::fmt::{self, Write};

use super::Short;
use crate::canvas::{Colour, Drawing, Face, Item, Path, Point, Rect, Segment, Text};

const PADDING: f64 = 8.0;

/// Fails if a coordinate is not a finite number, or if there is a user's picture in it.
pub fn svg(drawing: &Drawing, title: &str) -> Result<String, fmt::Error> {
    let Rect { x, y, width, height } = drawing.bounds().unwrap_or_default().grown(PADDING);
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
            Item::Fill(path, colour) => writeln!(out, r#"<path d="{}" fill="{}"/>"#, data(path)?, hex(*colour)),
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
                    data(path)?
                )
            }
            Item::Text(text) => write_text(&mut out, text),
            Item::Picture(_) => Err(fmt::Error),
        }?;
    }
    Ok(out + "</svg>\n")
}

/// Anchored in the middle, so that another font's widths do least harm.
fn write_text(out: &mut String, Text { shaped, style, at, .. }: &Text) -> fmt::Result {
    let font = match style.face {
        Face::Mono => r#"font-family="'Noto Sans Mono', monospace""#,
        Face::Bold | Face::BoldDigits | Face::BoldItalic | Face::Heading => {
            r#"font-family="'Noto Sans', sans-serif" font-weight="bold""#
        }
        Face::Regular | Face::Digits | Face::Italic => r#"font-family="'Noto Sans', sans-serif""#,
    };
    let [x, y, size] = [at.x + shaped.width * style.size / 2.0, at.y, style.size].map(Short);
    let (colour, text) = (hex(style.colour), escaped(&shaped.text));
    writeln!(
        out,
        r#"<text x="{x}" y="{y}" text-anchor="middle" {font} font-size="{size}" fill="{colour}">{text}</text>"#
    )
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn hex(colour: Colour) -> String {
    let [red, green, blue] = colour.rgb();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn data(path: &Path) -> Result<String, fmt::Error> {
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
    use crate::canvas::{Fonts, Style};

    #[test]
    fn markup_in_text_stays_text() {
        let text = Fonts::new(None, Default::default()).text("<b> & co", Style::new(Face::Regular, 10.0));
        let svg = svg(&text.into(), "</title>").unwrap();
        assert!(svg.contains(">&lt;b&gt; &amp; co</text>") && svg.contains("<title>&lt;/title&gt;</title>"));
    }

    #[test]
    fn a_coordinate_that_is_no_number_is_refused() {
        let mut drawing = Drawing::default();
        drawing.fill(Colour::BLACK, |path| {
            path.circle(Point::new(f64::NAN, 0.0), 1.0);
        });
        assert!(svg(&drawing, "").is_err());
    }
}
