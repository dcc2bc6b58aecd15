//! A puzzle as plain text that `solve` reads back. Lines that start with `#` are for the eye.

use super::{Board, Puzzle, answer_rows};
use crate::basics::Cell;
use crate::thermometers::{self, Fill};

impl Puzzle {
    pub(crate) fn to_text(&self, with_solution: bool) -> String {
        let mut lines = vec![format!("# {}  {}, effort {}", self.id(), self.id().recipe, self.effort())];
        let comment = |line: String| format!("# {line}").trim_end().to_string();
        match self.board() {
            Board::Thermometers(board) => {
                lines.extend(picture(board).into_iter().map(comment));
                lines.extend(tokens(board));
            }
            Board::Sudoku(board) => {
                lines.extend(self.board().grid_lines(&board.givens));
                lines.extend(
                    board.tubes.iter().map(|tube| tube.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")),
                );
            }
        }
        if with_solution {
            lines.push("# Solution:".into());
            lines.extend(self.board().grid_lines(self.answer()).into_iter().map(comment));
        }
        lines.join("\n") + "\n"
    }
}

impl Board {
    /// What a cell with this value holds.
    pub fn value_name(&self, value: u8) -> String {
        match self {
            Self::Thermometers(_) => if value == 1 { "mercury" } else { "air" }.to_string(),
            Self::Sudoku(_) => value.to_string(),
        }
    }

    /// Values for the cells, laid out as a grid.
    pub fn grid_lines(&self, values: &[u8]) -> Vec<String> {
        let spaced = |cells: &[char]| cells.iter().map(char::to_string).collect::<Vec<_>>().join(" ");
        let rows = answer_rows(self, values).into_iter().map(|row| row.chars().collect::<Vec<_>>());
        let Self::Sudoku(board) = self else { return rows.map(|row| spaced(&row)).collect() };
        let (high, wide) = board.size.box_shape();
        let rows: Vec<_> = rows.map(|row| row.chunks(wide).map(spaced).collect::<Vec<_>>().join(" | ")).collect();
        let rule = vec!["-".repeat(2 * wide - 1); high].join("-+-");
        rows.chunks(high).collect::<Vec<_>>().join(&rule)
    }
}

fn clue(clue: &Option<u8>) -> String {
    clue.map_or("-".into(), |clue| clue.to_string())
}

/// The size, the clues, and a `thermometer.position` for each cell, with `*` or `x` after a
/// revealed one.
fn tokens(board: &thermometers::Board) -> Vec<String> {
    let mut cells = vec!["-".to_string(); board.width() * board.height()];
    for (number, tube) in (1..).zip(&board.tubes) {
        for (position, cell) in (1..).zip(tube) {
            cells[cell.index(board.width())] = format!("{number}.{position}");
        }
    }
    for &(cell, fill) in &board.revealed {
        cells[cell.index(board.width())].push(if fill == Fill::Mercury { '*' } else { 'x' });
    }
    let widest = cells.iter().map(String::len).max().unwrap_or(0);
    let row =
        |row: &[String]| row.iter().map(|token| format!("{token:widest$} ")).collect::<String>().trim_end().to_string();
    let clues = |clues: &[Option<u8>]| clues.iter().map(clue).collect::<Vec<_>>().join(" ");
    let head = [format!("{} {}", board.height(), board.width()), clues(&board.cols), clues(&board.rows)];
    head.into_iter().chain(cells.chunks(board.width()).map(row)).collect()
}

fn picture(board: &thermometers::Board) -> Vec<String> {
    // Indexed by the sides that a tube leaves through: up 1, right 2, down 4, left 8.
    const SHAPES: [char; 13] = [' ', '╵', '╶', '└', '╷', '│', '┌', ' ', '╴', '┘', '─', ' ', '┐'];
    let side = |from: Cell, to: Cell| match from.towards(to) {
        (-1, _) => 1,
        (_, 1) => 2,
        (1, _) => 4,
        _ => 8,
    };
    let mut cells = vec![(0, false); board.width() * board.height()];
    for tube in &board.tubes {
        cells[tube[0].index(board.width())].1 = true;
        for pair in tube.windows(2) {
            cells[pair[0].index(board.width())].0 |= side(pair[0], pair[1]);
            cells[pair[1].index(board.width())].0 |= side(pair[1], pair[0]);
        }
    }
    let draw = |&(sides, bulb): &(usize, bool)| {
        let arm = |side: usize| if sides & side == 0 { ' ' } else { '─' };
        [arm(8), if bulb { 'O' } else { SHAPES[sides] }, arm(2)]
    };
    let top = format!("   {}", board.cols.iter().map(|col| format!("{:>2} ", clue(col))).collect::<String>());
    let rows = board.rows.iter().zip(cells.chunks(board.width()));
    let rows = rows.map(|(count, row)| format!("{:>2} {}", clue(count), row.iter().flat_map(draw).collect::<String>()));
    [top].into_iter().chain(rows).collect()
}
