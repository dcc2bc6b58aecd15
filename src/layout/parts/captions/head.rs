//! What stands above a puzzle: its number, and beside that its date, its level and its kind.

use std::collections::BTreeSet;

use super::{Extremes, Forms, Metrics};
use crate::board::Level;
use crate::canvas::{Align, Colour, Drawing, Face, Page, Path, Point, Role, Text, TextStyle};
use crate::layout::design::Design;
use crate::layout::entry::{Entry, Showing, kinds_of};
use crate::layout::theme::Number;
use crate::words::{Year, key, phrase};

// The type of the number, in steps above body type.
const UNDATED_NUMBER: f64 = 2.0;
const DATED_NUMBER: f64 = 6.0;
// In ems.
const TAG_DROP: f64 = 0.2;
const BETWEEN_LINES: f64 = 0.18;
const WORD_SPACE: f64 = 0.45;
/// A longer word of a title may be broken.
const LONGEST_WORD: f64 = 12.0;
const MARK_RADIUS: f64 = 0.34;
const MARK_SPACING: f64 = 0.78;
const MARKS_WIDTH: f64 = 3.02;
/// In spaces.
const AFTER_NUMBER: f64 = 1.6;

#[derive(Clone, Debug)]
pub struct Head {
    number_size: f64,
    /// With the space after it.
    number_width: f64,
    number_height: f64,
    /// The short date has no year.
    date_widths: Option<Forms<f64>>,
    level_width: f64,
    /// Puzzles name their kind where nothing else tells them apart.
    kind_width: Option<f64>,
    /// Whether the kind may take a line of its own.
    may_grow: bool,
    /// The widest title and the widest byline of a setter, word by word.
    credits: Vec<Vec<f64>>,
    line: f64,
    metrics: Metrics,
    pub colour: Colour,
}

fn widest(texts: impl Iterator<Item = Text>) -> f64 {
    texts.map(|text| text.width()).fold(0.0, f64::max)
}

fn kind_style(design: &Design) -> TextStyle {
    design.quiet(design.small())
}

impl Head {
    pub fn new(design: &Design, showing: Showing, run: &[Entry], book: Extremes, metrics: Metrics) -> Self {
        let (fonts, words) = (&design.fonts, &design.words);
        let body = design.body();
        let dates: BTreeSet<_> = run.iter().filter_map(|entry| entry.date).collect();
        let date_width = |year: Year| widest(dates.iter().map(|&date| fonts.text(&words.day(date, year), body)));
        let is_dated = showing == Showing::Puzzle && !dates.is_empty();
        let is_mixed = if design.template.front_matter { kinds_of(run).len() > 1 } else { book.several_kinds };
        let kinds = kinds_of(run).into_iter().map(|kind| fonts.text(words.get(kind.label), kind_style(design)));
        let levels = Level::ALL
            .into_iter()
            .chain(run.iter().filter_map(|entry| entry.description.level).min())
            .map(|level| fonts.text(words.get(level.label()), body));
        let others =
            run.iter().filter(|entry| entry.description.level.is_none()).filter_map(|entry| entry.level_name(words));
        let mut head = Self {
            number_size: match showing {
                Showing::Answer => design.template.caption,
                Showing::Puzzle => design.heading(if is_dated { DATED_NUMBER } else { UNDATED_NUMBER }).size,
            },
            number_width: 0.0,
            number_height: 0.0,
            date_widths: is_dated.then(|| Forms { long: Year::Shown, short: Year::LeftOut }.map(date_width)),
            level_width: (widest(levels) + metrics.space + MARKS_WIDTH * body.size)
                .max(widest(others.map(|name| fonts.text(&name, body)))),
            kind_width: is_mixed.then(|| widest(kinds)),
            may_grow: design.is_roomy,
            credits: if showing == Showing::Puzzle { credit_widths(design, run) } else { Vec::new() },
            line: (metrics.rise + metrics.drop + BETWEEN_LINES) * body.size,
            metrics,
            colour: design.colours(None).strong,
        };
        // No digit is wider than a zero.
        let tag = head.tag(design, &"0".repeat(book.last_number.to_string().len())).bounds().unwrap_or_default();
        head.number_width = tag.right() + (AFTER_NUMBER + 0.2) * metrics.space;
        head.number_height = -tag.y;
        head
    }

    /// On a baseline at the origin.
    pub fn tag(&self, design: &Design, digits: &str) -> Drawing {
        self.tag_in(design, digits, self.number_size)
    }

    pub fn tag_in(&self, design: &Design, digits: &str, size: f64) -> Drawing {
        let drop = TAG_DROP * size.min(design.template.text);
        let number = Number { digits, word: design.words.get(key!("number")), size, baseline: -drop };
        design.theme.tag(&number, &design.pen()).in_colour(self.colour).moved(Point::new(0.0, drop))
    }

    /// Its name and its marks, on a baseline at the origin.
    pub fn level(&self, design: &Design, entry: &Entry) -> Drawing {
        let name = design.fonts.text(&entry.level_name(&design.words).unwrap_or_default(), design.body());
        let marks = entry.description.level.map(|level| marks(design, level, design.body())).unwrap_or_default();
        let mut drawing = marks.in_colour(self.colour).moved(Point::new(name.width() + self.metrics.space, 0.0));
        drawing.text(name);
        drawing
    }

    pub fn number_size(&self) -> Point {
        Point::new(self.number_width, self.number_height)
    }

    fn width_with_kind(&self) -> f64 {
        self.number_width + self.level_width + self.kind_width.map_or(0.0, |kind| 2.0 * self.metrics.space + kind)
    }

    /// The least width, and the width that it takes in this column.
    pub fn widths(&self, column: f64) -> (f64, f64) {
        let longest_word = self.credits.iter().flatten().copied().fold(0.0, f64::max);
        let least = self.number_width
            + self.level_width.max(longest_word).max(self.date_widths.map_or(0.0, |widths| widths.short));
        let with_kind_above = self.number_width + self.kind_width.unwrap_or(0.0);
        let wanted = [self.width_with_kind(), with_kind_above].into_iter().find(|&width| width <= column);
        let whole_credit = self.credits.iter().map(|words| words.iter().sum()).fold(0.0, f64::max);
        (least, least.max(wanted.unwrap_or(0.0)).max(column.min(self.number_width + whole_credit)))
    }

    fn has_kind_above(&self, column: f64) -> bool {
        self.may_grow
            && self.width_with_kind() > column
            && self.kind_width.is_some_and(|kind| self.number_width + kind <= column)
    }

    /// Above its baseline.
    pub fn height(&self, column: f64, body: f64) -> f64 {
        let for_credits: usize = self.credits.iter().map(|words| line_count(words, column - self.number_width)).sum();
        let lines = usize::from(self.date_widths.is_some()) + usize::from(self.has_kind_above(column)) + for_credits;
        (lines as f64 * self.line + self.metrics.rise * body).max(self.number_height)
    }

    /// All but the number, on a baseline from `start` to `right`.
    pub fn draw(&self, page: &mut Page, design: &Design, entry: &Entry, start: Point, right: f64, column: f64) {
        let (fonts, words) = (&design.fonts, &design.words);
        let Point { x: left, y: baseline } = start + Point::new(AFTER_NUMBER * self.metrics.space, 0.0);
        let (body, space) = (design.body(), self.metrics.space);
        let level = fonts.text(&entry.level_name(words).unwrap_or_default(), body);
        let level_width =
            level.width() + if entry.description.level.is_some() { space + MARKS_WIDTH * body.size } else { 0.0 };
        let is_stacked = entry.date.is_some() || self.has_kind_above(column);
        let level_x = if is_stacked { left } else { right - level_width };
        page.add(Role::Text, self.level(design, entry).moved(Point::new(level_x, baseline)));

        let mut above = baseline - self.line;
        let kind = fonts.text(words.get(entry.description.kind.label), kind_style(design));
        if self.has_kind_above(column) {
            page.add(Role::Text, kind.placed(Align::Left, left, above));
            above -= self.line;
        } else if self.kind_width.is_some() && level_width + 2.0 * space + kind.width() <= right - left {
            let (align, x) = if is_stacked { (Align::Right, right) } else { (Align::Left, left) };
            page.add(Role::Text, kind.placed(align, x, baseline));
        }
        if let Some((date, widths)) = entry.date.zip(self.date_widths) {
            let has_room = widths.long <= right - left;
            let day = words.day(date, if has_room { Year::Shown } else { Year::LeftOut });
            page.add(Role::Text, fonts.text(&day, body).placed(Align::Left, left, above));
            above -= self.line;
        }
        for (text, style) in credit_lines(design, entry).into_iter().rev().flatten() {
            for line in fonts.wrap(&text, style, right - left).iter().rev() {
                page.add(Role::Text, fonts.text(line, style).placed(Align::Left, left, above));
                above -= self.line;
            }
        }
    }
}

/// A setter's title, and byline.
fn credit_lines(design: &Design, entry: &Entry) -> [Option<(String, TextStyle)>; 2] {
    let Some(credit) = &entry.credit else { return [None, None] };
    let byline = credit.by.clone().map(|setter| design.words.say(&phrase!("by", setter = setter)));
    [(credit.title.clone(), Face::Bold), (byline, Face::Italic)]
        .map(|(text, face)| Some((text?.replace('\n', " "), TextStyle { face, ..design.body() })))
}

/// Each word with the space after it. Another text of nearly that width may break less well, which
/// the spaces at the ends of these lines allow for.
pub fn word_widths(design: &Design, text: &str, style: TextStyle) -> Vec<f64> {
    let lines = design.fonts.wrap(text, style, LONGEST_WORD * style.size);
    let words = lines.iter().flat_map(|line| line.split(' '));
    words.map(|word| design.fonts.text(word, style).width() + WORD_SPACE * style.size).collect()
}

fn credit_widths(design: &Design, run: &[Entry]) -> Vec<Vec<f64>> {
    let words = |(text, style): (String, TextStyle)| word_widths(design, &text, style);
    let widest = |part: usize| {
        let all = run.iter().filter_map(|entry| credit_lines(design, entry)[part].take()).map(words);
        all.max_by(|a, b| a.iter().sum::<f64>().total_cmp(&b.iter().sum()))
    };
    [0, 1].into_iter().filter_map(widest).collect()
}

pub fn line_count(words: &[f64], width: f64) -> usize {
    let (mut lines, mut filled) = (1, 0.0);
    for word in words {
        if filled + word > width {
            (lines, filled) = (lines + 1, 0.0);
        }
        filled += word;
    }
    lines
}

/// Four marks on a baseline at the origin, as many filled as the level is high.
fn marks(design: &Design, level: Level, style: TextStyle) -> Drawing {
    let line = design.template.line;
    let radius = MARK_RADIUS * style.size;
    let mut drawing = Drawing::default();
    for at in Level::ALL {
        let centre = Point::new(radius + MARK_SPACING * style.size * f64::from(at as u8), -style.cap_height() / 2.0);
        let mark = |path: &mut Path| design.theme.level_mark(path, centre, radius - line / 2.0);
        if at <= level {
            drawing.fill(Colour::BLACK, mark);
        }
        drawing.round_stroke(Colour::BLACK, line, mark);
    }
    drawing
}
