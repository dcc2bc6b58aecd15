//! What a publisher puts around the puzzles: the front matter, and pages of their own.

use url::Url;

use super::assets::Assets;
use super::design::printed;
use super::isbn;
use super::keys;
use super::keys::limits::{LONGEST_PASSAGE, LONGEST_PROSE, LONGEST_TITLE, LONGEST_VOLUME, MOST_PAGES};
use super::markdown::Room;
use crate::input::{Fields, Keyword, Node, number};
use crate::layout::{Address, End, FrontMatter, OwnPage};
use crate::problem;
use crate::problem::{Problem, Problems, Remedy};
use crate::words::{Phrase, Words, key};

/// In bytes.
const LONGEST_ADDRESS: usize = 300;

pub fn front(fields: &mut Fields, assets: &Assets, words: &Words) -> FrontMatter {
    let mut text = |key: &str, longest: usize| printed(fields, key, longest, assets.fonts);
    FrontMatter {
        title: text("title", LONGEST_TITLE).unwrap_or_else(|| words.get(key!("puzzles")).into()),
        subtitle: text("subtitle", LONGEST_TITLE),
        author: text("author", LONGEST_TITLE),
        publisher: text("publisher", LONGEST_TITLE),
        series: text("series", LONGEST_TITLE),
        volume: text("volume", LONGEST_VOLUME),
        dedication: text("dedication", LONGEST_PASSAGE),
        copyright: text("copyright", LONGEST_PASSAGE),
        year: fields.value("year", |text| number::whole(text, 1900..=2999)),
        isbn: fields.value("isbn", isbn::parse),
        logo: assets.picture(fields, "logo"),
        introduction: assets.prose_or_plain(fields, "introduction", LONGEST_PROSE, Room::Pages),
    }
}

/// An address may leave out "https://".
fn address(text: &str, assets: &Assets) -> Result<Address, Problem> {
    let text = text.trim();
    let wrong = || problem!("spec-no_web_address", text = Phrase::quoted(text));
    let has_scheme = text.split_once(':').is_some_and(|(scheme, _)| scheme.chars().all(|c| c.is_ascii_alphabetic()));
    if text.contains(char::is_whitespace) || !has_scheme && !text.contains('.') {
        return Err(wrong());
    }
    let shown = if has_scheme { text.into() } else { format!("https://{text}") };
    // Scanners guess the encoding of anything but ASCII.
    let encoded = String::from(Url::parse(&shown).map_err(|_| wrong())?);
    if text.len() > LONGEST_ADDRESS || encoded.len() > 3 * LONGEST_ADDRESS {
        return Err(problem!("spec-long_address", length = text.len(), most = LONGEST_ADDRESS));
    }
    assets.fonts.map_or(Ok(()), |fonts| fonts.check(text))?;
    Ok(Address { encoded: if shown.is_ascii() { shown.clone() } else { encoded }, shown })
}

pub fn play_url(fields: &mut Fields, assets: &Assets) -> Option<Address> {
    fields.value("play_url", |text| match address(text.trim().trim_end_matches('#'), assets)? {
        url if url.shown.contains('#') => Err(problem!("spec-hash_in_play_url")),
        url => Ok(url),
    })
}

pub fn pages(fields: &mut Fields, assets: &Assets) -> Vec<OwnPage> {
    let nodes = fields.node("page").map(Node::items).unwrap_or_default();
    if let Some(extra) = nodes.get(MOST_PAGES) {
        fields.problems.add(problem!("spec-too_many_pages", most = MOST_PAGES).at(&extra.place));
        return Vec::new();
    }
    nodes.iter().filter_map(|node| fields.problems.unless_any(|problems| page(node, assets, problems)).ok()).collect()
}

fn page(node: &Node, assets: &Assets, problems: &mut Problems) -> OwnPage {
    let mut fields = Fields::new(node, &keys::PAGE.names(), problems);
    let page = OwnPage {
        end: fields.value("where", End::parse).unwrap_or(End::Back),
        title: printed(&mut fields, "title", LONGEST_TITLE, assets.fonts),
        text: assets
            .prose(&mut fields, "text", Room::Pages)
            .or_else(|| assets.prose_file(&mut fields, "file"))
            .unwrap_or_default(),
        picture: assets.picture(&mut fields, "image"),
        qr: fields.value("qr", |text| address(text, assets)),
    };
    if let Some(file) = fields.node("file").filter(|_| fields.has("text")) {
        fields.problems.add(problem!("spec-page_text_and_file").at(&file.place));
    }
    if fields.problems.is_empty() && page.text.0.is_empty() && page.picture.is_none() && page.qr.is_none() {
        fields.problems.add(problem!("spec-empty_page").hint(Remedy::FillPage).at(&node.place));
    }
    page
}
