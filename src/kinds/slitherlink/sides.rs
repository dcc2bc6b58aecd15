//! Every cell lies inside the loop or outside it, and a line parts the one from the other.

use std::collections::VecDeque;

use super::net::{CROSS, LINE, Net, open_become, tally};
use crate::board::{Cell, Technique};
use crate::kinds::deduction::{Look, Values, Why};
use crate::words::{Phrase, key, phrase};

pub const INSIDE_OUTSIDE: Technique = Technique::new(key!("inside_outside"));

/// A step from one cell to another of which it is known whether it crosses the loop.
#[derive(Clone, Copy)]
struct Passage {
    ends: [usize; 2],
    crosses: bool,
    /// It may lead through a clue that needs just one of its two open sides.
    through: Option<usize>,
}

/// The cells on the two sides of an edge. All that lies beyond the grid is one more cell.
fn beside(net: &Net, edge: usize) -> [usize; 2] {
    net.edges[edge].cells(net.size).map(|cell| cell.map_or(net.clues.len(), |cell| cell.index(net.size.width)))
}

fn beyond(net: &Net, cell: usize, side: u16) -> usize {
    let [first, second] = beside(net, side.into());
    first + second - cell
}

fn open_sides(net: &Net, sheet: &[Values], cell: usize) -> impl Iterator<Item = u16> + Clone {
    net.sides[cell].into_iter().filter(move |&side| sheet[usize::from(side)].is_open())
}

fn passages(net: &Net, sheet: &[Values]) -> impl Iterator<Item = Passage> {
    let known = (0..net.edges.len()).filter(|&edge| !sheet[edge].is_open());
    let over_edges = known.map(|edge| Passage { ends: beside(net, edge), crosses: sheet[edge] == LINE, through: None });
    let through_clues = (0..net.clues.len()).filter_map(|cell| {
        let (lines, open) = tally(sheet, net.sides[cell]);
        net.clues[cell].filter(|&clue| open == 2 && lines + 1 == clue)?;
        let mut ends = open_sides(net, sheet, cell).map(|side| beyond(net, cell, side));
        Some(Passage { ends: [ends.next()?, ends.next()?], crosses: true, through: Some(cell) })
    });
    over_edges.chain(through_clues)
}

/// Groups of cells in which it is known of any two whether they lie on the same side.
struct Groups {
    /// For each cell, another of its group, and whether the loop parts the two.
    leads: Vec<(usize, bool)>,
}

impl Groups {
    fn root(&mut self, cell: usize) -> (usize, bool) {
        let (mut root, mut is_parted) = (cell, false);
        while self.leads[root].0 != root {
            is_parted ^= self.leads[root].1;
            root = self.leads[root].0;
        }
        self.leads[cell] = (root, is_parted);
        (root, is_parted)
    }

    fn are_parted(&mut self, [first, second]: [usize; 2]) -> Option<bool> {
        let (first, second) = (self.root(first), self.root(second));
        (first.0 == second.0).then_some(first.1 != second.1)
    }

    /// Says whether that agrees with what is known.
    fn join(&mut self, Passage { ends, crosses, .. }: Passage) -> bool {
        let [first, second] = ends.map(|end| self.root(end));
        let is_parted = first.1 ^ second.1 ^ crosses;
        if first.0 != second.0 {
            self.leads[first.0.max(second.0)] = (first.0.min(second.0), is_parted);
        }
        first.0 != second.0 || !is_parted
    }
}

fn name(net: &Net, cell: usize) -> Phrase {
    if cell == net.clues.len() { key!("the_outside").into() } else { net.cell(cell).into() }
}

pub fn inside_outside(net: &Net, _: usize, look: &mut Look) {
    let sheet = look.sheet;
    let mut groups = Groups { leads: (0..=net.clues.len()).map(|cell| (cell, false)).collect() };
    for passage in passages(net, sheet) {
        if !groups.join(passage) {
            return look.clash(|| phrase!("clash_both_sides", cell = name(net, passage.ends[0].min(passage.ends[1]))));
        }
    }
    for edge in (0..net.edges.len()).filter(|&edge| sheet[edge].is_open()) {
        let ends = beside(net, edge);
        if let Some(is_parted) = groups.are_parted(ends) {
            look.keep([(edge, if is_parted { LINE } else { CROSS })], || why(net, sheet, ends, is_parted));
        }
    }
    for (cell, clue) in net.clues.iter().enumerate().filter_map(|(cell, &clue)| Some((cell, clue?))) {
        at_clue(net, cell, clue, &mut groups, look);
    }
}

/// Two of its open sides have one line between them if the loop parts the cells beyond, and else two or none.
fn at_clue(net: &Net, cell: usize, clue: u8, groups: &mut Groups, look: &mut Look) {
    let sheet = look.sheet;
    let (lines, open) = tally(sheet, net.sides[cell]);
    let Some(needed) = clue.checked_sub(lines).filter(|&needed| needed > 0 && needed < open && open > 2) else {
        return;
    };
    let sides = open_sides(net, sheet, cell);
    let pairs = sides
        .clone()
        .flat_map(|first| sides.clone().filter(move |&second| second > first).map(move |second| [first, second]));
    for pair in pairs {
        let ends = pair.map(|side| beyond(net, cell, side));
        let Some(is_parted) = groups.are_parted(ends) else { continue };
        let (of_pair, value) = match is_parted {
            false if needed == 1 => (true, CROSS),
            false if needed == open - 1 => (true, LINE),
            true if needed == 1 => (false, CROSS),
            true if needed == open - 1 => (false, LINE),
            _ => continue,
        };
        look.keep(open_become(sheet, sides.clone().filter(|side| pair.contains(side) == of_pair), value), || {
            let Why { mut evidence, reason, .. } = why(net, sheet, ends, is_parted);
            let lines = if is_parted { key!("just_one_line") } else { key!("two_lines_or_none") };
            evidence.push(net.cell(cell));
            let more = phrase!("step_sides_clue", clue = net.clue_name(cell), lines = lines);
            Why { place: net.clue_name(cell), evidence, reason: Phrase::sentences([reason, more]) }
        });
    }
}

/// The passages of the shortest way between two cells, from the second.
fn way(net: &Net, sheet: &[Values], [from, to]: [usize; 2]) -> Vec<Passage> {
    let mut leaving = vec![Vec::new(); net.clues.len() + 1];
    for passage in passages(net, sheet) {
        let [first, second] = passage.ends;
        leaving[first].push(passage);
        leaving[second].push(Passage { ends: [second, first], ..passage });
    }
    let mut reached_by: Vec<Option<Passage>> = vec![None; leaving.len()];
    let mut queue = VecDeque::from([from]);
    while let Some(cell) = queue.pop_front() {
        for &passage in &leaving[cell] {
            let next = passage.ends[1];
            if next != from && reached_by[next].is_none() {
                reached_by[next] = Some(passage);
                queue.push_back(next);
            }
        }
    }
    std::iter::successors(reached_by[to], |passage| reached_by[passage.ends[0]]).collect()
}

fn why(net: &Net, sheet: &[Values], ends: [usize; 2], is_parted: bool) -> Why {
    let [first, last] = [ends[0].min(ends[1]), ends[0].max(ends[1])];
    let way = way(net, sheet, [last, first]);
    let stops = way.iter().flat_map(|passage| passage.through.into_iter().chain([passage.ends[0]]));
    let cells: Vec<_> = [first].into_iter().chain(stops).collect();
    let route = Phrase::Joined(key!("route_separator"), cells.iter().map(|&cell| name(net, cell)).collect());
    let clues: Vec<Cell> = way.iter().filter_map(|passage| Some(net.cell(passage.through?))).collect();
    let mut sentences = Vec::new();
    if !clues.is_empty() {
        sentences.push(phrase!("step_sides_through", cells = Phrase::any(clues)));
    }
    sentences.push(if is_parted {
        phrase!("step_sides_odd", route = route)
    } else {
        phrase!("step_sides_even", route = route)
    });
    let evidence = cells.into_iter().filter(|&cell| cell < net.clues.len()).map(|cell| net.cell(cell)).collect();
    Why { place: name(net, first), evidence, reason: Phrase::sentences(sentences) }
}
