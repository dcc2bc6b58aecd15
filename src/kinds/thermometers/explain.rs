//! The deductions of a Thermometers solve, put into words.

use super::steps::{Cause, Clash, Count, Deduction, Link};
use super::{Fill, TubeGrid};
use crate::board::{CellMark, CellStep, Level, RESULT, Reason, Technique};
use crate::kinds::tubes;
use crate::words::{Phrase, key, phrase};

const NO_THERMOMETER: Technique = Technique::new(key!("no_thermometer"));
pub const FLOW: Technique = Technique::new(key!("flow"));
pub const CEILING: Technique = Technique::new(key!("ceiling"));
pub const SQUEEZE: Technique = Technique::new(key!("squeeze"));
pub const WHAT_IF: Technique = Technique::new(key!("what_if"));

pub fn step(grid: &TubeGrid, deduction: &Deduction) -> CellStep {
    CellStep {
        clues: Vec::new(),
        level: match &deduction.cause {
            Cause::Compare(compared) => compared.technique().1,
            Cause::WhatIf { .. } => Level::Expert,
            _ => Level::Easy,
        },
        placed: deduction.cells.iter().map(|&cell| CellMark { cell, value: deduction.fill as u8 }).collect(),
        struck: Vec::new(),
        reason: reason(grid, deduction),
        nudge: nudge(deduction),
        basis: None,
    }
}

fn nudge(Deduction { cause, fill, cells }: &Deduction) -> Option<Phrase> {
    let without_cells = |mut message: Phrase| {
        message.fill_blanks(&if *fill == Fill::Mercury { key!("do_fill_some") } else { key!("do_empty_some") }.into());
        Some(message)
    };
    match (cause, fill) {
        (Cause::OffTube | Cause::Flow { .. }, _) => None,
        (Cause::Count(count), _) => without_cells(counting(*count, *fill)),
        (Cause::Compare(compared), _) => without_cells(compared.message(*fill, cells[0])),
        (Cause::WhatIf { chain, clash: end }, _) => {
            let mut sentences = vec![
                if *fill == Fill::Mercury { key!("hint_suppose_empty") } else { key!("hint_suppose_filled") }.into(),
            ];
            let mut lines = Vec::new();
            for line in chain.iter().filter_map(|link| link.line) {
                if !lines.contains(&line.name()) {
                    lines.push(line.name());
                }
            }
            if !lines.is_empty() {
                sentences.push(phrase!("hint_follow", lines = Phrase::All(lines)));
            }
            sentences.push(match *end {
                Clash::Line { line, .. } => phrase!("hint_breaks", line = line.name()),
                other => phrase!("hint_clash", clash = clash(other)),
            });
            Some(Phrase::sentences(sentences))
        }
    }
}

fn reason(grid: &TubeGrid, Deduction { cause, fill, cells, .. }: &Deduction) -> Reason {
    let own_tube =
        || grid.tubes.iter().find(|tube| tube.contains(&cells[0])).map_or(Phrase::Blank, |tube| tubes::name(tube));
    match cause {
        Cause::OffTube => Reason {
            technique: NO_THERMOMETER,
            evidence: cells.clone(),
            place: Phrase::all(cells.iter().copied()),
            message: phrase!("step_no_thermometer", result = RESULT),
        },
        &Cause::Flow { from } => Reason {
            technique: FLOW,
            evidence: vec![from],
            place: own_tube(),
            message: match fill {
                Fill::Mercury => phrase!("step_flow_filled", cell = from, result = RESULT),
                Fill::Air => phrase!("step_flow_empty", cell = from, result = RESULT),
            },
        },
        Cause::Count(count) => Reason {
            technique: if *fill == Fill::Mercury { SQUEEZE } else { CEILING },
            evidence: grid.size().cells().filter(|&cell| count.line.holds(cell)).collect(),
            place: count.line.name(),
            message: counting(*count, *fill),
        },
        Cause::Compare(compared) => Reason {
            technique: compared.technique().0,
            evidence: compared.paired.clone(),
            place: super::comparison::names(&compared.lines()),
            message: compared.message(*fill, cells[0]),
        },
        Cause::WhatIf { chain, clash: end } => {
            let mut sentences: Vec<_> = chain.iter().map(|link| consequence(grid, link)).collect();
            sentences.push(phrase!("step_what_if", clash = clash(*end), result = RESULT));
            Reason {
                technique: WHAT_IF,
                evidence: cells.clone(),
                place: own_tube(),
                message: Phrase::sentences(sentences),
            }
        }
    }
}

fn counting(Count { line, clue, missing, elsewhere, bulb }: Count, fill: Fill) -> Phrase {
    let needs = if missing == clue {
        phrase!("needs", line = line.name(), clue = clue)
    } else {
        phrase!("needs_more", line = line.name(), clue = clue, missing = missing)
    };
    match (fill, elsewhere) {
        (Fill::Mercury, None) => phrase!("step_squeeze_line", needs = needs, result = RESULT),
        (Fill::Mercury, Some(0)) => phrase!("step_squeeze_alone", needs = needs, bulb = bulb, result = RESULT),
        (Fill::Mercury, Some(others)) => {
            let rest = missing.saturating_sub(others);
            phrase!("step_squeeze", needs = needs, others = others, bulb = bulb, rest = rest, result = RESULT)
        }
        (Fill::Air, None) if clue == 0 => phrase!("step_ceiling_zero", line = line.name(), result = RESULT),
        (Fill::Air, None) => phrase!("step_ceiling_line", line = line.name(), clue = clue, result = RESULT),
        (Fill::Air, Some(_)) => phrase!("step_ceiling", needs = needs, bulb = bulb, missing = missing, result = RESULT),
    }
}

fn consequence(grid: &TubeGrid, link: &Link) -> Phrase {
    let mut cells = Phrase::all(link.forced.iter().copied());
    if !link.flow.is_empty() {
        cells = phrase!("step_with_flow", cells = cells, more = Phrase::all(link.flow.iter().copied()));
    }
    let Some(line) = link.line else {
        return match link.fill {
            Fill::Mercury => phrase!("step_suppose_filled", cells = cells),
            Fill::Air => phrase!("step_suppose_empty", cells = cells),
        };
    };
    let clue = grid.clue(line).unwrap_or(0);
    match link.fill {
        Fill::Mercury => phrase!("step_then_filled", line = line.name(), clue = clue, cells = cells),
        Fill::Air => phrase!("step_then_empty", line = line.name(), clue = clue, cells = cells),
    }
}

pub fn clash(clash: Clash) -> Phrase {
    match clash {
        Clash::Line { line, clue: 0, .. } => phrase!("clash_not_empty", line = line.name()),
        Clash::Line { line, clue, count: 0 } => phrase!("clash_empty", line = line.name(), clue = clue),
        Clash::Line { line, clue, count } if count > clue => {
            phrase!("clash_too_many", line = line.name(), clue = clue, count = count)
        }
        Clash::Line { line, clue, count } => phrase!("clash_too_few", line = line.name(), clue = clue, count = count),
        Clash::Cell(cell) => phrase!("clash_cell", cell = cell),
        Clash::OffTube(cell) => phrase!("clash_off_thermometer", cell = cell),
        Clash::Totals { rows, cols } => phrase!("clash_totals", rows = rows, columns = cols),
    }
}
