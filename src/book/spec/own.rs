//! A setter's own puzzles in a section: its `file`, and its `[[section.puzzle]]` tables.

use std::sync::Arc;

use rayon::prelude::*;

use super::assets::Assets;
use super::design::printed;
use super::keys;
use super::keys::limits::{LONGEST_GRID, LONGEST_TITLE};
use crate::board::{AnyBoard, Board, Edition, Kind, Level, Listing};
use crate::book::MOST_PUZZLES;
use crate::canvas::Fonts;
use crate::import::{self, Found};
use crate::input::{Fields, Keyword, Node};
use crate::problem;
use crate::problem::{Error, Located, Place, Problem, Problems, Remedy, Source};
use crate::puzzle::{Credit, Own, Rating, Told};

// In characters.
const LONGEST_SHOWN: usize = 1000;

/// Each is proved to have one solution. A puzzle's table counts for more than its file, and that
/// for more than its section. `kinds` are those that the section names.
pub fn read(fields: &mut Fields, kinds: &[Kind], assets: &Assets, edition: Edition) -> Vec<Located<Arc<Own>>> {
    let shared = Told { credit: by_and_level(fields, assets), ..Told::default() };
    let mut found = from_file(fields, kinds, assets);
    for node in fields.node("puzzle").map(Node::items).unwrap_or_default() {
        found.extend(one_table(node, kinds, assets, fields.problems));
    }
    if let Some(extra) = found.get(MOST_PUZZLES) {
        fields.problems.add(problem!("spec-too_many_puzzles", most = MOST_PUZZLES).at(&extra.place));
        return Vec::new();
    }
    let (fonts, cache) = (assets.fonts, assets.cache);
    let prove = |Found { board, place, told }: Found| {
        let told = told.unwrap_or_default().or(&shared);
        let printable = check_credit(&told.credit, fonts).and_then(|()| of_kind(board, kinds, told.unread.as_deref()));
        let printable = printable.and_then(|board| check_words(&*board, fonts).map(|()| board));
        let proved = |board: AnyBoard| {
            let source = || format!("{:?} {:?} {told:?} {edition:?}", board.kind(), board.json()).into();
            cache.remember(source, || Own::new(board.clone(), told.clone(), edition).map(Arc::new))
        };
        match printable.and_then(proved) {
            Ok(own) => Ok(Located { value: own, place }),
            Err(problem) => Err(problem.at(&place)),
        }
    };
    let proved: Vec<_> = found.into_par_iter().with_max_len(1).map(prove).collect();
    proved.into_iter().filter_map(|own| fields.problems.keep(own)).collect()
}

fn by_and_level(fields: &mut Fields, assets: &Assets) -> Credit {
    let by = printed(fields, "by", LONGEST_TITLE, assets.fonts);
    Credit { title: None, by, level: fields.value("level", Level::parse).map(Rating::Ours) }
}

fn check_credit(credit: &Credit, fonts: Option<&Fonts>) -> Result<(), Problem> {
    for text in [credit.title.as_deref(), credit.by.as_deref(), credit.other_level()].into_iter().flatten() {
        if text.chars().count() > LONGEST_TITLE {
            return Err(problem!("spec-long_credit", most = LONGEST_TITLE));
        }
        fonts.map_or(Ok(()), |fonts| fonts.check(text))?;
    }
    Ok(())
}

fn check_words(board: &dyn Board, fonts: Option<&Fonts>) -> Result<(), Problem> {
    let (Some(Listing::Words(groups) | Listing::Clues(groups)), Some(fonts)) = (board.listing(), fonts) else {
        return Ok(());
    };
    groups.iter().flat_map(|group| &group.items).try_for_each(|[_, text]| fonts.check(text))
}

/// Only a person can tell whether prose adds a rule. By naming the kind, they say that it does not.
fn of_kind(board: AnyBoard, named: &[Kind], unread: Option<&str>) -> Result<AnyBoard, Problem> {
    match (named, unread) {
        ([], None) => Ok(board),
        ([], Some(prose)) => {
            let mut shown: String = prose.replace(char::is_control, " ").chars().take(LONGEST_SHOWN).collect();
            shown += if prose.chars().nth(LONGEST_SHOWN).is_some() { "..." } else { "" };
            Err(problem!("spec-unread_words", words = shown, kind = board.kind().name))
        }
        _ => import::of_kind(board, named),
    }
}

fn from_file(fields: &mut Fields, kinds: &[Kind], assets: &Assets) -> Vec<Found> {
    let folder = assets.folder;
    let Some(source) = fields.get("file", |node| import::open(folder.files, &folder.find(node)?)) else {
        return Vec::new();
    };
    import::found(&source.value, kinds).unwrap_or_else(|error| {
        fields.problems.add_all(error.problems().iter().map(|problem| problem.clone().at(&source.place)));
        Vec::new()
    })
}

fn from_text(fields: &mut Fields, kinds: &[Kind]) -> Vec<Found> {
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
    match import::found(&Source::new("grid", text.as_str()), kinds) {
        Ok(boards) => boards.into_iter().map(|board| Found { place: in_spec(Some(&board.place)), ..board }).collect(),
        Err(error) => {
            fields.problems.add_all(moved(error));
            Vec::new()
        }
    }
}

fn one_table(node: &Node, kinds: &[Kind], assets: &Assets, problems: &mut Problems) -> Vec<Found> {
    let mut fields = Fields::new(node, &keys::PUZZLE.names(), problems);
    let title = printed(&mut fields, "title", LONGEST_TITLE, assets.fonts);
    let credit = Credit { title, ..by_and_level(&mut fields, assets) };
    let mut boards = from_file(&mut fields, kinds, assets);
    boards.extend(from_text(&mut fields, kinds));
    let mistake = match (fields.has("file"), fields.has("grid")) {
        (false, false) if !fields.has_bad_key => Some(problem!("spec-no_grid").hint(Remedy::AddGrid)),
        (true, true) => Some(problem!("spec-file_and_grid")),
        _ if credit.title.is_some() && boards.len() > 1 => Some(problem!("spec-title_for_several")),
        _ => None,
    };
    fields.problems.add_all(mistake.map(|problem| problem.at(&node.place)));
    for found in &mut boards {
        let told = found.told.get_or_insert_default();
        told.credit = credit.clone().or(&told.credit);
    }
    boards
}
