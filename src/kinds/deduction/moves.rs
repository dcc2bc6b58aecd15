//! Deductions one by one: making them again, with words, and leaving out those that are not needed.

use super::look::{Finds, Telling};
use super::{Change, Look, Reasoning, Values, Why};
use crate::words::Phrase;

/// One deduction, by where to find it again.
#[derive(Clone)]
pub struct Move {
    pub method: usize,
    pub unit: usize,
    /// Slots with what they keep. There are none if the look found a clash.
    pub keeps: Vec<(usize, Values)>,
}

/// What a move gives when it is made again.
pub enum Outcome {
    /// What it rested on is missing, or it is no news.
    Nothing,
    Changes(Vec<Change>, Option<Why>),
    Clash(Option<Phrase>),
}

/// What a run of moves is for.
#[derive(Clone, Copy)]
pub enum Aim {
    Fill,
    Clash,
}

impl Move {
    /// It changes the sheet, and says why if it is `with_words`.
    pub fn make<R: Reasoning>(&self, rules: &R, sheet: &mut [Values], with_words: bool) -> Outcome {
        let look = |telling: Option<&mut Telling>| {
            let mut finds = Finds::default();
            (R::LADDER[self.method].find)(
                rules,
                self.unit,
                &mut Look { sheet, finds: &mut finds, telling, wants_one: true },
            );
            finds
        };
        let finds = look(None);
        let shared =
            |keeps: &[(usize, Values)]| keeps.iter().filter(|new| self.keeps.iter().any(|old| old.0 == new.0)).count();
        let likest =
            finds.each().enumerate().min_by_key(|(_, keeps)| (*keeps != self.keeps, usize::MAX - shared(keeps)));
        let found = likest.filter(|(_, keeps)| shared(keeps) > 0);
        let mut telling = Telling { wanted: found.map_or(usize::MAX, |(at, _)| at), ..Telling::default() };
        if with_words {
            look(Some(&mut telling));
        }
        if finds.is_broken {
            return Outcome::Clash(telling.clash);
        }
        let Some((_, keeps)) = found else { return Outcome::Nothing };
        let mut changes = Vec::new();
        for &(slot, keep) in keeps {
            let (before, after) = (sheet[slot], sheet[slot] & keep);
            if after.is_empty() {
                return Outcome::Clash(Some(rules.dead_end(slot)));
            }
            sheet[slot] = after;
            changes.extend((after != before).then(|| Change { slot: rules.slot(slot), before, after }));
        }
        Outcome::Changes(changes, telling.why)
    }
}

/// How many of the moves it takes to get there, if they do.
fn needed<'a, R: Reasoning>(
    rules: &R,
    start: &[Values],
    moves: impl Iterator<Item = &'a Move>,
    aim: Aim,
) -> Option<usize> {
    let mut sheet = start.to_vec();
    let is_there = |outcome: Outcome| match (aim, outcome) {
        (Aim::Fill, Outcome::Changes(changes, _)) => changes.iter().any(|change| !change.after.is_open()),
        (Aim::Clash, Outcome::Clash(_)) => true,
        _ => false,
    };
    moves.map(|one| one.make(rules, &mut sheet, false)).position(is_there).map(|at| at + 1)
}

/// The last move, and those that have changed a unit which it or another of them looks at.
fn within_sight<R: Reasoning>(rules: &R, moves: &[Move]) -> Vec<Move> {
    let mut seen = vec![false; rules.whole() + 1];
    let mut kept = Vec::new();
    for one in moves.iter().rev() {
        let is_seen = |&(slot, _): &(usize, Values)| rules.units_of(slot).iter().any(|&unit| seen[usize::from(unit)]);
        if kept.is_empty() || seen[rules.whole()] || one.keeps.iter().any(is_seen) {
            seen[one.unit] = true;
            kept.push(one.clone());
        }
    }
    kept.reverse();
    kept
}

/// Of moves that get there, some that do so with none to spare.
pub fn shortened<R: Reasoning>(rules: &R, start: &[Values], mut moves: Vec<Move>, aim: Aim) -> Vec<Move> {
    if moves.len() < 2 {
        return moves;
    }
    let Some(count) = needed(rules, start, moves.iter(), aim) else { return moves };
    moves.truncate(count);
    let near = within_sight(rules, &moves);
    if needed(rules, start, near.iter(), aim).is_some() {
        moves = near;
    }
    let mut at = moves.len() - 1;
    while at > 0 {
        at -= 1;
        if let Some(count) = needed(rules, start, moves[..at].iter().chain(&moves[at + 1..]), aim) {
            moves.remove(at);
            moves.truncate(count);
            at = at.min(count - 1);
        }
    }
    moves
}
