//! From the bytes of a file to text, however an editor saved it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use super::{Place, Problem};

/// What a file is meant to be, and how large that may get.
#[derive(Clone, Copy)]
pub struct Limit {
    what: &'static str,
    megabytes: u64,
}

impl Limit {
    pub const SPEC: Self = Self { what: "spec", megabytes: 1 };
    pub const TEMPLATE: Self = Self { what: "template", megabytes: 1 };
    pub const PUZZLES: Self = Self { what: "puzzle file", megabytes: 100 };
    pub const FONT: Self = Self { what: "font", megabytes: 100 };
    /// Holds the manifest of the largest book of the largest grids.
    pub const MANIFEST: Self = Self { what: "manifest", megabytes: 500 };

    fn bytes(self) -> u64 {
        self.megabytes << 20
    }

    pub fn check(self, name: &str, length: u64) -> Result<(), Problem> {
        if length <= self.bytes() {
            return Ok(());
        }
        let Self { what, megabytes } = self;
        Err(Problem::new(format!("{name} is larger than {megabytes} MB, the limit for a {what}"))
            .hint("check that it is the right file, or split it"))
    }

    fn unreadable(self, name: &str, error: &io::Error) -> Problem {
        let (cause, hint) = match error.kind() {
            io::ErrorKind::NotFound => ("there is no such file".into(), "check the name and the folder"),
            io::ErrorKind::IsADirectory => ("it is a folder".into(), "name a file inside it"),
            _ => (error.to_string(), "check that the file can be opened"),
        };
        Problem::new(format!("cannot read the {} {name}: {cause}", self.what)).hint(hint)
    }

    fn read(self, name: &str, reader: impl Read, expected: u64) -> Result<Vec<u8>, Problem> {
        self.check(name, expected)?;
        let mut bytes = Vec::new();
        let reserved = bytes.try_reserve_exact(expected as usize).map_err(io::Error::from);
        reserved
            .and_then(|()| reader.take(self.bytes() + 1).read_to_end(&mut bytes))
            .map_err(|error| self.unreadable(name, &error))?;
        self.check(name, bytes.len() as u64)?;
        Ok(bytes)
    }
}

pub fn read_bytes(path: &Path, limit: Limit) -> Result<Vec<u8>, Problem> {
    let name = path.display().to_string();
    let file = File::open(path).map_err(|error| limit.unreadable(&name, &error))?;
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    limit.read(&name, file, length)
}

/// The text of a file, with `\n` for every line end and no byte-order mark.
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        let mut text = text.into();
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        // Files joined end to end carry a mark at the start of each part.
        text.retain(|c| c != '\u{feff}');
        // DOS tools end a file with Ctrl-Z.
        text.truncate(text.trim_end_matches('\u{1a}').len());
        Arc::new(Self { name: name.into(), text })
    }

    pub fn open(path: &Path, limit: Limit) -> Result<Arc<Self>, Problem> {
        Self::decode(&path.display().to_string(), read_bytes(path, limit)?)
    }

    pub fn read(name: &str, reader: impl Read, limit: Limit) -> Result<Arc<Self>, Problem> {
        Self::decode(name, limit.read(name, reader, 0)?)
    }

    pub fn decode(name: &str, bytes: Vec<u8>) -> Result<Arc<Self>, Problem> {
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
        Ok(Self::new(name, text))
    }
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
