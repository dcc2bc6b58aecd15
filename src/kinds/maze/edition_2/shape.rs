//! The rooms that a picture covers, joined into one piece.

use std::collections::VecDeque;

use crate::board::{Bitmap, flood};
use crate::kinds::maze::plan::Plan;

pub fn cut(whole: &Plan, cells: &Bitmap) -> Plan {
    let rows = whole.tiling.rows.len();
    let is_covered = |row: usize, col: usize| cells.at((2 * row + 1) * cells.size.height / (2 * rows), col);
    let mut is_room: Vec<_> = whole.places.iter().map(|place| is_covered(place.row.into(), place.col.into())).collect();
    if let Some(first) = is_room.iter().position(|&is_room| is_room) {
        join(&whole.neighbours(), first, &mut is_room);
    }
    let places = whole.places.iter().zip(is_room).filter(|&(_, is_room)| is_room).map(|(&place, _)| place).collect();
    Plan { tiling: whole.tiling.clone(), places }
}

/// Each part is reached by the shortest corridor from those that are joined already.
fn join(neighbours: &[Vec<usize>], first: usize, is_room: &mut [bool]) {
    let mut is_joined = vec![false; is_room.len()];
    let mut found = Some(first);
    let mut before = vec![None; is_room.len()];
    while let Some(room) = found {
        std::iter::successors(Some(room), |&room| before[room]).for_each(|room| is_room[room] = true);
        flood(room, |room| {
            let is_new = is_room[room] && !std::mem::replace(&mut is_joined[room], true);
            is_new.then(|| neighbours[room].iter().copied())
        });
        before.fill(None);
        let mut nearest: VecDeque<_> = (0..is_room.len()).filter(|&room| is_joined[room]).collect();
        found = std::iter::from_fn(|| {
            let room = nearest.pop_front()?;
            for &next in &neighbours[room] {
                if !is_joined[next] && before[next].is_none() {
                    before[next] = Some(room);
                    nearest.push_back(next);
                }
            }
            Some(room)
        })
        .find(|&room| is_room[room] && !is_joined[room]);
    }
}
