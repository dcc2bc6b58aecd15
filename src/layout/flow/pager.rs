//! The pages of a book as they are filled, before anything is drawn.

use std::sync::Arc;

use super::feature::{Dress, Feature};
use super::{Area, Column, Furniture, Keep, Piece, Placed, Row, furniture, height};
use crate::canvas::{Align, Rect};
use crate::layout::design::Design;
use crate::layout::entry::Showing;
use crate::problem;
use crate::problem::{Problem, Remedy};
use crate::words::{Key, key};

/// The least width and height of the body of a page, in ems.
const SMALLEST_BODY: f64 = 8.0;
/// A page that is less full holds only a few lines.
const LEAST_FILL: f64 = 0.22;
/// The share of a page that may stay empty to give the next one that much.
const MOST_WASTED: f64 = 0.6;
/// Text that takes this share of the width gets no column of its own.
const NEARLY_FULL: f64 = 0.86;
/// What a sum of heights may be out by.
const ROUNDING: f64 = 0.01;
/// The parts that any book may have, whose names must fit in a running head.
const PARTS: [Key; 6] =
    [key!("contents"), key!("introduction"), key!("lessons"), key!("hints"), key!("answers"), key!("notes")];

#[derive(Clone, Debug, Default)]
pub struct PagePlan {
    pub furniture: Furniture,
    /// Each with its place, from the top left corner of the area.
    pub rows: Vec<(Rect, Row)>,
    pub puzzles: Vec<Placed>,
    pub answers: Vec<Placed>,
    /// Whether the words of its puzzle are among the rows, and no block of the grid's.
    pub has_flowing_words: bool,
    pub feature: Option<Feature>,
    pub dress: Option<Dress>,
}

impl PagePlan {
    /// The text of a heading or a label that is the last thing on the page.
    pub fn stranded_heading(&self) -> Option<&str> {
        if !self.puzzles.is_empty() || !self.answers.is_empty() {
            return None;
        }
        let last_rows = self.rows.iter().rev().take_while(|(_, row)| row.keep == Keep::Always);
        last_rows.flat_map(|(_, row)| &row.pieces).find_map(|piece| match piece {
            Piece::Text { text, .. } => Some(text.as_str()),
            _ => None,
        })
    }

    /// From the top of its first row to the bottom of its last.
    pub fn text_height(&self) -> f64 {
        self.rows.iter().map(|(place, _)| *place).reduce(Rect::union).map_or(0.0, |all| all.height)
    }

    pub fn add_grids(&mut self, showing: Showing, grids: Vec<Placed>) {
        match showing {
            Showing::Puzzle => self.puzzles.extend(grids),
            Showing::Answer => self.answers.extend(grids),
        }
    }

    pub fn grids(&self, showing: Showing) -> &[Placed] {
        match showing {
            Showing::Puzzle => &self.puzzles,
            Showing::Answer => &self.answers,
        }
    }
}

#[derive(Clone)]
pub struct State {
    pages: usize,
    last: Option<PagePlan>,
    y: f64,
    part: Arc<str>,
}

pub struct Pager<'a> {
    pub design: &'a Design,
    /// Within the frame, if the pages have one.
    pub area: Area,
    dress: Option<Dress>,
    /// The area, the top and the bottom of a page with no decor.
    plain: (Area, f64, f64),
    pub pages: Vec<PagePlan>,
    /// Where the body of a page starts below a running head, and ends above the page number.
    top: f64,
    bottom: f64,
    /// How far the last page is filled.
    y: f64,
    part: Arc<str>,
}

impl<'a> Pager<'a> {
    pub fn new(design: &'a Design, area: Area, sections: &[String]) -> Result<Self, Problem> {
        let no_room =
            || problem!("layout-no_room", paper = design.template.paper).about("paper").or(Remedy::LARGER_PAPER);
        let em = design.template.text;
        if area.width < SMALLEST_BODY * em.max(design.template.caption) {
            return Err(no_room());
        }
        let parts = sections.iter().map(String::as_str).chain(PARTS.map(|key| design.words.get(key)));
        let (top, bottom) = furniture::body(design, &area, parts);
        if bottom - top < SMALLEST_BODY * em {
            return Err(no_room());
        }
        Ok(Self {
            design,
            area,
            dress: None,
            plain: (area, top, bottom),
            pages: Vec::new(),
            top,
            bottom,
            y: 0.0,
            part: "".into(),
        })
    }

    /// For the pages to come, and for the last if it is still empty. Says if that leaves any room.
    pub fn dress(&mut self, dress: Option<Dress>) -> bool {
        let (area, top, bottom) = self.plain;
        let (inset, band) = dress.map_or((0.0, 0.0), |dress| (dress.inset, dress.band));
        let (area, top, bottom) = (area.inset(inset), if inset > 0.0 { 0.0 } else { top }, bottom - 2.0 * inset - band);
        let template = &self.design.template;
        if area.width.min(bottom - top) < SMALLEST_BODY * template.text.max(template.caption) && dress.is_some() {
            return false;
        }
        (self.dress, self.area, self.top, self.bottom) = (dress, area, top, bottom);
        if let Some(Furniture::Head(part)) = self.take_empty_page() {
            self.open(Furniture::Head(part));
        }
        true
    }

    /// Removes the last page if it has been turned to and holds nothing yet, and gives its furniture.
    pub fn take_empty_page(&mut self) -> Option<Furniture> {
        let is_empty = |page: &mut PagePlan| {
            let has_nothing = page.rows.is_empty() && page.puzzles.is_empty() && page.answers.is_empty();
            has_nothing && matches!(page.furniture, Furniture::Head(_))
        };
        self.pages.pop_if(is_empty).map(|page| page.furniture)
    }

    pub fn column(&self, align: Align) -> Column<'a> {
        Column::new(self.design, self.area.width, align)
    }

    /// For running text: on a wide page it keeps to a length of line that is easy to read.
    pub fn prose(&self, align: Align) -> Column<'a> {
        let mut column = self.column(align);
        let measure = column.measure(self.design.body());
        if self.design.template.front_matter && measure < NEARLY_FULL * column.width {
            column.width = measure;
            column.left = (self.area.width - column.width) / 2.0;
        }
        column
    }

    pub fn page(&self) -> usize {
        self.pages.len() - 1
    }

    pub fn last(&mut self) -> &mut PagePlan {
        let page = self.page();
        &mut self.pages[page]
    }

    /// How far the last page is filled.
    pub fn filled(&self) -> f64 {
        self.y
    }

    /// The height that is left on the last page.
    pub fn room(&self) -> f64 {
        self.bottom - self.y
    }

    /// The height of the body of a page with a running head.
    pub fn full_height(&self) -> f64 {
        self.bottom - self.top
    }

    /// The least that is worth a page.
    pub fn least_fill(&self) -> f64 {
        LEAST_FILL * self.full_height()
    }

    /// To come back to, if what follows turns out badly.
    pub fn state(&self) -> State {
        State { pages: self.pages.len(), last: self.pages.last().cloned(), y: self.y, part: self.part.clone() }
    }

    pub fn restore(&mut self, state: State) {
        self.pages.truncate(state.pages.saturating_sub(1));
        self.pages.extend(state.last);
        (self.y, self.part) = (state.y, state.part);
    }

    pub fn open(&mut self, furniture: Furniture) {
        self.y = if matches!(furniture, Furniture::Head(_)) { self.top } else { 0.0 };
        self.pages.push(PagePlan { furniture, dress: self.dress, ..PagePlan::default() });
    }

    /// Goes on to a new page of the same part.
    pub fn turn(&mut self) {
        self.open(Furniture::Head(self.part.clone()));
    }

    /// Names the part that the following pages belong to.
    pub fn enter(&mut self, part: &str) {
        self.part = part.into();
    }

    pub fn part_name(&self) -> Arc<str> {
        self.part.clone()
    }

    /// Makes the next page a right-hand one, where pages face each other.
    pub fn pad(&mut self) {
        if self.area.is_left(self.pages.len()) {
            self.open(Furniture::None);
            self.last().dress = None;
        }
    }

    /// Starts a part that opens with a heading: on the right in a book, and without a running head.
    pub fn start(&mut self, part: &str) -> usize {
        self.enter(part);
        // To a child, a blank page is a mistake.
        if self.design.sections.iter().any(|section| section.ages.is_none()) {
            self.pad();
        }
        if self.design.template.front_matter || self.pages.is_empty() {
            self.open(Furniture::Number);
        } else {
            self.open(Furniture::Head("".into()));
        }
        self.page()
    }

    /// Starts a part with these rows, and returns its first page.
    pub fn part(&mut self, name: &str, column: Column) -> usize {
        let page = self.start(name);
        self.flow(column.rows);
        page
    }

    pub fn skip(&mut self, distance: f64) {
        self.y += distance;
    }

    /// Adds the rows below what is there, turning pages as needed.
    pub fn flow(&mut self, rows: Vec<Row>) {
        let mut all = groups(rows, Keep::IfPossible);
        // The last rows stay together, so that a few are never left over.
        while let [.., before, last] = &mut all[..]
            && height(last) < self.least_fill()
            && height(before) + height(last) < MOST_WASTED * self.full_height()
            && !last[0].starts_page
        {
            before.append(last);
            all.pop();
        }
        for group in all {
            let parts = if height(&group) <= self.full_height() { vec![group] } else { groups(group, Keep::Always) };
            for part in parts {
                if height(&part) > self.room() && height(&part) <= self.full_height() && !self.last().rows.is_empty() {
                    self.turn();
                }
                part.into_iter().for_each(|row| self.add(row));
            }
        }
    }

    /// For when nothing fits below what the page holds. If that is only a heading, the running
    /// head says as much, so the page is begun afresh.
    pub fn make_room(&mut self) {
        let last = self.last();
        if last.answers.is_empty() && last.rows.iter().all(|(_, row)| row.keep == Keep::Always) {
            self.pages.pop();
        }
        self.turn();
    }

    fn add(&mut self, row: Row) {
        if (row.starts_page || row.space + row.height > self.room()) && !self.last().rows.is_empty() {
            self.turn();
        }
        let y = self.y + if self.last().rows.is_empty() { 0.0 } else { row.space };
        self.y = y + row.height;
        let place = Rect::new(0.0, y, self.area.width, row.height);
        self.last().rows.push((place, row));
    }

    /// Adds the rows with this share of the spare room above them.
    pub fn float(&mut self, mut rows: Vec<Row>, share: f64) {
        // They stand alone, and head nothing.
        for row in &mut rows {
            row.keep = row.keep.min(Keep::IfPossible);
        }
        self.skip(((self.room() - height(&rows) - ROUNDING) * share).max(0.0));
        self.flow(rows);
    }
}

/// The runs of rows that are kept together at least this firmly.
fn groups(rows: Vec<Row>, firmness: Keep) -> Vec<Vec<Row>> {
    let mut groups: Vec<Vec<Row>> = Vec::new();
    for row in rows {
        match groups.last_mut() {
            Some(group) if group[group.len() - 1].keep >= firmness => group.push(row),
            _ => groups.push(vec![row]),
        }
    }
    groups
}
