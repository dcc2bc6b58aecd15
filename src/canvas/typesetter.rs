//! All that a figure asks of fonts. The player has only the few outlines that grids print.

use std::sync::Arc;

use super::{Face, Path, Point, Shaped, Text, TextStyle};

pub trait Typesetter {
    /// One line of text.
    fn shape(&self, text: &str, face: Face) -> Arc<Shaped>;

    /// Of text that it has shaped.
    fn outline(&self, text: &Text) -> Path;

    fn text(&self, text: &str, style: TextStyle) -> Text {
        Text { shaped: self.shape(text, style.face), style, at: Point::default(), turned: false }
    }
}

impl Typesetter for super::Fonts {
    fn shape(&self, text: &str, face: Face) -> Arc<Shaped> {
        self.shape(text, face)
    }

    fn outline(&self, text: &Text) -> Path {
        self.outline(text)
    }
}
