//! The techniques against true solutions, and the solvers against each other.

use std::collections::HashSet;

use super::edition_1::{Made, generate, lay};
use super::{Thermo, order};
use crate::board::{Cell, Edition, Goal, Level, Random, Solutions, Technique};
use crate::kinds::latin::logic::{self, Findings, Grid, Scan, examples, finishes, still_finishes};
use crate::kinds::latin::{Boxes, Variant, search};
use crate::kinds::thermo_sudoku::PURE;
use crate::kinds::tubes::{CURVED, STRAIGHT};
use crate::words::key;

type Finder = fn(&[Vec<Cell>], &Scan, &mut Findings);

fn cell(name: &str) -> Cell {
    Cell { row: name.as_bytes()[1] - b'1', col: name.as_bytes()[3] - b'1' }
}

fn nine(tubes: &[&str]) -> Thermo {
    Thermo { boxes: Boxes::NINE, tubes: tubes.iter().map(|tube| tube.split(' ').map(cell).collect()).collect() }
}

/// The first deduction of a technique, in a grid with one thermometer.
pub fn found(find: Finder, tube: &str, changes: &str) -> String {
    let thermo = nine(&[tube]);
    examples::found_with(&thermo, |scan, out| find(&thermo.tubes, scan, out), changes)
}

fn apply(grid: &mut Grid, thermo: &Thermo, find: Finder) {
    let mut findings = Findings::unexplained();
    find(&thermo.tubes, &Scan::new(grid), &mut findings);
    findings.apply(grid);
}

#[test]
fn the_worked_example_goes_candidate_by_candidate() {
    let givens = "..8.....1 ..4...6.7 713.4.... ....84..6 9....71.. ...6..... 65...39.. .3....45. ..91.....";
    let givens: Vec<_> = givens.replace(' ', "").chars().map(|c| c.to_digit(10).unwrap_or(0) as u8).collect();
    let thermo = nine(&["r2c5 r2c4 r2c3 r2c2", "r1c1 r2c1 r3c1"]);
    let mut grid = Grid::new(&thermo, &givens).unwrap();
    let notes = |grid: &Grid, name: &str| grid.candidates(cell(name)).iter().collect::<Vec<_>>();
    assert_eq!(notes(&grid, "r2c2"), [2, 9]);
    assert_eq!(notes(&grid, "r2c5"), [1, 2, 3, 5, 9]);
    assert_eq!(notes(&grid, "r2c4"), [2, 3, 5, 8, 9]);
    apply(&mut grid, &thermo, order::window);
    assert_eq!(notes(&grid, "r2c2"), [9]);
    apply(&mut grid, &thermo, order::wall);
    assert_eq!((notes(&grid, "r2c5"), notes(&grid, "r2c4")), (vec![1, 2], vec![2, 3]));
    assert_eq!((notes(&grid, "r1c1"), notes(&grid, "r2c1")), (vec![2, 5], vec![2, 5]));
    apply(&mut grid, &thermo, order::ordered_sets);
    assert_eq!((notes(&grid, "r1c1"), notes(&grid, "r2c1")), (vec![2], vec![5]));
    let Solutions::One(answer) = thermo.search().solutions(&givens, search::BUDGET) else { panic!("not unique") };
    assert_eq!(answer[..9], [2, 6, 8, 7, 9, 5, 3, 4, 1]);
}

#[test]
fn the_window_leaves_ten_minus_the_length_in_every_cell() {
    let random = &mut Random::new("window");
    for length in (2..=9).flat_map(|length| [length; 10]) {
        let mut tube: Vec<_> = (0..length).map(|col| Cell::new(random.within(3..=4), col)).collect();
        if random.one_in(2) {
            tube.reverse();
        }
        let thermo = Thermo { boxes: Boxes::NINE, tubes: vec![tube.clone()] };
        let mut grid = Grid::new(&thermo, &[0; 81]).unwrap();
        apply(&mut grid, &thermo, order::window);
        for (position, &cell) in (1..).zip(&tube) {
            let left = grid.candidates(cell);
            assert_eq!((left.len(), left.lowest()), (10 - length, position));
        }
    }
}

/// Puzzles of many recipes; every other one has lost a given, and so its uniqueness or its level.
fn samples(seed: &str) -> Vec<Made> {
    let random = &mut Random::new(seed);
    let six = Boxes::of_side(6).unwrap();
    let recipes = [
        (Boxes::NINE, STRAIGHT, Level::Expert),
        (Boxes::NINE, CURVED, Level::Expert),
        (Boxes::NINE, STRAIGHT, Level::Hard),
        (six, PURE, Level::Medium),
    ];
    let sample = |(at, (boxes, style, level)): (usize, _)| {
        let mut made = generate(boxes, style, level, random).unwrap();
        made.givens.iter_mut().filter(|digit| **digit > 0).take(at / 4 % 2).for_each(|digit| *digit = 0);
        made
    };
    recipes.into_iter().cycle().take(80).enumerate().map(sample).collect()
}

#[test]
fn no_technique_removes_a_digit_of_the_solution() {
    let mut tried = HashSet::new();
    for Made { thermo, givens, answer } in samples("soundness") {
        let mut grid = Grid::new(&thermo, &givens).unwrap();
        let truth = |cell: Cell| answer[cell.index(thermo.boxes.side())];
        loop {
            for findings in examples::all_findings(&grid) {
                assert!(findings.strikes().iter().all(|&(cell, digits)| !digits.has(truth(cell))), "{thermo:?}");
                tried.extend(findings.first_step().map(|step| step.reason.technique.name()));
            }
            if grid.round().unwrap().is_none() {
                break;
            }
            assert!(thermo.boxes.size().cells().all(|cell| grid.candidates(cell).has(truth(cell))));
        }
    }
    assert_eq!(tried.len(), 16, "every technique must have been tried: {tried:?}");
}

#[test]
fn what_logic_decides_does_not_depend_on_the_order_of_work() {
    for Made { thermo, givens, .. } in samples("order") {
        let mut quick = Grid::unwritten(&thermo, &givens);
        quick.settle(Level::Expert).unwrap();
        let mut by_rounds = Grid::new(&thermo, &givens).unwrap();
        while by_rounds.round().unwrap().is_some() {}
        // No sudoku has a step of this technique, so the walk goes to its end.
        let mut by_steps = Grid::new(&thermo, &givens).unwrap();
        for step in logic::walk(&thermo, &givens, Goal::Example(Technique::new(key!("flow")), Level::Easy)).steps {
            by_steps.take(&step).unwrap();
        }
        for cell in thermo.boxes.size().cells() {
            assert_eq!([quick.candidates(cell), by_rounds.candidates(cell)], [by_steps.candidates(cell); 2], "{cell}");
        }
    }
}

#[test]
fn the_shortcuts_in_digging_change_no_answer() {
    let (random, mut seen) = (&mut Random::new("shortcuts"), [0; 2]);
    for level in Level::ALL {
        let Made { thermo, mut givens, answer } = generate(Boxes::NINE, CURVED, Level::Easy, random).unwrap();
        for cell in Cell::all(9, 9) {
            let digit = std::mem::take(&mut givens[cell.index(9)]);
            let plainly = finishes(&thermo, &givens, level);
            assert_eq!(still_finishes(&thermo, &givens, &answer, &[cell], level), plainly);
            seen[usize::from(plainly)] += 1;
            givens[cell.index(9)] = if plainly { 0 } else { digit };
        }
    }
    assert!(seen[0] > 10 && seen[1] > 10);
}

#[test]
fn search_agrees_with_all_288_small_grids() {
    let mut grids: Vec<Vec<u8>> = vec![Vec::new()];
    for at in 0..16 {
        let clashes = |other: usize| {
            other / 4 == at / 4 || other % 4 == at % 4 || (other / 8, other % 4 / 2) == (at / 8, at % 4 / 2)
        };
        let longer = grids.iter().flat_map(|grid| (1..=4).map(move |digit| [&grid[..], &[digit]].concat()));
        grids = longer.filter(|grid| (0..at).all(|other| !clashes(other) || grid[other] != grid[at])).collect();
    }
    assert_eq!(grids.len(), 288);
    let (random, mut seen) = (&mut Random::new("small grids"), [0; 3]);
    for _ in 0..400 {
        let source = random.pick(grids.iter()).unwrap();
        let givens: Vec<_> = source.iter().map(|&digit| if random.one_in(4) { digit } else { 0 }).collect();
        let mut board = Thermo { boxes: Boxes::of_side(4).unwrap(), tubes: Vec::new() };
        for _ in 0..random.below(4) {
            // These may step diagonally and share cells.
            let start = Cell::new(random.within(1..=2), random.within(1..=2));
            board.tubes.push(vec![start, start.step(lay::COMPASS[random.below(8)], 4, 4).unwrap()]);
        }
        let fits = |grid: &&Vec<u8>| {
            givens.iter().zip(*grid).all(|(&given, &digit)| given == 0 || given == digit)
                && board.tubes.iter().all(|tube| grid[tube[0].index(4)] < grid[tube[1].index(4)])
        };
        let all: Vec<_> = grids.iter().filter(fits).cloned().collect();
        seen[all.len().min(2)] += 1;
        match board.search().solutions(&givens, search::BUDGET) {
            Solutions::None => {
                assert!(all.is_empty() && logic::grade(&board, &givens, Edition::One).is_none(), "{board:?}")
            }
            Solutions::One(only) => assert_eq!(all, [only]),
            Solutions::Several(a, b) => {
                assert!(
                    a != b
                        && all.contains(&a)
                        && all.contains(&b)
                        && logic::grade(&board, &givens, Edition::One).is_none()
                )
            }
            Solutions::Unknown => panic!("{board:?}"),
        }
    }
    assert!(seen.iter().all(|&count| count >= 20), "{seen:?}");
    assert_eq!(Boxes::NINE.search().solutions(&[0; 81], 500), Solutions::Unknown);
}

#[test]
fn thermometers_matter_and_easy_puzzles_keep_their_givens() {
    let random = &mut Random::new("setting");
    let recipes = [4, 6, 9].into_iter().flat_map(|side| [(side, STRAIGHT), (side, CURVED)]);
    for (side, style) in recipes.cycle().take(30) {
        let Made { thermo, givens, .. } = generate(Boxes::of_side(side).unwrap(), style, Level::Easy, random).unwrap();
        let cells = givens.len();
        let covered = thermo.tubes.iter().flatten().collect::<HashSet<_>>().len();
        assert_eq!(covered, thermo.covered());
        assert!((cells / 5..=cells / 2).contains(&covered));
        assert!(givens.iter().filter(|&&digit| digit > 0).count() >= cells / 4);
        assert_eq!(thermo.tubes.iter().any(|tube| Cell::is_bent(tube)), style == CURVED);
        assert!(thermo.tubes.iter().all(|tube| tube.iter().any(|cell| givens[cell.index(side)] == 0)));
        assert_eq!(thermo.boxes.search().solutions(&givens, u64::MAX).count(), Some(2));
    }
}
