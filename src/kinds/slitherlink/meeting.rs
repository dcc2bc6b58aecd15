//! Two diagonals meet at every dot and in every clue. What they say of its corners must all hold at once.
//!
//! Each of the 16 ways to draw the four edges there is tried, and an edge keeps what it has in those that fit.

use super::corners::{self, ACROSS_DOT, Counts, Known, edges_keep};
use super::loops::forced_way;
use super::net::{CROSS, DOWN, LEFT, LINE, Net, RIGHT, UP, tally};
use crate::board::{Arrange, Technique, bits};
use crate::kinds::deduction::{Look, Values, Why};
use crate::words::{Phrase, key, phrase};

pub const MEETING: Technique = Technique::new(key!("corners_meet"));
pub const WAYS_ROUND: Technique = Technique::new(key!("ways_round"));

/// The sides in each corner of a cell, and the ways from each corner's dot that lead away from the cell.
const IN_CORNER: [[usize; 2]; 4] = [[UP, LEFT], [UP, RIGHT], [DOWN, LEFT], [DOWN, RIGHT]];
/// The corners at the ends of each side.
const AT_ENDS: [[usize; 2]; 4] = [[0, 1], [0, 2], [1, 3], [2, 3]];

/// Each way to draw one of these counts of four edges that the sheet allows, a bit for each line.
fn drawings(sheet: &[Values], edges: [u16; 4], counts: &[u8]) -> impl Iterator<Item = u8> + use<> {
    // By the number of lines, and by an edge: a bit for each drawing that has them.
    const WITH_COUNT: [u16; 5] = [0x0001, 0x0116, 0x1668, 0x6880, 0x8000];
    const WITH_LINE: [u16; 4] = [0xaaaa, 0xcccc, 0xf0f0, 0xff00];
    let mut all = counts.iter().filter_map(|&count| WITH_COUNT.get(usize::from(count))).sum::<u16>();
    for (edge, with_line) in edges.into_iter().zip(WITH_LINE) {
        let values = sheet[usize::from(edge)];
        all &= (with_line * u16::from(values.meets(LINE))) | (!with_line * u16::from(values.meets(CROSS)));
    }
    bits(all).map(|drawn| drawn as u8)
}

fn value(drawn: u8, at: usize) -> Values {
    if drawn >> at & 1 != 0 { LINE } else { CROSS }
}

fn in_corner(drawn: u8, corner: usize) -> Counts {
    1 << IN_CORNER[corner].iter().map(|side| drawn >> side & 1).sum::<u8>()
}

/// `keeps` says what follows from some counts of the four corners. The reason names only the corners that matter.
fn conclude<const N: usize>(
    net: &Net,
    known: [Option<Known>; 4],
    look: &mut Look,
    keeps: impl Fn([Counts; 4]) -> [(usize, Values); N],
    place: impl Fn() -> Phrase,
    last: fn(Phrase) -> Phrase,
) {
    let sheet = look.sheet;
    let counts = |known: [Option<Known>; 4]| known.map(|corner| corner.map_or(corners::ANY, |corner| corner.counts));
    let found = keeps(counts(known));
    look.keep(found, || {
        let mut needed = known;
        for at in 0..4 {
            let spare = needed[at].take();
            if keeps(counts(needed)) != found {
                needed[at] = spare;
            }
        }
        let whys: Vec<_> = needed.into_iter().flatten().map(|corner| corner.why(net, sheet)).collect();
        let open = found.iter().filter(|(edge, _)| sheet[*edge].is_open()).take(4);
        let mut evidence: Vec<_> = open.flat_map(|&(edge, _)| net.edges[edge].cells(net.size)).flatten().collect();
        evidence.extend(whys.iter().flat_map(|why| &why.evidence));
        evidence.arrange();
        evidence.dedup();
        Why {
            place: place(),
            evidence,
            reason: Phrase::sentences(whys.into_iter().map(|why| why.reason).chain([last(place())])),
        }
    });
}

pub fn meeting(net: &Net, _: usize, look: &mut Look) {
    let sheet = look.sheet;
    let of_cells = corners::of_cells(net, sheet);
    for (dot, &edges) in net.ways.iter().enumerate().filter(|&(_, &edges)| tally(sheet, edges).1 > 2) {
        // A cell that has the dot at its top left lies down and right of it.
        let mut known = [None; 4];
        net.around(dot).for_each(|(cell, corner)| known[3 - corner] = of_cells[cell.index(net.size.width)][corner]);
        if known.iter().flatten().count() < 2 {
            continue;
        }
        let keeps = |counts: [Counts; 4]| {
            let all = drawings(sheet, edges, &[0, 2]);
            let mut keeps = edges.map(|edge| (usize::from(edge), Values::NONE));
            for drawn in all.filter(|&drawn| (0..4).all(|corner| in_corner(drawn, corner) & counts[corner] != 0)) {
                (0..4).for_each(|at| keeps[at].1 = keeps[at].1 | value(drawn, at));
            }
            keeps
        };
        conclude(net, known, look, keeps, || net.dot_name(dot), |place| phrase!("step_corners_meet", place = place));
    }
}

/// For each corner of a cell, the corner that a line which leaves there is bound to come back to, or else itself.
/// That counts only if other lines stay out of it, since a loop that takes in all may be the whole one.
fn returns(net: &Net, sheet: &[Values], sides: [u16; 4], dots: [usize; 4], lines: usize) -> [usize; 4] {
    let mut taken = usize::from(tally(sheet, sides).0);
    let returns = [0, 1, 2, 3].map(|corner| {
        let [first, second] = IN_CORNER[corner].map(|way| net.ways[dots[corner]][way]);
        let edge = match [first, second].map(|edge| sheet[usize::from(edge)]) {
            [LINE, _] | [_, CROSS] => first,
            [_, LINE] | [CROSS, _] => second,
            _ => return corner,
        };
        if sheet[usize::from(edge)] == CROSS {
            return corner;
        }
        let mut on_way = 0;
        for (edge, dot) in forced_way(net, sheet, edge, net.ends(edge).iter().sum::<usize>() - dots[corner]) {
            on_way += usize::from(sheet[usize::from(edge)] == LINE);
            if let Some(back) = dots.iter().position(|&own| own == dot) {
                taken += on_way;
                return back;
            }
        }
        corner
    });
    if taken < lines { returns } else { [0, 1, 2, 3] }
}

fn closes_loop(drawn: u8, returns: [usize; 4]) -> bool {
    let leaves = |corner: usize| in_corner(drawn, corner) == 0b010;
    let is_own_way =
        |corner: usize| returns[corner] != corner && (returns[returns[corner]] != corner || corner < returns[corner]);
    let outer = (0..4).filter(|&corner| leaves(corner) && is_own_way(corner)).map(|corner| [corner, returns[corner]]);
    let mut pieces = [0, 1, 2, 3];
    (0..4).filter(|side| drawn >> side & 1 != 0).map(|side| AT_ENDS[side]).chain(outer).any(|ends| {
        let [first, second] = ends.map(|corner| pieces[corner]);
        pieces = pieces.map(|piece| if piece == second { first } else { piece });
        first == second
    })
}

/// What all the ways to draw a clue's sides agree on, there and just beyond its corners.
pub fn ways_round(net: &Net, _: usize, look: &mut Look) {
    let sheet = look.sheet;
    let of_cells = corners::of_cells(net, sheet);
    let lines = sheet.iter().filter(|&&edge| edge == LINE).count();
    for (cell, &sides) in net.sides.iter().enumerate().filter(|&(_, &sides)| tally(sheet, sides).1 > 1) {
        let Some(clue) = net.clues[cell] else { continue };
        let [[first, second], [third, fourth]] = [net.ends(sides[UP]), net.ends(sides[DOWN])];
        let dots = [first, second, third, fourth];
        let returns = returns(net, sheet, sides, dots, lines);
        let beyond = [0, 1, 2, 3].map(|corner| IN_CORNER[corner].map(|way| net.ways[dots[corner]][way]));
        let may_close = clue < 4 && returns != [0, 1, 2, 3];
        let keeps = |counts: [Counts; 4]| {
            let mut keeps = [(0, Values::NONE); 12];
            let mut inner = [0; 4];
            let suits = |drawn: u8, corner: usize| {
                let own = in_corner(drawn, corner);
                own & counts[corner] != 0 && ACROSS_DOT[usize::from(own)] & corners::own(sheet, beyond[corner]) != 0
            };
            for drawn in drawings(sheet, sides, &[clue]) {
                if (0..4).all(|corner| suits(drawn, corner)) && !(may_close && closes_loop(drawn, returns)) {
                    (0..4).for_each(|at| {
                        (keeps[at].1, inner[at]) = (keeps[at].1 | value(drawn, at), inner[at] | in_corner(drawn, at))
                    });
                }
            }
            for at in 0..4 {
                keeps[at].0 = sides[at].into();
                [keeps[4 + 2 * at], keeps[5 + 2 * at]] =
                    edges_keep(sheet, beyond[at], ACROSS_DOT[usize::from(inner[at])]);
            }
            keeps
        };
        conclude(
            net,
            of_cells[cell],
            look,
            keeps,
            || net.clue_name(cell),
            |place| phrase!("step_ways_round", clue = place),
        );
    }
}
