//! Setting prose and pictures in a column.

use std::sync::Arc;

use super::column::Column;
use super::lines::{self, Line};
use super::rows::Row;
use crate::canvas::{Align, Drawing, Face, HAIR, Item, Picture, Placement, Point, Rect, TextStyle};
use crate::layout::prose::{Paragraph, Passage, PictureSize, Prose, Side, Span};

// In ems of body text.
const PARAGRAPH_GAP: f64 = 0.7;
const ITEM_GAP: f64 = 0.25;
const ABOVE_HEADING: f64 = 1.4;
const BELOW_HEADING: f64 = 0.3;
const AROUND_PICTURE: f64 = 1.0;
// In ems of their own type.
const INDENT: f64 = 1.6;
const AFTER_MARKER: f64 = 0.5;
/// For each level, as a share of the text's type.
const HEADING_SIZES: [f64; 3] = [1.5, 1.25, 1.08];
/// A picture that is given a size may be this many times as high as another.
const TALLEST_ASKED: f64 = 1.9;
// As shares of the width.
const DEEPEST_INDENT: f64 = 0.5;
const SHORT_RULE: f64 = 0.2;

fn picture_size(picture: &Picture, asked: PictureSize, usual: Point) -> Point {
    if asked.width.is_none() && asked.height.is_none() {
        return picture.size_within(usual);
    }
    let side = |side: Option<Side>, room: f64| match side {
        Some(Side::Share(share)) => share * room,
        Some(Side::Points(points)) => points.min(room),
        None => room,
    };
    let room = Point::new(side(asked.width, usual.x), side(asked.height, TALLEST_ASKED * usual.y));
    picture.size * (room.x / picture.size.x).min(room.y / picture.size.y)
}

impl Column<'_> {
    /// No picture in it is higher than `tallest`, unless it is given a size.
    pub fn prose(&mut self, prose: &Prose, style: TextStyle, tallest: f64) -> &mut Self {
        for (at, passage) in prose.0.iter().enumerate() {
            let next = prose.0.get(at + 1);
            match passage {
                Passage::Heading(level, spans) => {
                    // Headings in a row may be a list of names, which must be free to run over pages.
                    let has_text = match next {
                        Some(Passage::Heading(lower, _)) => lower > level,
                        Some(Passage::NewPage) | None => false,
                        Some(_) => true,
                    };
                    self.subheading(*level, spans, style, has_text)
                }
                Passage::Paragraph(paragraph) => {
                    let is_item = |paragraph: &Paragraph| paragraph.marker.is_some();
                    let goes_on = is_item(paragraph) && matches!(next, Some(Passage::Paragraph(next)) if is_item(next));
                    self.paragraph(paragraph, style).gap(if goes_on { ITEM_GAP } else { PARAGRAPH_GAP })
                }
                Passage::Table(table) => self.gap(AROUND_PICTURE).table(table, style).gap(AROUND_PICTURE),
                Passage::NewPage if at == 0 || next.is_none() => self,
                Passage::NewPage => self.new_page(),
                Passage::Picture(picture, asked) => {
                    let size = picture_size(picture, *asked, Point::new(self.width, tallest));
                    self.gap(AROUND_PICTURE).picture(picture, size, Align::Centre).gap(AROUND_PICTURE)
                }
                Passage::Rule => self.gap(AROUND_PICTURE).short_rule(style).gap(AROUND_PICTURE),
            };
        }
        self
    }

    pub fn picture(&mut self, picture: &Arc<Picture>, size: Point, align: Align) -> &mut Self {
        let corner = Point::new(align.share() * (self.width - size.x), 0.0);
        self.figure(Drawing(vec![Item::Picture(Placement::new(picture, corner, size))]), size.y + HAIR)
    }

    fn short_rule(&mut self, style: TextStyle) -> &mut Self {
        let (width, line) = (SHORT_RULE * self.width, self.design.template.line);
        let mut drawing = Drawing::default();
        drawing.fill(style.colour, |path| path.rect(Rect::new((self.width - width) / 2.0, 0.0, width, line), 0.0));
        self.figure(drawing, line + HAIR)
    }

    fn broken(&self, spans: &[Span], style: TextStyle, width: f64, hyphenates: bool) -> Vec<Row> {
        let language = (hyphenates && self.align == Align::Left).then_some(self.design.words.language);
        let row = |Line { drawing, width: own }| {
            let x = if self.align == Align::Left { 0.0 } else { self.align.share() * (self.width - own) };
            Row::default().with_line(drawing.moved(Point::new(x, 0.0)), style)
        };
        lines::set(&self.design.fonts, language, spans, style, width).into_iter().map(row).collect()
    }

    fn subheading(&mut self, level: usize, spans: &[Span], style: TextStyle, has_text: bool) -> &mut Self {
        let size = style.size * HEADING_SIZES.get(level - 1).unwrap_or(&1.0);
        let emphasised = |span: &Span| {
            let is_slanted = matches!(span.face, Face::Italic | Face::BoldItalic);
            Span { face: if is_slanted { Face::BoldItalic } else { Face::Heading }, text: span.text.clone() }
        };
        let rows = self.broken(
            &spans.iter().map(emphasised).collect::<Vec<_>>(),
            TextStyle { size, ..style },
            self.width,
            false,
        );
        let first = self.rows.len();
        self.gap(ABOVE_HEADING).stack(rows);
        if has_text {
            self.head(first);
        }
        self.gap(BELOW_HEADING)
    }

    fn paragraph(&mut self, Paragraph { spans, depth, marker }: &Paragraph, style: TextStyle) -> &mut Self {
        let marker = marker.as_ref().map(|marker| self.design.fonts.text(marker, style));
        let for_marker = marker.as_ref().map_or(0.0, |marker| marker.width() + AFTER_MARKER * style.size);
        let indent = (*depth as f64 * INDENT * style.size).min(DEEPEST_INDENT * self.width).max(for_marker);
        let align = self.align;
        if *depth > 0 {
            self.align = Align::Left;
        }
        let mut rows = self.broken(spans, style, self.measure(style) - indent, true);
        self.align = align;
        for row in &mut rows {
            row.left = indent;
        }
        if let Some(marker) = marker {
            let first = if rows.is_empty() { Row { left: indent, ..Row::default() } } else { rows.remove(0) };
            rows.insert(0, first.with_line(marker.placed(Align::Left, -for_marker, 0.0).into(), style));
        }
        self.stack(rows)
    }
}
