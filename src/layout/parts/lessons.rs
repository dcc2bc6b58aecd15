//! How-to-solve pages, for the kinds and levels that a book holds.

use super::panels::{Panel, Panels, Showing, across};
use super::rules;
use crate::board::{AnyBoard, Cell, Edition, Kind, Lesson, Level, Notes, View};
use crate::canvas::Align;
use crate::import::{SAMPLE, Stored};
use crate::layout::design::Purpose;
use crate::layout::entry::{Entry, are_logical, kinds_of};
use crate::layout::flow::{Column, Pager, height};
use crate::puzzle::Example;
use crate::words::{Phrase, key, phrase};

// Steps above body type.
const KIND_TITLE: f64 = 6.0;
const LESSON_TITLE: f64 = 2.0;
// In ems of body text.
const BELOW_BOOK_TITLE: f64 = 2.0;
const ABOVE_KIND: f64 = 2.0;
const BELOW_KIND: f64 = 0.4;
const AROUND_SAMPLE: f64 = 0.9;
const PRIMER_HEIGHT: f64 = 5.0;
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
    let mut primers = Vec::new();
    let mut taught = Vec::new();
    for kind in kinds_of(entries) {
        let Some(course) = kind.course() else { continue };
        introduce(&mut column, kind, entries, pager.full_height());
        let primer: Vec<_> = course.primer.iter().copied().filter(|key| !primers.contains(key)).collect();
        if !primer.is_empty() {
            let sentences = Phrase::Spaced(primer.iter().copied().map(Phrase::Word).collect());
            column.gap(AROUND_SAMPLE).text(&words.say(&sentences), design.body());
            primers.extend(primer);
        }
        let of_kind = entries.iter().map(|entry| entry.description).filter(|description| description.kind == kind);
        let top = of_kind.map(|description| description.logic.unwrap_or(Level::Expert)).max();
        for lesson in course.lessons {
            if Some(lesson.level) <= top && !taught.contains(&(lesson.technique, lesson.level)) {
                taught.push((lesson.technique, lesson.level));
                let example = choose(&column, kind, entries, &lesson.technique.name(), showing(lesson));
                teach(&mut column, lesson, example, pager.full_height());
            }
        }
    }
    if design.template.front_matter || design.purpose == Purpose::Worksheets {
        return pager.part(title, column);
    }
    // Below the book's title, which would else have a page to itself.
    pager.enter(title);
    column.rows[0].space = BELOW_BOOK_TITLE * design.template.text;
    let page = pager.page();
    pager.flow(column.rows);
    page
}

fn showing(lesson: &Lesson) -> Showing {
    if lesson.notes == Notes::None { Showing::Step } else { Showing::Notes }
}

/// The stored puzzle that is nearest in size to most of the book's, of those that the page has room
/// for. Or else the smallest, if that fits at all.
fn choose(column: &Column, kind: Kind, entries: &[Entry], name: &str, showing: Showing) -> Option<AnyBoard> {
    let of_kind = entries.iter().filter(|entry| entry.description.kind == kind);
    let mut sides: Vec<_> = of_kind.map(|entry| entry.description.size.longer()).collect();
    sides.sort_unstable();
    let side = *sides.get(sides.len().saturating_sub(1) / 2)?;
    let mut all = Stored::all(kind, name);
    let smallest = *all.first()?;
    all.sort_by_key(|stored| stored.side().abs_diff(side));
    let fits = |board: &AnyBoard, least: usize| across(column, &board.frame(), showing) >= least;
    let nearest = all
        .into_iter()
        .filter_map(Stored::board)
        .find(|board| fits(board, if showing == Showing::Notes { 1 } else { 2 }));
    nearest.or_else(|| smallest.board().filter(|board| fits(board, 1)))
}

/// The kind's name, its rules, and a small puzzle with its answer.
fn introduce(column: &mut Column, kind: Kind, entries: &[Entry], page_height: f64) {
    let design = column.design;
    let first = column.rows.len();
    column
        .gap(ABOVE_KIND)
        .title(design.words.get(kind.label()), design.heading(KIND_TITLE), page_height / 4.0)
        .gap(BELOW_KIND);
    let sample = choose(column, kind, entries, SAMPLE, Showing::Whole);
    let side = sample.as_ref().map(|board| board.size().width);
    column
        .text(&rules::text(&design.words, kind, entries, side), design.body())
        .keep_with_next(first)
        .gap(AROUND_SAMPLE);
    if let Some(board) = sample
        && let Some((_, answer)) = board.grade(Edition::LATEST)
    {
        let pair = [
            Panel { name: key!("lesson_puzzle"), view: View::Puzzle },
            Panel { name: key!("lesson_answer"), view: View::Answer(&answer) },
        ];
        let text_height = PRIMER_HEIGHT * design.template.text + height(&column.rows[first..]);
        Panels { board: &*board, showing: Showing::Whole, pair, marked: &[], caption: "", page_height, text_height }
            .set(column);
    }
}

fn teach(column: &mut Column, lesson: &Lesson, board: Option<AnyBoard>, page_height: f64) {
    let design = column.design;
    let words = &design.words;
    let first = column.rows.len();
    column.gap(ABOVE_LESSON).title(words.get(lesson.technique.label), design.heading(LESSON_TITLE), page_height / 4.0);
    column.gap(BELOW_LESSON_TITLE).text(words.get(lesson.text), design.body()).gap(ABOVE_FIGURES);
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
    let text = words.say(&Phrase::Spaced(vec![key!("lesson_example").into(), shown.sentence()]));

    let text_height = height(&column.rows[first..]);
    let figures = column.keep_together(first).rows.len();
    let marked = &shown.reason.evidence;
    Panels { board, showing: showing(lesson), pair, marked, caption: &text, page_height, text_height }.set(column);
    column.keep_together(figures).tie_to(figures);
}
