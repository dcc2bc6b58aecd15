//! A whole puzzle in a link, for one that no ID rebuilds. Such links are printed, so they are read for ever.
//!
//! Version 1 is `1.` and then, in Crockford's base 32, a zlib stream of JSON. Capitals and digits are what a
//! QR code packs best, and the stream's checksum finds damage.

use base32::Alphabet::Crockford;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use crate::board::{AnyBoard, Json, Level};
use crate::input::Keyword;
use crate::input::json::{Object, text};
use crate::kinds;
use crate::problem;
use crate::problem::{Problem, Source};
use crate::puzzle::{Credit, Own, Proved, Rating};

const VERSION: u8 = 1;
/// In characters, after the `#`.
const LONGEST_LINK: usize = 8000;
/// In bytes.
const LONGEST_JSON: usize = 100_000;

/// A puzzle that nothing has proved yet.
pub struct Carried {
    pub board: AnyBoard,
    pub credit: Credit,
}

fn damaged() -> Problem {
    problem!("puzzle-link_damaged")
}

impl Carried {
    /// What follows the `#`, unless that would be too long.
    pub fn write(own: &Own) -> Option<String> {
        let (board, credit) = (own.proved.board(), &own.credit);
        let level = own.description().level.map(|level| level.name().to_string());
        let told = [
            ("kind", Some(board.kind().name.to_string())),
            ("title", credit.title.clone()),
            ("by", credit.by.clone()),
            ("level", level.or(credit.other_level().map(String::from))),
        ];
        let mut keys: Json = told.into_iter().filter_map(|(key, text)| Some((key.into(), text?.into()))).collect();
        keys.extend(board.brief().into_iter().filter(|(_, value)| !value.is_null()));
        let json = serde_json::Value::Object(keys).to_string();
        let link = format!(
            "{VERSION}.{}",
            base32::encode(Crockford, &miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 9))
        );
        (link.len() <= LONGEST_LINK && json.len() <= LONGEST_JSON).then_some(link)
    }

    /// Whether the text after a `#` is meant as one. No ID starts with a digit.
    pub fn is_meant(text: &str) -> bool {
        text.trim().split_once('.').is_some_and(|(version, _)| version.trim().parse::<u8>().is_ok())
    }

    /// Without what a message may have done to it: small letters, line breaks, and punctuation behind it.
    pub fn tidy(text: &str) -> String {
        let text: String = text.split_whitespace().collect();
        text.trim_end_matches(|c: char| !c.is_alphanumeric()).to_ascii_uppercase()
    }

    pub fn read(text: &str) -> Result<Self, Problem> {
        Self::of_json(Self::unpack(text)?).ok_or_else(damaged)
    }

    /// Its JSON. Many spellings give the same: O is read as 0, and the last sign has bits to spare.
    pub fn unpack(text: &str) -> Result<String, Problem> {
        let text = Self::tidy(text);
        let (version, packed) = text.split_once('.').ok_or_else(damaged)?;
        if version.parse::<u8>().map_err(|_| damaged())? > VERSION {
            return Err(problem!("puzzle-link_from_later_release"));
        }
        let bytes = base32::decode(Crockford, packed).filter(|_| text.len() <= LONGEST_LINK);
        let json = bytes.and_then(|bytes| decompress_to_vec_zlib_with_limit(&bytes, LONGEST_JSON).ok());
        json.and_then(|json| String::from_utf8(json).ok()).ok_or_else(damaged)
    }

    /// From a whole address. Nothing if that is not meant to carry a puzzle.
    pub fn in_link(link: &str) -> Option<Result<Self, Problem>> {
        link.split_once('#').filter(|(_, end)| Self::is_meant(end)).map(|(_, end)| Self::read(end))
    }

    pub fn proved(&self) -> Result<Proved, Problem> {
        Proved::unique(self.board.clone()).map_err(|_| problem!("puzzle-link_not_unique"))
    }

    fn of_json(json: String) -> Option<Self> {
        let source = Source::new("a link", json);
        let object = Object::new(&source, serde_json::from_str(&source.text).ok()?).ok()?;
        let [kind, title, by, level] = ["kind", "title", "by", "level"].map(|key| object.optional(key, text).ok());
        let level = level?.map(|name| Level::parse(&name).map_or(Rating::Other(name), Rating::Ours));
        let board = (kinds::parse(&kind??).ok()?.readers.json)(&object).ok()?;
        Some(Self { board, credit: Credit { title: title?, by: by?, level } })
    }
}
