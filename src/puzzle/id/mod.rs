//! The printed ID of a puzzle, and how it is read as people type it.

mod frozen;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use self::frozen::{Form, check, edition_in, printed, value};
use super::{Carried, Recipe};
use crate::board::Edition;
use crate::input::{UnicodeNormalization, is_dash, is_invisible};
use crate::problem;
use crate::problem::{Error, Problem, Problems};
use crate::words::{Phrase, phrase};

/// The most letters and digits, and the most digits, in a label. With more it may be an ID that has a typo.
const LONGEST_LABEL: (usize, usize) = (14, 4);
const LABEL_ENDS: [char; 3] = [':', '\u{ff1a}', '='];

/// The code that is printed under a puzzle. It alone rebuilds that puzzle, in every release.
///
/// Parsing ignores case, spaces and dashes, a label such as `ID:` before it and punctuation around it.
/// It refuses any one or two wrong characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id {
    #[doc(hidden)]
    pub recipe: Recipe,
    seed: u64,
}

impl Id {
    #[doc(hidden)]
    pub fn is_long(&self) -> bool {
        self.form() == Form::Long
    }

    /// The IDs in a list, each once. Commas and line ends may also stand within an ID.
    #[doc(hidden)]
    pub fn parse_all(text: &str) -> Result<Vec<Self>, Error> {
        let pieces = text.split(|c: char| c.is_whitespace() || ",;".contains(c));
        // Of a link to the player, only the end counts.
        let pieces = pieces.filter_map(|piece| piece.rsplit('#').next());
        let pieces: Vec<_> = pieces.flat_map(|piece| piece.split_inclusive(LABEL_ENDS)).collect();
        let (mut rest, mut ids, mut problems) = (&pieces[..], Vec::new(), Problems::default());
        loop {
            // The letters "ID" may also be a part of one.
            let is_whole = Self::parse_bare(&split_off(rest).0.join(" ")).is_ok();
            let (first, others) = split_off(if is_whole { rest } else { without_label(rest) });
            ids.extend(problems.keep(Self::parse(&first.join(" "))));
            rest = others;
            if !has_letters(rest) {
                break;
            }
        }
        let mut seen = std::collections::HashSet::new();
        ids.retain(|&id| seen.insert(id));
        problems.finish(Some(ids))
    }

    #[doc(hidden)]
    pub fn parse(text: &str) -> Result<Self, Problem> {
        Self::parse_bare(text).or_else(|problem| {
            let pieces = Vec::from_iter(text.split_inclusive(|c: char| c.is_whitespace() || LABEL_ENDS.contains(&c)));
            match without_punctuation(&without_label(&pieces).concat()) {
                "" => Err(problem),
                bare => Self::parse_bare(bare),
            }
        })
    }

    fn parse_bare(text: &str) -> Result<Self, Problem> {
        let id = Phrase::quoted(text.trim());
        let typo = |what: Phrase| problem!("id-typo", id = id.clone(), what = what);
        if Carried::is_meant(text) && text.len() > 2 * Form::Short.length() {
            return Err(problem!("id-link_without_one"));
        }
        let mut symbols = Vec::new();
        for c in text.nfkc().filter(|&c| !c.is_whitespace() && !is_dash(c) && !is_invisible(c)) {
            let letter = match c.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            let stray = || typo(phrase!("id-stray_character", character = Phrase::quoted(&c.to_string())));
            symbols.push(u8::try_from(letter).ok().and_then(value).ok_or_else(stray)?);
        }
        // The first character may be the wrong one, so a right length says which form was meant.
        let form = [Form::Short, Form::Long].into_iter().find(|form| form.length() == symbols.len());
        let form = form.unwrap_or_else(|| Form::starting_with(text.trim_start().chars().next().unwrap_or_default()));
        if symbols.len() != form.length() {
            return Err(typo(phrase!("id-wrong_length", length = symbols.len(), wanted = form.length())));
        }
        let (body, stated) = symbols.split_at(symbols.len() - 2);
        if check(body) != stated {
            return Err(typo(phrase!("id-wrong_character")));
        }
        // Its check is good, so it was issued as it stands.
        Self::from_body(body, form).ok_or_else(|| match edition_in(body, form) {
            number if number > Edition::LATEST as usize => {
                problem!("id-later_edition", id = id.clone(), number = number, known = Edition::known())
            }
            _ => problem!("id-unknown", id = id.clone()),
        })
    }
}

fn length(pieces: &[&str]) -> usize {
    pieces.iter().flat_map(|piece| piece.chars()).filter(|c| c.is_alphanumeric()).count()
}

fn has_letters(pieces: &[&str]) -> bool {
    pieces.iter().any(|piece| piece.contains(char::is_alphanumeric))
}

/// As many pieces as bring the length closest to that of an ID, and the rest.
fn split_off<'a>(pieces: &'a [&'a str]) -> (&'a [&'a str], &'a [&'a str]) {
    let first = pieces.iter().flat_map(|piece| piece.chars()).find(|c| c.is_alphanumeric());
    let wanted = first.map_or(Form::Short, Form::starting_with).length();
    let counts = 1..=pieces.len().min(wanted + 3);
    pieces.split_at(counts.min_by_key(|&count| length(&pieces[..count]).abs_diff(wanted)).unwrap_or(0))
}

fn without_punctuation(text: &str) -> &str {
    text.trim_matches(|c: char| !c.is_alphanumeric())
}

/// A label is a few words that end with a colon, or else with the word "ID".
fn without_label<'a>(pieces: &'a [&'a str]) -> &'a [&'a str] {
    let digits = |pieces: &[&str]| pieces.concat().chars().filter(char::is_ascii_digit).count();
    let is_short = |&last: &usize| {
        let label = &pieces[..=last];
        last < Form::Short.length() && length(label) <= LONGEST_LABEL.0 && digits(label) <= LONGEST_LABEL.1
    };
    let ends = || (0..pieces.len()).take_while(is_short);
    let colon = ends().find(|&last| has_letters(&pieces[..=last]) && pieces[last].ends_with(LABEL_ENDS));
    let word = ends().find(|&last| without_punctuation(pieces[last]).eq_ignore_ascii_case("ID"));
    colon.or(word).map(|last| &pieces[last + 1..]).filter(|rest| has_letters(rest)).unwrap_or(pieces)
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&printed(&self.body(), self.form()))
    }
}

impl FromStr for Id {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self::parse(text)?)
    }
}
