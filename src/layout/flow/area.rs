//! The part of a page that takes ink.

use crate::canvas::{INCH, Rect};
use crate::layout::template::{Margins, Template};

/// Kept beyond a shop's inside margin, so that a grid does not curve into the binding.
const BINDING_ALLOWANCE: f64 = 0.06 * INCH;

#[derive(Clone, Copy, Debug)]
pub struct Area {
    margins: Margins,
    mirrored: bool,
    pub width: f64,
    pub height: f64,
}

impl Area {
    /// For a book of this many pages.
    pub fn new(template: &Template, pages: usize) -> Self {
        let paper = template.paper;
        let mut margins = template.margins;
        if let Some(shared) = template.shared_area.filter(|_| paper.is("a4") || paper.is("letter")) {
            let across = ((paper.width - shared.width) / 2.0).max(0.0);
            let down = ((paper.height - shared.height) / 2.0).max(0.0);
            margins = Margins { top: down, bottom: down, inside: across, outside: across };
        }
        if let Some(shop) = &template.shop {
            margins.inside = margins.inside.max(shop.inside_margin(pages) + BINDING_ALLOWANCE);
        }
        let width = paper.width - margins.inside - margins.outside;
        let height = paper.height - margins.top - margins.bottom;
        Self { margins, mirrored: template.facing_pages, width, height }
    }

    /// What is left within a frame of this width.
    pub fn inset(self, by: f64) -> Self {
        let Margins { top, bottom, inside, outside } = self.margins;
        let margins = Margins { top: top + by, bottom: bottom + by, inside: inside + by, outside: outside + by };
        Self { margins, width: self.width - 2.0 * by, height: self.height - 2.0 * by, ..self }
    }

    /// Page 0 is a right-hand page.
    pub fn is_left(&self, page: usize) -> bool {
        self.mirrored && page % 2 == 1
    }

    pub fn on(&self, page: usize) -> Rect {
        Rect::new(
            if self.is_left(page) { self.margins.outside } else { self.margins.inside },
            self.margins.top,
            self.width,
            self.height,
        )
    }
}
