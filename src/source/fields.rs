//! Reading the keys of one table, so that none is ever ignored.

use super::document::Entry;
use super::{Node, Place, Problem, Problems, fold, quote, unknown};

/// A value that remembers where it was written, for errors found later.
#[derive(Clone, Debug)]
pub struct Located<T> {
    pub value: T,
    pub place: Place,
}

pub struct Fields<'a> {
    entries: Vec<(&'static str, &'a Entry)>,
    pub problems: &'a mut Problems,
}

impl<'a> Fields<'a> {
    /// Notes every key that is not among `keys`, and every key that comes twice.
    pub fn new(node: &'a Node, keys: &[&'static str], problems: &'a mut Problems) -> Self {
        Self::with_advice(node, keys, problems, |_| None)
    }

    /// As `new`. `advice` may know where a folded key belongs instead.
    pub fn with_advice(
        node: &'a Node,
        keys: &[&'static str],
        problems: &'a mut Problems,
        advice: impl Fn(&str) -> Option<String>,
    ) -> Self {
        let folded: Vec<_> = keys.iter().map(|key| fold(key)).collect();
        let mut entries: Vec<(&str, &Entry)> = Vec::new();
        for entry in problems.keep(node.entries()).unwrap_or_default() {
            let typed = fold(&entry.key).replace("color", "colour");
            match folded.iter().position(|key| *key == typed).map(|at| keys[at]) {
                _ if problems.is_full() => break,
                Some(key) if entries.iter().any(|&(known, _)| known == key) => {
                    problems
                        .add(Problem::new(format!("{} is set twice", quote(key))).hint("keep one").at(&entry.place));
                }
                Some(key) => entries.push((key, entry)),
                None => {
                    let problem = unknown("key", &entry.key, keys).at(&entry.place);
                    problems.add(Problem { hint: advice(&typed).or(problem.hint), ..problem });
                }
            }
        }
        Self { entries, problems }
    }

    pub fn has(&self, key: &str) -> bool {
        self.entries.iter().any(|&(known, _)| known == key)
    }

    pub fn node(&self, key: &str) -> Option<&'a Node> {
        let entry = self.entries.iter().find(|&&(known, _)| known == key);
        entry.map(|(_, entry)| &entry.node).filter(|node| !node.is_broken())
    }

    /// The key's value, if it is there and `read` accepts it.
    pub fn get<T>(&mut self, key: &str, read: impl FnOnce(&Node) -> Result<T, Problem>) -> Option<Located<T>> {
        self.read(self.node(key)?, read)
    }

    fn read<T>(&mut self, node: &Node, read: impl FnOnce(&Node) -> Result<T, Problem>) -> Option<Located<T>> {
        let value = self.problems.keep(read(node).map_err(|problem| problem.at(&node.place)))?;
        Some(Located { value, place: node.place.clone() })
    }

    pub fn word<T>(&mut self, key: &str, parse: impl FnOnce(&str) -> Result<T, Problem>) -> Option<Located<T>> {
        self.get(key, |node| node.word(parse))
    }

    /// Overwrites `slot` if the key is there.
    pub fn set<T>(&mut self, key: &str, slot: &mut T, parse: impl FnOnce(&str) -> Result<T, Problem>) {
        if let Some(found) = self.word(key, parse) {
            *slot = found.value;
        }
    }

    /// The items of a list that `read` accepts.
    pub fn each<T>(&mut self, key: &str, mut read: impl FnMut(&Node) -> Result<T, Problem>) -> Vec<Located<T>> {
        let items = self.node(key).map(Node::items).unwrap_or_default();
        items.iter().filter_map(|node| self.read(node, &mut read)).collect()
    }

    /// The fields of a table inside this one.
    pub fn table(&mut self, key: &str, keys: &[&'static str]) -> Option<Fields<'_>> {
        Some(Fields::new(self.node(key)?, keys, self.problems))
    }
}
