//! The fonts that the program brings along. None is read before a character is set in it, so the site fetches
//! only those that a book prints.

use std::sync::OnceLock;

use crate::shipped;

pub struct Font {
    path: &'static str,
    compiled_in: Option<&'static [u8]>,
    fetched: OnceLock<Vec<u8>>,
    /// The first and the last code of each run of characters that it has, in order.
    coverage: &'static [[u32; 2]],
}

macro_rules! font {
    ($path:literal, $source:literal, $coverage:expr) => {
        Font {
            path: $path,
            compiled_in: if shipped::IS_FETCHED { None } else { Some(include_bytes!($source)) },
            fetched: OnceLock::new(),
            coverage: $coverage,
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

impl Font {
    pub fn bytes(&'static self) -> &'static [u8] {
        self.compiled_in.unwrap_or_else(|| self.fetched.get_or_init(|| shipped::fetch(self.path)))
    }

    pub fn has(&self, c: char) -> bool {
        let run = self.coverage.partition_point(|&[_, last]| last < u32::from(c));
        self.coverage.get(run).is_some_and(|&[first, _]| first <= u32::from(c))
    }

    pub fn is_bold(&self) -> bool {
        self.path.contains("Bold")
    }

    pub fn is_italic(&self) -> bool {
        self.path.contains("Italic")
    }
}

#[derive(Clone, Copy)]
pub struct Family {
    /// Regular, bold, italic and bold italic.
    pub text: [&'static Font; 4],
    /// Without one, headings are bold.
    pub heading: Option<&'static Font>,
}

/// Every book falls back on these.
pub static NOTO_SANS: Family =
    Family { text: [&NOTOSANS_REGULAR, &NOTOSANS_BOLD, &NOTOSANS_ITALIC, &NOTOSANS_BOLDITALIC], heading: None };

pub static PT_SERIF: Family = Family {
    text: [&PTSERIF_REGULAR, &PTSERIF_BOLD, &PTSERIF_ITALIC, &PTSERIF_BOLDITALIC],
    heading: Some(&DMSERIFDISPLAY_REGULAR),
};

pub static BALSAMIQ_SANS: Family = Family {
    text: [&BALSAMIQSANS_REGULAR, &BALSAMIQSANS_BOLD, &BALSAMIQSANS_ITALIC, &BALSAMIQSANS_BOLDITALIC],
    heading: Some(&LILITAONE_REGULAR),
};

pub static OLEO_SCRIPT: Family = Family { text: NOTO_SANS.text, heading: Some(&OLEOSCRIPT_REGULAR) };

pub static BERKSHIRE_SWASH: Family = Family { text: NOTO_SANS.text, heading: Some(&BERKSHIRESWASH_REGULAR) };

pub static MONO: &Font = &NOTOSANSMONO_REGULAR;

/// Hearts, stars, ticks, arrows and the like, which text fonts lack.
pub static SYMBOLS: [&Font; 2] = [&NOTOSANSSYMBOLS2_REGULAR, &NOTOSANSSYMBOLS_REGULAR];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::Typeface;

    #[test]
    fn what_is_known_of_a_font_is_what_its_file_says() {
        let families = [NOTO_SANS, PT_SERIF, BALSAMIQ_SANS, OLEO_SCRIPT, BERKSHIRE_SWASH];
        let in_families = families.into_iter().flat_map(|family| family.text.into_iter().chain(family.heading));
        for font in in_families.chain(SYMBOLS).chain([MONO]) {
            let typeface = Typeface::new(font.bytes().into(), 0).unwrap();
            assert_eq!([font.is_bold(), font.is_italic()], [typeface.bold, typeface.italic], "{}", font.path);
            let edges = font.coverage.iter().flat_map(|&[first, last]| [first.wrapping_sub(1), first, last, last + 1]);
            for c in edges.filter_map(char::from_u32) {
                assert_eq!(font.has(c), typeface.has(c), "{} {c:?}", font.path);
            }
        }
    }
}
