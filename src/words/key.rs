//! The names of the entries in the language files, checked against the English one while the
//! program is compiled.

pub(super) const ENGLISH: &str = include_str!("../../languages/en.toml");

/// The name of an entry that exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(&'static str);

/// The key of an entry that has no placeholders. Any other name does not compile.
macro_rules! key {
    ($name:literal) => {
        const { $crate::words::Key::checked($name, &[]) }
    };
}
pub(crate) use key;

impl Key {
    /// Panics unless the entry exists and each of its placeholders is among `given`.
    pub const fn checked(name: &'static str, given: &[&str]) -> Self {
        let mut rest = text_of(name.as_bytes());
        while let Some((_, opened)) = split(rest, b'{') {
            let Some((placeholder, after)) = split(opened, b'}') else { break };
            let mut at = 0;
            while at < given.len() && !is_same(given[at].as_bytes(), placeholder) {
                at += 1;
            }
            assert!(at < given.len(), "this entry has a placeholder that gets no value");
            rest = after;
        }
        Self(name)
    }

    pub fn name(self) -> &'static str {
        self.0
    }
}

type Bytes = &'static [u8];

/// Each line of the English file, split at its first space.
const LINES: &[(Bytes, Bytes)] = &{
    const MOST_LINES: usize = 1000;
    let mut lines: [(Bytes, Bytes); MOST_LINES] = [(&[], &[]); MOST_LINES];
    let mut rest = ENGLISH.as_bytes();
    let mut at = 0;
    while let Some((line, after)) = split(rest, b'\n') {
        if let Some(entry) = split(line, b' ') {
            lines[at] = entry;
            at += 1;
        }
        rest = after;
    }
    lines
};

const fn text_of(name: &[u8]) -> Bytes {
    let mut at = 0;
    while at < LINES.len() {
        if is_same(LINES[at].0, name) {
            return LINES[at].1;
        }
        at += 1;
    }
    panic!("languages/en.toml has no such entry");
}

const fn split(text: Bytes, separator: u8) -> Option<(Bytes, Bytes)> {
    let mut at = 0;
    while at < text.len() {
        if text[at] == separator {
            return Some((text.split_at(at).0, text.split_at(at + 1).1));
        }
        at += 1;
    }
    None
}

const fn is_same(first: &[u8], second: &[u8]) -> bool {
    if first.len() != second.len() {
        return false;
    }
    let mut at = 0;
    while at < first.len() && first[at] == second[at] {
        at += 1;
    }
    at == first.len()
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
