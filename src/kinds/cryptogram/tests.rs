use std::collections::BTreeSet;

use super::board::Cryptogram;
use super::edition_3::MAKER;
use crate::board::{Board, Budget, Edition, Level, Notation, Random, Size, Style, Subject, Target};
use crate::kinds::cipher::List;
use crate::kinds::vocabulary::Topic;
use crate::words::Language;

#[test]
fn starters_must_settle_each_doubt_and_each_letter_that_only_a_name_has() {
    let count = |text: &str, starters: &str| {
        let mut board = Cryptogram::new(text.into(), Default::default(), List::Ours).unwrap();
        board.grid.reveal(&BTreeSet::from_iter(starters.chars()));
        board.solutions(Budget::Limited).count().unwrap()
    };
    assert_eq!([count("The cat sat.", "THEAS"), count("The cat sat.", "THEASC")], [2, 1]);
    assert_eq!(
        [count("The cat, Zeta.", "THEAC"), count("The cat, Ztea.", "THEAC"), count("The cat, Ztea.", "THEACZ")],
        [2, 2, 1]
    );
}

#[test]
fn lines_break_between_words() {
    let board =
        Cryptogram::new("Sea otters hold hands, well-known-and-much-loved.".into(), Default::default(), List::Ours)
            .unwrap();
    let rows = board.solution_rows(&board.grid.answer());
    assert_eq!([&rows[0], &rows[2], &rows[4]], ["SEA#OTTERS#HOLD###", "HANDS##WELL#KNOWN#", "AND#MUCH#LOVED####"]);
}

/// The starters owe nothing to chance, so no ID can fail. `FACTS=1` tries every one, and else each twentieth.
#[test]
fn facts_give_a_puzzle_at_every_level() {
    let step = if std::env::var_os("FACTS").is_some() { 1 } else { 20 };
    let mut failed = Vec::new();
    for language in ["en", "en-US"].map(|tag| Language::tagged(tag).unwrap()) {
        for (number, topic) in (0..).zip(Topic::all(language, Edition::Three)).step_by(step) {
            let subject = Subject { edition: Edition::Three, language, topic: Some(number), ..Subject::default() };
            for &level in Level::Hard.and_below() {
                let target = Target { size: Size::square(1), style: Style::STANDARD, level, prefill: false, subject };
                failed.extend(
                    MAKER.generate(target, &mut Random::new("")).is_none().then(|| format!("{topic:?} {level:?}")),
                );
            }
        }
    }
    assert_eq!(failed, [""; 0]);
}
