//! The steps of a Thermometers solve as sentences.

use super::Words;
use crate::basics::Cell;
use crate::thermometers::steps::{Clash, Count, Link, Reason, Step};
use crate::thermometers::{Board, Fill, Line};

impl Words {
    pub(super) fn line(&self, line: Line) -> String {
        match line {
            Line::Row(row) => self.numbered("row", row),
            Line::Col(col) => self.numbered("column", col),
        }
    }

    pub(super) fn marks(&self, fill: Fill, cells: &[Cell]) -> String {
        self.fill(
            if fill == Fill::Mercury { "do_fill" } else { "do_empty" },
            &[("cells", &self.cells(cells.iter().copied()))],
        )
    }

    pub(super) fn thermometers_step(&self, board: &Board, step: &Step) -> String {
        let result = self.marks(step.fill, &step.cells);
        match &step.reason {
            Reason::OffTube => self.sentence("step_no_thermometer", &[("result", &result)]),
            Reason::Flow { from } => {
                let key = if step.fill == Fill::Mercury { "step_flow_filled" } else { "step_flow_empty" };
                self.sentence(key, &[("cell", &self.cell(*from)), ("result", &result)])
            }
            Reason::Count(count) => self.count(*count, step.fill, &result),
            Reason::WhatIf { chain, clash, .. } => {
                let end =
                    self.sentence("step_what_if", &[("clash", &self.thermometers_clash(*clash)), ("result", &result)]);
                chain.iter().map(|link| self.link(board, link)).chain([end]).collect::<Vec<_>>().join(" ")
            }
        }
    }

    fn count(&self, Count { line, clue, missing, elsewhere, bulb }: Count, fill: Fill, result: &str) -> String {
        let line = self.line(line);
        let needs = if missing == clue { "needs" } else { "needs_more" };
        let needs = self.fill(needs, &[("line", &line), ("clue", &clue), ("missing", &missing)]);
        let key = match (fill, elsewhere) {
            (Fill::Mercury, None) => "step_squeeze_line",
            (Fill::Mercury, Some(_)) => "step_squeeze",
            (Fill::Air, None) if clue == 0 => "step_ceiling_zero",
            (Fill::Air, None) => "step_ceiling_line",
            (Fill::Air, Some(_)) => "step_ceiling",
        };
        let others = elsewhere.unwrap_or(0);
        self.sentence(
            key,
            &[
                ("needs", &needs),
                ("line", &line),
                ("clue", &clue),
                ("missing", &missing),
                ("others", &others),
                ("rest", &missing.saturating_sub(others)),
                ("bulb", &self.cell(bulb)),
                ("result", &result),
            ],
        )
    }

    fn link(&self, board: &Board, link: &Link) -> String {
        let mut cells = self.cells(link.forced.iter().copied());
        if !link.flow.is_empty() {
            cells = self.fill("step_with_flow", &[("cells", &cells), ("more", &self.cells(link.flow.iter().copied()))]);
        }
        let Some(line) = link.line else {
            return self.sentence(
                if link.fill == Fill::Mercury { "step_suppose_filled" } else { "step_suppose_empty" },
                &[("cells", &cells)],
            );
        };
        let key = if link.fill == Fill::Mercury { "step_then_filled" } else { "step_then_empty" };
        self.sentence(key, &[("line", &self.line(line)), ("clue", &board.clue(line).unwrap_or(0)), ("cells", &cells)])
    }

    pub(super) fn thermometers_clash(&self, clash: Clash) -> String {
        match clash {
            Clash::Line { line, clue, count } => {
                let key = if count > clue { "clash_too_many" } else { "clash_too_few" };
                self.fill(key, &[("line", &self.line(line)), ("clue", &clue), ("count", &count)])
            }
            Clash::Cell(cell) => self.fill("clash_cell", &[("cell", &self.cell(cell))]),
            Clash::OffTube(cell) => self.fill("clash_off_thermometer", &[("cell", &self.cell(cell))]),
            Clash::Totals { rows, cols } => self.fill("clash_totals", &[("rows", &rows), ("columns", &cols)]),
        }
    }
}
