//! From the bytes of a file to text, however an editor saved it.

use std::sync::Arc;

use crate::problem::{Place, Problem, Source};

pub fn decode(name: &str, bytes: Vec<u8>) -> Result<Arc<Source>, Problem> {
    let not_text = |what: &str| {
        Problem::new(format!("{name} is {what}, not a text file"))
            .hint("check the name; in an editor, save as plain text with the encoding UTF-8")
    };
    let text = match bytes[..] {
        [b'%', b'P', b'D', b'F', ..] => return Err(not_text("a PDF")),
        [b'P', b'K', 3, 4, ..] => return Err(not_text("an office document or an archive")),
        [b'{', b'\\', b'r', b't', b'f', ..] => return Err(not_text("rich text (RTF)")),
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(&bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(&bytes, u16::from_be_bytes),
        _ if bytes.contains(&0) => None,
        _ => Some(String::from_utf8(bytes).map_err(|error| legacy(name, &error))?),
    };
    let text = text.filter(|text| !text.contains('\0')).ok_or_else(|| not_text("binary or damaged"))?;
    Ok(Source::new(name, text))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}

/// Old encodings cannot be told apart, and a wrong guess would be printed.
fn legacy(name: &str, error: &std::string::FromUtf8Error) -> Problem {
    let (bytes, valid) = (error.as_bytes(), error.utf8_error().valid_up_to());
    let start = Source::new(name, String::from_utf8_lossy(&bytes[..valid])).text.len();
    let source = Source::new(name, String::from_utf8_lossy(&bytes[..bytes.len().min(valid + 200)]));
    Problem::new(format!("{name} is in a legacy encoding such as Windows-1252 (\"ANSI\"), not UTF-8"))
        .hint("save it again as UTF-8; in Notepad: File, Save as, Encoding")
        .at(&Place::new(&source, start..start + 1))
}
