use std::sync::Arc;

use super::sea::{Chart, Sea};
use crate::board::{Budget, Level, Size, Solutions};
use crate::kinds::deduction::Solver;
use crate::kinds::deduction::checks::{assert_agrees, assert_all_verdicts, assert_refused, lessons, of_game_id, read};

/// For each island, the bridges of the first spans.
fn counts(chart: &Chart, bridges: &[u8]) -> Vec<u8> {
    chart.ways.iter().map(|ways| ways.iter().filter_map(|&(span, _)| bridges.get(span)).sum()).collect()
}

#[test]
fn the_proof_and_the_techniques_agree_with_trying_everything() {
    let size = Size::square(5);
    let islands = size.cells().zip("o.o.o.....o...o.....o.o.o".chars()).filter(|&(_, sign)| sign == 'o');
    let chart = Arc::new(Chart::new(size, islands.map(|(cell, _)| cell).collect()));
    assert_eq!(chart.crossing.concat().len(), 2);
    assert_all_verdicts(200, |random| {
        let drawn: Vec<_> = chart.spans.iter().map(|_| [0, 1, 1, 1, 2][random.below(5)]).collect();
        let sea =
            Sea { chart: chart.clone(), clues: counts(&chart, &drawn).into_iter().map(|count| count.max(1)).collect() };
        let can_go_on = |begun: &[u8]| {
            let built: Vec<_> = (0..begun.len()).filter(|&span| begun[span] > 0).collect();
            let mut joined = vec![0];
            for &span in built.iter().cycle().take(100) {
                let ends = chart.spans[span];
                if ends.iter().any(|end| joined.contains(end)) {
                    joined.extend(ends);
                }
            }
            let is_right = counts(&chart, begun) == sea.clues && (0..8).all(|island| joined.contains(&island));
            counts(&chart, begun).iter().zip(&sea.clues).all(|(count, clue)| count <= clue)
                && built.iter().all(|&span| chart.crossing[span].iter().all(|other| !built.contains(other)))
                && (begun.len() < drawn.len() || is_right)
        };
        let count = assert_agrees(&sea, &[], can_go_on, random);
        for level in [Level::Easy, Level::Medium].into_iter().filter(|_| count > 0) {
            let mut solver = Solver::new(&sea);
            assert_eq!(solver.settle(level), Ok(()));
            assert_eq!(super::bounds::settle(&sea, level), solver.sheet());
        }
        count
    });
}

#[test]
fn each_technique_is_explained() {
    insta::assert_snapshot!(lessons(super::KIND));
}

#[test]
fn the_first_of_two_bridges_is_not_wrong_and_a_second_of_one_is() {
    let board = read("bridges", "2.3/.../..1");
    let Solutions::One(answer) = board.solutions(Budget::Limited) else { panic!() };
    let wrong = |rows: &[&str]| {
        let slots = board.slots();
        slots.wrong(&answer, &slots.settled(board.input(), &answer, &board.read_entries(rows).unwrap())).len()
    };
    assert_eq!(
        [wrong(&["r1c3 r1c1 1", "[[0,2],[2,2],1]"]), wrong(&["R1C1-R1C3: 0"]), wrong(&["r1c3 r3c3 2"])],
        [0, 1, 1]
    );
    assert!(board.read_entries(&["r1c1 r3c3 1"]).is_err());
}

#[test]
fn a_grid_is_the_same_however_it_is_saved() {
    let plain = read("bridges", "2.3/.../..1");
    assert_eq!([&*of_game_id("3x3m2:2a3e1"), &*read("Hashi", "2;;3/0;0;0/;;1")], [&*plain; 2]);
}

#[test]
fn a_malformed_grid_is_refused_with_its_cause() {
    assert_refused(&[
        ("bridges / 9.1", "no cell of this grid"),
        ("bridges / 1. / .1", "no two islands"),
        ("3x3m3:2a3e1", "other rules"),
        ("3x3m2L:2a3e1", "other rules"),
        ("3x3m2:2a3e", "damaged"),
    ]);
}
