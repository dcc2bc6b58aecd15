//! The kinds of puzzle, a folder each, and what some of them share.

pub mod arrowword;
pub mod binary;
pub mod bridges;
pub mod cages;
pub mod calcudoku;
pub mod cipher;
pub mod codeword;
pub mod constraints;
pub mod crisscross;
pub mod crossword;
pub mod cryptogram;
pub mod deduction;
pub mod dense;
pub mod diagonal;
pub mod dot_to_dot;
pub mod drawings;
pub mod futoshiki;
pub mod game_id;
pub mod jigsaw;
pub mod kakuro;
pub mod killer;
pub mod latin;
pub mod logic_grid;
pub mod maze;
pub mod nonogram;
pub mod regions;
pub mod rows;
pub mod samurai;
pub mod scramble;
pub mod skyscrapers;
pub mod slitherlink;
pub mod star_battle;
pub mod sudoku;
pub mod suguru;
pub mod thermo_sudoku;
pub mod thermometers;
pub mod told;
pub mod tubes;
pub mod vocabulary;
pub mod word_fit;
pub mod word_search;
pub mod written;
mod frozen {
    pub mod icons;
    pub mod likeness;
    pub mod packs;
    pub mod shapes;
}

use self::frozen::likeness;
pub use self::frozen::{icons, packs, shapes};
use crate::board::{Kind, Style};
use crate::input::{fold, unknown};
use crate::problem::Problem;
use crate::words::{Phrase, key};

/// In the order in which they are offered.
pub static ALL: &[Kind] = &[
    thermometers::KIND,
    thermo_sudoku::KIND,
    sudoku::KIND,
    diagonal::KIND,
    jigsaw::KIND,
    killer::KIND,
    samurai::KIND,
    futoshiki::KIND,
    calcudoku::KIND,
    slitherlink::KIND,
    kakuro::KIND,
    skyscrapers::KIND,
    suguru::KIND,
    binary::KIND,
    star_battle::KIND,
    bridges::KIND,
    nonogram::KIND,
    word_search::KIND,
    word_fit::KIND,
    crossword::KIND,
    arrowword::KIND,
    codeword::KIND,
    scramble::KIND,
    cryptogram::KIND,
    logic_grid::KIND,
    maze::KIND,
    dot_to_dot::KIND,
];

/// What a spec or a command gets that names no kind. Permanent.
pub static DEFAULT: Kind = thermometers::KIND;

pub fn find(text: &str) -> Option<Kind> {
    let folded = fold(text);
    let is_named = |kind: &Kind| kind.aliases.iter().chain([&kind.name]).any(|name| fold(name) == folded);
    ALL.iter().copied().find(is_named)
}

pub fn parse(text: &str) -> Result<Kind, Problem> {
    find(text).ok_or_else(|| unknown(key!("recipe-kind"), text, &names()))
}

pub fn names() -> Vec<&'static str> {
    ALL.iter().map(|kind| kind.name).collect()
}

/// "a, b or c", for help texts.
pub fn choices() -> String {
    Phrase::any(names()).to_string()
}

/// Those of all kinds, each once.
pub fn styles() -> Vec<Style> {
    let mut styles = Vec::new();
    for &style in ALL.iter().flat_map(|kind| kind.catalogues).flat_map(|catalogue| catalogue.styles) {
        if !styles.contains(&style) {
            styles.push(style);
        }
    }
    styles
}

pub fn parse_style(text: &str) -> Result<Style, Problem> {
    let (folded, styles) = (fold(text), styles());
    let is_named = |style: &Style| style.0.aliases.iter().chain([&style.name()]).any(|name| fold(name) == folded);
    let names: Vec<_> = styles.iter().map(|style| style.name()).collect();
    styles.into_iter().find(is_named).ok_or_else(|| unknown(key!("recipe-style"), text, &names))
}
