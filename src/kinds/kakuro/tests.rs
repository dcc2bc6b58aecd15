use super::board::{Kakuro, Run, Tile};
use crate::board::{Board, Budget, Random, Size};
use crate::kinds::deduction::checks::{assert_sound, first_step, read};
use crate::problem::Source;
use crate::puzzle::Fingerprint;

/// Digits drawn at random, which seldom makes a proper puzzle. Some sums are left out.
fn filled(rows: &[&str], random: &mut Random) -> (Kakuro, Vec<u8>) {
    let size = Size { width: rows[0].len(), height: rows.len() };
    let tiles: Vec<_> = rows.concat().chars().map(|sign| if sign == '#' { Tile::Black } else { Tile::Open }).collect();
    let mut runs = Run::all(size, |cell| tiles[cell.index(size.width)] == Tile::Open);
    let mut answer = vec![0; tiles.len()];
    let highest = random.within(7..=9) as u8;
    for cell in size.cells().filter(|cell| tiles[cell.index(size.width)] == Tile::Open) {
        let mates: Vec<_> = runs.iter().filter(|run| run.cells.contains(&cell)).flat_map(|run| &run.cells).collect();
        let free = (1..=highest).filter(|&digit| mates.iter().all(|mate| answer[mate.index(size.width)] != digit));
        answer[cell.index(size.width)] = random.pick(free).unwrap();
    }
    for run in &mut runs {
        run.sum = (!random.one_in(15)).then(|| run.cells.iter().map(|cell| answer[cell.index(size.width)]).sum());
    }
    (Kakuro { size, tiles, runs }, answer)
}

/// Up to two, by trying every digit in every cell.
fn count(board: &Kakuro, digits: &mut Vec<u8>) -> usize {
    let is_right = |run: &Run| {
        let own: Vec<_> = run.cells.iter().filter_map(|cell| digits.get(cell.index(board.size.width))).collect();
        let has_sum = own.len() < run.cells.len() || run.sum.is_none_or(|sum| own.iter().copied().sum::<u8>() == sum);
        has_sum && (0..own.len()).all(|at| !own[..at].contains(&own[at]))
    };
    if !board.runs.iter().all(is_right) {
        return 0;
    }
    let Some(&tile) = board.tiles.get(digits.len()) else { return 1 };
    let mut found = 0;
    for digit in if tile == Tile::Black { 0..=0 } else { 1..=9 } {
        digits.push(digit);
        found += if found < 2 { count(board, digits) } else { 0 };
        digits.pop();
    }
    found.min(2)
}

#[test]
fn the_proof_agrees_with_trying_everything() {
    let mut random = Random::new("kakuro");
    let mut verdicts = [0; 3];
    for _ in 0..900 {
        let (mut board, _) = filled(&["####", "#..#", "#...", "##.."], &mut random);
        board.runs[0].sum = board.runs[0].sum.map(|sum| sum + u8::from(random.one_in(4)));
        let expected = count(&board, &mut Vec::new());
        assert_eq!(board.solutions(Budget::Limited).count(), Some(expected as u8));
        verdicts[expected] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 10), "{verdicts:?}");
}

#[test]
fn no_technique_goes_wrong_in_a_puzzle_with_several_solutions() {
    let mut random = Random::new("several");
    for _ in 0..60 {
        let (board, answer) = filled(&["######", "#..###", "#....#", "##...#", "##....", "####.."], &mut random);
        assert_sound(&board, &answer, &mut random);
    }
}

#[test]
fn steps_and_clashes_are_explained() {
    let steps = [
        ("crossing", r"\ 4\ 7\/\3 . ./\8 . ."),
        ("last-cell", r"\ 4\ 7\/\3 . ./\8 . ."),
        ("a clash", r"\ 4\ 16\/\3 . ./\17 . ."),
    ];
    insta::assert_snapshot!(steps.map(|(technique, rows)| first_step(&*read("kakuro", rows), technique)).join("\n"));
}

#[test]
fn a_grid_is_the_same_however_it_is_saved() {
    let plain = read("kakuro", r"\ 4\ 7\/\3 . ./\8 . .");
    for rows in [r"X;4\;7\/\3;;/\8;;", r"* 4\- 7\-/-\3 0 0/-\8 _ _", "\\\t4\\\t7\\//\\3\t.\t.//\\8\t.\t."] {
        assert_eq!(*read("Cross Sums", rows), *plain, "{rows}");
    }
}

#[test]
fn a_malformed_grid_is_refused_with_its_cause() {
    let json = |runs: &str| format!(r####"{{"kind":"kakuro","givens":["###","#..","#.."],"runs":[{runs}]}}"####);
    for (text, cause) in [
        (json(r#"{"cells":[[1,1],[2,2]],"sum":3}"#), "is no run of this grid"),
        (json(r#"{"cells":[[1,1],[1,2]],"sum":46}"#), "46"),
        (json(r#"{"cells":[[1,1],[1,2]],"sum":3},{"cells":[[1,1],[1,2]],"sum":4}"#), "two sums"),
        ("kakuro\n\\ 4\\ 7\\\n\\3 . .\n\\8 .".into(), "row 3 has 2 cells, not 3"),
        ("kakuro\n\\5 4\\ 7\\\n\\3 . .\n\\8 . .".into(), "no white cell behind it"),
        ("kakuro\n\\45 . . . . . . . . . .".into(), "only nine digits"),
    ] {
        let error = crate::import::boards(&Source::new("test", &text)).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_turned_or_mirrored_grid_is_a_repeat() {
    let print = |rows: &str| Fingerprint::of(&*read("kakuro", rows));
    let plain = print(r"\ 4\ 7\/\3 . ./\8 . .");
    assert_eq!([print(r"\ 3\ 8\/\4 . ./\7 . ."), print(r"\ 7\ 4\/\8 . ./\3 . .")], [plain; 2]);
    assert_ne!(print(r"\ 4\ 8\/\3 . ./\7 . ."), plain);
}
