//! Holds the drawn pages against the template's rules and the print shop's.

mod book;
mod page;

use std::collections::BTreeMap;

use rayon::prelude::*;

use self::page::{Limits, Rule};
use super::paginate::Layout;
use crate::canvas::Placement;
use crate::problem::{Error, Problem, quote};
use crate::puzzle::Proved;

pub use book::too_many;

pub const SHARPER_PICTURE: &str = "use a picture with more pixels, or an SVG";

struct Breach {
    first_page: usize,
    what: String,
    pages: usize,
}

/// Checks every page; for a `whole` book, also the number of pages and the runs of blank ones.
/// Returns notes on the pictures that a shop would refuse, for a book that goes to none.
pub fn check(layout: &Layout, puzzles: &[Proved], whole: bool) -> Result<Vec<String>, Error> {
    let examine = |index| {
        let page = layout.draw(index, puzzles);
        let mut breaches = Limits::new(layout, index).breaches(&page);
        if let Some(text) = layout.plans[index].stranded_heading() {
            breaches.insert(Rule::Heading, format!("{} is parted from what it names", quote(text)));
        }
        let blurs: Vec<_> =
            page.pictures().filter_map(Placement::blur).map(|what| format!("page {}: {what}", index + 1)).collect();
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
        let more = if pages > 1 { format!(" (and on {} more)", pages - 1) } else { String::new() };
        problems.push(rule.advise(Problem::new(format!("preflight, page {first_page}{more}: {what}"))));
    }
    let template = &layout.design.template;
    problems.extend(book::navigation(template));
    let blurs = blurs.concat();
    if template.shop.is_some() {
        problems.extend(blurs.iter().map(|what| Problem::new(format!("preflight, {what}")).hint(SHARPER_PICTURE)));
    }
    if whole {
        problems.extend(book::too_few(layout));
        problems.extend(book::too_many(layout, layout.page_count()));
        problems.extend(book::long_title(layout.design));
        problems.extend(book::blank_run(template, &blank));
    }
    if problems.is_empty() { Ok(blurs) } else { Err(Error::failed(problems)) }
}
