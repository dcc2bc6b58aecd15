//! What the game IDs of Simon Tatham's puzzles have in common.

use super::rows::check_size;
use crate::board::Size;
use crate::problem;
use crate::problem::Problem;

/// Such as `10x8t0:a3b2`.
pub struct GameId<'a> {
    pub size: Size,
    /// What follows the size.
    pub flags: &'a str,
    pub description: &'a str,
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    Some((digits.parse().ok()?, rest))
}

impl<'a> GameId<'a> {
    /// Of a game whose grids have a width and a height.
    pub fn parse(text: &'a str) -> Option<Self> {
        let (parameters, description) = text.split_once(':')?;
        let (width, rest) = leading_number(parameters)?;
        let (height, flags) = leading_number(rest.strip_prefix('x')?)?;
        Some(Self { size: Size { width, height }, flags, description })
    }
}

pub fn damaged() -> Problem {
    problem!("kind-damaged_game_id")
}

/// Row by row. A small letter stands for so many cells with no clue, from a for one.
pub fn cells<T: Clone>(
    description: &str,
    size: Size,
    clue: impl Fn(char) -> Option<T>,
) -> Result<Vec<Option<T>>, Problem> {
    let count = check_size(size)?.cells().count();
    let mut cells = Vec::new();
    for sign in description.chars().take(count + 1) {
        match sign {
            'a'..='z' => cells.extend(vec![None; usize::from(sign as u8 - b'a') + 1]),
            _ => cells.push(Some(clue(sign).ok_or_else(damaged)?)),
        }
    }
    if cells.len() == count { Ok(cells) } else { Err(damaged()) }
}
