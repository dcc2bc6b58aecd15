//! Keeps the room that a section's decor takes.

use super::Binder;
use crate::layout::entry::coded_topics;
use crate::layout::flow::feature::Dress;
use crate::layout::parts::band::Band;
use crate::layout::parts::border;
use crate::layout::parts::featured::Wish;
use crate::problem;
use crate::problem::Remedy;

/// The share of a page that a note may take.
const TALLEST_BAND: f64 = 0.3;

impl Binder<'_> {
    /// The pages to come are those of a section, with the foot of its pages of puzzles or without.
    pub(super) fn dress(&mut self, at: usize, has_band: bool) {
        let (design, Some(section)) = (self.design, self.sections.get(at)) else { return };
        self.pager.dress(None);
        let (width, height) = (self.pager.area.width, self.pager.full_height());
        let inset = border::inset(design, section, width);
        let has_picture = section.has_pictures(self.entries) && Wish::of(design, section, self.entries) != Wish::Always;
        let band =
            Band { design, section, width: width - 2.0 * inset, has_picture, coded: &coded_topics(self.entries) };
        let band = if has_band { band.height(&self.entries[section.entries.clone()]) } else { 0.0 };
        let dress = (inset + band > 0.0).then_some(Dress { section: at, inset, band, has_picture });
        if band > TALLEST_BAND * height || !self.pager.dress(dress) {
            let problem = problem!("layout-no_room_for_decor", paper = design.template.paper);
            self.problems.add(problem.or(Remedy::LARGER_PAPER).at(section.decor.place.as_ref()));
        }
    }

    /// It has the frame of the first section.
    pub(super) fn dress_title_page(&mut self) {
        self.dress(0, false);
    }
}
