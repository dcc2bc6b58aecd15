//! Sentences, as people keep them: one on each line, or in a column of a table.

use super::evidence::is_sentence;
use super::table::{Row, Table};
use super::{WordFile, is_table, marks, workbook};
use crate::input::decode;
use crate::problem;
use crate::problem::{Located, Place, Problem};

pub fn sentences(name: &str, bytes: Vec<u8>) -> Result<Vec<Located<String>>, Problem> {
    if is_table(name) || workbook::is_workbook(&bytes) {
        let columns: Result<Vec<_>, _> = WordFile::open(name, bytes)?.tables.iter().map(in_column).collect();
        return Ok(columns?.into_iter().flatten().collect());
    }
    let source = decode(name, bytes)?;
    let lines = source.text.split(['\n', '\r']).map(str::trim);
    let lines = Vec::from_iter(lines.filter(|line| line.contains(char::is_alphabetic) && !line.starts_with('#')));
    let unmarked = without_numbering(&lines);
    let is_marked = |at: usize| unmarked[at] != lines[at];
    let has_title = lines.len() > 1 && (lines[0].ends_with(':') || is_marked(1) && !is_marked(0));
    let sentence = |(line, text): (&&str, &&str)| Located { value: text.to_string(), place: Place::of(&source, line) };
    Ok(lines.iter().zip(&unmarked).skip(usize::from(has_title)).map(sentence).collect())
}

/// A sentence may start with a number or a dash, so those are marks only where most have one.
pub fn without_numbering<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let unmarked = marks::unmarked(lines);
    let is_list = 2 * unmarked.iter().filter(|(mark, _)| mark.is_some()).count() > lines.len().max(2);
    if is_list { unmarked.into_iter().map(|(_, rest)| rest.trim()).collect() } else { lines.into() }
}

/// Those of the column with the most words. Only a header shows that a comma parts cells, and no sentence.
fn in_column(table: &Table) -> Result<Vec<Located<String>>, Problem> {
    let is_label = |cell: &str| !cell.contains(' ') || !is_sentence(cell) && !cell.ends_with(['.', '!', '?']);
    let is_header = |row: &Row| row.filled().all(is_label);
    // A title may stand above it.
    let header = table.rows.iter().take(2).rposition(is_header);
    let (width, rows) = match header {
        Some(at) => (table.rows[at].filled().count(), &table.rows[at + 1..]),
        None => (1, &table.rows[..]),
    };
    if let Some(wide) = rows.iter().find(|row| row.filled().count() > width) {
        return Err(problem!("lists-sentence_in_cells").at(&wide.place));
    }
    let words = |&column: &usize| rows.iter().map(|row| row.cell(column).split_whitespace().count()).sum::<usize>();
    let column = (0..rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)).rev().max_by_key(words).unwrap_or(0);
    let rows = rows.iter().filter(|row| !row.cell(column).is_empty());
    Ok(rows.map(|row| Located { value: row.cell(column).into(), place: row.place.clone() }).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(name: &str, text: &str) -> Option<Vec<String>> {
        Some(sentences(name, text.into()).ok()?.into_iter().map(|sentence| sentence.value).collect())
    }

    #[test]
    fn files_as_people_save_them_give_the_same_sentences() {
        let wanted = ["Be kind, and be quick about it.", "Every garden needs a friend."];
        for (name, text) in [
            ("a.txt", "A\r\n\r\nB"),
            ("a.txt", "Sayings:\nA\nB"),
            ("a.txt", "Our sayings for week 3\n1. A\n2. B"),
            ("a.txt", "• A\n• B"),
            ("a.csv", "\"A\"\nB"),
            ("a.csv", "Quote\n\"A\"\nB"),
            ("a.csv", "Quote,Author\n\"A\",Anon\nB,"),
            ("a.CSV", "Our sayings for the week;;\nNo.;Author;Quote\n1;Anon;A\n;;\n2;Anon;B"),
            ("a.tsv", "Quote\tAuthor\nA\tAnon\nB\tAnon"),
        ] {
            let text = text
                .replace("Anon", "anon")
                .replace("Author", "by")
                .replace('B', wanted[1])
                .replacen('A', wanted[0], 1);
            assert_eq!(read(name, &text), Some(wanted.map(String::from).into()), "{text}");
        }
    }

    #[test]
    fn no_part_of_a_sentence_is_lost() {
        let kept = ["1969: people walk on the moon.", "Every garden needs a friend."];
        assert_eq!(read("a.txt", &kept.join("\n")), Some(kept.map(String::from).into()));
        assert_eq!(read("a.csv", "Be kind to all, and be quick about it.\nEvery garden needs a friend."), None);
        assert_eq!(read("a.csv", "Quote\nBe kind to all, and be quick about it."), None);
    }
}
