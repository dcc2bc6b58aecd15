//! Whom a book speaks to.

use std::sync::LazyLock;

use super::Language;
use super::language::{Table, load};
use crate::input::{Keyword, shipped};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    #[default]
    Adults,
    Children,
}

impl Keyword for Audience {
    const WHAT: &'static str = "audience";
    const NAMES: &'static [(&'static str, Self)] = &[("adults", Self::Adults), ("children", Self::Children)];
    const ALIASES: &'static [(&'static str, Self)] =
        &[("adult", Self::Adults), ("child", Self::Children), ("kids", Self::Children)];
}

impl Audience {
    /// The entries that it has in place of the usual ones.
    pub(super) fn table(self, language: Language) -> Option<&'static Table> {
        static TABLES: [LazyLock<Table>; 4] = [
            LazyLock::new(|| load(shipped!("languages/children/en.toml"))),
            LazyLock::new(|| load(shipped!("languages/children/de.toml"))),
            LazyLock::new(|| load(shipped!("languages/children/fr.toml"))),
            LazyLock::new(|| load(shipped!("languages/children/es.toml"))),
        ];
        (self == Self::Children).then(|| &*TABLES[language as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::placeholders::names;

    #[test]
    fn children_get_short_sentences_for_the_same_entries_in_every_language() {
        let table = |language: Language| Audience::Children.table(language).unwrap();
        for language in Language::all() {
            assert!(table(language).keys().eq(table(Language::English).keys()));
            for (key, text) in table(language) {
                assert!(names(text).iter().all(|name| names(&language.table()[key]).contains(name)), "{key}");
                assert!(text.split(['.', '?', ':']).all(|sentence| sentence.split(' ').count() <= 20), "{text}");
            }
        }
    }
}
