//! Where the back, the spine and the front lie on the sheet.

use crate::canvas::{INCH, Point, Rect};
use crate::layout::design::Design;
use crate::layout::template::Shop;
use crate::layout::theme::Faces;

/// Between anything that matters and the trim or a fold.
pub const SAFE: f64 = 0.5 * INCH;
/// The share of the height that the foot takes, all around the book.
const FOOT: f64 = 0.2;

#[derive(Clone, Copy)]
pub struct Geometry {
    /// With the bleed, or with what wraps around the boards.
    pub whole: Rect,
    pub back: Rect,
    pub spine: Rect,
    pub front: Rect,
    /// Beside the spine, on each side.
    pub hinge: f64,
    /// Empty if the shop asks for none.
    pub barcode: Rect,
}

impl Geometry {
    pub fn new(design: &Design, shop: &Shop, pages: usize) -> Self {
        let paper = design.template.paper;
        let back = Rect::new(
            shop.bleed,
            shop.bleed,
            paper.width + shop.board_extra.width,
            paper.height + shop.board_extra.height,
        );
        let spine = Rect { x: back.right(), width: shop.spine(pages, design.cover.stock), ..back };
        let front = Rect { x: spine.right(), ..back };
        let from_foot = shop.barcode_foot.unwrap_or(shop.barcode_clearance);
        let corner = Point::new(back.right() - shop.hinge - shop.barcode_clearance, back.bottom() - from_foot);
        let barcode = Rect::spanning(corner - Point::new(shop.barcode.width, shop.barcode.height), corner);
        Self { whole: back.union(front).grown(shop.bleed), back, spine, front, hinge: shop.hinge, barcode }
    }

    /// On the back, and on the front.
    pub fn safe(&self) -> [Rect; 2] {
        let more = (self.hinge - SAFE / 2.0).max(0.0);
        let [back, front] = [self.back, self.front].map(|face| Rect { width: face.width - more, ..face }.grown(-SAFE));
        [back, front.moved(Point::new(more, 0.0))]
    }

    /// The back and the front, out to the edges of the sheet.
    pub fn bled(&self) -> [Rect; 2] {
        let back = Rect { width: self.back.right(), ..self.whole };
        [back, Rect { x: self.front.x, ..back }]
    }

    pub fn foot(&self) -> f64 {
        self.front.bottom() - FOOT * self.front.height
    }

    pub fn faces(&self) -> Faces {
        Faces { whole: self.whole, front: self.bled()[1], safe: self.safe(), foot: self.foot() }
    }
}
