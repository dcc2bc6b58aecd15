//! A game ID of Simon Tatham's collection that a kind reads itself. It does not name its game.

use crate::board::{AnyBoard, Kind};
use crate::kinds;
use crate::problem;
use crate::problem::Problem;
use crate::words::Phrase;

/// Nothing if no kind knows its form. `named` are the kinds that the user has named.
pub fn board(line: &str, named: &[Kind]) -> Option<Result<AnyBoard, Problem>> {
    let line = line.trim_matches(|c: char| c.is_whitespace() || "\",;".contains(c));
    // A link to the game in a browser ends in the ID.
    let text = line.rsplit_once(".html#").map_or(line, |(_, id)| id);
    if !text.starts_with(|c: char| c.is_ascii_digit()) || !text.contains(':') {
        return None;
    }
    let mut readings: Vec<_> =
        kinds::ALL.iter().filter_map(|&kind| Some((kind, (kind.readers.game_id)(text)?))).collect();
    if readings.iter().any(|(kind, _)| named.contains(kind)) {
        readings.retain(|(kind, _)| named.contains(kind));
    }
    if readings.iter().any(|(_, board)| board.is_ok()) {
        readings.retain(|(_, board)| board.is_ok());
    }
    if readings.len() > 1 && readings[0].1.is_ok() {
        return Some(Err(problem!(
            "import-game_id_of_several",
            kinds = Phrase::any(readings.iter().map(|(kind, _)| kind.name))
        )));
    }
    readings.into_iter().next().map(|(_, board)| board)
}
