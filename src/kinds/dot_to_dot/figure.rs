//! Dots with their numbers around the printed details. The key joins them.

use super::board::DotToDot;
use super::edition_3::type_size;
use super::{SIDE, Spot, label};
use crate::board::{Board, Emblem, Pen, Ruling, View};
use crate::canvas::{Colour, Drawing, Face, Path, Point, TextStyle};

// In ems of the numbers.
const DOT: f64 = 0.2;
const RING: f64 = 0.33;
const LINE: f64 = 0.16;
/// The cosine of the sharpest turn that is part of a curve.
const BLUNT: f64 = 0.7;
/// As a share of black, so that the dots stand out.
const DETAILS: f64 = 0.85;

pub fn draw(board: &DotToDot, view: View, ruling: &Ruling) -> Drawing {
    let (pen, count) = (ruling.pen, board.dots.len());
    let place = |&spot: &Spot| board.place(spot) * ruling.cell;
    let em = f64::from(type_size(count)) / f64::from(SIDE) * count as f64 * ruling.cell;
    let is_key = matches!(view, View::Answer(_));
    let mut drawing = Drawing::default();
    drawing.fill(pen.grey(DETAILS), |path| {
        board
            .details
            .iter()
            .for_each(|outline| smooth(path, &Vec::from_iter(outline.iter().map(place)), LINE * em / 2.0));
    });
    let line = (LINE * em).max(if is_key { 1.5 * pen.line } else { pen.line });
    let (first, last) = (place(&board.dots[0]), place(&board.dots[count - 1]));
    drawing.round_stroke(if is_key { pen.shade } else { pen.grey(DETAILS) }, line, |path| path.line(last, first));
    drawing.round_stroke(pen.shade, line, |path| {
        for [from, to] in view.marks(board).iter().filter(|mark| mark.value == 1).map(|mark| board.ends(mark.slot)) {
            path.line(from * ruling.cell, to * ruling.cell);
        }
    });
    if is_key {
        return drawing;
    }
    drawing.fill(Colour::BLACK, |path| board.dots.iter().for_each(|dot| path.circle(place(dot), DOT * em)));
    drawing.stroke(Colour::BLACK, pen.line, |path| path.circle(first, RING * em));
    for (dot, middle) in board.numbers.iter().enumerate() {
        let style = TextStyle::new(if dot == 0 { Face::BoldDigits } else { Face::Digits }, em);
        drawing.text(pen.fonts.text(&label(board.style, dot), style).centred(place(middle)));
    }
    drawing
}

/// With its blunt corners rounded, and its sharp ones by no more than `nib`.
fn smooth(path: &mut Path, corners: &[Point], nib: f64) {
    let Some(&first) = corners.first().filter(|_| corners.len() > 2) else { return };
    let at = |index: usize| corners[index % corners.len()];
    path.move_to(at(corners.len() - 1).between(first));
    for index in 0..corners.len() {
        let (before, corner, after) = (at(index + corners.len() - 1), at(index), at(index + 1));
        let [one, other] = [before - corner, after - corner].map(|way| way.dot(way).sqrt());
        // Rounding a junction would web it over.
        let is_sharp = (before - corner).dot(after - corner) > -BLUNT * one * other;
        let reach = if is_sharp { nib } else { 1.5 * one.min(other) / 2.0 };
        let cut = |towards: Point, own: f64| corner + (towards - corner) * (reach / own.max(1e-9)).min(0.5);
        let (from, to) = (cut(before, one), cut(after, other));
        path.line_to(from).quadratic(from, corner, to);
    }
    path.close();
}

/// A zigzag of dots, joined so far.
pub fn emblem(width: f64, share: f64, pen: &Pen) -> Emblem {
    const DOTS: u32 = 9;
    let radius = (width / 70.0).max(pen.line);
    let step = (width - 2.0 * radius) / f64::from(DOTS - 1);
    let dot = |at: u32| Point::new(radius + f64::from(at) * step, radius + f64::from(at % 2) * step);
    let mut drawing = Drawing::default();
    drawing.round_stroke(pen.shade, Emblem::WALL * pen.line, |path| {
        (0..(share * f64::from(DOTS - 1)).ceil() as u32).for_each(|at| path.line(dot(at), dot(at + 1)));
    });
    drawing.fill(Colour::BLACK, |path| (0..DOTS).for_each(|at| path.circle(dot(at), radius)));
    Emblem { drawing, height: step + 2.0 * radius }
}
