//! What the reader fills in beside a puzzle: a box to tick, and lines to write on.

use crate::canvas::{Align, Colour, Drawing, Point, Rect};
use crate::layout::decor::Blank;
use crate::layout::design::Design;
use crate::words::key;

// In ems.
const BOX: f64 = 0.9;
const AFTER_LABEL: f64 = 0.4;
const BETWEEN: f64 = 1.3;
/// From one line to the next, with room for handwriting.
const LEADING: f64 = 2.0;
const DROP: f64 = 0.3;

fn one(design: &Design, blank: Blank) -> Drawing {
    let (style, line) = (design.small(), design.template.line);
    let em = style.size;
    let (label, length) = match blank {
        Blank::Done => (key!("done_box"), 0.0),
        Blank::Time => (key!("time_line"), 4.0),
        Blank::Date => (key!("date_line"), 5.5),
        Blank::Name => (key!("name"), 9.0),
    };
    let label = design.fonts.text(design.words.get(label), style);
    let mut drawing = Drawing::default();
    if blank == Blank::Done {
        drawing.stroke(Colour::BLACK, line, |path| {
            path.rect(Rect::new(line, (0.1 - BOX) * em, BOX * em, BOX * em), 0.12 * em)
        });
        drawing.text(label.placed(Align::Left, (BOX + AFTER_LABEL) * em + line, 0.0));
    } else {
        drawing.fill(Colour::BLACK, |path| {
            path.rect(Rect::new(label.width() + AFTER_LABEL * em, 0.0, length * em, line), 0.0)
        });
        drawing.text(label.placed(Align::Left, 0.0, 0.0));
    }
    drawing
}

/// Things that stand on a baseline at the origin, in as many lines as they need.
pub struct Lines {
    /// The first line has its baseline at y = 0.
    pub drawing: Drawing,
    pub count: usize,
    /// Of the widest thing.
    pub least_width: f64,
}

/// `gap` is that between two things, and from one baseline to the next.
pub fn in_lines(things: Vec<Drawing>, width: f64, gap: Point, align: Align) -> Lines {
    let (mut lines, mut least_width) = (Vec::<(Drawing, f64)>::new(), 0.0_f64);
    for thing in things {
        let Some(ink) = thing.bounds() else { continue };
        least_width = least_width.max(ink.width);
        match lines.last_mut() {
            Some((line, taken)) if *taken + gap.x + ink.width <= width => {
                line.add(thing.moved(Point::new(*taken + gap.x - ink.x, 0.0)));
                *taken += gap.x + ink.width;
            }
            _ => lines.push((thing.moved(Point::new(-ink.x, 0.0)), ink.width)),
        }
    }
    let (count, mut drawing) = (lines.len(), Drawing::default());
    for (at, (line, taken)) in lines.into_iter().enumerate() {
        drawing.add(line.moved(Point::new(align.share() * (width - taken), at as f64 * gap.y)));
    }
    Lines { drawing, count, least_width }
}

/// They are laid out anew for each width.
#[derive(Clone, Debug)]
pub struct Blanks {
    things: Vec<Drawing>,
    em: f64,
}

impl Blanks {
    pub fn new(design: &Design, blanks: &[Blank]) -> Self {
        Self { things: blanks.iter().map(|&blank| one(design, blank)).collect(), em: design.small().size }
    }

    /// From y = 0 down, and their height. Nothing if the width is too small.
    pub fn set(&self, width: f64, align: Align) -> Option<(Drawing, f64)> {
        let lines = in_lines(self.things.clone(), width, Point::new(BETWEEN, LEADING) * self.em, align);
        let drawing = lines.drawing.moved(Point::new(0.0, (LEADING - DROP) * self.em));
        (lines.least_width <= width).then_some((drawing, lines.count as f64 * LEADING * self.em))
    }

    /// What they take in one line.
    pub fn width(&self) -> f64 {
        self.things.iter().filter_map(Drawing::bounds).map(|ink| ink.width + BETWEEN * self.em).sum()
    }
}
