//! Grows a winding loop, writes its count into every cell, and takes clues away in pairs for as long as
//! the level's logic does without them. Frozen.

mod region;

use std::sync::Arc;

use super::board::Slitherlink;
use super::net::Net;
use crate::board::Level::{Easy, Expert, Hard, Medium};
use crate::board::{Answer, AnyBoard, Arrange, Catalogue, Edition, Level, Random, Size, Sizes, Style, Target};
use crate::kinds::deduction::{Solver, Thinning};

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Two,
    sizes: Sizes::EachWay { shortest: 5, longest: 18 },
    default_side: 10,
    styles: &[Style::STANDARD],
    starters: None,
    levels: |size, _| if size.shorter() >= 7 && size.longer() <= 10 { Expert } else { Hard }.and_below(),
    week: [
        (6, Style::STANDARD, Easy),
        (8, Style::STANDARD, Easy),
        (10, Style::STANDARD, Easy),
        (8, Style::STANDARD, Medium),
        (10, Style::STANDARD, Medium),
        (10, Style::STANDARD, Hard),
        (12, Style::STANDARD, Hard),
    ],
    generate,
};

const ATTEMPTS: usize = 10_000;
/// An easy puzzle keeps at least so many clues in a hundred cells, which gives several places to go on from.
const EASY_CLUES: usize = 56;
/// The level below must leave open one edge in so many.
const OPEN_SHARE: usize = 8;

fn generate(Target { size, level, .. }: Target, random: &mut Random) -> Option<(AnyBoard, Answer)> {
    let mut net = Net::new(size);
    (0..ATTEMPTS).find_map(|_| {
        let answer = region::edges(size, &region::grow(size, level, random)?);
        for (clue, sides) in net.clues.iter_mut().zip(&net.sides) {
            *clue = Some(sides.iter().map(|&side| answer[usize::from(side)]).sum());
        }
        dig(&mut net, level, random)
            .then(|| (Arc::new(Slitherlink { size, clues: net.clues.clone() }) as AnyBoard, answer))
    })
}

/// Says whether what is left is a good puzzle of the level.
fn dig(net: &mut Net, level: Level, random: &mut Random) -> bool {
    let Size { width, height } = net.size;
    if !Solver::new(net).finishes(level.min(Hard)) {
        return false;
    }
    let mut pairs: Vec<_> = (0..(width * height).div_ceil(2)).collect();
    random.shuffle(&mut pairs);
    // A 0 gives much away, so above easy those go first.
    if level > Easy {
        pairs.arrange_by(|&cell| !pair(net, cell).iter().any(|&cell| net.clues[cell] == Some(0)));
    }
    let fewest = if level == Easy { EASY_CLUES * width * height / 100 + 2 } else { 0 };
    let methods = Solver::<Net>::methods(level.min(Hard));
    let (full, last) = (net.clues.clone(), width * height - 1);
    let show = |net: &mut Net, cell: usize, is_shown: bool| {
        pair(net, cell).into_iter().for_each(|cell| net.clues[cell] = full[cell].filter(|_| is_shown));
    };
    let sides = |cell: usize| pair(net, cell).iter().flat_map(|&cell| net.sides[cell]).map(usize::from).collect();
    let slots: Vec<_> = (0..pairs.len()).map(sides).collect();
    // The centre is a pair of one.
    let is_bare = |gone: &[usize]| {
        full.len() - gone.iter().map(|&cell| 1 + usize::from(2 * cell != last)).sum::<usize>() < fewest
    };
    let pairs =
        Thinning { rules: net, level: level.min(Hard), show: &show, slots: &slots, is_bare: &is_bare }.thin(pairs);
    // An expert puzzle is a hard one less one more pair, so its what-ifs are few. The next method is the short one.
    if level == Expert && !pairs.iter().any(|&cell| take_away(net, cell, methods + 1)) {
        return false;
    }
    let mut solver = Solver::new(net);
    let is_too_easy = level
        .below()
        .is_some_and(|below| solver.settle(below).is_err() || OPEN_SHARE * solver.open() < net.edges.len());
    !is_too_easy && solver.reaches(methods + usize::from(level == Expert), |solver| solver.open() == 0)
}

/// A cell, and where a half turn takes it.
fn pair(net: &Net, cell: usize) -> [usize; 2] {
    [cell, net.clues.len() - 1 - cell]
}

/// The two clues go if so many methods find the sides of their cells without them.
fn take_away(net: &mut Net, cell: usize, methods: usize) -> bool {
    let cells = pair(net, cell);
    let clues = cells.map(|cell| net.clues[cell]);
    cells.iter().for_each(|&cell| net.clues[cell] = None);
    let sides = cells.map(|cell| net.sides[cell]);
    let are_known =
        |solver: &Solver<Net>| sides.as_flattened().iter().all(|&side| !solver.sheet()[usize::from(side)].is_open());
    let is_spare = Solver::new(net).reaches(methods, are_known);
    if !is_spare {
        cells.into_iter().zip(clues).for_each(|(cell, clue)| net.clues[cell] = clue);
    }
    is_spare
}
