//! Which drawings a book has, and whom it must thank for them.

use super::decor::{Border, Motif, Supply};
use super::design::{Design, Section};
use super::entry::Entry;
use crate::kinds::drawings;
use crate::words::{Ages, key};

/// A frame or a cover has no more different ones.
const MOST: usize = 6;
/// A book whose topics are of no more collections is about those.
const FEW_COLLECTIONS: usize = 2;

fn of_topic(entry: &Entry) -> Option<Motif> {
    drawings::named(entry.topic?.picture?).map(Motif::Art)
}

/// The commonest, and of those the first.
fn of_topics(entries: &[Entry]) -> Vec<Motif> {
    let mut counted: Vec<(&str, usize)> = Vec::new();
    for name in entries.iter().filter_map(|entry| entry.topic?.picture) {
        match counted.iter_mut().find(|(known, _)| *known == name) {
            Some((_, count)) => *count += 1,
            None => counted.push((name, 1)),
        }
    }
    counted.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counted.into_iter().filter_map(|(name, _)| drawings::named(name)).take(MOST).map(Motif::Art).collect()
}

impl Section {
    /// That of a page whose first puzzle this is.
    pub(super) fn picture(&self, entry: &Entry, turn: usize) -> Option<Motif> {
        self.decor.picture.get(turn, || of_topic(entry))
    }

    pub(super) fn has_pictures(&self, entries: &[Entry]) -> bool {
        let own = &entries[self.entries.clone()];
        match self.decor.picture {
            Supply::OfTopic => own.iter().any(|entry| entry.topic.is_some_and(|topic| topic.picture.is_some())),
            _ => self.picture(&own[0], 0).is_some(),
        }
    }

    /// Whether a word has its drawing beside it.
    pub(super) fn shows_words(&self) -> bool {
        self.ages.is_some_and(|ages| ages < Ages::TenToTwelve)
    }
}

impl Design {
    fn theme_motifs(&self) -> Vec<Motif> {
        self.theme.motifs().into_iter().filter_map(drawings::named).map(Motif::Art).collect()
    }

    fn named_motifs(sections: &[Section]) -> Option<Vec<Motif>> {
        sections.iter().find_map(|section| match &section.decor.picture {
            Supply::InTurn(all) => Some(all.iter().take(MOST).cloned().collect()),
            _ => None,
        })
    }

    /// For a frame, which many pages share.
    pub(super) fn border_motifs(&self, section: &Section, entries: &[Entry]) -> Vec<Motif> {
        let collections = crate::board::distinct(entries.iter().filter_map(|entry| entry.topic?.collection));
        let has_subject = (1..=FEW_COLLECTIONS).contains(&collections.len());
        let own = Self::named_motifs(std::slice::from_ref(section));
        own.unwrap_or_else(|| if has_subject { of_topics(entries) } else { self.theme_motifs() })
    }

    /// For its title page and its cover. It may have none.
    pub(super) fn motifs(&self, entries: &[Entry]) -> Vec<Motif> {
        let mut own = of_topics(entries);
        own.extend(Self::named_motifs(&self.sections).into_iter().flatten().filter(Motif::is_built_in));
        if !own.is_empty() || self.theme.is_illustrated() {
            own.extend(self.theme_motifs());
        }
        own.truncate(MOST);
        own
    }

    /// Whether its title page has those.
    pub(super) fn has_title_motifs(&self, entries: &[Entry]) -> bool {
        let has_pictures = |section: &Section| section.has_pictures(entries);
        self.template.front_matter && (self.theme.is_illustrated() || self.sections.iter().any(has_pictures))
    }

    /// What the book owes for the pictures in it and on it.
    pub(super) fn picture_credit(&self, entries: &[Entry]) -> Option<String> {
        let has_drawings = |section: &Section| {
            let is_own = matches!(&section.decor.picture, Supply::InTurn(all) if !all.iter().any(Motif::is_built_in));
            let has_words = || entries.iter().any(|entry| entry.description.kind.takes(crate::board::Takes::Words));
            !is_own && (section.decor.border == Border::Pictures || section.has_pictures(entries))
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
