//! Lists of words, as people type them and as spreadsheets save them.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::input::{fold, is_dash};
use crate::problem::{Located, Place, Problem, Source};

pub const MOST_LISTS: usize = 1000;

const BULLETS: &str = "*•◦·▪‣+>☐□✓";
const SEPARATORS: [char; 3] = ['\t', ';', ','];
const BEFORE_CLUE: [&str; 8] = ["\t", " = ", ": ", " - ", " – ", " — ", ";", ","];
const WORD_HEADS: &[&str] =
    &["word", "words", "answer", "answers", "wort", "wörter", "mot", "mots", "palabra", "palabras"];
const CLUE_HEADS: &[&str] =
    &["clue", "clues", "hint", "definition", "définition", "definición", "hinweis", "frage", "indice", "pista"];
const NUMBER_HEADS: &[&str] = &["", "no", "nr", "number"];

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

fn is_among(text: &str, heads: &[&str]) -> bool {
    heads.iter().any(|head| fold(head) == fold(text.trim_end_matches(['.', ':', '#'])))
}

fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// What follows a number at its start, and whether a dot or a bracket marks that as no part of it.
fn after_number(text: &str) -> Option<(&str, bool)> {
    let text = text.strip_prefix('(').unwrap_or(text);
    let rest = Some(text.trim_start_matches(|c: char| c.is_ascii_digit())).filter(|rest| rest.len() < text.len())?;
    match rest.strip_prefix(['.', ')', ':', ';', ',', '\t']).or_else(|| rest.strip_prefix(" - ")) {
        Some(rest) => Some((rest.trim_start_matches(')'), true)),
        None => rest.starts_with(char::is_whitespace).then_some((rest, false)),
    }
}

/// What follows a mark such as `b)`, `(B)` or `iv.`. A capital with a dot is `is_initial`, as in "T. rex".
fn after_letter(text: &str) -> Option<(&str, bool)> {
    let (mark, rest) = text.trim_start_matches('(').split_once(['.', ')'])?;
    let is_mark = mark.len() == 1 && mark.chars().all(char::is_alphabetic)
        || (2..=5).contains(&mark.len()) && mark.chars().all(|c| "ivx".contains(c));
    let has_dot = text.trim_start_matches('(')[mark.len()..].starts_with('.');
    let is_apart = !has_dot || rest.starts_with(char::is_whitespace);
    (is_mark && is_apart).then_some((rest, has_dot && mark.starts_with(char::is_uppercase)))
}

/// Without their bullets, numbers and letters. A bare number goes only if all have one, since "7 dwarfs" is a word with a digit.
pub fn unmarked<'a>(items: &[&'a str]) -> Vec<&'a str> {
    let is_bullet = |c: char| BULLETS.contains(c) || is_dash(c) || c.is_whitespace();
    let items: Vec<_> = items.iter().map(|item| item.trim_start_matches(is_bullet)).collect();
    let are_numbered = items.len() > 1 && items.iter().all(|item| after_number(item).is_some());
    let is_in_turn = |(item, letter): (&&str, char)| item.starts_with(letter) && after_letter(item).is_some();
    let are_lettered = items.len() > 1 && items.iter().zip('A'..='Z').all(is_in_turn);
    let plain = |item: &'a str| {
        let numbered = after_number(item).filter(|&(_, is_marked)| is_marked || are_numbered);
        let lettered = after_letter(item).filter(|&(_, is_initial)| !is_initial || are_lettered);
        numbered.or(lettered).map_or(item, |(rest, _)| rest)
    };
    items.into_iter().map(|item| plain(item).trim()).collect()
}

/// Lines of text, each with its place. A line has a word and its clue, or else any number of words.
pub fn entries(lines: &[(&str, Place)], has_clues: bool) -> Vec<Located<TypedWord>> {
    // "This week's words:" is a heading. Where clues are wanted, a later such line is a word that lacks its clue.
    let is_heading = |at: usize, line: &str| {
        line.trim_end().ends_with(':') && (!has_clues || at == 0 && line.trim().contains(char::is_whitespace))
    };
    let lines: Vec<_> =
        lines.iter().enumerate().filter(|(at, (line, _))| !is_heading(*at, line)).map(|(_, line)| line).collect();
    let mut entries = Vec::new();
    for (line, (_, place)) in unmarked(&lines.iter().map(|&&(line, _)| line).collect::<Vec<_>>()).into_iter().zip(lines)
    {
        let at_clue = BEFORE_CLUE.iter().filter_map(|sign| line.split_once(sign)).min_by_key(|(word, _)| word.len());
        let words = match at_clue.filter(|_| has_clues) {
            Some((word, clue)) => vec![(word, Some(tidy(clue)))],
            None => line.split(SEPARATORS).map(|word| (word, None)).collect(),
        };
        let words = words.into_iter().map(|(text, clue)| TypedWord { text: tidy(text), clue });
        entries.extend(words.filter(|word| !word.text.is_empty()).map(|value| Located { value, place: place.clone() }));
    }
    entries
}

pub fn word_lists(source: &Arc<Source>, has_clues: bool) -> Result<Vec<TypedList>, Problem> {
    let lines: Vec<_> = source.text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty()).collect();
    let is_header =
        |line: &&str| line.contains(SEPARATORS) && line.split(SEPARATORS).any(|head| is_among(head, CLUE_HEADS));
    let has_header = lines
        .iter()
        .take(3)
        .any(|line| is_header(line) && line.split(SEPARATORS).any(|head| is_among(head, WORD_HEADS)));
    let has_columns = !has_clues && lines.iter().take(2).any(|line| unmarked(&[line])[0].contains('\t'));
    let is_sheet = [".csv", ".tsv"].iter().any(|ending| source.name.to_lowercase().ends_with(ending));
    let has_titles = lines.first().is_some_and(|line| line.starts_with("# ") && !line.contains(SEPARATORS));
    let lists = if has_header || (is_sheet || has_columns) && !has_titles {
        table(source, has_clues)?
    } else {
        text(source, &lines, has_clues)
    };
    if let Some(empty) = lists.iter().find(|list| list.entries.is_empty()) {
        return Err(Problem::new("this list has no words")
            .hint("put them below its title, one on each line")
            .at(&empty.place));
    }
    match lists.len() {
        0 => Err(Problem::new(format!("{} has no words", source.name)).hint("put one on each line")),
        1..=MOST_LISTS => Ok(lists),
        _ => Err(Problem::new(format!("{} has more than {MOST_LISTS} lists", source.name)).hint("split it")),
    }
}

fn text(source: &Arc<Source>, lines: &[&str], has_clues: bool) -> Vec<TypedList> {
    let list = |lines: &[&str]| {
        let title = lines[0].starts_with('#').then(|| tidy(lines[0].trim_matches('#')));
        let placed: Vec<_> =
            lines[usize::from(title.is_some())..].iter().map(|&line| (line, Place::of(source, line))).collect();
        TypedList {
            title: title.filter(|title| !title.is_empty()),
            entries: entries(&placed, has_clues),
            place: Place::of(source, lines[0]),
        }
    };
    let mut lists: Vec<_> = lines.chunk_by(|_, next| !next.starts_with('#')).take(MOST_LISTS + 2).map(list).collect();
    // A heading of the whole file, above those of its lists.
    let depth = |line: &str| line.len() - line.trim_start_matches('#').len();
    if let [first, second, ..] = lines
        && (1..depth(second)).contains(&depth(first))
    {
        lists.remove(0);
    }
    lists
}

/// The rows that have anything in them.
fn rows(source: &Arc<Source>) -> Result<Vec<Located<Vec<String>>>, Problem> {
    let read = |separator: char| {
        let mut reader = csv::ReaderBuilder::new();
        reader
            .has_headers(false)
            .flexible(true)
            .delimiter(separator as u8)
            .from_reader(source.text.as_bytes())
            .into_records()
    };
    // The one that splits most of the first rows. A clue may have the others in it.
    let splits = |&separator: &char| read(separator).take(20).flatten().filter(|row| row.len() > 1).count();
    let separator = SEPARATORS.into_iter().rev().max_by_key(splits).unwrap_or(',');
    let mut rows = Vec::new();
    for record in read(separator) {
        let record = record.map_err(|error| {
            Problem::new(format!("{} is damaged: {error}", source.name)).hint("save it again as CSV")
        })?;
        let rest =
            source.text.get(record.position().map_or(0, |at| at.byte() as usize)..).unwrap_or_default().trim_start();
        let line = rest.split(['\r', '\n']).next().unwrap_or(rest);
        if record.iter().any(|cell| !cell.trim().is_empty()) && !line.starts_with("sep=") {
            rows.push(Located { value: record.iter().map(tidy).collect(), place: Place::of(source, line) });
        }
    }
    Ok(rows)
}

fn table(source: &Arc<Source>, has_clues: bool) -> Result<Vec<TypedList>, Problem> {
    let rows = rows(source)?;
    let cell =
        |row: &Located<Vec<String>>, column: usize| row.value.get(column).filter(|cell| !cell.is_empty()).cloned();
    // A row with a single cell above wider ones is the sheet's title.
    let head =
        rows.iter().take(3).position(|row| row.value.iter().filter(|cell| !cell.is_empty()).count() > 1).unwrap_or(0);
    let Some((header, body)) = rows[head..].split_first() else { return Ok(Vec::new()) };
    let list = |title: Option<String>, words: usize, clues: Option<usize>| {
        let rows: Vec<_> =
            body.iter().filter(|row| cell(row, words).or(clues.and_then(|clues| cell(row, clues))).is_some()).collect();
        let texts: Vec<_> = rows.iter().map(|row| row.value.get(words).map_or("", String::as_str)).collect();
        let entry = |(text, row): (&str, &&Located<Vec<String>>)| Located {
            value: TypedWord { text: text.into(), clue: clues.and_then(|clues| cell(row, clues)) },
            place: row.place.clone(),
        };
        TypedList {
            title,
            entries: unmarked(&texts).into_iter().zip(&rows).map(entry).collect(),
            place: header.place.clone(),
        }
    };
    let column_of = |heads: &[&str]| header.value.iter().position(|cell| is_among(cell, heads));
    let above = rows[..head].first().and_then(|row| row.value.iter().find(|cell| !cell.is_empty()).cloned());
    if let (Some(words), Some(clues)) = (column_of(WORD_HEADS), column_of(CLUE_HEADS)) {
        // A clue with a separator in it that is not in quotes.
        if let Some(row) =
            body.iter().find(|row| (header.value.len()..row.value.len()).any(|column| cell(row, column).is_some()))
        {
            let problem = Problem::new("this row has more cells than the header")
                .hint("put a clue with a comma in double quotes");
            return Err(problem.at(&row.place));
        }
        return Ok(vec![list(above, words, Some(clues))]);
    }
    if has_clues {
        let problem = Problem::new("this table has no columns named word and clue");
        return Err(problem.hint("add a first row with those two names").at(&header.place));
    }
    let mut lists = Vec::new();
    for column in 0..rows.iter().map(|row| row.value.len()).max().unwrap_or(0).min(MOST_LISTS + 1) {
        let is_number = |row: &Located<Vec<String>>| {
            cell(row, column).is_none_or(|cell| cell.trim_end_matches('.').parse::<u32>().is_ok())
        };
        match cell(header, column) {
            title if is_among(title.as_deref().unwrap_or(""), NUMBER_HEADS) && body.iter().all(is_number) => {}
            Some(title) => {
                lists.push(list(if is_among(&title, WORD_HEADS) { above.clone() } else { Some(title) }, column, None))
            }
            None => {
                let problem = Problem::new(format!("column {} has words and no title", column + 1));
                return Err(problem.hint("write one above them").at(&header.place));
            }
        }
    }
    Ok(lists)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(name: &str, text: &str, has_clues: bool) -> String {
        let entry = |entry: &Located<TypedWord>| {
            [Some(entry.value.text.clone()), entry.value.clue.clone()]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join("=")
        };
        let list = |list: TypedList| {
            format!(
                "{}: {}",
                list.title.unwrap_or_default(),
                list.entries.iter().map(entry).collect::<Vec<_>>().join("/")
            )
        };
        word_lists(&Source::new(name, text), has_clues)
            .map_or_else(|problem| problem.message, |lists| lists.into_iter().map(list).collect::<Vec<_>>().join(" | "))
    }

    #[test]
    fn lists_are_read_as_people_save_them() {
        for (name, text) in [
            ("a.txt", "# Sea\notter\nsea lion\n# Land\nfox"),
            ("a.txt", "#Sea \r\n\r\n • otter\r\n- sea   lion \r\n\r\n## Land\r\n1) fox\r\n"),
            ("a.md", "# Week 3\n## Sea\n1 otter\n2 sea lion\n## Land\n* fox"),
            ("a.txt", "# Sea\nWeek 12 spellings:\na) otter\nb. sea lion\n# Land\n(iv) fox"),
            ("a.txt", "# Sea\nA. otter\nB. sea lion\n# Land\nBonus :\nfox"),
            ("a.txt", "# Sea\notter; sea lion,\n# Land\nfox"),
            ("a.csv", "Sea,Land\notter,fox\nsea lion,"),
            ("a.CSV", "sep=;\r\nWeek 3;;\r\n;;\r\nNo.;Sea;Land\r\n1;otter;\"fox\"\r\n2; sea lion ;\r\n;;\r\n"),
            ("a.txt", "Sea\tLand\notter\tfox\nsea lion\t"),
        ] {
            assert_eq!(read(name, text, false), "Sea: otter/sea lion | Land: fox", "{text}");
        }
        assert_eq!(read("a.txt", "7 dwarfs\nfox", false), ": 7 dwarfs/fox");
        assert_eq!(read("a.txt", "T. rex\nE. coli\na.m.", false), ": T. rex/E. coli/a.m.");
    }

    #[test]
    fn clues_keep_their_commas() {
        for (name, text) in [
            ("a.csv", "word,clue\notter,\"Sleek, wet\"\nfox,Red"),
            ("a.csv", "Clue;Word\nSleek, wet;otter\nRed;fox"),
            ("a.txt", "otter: Sleek, wet\n2. fox - Red"),
        ] {
            assert_eq!(read(name, text, true), ": otter=Sleek, wet/fox=Red", "{text}");
        }
        assert!(read("a.csv", "word,clue\notter,Sleek, wet", true).contains("more cells"));
    }
}
