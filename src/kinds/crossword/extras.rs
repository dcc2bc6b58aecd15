//! What only a setter's crossword has.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::board::{Cell, Json, Ruling, Size};
use crate::canvas::{Colour, Drawing, Face, Ground, TextStyle};
use crate::input::json::{Object, each, expected, text, whole};
use crate::problem::Problem;
use crate::words::key;

/// As a share of black.
const SHADE: f64 = 0.2;
/// The share of a cell's width that a rebus may take.
const REBUS_WIDTH: f64 = 0.92;

#[derive(Clone, Default)]
pub struct Extras {
    pub circled: BTreeSet<Cell>,
    pub shaded: BTreeSet<Cell>,
    /// The cells that take several letters. The grid has the first of each.
    pub rebus: BTreeMap<Cell, String>,
    /// What is printed before the clues, and after them.
    pub preamble: Option<String>,
    pub copyright: Option<String>,
}

impl Extras {
    pub fn read(object: &Object, size: Size) -> Result<Self, Problem> {
        let cell = |value: &Value| {
            size.cell(whole(&value[0])?, whole(&value[1])?).ok_or_else(|| expected(key!("kind-a_cell")))
        };
        let cells = |key: &str| {
            Ok::<_, Problem>(object.optional(key, |value| each(value, cell))?.into_iter().flatten().collect())
        };
        let rebus = object.optional("rebus", |value| each(value, |one| Ok((cell(one)?, text(&one[2])?))))?;
        Ok(Self {
            circled: cells("circled")?,
            shaded: cells("shaded")?,
            rebus: rebus.into_iter().flatten().collect(),
            preamble: object.optional("preamble", text)?,
            copyright: object.optional("copyright", text)?,
        })
    }

    /// Only what it has.
    pub fn json(&self) -> Json {
        let cells = |cells: &BTreeSet<Cell>| cells.iter().map(|cell| json!([cell.row, cell.col])).collect();
        let all: [(&str, Value); 5] = [
            ("circled", cells(&self.circled)),
            ("shaded", cells(&self.shaded)),
            ("rebus", self.rebus.iter().map(|(cell, text)| json!([cell.row, cell.col, text])).collect()),
            ("preamble", self.preamble.clone().into()),
            ("copyright", self.copyright.clone().into()),
        ];
        let is_there =
            |(_, value): &(&str, Value)| !value.is_null() && value.as_array().is_none_or(|all| !all.is_empty());
        all.into_iter().filter(is_there).map(|(key, value)| (key.into(), value)).collect()
    }

    /// In the key. A star stands for one that is too long for its cell, since its first letter alone would be wrong.
    pub fn write_rebus(&self, drawing: &mut Drawing, ruling: &Ruling) {
        let (pen, usual) = (ruling.pen, ruling.frame.in_key().digit_size(ruling.cell, ruling.pen));
        let text = |text: &str, size: f64| pen.fonts.text(text, TextStyle::new(Face::Bold, size));
        for (&cell, rebus) in &self.rebus {
            let size = usual * (REBUS_WIDTH * ruling.cell / text(rebus, usual).width()).min(1.0);
            let shown = if size >= pen.smallest_note { text(rebus, size) } else { text("*", usual) };
            drawing.text(shown.centred(ruling.centre(cell)));
        }
    }

    /// With no grey, shaded cells are circled too.
    pub fn draw(&self, drawing: &mut Drawing, ruling: &Ruling) {
        let pen = ruling.pen;
        if !self.shaded.is_empty() && !pen.outline {
            drawing.fill(Colour::Ground(Ground::Tint, SHADE), |path| {
                self.shaded.iter().for_each(|&cell| path.rect(ruling.square(cell), 0.0))
            });
        }
        for &cell in self.circled.iter().chain(self.shaded.iter().filter(|_| pen.outline)) {
            drawing
                .stroke(pen.grey(0.5), pen.line, |path| path.circle(ruling.centre(cell), ruling.cell / 2.0 - pen.line));
        }
    }
}
