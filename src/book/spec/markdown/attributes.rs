//! What Pandoc and others write in braces: `{#thanks}`, `{width=50%}`.

use crate::input::number;
use crate::layout::prose::{PictureSize, Side};
use crate::problem;
use crate::problem::Problem;
use crate::words::Phrase;

/// In points.
const PIXEL: f64 = 0.75;
const LONGEST: usize = 500;

fn items(braces: &str) -> impl Iterator<Item = &str> {
    let inside = braces.trim_matches(['{', '}']).trim_start_matches(':');
    let mut is_quoted = false;
    let parts = inside.split(move |c: char| {
        is_quoted ^= c == '"';
        !is_quoted && (c.is_whitespace() || c == ',' || c == ';')
    });
    parts.filter(|item| !item.is_empty())
}

/// An anchor or a class, neither of which means anything on paper.
fn is_name(item: &str) -> bool {
    item == "-"
        || item.len() > 1 && item.starts_with('#')
        || item.strip_prefix('.').is_some_and(|class| class.starts_with(char::is_alphabetic))
}

pub fn are_names(braces: &str) -> bool {
    items(braces).all(is_name)
}

/// The braces that the text starts with, unless they are text themselves, as in {1, 2, 3}.
pub fn at_start(text: &str) -> Option<&str> {
    let (end, _) = text.strip_prefix('{')?.char_indices().take(LONGEST).find(|&(_, c)| c == '}')?;
    let braces = &text[..end + 2];
    let is_setting = |item: &str| item.split_once('=').is_some_and(|(key, _)| key.len() > 1);
    (items(braces).next().is_some() && items(braces).all(|item| is_name(item) || is_setting(item))).then_some(braces)
}

/// Of a picture.
pub fn size(braces: &str) -> Result<PictureSize, Problem> {
    let mut size = PictureSize::default();
    for (key, value) in items(braces).filter(|item| !is_name(item)).filter_map(|item| item.split_once('=')) {
        let value = value.trim_matches(['"', '\'']).to_lowercase();
        match key.to_lowercase().as_str() {
            "width" => size.width = side(&value)?,
            "height" => size.height = side(&value)?,
            "alt" | "title" | "fig-alt" => {}
            "align" | "fig-align" if value.starts_with("cent") => {}
            _ => return Err(problem!("markdown-unknown_attribute", name = Phrase::quoted(key))),
        }
    }
    Ok(size)
}

fn side(value: &str) -> Result<Option<Side>, Problem> {
    let amount = |text: &str| text.parse::<f64>().ok().filter(|amount| (1.0..1e6).contains(amount));
    let side = match value.strip_suffix('%') {
        _ if value == "auto" => return Ok(None),
        Some(percent) => {
            amount(percent).filter(|&percent| percent <= 100.0).map(|percent| Side::Share(percent / 100.0))
        }
        None => {
            let points =
                amount(value.trim_end_matches("px")).map(|pixels| pixels * PIXEL).or(number::length(value).ok());
            points.filter(|&points| points >= PIXEL).map(Side::Points)
        }
    };
    side.map(Some).ok_or_else(|| problem!("markdown-no_picture_size", size = Phrase::quoted(value)))
}
