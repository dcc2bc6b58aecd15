//! The words to find, in columns across the page. For small children, each has its drawing.

use super::Setting;
use crate::board::Listing;
use crate::canvas::{Align, Colour, Drawing, Face, Placement, Point, Rect, TextStyle};
use crate::kinds::drawings;
use crate::layout::decor::Motif;
use crate::layout::entry::{Entry, Showing};
use crate::layout::flow::feature::List;
use crate::layout::parts::listing::{self, Line};

pub const NONE: List = List { top: 0.0, size: 0.0, leading: 0.0, columns: 0 };

// In ems.
const LEADING: f64 = 1.24;
const LOOSEST: f64 = 1.4;
const GUTTER: f64 = 0.8;
const PADDING: f64 = 0.5;
const DRAWING: f64 = 1.6;
const AFTER_DRAWING: f64 = 0.3;
const RING: f64 = 0.2;
/// In points.
const LARGE_PRINT: f64 = 18.0;
/// From one size of type that is tried to the next.
const STEP: f64 = 0.94;

/// What a puzzle's list may come to, before the puzzle is made.
pub struct Words {
    /// In ems, from the widest.
    widths: Vec<f64>,
    /// Its own, if they are known.
    lines: Vec<Line>,
    count: usize,
    has_headings: bool,
}

fn wanted_size(setting: &Setting) -> f64 {
    let to_the_width = match setting.design.words.is_for_children() {
        _ if setting.is_for_youngest() => 16.0,
        true => 25.0,
        false if setting.design.is_large_print() => 26.5,
        false => 35.0,
    };
    setting.width / to_the_width
}

/// The least that its readers should have.
fn least_size(setting: &Setting) -> f64 {
    let design = setting.design;
    (0.75 * wanted_size(setting)).max(design.template.text).max(if design.is_large_print() { LARGE_PRINT } else { 0.0 })
}

/// From the largest. The last is that of body text.
pub fn sizes(setting: &Setting) -> Vec<f64> {
    let (least, body) = (least_size(setting), setting.design.template.text);
    let falling = std::iter::successors(Some(wanted_size(setting)), |size| Some(STEP * size));
    let mut sizes = Vec::from_iter(falling.map(|size| (2.0 * size).round() / 2.0).take_while(|&size| size > least));
    sizes.extend([least, least.midpoint(body), body]);
    sizes.dedup();
    sizes
}

/// Whether its type is too small for its readers.
pub fn is_last_resort(setting: &Setting, lists: &[List]) -> bool {
    lists.iter().any(|list| list.columns > 0 && list.size < least_size(setting))
}

/// Takes up to so much more height than it has, and says how much.
pub fn loosen(list: &mut List, height: f64, spare: f64) -> f64 {
    let growth = (1.0 + spare.max(0.0) / height).min(LOOSEST);
    list.leading *= growth;
    (growth - 1.0) * height
}

impl Setting<'_> {
    /// In ems, like the next.
    fn indent(&self) -> f64 {
        if self.section.shows_words() { DRAWING + AFTER_DRAWING } else { 0.0 }
    }

    /// A beginner cannot yet match small letters to the grid's capitals.
    fn worded(&self, word: &str) -> String {
        if self.is_for_youngest() { word.to_uppercase() } else { word.into() }
    }

    fn padding(&self) -> f64 {
        if self.design.colours(Some(self.section)).pale.is_some() { PADDING } else { 0.0 }
    }
}

fn style(line: &Line, size: f64) -> TextStyle {
    TextStyle::new(Face::with(line.is_heading, false), size)
}

impl Words {
    pub fn of(setting: &Setting, entry: &Entry) -> Option<Self> {
        let design = setting.design;
        let listing = entry.listing(Showing::Puzzle, design.words.language)?;
        let lines = listing::lines(design, &listing, 0.0);
        let (mut widths, count, has_headings): (Vec<_>, _, _) = match listing {
            Listing::SomeOf { words, lines, has_headings } => {
                let width =
                    |word: &str| design.fonts.text(&setting.worded(word), TextStyle::new(Face::Regular, 1.0)).width();
                // A heading such as "10 letters" may be the widest of each column.
                let least = if has_headings { 7.5 } else { 0.0 };
                (words.into_iter().map(|word| width(word).max(least)).collect(), lines, has_headings)
            }
            Listing::Words(_) => (
                lines
                    .iter()
                    .map(|line| design.fonts.text(&setting.worded(&line.text), style(line, 1.0)).width())
                    .collect(),
                lines.len(),
                false,
            ),
            _ => return None,
        };
        widths.sort_by(|a, b| b.total_cmp(a));
        Some(Self { widths, lines, count, has_headings })
    }

    /// With its height. A tight one takes more columns than look best.
    pub fn set(&self, setting: &Setting, size: f64, is_tight: bool) -> Option<(List, f64)> {
        let best = match self.count {
            ..=4 => 2,
            5..=21 => 3,
            22..=36 => 4,
            _ => 5,
        };
        let fits = |&columns: &usize| {
            let words: f64 = self.widths.iter().take(columns).map(|width| width + setting.indent() + GUTTER).sum();
            (words - GUTTER + 2.0 * setting.padding() + 0.2) * size <= setting.width
        };
        let columns = (1..=best + usize::from(is_tight)).rev().find(fits)?;
        let rows = match &self.lines[..] {
            [] => self.count.div_ceil(columns) + usize::from(self.has_headings),
            lines => listing::columns(lines, columns).iter().map(|column| column.len()).max().unwrap_or(0),
        };
        let leading = size * if setting.section.shows_words() { 1.1 * DRAWING } else { LEADING };
        Some((List { top: 0.0, size, leading, columns }, rows as f64 * leading + 2.0 * setting.padding() * size))
    }
}

/// From the origin down.
pub fn draw(setting: &Setting, listing: &Listing, list: &List) -> Drawing {
    let (design, em, colours) = (setting.design, list.size, setting.design.colours(Some(setting.section)));
    let lines = listing::lines(design, listing, 0.0);
    let columns = listing::columns(&lines, list.columns);
    let text = |line: &Line| design.fonts.text(&setting.worded(&line.text), style(line, em));
    let (indent, padding) = (setting.indent() * em, setting.padding() * em);
    let widths = Vec::from_iter(
        columns.iter().map(|column| column.iter().map(|line| text(line).width() + indent).fold(0.0, f64::max)),
    );
    // What is over goes between the columns, and half as much beside them.
    let between = (widths.len() as f64 - 1.0) * GUTTER * em;
    let spare = (setting.width - 2.0 * padding - between - widths.iter().sum::<f64>()) / widths.len() as f64;
    let mut drawing = Drawing::default();
    if let Some(pale) = colours.pale {
        let rows = columns.iter().map(|column| column.len()).max().unwrap_or(0);
        let panel = Rect::new(0.0, 0.0, setting.width, rows as f64 * list.leading + 2.0 * padding);
        drawing.fill(pale, |path| path.rect(panel, padding));
    }
    let mut x = padding + spare / 2.0;
    for (column, width) in columns.into_iter().zip(widths) {
        for (row, line) in column.iter().enumerate() {
            let middle = Point::new(x + DRAWING * em / 2.0, padding + (row as f64 + 0.5) * list.leading);
            let left = if line.is_heading { x } else { x + indent };
            drawing.text(text(line).placed(Align::Left, left, middle.y + 0.3 * em));
            if line.is_heading || !setting.section.shows_words() {
                continue;
            }
            match drawings::of_word(&line.text, design.words.language) {
                Some(art) => {
                    let picture = Motif::Art(art).picture(design.template.is_in_colour());
                    drawing
                        .picture(Placement::within(&picture, Rect::spanning(middle, middle).grown(DRAWING * em / 2.0)));
                }
                None => drawing.stroke(Colour::BLACK, design.template.line, |path| path.circle(middle, RING * em)),
            }
        }
        x += width + GUTTER * em + spare;
    }
    drawing
}
