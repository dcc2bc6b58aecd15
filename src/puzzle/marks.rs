//! What steps and hints place, as JSON has it.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::board::{Board, Holding, Input, Json, Mark, Slot};

/// Follows a solve, since a step tells of a slot for lines all that is known of it by then.
pub struct MarkWriter {
    has_lines: bool,
    /// The least and the most of each open slot.
    ranges: BTreeMap<Slot, [u8; 2]>,
}

fn with_values(slot: Slot, values: &[u8]) -> Value {
    slot.json().into_iter().chain(values.iter().map(|&value| value.into())).collect()
}

impl MarkWriter {
    pub fn new(board: &dyn Board) -> Self {
        let has_lines = board.input() == Input::Lines;
        let range = |&(slot, holding): &(Slot, Holding)| match holding {
            Holding::Open { lowest, highest } => Some((slot, [lowest, highest])),
            Holding::Printed | Holding::Absent => None,
        };
        let ranges = if has_lines { board.slots().all().iter().filter_map(range).collect() } else { BTreeMap::new() };
        Self { has_lines, ranges }
    }

    /// The keys `placed`, `removed` if anything could be struck, and `lines` for a kind that has them.
    pub fn keys(&mut self, placed: &[Mark], struck: Option<&[Mark]>) -> Json {
        let in_cells = |marks: &[Mark]| -> Value {
            marks.iter().filter(|_| !self.has_lines).map(|mark| with_values(mark.slot, &[mark.value])).collect()
        };
        let mut keys = Json::from_iter([("placed".into(), in_cells(placed))]);
        keys.extend(struck.map(|struck| ("removed".into(), in_cells(struck))));
        if self.has_lines {
            keys.insert("lines".into(), self.lines(placed, struck.unwrap_or_default()));
        }
        keys
    }

    fn lines(&mut self, placed: &[Mark], struck: &[Mark]) -> Value {
        let mut changed = BTreeMap::new();
        for mark in struck {
            let Some([least, most]) = self.ranges.get_mut(&mark.slot) else { continue };
            *least += u8::from(*least == mark.value);
            *most -= u8::from(*most == mark.value && *most > 0);
            changed.insert(mark.slot, [*least, *most]);
        }
        changed.extend(placed.iter().map(|mark| (mark.slot, [mark.value; 2])));
        changed.into_iter().map(|(slot, range)| with_values(slot, &range)).collect()
    }
}
