use super::board::Nonogram;
use super::edition_2::MAKER;
use super::line::{Known, first, ways};
use super::sweeps::Clues;
use super::*;
use crate::board::{Bitmap, Board, Budget, Goal, Material, Order, OwnPicture, Random, Solutions, Subject};
use crate::board::{Size, Target};
use crate::words::Words;

fn row(bits: u64, cells: usize) -> Vec<u8> {
    Clues::of(&Bitmap::new(Size { width: cells, height: 1 }, |_, col| bits >> col & 1 == 1)).rows.remove(0)
}

#[test]
fn a_line_gives_just_what_all_its_fillings_share() {
    let random = &mut Random::new("lines");
    let all: Vec<_> = (0..256).map(|bits| (bits, row(bits, 8))).collect();
    for _ in 0..2000 {
        let [filling, guess, seen, also] = [0; 4].map(|_| random.below(256) as u64);
        let (runs, known) = (row(filling, 8), Known { shaded: guess & seen & also, empty: !guess & seen & also });
        let fits = all
            .iter()
            .filter(|(bits, own)| *own == runs && bits & known.shaded == known.shaded && bits & known.empty == 0);
        let shared = fits.map(|&(bits, _)| (bits, first(8) & !bits)).reduce(|a, b| (a.0 & b.0, a.1 & b.1));
        assert_eq!(ways(&runs, 8, known).map(|ways| (ways.certain.shaded, ways.certain.empty)), shared);
    }
}

#[test]
fn the_proof_counts_as_plain_enumeration_does() {
    let size = Size { width: 4, height: 3 };
    let clues = |bits: usize| Clues::of(&Bitmap::new(size, |row, col| bits >> (4 * row + col) & 1 == 1));
    let all: Vec<_> = (0..1 << 12).map(clues).collect();
    for bits in (0..1 << 12).step_by(13) {
        let count = all.iter().filter(|other| other.rows == all[bits].rows && other.cols == all[bits].cols).count();
        let board = Nonogram::new(clues(bits), None);
        assert_eq!(board.solutions(Budget::Limited).count(), Some(count.min(2) as u8));
        assert_eq!(proof::model(&board).solutions(Budget::Limited).count(), Some(count.min(2) as u8));
    }
}

#[test]
fn a_game_id_has_its_columns_first_and_its_steps_are_explained() {
    let board = (KIND.readers.game_id)("3x2:2/1/1/2/1.1").unwrap().unwrap();
    let Solutions::One(answer) = board.solutions(Budget::Limited) else { panic!() };
    assert_eq!(board.solution_rows(&answer), ["110", "101"]);
    let steps = board.walk(&[], Goal::End).steps;
    assert_eq!(
        Words::default().say(&steps[0].sentence()),
        "In column 1, the run of 2 can start only at r1c1. So shade r1c1 and r2c1."
    );
}

#[test]
fn a_picture_with_two_solutions_gets_one_cell_changed() {
    let size = Size::square(6);
    let bitmap = Bitmap::new(size, |row, col| row > 2 || row < 2 && row == col);
    let material = Material {
        picture: Some(Arc::new(OwnPicture { name: "dots".into(), caption: None, bitmap })),
        ..Material::default()
    };
    let target = Target { size, style: PATTERN, level: Level::Easy, prefill: false, subject: Subject::default() };
    let made = (MAKER.make)(
        &Order { target, is_level_asked: false, material: &material, is_tight: false },
        &mut Random::new(""),
    )
    .unwrap();
    assert_eq!(made.board.solutions(Budget::Limited), Solutions::One(made.answer));
    assert!(made.note.unwrap().to_string().starts_with("has 1 cell changed"));
}
