//! Dates and weekdays as people write them.

use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate, Weekday};

use super::{Keyword, fold};
use crate::input::UnicodeNormalization;
use crate::problem::{Problem, quote};

pub const YEARS: RangeInclusive<i32> = 1900..=2999;

/// Each month in the languages that books can be printed in, English first.
const MONTHS: [[&str; 4]; 12] = [
    ["January", "Januar", "janvier", "enero"],
    ["February", "Februar", "février", "febrero"],
    ["March", "März", "mars", "marzo"],
    ["April", "April", "avril", "abril"],
    ["May", "Mai", "mai", "mayo"],
    ["June", "Juni", "juin", "junio"],
    ["July", "Juli", "juillet", "julio"],
    ["August", "August", "août", "agosto"],
    ["September", "September", "septembre", "septiembre"],
    ["October", "Oktober", "octobre", "octubre"],
    ["November", "November", "novembre", "noviembre"],
    ["December", "Dezember", "décembre", "diciembre"],
];

impl Keyword for Weekday {
    const WHAT: crate::words::Key = crate::key!("keyword-weekday");
    const NAMES: &'static [(&'static str, Self)] = &[
        ("monday", Self::Mon),
        ("tuesday", Self::Tue),
        ("wednesday", Self::Wed),
        ("thursday", Self::Thu),
        ("friday", Self::Fri),
        ("saturday", Self::Sat),
        ("sunday", Self::Sun),
    ];
}

/// A weekday from its name, its plural, or the first two letters or more.
pub fn weekday(text: &str) -> Result<Weekday, Problem> {
    let short = fold(text.trim().trim_end_matches('.'));
    let fits = |name: &str| {
        short.len() >= 2 && (format!("{name}s").starts_with(&short) || name == "wednesday" && short == "weds")
    };
    Weekday::all().find(|day| fits(day.name())).map_or_else(|| Weekday::parse(text), Ok)
}

fn month(word: &str) -> Option<u32> {
    let fits = |names: &[&str; 4]| word.len() >= 3 && names.iter().any(|name| fold(name).starts_with(word));
    let mut months = (1..).zip(&MONTHS).filter(|(_, names)| fits(names));
    months.next().filter(|_| months.next().is_none()).map(|(number, _)| number)
}

/// Runs of digits and runs of letters.
fn tokens(text: &str) -> Vec<String> {
    let chars: Vec<char> = text.nfkc().collect();
    let class = |c: &char| (c.is_ascii_digit(), c.is_alphabetic());
    let runs = chars.chunk_by(|a, b| class(a) == class(b)).filter(|run| run[0].is_alphanumeric());
    runs.map(|run| fold(&run.iter().collect::<String>())).collect()
}

/// The text without a time of day: spreadsheets add midnight to every date.
fn without_time(text: &str) -> &str {
    let Some(colon) = text.find(':') else { return text };
    text[..colon].trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches(['T', 't', ' '])
}

pub fn parse(text: &str) -> Result<NaiveDate, Problem> {
    let problem = |what: &str| {
        Problem::new(format!("{} {what}", quote(text.trim()))).hint("write it as 2027-01-31 or \"31 January 2027\"")
    };
    let (mut numbers, mut named_month, mut named_day) = (Vec::new(), None, None);
    for token in tokens(without_time(text)) {
        match token.parse::<u32>() {
            Ok(n) if token.len() == 8 => numbers.extend([(n / 10_000, 4), (n / 100 % 100, 2), (n % 100, 2)]),
            Ok(n) => numbers.push((n, token.len())),
            _ if ["st", "nd", "rd", "th", "er", "of", "de", "the"].contains(&token.as_str()) => {}
            _ if named_month.is_none() && month(&token).is_some() => named_month = month(&token),
            _ => named_day = Some(weekday(&token).map_err(|_| problem("is not a date"))?),
        }
    }
    let (year, month, day) = match (named_month, &numbers[..]) {
        (Some(month), &[(year, 4), (day, 1..=2)] | &[(day, 1..=2), (year, 4)]) => (year, month, day),
        (None, &[(year, 4), (month, 1..=2), (day, 1..=2)]) => (year, month, day),
        (None, &[(a @ 1..=12, _), (b @ 1..=12, _), (year, 4)]) if a != b => return Err(ambiguous(text, a, b, year)),
        (None, &[(a, 1..=2), (b, 1..=2), (year, 4)]) => (year, a.min(b), a.max(b)),
        (None, &[(_, 1..=2), (_, 1..=2), (_, 2)]) | (Some(_), &[(_, 1..=2), (_, 2)]) => {
            return Err(problem("is ambiguous without a year of four digits"));
        }
        _ => return Err(problem("is not a date")),
    };
    let date = NaiveDate::from_ymd_opt(year as i32, month, day).ok_or_else(|| problem("is not in the calendar"))?;
    if named_day.is_some_and(|day| day != date.weekday()) {
        return Err(problem(&format!("names the wrong weekday: {date} is a {}", date.format("%A"))));
    }
    within_range(date)
}

pub fn within_range(date: NaiveDate) -> Result<NaiveDate, Problem> {
    if YEARS.contains(&date.year()) {
        return Ok(date);
    }
    Err(Problem::new(format!("the date {date} is out of range")).hint(format!(
        "dates run from the year {} to {}",
        YEARS.start(),
        YEARS.end()
    )))
}

fn ambiguous(text: &str, a: u32, b: u32, year: u32) -> Problem {
    let reading =
        |day: u32, month: u32| format!("{year}-{month:02}-{day:02} for {day} {}", MONTHS[month as usize - 1][0]);
    Problem::new(format!("{} is ambiguous: its day and month could be swapped", quote(text.trim()))).hint(format!(
        "write {}, or {}",
        reading(a, b),
        reading(b, a)
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_dates_are_read_in_every_form() {
        let forms = "2027-03-14|2027/3/14|2027.03.14|20270314|14 March 2027|March 14, 2027|14th of Mar 2027|14-MAR-2027|\
            Sunday, 14 March 2027|14/03/2027|3/14/2027|14. März 2027|14 de marzo de 2027|2027–03–14|2027-03-14T00:00:00";
        for text in forms.split('|') {
            assert_eq!(parse(text).ok(), NaiveDate::from_ymd_opt(2027, 3, 14), "{text}");
        }
    }

    #[test]
    fn doubtful_dates_are_refused() {
        for text in
            ["01/02/2027", "1.2.27", "2027-02-29", "Monday 14 March 2027", "March 2027", "9999-01-01", "", "12:30"]
        {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
