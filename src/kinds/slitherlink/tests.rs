use super::board::Slitherlink;
use crate::board::{Board, Budget, Cell, Edge, Notation, Random, Size, Solutions};
use crate::kinds::deduction::checks::{assert_sound, first_step, read};

/// Every loop of a small grid, from every set of cells whose rim is one.
fn loops(size: Size) -> Vec<Vec<u8>> {
    let rim = |inside: u32| -> Vec<_> {
        let is_inside = |cell: Option<Cell>| cell.is_some_and(|cell| inside >> cell.index(size.width) & 1 != 0);
        Edge::all(size)
            .map(|edge| edge.cells(size).map(is_inside))
            .map(|[first, second]| u8::from(first != second))
            .collect()
    };
    let is_one_loop = |rim: &Vec<u8>| {
        let mut left: Vec<_> =
            Edge::all(size).zip(rim).filter(|&(_, &line)| line > 0).map(|(edge, _)| edge.dots()).collect();
        let mut passed = left.remove(0).to_vec();
        while let Some(at) = left.iter().position(|dots| dots.contains(&passed[passed.len() - 1])) {
            let [from, to] = left.remove(at);
            passed.push(if from == passed[passed.len() - 1] { to } else { from });
        }
        left.is_empty() && (1..passed.len()).all(|at| !passed[1..at].contains(&passed[at]))
    };
    (1..1 << (size.width * size.height)).map(rim).filter(is_one_loop).collect()
}

fn counts(size: Size, answer: &[u8]) -> Vec<u8> {
    let lines: Vec<_> = Edge::all(size).zip(answer).filter(|&(_, &line)| line > 0).map(|(edge, _)| edge).collect();
    size.cells().map(|cell| Edge::around(cell).iter().filter(|side| lines.contains(side)).count() as u8).collect()
}

#[test]
fn the_proof_and_the_techniques_agree_with_a_list_of_all_loops() {
    let (size, mut random) = (Size { width: 4, height: 3 }, Random::new("loops"));
    let all: Vec<_> = loops(size).into_iter().map(|answer| (counts(size, &answer), answer)).collect();
    // The number of cycles in a grid of 4 by 5 points.
    assert_eq!(all.len(), 1049);
    let mut verdicts = [0; 3];
    for (counts, answer) in &all {
        let mut clues: Vec<_> = counts.iter().map(|&count| (!random.one_in(2)).then_some(count)).collect();
        assert_sound(&Slitherlink { size, clues: clues.clone() }, answer, &mut random);
        if random.one_in(3) {
            clues[random.below(12)] = Some(random.below(4) as u8);
        }
        let fits = |counts: &[u8]| clues.iter().zip(counts).all(|(clue, &count)| clue.is_none_or(|clue| clue == count));
        let expected = all.iter().filter(|(counts, _)| fits(counts)).count().min(2);
        assert_eq!(Slitherlink { size, clues }.solutions(Budget::Limited).count(), Some(expected as u8));
        verdicts[expected] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 100), "{verdicts:?}");
}

#[test]
fn no_technique_goes_wrong_in_a_larger_grid_with_too_few_clues() {
    let mut random = Random::new("few clues");
    for puzzle in crate::puzzle::tests::samples().iter().filter(|puzzle| puzzle.board().kind() == super::KIND) {
        let size = puzzle.board().size();
        for _ in 0..if size.longer() < 10 { 8 } else { 0 } {
            let clues = counts(size, puzzle.answer()).into_iter().map(|count| (random.below(5) < 3).then_some(count));
            assert_sound(&Slitherlink { size, clues: clues.collect() }, puzzle.answer(), &mut random);
        }
    }
}

#[test]
fn the_well_known_patterns_are_explained() {
    let steps = [
        ("count", "0../.../..."),
        ("threes", ".33./..../...2"),
        ("corner", "3../.../..."),
        ("along-diagonal", "...../.3.../..2../...3./....."),
        ("corners-meet", ".31./..../...."),
        ("ways-round", "2../.../..3"),
        ("a clash", "03./.../..."),
    ];
    insta::assert_snapshot!(
        steps.map(|(technique, rows)| first_step(&*read("slitherlink", rows), technique)).join("\n")
    );
}

#[test]
fn a_drawing_and_the_inside_are_read_as_the_same_lines() {
    let board = Slitherlink {
        size: Size::square(3),
        clues: vec![Some(3), Some(2), Some(3), Some(1), Some(1), Some(1), Some(0), Some(0), Some(0)],
    };
    let Solutions::One(answer) = board.solutions(Budget::Limited) else { panic!() };
    assert_eq!(board.solution_rows(&answer), ["111", "000", "000"]);
    let entries = |rows: Vec<String>| board.read_entries(&rows.iter().map(String::as_str).collect::<Vec<_>>()).unwrap();
    let (drawn, mut shaded) = (entries(board.text_rows(&answer)), entries(board.solution_rows(&answer)));
    assert_eq!(board.slots().wrong(&answer, &shaded), []);
    shaded.retain(|mark| mark.value > 0);
    assert_eq!((drawn.len(), drawn), (8, shaded));
}

#[test]
fn loopys_game_ids_are_read() {
    let read_id =
        |text: &str| super::forms::game_id(text).map(|board| board.map_err(|problem| problem.message.to_string()));
    assert_eq!(read_id("3x2t0:3b1a2"), Some(Ok(read("slitherlink", "3../1.2"))));
    assert_eq!(read_id("3x2t0de:3b1a2"), read_id("3x2:3b1a2"));
    assert!(read_id("3x2t0:3b1a").unwrap().unwrap_err().contains("damaged"));
    assert!(read_id("3x2t1:3b1a2").unwrap().unwrap_err().contains("squares"));
}
