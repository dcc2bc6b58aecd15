//! What a table shows of its layout. Nothing is taken for a title or a header without a sign of it.

use std::collections::HashSet;

use super::WordLayout::{self, Columns, OneList, Pairs, Rows, Themes};
use super::marks;
use super::table::{Row, Separator, Table, tidy};
use crate::input::fold;

// Folded, and without a plural's s.
const WORD_HEADS: &str = "word answer term vocabulary solution wort worter begriff antwort losung vokabel vokabeln \
    mot terme reponse palabra termino respuesta";
const CLUE_HEADS: &str = "clue hint definition question meaning translation description hinweis frage bedeutung \
    erklarung ubersetzung indice traduction pista definicion pregunta significado traduccion";
const THEME_HEADS: &str =
    "theme title topic category list thema titel kategorie titre categorie liste tema titulo categoria lista";
const NUMBER_HEADS: &str = " no nr number id nummer numero n°";
/// A line that has one of these, and starts with a capital, speaks of the list.
const IN_TITLES: &str =
    "words spellings spelling vocabulary worter lernworter vokabeln mots vocabulaire palabras vocabulario";

fn is_among(text: &str, heads: &str) -> bool {
    let text = fold(text.trim_end_matches(|c: char| ".:#".contains(c) || c.is_ascii_digit()));
    heads.split(' ').any(|head| head == text || !head.is_empty() && text.strip_suffix('s') == Some(head))
}

/// The columns that a header names.
#[derive(Default)]
pub struct Header {
    pub words: Vec<usize>,
    pub clues: Vec<usize>,
    pub theme: Option<usize>,
    pub width: usize,
}

/// Not an initial's, as in "T. rex".
fn has_capital(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && text.chars().nth(1).is_some_and(|second| second != '.')
}

fn is_sentence(text: &str) -> bool {
    text.split_whitespace().nth(2).is_some()
}

impl Table {
    pub fn column(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    pub fn has_sentences(&self, column: usize) -> bool {
        2 * self.column(column).filter(|cell| is_sentence(cell)).count() > self.column(column).count()
    }

    fn is_wide(&self) -> bool {
        self.rows.iter().any(|row| row.filled().nth(1).is_some())
    }

    /// Takes out the lines that end in a colon. Where clues are wanted, most such are words that lack theirs.
    pub fn take_headings(&mut self, has_clues: bool) {
        let is_heading = |at: usize, row: &Row| {
            let line = row.place.text().trim_end_matches([',', ';', '"', '\'']);
            line.ends_with(':') && row.filled().nth(1).is_none() && (!has_clues || at == 0 && line.contains(' '))
        };
        let headings: Vec<_> = (0..self.rows.len()).filter(|&at| is_heading(at, &self.rows[at])).collect();
        if headings == [0] && self.title.is_none() {
            self.title = self.rows[0].filled().next().map(|title| tidy(title.trim_end_matches(':')));
        }
        headings.into_iter().rev().for_each(|at| drop(self.rows.remove(at)));
    }

    /// How many rows stand unnumbered above a numbered list.
    pub fn rows_above_numbers(&self) -> usize {
        let above = self.rows.iter().take_while(|row| row.mark.is_none()).count();
        let marked = self.rows.iter().filter(|row| row.mark.is_some()).count();
        if marked >= above.max(2) { above } else { 0 }
    }

    /// Takes the first row out if it is shown to be a title. Says whether only its capital shows that.
    pub fn take_title(&mut self, has_clues: bool) -> Option<bool> {
        let [first, second, ..] = &self.rows[..] else { return None };
        let is_typed = !matches!(self.separator, Separator::Cells(_));
        let is_alone = first.filled().nth(1).is_none();
        let text = if is_alone { first.filled().next()? } else { first.place.text() };
        let is_header =
            |row: &Row| row.filled().nth(1).is_some() && row.filled().any(|cell| is_among(cell, WORD_HEADS));
        let lacks_number = self.rows_above_numbers() > 0 && (is_alone || is_typed) && !is_header(first);
        let speaks_of_list =
            has_capital(text) && text.split(' ').any(|word| IN_TITLES.split(' ').any(|known| known == fold(word)));
        let is_above_header = is_header(second) || !is_typed && self.capitals_head(1);
        let is_sure = lacks_number || is_alone && (speaks_of_list || is_above_header || is_among(text, WORD_HEADS));
        let only_first = has_clues || matches!(self.separator, Separator::Sign(_)) || self.has_sentences(1);
        let has_capitals = |row: &Row| {
            row.filled().take(if only_first { 1 } else { usize::MAX }).any(|cell| cell.starts_with(char::is_uppercase))
        };
        let has_only_capital =
            is_alone && self.title.is_none() && has_capital(text) && !self.rows[1..].iter().any(has_capitals);
        if first.mark.is_some() || !is_sure && !has_only_capital {
            return None;
        }
        let title = Some(tidy(text)).filter(|title| !is_among(title, WORD_HEADS));
        self.title = self.title.take().or(title);
        self.rows.remove(0);
        Some(!is_sure)
    }

    /// Such as those whose numbers have gone, or that only number the rows.
    pub fn drop_empty_columns(&mut self) {
        let is_spare = |column: usize| {
            let mut cells = self.rows.iter().map(|row| row.cell(column));
            let is_number = |cell: &str| marks::split(cell).is_some_and(|(_, rest)| rest.is_empty());
            let has_head = cells.next().is_some_and(|head| is_among(head, NUMBER_HEADS) && !is_number(head));
            has_head
                && cells.all(|cell| cell.is_empty() || is_number(cell))
                && (self.rows.len() > 1 || self.column(column).next().is_none())
        };
        let is_kept: Vec<_> = (0..self.width()).map(|column| !is_spare(column)).collect();
        for row in &mut self.rows {
            let mut is_kept = is_kept.iter();
            row.cells.retain(|_| is_kept.next() == Some(&true));
        }
    }

    /// If the first row names what its columns hold.
    pub fn header(&self) -> Option<Header> {
        let first = self.rows.first().filter(|first| first.mark.is_none() && self.rows.len() > 1)?;
        let named = |heads: &str| Vec::from_iter((0..first.cells.len()).filter(|&at| is_among(first.cell(at), heads)));
        let (words, clues, theme) = (named(WORD_HEADS), named(CLUE_HEADS), named(THEME_HEADS).first().copied());
        let is_whole = [!words.is_empty(), !clues.is_empty(), theme.is_some()].iter().filter(|&&has| has).count() > 1;
        is_whole.then_some(Header { words, clues, theme, width: first.cells.len() })
    }

    /// Whether this row has a short, capitalised head for each column, and a column below it has no capital.
    pub fn capitals_head(&self, at: usize) -> bool {
        let Some((row, below)) = self.rows.get(at..).and_then(<[Row]>::split_first) else { return false };
        let lacks_capitals = |column: usize| {
            let mut cells = below.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).peekable();
            cells.peek().is_some() && cells.all(|cell| !cell.starts_with(char::is_uppercase))
        };
        let is_unnumbered = row.mark.is_none() && !below.is_empty() && below.iter().all(|row| row.mark.is_some());
        let is_shown = row.filled().all(has_capital) && (0..row.cells.len()).any(lacks_capitals) && row.mark.is_none();
        row.filled().nth(1).is_some() && (is_shown || is_unnumbered || row.filled().all(|cell| cell.ends_with(':')))
    }

    /// The layouts that remain, for a kind that takes no clues. `is_titled` if a row was taken as its title.
    pub fn layouts(&self, is_titled: bool) -> &'static [WordLayout] {
        let (rows, header) = (&self.rows, self.header());
        let is_sheet = matches!(self.separator, Separator::Cells(_));
        let is_marked =
            |row: &Row| row.mark.is_some() && row.filled().nth(1).is_none_or(|cell| marks::split(cell).is_some());
        if !self.is_wide() {
            let is_first_apart =
                rows.iter().rev().skip(1).map(|row| row.is_apart).eq((1..rows.len()).map(|at| at + 1 == rows.len()));
            let is_clear = is_titled || self.title.is_some() || rows.len() < 3 || rows[0].mark.is_some();
            return if is_clear || !is_sheet && !is_first_apart { &[OneList] } else { &[OneList, Columns] };
        }
        let has_clues = self.has_sentences(0) != self.has_sentences(1);
        let has_titles_before = self.column(0).all(has_capital) && !self.column(1).any(has_capital);
        let repeats = 2 * self.column(0).collect::<HashSet<_>>().len() <= self.column(0).count();
        match (header, self.separator) {
            (Some(header), _) if header.theme.is_some() && header.clues.is_empty() => &[Themes],
            (Some(_), _) => &[Pairs],
            (_, Separator::Sign(_)) if has_titles_before && self.column(1).all(is_list) => &[Themes],
            (_, Separator::Sign(_)) if has_clues && !self.column(1).all(is_list) => &[Pairs],
            (_, Separator::Sign(_)) => &[Pairs, Themes, OneList],
            _ if rows.len() == 1 || rows.iter().all(is_marked) => &[OneList],
            (_, Separator::Typed(_)) => {
                let are_pairs = rows.len() > 2 && rows.iter().all(|row| row.filled().count() == 2);
                if are_pairs || has_clues {
                    &[OneList, Pairs]
                } else if has_titles_before {
                    &[OneList, Rows]
                } else if self.capitals_head(0) {
                    &[OneList, Columns]
                } else {
                    &[OneList]
                }
            }
            _ if repeats && self.width() == 2 || has_titles_before && self.column(1).all(is_list) => &[Themes],
            _ if self.capitals_head(0) && (has_clues || rows[0].filled().any(|cell| is_among(cell, WORD_HEADS))) => {
                &[Columns, Pairs]
            }
            _ if self.capitals_head(0) => &[Columns],
            _ if has_clues => &[Pairs],
            _ if self.width() == 2 => &[OneList, Columns, Pairs],
            _ => &[OneList, Columns, Rows],
        }
    }
}

/// Three or more words or short phrases, with commas.
fn is_list(cell: &str) -> bool {
    cell.split([',', ';']).count() > 2 && !cell.split([',', ';']).any(is_sentence)
}
