//! For tests: what must hold of any kind's techniques.

use super::{Deduced, Reasoning, Solver, Values};
use crate::board::{Board, Goal, Level, Random};
use crate::words::Words;

/// `answer` is one of the board's solutions, of which it may have several. No technique strikes it, and
/// each level gets as far by single deductions in any order as it does by rounds.
pub fn assert_sound<B: Deduced>(board: &B, answer: &[u8], random: &mut Random) {
    let rules = board.rules();
    let text = board.text().join("\n");
    for level in Level::ALL {
        let mut by_rounds = Solver::new(&rules);
        assert_eq!(by_rounds.settle(level), Ok(()), "{text}");
        assert!(by_rounds.sheet().iter().zip(answer).all(|(values, &value)| values.has(value)), "{level:?}\n{text}");
        if level < Level::Expert {
            assert_eq!(one_by_one(&rules, level, random), by_rounds.sheet(), "{level:?}\n{text}");
        }
    }
}

fn one_by_one<R: Reasoning>(rules: &R, level: Level, random: &mut Random) -> Vec<Values> {
    let mut sheet = rules.start();
    loop {
        let methods = R::LADDER.iter().filter(|method| method.level <= level);
        let mut looks: Vec<_> =
            methods.flat_map(|method| (method.units)(rules).map(|unit| (method.find, unit))).collect();
        random.shuffle(&mut looks);
        let before = sheet.clone();
        for (find, unit) in looks {
            let mut finds = super::look::Finds::default();
            find(rules, unit, &mut super::Look { sheet: &sheet, finds: &mut finds, telling: None, wants_one: true });
            finds.each().take(1).flatten().for_each(|&(slot, keep)| sheet[slot] = sheet[slot] & keep);
        }
        if sheet == before {
            return sheet;
        }
    }
}

/// The first step of a technique, or else why the puzzle has no solution.
pub fn first_step(board: &dyn Board, technique: &str) -> String {
    let walk = board.walk(&[], Goal::End);
    let step = walk.steps.iter().find(|step| step.reason.technique.name() == technique);
    step.map(|step| step.sentence()).or(walk.clash).map_or("nothing".into(), |phrase| Words::default().say(&phrase))
}

/// From text as `solve` reads it, with `/` between the rows.
pub fn read(kind: &str, rows: &str) -> crate::board::AnyBoard {
    let source = crate::problem::Source::new("test", format!("{kind}\n{}", rows.replace('/', "\n")));
    crate::import::boards(&source).unwrap().remove(0)
}
