//! Lists of words, as people type them and as programs save them.
//!
//! A file is read once into tables of cells. Then each table gets the layout that was asked for, or the one
//! that it shows. Where it shows none, the error sets out the readings that remain.

mod cards;
mod evidence;
mod headings;
mod layouts;
mod lines;
mod marks;
mod sentences;
mod table;
mod workbook;

use std::sync::Arc;

use self::headings::{Part, is_label};
pub use self::sentences::{sentences, without_numbering};
use self::table::{Row, Separator, Table};
use crate::input::{Keyword, decode};
use crate::problem;
use crate::problem::{Located, Place, Problem, Source};
use crate::words::{Phrase, key, phrase};

pub const MOST_LISTS: usize = 1000;
/// Lists, and words of each, that stand for a reading in a message.
const SHOWN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WordLayout {
    /// Every cell is a word.
    OneList,
    /// A list in each column, under its title.
    Columns,
    /// A list in each row, after its title.
    Rows,
    /// A title and its word or words in each row.
    Themes,
    /// A word and its clue in each row.
    Pairs,
}

impl Keyword for WordLayout {
    const WHAT: crate::words::Key = crate::key!("keyword-word_layout");
    const NAMES: &'static [(&'static str, Self)] = &[
        ("one-list", Self::OneList),
        ("columns", Self::Columns),
        ("rows", Self::Rows),
        ("themes", Self::Themes),
        ("pairs", Self::Pairs),
    ];
    const ALIASES: &'static [(&'static str, Self)] = &[
        ("list", Self::OneList),
        ("column", Self::Columns),
        ("row", Self::Rows),
        ("theme", Self::Themes),
        ("pair", Self::Pairs),
    ];
}

/// A list as it stands in its file. Its words are not checked yet.
pub struct TypedList {
    pub title: Option<String>,
    pub entries: Vec<Located<TypedWord>>,
    pub place: Place,
}

pub struct TypedWord {
    pub text: String,
    pub clue: Option<String>,
}

pub struct Reading {
    /// Of its first table.
    pub layout: WordLayout,
    pub lists: Vec<TypedList>,
    /// Titles that only their capital tells from a word.
    pub doubtful_titles: Vec<String>,
}

/// The cells of a file, or of pasted text.
pub struct WordFile {
    name: Phrase,
    tables: Vec<Table>,
}

fn is_table(name: &str) -> bool {
    [".csv", ".tsv"].iter().any(|ending| name.to_lowercase().ends_with(ending))
}

impl WordFile {
    pub fn open(name: &str, bytes: Vec<u8>) -> Result<Self, Problem> {
        if workbook::is_workbook(&bytes) {
            return Ok(Self { name: name.into(), tables: workbook::tables(name, &bytes)? });
        }
        Self::of_text(&decode(name, bytes)?)
    }

    pub fn of_text(source: &Arc<Source>) -> Result<Self, Problem> {
        Ok(Self { name: source.name.as_str().into(), tables: table::tables(source, is_table(&source.name))? })
    }

    /// Text that stands in a spec, at `place`.
    pub fn pasted(text: &str, place: &Place) -> Result<Self, Problem> {
        let in_spec =
            |own: &Place| if text.contains('\n') { place.of_line(text, own.line() - 1) } else { place.clone() };
        let moved = |problem: Problem| Problem { place: problem.place.as_ref().map(in_spec), ..problem };
        let mut file = Self::of_text(&Source::new("words", text)).map_err(moved)?;
        file.name = key!("lists-pasted").into();
        for table in &mut file.tables {
            table.place = in_spec(&table.place);
            table.rows.iter_mut().for_each(|row| row.place = in_spec(&row.place));
        }
        Ok(file)
    }

    /// In the layout that is asked for, or else in the one that it shows.
    pub fn read(&self, asked: Option<WordLayout>, has_clues: bool) -> Result<Reading, Problem> {
        let too_many = || problem!("lists-too_many", file = self.name.clone(), most = MOST_LISTS);
        let mut readings = Vec::new();
        for table in self.tables.iter().take(MOST_LISTS + 1) {
            readings.extend(read(table.clone(), asked, has_clues)?);
        }
        let all = readings.into_iter().reduce(|mut all, next| {
            all.lists.extend(next.lists);
            all.doubtful_titles.extend(next.doubtful_titles);
            all
        });
        let all = all.ok_or_else(|| problem!("lists-no_words", file = self.name.clone()))?;
        if let Some(empty) = all.lists.iter().find(|list| list.entries.is_empty()) {
            return Err(problem!("lists-only_a_title").at(&empty.place));
        }
        if all.lists.len() > MOST_LISTS { Err(too_many()) } else { Ok(all) }
    }
}

/// The items of a list in a spec. Each stands by itself, so none is a title, and each has its own separator.
pub fn items(items: &[(&str, Place)], has_clues: bool) -> Result<Vec<Located<TypedWord>>, Problem> {
    let unmarked = marks::unmarked(&Vec::from_iter(items.iter().map(|&(text, _)| text)));
    let mut entries = Vec::new();
    for ((_, text), (_, place)) in unmarked.into_iter().zip(items) {
        let separator = if has_clues { Separator::of(&[text], false) } else { Separator::Typed(',') };
        let cells = separator.split_once(text).map_or(vec![text.into()], |(word, rest)| vec![word.into(), rest.into()]);
        let mut table =
            Table { title: None, rows: vec![Row::new(cells, place.clone())], separator, place: place.clone() };
        table.rows.retain(|_| has_clues || !text.trim_end().ends_with(':'));
        let lists = table.lists(if has_clues { WordLayout::Pairs } else { WordLayout::OneList })?;
        entries.extend(lists.into_iter().flat_map(|list| list.entries));
    }
    Ok(entries)
}

/// A reading for each heading in the table.
fn read(mut table: Table, asked: Option<WordLayout>, has_clues: bool) -> Result<Vec<Reading>, Problem> {
    if asked != Some(WordLayout::OneList) {
        table.join_clue_lines(has_clues);
    }
    if asked.is_none() && !has_clues && table.has_doubtful_headings() {
        let mut readings = Vec::new();
        for layout in [WordLayout::OneList, WordLayout::Columns] {
            let parts = read(table.clone(), Some(layout), has_clues)?;
            readings.push((layout, parts.into_iter().flat_map(|part| part.lists).collect()));
        }
        return Err(question(&readings).at(&table.rows[0].place));
    }
    table.parts(asked, has_clues).into_iter().map(|part| read_part(part, asked, has_clues)).collect()
}

fn read_part(part: Part, mut asked: Option<WordLayout>, has_clues: bool) -> Result<Reading, Problem> {
    let Part { mut table, is_headed, is_doubtful } = part;
    table.drop_empty_columns();
    let keeps_first_row = match asked {
        Some(WordLayout::OneList) => !table.rows.first().is_some_and(|first| is_label(first.cell(0))),
        Some(WordLayout::Columns) => !table.is_wide(),
        _ => false,
    };
    // The heading was the title of its one column.
    if asked == Some(WordLayout::Columns) && is_headed && (!table.is_wide() || table.rows.len() == 1) {
        asked = Some(WordLayout::OneList);
    }
    let title_is_doubtful = if keeps_first_row { None } else { table.take_title(has_clues) };
    // A title may have stood above the numbers.
    table.drop_empty_columns();
    if asked.is_none() {
        table.check_lines(has_clues)?;
    }
    let layout = match (asked, table.layouts(title_is_doubtful.is_some())) {
        (Some(asked), _) => asked,
        (None, _) if has_clues => WordLayout::Pairs,
        (None, &[only]) => only,
        (None, several) => choose(&table, several)?,
    };
    if layout == WordLayout::Pairs {
        table.check_pairs(asked.is_some())?;
    }
    let doubtful_titles =
        Vec::from_iter(table.title.clone().filter(|_| is_doubtful || title_is_doubtful == Some(true)));
    Ok(Reading { layout, lists: table.lists(layout)?, doubtful_titles })
}

/// The only one in which nothing like "Week 2" is a word, or else the question.
fn choose(table: &Table, layouts: &[WordLayout]) -> Result<WordLayout, Problem> {
    let mut readings = Vec::new();
    for &layout in layouts {
        match table.lists(layout) {
            Ok(lists) => readings.push((layout, lists)),
            // What is wrong with every cell as a word is wrong in any layout.
            Err(problem) if layout == WordLayout::OneList => return Err(problem),
            Err(_) => {}
        }
    }
    let hides_label = |(_, lists): &(WordLayout, Vec<TypedList>)| {
        lists.iter().flat_map(|list| &list.entries).any(|entry| is_label(&entry.value.text))
    };
    if readings.iter().any(hides_label) && !readings.iter().all(hides_label) {
        readings.retain(|reading| !hides_label(reading));
        if let [(only, _)] = readings[..] {
            return Ok(only);
        }
    }
    Err(question(&readings).at(&table.rows[0].place))
}

fn question(readings: &[(WordLayout, Vec<TypedList>)]) -> Problem {
    let some = |mut parts: Vec<Phrase>, join: fn(Phrase, Phrase) -> Phrase| {
        if parts.len() > SHOWN {
            parts.splice(SHOWN.., ["...".into()]);
        }
        parts.into_iter().reduce(join).unwrap_or(Phrase::Blank)
    };
    let shown = |list: &TypedList| {
        let words = list.entries.iter().map(|entry| Phrase::quoted(&entry.value.text));
        let words = some(words.collect(), |first, next| phrase!("lists-more_words", first = first, next = next));
        match &list.title {
            Some(title) => phrase!("lists-under_title", words = words, title = Phrase::quoted(title)),
            None => words,
        }
    };
    let line = |(layout, lists): &(WordLayout, Vec<TypedList>)| {
        let lists = some(lists.iter().map(shown).collect(), |first, next| {
            phrase!("lists-more_lists", first = first, next = next)
        });
        phrase!("lists-reading", layout = layout.name(), lists = lists)
    };
    let lines =
        readings.iter().map(line).reduce(|first, next| phrase!("lists-more_readings", first = first, next = next));
    problem!("lists-several_readings", readings = lines.unwrap_or(Phrase::Blank))
}

#[cfg(test)]
mod tests;
