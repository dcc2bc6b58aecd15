//! Which pages of a book go into a file, and how: in order, or two to a sheet for folding.

use std::collections::HashMap;

use super::design::Design;
use super::entry::Showing;
use super::paginate::Layout;
use crate::canvas::{Bookmark, Document, Link, Page, Point, Rect};
use crate::input::Keyword;
use crate::puzzle::Proved;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    #[default]
    All,
    /// Everything before the answer key.
    Puzzles,
    Answers,
}

impl Keyword for Part {
    const WHAT: crate::words::Key = crate::key!("keyword-part");
    const NAMES: &'static [(&'static str, Self)] =
        &[("all", Self::All), ("puzzles", Self::Puzzles), ("answers", Self::Answers)];
}

pub struct Extract<'a> {
    layout: &'a Layout<'a>,
    /// For each page of the file, the book's pages on it from left to right; `None` is padding.
    sides: Vec<Vec<Option<usize>>>,
    /// For each of the book's pages, its page in the file and its place there.
    places: HashMap<usize, (usize, Point)>,
    folded: bool,
    /// Whether it is a part that is handed out, and not bound with the rest.
    pub stands_alone: bool,
}

/// The sides of a folded booklet of `count` pages: front and back of each sheet, outermost first.
fn fold(count: usize) -> Vec<[usize; 2]> {
    let padded = count.next_multiple_of(4);
    (0..padded / 2)
        .map(|side| if side % 2 == 0 { [padded - 1 - side, side] } else { [side, padded - 1 - side] })
        .collect()
}

impl<'a> Extract<'a> {
    pub fn part(layout: &'a Layout<'a>, part: Part, folded: bool) -> Self {
        let pages = match part {
            Part::All => 0..layout.page_count(),
            Part::Puzzles => 0..layout.before_key,
            Part::Answers => layout.key..layout.page_count(),
        };
        let template = &layout.design.template;
        let stands_alone = part != Part::All && template.shop.is_none() && !template.facing_pages;
        Self { stands_alone, ..Self::pages(layout, &pages.collect::<Vec<_>>(), folded) }
    }

    pub fn pages(layout: &'a Layout<'a>, pages: &[usize], folded: bool) -> Self {
        let sides: Vec<Vec<_>> = if folded {
            // Whoever picks a booklet up sees its back.
            let has_answers = |page: Option<&usize>| page.is_some_and(|&page| !layout.plans[page].answers.is_empty());
            let needs_back = has_answers(pages.last()) && pages.first().is_some_and(|&first| first < layout.key);
            fold(pages.len() + usize::from(needs_back))
                .into_iter()
                .map(|side| side.map(|at| pages.get(at).copied()).into())
                .collect()
        } else {
            pages.iter().map(|&page| vec![Some(page)]).collect()
        };
        let template = &layout.design.template;
        let sheet = |page: usize| if folded { Rect::default() } else { template.sheet(page) };
        let mut places = HashMap::new();
        for (side, pages) in sides.iter().enumerate() {
            for (half, page) in pages.iter().enumerate() {
                if let Some(page) = page {
                    places.insert(
                        *page,
                        (side, Point::new(half as f64 * template.paper.width, 0.0) - sheet(*page).corner()),
                    );
                }
            }
        }
        Self { layout, sides, places, folded, stands_alone: false }
    }

    pub fn design(&self) -> &Design {
        self.layout.design
    }

    pub fn page_count(&self) -> usize {
        self.sides.len()
    }

    /// The page of the file that holds an entry's puzzle or answer, and the box of its cells there.
    pub fn position(&self, entry: usize, showing: Showing) -> Option<(usize, Rect)> {
        let (page, cells) = self.layout.position(entry, showing)?;
        self.places.get(&page).map(|&(side, offset)| (side, cells.moved(offset)))
    }

    fn draw(&self, side: usize, puzzles: &[Proved]) -> Page {
        let mut sheet = Page::default();
        for &index in self.sides[side].iter().flatten() {
            let page =
                self.layout.draw_among(index, puzzles, &|page| !self.stands_alone || self.places.contains_key(&page));
            let (_, offset) = self.places[&index];
            for block in page.blocks {
                sheet.add(block.role, block.drawing.moved(offset));
            }
            for link in page.links {
                if let Some(&(to, _)) = self.places.get(&link.to) {
                    sheet.links.push(Link { area: link.area.moved(offset), to });
                }
            }
        }
        sheet
    }

    fn bookmarks(&self, all: &[Bookmark]) -> Vec<Bookmark> {
        let kept = |mark: &Bookmark| {
            Some(Bookmark {
                title: mark.title.clone(),
                page: self.places.get(&mark.page)?.0,
                children: self.bookmarks(&mark.children),
            })
        };
        all.iter().filter_map(kept).collect()
    }

    pub fn document(&'a self, puzzles: &'a [Proved]) -> Document<'a> {
        let design = self.layout.design;
        let template = &design.template;
        let number =
            |(side, pages): (usize, &Vec<Option<usize>>)| 1 + pages[0].filter(|_| !self.folded).unwrap_or(side);
        Document {
            title: design.front.title.clone(),
            author: design.front.author.clone(),
            language: design.words.language.name(),
            width: if self.folded { 2.0 * template.paper.width } else { template.sheet(0).width },
            height: if self.folded { template.paper.height } else { template.sheet(0).height },
            bleed: if self.folded { 0.0 } else { template.bleed },
            is_cut_flush: !template.bleeds_inside(),
            numbers: self.sides.iter().enumerate().map(number).collect(),
            draw: Box::new(move |side| self.draw(side, puzzles)),
            bookmarks: if template.bookmarks { self.bookmarks(&self.layout.bookmarks) } else { Vec::new() },
            actual_size: template.actual_size || self.folded,
            folded: self.folded,
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_folded_booklet_reads_from_first_page_to_last() {
        for count in 1..=40 {
            let sides = super::fold(count);
            let sheets: Vec<_> = sides.chunks(2).map(|sheet| (sheet[0], sheet[1])).collect();
            // Towards the staple one reads each sheet's front right and back left; then, on the
            // way out, each one's back right and front left.
            let inwards = sheets.iter().flat_map(|(front, back)| [front[1], back[0]]);
            let outwards = sheets.iter().rev().flat_map(|(front, back)| [back[1], front[0]]);
            let read: Vec<_> = inwards.chain(outwards).collect();
            assert_eq!(read, (0..count.next_multiple_of(4)).collect::<Vec<_>>());
        }
    }
}
