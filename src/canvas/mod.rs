//! The plain data that figures and pages are made of. Lengths are in points, and y runs down.

pub mod built_in;
mod drawing;
mod face;
mod family;
mod font_file;
mod fonts;
mod geometry;
pub mod lines;
mod outline;
mod page;
mod path;
mod picture;
pub mod qr;
mod script;
mod text;
mod tube;
mod typeface;
mod typesetter;
mod variable;

pub use built_in::Family;
pub use drawing::{Colour, Drawing, Ground, Item, Stroke};
pub use face::Face;
pub use family::OwnFonts;
pub use font_file::{Embedding, face_names};
pub use fonts::{Fonts, Shaped};
pub use geometry::{HAIR, INCH, MM, Point, Rect};
pub use page::{Bookmark, Colours, Document, Link, Page, Role};
pub use path::{Path, Segment};
pub use picture::{Content, Packing, Picture, Pixels, Placement, Region, Shape};
pub use text::{Align, Text, TextStyle};
pub use tube::Tube;
pub use typeface::{Glyph, Typeface};
pub use typesetter::Typesetter;
