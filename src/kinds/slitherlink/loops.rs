//! There is only one loop, so none may close before its time.

use super::net::{CROSS, LINE, Net, open_become, tally};
use crate::board::{Edge, Technique};
use crate::kinds::deduction::{Look, Reasoning, Values, Why};
use crate::words::{key, phrase};

pub const EARLY_LOOP: Technique = Technique::new(key!("early_loop"));
pub const CORRIDOR: Technique = Technique::new(key!("corridor"));

/// Goes along the lines from a dot, to their end or back to the dot. Gives where it stops, and how many they are.
fn follow(net: &Net, sheet: &[Values], start: usize) -> (usize, usize) {
    let (mut dot, mut last, mut length) = (start, u16::MAX, 0);
    while let Some(&edge) = net.ways[dot].iter().find(|&&edge| edge != last && sheet[usize::from(edge)] == LINE) {
        let [from, to] = net.ends(edge);
        (dot, last, length) = (from + to - dot, edge, length + 1);
        // Lines that branch could lead round for ever.
        if dot == start || length == sheet.len() {
            break;
        }
    }
    (dot, length)
}

/// Whether every clue has its count, with one more line on `extra`.
fn is_complete(net: &Net, sheet: &[Values], extra: u16) -> bool {
    let is_met = |(clue, sides): (&Option<u8>, &[u16; 4])| {
        clue.is_none_or(|clue| tally(sheet, *sides).0 + u8::from(sides.contains(&extra)) == clue)
    };
    net.clues.iter().zip(&net.sides).all(is_met)
}

pub fn early_loop(net: &Net, _: usize, look: &mut Look) {
    let sheet = look.sheet;
    let lines = sheet.iter().filter(|&&edge| edge == LINE).count();
    let mut has_ends = vec![false; net.ways.len()];
    let mut in_stretches = 0;
    for dot in 0..net.ways.len() {
        if has_ends[dot] || tally(sheet, net.ways[dot]).0 != 1 {
            continue;
        }
        let (end, length) = follow(net, sheet, dot);
        has_ends[end] = true;
        in_stretches += length;
        let closes = |edge: &&u16| sheet[usize::from(**edge)].is_open() && net.ways[end].contains(edge);
        if let Some(&edge) = net.ways[dot].iter().find(closes).filter(|_| end != dot)
            && !(length == lines && is_complete(net, sheet, edge))
        {
            look.keep([(usize::from(edge), CROSS)], || Why {
                place: net.dot_name(dot),
                evidence: net.edges[usize::from(edge)].cells(net.size).into_iter().flatten().collect(),
                reason: phrase!("step_early_loop", first = net.dot_name(dot), second = net.dot_name(end)),
            });
        }
    }
    if in_stretches < lines {
        closed_loop(net, lines, look);
    }
}

fn closed_loop(net: &Net, lines: usize, look: &mut Look) {
    let sheet = look.sheet;
    let round_trip = |dot: usize| Some(follow(net, sheet, dot)).filter(|&(end, length)| end == dot && length > 0);
    let Some((dot, length)) = (0..net.ways.len()).find_map(round_trip) else { return };
    if length < lines || !is_complete(net, sheet, u16::MAX) {
        return look.clash(|| phrase!("clash_early_loop", dot = net.dot_name(dot)));
    }
    look.keep(open_become(sheet, 0..net.edges.len() as u16, CROSS), || Why {
        place: net.dot_name(dot),
        evidence: Vec::new(),
        reason: key!("step_loop_closed").into(),
    });
}

/// The way on from a dot that an edge has led to, for as long as no dot leaves a choice: each edge with the dot behind it.
pub fn forced_way(net: &Net, sheet: &[Values], edge: u16, dot: usize) -> impl Iterator<Item = (u16, usize)> {
    let next = |&(last, dot): &(u16, usize)| {
        let ways = net.ways[dot].map(|edge| if edge == last { net.edges.len() as u16 } else { edge });
        let wanted = match tally(sheet, ways) {
            (1, _) => LINE,
            (0, 1) => LINE | CROSS,
            _ => return None,
        };
        let edge = ways.into_iter().find(|&edge| sheet[usize::from(edge)] == wanted)?;
        Some((edge, net.ends(edge).iter().sum::<usize>() - dot))
    };
    std::iter::successors(Some((edge, dot)), next).take(sheet.len())
}

/// The edges of the loop that a line on this edge must close.
fn forced_loop(net: &Net, sheet: &[Values], first: u16) -> Option<Vec<u16>> {
    let [start, end] = net.ends(first);
    let mut length = 0;
    let mut tip = end;
    for (_, dot) in forced_way(net, sheet, first, end) {
        (length, tip) = (length + 1, dot);
        if dot == start {
            break;
        }
    }
    let back = forced_way(net, sheet, first, start).position(|(_, dot)| dot == tip)?;
    let both =
        forced_way(net, sheet, first, end).take(length).chain(forced_way(net, sheet, first, start).skip(1).take(back));
    Some(both.map(|(edge, _)| edge).collect())
}

/// A way with no turning off leads back to where it began.
pub fn corridor(net: &Net, _: usize, look: &mut Look) {
    let sheet = look.sheet;
    let lines = sheet.iter().filter(|&&edge| edge == LINE).count();
    for edge in (0..net.edges.len()).filter(|&edge| sheet[edge].is_open()) {
        let Some(round) = forced_loop(net, sheet, edge as u16) else { continue };
        let (taken, open): (Vec<_>, Vec<_>) = round.into_iter().partition(|&edge| sheet[usize::from(edge)] == LINE);
        if taken.len() == lines {
            continue;
        }
        look.keep([(edge, CROSS)], || {
            let (place, evidence) = net.place_of(edge);
            let edges: Vec<_> = open.iter().map(|&edge| net.edges[usize::from(edge)]).collect();
            Why { place, evidence, reason: phrase!("step_corridor", sides = Edge::names(&edges, net.size)) }
        });
    }
}
