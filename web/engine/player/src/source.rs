//! What follows the `#` of a link: an ID, or the puzzle itself.

use thermobook::problem::Problem;
use thermobook::puzzle::{Carried, Id, Proved, Puzzle, Rating, title};
use thermobook::words::Words;

use crate::types::Caption;

pub enum Source {
    Id(Id),
    Link(String, Carried),
}

pub enum Verified {
    Rebuilt(Puzzle),
    Carried(Proved),
}

impl Verified {
    pub fn proved(&self) -> &Proved {
        match self {
            Self::Rebuilt(puzzle) => puzzle.proved(),
            Self::Carried(proved) => proved,
        }
    }
}

impl Source {
    pub fn read(typed: &str) -> Result<Self, Problem> {
        if Carried::is_meant(typed) {
            return Ok(Self::Link(Carried::tidy(typed), Carried::read(typed)?));
        }
        Id::parse(typed).map(Self::Id)
    }

    /// What progress is saved under.
    pub fn name(&self) -> String {
        match self {
            Self::Id(id) => id.to_string(),
            Self::Link(text, _) => text.clone(),
        }
    }

    pub fn verified(&self) -> Result<Verified, Problem> {
        match self {
            Self::Id(id) => Puzzle::make(*id).map(Verified::Rebuilt),
            Self::Link(_, carried) => carried.proved().map(Verified::Carried),
        }
    }

    pub fn caption(&self, words: &Words) -> Caption {
        let (kind, size, title, by, level) = match self {
            Self::Id(id) => {
                let target = id.recipe.target();
                (id.recipe.kind(), target.size, title(id.recipe.kind(), target), None, Some(Rating::Ours(target.level)))
            }
            Self::Link(_, Carried { board, credit }) => {
                (board.kind(), board.size(), credit.title.clone(), credit.by.clone(), credit.level.clone())
            }
        };
        Caption {
            id: self.name(),
            is_carried: matches!(self, Self::Link(..)),
            kind: words.get(kind.label).into(),
            title,
            by,
            level: level.map(|level| match level {
                Rating::Ours(level) => words.get(level.label()).into(),
                Rating::Other(name) => name,
            }),
            size: kind
                .size_name(size)
                .filter(|_| kind.is_sized_in_cells() || matches!(self, Self::Id(_)))
                .filter(|name| name.contains('x')),
            width: size.width,
            height: size.height,
        }
    }
}
