//! The steps of a sudoku solve as sentences.

use std::fmt::Display;

use super::Words;
use crate::basics::{Cell, bits};
use crate::sudoku::logic::{Candidate, Chain, Clash, Reason};
use crate::sudoku::steps::Step;
use crate::sudoku::{Board, Digits, Spot, Unit};

impl Words {
    pub(super) fn unit(&self, unit: Unit) -> String {
        self.numbered(["row", "column", "box"][unit.family()], unit.number())
    }

    pub(super) fn lines(&self, family: usize, numbers: u16) -> String {
        self.list("and", bits(numbers).map(|number| self.unit(Unit::new(family, number))))
    }

    pub(super) fn thermometer(&self, tube: &[Cell]) -> String {
        self.fill("thermometer", &[("bulb", &self.cell(tube[0])), ("tip", &self.cell(tube[tube.len() - 1]))])
    }

    fn spot(&self, spot: Spot) -> String {
        self.cell(spot.cell())
    }

    fn about(&self, key: &str, Candidate { spot, digit }: Candidate) -> String {
        self.fill(key, &[("cell", &self.spot(spot)), ("digit", &digit)])
    }

    /// What to write or strike. Cells that lose the same digits are named together.
    pub(super) fn outcome(&self, placed: Option<Candidate>, removed: &[(Spot, Digits)]) -> String {
        let strikes = removed.chunk_by(|a, b| a.1 == b.1).map(|group| {
            let cells = self.cells(group.iter().map(|(spot, _)| spot.cell()));
            self.fill("do_strike", &[("digits", &self.list("and", group[0].1.iter())), ("cells", &cells)])
        });
        placed
            .map(|placed| self.about("do_write", placed))
            .into_iter()
            .chain(strikes)
            .collect::<Vec<_>>()
            .join(self.get("do_separator"))
    }

    pub(super) fn sudoku_step(&self, board: &Board, step: &Step) -> String {
        let (result, cells) = (self.outcome(step.placed, &step.removed), self.cells(step.evidence(board)));
        let say = |key: &str, values: &[(&str, &dyn Display)]| {
            self.sentence(key, &[values, &[("result", &result), ("cells", &cells)]].concat())
        };
        let order = |key: &str, low: Spot, high: Spot, value: (&str, &dyn Display)| {
            say(key, &[("low", &self.spot(low)), ("high", &self.spot(high)), value])
        };
        let placed = step.placed.unwrap_or_default();
        match step.reason {
            Reason::NakedSingle => {
                say("step_naked_single", &[("digit", &placed.digit), ("cell", &self.spot(placed.spot))])
            }
            Reason::HiddenSingle { unit } => {
                say("step_hidden_single", &[("digit", &placed.digit), ("unit", &self.unit(unit))])
            }
            Reason::Window { tube } => {
                let (size, length, name) =
                    (board.size.side(), board.tubes[tube].len(), self.thermometer(&board.tubes[tube]));
                let most = (size + 1).saturating_sub(length);
                say("step_window", &[("thermometer", &name), ("length", &length), ("most", &most), ("size", &size)])
            }
            Reason::Wall { at, .. } => say("step_wall", &[("digit", &at.digit), ("cell", &self.spot(at.spot))]),
            Reason::OrderedSets { low, high, digits } => {
                order("step_ordered_sets", low, high, ("digits", &self.list("or", digits.iter())))
            }
            Reason::OrderAbove { low, high, bound } => order("step_order_above", low, high, ("digit", &bound)),
            Reason::OrderBelow { low, high, bound } => order("step_order_below", low, high, ("digit", &bound)),
            Reason::Locked { digit, inside, across } => {
                say("step_locked", &[("digit", &digit), ("unit", &self.unit(inside)), ("other", &self.unit(across))])
            }
            Reason::NakedSet { unit, digits, .. } => {
                say("step_naked_set", &[("unit", &self.unit(unit)), ("digits", &self.list("and", digits.iter()))])
            }
            Reason::HiddenSet { unit, digits, .. } => {
                say("step_hidden_set", &[("unit", &self.unit(unit)), ("digits", &self.list("and", digits.iter()))])
            }
            Reason::Fish { digit, family, base, cover } => {
                let across = if family == Unit::ROW { Unit::COLUMN } else { Unit::ROW };
                say(
                    "step_fish",
                    &[("digit", &digit), ("lines", &self.lines(family, base)), ("others", &self.lines(across, cover))],
                )
            }
            Reason::Wing { pivot, wings: [first, second], digit, three_way } => {
                let own = if three_way { Digits::only(digit) } else { Digits::NONE };
                let digits = Digits::only(first.digit) | Digits::only(second.digit) | own;
                say(
                    if three_way { "step_wing_of_three" } else { "step_wing" },
                    &[
                        ("pivot", &self.spot(pivot)),
                        ("digits", &self.list("or", digits.iter())),
                        ("first", &first.digit),
                        ("first_wing", &self.spot(first.spot)),
                        ("second", &second.digit),
                        ("second_wing", &self.spot(second.spot)),
                        ("digit", &digit),
                    ],
                )
            }
            Reason::Denial { of, victim, digits, .. } => say(
                "step_denial",
                &[
                    ("cell", &self.spot(of.spot)),
                    ("digit", &of.digit),
                    ("other", &self.spot(victim)),
                    ("digits", &self.list("and", digits.iter())),
                ],
            ),
            Reason::Chain(chain) => self.chain(&chain, &result),
        }
    }

    fn chain(&self, chain: &Chain, result: &str) -> String {
        let mut sentences = Vec::new();
        for pair in chain.pairs() {
            let [off, on] = pair.ends;
            sentences.push(self.about(if sentences.is_empty() { "step_chain_start" } else { "step_chain_not" }, off));
            sentences.push(match pair.unit {
                Some(unit) => self.fill(
                    "step_chain_unit",
                    &[("cell", &self.spot(on.spot)), ("digit", &on.digit), ("unit", &self.unit(unit))],
                ),
                None => self.about("step_chain_cell", on),
            });
        }
        let (first, last) = chain.ends();
        sentences.push(self.fill(
            "step_chain_end",
            &[
                ("first_cell", &self.spot(first.spot)),
                ("first", &first.digit),
                ("last_cell", &self.spot(last.spot)),
                ("last", &last.digit),
                ("result", &result),
            ],
        ));
        sentences.join(" ")
    }

    pub(super) fn sudoku_clash(&self, clash: Clash) -> String {
        match clash {
            Clash::NoDigit(spot) => self.fill("clash_no_digit", &[("cell", &self.spot(spot))]),
            Clash::NoPlace { unit, digit } => {
                self.fill("clash_no_place", &[("unit", &self.unit(unit)), ("digit", &digit)])
            }
            Clash::Twice { unit, digit } => self.fill("clash_twice", &[("unit", &self.unit(unit)), ("digit", &digit)]),
        }
    }
}
