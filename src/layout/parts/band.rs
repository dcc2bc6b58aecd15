//! The foot of a decorated page: a note, and the picture where no heading has it.

use std::collections::HashSet;

use crate::canvas::{Align, Drawing, Face, Page, Placement, Point, Rect, Role, TextStyle};
use crate::layout::decor::Supply;
use crate::layout::design::{Design, Section};
use crate::layout::entry::Entry;
use crate::layout::flow::{Row, draw_stack, height};
use crate::words::phrase;

// In ems of the note.
const ABOVE: f64 = 0.9;
const BELOW: f64 = 0.2;
const BESIDE_PICTURE: f64 = 1.0;
/// As a share of the width.
const PICTURE: f64 = 0.09;

pub struct Band<'a> {
    pub design: &'a Design,
    pub section: &'a Section,
    pub width: f64,
    pub has_picture: bool,
    /// The names of the topics whose facts are the answers of cryptograms.
    pub coded: &'a HashSet<&'a str>,
}

impl Band<'_> {
    /// Italics are hard on weak eyes and on beginners.
    fn style(&self) -> TextStyle {
        let design = self.design;
        match design.words.is_for_children() {
            true => TextStyle { face: Face::Regular, ..design.heading(1.5) },
            false if design.is_large_print() => design.body(),
            false => TextStyle { face: Face::Italic, ..design.body() },
        }
    }

    fn picture_side(&self) -> f64 {
        if self.has_picture { PICTURE * self.width } else { 0.0 }
    }

    fn rows(&self, text: &str) -> Vec<Row> {
        let (fonts, style) = (&self.design.fonts, self.style());
        let indent = if self.has_picture { self.picture_side() + BESIDE_PICTURE * style.size } else { 0.0 };
        // Italics lean out of their room.
        let width = (self.width - indent - style.size).min(self.design.measure(style));
        let (align, x) = if self.has_picture { (Align::Left, indent) } else { (Align::Centre, self.width / 2.0) };
        fonts
            .wrap_evenly(text, style, width)
            .iter()
            .map(|line| Row::default().with_text(fonts, line, style, align, x))
            .collect()
    }

    fn note(&self, entry: &Entry, turn: usize) -> Option<String> {
        let topic = entry.topic.filter(|topic| !self.coded.contains(topic.name));
        let fact = || Some(self.design.words.say(&phrase!("did_you_know", fact = topic?.fact()?)));
        self.section.decor.note.get(turn, fact)
    }

    /// For the longest note that these can get.
    pub fn height(&self, entries: &[Entry]) -> f64 {
        let mut notes = match &self.section.decor.note {
            Supply::InTurn(all) => all.to_vec(),
            _ => entries.iter().filter_map(|entry| self.note(entry, 0)).collect(),
        };
        notes.sort_unstable();
        notes.dedup();
        let tallest = notes.iter().map(|note| height(&self.rows(note))).fold(self.picture_side(), f64::max);
        if tallest > 0.0 { tallest + (ABOVE + BELOW) * self.style().size } else { 0.0 }
    }

    /// `turns` are those of the picture and of the note.
    pub fn draw(&self, page: &mut Page, place: Rect, entry: &Entry, turns: [usize; 2]) {
        let middle = place.centre().y + (ABOVE - BELOW) * self.style().size / 2.0;
        let rows = self.note(entry, turns[1]).map(|note| self.rows(&note)).unwrap_or_default();
        draw_stack(&rows, page, &self.design.fonts, Point::new(place.x, middle - height(&rows) / 2.0));
        if let Some(motif) = self.section.picture(entry, turns[0]).filter(|_| self.has_picture) {
            let side = self.picture_side();
            let x = if rows.is_empty() { place.centre().x - side / 2.0 } else { place.x };
            let picture = motif.picture(self.design.template.is_in_colour());
            let mut drawing = Drawing::default();
            drawing.picture(Placement::within(&picture, Rect::new(x, middle - side / 2.0, side, side)));
            page.add(Role::Figure, drawing);
        }
    }
}
