//! What a clue says by itself, and what two lines say of a height.

use super::lines::Town;
use crate::board::Technique;
use crate::kinds::deduction::houses::{Houses, LARGEST_HOUSE, pairs, places};
use crate::kinds::deduction::{Look, Values, Why};
use crate::words::{Phrase, key, phrase};

pub const ONE_OR_ALL: Technique = Technique::new(key!("one_or_all"));
pub const DISTANCE: Technique = Technique::new(key!("distance"));
pub const X_WING: Technique = Technique::new(key!("x_wing"));

pub fn one_or_all(town: &Town, line: usize, look: &mut Look) {
    let tallest = town.side as u8;
    for (view, clue, slots) in town.views_of(line) {
        if clue == 1 {
            look.keep([(slots[0], Values::only(tallest))], || {
                town.why(line, phrase!("step_sees_one", clue = town.clue_name(view)))
            });
        } else if clue == tallest {
            let stairs = slots.iter().copied().zip((1..=tallest).map(Values::only));
            look.keep(stairs, || town.why(line, phrase!("step_sees_all", clue = town.clue_name(view))));
        }
    }
}

/// The nearer a tower is to a high clue, the more of them must be seen behind it.
pub fn distance(town: &Town, line: usize, look: &mut Look) {
    for (view, clue, slots) in town.views_of(line) {
        let first = town.side + 1 - usize::from(clue);
        let heights = (first..town.side).map(|highest| Values::between(1, highest as i32));
        look.keep(slots.iter().copied().zip(heights), || {
            town.why(line, phrase!("step_distance", clue = town.clue_name(view), height = first))
        });
    }
}

pub fn x_wing(town: &Town, _: usize, look: &mut Look) {
    let (sheet, side) = (look.sheet, town.side);
    for digit in 1..=side as u8 {
        for (first, first_across) in [(0, side), (side, 0)] {
            let mut sets = [Values::NONE; LARGEST_HOUSE];
            (0..side).for_each(|at| sets[at] = places(sheet, town.house(first + at), digit));
            pairs(&sets, &mut |lines, crossing| {
                let slots = |lines: Values| {
                    let of_line = move |line: u8| {
                        crossing.iter().map(move |at| town.house(first + usize::from(line))[usize::from(at)])
                    };
                    lines.iter().flat_map(of_line)
                };
                let others = slots(Values::between(0, side as i32 - 1) - lines);
                look.keep(others.map(|slot| (slot, Values::ALL - Values::only(digit))), || {
                    let names = |first: usize, lines: Values| {
                        Phrase::all(lines.iter().map(|at| town.house_name(first + usize::from(at))))
                    };
                    let (place, others) = (names(first, lines), names(first_across, crossing));
                    let reason = phrase!("step_two_lines", lines = place.clone(), digit = digit, others = others);
                    let whole = lines.iter().flat_map(|line| town.house(first + usize::from(line)));
                    Why { place, evidence: whole.map(|&slot| town.cell(slot)).collect(), reason }
                });
            });
        }
    }
}
