//! The emblem on an opener.

use crate::board::Emblem;
use crate::canvas::{Drawing, HAIR, Placement, Point, Rect};
use crate::layout::decor::Motif;
use crate::layout::entry::{Entry, commonest_kinds};
use crate::layout::flow::Column;

const SHARE_OF_COLUMN: f64 = 0.5;
const WIDEST: f64 = 260.0;
/// The sides of a row of drawings, as shares of the column.
const DRAWINGS: [f64; 3] = [0.17, 0.24, 0.17];
const BETWEEN_DRAWINGS: f64 = 0.05;

/// That of the commonest kind, filled to `share`.
pub fn set(column: &mut Column, entries: &[Entry], share: f64) {
    let Some(&kind) = commonest_kinds(entries).first() else { return };
    let width = (SHARE_OF_COLUMN * column.width).min(WIDEST);
    let Emblem { drawing, height } = (kind.emblem)(width, share, &column.design.pen());
    let drawing = drawing.in_colour(column.design.colours(None).strong);
    column.figure(drawing.moved(Point::new(column.align.share() * (column.width - width), 0.0)), height + HAIR);
}

/// In a row, with the first in the middle.
pub fn motifs(column: &mut Column, motifs: &[Motif]) {
    let (width, mut drawing) = (column.width, Drawing::default());
    let mut x = column.align.share() * (1.0 - DRAWINGS.iter().sum::<f64>() - 2.0 * BETWEEN_DRAWINGS);
    for (motif, side) in [1, 0, 2].into_iter().filter_map(|at| motifs.get(at)).zip(DRAWINGS) {
        let room = Rect::new(x * width, (DRAWINGS[1] - side) * width, side * width, side * width);
        drawing.picture(Placement::within(&motif.picture(column.design.template.is_in_colour()), room));
        x += side + BETWEEN_DRAWINGS;
    }
    column.figure(drawing, DRAWINGS[1] * width + HAIR);
}
