//! The pages of hints: all the first ones, then the second, then the third, so that the eye does
//! not fall on more than it has asked for. Each hint names the page of the next.

mod sketch;

use std::collections::HashMap;

use crate::board::Cell;
use crate::canvas::{Align, Face, HAIR, Point, TextStyle};
use crate::layout::design::{Design, Purpose};
use crate::layout::entry::{Entry, are_logical, kinds_of};
use crate::layout::flow::{Anchor, Column, Label, Pager, Piece, Row, height};
use crate::puzzle::Hint;
use crate::words::{Key, Phrase, key, phrase};

const STAGES: [Key; 3] = [key!("first_hints"), key!("second_hints"), key!("third_hints")];
// The narrowest column in ems: of sentences, and above a small grid.
const SENTENCES: f64 = 17.0;
const WITH_SKETCH: f64 = 11.0;
/// A pointer of so many characters is not parted by the end of a line.
const LONGEST_UNBROKEN: usize = 16;
/// Type smaller than this has its lines close together.
const CLOSE_BELOW: f64 = 8.5;
/// As a share of the page.
const TALLEST_SKETCH: f64 = 0.85;
/// Above body type.
const STAGE_TITLE: f64 = 3.0;
// In ems of body text.
const ABOVE_STAGE: f64 = 1.8;
const BELOW_STAGE_TITLE: f64 = 0.5;
const AFTER_NUMBER: f64 = 0.6;
const BETWEEN_PUZZLES: f64 = 0.3;
const BETWEEN_SKETCHES: f64 = 0.7;
const ABOVE_SKETCH: f64 = 0.35;
const GUTTER: f64 = 1.1;

/// Returns their first page.
pub fn set(pager: &mut Pager, hints: &[Vec<Hint>], entries: &[Entry]) -> usize {
    let design = pager.design;
    let title = design.words.get(key!("hints"));
    let mut intro = vec![phrase!("hints_intro", cell = Cell::new(1, 4))];
    if !are_logical(entries)
        || hints.iter().zip(entries).any(|(hints, entry)| hints.is_empty() && entry.description.logic.is_some())
    {
        intro = vec![phrase!("hints_intro_some", cell = Cell::new(1, 4))];
    }
    for note in kinds_of(entries)
        .iter()
        .filter_map(|kind| kind.course?.hint_note)
        .filter(|&note| design.words.suits(note))
        .map(Phrase::Word)
    {
        if !intro.contains(&note) {
            intro.push(note);
        }
    }
    let mut column = pager.column(Align::Left);
    column.heading(title).text(&design.words.say(&Phrase::Spaced(intro)), design.body());
    let page = pager.part(title, column);
    // No hint takes a page to itself and more.
    let unknown_page = "0".repeat((page + 1 + hints.iter().map(Vec::len).sum::<usize>()).to_string().len());
    let setter = Setter::new(design, hints, entries, unknown_page);
    for stage in 0..STAGES.len() {
        setter.set_stage(pager, stage);
    }
    setter.fill_in_pointers(pager, page);
    page
}

struct Setter<'a> {
    design: &'a Design,
    hints: &'a [Vec<Hint>],
    entries: &'a [Entry],
    /// Zeros that hold the place of a page's number until the later hints have their pages.
    unknown_page: String,
    /// "Next: p. 000".
    pointer: String,
    style: TextStyle,
    /// The width of the highest number.
    numbers: f64,
}

impl<'a> Setter<'a> {
    fn new(design: &'a Design, hints: &'a [Vec<Hint>], entries: &'a [Entry], unknown_page: String) -> Self {
        let mut pointer = design.words.say(&phrase!("hint_next", page = &unknown_page));
        if pointer.chars().count() <= LONGEST_UNBROKEN {
            pointer = pointer.replace(' ', "\u{a0}");
        }
        let mut setter = Self { design, hints, entries, unknown_page, pointer, style: design.small(), numbers: 0.0 };
        setter.numbers = setter.number(hints.len() - 1).1;
        setter
    }

    fn bold(&self) -> TextStyle {
        TextStyle { face: Face::BoldDigits, ..self.style }
    }

    /// With its width.
    fn number(&self, entry: usize) -> (String, f64) {
        let number = self.design.number(entry).to_string();
        let width = self.design.fonts.text(&number, self.bold()).width();
        (number, width)
    }

    fn indent(&self) -> f64 {
        self.numbers + AFTER_NUMBER * self.style.size
    }

    fn gutter(&self) -> f64 {
        GUTTER * self.design.template.text
    }

    /// Whether the hint names the page of the next. Worksheets have no page numbers.
    fn leads_on(&self, entry: usize, stage: usize) -> bool {
        stage + 1 < self.hints[entry].len() && self.design.purpose != Purpose::Worksheets
    }

    /// The row's words, and where the last zeros for a page stand in them.
    fn gap_in<'r>(&self, row: &'r mut Row) -> Option<(&'r mut String, usize)> {
        let Some(Piece::Text { text, .. }) = row.pieces.first_mut() else { return None };
        let at = text.rfind(&self.unknown_page).filter(|_| self.pointer.contains(&self.unknown_page))?;
        Some((text, at))
    }

    /// The hint's words after its puzzle's number.
    fn text(&self, entry: usize, stage: usize, width: f64) -> Column<'a> {
        let mut text = self.hints[entry][stage].text.clone();
        if self.leads_on(entry, stage) {
            text = format!("{text} {}", self.pointer);
        }
        let (number, number_width) = self.number(entry);
        let label = Label { text: &number, style: self.bold(), x: (self.numbers - number_width).max(0.0) };
        let mut column = Column::new(self.design, width, Align::Left);
        let gap = if self.hints[entry][stage].sketch.is_some() { BETWEEN_SKETCHES } else { BETWEEN_PUZZLES };
        column.gap(gap).hanging(&[label], self.indent(), &text, self.style);
        if self.style.size < CLOSE_BELOW {
            column.rows.iter_mut().for_each(|row| row.close_up(&self.design.fonts));
        }
        let with_gap = column.rows.iter_mut().rposition(|row| self.gap_in(row).is_some());
        for at in [0].into_iter().chain(with_gap) {
            column.rows[at].anchor = Some(Anchor::Hint { entry, stage });
        }
        column
    }

    fn set_stage(&self, pager: &mut Pager, stage: usize) {
        let design = self.design;
        let own = Vec::from_iter((0..self.hints.len()).filter(|&entry| stage < self.hints[entry].len()));
        let mut heading = pager.column(Align::Left);
        heading.gap(ABOVE_STAGE).title(
            design.words.get(STAGES[stage]),
            design.heading(STAGE_TITLE),
            pager.full_height() / 4.0,
        );
        if own.iter().any(|&entry| self.hints[entry][stage].sketch.is_some()) {
            return self.set_sketches(pager, heading.rows, &own, stage);
        }
        let across = pager.area.width + self.gutter();
        let count =
            ((across / (self.indent() + SENTENCES * self.style.size + self.gutter())) as usize).min(own.len()).max(1);
        let blocks =
            own.iter().map(|&entry| self.text(entry, stage, across / count as f64 - self.gutter()).rows).collect();
        pager.columns(heading.rows, BELOW_STAGE_TITLE * self.style.size, blocks, count, self.gutter());
    }

    /// A shelf takes as many as fit side by side, and they share what is left of its width.
    fn set_sketches(&self, pager: &mut Pager, mut heading: Vec<Row>, mut own: &[usize], stage: usize) {
        let (design, across, page) = (self.design, pager.area.width + self.gutter(), pager.full_height());
        let least = |entry: usize| sketch::least_size(design, &self.entries[entry]);
        let pitch = |entry: usize| least(entry).x.max(WITH_SKETCH * self.style.size) + self.gutter();
        let above_sketch = ABOVE_SKETCH * design.template.text;
        while !own.is_empty() {
            let (mut count, mut taken) = (1, pitch(own[0]));
            while count < own.len() && taken + pitch(own[count]) <= across {
                taken += pitch(own[count]);
                count += 1;
            }
            let (shelf, later) = own.split_at(count);
            let spare = ((across - taken) / count as f64).min(pitch(shelf[0]) / 2.0);
            let mut columns = Vec::from_iter(
                shelf.iter().map(|&entry| self.text(entry, stage, pitch(entry) + spare - self.gutter())),
            );
            // The grids start level.
            let words = columns.iter().map(|column| height(&column.rows)).fold(0.0, f64::max);
            let tallest = shelf.iter().map(|&entry| least(entry).y).fold(0.0, f64::max).min(page / 2.0);
            // They grow by their share of what further shelves like this would leave of the page.
            let left = pager.room() - height(&heading);
            let (shelf_height, above) = (words + above_sketch + tallest, words + above_sketch + HAIR);
            let room = if left < shelf_height { page } else { left };
            let tallest = tallest.max(room / (room / shelf_height).floor().max(1.0) - above);
            for (column, &entry) in columns.iter_mut().zip(shelf) {
                let Some(sketch) = &self.hints[entry][stage].sketch else { continue };
                let width = column.width;
                let row = |height: f64| sketch::row(design, &self.entries[entry], sketch, Point::new(width, height));
                if let Some(row) = row(tallest).or_else(|| row(TALLEST_SKETCH * page)) {
                    let space = words - height(&column.rows) + above_sketch;
                    column.rows.push(Row { space, ..row });
                }
            }
            let blocks = columns.into_iter().map(|column| (column.width + self.gutter(), column.rows)).collect();
            pager.side_by_side(std::mem::take(&mut heading), blocks);
            own = later;
        }
    }

    fn fill_in_pointers(&self, pager: &mut Pager, first_page: usize) {
        // From the back, so the next hint's page is known.
        let mut pages = HashMap::new();
        for (page, plan) in pager.pages.iter_mut().enumerate().skip(first_page).rev() {
            for (_, row) in plan.rows.iter_mut().rev() {
                let Some(Anchor::Hint { entry, stage }) = row.anchor else { continue };
                let is_last_row = pages.insert((entry, stage), page).is_none();
                if is_last_row
                    && self.leads_on(entry, stage)
                    && let Some((text, at)) = self.gap_in(row)
                {
                    let next = pages[&(entry, stage + 1)] + 1;
                    text.replace_range(at..at + self.unknown_page.len(), &next.to_string());
                }
            }
        }
    }
}
