//! How-to-solve pages, for the kinds and levels that a book holds.

use super::panels::{Panel, Panels};
use super::rules;
use crate::canvas::Align;
use crate::import;
use crate::kind::{Cell, Kind, Lesson, View};
use crate::layout::entry::{Entry, kinds_of};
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
const BELOW_FIGURES: f64 = 0.6;

/// Returns their first page.
pub fn set(pager: &mut Pager, entries: &[Entry]) -> usize {
    let design = pager.design;
    let words = &design.words;
    let title = words.get(key!("lessons"));
    let mut column = pager.column(Align::Left);
    column.heading(title).text(&words.say(&phrase!("lesson_intro", cell = Cell::new(1, 2))), design.body());
    let mut primers = Vec::new();
    let mut taught = Vec::new();
    for kind in kinds_of(entries) {
        let course = kind.course();
        introduce(&mut column, kind, entries, pager.full_height());
        if !primers.contains(&course.primer) {
            primers.push(course.primer);
            let primer = Phrase::Spaced(course.primer.iter().copied().map(Phrase::Word).collect());
            column.gap(AROUND_SAMPLE).text(&words.say(&primer), design.body());
        }
        let of_kind = entries.iter().map(|entry| entry.description).filter(|description| description.kind == kind);
        let top = of_kind.map(|description| description.level).max();
        for lesson in course.lessons {
            if Some(lesson.level) <= top && !taught.contains(&lesson.technique) {
                taught.push(lesson.technique);
                teach(&mut column, lesson, pager.full_height());
            }
        }
    }
    if design.template.front_matter {
        return pager.part(title, column);
    }
    // Below the book's title, which would else have a page to itself.
    pager.enter(title);
    column.rows[0].space = BELOW_BOOK_TITLE * design.template.text;
    let page = pager.page();
    pager.flow(column.rows);
    page
}

/// The kind's name, its rules, and a small puzzle with its answer.
fn introduce(column: &mut Column, kind: Kind, entries: &[Entry], page_height: f64) {
    let design = column.design;
    let first = column.rows.len();
    column
        .gap(ABOVE_KIND)
        .title(design.words.get(kind.label()), design.heading(KIND_TITLE), page_height / 4.0)
        .gap(BELOW_KIND);
    let sample = import::built_in(kind.course().sample);
    let side = sample.as_ref().map(|board| board.size().width);
    column
        .text(&rules::text(&design.words, kind, entries, side), design.body())
        .keep_with_next(first)
        .gap(AROUND_SAMPLE);
    if let Some(board) = sample
        && let Some((_, answer)) = board.grade()
    {
        let pair = [
            Panel { name: key!("lesson_puzzle"), view: View::Puzzle },
            Panel { name: key!("lesson_answer"), view: View::Answer(&answer) },
        ];
        let text_height = PRIMER_HEIGHT * design.template.text + height(&column.rows[first..]);
        Panels { board: &*board, pair, marked: &[], page_height, text_height }.set(column);
    }
}

fn teach(column: &mut Column, lesson: &Lesson, page_height: f64) {
    let design = column.design;
    let words = &design.words;
    let first = column.rows.len();
    column.gap(ABOVE_LESSON).title(words.get(lesson.technique.label), design.heading(LESSON_TITLE), page_height / 4.0);
    column.gap(BELOW_LESSON_TITLE).text(words.get(lesson.text), design.body()).gap(ABOVE_FIGURES);
    let Some(example) = import::built_in(lesson.puzzle).and_then(|board| Example::new(lesson, board)) else { return };

    let board = &*example.board;
    let shown = example.shown();
    let noted = &example.noted;
    let pair = [
        Panel { name: key!("lesson_before"), view: View::Solving { steps: example.before(), noted, struck: &[] } },
        Panel {
            name: key!("lesson_after"),
            view: View::Solving { steps: &example.steps, noted, struck: &shown.struck },
        },
    ];
    let text = words.say(&Phrase::Spaced(vec![key!("lesson_example").into(), shown.sentence(board)]));
    let mut below = Column::new(design, column.width, Align::Left);
    let text_height = height(&column.rows[first..]) + height(&below.text(&text, design.body()).rows);
    Panels { board, pair, marked: &shown.reason.evidence, page_height, text_height }.set(column);
    column.gap(BELOW_FIGURES).text(&text, design.body()).keep_together(first);
}
