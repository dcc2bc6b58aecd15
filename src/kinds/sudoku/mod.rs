//! Classic sudoku: every row, column and box holds each digit once.

mod edition_1;
mod edition_2;

use super::latin::logic::Rules;
use super::latin::search::Search;
use super::latin::{Boxes, DigitGrid, Givens, Variant, lessons};
use crate::board::{AnyBoard, Course, Emblem, Frame, Json, Kind, Readers, Rulebook, Ruling, Size, Style, StyleNames};
use crate::canvas::Drawing;
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{key, phrase};

pub const SYMMETRIC: Style = Style(&StyleNames { aliases: &["symmetrical"], ..StyleNames::new("symmetric", b'Y') });

pub static KIND: Kind = &Rulebook {
    name: "sudoku",
    aliases: &["classic", "classic sudoku"],
    code: "C",
    label: key!("sudoku"),
    rule_words: &[],
    catalogues: &[edition_1::CATALOGUE, edition_2::CATALOGUE],
    maker: None,
    frame: |size| Frame::with_digits(size, size.width),
    rules: |side| phrase!("rules_sudoku", size = side),
    course: Some(&COURSE),
    emblem: Emblem::digits,
    readers: Readers::of_json(read_json),
};

pub const COURSE: Course = Course {
    examples: Course::for_books(include_str!("examples.txt")),
    primer: lessons::BOXES_PRIMER,
    hint_note: Some(key!("boxes_intro")),
    lessons: &[
        lessons::HIDDEN_SINGLE,
        lessons::NAKED_SINGLE,
        lessons::POINTING,
        lessons::CLAIMING,
        lessons::NAKED_PAIR,
        lessons::HIDDEN_PAIR,
        lessons::NAKED_TRIPLE,
        lessons::HIDDEN_TRIPLE,
        lessons::X_WING,
        lessons::SWORDFISH,
        lessons::XY_WING,
        lessons::XYZ_WING,
        lessons::CHAIN,
    ],
    fifths_on_cover: 1,
    ..Course::PLAIN
};

fn read_json(object: &Object) -> Result<AnyBoard, Problem> {
    let givens = Givens::of_object(object, "thermometers")?;
    let boxes = givens.boxes().map_err(|problem| problem.at(&object.place("size")))?;
    Ok(DigitGrid::board(givens.digits, Classic(boxes)))
}

pub struct Classic(pub Boxes);

impl Variant for Classic {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        self.0.size()
    }

    fn logic(&self) -> Box<dyn Rules> {
        Box::new(self.0)
    }

    fn boxes(&self) -> Option<Boxes> {
        Some(self.0)
    }

    fn search(&self) -> Search {
        self.0.search()
    }

    fn draw(&self, drawing: &mut Drawing, ruling: &Ruling) {
        self.0.draw(drawing, ruling);
    }

    fn json(&self, json: &mut Json) {
        // Scripts rely on the key.
        json.insert("thermometers".into(), serde_json::json!([]));
    }

    fn text(&self, givens: Vec<String>) -> Vec<String> {
        givens
    }

    fn line(&self, givens: String) -> Option<String> {
        Some(givens)
    }
}

#[cfg(test)]
mod tests {
    use crate::board::{Level, Random, Size, Target};

    #[test]
    fn an_easy_puzzle_keeps_its_givens_a_half_turn_apart() {
        let target = Target {
            size: Size::square(9),
            style: super::SYMMETRIC,
            level: Level::Easy,
            prefill: false,
            subject: Default::default(),
        };
        let (board, _) = (super::edition_1::CATALOGUE.generate)(target, &mut Random::new("classic")).unwrap();
        let is_given: Vec<_> = board.json()["givens"]
            .to_string()
            .chars()
            .filter(|c| ".123456789".contains(*c))
            .map(|c| c != '.')
            .collect();
        assert!(is_given.iter().eq(is_given.iter().rev()));
        assert!(is_given.iter().filter(|&&given| given).count() >= 34);
    }
}
