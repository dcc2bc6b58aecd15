//! The signs that people write for digits and for blanks.

use crate::input::lines::{BLANKS, is_box_drawing};
use crate::input::{UnicodeNormalization, is_dash, is_invisible};
use crate::problem;
use crate::problem::Problem;
use crate::words::Phrase;

/// The sides at which a grid has numbers of two digits.
const LARGE_SIDES: [usize; 2] = [12, 16];

/// What is written in a cell. Which digit that is depends on the rest of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Blank,
    Number(u8),
    /// A is 1.
    Letter(u8),
}

/// Which signs stand for a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blanks {
    /// Dashes only decorate.
    Usual,
    /// The usual ones and dashes.
    Any,
    /// The others may frame a line. A hyphen stands for any dash.
    Only(char),
}

impl Blanks {
    pub fn has(self, c: char) -> bool {
        match self {
            Self::Usual => BLANKS.contains(c),
            Self::Any => BLANKS.contains(c) || is_dash(c),
            Self::Only('-') => is_dash(c),
            Self::Only(sign) => c.eq_ignore_ascii_case(&sign),
        }
    }
}

pub fn is_decoration(c: char) -> bool {
    c.is_whitespace() || is_dash(c) || is_invisible(c) || is_box_drawing(c) || "|¦+=~,;:\"'`“”‘’[](){}!/\\".contains(c)
}

impl Symbol {
    pub fn of_char(c: char, blanks: Blanks) -> Option<Self> {
        match c.to_ascii_uppercase() {
            _ if blanks.has(c) => Some(Self::Blank),
            '0'..='9' => Some(Self::Number(c as u8 - b'0')),
            letter @ 'A'..='P' => Some(Self::Letter(letter as u8 - b'A' + 1)),
            _ => None,
        }
    }

    /// A cell that stands apart from its neighbours, so that it may be empty or have two digits.
    pub fn of_field(field: &str, blanks: Blanks) -> Option<Self> {
        // Programs that hold blanks as "not a number" write 4 as 4.0.
        let field = field.strip_suffix(".0").filter(|whole| !whole.is_empty()).unwrap_or(field);
        let mut chars = field.chars();
        match (chars.next(), chars.next(), chars.next()) {
            (None, ..) => Some(Self::Blank),
            (Some(c), None, _) => Self::of_char(c, blanks),
            (Some(a), Some(b), None) if a == b && blanks.has(a) => Some(Self::Blank),
            (Some('0' | '1'), Some(_), None) => field.parse().ok().filter(|&number| number <= 16).map(Self::Number),
            _ => None,
        }
    }

    /// Whether it is too high for a 4x4 grid.
    pub fn is_high(self) -> bool {
        matches!(self, Self::Number(5..) | Self::Letter(_))
    }
}

/// The cells on one line.
pub fn symbols(line: &str, blanks: Blanks) -> Result<Vec<Symbol>, Problem> {
    // This also undoes a word processor's "…" for three dots.
    let line: String = if line.is_ascii() { line.into() } else { line.nfkc().collect() };
    let separates = |c: char| is_decoration(c) && !blanks.has(c);
    let inner = line.trim_matches(|c: char| separates(c) || !blanks.has(c) && Blanks::Usual.has(c));
    let tokens: Vec<_> = inner.split(separates).filter(|token| !token.is_empty()).collect();
    if LARGE_SIDES.iter().any(|&side| tokens.len() == side || tokens.len() == side * side)
        && let Some(apart) = tokens.iter().map(|token| Symbol::of_field(token, blanks)).collect()
    {
        return Ok(apart);
    }
    let symbol = |c: char| {
        Symbol::of_char(c, blanks).ok_or_else(|| problem!("kind-not_a_digit", sign = Phrase::quoted(&c.to_string())))
    };
    tokens.iter().flat_map(|token| token.chars()).map(symbol).collect()
}

/// How a grid writes its digits.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Alphabet {
    /// 1 to 9 and then letters, with 0 for a blank.
    FromOne,
    FromZero,
    Letters,
}

fn alphabet(cells: &[Symbol], side: usize) -> Alphabet {
    if !LARGE_SIDES.contains(&side) {
        return Alphabet::FromOne;
    }
    if !cells.iter().any(|cell| matches!(cell, Symbol::Number(1..))) {
        return Alphabet::Letters;
    }
    let zeros = cells.iter().filter(|&&cell| cell == Symbol::Number(0)).count();
    let has_highest = cells.contains(&Symbol::Number(side as u8)) || cells.contains(&Symbol::Letter(side as u8 - 9));
    let blanks_are_apart = cells.contains(&Symbol::Blank) || zeros == side;
    if (1..=side).contains(&zeros) && blanks_are_apart && !has_highest { Alphabet::FromZero } else { Alphabet::FromOne }
}

/// The digits of a whole grid, with 0 for a blank. A mistake comes with the index of its cell.
pub fn digits(cells: &[Symbol], side: usize) -> Result<Vec<u8>, (usize, Problem)> {
    let alphabet = alphabet(cells, side);
    let digit = |(at, &cell): (usize, &Symbol)| {
        let digit = match (cell, alphabet) {
            (Symbol::Blank, _) => 0,
            (Symbol::Number(number), Alphabet::FromZero) => number + 1,
            (Symbol::Number(number), _) | (Symbol::Letter(number), Alphabet::Letters) => number,
            (Symbol::Letter(letter), Alphabet::FromZero) => letter + 10,
            (Symbol::Letter(letter), Alphabet::FromOne) => letter + 9,
        };
        if usize::from(digit) <= side {
            return Ok(digit);
        }
        let written = match cell {
            Symbol::Letter(letter) => char::from(b'A' + letter - 1).to_string(),
            _ => digit.to_string(),
        };
        Err((at, problem!("kind-digit_too_high", digit = written, side = side)))
    };
    cells.iter().enumerate().map(digit).collect()
}
