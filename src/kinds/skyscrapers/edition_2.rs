//! Draws a Latin square with all its clues and a few givens, changes it until the level's logic finishes, and takes
//! away what that logic does without. Frozen.

use std::sync::Arc;

use super::lines::{Lines, Town};
use crate::board::Level::{Easy, Expert, Hard, Medium};
use crate::board::{Answer, AnyBoard, Catalogue, Edition, Random, Sizes, Style, Target};
use crate::kinds::deduction::{Draft, Values, dig};

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Two,
    sizes: Sizes::Squares(&[4, 5, 6, 7, 8]),
    default_side: 6,
    styles: &[Style::STANDARD],
    starters: None,
    levels: |size, _| {
        match size.width {
            4 => Medium,
            5 | 6 => Expert,
            _ => Hard,
        }
        .and_below()
    },
    week: [
        (4, Style::STANDARD, Easy),
        (5, Style::STANDARD, Easy),
        (6, Style::STANDARD, Easy),
        (5, Style::STANDARD, Medium),
        (6, Style::STANDARD, Medium),
        (6, Style::STANDARD, Hard),
        (7, Style::STANDARD, Hard),
    ],
    generate,
};

const ATTEMPTS: usize = 10_000;
/// Before another square is tried.
const CHANGES: usize = 3000;

fn generate(Target { size, level, .. }: Target, random: &mut Random) -> Option<(AnyBoard, Answer)> {
    let side = size.width;
    (0..ATTEMPTS).find_map(|_| {
        let mut shown: Vec<_> = (0..size.area()).collect();
        random.shuffle(&mut shown);
        shown.truncate(if side < 6 {
            side - 3
        } else if level == Easy {
            side
        } else {
            2 * side - 8
        });
        let square = Square::new(side, latin_square(side, random), shown);
        let Square { town: whole, answer, mut shown } = square.eased(level.min(Medium), CHANGES, random)?;
        let mut views: Vec<_> = (size.area()..size.area() + 4 * side).collect();
        random.shuffle(&mut views);
        // An easy puzzle keeps most of its clues.
        shown.extend(&views[..if level == Easy { side } else { views.len() }]);
        let mut town = whole.clone();
        let show = |town: &mut Town, clue: usize, is_shown: bool| match clue.checked_sub(size.area()) {
            Some(view) => town.clues[view] = whole.clues[view].filter(|_| is_shown),
            None => town.givens[clue] = whole.givens[clue].filter(|_| is_shown),
        };
        dig(&mut town, level, shown, 0, show).then(|| (Arc::new(town) as AnyBoard, answer))
    })
}

/// Cell by cell. A row that gets stuck starts again, and some way to finish it always exists.
fn latin_square(side: usize, random: &mut Random) -> Answer {
    let mut square = Answer::new();
    while square.len() < side * side {
        let (row_start, col) = (square.len() / side * side, square.len() % side);
        let used = square[row_start..].iter().chain(square.iter().skip(col).step_by(side));
        let free = used.fold(Values::between(1, side as i32), |free, &digit| free - Values::only(digit));
        match random.pick(free.iter()) {
            Some(digit) => square.push(digit),
            None => square.truncate(row_start),
        }
    }
    square
}

struct Square {
    town: Town,
    answer: Answer,
    /// The slots that are given.
    shown: Vec<usize>,
}

impl Square {
    fn new(side: usize, answer: Answer, shown: Vec<usize>) -> Self {
        let mut town = Town::empty(side);
        shown.iter().for_each(|&slot| town.givens[slot] = Some(answer[slot]));
        for (clue, slots) in town.clues.iter_mut().zip(&Lines::of(side).views) {
            let see = |(count, tallest): (u8, u8), &slot: &usize| {
                (count + u8::from(answer[slot] > tallest), tallest.max(answer[slot]))
            };
            *clue = Some(slots.iter().fold((0, 0), see).0);
        }
        Self { town, answer, shown }
    }
}

impl Draft for Square {
    type Rules = Town;

    fn rules(&self) -> &Town {
        &self.town
    }

    /// A given moves to the slot; or its line and another trade the fewest heights that keep the square Latin.
    fn changed(&self, slot: usize, random: &mut Random) -> Option<Self> {
        let (side, mut answer, mut shown) = (self.town.side, self.answer.clone(), self.shown.clone());
        if random.one_in(2) {
            shown[random.below(self.shown.len())] = slot;
        } else {
            let (first, own, start) =
                if random.one_in(2) { (0, slot / side, slot % side) } else { (side, slot % side, slot / side) };
            let other = (own + random.within(1..=side - 1)) % side;
            let [own, other] = [own, other].map(|line| &Lines::of(side).views[2 * (first + line)]);
            let mut at = start;
            loop {
                answer.swap(own[at], other[at]);
                at = own.iter().position(|&slot| self.answer[slot] == self.answer[other[at]])?;
                if at == start {
                    break;
                }
            }
        }
        Some(Self::new(side, answer, shown))
    }
}
