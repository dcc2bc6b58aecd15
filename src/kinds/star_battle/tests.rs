use super::board::StarBattle;
use crate::board::{Cell, Random, Size};
use crate::kinds::deduction::checks::{
    assert_agrees, assert_all_verdicts, assert_refused, assert_sound, lessons, read,
};
use crate::kinds::regions::Regions;
use crate::puzzle::{Id, Puzzle};

/// A cell now and then takes the region of a neighbour, so regions may fall into pieces.
fn stirred(size: Size, mut names: Vec<u8>, stays: impl Fn(usize) -> bool, random: &mut Random) -> Regions {
    for _ in 0..size.area() / 2 {
        let slot = random.below(size.area());
        if !stays(slot) {
            names[slot] = names[random.pick(size.beside(size.numbered(slot))).unwrap().index(size.width)];
        }
    }
    Regions::named(size, &names).unwrap()
}

#[test]
fn the_proof_and_the_techniques_agree_with_trying_everything() {
    let size = Size::square(5);
    assert_all_verdicts(150, |random| {
        let regions =
            stirred(size, b"AABBBAACCBADCCEDDCEEDDDEE".into(), |slot| [0, 4, 12, 20, 24].contains(&slot), random);
        let can_go_on = |begun: &[u8]| {
            let stars: Vec<_> =
                size.cells().zip(begun).filter(|&(_, &value)| value == 1).map(|(cell, _)| cell).collect();
            let clash = |a: Cell, b: Cell| {
                a.row == b.row
                    || a.col == b.col
                    || regions.number(a) == regions.number(b)
                    || size.around(a).any(|near| near == b)
            };
            stars.len() >= begun.len() / 5
                && (0..stars.len()).all(|at| stars[..at].iter().all(|&other| !clash(stars[at], other)))
        };
        assert_agrees(&StarBattle { regions: regions.clone(), stars: 1 }, &[], can_go_on, random)
    });
}

#[test]
fn no_technique_goes_wrong_with_two_stars_and_several_solutions() {
    let puzzle = Puzzle::new(Id::parse("E2-1010NH-MG86WMF2S").unwrap()).unwrap();
    let names: Vec<String> = serde_json::from_value(puzzle.board().json()["regions"].clone()).unwrap();
    let mut random = Random::new("two stars");
    for _ in 0..4 {
        let regions = stirred(
            Size::square(10),
            names.concat().into(),
            |slot| puzzle.answer()[slot] == 1 || slot % 3 > 0,
            &mut random,
        );
        assert_sound(&StarBattle { regions, stars: 2 }, puzzle.answer(), &mut random);
    }
}

#[test]
fn each_technique_is_explained() {
    insta::assert_snapshot!(lessons(super::KIND));
}

#[test]
fn a_grid_is_the_same_however_it_is_saved() {
    let plain = read("star-battle", "AABB/AABB/CCDD/CCDD");
    for rows in ["1 star/1 1 10 10/1 1 10 10/3 3 4 4/3 3 4 4", "Stars: 1/regions/a;a;b;b/a;a;b;b/c;c;d;d/c;c;d;d"] {
        assert_eq!(*read("Star Battle", rows), *plain, "{rows}");
    }
    assert_ne!(*read("star-battle", "2 stars/AABB/AABB/CCDD/CCDD"), *plain);
}

#[test]
fn a_malformed_grid_is_refused_with_its_cause() {
    assert_refused(&[
        ("star-battle / AABB / AABB / CCCC / CCCC", "has 3 regions, and needs 4"),
        ("star-battle / AABB / AABB / CCDD / CCDA", "not in one piece"),
        ("star-battle / stars: 9 / AABB / AABB / CCDD / CCDD", "9"),
        ("star-battle / AAAAAAAAAAAAAAAAAA", "from 3 to 17"),
    ]);
}
