//! Dates and weekdays as people write them.

use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate, Weekday};

use super::{Keyword, fold};
use crate::input::UnicodeNormalization;
use crate::problem;
use crate::problem::Problem;
use crate::words::{Key, Phrase, key, phrase};

pub const YEARS: RangeInclusive<i32> = 1900..=2999;

/// Each month with its names in the languages that dates are read in.
const MONTHS: [(Key, [&str; 4]); 12] = [
    (key!("january"), ["January", "Januar", "janvier", "enero"]),
    (key!("february"), ["February", "Februar", "février", "febrero"]),
    (key!("march"), ["March", "März", "mars", "marzo"]),
    (key!("april"), ["April", "April", "avril", "abril"]),
    (key!("may"), ["May", "Mai", "mai", "mayo"]),
    (key!("june"), ["June", "Juni", "juin", "junio"]),
    (key!("july"), ["July", "Juli", "juillet", "julio"]),
    (key!("august"), ["August", "August", "août", "agosto"]),
    (key!("september"), ["September", "September", "septembre", "septiembre"]),
    (key!("october"), ["October", "Oktober", "octobre", "octubre"]),
    (key!("november"), ["November", "November", "novembre", "noviembre"]),
    (key!("december"), ["December", "Dezember", "décembre", "diciembre"]),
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
    let mut months = (1..).zip(&MONTHS).filter(|(_, (_, names))| fits(names));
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
    let typed = || Phrase::quoted(text.trim());
    let with_form = |problem: Problem| problem.hint(key!("input-write_date"));
    let not_a_date = || with_form(problem!("input-not_a_date", text = typed()));
    let (mut numbers, mut named_month, mut named_day) = (Vec::new(), None, None);
    for token in tokens(without_time(text)) {
        match token.parse::<u32>() {
            Ok(n) if token.len() == 8 => numbers.extend([(n / 10_000, 4), (n / 100 % 100, 2), (n % 100, 2)]),
            Ok(n) => numbers.push((n, token.len())),
            _ if ["st", "nd", "rd", "th", "er", "of", "de", "the"].contains(&token.as_str()) => {}
            _ if named_month.is_none() && month(&token).is_some() => named_month = month(&token),
            _ => named_day = Some(weekday(&token).map_err(|_| not_a_date())?),
        }
    }
    let (year, month, day) = match (named_month, &numbers[..]) {
        (Some(month), &[(year, 4), (day, 1..=2)] | &[(day, 1..=2), (year, 4)]) => (year, month, day),
        (None, &[(year, 4), (month, 1..=2), (day, 1..=2)]) => (year, month, day),
        (None, &[(a @ 1..=12, _), (b @ 1..=12, _), (year, 4)]) if a != b => return Err(ambiguous(text, a, b, year)),
        (None, &[(a, 1..=2), (b, 1..=2), (year, 4)]) => (year, a.min(b), a.max(b)),
        (None, &[(_, 1..=2), (_, 1..=2), (_, 2)]) | (Some(_), &[(_, 1..=2), (_, 2)]) => {
            return Err(with_form(problem!("input-short_year", text = typed())));
        }
        _ => return Err(not_a_date()),
    };
    let date = NaiveDate::from_ymd_opt(year as i32, month, day)
        .ok_or_else(|| with_form(problem!("input-not_in_calendar", text = typed())))?;
    if named_day.is_some_and(|day| day != date.weekday()) {
        let weekday = WEEKDAYS[date.weekday().num_days_from_monday() as usize];
        return Err(with_form(problem!(
            "input-wrong_weekday",
            text = typed(),
            date = date.to_string(),
            weekday = weekday
        )));
    }
    within_range(date)
}

pub fn within_range(date: NaiveDate) -> Result<NaiveDate, Problem> {
    if YEARS.contains(&date.year()) {
        return Ok(date);
    }
    let [first, last] = [YEARS.start(), YEARS.end()].map(i32::to_string);
    Err(problem!("input-date_out_of_range", date = date.to_string(), first = first, last = last))
}

fn ambiguous(text: &str, a: u32, b: u32, year: u32) -> Problem {
    let reading = |day: u32, month: u32| {
        let date = format!("{year}-{month:02}-{day:02}");
        phrase!("input-date_reading", date = date, day = day as usize, month = MONTHS[month as usize - 1].0)
    };
    problem!("input-day_or_month", text = Phrase::quoted(text.trim()), first = reading(a, b), second = reading(b, a))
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
