//! What is printed above and below each grid.
//!
//! ```text
//! 12  Tuesday 12 January 2027         12              page 19
//!     Medium ●●○○                     [the answer]
//! [the puzzle]                        T1-0808CM-...
//! T1-0808CM-...   Answer on page 98
//! ```

use std::collections::BTreeSet;

use crate::canvas::{Align, Colour, Drawing, Face, Link, Page, Point, Rect, Role, Style, Text};
use crate::kind::Level;
use crate::layout::design::Design;
use crate::layout::entry::{Entry, Showing, kinds_of};
use crate::layout::flow::{CaptionRoom, Placed};
use crate::words::{Phrase, Year, phrase};

// The type of the number, in steps above body type.
const ANSWER_NUMBER: f64 = 1.0;
const UNDATED_NUMBER: f64 = 7.0;
const DATED_NUMBER: f64 = 17.0;
// In ems.
const SPACE: f64 = 0.55;
const LEAST_RISE: f64 = 0.78;
const LEAST_DROP: f64 = 0.25;
const BETWEEN_LINES: f64 = 0.18;
const DOT_RADIUS: f64 = 0.3;
const DOT_SPACING: f64 = 0.8;
const DOTS_WIDTH: f64 = 3.02;
// In spaces.
const ABOVE_PUZZLE: f64 = 1.9;
const BELOW_GRID: f64 = 0.8;
const AFTER_NUMBER: f64 = 1.6;
/// The second line of a foot lies this many lines below the first.
const SECOND_LINE: f64 = 1.1;
/// Round digits reach above the height of capitals.
const OVERSHOOT: f64 = 1.03;
/// The ID under an answer, as a share of caption type.
const ANSWER_ID: f64 = 0.88;
/// What one ID may be wider than another, in points.
const ID_PLAY: f64 = 0.5;

/// The pages that a caption refers to, counted from zero.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pages {
    pub puzzle: Option<usize>,
    pub hint: Option<usize>,
    pub answer: Option<usize>,
}

/// What captions need to know of the whole book.
#[derive(Clone, Copy)]
pub struct Extremes {
    /// At least the highest page that can be referred to.
    pub last_page: usize,
    pub last_number: usize,
    pub several_kinds: bool,
}

/// Something that has a short form for where room is tight.
#[derive(Clone, Copy, Debug)]
struct Forms<T> {
    long: T,
    short: T,
}

impl<T> Forms<T> {
    fn map<U>(self, change: impl Fn(T) -> U) -> Forms<U> {
        Forms { long: change(self.long), short: change(self.short) }
    }
}

/// The measures of the captions in a run of grids, taken from its longest words.
#[derive(Clone, Debug)]
pub struct Captions {
    pub showing: Showing,
    /// Whether puzzles name their kind, as they do where nothing else tells them apart.
    name_kind: bool,
    number: Style,
    /// The heights of a line of text above and below its baseline.
    rise: f64,
    drop: f64,
    head_height: f64,
    /// The short head has no year in its date.
    head_widths: Forms<f64>,
    id_width: f64,
    /// Of the reference beside the ID.
    reference_widths: Forms<f64>,
    /// Between a caption and its figure, and between words.
    space: f64,
}

fn id_style(design: &Design, showing: Showing) -> Style {
    let template = &design.template;
    let size = match showing {
        Showing::Puzzle => template.caption,
        Showing::Answer => (ANSWER_ID * template.caption).max(template.smallest_type).min(template.caption),
    };
    design.quiet(Style::new(Face::Mono, size))
}

/// The reference under a puzzle, or above an answer.
fn reference(design: &Design, showing: Showing, pages: Pages) -> Forms<String> {
    let same = |phrase: Phrase| Forms { long: phrase.clone(), short: phrase };
    let phrases = match (showing, pages) {
        (Showing::Answer, Pages { puzzle: Some(page), .. }) => same(phrase!("puzzle_on_page", page = page + 1)),
        (Showing::Puzzle, Pages { hint: Some(hint), answer: Some(page), .. }) => {
            same(phrase!("hint_and_answer", hint = hint + 1, page = page + 1))
        }
        (Showing::Puzzle, Pages { answer: Some(page), .. }) => {
            Forms { long: phrase!("answer_on_page", page = page + 1), short: phrase!("answer_short", page = page + 1) }
        }
        _ => same(Phrase::Blank),
    };
    phrases.map(|phrase| design.words.say(&phrase))
}

impl Captions {
    pub fn new(design: &Design, showing: Showing, run: &[Entry], book: Extremes) -> Self {
        let fonts = &design.fonts;
        let body = design.body();
        let is_puzzle = showing == Showing::Puzzle;
        let dates: BTreeSet<_> = run.iter().filter(|_| is_puzzle).filter_map(|entry| entry.date).collect();
        let step = match showing {
            Showing::Answer => ANSWER_NUMBER,
            Showing::Puzzle if dates.is_empty() => UNDATED_NUMBER,
            Showing::Puzzle => DATED_NUMBER,
        };
        let number = Style { face: Face::BoldDigits, ..design.heading(step) };

        let days_with =
            |year: Year| dates.iter().map(|&date| fonts.text(&design.words.day(date, year), body)).collect();
        let days: Forms<Vec<Text>> = Forms { long: Year::Shown, short: Year::LeftOut }.map(days_with);
        let levels = Level::ALL.map(|level| fonts.text(design.words.get(level.label()), body));
        let last = Some(book.last_page);
        let pages = Pages { puzzle: last, hint: last.filter(|_| design.hints), answer: last };
        let references = reference(design, showing, pages).map(|text| fonts.text(&text, design.small()));

        let texts = || days.long.iter().chain(&days.short).chain(&levels).chain([&references.long, &references.short]);
        let rise = texts().map(|text| text.rise() / text.style.size).fold(LEAST_RISE, f64::max);
        let drop = texts().map(|text| text.drop() / text.style.size).fold(LEAST_DROP, f64::max);
        let space = SPACE * design.small().size;
        // Digits are all equally wide.
        let number_width = fonts.text(&book.last_number.to_string(), number).width() + 2.0 * space;
        let level_width = levels.iter().map(Text::width).fold(0.0, f64::max) + space + DOTS_WIDTH * body.size;
        let head_widths = days.map(|days| match showing {
            Showing::Puzzle => number_width + days.iter().map(Text::width).fold(level_width, f64::max),
            Showing::Answer => number_width + references.long.width(),
        });
        let date_height = if dates.is_empty() { 0.0 } else { (rise + drop + BETWEEN_LINES) * body.size };
        let id = run.iter().find_map(|entry| entry.id);
        let is_mixed = if design.template.front_matter { kinds_of(run).len() > 1 } else { book.several_kinds };
        Self {
            showing,
            name_kind: is_puzzle && is_mixed,
            number,
            rise,
            drop,
            head_height: (date_height + rise * body.size).max(OVERSHOOT * number.cap_height()),
            head_widths,
            id_width: id.map_or(0.0, |id| fonts.text(&id.to_string(), id_style(design, showing)).width() + ID_PLAY),
            reference_widths: references.map(|text| if is_puzzle { text.width() } else { 0.0 }),
            space,
        }
    }

    fn foot_widths(&self) -> Forms<f64> {
        self.reference_widths.map(|reference| match self.showing {
            Showing::Puzzle => self.id_width + (2.0 * self.space + reference),
            Showing::Answer => self.id_width,
        })
    }

    /// Whether the reference needs a line of its own.
    fn is_stacked(&self, column: f64) -> bool {
        self.foot_widths().short > column
    }

    fn line_height(&self) -> f64 {
        (self.rise + self.drop) * self.space / SPACE
    }

    fn head_gap(&self) -> f64 {
        match self.showing {
            Showing::Puzzle => self.space * ABOVE_PUZZLE,
            Showing::Answer => self.space,
        }
    }

    pub fn room(&self, column: f64) -> Option<CaptionRoom> {
        let (foot, lines) = if self.is_stacked(column) {
            (self.id_width.max(self.reference_widths.short), 1.0 + SECOND_LINE)
        } else {
            (self.foot_widths().short, 1.0)
        };
        let width = self.head_widths.short.max(foot);
        let below = BELOW_GRID * self.space + self.line_height() * lines;
        (width <= column).then_some(CaptionRoom { above: self.head_height + self.head_gap(), below, width })
    }

    /// Draws the captions of a grid whose figure covers `outer`. `placed` is in page coordinates.
    pub fn draw(&self, page: &mut Page, design: &Design, entry: &Entry, placed: &Placed, outer: Rect, pages: Pages) {
        let fonts = &design.fonts;
        let small = design.quiet(design.small());
        let left = placed.caption_left;
        let right = left + placed.caption_width;
        let baseline = outer.y - self.head_gap();
        let number = fonts.text(&(placed.entry + 1).to_string(), self.number).placed(Align::Left, left, baseline);
        let beside = left + number.width() + AFTER_NUMBER * self.space;
        page.add(Role::Text, number);
        if self.showing == Showing::Puzzle {
            let year = if self.head_widths.long <= placed.caption_width { Year::Shown } else { Year::LeftOut };
            self.draw_head(page, design, entry, Point::new(beside, baseline), right, year);
        }

        let foot = outer.bottom() + BELOW_GRID * self.space + self.rise * small.size;
        if let Some(id) = entry.id {
            page.add(
                Role::Text,
                fonts.text(&id.to_string(), id_style(design, self.showing)).placed(Align::Left, left, foot),
            );
        }
        let forms = reference(design, self.showing, pages);
        let reference = if self.foot_widths().long > placed.caption_width { forms.short } else { forms.long };
        let reference = fonts.text(&reference, small);
        let reference = match self.showing {
            Showing::Answer => reference.placed(Align::Right, right, baseline),
            Showing::Puzzle if self.is_stacked(placed.column) => {
                reference.placed(Align::Left, left, foot + SECOND_LINE * self.line_height())
            }
            Showing::Puzzle => reference.placed(Align::Right, right, foot),
        };
        if let Some(ink) = reference.ink() {
            self.link(page, ink, pages);
        }
        page.add(Role::Text, reference);
    }

    /// Makes the reference lead to the pages that it names, each from its own part.
    fn link(&self, page: &mut Page, ink: Rect, pages: Pages) {
        let targets: Vec<_> = match self.showing {
            Showing::Puzzle => pages.hint.into_iter().chain(pages.answer).collect(),
            Showing::Answer => pages.puzzle.into_iter().collect(),
        };
        // A finger needs more room than the letters take.
        let area = ink.grown(self.space);
        let share = 1.0 / targets.len() as f64;
        for (at, to) in targets.into_iter().enumerate() {
            let area = Rect { x: area.x + at as f64 * share * area.width, width: share * area.width, ..area };
            page.links.push(Link { area, to });
        }
    }

    /// The date, the level and the kind, on a baseline from `start` to `right`.
    fn draw_head(&self, page: &mut Page, design: &Design, entry: &Entry, start: Point, right: f64, year: Year) {
        let (fonts, words) = (&design.fonts, &design.words);
        let Point { x: left, y: baseline } = start;
        let body = design.body();
        let level = fonts.text(words.get(entry.description.level.label()), body);
        let level_width = level.width() + self.space + DOTS_WIDTH * body.size;
        let level_x = if entry.date.is_some() { left } else { right - level_width };
        let dots = dots(design, entry.description.level, body);
        page.add(Role::Figure, dots.moved(Point::new(level_x + level.width() + self.space, baseline)));
        page.add(Role::Text, level.placed(Align::Left, level_x, baseline));
        if let Some(date) = entry.date {
            let above = baseline - (self.rise + self.drop + BETWEEN_LINES) * body.size;
            page.add(Role::Text, fonts.text(&words.day(date, year), body).placed(Align::Left, left, above));
        }
        let kind = fonts.text(words.get(entry.description.kind.label()), design.quiet(design.small()));
        if self.name_kind && level_width + 2.0 * self.space + kind.width() <= right - left {
            let (align, x) = if entry.date.is_some() { (Align::Right, right) } else { (Align::Left, left) };
            page.add(Role::Text, kind.placed(align, x, baseline));
        }
    }
}

/// Four dots on a baseline at the origin, as many filled as the level is high.
fn dots(design: &Design, level: Level, style: Style) -> Drawing {
    let radius = DOT_RADIUS * style.size;
    let line = design.template.line;
    let centre =
        |at: Level| Point::new(radius + DOT_SPACING * style.size * f64::from(at as u8), -style.cap_height() / 2.0);
    let mut drawing = Drawing::default();
    for at in Level::ALL {
        if at <= level {
            drawing.fill(Colour::BLACK, |path| path.circle(centre(at), radius));
        } else {
            drawing.stroke(Colour::BLACK, line, |path| path.circle(centre(at), radius - line / 2.0));
        }
    }
    drawing
}
