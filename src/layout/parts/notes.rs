//! A ruled page, which keeps the first answers away from their puzzles.

use crate::canvas::{Align, Drawing, HAIR, Point};
use crate::layout::flow::Pager;
use crate::words::key;

/// In ems of body text.
const LINE_SPACING: f64 = 2.6;
const LINE_GREY: f64 = 0.25;

pub fn set(pager: &mut Pager) {
    let design = pager.design;
    let mut column = pager.column(Align::Left);
    column.heading(design.words.get(key!("notes")));
    pager.part("", column);

    let pen = design.pen();
    let spacing = LINE_SPACING * design.template.text;
    let count = ((pager.room() - pen.line - HAIR) / spacing) as u32;
    let mut lines = Drawing::default();
    lines.stroke(pen.grey(LINE_GREY), pen.line, |path| {
        for y in (1..=count).map(|line| f64::from(line) * spacing) {
            path.line(Point::new(pen.line, y), Point::new(pager.area.width - pen.line, y));
        }
    });
    let mut column = pager.column(Align::Left);
    column.figure(lines, f64::from(count) * spacing + pen.line);
    pager.flow(column.rows);
}
