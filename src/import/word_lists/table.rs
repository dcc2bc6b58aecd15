//! From text to rows of cells, with one separator for all of it.

use std::cmp::Reverse;
use std::sync::Arc;

use super::cards::{self, is_setting};
use super::evidence::is_among;
use super::marks::{self, Mark};
use crate::input::UnicodeNormalization;
use crate::problem;
use crate::problem::{Place, Problem, Source};

const DASHES: &[&str] = &[" - ", " – ", " — ", "- ", "– ", "—", " -- "];
/// What a pupil fills in on a worksheet.
const FIELDS: &str = "name date class datum klasse nom prenom classe nombre fecha clase";
/// Between words that are set in columns with spaces.
const GAP: &str = "  ";
const MOST_ALIGNED: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    /// Between the cells of a spreadsheet or a table.
    Cells(char),
    /// A comma, a semicolon or a gap of spaces, which may just as well part the words of one list.
    Typed(char),
    /// After the first words of a line, in any of these spellings.
    Sign(&'static [&'static str]),
}

#[derive(Clone)]
pub struct Row {
    pub cells: Vec<String>,
    pub mark: Option<Mark>,
    /// Whether an empty line follows.
    pub is_apart: bool,
    /// Whether it is bold or underlined, as in Markdown.
    pub is_stressed: bool,
    pub place: Place,
}

/// A sheet, or the lines below one `# Title`.
#[derive(Clone)]
pub struct Table {
    pub title: Option<String>,
    pub rows: Vec<Row>,
    pub separator: Separator,
    pub place: Place,
}

pub fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

impl Row {
    pub fn new(cells: Vec<String>, place: Place) -> Self {
        Self { cells, mark: None, is_apart: false, is_stressed: false, place }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub fn is_alone(&self) -> bool {
        self.filled().nth(1).is_none()
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }
}

impl Separator {
    pub fn split_once(self, line: &str) -> Option<(&str, &str)> {
        match self {
            Self::Cells(sign) | Self::Typed(sign) => line.split_once(sign),
            Self::Sign(signs) => {
                signs.iter().filter_map(|sign| line.split_once(sign)).min_by_key(|(head, _)| head.len())
            }
        }
    }

    /// The one that parts most of the lines, and of equals the one that comes earliest in them.
    pub fn of(lines: &[&str], is_csv: bool) -> Self {
        let lines = lines.iter().filter(|line| !line.trim_start().starts_with('#') && !line.trim().is_empty());
        let lines: Vec<_> = lines.map(|line| marks::split(line).map_or(*line, |(_, rest)| rest).trim()).collect();
        let has_tab = |line: &&str| line.split('"').step_by(if is_csv { 2 } else { 1 }).any(|part| part.contains('\t'));
        if lines.iter().take(3).any(has_tab) {
            return Self::Cells('\t');
        }
        let most = |is_so: fn(&str) -> bool| 2 * lines.iter().filter(|line| is_so(line)).count() > lines.len();
        if most(|line| line.starts_with('|')) {
            return Self::Cells('|');
        }
        if !is_csv && most(has_gap) && (lines.len() > 1 || gap_cells(lines[0]).len() > 2) {
            return Self::Typed(' ');
        }
        let use_of = |separator: &Self| {
            let heads = lines.iter().filter_map(|line| separator.split_once(line)).map(|(head, _)| head.len());
            let count = heads.clone().count();
            (
                if matches!(separator, Self::Sign(_)) && 2 * count < lines.len() { 0 } else { count },
                Reverse(heads.sum::<usize>()),
            )
        };
        let typed =
            [Self::Sign(&[" = ", "="]), Self::Sign(&[":"]), Self::Sign(DASHES), Self::Typed(';'), Self::Typed(',')];
        let choices = if is_csv { &[Self::Cells(';'), Self::Cells(',')][..] } else { &typed };
        let best = choices.iter().copied().max_by_key(use_of).filter(|best| use_of(best).0 > 0);
        // A column of numbers is a mark, and may have held the only separator.
        best.unwrap_or(choices[choices.len() - 1])
    }
}

impl Table {
    /// Takes the marks off its rows, and splits those that have a sign.
    pub fn new(title: Option<String>, mut rows: Vec<Row>, separator: Separator, place: Place) -> Self {
        let firsts: Vec<_> = rows.iter().map(|row| row.filled().next().unwrap_or("").to_string()).collect();
        let unmarked = marks::unmarked(&Vec::from_iter(firsts.iter().map(String::as_str)));
        for (row, (mark, rest)) in rows.iter_mut().zip(unmarked) {
            row.mark = mark;
            if let Some(first) = row.cells.iter_mut().find(|cell| !cell.trim().is_empty()) {
                *first = rest.into();
            }
            if let Some((head, rest)) = separator.split_once(rest).filter(|_| matches!(separator, Separator::Sign(_))) {
                row.cells = vec![head.into(), rest.into()];
            }
        }
        rows.retain(|row| row.filled().next().is_some());
        Self { title, rows, separator, place }
    }
}

/// Whether several spaces follow its first word or words, before any other separator.
fn has_gap(line: &str) -> bool {
    line.split_once(GAP).is_some_and(|(head, rest)| {
        let is_bare = !head.contains([',', ';', ':', '=']) && !DASHES.iter().any(|dash| head.contains(dash));
        is_bare && head.ends_with(char::is_alphabetic) && rest.trim_start().starts_with(char::is_alphanumeric)
    })
}

fn gap_cells(line: &str) -> Vec<&str> {
    line.split(GAP).map(str::trim).filter(|cell| !cell.is_empty()).collect()
}

/// A row that lacks a cell has each of the others under the nearest cell of the first full row.
fn aligned_rows(source: &Arc<Source>) -> Vec<Row> {
    let starts = |line: &str| {
        let start = |cell: &str| line[..cell.as_ptr().addr() - line.as_ptr().addr()].chars().count();
        Vec::from_iter(gap_cells(line).into_iter().take(MOST_ALIGNED).map(start))
    };
    let columns = source.text.lines().map(starts).find(|starts| starts.len() > 1).unwrap_or_default();
    let row = |line: &str| {
        let (own, mut cells) = (starts(line), Vec::new());
        for (at, cell) in gap_cells(line).into_iter().enumerate() {
            if own.len() < columns.len() {
                let nearest = (0..columns.len()).min_by_key(|&column| columns[column].abs_diff(own[at]));
                cells.resize(nearest.unwrap_or(0).max(cells.len()), String::new());
            }
            cells.push(cell.to_string());
        }
        Row::new(cells, Place::of(source, line.trim()))
    };
    source.text.lines().map(row).collect()
}

/// Takes off Markdown's bold type and underlines, and the line for a pupil's name.
fn without_decoration(rows: Vec<Row>) -> Vec<Row> {
    let mut plain: Vec<Row> = Vec::new();
    for mut row in rows {
        let line = row.place.text();
        let mut words = line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        if line.len() > 2 && line.chars().all(|c| "-=|: ".contains(c)) {
            if let Some(above) = plain.last_mut() {
                above.is_stressed |= !above.is_apart;
                above.is_apart |= row.is_apart;
            }
        } else if !line.contains("__") || !words.all(|word| is_among(word, FIELDS)) {
            row.is_stressed = line.starts_with("**") && line.trim_end_matches(':').ends_with("**");
            for cell in row.cells.iter_mut().filter(|cell| cell.matches("**").count() == 2 && !cell.contains("***")) {
                *cell = cell.replace("**", "");
            }
            plain.push(row);
        }
    }
    plain
}

/// A clue may start with a quotation, so typed text has CSV's quotes only where it needs them.
fn has_quoted_cells(text: &str, sign: char) -> bool {
    let is_cut = |cell: &str| cell.starts_with('"') && cell.matches('"').count() % 2 == 1;
    text.contains("\"\"") || text.split([sign, '\n']).any(is_cut) || text.lines().all(|line| line.starts_with('"'))
}

fn rows(source: &Arc<Source>, separator: Separator, is_csv: bool) -> Result<Vec<Row>, Problem> {
    if separator == Separator::Typed(' ') {
        return Ok(aligned_rows(source));
    }
    let text = &source.text;
    let (Separator::Cells(sign) | Separator::Typed(sign)) = separator else {
        return Ok(text.lines().map(|line| Row::new(vec![line.into()], Place::of(source, line.trim()))).collect());
    };
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(sign as u8).quoting(is_csv || has_quoted_cells(text, sign));
    let (mut reader, mut record, mut rows) =
        (reader.from_reader(text.as_bytes()), csv::StringRecord::new(), Vec::new());
    let mut start = 0;
    while reader.read_record(&mut record).unwrap_or(false) {
        let typed = text[start..reader.position().byte() as usize].trim();
        start = reader.position().byte() as usize;
        let place = Place::of(source, typed);
        if typed.contains('\n') && typed.matches('"').count() % 2 == 1 {
            return Err(problem!("lists-open_quote").at(&place));
        }
        rows.push(Row::new(record.iter().map(String::from).collect(), place));
    }
    Ok(rows)
}

/// A table for each `# Title`.
pub fn tables(source: &Arc<Source>, is_csv: bool) -> Result<Vec<Table>, Problem> {
    let mut lines: Vec<_> = source.text.lines().filter(|line| !is_setting(line)).collect();
    // Exports start with lines such as "# Source: ...". One alone is a title.
    let notes = lines.iter().take_while(|line| line.starts_with("# ") && line.contains(": ")).count();
    let notes = lines.drain(..if notes > 1 { notes } else { 0 }).next_back();
    let start = notes.map_or(0, |last| Place::of(source, last).span.end);
    let is_csv = is_csv && !lines.first().is_some_and(|line| line.starts_with("# "));
    // Flash cards may come in one line, with a semicolon after each.
    if let [line] = source.text.trim().lines().collect::<Vec<_>>()[..]
        && let Some(table) = cards::in_one_line(source, line)
    {
        return Ok(vec![table]);
    }
    let separator = Separator::of(&lines, is_csv);
    let mut rows = rows(source, separator, is_csv)?;
    rows.retain(|row| row.filled().next().is_some() && !is_setting(row.place.text()) && row.place.span.start >= start);
    for row in &mut rows {
        row.is_apart = source.text[row.place.span.end..].split('\n').nth(1).is_some_and(|next| next.trim().is_empty());
    }
    let mut rows = without_decoration(rows);
    if separator == Separator::Cells('\t') {
        cards::make_plain(&source.text, &mut rows);
    }
    // In a header, a # alone stands above the numbers.
    let depth = |row: &Row| match row.place.text() {
        _ if row.cell(0) == "#" && row.cells.len() > 1 => 0,
        line => line.len() - line.trim_start_matches('#').len(),
    };
    // A heading of the whole file, above those of its lists.
    let is_headed = matches!(&rows[..], [first, second, ..] if (1..depth(second)).contains(&depth(first)));
    let table = |rows: &[Row]| {
        let (first, is_titled) = (&rows[0].place, depth(&rows[0]) > 0);
        let title = tidy(first.text().trim_matches(['#', ',', ';']));
        let title = Some(title).filter(|title| is_titled && !title.is_empty());
        Table::new(title, rows[usize::from(is_titled)..].into(), separator, first.clone())
    };
    Ok(rows[usize::from(is_headed)..].chunk_by(|_, next| depth(next) == 0).map(table).collect())
}
