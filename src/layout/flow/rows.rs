//! Running text and small figures, as rows that stack down a page.

use std::ops::Range;

use crate::canvas::{Align, Colour, Drawing, Fonts, HAIR, Page, Point, Role, TextStyle};

/// The room that a line of type has above and below its baseline, in ems.
struct Leading {
    above: f64,
    below: f64,
}

/// Of small type in short lines.
const CLOSE_LEADING: Leading = Leading { above: 0.96, below: 0.32 };
const TEXT_LEADING: Leading = Leading { above: 1.02, below: 0.38 };
/// Type larger than `DISPLAY_SIZE` needs less air between its lines.
const DISPLAY_LEADING: Leading = Leading { above: 0.92, below: 0.28 };
const DISPLAY_SIZE: f64 = 17.0;
const POSTER_LEADING: Leading = Leading { above: 0.84, below: 0.2 };
const POSTER_SIZE: f64 = 34.0;

/// Text is kept as a string and shaped again when its page is drawn, which keeps long books small.
#[derive(Clone, Debug)]
pub enum Piece {
    Text {
        text: String,
        style: TextStyle,
        align: Align,
        x: f64,
    },
    Drawing(Drawing),
    Grid(Drawing),
    /// Text of several faces, on a baseline at the origin.
    Line(Drawing),
    /// A stack of its own, with its top left corner here.
    Rows(Point, Vec<Row>),
    /// As drawings, those of a long table of contents would take more memory than all the rest.
    Dots(Dots),
}

/// A line of dots on the row's baseline, at these multiples of `spacing`.
#[derive(Clone, Debug)]
pub struct Dots {
    pub steps: Range<u32>,
    pub spacing: f64,
    pub radius: f64,
    pub colour: Colour,
}

impl Dots {
    fn draw(&self, baseline: f64) -> Drawing {
        let mut drawing = Drawing::default();
        drawing.fill(self.colour, |path| {
            for step in self.steps.clone() {
                path.circle(Point::new(f64::from(step) * self.spacing, baseline - self.radius), self.radius);
            }
        });
        drawing
    }
}

/// Whether a row stays on a page with what follows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Keep {
    #[default]
    No,
    /// Unless they are too tall for any page.
    IfPossible,
    /// It is a heading or a label.
    Always,
}

/// What a row leads to or stands for.
#[derive(Clone, Copy, Debug)]
pub enum Anchor {
    Page(usize),
    /// One of a puzzle's hints, counted from zero.
    Hint {
        entry: usize,
        stage: usize,
    },
    /// The second page of its words.
    Puzzle(usize),
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub pieces: Vec<Piece>,
    /// Space above it, which is dropped at the top of a page.
    pub space: f64,
    pub left: f64,
    pub baseline: f64,
    pub height: f64,
    pub keep: Keep,
    pub starts_page: bool,
    pub anchor: Option<Anchor>,
}

impl Row {
    /// Makes room for ink on the baseline, however tall its accents are.
    fn make_room(&mut self, style: TextStyle, rise: f64, drop: f64) {
        let leading = match style.size {
            POSTER_SIZE.. => POSTER_LEADING,
            DISPLAY_SIZE.. => DISPLAY_LEADING,
            _ => TEXT_LEADING,
        };
        self.make_room_by(leading, style, rise, drop);
    }

    /// Gives a row of plain text less air.
    pub fn close_up(&mut self, fonts: &Fonts) {
        let mut close = Self::default();
        for piece in &self.pieces {
            let Piece::Text { text, style, .. } = piece else { return };
            let shaped = fonts.text(text, *style);
            close.make_room_by(CLOSE_LEADING, *style, shaped.rise(), shaped.drop());
        }
        (self.baseline, self.height) = (close.baseline, close.height);
    }

    fn make_room_by(&mut self, Leading { above, below }: Leading, style: TextStyle, rise: f64, drop: f64) {
        let below = (self.height - self.baseline).max(below * style.size).max(drop + HAIR);
        self.baseline = self.baseline.max(above * style.size).max(rise + HAIR);
        self.height = self.baseline + below;
    }

    pub fn with_text(mut self, fonts: &Fonts, text: &str, style: TextStyle, align: Align, x: f64) -> Self {
        let shaped = fonts.text(text, style);
        self.make_room(style, shaped.rise(), shaped.drop());
        self.pieces.push(Piece::Text { text: text.to_string(), style, align, x });
        self
    }

    pub fn with_line(mut self, line: Drawing, style: TextStyle) -> Self {
        let ink = line.bounds().unwrap_or_default();
        self.make_room(style, -ink.y, ink.bottom());
        self.pieces.push(Piece::Line(line));
        self
    }

    pub fn draw(&self, page: &mut Page, fonts: &Fonts, corner: Point) {
        let corner = corner + Point::new(self.left, 0.0);
        for piece in &self.pieces {
            match piece {
                Piece::Text { text, style, align, x } => {
                    page.add(
                        Role::Text,
                        fonts.text(text, *style).placed(*align, corner.x + x, corner.y + self.baseline),
                    );
                }
                Piece::Drawing(drawing) => page.add(Role::Figure, drawing.clone().moved(corner)),
                Piece::Grid(drawing) => page.add(Role::Grid, drawing.clone().moved(corner)),
                Piece::Rows(offset, rows) => _ = draw_stack(rows, page, fonts, corner + *offset),
                Piece::Line(line) => page.add(Role::Text, line.clone().moved(corner + Point::new(0.0, self.baseline))),
                Piece::Dots(dots) => page.add(Role::Figure, dots.draw(self.baseline).moved(corner)),
            }
        }
    }
}

pub fn height(rows: &[Row]) -> f64 {
    rows.iter().map(|row| row.space + row.height).sum()
}

/// Returns the y below the rows.
pub fn draw_stack(rows: &[Row], page: &mut Page, fonts: &Fonts, corner: Point) -> f64 {
    let mut y = corner.y;
    for row in rows {
        row.draw(page, fonts, Point::new(corner.x, y + row.space));
        y += row.space + row.height;
    }
    y
}
