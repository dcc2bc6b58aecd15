//! Nonogram: the clues of a line give its runs of shaded cells, and all of them make a picture.

mod board;
mod edition_2;
mod edition_3;
mod figure;
mod forms;
mod line;
mod proof;
mod techniques;
mod frozen {
    pub mod sweeps;
}

use self::frozen::sweeps;
use std::sync::Arc;

use super::icons;
use crate::board::{AnyBoard, Course, Kind, Lesson, Level, Maker, Readers, Rulebook, Style, StyleNames, TextForm};
use crate::words::key;

pub static KIND: Kind = &Rulebook {
    name: "nonogram",
    aliases: &["nonograms", "picross", "griddlers", "griddler", "hanjie", "paint by numbers"],
    code: "P",
    label: key!("nonogram"),
    rule_words: &["nonogram"],
    catalogues: &[edition_2::CATALOGUE, edition_3::CATALOGUE],
    maker: Some(&Maker {
        remark: |target, language| Some(icons::title(icons::of(target)?.name, language).into()),
        ..edition_2::MAKER
    }),
    frame: |size| figure::frame(size, [0; 2]),
    rules: |_| key!("rules_nonogram").into(),
    course: Some(&COURSE),
    emblem: figure::emblem,
    readers: Readers {
        text: TextForm::Plain(|lines| Ok(Arc::new(forms::read_text(lines)?))),
        game_id: |text| Some(forms::game_id(text)?.map(|board| Arc::new(board) as AnyBoard)),
        ..Readers::of_json(|object| Ok(Arc::new(forms::read_json(object)?)))
    },
};

const PATTERN: Style = Style(&StyleNames { aliases: &["abstract"], ..StyleNames::new("pattern", b'A') });

/// Every level needs them all: it is the number of sweeps that differs.
const COURSE: Course = Course {
    examples: Course::for_books(include_str!("examples.txt")),
    primer: &[key!("lesson_nonogram")],
    lessons: &[
        Lesson::plain(techniques::OVERLAP, Level::Easy, key!("lesson_overlap")),
        Lesson::plain(techniques::LINE_DONE, Level::Easy, key!("lesson_line_done")),
        Lesson::plain(techniques::OUT_OF_REACH, Level::Easy, key!("lesson_out_of_reach")),
        Lesson::plain(techniques::EVERY_WAY, Level::Easy, key!("lesson_every_way")),
    ],
    fifths_on_cover: 5,
    ..Course::PLAIN
};

/// The most runs that a generated puzzle has in a line of so many cells.
fn most_runs(cells: usize) -> usize {
    cells.div_ceil(4) + 1
}

#[cfg(test)]
mod tests;
