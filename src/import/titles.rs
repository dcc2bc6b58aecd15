//! Titles and notes between puzzles.

use super::found::{Found, is_credit, is_telling, note, our_level};
use super::other_rules::{check_text, names_thermometers};
use super::stars;
use crate::board::Board;
use crate::input::lines::Lines;
use crate::input::{fold, is_dash};
use crate::kinds::latin::cell_names::names_cells;
use crate::kinds::latin::symbols::{Blanks, digits, symbols};
use crate::problem::Problem;
use crate::puzzle::{Credit, Rating, Told};
use crate::words::key;

/// Words of a title that are too short to be told from a row otherwise.
const SHORT_WORDS: [&str; 6] = ["no", "nr", "sep", "day", "row", "id"];

/// A line of so many words is no title, but may be a rule. With a full stop, half as many will do.
const SENTENCE: usize = 10;

/// A title such as "Grid 01". A line with more numbers may be part of a puzzle, and must not be
/// passed over.
pub fn is_title(line: &str) -> bool {
    let is_word = |word: &str| {
        let is_row =
            symbols(word, Blanks::Usual).is_ok_and(|row| digits(&row, 16).is_ok() && word == word.to_uppercase());
        word.chars().count() >= 4 && !is_row && !word.eq_ignore_ascii_case(&"x".repeat(word.len()))
            || SHORT_WORDS.iter().any(|short| word.eq_ignore_ascii_case(short))
    };
    let mut numbers = 0;
    for token in line.split([' ', '\t', ',', ';', '|']).filter(|token| !is_date_or_size(token)) {
        let runs = token.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
        numbers += runs.map(|run| run.len().div_ceil(4)).sum::<usize>();
    }
    let most = if names_thermometers(line) { 1 } else { 3 };
    (line.split(|c: char| !c.is_alphabetic()).any(is_word) || labelled(line).is_some())
        && numbers <= most
        && !names_cells(line)
}

/// Whether a line that passes for a title gives a number to something else than the puzzle, or counts stars.
pub fn is_setting(line: &str) -> bool {
    const OF_THE_PUZZLE: [&str; 12] =
        ["puzzle", "grid", "no", "nr", "number", "id", "day", "week", "page", "date", "size", "rating"];
    let is_assigned = line.rsplit_once([':', '=']).is_some_and(|(_, value)| stars::number(value.trim()).is_some());
    let is_of_the_puzzle = line.split(|c: char| !c.is_alphanumeric()).any(|word| OF_THE_PUZZLE.contains(&&*fold(word)));
    labelled(line).is_none() && (stars::count(line).is_some() || is_assigned && !is_of_the_puzzle)
}

fn is_date_or_size(token: &str) -> bool {
    let parts: Vec<_> = token.trim_matches(|c: char| !c.is_ascii_digit()).split(['-', '/', '.', ':', 'x']).collect();
    (2..=3).contains(&parts.len())
        && parts.iter().all(|part| (1..=4).contains(&part.len()) && part.parse::<u16>().is_ok())
}

/// Without the empty fields and the quotes of a spreadsheet.
fn bare(line: &str) -> &str {
    let line = line.trim_matches(|c: char| c.is_whitespace() || ",;|".contains(c));
    line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(line)
}

/// "Author: A. Setter" and "by A. Setter", as a key and a value.
pub fn labelled(line: &str) -> Option<(&str, &str)> {
    let line = bare(line);
    let by = ["by ", "By ", "Set by ", "set by "].iter().find_map(|word| line.strip_prefix(word));
    let pair = line
        .split_once([':', '=', ',', ';', '\t'])
        .filter(|(key, _)| key.len() < 20 && is_telling(key.trim_matches('"')));
    pair.map(|(key, value)| (key.trim_matches('"'), bare(value))).or(by.map(|name| ("by", name)))
}

/// The rows under a line "Solution", or the digits behind that word, if they are one for this board.
pub fn solution(lines: &mut Lines, board: &dyn Board) -> Option<Told> {
    let mut ahead = lines.clone();
    let line = ahead.next().filter(|line| bare(line).starts_with(['S', 's', 'A', 'a', '[']))?;
    let (label, rest) = line.split_once(':').unwrap_or((line, ""));
    if !["solution", "answer"].contains(&fold(bare(label).trim_matches(['[', ']'])).as_str()) {
        return None;
    }
    let mut rows = vec![rest];
    while board.read_entries(&rows).is_err() {
        rows.push(ahead.next().filter(|_| rows.len() <= board.size().height)?);
    }
    *lines = ahead;
    Some(Told { solution: Some(rows.into_iter().map(String::from).collect()), ..Told::default() })
}

/// Lines such as "Author: A. Setter" that touch the grid above them, and not the one below.
pub fn credit_below(lines: &mut Lines) -> Option<Told> {
    let mut ahead = lines.clone();
    let mut told = Told::default();
    let mut has_any = false;
    while ahead.gap().is_empty() && !ahead.is_at_end() {
        let (key, value) = labelled(ahead.next()?).filter(|(key, _)| is_credit(key))?;
        has_any = note(&mut told, key, &value.into());
    }
    has_any.then(|| {
        *lines = ahead;
        told
    })
}

/// "# Author: A. Setter", and the same in an .sdk file: "#AA. Setter".
fn labelled_comment(line: &str) -> Option<(&str, &str)> {
    let comment = line.trim().strip_prefix('#')?;
    let coded = [('A', "author"), ('D', "title"), ('L', "level")].into_iter().find_map(|(code, key)| {
        let value = comment.strip_prefix(code)?;
        let mut letters = value.trim_start().chars();
        let is_word = letters.next()?.is_uppercase() && letters.next()?.is_lowercase();
        is_word.then_some((key, value))
    });
    let spelt = labelled(comment).filter(|(key, _)| comment.contains(':') && (is_credit(key) || fold(key) == "rules"));
    spelt.or(coded)
}

/// The lines above a puzzle.
#[derive(Default)]
struct Heading {
    titles: Vec<String>,
    told: Told,
}

impl Heading {
    fn is_empty(&self) -> bool {
        let Credit { title, by, level } = &self.told.credit;
        self.titles.is_empty() && title.is_none() && by.is_none() && level.is_none() && self.told.unread.is_none()
    }

    fn told(mut self) -> Told {
        let title = self.titles.into_iter().reduce(|first, second| format!("{first} · {second}"));
        self.told.credit.title = self.told.credit.title.or(title);
        self.told
    }
}

/// What stands above the first puzzle may be about the whole file, which shows only later.
#[derive(Default)]
pub struct Headings {
    open: Heading,
    first: Heading,
    /// The titles that the second heading has, and whether any after the first names an author or a level.
    later_titles: Option<usize>,
    has_later_credit: bool,
}

impl Headings {
    /// Whether there are lines that wait for their puzzle.
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Those above the next line.
    pub fn read_comments(&mut self, lines: &Lines) {
        for (key, value) in lines.gap().lines().filter_map(labelled_comment) {
            note(&mut self.open.told, key, &value.into());
        }
    }

    /// The title at the top, if no puzzle has one of its own.
    pub fn only_title(&self) -> Told {
        let first = Heading { titles: self.first.titles.clone(), told: self.first.told.clone() }.told();
        let title = first.credit.title.filter(|_| self.later_titles.is_none());
        Told { credit: Credit { title, ..Credit::default() }, ..Told::default() }
    }

    pub fn read(&mut self, lines: &mut Lines) -> Result<(), Problem> {
        lines.take(key!("import-a_title"), |line| {
            let open = &mut self.open;
            let words = bare(line).split_whitespace().count();
            if let Some((key, value)) = labelled(line) {
                note(&mut open.told, key, &value.into());
            } else if words >= SENTENCE || 2 * words >= SENTENCE && bare(line).ends_with('.') {
                note(&mut open.told, "rules", &bare(line).into());
            } else {
                check_text(line).map_err(|problem| problem.longer_hint(key!("import-if_only_a_title")))?;
                let line = bare(line).trim_end_matches(':');
                let parts = line.trim_end_matches([')', ']']);
                let (title, last) = parts.rsplit_once(|c| "([,;:\t".contains(c) || is_dash(c)).unwrap_or(("", parts));
                let level = our_level(last);
                open.told.credit.level = level.map(Rating::Ours).or(open.told.credit.level.take());
                open.titles.extend(
                    Some(if level.is_some() { bare(title) } else { line })
                        .filter(|title| !title.is_empty())
                        .map(String::from),
                );
            }
            Ok(())
        })
    }

    /// Adds the puzzles that have come below the open heading.
    pub fn put_over(&mut self, mut new: Vec<Found>, all: &mut Vec<Found>) {
        if !new.is_empty() && !self.open.is_empty() {
            let heading = std::mem::take(&mut self.open);
            if all.is_empty() {
                self.first = heading;
            } else {
                self.later_titles.get_or_insert(heading.titles.len());
                self.has_later_credit |= heading.told.credit.by.is_some() || heading.told.credit.level.is_some();
                new[0].tell(&heading.told());
            }
        }
        all.extend(new);
    }

    pub fn finish(mut self, all: &mut [Found]) {
        if all.len() > 1 {
            let own = self.later_titles.unwrap_or(0).min(self.first.titles.len());
            self.first.titles.drain(..self.first.titles.len() - own);
            self.first.told.credit.title.take_if(|_| self.later_titles.is_none());
        }
        let first = self.first.told();
        // Prose at the top or at the foot may be about any of them.
        let mut shared = Told { unread: first.unread.clone(), ..Told::default() }
            .or(&Told { unread: self.open.told.unread, ..Told::default() });
        if !self.has_later_credit {
            let level = first.credit.level.clone().filter(|_| self.later_titles.is_none());
            shared.credit = Credit { title: None, by: first.credit.by.clone(), level };
        }
        all.iter_mut().take(1).for_each(|found| found.tell(&Told { unread: None, ..first.clone() }));
        all.iter_mut().for_each(|found| found.tell(&shared));
    }
}
