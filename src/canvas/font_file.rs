//! Whether a font file can go into a book, and on what terms.

use ttf_parser::{Face, Tag, name_id};

use crate::problem;
use crate::problem::Problem;
use crate::words::key;

/// Why a font cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    NoFont,
    Web,
    Damaged,
    NoOutlines,
    Variable,
    Restricted,
    BitmapsOnly,
}

impl Unfit {
    pub fn problem(self, name: &str) -> Problem {
        let (other_format, other_licence) = (key!("font-use_truetype"), key!("font-use_embeddable"));
        match self {
            Self::NoFont => problem!("font-not_a_font", name = name).hint(other_format),
            Self::Web => problem!("font-for_the_web", name = name).hint(other_format),
            Self::Damaged => problem!("font-damaged", name = name).hint(other_format),
            Self::NoOutlines => problem!("font-no_outlines", name = name).hint(other_format),
            Self::Variable => problem!("font-variable", name = name),
            Self::Restricted => problem!("font-restricted", name = name).hint(other_licence),
            Self::BitmapsOnly => problem!("font-bitmaps_only", name = name).hint(other_licence),
        }
    }
}

/// How much of a font its licence wants in a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Embedding {
    Subset,
    Whole,
}

// The bits of `fsType` in the table OS/2.
const RESTRICTED: u16 = 0x0002;
const PRINT_OR_EDIT: u16 = 0x000c;
const NO_SUBSETTING: u16 = 0x0100;
const BITMAPS_ONLY: u16 = 0x0200;

pub fn check(face: &Face) -> Result<Embedding, Unfit> {
    let table = |tag: &[u8; 4]| face.raw_face().table(Tag::from_bytes(tag));
    if face.raw_face().table_records.into_iter().any(|record| face.raw_face().table(record.tag).is_none()) {
        return Err(Unfit::Damaged);
    }
    if face.tables().glyf.is_none() && face.tables().cff.is_none() && table(b"CFF2").is_none() {
        return Err(Unfit::NoOutlines);
    }
    if !has_sound_letters(face) {
        return Err(Unfit::Damaged);
    }
    let word = |at: usize| {
        table(b"OS/2").and_then(|table| table.get(at..)?.first_chunk()).map_or(0, |&pair| u16::from_be_bytes(pair))
    };
    let (version, terms) = (word(0), word(8));
    // Up to version 2 several bits may be set, and the most lenient holds.
    if terms & RESTRICTED != 0 && (version > 2 || terms & PRINT_OR_EDIT == 0) {
        return Err(Unfit::Restricted);
    }
    if terms & BITMAPS_ONLY != 0 {
        return Err(Unfit::BitmapsOnly);
    }
    Ok(if terms & NO_SUBSETTING == 0 { Embedding::Subset } else { Embedding::Whole })
}

pub fn name(face: &Face, id: u16) -> Option<String> {
    face.names().into_iter().filter(|name| name.name_id == id).find_map(|name| name.to_string())
}

/// The full name and the PostScript name of each font in a file.
pub fn face_names(bytes: &[u8]) -> Vec<[String; 2]> {
    const MOST_FACES: u32 = 500;
    let count = ttf_parser::fonts_in_collection(bytes).unwrap_or(1).min(MOST_FACES);
    let names =
        |face: Face| [name_id::FULL_NAME, name_id::POST_SCRIPT_NAME].map(|id| name(&face, id).unwrap_or_default());
    (0..count).map_while(|index| Face::parse(bytes, index).ok()).map(names).collect()
}

/// Whether the font's first letters have outlines, and of a sane size. A few are blank by design.
fn has_sound_letters(face: &Face) -> bool {
    let letters = ('!'..='\u{ffff}').filter(|c| c.is_alphanumeric()).filter_map(|c| face.glyph_index(c));
    let reach = 8 * i32::from(face.units_per_em());
    let is_sane = |ink: ttf_parser::Rect| {
        [ink.x_min, ink.y_min, ink.x_max, ink.y_max].iter().all(|&edge| i32::from(edge).abs() < reach)
    };
    let sound: Vec<_> = letters.take(200).map(|glyph| face.glyph_bounding_box(glyph).is_some_and(is_sane)).collect();
    50 * sound.iter().filter(|&&sound| !sound).count() <= sound.len()
}
