//! Which of the built-in answers a puzzle may have, and how gladly.

use super::bank::Answer;
use super::blocks::Mesh;
use super::filler::Candidate;
use crate::board::{Level, Random, Size};

/// From A to Z: how readily a letter crosses others.
const HANDINESS: [usize; 26] = [9, 1, 3, 5, 10, 1, 2, 3, 6, 0, 1, 6, 4, 6, 7, 4, 0, 8, 9, 8, 3, 1, 1, 0, 2, 0];

/// What chance may add to a score.
const LUCK: usize = 24;

/// Easy has at most a tenth of grade 2, medium nothing above that grade, and hard a fifth or more above grade 1.
pub fn is_of_level(grades: &[u8], level: Level) -> bool {
    let above = |grade: u8| grades.iter().filter(|&&own| own > grade).count();
    match level {
        Level::Starter | Level::Easy => above(2) == 0 && 10 * above(1) <= grades.len(),
        Level::Medium => above(2) == 0,
        Level::Hard | Level::Expert => 5 * above(1) >= grades.len(),
    }
}

/// How many of a grid's words may be makeshifts, or at easy be above grade 1 too.
pub fn ration(words: usize, level: Level) -> usize {
    if level == Level::Easy { words / 10 } else { 1 + words / 16 }
}

/// Nothing for a grade that the level lacks.
fn score(grade: u8, level: Level) -> Option<u8> {
    let scores = match level {
        Level::Starter | Level::Easy => [Some(80), Some(42), None],
        Level::Medium => [Some(60), Some(60), None],
        Level::Hard | Level::Expert => [Some(60), Some(72), Some(64)],
    };
    scores[usize::from(grade) - 1]
}

/// Out of a hundred puzzles, how many do without it. Short words of handy letters would else be in every third.
fn rest(answer: &Answer, mesh: Mesh, size: Size) -> usize {
    let handiness = answer.letters.bytes().map(|letter| HANDINESS[usize::from(letter - b'A')]).sum::<usize>();
    let mean = 10 * handiness / answer.letters.len();
    match (mesh, answer.letters.len()) {
        // These have choice enough.
        (Mesh::Lattice, _) => mean,
        _ if size.longer() < 7 => mean.saturating_sub(10).min(75),
        (_, 3) => (3 * mean.saturating_sub(48) / 2).min(62),
        (_, 4) => (2 * mean.saturating_sub(56)).min(58),
        _ => mean.saturating_sub(62),
    }
}

/// With `is_whole`, no answer rests.
pub fn stock<'a>(
    answers: impl Iterator<Item = &'a Answer>,
    (mesh, size, level): (Mesh, Size, Level),
    is_whole: bool,
    random: &mut Random,
) -> Vec<Candidate<'a>> {
    let candidate = |answer: &'a Answer| {
        let is_name = answer.text.starts_with(char::is_uppercase);
        let score = score(answer.grade, level)? - if answer.is_makeshift { 35 } else { 6 * u8::from(is_name) };
        let is_rationed = answer.is_makeshift || level == Level::Easy && answer.grade > 1;
        let chance = random.below(100 * LUCK);
        let score = score + (chance % LUCK) as u8;
        (is_whole || chance / LUCK >= rest(answer, mesh, size))
            .then(|| Candidate { is_rationed, ..answer.candidate(score) })
    };
    answers.filter_map(candidate).collect()
}
