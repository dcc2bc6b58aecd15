//! The recipe for a Thermometers puzzle. Frozen with edition 1.

use super::draft::Draft;
use super::{Board, reveal, steer, tiling};
use crate::basics::{Answer, Level, Random};

/// Fresh layouts tried for one puzzle. No recipe comes near the bound.
const ATTEMPTS: usize = 1_000_000;

#[derive(Clone, Copy)]
pub struct Order {
    pub width: usize,
    pub height: usize,
    pub curved: bool,
    pub level: Level,
    pub prefill: bool,
}

pub fn generate(order: Order, random: &mut Random) -> Option<(Board, Answer)> {
    let Order { width, height, curved, level, prefill } = order;
    (0..ATTEMPTS).find_map(|_| {
        let tubes = tiling::tile(width, height, curved, random)?;
        let mut draft = Draft::new(width, height, &tubes, random);
        let revealed = match (prefill, width.max(height)) {
            (false, _) => steer::steer(&mut draft, level, random).then(Vec::new),
            (true, ..=6) => reveal::passes_unaided(&mut draft, level, random).then(Vec::new),
            (true, _) => reveal::reveal(&draft, level, random),
        };
        Some(draft.finish(&revealed?))
    })
}
