//! A grid to fill, as a setter types it.

use std::sync::Arc;

use crate::board::Size;
use crate::cli::plain;
use crate::input::{UnicodeNormalization, is_dash, is_invisible};
use crate::kinds::dense::filler::{Pattern, Square};
use crate::kinds::vocabulary::{self, Spelling};
use crate::problem::{Place, Problem, Source};

const LONGEST_SIDE: usize = 30;
const FORM: &str = "write a row on each line, with # for a block, . for an open cell, and any letters that must stand";

fn square(sign: char, spelling: Spelling) -> Option<Square> {
    match sign {
        '#' | '*' | '■' | '█' => Some(Square::Block),
        '.' | '_' | '?' | '□' => Some(Square::Open),
        _ if is_dash(sign) => Some(Square::Open),
        _ => match vocabulary::letters(&sign.to_string(), spelling).ok()?[..] {
            [letter] => Some(Square::Given(letter)),
            _ => None,
        },
    }
}

/// Spaces, commas and bars between cells are passed over. So is an ellipsis undone.
fn signs(line: &str) -> Vec<char> {
    line.nfkc().filter(|&sign| !sign.is_whitespace() && !is_invisible(sign) && !",;|".contains(sign)).collect()
}

/// With the line of each row.
pub fn read(source: &Arc<Source>, spelling: Spelling) -> Result<(Pattern, Vec<Place>), Problem> {
    let lines = source.text.split(['\n', '\r']).map(|line| (line, signs(line))).filter(|(_, signs)| !signs.is_empty());
    let mut lines = Vec::from_iter(lines.take(2 * LONGEST_SIDE));
    let is_title = |at: usize| {
        let (first, next) = (&lines[at].1, &lines[at + 1].1);
        first.len() != next.len() && first[1..].iter().all(|sign| !"#.".contains(*sign)) && first[0] != '.'
    };
    if lines.len() > 2 && is_title(0) && lines[0].0.contains(char::is_lowercase) {
        lines.remove(0);
    }
    let Some((_, first)) = lines.first() else { return Err(plain(format!("{} has no grid", source.name), FORM)) };
    let (size, mut squares) = (Size { width: first.len(), height: lines.len() }, Vec::new());
    let places = Vec::from_iter(lines.iter().map(|(line, _)| Place::of(source, line)));
    if size.longer() > LONGEST_SIDE {
        let problem = plain(format!("a grid has at most {LONGEST_SIDE} cells each way"), "give one grid at a time");
        return Err(problem.at(places.get(LONGEST_SIDE).unwrap_or(&places[0])));
    }
    for ((_, signs), place) in lines.iter().zip(&places) {
        if signs.len() != size.width {
            let message = format!("this row has {} cells, and the first has {}", signs.len(), size.width);
            return Err(plain(message, FORM).at(place));
        }
        for &sign in signs {
            squares
                .push(square(sign, spelling).ok_or_else(|| plain(format!("\"{sign}\" is no cell"), FORM).at(place))?);
        }
    }
    let pattern = Pattern { size, squares };
    let runs = pattern.runs().concat();
    if let Some(cell) = (0..size.area()).find(|cell| pattern.squares[*cell] == Square::Open && !runs.contains(cell)) {
        let message = format!("the cell in column {} is in no word", cell % size.width + 1);
        return Err(plain(message, "make it a block, or open a cell beside it").at(&places[cell / size.width]));
    }
    Ok((pattern, places))
}
