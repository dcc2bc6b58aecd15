//! Nonogram: the clues of a line give its runs of shaded cells, and all of them make a picture.

mod board;
mod edition_2;
mod figure;
mod forms;
mod line;
mod proof;
mod sweeps;
mod techniques;

use std::sync::Arc;

use super::icons;
use crate::board::{
    AnyBoard, Catalogue, Course, Emblem, Frame, Kind, Lesson, Level, Maker, Names, Pen, Rulebook, Size, Style,
    StyleNames, Target, TextReader,
};
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{Language, Phrase, key};

pub const KIND: Kind = &Rules;

const PATTERN: Style = Style(&StyleNames { aliases: &["abstract"], ..StyleNames::new("pattern", b'A') });

/// Every level needs them all: it is the number of sweeps that differs.
const COURSE: Course = Course {
    examples: include_str!("examples.txt"),
    primer: &[key!("lesson_nonogram")],
    hint_note: None,
    lessons: &[
        Lesson::plain(techniques::OVERLAP, Level::Easy, key!("lesson_overlap")),
        Lesson::plain(techniques::LINE_DONE, Level::Easy, key!("lesson_line_done")),
        Lesson::plain(techniques::OUT_OF_REACH, Level::Easy, key!("lesson_out_of_reach")),
        Lesson::plain(techniques::EVERY_WAY, Level::Easy, key!("lesson_every_way")),
    ],
    fifths_on_cover: 5,
};

/// The most runs that a generated puzzle has in a line of so many cells.
fn most_runs(cells: usize) -> usize {
    cells.div_ceil(4) + 1
}

struct Rules;

impl Rulebook for Rules {
    fn names(&self) -> Names {
        Names {
            name: "nonogram",
            aliases: &["nonograms", "picross", "griddlers", "griddler", "hanjie", "paint by numbers"],
            code: "P",
            label: key!("nonogram"),
            rule_words: &["nonogram"],
        }
    }

    fn catalogues(&self) -> &'static [Catalogue] {
        &[edition_2::CATALOGUE]
    }

    fn maker(&self) -> Option<&'static Maker> {
        Some(&edition_2::MAKER)
    }

    fn frame(&self, size: Size) -> Frame {
        figure::frame(size, [0; 2])
    }

    fn remark(&self, target: Target, language: Language) -> Option<String> {
        Some(icons::of(target.subject)?.title(language).into())
    }

    fn rules(&self, _: Phrase) -> Phrase {
        key!("rules_nonogram").into()
    }

    fn course(&self) -> Option<&'static Course> {
        Some(&COURSE)
    }

    fn emblem(&self, width: f64, share: f64, pen: &Pen) -> Emblem {
        figure::emblem(width, share, pen)
    }

    fn read_json(&self, object: &Object) -> Result<AnyBoard, Problem> {
        Ok(Arc::new(forms::read_json(object)?))
    }

    fn plain_reader(&self) -> Option<TextReader> {
        Some(|lines| Ok(Arc::new(forms::read_text(lines)?)))
    }

    fn read_game_id(&self, text: &str) -> Option<Result<AnyBoard, Problem>> {
        Some(forms::game_id(text)?.map(|board| Arc::new(board) as AnyBoard))
    }
}

#[cfg(test)]
mod tests;
