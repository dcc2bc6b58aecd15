//! Suppositions that lead to a contradiction: which to take, and how the argument runs.

use std::cmp::Reverse;

use super::grid::{Fill, Line};
use super::logic::rounds;
use super::steps::{Cause, Clash, Deduction, Find, Link, Solver, push};
use crate::board::{Cell, Level};

/// What starting an argument costs a reader, in links of one.
const START: usize = 3;

struct Argument {
    segment: usize,
    supposed: Fill,
    chain: Vec<Link>,
    clash: Clash,
    /// With all that counting gives after it.
    decided: usize,
}

impl Argument {
    fn worth(&self) -> usize {
        1000 * self.decided / (START + self.chain.len())
    }
}

impl Solver<'_> {
    /// Of the what-ifs up to this level, takes the one that decides most for its length.
    pub(super) fn what_if_step(&mut self, top: Level, steps: &mut Vec<Deduction>) -> Result<bool, Clash> {
        let mut tried = Vec::new();
        let mut arguments = Vec::new();
        for &level in &top.and_below()[1..] {
            for what_if in self.state.refuted(rounds(level)) {
                if !tried.contains(&what_if) {
                    tried.push(what_if);
                    arguments.extend(self.argument(what_if, level));
                }
            }
        }
        let best = arguments.into_iter().min_by_key(|argument| (Reverse(argument.worth()), argument.chain.len()));
        let Some(Argument { segment, supposed, chain, clash, .. }) = best else { return Ok(false) };
        let fill = supposed.other();
        push(steps, Cause::WhatIf { chain, clash }, fill, self.cells(&[segment]));
        self.decide(&[segment], fill)?;
        Ok(true)
    }

    fn argument(&self, (segment, supposed): (usize, Fill), level: Level) -> Option<Argument> {
        let (chain, clash) = self.clone().trace((segment, supposed), level)?;
        let mut after = self.state.clone();
        let open = after.set(segment, supposed.other()).and_then(|()| after.settle(Level::Easy)).unwrap_or(0);
        Some(Argument { segment, supposed, chain, clash, decided: self.state.open_cells() - open })
    }

    /// Follows a supposition to its contradiction, and keeps only the links that lead there.
    fn trace(mut self, (segment, fill): (usize, Fill), level: Level) -> Option<(Vec<Link>, Clash)> {
        let flow = self.decide(&[segment], fill).ok()?;
        let mut links = vec![(0, Link { line: None, fill, forced: self.cells(&[segment]), flow })];
        let mut clash = self.broken_line();
        for round in 1..=rounds(level) {
            for Find { line, fill, mut segments } in self.finds() {
                segments.retain(|&segment| self.state.get(segment) != Some(fill));
                if clash.is_none() && !segments.is_empty() {
                    let flow = self.decide(&segments, fill);
                    clash = flow.as_ref().err().copied().or_else(|| self.broken_line());
                    let line = Some(self.board.line(line));
                    links.push((
                        round,
                        Link { line, fill, forced: self.cells(&segments), flow: flow.unwrap_or_default() },
                    ));
                }
            }
        }
        Some((needed_links(&links, clash?), clash?))
    }
}

/// Works back from the clash. Mercury in a line is forced by the air in it, and air by the mercury.
fn needed_links(links: &[(usize, Link)], clash: Clash) -> Vec<Link> {
    let mut needs: Vec<(Line, Fill, usize)> = Vec::new();
    if let Clash::Line { line, clue, count } = clash {
        needs.push((line, if count > clue { Fill::Mercury } else { Fill::Air }, usize::MAX));
    }
    let mut chain = Vec::new();
    for (round, link) in links.iter().rev() {
        let matters = |cell: &Cell| {
            matches!(clash, Clash::Cell(both) if both == *cell)
                || needs.iter().any(|&(line, fill, before)| line.holds(*cell) && fill == link.fill && *round < before)
        };
        let flow: Vec<_> = link.flow.iter().copied().filter(matters).collect();
        if link.line.is_none() || !flow.is_empty() || link.forced.iter().any(matters) {
            needs.extend(link.line.map(|line| (line, link.fill.other(), *round)));
            chain.push(Link { flow, ..link.clone() });
        }
    }
    chain.reverse();
    chain
}
