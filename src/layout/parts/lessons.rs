//! How-to-solve pages, for the kinds and levels that a book holds.

use super::panels::{Panel, Panels, Showing, across};
use super::sums;
use crate::board::{AnyBoard, Cell, Course, Kind, Lesson, Level, Notes, View};
use crate::canvas::Align;
use crate::import::Stored;
use crate::layout::entry::{Entry, are_logical, kinds_of, usual_side, usual_style};
use crate::layout::flow::{Column, Pager, height};
use crate::puzzle::{Example, sample_for};
use crate::words::{Phrase, Words, key, phrase};

// Steps above body type.
const KIND_TITLE: f64 = 6.0;
const LESSON_TITLE: f64 = 2.0;
// In ems of body text.
const ABOVE_KIND: f64 = 2.0;
const BELOW_KIND: f64 = 0.4;
const ABOVE_LESSON: f64 = 1.6;
const BELOW_LESSON_TITLE: f64 = 0.2;
const ABOVE_FIGURES: f64 = 0.8;

/// Returns their first page.
pub fn set(pager: &mut Pager, entries: &[Entry]) -> usize {
    let design = pager.design;
    let words = &design.words;
    let title = words.get(key!("lessons"));
    let mut column = pager.prose(Align::Left);
    let cell = Cell::new(1, 2);
    let intro = if are_logical(entries) {
        phrase!("lesson_intro", cell = cell)
    } else {
        phrase!("lesson_intro_some", cell = cell)
    };
    column.heading(title).text(&words.say(&intro), design.body());
    let (mut taught, mut tabled) = (Vec::new(), Vec::new());
    for kind in kinds_of(entries) {
        let Some(course) = kind.course else { continue };
        let is_needed = |lesson: &Lesson| {
            entries.iter().any(|entry| entry.description.kind == kind && needs(entry, course, lesson))
        };
        let is_new = |lesson: &Lesson| !taught.contains(&lesson.text) && words.suits(lesson.text);
        let lessons = Vec::from_iter(course.lessons.iter().filter(|lesson| is_needed(lesson) && is_new(lesson)));
        let primer: Vec<_> =
            course.primer.iter().copied().filter(|&key| !taught.contains(&key) && words.suits(key)).collect();
        if lessons.is_empty() && primer.is_empty() {
            continue;
        }
        taught.extend(primer.iter().copied().chain(lessons.iter().map(|lesson| lesson.text)));
        let first = column.rows.len();
        column.gap(ABOVE_KIND).title(words.get(kind.label), design.heading(KIND_TITLE), pager.full_height() / 4.0);
        if !primer.is_empty() {
            let sentences = Phrase::Spaced(primer.into_iter().map(Phrase::Word).collect());
            column.gap(BELOW_KIND).text(&words.say(&sentences), design.body()).keep_together(first);
        }
        if let Some(highest) = course
            .highest_summed
            .map(|highest| highest(usual_side(entries, kind)))
            .filter(|highest| !tabled.contains(highest))
        {
            tabled.push(highest);
            let table = column.rows.len();
            column.gap(ABOVE_LESSON).title(
                words.get(key!("sums")),
                design.heading(LESSON_TITLE),
                pager.full_height() / 4.0,
            );
            column.prose(&sums::table(words, highest), design.body(), 0.0).keep_together(table);
        }
        for (at, lesson) in lessons.into_iter().enumerate() {
            // The name of the kind stays with its first lesson.
            let above = if at == 0 { height(&column.rows[first..]) } else { 0.0 };
            let (start, rooms) = (column.rows.len(), [pager.full_height() / 2.0, pager.full_height() - above]);
            let example = choose(&column, kind, entries, lesson);
            teach(&mut column, lesson, example, rooms);
            if height(&column.rows[start..]) > rooms[1] {
                column.rows.truncate(start);
                let example = smallest(&column, kind, lesson);
                teach(&mut column, lesson, example, rooms);
            }
        }
    }
    pager.part(title, column)
}

fn needs(entry: &Entry, course: &Course, lesson: &Lesson) -> bool {
    let level = entry.description.logic.unwrap_or(Level::Expert).max(Level::Easy);
    let is_too_large = |(technique, side)| technique == lesson.technique && entry.description.size.shorter() > side;
    let is_spared = entry.id.is_some() && level < Level::Expert && course.for_small_grids.is_some_and(is_too_large);
    lesson.level <= level && !is_spared
}

fn showing(lesson: &Lesson, words: &Words) -> Showing {
    match lesson.notes {
        _ if words.is_for_children() => Showing::Whole,
        Notes::None => Showing::Step,
        Notes::Involved | Notes::All => Showing::Notes,
    }
}

/// A puzzle of the book's size and style; or else the stored one that is nearest, of those that the page has room for.
fn choose(column: &Column, kind: Kind, entries: &[Entry], lesson: &Lesson) -> Option<AnyBoard> {
    let words = &column.design.words;
    let (side, style, showing) = (usual_side(entries, kind), usual_style(entries, kind), showing(lesson, words));
    let wanted = if showing == Showing::Notes { 1 } else { 2 };
    let mut all = Stored::all(kind, lesson);
    all.sort_by_key(|stored| stored.side().abs_diff(side));
    let is_like = all.first()?.side() == side && style.is_none_or(|style| !style.0.narrows_rules);
    let made = (!is_like && kind.is_sized_in_cells()).then(|| sample_for(lesson, kind, side, style)).flatten();
    let mut boards = made.into_iter().chain(all.into_iter().filter_map(Stored::board));
    boards.find(|board| across(column, &board.frame(), showing) >= wanted).or_else(|| smallest(column, kind, lesson))
}

fn smallest(column: &Column, kind: Kind, lesson: &Lesson) -> Option<AnyBoard> {
    let board = Stored::all(kind, lesson).first()?.board()?;
    (across(column, &board.frame(), showing(lesson, &column.design.words)) > 0).then_some(board)
}

fn teach(column: &mut Column, lesson: &Lesson, board: Option<AnyBoard>, rooms: [f64; 2]) {
    let design = column.design;
    let words = &design.words;
    let first = column.rows.len();
    column.gap(ABOVE_LESSON);
    if !words.is_for_children() {
        column.title(words.get(lesson.technique.label), design.heading(LESSON_TITLE), rooms[0] / 2.0);
    }
    column.gap(BELOW_LESSON_TITLE).text(words.get(lesson.text), design.body()).gap(ABOVE_FIGURES);
    // Children are shown no pencil marks.
    let board = board.filter(|_| !words.is_for_children() || lesson.notes == Notes::None);
    let Some(example) = board.and_then(|board| Example::new(lesson, board)) else {
        column.keep_together(first);
        return;
    };

    let board = &*example.board;
    let shown = example.shown();
    let [before, after] = [example.before(), example.after()];
    let pair = [
        Panel {
            name: key!("lesson_before"),
            view: View::Solving { placed: &before.placed, notes: &before.notes, struck: &[] },
        },
        Panel {
            name: key!("lesson_after"),
            view: View::Solving { placed: &after.placed, notes: &after.notes, struck: &shown.struck },
        },
    ];
    let told = Phrase::Spaced(vec![key!("lesson_example").into(), shown.sentence()]);
    let text = words.say(if words.is_for_children() { &Phrase::Blank } else { &told });

    let rooms = rooms.map(|room| room - height(&column.rows[first..]));
    Panels { board, showing: showing(lesson, words), pair, marked: &shown.reason.evidence, caption: &text, rooms }
        .set(column);
    column.keep_together(first);
}
