//! One page as a PDF content stream.

use std::fmt::{self, Write};
use std::sync::Arc;

use super::embed::Subset;
use super::number::Short;
use crate::canvas::Shape;
use crate::canvas::{Colour, Content, Document, Item, Page, Path, Placement, Point, Segment, Stroke, Text};

/// Fails if a coordinate is not a finite number.
pub fn content(page: &Page, document: &Document, subsets: &[Option<Subset>]) -> Result<String, fmt::Error> {
    // A page starts with black in grey.
    let fill = Some(Colour::BLACK);
    let mut stream = Stream { out: String::new(), height: document.height, subsets, fill, font: None };
    for item in page.items() {
        match item {
            Item::Fill(path, colour) => {
                stream.set_fill(*colour)?;
                stream.path(path, "f")?;
            }
            Item::Stroke(path, Stroke { colour, width, round, hollow, dash }) => {
                if *hollow {
                    stream.set_fill(Colour::WHITE)?;
                }
                stream.colour(*colour, "G", "RG")?;
                writeln!(stream.out, "{} w {style} J {style} j", Short(*width), style = u8::from(*round))?;
                if let Some([dash, gap]) = dash {
                    writeln!(stream.out, "[{} {}] 0 d", Short(*dash), Short(*gap))?;
                }
                stream.path(path, if *hollow { "B" } else { "S" })?;
                if dash.is_some() {
                    stream.out.push_str("[] 0 d\n");
                }
            }
            Item::Text(text) => stream.text(text)?,
            Item::Picture(placement) => stream.picture(placement)?,
        }
    }
    Ok(stream.out)
}

/// The shapes of a picture of this height.
pub fn shapes(shapes: &[Shape], height: f64) -> Result<String, fmt::Error> {
    let mut stream = Stream { out: String::new(), height, subsets: &[], fill: None, font: None };
    for run in shapes.chunk_by(|a, b| Arc::ptr_eq(&a.clips, &b.clips)) {
        stream.out.push_str("q\n");
        for clip in run[0].clips.iter() {
            stream.path(&clip.path, if clip.is_even_odd { "W* n" } else { "W n" })?;
        }
        for Shape { region, colour, .. } in run {
            stream.set_fill(*colour)?;
            stream.path(&region.path, if region.is_even_odd { "f*" } else { "f" })?;
        }
        stream.out.push_str("Q\n");
        stream.fill = None;
    }
    Ok(stream.out)
}

struct Stream<'a> {
    out: String,
    height: f64,
    subsets: &'a [Option<Subset>],
    fill: Option<Colour>,
    font: Option<(u8, f64)>,
}

impl Stream<'_> {
    fn colour(&mut self, colour: Colour, grey: &str, rgb: &str) -> fmt::Result {
        match colour.ink() {
            // On a cover too: a press would mix this grey from all its inks if it were RGB, and blur a barcode.
            Some(share) => write!(self.out, "{} {grey} ", Short(1.0 - share)),
            None => {
                let [red, green, blue] = colour.rgb().map(|part| f64::from(part) / 255.0);
                write!(self.out, "{red:.3} {green:.3} {blue:.3} {rgb} ")
            }
        }
    }

    fn set_fill(&mut self, colour: Colour) -> fmt::Result {
        if self.fill.replace(colour) == Some(colour) { Ok(()) } else { self.colour(colour, "g", "rg") }
    }

    fn points(&mut self, points: &[Point], operator: &str) -> fmt::Result {
        for point in points {
            write!(self.out, "{} {} ", Short(point.x), Short(self.height - point.y))?;
        }
        writeln!(self.out, "{operator}")
    }

    fn path(&mut self, path: &Path, operator: &str) -> fmt::Result {
        for segment in &path.0 {
            match *segment {
                Segment::Move(point) => self.points(&[point], "m"),
                Segment::Line(point) => self.points(&[point], "l"),
                Segment::Curve(points) => self.points(&points, "c"),
                Segment::Close => self.points(&[], "h"),
            }?;
        }
        self.points(&[], operator)
    }

    fn picture(&mut self, Placement { picture, whole, shown }: &Placement) -> fmt::Result {
        self.out.push_str("q\n");
        let mut clip = Path::default();
        clip.rect(*shown, 0.0);
        self.path(&clip, "W n")?;
        // Pixels fill a square of side 1.
        let unit = if let Content::Pixels(_) = picture.content { Point::new(1.0, 1.0) } else { picture.size };
        write!(self.out, "{:.6} 0 0 {:.6} ", whole.width / unit.x, whole.height / unit.y)?;
        self.points(&[Point::new(whole.x, whole.bottom())], "cm")?;
        writeln!(self.out, "/{} Do Q", super::pictures::name(picture))
    }

    fn text(&mut self, text: &Text) -> fmt::Result {
        self.set_fill(text.style.colour)?;
        let size = text.glyph_size();
        for run in text.shaped.glyphs.chunk_by(|a, b| a.typeface == b.typeface && a.y == b.y) {
            let subset = self.subsets[usize::from(run[0].typeface)].as_ref().ok_or(fmt::Error)?;
            self.out.push_str("BT ");
            if self.font.replace((run[0].typeface, size)) != self.font {
                write!(self.out, "/F{} {} Tf ", run[0].typeface, Short(size))?;
            }
            let (along, down) = (f64::from(run[0].x) * size, f64::from(run[0].y) * size);
            if text.turned {
                self.out.push_str("0 -1 1 0 ");
                self.points(&[text.at + Point::new(-down, along)], "Tm")?;
            } else {
                self.points(&[text.at + Point::new(along, down)], "Td")?;
            }
            self.out.push_str("[<");
            let mut pen = run[0].x;
            for glyph in run {
                // Kerning, in thousandths of an em.
                let back = ((pen - glyph.x) * 1000.0).round();
                if back != 0.0 {
                    write!(self.out, ">{back}<")?;
                }
                write!(self.out, "{:04X}", subset.code(glyph.id))?;
                pen += glyph.width - back / 1000.0;
            }
            self.out.push_str(">]TJ ET\n");
        }
        Ok(())
    }
}
