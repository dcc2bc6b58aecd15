//! Dates in the book's language.

use chrono::{Datelike, NaiveDate};

use super::{Key, Phrase, Words, key, phrase};

const MONTHS: [Key; 12] = [
    key!("january"),
    key!("february"),
    key!("march"),
    key!("april"),
    key!("may"),
    key!("june"),
    key!("july"),
    key!("august"),
    key!("september"),
    key!("october"),
    key!("november"),
    key!("december"),
];
const WEEKDAYS: [Key; 7] = [
    key!("monday"),
    key!("tuesday"),
    key!("wednesday"),
    key!("thursday"),
    key!("friday"),
    key!("saturday"),
    key!("sunday"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Year {
    Shown,
    /// Where room is short, or the year is plain from what follows.
    LeftOut,
}

fn date_phrase(date: NaiveDate, year: Year) -> Phrase {
    let day = if date.day() == 1 { Phrase::Word(key!("first_day")) } else { Phrase::Number(date.day() as usize) };
    let month = MONTHS[date.month0() as usize];
    match year {
        Year::Shown => phrase!("date", day = day, month = month, year = date.year().to_string()),
        Year::LeftOut => phrase!("date_without_year", day = day, month = month),
    }
}

impl Words {
    /// A puzzle's day, with its weekday.
    pub fn day(&self, date: NaiveDate, year: Year) -> String {
        let weekday = WEEKDAYS[date.weekday().num_days_from_monday() as usize];
        self.say(&phrase!("weekday_and_date", weekday = weekday, date = date_phrase(date, year)).sentence())
    }

    pub fn month(&self, date: NaiveDate, year: Year) -> String {
        let month = MONTHS[date.month0() as usize];
        self.say(
            &match year {
                Year::Shown => phrase!("month_and_year", month = month, year = date.year().to_string()),
                Year::LeftOut => month.into(),
            }
            .sentence(),
        )
    }

    pub fn date_range(&self, from: NaiveDate, to: NaiveDate) -> String {
        let first_year = if from.year() == to.year() && from != to { Year::LeftOut } else { Year::Shown };
        self.range(&self.say(&date_phrase(from, first_year)), &self.say(&date_phrase(to, Year::Shown)))
    }
}
