//! Which drawings a book has, and whom it must thank for them.

use super::decor::{Border, Motif, Supply};
use super::design::{Design, Section};
use super::entry::Entry;
use crate::board::{Takes, distinct};
use crate::kinds::drawings::{self, Art};
use crate::words::{Ages, key};

/// A frame or a cover has no more different ones.
const MOST: usize = 6;
/// A book whose topics are of no more collections is about those.
const FEW_COLLECTIONS: usize = 2;
/// One of more is about nothing in particular, so a theme that has a subject speaks for it.
const MANY_COLLECTIONS: usize = 8;

fn of_topic(entry: &Entry) -> Option<Motif> {
    drawings::named(entry.topic?.picture?).map(Motif::Art)
}

/// The commonest first.
fn collections(entries: &[Entry]) -> Vec<&'static str> {
    let all = || entries.iter().filter_map(|entry| entry.topic?.collection);
    let mut names = distinct(all());
    names.sort_by_cached_key(|&name| std::cmp::Reverse(all().filter(|&own| own == name).count()));
    names
}

fn has_subject(entries: &[Entry]) -> bool {
    (1..=FEW_COLLECTIONS).contains(&collections(entries).len())
}

fn first_of(all: Vec<Art>) -> Vec<Motif> {
    let firsts = all.iter().enumerate().filter(|&(at, art)| !all[..at].contains(art));
    firsts.take(MOST).map(|(_, &art)| Motif::Art(art)).collect()
}

impl Section {
    /// That of a page whose first puzzle this is.
    pub(super) fn picture(&self, entry: &Entry, turn: usize) -> Option<Motif> {
        self.decor.picture.get(turn, || of_topic(entry))
    }

    pub(super) fn has_pictures(&self, entries: &[Entry]) -> bool {
        self.has_pictures_for(&entries[self.entries.clone()])
    }

    fn has_pictures_for(&self, own: &[Entry]) -> bool {
        match self.decor.picture {
            Supply::OfTopic => own.iter().any(|entry| entry.topic.is_some_and(|topic| topic.picture.is_some())),
            Supply::InTurn(_) => true,
            Supply::None => false,
        }
    }

    /// Whether a word has its drawing beside it.
    pub(super) fn shows_words(&self) -> bool {
        self.ages.is_some_and(|ages| ages < Ages::TenToTwelve)
    }
}

impl Design {
    fn theme_arts(&self) -> impl Iterator<Item = Art> {
        self.theme.motifs().into_iter().filter_map(drawings::named)
    }

    /// A die may suit a page about party games, but not the cover of a Christmas book. So of many topics, those come
    /// first whose drawings stand for their collection.
    fn of_topics(&self, entries: &[Entry]) -> Vec<Art> {
        let own = Vec::from_iter(entries.iter().filter_map(|entry| drawings::named(entry.topic?.picture?)));
        let lists =
            Vec::from_iter(collections(entries).into_iter().map(|name| Vec::from_iter(drawings::of_collection(name))));
        let telling = (0..MOST).flat_map(|at| lists.iter().filter_map(move |list| list.get(at).copied()));
        match distinct(own.iter().map(|art| art.name())).len() {
            // A few puzzles on this and that do not say what a book is about.
            _ if 2 * own.len() < entries.len() && !has_subject(entries) && !self.theme.is_illustrated() => Vec::new(),
            ..=MOST => own.iter().copied().chain(telling).collect(),
            _ if has_subject(entries) => telling.collect(),
            _ if lists.len() > MANY_COLLECTIONS && self.theme.is_illustrated() => Vec::new(),
            _ => self
                .theme_arts()
                .chain(lists.concat())
                .filter(|art| own.contains(art))
                .chain(own.iter().copied())
                .collect(),
        }
    }

    fn named_motifs(sections: &[Section]) -> Option<Vec<Motif>> {
        sections.iter().find_map(|section| match &section.decor.picture {
            Supply::InTurn(all) => Some(all.iter().take(MOST).cloned().collect()),
            _ => None,
        })
    }

    /// For a frame, which many pages share.
    pub(super) fn border_motifs(&self, section: &Section, entries: &[Entry]) -> Vec<Motif> {
        let ours =
            || first_of(if has_subject(entries) { self.of_topics(entries) } else { self.theme_arts().collect() });
        Self::named_motifs(std::slice::from_ref(section)).unwrap_or_else(ours)
    }

    /// For its title page and its cover. It may have none.
    pub(super) fn motifs(&self, entries: &[Entry]) -> Vec<Motif> {
        let named = Self::named_motifs(&self.sections).into_iter().flatten();
        let mut own =
            Vec::from_iter(named.filter_map(|motif| if let Motif::Art(art) = motif { Some(art) } else { None }));
        own.extend(self.of_topics(entries));
        if !own.is_empty() || self.theme.is_illustrated() {
            own.extend(self.theme_arts());
        }
        first_of(own)
    }

    /// Whether its title page has those.
    pub(super) fn has_title_motifs(&self, entries: &[Entry]) -> bool {
        let has_pictures = |section: &Section| section.has_pictures(entries);
        self.template.front_matter && (self.theme.is_illustrated() || self.sections.iter().any(has_pictures))
    }

    /// What the book owes for the pictures in it and on it. A worksheet gives only its section's entries.
    pub(super) fn picture_credit(&self, entries: &[Entry]) -> Option<String> {
        let has_drawings = |section: &Section| {
            let is_own = matches!(&section.decor.picture, Supply::InTurn(all) if !all.iter().any(Motif::is_built_in));
            let has_words = || entries.iter().any(|entry| entry.description.kind.takes(Takes::Words));
            !is_own && (section.decor.border == Border::Pictures || section.has_pictures_for(entries))
                || section.stories.iter().flat_map(|story| &story.ends).any(Motif::is_built_in)
                || section.shows_words() && has_words()
        };
        let has_cover = self.template.shop.is_some() && !self.motifs(entries).is_empty();
        let has_drawings = has_cover || self.has_title_motifs(entries) || self.sections.iter().any(has_drawings);
        let credits = [key!("pictures_credit"), key!("drawings_credit")].into_iter().filter(|&credit| {
            credit == key!("drawings_credit") && has_drawings
                || entries.iter().any(|entry| entry.picture_credit == Some(credit))
        });
        credits.map(|credit| self.words.get(credit).to_string()).reduce(|one, other| format!("{one}\n{other}"))
    }
}
