use super::board::Suguru;
use crate::board::{Goal, Size};
use crate::kinds::deduction::checks::{assert_agrees, assert_all_verdicts, assert_refused, lessons, read};
use crate::kinds::regions::Regions;

#[test]
fn the_proof_and_the_techniques_agree_with_trying_everything() {
    let size = Size { width: 5, height: 3 };
    assert_all_verdicts(150, |random| {
        let regions = Regions::named(size, [b"AABBCAABBCAABCC", b"AAABBAABBBCDDDD"][random.below(2)]).unwrap();
        let mut givens = vec![None; 15];
        for slot in [0, 1, 3, 6, 8, 13, 14] {
            givens[slot] = (!random.one_in(3)).then(|| random.within(1..=4) as u8);
        }
        let can_go_on = |begun: &[u8]| {
            let (cell, digit) = (size.numbered(begun.len() - 1), begun[begun.len() - 1]);
            let sees =
                |other| size.around(cell).any(|near| near == other) || regions.number(other) == regions.number(cell);
            size.cells().zip(begun).all(|(other, &theirs)| other == cell || theirs != digit || !sees(other))
        };
        assert_agrees(&Suguru { regions: regions.clone(), givens: givens.clone() }, &givens, can_go_on, random)
    });
}

#[test]
fn each_technique_is_explained() {
    insta::assert_snapshot!(lessons(super::KIND));
}

#[test]
fn a_cell_that_is_a_region_of_its_own_gets_a_step() {
    let steps = read("suguru", ". . ./A B B").walk(&[], Goal::End).steps;
    assert_eq!(steps.iter().flat_map(|step| &step.placed).map(|mark| mark.value).collect::<Vec<_>>(), [1, 1, 2]);
}

#[test]
fn a_grid_is_the_same_however_it_is_saved() {
    let plain = read("suguru", "1../..2/AAB/ABB");
    for rows in ["1 0 0/0 0 2//Regions:/7 7 12/7 12 12", "1;;/;;2/x;x;y/x;y;y"] {
        assert_eq!(*read("Tectonic", rows), *plain, "{rows}");
    }
}

#[test]
fn a_malformed_grid_is_refused_with_its_cause() {
    assert_refused(&[
        ("suguru / 4.. / ... / AAB / ABB", "r1c1 is too high"),
        ("suguru / ... / ... / ABA / BBB", "not in one piece"),
        ("suguru / ..... / ..... / AAAAA / AAAAA", "only nine digits"),
        ("suguru / ... / ... / AAB", "regions"),
    ]);
}
