//! Calcudoku with only some signs. Each choice is a style, so that an ID can say it.

use crate::board::{Style, StyleNames};
use crate::input::is_dash;
use crate::kinds::cages::Op::{self, Add, Divide, Multiply, Subtract};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key};

macro_rules! style {
    ($name:literal, $letter:literal) => {
        Style(&StyleNames { narrows_rules: true, ..StyleNames::new($name, $letter) })
    };
}

/// Each has + or ×, which alone can join more than two cells.
const CHOICES: [(Style, &[Op]); 12] = [
    (Style::STANDARD, &[Add, Subtract, Multiply, Divide]),
    (style!("plus", b'A'), &[Add]),
    (style!("plus-minus", b'B'), &[Add, Subtract]),
    (style!("plus-times", b'C'), &[Add, Multiply]),
    (style!("plus-divide", b'D'), &[Add, Divide]),
    (style!("plus-minus-times", b'E'), &[Add, Subtract, Multiply]),
    (style!("plus-minus-divide", b'F'), &[Add, Subtract, Divide]),
    (style!("plus-times-divide", b'G'), &[Add, Multiply, Divide]),
    (style!("times", b'H'), &[Multiply]),
    (style!("minus-times", b'J'), &[Subtract, Multiply]),
    (style!("times-divide", b'K'), &[Multiply, Divide]),
    (style!("minus-times-divide", b'M'), &[Subtract, Multiply, Divide]),
];

pub const STYLES: [Style; CHOICES.len()] = {
    let (mut styles, mut at) = ([Style::STANDARD; CHOICES.len()], 0);
    while at < styles.len() {
        styles[at] = CHOICES[at].0;
        at += 1;
    }
    styles
};

pub fn of(style: Style) -> &'static [Op] {
    CHOICES.iter().find(|(own, _)| *own == style).unwrap_or(&CHOICES[0]).1
}

/// From signs such as "+-", in any order.
pub fn parse(text: &str) -> Result<Style, Problem> {
    let hint = key!("recipe-calcudoku_signs");
    let op = |sign: char| match sign {
        '+' => Ok(Add),
        '*' | 'x' | 'X' | '×' | '·' => Ok(Multiply),
        '/' | ':' | '÷' => Ok(Divide),
        _ if is_dash(sign) => Ok(Subtract),
        _ => Err(problem!("recipe-not_a_calcudoku_sign", sign = Phrase::quoted(&sign.to_string())).hint(hint)),
    };
    let ops = text.chars().filter(|&c| !c.is_whitespace() && c != ',').map(op).collect::<Result<Vec<_>, _>>()?;
    let found = CHOICES.iter().find(|(_, own)| Op::ALL.iter().all(|op| own.contains(op) == ops.contains(op)));
    found
        .map(|&(style, _)| style)
        .ok_or_else(|| problem!("recipe-too_few_signs", signs = Phrase::quoted(text)).hint(hint))
}
