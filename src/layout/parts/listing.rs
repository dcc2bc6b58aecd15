//! The words that go with a grid: a list, clues, or a name in the key. They stand in columns below it or beside it.

use super::coordinates;
use crate::board::{Block, Board, Frame, Group, Listing, Wording};
use crate::canvas::{Align, Drawing, Face, Point, Rect, TextStyle};
use crate::layout::design::{Design, Section};
use crate::layout::entry::{Entry, Showing};
use crate::layout::flow::{Piece, Row};

// In ems.
const LEADING: f64 = 1.36;
/// Of the many words of a dense grid.
const CLOSE_LEADING: f64 = 1.22;
const DESCENT: f64 = 0.3;
const APART: f64 = 0.9;
const GUTTER: f64 = 1.2;
/// Most lists have room in this, so that their grids come out alike.
const WORDS_WIDTH: f64 = 7.0;
const CLUES_WIDTH: f64 = 20.0;
const NARROWEST_CLUES: f64 = 13.0;
/// Of clues that flow around their grid, as in a newspaper.
const NARROWEST_FLOWING: f64 = 11.0;
const NARROWEST_CLOSE: f64 = 10.0;
const REMARK_WIDTH: f64 = 12.0;
const LABEL_DIGIT: f64 = 0.625;
const AFTER_LABEL: f64 = 0.45;
/// Of the width, for words beside a grid.
const SHARE_BESIDE: f64 = 0.4;
/// What a grid keeps beside long clues, as a share of what it needs.
const ROOMY: f64 = 1.22;
/// Words stand beside a grid that takes less than this share of a room of so many ems.
const NARROW: f64 = 0.54;
const WIDE: f64 = 44.0;
/// Lines at the top of a column, above a heading.
const MOST_STRAYS: usize = 4;
/// In lines, of prose.
const LONGEST_UNPARTED: usize = 12;
/// A list of more lines takes a fourth column below a grid, and a second beside one.
const MANY_LINES: usize = 21;

/// What a figure has.
#[derive(Clone, Copy)]
pub struct Room {
    pub width: f64,
    pub is_beside: bool,
    /// The width that words beside the grid fill, where it is more than their usual share.
    left_by_grid: Option<f64>,
}

impl Room {
    pub fn beside(width: f64) -> Self {
        Self { is_beside: true, ..Self::below(width) }
    }

    pub fn below(width: f64) -> Self {
        Self { width, is_beside: false, left_by_grid: None }
    }

    /// Beside the grid, where a puzzle has far more width than height.
    pub fn on_page(design: &Design, width: f64, section: &Section) -> Self {
        let paper = design.template.paper;
        let is_halved = section.per_page.as_ref().is_some_and(|asked| (2..=3).contains(&asked.value));
        Self { is_beside: is_halved != (paper.width > paper.height), ..Self::below(width) }
    }
}

#[derive(Default)]
pub struct Line {
    label: String,
    pub text: String,
    pub is_heading: bool,
    /// Whether it starts where labels do.
    is_flush: bool,
    /// Whether it must not end a column.
    leads_on: bool,
}

impl Line {
    fn blank() -> Self {
        Self { is_flush: true, ..Self::default() }
    }

    fn is_blank(&self) -> bool {
        self.text.is_empty() && self.label.is_empty()
    }
}

/// A column does not start with an empty line.
fn shown(column: &[Line]) -> impl Iterator<Item = (usize, &Line)> {
    column.iter().skip_while(|line| line.is_blank()).enumerate()
}

fn style(design: &Design, listing: &Listing) -> TextStyle {
    if matches!(listing, Listing::Remark(_)) { design.small() } else { design.body() }
}

/// In ems: the room for the numbers of its clues, which is that of two digits at least.
fn label_width(listing: &Listing) -> f64 {
    let Listing::Clues(groups) = listing else { return 0.0 };
    let labels = groups.iter().flat_map(|group| &group.items).map(|[label, _]| label.chars().count());
    labels.fold(2, usize::max) as f64 * LABEL_DIGIT + AFTER_LABEL
}

/// `width` is that of a column's text.
pub fn lines(design: &Design, listing: &Listing, width: f64) -> Vec<Line> {
    let (style, label_width) = (style(design, listing), label_width(listing));
    let wrapped = |label: &str, text: &str, width: f64| {
        let texts = if matches!(listing, Listing::Words(_)) {
            vec![text.into()]
        } else {
            design.fonts.wrap(text, style, width)
        };
        let texts = if texts.is_empty() { vec![String::new()] } else { texts };
        let last = texts.len() - 1;
        let line = |(at, text)| Line {
            label: if at == 0 { label.into() } else { String::new() },
            text,
            is_heading: false,
            is_flush: label.is_empty(),
            leads_on: at < last && (!label.is_empty() || at == 0 || at + 1 == last || last < LONGEST_UNPARTED),
        };
        texts.into_iter().enumerate().map(line).collect::<Vec<_>>()
    };
    let group = |group: &Group| {
        let heading = group.heading.iter().filter(|_| !group.items.is_empty()).map(|heading| design.words.say(heading));
        let heading =
            heading.map(|text| Line { label: String::new(), text, is_heading: true, is_flush: true, leads_on: true });
        let indent = |label: &str| if label.is_empty() { 0.0 } else { label_width * style.size };
        let items = group.items.iter().flat_map(|[label, text]| wrapped(label, text, width - indent(label)));
        // Prose among clues stands apart from them.
        let is_prose = matches!(listing, Listing::Clues(_)) && group.items.iter().any(|[label, _]| label.is_empty());
        let gap = || is_prose.then(Line::blank);
        gap().into_iter().chain(heading).chain(items).chain(gap()).collect::<Vec<_>>()
    };
    match listing {
        Listing::Words(groups) | Listing::Clues(groups) => {
            let mut lines = Vec::from_iter(groups.iter().flat_map(group));
            lines.pop_if(|last| last.is_blank());
            lines.into_iter().skip_while(Line::is_blank).collect()
        }
        Listing::Remark(text) => wrapped("", text, width),
        Listing::SomeOf { .. } => Vec::new(),
    }
}

/// The lines of each column, as level as can be. Two groups of clues have a column each if that takes little more.
pub fn columns(lines: &[Line], count: usize) -> Vec<&[Line]> {
    let second = lines.iter().skip(1).position(|line| line.is_heading).map(|at| at + 1);
    let is_level =
        |&at: &usize| count == 2 && !lines[1].label.is_empty() && 3 * at.max(lines.len() - at) <= 2 * lines.len();
    if let Some(at) = second.filter(is_level) {
        return vec![&lines[..at], &lines[at..]];
    }
    let even = Vec::from_iter((0..count).map(|at| (lines.len() + count - 1 - at) / count));
    let uneven = || (lines.len().div_ceil(count)..lines.len()).find_map(|most| cut(lines, &vec![most; count]));
    cut(lines, &even).or_else(uneven).unwrap_or_else(|| vec![lines])
}

/// Into columns of at most so many lines each, if they hold all. No clue is parted, nor a heading from its first.
fn cut<'a>(mut rest: &'a [Line], most: &[usize]) -> Option<Vec<&'a [Line]>> {
    let mut columns = Vec::new();
    for &most in most {
        let length = rest.iter().take(most).rposition(|line| !line.leads_on).map_or(0, |last| last + 1);
        columns.push(rest.split_off(..length)?);
    }
    rest.is_empty().then_some(columns)
}

/// A listing whose lines are broken for a number of columns across the page, which may differ in height.
pub struct Flow {
    lines: Vec<Line>,
    style: TextStyle,
    indent: f64,
    leading: f64,
    pub count: usize,
    pub width: f64,
    /// From one column to the next.
    pub pitch: f64,
}

impl Flow {
    /// For each number of columns that a page of this width has room for, from the fewest.
    pub fn all(design: &Design, listing: &Listing, page: f64, is_close: bool) -> Vec<Self> {
        let (style, has_clues) = (style(design, listing), matches!(listing, Listing::Clues(_)));
        let em = style.size;
        let narrowest = if has_clues {
            em * if is_close { NARROWEST_CLOSE } else { NARROWEST_FLOWING }
        } else {
            widest_word(design, listing)
        };
        let most = (((page + GUTTER * em) / (narrowest + GUTTER * em)) as usize).max(usize::from(has_clues));
        let flow = |count: usize| {
            let pitch = (page + GUTTER * em) / count as f64;
            let (width, indent) = (pitch - GUTTER * em, label_width(listing) * em);
            let mut lines = lines(design, listing, width - 1.0);
            // In a long column, the second heading would be lost among the clues.
            if let Some(at) =
                lines.iter().rposition(|line| line.is_heading).filter(|&at| at > 0 && is_close && has_clues)
            {
                lines.insert(at, Line::blank());
            }
            Self {
                lines,
                style,
                indent,
                leading: em * if is_close { CLOSE_LEADING } else { LEADING },
                count,
                width,
                pitch,
            }
        };
        (most.min(if has_clues { 2 } else { 4 }).max(1)..=most).map(flow).collect()
    }

    /// What keeps it from a grid above.
    pub fn gap(&self) -> f64 {
        APART * self.style.size
    }

    fn cut(&self, columns: &[Rect]) -> Option<Vec<&[Line]>> {
        cut(&self.lines, &Vec::from_iter(columns.iter().map(|column| (column.height / self.leading) as usize)))
    }

    /// Of columns that are all alike.
    pub fn least_height(&self) -> f64 {
        let rows =
            (self.lines.len().div_ceil(self.count)..).find(|&most| cut(&self.lines, &vec![most; self.count]).is_some());
        rows.unwrap_or(0) as f64 * self.leading + crate::canvas::HAIR
    }

    pub fn fits(&self, columns: &[Rect]) -> bool {
        self.cut(columns).is_some()
    }

    /// That of the group which runs on after these columns, unless a new one starts there.
    pub fn heading_after(&self, rows: &[Vec<(Rect, Row)>]) -> Option<&str> {
        let count = rows.iter().flatten().filter(|(_, row)| !row.pieces.is_empty()).count();
        let lines = Vec::from_iter(self.lines.iter().filter(|line| !line.is_blank()));
        let (before, after) = lines.split_at_checked(count)?;
        before
            .iter()
            .rfind(|line| line.is_heading && after.first().is_some_and(|next| !next.is_heading))
            .map(|line| line.text.as_str())
    }

    /// The rows of each column, with their places. Those from `first_level` on end as level as they can.
    pub fn set(&self, columns: &[Rect], first_level: usize) -> Option<Vec<Vec<(Rect, Row)>>> {
        let (leading, whole) = (self.leading, columns);
        let mut columns = columns.to_vec();
        let mut lines = self.cut(&columns)?;
        while columns[first_level..].iter().any(|column| column.height >= leading) {
            columns[first_level..].iter_mut().for_each(|column| column.height -= leading);
            let Some(shorter) = self.cut(&columns) else { break };
            lines = shorter;
        }
        // The last few clues of a group stay with the others, so that the next group starts its column.
        let mut start = 0;
        for at in 1..lines.len() {
            let end = start + lines[at - 1].len();
            let strays = lines[at].iter().take(MOST_STRAYS + 1).position(|line| line.is_heading).unwrap_or(0);
            if end > start && (end + strays - start) as f64 * leading <= whole[at - 1].height {
                (lines[at - 1], lines[at]) = (&self.lines[start..end + strays], &lines[at][strays..]);
            }
            start += lines[at - 1].len();
        }
        let rows = |(column, lines): (&Rect, &[Line])| {
            let place = |at: usize| Rect::new(column.x, column.y + at as f64 * leading, self.width, leading);
            shown(lines).map(|(at, line)| (place(at), self.row(line))).collect()
        };
        Some(columns.iter().zip(lines).map(rows).collect())
    }

    fn row(&self, line: &Line) -> Row {
        let (em, bold) = (self.style.size, TextStyle { face: Face::Bold, ..self.style });
        let (style, x) =
            (if line.is_heading { bold } else { self.style }, if line.is_flush { 0.0 } else { self.indent });
        let label = Piece::Text { text: line.label.clone(), style: bold, align: Align::Right, x: x - AFTER_LABEL * em };
        let text = Piece::Text { text: line.text.clone(), style, align: Align::Left, x };
        let pieces = [(&line.label, label), (&line.text, text)]
            .into_iter()
            .filter(|own| !own.0.is_empty())
            .map(|own| own.1)
            .collect();
        Row { pieces, baseline: em.min(self.leading - DESCENT * em), height: self.leading, ..Row::default() }
    }
}

/// Of its words and their headings, and no less than most lists need.
fn widest_word(design: &Design, listing: &Listing) -> f64 {
    let style = style(design, listing);
    let width = |line: &Line| {
        design.fonts.text(&line.text, TextStyle { face: Face::with(line.is_heading, false), ..style }).width()
    };
    lines(design, listing, 0.0).iter().map(width).fold(WORDS_WIDTH * style.size, f64::max)
}

pub fn block(design: &Design, listing: &Listing, room: Room) -> Block {
    let style = style(design, listing);
    let em = style.size;
    let width_of = |text: &str, face: Face| design.fonts.text(text, TextStyle { face, ..style }).width();
    let is_beside = room.is_beside && !matches!(listing, Listing::Remark(_));
    let across = if is_beside { room.left_by_grid.unwrap_or(SHARE_BESIDE * room.width) } else { room.width };
    let fitting = |width: f64, most: usize| (((across + GUTTER * em) / (width + GUTTER * em)) as usize).clamp(1, most);
    let of_words = |widths: Vec<f64>, lines: usize| {
        let width = widths.into_iter().fold(WORDS_WIDTH * em, f64::max);
        (width, fitting(width, if is_beside { 1 } else { 3 } + usize::from(lines > MANY_LINES)))
    };
    let (width, count) = match listing {
        Listing::SomeOf { words, lines, .. } => {
            of_words(words.iter().map(|word| width_of(word, Face::Regular)).collect(), *lines)
        }
        Listing::Words(_) => of_words(vec![widest_word(design, listing)], lines(design, listing, 0.0).len()),
        Listing::Clues(_) => {
            let count = fitting(NARROWEST_CLUES * em, 2);
            let widest = room.left_by_grid.unwrap_or(CLUES_WIDTH * em);
            (((across + GUTTER * em) / count as f64 - GUTTER * em - 1.0).clamp(WORDS_WIDTH * em, widest), count)
        }
        Listing::Remark(text) => {
            ((width_of(text, Face::Regular) + 1.0).min(across.clamp(WORDS_WIDTH * em, REMARK_WIDTH * em)), 1)
        }
    };
    let rows = match listing {
        // A heading may push a line on from each column.
        Listing::SomeOf { lines, has_headings, .. } => lines.div_ceil(count) + usize::from(*has_headings),
        _ => columns(&lines(design, listing, width), count).iter().map(|column| column.len()).max().unwrap_or(0),
    };
    let size = Point::new(count as f64 * (width + GUTTER * em) - GUTTER * em, rows as f64 * LEADING * em);
    let apart = if is_beside { Point::new(2.0 * APART * em, 0.0) } else { Point::new(0.0, APART * em) };
    Block { size: size + apart, columns: count, is_beside }
}

/// The room that a grid takes with its words, among the puzzles or in the key.
pub fn frame(design: &Design, entry: &Entry, showing: Showing, mut room: Room) -> Frame {
    let mut frame = entry.description.frame;
    if frame.wording == Wording::Beside {
        let (pen, cell) = (design.pen(), design.template.comfortable_cell / frame.ease());
        let width = frame.outer(cell.max(frame.smallest_puzzle_cell(&pen)), &pen).width;
        room.is_beside = width < NARROW * room.width && room.width > WIDE * design.template.text;
        // Long clues take all that the grid leaves, so that another puzzle has room below.
        if room.is_beside && frame.is_told_in_lines() {
            let left = room.width - ROOMY * width - 2.0 * APART * design.template.text;
            room.left_by_grid = (left > SHARE_BESIDE * room.width).then_some(left);
        }
    }
    if showing == Showing::Answer {
        frame = frame.in_key();
    }
    frame.block =
        entry.listing(showing, design.words.language).map(|listing| block(design, &listing, room)).unwrap_or_default();
    frame
}

/// The same on a book's page, where hints may need the names of its rows and columns.
pub fn frame_on_page(design: &Design, entry: &Entry, showing: Showing, room: Room) -> Frame {
    let frame = frame(design, entry, showing, room);
    if entry.description.kind.course.is_some() { coordinates::frame(design, frame, showing) } else { frame }
}

/// The top left corner of the cells is the origin.
pub fn draw(design: &Design, board: &dyn Board, showing: Showing, frame: &Frame, cell: f64) -> Drawing {
    let mut drawing = Drawing::default();
    let listing = match showing {
        Showing::Puzzle => board.listing(),
        Showing::Answer => board.remark(design.words.language).map(Listing::Remark),
    };
    let Some(listing) = listing.filter(|_| frame.block.columns > 0) else { return drawing };
    let (style, place, Block { size, columns: count, is_beside }) =
        (style(design, &listing), frame.words(cell, &design.pen()), frame.block);
    let em = style.size;
    let (left, top) = if is_beside { (2.0 * APART * em, -0.25 * em) } else { (0.0, APART * em) };
    let width = (size.x - left + GUTTER * em) / count as f64 - GUTTER * em;
    // Columns spread out under a wide grid.
    let pitch = (place.width - left + GUTTER * em) / count as f64;
    let indent = label_width(&listing) * em;
    let bold = TextStyle { face: Face::Bold, ..style };
    for (number, column) in columns(&lines(design, &listing, width), count).into_iter().enumerate() {
        let spare = if indent > 0.0 { 0.0 } else { (pitch - GUTTER * em - width) / 2.0 };
        let x = place.x + left + number as f64 * pitch + spare;
        for (row, line) in shown(column) {
            let baseline = place.y + top + (1.0 + row as f64 * LEADING) * em;
            let text = design.fonts.text(&line.text, if line.is_heading { bold } else { style });
            drawing.text(match listing {
                Listing::Remark(_) => text.placed(Align::Centre, place.centre().x, baseline),
                _ => text.placed(Align::Left, if line.is_flush { x } else { x + indent }, baseline),
            });
            if !line.label.is_empty() {
                drawing.text(design.fonts.text(&line.label, bold).placed(
                    Align::Right,
                    x + indent - AFTER_LABEL * em,
                    baseline,
                ));
            }
        }
    }
    drawing
}
