//! There is only one loop, so none may close before its time.

use super::net::{CROSS, LINE, Net, open_become, tally};
use crate::board::Technique;
use crate::kinds::deduction::{Look, Values, Why};
use crate::words::{key, phrase};

pub const EARLY_LOOP: Technique = Technique::new(key!("early_loop"));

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
