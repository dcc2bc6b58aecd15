//! A setter's list: a word on each line, with or without a score.

use std::borrow::Cow;
use std::sync::Arc;

use crate::cli::plain;
use crate::kinds::dense::filler::Candidate;
use crate::kinds::vocabulary::{self, Spelling};
use crate::problem::{Place, Problem, Source};
use crate::words::Language;

pub struct List<'a> {
    pub candidates: Vec<Candidate<'a>>,
    pub spelling: Spelling,
    /// Entries with a digit or another sign that no cell can hold.
    pub unfit: Vec<&'a str>,
}

/// The word, and what follows it up to any remark.
fn fields(line: &str) -> (&str, &str) {
    let is_separator = |byte: &u8| matches!(byte, b';' | b',' | b'\t');
    let end = line.bytes().position(|byte| is_separator(&byte));
    let spaced = || line.rsplit_once(' ').filter(|(_, score)| score.bytes().all(|byte| byte.is_ascii_digit()));
    let (word, rest) = end.map(|end| (&line[..end], &line[end + 1..])).or_else(spaced).unwrap_or((line, ""));
    let score = &rest[..rest.bytes().position(|byte| is_separator(&byte)).unwrap_or(rest.len())];
    [word, score].map(|field| field.trim_ascii().trim_matches('"')).into()
}

/// A word with no score is always good enough.
pub fn read(source: &Arc<Source>, language: Language, least: usize) -> Result<List<'_>, Problem> {
    let (mut entries, mut is_first) = (Vec::new(), true);
    for line in source.text.split(['\n', '\r']).map(str::trim_ascii) {
        let (word, score) = fields(line);
        if word.is_empty() || word.starts_with('#') {
            continue;
        }
        let may_be_header = std::mem::take(&mut is_first);
        match if score.is_empty() {
            Some(least)
        } else {
            score.parse().ok().or_else(|| Some(score.parse::<f64>().ok()? as usize))
        } {
            Some(score) if score >= least => entries.push((word, score.min(100) as u8)),
            Some(_) => {}
            None if may_be_header => {}
            None => {
                let problem =
                    plain(format!("\"{score}\" is no score"), "write a word on each line, or such as OTTER;50");
                return Err(problem.at(&Place::of(source, score)));
            }
        }
    }
    let spelling = Spelling::of(entries.iter().map(|entry| entry.0).filter(|word| !word.is_ascii()), language);
    let (mut candidates, mut unfit) = (Vec::with_capacity(entries.len()), Vec::new());
    for (word, score) in entries {
        let is_plain = spelling != Spelling::Turkish && word.bytes().all(|byte| byte.is_ascii_alphabetic());
        let spelled = || vocabulary::letters(word, spelling).ok().map(|letters| String::from_iter(letters).into());
        match if is_plain { Some(Cow::Borrowed(word)) } else { spelled() } {
            Some(letters) => candidates.push(Candidate { letters, family: 0, score, is_rationed: false }),
            None => unfit.push(word),
        }
    }
    // Most lists are in this order already, which takes no time to see.
    fn capitals<'a>(word: &'a Candidate) -> impl Iterator<Item = u8> + 'a {
        word.letters.bytes().map(|byte| byte.to_ascii_uppercase())
    }
    candidates.sort_by(|one, other| capitals(one).cmp(capitals(other)).then(other.score.cmp(&one.score)));
    candidates.dedup_by(|one, other| one.letters.eq_ignore_ascii_case(&other.letters));
    (0..).zip(&mut candidates).for_each(|(family, word)| word.family = family);
    Ok(List { candidates, spelling, unfit })
}
