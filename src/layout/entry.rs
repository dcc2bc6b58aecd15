//! What layout knows of each puzzle. Pages can be planned from this before any puzzle exists.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use chrono::NaiveDate;

use crate::board::{AnyBoard, Edition, Kind, Listing, Size, Style, Takes};
use crate::kinds::vocabulary::Topic;
use crate::puzzle::{Credit, Description, Id, Model, Own, Puzzle, title};
use crate::words::{Key, Language, Words, key, phrase};

/// A puzzle's place in a book.
#[derive(Clone, Debug)]
pub struct Entry {
    pub description: Description,
    /// Only a generated puzzle has one.
    pub id: Option<Id>,
    pub date: Option<NaiveDate>,
    /// A setter's, or the title of its words.
    pub credit: Option<Arc<Credit>>,
    /// For the built-in picture that it uses.
    pub picture_credit: Option<Key>,
    pub topic: Option<&'static Topic>,
    /// Only one with no ID is known yet.
    own: Option<Arc<Own>>,
    /// Of one whose page depends on its words, once it is made.
    board: Option<AnyBoard>,
}

impl Entry {
    pub fn generated(id: Id, date: Option<NaiveDate>) -> Self {
        let target = id.recipe.target();
        let credit =
            title(id.recipe.kind(), target).map(|title| Arc::new(Credit { title: Some(title), ..Credit::default() }));
        let picture_credit = target.subject.picture.and_then(|_| (id.recipe.gallery()?.credit)(target));
        Self {
            description: id.recipe.description(),
            id: Some(id),
            date,
            credit,
            picture_credit,
            topic: Topic::of(target.subject),
            own: None,
            board: None,
        }
    }

    pub fn made(puzzle: &Puzzle, date: Option<NaiveDate>) -> Self {
        let mut entry = Self::generated(puzzle.id(), date);
        if puzzle.id().recipe.likely_frame().is_some() {
            (entry.description.frame, entry.board) = (puzzle.board().frame(), Some(puzzle.shared_board()));
        }
        entry
    }

    pub fn own(own: &Arc<Own>, date: Option<NaiveDate>) -> Self {
        let (credit, picture_credit) = (Some(own.credit.clone()), own.picture_credit);
        Self {
            description: own.description(),
            id: None,
            date,
            credit,
            picture_credit,
            topic: own.topic,
            own: Some(own.clone()),
            board: Some(own.proved.shared_board()),
        }
    }

    /// The words that its grid needs room for.
    pub fn listing(&self, showing: Showing, language: Language) -> Option<Listing> {
        let (kind, target) = (self.description.kind, self.id.map(|id| id.recipe.target()));
        match (&self.board, showing) {
            (Some(board), Showing::Puzzle) => board.listing(),
            (Some(board), Showing::Answer) => board.remark(language).map(Listing::Remark),
            (None, Showing::Puzzle) => (kind.maker?.listing)(target?),
            (None, Showing::Answer) => (kind.maker?.remark)(target?, language).map(Listing::Remark),
        }
    }

    /// What any puzzle of its recipe is likely to have, if its own words are others.
    pub fn likely_listing(&self) -> Option<Listing> {
        (self.description.kind.maker?.listing)(self.id.filter(|_| self.board.is_some())?.recipe.target())
    }

    /// What an example should have in common with it.
    pub fn model(&self) -> Option<Model> {
        match (self.id, self.listing(Showing::Puzzle, Language::default())) {
            (Some(id), _) => Some(Model::Recipe(id.recipe)),
            (None, Some(Listing::Words(groups))) => {
                Some(Model::Words(groups.into_iter().flat_map(|group| group.items).map(|[_, word]| word).collect()))
            }
            (None, _) => self.description.frame.is_dense().then_some(Model::Dense),
        }
    }

    /// As it would be in a square of this side, if it exists there. For planning only.
    pub fn resized(&self, side: usize) -> Option<Self> {
        let (kind, size) = (self.description.kind, Size::square(side));
        if !kind.is_sized_in_cells() && !kind.takes(Takes::Counting) {
            return None;
        }
        let Some(id) = self.id else {
            let is_dense = self.description.frame.is_dense();
            let catalogue = kind.free_form().filter(|_| !is_dense).unwrap_or(kind.catalogue(Edition::LATEST));
            let frame = if is_dense { self.description.frame.resized(size) } else { (kind.frame)(size) };
            let description = Description { size, frame, ..self.description };
            return catalogue.sizes.has(size).then(|| Self { description, ..self.clone() });
        };
        let recipe = id.recipe.resized(size)?;
        Some(Self::generated(Id::derive(recipe, ""), self.date))
    }

    /// The end of its link, if it has no ID.
    pub fn carried(&self) -> Option<&str> {
        self.own.as_ref()?.carried()
    }

    /// That of its topic too.
    pub fn title(&self) -> Option<&str> {
        self.credit.as_ref()?.title.as_deref()
    }

    /// What its setter or its list calls it.
    pub fn own_title(&self) -> Option<&str> {
        self.title().filter(|_| self.id.is_none())
    }

    /// As it is printed, if it is.
    pub fn level_name(&self, words: &Words) -> Option<String> {
        let own = |name: &str| {
            if name.contains(char::is_alphabetic) || !name.contains(char::is_numeric) {
                name.into()
            } else {
                words.say(&phrase!("level_number", level = name.to_string()))
            }
        };
        let ours = self.description.level.map(|level| words.get(level.label()).into());
        ours.or_else(|| self.credit.as_ref()?.other_level().map(own))
    }
}

/// Whether our logic finishes all that are of a kind with logic.
pub fn are_logical(entries: &[Entry]) -> bool {
    entries.iter().all(|entry| entry.description.logic.is_some() || entry.description.kind.course.is_none())
}

/// What a book can promise of them.
pub fn promise<'a>(words: &'a Words, entries: &[Entry]) -> &'a str {
    let (unique, answers) = (key!("promise_unique"), key!("promise_answers"));
    // No proof says that a clue has only one answer. A spec that has its own words for the one sentence keeps them.
    let has_clues = entries.iter().any(|entry| entry.description.kind.takes(Takes::Clues));
    let is_own = words.is_replaced(unique) && !words.is_replaced(answers);
    let are_logical = entries.iter().all(|entry| entry.description.logic.is_some());
    words.get(if are_logical {
        key!("promise")
    } else if has_clues && !is_own {
        answers
    } else {
        unique
    })
}

/// The names of those whose facts are the answers of cryptograms.
pub fn coded_topics(entries: &[Entry]) -> HashSet<&'static str> {
    let coded = entries.iter().filter(|entry| entry.description.kind.takes(Takes::Texts));
    coded.filter_map(|entry| Some(entry.topic?.name)).collect()
}

/// The kinds among the entries, each once, in the order in which they first come.
pub fn kinds_of(entries: &[Entry]) -> Vec<Kind> {
    let mut kinds = Vec::new();
    for entry in entries {
        if !kinds.contains(&entry.description.kind) {
            kinds.push(entry.description.kind);
        }
    }
    kinds
}

/// The same, with the commonest first.
pub fn commonest_kinds(entries: &[Entry]) -> Vec<Kind> {
    let mut kinds = kinds_of(entries);
    kinds.sort_by_cached_key(|&kind| Reverse(entries.iter().filter(|entry| entry.description.kind == kind).count()));
    kinds
}

/// The longer side of a middling puzzle of the kind.
pub fn usual_side(entries: &[Entry], kind: Kind) -> usize {
    let of_kind = entries.iter().filter(|entry| entry.description.kind == kind);
    let mut sides: Vec<_> = of_kind.map(|entry| entry.description.size.longer()).collect();
    sides.sort_unstable();
    sides.get(sides.len().saturating_sub(1) / 2).copied().unwrap_or(0)
}

/// That of its first puzzle. Not a style of pictures, since an example would give away one of the book's.
pub fn usual_style(entries: &[Entry], kind: Kind) -> Option<Style> {
    let recipe = entries.iter().find_map(|entry| entry.id.map(|id| id.recipe).filter(|recipe| recipe.kind() == kind));
    recipe.filter(|recipe| !recipe.uses_pictures_up()).map(|recipe| recipe.target().style)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Puzzle,
    Answer,
}

impl Showing {
    pub const BOTH: [Self; 2] = [Self::Puzzle, Self::Answer];
}
