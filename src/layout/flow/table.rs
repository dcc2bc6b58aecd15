//! Setting a table in a column.

use super::column::Column;
use super::lines;
use super::rows::Row;
use crate::canvas::{Drawing, HAIR, Point, Rect, TextStyle};
use crate::layout::prose::{Span, Table};

// In ems of their own type.
const BETWEEN_COLUMNS: f64 = 1.4;
/// An empty column is there to be written in.
const EMPTY_COLUMN: f64 = 6.0;
/// In ems of body text.
const AROUND_RULE: f64 = 0.3;
/// The rule under the head, as a multiple of the others.
const HEAD_RULE: f64 = 2.0;
/// The gaps of a table with many columns take no more than this share of the width.
const MOST_GAPS: f64 = 0.25;

/// Every column gets what it wants if there is room. Else the widest give way, down to what they need.
fn share_out(needed: &[f64], wanted: &[f64], room: f64) -> Vec<f64> {
    let (least, most) = (needed.iter().sum::<f64>(), wanted.iter().sum::<f64>());
    if most <= room {
        return wanted.into();
    }
    if least >= room {
        return needed.iter().map(|width| width * room / least).collect();
    }
    needed
        .iter()
        .zip(wanted)
        .map(|(needed, wanted)| needed + (wanted - needed) * (room - least) / (most - least))
        .collect()
}

impl Column<'_> {
    pub(super) fn table(&mut self, table: &Table, style: TextStyle) -> &mut Self {
        let fonts = &self.design.fonts;
        let gaps = (table.columns.len() - 1) as f64;
        let gap = (BETWEEN_COLUMNS * style.size).min(MOST_GAPS * self.width / gaps);
        let room = self.width - gaps * gap;
        let cells = |column: usize| table.rows.iter().filter_map(move |row| row.get(column));
        let word = |span: &Span| {
            let words = span
                .text
                .split_whitespace()
                .map(|word| fonts.text(word, TextStyle { face: span.face, ..style }).width());
            words.fold(0.0, f64::max)
        };
        let (mut needed, mut wanted) = (Vec::new(), Vec::new());
        for column in 0..table.columns.len() {
            let whole =
                cells(column).flat_map(|cell| lines::set(fonts, None, cell, style, room)).map(|line| line.width);
            let is_empty = cells(column).skip(1).all(Vec::is_empty);
            let least = cells(column).flatten().map(word).fold(style.size, f64::max) + HAIR;
            needed.push(least);
            wanted.push(whole.fold(if is_empty { EMPTY_COLUMN * style.size } else { 0.0 }, f64::max).max(least) + HAIR);
        }
        let widths = share_out(&needed, &wanted, room);
        let width = widths.iter().sum::<f64>() + gaps * gap;
        let left = self.align.share() * (self.width - width);

        for (at, cells) in table.rows.iter().enumerate() {
            let first = self.rows.len();
            let mut rows = vec![Row::default().with_line(Drawing::default(), style)];
            let mut x = left;
            for ((cell, &width), align) in cells.iter().zip(&widths).zip(&table.columns) {
                for (number, line) in lines::set(fonts, None, cell, style, width).into_iter().enumerate() {
                    rows.resize_with(rows.len().max(number + 1), Row::default);
                    let line = line.drawing.moved(Point::new(x + align.share() * (width - line.width), 0.0));
                    rows[number] = std::mem::take(&mut rows[number]).with_line(line, style);
                }
                x += width + gap;
            }
            if at > 0 || cells.iter().any(|cell| !cell.is_empty()) {
                self.stack(rows).gap(AROUND_RULE);
            }
            let line = self.design.template.line * if at == 0 { HEAD_RULE } else { 1.0 };
            let mut rule = Drawing::default();
            rule.fill(style.colour, |path| path.rect(Rect::new(left, 0.0, width, line), 0.0));
            self.figure(rule, line + HAIR).gap(AROUND_RULE);
            if at == 0 && table.rows.len() > 1 {
                self.keep_with_next(first)
            } else {
                self.keep_together(first)
            };
        }
        self
    }
}
