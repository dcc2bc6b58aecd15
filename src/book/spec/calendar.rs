//! Reading the dates of a book's puzzles, and how long a section is.

use chrono::{Datelike, WeekdaySet};

use super::frozen::calendar::Calendar;
use crate::book::MOST_PUZZLES;
use crate::input::{Fields, date, is_dash, number};
use crate::problem;
use crate::problem::{Located, Place, Problem, Remedy, Reported};
use crate::words::{key, phrase};

impl Calendar {
    /// Starts again if the table has a `start`, and keeps to its `days`.
    pub fn read_start(&mut self, fields: &mut Fields) {
        if fields.has("start") {
            *self = fields.value("start", date::parse).map_or(Self::Lost, |start| Self::Next(start, WeekdaySet::ALL));
        }
        let Some(node) = fields.node("days") else { return };
        let days = fields.unless_wrong(|fields| fields.each("days", |node| node.word(weekdays)));
        let days = days.map(|days| days.into_iter().fold(WeekdaySet::EMPTY, |all, some| all.union(some.value)));
        match (*self, days) {
            (Self::Undated, _) => {
                fields.problems.add(problem!("spec-days_without_dates").hint(Remedy::AddStart).at(&node.place));
            }
            (Self::Next(first, _), Ok(days)) if !days.is_empty() => *self = Self::Next(first, days),
            (_, days) => {
                let problem = problem!("spec-empty_list").hint(key!("spec-put_weekday"));
                fields.problems.add_all(days.is_ok_and(WeekdaySet::is_empty).then(|| problem.at(&node.place)));
                *self = Self::Lost;
            }
        }
    }

    /// To the day after the section's `until`, or else after its last puzzle.
    pub fn move_on(&mut self, fields: &Fields, puzzles: Result<usize, Reported>) {
        if self.is_dated() {
            let until = fields.node("until").and_then(|node| node.word(date::parse).ok());
            let last = puzzles.ok().and_then(|puzzles| until.or(self.date(puzzles - 1)));
            *self = last.and_then(|last| last.succ_opt()).map_or(Self::Lost, |next| Self::Next(next, WeekdaySet::ALL));
        }
    }

    /// The puzzles up to and including the section's `until`.
    fn days_until(self, fields: &mut Fields) -> Option<Located<usize>> {
        let last = fields.word("until", date::parse)?;
        let problem = match self {
            Self::Lost => return None,
            Self::Undated => problem!("spec-until_without_start").hint(Remedy::AddStart),
            Self::Next(first, _) if last.value < first => {
                problem!("spec-ends_before_start", first = first.to_string(), last = last.value.to_string())
            }
            Self::Next(first, _) => {
                let days = first.iter_days().take_while(|&day| day <= last.value);
                match days.filter(|day| self.has(day.weekday())).count() {
                    0 => problem!("spec-no_day_comes", first = first.to_string(), last = last.value.to_string()),
                    value => return Some(Located { value, place: last.place }),
                }
            }
        };
        fields.problems.add(problem.at(&last.place));
        None
    }

    /// The number of puzzles in the section at `place`, on which `ids`, `until`, `count` and the
    /// setter's `own` must agree. `so_far` puzzles come before it.
    pub fn length(
        self,
        fields: &mut Fields,
        own: Option<Located<usize>>,
        so_far: usize,
        place: &Place,
    ) -> Result<usize, Reported> {
        let count = fields.word("count", |text| number::whole(text, 1..=MOST_PUZZLES));
        let days = self.days_until(fields);
        let ids = fields.get("ids", |node| match node.items().len() {
            0 => Err(problem!("spec-empty_list").hint(key!("spec-put_ids"))),
            count => Ok(count),
        });
        let mut stated: Vec<_> = own.into_iter().map(|own| (phrase!("spec-own_material"), Some(own))).collect();
        for (key, length) in [("ids", ids), ("until", days), ("count", count)] {
            if fields.has(key) {
                stated.push((key.into(), length));
            }
        }
        if stated.is_empty() && !fields.has_bad_key {
            return fields.problems.refuse(problem!("spec-no_length").hint(Remedy::AddCount).at(place));
        }
        let mut lengths = stated.into_iter().filter_map(|(key, length)| Some((key, length?)));
        let (key, length) = lengths.next().ok_or(Reported)?;
        if let Some((other, found)) = lengths.find(|(_, found)| found.value != length.value) {
            let problem = problem!(
                "spec-lengths_disagree",
                key = other,
                count = found.value,
                other = key,
                other_count = length.value
            );
            return fields.problems.refuse(problem.at(&found.place));
        }
        if so_far + length.value > MOST_PUZZLES {
            return fields.problems.refuse(problem!("spec-too_many_puzzles", most = MOST_PUZZLES).at(&length.place));
        }
        if let Some(Err(problem)) = self.date(length.value - 1).map(date::within_range) {
            return fields.problems.refuse(problem.at(&length.place));
        }
        Ok(length.value)
    }
}

/// "mon", "mon, wed" or "mon-fri".
fn weekdays(text: &str) -> Result<WeekdaySet, Problem> {
    let mut days = WeekdaySet::EMPTY;
    for part in text.split(',') {
        let (from, to) = part.split_once(is_dash).unwrap_or((part, part));
        let (from, to) = (date::weekday(from)?, date::weekday(to)?);
        let run = std::iter::successors(Some(from), |&day| (day != to).then(|| day.succ()));
        days = days.union(run.collect());
    }
    Ok(days)
}
