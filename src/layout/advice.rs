//! Advice on a whole book, which is tried out before it is given.

use super::design::{Design, Section};
use super::entry::{Entry, kinds_of};
use super::paginate::Layout;
use super::template::{Paper, Shop};
use crate::board::Kind;
use crate::problem::{Error, Located, Place, Problem, Remedy};
use crate::puzzle::{Hint, Stage};
use crate::words::phrase;

/// From the smallest.
pub const ADVISED_PAPERS: [&str; 8] = ["a5", "6x9in", "7x10in", "letter", "a4", "legal", "tabloid", "a3"];
const PER_PAGE: [usize; 5] = [2, 4, 6, 9, 12];
/// So many words take the room of hints that are longer than most, for when the real ones are not known yet.
const LONG_HINTS: [usize; 3] = [30, 60, 50];

/// The section whose grids are too large, and the side that the problem names for them.
fn smaller_size(design: &Design, problem: &Problem) -> Option<(usize, usize)> {
    let &Remedy::SmallerSize { side } = problem.remedies.first()? else { return None };
    let span = |place: &Option<Place>| place.as_ref().map(|place| place.span.clone());
    Some((design.sections.iter().position(|section| span(&section.place) == span(&problem.place))?, side))
}

/// For each section whose grids are too large, the largest side that fits. A book that fits may have so many
/// pages that its margin grows, so each side is tried out.
fn largest_sides(design: &Design, entries: &[Entry]) -> Vec<Option<usize>> {
    let (mut entries, mut sides) = (entries.to_vec(), vec![None; design.sections.len()]);
    while let Err(error) = Layout::new(design, &entries, &[]) {
        let before = sides.clone();
        for (at, side) in error.problems().iter().filter_map(|problem| smaller_size(design, problem)) {
            sides[at] = Some(sides[at].map_or(side, |known: usize| known.min(side)));
            for entry in entries[design.sections[at].entries.clone()]
                .iter_mut()
                .filter(|entry| entry.description.size.longer() > side)
            {
                *entry = entry.resized(side).unwrap_or_else(|| entry.clone());
            }
        }
        if sides == before {
            break;
        }
    }
    sides
}

/// The kinds of a section that are too large, each with the largest side that fits.
pub type Shrunk = Vec<(Kind, usize)>;

/// For each section. One kind that needs a small grid does not take the others with it.
pub fn shrunk_kinds(design: &Design, entries: &[Entry]) -> Vec<Shrunk> {
    let sides = largest_sides(design, entries);
    let within = |all: &mut [Entry], section: &Section, kind: Kind, side: usize| {
        for at in section.entries.clone().filter(|&at| entries[at].description.kind == kind) {
            let smaller = Some(&entries[at]).filter(|own| own.description.size.longer() > side);
            all[at] = smaller.and_then(|own| own.resized(side)).unwrap_or_else(|| entries[at].clone());
        }
    };
    let (mut fitting, mut shrunk) = (entries.to_vec(), Vec::new());
    for (section, side) in design.sections.iter().zip(sides) {
        let kinds = kinds_of(&entries[section.entries.clone()]);
        let own: Shrunk = kinds.into_iter().filter_map(|kind| Some((kind, side?))).collect();
        own.iter().for_each(|&(kind, side)| within(&mut fitting, section, kind, side));
        shrunk.push(own);
    }
    for (section, own) in design.sections.iter().zip(&mut shrunk).filter(|(_, own)| own.len() > 1) {
        own.retain_mut(|(kind, side)| {
            let of_kind = entries[section.entries.clone()].iter().filter(|entry| entry.description.kind == *kind);
            let usual = of_kind.map(|entry| entry.description.size.longer()).max().unwrap_or(0);
            let mut fits = |&larger: &usize| {
                within(&mut fitting, section, *kind, larger);
                Layout::new(design, &fitting, &[]).is_ok()
            };
            *side = (*side + 1..=usual).rev().find(&mut fits).unwrap_or(*side);
            within(&mut fitting, section, *kind, *side);
            *side < usual
        });
    }
    shrunk
}

/// The problems of a layout that has failed, with a size and a paper named that would do.
pub fn name_a_paper(design: &mut Design, entries: &[Entry], error: &Error) -> Vec<Problem> {
    let sides = largest_sides(design, entries);
    let own = design.template.paper;
    let works = |name: &&str| {
        let Ok(paper) = Paper::parse(name) else { return false };
        let template = &mut design.template;
        let is_larger = paper.width * paper.height > own.width * own.height;
        template.paper = paper;
        is_larger
            && template.shop.as_ref().is_none_or(|shop| shop.has_trim(paper))
            && Layout::new(design, entries, &[]).is_ok()
    };
    let found = ADVISED_PAPERS.into_iter().find(works);
    design.template.paper = own;
    let advice = match found {
        None if design.template.shop.is_some() => Remedy::LargerPaperAtHome,
        name => Remedy::LargerPaper { name },
    };
    let advise = |problem: &Problem| {
        let side = smaller_size(design, problem).and_then(|(section, _)| sides[section]);
        let named = |remedy: &Remedy| match (remedy, side) {
            (Remedy::LargerPaper { name: None }, _) => advice.clone(),
            (Remedy::SmallerSize { .. }, Some(side)) => Remedy::SmallerSize { side },
            _ => remedy.clone(),
        };
        Problem { remedies: problem.remedies.iter().map(named).collect(), ..problem.clone() }
    };
    error.problems().iter().map(advise).collect()
}

impl Layout<'_> {
    fn pages_with(&self, sections: &[Section], entries: &[Entry], hints: &[Vec<Hint>]) -> Option<usize> {
        Layout::with_sections(self.design, sections, entries, hints).ok().map(|layout| layout.page_count())
    }

    /// Its sections, all with this `per_page`.
    fn sections_with(&self, per_page: usize) -> Vec<Section> {
        let per_page = Located { value: per_page, place: Place::of_flag("") };
        self.sections.iter().map(|section| Section { per_page: Some(per_page.clone()), ..section.clone() }).collect()
    }

    /// The pages that it would have with more puzzles like those of its last section.
    fn pages_with_more(&self, more: usize) -> Option<usize> {
        let mut sections = self.sections.to_vec();
        let last = sections.last_mut()?;
        let again = last.entries.clone().cycle().take(more);
        let entries: Vec<_> = (0..self.entries.len()).chain(again).map(|at| self.entries[at].clone()).collect();
        last.entries.end += more;
        self.pages_with(&sections, &entries, self.hints)
    }

    pub(super) fn how_to_lengthen(&self, shop: &Shop) -> Vec<Remedy> {
        let is_enough = |pages: Option<usize>| pages.is_some_and(|pages| pages >= shop.fewest_pages);
        let mut ways = Vec::new();
        if is_enough(self.pages_with(&self.sections_with(1), self.entries, self.hints)) {
            ways.push(Remedy::PerPageEverywhere { count: 1 });
        }
        // Doubled until it is enough, and then halved in on.
        if let Some(mut enough) = (0..12).map(|power| 1 << power).find(|&more| is_enough(self.pages_with_more(more))) {
            let mut too_few = enough / 2;
            while too_few + 1 < enough {
                let middle = (too_few + enough) / 2;
                *if is_enough(self.pages_with_more(middle)) { &mut enough } else { &mut too_few } = middle;
            }
            ways.push(phrase!("layout-add_puzzles", count = enough).into());
        }
        ways.push(if self.design.is_large_print() { Remedy::LargePrintAtHome } else { Remedy::PrintAtHome });
        ways
    }

    pub(super) fn how_to_shorten(&self, most: usize) -> Vec<Remedy> {
        let long = |words: usize| Hint {
            stage: Stage::Start,
            text: "mmmm ".repeat(words),
            known: Vec::new(),
            placed: Vec::new(),
            sketch: None,
        };
        let assumed = vec![LONG_HINTS.map(long).to_vec(); if self.design.hints { self.entries.len() } else { 0 }];
        let hints = if self.hints.is_empty() { &assumed } else { self.hints };
        let pages = self.pages_with(self.sections, self.entries, hints).unwrap_or(self.page_count());
        // Each volume has front matter of its own.
        let volume = self.entries.len() * most / pages * 9 / 10;
        let split = phrase!("layout-split_book", most = volume.max(1));
        let is_enough = |&per_page: &usize| {
            self.entries.len() / per_page < most
                && self
                    .pages_with(&self.sections_with(per_page), self.entries, hints)
                    .is_some_and(|pages| pages <= most)
        };
        let denser = PER_PAGE.into_iter().find(is_enough).map(|count| Remedy::PerPageEverywhere { count });
        denser.into_iter().chain([split.into()]).collect()
    }
}
