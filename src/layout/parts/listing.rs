//! The words that go with a grid: a list, clues, or a name in the key. They stand in columns below it or beside it.

use super::coordinates;
use crate::board::{Block, Board, Frame, Group, Listing};
use crate::canvas::{Align, Drawing, Face, Point, TextStyle};
use crate::layout::design::{Design, Section};
use crate::layout::entry::{Entry, Showing};

// In ems.
const LEADING: f64 = 1.36;
const APART: f64 = 0.9;
const GUTTER: f64 = 1.2;
/// Most lists have room in this, so that their grids come out alike.
const WORDS_WIDTH: f64 = 7.0;
const CLUES_WIDTH: f64 = 20.0;
const NARROWEST_CLUES: f64 = 13.0;
const REMARK_WIDTH: f64 = 12.0;
const LABEL_WIDTH: f64 = 1.7;
/// A list of more lines takes a fourth column below a grid, and a second beside one.
const MANY_LINES: usize = 21;

/// What a figure has.
#[derive(Clone, Copy)]
pub struct Room {
    pub width: f64,
    pub is_beside: bool,
}

impl Room {
    pub fn below(width: f64) -> Self {
        Self { width, is_beside: false }
    }

    /// Beside the grid, where a puzzle has far more width than height.
    pub fn on_page(design: &Design, width: f64, section: &Section) -> Self {
        let paper = design.template.paper;
        let is_halved = section.per_page.as_ref().is_some_and(|asked| (2..=3).contains(&asked.value));
        Self { width, is_beside: is_halved != (paper.width > paper.height) }
    }
}

struct Line {
    label: String,
    text: String,
    is_heading: bool,
    /// Whether it must not end a column.
    leads_on: bool,
}

fn style(design: &Design, listing: &Listing) -> TextStyle {
    if matches!(listing, Listing::Remark(_)) { design.small() } else { design.body() }
}

/// `width` is that of a column's text.
fn lines(design: &Design, listing: &Listing, width: f64) -> Vec<Line> {
    let style = style(design, listing);
    let wrapped = |label: &str, text: &str, width: f64| {
        let texts = if matches!(listing, Listing::Words(_)) {
            vec![text.into()]
        } else {
            design.fonts.wrap(text, style, width)
        };
        let last = texts.len().saturating_sub(1);
        let line = |(at, text)| Line {
            label: if at == 0 { label.into() } else { String::new() },
            text,
            is_heading: false,
            leads_on: at < last,
        };
        texts.into_iter().enumerate().map(line).collect::<Vec<_>>()
    };
    let group = |group: &Group| {
        let heading = group.heading.iter().filter(|_| !group.items.is_empty()).map(|heading| design.words.say(heading));
        let heading = heading.map(|text| Line { label: String::new(), text, is_heading: true, leads_on: true });
        let items = group.items.iter().flat_map(|[label, text]| wrapped(label, text, width - LABEL_WIDTH * style.size));
        heading.chain(items).collect::<Vec<_>>()
    };
    match listing {
        Listing::Words(groups) | Listing::Clues(groups) => groups.iter().flat_map(group).collect(),
        Listing::Remark(text) => wrapped("", text, width),
        Listing::SomeOf { .. } => Vec::new(),
    }
}

/// The lines of each column, as level as can be. Two groups of clues have a column each if that takes little more.
fn columns(lines: &[Line], count: usize) -> Vec<&[Line]> {
    let second = lines.iter().skip(1).position(|line| line.is_heading).map(|at| at + 1);
    let is_level =
        |&at: &usize| count == 2 && !lines[1].label.is_empty() && 3 * at.max(lines.len() - at) <= 2 * lines.len();
    if let Some(at) = second.filter(is_level) {
        return vec![&lines[..at], &lines[at..]];
    }
    let cut = |most: usize| {
        let (mut rest, mut columns) = (lines, Vec::new());
        while !rest.is_empty() && columns.len() < count {
            let (column, after) = rest.split_at(rest.iter().take(most).rposition(|line| !line.leads_on)? + 1);
            columns.push(column);
            rest = after;
        }
        rest.is_empty().then_some(columns)
    };
    (lines.len().div_ceil(count)..lines.len()).find_map(cut).unwrap_or_else(|| vec![lines])
}

pub fn block(design: &Design, listing: &Listing, room: Room) -> Block {
    let style = style(design, listing);
    let em = style.size;
    let width_of = |text: &str, face: Face| design.fonts.text(text, TextStyle { face, ..style }).width();
    let is_beside = room.is_beside && !matches!(listing, Listing::Remark(_));
    let across = if is_beside { 0.4 * room.width } else { room.width };
    let fitting = |width: f64, most: usize| (((across + GUTTER * em) / (width + GUTTER * em)) as usize).clamp(1, most);
    let of_words = |widths: Vec<f64>, lines: usize| {
        let width = widths.into_iter().fold(WORDS_WIDTH * em, f64::max);
        (width, fitting(width, if is_beside { 1 } else { 3 } + usize::from(lines > MANY_LINES)))
    };
    let (width, count) = match listing {
        Listing::SomeOf { words, lines, .. } => {
            of_words(words.iter().map(|word| width_of(word, Face::Regular)).collect(), *lines)
        }
        Listing::Words(_) => {
            let lines = lines(design, listing, 0.0);
            of_words(
                lines.iter().map(|line| width_of(&line.text, Face::with(line.is_heading, false))).collect(),
                lines.len(),
            )
        }
        Listing::Clues(_) => {
            let count = fitting(NARROWEST_CLUES * em, 2);
            (
                ((across + GUTTER * em) / count as f64 - GUTTER * em - 1.0).clamp(WORDS_WIDTH * em, CLUES_WIDTH * em),
                count,
            )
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
pub fn frame(design: &Design, entry: &Entry, showing: Showing, room: Room) -> Frame {
    let mut frame = entry.description.frame;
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
    if entry.description.kind.course().is_some() { coordinates::frame(design, frame, showing) } else { frame }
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
    let indent = if matches!(listing, Listing::Clues(_)) { LABEL_WIDTH * em } else { 0.0 };
    let bold = TextStyle { face: Face::Bold, ..style };
    for (number, column) in columns(&lines(design, &listing, width), count).into_iter().enumerate() {
        let spare = if indent > 0.0 { 0.0 } else { (pitch - GUTTER * em - width) / 2.0 };
        let x = place.x + left + number as f64 * pitch + spare;
        for (row, line) in column.iter().enumerate() {
            let baseline = place.y + top + (1.0 + row as f64 * LEADING) * em;
            let text = design.fonts.text(&line.text, if line.is_heading { bold } else { style });
            drawing.text(match listing {
                Listing::Remark(_) => text.placed(Align::Centre, place.centre().x, baseline),
                _ => text.placed(Align::Left, if line.is_heading { x } else { x + indent }, baseline),
            });
            if !line.label.is_empty() {
                drawing.text(design.fonts.text(&line.label, bold).placed(
                    Align::Right,
                    x + indent - 0.45 * em,
                    baseline,
                ));
            }
        }
    }
    drawing
}
