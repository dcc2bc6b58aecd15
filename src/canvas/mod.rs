//! The plain data that figures and pages are made of. Lengths are in points, and y runs down.

mod drawing;
mod font_file;
mod fonts;
mod geometry;
mod page;
mod path;
mod script;
mod text;
mod tube;
mod typeface;

pub use drawing::{Colour, Drawing, Ground, Item, Stroke};
pub use font_file::{Embedding, face_names};
pub use fonts::{Face, Fonts, Shaped};
pub use geometry::{HAIR, INCH, MM, Point, Rect};
pub use page::{Bookmark, Colours, Document, Link, Page, Role};
pub use path::{Path, Segment};
pub use text::{Align, Style, Text};
pub use tube::Tube;
pub use typeface::{Glyph, Typeface};
