//! A Thermometers grid as plain text.

use super::{Fill, TubeGrid};
use crate::board::Cell;

pub fn write(grid: &TubeGrid) -> Vec<String> {
    let mut lines: Vec<_> = picture(grid).iter().map(|line| format!("# {line}").trim_end().to_string()).collect();
    lines.extend(tokens(grid));
    lines
}

fn clue(clue: &Option<u8>) -> String {
    clue.map_or("-".into(), |clue| clue.to_string())
}

/// The size, the clues, and a `thermometer.position` for each cell, with `*` or `x` after a
/// revealed one.
fn tokens(grid: &TubeGrid) -> Vec<String> {
    let mut cells = vec!["-".to_string(); grid.width() * grid.height()];
    for (number, tube) in (1..).zip(&grid.tubes) {
        for (position, cell) in (1..).zip(tube) {
            cells[cell.index(grid.width())] = format!("{number}.{position}");
        }
    }
    for &(cell, fill) in &grid.revealed {
        cells[cell.index(grid.width())].push(if fill == Fill::Mercury { '*' } else { 'x' });
    }
    let widest = cells.iter().map(String::len).max().unwrap_or(0);
    let row =
        |row: &[String]| row.iter().map(|token| format!("{token:widest$} ")).collect::<String>().trim_end().to_string();
    let clues = |clues: &[Option<u8>]| clues.iter().map(clue).collect::<Vec<_>>().join(" ");
    let head = [format!("{} {}", grid.height(), grid.width()), clues(&grid.cols), clues(&grid.rows)];
    head.into_iter().chain(cells.chunks(grid.width()).map(row)).collect()
}

fn picture(grid: &TubeGrid) -> Vec<String> {
    // Indexed by the sides that a tube leaves through: up 1, right 2, down 4, left 8.
    const SHAPES: [char; 13] = [' ', '╵', '╶', '└', '╷', '│', '┌', ' ', '╴', '┘', '─', ' ', '┐'];
    let side = |from: Cell, to: Cell| match from.towards(to) {
        (-1, _) => 1,
        (_, 1) => 2,
        (1, _) => 4,
        _ => 8,
    };
    let mut cells = vec![(0, false); grid.width() * grid.height()];
    for tube in &grid.tubes {
        cells[tube[0].index(grid.width())].1 = true;
        for pair in tube.windows(2) {
            cells[pair[0].index(grid.width())].0 |= side(pair[0], pair[1]);
            cells[pair[1].index(grid.width())].0 |= side(pair[1], pair[0]);
        }
    }
    let draw = |&(sides, bulb): &(usize, bool)| {
        let arm = |side: usize| if sides & side == 0 { ' ' } else { '─' };
        [arm(8), if bulb { 'O' } else { SHAPES[sides] }, arm(2)]
    };
    let top = format!("   {}", grid.cols.iter().map(|col| format!("{:>2} ", clue(col))).collect::<String>());
    let rows = grid.rows.iter().zip(cells.chunks(grid.width()));
    let rows = rows.map(|(count, row)| format!("{:>2} {}", clue(count), row.iter().flat_map(draw).collect::<String>()));
    [top].into_iter().chain(rows).collect()
}
