//! The cells that a reader has shaded or crossed out.

use super::grid::{Fill, TubeGrid};
use crate::board::{CellMark, Mark};
use crate::input::UnicodeNormalization;
use crate::input::lines::without_comments;
use crate::kinds::latin::symbols::is_decoration;
use crate::problem;
use crate::problem::Problem;
use crate::words::{Key, Phrase, key};

const HINT: Key = key!("kind-thermometers_entries");

fn fill(sign: char) -> Result<Option<Fill>, Problem> {
    match sign {
        '1' | '*' => Ok(Some(Fill::Mercury)),
        '0' | 'x' | 'X' | '×' => Ok(Some(Fill::Air)),
        '.' | '_' | '?' | '·' => Ok(None),
        _ => Err(problem!("kind-not_a_thermometers_entry", sign = Phrase::quoted(&sign.to_string())).hint(HINT)),
    }
}

pub fn read(grid: &TubeGrid, rows: &[&str]) -> Result<Vec<Mark>, Problem> {
    // This undoes a word processor's "…" for three dots.
    let text: String = without_comments(rows).concat().nfkc().filter(|&c| !is_decoration(c)).collect();
    let fills = text.chars().map(fill).collect::<Result<Vec<_>, _>>()?;
    let cells = grid.width() * grid.height();
    if fills.len() != cells {
        return Err(problem!("kind-entries_miscounted", count = fills.len(), wanted = cells).hint(HINT));
    }
    Ok(grid
        .size()
        .cells()
        .zip(fills)
        .filter_map(|(cell, fill)| Some(CellMark { cell, value: fill? as u8 }.into()))
        .collect())
}
