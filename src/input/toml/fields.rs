//! Reading the keys of one table, so that none is ever ignored.

use super::Node;
use super::tree::Entry;
use crate::input::{fold, unknown};
use crate::problem;
use crate::problem::{Located, Problem, Problems, Reported};
use crate::words::{Phrase, key};

pub struct Fields<'a> {
    entries: Vec<(&'static str, &'a Entry)>,
    /// Whether a key was unknown or came twice, so that one which seems absent may be misspelt.
    pub has_bad_key: bool,
    pub problems: &'a mut Problems,
}

impl<'a> Fields<'a> {
    /// Notes every key that is not among `keys`, and every key that comes twice.
    pub fn new(node: &'a Node, keys: &[&'static str], problems: &'a mut Problems) -> Self {
        Self::with_advice(node, keys, problems, |_| None::<Phrase>)
    }

    /// As `new`. `advice` may know where a folded key belongs instead.
    pub fn with_advice(
        node: &'a Node,
        keys: &[&'static str],
        problems: &'a mut Problems,
        advice: impl Fn(&str) -> Option<Phrase>,
    ) -> Self {
        let folded: Vec<_> = keys.iter().map(|key| fold(key)).collect();
        let entries = problems.keep(node.entries()).unwrap_or_default();
        let mut fields = Self { entries: Vec::new(), has_bad_key: false, problems };
        for entry in entries {
            if fields.problems.is_full() {
                break;
            }
            let typed = fold(&entry.key).replace("color", "colour");
            let problem = match folded.iter().position(|key| *key == typed).map(|at| keys[at]) {
                Some(key) if fields.has(key) => problem!("input-set_twice", key = Phrase::quoted(key)),
                Some(key) => {
                    fields.entries.push((key, entry));
                    continue;
                }
                None => {
                    let problem = unknown(key!("keyword-key"), &entry.key, keys);
                    advice(&typed).into_iter().fold(problem, Problem::hint)
                }
            };
            fields.problems.add(problem.at(&entry.place));
            fields.has_bad_key = true;
        }
        fields
    }

    /// The same keys, whose mistakes are noted there from now on.
    pub fn reporting_to<'b>(self, problems: &'b mut Problems) -> Fields<'b>
    where
        'a: 'b,
    {
        Fields { entries: self.entries, has_bad_key: self.has_bad_key, problems }
    }

    /// What `read` gives, unless it notes a mistake.
    pub fn unless_wrong<T>(&mut self, read: impl FnOnce(&mut Fields) -> T) -> Result<T, Reported> {
        let entries = self.entries.clone();
        let has_bad_key = self.has_bad_key;
        self.problems.unless_any(|problems| read(&mut Fields { entries, has_bad_key, problems }))
    }

    /// Whether the key is there with a syntax error, which has been reported.
    pub fn is_broken(&self, key: &str) -> bool {
        self.has(key) && self.node(key).is_none()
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

    /// As `word`, without the place.
    pub fn value<T>(&mut self, key: &str, parse: impl FnOnce(&str) -> Result<T, Problem>) -> Option<T> {
        self.word(key, parse).map(|found| found.value)
    }

    /// Overwrites `setting` if the key is there.
    pub fn set<T>(&mut self, key: &str, setting: &mut T, parse: impl FnOnce(&str) -> Result<T, Problem>) {
        if let Some(value) = self.value(key, parse) {
            *setting = value;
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
