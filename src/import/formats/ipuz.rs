//! Crosswords in the .ipuz format. Its keys are taken as they come, since programs write them in many ways.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use crate::board::{Cell, Size, Word};
use crate::import::found::{Found, note};
use crate::input::json::syntax;
use crate::kinds::crisscross::{ACROSS, Crisscross, DOWN};
use crate::kinds::crossword::{Crossword, Extras, Look};
use crate::kinds::vocabulary::Way;
use crate::problem;
use crate::problem::{Place, Problem, Problems, Source};
use crate::puzzle::Told;
use crate::words::{Key, Phrase, key};

const LONGEST_SIDE: usize = 25;
/// In bytes.
const LONGEST_FILE: usize = 2 << 20;
/// What a cell's style may have that we cannot draw.
const UNPRINTED: [(&str, Key); 6] = [
    ("barred", key!("import-bars")),
    ("divided", key!("import-divided_cells")),
    ("imagebg", key!("import-pictures_in_cells")),
    ("image", key!("import-pictures_in_cells")),
    ("label", key!("import-labels_in_cells")),
    ("mark", key!("import-labels_in_cells")),
];

pub fn is_it(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("ipuz(")
        || text.starts_with('{')
            && text.len() <= LONGEST_FILE
            && ["ipuz.org/", "ipuz.org\\/"].iter().any(|mark| text.contains(mark))
}

pub fn read(source: &Arc<Source>, problems: &mut Problems) -> Vec<Found> {
    let text = source.text.trim();
    let place = Place::of(source, &text[..1]);
    let json = text.strip_prefix("ipuz(").map_or(text, |inner| inner.trim_end_matches([')', ';']));
    let found = serde_json::from_str(json).map_err(|error| syntax(source, &error)).and_then(|file| {
        let board = Arc::new(crossword(&file).map_err(|problem| problem.within(source.name.as_str()))?);
        let mut told = Told::default();
        for key in ["title", "author", "difficulty"] {
            note(&mut told, key, &prose(&file[key]).into());
        }
        Ok(Found::new(board, place).with(&told))
    });
    problems.keep(found).into_iter().collect()
}

pub fn unprintable(what: Key) -> Problem {
    problem!("import-crossword_unprintable", what = what)
}

fn scalar(value: &Value) -> Option<String> {
    value.as_str().map(|text| text.trim().into()).or(value.as_i64().map(|number| number.to_string()))
}

/// Its texts are HTML. A tag that is not of formatting is text.
fn prose(value: &Value) -> Option<String> {
    let mut text = scalar(value)?;
    for tag in ["i", "b", "u", "s", "em", "strong", "sub", "sup", "small", "big", "span", "p", "br", "br/", "br /"] {
        let gap = if tag == "p" || tag.starts_with("br") { " " } else { "" };
        text = [format!("<{tag}>"), format!("</{tag}>")]
            .iter()
            .fold(text, |text, tag| text.replace(tag, gap).replace(&tag.to_uppercase(), gap));
    }
    let text = html_escape::decode_html_entities(&text).replace(char::is_control, " ");
    Some(Vec::from_iter(text.split_whitespace()).join(" ")).filter(|text| !text.is_empty())
}

/// A cell is its value, or an object that has it under this key.
fn inner<'a>(cell: &'a Value, key: &str) -> &'a Value {
    if cell.is_object() { &cell[key] } else { cell }
}

fn size(file: &Value) -> Result<Size, Problem> {
    let side = |key: &str| scalar(&file["dimensions"][key]).and_then(|side| side.parse().ok()).unwrap_or(0);
    let size = Size { width: side("width"), height: side("height") };
    if size.shorter() < 2 || size.longer() > LONGEST_SIDE {
        return Err(problem!("import-crossword_size", size = size, most = LONGEST_SIDE));
    }
    Ok(size)
}

fn crossword(file: &Value) -> Result<Crossword, Problem> {
    let kinds = file["kind"].to_string();
    if !kinds.contains("ipuz.org/crossword") {
        return Err(unprintable(key!("import-other_than_crossword")));
    }
    for (kind, what) in [("diagramless", key!("import-diagramless")), ("arrowword", key!("import-clues_in_cells"))] {
        if kinds.contains(kind) {
            return Err(unprintable(what));
        }
    }
    let (size, block) = (size(file)?, scalar(&file["block"]).unwrap_or("#".into()));
    let at = |key: &str, cell: Cell| &file[key][usize::from(cell.row)][usize::from(cell.col)];
    let is_block = |cell: Cell| {
        [("puzzle", "cell"), ("solution", "value")]
            .iter()
            .any(|(key, name)| scalar(inner(at(key, cell), name)).as_ref() == Some(&block))
    };
    let is_open = |cell: Cell| !at("puzzle", cell).is_null() && !is_block(cell);
    let (mut extras, mut letters) = (Extras::default(), Vec::new());
    for cell in size.cells() {
        let text =
            scalar(inner(at("solution", cell), "value")).filter(|text| !text.is_empty() && at("solution", cell) != 0);
        let text = text.map(|text| text.to_uppercase()).filter(|_| is_open(cell));
        if is_open(cell)
            && text.as_ref().is_none_or(|text| text.starts_with(['#', '.']) || text.contains(char::is_control))
        {
            return Err(problem!("import-crossword_without_solution", cell = cell));
        }
        letters.push(text.as_ref().and_then(|text| text.chars().next()));
        extras.rebus.extend(text.filter(|text| text.chars().count() > 1).map(|text| (cell, text)));
        let style = &at("puzzle", cell)["style"];
        read_style(style.as_str().map_or(style, |name| &file["styles"][name]), cell, is_open(cell), &mut extras)?;
    }
    let mut grid = Crisscross::of_letters(size, letters, |letters| Word {
        text: String::from_iter(&letters),
        letters,
        clue: None,
    });
    let is_in_word = |cell: &Cell| grid.words.iter().any(|laid| laid.cells().any(|(own, _)| own == *cell));
    if grid.words.is_empty() || !grid.cells().all(|cell| is_in_word(&cell)) {
        return Err(unprintable(key!("import-cells_in_no_word")));
    }
    grid.starters = grid
        .cells()
        .filter(|&cell| scalar(&at("puzzle", cell)["value"]).is_some_and(|text| !text.is_empty()))
        .collect();

    // Clues name each other by the file's numbers, so those must be the ones that we print.
    let (empty, starts) = (scalar(&file["empty"]).unwrap_or("0".into()), grid.starts());
    let label =
        |cell: Cell| scalar(inner(at("puzzle", cell), "cell")).filter(|label| *label != empty && !label.is_empty());
    if grid.cells().any(|cell| label(cell) != starts.binary_search(&cell).ok().map(|at| (at + 1).to_string())) {
        return Err(unprintable(key!("import-own_numbers")));
    }
    let mut clues = clues(file)?;
    for laid in &mut grid.words {
        let number = starts.partition_point(|&start| start <= laid.from);
        let way = if laid.way == ACROSS { key!("across") } else { key!("down") };
        let lacking =
            || problem!("import-crossword_without_clue", word = Phrase::Spaced(vec![number.into(), way.into()]));
        laid.word.clue = Some(clues.remove(&(laid.way, number.to_string())).ok_or_else(lacking)?);
    }
    if !clues.is_empty() {
        return Err(unprintable(key!("import-clues_without_words")));
    }
    extras.preamble =
        ["intro", "notes"].iter().filter_map(|key| prose(&file[key])).reduce(|first, second| first + " " + &second);
    extras.copyright = prose(&file["copyright"]);
    let is_free = !size.cells().any(is_block) && grid.cells().count() < size.area() && grid.is_sound();
    Ok(Crossword { extras, ..Crossword::new(grid, if is_free { Look::Free } else { Look::Setters }) })
}

fn read_style(style: &Value, cell: Cell, is_open: bool, extras: &mut Extras) -> Result<(), Problem> {
    if let Some(&(_, what)) = UNPRINTED.iter().find(|(key, _)| !style[key].is_null() && style[key] != "") {
        return Err(unprintable(what));
    }
    match style["shapebg"].as_str() {
        Some("circle") => extras.circled.extend(is_open.then_some(cell)),
        Some(_) => return Err(unprintable(key!("import-shapes_in_cells"))),
        None => {}
    }
    let is_coloured = scalar(&style["color"]).is_some_and(|colour| !colour.trim_matches(['#', 'f', 'F']).is_empty());
    extras.shaded.extend((is_open && (is_coloured || style["highlight"] == true)).then_some(cell));
    Ok(())
}

/// By their ways and numbers.
fn clues(file: &Value) -> Result<BTreeMap<(Way, String), String>, Problem> {
    let way = |name: &str| match name.split(':').next().unwrap_or_default().to_lowercase().as_str() {
        "across" => Ok(ACROSS),
        "down" => Ok(DOWN),
        _ => Err(unprintable(key!("import-other_directions"))),
    };
    let mut clues = BTreeMap::new();
    for (name, list) in file["clues"].as_object().into_iter().flatten() {
        for clue in list.as_array().into_iter().flatten() {
            let (number, text) = if clue.is_array() { (&clue[0], &clue[1]) } else { (&clue["number"], &clue["clue"]) };
            let (number, mut text) = (
                scalar(number).ok_or_else(|| unprintable(key!("import-own_numbers")))?,
                prose(text).unwrap_or_default(),
            );
            if let Some(lengths) =
                scalar(&clue["enumeration"]).filter(|_| file["showenumerations"] != false && !text.ends_with(')'))
            {
                text += &format!("\u{a0}({})", lengths.replace(", ", ",").replace(' ', ","));
            }
            // A word that goes on elsewhere need not have a clue there.
            for further in clue["continued"].as_array().into_iter().flatten() {
                let place = (
                    way(further["direction"].as_str().unwrap_or(name))?,
                    scalar(&further["number"]).unwrap_or_default(),
                );
                clues.entry(place).or_insert_with(|| format!("→ {number}"));
            }
            clues.insert((way(name)?, number), text);
        }
    }
    Ok(clues)
}
