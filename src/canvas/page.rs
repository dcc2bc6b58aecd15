//! Pages, and the document that an exporter turns into a file.

use super::picture::Placement;
use super::{Drawing, Item, Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Text,
    /// A grid to write in, with the side of its cells.
    Puzzle(f64),
    /// A grid only to look at.
    Grid,
    Figure,
    /// A frame, which lies around all else.
    Border,
    /// It lies under all else, and ends with a white sheet for that.
    Ground,
}

/// Something that nothing else on the page may overlap.
#[derive(Clone, Debug)]
pub struct Block {
    pub role: Role,
    pub drawing: Drawing,
}

#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub area: Rect,
    /// Counted from zero, like every page index.
    pub to: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Page {
    pub blocks: Vec<Block>,
    pub links: Vec<Link>,
}

impl Page {
    pub fn add(&mut self, role: Role, drawing: impl Into<Drawing>) {
        self.blocks.push(Block { role, drawing: drawing.into() });
    }

    pub fn pictures(&self) -> impl Iterator<Item = &Placement> {
        self.items().filter_map(|item| if let Item::Picture(placement) = item { Some(placement) } else { None })
    }

    pub fn into_drawing(self) -> Drawing {
        Drawing(self.blocks.into_iter().flat_map(|block| block.drawing.0).collect())
    }

    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.blocks.iter().flat_map(|block| &block.drawing.0)
    }
}

#[derive(Clone, Debug)]
pub struct Bookmark {
    pub title: String,
    pub page: usize,
    pub children: Vec<Bookmark>,
}

/// What pictures are printed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    Grey,
    Rgb,
}

pub struct Document<'a> {
    pub title: String,
    pub author: Option<String>,
    pub language: &'static str,
    /// Of every page, bleed included.
    pub width: f64,
    pub height: f64,
    pub bleed: f64,
    /// Whether the edge at the binding has no bleed.
    pub is_cut_flush: bool,
    /// The number that each page goes by.
    pub numbers: Vec<usize>,
    /// Pages are drawn when they are needed and not kept, so memory stays small for any book.
    pub draw: Box<dyn Fn(usize) -> Page + Sync + 'a>,
    pub bookmarks: Vec<Bookmark>,
    /// Asks the viewer to print at 100%.
    pub actual_size: bool,
    /// Asks the viewer to print on both sides, turning on the short edge.
    pub folded: bool,
}
