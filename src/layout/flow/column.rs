//! Setting text in a column.

use std::ops::Range;

use super::{Keep, Piece, Row};
use crate::canvas::{Align, Drawing, HAIR, TextStyle};
use crate::layout::design::Design;

// In ems of body text.
const ABOVE_RULE: f64 = 0.3;
const BELOW_RULE: f64 = 1.0;
// In ems of their own type.
const TITLE_LEADING: f64 = 1.25;
const TALLEST_HEADING: f64 = 5.0;
const HEADING_STEP: f64 = 10.0;
/// A title that does not fit shrinks in steps of this factor.
const SHRINK: f64 = 0.95;
/// Bytes beyond which a word is taken to be in a script without spaces, and may be broken.
const UNSPACED_WORD: usize = 40;
/// Of a title with a colon: the share of the room before it, and of the type after it.
const FIRST_PART: f64 = 0.72;
const SECOND_PART: f64 = 0.6;

pub struct Label<'a> {
    pub text: &'a str,
    pub style: TextStyle,
    pub x: f64,
}

/// Builds rows for a column of a given width.
pub struct Column<'a> {
    pub design: &'a Design,
    pub width: f64,
    pub align: Align,
    /// From the edge of the page's area.
    pub left: f64,
    pub rows: Vec<Row>,
    space: f64,
    starts_page: bool,
}

impl<'a> Column<'a> {
    pub fn new(design: &'a Design, width: f64, align: Align) -> Self {
        Self { design, width, align, left: 0.0, rows: Vec::new(), space: 0.0, starts_page: false }
    }

    /// Leaves at least this many ems of body text before the next row.
    pub fn gap(&mut self, ems: f64) -> &mut Self {
        self.space = self.space.max(ems * self.design.template.text);
        self
    }

    /// Makes the next row the first of a page.
    pub(super) fn new_page(&mut self) -> &mut Self {
        self.starts_page = true;
        self
    }

    pub fn push(&mut self, row: Row) -> &mut Self {
        let (space, starts_page) = (std::mem::take(&mut self.space), std::mem::take(&mut self.starts_page));
        self.rows.push(Row { space, starts_page, left: self.left + row.left, ..row });
        self
    }

    fn keep(&mut self, rows: Range<usize>, keep: Keep) -> &mut Self {
        for row in &mut self.rows[rows] {
            row.keep = row.keep.max(keep);
        }
        self
    }

    /// Keeps the rows from `first` on together on one page, if one can hold them.
    pub fn keep_together(&mut self, first: usize) -> &mut Self {
        self.keep(first..self.rows.len().saturating_sub(1).max(first), Keep::IfPossible)
    }

    /// As `keep_together`, and with the row that comes next.
    pub fn keep_with_next(&mut self, first: usize) -> &mut Self {
        self.keep(first..self.rows.len(), Keep::IfPossible)
    }

    /// Makes the rows from `first` on a heading, which never ends a page.
    pub fn head(&mut self, first: usize) -> &mut Self {
        self.keep(first..self.rows.len(), Keep::Always)
    }

    fn lines(&mut self, lines: Vec<String>, style: TextStyle, indent: f64) -> &mut Self {
        let x = match self.align {
            Align::Left => indent,
            Align::Centre => self.width / 2.0,
            Align::Right => self.width,
        };
        let rows = lines.iter().map(|line| Row::default().with_text(&self.design.fonts, line, style, self.align, x));
        self.stack(rows.collect())
    }

    /// The lines of one paragraph, of which no first or last stands alone on a page.
    pub(super) fn stack(&mut self, rows: Vec<Row>) -> &mut Self {
        let count = rows.len();
        for (at, row) in rows.into_iter().enumerate() {
            let is_outer = at + 1 < count && (at == 0 || at + 2 == count);
            self.push(Row { keep: if is_outer { Keep::IfPossible } else { Keep::No }, ..row });
        }
        self
    }

    /// The width of running text.
    pub(super) fn measure(&self, style: TextStyle) -> f64 {
        self.width.min(self.design.measure(style))
    }

    /// Wrapped text, in which a line break stays one.
    pub fn text(&mut self, text: &str, style: TextStyle) -> &mut Self {
        let lines = match self.align {
            Align::Centre => self.design.fonts.wrap_evenly(text, style, self.measure(style)),
            _ => self.design.fonts.wrap(text, style, self.measure(style)),
        };
        self.lines(lines, style, 0.0)
    }

    /// Wrapped text beside labels that hang in the indent.
    pub fn hanging(&mut self, labels: &[Label], indent: f64, text: &str, style: TextStyle) -> &mut Self {
        let first = self.rows.len();
        let fonts = &self.design.fonts;
        self.lines(fonts.wrap(text, style, self.width - indent), style, indent);
        for &Label { text, style, x } in labels {
            self.rows[first] = std::mem::take(&mut self.rows[first]).with_text(fonts, text, style, Align::Left, x);
        }
        self
    }

    /// A title in `style`, or in smaller type if that would break a word or take over `tallest`.
    pub fn title(&mut self, text: &str, mut style: TextStyle, tallest: f64) -> &mut Self {
        let fonts = &self.design.fonts;
        let fits = |style: TextStyle| {
            let whole_words = text.split([' ', '-', '\n']).all(|word| {
                !word.is_ascii() && word.len() > UNSPACED_WORD || fonts.text(word, style).width() <= self.width
            });
            whole_words && fonts.wrap(text, style, self.width).len() as f64 * TITLE_LEADING * style.size <= tallest
        };
        while style.size > self.design.template.text && !fits(style) {
            style.size = (style.size * SHRINK).max(self.design.template.text);
        }
        let first = self.rows.len();
        self.lines(fonts.wrap_evenly(text, style, self.width), style, 0.0).head(first)
    }

    /// The same for the book's. What follows a colon is smaller, and starts a line.
    pub fn book_title(&mut self, style: TextStyle, tallest: f64) -> &mut Self {
        let title = &self.design.front.title;
        match title.split_once(": ").filter(|_| !title.contains('\n')) {
            Some((first, second)) if first.len() >= second.len() => {
                let smaller = TextStyle { size: (SECOND_PART * style.size).max(self.design.template.text), ..style };
                self.title(&format!("{first}:"), style, FIRST_PART * tallest);
                self.title(second, smaller, (1.0 - FIRST_PART) * tallest)
            }
            _ => self.title(title, style, tallest),
        }
    }

    /// A drawing whose top is at y = 0.
    pub fn figure(&mut self, drawing: Drawing, height: f64) -> &mut Self {
        self.push(Row { pieces: vec![Piece::Drawing(drawing)], height, ..Row::default() })
    }

    /// A drawing that starts at y = 0, and that stays with what follows it.
    fn decoration(&mut self, drawing: Drawing) -> &mut Self {
        let first = self.rows.len();
        let height = drawing.bounds().unwrap_or_default().bottom() + HAIR;
        self.figure(drawing.in_colour(self.design.colours(None).strong), height).head(first)
    }

    /// The theme's line across the column.
    pub fn rule(&mut self) -> &mut Self {
        self.decoration(self.design.theme.rule(self.width, self.design.template.text, &self.design.pen()))
    }

    /// What the theme puts above the title of a book, or of the section with this number.
    pub fn banner(&mut self, number: Option<usize>) -> &mut Self {
        self.decoration(self.design.theme.banner(self.width, number, &self.design.pen()))
    }

    /// The heading of a part of the book.
    pub fn heading(&mut self, text: &str) -> &mut Self {
        let style = self.design.display(self.design.heading(HEADING_STEP).size);
        let align = std::mem::replace(&mut self.align, self.design.theme.align());
        self.title(text, style, TALLEST_HEADING * style.size).align = align;
        self.gap(ABOVE_RULE).rule().gap(BELOW_RULE)
    }
}
