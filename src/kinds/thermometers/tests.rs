//! The three solvers against plain enumeration, and against each other.

use super::edition_1::{draft, generate};
use super::logic::comparing::Reach;
use super::logic::{State, grade};
use super::wiring::Wiring;
use super::*;
use crate::board::{Answer, Cell, CellStep, Edition, Goal, Level, Random, Size, Solutions, Style, Target};
use crate::kinds::tubes::{CURVED, STRAIGHT};

fn target(width: usize, height: usize, style: Style, level: Level) -> Target {
    Target { size: Size { width, height }, style, level, prefill: false, subject: Default::default() }
}

/// A board that nothing has steered. Some lose clues or thermometers, or get a wrong clue or cell.
fn random_board(side: usize, random: &mut Random) -> TubeGrid {
    let style = if random.one_in(2) { CURVED } else { STRAIGHT };
    let size = Size { width: side, height: side + 1 };
    let (mut board, _) = std::iter::repeat_with(|| draft(size, style, random)).flatten().next().unwrap().finish(&[]);
    match random.below(8) {
        0 => (board.rows[0], board.cols[1]) = (None, None),
        1 => board.rows.swap(0, 1),
        2 => board.revealed.push((Cell::new(1, 1), if random.one_in(2) { Fill::Air } else { Fill::Mercury })),
        3 => drop(board.tubes.pop()),
        _ => {}
    }
    board
}

/// Tries every level of every thermometer.
fn enumerate(board: &TubeGrid) -> Vec<Answer> {
    let mut grids = vec![vec![0; board.width() * board.height()]];
    for tube in &board.tubes {
        let filled = |mut grid: Answer, level: usize| {
            tube[..level].iter().for_each(|cell| grid[cell.index(board.width())] = 1);
            grid
        };
        grids = grids.iter().flat_map(|grid| (0..=tube.len()).map(|level| filled(grid.clone(), level))).collect();
    }
    grids.retain(|grid| {
        let count = |line: Line| {
            Cell::all(board.width(), board.height())
                .filter(|&cell| line.holds(cell) && grid[cell.index(board.width())] == 1)
                .count()
        };
        board
            .clues()
            .enumerate()
            .all(|(line, clue)| clue.is_none_or(|clue| count(board.line(line)) == usize::from(clue)))
            && board.revealed.iter().all(|&(cell, fill)| grid[cell.index(board.width())] == fill as u8)
    });
    grids
}

#[test]
fn search_agrees_with_enumeration() {
    let (random, mut seen) = (&mut Random::new("enumeration"), [0; 3]);
    for _ in 0..200 {
        let board = random_board(4, random);
        let all = enumerate(&board);
        seen[all.len().min(2)] += 1;
        match search::solutions(&board, search::BUDGET) {
            Solutions::None => assert!(all.is_empty(), "{board:?}"),
            Solutions::One(only) => assert_eq!(all, [only]),
            Solutions::Several(a, b) => assert!(a != b && all.contains(&a) && all.contains(&b), "{board:?}"),
            Solutions::Unknown => panic!("{board:?}"),
        }
        for (_, answer) in [Edition::One, Edition::Three].into_iter().filter_map(|edition| grade(&board, edition)) {
            assert_eq!(all, [answer]);
        }
    }
    assert!(seen.iter().all(|&count| count >= 10), "none, one and many must all be tried: {seen:?}");
}

#[test]
fn a_search_past_its_budget_does_not_guess() {
    let (board, _) = generate(target(10, 10, CURVED, Level::Hard), &mut Random::new("budget")).unwrap();
    assert_eq!(search::solutions(&board, 30), Solutions::Unknown);
}

#[test]
fn what_logic_decides_does_not_depend_on_the_order_of_work() {
    let (random, mut stuck) = (&mut Random::new("order"), 0);
    for _ in 0..150 {
        let board = TubeGrid { revealed: Vec::new(), ..random_board(7, random) };
        let steps::Solve { steps, clash: None, .. } = steps::solve(&board, &[], Goal::End) else { continue };
        let wiring = Wiring::new(board.width(), board.height(), &board.tubes);
        let open = State::new(&wiring, board.clues()).settle_comparing(Level::Expert, Reach::ThreeLines).unwrap();
        assert_eq!(steps.iter().map(|step| step.cells.len()).sum::<usize>() + open, 7 * 8);
        assert_eq!(grade(&board, Edition::Three).is_some(), open == 0);
        stuck += usize::from(open > 0);
    }
    assert!(stuck > 20);
}

#[test]
fn each_level_is_finished_by_its_logic_and_not_by_the_one_below() {
    let random = &mut Random::new("levels");
    for (level, style) in Level::ALL.into_iter().flat_map(|level| [(level, STRAIGHT), (level, CURVED)]) {
        let (board, answer) = generate(target(9, 12, style, level), random).unwrap();
        let wiring = Wiring::new(9, 12, &board.tubes);
        let open = |level| State::new(&wiring, board.clues()).settle(level).unwrap();
        assert_eq!(open(level), 0);
        assert!(level.below().is_none_or(|below| 4 * open(below) >= 9 * 12));
        let flat = board.tubes.iter().filter(|tube| answer[tube[0].index(9)] == answer[tube[tube.len() - 1].index(9)]);
        assert!(2 * flat.count() <= board.tubes.len() && board.revealed.is_empty());
        assert_eq!(board.tubes.iter().flatten().collect::<std::collections::BTreeSet<_>>().len(), 9 * 12);
        assert_eq!(board.tubes.iter().any(|tube| Cell::is_bent(tube)), style == CURVED);
    }
}

#[test]
fn every_starter_cell_is_needed() {
    let random = &mut Random::new("prefill");
    for level in Level::ALL {
        let (board, _) = generate(Target { prefill: true, ..target(12, 12, CURVED, level) }, random).unwrap();
        assert_eq!(grade(&board, Edition::One).unwrap().0.level, level);
        assert!(!board.revealed.is_empty());
        for at in 0..board.revealed.len() {
            let mut fewer = board.clone();
            fewer.revealed.remove(at);
            assert!(grade(&fewer, Edition::One).is_none_or(|(grade, _)| grade.level > level));
        }
    }
}

#[test]
fn edition_3_is_solved_by_patterns_that_are_told_in_70_words() {
    let random = &mut Random::new("patterns");
    for (side, level, prefill) in [5, 8, 14]
        .into_iter()
        .flat_map(|side| [(side, Level::Medium, false), (side, Level::Hard, false), (side, Level::Hard, true)])
    {
        for style in [STRAIGHT, CURVED, CURVED] {
            let (board, _) =
                edition_3::generate(Target { prefill, ..target(side, side, style, level) }, random).unwrap();
            let steps = crate::board::Logic::walk(&board, &[], Goal::End).steps;
            assert_eq!(steps.iter().map(|step| step.level).max(), Some(level));
            assert!(side == 5 || steps.iter().all(|step| step.reason.technique != comparison::CROSSING_LINES));
            for text in steps.iter().map(|step| step.sentence().to_string()) {
                assert!(text.split(' ').count() <= 70, "{text}");
            }
        }
    }
}

#[test]
fn the_proof_of_a_large_grid_that_needs_a_sandwich_is_short() {
    let random = &mut Random::new("large");
    for prefill in [false, true, false, true] {
        let target = Target { prefill, ..target(20, 20, STRAIGHT, Level::Hard) };
        let (board, answer) = edition_3::generate(target, random).unwrap();
        assert_eq!(search::solutions(&board, search::BUDGET / 10), Solutions::One(answer));
    }
}

#[test]
fn a_comparison_names_its_lines_its_thermometers_and_the_count() {
    // Two thermometers run down from row 1 into row 2, and the third along row 2.
    let tube = |cells: &[(usize, usize)]| Vec::from_iter(cells.iter().map(|&(row, col)| Cell::new(row, col)));
    let tubes = vec![tube(&[(0, 0), (1, 0)]), tube(&[(0, 1), (1, 1)]), tube(&[(1, 2), (1, 3)])];
    let board = TubeGrid { tubes, rows: vec![Some(1), Some(2)], cols: vec![None; 4], revealed: Vec::new() };
    let steps = crate::board::Logic::walk(&board, &[], Goal::End).steps;
    let step = steps.iter().find(|step| step.level == Level::Medium).unwrap();
    assert_eq!(
        step.sentence().to_string(),
        "Row 2 needs 2 more; row 1 needs 1 more. The thermometers with bulbs at r1c1 and r1c2 tie cells of row 2 to \
         partners in row 1; partners fill first. So untied cells must give 1 or more, which they cannot without r2c3: \
         fill r2c3."
    );
    assert_eq!(step.reason.evidence, tube(&[(0, 0), (0, 1), (1, 0), (1, 1)]));
}

/// As `Board::follows`.
pub fn follows(board: &TubeGrid, placed: &[crate::board::Mark], step: &CellStep) -> bool {
    let wiring = Wiring::new(board.width(), board.height(), &board.tubes);
    let mut state = State::new(&wiring, board.clues());
    let placed = crate::board::CellMark::among(placed).map(|mark| (mark.cell, Fill::of(mark.value)));
    for (cell, fill) in board.revealed.iter().copied().chain(placed) {
        state.set(wiring.segment_of(cell).unwrap(), fill).unwrap();
    }
    step.placed.iter().all(|mark| {
        let (segment, fill) = (wiring.segment_of(mark.cell).unwrap(), Fill::of(mark.value));
        let mut lines = wiring.segments[segment].bits.into_iter();
        match step.reason.technique {
            explain::FLOW => state.get(segment) == Some(fill),
            explain::WHAT_IF => state.refutes((segment, fill.other()), logic::rounds(step.level), &mut state.clone()),
            comparison::LINE_PAIR | comparison::SANDWICH | comparison::CROSSING_LINES => {
                let mut all = state.comparisons(Reach::ThreeLines).into_iter();
                all.any(|comparison| {
                    let (mut found, mut after) = (Vec::new(), state.clone());
                    state.decided_by(comparison, i32::MAX, &mut found).unwrap();
                    found.into_iter().for_each(|(segment, fill)| after.set(segment, fill).unwrap());
                    let lines = crate::board::bits(comparison.lines()).map(|line| board.line(line));
                    comparison::names(&Vec::from_iter(lines)) == step.reason.place && after.get(segment) == Some(fill)
                })
            }
            _ => lines.any(|(line, bit)| {
                board.line(line.into()).name() == step.reason.place && state.forced(line.into(), fill) >> bit & 1 == 1
            }),
        }
    })
}
