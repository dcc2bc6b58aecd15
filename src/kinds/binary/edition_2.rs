//! Stacks rows that keep the columns within the rules, and takes givens away for as long as the level's logic does
//! without them. Frozen.

use std::sync::Arc;

use super::lines::{Binary, threes};
use crate::board::Level::{Easy, Expert, Hard, Medium};
use crate::board::{Answer, AnyBoard, Catalogue, Edition, Random, Sizes, Style, Target};
use crate::kinds::deduction::dig;

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Two,
    sizes: Sizes::Squares(&[6, 8, 10, 12, 14]),
    default_side: 10,
    styles: &[Style::STANDARD],
    starters: None,
    levels: |size, _| {
        match size.width {
            6 => Medium,
            8 | 10 => Expert,
            _ => Hard,
        }
        .and_below()
    },
    week: [
        (6, Style::STANDARD, Easy),
        (8, Style::STANDARD, Easy),
        (10, Style::STANDARD, Easy),
        (8, Style::STANDARD, Medium),
        (10, Style::STANDARD, Medium),
        (10, Style::STANDARD, Hard),
        (12, Style::STANDARD, Hard),
    ],
    generate,
};

const ATTEMPTS: usize = 100_000;
/// Of an easy puzzle, in a hundred cells.
const EASY_GIVENS: usize = 36;

fn generate(Target { size, level, .. }: Target, random: &mut Random) -> Option<(AnyBoard, Answer)> {
    let (side, all) = (size.width, (1 << size.width) - 1);
    let is_right = |&ones: &u64| ones.count_ones() as usize == side / 2 && threes(ones) | threes(all & !ones) == 0;
    let lines: Vec<u64> = (0..all).filter(is_right).collect();
    // By the first digits of a line, with a 1 above them to mark their end.
    let mut can_begin = vec![false; 2 << side];
    for (line, length) in lines.iter().flat_map(|&line| (1..=side).map(move |length| (line as usize, length))) {
        can_begin[line & ((1 << length) - 1) | 1 << length] = true;
    }
    (0..ATTEMPTS).find_map(|_| {
        let rows = stack(&lines, &can_begin, side, random)?;
        let answer: Answer = size.cells().map(|cell| (rows[usize::from(cell.row)] >> cell.col & 1) as u8).collect();
        let mut binary = Binary::new(size, answer.iter().copied().map(Some).collect());
        let mut slots: Vec<_> = (0..size.area()).collect();
        random.shuffle(&mut slots);
        let fewest = if level == Easy { EASY_GIVENS * size.area() / 100 } else { 0 };
        let show =
            |binary: &mut Binary, slot: usize, is_shown: bool| binary.givens[slot] = is_shown.then_some(answer[slot]);
        dig(&mut binary, level, slots, fewest, show).then(|| (Arc::new(binary) as AnyBoard, answer))
    })
}

/// The 1s of each row, unless it gets stuck.
fn stack(lines: &[u64], can_begin: &[bool], side: usize, random: &mut Random) -> Option<Vec<u64>> {
    let (mut rows, mut columns) = (Vec::new(), vec![0_u64; side]);
    let mut fitting = vec![0; lines.len()];
    for row in 0..side {
        // The columns that can go on with a 0, and with a 1.
        let can_take: [u64; 2] = [0, 1].map(|digit| {
            (0..side).map(|col| u64::from(can_begin[(columns[col] | (2 | digit) << row) as usize]) << col).sum()
        });
        // Each is written and only then counted, which spares a branch that cannot be predicted.
        let mut count = 0;
        for &ones in lines {
            fitting[count] = ones;
            count += usize::from(ones & !can_take[1] == 0) & usize::from(ones | can_take[0] == (1 << side) - 1);
        }
        let ones = *random.pick(fitting[..count].iter().filter(|ones| !rows.contains(*ones)))?;
        (0..side).for_each(|col| columns[col] |= (ones >> col & 1) << row);
        rows.push(ones);
    }
    (0..side).all(|col| !columns[..col].contains(&columns[col])).then_some(rows)
}
