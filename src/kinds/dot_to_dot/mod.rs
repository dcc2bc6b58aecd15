//! Dot-to-dot: numbered dots along the outline of a drawing, whose inner details are printed.

mod board;
mod edition_3;
mod figure;

use std::sync::Arc;

pub use self::edition_3::drawing_of;
use super::icons;
use crate::board::{Frame, Kind, Maker, Readers, Rulebook, Style, StyleNames};
use crate::input::{fold, unknown};
use crate::problem::Problem;
use crate::words::key;

pub static KIND: Kind = &Rulebook {
    name: "dot-to-dot",
    aliases: &["dot to dots", "connect the dots", "join the dots", "dots"],
    code: "DT",
    label: key!("dot_to_dot"),
    rule_words: &[],
    catalogues: &[edition_3::CATALOGUE],
    maker: Some(&Maker {
        remark: |target, language| Some(icons::title(edition_3::name_of(target.subject)?, language).into()),
        ..edition_3::MAKER
    }),
    frame: |size| Frame::with_dots(size, f64::from(edition_3::type_size(size.width)) / f64::from(SIDE)),
    rules: |_| key!("rules_dot_to_dot").into(),
    course: None,
    emblem: figure::emblem,
    readers: Readers::of_json(|object| Ok(Arc::new(board::DotToDot::read(object)?))),
};

/// Of the square that a puzzle lies in.
const SIDE: i32 = 1000;

/// Across and down.
type Spot = [i32; 2];

const LETTERS: Style = Style(&StyleNames::new("letters", b'A'));
/// Each with what `count_by` calls it.
const COUNTS: [(Style, &str); 6] = [
    (Style::STANDARD, "1"),
    (Style(&StyleNames::new("twos", b'2')), "2"),
    (Style(&StyleNames::new("threes", b'3')), "3"),
    (Style(&StyleNames::new("fives", b'5')), "5"),
    (Style(&StyleNames::new("tens", b'T')), "10"),
    (LETTERS, "letters"),
];

pub fn parse_count_by(text: &str) -> Result<Style, Problem> {
    let folded = fold(text);
    let found = COUNTS.into_iter().find(|&(style, name)| name == folded || style.name() == folded);
    found.map(|(style, _)| style).ok_or_else(|| unknown(key!("keyword-count_by"), text, &COUNTS.map(|(_, name)| name)))
}

fn count_by(style: Style) -> &'static str {
    COUNTS.into_iter().find(|&(own, _)| own == style).map_or("1", |(_, name)| name)
}

/// What stands beside a dot, counted from zero.
fn label(style: Style, dot: usize) -> String {
    match count_by(style).parse::<usize>() {
        Ok(step) => (step * (dot + 1)).to_string(),
        Err(_) => char::from(b'A' + (dot % 26) as u8).into(),
    }
}

#[cfg(test)]
mod tests;
