//! A print shop's rules for the book as a whole.

use crate::layout::template::{Stock, Template};
use crate::problem::Problem;

pub fn too_few(template: &Template, pages: usize) -> Option<Problem> {
    let shop = template.shop.as_ref().filter(|shop| pages < shop.fewest_pages)?;
    let message =
        format!("preflight: the book has {pages} pages, and {} needs at least {}", shop.name, shop.fewest_pages);
    let hint = "add puzzles, or set per_page = 1 or hints = true; for a few pages use template = \"home\"";
    Some(Problem::new(message).hint(hint))
}

pub fn too_many(template: &Template, stock: Stock, pages: usize) -> Option<Problem> {
    let shop = template.shop.as_ref()?;
    let most = shop.most_pages(template.paper, stock).filter(|&most| pages > most)?;
    let message =
        format!("preflight: the book has {pages} pages, and {} binds at most {most} of {}", shop.name, template.paper);
    Some(Problem::new(message).hint("put more on a page with per_page, or split the book into volumes"))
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
            return Some(Problem::new(message).hint(hint));
        }
    }
    None
}

pub fn navigation(template: &Template) -> Option<Problem> {
    let shop = template.shop.as_ref().filter(|_| template.links || template.bookmarks)?;
    let problem = Problem::new(format!("preflight: {} takes no links or bookmarks", shop.name));
    Some(problem.hint("turn them off under [pdf] in the template"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn page_counts_follow_the_trim_and_the_stock() {
        let (kdp, wide) = (Template::built_in("kdp"), Template::built_in("large-print"));
        assert!(too_few(&kdp, 22).is_some() && too_few(&kdp, 24).is_none());
        for (template, stock, most) in [
            (&kdp, Stock::White, 828),
            (&kdp, Stock::Cream, 776),
            (&wide, Stock::White, 590),
            (&wide, Stock::Cream, 550),
        ] {
            assert!(too_many(template, stock, most).is_none() && too_many(template, stock, most + 2).is_some());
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
