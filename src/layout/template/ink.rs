//! What the interior is printed in.

use crate::input::Keyword;
use crate::words::{Key, key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Black,
    Colour,
    PremiumColour,
}

impl Keyword for Ink {
    const WHAT: Key = key!("keyword-ink");
    const NAMES: &'static [(&'static str, Self)] =
        &[("black", Self::Black), ("colour", Self::Colour), ("premium-colour", Self::PremiumColour)];
    const ALIASES: &'static [(&'static str, Self)] = &[
        ("black and white", Self::Black),
        ("color", Self::Colour),
        ("standard colour", Self::Colour),
        ("standard color", Self::Colour),
        ("premium color", Self::PremiumColour),
        ("premium", Self::PremiumColour),
    ];
}
