//! Comforts that a book has unless they would keep it from being printed.

use super::design::Design;
use super::entry::Entry;
use super::paginate::Layout;
use super::preflight;
use crate::puzzle::Hint;

/// Gives them up if the grids do not fit with them, or the shop does not bind so many pages.
pub fn fit(design: &mut Design, entries: &[Entry], hints: &[Vec<Hint>]) {
    if !design.has_comforts() {
        return;
    }
    let layout = Layout::new(design, entries, hints);
    if !layout.is_ok_and(|layout| preflight::too_many(&layout, layout.page_count()).is_none()) {
        design.give_up_comforts();
    }
}
