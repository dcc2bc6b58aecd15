//! A user's picture, ready to be printed: upright, opaque, and in the colours of its document.

use std::sync::Arc;

use super::drawing::Colour;
use super::geometry::{INCH, Point, Rect};
use super::page::Colours;
use super::path::Path;
use crate::words::{Phrase, phrase};

#[derive(Debug)]
pub struct Picture {
    /// Of its file.
    pub name: String,
    /// Equal for equal pictures, so that each is embedded once.
    pub digest: [u8; 8],
    /// In the pixels of its file, or in the units of its shapes.
    pub size: Point,
    pub content: Content,
}

#[derive(Debug)]
pub enum Content {
    Pixels(Pixels),
    Shapes(Vec<Shape>),
}

#[derive(Debug)]
pub struct Pixels {
    pub width: u32,
    pub height: u32,
    pub colours: Colours,
    pub packing: Packing,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    Jpeg,
    /// Row by row, in zlib's format.
    Deflate,
}

/// The inside of an outline.
#[derive(Clone, Debug)]
pub struct Region {
    pub path: Path,
    pub is_even_odd: bool,
}

#[derive(Debug)]
pub struct Shape {
    pub region: Region,
    pub colour: Colour,
    /// It shows only where it lies in all of these.
    pub clips: Arc<[Region]>,
}

/// A picture on a page.
#[derive(Clone, Debug)]
pub struct Placement {
    pub picture: Arc<Picture>,
    pub whole: Rect,
    /// The part that is not cut off.
    pub shown: Rect,
}

impl Picture {
    /// What print shops ask for.
    pub const DPI: f64 = 300.0;

    /// Its largest size within a room. A picture with few pixels shrinks to stay sharp, if half
    /// the size will do.
    pub fn size_within(&self, room: Point) -> Point {
        let largest = (room.x / self.size.x).min(room.y / self.size.y);
        let sharp = INCH / Self::DPI;
        let may_shrink = matches!(self.content, Content::Pixels(_)) && 2.0 * sharp >= largest;
        self.size * if may_shrink { largest.min(sharp) } else { largest }
    }
}

impl Placement {
    pub fn new(picture: &Arc<Picture>, corner: Point, size: Point) -> Self {
        let whole = Rect::spanning(corner, corner + size);
        Self { picture: picture.clone(), whole, shown: whole }
    }

    /// As large as the room allows, in its middle.
    pub fn within(picture: &Arc<Picture>, room: Rect) -> Self {
        let size = picture.size * (room.width / picture.size.x).min(room.height / picture.size.y);
        Self::new(picture, room.centre() - size * 0.5, size)
    }

    /// It fills the room, and loses what sticks out.
    pub fn covering(picture: &Arc<Picture>, room: Rect) -> Self {
        let size = picture.size * (room.width / picture.size.x).max(room.height / picture.size.y);
        Self { shown: room, ..Self::new(picture, room.centre() - size * 0.5, size) }
    }

    /// Says so if it has too few pixels for this size.
    pub fn blur(&self) -> Option<Phrase> {
        let Picture { name, size, content: Content::Pixels(_), .. } = &*self.picture else { return None };
        let dpi = (size.x / self.whole.width * INCH).round();
        let [width, height] =
            [self.whole.width, self.whole.height].map(|side| (side / INCH * Picture::DPI).ceil() as usize);
        (dpi < Picture::DPI)
            .then(|| phrase!("picture-blurred", name = name, dpi = dpi as usize, width = width, height = height))
    }
}
