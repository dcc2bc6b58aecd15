//! A print shop's rules for the book as a whole.

use crate::layout::design::Design;
use crate::layout::paginate::Layout;
use crate::layout::template::Template;
use crate::problem::Problem;

pub fn too_few(layout: &Layout) -> Option<Problem> {
    let pages = layout.page_count();
    let shop = layout.design.template.shop.as_ref().filter(|shop| pages < shop.fewest_pages)?;
    let message =
        format!("preflight: the book has {pages} pages, and {} needs at least {}", shop.name, shop.fewest_pages);
    Some(Problem { remedies: layout.how_to_lengthen(shop), ..Problem::new(message) }.about("section"))
}

/// Only if even `sure` pages, which may be fewer than the layout has, are too many.
pub fn too_many(layout: &Layout, sure: usize) -> Option<Problem> {
    let template = &layout.design.template;
    let shop = template.shop.as_ref()?;
    let most = shop.most_pages(template.paper, layout.design.cover.stock).filter(|&most| sure > most)?;
    let limit = format!("{} binds at most {most} of {}", shop.name, template.paper);
    let problem = Problem::new(format!("preflight: the book has {} pages, and {limit}", layout.page_count()));
    Some(Problem { remedies: layout.how_to_shorten(most), ..problem }.about("section"))
}

pub fn long_title(design: &Design) -> Option<Problem> {
    let shop = design.template.shop.as_ref()?;
    let length = design.front.title.chars().chain(design.front.subtitle.iter().flat_map(|text| text.chars())).count();
    let most = shop.longest_title.filter(|&most| length > most)?;
    let message = format!("preflight: the title and subtitle have {length} characters, and {} takes {most}", shop.name);
    Some(Problem::new(message).hint(format!("shorten them by {}", length - most)).about("title"))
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
            let message =
                format!("preflight, page {first}: {} blank in a row, and {} allows {most}", run.len(), shop.name);
            let hint = "add or remove a puzzle before it, or set facing_pages = false in the template";
            return Some(Problem::new(message).hint(hint).about("section"));
        }
    }
    None
}

pub fn navigation(template: &Template) -> Option<Problem> {
    let shop = template.shop.as_ref().filter(|_| template.links || template.bookmarks)?;
    let problem = Problem::new(format!("preflight: {} takes no links or bookmarks", shop.name));
    Some(problem.hint("turn them off under [pdf] in the template").about("template"))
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
