//! Holds the drawn pages against the template's rules and the print shop's.

mod book;
mod page;

use std::collections::BTreeMap;

use rayon::prelude::*;

use self::page::{Limits, Rule};
use super::paginate::Layout;
use crate::canvas::Placement;
use crate::problem;
use crate::problem::Error;
use crate::puzzle::Proved;
use crate::words::{Phrase, key, phrase};

pub use book::too_many;

struct Breach {
    first_page: usize,
    what: Phrase,
    pages: usize,
}

/// Checks every page; for a `whole` book, also the number of pages and the runs of blank ones.
/// Returns notes on the pictures that a shop would refuse, for a book that goes to none.
pub fn check(layout: &Layout, puzzles: &[Proved], whole: bool) -> Result<Vec<Phrase>, Error> {
    let examine = |index| {
        let page = layout.draw(index, puzzles);
        let mut breaches = Limits::new(layout, index).breaches(&page);
        if let Some(text) = layout.plans[index].stranded_heading() {
            breaches.insert(Rule::Heading, phrase!("layout-stranded_heading", text = Phrase::quoted(text)));
        }
        let blurs: Vec<_> = page.pictures().filter_map(Placement::blur).map(|what| (index + 1, what)).collect();
        (breaches, (page.blocks.is_empty(), blurs))
    };
    let (breaches, (blank, blurs)): (Vec<_>, (Vec<_>, Vec<_>)) =
        (0..layout.page_count()).into_par_iter().map(examine).collect();
    let mut by_rule: BTreeMap<Rule, Breach> = BTreeMap::new();
    for (number, breaches) in (1..).zip(breaches) {
        for (rule, what) in breaches {
            by_rule.entry(rule).or_insert(Breach { first_page: number, what, pages: 0 }).pages += 1;
        }
    }
    let mut problems = Vec::new();
    for (rule, Breach { first_page, what, pages }) in by_rule {
        problems.push(rule.advise(match pages - 1 {
            0 => problem!("layout-preflight_page", page = first_page, what = what),
            more => problem!("layout-preflight_pages", page = first_page, more = more, what = what),
        }));
    }
    let template = &layout.design.template;
    problems.extend(book::navigation(template));
    let mut blurs = blurs.concat();
    // A frame or a background is on many pages.
    let mut said = std::collections::HashSet::new();
    blurs.retain(|(_, what)| said.insert(what.to_string()));
    if template.shop.is_some() {
        let blurred = |(page, what)| problem!("layout-preflight_page", page = page, what = what);
        problems.extend(blurs.iter().cloned().map(|blur| blurred(blur).hint(key!("picture-use_sharper"))));
    }
    if whole {
        problems.extend(book::too_few(layout));
        problems.extend(book::too_many(layout, layout.page_count()));
        problems.extend(book::long_title(layout.design));
        problems.extend(book::blank_run(template, &blank));
    }
    let notes = blurs.into_iter().map(|(page, what)| phrase!("layout-on_page", page = page, what = what));
    if problems.is_empty() { Ok(notes.collect()) } else { Err(Error::failed(problems)) }
}
