//! A setter's own puzzles in a section: its `file`, and its `[[section.puzzle]]` tables.

use std::sync::Arc;

use rayon::prelude::*;

use super::assets::Assets;
use super::design::{LONGEST_TITLE, printed};
use crate::book::plan::MOST_PUZZLES;
use crate::import;
use crate::input::{Fields, Keyword, Limit, Node};
use crate::kind::{AnyBoard, Edition, Level};
use crate::problem::{Error, Located, Place, Problem, Problems, Source};
use crate::puzzle::{Credit, Own};

pub const KEYS: &[&str] = &["file", "grid", "title", "by", "level"];
/// In characters.
const LONGEST_GRID: usize = 100_000;

/// What a table says of its puzzles.
#[derive(Clone)]
struct Said {
    credit: Arc<Credit>,
    level: Option<Level>,
}

type Unproved = (Located<AnyBoard>, Said);

/// Each is proved to have one solution. The section's `by` and `level` hold for all that give none.
pub fn read(fields: &mut Fields, assets: &Assets, edition: Edition) -> Vec<Located<Arc<Own>>> {
    let by = printed(fields, "by", LONGEST_TITLE, assets.fonts);
    let shared = Said { credit: Arc::new(Credit { title: None, by }), level: fields.value("level", Level::parse) };
    let mut found: Vec<Unproved> = from_file(fields, assets).into_iter().map(|board| (board, shared.clone())).collect();
    for node in fields.node("puzzle").map(Node::items).unwrap_or_default() {
        found.extend(one_table(node, &shared, assets, fields.problems));
    }
    if let Some((extra, _)) = found.get(MOST_PUZZLES) {
        let problem = Problem::new(format!("this makes more than {MOST_PUZZLES} puzzles, the limit for a book"));
        fields.problems.add(problem.hint("split it into volumes").at(&extra.place));
        return Vec::new();
    }
    let prove = |(Located { value: board, place }, Said { credit, level }): Unproved| match Own::new(
        board, level, credit, edition,
    ) {
        Ok(own) => Ok(Located { value: Arc::new(own), place }),
        Err(problem) => Err(problem.at(&place)),
    };
    let proved: Vec<_> = found.into_par_iter().with_max_len(1).map(prove).collect();
    proved.into_iter().filter_map(|own| fields.problems.keep(own)).collect()
}

fn from_file(fields: &mut Fields, assets: &Assets) -> Vec<Located<AnyBoard>> {
    let folder = assets.folder;
    let Some(source) = fields.get("file", |node| folder.files.text(&folder.find(node)?, Limit::PUZZLES)) else {
        return Vec::new();
    };
    import::located(&source.value).unwrap_or_else(|error| {
        fields.problems.add_all(error.problems().iter().map(|problem| problem.clone().at(&source.place)));
        Vec::new()
    })
}

fn from_text(fields: &mut Fields) -> Vec<Located<AnyBoard>> {
    let Some(Located { value: text, place }) = fields.get("grid", |node| node.text(LONGEST_GRID)) else {
        return Vec::new();
    };
    // A place in the text is of use only as a place in the spec.
    let in_spec = |own: Option<&Place>| own.map_or(place.clone(), |own| place.of_line(&text, own.line() - 1));
    let moved = |error: Error| {
        error
            .problems()
            .iter()
            .map(|own| Problem { place: Some(in_spec(own.place.as_ref())), ..own.clone() })
            .collect::<Vec<_>>()
    };
    match import::located(&Source::new("this grid", text.as_str())) {
        Ok(boards) => boards.into_iter().map(|board| Located { place: in_spec(Some(&board.place)), ..board }).collect(),
        Err(error) => {
            fields.problems.add_all(moved(error));
            Vec::new()
        }
    }
}

fn one_table(node: &Node, shared: &Said, assets: &Assets, problems: &mut Problems) -> Vec<Unproved> {
    let mut fields = Fields::new(node, KEYS, problems);
    let title = printed(&mut fields, "title", LONGEST_TITLE, assets.fonts);
    let by = printed(&mut fields, "by", LONGEST_TITLE, assets.fonts).or(shared.credit.by.clone());
    let level = fields.value("level", Level::parse).or(shared.level);
    let mut boards = from_file(&mut fields, assets);
    boards.extend(from_text(&mut fields));
    let mistake = match (fields.has("file"), fields.has("grid")) {
        (false, false) if !fields.has_bad_key => {
            Some(("this puzzle has no grid", "add file = \"...\" or grid = \"...\""))
        }
        (true, true) => Some(("this puzzle has both a file and a grid", "keep one")),
        _ if title.is_some() && boards.len() > 1 => Some((
            "this title is for one puzzle, and here are several",
            "give each a table of its own, or remove the title",
        )),
        _ => None,
    };
    if let Some((message, hint)) = mistake {
        fields.problems.add(Problem::new(message).hint(hint).at(&node.place));
    }
    let said = Said { credit: Arc::new(Credit { title, by }), level };
    boards.into_iter().map(|board| (board, said.clone())).collect()
}
