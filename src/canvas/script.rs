//! Which writing systems can be set properly.

use unicode_bidi::{BidiClass, bidi_class};
use unicode_script::{Script, UnicodeScript};

use crate::words::{Phrase, phrase};

/// The OpenType tags of the scripts that need no shaping, or that the shaper has rules for.
const TAGS: [(Script, &[u8; 4]); 27] = [
    (Script::Latin, b"latn"),
    (Script::Greek, b"grek"),
    (Script::Cyrillic, b"cyrl"),
    (Script::Armenian, b"armn"),
    (Script::Georgian, b"geor"),
    (Script::Han, b"hani"),
    (Script::Hiragana, b"kana"),
    (Script::Katakana, b"kana"),
    (Script::Bopomofo, b"bopo"),
    (Script::Hangul, b"hang"),
    (Script::Ethiopic, b"ethi"),
    (Script::Cherokee, b"cher"),
    (Script::Canadian_Aboriginal, b"cans"),
    (Script::Thai, b"thai"),
    (Script::Lao, b"lao "),
    (Script::Khmer, b"khmr"),
    (Script::Myanmar, b"mym2"),
    (Script::Devanagari, b"deva"),
    (Script::Bengali, b"beng"),
    (Script::Gurmukhi, b"guru"),
    (Script::Gujarati, b"gujr"),
    (Script::Oriya, b"orya"),
    (Script::Tamil, b"taml"),
    (Script::Telugu, b"telu"),
    (Script::Kannada, b"knda"),
    (Script::Malayalam, b"mlym"),
    (Script::Sinhala, b"sinh"),
];

pub const LATIN: u32 = u32::from_be_bytes(*b"latn");

/// `None` for digits, punctuation and marks, which take the script around them.
pub fn tag(c: char) -> Option<u32> {
    let script = c.script();
    TAGS.iter().find(|&&(known, _)| known == script).map(|&(_, tag)| u32::from_be_bytes(*tag))
}

/// For a message, since it may not be visible.
pub fn describe(c: char) -> Phrase {
    phrase!("font-character", character = Phrase::quoted(&c.to_string()), code = format!("{:04X}", u32::from(c)))
}

/// Why the character cannot be set, whatever the font.
pub fn obstacle(c: char) -> Option<Phrase> {
    let script = c.script();
    let neutral = matches!(script, Script::Common | Script::Inherited | Script::Unknown | Script::Braille);
    if matches!(
        bidi_class(c),
        BidiClass::R | BidiClass::AL | BidiClass::AN | BidiClass::RLE | BidiClass::RLO | BidiClass::RLI
    ) {
        Some(if neutral {
            phrase!("font-right_to_left", character = describe(c))
        } else {
            phrase!("font-right_to_left_script", character = describe(c), script = script.full_name())
        })
    } else {
        (!neutral && tag(c).is_none())
            .then(|| phrase!("font-unknown_script", character = describe(c), script = script.full_name()))
    }
}
