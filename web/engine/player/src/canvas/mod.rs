//! The crate's canvas with other `Fonts`: the shaper and the font files would not fit on a phone's line.

mod fonts;

#[path = "../../../../../src/canvas/drawing.rs"]
mod drawing;
#[path = "../../../../../src/canvas/face.rs"]
mod face;
#[path = "../../../../../src/canvas/geometry.rs"]
mod geometry;
#[path = "../../../../../src/canvas/lines.rs"]
mod lines;
#[path = "../../../../../src/canvas/page.rs"]
mod page;
#[path = "../../../../../src/canvas/path.rs"]
mod path;
#[path = "../../../../../src/canvas/picture.rs"]
mod picture;
#[path = "../../../../../src/canvas/text.rs"]
mod text;
#[path = "../../../../../src/canvas/tube.rs"]
mod tube;

pub use drawing::{Colour, Drawing, Ground, Item, Stroke};
pub use face::Face;
pub use fonts::{Fonts, Shaped};
pub use geometry::{HAIR, INCH, MM, Point, Rect};
pub use page::Colours;
pub use path::{Path, Segment};
pub use picture::Placement;
pub use text::{Align, Text, TextStyle};
pub use tube::Tube;
