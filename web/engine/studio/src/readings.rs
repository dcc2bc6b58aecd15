//! The user's words as they were read, and the other ways in which they could be.

use serde::{Deserialize, Serialize};
use thermobook::import::word_lists::{self, TypedList, WordFile, WordLayout};
use thermobook::input::{Keyword, Limit};
use thermobook::kinds::vocabulary::{self, Spelling};
use thermobook::problem::{Finding, Place, Problem, Refusal};
use thermobook::words::Language;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

/// Pasted text, or a file.
#[derive(Deserialize, Tsify)]
#[serde(untagged)]
pub enum WordSource {
    Text(String),
    File { name: String, bytes: Vec<u8> },
}

#[derive(Clone, PartialEq, Serialize, Tsify)]
struct ReadWord {
    text: String,
    clue: Option<String>,
}

#[derive(Clone, PartialEq, Serialize, Tsify)]
pub struct ReadList {
    title: Option<String>,
    words: Vec<ReadWord>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    /// What a spec must say to get it. Nothing for the one that the words show.
    asked: Option<&'static str>,
    /// Nothing if no layout gives the same when it is asked for.
    layout: Option<&'static str>,
    lists: Vec<ReadList>,
    is_taken: bool,
    /// Whether a grid could hold every word.
    is_usable: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Readings {
    /// No two are the same.
    all: Vec<Reading>,
    /// Why none is taken.
    finding: Option<Finding>,
    /// Whether the words show that each has a clue.
    shows_clues: bool,
}

fn open(source: WordSource) -> Result<WordFile, Problem> {
    match source {
        WordSource::Text(text) => WordFile::pasted(&text, &Place::of_flag("")),
        WordSource::File { name, bytes } => {
            Limit::WORDS.check(&name, bytes.len() as u64)?;
            WordFile::open(&name, bytes)
        }
    }
}

fn read(files: &[WordFile], layout: Option<WordLayout>, has_clues: bool) -> Result<Vec<ReadList>, Problem> {
    let mut lists = Vec::new();
    for file in files {
        for TypedList { title, entries, .. } in file.read(layout, has_clues)?.lists {
            let words = entries.into_iter().map(|entry| entry.value);
            let words = words.map(|word| ReadWord { text: word.text, clue: word.clue.filter(|_| has_clues) });
            lists.push(ReadList { title, words: words.collect() });
        }
    }
    Ok(lists)
}

fn is_usable(lists: &[ReadList], has_clues: bool) -> bool {
    lists.iter().all(|ReadList { words, .. }| {
        let spelling = Spelling::of(words.iter().map(|word| word.text.as_str()), Language::default());
        let can_cross = !has_clues || words.len() > 1;
        can_cross
            && words.iter().all(|ReadWord { text, clue }| {
                vocabulary::word(text, spelling).is_ok() && !text.contains(": ") && clue.is_some() == has_clues
            })
    })
}

/// `layout` is what the spec says, or empty.
#[wasm_bindgen]
pub fn readings(sources: Vec<Ts<WordSource>>, layout: &str, has_clues: bool) -> Result<Ts<Readings>, Refusal> {
    let sources: Vec<_> = sources.iter().map(Ts::to_rust).collect::<Result<_, _>>()?;
    let files: Vec<_> = sources.into_iter().map(open).collect::<Result<_, _>>()?;
    let taken = read(&files, WordLayout::parse(layout).ok(), has_clues);
    let mut all: Vec<Reading> = Vec::new();
    for asked in [None].into_iter().chain(WordLayout::all().map(Some)) {
        let Ok(lists) = read(&files, asked, has_clues) else { continue };
        let (asked, is_taken) = (asked.map(Keyword::name), taken.as_ref().is_ok_and(|taken| *taken == lists));
        match all.iter_mut().find(|other| other.lists == lists) {
            Some(same) => same.layout = same.layout.or(asked),
            None => {
                all.push(Reading { asked, layout: asked, is_taken, is_usable: is_usable(&lists, has_clues), lists })
            }
        }
    }
    all.retain(|reading| reading.is_taken || reading.is_usable);
    let has_pairs = |file: &WordFile| file.read(None, false).is_ok_and(|reading| reading.layout == WordLayout::Pairs);
    let shows_clues =
        files.iter().all(has_pairs) && read(&files, None, true).is_ok_and(|lists| is_usable(&lists, true));
    let finding = taken.err().map(|problem| Finding::from(&problem));
    Ok(Readings { all, finding, shows_clues }.into_ts()?)
}

/// For cryptograms. A file with a mistake has none, and its book says why.
#[wasm_bindgen]
pub fn sentences(name: &str, bytes: Vec<u8>) -> Vec<String> {
    let read = Limit::WORDS.check(name, bytes.len() as u64).and_then(|()| word_lists::sentences(name, bytes));
    read.unwrap_or_default().into_iter().map(|sentence| sentence.value).collect()
}
