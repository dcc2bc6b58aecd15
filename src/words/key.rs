//! The names of the entries in the language files, checked against the English ones while the
//! program is compiled.

use std::cmp::Ordering;

/// Each English entry with its placeholders, in order.
const ENTRIES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/entries.rs"));

/// The name of an entry that exists. `layout-too_wide` is in layout.ftl, and one with no dash is in book.ftl
/// or lessons.ftl.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(&'static str);

/// The key of an entry that has no placeholders. Any other name does not compile.
#[macro_export]
#[doc(hidden)]
macro_rules! key {
    ($name:literal) => {
        const { $crate::words::Key::checked($name, &[]) }
    };
}

impl Key {
    /// Panics unless the entry exists and each of its placeholders is among `given`.
    pub const fn checked(name: &'static str, given: &[&str]) -> Self {
        Self::if_there(name, given).expect("languages/en has no such entry")
    }

    /// Panics if the entry has a placeholder that is not among `given`.
    pub const fn if_there(name: &'static str, given: &[&str]) -> Option<Self> {
        let Some(mut placeholders) = placeholders_of(name) else { return None };
        while let [placeholder, others @ ..] = placeholders {
            let mut at = 0;
            while at < given.len() && !order(given[at], placeholder).is_eq() {
                at += 1;
            }
            assert!(at < given.len(), "this entry has a placeholder that gets no value");
            placeholders = others;
        }
        Some(Self(name))
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    /// The name of the file that has it.
    pub(super) fn file(self) -> &'static str {
        file_of(self.0)
    }
}

pub(super) fn file_of(key: &str) -> &str {
    match key.split_once('-') {
        Some((file, _)) => file,
        None if key.starts_with("lesson_") => super::LESSONS,
        None => super::BOOK,
    }
}

const fn placeholders_of(name: &str) -> Option<&'static [&'static str]> {
    let (mut from, mut to) = (0, ENTRIES.len());
    while from < to {
        let middle = (from + to) / 2;
        match order(ENTRIES[middle].0, name) {
            Ordering::Less => from = middle + 1,
            Ordering::Greater => to = middle,
            Ordering::Equal => return Some(ENTRIES[middle].1),
        }
    }
    None
}

/// As `str::cmp`, which a constant cannot call.
const fn order(first: &str, second: &str) -> Ordering {
    let (mut first, mut second) = (first.as_bytes(), second.as_bytes());
    loop {
        match (first, second) {
            ([], []) => return Ordering::Equal,
            ([one, rest @ ..], [other, more @ ..]) if *one == *other => (first, second) = (rest, more),
            ([one, ..], [other, ..]) if *one < *other => return Ordering::Less,
            ([], _) => return Ordering::Less,
            _ => return Ordering::Greater,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Key;

    #[test]
    #[should_panic(expected = "no such entry")]
    fn a_misspelt_key_is_refused() {
        Key::checked("answer", &[]);
    }

    #[test]
    #[should_panic(expected = "gets no value")]
    fn a_forgotten_placeholder_is_refused() {
        Key::checked("range", &["from", "too"]);
    }
}
