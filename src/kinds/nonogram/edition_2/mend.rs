//! Changes a few cells of a picture that sweeps do not finish.

use crate::board::Bitmap;
use crate::kinds::nonogram::sweeps::Clues;
use crate::problem;
use crate::problem::Problem;
use crate::words::Phrase;

/// Of the open cells, so many are tried for each change.
const TRIED: usize = 120;
/// A picture that needs a change in one cell of so many would no longer be the user's.
const CELLS_TO_A_CHANGE: usize = 6;

fn open_cells(picture: &Bitmap) -> Vec<usize> {
    Clues::of(picture).sweep().map(|swept| swept.open_cells()).unwrap_or_default()
}

fn open_with_change(picture: &mut Bitmap, cell: usize) -> usize {
    picture.ink[cell] ^= true;
    let count = open_cells(picture).len();
    picture.ink[cell] ^= true;
    count
}

/// With the number of cells that were changed. Each is the one that opens most, and none can be spared.
/// The `kept` lines lose no cell, and stray ones are added only where thickening does not help.
pub fn mended(mut picture: Bitmap, kept: Option<&Bitmap>, name: &str) -> Result<(Bitmap, usize), Problem> {
    let mut changed = Vec::new();
    loop {
        let mut open = open_cells(&picture);
        if open.is_empty() {
            break;
        }
        open.retain(|cell| !changed.contains(cell) && kept.is_none_or(|kept| !kept.ink[*cell]));
        let is_beside_ink = |&cell: &usize| {
            picture.size.beside(picture.size.numbered(cell)).any(|next| picture.at(next.row.into(), next.col.into()))
        };
        if kept.is_some() && open.iter().any(is_beside_ink) {
            open.retain(is_beside_ink);
        }
        let tried: Vec<_> = open.iter().step_by(open.len().div_ceil(TRIED).max(1)).copied().collect();
        // Of equals, one that adds ink, which gives longer runs.
        let best = tried.into_iter().min_by_key(|&cell| (open_with_change(&mut picture, cell), picture.ink[cell]));
        let Some(cell) = best.filter(|_| CELLS_TO_A_CHANGE * changed.len() < picture.size.area()) else {
            return Err(problem!("material-picture_too_scattered", size = picture.size, name = Phrase::quoted(name))
                .about("pictures"));
        };
        picture.ink[cell] ^= true;
        changed.push(cell);
    }
    changed.retain(|&cell| {
        let is_spare = open_with_change(&mut picture, cell) == 0;
        picture.ink[cell] ^= is_spare;
        !is_spare
    });
    Ok((picture, changed.len()))
}
