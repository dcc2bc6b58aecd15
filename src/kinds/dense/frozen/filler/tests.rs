use super::*;
use crate::board::{Size, distinct};

fn pattern(rows: &[&str]) -> Pattern {
    let square = |sign: char| match sign {
        '#' => Square::Block,
        '.' => Square::Open,
        letter => Square::Given(letter),
    };
    let size = Size { width: rows[0].chars().count(), height: rows.len() };
    Pattern { size, squares: rows.concat().chars().map(square).collect() }
}

fn candidates(words: &[String]) -> Vec<Candidate<'_>> {
    (0..)
        .zip(words)
        .map(|(family, word)| Candidate { letters: word.into(), family, score: 50, is_rationed: false })
        .collect()
}

fn is_filling(pattern: &Pattern, words: &[String]) -> bool {
    let own = Vec::from_iter(pattern.runs().into_iter().map(|run| pattern.spelled(run)));
    own.iter().all(|word| words.contains(word)) && distinct(&own).len() == own.len()
}

#[test]
fn it_finds_a_filling_just_where_plain_enumeration_does() {
    const LETTERS: [char; 3] = ['A', 'B', 'Ø'];
    let (mut random, mut filled) = (Random::new("fill"), 0);
    for round in 0..150 {
        let open = pattern([&["...", "...", "#.."], &["..#", ".B.", "..."], &["...", ".#.", "..."]][round % 3]);
        let mut word = |length: usize| String::from_iter((0..length).map(|_| LETTERS[random.below(3)]));
        let words = distinct([2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3].map(&mut word));
        let cells = Vec::from_iter((0..9).filter(|&cell| open.squares[cell] == Square::Open));
        let exists = (0..3_usize.pow(cells.len() as u32)).any(|number| {
            let mut tried = open.clone();
            for (at, &cell) in (0..).zip(&cells) {
                tried.squares[cell] = Square::Given(LETTERS[number / 3_usize.pow(at) % 3]);
            }
            is_filling(&tried, &words)
        });
        let found = fill(&open, candidates(&words), &mut random, &|_| true);
        assert_eq!(found.is_ok(), exists, "{words:?}");
        assert!(found.iter().all(|found| is_filling(found, &words)));
        assert!(round % 3 != 1 || found.iter().all(|found| found.squares[4] == Square::Given('B')));
        filled += usize::from(exists);
    }
    assert!((20..130).contains(&filled), "{filled}");
}

#[test]
fn a_family_has_one_word_in_a_grid_even_if_that_was_given() {
    let words = ["OAR", "OARS", "TEAS"].map(String::from);
    let mut all = candidates(&words);
    (all[1].family, all[1].score) = (0, 100);
    for first in ["...#", "OAR#"] {
        let found = fill(&pattern(&[first, "####", "...."]), all.clone(), &mut Random::new(""), &|_| true).unwrap();
        assert_eq!(found.rows(), ["OAR#", "####", "TEAS"]);
    }
}

#[test]
fn a_higher_score_is_preferred_and_a_search_can_be_stopped() {
    let words = ["ANT", "BEE", "COD"].map(String::from);
    let mut all = candidates(&words);
    all[1].score = 60;
    assert_eq!(fill(&pattern(&["..."]), all.clone(), &mut Random::new(""), &|_| true).unwrap().rows(), ["BEE"]);
    assert_eq!(fill(&pattern(&["..."]), all.clone(), &mut Random::new(""), &|_| false).unwrap_err(), Unfilled::GivenUp);
}
