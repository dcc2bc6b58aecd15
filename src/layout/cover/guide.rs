//! A blank cover with its folds, its safe areas and the barcode's place marked.

use super::geometry::Geometry;
use crate::canvas::{Colour, Drawing, Face, INCH, MM, Page, Picture, Point, Rect, Role, TextStyle};
use crate::layout::design::Design;
use crate::layout::template::{Shop, inches};
use crate::words::{Phrase, phrase};

const OUTSIDE: Colour = Colour::Rgb([0xfa, 0xd9, 0xdc]);
const UNSAFE: Colour = Colour::Rgb([0xee, 0xee, 0xee]);
const FOLD: Colour = Colour::Rgb([0x1b, 0x62, 0xb0]);
const BARCODE: Colour = Colour::Rgb([0xff, 0xef, 0xb0]);
// In points.
const LINE: f64 = 0.75;
const DASH: [f64; 2] = [5.0, 3.0];
const TYPE: f64 = 8.0;
const LEADING: f64 = 13.0;

fn measure(length: f64) -> Phrase {
    phrase!("layout-inches_and_mm", inches = inches(length).to_string(), mm = format!("{:.1}", length / MM))
}

pub fn draw(design: &Design, shop: &Shop, geometry: &Geometry, pages: usize) -> Page {
    let Geometry { whole, back, spine, front, hinge, barcode } = *geometry;
    let safe = geometry.safe();
    let safe_on_spine =
        Rect { x: spine.x + shop.spine_clearance, width: spine.width - 2.0 * shop.spine_clearance, ..safe[0] };
    let areas = [(whole, OUTSIDE), (back.union(front), UNSAFE), (safe[0], Colour::WHITE), (safe[1], Colour::WHITE)];
    let mut drawing = Drawing::default();
    for (area, colour) in areas.into_iter().chain([(safe_on_spine, Colour::WHITE), (barcode, BARCODE)]) {
        if area.width > 0.0 && area.height > 0.0 {
            drawing.fill(colour, |path| path.rect(area, 0.0));
        }
    }
    drawing.stroke(Colour::BLACK, LINE, |path| path.rect(back.union(front), 0.0));
    drawing.dashed(FOLD, LINE, DASH, |path| {
        for x in [spine.x - hinge, spine.x, spine.right(), spine.right() + hinge] {
            path.line(Point::new(x, 0.0), Point::new(x, whole.height));
        }
    });
    let pixels = |length: f64| (length / INCH * Picture::DPI).ceil() as usize;
    let face = geometry.bled()[1];
    let on_front = vec![
        phrase!("layout-guide_front"),
        phrase!("layout-guide_pages", shop = shop.name(), pages = pages),
        phrase!("layout-guide_width", length = measure(whole.width)),
        phrase!("layout-guide_height", length = measure(whole.height)),
        phrase!("layout-guide_spine", length = measure(spine.width)),
        phrase!("layout-guide_art", width = pixels(face.width), height = pixels(face.height)),
    ];
    let on_back = vec![
        phrase!("layout-guide_back"),
        phrase!("layout-guide_white"),
        phrase!("layout-guide_grey"),
        phrase!("layout-guide_pink"),
        phrase!("layout-guide_dashes"),
    ];
    let in_barcode = if barcode.width > 0.0 { vec![phrase!("layout-guide_barcode")] } else { Vec::new() };
    for (lines, area) in [(on_front, safe[1]), (on_back, safe[0]), (in_barcode, barcode)] {
        for (at, line) in lines.iter().enumerate() {
            let style = TextStyle::new(if at == 0 { Face::Bold } else { Face::Regular }, TYPE);
            let down = (at as f64 - (lines.len() - 1) as f64 / 2.0) * LEADING;
            drawing
                .text(design.fonts.text(&design.words.say(line), style).centred(area.centre() + Point::new(0.0, down)));
        }
    }
    let mut page = Page::default();
    page.add(Role::Figure, drawing);
    page
}
