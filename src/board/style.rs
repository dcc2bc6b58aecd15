//! A way in which a kind's puzzles can look. Each kind names its own.

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct StyleNames {
    /// In specs, flags and JSON. Kinds that use the same name must share the style.
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// In IDs, for ever. It need only differ from the kind's other letters.
    pub letter: u8,
    /// The same for a puzzle with starter cells.
    pub letter_with_starters: Option<u8>,
    /// Whether a cover should rather show this style than another.
    pub is_showy: bool,
    /// Whether it leaves out some of its kind's rules, which lessons must then do too.
    pub narrows_rules: bool,
    /// Whether its grids are filled from a bank of answers.
    pub is_dense: bool,
    /// If that is not the kind's.
    pub usual_side: Option<usize>,
}

impl StyleNames {
    pub const fn new(name: &'static str, letter: u8) -> Self {
        Self {
            name,
            aliases: &[],
            letter,
            letter_with_starters: None,
            is_showy: false,
            narrows_rules: false,
            is_dense: false,
            usual_side: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Style(pub &'static StyleNames);

impl Style {
    /// Of a kind that has no other.
    pub const STANDARD: Self = Self(&StyleNames::new("standard", b'N'));

    pub fn name(self) -> &'static str {
        self.0.name
    }

    pub fn letter(self, has_starters: bool) -> Option<u8> {
        if has_starters { self.0.letter_with_starters } else { Some(self.0.letter) }
    }
}
