//! What a piece of text is set in, whichever fonts a book has.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Regular,
    Bold,
    Italic,
    BoldItalic,
    Heading,
    /// These two are scaled to the height and the width that the layout of grids relies on.
    Digits,
    BoldDigits,
    Mono,
}

impl Face {
    pub const COUNT: usize = 8;

    pub fn with(is_bold: bool, is_italic: bool) -> Self {
        match (is_bold, is_italic) {
            (false, false) => Self::Regular,
            (true, false) => Self::Bold,
            (false, true) => Self::Italic,
            (true, true) => Self::BoldItalic,
        }
    }
}
