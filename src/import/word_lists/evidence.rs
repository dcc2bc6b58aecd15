//! What a table shows of its layout. Nothing is taken for a title or a header without a sign of it.

use std::collections::HashSet;

use super::WordLayout::{self, Columns, OneList, Pairs, Rows, Themes};
use super::headings::is_label;
use super::marks;
use super::table::{Row, Separator, Table, tidy};
use crate::input::fold;

// Folded, and without a plural's s.
const WORD_HEADS: &str = "word answer term vocabulary solution wort worter begriff antwort losung vokabel vokabeln \
    mot terme reponse palabra termino respuesta";
const CLUE_HEADS: &str = "clue hint definition question meaning means translation description hinweis frage bedeutung \
    erklarung ubersetzung indice traduction pista definicion pregunta significado traduccion";
const THEME_HEADS: &str =
    "theme title topic category list thema titel kategorie titre categorie liste tema titulo categoria lista";
/// What else columns are often called. It takes a whole row of them to make a header.
const OTHER_HEADS: &str = "name fact example synonym antonym opposite country state capital city animal english \
    spanish french german land hauptstadt englisch deutsch nom prenom pays capitale anglais francais nombre apellido \
    pais ingles espanol";
const NUMBER_HEADS: &str = " no nr number id nummer numero n°";
const LONGEST_ACRONYM: usize = 4;
/// A line that has one of these, and starts with a capital, speaks of the list.
pub const IN_TITLES: &str =
    "words spellings spelling vocabulary worter lernworter vokabeln mots vocabulaire palabras vocabulario";

pub fn is_among(text: &str, heads: &str) -> bool {
    let text = fold(text.trim_end_matches(|c: char| ".:#".contains(c) || c.is_ascii_digit()));
    heads.split(' ').any(|head| head == text || !head.is_empty() && text.strip_suffix('s') == Some(head))
}

/// Also by its last word, as in "Vocabulary Word".
fn is_head(cell: &str, heads: &str) -> bool {
    let last = cell.rsplit_once(' ').filter(|(start, _)| has_capital(cell) && !is_sentence(start));
    is_among(cell, heads) || last.is_some_and(|(_, last)| is_among(last, heads))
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
pub fn has_capital(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && text.chars().nth(1).is_some_and(|second| second != '.')
}

pub fn is_sentence(text: &str) -> bool {
    text.split_whitespace().nth(2).is_some()
}

/// A clue's capital does not count.
pub fn lack_capitals(rows: &[Row], has_clues: bool) -> bool {
    let mut words = rows.iter().flat_map(|row| row.filled().take(if has_clues { 1 } else { usize::MAX }));
    !words.any(|word| word.starts_with(char::is_uppercase))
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

    pub fn is_wide(&self) -> bool {
        self.rows.iter().any(|row| !row.is_alone())
    }

    /// How many letters the first row has, if it alone is all in capitals.
    fn capitals_on_top(&self) -> usize {
        let is_in_capitals = |row: &Row| !row.cell(0).contains(char::is_lowercase);
        match self.rows.split_first() {
            Some((first, rest)) if is_in_capitals(first) && !rest.iter().any(is_in_capitals) => {
                first.cell(0).matches(char::is_uppercase).count()
            }
            _ => 0,
        }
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
        let is_alone = first.is_alone();
        let text = if is_alone { first.filled().next()? } else { first.place.text() };
        let is_header = |row: &Row| !row.is_alone() && row.filled().any(|cell| is_among(cell, WORD_HEADS));
        let lacks_number = self.rows_above_numbers() > 0 && (is_alone || is_typed) && !is_header(first);
        let speaks_of_list =
            has_capital(text) && text.split(' ').any(|word| IN_TITLES.split(' ').any(|known| known == fold(word)));
        let is_above_header = is_header(second) || !is_typed && self.capitals_head(1);
        let only_first = has_clues || matches!(self.separator, Separator::Sign(_)) || self.has_sentences(1);
        let stands_out = has_capital(text) && lack_capitals(&self.rows[1..], only_first);
        // A list may well start with "term" or "answer", and "word" may stand before "work".
        let is_usual_head = !is_typed
            && is_among(text, "word wort worter mot palabra")
            && fold(text).chars().next() != fold(second.cell(0)).chars().next();
        let is_set_off = stands_out || first.is_stressed || first.is_apart && !second.is_apart || self.is_wide();
        let names_column = is_among(text, WORD_HEADS) && (is_set_off || is_usual_head);
        let is_only_label = is_label(first.cell(0)) && !self.column(0).skip(1).any(is_label);
        let names_topic = is_among(first.cell(0), THEME_HEADS)
            && (stands_out || is_among(first.cell(0), "topic") && has_capital(text))
            && first.cell(1).split(' ').count() <= 3
            && !is_header(first)
            && self.header().is_none();
        let is_sure = lacks_number
            || is_alone && (speaks_of_list || is_above_header || names_column || is_only_label)
            || matches!(self.separator, Separator::Sign(_))
                && (is_only_label && !is_list(first.cell(1)) || names_topic);
        let has_only_capital =
            is_alone && self.title.is_none() && (stands_out || self.capitals_on_top() > LONGEST_ACRONYM);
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
        let named = |heads: &str| Vec::from_iter((0..first.cells.len()).filter(|&at| is_head(first.cell(at), heads)));
        let (words, clues, theme) = (named(WORD_HEADS), named(CLUE_HEADS), named(THEME_HEADS).first().copied());
        let is_whole = [!words.is_empty(), !clues.is_empty(), theme.is_some()].iter().filter(|&&has| has).count() > 1;
        is_whole.then_some(Header { words, clues, theme, width: first.cells.len() })
    }

    /// Whether the first row is a header of words and clues, though it does not call them so.
    pub fn has_other_header(&self) -> bool {
        let [first, _, ..] = &self.rows[..] else { return false };
        let is_name = |cell: &str| [WORD_HEADS, CLUE_HEADS, OTHER_HEADS].iter().any(|heads| is_head(cell, heads));
        let is_above_clues = has_capital(first.cell(1)) && is_among(first.cell(1), CLUE_HEADS) && self.has_sentences(1);
        let is_named = first.filled().all(|cell| is_name(cell) && has_capital(cell)) || is_above_clues;
        let is_short = first.filled().all(|head| !is_sentence(head));
        first.mark.is_none() && !first.is_alone() && is_named || is_short && self.capitals_head(0)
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
        let is_stressed = row.is_stressed && !below.iter().any(|row| row.is_stressed);
        !row.is_alone() && (is_shown || is_stressed || is_unnumbered || row.filled().all(|cell| cell.ends_with(':')))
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
            let may_be_title = is_sheet
                || is_first_apart
                || self.capitals_on_top() == LONGEST_ACRONYM
                || self.column(0).next().is_some_and(|first| {
                    is_among(first, WORD_HEADS)
                        && (has_capital(first) || IN_TITLES.split(' ').any(|known| known == first))
                });
            return if is_clear || !may_be_title { &[OneList] } else { &[OneList, Columns] };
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
pub fn is_list(cell: &str) -> bool {
    cell.split([',', ';']).count() > 2 && !cell.split([',', ';']).flat_map(|part| part.split(" and ")).any(is_sentence)
}
