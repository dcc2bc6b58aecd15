//! Dates in the book's language.

use chrono::{Datelike, NaiveDate};

use super::Words;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

impl Words {
    fn date_as(&self, key: &str, date: NaiveDate) -> String {
        let day = if date.day() == 1 { self.get("first_day").to_string() } else { date.day().to_string() };
        self.fill(key, &[("day", &day), ("month", &self.get(MONTHS[date.month0() as usize])), ("year", &date.year())])
    }

    /// A puzzle's day in full, then without its year for where room is short.
    pub fn day(&self, date: NaiveDate) -> [String; 2] {
        ["date", "date_without_year"].map(|key| {
            self.sentence(
                "weekday_and_date",
                &[("weekday", &self.keyword("", date.weekday())), ("date", &self.date_as(key, date))],
            )
        })
    }

    pub fn date_range(&self, from: NaiveDate, to: NaiveDate) -> String {
        let key = if from.year() == to.year() && from != to { "date_without_year" } else { "date" };
        self.range(self.date_as(key, from), self.date_as("date", to))
    }
}
