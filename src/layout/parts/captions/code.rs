//! The QR code that opens a puzzle in the player.

use crate::canvas::{Drawing, MM, qr};
use crate::layout::design::Design;
use crate::layout::entry::Entry;

/// The largest code that carries its puzzle, and the same as a share of the paper's width.
const LARGEST: f64 = 50.0 * MM;
const LARGEST_SHARE: f64 = 0.33;

impl Design {
    /// The address of a puzzle in the player, if the book names one and the puzzle fits into a link.
    pub fn link(&self, entry: &Entry) -> Option<String> {
        let player = &self.play_url.as_ref()?.encoded;
        Some(format!("{player}#{}", entry.id.map(|id| id.to_string()).or_else(|| entry.carried().map(String::from))?))
    }

    /// Nothing if it has no link, or if its modules would have to be too small to scan.
    pub fn code_side(&self, entry: &Entry) -> Option<f64> {
        let side = qr::side(&self.link(entry)?, packing(entry))? * qr::MODULE;
        let largest = if self.is_roomy { LARGEST.min(LARGEST_SHARE * self.template.paper.width) } else { 0.0 };
        (entry.id.is_some() || side <= largest).then_some(side)
    }
}

fn packing(entry: &Entry) -> qr::Packing {
    if entry.id.is_some() { qr::Packing::Even } else { qr::Packing::Tight }
}

/// The room that every code of a run gets.
pub fn room(design: &Design, run: &[Entry]) -> f64 {
    let differing = run.iter().filter(|entry| entry.id.is_none()).chain(super::longest_id(run));
    differing.filter_map(|entry| design.code_side(entry)).fold(0.0, f64::max)
}

/// It fills its room, so that the codes of a page look alike.
pub fn draw(design: &Design, entry: &Entry, room: f64) -> Option<Drawing> {
    let module = qr::MODULE * room / design.code_side(entry)?;
    Some(qr::draw_packed(&design.link(entry)?, packing(entry), module))
}
