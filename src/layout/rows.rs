//! Running text and small figures, as rows that stack down a page.

use super::Design;
use crate::canvas::{Align, Drawing, Fonts, Link, Page, Point, Rect, Role, Style};

/// Text is kept as a string and shaped again when its page is drawn, which keeps long books small.
#[derive(Clone, Debug)]
pub enum Piece {
    Text { text: String, style: Style, align: Align, x: f64 },
    Drawing(Drawing),
}

/// What a row leads to or stands for.
#[derive(Clone, Copy, Debug)]
pub enum Tie {
    Page(usize),
    /// The first line of the hints for this puzzle.
    Hint(usize),
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub pieces: Vec<Piece>,
    /// Space above it, which is dropped at the top of a page.
    pub space: f64,
    pub baseline: f64,
    pub height: f64,
    /// Stays on a page with the next row.
    pub keep: bool,
    pub tie: Option<Tie>,
}

impl Row {
    /// Adds text on the row's baseline, and makes room for it, however tall its accents are.
    pub fn with_text(mut self, fonts: &Fonts, text: &str, style: Style, align: Align, x: f64) -> Self {
        // Large type needs less air between its lines.
        let (above, below) = if style.size > 17.0 { (0.92, 0.28) } else { (1.02, 0.38) };
        let shaped = fonts.text(text, style);
        let below = (self.height - self.baseline).max(below * style.size).max(shaped.drop() + 0.1);
        self.baseline = self.baseline.max(above * style.size).max(shaped.rise() + 0.1);
        self.height = self.baseline + below;
        self.pieces.push(Piece::Text { text: text.to_string(), style, align, x });
        self
    }

    pub fn draw(&self, page: &mut Page, fonts: &Fonts, corner: Point) {
        for piece in &self.pieces {
            match piece {
                Piece::Text { text, style, align, x } => {
                    page.add(
                        Role::Text,
                        fonts.text(text, *style).placed(*align, corner.x + x, corner.y + self.baseline),
                    );
                }
                Piece::Drawing(drawing) => page.add(Role::Figure, drawing.clone().moved(corner)),
            }
        }
    }

    pub fn link(&self, corner: Point, width: f64, to: usize) -> Link {
        Link { area: Rect::new(corner.x, corner.y, width, self.height), to }
    }
}

pub fn height(rows: &[Row]) -> f64 {
    rows.iter().map(|row| row.space + row.height).sum()
}

/// Builds rows for a column of a given width.
pub struct Column<'a> {
    pub design: &'a Design,
    pub width: f64,
    pub align: Align,
    pub rows: Vec<Row>,
    space: f64,
}

impl<'a> Column<'a> {
    pub fn new(design: &'a Design, width: f64, align: Align) -> Self {
        Self { design, width, align, rows: Vec::new(), space: 0.0 }
    }

    /// Leaves at least this many ems of body text before the next row.
    pub fn gap(&mut self, ems: f64) -> &mut Self {
        self.space = self.space.max(ems * self.design.template.text);
        self
    }

    pub fn push(&mut self, row: Row) -> &mut Self {
        self.rows.push(Row { space: std::mem::take(&mut self.space), ..row });
        self
    }

    /// Keeps the rows from `first` on together, and with the next if `with_next`.
    pub fn keep(&mut self, first: usize, with_next: bool) -> &mut Self {
        let end = self.rows.len().saturating_sub(usize::from(!with_next)).max(first);
        self.rows[first..end].iter_mut().for_each(|row| row.keep = true);
        self
    }

    fn lines(&mut self, lines: Vec<String>, style: Style, indent: f64) -> &mut Self {
        let x = match self.align {
            Align::Left => indent,
            Align::Centre => self.width / 2.0,
            Align::Right => self.width,
        };
        let count = lines.len();
        for (at, line) in lines.iter().enumerate() {
            let row = Row::default().with_text(&self.design.fonts, line, style, self.align, x);
            // No first or last line stands alone on a page.
            self.push(Row { keep: at + 1 < count && (at == 0 || at + 2 == count), ..row });
        }
        self
    }

    /// Wrapped text, in which a line break stays one.
    pub fn text(&mut self, text: &str, style: Style) -> &mut Self {
        let lines = match self.align {
            Align::Centre => self.design.fonts.wrap_evenly(text, style, self.width),
            _ => self.design.fonts.wrap(text, style, self.width),
        };
        self.lines(lines, style, 0.0)
    }

    /// Wrapped text beside a label that hangs in the indent.
    pub fn hanging(&mut self, label: &[(&str, Style, f64)], indent: f64, text: &str, style: Style) -> &mut Self {
        let (first, fonts) = (self.rows.len(), &self.design.fonts);
        self.lines(fonts.wrap(text, style, self.width - indent), style, indent);
        for &(label, style, x) in label {
            self.rows[first] = std::mem::take(&mut self.rows[first]).with_text(fonts, label, style, Align::Left, x);
        }
        self
    }

    /// A title in `style`, or in smaller type if that would break a word or take over `tallest`.
    pub fn title(&mut self, text: &str, mut style: Style, tallest: f64) -> &mut Self {
        let fonts = &self.design.fonts;
        let fits = |style: Style| {
            let whole_words = text
                .split([' ', '-', '\n'])
                .all(|word| !word.is_ascii() && word.len() > 40 || fonts.text(word, style).width() <= self.width);
            whole_words && fonts.wrap(text, style, self.width).len() as f64 * 1.25 * style.size <= tallest
        };
        while style.size > self.design.template.text && !fits(style) {
            style.size = (style.size * 0.95).max(self.design.template.text);
        }
        let first = self.rows.len();
        self.lines(fonts.wrap_evenly(text, style, self.width), style, 0.0).keep(first, true)
    }

    /// Text as typed in a spec. A line break that only wraps a sentence is not kept.
    pub fn paragraphs(&mut self, text: &str, style: Style) -> &mut Self {
        let mut joined = String::new();
        for line in text.trim().lines().map(str::trim) {
            let starts_item = line.starts_with(['-', '*', '•', '–'])
                || line.split_once(". ").is_some_and(|(n, _)| n.parse::<u8>().is_ok());
            let runs_on = !line.is_empty() && !starts_item && !joined.ends_with(['.', '!', '?', ':', '。', '\n']);
            joined.push(if runs_on { ' ' } else { '\n' });
            joined.push_str(line);
        }
        for paragraph in joined.split("\n\n").map(str::trim).filter(|paragraph| !paragraph.is_empty()) {
            self.text(paragraph, style).gap(0.7);
        }
        self
    }

    /// A drawing whose top is at y = 0.
    pub fn figure(&mut self, drawing: Drawing, height: f64) -> &mut Self {
        self.push(Row { pieces: vec![Piece::Drawing(drawing)], height, ..Row::default() })
    }

    /// A line across the column.
    pub fn rule(&mut self) -> &mut Self {
        let (mut drawing, width) = (Drawing::default(), 1.6 * self.design.template.line);
        drawing.fill(crate::canvas::Colour::BLACK, |path| {
            path.rect(Rect::new(0.0, 0.0, self.width, width), 0.0);
        });
        let first = self.rows.len();
        self.figure(drawing, width + 0.1).keep(first, true)
    }

    /// The heading of a part of the book.
    pub fn heading(&mut self, text: &str) -> &mut Self {
        let style = self.design.heading(10.0);
        self.title(text, style, 5.0 * style.size).gap(0.3).rule().gap(1.0)
    }
}
