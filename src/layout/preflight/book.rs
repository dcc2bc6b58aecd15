//! A print shop's rules for the book as a whole.

use crate::layout::design::Design;
use crate::layout::paginate::Layout;
use crate::layout::template::Template;
use crate::problem;
use crate::problem::Problem;

pub fn too_few(layout: &Layout) -> Option<Problem> {
    let pages = layout.page_count();
    let shop = layout.design.template.shop.as_ref().filter(|shop| pages < shop.fewest_pages)?;
    let problem = problem!("layout-too_few_pages", pages = pages, shop = shop.name(), least = shop.fewest_pages);
    Some(Problem { remedies: layout.how_to_lengthen(shop), ..problem }.about("section"))
}

/// Only if even `sure` pages, which may be fewer than the layout has, are too many.
pub fn too_many(layout: &Layout, sure: usize) -> Option<Problem> {
    let template = &layout.design.template;
    let shop = template.shop.as_ref()?;
    let most = shop.most_pages(template.paper, layout.design.cover.stock).filter(|&most| sure > most)?;
    let pages = layout.page_count();
    let problem =
        problem!("layout-too_many_pages", pages = pages, shop = shop.name(), most = most, paper = template.paper);
    Some(Problem { remedies: layout.how_to_shorten(most), ..problem }.about("section"))
}

pub fn long_title(design: &Design) -> Option<Problem> {
    let shop = design.template.shop.as_ref()?;
    let length = design.front.title.chars().chain(design.front.subtitle.iter().flat_map(|text| text.chars())).count();
    let most = shop.longest_title.filter(|&most| length > most)?;
    let problem =
        problem!("layout-title_too_long", length = length, shop = shop.name(), most = most, excess = length - most);
    Some(problem.about("title"))
}

pub fn blank_run(template: &Template, blank: &[bool]) -> Option<Problem> {
    let shop = template.shop.as_ref()?;
    let mut end = 0;
    for run in blank.chunk_by(|a, b| a == b) {
        let first = end + 1;
        end += run.len();
        let most = if end == blank.len() { shop.blank_run_at_end } else { shop.blank_run };
        if let Some(most) = most
            && run[0]
            && run.len() > most
        {
            let problem =
                problem!("layout-blank_run", page = first, count = run.len(), shop = shop.name(), most = most);
            return Some(problem.about("section"));
        }
    }
    None
}

pub fn navigation(template: &Template) -> Option<Problem> {
    let shop = template.shop.as_ref().filter(|_| template.links || template.bookmarks)?;
    Some(problem!("layout-navigation_refused", shop = shop.name()).about("template"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn page_counts_follow_the_trim_and_the_stock() {
        use crate::layout::Stock::{Cream, White};
        for (name, stock, most) in [
            ("kdp", White, 828),
            ("kdp", Cream, 776),
            ("large-print", White, 590),
            ("large-print", Cream, 550),
            ("lulu", Cream, 800),
        ] {
            let template = Template::built_in(name);
            assert_eq!(template.shop.unwrap().most_pages(template.paper, stock), Some(most));
        }
    }

    #[test]
    fn blank_runs_may_be_longer_at_the_end() {
        let trips = |pages: &str| {
            blank_run(&Template::built_in("kdp"), &pages.chars().map(|c| c == '.').collect::<Vec<_>>()).is_some()
        };
        assert!(!trips("x..x..........") && trips("x...x") && trips("x..........."));
    }
}
