//! Short alternating chains, among them the skyscraper, the two-string kite and the W-wing.

use super::findings::{Basis, basis};
use super::techniques::CHAIN;
use super::{Findings, Scan};
use crate::board::{Arrange, Cell, CellMark, RESULT, Reason};
use crate::kinds::latin::Digits;
use crate::words::{Phrase, phrase};

/// As many pairs as a person follows without notes. Frozen with the printed IDs.
const LONGEST: usize = 3;

/// Two candidates of which one must be true: the last two places for a digit in `unit`, or else
/// the last two candidates of a cell.
#[derive(Clone, Copy)]
struct Pair {
    ends: [CellMark; 2],
    unit: Option<usize>,
}

/// The second end of each pair rules out the first end of the next.
/// So the chain's first or last candidate is true.
#[derive(Clone, Copy)]
struct Chain {
    pairs: [Pair; LONGEST],
    length: usize,
}

/// Lists shorter chains first, and those of one digit before the others.
pub fn chains(scan: &Scan, out: &mut Findings) {
    let pairs = either_or(scan);
    let followers =
        |pair: &Pair| (0..pairs.len()).filter(|&next| excludes(scan, pair.ends[1], pairs[next].ends[0])).collect();
    let next: Vec<Vec<usize>> = pairs.iter().map(followers).collect();

    let mut fruitful = Vec::new();
    let mut trial = Findings::unexplained();
    let mut try_chain = |chain: Chain| {
        let before = trial.strikes().len();
        chain.conclude(scan, &mut trial);
        if trial.strikes().len() > before {
            fruitful.push(chain);
        }
    };
    for first in 0..pairs.len() {
        for &second in &next[first] {
            try_chain(Chain { pairs: [pairs[first], pairs[second], pairs[second]], length: 2 });
            for &third in &next[second] {
                try_chain(Chain { pairs: [pairs[first], pairs[second], pairs[third]], length: 3 });
            }
        }
    }
    fruitful.arrange_by(|chain| (chain.length, chain.has_several_digits()));
    for chain in fruitful {
        chain.conclude(scan, out);
        out.resting_on(|_| chain.basis(scan), || chain.reason(scan));
    }
}

/// Whether the two cannot both be true.
fn excludes(scan: &Scan, a: CellMark, b: CellMark) -> bool {
    if a.value == b.value { scan.sees(a.cell, b.cell) } else { a.cell == b.cell }
}

/// The last two candidates of a cell and the last two places of a digit in a unit, each way round.
fn either_or(scan: &Scan) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for &cell in scan.open() {
        let digits = scan.candidates(cell);
        if digits.len() == 2 {
            let ends = [digits.lowest(), digits.highest()].map(|value| CellMark { cell, value });
            pairs.push(Pair { ends, unit: None });
        }
    }
    for (index, (unit, places)) in scan.shape.units.iter().zip(scan.places()).enumerate() {
        for (value, positions) in (1..).zip(places).filter(|(_, positions)| positions.count_ones() == 2) {
            let ends = [positions.trailing_zeros(), positions.ilog2()]
                .map(|at| CellMark { cell: unit.cells[at as usize], value });
            if pairs.iter().all(|pair| pair.ends != ends) {
                pairs.push(Pair { ends, unit: Some(index) });
            }
        }
    }
    pairs.into_iter().flat_map(|pair| [pair, Pair { ends: [pair.ends[1], pair.ends[0]], ..pair }]).collect()
}

impl Chain {
    fn pairs(&self) -> &[Pair] {
        &self.pairs[..self.length]
    }

    fn ends(&self) -> (CellMark, CellMark) {
        (self.pairs[0].ends[0], self.pairs[self.length - 1].ends[1])
    }

    fn has_several_digits(&self) -> bool {
        self.pairs().iter().any(|pair| pair.ends[1].value != self.ends().0.value)
    }

    /// Strikes every candidate that both ends rule out.
    fn conclude(&self, scan: &Scan, out: &mut Findings) {
        let shape = scan.shape;
        let (first, last) = self.ends();
        // Each chain is found from both ends, and once is enough.
        if first > last {
            return;
        }
        if first.cell == last.cell {
            out.strike(scan, first.cell, shape.digits - Digits::only(first.value) - Digits::only(last.value));
        }
        if first.value == last.value {
            for &cell in scan.open().iter().filter(|&&cell| scan.candidates(cell).has(first.value)) {
                if scan.sees(first.cell, cell) && scan.sees(last.cell, cell) {
                    out.strike(scan, cell, Digits::only(first.value));
                }
            }
        } else if scan.sees(first.cell, last.cell) {
            out.strike(scan, first.cell, Digits::only(last.value));
            out.strike(scan, last.cell, Digits::only(first.value));
        }
    }

    fn basis(&self, scan: &Scan) -> Basis {
        let of_pair = |&Pair { ends: [end, _], unit }: &Pair| match unit {
            Some(unit) => basis(scan.shape.units[unit].cells.iter().copied(), Digits::only(end.value)),
            None => basis([end.cell], Digits::ALL),
        };
        self.pairs().iter().flat_map(of_pair).collect()
    }

    fn reason(&self, scan: &Scan) -> Reason {
        let mut sentences = Vec::new();
        for &Pair { ends: [off, on], unit } in self.pairs() {
            sentences.push(if sentences.is_empty() {
                phrase!("step_chain_start", cell = off.cell, digit = off.value)
            } else {
                phrase!("step_chain_not", cell = off.cell, digit = off.value)
            });
            sentences.push(match unit.map(|unit| scan.shape.units[unit].name.clone()) {
                Some(unit) => phrase!("step_chain_unit", cell = on.cell, digit = on.value, unit = unit),
                None => phrase!("step_chain_cell", cell = on.cell, digit = on.value),
            });
        }
        let (first, last) = self.ends();
        sentences.push(phrase!(
            "step_chain_end",
            first_cell = first.cell,
            first = first.value,
            last_cell = last.cell,
            last = last.value,
            result = RESULT
        ));
        let mut evidence: Vec<Cell> = self.pairs().iter().flat_map(|pair| pair.ends).map(|end| end.cell).collect();
        evidence.dedup();
        Reason { technique: CHAIN, place: Phrase::all(evidence.clone()), evidence, message: Phrase::Spaced(sentences) }
    }
}

#[cfg(test)]
mod tests {
    use super::super::examples::found;
    use super::chains;

    #[test]
    fn skyscraper() {
        assert_eq!(
            found(chains, "r2345678c1-5 r1345678c4-5"),
            "chain, r1c1, r9c1, r9c4 and r2c4: Suppose that r1c1 is not 5. Then r9c1 is 5, the only other place for it \
             in column 1. So r9c4 is not 5. Then r2c4 is 5, the only other place for it in column 4. So r1c1 is 5 or \
             r2c4 is 5, and either way: strike 5 from r1c5, r1c6, r2c2 and r2c3."
        );
        assert_eq!(found(chains, "r2345678c1-5 r1345679c4-5"), "nothing");
    }

    #[test]
    fn w_wing() {
        assert_eq!(
            found(chains, "r1c1=12 r5c5=12 r9c2346789-2"),
            "chain, r1c1, r9c1, r9c5 and r5c5: Suppose that r1c1 is not 1. Then r1c1 is 2, its only other candidate. \
             So r9c1 is not 2. Then r9c5 is 2, the only other place for it in row 9. So r5c5 is not 2. Then r5c5 is 1, \
             its only other candidate. So r1c1 is 1 or r5c5 is 1, and either way: strike 1 from r1c5 and r5c1."
        );
    }
}
