//! What the exports of flash cards have beside their words: settings, HTML and sounds.

use std::sync::Arc;

use super::table::{Row, Separator, Table};
use crate::problem::{Place, Source};

const OTHER_COLUMNS: [&str; 4] = ["#guid column:", "#notetype column:", "#deck column:", "#tags column:"];
const SETTINGS: [&str; 7] = ["#separator:", "#html:", "#tags:", "#deck:", "#notetype:", "#columns:", "sep="];
/// A clue may speak of "<b>", but hardly has one of these.
const SIGNS_OF_HTML: [&str; 8] = ["#html:true", "</", "<br", "<img", "[sound:", "&nbsp;", "&amp;", "&quot;"];
/// Tags that can stand inside a word.
const INLINE: [&str; 9] = ["b", "i", "u", "em", "strong", "span", "font", "sub", "sup"];

/// Of Anki, or of Excel.
pub fn is_setting(line: &str) -> bool {
    SETTINGS.iter().chain(&OTHER_COLUMNS).any(|setting| line.starts_with(setting))
}

/// Such as "otter,It floats on its back;seal,It barks".
pub fn in_one_line(source: &Arc<Source>, line: &str) -> Option<Table> {
    let cards: Vec<_> = line.split(';').map(str::trim).filter(|card| !card.is_empty()).collect();
    let row = |card: &&str| {
        let (word, clue) = card.split_once('\t').or(card.split_once(','))?;
        (!clue.starts_with(' ')).then(|| Row::new(vec![word.into(), clue.into()], Place::of(source, card)))
    };
    let rows = cards.iter().map(row).collect::<Option<Vec<_>>>().filter(|rows| rows.len() > 1)?;
    Some(Table::new(None, rows, Separator::Cells(','), Place::of(source, line)))
}

pub fn make_plain(text: &str, rows: &mut [Row]) {
    let number = |line: &str| OTHER_COLUMNS.iter().find_map(|setting| line.strip_prefix(setting)?.trim().parse().ok());
    let others: Vec<usize> = text.lines().take_while(|line| is_setting(line)).filter_map(number).collect();
    let has_html = SIGNS_OF_HTML.iter().any(|sign| text.contains(sign)) && !text.contains("#html:false");
    for (number, cell) in rows.iter_mut().flat_map(|row| (1..).zip(&mut row.cells)) {
        if others.contains(&number) {
            cell.clear();
        }
        *cell = without(cell, "[sound:", ']');
        if has_html {
            *cell = html_escape::decode_html_entities(&without(cell, "<", '>')).into();
        }
    }
}

fn without(text: &str, open: &str, close: char) -> String {
    let mut parts = text.split(open);
    let mut plain = String::from(parts.next().unwrap_or(""));
    for part in parts {
        match part.split_once(close).filter(|(tag, _)| !tag.starts_with(' ')) {
            Some((tag, rest)) => {
                let name = tag.trim_start_matches('/').split(' ').next().unwrap_or("");
                plain.extend([if INLINE.contains(&name) { "" } else { " " }, rest]);
            }
            None => plain.extend([open, part]),
        }
    }
    plain
}
