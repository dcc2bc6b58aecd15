//! Holds the drawn pages against the template's rules and the print shop's.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::paper::inches;
use super::{Layout, Stock, Template};
use crate::canvas::{Colour, Item, MM, Page, Rect, Role};
use crate::problem::{Error, Problem, quote};
use crate::puzzle::Puzzle;

/// Coordinates are rounded to this in the PDF.
const TOLERANCE: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rule {
    Margin,
    Overlap,
    Type,
    Line,
    Tint,
    Cell,
    Glyph,
}

impl Rule {
    fn remedy(self) -> &'static str {
        match self {
            Self::Margin => "widen the template's [margins], or choose a larger paper or smaller type",
            Self::Overlap => "choose a larger paper, smaller type or shorter labels",
            Self::Type => "raise the sizes under [type] in the template",
            Self::Line => "raise line under [grid] in the template",
            Self::Tint => "raise tint and band under [grid] in the template, or set outline = true",
            Self::Cell => "put fewer puzzles on a page, or choose a larger paper",
            Self::Glyph => "name a font file that has it with the key font",
        }
    }
}

/// What a page must keep to.
struct Limits {
    /// Whose rules they are.
    owner: String,
    area: Rect,
    smallest_type: f64,
    thinnest_line: f64,
    lightest_tint: f64,
    smallest_cell: f64,
}

impl Limits {
    fn new(layout: &Layout, index: usize) -> Self {
        let template = &layout.design.template;
        let (area, shop) = (layout.area.on(index), template.shop.clone().unwrap_or_default());
        let inside = shop.inside_margin(layout.page_count()).max(shop.margin);
        // A shop binds even pages on their right, whether or not the template mirrors them.
        let (left, right) = if index % 2 == 1 { (shop.margin, inside) } else { (inside, shop.margin) };
        let (x, y) = (area.x.max(left), area.y.max(shop.margin));
        let (right, bottom) =
            (area.right().min(template.paper.width - right), area.bottom().min(template.paper.height - shop.margin));
        Self {
            owner: template.shop.as_ref().map_or("the template".into(), |shop| shop.name.clone()),
            area: Rect::new(x, y, right - x, bottom - y),
            smallest_type: template.smallest_type.max(shop.smallest_type),
            thinnest_line: template.line.max(shop.thinnest_line),
            lightest_tint: shop.lightest_tint,
            smallest_cell: template.smallest_cell,
        }
    }

    /// The first breach of each rule on the page.
    fn breaches(&self, page: &Page) -> BTreeMap<Rule, String> {
        let (mut found, owner) = (BTreeMap::new(), &self.owner);
        let mut note = |rule: Rule, broken: bool, what: &dyn Fn() -> String| {
            if broken {
                found.entry(rule).or_insert_with(what);
            }
        };
        let name = |at: usize| match &page.blocks[at].drawing.0[..] {
            [Item::Text(text)] => format!("the text {}", quote(&text.shaped.text)),
            _ => "a figure".to_string(),
        };
        let inks: Vec<_> = page
            .blocks
            .iter()
            .enumerate()
            .filter_map(|(at, block)| Some((at, block.drawing.bounds()?.grown(-TOLERANCE))))
            .collect();
        for (done, &(at, ink)) in inks.iter().enumerate() {
            let over = || {
                [
                    self.area.x - ink.x,
                    self.area.y - ink.y,
                    ink.right() - self.area.right(),
                    ink.bottom() - self.area.bottom(),
                ]
                .into_iter()
                .fold(0.0, f64::max)
            };
            note(Rule::Margin, !self.area.contains(ink), &|| {
                format!("{} reaches {} in into the margin that {owner} needs", name(at), inches(over()))
            });
            for &(other, _) in inks[..done].iter().filter(|(_, other)| other.overlaps(ink)) {
                note(Rule::Overlap, true, &|| format!("{} and {} overlap", name(other), name(at)));
            }
            if let Role::Puzzle(cell) = page.blocks[at].role {
                let least = self.smallest_cell;
                note(Rule::Cell, cell + TOLERANCE < least, &|| {
                    format!("a cell of {:.1} mm is under the {:.1} mm to write in", cell / MM, least / MM)
                });
            }
        }
        for item in page.items() {
            let colour = match item {
                Item::Fill(_, colour) => *colour,
                Item::Stroke(_, stroke) => {
                    let (width, least) = (stroke.width, self.thinnest_line);
                    note(Rule::Line, width + TOLERANCE < least, &|| {
                        format!("a line of {width:.2} pt is thinner than the {least} pt that {owner} needs")
                    });
                    stroke.colour
                }
                Item::Text(text) => {
                    let (size, least) = (text.style.size, self.smallest_type);
                    note(Rule::Type, size + TOLERANCE < least, &|| {
                        format!("type of {size:.1} pt is smaller than the {least} pt that {owner} needs")
                    });
                    let missing = text.shaped.glyphs.iter().any(|glyph| glyph.id == 0);
                    note(Rule::Glyph, missing, &|| {
                        format!("no font has every character of {}", quote(&text.shaped.text))
                    });
                    text.style.colour
                }
            };
            if let Colour::Ink(share) = colour {
                let (percent, least) = (100.0 * share, 100.0 * self.lightest_tint);
                note(Rule::Tint, percent > 0.0 && percent + TOLERANCE < least, &|| {
                    format!("a tint of {percent:.0}% is lighter than the {least:.0}% that {owner} needs")
                });
            }
        }
        found
    }
}

/// Checks every page; for a `whole` book, also the number of pages and the runs of blank ones.
pub fn check(layout: &Layout, puzzles: &[Puzzle], whole: bool) -> Result<(), Error> {
    let examine = |index| {
        let page = layout.draw(index, puzzles);
        (Limits::new(layout, index).breaches(&page), page.blocks.is_empty())
    };
    let (breaches, blank): (Vec<_>, Vec<_>) = (0..layout.page_count()).into_par_iter().map(examine).unzip();
    let mut by_rule: BTreeMap<Rule, (usize, String, usize)> = BTreeMap::new();
    for (index, breaches) in breaches.into_iter().enumerate() {
        breaches.into_iter().for_each(|(rule, what)| by_rule.entry(rule).or_insert((index, what, 0)).2 += 1);
    }
    let mut problems = Vec::new();
    for (rule, (index, what, pages)) in by_rule {
        let more = if pages > 1 { format!(" (and on {} more)", pages - 1) } else { String::new() };
        problems.push(Problem::new(format!("preflight, page {}{more}: {what}", index + 1)).hint(rule.remedy()));
    }
    let (template, stock) = (&layout.design.template, layout.design.cover.stock);
    if let Some(shop) = template.shop.as_ref().filter(|_| template.links || template.bookmarks) {
        problems.push(
            Problem::new(format!("preflight: {} takes no links or bookmarks", shop.name))
                .hint("turn them off under [pdf] in the template"),
        );
    }
    if whole {
        problems.extend(
            too_few(template, blank.len())
                .into_iter()
                .chain(too_many(template, stock, blank.len()))
                .chain(blank_run(template, &blank)),
        );
    }
    if problems.is_empty() { Ok(()) } else { Err(Error::failed(problems)) }
}

fn too_few(template: &Template, pages: usize) -> Option<Problem> {
    let shop = template.shop.as_ref().filter(|shop| pages < shop.fewest_pages)?;
    Some(
        Problem::new(format!(
            "preflight: the book has {pages} pages, and {} needs at least {}",
            shop.name, shop.fewest_pages
        ))
        .hint("add puzzles, or set per_page = 1 or hints = true; for a few pages use template = \"home\""),
    )
}

pub fn too_many(template: &Template, stock: Stock, pages: usize) -> Option<Problem> {
    let shop = template.shop.as_ref()?;
    let most = shop.most_pages(template.paper, stock).filter(|&most| pages > most)?;
    Some(
        Problem::new(format!(
            "preflight: the book has {pages} pages, and {} binds at most {most} of {}",
            shop.name, template.paper
        ))
        .hint("put more on a page with per_page, or split the book into volumes"),
    )
}

fn blank_run(template: &Template, blank: &[bool]) -> Option<Problem> {
    let (shop, mut end) = (template.shop.as_ref()?, 0);
    blank.chunk_by(|a, b| a == b).find_map(|run| {
        end += run.len();
        let most = if end == blank.len() { shop.blank_run_at_end } else { shop.blank_run }
            .filter(|&most| run[0] && run.len() > most)?;
        let message = format!(
            "preflight, page {}: {} blank in a row, and {} allows {most}",
            end - run.len() + 1,
            run.len(),
            shop.name
        );
        Some(
            Problem::new(message).hint("add or remove a puzzle before it, or set facing_pages = false in the template"),
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::{Align, Drawing, Face, Fonts, Point, Style};

    fn broken(build: impl FnOnce(&mut Page)) -> Vec<Rule> {
        let area = Rect::new(20.0, 20.0, 200.0, 200.0);
        let limits = Limits {
            owner: "it".into(),
            area,
            smallest_type: 7.0,
            thinnest_line: 0.75,
            lightest_tint: 0.1,
            smallest_cell: 17.0,
        };
        let mut page = Page::default();
        build(&mut page);
        limits.breaches(&page).into_keys().collect()
    }

    fn line(x: f64, width: f64, ink: f64) -> Drawing {
        let mut drawing = Drawing::default();
        drawing.stroke(Colour::Ink(ink), width, |path| path.line(Point::new(x, 50.0), Point::new(x, 90.0)));
        drawing
    }

    #[test]
    fn each_page_rule_trips_alone() {
        let fonts = Fonts::new(Vec::new());
        let text =
            |text: &str, size: f64| fonts.text(text, Style::new(Face::Regular, size)).placed(Align::Left, 50.0, 70.0);
        assert_eq!(broken(|page| page.add(Role::Puzzle(17.0), line(21.0, 0.75, 0.1))), []);
        assert_eq!(broken(|page| page.add(Role::Figure, line(20.2, 1.0, 1.0))), [Rule::Margin]);
        assert_eq!(broken(|page| page.add(Role::Figure, line(f64::NAN, 1.0, 1.0))), [Rule::Margin]);
        assert_eq!(broken(|page| page.add(Role::Figure, line(50.0, 0.7, 1.0))), [Rule::Line]);
        assert_eq!(broken(|page| page.add(Role::Figure, line(50.0, 1.0, 0.05))), [Rule::Tint]);
        assert_eq!(broken(|page| page.add(Role::Puzzle(16.0), line(50.0, 1.0, 1.0))), [Rule::Cell]);
        assert_eq!(broken(|page| page.add(Role::Text, text("small", 6.9))), [Rule::Type]);
        assert_eq!(broken(|page| page.add(Role::Text, text("数独", 9.0))), [Rule::Glyph]);
        let crossed = |page: &mut Page| {
            page.add(Role::Text, text("crossed", 9.0));
            page.add(Role::Figure, line(55.0, 1.0, 1.0));
        };
        assert_eq!(broken(crossed), [Rule::Overlap]);
    }

    #[test]
    fn an_overhanging_letter_counts_as_ink() {
        let mut text = Fonts::new(Vec::new()).text("j", Style::new(Face::Regular, 20.0));
        text.at = Point::new(20.0, 70.0);
        assert_eq!(broken(|page| page.add(Role::Text, text)), [Rule::Margin]);
    }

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
