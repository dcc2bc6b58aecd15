//! A digit is out of a cell if every filling of some cage has it in a cell that sees this one.

use super::Prepared;
use super::fit::ways;
use crate::board::{Cell, RESULT, Reason, Technique, bits};
use crate::kinds::latin::logic::{Findings, Scan};
use crate::kinds::latin::{Cells, Digits};
use crate::words::{Phrase, key, phrase};

pub const CAGE_CLAIM: Technique = Technique::new(key!("cage_claim"));

pub fn claim(cages: &[Prepared], scan: &Scan, out: &mut Findings) {
    for cage in cages {
        let cells = &cage.cage.cells;
        let open = cells.iter().fold(Digits::NONE, |all, &cell| all | scan.notes(cell));
        if open.is_empty() {
            continue;
        }
        for digit in (open & cage.needed(scan.all_candidates())).iter() {
            for victim in victims(cage, scan, digit).iter().filter(|cell| !cells.contains(cell)) {
                out.strike(scan, victim, Digits::only(digit));
            }
            out.because(|| reason(cage, scan, digit));
        }
    }
}

/// The cells that see the digit in every filling.
fn victims(cage: &Prepared, scan: &Scan, digit: u8) -> Cells {
    let cells = &cage.cage.cells;
    // Each a bit for every cell that has the digit in one filling.
    let mut placings: Vec<u16> = Vec::new();
    cage.fillings(scan.all_candidates(), |filling| {
        let placing = (0..cells.len()).fold(0, |placing, at| placing | u16::from(filling[at].has(digit)) << at);
        if !placings.contains(&placing) {
            placings.push(placing);
        }
    });
    let seeing = |&placing: &u16| bits(placing).fold(Cells::default(), |all, at| all | scan.peers(cells[at]));
    placings.iter().map(seeing).reduce(|all, seeing| all & seeing).unwrap_or_default()
}

fn reason(cage: &Prepared, scan: &Scan, digit: u8) -> Reason {
    let name = cage.cage.name(cage.repeats);
    let places: Vec<Cell> = cage.cage.cells.iter().copied().filter(|&cell| scan.candidates(cell).has(digit)).collect();
    let cells = Phrase::any(places);
    let message = match ways(cage, scan) {
        Some(ways) => {
            phrase!(
                "step_cage_claim",
                cage = name.clone(),
                ways = Phrase::Any(ways),
                digit = digit,
                cells = cells,
                result = RESULT
            )
        }
        None => phrase!("step_cage_claim_many", cage = name.clone(), digit = digit, cells = cells, result = RESULT),
    };
    Reason { technique: CAGE_CLAIM, evidence: cage.cage.cells.clone(), place: name, message }
}
