use super::lines::{Lines, Town};
use crate::board::{Board, Budget};
use crate::kinds::deduction::checks::{assert_agrees, assert_all_verdicts, assert_refused, lessons, of_game_id, read};
use crate::puzzle::Fingerprint;

fn seen(heights: &[u8]) -> u8 {
    (0..heights.len()).filter(|&at| heights[..at].iter().all(|&before| before < heights[at])).count() as u8
}

#[test]
fn the_proof_and_the_techniques_agree_with_trying_everything() {
    assert_all_verdicts(150, |random| {
        let (mut town, views) = (Town::empty(4), &Lines::of(4).views);
        for _ in 0..random.within(2..=6) {
            town.clues[random.below(16)] = Some([1, 2, 2, 2, 3, 3, 4][random.below(7)]);
        }
        town.givens[random.below(16)] = Some(random.within(1..=4) as u8);
        let can_go_on = |begun: &[u8]| {
            views.iter().zip(&town.clues).all(|(slots, clue)| {
                let line: Vec<_> = slots.iter().filter_map(|&slot| begun.get(slot).copied()).collect();
                (0..line.len()).all(|at| !line[..at].contains(&line[at]))
                    && (line.len() < 4 || clue.is_none_or(|clue| clue == seen(&line)))
            })
        };
        assert_eq!(town.model().solutions(Budget::Limited).count(), town.solutions(Budget::Limited).count());
        assert_agrees(&town, &town.givens, can_go_on, random)
    });
}

#[test]
fn each_technique_is_explained() {
    insta::assert_snapshot!(lessons(super::KIND));
}

#[test]
fn a_grid_is_the_same_however_it_is_saved() {
    let plain = read("skyscrapers", ". 3 . . ./. . . . 1/. . 3 . ./2 . . . ./. . . 2 .");
    assert_eq!(*of_game_id("3:3/////2///2/1//,d3d"), *plain);
    assert_eq!(*read("Towers", ";3;;;/;;;;1/;;3;;/2;;;;/;;;2;"), *plain);
    let json = r#"{"kind":"skyscrapers","top":[3,0,0],"bottom":[null,null,2],"left":[0,0,"2"],"right":[1,0,0],"givens":["...",".3.","..."]}"#;
    assert_eq!(*of_game_id(json), *plain);
}

#[test]
fn a_malformed_grid_is_refused_with_its_cause() {
    assert_refused(&[
        ("skyscrapers / 1.... / ..... / ..... / ..... / .....", "in a corner"),
        ("skyscrapers / .4... / ..... / ..... / ..... / .....", "cannot have a 4"),
        ("skyscrapers / .1... / ..... / ..... / .....", "stand in a square"),
        ("skyscrapers / .", "cannot be 0x0"),
        ("4:1/2/3", "damaged"),
        (r#"{"kind":"skyscrapers","top":[1,2,3],"bottom":[1],"left":[1,2,3],"right":[1,2,3]}"#, "bottom has 1 clue,"),
    ]);
}

#[test]
fn a_turned_grid_is_a_repeat_and_the_other_clue_of_a_corner_is_not() {
    let print = |rows: &str| Fingerprint::of(&*read("skyscrapers", rows));
    let plain = print(".32../...../...../...../.....");
    assert_eq!(print("...../3..../2..../...../....."), plain);
    assert_ne!(print("..2../3..../...../...../....."), plain);
}
