//! The techniques against true solutions, and the solvers against each other.

use std::collections::HashSet;
use std::mem::discriminant;

use super::logic::{Grid, LADDER, Rules, Technique, finishes, order, singles, still_finishes};
use super::*;
use crate::basics::{Cell, Level, Random, Solutions};

fn cell(name: &str) -> Cell {
    Cell { row: name.as_bytes()[1] - b'1', col: name.as_bytes()[3] - b'1' }
}

fn board(size: Size, givens: &str, tubes: &[&str]) -> Board {
    let givens = givens.chars().filter(|c| *c != ' ').map(|c| c.to_digit(10).unwrap_or(0) as u8).collect();
    Board { size, givens, tubes: tubes.iter().map(|tube| tube.split(' ').map(cell).collect()).collect() }
}

fn apply(grid: &mut Grid, technique: Technique) {
    let mut strikes = Vec::new();
    technique(grid, &mut strikes);
    strikes.iter().for_each(|strike| grid.strike(strike));
}

#[test]
fn the_worked_example_goes_candidate_by_candidate() {
    let givens = "..8.....1 ..4...6.7 713.4.... ....84..6 9....71.. ...6..... 65...39.. .3....45. ..91.....";
    let board = board(Size::Nine, givens, &["r2c5 r2c4 r2c3 r2c2", "r1c1 r2c1 r3c1"]);
    let rules = Rules::new(board.size, &board.tubes);
    let mut grid = Grid::new(&rules, &board.givens).unwrap();
    let notes = |grid: &Grid, name: &str| grid.candidates(cell(name).into()).iter().collect::<Vec<_>>();
    assert_eq!(notes(&grid, "r2c2"), [2, 9]);
    assert_eq!(notes(&grid, "r2c5"), [1, 2, 3, 5, 9]);
    assert_eq!(notes(&grid, "r2c4"), [2, 3, 5, 8, 9]);
    apply(&mut grid, order::window);
    assert_eq!(notes(&grid, "r2c2"), [9]);
    apply(&mut grid, order::wall);
    assert_eq!((notes(&grid, "r2c5"), notes(&grid, "r2c4")), (vec![1, 2], vec![2, 3]));
    assert_eq!((notes(&grid, "r1c1"), notes(&grid, "r2c1")), (vec![2, 5], vec![2, 5]));
    apply(&mut grid, order::ordered_sets);
    assert_eq!((notes(&grid, "r1c1"), notes(&grid, "r2c1")), (vec![2], vec![5]));
    let Solutions::One(answer) = exhaustive::solutions(&board, exhaustive::BUDGET) else { panic!("not unique") };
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
        let rules = Rules::new(Size::Nine, std::slice::from_ref(&tube));
        let mut grid = Grid::new(&rules, &[0; 81]).unwrap();
        apply(&mut grid, order::window);
        for (position, &cell) in (1..).zip(&tube) {
            let left = grid.candidates(cell.into());
            assert_eq!((left.len(), left.lowest()), (10 - length, position));
        }
    }
}

/// Puzzles of many recipes with their answers; every other one has lost a given, and so its uniqueness or its level.
fn samples(seed: &str) -> Vec<(Board, Vec<u8>)> {
    let random = &mut Random::new(seed);
    let recipes = [
        (Size::Nine, Setting::Classic, Level::Expert),
        (Size::Nine, Setting::Curved, Level::Expert),
        (Size::Nine, Setting::Straight, Level::Hard),
        (Size::Six, Setting::Pure, Level::Medium),
    ];
    let sample = |(at, (size, setting, level)): (usize, _)| {
        let (mut board, answer) = generate(size, setting, level, random).unwrap();
        board.givens.iter_mut().filter(|digit| **digit > 0).take(at / 4 % 2).for_each(|digit| *digit = 0);
        (board, answer)
    };
    recipes.into_iter().cycle().take(80).enumerate().map(sample).collect()
}

#[test]
fn no_technique_removes_a_digit_of_the_solution() {
    let named: [Technique; 4] = [order::window, order::wall, order::ordered_sets, order::order];
    let (mut reasons, mut fired) = (HashSet::new(), HashSet::new());
    for (board, answer) in samples("soundness") {
        let rules = Rules::new(board.size, &board.tubes);
        let mut grid = Grid::new(&rules, &board.givens).unwrap();
        let truth = |spot: Spot| answer[spot.cell().index(board.size.side())];
        loop {
            for (number, technique) in named.iter().chain(LADDER.iter().map(|(_, technique)| technique)).enumerate() {
                let mut strikes = Vec::new();
                technique(&grid, &mut strikes);
                assert!(
                    strikes.iter().all(|strike| !strike.digits.has(truth(strike.spot))),
                    "{strikes:?} in {board:?}"
                );
                reasons.extend(strikes.iter().map(|strike| discriminant(&strike.reason)));
                fired.extend(strikes.first().map(|_| number));
            }
            assert!(singles(&grid).unwrap().iter().all(|(_, single)| single.digit == truth(single.spot)));
            if grid.round().unwrap().is_none() {
                break;
            }
        }
    }
    assert_eq!((fired.len(), reasons.len()), (named.len() + LADDER.len(), 12), "every technique must have been tried");
}

#[test]
fn what_logic_decides_does_not_depend_on_the_order_of_work() {
    for (board, _) in samples("order") {
        let rules = Rules::new(board.size, &board.tubes);
        let (mut quick, mut by_rounds) =
            (Grid::unwritten(&rules, &board.givens), Grid::new(&rules, &board.givens).unwrap());
        quick.settle(Level::Expert).unwrap();
        while by_rounds.round().unwrap().is_some() {}
        let by_steps = steps::position(&board, &steps::solve(&board, false).0).unwrap();
        for (cell, (stepped, _)) in board.size.cells().zip(by_steps) {
            assert_eq!(
                [quick.candidates(cell.into()), by_rounds.candidates(cell.into())],
                [stepped; 2],
                "{cell} in {board:?}"
            );
        }
    }
}

#[test]
fn the_shortcuts_in_digging_change_no_answer() {
    let (random, mut seen) = (&mut Random::new("shortcuts"), [0; 2]);
    for level in Level::ALL {
        let (mut board, answer) = generate(Size::Nine, Setting::Curved, Level::Easy, random).unwrap();
        let rules = Rules::new(board.size, &board.tubes);
        for cell in board.size.cells() {
            let digit = std::mem::take(&mut board.givens[cell.index(9)]);
            let plainly = finishes(&rules, &board.givens, level);
            assert_eq!(still_finishes(&rules, &board.givens, &answer, [cell.into(); 2], level), plainly);
            seen[usize::from(plainly)] += 1;
            board.givens[cell.index(9)] = if plainly { 0 } else { digit };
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
        let mut board = Board {
            size: Size::Four,
            givens: source.iter().map(|&digit| if random.one_in(4) { digit } else { 0 }).collect(),
            tubes: Vec::new(),
        };
        for _ in 0..random.below(4) {
            // These may step diagonally and share cells.
            let start = Cell::new(random.within(1..=2), random.within(1..=2));
            board.tubes.push(vec![start, start.step(lay::COMPASS[random.below(8)], 4, 4).unwrap()]);
        }
        let fits = |grid: &&Vec<u8>| {
            board.givens.iter().zip(*grid).all(|(&given, &digit)| given == 0 || given == digit)
                && board.tubes.iter().all(|tube| grid[tube[0].index(4)] < grid[tube[1].index(4)])
        };
        let all: Vec<_> = grids.iter().filter(fits).cloned().collect();
        seen[all.len().min(2)] += 1;
        match exhaustive::solutions(&board, exhaustive::BUDGET) {
            Solutions::None => assert!(all.is_empty() && logic::grade(&board).is_none(), "{board:?}"),
            Solutions::One(only) => assert_eq!(all, [only]),
            Solutions::Several(a, b) => {
                assert!(a != b && all.contains(&a) && all.contains(&b) && logic::grade(&board).is_none())
            }
            Solutions::Unknown => panic!("{board:?}"),
        }
    }
    assert!(seen.iter().all(|&count| count >= 20), "{seen:?}");
    assert_eq!(exhaustive::solutions(&board(Size::Nine, &".".repeat(81), &[]), 500), Solutions::Unknown);
}

#[test]
fn thermometers_matter_and_easy_puzzles_keep_their_givens() {
    let random = &mut Random::new("setting");
    for (size, setting) in [Size::Four, Size::Six, Size::Nine]
        .into_iter()
        .flat_map(|size| [(size, Setting::Straight), (size, Setting::Curved)])
        .cycle()
        .take(30)
    {
        let (board, _) = generate(size, setting, Level::Easy, random).unwrap();
        let (cells, covered) = (board.givens.len(), board.tubes.iter().flatten().collect::<HashSet<_>>().len());
        assert_eq!(covered, board.tubes.iter().map(Vec::len).sum::<usize>());
        assert!((cells / 5..=cells / 2).contains(&covered) && board.count_givens() >= cells / 4);
        assert_eq!(board.tubes.iter().any(|tube| Cell::is_bent(tube)), setting == Setting::Curved);
        assert!(board.tubes.iter().all(|tube| tube.iter().any(|&cell| board.given(cell).is_none())));
        assert_eq!(exhaustive::solutions(&board.without_tubes(), u64::MAX).count(), Some(2));
    }
    let (classic, _) = generate(Size::Nine, Setting::Classic, Level::Easy, random).unwrap();
    assert!(
        classic.count_givens() >= 34
            && classic.givens.iter().zip(classic.givens.iter().rev()).all(|(a, b)| (*a == 0) == (*b == 0))
    );
}
