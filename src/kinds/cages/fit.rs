//! A digit that is in its cell in no filling of its cage is out.

use std::collections::BTreeSet;

use super::{Op, Prepared};
use crate::board::{Arrange, Broken, RESULT, Reason, Technique};
use crate::kinds::latin::logic::{Findings, Scan};
use crate::kinds::latin::{Digits, PerCell};
use crate::words::{Phrase, key, phrase};

pub const CAGE: Technique = Technique::new(key!("cage"));
/// An explanation lists this many sets of digits at most.
const MOST_WAYS: usize = 4;

/// The cages with the fewest candidates left come first, as they do for a person.
pub fn fit(cages: &[Prepared], scan: &Scan, out: &mut Findings) {
    let mut found: Vec<_> =
        cages.iter().filter_map(|cage| Some((cage, cage.support(scan.all_candidates())?))).collect();
    found.arrange_by(|(cage, support)| {
        100 * support.iter().map(|digits| digits.len()).sum::<usize>() / cage.cage.cells.len()
    });
    for (cage, support) in found {
        for (&cell, &digits) in cage.cage.cells.iter().zip(&support) {
            out.strike(scan, cell, Digits(!digits.0));
        }
        out.because(|| reason(cage, scan));
    }
}

/// The sets of digits that can still fill the cage, each as a sum or the like. Nothing if there
/// are too many to list.
pub(super) fn ways(cage: &Prepared, scan: &Scan) -> Option<Vec<Phrase>> {
    let op = cage.cage.op;
    let mut sets = BTreeSet::new();
    cage.fillings(scan.all_candidates(), |filling| {
        let mut digits: Vec<_> = filling[..cage.cage.cells.len()].iter().map(|digit| digit.lowest()).collect();
        digits.arrange();
        if matches!(op, Op::Subtract | Op::Divide) {
            digits.reverse();
        }
        sets.insert(digits);
    });
    let written =
        |digits: &Vec<u8>| digits.iter().map(u8::to_string).collect::<Vec<_>>().join(&op.printed().to_string());
    (sets.len() <= MOST_WAYS).then(|| sets.iter().map(|digits| Phrase::Text(written(digits))).collect())
}

fn reason(cage: &Prepared, scan: &Scan) -> Reason {
    let name = cage.cage.name(cage.repeats);
    let cells = &cage.cage.cells;
    let open: Vec<_> = cells.iter().copied().filter(|&cell| scan.digit(cell).is_none()).collect();
    let message = match ways(cage, scan) {
        Some(ways) if ways.is_empty() => phrase!("step_cage_none", cage = name.clone(), result = RESULT),
        _ if cells.len() == 1 => phrase!("step_cage_alone", cell = cells[0], result = RESULT),
        Some(ways) if open.len() == 1 => {
            phrase!("step_cage_last", cage = name.clone(), cell = open[0], ways = Phrase::Any(ways), result = RESULT)
        }
        Some(ways) => phrase!("step_cage", cage = name.clone(), ways = Phrase::Any(ways), result = RESULT),
        None => phrase!("step_cage_many", cage = name.clone(), result = RESULT),
    };
    Reason { technique: CAGE, evidence: cells.clone(), place: name, message }
}

/// The same as fast as it goes. Says whether it struck anything.
pub fn narrow(cages: &[Prepared], candidates: &mut PerCell<Digits>) -> Result<bool, Broken> {
    let mut has_struck = false;
    for cage in cages {
        let Some(support) = cage.support(candidates) else { continue };
        if support[0].is_empty() {
            return Err(Broken);
        }
        for (&cell, &digits) in cage.cage.cells.iter().zip(&support) {
            has_struck |= candidates[cell] != digits;
            candidates[cell] = digits;
        }
    }
    Ok(has_struck)
}
