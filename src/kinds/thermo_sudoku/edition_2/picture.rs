//! Thermometers that draw something, with a solution and givens found for them.

use super::{givens, thermometers_matter};
use crate::board::{Arrange, Cell, Edition, Gallery, Level, Made, Maker, Order, Random, Size, Solutions, Takes};
use crate::kinds::icons::PICTURE;
use crate::kinds::latin::edition_2::{Digging, fill, half_turn_pairs};
use crate::kinds::latin::logic::Rules;
use crate::kinds::latin::{Boxes, DigitGrid, Variant};
use crate::kinds::packs::{PICTURES, Packed};
use crate::kinds::thermo_sudoku::{KIND, Thermo};
use crate::problem;
use crate::problem::Problem;

pub const SIZE: Size = Size::square(9);

pub const MAKER: Maker = Maker {
    gallery: Some(Gallery {
        edition: |edition, _| DRAWINGS.edition(PICTURES, edition),
        names: |edition, _| all(edition).iter().map(|&(name, _)| name).collect(),
        style: Some(PICTURE),
        is_needed: false,
        // Letters and digits come only by name.
        is_in_turn: |target, number| all(target.subject.edition)[usize::from(number)].0.len() > 1,
        is_used_up: false,
        credit: |_| None,
    }),
    ..Maker::new(&[Takes::Layout], make)
};

/// Each name with its thermometers, whose cells are a row and a column from 1.
static DRAWINGS: Packed<Vec<(&str, &str)>> = Packed::new("thermometers.txt", |pack| pack.entries().collect());

const ATTEMPTS: usize = 3000;
/// For a layout that may have no puzzle of the level.
const OWN_ATTEMPTS: usize = 300;
/// Of the search for any solution to the user's layout.
const BUDGET: u64 = 2_000_000;

fn all(edition: Edition) -> &'static [(&'static str, &'static str)] {
    DRAWINGS.get(PICTURES, edition).map_or(&[], Vec::as_slice)
}

fn drawing(text: &str) -> Vec<Vec<Cell>> {
    let cell = |name: &str| Cell { row: name.as_bytes()[0] - b'1', col: name.as_bytes()[1] - b'1' };
    text.split("; ").map(|tube| tube.split(' ').map(cell).collect()).collect()
}

/// Each by its name.
pub fn drawings() -> impl Iterator<Item = (&'static str, Vec<Vec<Cell>>)> {
    all(Edition::LATEST).iter().map(|&(name, text)| (name, drawing(text)))
}

fn tubes(order: &Order) -> Option<Vec<Vec<Cell>>> {
    let Some(layout) = &order.material.layout else {
        let subject = order.target.subject;
        return subject.picture.map(|number| drawing(all(subject.edition)[usize::from(number)].1));
    };
    let json = (layout.kind() == KIND && layout.size() == SIZE).then(|| layout.json())?.remove("thermometers")?;
    let tubes: Vec<Vec<(u8, u8)>> = serde_json::from_value(json).ok()?;
    Some(tubes.into_iter().map(|tube| tube.into_iter().map(|(row, col)| Cell { row, col }).collect()).collect())
}

fn make(order: &Order, random: &mut Random) -> Result<Made, Problem> {
    let level = order.target.level;
    let (boxes, mut tubes) = Boxes::of_side(SIZE.width)
        .zip(tubes(order))
        .ok_or_else(|| problem!("material-no_thermo_sudoku").about("shape"))?;
    tubes.arrange();
    let thermo = Thermo { boxes, tubes };
    let is_own = order.material.layout.is_some();
    // A tight layout has so few solutions that drawing one by chance fails.
    let known = match is_own.then(|| thermo.search().solutions(&[0; 81], BUDGET)) {
        Some(Solutions::None) => {
            return Err(problem!("material-no_sudoku_fits").about("shape"));
        }
        Some(Solutions::One(answer) | Solutions::Several(answer, _)) => Some(answer),
        Some(Solutions::Unknown) | None => None,
    };
    let singles = || SIZE.cells().map(|cell| vec![cell]).collect();
    let groups = if level == Level::Easy { half_turn_pairs(thermo.shape()) } else { singles() };
    let first = thermo.tubes.concat();
    let digging = Digging { rules: &thermo, level, groups: &groups, givens: givens(SIZE.width, level), first: &first };
    let found = (0..if is_own { OWN_ATTEMPTS } else { ATTEMPTS }).find_map(|_| {
        let answer = fill(&thermo, random).or_else(|| known.clone())?;
        Some((digging.attempt(&answer, random, |givens| thermometers_matter(&thermo, givens, level))?, answer))
    });
    let (givens, answer) =
        found.ok_or_else(|| problem!("material-no_sudoku_at_level", level = level).about("shape"))?;
    Ok(Made { board: DigitGrid::board(givens, thermo), answer, level: Some(level), note: None })
}
