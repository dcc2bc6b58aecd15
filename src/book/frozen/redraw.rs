//! Swaps puzzles of a dealt book for others.
//!
//! A replacement must not change when the book grows, so it is chosen with no regard to the puzzles after it.
//! If one of those has it, that one gives way. Among pictures this is likely, so any that the spec does not
//! name by its number is replaced from the end of their order, which a growing book reaches last.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;

use super::deal::{Deal, Dealer, Draw, REPEATS};
use super::plan::{Pick, Planned};
use crate::board::{Subject, Takes};
use crate::book::Dealt;
use crate::problem;
use crate::problem::{Error, Located};
use crate::puzzle::{Fingerprint, Recipe, Seed};
use crate::words::phrase;

/// The first attempt of a replacement. No other comes near it.
const REDRAWN: usize = 1_000_000;
/// One that gives way starts this part of the order before its end, and so takes none that `redraw` will.
const GIVING_WAY: usize = 6;

/// How `redraw` names a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub enum Rejected {
    /// Counted from zero, once all are sorted.
    Place(usize),
    /// As `Dealt::name` has it.
    Named(String),
}

struct Redrawer<'a> {
    dealer: Dealer<'a>,
    places: Vec<(Dealt, &'a Planned)>,
    /// The puzzles that are still as they were dealt and could give way, each with its place.
    movable: HashMap<Fingerprint, usize>,
    /// For each place, the attempts that it has used up.
    attempts: HashMap<usize, usize>,
    /// For each recipe and start among the last pictures, how many are known to be taken.
    taken: HashMap<(Recipe, usize), usize>,
    /// Every puzzle that a place has had, if `redraw` has any names.
    names: Option<HashMap<String, usize>>,
    redrawn: HashSet<Fingerprint>,
    /// Those that replacements have taken.
    topics: HashSet<u16>,
}

fn fingerprint(puzzle: &Dealt) -> Fingerprint {
    Fingerprint::of(puzzle.proved().board())
}

pub(super) fn apply<'a>(dealer: Dealer<'a>, places: Vec<(Dealt, &'a Planned)>) -> Result<Deal, Error> {
    let plan = dealer.plan;
    let has_names = plan.redraws.iter().any(|redraw| matches!(redraw.value, Rejected::Named(_)));
    let names =
        has_names.then(|| places.iter().enumerate().rev().map(|(at, (puzzle, _))| (puzzle.name(), at)).collect());
    let has_work = !plan.redraws.is_empty() || plan.avoid.values().any(|avoided| avoided.is_redrawn);
    let fingerprints: Vec<_> = places.iter().filter(|_| has_work).map(|(puzzle, _)| fingerprint(puzzle)).collect();
    let movable = fingerprints.iter().copied().zip(0..).filter(|&(_, at)| places[at].1.can_be_redrawn()).collect();
    let (attempts, taken, redrawn, topics) = Default::default();
    let mut book = Redrawer { dealer, places, movable, attempts, taken, names, redrawn, topics };

    let (mut put_aside, mut passed_over, mut notes) = (Vec::new(), Vec::new(), Vec::new());
    for at in (0..fingerprints.len()).filter(|&at| plan.avoid.contains_key(&fingerprints[at])) {
        passed_over.push(book.give_way(at)?);
    }
    for redraw in &plan.redraws {
        let at = match &redraw.value {
            &Rejected::Place(at) => at,
            Rejected::Named(name) if let Some(&at) = book.names.as_ref().and_then(|names| names.get(name)) => at,
            Rejected::Named(name) => {
                notes.push(phrase!("build-redraw_unknown", name = name));
                continue;
            }
        };
        let draw = book.replacement(at, redraw)?;
        if let Some(&later) = book.movable.get(&draw.fingerprint) {
            book.give_way(later)?;
            let (from, to) = (plan.number(later), plan.number(at));
            notes.push(phrase!("build-redraw_moves", from = from, to = to));
        }
        put_aside.push(book.put(at, draw));
    }
    let puzzles = book.places.into_iter().map(|(puzzle, _)| puzzle).collect();
    Ok(Deal { puzzles, put_aside, passed_over, redrawn: book.redrawn, notes })
}

impl Redrawer<'_> {
    fn is_free(&self, draw: &Draw) -> bool {
        !self.dealer.dealt.contains_key(&draw.fingerprint) && !self.dealer.plan.avoid.contains_key(&draw.fingerprint)
    }

    /// Of the book, if this puzzle has a date.
    fn first_day(&self, planned: &Planned) -> Option<NaiveDate> {
        planned.date.and_then(|_| self.dealer.plan.puzzles.iter().find_map(|planned| planned.date))
    }

    /// Gives the puzzle that was there.
    fn put(&mut self, at: usize, draw: Draw) -> Dealt {
        if self.dealer.dealt.insert(draw.fingerprint, self.dealer.plan.number(at)).is_none() {
            self.redrawn.insert(draw.fingerprint);
        }
        if let Some(names) = &mut self.names {
            names.insert(draw.puzzle.name(), at);
        }
        let old = std::mem::replace(&mut self.places[at].0, draw.puzzle);
        self.movable.remove(&fingerprint(&old));
        old
    }

    fn give_way(&mut self, at: usize) -> Result<Dealt, Error> {
        let (puzzle, planned) = self.places[at].clone();
        let draw = match planned.pictures_in_turn() {
            Some((recipe, count)) => self.last_picture(planned, recipe, count, count / GIVING_WAY)?,
            None => self.next_attempt(at, usize::MAX)?,
        };
        let draw = draw.ok_or_else(|| self.dealer.repeat(planned, &Draw::new(puzzle, 0)))?;
        Ok(self.put(at, draw))
    }

    fn replacement(&mut self, at: usize, asked: &Located<Rejected>) -> Result<Draw, Error> {
        let (plan, planned) = (self.dealer.plan, self.places[at].1);
        let number = plan.number(at);
        if matches!(planned.pick, Pick::Fixed(_) | Pick::Own(_, None)) {
            return Err(problem!("build-named_exactly", number = number).at(&asked.place).into());
        }
        // In a sorted section, a number rests on all of the section.
        let last_before = plan.sorted.iter().find(|(run, _)| run.contains(&at)).map_or(at, |(run, _)| run.end - 1);
        let draw = match (&asked.value, planned.pictures_in_turn()) {
            _ if let &Pick::Drawn { recipe, earlier } = &planned.pick
                && recipe.kind().takes(Takes::Texts) =>
            {
                self.other_sentence(planned, recipe, earlier)
            }
            (Rejected::Named(_), Some((recipe, count))) => self.last_picture(planned, recipe, count, 0)?,
            _ => self.next_attempt(at, last_before)?,
        };
        Ok(draw.ok_or_else(|| problem!("build-no_other_like_it", number = number).at(&asked.place))?)
    }

    /// The same sentence in another code would be no other puzzle, so it takes another topic.
    fn other_sentence(&mut self, planned: &Planned, recipe: Recipe, earlier: usize) -> Option<Draw> {
        let subject = recipe.target().subject;
        let spare = self.dealer.plan.rota.spare_topics(recipe.kind(), subject.topic?, self.first_day(planned));
        let about = |topic: u16| {
            let pick = Pick::Drawn { recipe: recipe.about(Subject { topic: Some(topic), ..subject }), earlier };
            Some((topic, self.dealer.search(&Planned { pick, ..planned.clone() }, REDRAWN, 1, &|_| true).ok()?))
        };
        let (topic, draw) =
            spare.into_iter().filter(|topic| !self.topics.contains(topic)).take(REPEATS).find_map(about)?;
        self.topics.insert(topic);
        Some(draw)
    }

    /// The next that is free, or that a place after `last_before` has.
    fn next_attempt(&mut self, at: usize, last_before: usize) -> Result<Option<Draw>, Error> {
        let (planned, first) = (self.places[at].1, self.attempts.get(&at).copied().unwrap_or(REDRAWN));
        let is_wanted = |draw: &Draw| self.is_free(draw) || self.movable.get(&draw.fingerprint) > Some(&last_before);
        let draw = match &planned.pick {
            Pick::Own(_, Some(remake)) => {
                let made =
                    |attempt: usize| Some(Draw::new(Dealt::Own(remake(attempt, self.dealer.cache).ok()?), attempt));
                (first..first + REPEATS).filter_map(made).find(is_wanted)
            }
            _ => Some(self.dealer.search(planned, first, REPEATS, &is_wanted)?).filter(is_wanted),
        };
        self.attempts.extend(draw.as_ref().map(|draw| (at, draw.attempt + 1)));
        Ok(draw)
    }

    /// The last free one of the `count` pictures of the recipe, but for the very last `skipped`.
    fn last_picture(
        &mut self,
        planned: &Planned,
        recipe: Recipe,
        count: usize,
        skipped: usize,
    ) -> Result<Option<Draw>, Error> {
        let (plan, Pick::Drawn { earlier, .. }) = (self.dealer.plan, &planned.pick) else { return Ok(None) };
        // An attempt counts on from the puzzle's own turn.
        let ahead = (Seed::turn(planned.date, *earlier) + REDRAWN) % count;
        let end = Seed::turn(self.first_day(planned), 0) % count + 3 * count - ahead;
        for back in self.taken.get(&(recipe, skipped)).copied().unwrap_or(0)..count {
            let attempt = REDRAWN + (end - 1 - skipped - back) % count;
            let puzzle = self.dealer.cache.puzzle(plan.seed.id(recipe, planned.date, *earlier, attempt))?;
            let has_effort = planned.effort.as_ref().is_none_or(|range| range.value.contains(&puzzle.effort()));
            let draw = Draw::new(Dealt::Generated(puzzle), attempt);
            if has_effort && self.is_free(&draw) {
                self.taken.insert((recipe, skipped), back + 1);
                return Ok(Some(draw));
            }
        }
        Ok(None)
    }
}
