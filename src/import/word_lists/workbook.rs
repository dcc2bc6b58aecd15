//! The sheets of an Excel or OpenDocument workbook, as tables.

use std::io::Cursor;

use calamine::{Data, Reader, SheetVisible, Sheets};

use super::table::{Row, Separator, Table, tidy};
use crate::input::Limit;
use crate::problem;
use crate::problem::{Place, Problem, Source};

/// Of the cells that are filled: row, column and text.
type Cells = Vec<(usize, usize, String)>;

/// As many as a word file of text could hold.
const MOST_CELLS: usize = 300_000;

/// Whether they start as a zip or as an old Office file does.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

fn cells(workbook: &mut Sheets<Cursor<&[u8]>>, sheet: &str) -> Result<Cells, calamine::Error> {
    let Sheets::Xlsx(workbook) = workbook else {
        let range = workbook.worksheet_range(sheet)?;
        let top = range.start().map_or(0, |(row, _)| row as usize);
        return Ok(range
            .used_cells()
            .take(MOST_CELLS + 1)
            .map(|(row, col, data)| (top + row, col, data.to_string()))
            .collect());
    };
    // Cell by cell, since a stray one far out would make a range of gigabytes.
    let (mut reader, mut cells) = (workbook.worksheet_cells_reader(sheet)?, Vec::new());
    while let Some(cell) = reader.next_cell()?.filter(|_| cells.len() <= MOST_CELLS) {
        let ((row, col), text) = (cell.get_position(), Data::from(cell.get_value().clone()).to_string());
        cells.extend((!text.is_empty()).then_some((row as usize, col as usize, text)));
    }
    Ok(cells)
}

/// A table for each sheet that shows anything. Messages quote its rows as lines with tabs.
pub fn tables(name: &str, bytes: &[u8]) -> Result<Vec<Table>, Problem> {
    let unreadable = |_| problem!("lists-no_workbook", file = name);
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
    let shown = workbook.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let sheets: Vec<_> =
        shown.filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet).map(|sheet| sheet.name.clone()).collect();
    let (mut tables, mut length) = (Vec::new(), 0);
    for sheet in &sheets {
        let cells = cells(&mut workbook, sheet).map_err(unreadable)?;
        let columns = crate::board::distinct(cells.iter().map(|&(_, col, _)| col));
        let by_row: Vec<_> = cells.chunk_by(|one, next| one.0 == next.0).collect();
        length += by_row.len() * columns.len() + cells.iter().map(|(.., text)| 2 + text.len()).sum::<usize>();
        Limit::WORDS.check(name, length as u64).map_err(|_| problem!("lists-workbook_too_large", file = name))?;
        let (mut text, mut lines, mut rows) = (String::new(), 0, Vec::new());
        for filled in by_row {
            let mut row = vec![String::new(); columns.len()];
            filled.iter().for_each(|(_, col, text)| row[columns.partition_point(|other| other < col)] = tidy(text));
            text +=
                &"\n".repeat(filled[0].0.saturating_sub(std::mem::replace(&mut lines, filled[0].0)).min(MOST_CELLS));
            let start = text.len();
            text += &row.join("\t");
            rows.push((row, start..text.len()));
        }
        let source = Source::new(if sheets.len() > 1 { format!("{name}, {sheet}") } else { name.into() }, text);
        let rows: Vec<_> = rows.into_iter().map(|(cells, span)| Row::new(cells, Place::new(&source, span))).collect();
        if let Some(place) = rows.first().map(|first| first.place.clone()) {
            tables.push((sheet, Table::new(None, rows, Separator::Cells('\t'), place)));
        }
    }
    // Where each list has a sheet, the sheets' names are their titles, unless they are "Sheet1" and so on.
    let are_several = tables.len() > 1;
    let is_own = |sheet: &str| are_several && (sheet.contains(' ') || !sheet.ends_with(|c: char| c.is_ascii_digit()));
    Ok(tables.into_iter().map(|(sheet, table)| Table { title: is_own(sheet).then(|| tidy(sheet)), ..table }).collect())
}
