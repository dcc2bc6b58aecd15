//! The built-in stories. In logic_grids.txt each is a block of lines, which start with what they are:
//!
//! ```text
//! = name | adults, mystery or children
//! title | ...
//! intro | ... with {N} for the number of people
//! names | heading | the people, in the plural | 8 names
//! plain | heading | who has {} | is said of them | is denied of them | 8 items    (three times)
//! order | the same, with items in equal steps
//! before | between an earlier and a later one | the other way round
//! exactly | the same two with a distance {} | the distances of 1 to 5 steps
//! question | for a mystery, with {} for an item of the first plain category
//! ending | with {} for the culprit
//! ```

use crate::board::{Edition, Subject};
use crate::kinds::packs::Packed;

static STORIES: Packed<Vec<Story>> = Packed::new("logic_grids.txt", |pack| {
    let lines = Vec::from_iter(pack.lines());
    lines.split(|line| line.is_empty()).map(|block| read(block).expect("the tests read every story")).collect()
});

pub struct Line {
    pub heading: &'static str,
    /// Who has an item, what is said of them, and its denial.
    pub phrases: [&'static str; 3],
    pub items: Vec<&'static str>,
}

pub struct Story {
    pub readers: &'static str,
    pub title: &'static str,
    pub intro: &'static str,
    pub people: &'static str,
    /// The names, three plain ones and the ordered one.
    pub lines: Vec<Line>,
    pub before: [&'static str; 2],
    pub exactly: [&'static str; 2],
    pub distances: Vec<&'static str>,
    /// Its question and its ending.
    pub mystery: Option<[&'static str; 2]>,
}

fn read(block: &[&'static str]) -> Option<Story> {
    let rows = Vec::from_iter(block.iter().map(|line| Vec::from_iter(line.split(" | "))));
    let field = |name: &str, at: usize| rows.iter().find(|row| row[0] == name)?.get(at).copied();
    let list = |text: &'static str| Vec::from_iter(text.split(", "));
    let mut lines = vec![Line {
        heading: field("names", 1)?,
        phrases: ["{}", "was {}", "was not {}"],
        items: list(field("names", 3)?),
    }];
    for row in &rows {
        if let ["plain" | "order", heading, who, is, not, items] = row[..] {
            lines.push(Line { heading, phrases: [who, is, not], items: list(items) });
        }
    }
    Some(Story {
        readers: rows.first()?.get(1)?,
        title: field("title", 1)?,
        intro: field("intro", 1)?,
        people: field("names", 2)?,
        lines,
        before: [field("before", 1)?, field("before", 2)?],
        exactly: [field("exactly", 1)?, field("exactly", 2)?],
        distances: list(field("exactly", 3)?),
        mystery: field("question", 1).zip(field("ending", 1)).map(Into::into),
    })
}

pub fn all() -> &'static [Story] {
    STORIES.get("en", Edition::Three).expect("the pack has them")
}

pub fn of(subject: Subject) -> Option<&'static Story> {
    let number = usize::from(subject.story?);
    all().get(number)
}
