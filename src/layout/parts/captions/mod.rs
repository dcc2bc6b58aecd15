//! What is printed above and below each grid.
//!
//! ```text
//! 12  Tuesday 12 January 2027         12              page 19
//!     Medium ●●○○                     [the answer]
//! [the puzzle]                        T1-0808CM-...
//! T1-0808CM-...   Answer on page 98
//! ```

mod code;
mod head;

use std::collections::BTreeSet;

use self::head::Head;
use super::blanks::Blanks;
use crate::board::Level;
use crate::canvas::{Align, Drawing, Face, Link, Page, Point, Rect, Role, TextStyle};
use crate::layout::design::{Design, Purpose, Section};
use crate::layout::entry::{Entry, Showing};
use crate::layout::flow::{CaptionRoom, Placed};
use crate::puzzle::Id;
use crate::words::{Phrase, Year, phrase};

// In ems.
const SPACE: f64 = 0.55;
const LEAST_RISE: f64 = 0.78;
const LEAST_DROP: f64 = 0.25;
// In spaces.
const ABOVE_PUZZLE: f64 = 1.9;
const BELOW_GRID: f64 = 0.8;
/// The second line of a foot lies this many lines below the first.
const SECOND_LINE: f64 = 1.1;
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
    /// At least the highest page that can be referred to, if any is.
    pub last_page: Option<usize>,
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

#[derive(Clone, Copy, Debug)]
struct Metrics {
    /// The heights of a line of text above and below its baseline, in ems.
    rise: f64,
    drop: f64,
    /// Between a caption and its figure, and between words.
    space: f64,
}

/// The measures of the captions in a run of grids, taken from its longest words.
#[derive(Clone, Debug)]
pub struct Captions {
    pub showing: Showing,
    head: Head,
    /// The longest title above an answer, word by word.
    titles: Vec<f64>,
    body: f64,
    id_width: f64,
    reference_widths: Forms<f64>,
    metrics: Metrics,
    /// The side of a puzzle's QR code, or 0.
    pub code: f64,
    pub(super) blanks: Blanks,
}

/// On half a sheet an ID is wider than its answer, and would double the pages of the key.
fn has_id(design: &Design, showing: Showing) -> bool {
    design.shows_ids && (showing == Showing::Puzzle || !design.template.folds_in_half)
}

fn title_style(design: &Design) -> TextStyle {
    TextStyle { face: Face::Bold, ..design.small() }
}

fn id_style(design: &Design, showing: Showing) -> TextStyle {
    let template = &design.template;
    let size = match showing {
        Showing::Puzzle => template.caption,
        Showing::Answer => (ANSWER_ID * template.caption).max(template.smallest_type).min(template.caption),
    };
    design.quiet(TextStyle::new(Face::Mono, size))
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
        (Showing::Puzzle, Pages { hint: Some(hint), .. }) => same(phrase!("hint_alone", hint = hint + 1)),
        _ => same(Phrase::Blank),
    };
    phrases.map(|phrase| design.words.say(&phrase))
}

impl Captions {
    /// For the puzzles of a section, with its decor.
    pub fn of_section(design: &Design, section: &Section, entries: &[Entry], book: Extremes) -> Self {
        let mut captions = Self::new(design, Showing::Puzzle, &entries[section.entries.clone()], book);
        captions.head.colour = design.colours(Some(section)).strong;
        Self { blanks: Blanks::new(design, &section.decor.blanks), ..captions }
    }

    pub fn new(design: &Design, showing: Showing, run: &[Entry], book: Extremes) -> Self {
        let (fonts, words) = (&design.fonts, &design.words);
        let last = book.last_page;
        let pages = Pages { puzzle: last, hint: last.filter(|_| design.hints), answer: last };
        let references = reference(design, showing, pages).map(|text| fonts.text(&text, design.small()));

        let dates: BTreeSet<_> =
            run.iter().filter(|_| showing == Showing::Puzzle).filter_map(|entry| entry.date).collect();
        let days = dates.into_iter().map(|date| words.day(date, Year::Shown));
        let levels = Level::ALL.map(|level| words.get(level.label()).to_string());
        let mut texts: Vec<_> = days.chain(levels).map(|text| fonts.text(&text, design.body())).collect();
        texts.extend([references.long.clone(), references.short.clone()]);
        let metrics = Metrics {
            rise: texts.iter().map(|text| text.rise() / text.style.size).fold(LEAST_RISE, f64::max),
            drop: texts.iter().map(|text| text.drop() / text.style.size).fold(LEAST_DROP, f64::max),
            space: SPACE * design.small().size,
        };
        // On worksheets, every sheet of a list has the same.
        let titled = run.iter().filter(|_| showing == Showing::Answer && design.purpose != Purpose::Worksheets);
        let titles =
            titled.filter_map(Entry::own_title).map(|title| head::word_widths(design, title, title_style(design)));
        let id = longest_id(run).and_then(|entry| entry.id);
        let id_width = |id: Id| fonts.text(&id.to_string(), id_style(design, showing)).width() + ID_PLAY;
        Self {
            showing,
            head: Head::new(design, showing, run, book, metrics),
            titles: titles.max_by(|a, b| a.iter().sum::<f64>().total_cmp(&b.iter().sum())).unwrap_or_default(),
            body: design.template.text,
            id_width: id.filter(|_| has_id(design, showing)).map_or(0.0, id_width),
            reference_widths: references.map(|text| text.width()),
            metrics,
            code: if showing == Showing::Puzzle { code::room(design, run) } else { 0.0 },
            blanks: Blanks::new(design, &[]),
        }
    }

    /// The number of an entry, on a baseline at the origin.
    pub(super) fn tag(&self, design: &Design, entry: usize, size: f64) -> Drawing {
        self.head.tag_in(design, &design.number(entry).to_string(), size)
    }

    /// The same for its level.
    pub(super) fn level(&self, design: &Design, entry: &Entry) -> Drawing {
        self.head.level(design, entry)
    }

    pub(super) fn code(&self, design: &Design, entry: &Entry) -> Option<Drawing> {
        code::draw(design, entry, self.code)
    }

    /// The widths of the ID and of the short reference.
    pub(super) fn foot_parts(&self) -> [f64; 2] {
        [self.id_width, self.reference_widths.short]
    }

    /// Those two, each at its place on its baseline.
    pub(super) fn draw_foot(
        &self,
        page: &mut Page,
        design: &Design,
        entry: &Entry,
        pages: Pages,
        places: [(Align, Point); 2],
    ) {
        let [(_, left), (align, right)] = places;
        self.draw_id(page, design, entry, left);
        let forms = reference(design, self.showing, pages);
        let has_room = self.id_width.max(self.reference_widths.long) < 0.42 * (right.x - left.x);
        let text = design.fonts.text(if has_room { &forms.long } else { &forms.short }, design.quiet(design.small()));
        let text = text.placed(align, right.x, right.y);
        if let Some(ink) = text.ink() {
            self.link(page, ink, pages);
        }
        page.add(Role::Text, text);
    }

    fn draw_id(&self, page: &mut Page, design: &Design, entry: &Entry, at: Point) {
        if let Some(id) = entry.id.filter(|_| has_id(design, self.showing)) {
            let text = design.fonts.text(&id.to_string(), id_style(design, self.showing));
            page.add(Role::Text, text.placed(Align::Left, at.x, at.y));
        }
    }

    fn foot_widths(&self) -> Forms<f64> {
        self.reference_widths.map(|reference| match self.showing {
            Showing::Puzzle => self.id_width + (2.0 * self.metrics.space + reference),
            Showing::Answer => self.id_width,
        })
    }

    /// Whether the reference needs a line of its own.
    fn is_stacked(&self, column: f64) -> bool {
        self.showing == Showing::Puzzle && self.foot_widths().short > column
    }

    fn line_height(&self) -> f64 {
        (self.metrics.rise + self.metrics.drop) * self.metrics.space / SPACE
    }

    /// The height of the line with an answer's number.
    fn answer_head(&self) -> f64 {
        self.head.number_size().y.max(self.line_height() - self.metrics.space / 2.0)
    }

    fn head_gap(&self) -> f64 {
        self.metrics.space * if self.showing == Showing::Puzzle { ABOVE_PUZZLE } else { 1.0 }
    }

    pub fn room(&self, column: f64) -> Option<CaptionRoom> {
        let (foot, lines) = match self.showing {
            Showing::Answer if self.id_width == 0.0 => (0.0, 0.0),
            _ if self.is_stacked(column) => (self.id_width.max(self.reference_widths.short), 1.0 + SECOND_LINE),
            _ => (self.foot_widths().short, 1.0),
        };
        let number = self.head.number_size();
        let ((least, wanted), height) = match self.showing {
            Showing::Puzzle => (self.head.widths(column), self.head.height(column, self.body)),
            Showing::Answer => {
                let least = self.titles.iter().copied().fold(number.x + self.reference_widths.long, f64::max);
                let lines = if self.titles.is_empty() { 0 } else { head::line_count(&self.titles, column) };
                let wanted = column.min(self.titles.iter().sum());
                ((least, wanted), self.answer_head() + lines as f64 * self.line_height())
            }
        };
        let blanks = self.blanks.width().min(column);
        let below =
            BELOW_GRID * self.metrics.space + self.line_height() * lines + self.blanks.set(blanks, Align::Left)?.1;
        let room =
            CaptionRoom { above: height + self.head_gap(), below, width: least.max(wanted).max(foot).max(blanks) };
        (least.max(foot) <= column).then_some(room)
    }

    /// Draws the captions of a grid whose figure ends at `bottom`. `placed` is in page coordinates.
    pub fn draw(&self, page: &mut Page, design: &Design, entry: &Entry, placed: &Placed, bottom: f64, pages: Pages) {
        let fonts = &design.fonts;
        let small = design.quiet(design.small());
        let left = placed.caption_left;
        let right = left + placed.caption_width;
        let baseline = placed.top - self.head_gap();
        let tag = self.head.tag(design, &design.number(placed.entry).to_string()).moved(Point::new(left, baseline));
        let beside = Point::new(tag.bounds().unwrap_or_default().right(), baseline);
        page.add(Role::Text, tag);
        if self.showing == Showing::Puzzle {
            self.head.draw(page, design, entry, beside, right, placed.column);
        } else if let Some(title) = entry.own_title().filter(|_| !self.titles.is_empty()) {
            let lines = fonts.wrap(&title.replace('\n', " "), title_style(design), placed.caption_width);
            for (above, line) in (0..).zip(lines.iter().rev()) {
                let y = baseline
                    - self.answer_head()
                    - self.metrics.drop * small.size
                    - f64::from(above) * self.line_height();
                page.add(Role::Text, fonts.text(line, title_style(design)).placed(Align::Left, left, y));
            }
        }
        let foot = bottom + BELOW_GRID * self.metrics.space + self.metrics.rise * small.size;
        self.draw_id(page, design, entry, Point::new(left, foot));
        if let Some((blanks, height)) =
            self.blanks.set(placed.caption_width, Align::Left).filter(|&(_, height)| height > 0.0)
        {
            let below = self.room(placed.column).map_or(0.0, |room| room.below);
            page.add(Role::Text, blanks.moved(Point::new(left, bottom + below - height)));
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
        if let Some(corner) = placed.code
            && let Some(code) = code::draw(design, entry, self.code)
        {
            page.add(Role::Figure, code.moved(corner));
        }
    }

    /// Makes the reference lead to the pages that it names, each from its own part.
    fn link(&self, page: &mut Page, ink: Rect, pages: Pages) {
        let targets: Vec<_> = match self.showing {
            Showing::Puzzle => pages.hint.into_iter().chain(pages.answer).collect(),
            Showing::Answer => pages.puzzle.into_iter().collect(),
        };
        // A finger needs more room than the letters take.
        let area = ink.grown(self.metrics.space);
        let share = 1.0 / targets.len() as f64;
        for (at, to) in targets.into_iter().enumerate() {
            let area = Rect { x: area.x + at as f64 * share * area.width, width: share * area.width, ..area };
            page.links.push(Link { area, to });
        }
    }
}

/// IDs of one form are of one length.
fn longest_id(run: &[Entry]) -> Option<&Entry> {
    let long = run.iter().find(|entry| entry.id.is_some_and(|id| id.is_long()));
    long.or(run.iter().find(|entry| entry.id.is_some()))
}
