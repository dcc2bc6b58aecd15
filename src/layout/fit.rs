//! Extras that a book has unless they would keep it from being printed.

use super::design::Design;
use super::entry::Entry;
use super::paginate::Layout;
use super::preflight;
use crate::problem::{Error, Problem};
use crate::puzzle::Hint;

/// Gives them up if the grids do not fit with them, or the shop does not bind so many pages. Says
/// if the book then still has too many, when only this share of its pages is sure.
pub fn fit(design: &mut Design, entries: &[Entry], hints: &[Vec<Hint>], sure: f64) -> Result<Option<Problem>, Error> {
    let is_bound = |layout: &Layout| {
        let pages = layout.page_count();
        let shop = layout.design.template.shop.as_ref();
        shop.and_then(|shop| shop.most_pages(layout.design.template.paper, layout.design.cover.stock))
            .is_none_or(|most| pages <= most)
    };
    let is_printable = |design: &Design| Layout::new(design, entries, hints).is_ok_and(|layout| is_bound(&layout));
    if is_printable(design) {
        return Ok(None);
    }
    // Type that had grown with the paper is missed least.
    if design.template.shrink_back() && is_printable(design) {
        return Ok(None);
    }
    design.is_roomy = false;
    let layout = Layout::new(design, entries, hints)?;
    Ok(preflight::too_many(&layout, (sure * layout.page_count() as f64) as usize))
}
