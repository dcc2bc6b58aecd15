//! For tests: what must hold of any kind's techniques.

use super::{Deduced, Reasoning, Solver, Values};
use crate::board::{Answer, Board, Budget, Goal, Holding, Level, Random};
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

/// Holds the proof and the techniques against a list of all solutions, and says whether there are none, one or more.
/// `can_go_on` judges the values of the first slots; `printed` has those of the slots that are not open.
pub fn assert_agrees<B: Deduced>(
    board: &B,
    printed: &[Option<u8>],
    can_go_on: impl Fn(&[u8]) -> bool,
    random: &mut Random,
) -> usize {
    let mut answers = vec![Answer::new()];
    for (number, &(_, holding)) in board.slots().all().iter().enumerate() {
        let values: Vec<_> = match holding {
            Holding::Open { lowest, highest } => (lowest..=highest).collect(),
            Holding::Printed | Holding::Absent => vec![printed[number].unwrap()],
        };
        let longer = answers.iter().flat_map(|begun| values.iter().map(|&value| [begun, &[value][..]].concat()));
        answers = longer.filter(|begun| can_go_on(begun)).collect();
    }
    let count = answers.len().min(2);
    assert_eq!(board.solutions(Budget::Limited).count(), Some(count as u8), "{}", board.text().join("\n"));
    match random.pick(answers.iter()) {
        Some(answer) => assert_sound(board, answer, random),
        None => assert!(board.graded().is_none(), "{}", board.text().join("\n")),
    }
    count
}

/// Each of no solution, one and several must come up.
pub fn assert_all_verdicts(tries: usize, mut verdict: impl FnMut(&mut Random) -> usize) {
    let (mut random, mut seen) = (Random::new("verdicts"), [0; 3]);
    (0..tries).for_each(|_| seen[verdict(&mut random)] += 1);
    assert!(seen.iter().all(|&count| count > 1), "{seen:?}");
}

/// The example of each lesson, in words.
pub fn lessons(kind: crate::board::Kind) -> String {
    let line = |lesson: &crate::board::Lesson| {
        let name = lesson.technique.name();
        let board = crate::import::Stored::all(kind, lesson)[0].board().unwrap();
        let example = crate::puzzle::Example::new(lesson, board).unwrap();
        format!("{name}: {}\n", Words::default().say(&example.shown().sentence()))
    };
    kind.course.unwrap().lessons.iter().map(line).collect()
}

/// Each text, with `/` between its lines, is refused with these words.
pub fn assert_refused(cases: &[(&str, &str)]) {
    for (text, cause) in cases {
        let source = crate::problem::Source::new("test", text.replace(" / ", "\n"));
        let error = crate::import::boards(&source).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

/// The one puzzle of a game ID.
pub fn of_game_id(id: &str) -> crate::board::AnyBoard {
    crate::import::boards(&crate::problem::Source::new("test", id)).unwrap().remove(0)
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
