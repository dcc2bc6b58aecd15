//! The digits of a box or a band have a known sum. So have its cells outside the cages that lie
//! within it, and the cells by which its cages stick out.

use std::sync::OnceLock;

use crate::board::{Cell, RESULT, Reason, Technique};
use crate::kinds::cages::{Group, Op, Prepared};
use crate::kinds::latin::band::Band;
use crate::kinds::latin::logic::{Findings, Scan, basis};
use crate::kinds::latin::{Boxes, Digits};
use crate::words::{Phrase, key, phrase};

pub const RULE_OF_45: Technique = Technique::new(key!("rule_of_45"));

/// A bit for each cell of a grid of at most 9x9.
type Mask = u128;
const ROW: usize = 9;

fn mask(cells: impl Iterator<Item = Cell>) -> Mask {
    cells.fold(0, |mask, cell| mask | 1 << cell.index(ROW))
}

fn cells(mut mask: Mask) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let at = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(Cell::new(at / ROW, at % ROW))
    })
}

struct Area {
    cells: Mask,
    sum: i64,
    name: Phrase,
}

/// The boxes, and then the bands from the narrowest.
fn areas(boxes: Boxes) -> &'static [Area] {
    static BY_SIDE: [OnceLock<Vec<Area>>; ROW + 1] = [const { OnceLock::new() }; ROW + 1];
    let side = boxes.side();
    BY_SIDE[side].get_or_init(|| {
        let area = |name: Phrase, has: &dyn Fn(Cell) -> bool| {
            let cells = mask(boxes.size().cells().filter(|&cell| has(cell)));
            Area { cells, sum: i64::from(cells.count_ones()) * (side as i64 + 1) / 2, name }
        };
        let of_box = |number: usize| area(phrase!("box", number = number + 1), &|cell| boxes.number_of(cell) == number);
        (0..side).map(of_box).chain(Band::all(side).map(|band| area(band.name(), &|cell| band.has(cell)))).collect()
    })
}

/// Cells with a known sum, inside an area or around it.
pub struct Total {
    area: &'static Area,
    cells: Mask,
    sum: i64,
}

pub fn totals(boxes: Boxes, cages: &[Prepared]) -> Vec<Total> {
    let cages: Vec<_> =
        cages.iter().map(|cage| (mask(cage.cage.cells.iter().copied()), i64::from(cage.cage.target))).collect();
    let mut totals = Vec::new();
    for area in areas(boxes) {
        let mut inside = Total { area, cells: area.cells, sum: area.sum };
        let (mut touching, mut touching_sum) = (0, 0);
        for &(cells, sum) in cages.iter().filter(|&(cells, _)| cells & area.cells != 0) {
            touching |= cells;
            touching_sum += sum;
            if cells & !area.cells == 0 {
                inside.cells &= !cells;
                inside.sum -= sum;
            }
        }
        totals.push(inside);
        if area.cells & !touching == 0 {
            totals.push(Total { area, cells: touching & !area.cells, sum: touching_sum - area.sum });
        }
    }
    totals
}

/// For the totals with exactly this many cells open.
pub fn rule_of_45(totals: &[Total], count: u32, scan: &Scan, out: &mut Findings) {
    let all_open = mask(scan.open().iter().copied());
    for total in totals.iter().filter(|total| (total.cells & all_open).count_ones() == count) {
        let written: i64 = cells(total.cells & !all_open).map(|cell| i64::from(scan.candidates(cell).lowest())).sum();
        let rest = u32::try_from(total.sum - written).unwrap_or(0);
        let open: Vec<_> = cells(total.cells & all_open).collect();
        let candidates = std::array::from_fn(|at| open.get(at).map_or(Digits::NONE, |&cell| scan.candidates(cell)));
        let support = Group::new(&open, Op::Add, rest, |a, b| scan.sees(a, b)).support(&candidates);
        for (&cell, digits) in open.iter().zip(support.into_iter().flatten()) {
            out.strike(scan, cell, Digits(!digits.0));
        }
        // The sum alone decides a lone cell.
        let others = if open.len() == 1 { &[][..] } else { &open };
        out.resting_on(|_| basis(others.iter().copied(), Digits::ALL), || reason(total, &open, rest));
    }
}

fn reason(total: &Total, open: &[Cell], rest: u32) -> Reason {
    let Total { area, sum, .. } = *total;
    let number = |sum: i64| Phrase::Text(sum.to_string());
    let (name, whole, all) = (area.name.clone(), number(area.sum), Phrase::all(cells(total.cells)));
    let mut sentences = vec![if total.cells & area.cells == 0 {
        phrase!(
            "step_45_outside",
            area = name,
            whole = whole,
            cages = number(area.sum + sum),
            cells = all,
            sum = number(sum)
        )
    } else {
        phrase!(
            "step_45_inside",
            area = name,
            whole = whole,
            cages = number(area.sum - sum),
            cells = all,
            sum = number(sum)
        )
    }];
    if open.len() < total.cells.count_ones() as usize {
        sentences.push(phrase!("step_45_rest", sum = rest as usize, cells = Phrase::all(open.iter().copied())));
    }
    sentences.push(phrase!("step_so", result = RESULT));
    let evidence = cells(total.cells).collect();
    Reason { technique: RULE_OF_45, evidence, place: area.name.clone(), message: Phrase::sentences(sentences) }
}
