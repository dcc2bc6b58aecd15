//! The pages of a book as they are filled, before anything is drawn.

use std::sync::Arc;

use super::Design;
use super::area::Area;
use super::pack::Placed;
use super::rows::{Column, Row, height};
use crate::canvas::{Align, Style};
use crate::problem::Problem;

/// The running head and the page number.
#[derive(Clone, Debug, Default)]
pub enum Furniture {
    #[default]
    None,
    Number,
    /// With the name of the part that the page is in.
    Head(Arc<str>),
}

#[derive(Clone, Debug, Default)]
pub struct Leaf {
    pub furniture: Furniture,
    /// Each with its distance from the top of the area.
    pub rows: Vec<(f64, Row)>,
    pub puzzles: Vec<Placed>,
    pub answers: Vec<Placed>,
}

pub struct Leaves<'a> {
    pub design: &'a Design,
    pub area: Area,
    pub list: Vec<Leaf>,
    /// Where the body of a page starts below a running head, and ends above the page number.
    top: f64,
    bottom: f64,
    /// How far the last page is filled.
    y: f64,
    part: Arc<str>,
}

impl Design {
    /// The two halves of a running head: the book's title, and the name of the part.
    pub(super) fn running_head(&self, area: &Area, page: usize, part: &str) -> [Vec<Row>; 2] {
        let style: Style = self.quiet(self.small());
        let (title, part) = (self.matter.title.replace('\n', " "), part.replace('\n', " "));
        let set = |text: &str, width: f64, align: Align| {
            let x = if align == Align::Left { 0.0 } else { area.width };
            let lines = if text.is_empty() { Vec::new() } else { self.fonts.wrap(text, style, width) };
            lines.iter().map(|line| Row::default().with_text(&self.fonts, line, style, align, x)).collect()
        };
        if area.is_left(page) || part.is_empty() && !self.template.facing_pages {
            [set(&title, area.width, Align::Left), Vec::new()]
        } else if self.template.facing_pages {
            [Vec::new(), set(if part.is_empty() { &title } else { &part }, area.width, Align::Right)]
        } else {
            let right = (self.fonts.text(&part, style).width() + 0.1).min(0.45 * area.width);
            [set(&title, 0.96 * area.width - right, Align::Left), set(&part, right, Align::Right)]
        }
    }
}

impl<'a> Leaves<'a> {
    pub fn new(design: &'a Design, area: Area, sections: &[String]) -> Result<Self, Problem> {
        let no_room = || {
            Problem::new(format!("a page of {} has no room inside its margins and running head", design.template.paper))
                .hint("choose a larger paper, smaller margins or type, or shorter titles")
        };
        let (em, caption) = (design.template.text, design.template.caption);
        if area.width < 8.0 * em.max(caption) {
            return Err(no_room());
        }
        let fixed =
            ["contents", "introduction", "lessons", "hints", "answers", "notes"].map(|key| design.words.get(key));
        let parts = sections.iter().map(String::as_str).chain(fixed);
        let heads = parts.flat_map(|part| [0, 1].map(|page| design.running_head(&area, page, part))).flatten();
        let top = heads.map(|rows| height(&rows)).fold(0.0, f64::max) + caption + 7.0;
        let bottom = area.height - 1.9 * caption;
        if bottom - top < 8.0 * em {
            return Err(no_room());
        }
        Ok(Self { design, area, list: Vec::new(), top, bottom, y: 0.0, part: "".into() })
    }

    pub fn column(&self, align: Align) -> Column<'a> {
        Column::new(self.design, self.area.width, align)
    }

    pub fn page(&self) -> usize {
        self.list.len() - 1
    }

    pub fn last(&mut self) -> &mut Leaf {
        let page = self.page();
        &mut self.list[page]
    }

    /// The top of the room that is left on this page, and its height.
    pub fn room(&self) -> (f64, f64) {
        (self.y, self.bottom - self.y)
    }

    /// The height of the body of a page with a running head.
    pub fn full_height(&self) -> f64 {
        self.bottom - self.top
    }

    pub fn open(&mut self, furniture: Furniture) {
        self.y = if matches!(furniture, Furniture::Head(_)) { self.top } else { 0.0 };
        self.list.push(Leaf { furniture, ..Leaf::default() });
    }

    /// Goes on to a new page of the same part.
    pub fn turn(&mut self) {
        self.open(Furniture::Head(self.part.clone()));
    }

    /// Names the part that the following pages belong to.
    pub fn enter(&mut self, part: &str) {
        self.part = part.into();
    }

    /// Makes the next page a right-hand one, where pages face each other.
    pub fn pad(&mut self) {
        if self.area.is_left(self.list.len()) {
            self.open(Furniture::None);
        }
    }

    /// Starts a part that opens with a heading: on the right in a book, and without a running head.
    pub fn start(&mut self, part: &str) -> usize {
        self.enter(part);
        self.pad();
        if self.design.template.front_matter || self.list.is_empty() {
            self.open(Furniture::Number);
        } else {
            self.open(Furniture::Head("".into()));
        }
        self.page()
    }

    pub fn skip(&mut self, distance: f64) {
        self.y += distance;
    }

    /// Adds the rows below what is there, turning pages as needed.
    pub fn flow(&mut self, rows: Vec<Row>) {
        let mut group = Vec::new();
        let mut rows = rows.into_iter().peekable();
        while let Some(row) = rows.next() {
            let ends_group = !row.keep || rows.peek().is_none();
            group.push(row);
            if ends_group {
                if height(&group) > self.room().1
                    && height(&group) <= self.full_height()
                    && !self.last().rows.is_empty()
                {
                    self.turn();
                }
                group.drain(..).for_each(|row| self.add(row));
            }
        }
    }

    fn add(&mut self, row: Row) {
        if row.space + row.height > self.room().1 && !self.last().rows.is_empty() {
            self.turn();
        }
        let y = self.y + if self.last().rows.is_empty() { 0.0 } else { row.space };
        self.y = y + row.height;
        self.last().rows.push((y, row));
    }

    /// Adds the rows with this share of the spare room above them.
    pub fn float(&mut self, rows: Vec<Row>, share: f64) {
        self.skip(((self.room().1 - height(&rows) - 0.01) * share).max(0.0));
        self.flow(rows);
    }
}
