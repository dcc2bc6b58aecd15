//! The date of each puzzle, from which its ID follows.

use chrono::{Datelike, Days, NaiveDate, Weekday, WeekdaySet};

/// The date of the next puzzle.
#[derive(Clone, Copy)]
pub enum Calendar {
    Undated,
    /// The first of these weekdays from that day on.
    Next(NaiveDate, WeekdaySet),
    /// Dated, but an earlier mistake hides the date.
    Lost,
}

impl Calendar {
    pub fn has(self, day: Weekday) -> bool {
        !matches!(self, Self::Next(_, days) if !days.contains(day))
    }

    /// The last day with a puzzle before the first.
    pub fn day_before(self) -> Option<NaiveDate> {
        let Self::Next(first, _) = self else { return None };
        std::iter::successors(first.pred_opt(), NaiveDate::pred_opt).find(|day| self.has(day.weekday()))
    }

    pub fn is_dated(self) -> bool {
        !matches!(self, Self::Undated)
    }

    /// The date that many puzzles on.
    pub fn date(self, puzzles: usize) -> Option<NaiveDate> {
        let Self::Next(first, days) = self else { return None };
        let (weeks, rest) = (puzzles / usize::from(days.len()), puzzles % usize::from(days.len()));
        first.checked_add_days(Days::new(7 * weeks as u64))?.iter_days().filter(|day| self.has(day.weekday())).nth(rest)
    }
}
