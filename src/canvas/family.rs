//! Which fonts a book has, and which of them each face tries.

use std::ops::Deref;
use std::sync::OnceLock;

use super::built_in::{Family, Font, MONO, NOTO_SANS, SYMBOLS};
use super::face::Face;
use super::typeface::Typeface;

/// The fonts that a spec names.
#[derive(Default)]
pub struct OwnFonts {
    pub text: Vec<Typeface>,
    pub heading: Vec<Typeface>,
    pub digits: Vec<Typeface>,
}

/// One of a book's typefaces. A built-in one is read when it is first used.
pub enum LazyTypeface {
    BuiltIn(&'static Font, OnceLock<Typeface>),
    Own(Typeface),
}

impl LazyTypeface {
    pub fn has(&self, c: char) -> bool {
        match self {
            Self::BuiltIn(font, _) => font.has(c),
            Self::Own(typeface) => typeface.has(c),
        }
    }

    /// Whether it is bold, and whether italic.
    fn style(&self) -> (bool, bool) {
        match self {
            Self::BuiltIn(font, _) => (font.is_bold(), font.is_italic()),
            Self::Own(typeface) => (typeface.bold, typeface.italic),
        }
    }
}

impl Deref for LazyTypeface {
    type Target = Typeface;

    fn deref(&self) -> &Typeface {
        match self {
            Self::BuiltIn(font, read) => {
                read.get_or_init(|| Typeface::new(font.bytes().into(), 0).expect("the tests load the built-in fonts"))
            }
            Self::Own(typeface) => typeface,
        }
    }
}

/// All the typefaces, and for each face the order in which to try them.
pub fn arrange(family: Option<Family>, own: OwnFonts) -> (Vec<LazyTypeface>, [Vec<u8>; Face::COUNT]) {
    let load = |font| LazyTypeface::BuiltIn(font, OnceLock::new());
    let mut typefaces = Vec::new();
    let mut add = |more: Vec<LazyTypeface>| {
        let first = typefaces.len() as u8;
        typefaces.extend(more);
        (first..typefaces.len() as u8).collect::<Vec<_>>()
    };
    let noto = add(NOTO_SANS.text.map(load).into());
    let mono = add(vec![load(MONO)]);
    let themed = add(family.iter().flat_map(|family| family.text).map(load).collect());
    let themed_heading = add(family.and_then(|family| family.heading).map(load).into_iter().collect());
    let symbols = add(SYMBOLS.map(load).into());
    let [text, heading, digits] =
        [own.text, own.heading, own.digits].map(|own| add(own.into_iter().map(LazyTypeface::Own).collect()));

    // Italics that do not slant would be lost, so that counts for more than whose font it is.
    let best = |groups: &[&[u8]], is_bold: bool, is_italic: bool| {
        let ranked = groups.iter().enumerate().flat_map(|(rank, group)| group.iter().map(move |&at| (rank, at)));
        let mut ranked: Vec<_> = ranked.collect();
        ranked.sort_by_key(|&(rank, at)| {
            let (bold, italic) = typefaces[usize::from(at)].style();
            let is_wrong_slant = italic != is_italic;
            (is_italic && is_wrong_slant, rank, is_wrong_slant, bold != is_bold)
        });
        ranked.into_iter().map(|(_, at)| at).collect::<Vec<_>>()
    };
    let for_text: &[&[u8]] = &[&text, &themed, &noto, &heading, &symbols];
    let for_digits: &[&[u8]] = &[&digits, &themed, &noto, &symbols];
    let order = [
        best(for_text, false, false),
        best(for_text, true, false),
        best(for_text, false, true),
        best(for_text, true, true),
        best(&[&heading, &text, &themed_heading, &themed, &noto, &symbols], true, false),
        best(for_digits, false, false),
        best(for_digits, true, false),
        [mono, best(for_text, false, false)].concat(),
    ];
    (typefaces, order)
}
