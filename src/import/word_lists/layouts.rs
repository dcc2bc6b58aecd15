//! The lists of a table, in each layout.

use super::evidence::Header;
use super::marks::{self, Mark};
use super::table::{Row, Separator, Table, tidy};
use super::{TypedList, TypedWord, WordLayout};
use crate::input::is_dash;
use crate::problem::{Located, Place, Problem, quote};

type Entries = Vec<Located<TypedWord>>;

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
        words(cells, !matches!(self.separator, Separator::Cells(_)))
    }

    fn columns(&self) -> Result<Vec<TypedList>, Problem> {
        let Some((head, body)) = self.rows.split_first() else { return Ok(vec![self.list(Vec::new())]) };
        let list = |column: usize| {
            let title = tidy(head.cell(column).trim_end_matches(':'));
            if title.is_empty() {
                let problem = Problem::new(format!("column {} has words and no title", column + 1));
                return Err(problem.hint("write one above them").at(&head.place));
            }
            let entries = words(body.iter().map(|row| (row, column)).collect(), false)?;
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
            let mut entries = words((0..row.cells.len()).filter(is_word).map(|at| (row, at)).collect(), true)?;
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
            let is_headed = self.capitals_head(0) && self.rows[0].filled().all(|head| head.split(' ').count() < 3);
            return self.rows[usize::from(is_headed)..].iter().map(|row| self.pair(row)).collect();
        };
        let mut entries = Vec::new();
        for (at, &word) in header.words.iter().enumerate() {
            let clue = header.clues[at.min(header.clues.len() - 1)];
            for row in self.rows[1..].iter().filter(|row| !row.cell(word).is_empty() || !row.cell(clue).is_empty()) {
                if (header.width..row.cells.len()).any(|column| !row.cell(column).is_empty()) {
                    let problem = Problem::new("this row has more cells than the header");
                    return Err(problem.hint("put a clue with a comma in double quotes").at(&row.place));
                }
                entries.push(entry(row.cell(word), Some(row.cell(clue)), &row.place)?);
            }
        }
        Ok(entries)
    }

    /// Of a row of a table that does not name its columns.
    fn pair(&self, row: &Row) -> Result<Located<TypedWord>, Problem> {
        let (word, rest) = (row.cell(0), row.cells.get(1..).unwrap_or_default());
        let clue = match self.separator {
            Separator::Typed(sign) => rest.join(&sign.to_string()),
            Separator::Cells(',') if rest.iter().skip(1).all(|cell| cell.starts_with(' ')) => rest.join(","),
            _ => row.cell(1).into(),
        };
        entry(word, Some(&clue), &row.place)
    }

    /// Fails if it cannot be told, in such a table, what is the word and what the clue.
    pub fn check_pairs(&self, is_asked: bool) -> Result<(), Problem> {
        if self.header().is_some() {
            return Ok(());
        }
        if let Some(row) = self.rows.iter().find(|row| row.filled().nth(1).is_none()).filter(|_| self.width() > 1) {
            let problem = Problem::new(format!(
                "{} has no clue, or not the separator of the other lines",
                quote(row.place.text())
            ));
            return Err(problem
                .hint("write every line in the same way; if this one goes on with the clue above, join the two")
                .at(&row.place));
        }
        let is_sheet = matches!(self.separator, Separator::Cells(_));
        let has_more = |row: &&Row| row.cells.iter().skip(2).any(|cell| !cell.is_empty() && !cell.starts_with(' '));
        // A flash card's tags are short, and its clue is not.
        let are_tags = self.has_sentences(1)
            && !(2..self.width()).any(|column| self.has_sentences(column))
            && self.separator == Separator::Cells('\t');
        if let Some(row) = self.rows.iter().find(has_more).filter(|_| is_sheet && !are_tags) {
            let problem = Problem::new("this table has more than two columns, and none named word and clue");
            return Err(problem.hint("add a first row with those two names").at(&row.place));
        }
        if self.has_sentences(0) && !self.has_sentences(1) && self.width() == 2 && !is_asked {
            let problem = Problem::new("the clues seem to stand before the words")
                .hint("add a first row with the names clue and word");
            return Err(problem.or("set word_layout = \"pairs\", if the words do come first").at(&self.rows[0].place));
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
                let problem =
                    Problem::new(format!("{} may be a word, or a word and the start of its clue", quote(row.cell(0))));
                Err(problem
                    .hint("put a colon after each word")
                    .or("set word_layout = \"pairs\", if the first comma ends it")
                    .at(&row.place))
            }
            _ => Ok(()),
        }
    }
}

/// In these cells. Unless commas `always_part` words, one may stand in a name, as in "Washington, DC".
fn words(cells: Vec<(&Row, usize)>, always_part: bool) -> Result<Entries, Problem> {
    let mut parts = Vec::new();
    for (row, cell) in cells.into_iter().map(|(row, column)| (row, row.cell(column))) {
        let is_name = !always_part
            && cell
                .split_once(", ")
                .is_some_and(|(_, rest)| rest.starts_with(char::is_uppercase) && !rest.contains(','));
        let own = cell.split(|c: char| !is_name && ",;\t".contains(c)).filter(|part| !part.trim().is_empty());
        parts.extend(own.map(|part| (part, &row.place)));
    }
    let unmarked = marks::unmarked(&Vec::from_iter(parts.iter().map(|&(part, _)| part)));
    let filled = unmarked.into_iter().zip(parts).filter(|((_, word), _)| !word.trim().is_empty());
    filled.map(|((_, word), (_, place))| entry(word, None, place)).collect()
}

fn entry(word: &str, clue: Option<&str>, place: &Place) -> Result<Located<TypedWord>, Problem> {
    if let Some(ending) =
        word.split(',').map(str::trim).find(|part| part.trim_start_matches(['¨', '"']).starts_with(is_dash))
    {
        let problem = Problem::new(format!("{} is an ending, and no word", quote(ending)));
        return Err(problem.hint("write the whole word, or leave the ending out").at(place));
    }
    Ok(Located { value: TypedWord { text: tidy(word), clue: clue.map(tidy) }, place: place.clone() })
}
