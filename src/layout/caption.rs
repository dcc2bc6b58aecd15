//! What is printed above and below each grid.
//!
//! ```text
//! 12  Tuesday 12 January 2027         12              page 19
//!     Medium ●●○○                     [the answer]
//! [the puzzle]                        T1-0808CM-...
//! T1-0808CM-...   Answer on page 98
//! ```

use std::collections::BTreeSet;

use super::design::kinds;
use super::pack::{CaptionRoom, Placed};
use super::{Design, Slot};
use crate::basics::Level;
use crate::canvas::{Align, Colour, Drawing, Face, Link, Page, Point, Rect, Role, Style, Text};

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

/// The measures of the captions in a run of grids, taken from its longest words.
#[derive(Clone, Debug)]
pub struct Captions {
    pub for_answers: bool,
    /// Whether puzzles name their kind, as they do where nothing else tells them apart.
    name_kind: bool,
    number: Style,
    /// The heights of a line of text above and below its baseline.
    rise: f64,
    drop: f64,
    head_height: f64,
    /// The width of the head with the year in the date, and without.
    head_widths: [f64; 2],
    /// The width of the ID and of the reference, long and short.
    id_width: f64,
    reference_widths: [f64; 2],
    /// Between a caption and its figure, and between words.
    space: f64,
}

fn id_style(design: &Design, for_answers: bool) -> Style {
    let template = &design.template;
    let size = if for_answers {
        (0.88 * template.caption).max(template.smallest_type).min(template.caption)
    } else {
        template.caption
    };
    design.quiet(Style::new(Face::Mono, size))
}

/// The reference under a puzzle, long and short, or above an answer.
fn references(design: &Design, for_answers: bool, pages: Pages) -> [String; 2] {
    let (page, hint) = (if for_answers { pages.puzzle } else { pages.answer }, pages.hint.map(|hint| hint + 1));
    let keys = match hint {
        _ if for_answers => ["puzzle_on_page"; 2],
        Some(_) => ["hint_and_answer"; 2],
        None => ["answer_on_page", "answer_short"],
    };
    keys.map(|key| {
        page.map(|page| design.words.fill(key, &[("page", &(page + 1)), ("hint", &hint.unwrap_or(0))]))
            .unwrap_or_default()
    })
}

impl Captions {
    pub fn new(design: &Design, for_answers: bool, run: &[Slot], book: Extremes) -> Self {
        let Extremes { last_page, last_number, several_kinds } = book;
        let (fonts, body, small) = (&design.fonts, design.body(), design.small());
        let dates: BTreeSet<_> = run.iter().filter(|_| !for_answers).filter_map(|slot| slot.date).collect();
        let number = Style {
            face: Face::BoldDigits,
            ..design.heading(if for_answers {
                1.0
            } else if dates.is_empty() {
                7.0
            } else {
                17.0
            })
        };
        let days: Vec<_> =
            dates.into_iter().map(|date| design.words.day(date).map(|day| fonts.text(&day, body))).collect();
        let levels = Level::ALL.map(|level| fonts.text(design.words.level(level), body));
        let pages = Pages { puzzle: Some(last_page), hint: design.hints.then_some(last_page), answer: Some(last_page) };
        let references = references(design, for_answers, pages).map(|text| fonts.text(&text, small));

        let texts = || days.iter().flatten().chain(&levels).chain(&references);
        let rise = texts().map(|text| text.rise() / text.style.size).fold(0.78, f64::max);
        let drop = texts().map(|text| text.drop() / text.style.size).fold(0.25, f64::max);
        let space = 0.55 * small.size;
        // Digits are all equally wide.
        let number_width = fonts.text(&last_number.to_string(), number).width() + 2.0 * space;
        let level_width = levels.iter().map(Text::width).fold(0.0, f64::max) + space + dots_width(body);
        let head_widths = [0, 1].map(|form| {
            let beside = if for_answers {
                references[0].width()
            } else {
                days.iter().map(|day| day[form].width()).fold(level_width, f64::max)
            };
            number_width + beside
        });
        let lines = if days.is_empty() { 0.0 } else { (rise + drop + 0.18) * body.size };
        Self {
            for_answers,
            name_kind: !for_answers && if design.template.front_matter { kinds(run).len() > 1 } else { several_kinds },
            number,
            rise,
            drop,
            head_height: (lines + rise * body.size).max(1.03 * number.cap_height()),
            head_widths,
            id_width: run
                .first()
                .map_or(0.0, |slot| fonts.text(&slot.id.to_string(), id_style(design, for_answers)).width() + 0.5),
            reference_widths: references.map(|text| if for_answers { 0.0 } else { text.width() }),
            space,
        }
    }

    fn foot_width(&self, form: usize) -> f64 {
        self.id_width + if self.for_answers { 0.0 } else { 2.0 * self.space + self.reference_widths[form] }
    }

    /// Whether the reference needs a line of its own.
    fn is_stacked(&self, column: f64) -> bool {
        self.foot_width(1) > column
    }

    fn line_height(&self) -> f64 {
        (self.rise + self.drop) * self.space / 0.55
    }

    fn head_gap(&self) -> f64 {
        self.space * if self.for_answers { 1.0 } else { 1.9 }
    }

    pub fn room(&self, column: f64) -> Option<CaptionRoom> {
        let stacked = self.is_stacked(column);
        let foot = if stacked { self.id_width.max(self.reference_widths[1]) } else { self.foot_width(1) };
        let width = self.head_widths[1].max(foot);
        let below = 0.8 * self.space + self.line_height() * if stacked { 2.1 } else { 1.0 };
        (width <= column).then_some(CaptionRoom { above: self.head_height + self.head_gap(), below, width })
    }

    /// Draws the captions of a grid whose figure covers `outer`. `placed` is in page coordinates.
    pub fn draw(&self, page: &mut Page, design: &Design, slot: &Slot, placed: &Placed, outer: Rect, pages: Pages) {
        let (fonts, small) = (&design.fonts, design.quiet(design.small()));
        let ((left, width), baseline) = (placed.caption, outer.y - self.head_gap());
        let number = fonts.text(&(placed.slot + 1).to_string(), self.number).placed(Align::Left, left, baseline);
        let beside = left + number.width() + 1.6 * self.space;
        page.add(Role::Text, number);
        if !self.for_answers {
            self.draw_head(page, design, slot, (beside, left + width, baseline), self.head_widths[0] <= width);
        }

        let foot = outer.bottom() + 0.8 * self.space + self.rise * small.size;
        page.add(
            Role::Text,
            fonts.text(&slot.id.to_string(), id_style(design, self.for_answers)).placed(Align::Left, left, foot),
        );
        let reference =
            fonts.text(&references(design, self.for_answers, pages)[usize::from(self.foot_width(0) > width)], small);
        let reference = match (self.for_answers, self.is_stacked(placed.column)) {
            (true, _) => reference.placed(Align::Right, left + width, baseline),
            (false, true) => reference.placed(Align::Left, left, foot + 1.1 * self.line_height()),
            (false, false) => reference.placed(Align::Right, left + width, foot),
        };
        if let Some(ink) = reference.ink() {
            let targets: Vec<_> = if self.for_answers { [pages.puzzle, None] } else { [pages.hint, pages.answer] }
                .into_iter()
                .flatten()
                .collect();
            // A finger needs more room than the letters take.
            let (area, share) = (ink.grown(self.space), 1.0 / targets.len() as f64);
            let part =
                |at: usize| Rect { x: area.x + at as f64 * share * area.width, width: share * area.width, ..area };
            page.links.extend(targets.iter().enumerate().map(|(at, &to)| Link { area: part(at), to }));
        }
        page.add(Role::Text, reference);
    }

    /// The date, the level and the kind, between `left` and `right`.
    fn draw_head(
        &self,
        page: &mut Page,
        design: &Design,
        slot: &Slot,
        (left, right, baseline): (f64, f64, f64),
        with_year: bool,
    ) {
        let (fonts, body, recipe) = (&design.fonts, design.body(), slot.id.recipe);
        let level = fonts.text(design.words.level(recipe.level()), body);
        let level_width = level.width() + self.space + dots_width(body);
        let level_x = if slot.date.is_some() { left } else { right - level_width };
        page.add(
            Role::Figure,
            dots(design, recipe.level(), body).moved(Point::new(level_x + level.width() + self.space, baseline)),
        );
        page.add(Role::Text, level.placed(Align::Left, level_x, baseline));
        if let Some(date) = slot.date {
            let day = fonts.text(&design.words.day(date)[usize::from(!with_year)], body);
            page.add(Role::Text, day.placed(Align::Left, left, baseline - (self.rise + self.drop + 0.18) * body.size));
        }
        let kind = fonts.text(design.words.kind(recipe.kind()), design.quiet(design.small()));
        if self.name_kind && level_width + 2.0 * self.space + kind.width() <= right - left {
            let kind = if slot.date.is_some() {
                kind.placed(Align::Right, right, baseline)
            } else {
                kind.placed(Align::Left, left, baseline)
            };
            page.add(Role::Text, kind);
        }
    }
}

fn dots_width(style: Style) -> f64 {
    3.02 * style.size
}

/// Four dots on a baseline at the origin, as many filled as the level is high.
fn dots(design: &Design, level: Level, style: Style) -> Drawing {
    let (radius, line) = (0.3 * style.size, design.template.line);
    let centre = |at: Level| Point::new(radius + 0.8 * style.size * f64::from(at as u8), -style.cap_height() / 2.0);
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
