//! The emblem on an opener.

use crate::board::Emblem;
use crate::canvas::{HAIR, Point};
use crate::layout::entry::{Entry, commonest_kinds};
use crate::layout::flow::Column;

const SHARE_OF_COLUMN: f64 = 0.5;
const WIDEST: f64 = 260.0;

/// That of the commonest kind, filled to `share`.
pub fn set(column: &mut Column, entries: &[Entry], share: f64) {
    let Some(&kind) = commonest_kinds(entries).first() else { return };
    let width = (SHARE_OF_COLUMN * column.width).min(WIDEST);
    let Emblem { drawing, height } = (kind.emblem)(width, share, &column.design.pen());
    column.figure(drawing.moved(Point::new(column.align.share() * (column.width - width), 0.0)), height + HAIR);
}
