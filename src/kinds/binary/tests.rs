use super::lines::Binary;
use crate::board::{Board, Budget, Size};
use crate::kinds::deduction::checks::{assert_agrees, assert_all_verdicts, assert_refused, lessons, of_game_id, read};

#[test]
fn the_proof_and_the_techniques_agree_with_trying_everything() {
    let size = Size { width: 6, height: 4 };
    assert_all_verdicts(150, |random| {
        let givens: Vec<_> = size.cells().map(|_| random.one_in(3).then(|| random.below(2) as u8)).collect();
        let can_go_on = |begun: &[u8]| {
            let rows: Vec<Vec<u8>> = begun.chunks(6).map(Vec::from).collect();
            let columns = (0..6).map(|col| begun.iter().skip(col).step_by(6).copied().collect()).collect();
            [(rows, 6), (columns, 4)].iter().all(|(lines, length)| {
                lines.iter().enumerate().all(|(at, line)| {
                    let is_full_and_right =
                        || 2 * usize::from(line.iter().sum::<u8>()) == *length && !lines[..at].contains(line);
                    line.windows(3).all(|three| three != [three[0]; 3]) && (line.len() < *length || is_full_and_right())
                })
            })
        };
        let binary = Binary::new(size, givens.clone());
        assert_eq!(binary.model().solutions(Budget::Limited).count(), binary.solutions(Budget::Limited).count());
        assert_agrees(&binary, &givens, can_go_on, random)
    });
}

#[test]
fn each_technique_is_explained() {
    insta::assert_snapshot!(lessons(super::KIND));
}

#[test]
fn a_grid_is_the_same_however_it_is_saved() {
    let plain = read("binary", "1..0/..../.0../...1");
    assert_eq!(*of_game_id("4x4u:AcfFa"), *plain);
    assert_eq!(*read("Takuzu", "1,,,0/,,,/,0,,/,,,1"), *plain);
}

#[test]
fn a_malformed_grid_is_refused_with_its_cause() {
    assert_refused(&[
        ("binary / 1.. / ...", "as many 0s as 1s"),
        ("binary / 12 / ..", "no cell of this grid"),
        ("4x4u:AcfF", "damaged"),
        ("4x4:AcfFa", "allows equal rows"),
    ]);
}
