//! The lists of a table, in each layout.

use super::evidence::{Header, has_capital};
use super::marks::{self, Mark};
use super::table::{Row, Separator, Table, tidy};
use super::{TypedList, TypedWord, WordLayout};
use crate::input::is_dash;
use crate::problem;
use crate::problem::{Located, Place, Problem};
use crate::words::{Phrase, key, phrase};

type Entries = Vec<Located<TypedWord>>;

const CONJUNCTIONS: [&str; 4] = [" and ", " und ", " et ", " y "];

impl Table {
    pub fn lists(&self, layout: WordLayout) -> Result<Vec<TypedList>, Problem> {
        match layout {
            WordLayout::OneList => Ok(vec![self.list(self.all_words()?)]),
            WordLayout::Columns => self.columns(),
            WordLayout::Rows | WordLayout::Themes => self.themes(layout == WordLayout::Themes),
            WordLayout::Pairs => Ok(vec![self.list(self.pairs()?)]),
        }
    }

    fn list(&self, entries: Entries) -> TypedList {
        TypedList { title: self.title.clone(), entries, place: self.place.clone() }
    }

    fn all_words(&self) -> Result<Entries, Problem> {
        let mut cells: Vec<_> =
            self.rows.iter().flat_map(|row| (0..row.cells.len()).map(move |at| (row, at))).collect();
        // Numbers that run down the first column go on in the second.
        let number = |row: &Row| if let Some(Mark::Number { value, .. }) = row.mark { Some(value) } else { None };
        let is_marked = |cell: &str| marks::split(cell).is_some();
        if matches!(&self.rows[..], [one, two, ..] if number(one) == Some(1) && number(two) == Some(2) && is_marked(one.cell(1)))
        {
            cells.sort_by_key(|&(_, column)| column);
        }
        self.words(cells, !matches!(self.separator, Separator::Cells(_)))
    }

    fn columns(&self) -> Result<Vec<TypedList>, Problem> {
        let Some((head, body)) = self.rows.split_first() else { return Ok(vec![self.list(Vec::new())]) };
        let list = |column: usize| {
            let title = tidy(head.cell(column).trim_end_matches(':'));
            if title.is_empty() {
                return Err(problem!("lists-untitled_column", column = column + 1).at(&head.place));
            }
            let entries = self.words(body.iter().map(|row| (row, column)).collect(), false)?;
            Ok(TypedList { title: Some(title), entries, place: head.place.clone() })
        };
        (0..self.width()).map(list).collect()
    }

    /// Rows of one title make one list if `are_joined`, and a row with no title goes on with the list before.
    fn themes(&self, are_joined: bool) -> Result<Vec<TypedList>, Problem> {
        let header = self.header();
        let is_headed = header.is_some()
            || are_joined && self.capitals_head(0) && self.column(0).skip(1).all(|theme| theme != self.rows[0].cell(0));
        let Header { words: named, clues, theme, .. } = header.unwrap_or_default();
        let theme = theme.unwrap_or(0);
        let mut lists: Vec<TypedList> = Vec::new();
        for row in &self.rows[usize::from(is_headed)..] {
            let is_word =
                |at: &usize| if named.len() == 1 && !clues.is_empty() { named.contains(at) } else { *at != theme };
            let mut entries = self.words((0..row.cells.len()).filter(is_word).map(|at| (row, at)).collect(), true)?;
            if let ([entry], Some(&clue)) = (&mut entries[..], clues.first()) {
                entry.value.clue = Some(tidy(row.cell(clue)));
            }
            let title = Some(tidy(row.cell(theme))).filter(|title| !title.is_empty());
            let is_same = |list: &TypedList| {
                list.title.as_ref().map(|own| own.to_lowercase()) == title.as_ref().map(|own| own.to_lowercase())
            };
            let earlier = if title.is_none() {
                lists.len().checked_sub(1)
            } else {
                lists.iter().take(super::MOST_LISTS).position(is_same).filter(|_| are_joined)
            };
            match earlier {
                Some(at) => lists[at].entries.extend(entries),
                None => lists.push(TypedList { title, entries, place: row.place.clone() }),
            }
        }
        Ok(lists)
    }

    fn pairs(&self) -> Result<Entries, Problem> {
        let header = self.header().filter(|header| !header.words.is_empty() && !header.clues.is_empty());
        let Some(header) = header else {
            return self.rows[usize::from(self.has_other_header())..].iter().map(|row| self.pair(row)).collect();
        };
        let mut entries = Vec::new();
        for (at, &word) in header.words.iter().enumerate() {
            let clue = header.clues[at.min(header.clues.len() - 1)];
            for row in self.rows[1..].iter().filter(|row| !row.cell(word).is_empty() || !row.cell(clue).is_empty()) {
                let mut text = row.cell(clue).to_string();
                if (header.width..row.cells.len()).any(|column| !row.cell(column).is_empty()) {
                    let problem = match self.separator {
                        Separator::Cells(';') | Separator::Typed(';') => {
                            problem!("lists-more_cells_than_header").hint(key!("lists-quote_semicolon"))
                        }
                        _ => problem!("lists-more_cells_than_header"),
                    };
                    let is_last = clue + 1 == header.width && !row.cells[clue].starts_with(' ');
                    text = self.run_on(&row.cells[clue..]).filter(|_| is_last).ok_or_else(|| problem.at(&row.place))?;
                }
                entries.push(entry(row.cell(word), Some(&text), &row.place)?);
            }
        }
        Ok(entries)
    }

    /// The cells as one clue, if a space after each separator shows it to be the clue's own.
    fn run_on(&self, cells: &[String]) -> Option<String> {
        let (Separator::Cells(sign @ (',' | ';')) | Separator::Typed(sign)) = self.separator else { return None };
        cells.iter().skip(1).all(|cell| cell.starts_with(' ')).then(|| cells.join(&sign.to_string()))
    }

    /// Of a row of a table that does not name its columns.
    fn pair(&self, row: &Row) -> Result<Located<TypedWord>, Problem> {
        let (word, rest) = (row.cell(0), row.cells.get(1..).unwrap_or_default());
        let clue = match self.separator {
            Separator::Typed(sign) => rest.join(&sign.to_string()),
            _ => self.run_on(rest).unwrap_or_else(|| row.cell(1).into()),
        };
        entry(word, Some(&clue), &row.place)
    }

    /// Fails if it cannot be told, in such a table, what is the word and what the clue.
    pub fn check_pairs(&self, is_asked: bool) -> Result<(), Problem> {
        if self.header().is_some() {
            return Ok(());
        }
        if let [only] = &self.rows[..]
            && (Table { rows: vec![only.clone(); 2], ..self.clone() }).header().is_some()
        {
            return Err(problem!("lists-only_a_header").at(&only.place));
        }
        if let Some(row) = self.rows.iter().find(|row| row.is_alone()).filter(|_| self.width() > 1) {
            return Err(problem!("lists-no_clue", line = Phrase::quoted(row.place.text())).at(&row.place));
        }
        let is_sheet = matches!(self.separator, Separator::Cells(_));
        let has_more = |row: &&Row| row.cells.iter().skip(2).any(|cell| !cell.is_empty() && !cell.starts_with(' '));
        // A flash card's tags are short, and its clue is not.
        let are_tags = self.has_sentences(1)
            && !(2..self.width()).any(|column| self.has_sentences(column))
            && self.separator == Separator::Cells('\t');
        if let Some(row) = self.rows.iter().find(has_more).filter(|_| is_sheet && !are_tags) {
            return Err(problem!("lists-unnamed_columns").at(&row.place));
        }
        if self.has_sentences(0) && !self.has_sentences(1) && self.width() == 2 && !is_asked {
            let mut problem = problem!("lists-clues_first");
            if let Separator::Sign(&[sign, ..]) = self.separator {
                problem = problem.hint(phrase!("lists-add_header_line", sign = if sign == ":" { ": " } else { sign }));
            }
            return Err(problem.or(key!("lists-if_words_first")).at(&self.rows[0].place));
        }
        let length = |row: &Row| row.cell(1).split_whitespace().count();
        if let [first, rest @ ..] = &self.rows[..]
            && (is_sheet && !is_asked && !self.has_other_header() && first.mark.is_none())
            && (length(first) == 1 && rest.len() > 2 && rest.iter().all(|row| length(row) > 3))
            && first.filled().all(has_capital)
        {
            let [word, clue] = [0, 1].map(|column| Phrase::quoted(first.cell(column)));
            let problem = problem!("lists-header_or_word", word = word, clue = clue);
            return Err(problem.or(key!("lists-if_a_word")).at(&first.place));
        }
        // In "otter Sleek, and it floats" the comma is the clue's own.
        let runs_on = |row: &&Row| {
            row.cell(0).contains(' ')
                && row
                    .cells
                    .get(1)
                    .is_some_and(|clue| clue.strip_prefix(' ').is_some_and(|clue| clue.starts_with(char::is_lowercase)))
        };
        let is_doubtful = 2 * self.rows.iter().filter(runs_on).count() > self.rows.len()
            || self.column(1).any(|clue| clue.starts_with(char::is_uppercase));
        match self.rows.iter().find(runs_on) {
            Some(row)
                if is_doubtful
                    && !is_asked
                    && matches!(self.separator, Separator::Typed(',') | Separator::Cells(',')) =>
            {
                Err(problem!("lists-word_or_start_of_clue", text = Phrase::quoted(row.cell(0)))
                    .or(key!("lists-if_comma_ends_word"))
                    .at(&row.place))
            }
            _ => Ok(()),
        }
    }

    /// In these cells. Unless commas `always_part` words, one may stand in a name, as in "Washington, DC".
    fn words(&self, cells: Vec<(&Row, usize)>, always_part: bool) -> Result<Entries, Problem> {
        let mut parts = Vec::new();
        for (row, column) in cells {
            let cell = row.cells.get(column).map_or("", |cell| cell.trim_end());
            let is_name = !always_part
                && cell
                    .split_once(", ")
                    .is_some_and(|(_, rest)| rest.starts_with(char::is_uppercase) && !rest.contains(','));
            let mut own = Vec::from_iter(cell.split(|c: char| !is_name && ",;\t".contains(c)));
            let follows_comma = own.len() > 1 || column > 0 && matches!(self.separator, Separator::Typed(_));
            // Where another item has an "and", as in "salt and pepper", the last may have its own too.
            let ends_sentence = follows_comma
                && column + 1 == row.cells.len()
                && !row.place.text().trim_end().ends_with([',', ';'])
                && row.cells.iter().map(|cell| conjunctions(cell)).sum::<usize>() == 1;
            if let Some(last) = own.pop_if(|last| ends_sentence && last.starts_with(' ') && conjunctions(last) == 1) {
                let Some(word) = CONJUNCTIONS.iter().find_map(|and| last.strip_prefix(and)) else {
                    return Err(problem!("lists-one_or_two", item = Phrase::quoted(last.trim())).at(&row.place));
                };
                own.push(word.trim_end_matches('.'));
            }
            parts.extend(own.into_iter().filter(|part| !part.trim().is_empty()).map(|part| (part, &row.place)));
        }
        let unmarked = marks::unmarked(&Vec::from_iter(parts.iter().map(|&(part, _)| part)));
        let filled = unmarked.into_iter().zip(parts).filter(|((_, word), _)| !word.trim().is_empty());
        filled.map(|((_, word), (_, place))| entry(word, None, place)).collect()
    }
}

fn conjunctions(text: &str) -> usize {
    CONJUNCTIONS.iter().map(|and| text.matches(and).count()).sum()
}

fn entry(word: &str, clue: Option<&str>, place: &Place) -> Result<Located<TypedWord>, Problem> {
    if let Some(ending) =
        word.split(',').map(str::trim).find(|part| part.trim_start_matches(['¨', '"']).starts_with(is_dash))
    {
        return Err(problem!("lists-ending", ending = Phrase::quoted(ending)).at(place));
    }
    let plain = |text: &str| tidy(&without_colours(text));
    Ok(Located { value: TypedWord { text: plain(word), clue: clue.map(plain) }, place: place.clone() })
}

/// Text that is copied from a terminal may have its colour codes.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next().unwrap_or("");
    let after_code = |part| str::trim_start_matches(part, |c: char| c.is_ascii_digit() || c == ';');
    parts.map(after_code).fold(first.into(), |plain, part| plain + part.strip_prefix('m').unwrap_or(part))
}
