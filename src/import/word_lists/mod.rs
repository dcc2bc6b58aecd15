//! Lists of words, as people type them and as programs save them.
//!
//! A file is read once into tables of cells. Then each table gets the layout that was asked for, or the one
//! that it shows. Where it shows none, the error sets out the readings that remain.

mod cards;
mod evidence;
mod layouts;
mod marks;
mod table;
mod workbook;

use std::sync::Arc;

use self::table::{Row, Separator, Table};
use crate::input::{Keyword, decode};
use crate::problem::{Located, Place, Problem, Source, quote};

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
    name: String,
    tables: Vec<Table>,
}

impl WordFile {
    pub fn open(name: &str, bytes: Vec<u8>) -> Result<Self, Problem> {
        if workbook::is_workbook(&bytes) {
            return Ok(Self { name: name.into(), tables: workbook::tables(name, &bytes)? });
        }
        Self::of_text(&decode(name, bytes)?)
    }

    pub fn of_text(source: &Arc<Source>) -> Result<Self, Problem> {
        let is_csv = [".csv", ".tsv"].iter().any(|ending| source.name.to_lowercase().ends_with(ending));
        Ok(Self { name: source.name.clone(), tables: table::tables(source, is_csv)? })
    }

    /// Text that stands in a spec, at `place`.
    pub fn pasted(text: &str, place: &Place) -> Result<Self, Problem> {
        let in_spec =
            |own: &Place| if text.contains('\n') { place.of_line(text, own.line() - 1) } else { place.clone() };
        let moved = |problem: Problem| Problem { place: problem.place.as_ref().map(in_spec), ..problem };
        let mut file = Self::of_text(&Source::new("this list", text)).map_err(moved)?;
        for table in &mut file.tables {
            table.place = in_spec(&table.place);
            table.rows.iter_mut().for_each(|row| row.place = in_spec(&row.place));
        }
        Ok(file)
    }

    /// In the layout that is asked for, or else in the one that it shows.
    pub fn read(&self, asked: Option<WordLayout>, has_clues: bool) -> Result<Reading, Problem> {
        let too_many = || Problem::new(format!("{} has more than {MOST_LISTS} lists", self.name)).hint("split it");
        let mut readings = self.tables.iter().map(|table| read(table.clone(), asked, has_clues));
        let no_words = || Problem::new(format!("{} has no words", self.name)).hint("put one on each line");
        let mut all = readings.next().ok_or_else(no_words)??;
        for reading in readings.take(MOST_LISTS) {
            let Reading { lists, doubtful_titles, .. } = reading?;
            all.lists.extend(lists);
            all.doubtful_titles.extend(doubtful_titles);
        }
        if let Some(empty) = all.lists.iter().find(|list| list.entries.is_empty()) {
            let problem = Problem::new("this list has no words").hint("put them below its title, one on each line");
            return Err(problem.at(&empty.place));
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

fn read(mut table: Table, asked: Option<WordLayout>, has_clues: bool) -> Result<Reading, Problem> {
    table.take_headings(has_clues);
    table.drop_empty_columns();
    let is_one_column = table.rows.iter().all(|row| row.filled().nth(1).is_none());
    let keeps_first_row = asked == Some(WordLayout::OneList) || asked == Some(WordLayout::Columns) && is_one_column;
    let title_is_doubtful = if keeps_first_row { None } else { table.take_title(has_clues) };
    // A title may have stood above the numbers.
    table.drop_empty_columns();
    if asked.is_none() && table.rows_above_numbers() > 0 && table.rows[0].filled().nth(1).is_none() {
        let problem = Problem::new("several lines stand above this numbered list, which has room for one title");
        return Err(problem
            .hint("remove the others")
            .or("set word_layout = \"one-list\", if they are words")
            .at(&table.rows[0].place));
    }
    let layout = match (asked, table.layouts(title_is_doubtful.is_some())) {
        (Some(asked), _) => asked,
        (None, _) if has_clues => WordLayout::Pairs,
        (None, &[only]) => only,
        (None, several) => return Err(question(&table, several)),
    };
    if layout == WordLayout::Pairs {
        table.check_pairs(asked.is_some())?;
    }
    let doubtful_titles = Vec::from_iter(table.title.clone().filter(|_| title_is_doubtful == Some(true)));
    Ok(Reading { layout, lists: table.lists(layout)?, doubtful_titles })
}

fn question(table: &Table, layouts: &[WordLayout]) -> Problem {
    let some = |mut texts: Vec<String>, between: &str| {
        if texts.len() > SHOWN {
            texts.splice(SHOWN.., ["...".into()]);
        }
        texts.join(between)
    };
    let shown = |list: &TypedList| {
        let words = some(list.entries.iter().map(|entry| quote(&entry.value.text)).collect(), ", ");
        list.title.as_ref().map_or(words.clone(), |title| format!("{words} under the title {}", quote(title)))
    };
    let mut hint = String::from("add one of these lines to its section:");
    for &layout in layouts {
        match table.lists(layout) {
            Ok(lists) => {
                hint += &format!(
                    "\nword_layout = \"{}\" gives {}",
                    layout.name(),
                    some(lists.iter().map(shown).collect(), "; ")
                )
            }
            // What is wrong with every cell as a word is wrong in any layout.
            Err(problem) if layout == WordLayout::OneList => return problem,
            Err(_) => {}
        }
    }
    Problem::new("these words can be read in more than one way").hint(hint).at(&table.rows[0].place)
}

#[cfg(test)]
mod tests;
