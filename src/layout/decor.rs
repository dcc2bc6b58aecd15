//! What a publisher adds to the pages of puzzles.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::theme::Rgb;
use crate::canvas::{Colours, Picture, Point};
use crate::input::Keyword;
use crate::kinds::drawings::Art;
use crate::pictures::{self, Setting};
use crate::problem::Place;
use crate::words::{Key, key};

#[derive(Clone, Debug, Default)]
pub struct Decor {
    pub border: Border,
    pub own_border: Option<Arc<Picture>>,
    pub background: Option<Arc<Picture>>,
    pub picture: Supply<Motif>,
    pub note: Supply<String>,
    pub blanks: Vec<Blank>,
    pub colour: Option<Rgb>,
    /// Of its table.
    pub place: Option<Place>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Border {
    #[default]
    None,
    Line,
    Double,
    Corners,
    Pictures,
}

impl Keyword for Border {
    const WHAT: Key = key!("keyword-frame");
    const NAMES: &'static [(&'static str, Self)] = &[
        ("none", Self::None),
        ("line", Self::Line),
        ("double", Self::Double),
        ("corners", Self::Corners),
        ("pictures", Self::Pictures),
    ];
    const ALIASES: &'static [(&'static str, Self)] =
        &[("false", Self::None), ("true", Self::Line), ("corner", Self::Corners), ("picture", Self::Pictures)];
}

/// For the reader to fill in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blank {
    Done,
    Time,
    Date,
    Name,
}

impl Keyword for Blank {
    const WHAT: Key = key!("keyword-field");
    const NAMES: &'static [(&'static str, Self)] =
        &[("done", Self::Done), ("time", Self::Time), ("date", Self::Date), ("name", Self::Name)];
}

/// Where each page gets a thing from.
#[derive(Clone, Debug, Default)]
pub enum Supply<T> {
    #[default]
    None,
    OfTopic,
    /// There is one at least.
    InTurn(Arc<[T]>),
}

impl<T: Clone> Supply<T> {
    pub fn get(&self, turn: usize, of_topic: impl FnOnce() -> Option<T>) -> Option<T> {
        match self {
            Self::None => None,
            Self::OfTopic => of_topic(),
            Self::InTurn(all) => Some(all[turn % all.len()].clone()),
        }
    }

    /// Whether both are the same list, which then runs on from one section to the next.
    pub fn is_shared_with(&self, other: &Self) -> bool {
        matches!((self, other), (Self::InTurn(own), Self::InTurn(other)) if Arc::ptr_eq(own, other))
    }
}

#[derive(Clone, Debug)]
pub enum Motif {
    Art(Art),
    Own(Arc<Picture>),
}

impl Motif {
    pub fn picture(&self, is_in_colour: bool) -> Arc<Picture> {
        type Read = HashMap<(Art, bool), Arc<Picture>>;
        static READ: LazyLock<Mutex<Read>> = LazyLock::new(Mutex::default);
        let art = match self {
            Self::Own(picture) => return picture.clone(),
            Self::Art(art) => *art,
        };
        let known = || READ.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(picture) = known().get(&(art, is_in_colour)) {
            return picture.clone();
        }
        let colours = if is_in_colour { Colours::Rgb } else { Colours::Grey };
        let setting = Setting { colours, room: Point::new(200.0, 200.0), covers: false };
        let read = pictures::picture(art.name(), art.svg(is_in_colour).into(), setting);
        let picture = Arc::new(read.expect("the tests read every drawing").0);
        known().entry((art, is_in_colour)).or_insert(picture).clone()
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self, Self::Art(_))
    }
}

/// Of a maze: who wants to get where.
#[derive(Clone, Debug)]
pub struct Story {
    pub title: String,
    pub ends: [Motif; 2],
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Edition;
    use crate::canvas::Content;
    use crate::kinds::drawings;
    use crate::kinds::vocabulary::Topic;
    use crate::layout::theme;
    use crate::words::Language;

    #[test]
    fn every_drawing_is_drawn_in_shapes() {
        assert!(drawings::names().count() >= 400);
        for language in Language::all() {
            for collection in Topic::all(language, Edition::LATEST).iter().filter_map(|topic| topic.collection) {
                assert_eq!(
                    drawings::of_collection(collection).filter_map(|art| drawings::named(art.name())).count(),
                    6
                );
            }
        }
        for name in drawings::names().chain(theme::ALL.iter().flat_map(|theme| theme.motifs())) {
            for is_in_colour in [false, true] {
                let picture = Motif::Art(drawings::named(name).unwrap()).picture(is_in_colour);
                assert!(matches!(&picture.content, Content::Shapes(shapes) if !shapes.is_empty()), "{name}");
            }
        }
    }
}
