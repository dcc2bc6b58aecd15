//! The lines of a table that head a group of words, and the lists that they start.

use super::WordLayout;
use super::evidence::{IN_TITLES, has_capital, is_among, lack_capitals};
use super::marks::Mark;
use super::table::{Row, Separator, Table, tidy};

/// What teachers number.
const UNITS: &str = "week unit list lesson set group part chapter level day woche einheit liste lektion gruppe teil \
    kapitel semaine unite lecon groupe partie chapitre semana unidad lista leccion grupo parte capitulo";
/// A heading with one of these goes on with the list above it.
const EXTRAS: &str = "bonus challenge extra review";
const DIRECTIONS: &str = "across down waagerecht waagrecht senkrecht horizontal vertical horizontalement \
    verticalement horizontale verticale";

/// The rows of one list.
pub struct Part {
    pub table: Table,
    /// Whether its title was a row.
    pub is_headed: bool,
    /// Whether only a capital told that row from a word.
    pub is_doubtful: bool,
}

/// Such as "Week 2", which is no word.
pub fn is_label(text: &str) -> bool {
    let words = Vec::from_iter(text.split_whitespace());
    let is_number = |word: &str| word.trim_start_matches('#').starts_with(|c: char| c.is_ascii_digit());
    words.windows(2).any(|pair| is_number(pair[1]) && is_among(pair[0], UNITS))
}

impl Row {
    fn as_title(&self) -> String {
        tidy(self.filled().next().unwrap_or("").trim_end_matches(':'))
    }

    fn may_be_heading(&self) -> bool {
        self.is_alone() && self.mark.is_none() && has_capital(&self.as_title())
    }

    fn has_any_of(&self, words: &str) -> bool {
        self.as_title().split(' ').any(|word| is_among(word, words))
    }
}

impl Table {
    /// The rows after this one, up to an empty line.
    fn group_below(&self, at: usize) -> &[Row] {
        let below = &self.rows[at + 1..];
        &below[..below.iter().position(|row| row.is_apart).map_or(below.len(), |last| last + 1)]
    }

    fn has_words_below(&self, at: usize) -> bool {
        self.group_below(at).iter().flat_map(Row::filled).nth(1).is_some()
    }

    /// By its capital, or as the one line with no separator.
    fn stands_out(&self, at: usize, has_clues: bool) -> bool {
        let below = self.group_below(at);
        lack_capitals(below, has_clues) || !below.iter().any(Row::is_alone)
    }

    /// In a sheet of several columns, a cell alone is only the end of the longest.
    fn is_in_lines(&self) -> bool {
        !matches!(self.separator, Separator::Cells(_)) || !self.is_wide()
    }

    /// The first rows of the groups between empty lines, if there are several and each could be a heading.
    fn group_starts(&self, has_clues: bool) -> Vec<usize> {
        let from = |first: usize| {
            let next = |&at: &usize| Some(at + 1 + self.group_below(at).len()).filter(|&at| at < self.rows.len());
            let starts = Vec::from_iter(std::iter::successors(Some(first), next));
            let may_head = |&at: &usize| self.rows[at].may_be_heading() && self.has_words_below(at);
            (starts.len() > 1 && starts.iter().all(may_head)).then_some(starts)
        };
        if self.rows.len() < 2 || !self.is_in_lines() {
            return Vec::new();
        }
        // The whole file may have a title.
        let is_titled = self.rows[0].is_apart && self.rows[0].may_be_heading() && self.stands_out(1, has_clues);
        is_titled.then(|| from(1)).flatten().or_else(|| from(0)).unwrap_or_default()
    }

    /// Whether some groups show that their first line is a heading, and others do not.
    pub fn has_doubtful_headings(&self) -> bool {
        let starts = self.group_starts(false);
        let shown = starts.iter().filter(|&&at| self.stands_out(at, false) || self.is_heading(at, false)).count();
        let sure = starts.iter().filter(|&&at| self.is_heading(at, false)).count();
        !self.is_wide() && (sure + 1..starts.len()).contains(&shown)
    }

    /// By a colon, bold type or a line below it. Where clues are wanted, most colons follow a word that lacks its own.
    fn is_typed_as_heading(&self, at: usize, has_clues: bool) -> bool {
        let (row, next) = (&self.rows[at], self.rows.get(at + 1));
        let starts_group = at == 0 || self.rows[at - 1].is_apart;
        let line = row.place.text().trim_end_matches([',', ';', '"', '\'']);
        let has_colon = line.ends_with(':') && (!has_clues || at == 0 && line.contains(' '));
        let is_stressed =
            row.is_stressed && next.is_some_and(|next| !next.is_stressed && (starts_group || next.mark.is_some()));
        row.is_alone() && (has_colon || is_stressed)
    }

    /// Also by what it says, or by the numbers that start below it.
    fn is_heading(&self, at: usize, has_clues: bool) -> bool {
        let (row, Some(next)) = (&self.rows[at], self.rows.get(at + 1)) else {
            return self.is_typed_as_heading(at, has_clues);
        };
        let starts_group = at == 0 || self.rows[at - 1].is_apart;
        let starts_marks = match next.mark {
            Some(Mark::Number { value: 1, .. }) => starts_group || self.rows[at - 1].mark.is_some(),
            mark => mark.is_some() && starts_group,
        };
        let title = row.as_title();
        let speaks_of_list = title.rsplit_once(' ').is_some_and(|(_, last)| is_among(last, IN_TITLES));
        let says_so = is_label(&title) || starts_group && speaks_of_list && self.has_words_below(at);
        self.is_typed_as_heading(at, has_clues) || row.may_be_heading() && (starts_marks || says_so)
    }

    /// A list for each heading, if the first words have one too. Otherwise the headings are passed over.
    pub fn parts(mut self, asked: Option<WordLayout>, has_clues: bool) -> Vec<Part> {
        let is_one_list = asked == Some(WordLayout::OneList);
        if has_clues || matches!(self.separator, Separator::Sign(_)) {
            let is_wide = self.is_wide();
            self.rows.retain(|row| !(is_wide && row.may_be_heading() && is_among(&row.as_title(), DIRECTIONS)));
        }
        let is_guessed = !is_one_list && self.is_in_lines();
        let is_heading =
            |at| if is_guessed { self.is_heading(at, has_clues) } else { self.is_typed_as_heading(at, has_clues) };
        let sure = Vec::from_iter((0..self.rows.len()).map(is_heading));
        let mut starts = if is_one_list { Vec::new() } else { self.group_starts(has_clues) };
        let are_shown = starts.iter().all(|&at| sure[at] || self.stands_out(at, has_clues));
        if !are_shown && asked != Some(WordLayout::Columns) || self.title.is_some() && starts.iter().all(|&at| sure[at])
        {
            starts.clear();
        }
        let is_by_group = !starts.is_empty();
        starts.extend((0..sure.len()).filter(|&at| sure[at]));
        starts.sort_unstable();
        starts.dedup();
        let is_heading = Vec::from_iter((0..sure.len()).map(|at| starts.binary_search(&at).is_ok()));
        starts.retain(|&at| at == 0 || !self.rows[at].has_any_of(EXTRAS));

        let is_headed = starts.first().is_some_and(|&first| first == 0 || first == 1 && self.rows[0].may_be_heading());
        if starts.len() < 2 || !is_headed || is_one_list || self.title.is_some() && !is_by_group {
            // Any other first line is judged as a title.
            let is_headed = !sure.is_empty() && self.is_typed_as_heading(0, has_clues);
            if is_headed && self.title.is_none() && starts.len() == 1 {
                self.title = Some(self.rows[0].as_title());
            }
            let mut is_kept = is_heading.iter().enumerate().map(|(at, &is)| if at == 0 { !is_headed } else { !is });
            self.rows.retain(|_| is_kept.next() == Some(true));
            return vec![Part { table: self, is_headed, is_doubtful: false }];
        }
        let part = |(&start, end): (&usize, usize)| {
            let rows = (start..end).filter(|&at| !is_heading[at]).map(|at| self.rows[at].clone()).collect();
            let heading = &self.rows[start];
            let table = Table {
                title: Some(heading.as_title()),
                rows,
                separator: self.separator,
                place: heading.place.clone(),
            };
            Part { table, is_headed: true, is_doubtful: !sure[start] && asked.is_none() }
        };
        let ends = starts[1..].iter().copied().chain([sure.len()]);
        starts.iter().zip(ends).map(part).filter(|part| !part.table.rows.is_empty()).collect()
    }
}
