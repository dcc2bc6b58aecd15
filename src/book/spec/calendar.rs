//! The dates of a book's puzzles, and how long a section is.

use chrono::{Days, NaiveDate};

use crate::book::MOST_PUZZLES;
use crate::input::{Fields, date, number};
use crate::problem::{Located, Place, Problem, Remedy, Reported};

/// The date of the next puzzle.
#[derive(Clone, Copy)]
pub enum Calendar {
    Undated,
    Next(NaiveDate),
    /// Dated, but an earlier mistake hides the date.
    Lost,
}

impl Calendar {
    /// Starts again if the table has a `start`.
    pub fn read_start(&mut self, fields: &mut Fields) {
        if fields.has("start") {
            *self = fields.value("start", date::parse).map_or(Self::Lost, Self::Next);
        }
    }

    pub fn is_dated(self) -> bool {
        !matches!(self, Self::Undated)
    }

    /// The date that many puzzles on.
    pub fn date(self, puzzles: usize) -> Option<NaiveDate> {
        let Self::Next(first) = self else { return None };
        first.checked_add_days(Days::new(puzzles as u64))
    }

    pub fn move_on(&mut self, puzzles: Result<usize, Reported>) {
        if self.is_dated() {
            *self = puzzles.ok().and_then(|puzzles| self.date(puzzles)).map_or(Self::Lost, Self::Next);
        }
    }

    /// The puzzles up to and including the section's `until`.
    fn days_until(self, fields: &mut Fields) -> Option<Located<usize>> {
        let last = fields.word("until", date::parse)?;
        let problem = match self {
            Self::Lost => return None,
            Self::Undated => Problem::new("until needs a first day, and this section has none").hint(Remedy::AddStart),
            Self::Next(first) if last.value < first => {
                Problem::new(format!("this section would end on {}, before it starts on {first}", last.value))
                    .hint("check the year, and where the section before it ends")
            }
            Self::Next(first) => {
                return Some(Located { value: (last.value - first).num_days() as usize + 1, place: last.place });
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
            0 => Err(Problem::new("this list is empty").hint("put the IDs of the puzzles in it")),
            count => Ok(count),
        });
        let mut stated: Vec<_> = own.into_iter().map(|own| ("what you have set", Some(own))).collect();
        for (key, length) in [("ids", ids), ("until", days), ("count", count)] {
            if fields.has(key) {
                stated.push((key, length));
            }
        }
        if stated.is_empty() && !fields.has_bad_key {
            let problem = Problem::new("this section does not say how many puzzles it has");
            return fields.problems.refuse(problem.hint(Remedy::AddCount).at(place));
        }
        let mut lengths = stated.into_iter().filter_map(|(key, length)| Some((key, length?)));
        let (key, length) = lengths.next().ok_or(Reported)?;
        if let Some((other, found)) = lengths.find(|(_, found)| found.value != length.value) {
            let counts = format!("{other} makes {} puzzles, and {key} makes {}", found.value, length.value);
            let problem = Problem::new(format!("{other} and {key} disagree: {counts}"));
            let hint = format!("remove one of the two, or make {other} match");
            return fields.problems.refuse(problem.hint(hint).at(&found.place));
        }
        if so_far + length.value > MOST_PUZZLES {
            let problem = Problem::new(format!("this makes more than {MOST_PUZZLES} puzzles, the limit for a book"));
            return fields.problems.refuse(problem.hint("split it into volumes").at(&length.place));
        }
        if let Some(Err(problem)) = self.date(length.value - 1).map(date::within_range) {
            return fields.problems.refuse(problem.at(&length.place));
        }
        Ok(length.value)
    }
}
