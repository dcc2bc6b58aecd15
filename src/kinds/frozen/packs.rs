//! The built-in material. A pack is the folder material/OWNER/edition_N, whose owner is a language,
//! `all` or `pictures`. Like a kind's generators, a pack serves from its edition on, until its owner has a later one.

use std::sync::{LazyLock, OnceLock};

use crate::board::Edition;
use crate::shipped::{self, File};
use crate::words::Language;

/// The owner of the packs that no language owns.
pub const PICTURES: &str = "pictures";
/// The owner of words that hold for every language.
pub const ALL_LANGUAGES: &str = "all";

static PACKS: LazyLock<Vec<Pack>> = LazyLock::new(|| shipped::FILES.iter().copied().filter_map(Pack::of).collect());

/// One file of one pack.
#[derive(Clone, Copy)]
pub struct Pack {
    pub owner: &'static str,
    pub edition: Edition,
    file: File,
}

impl Pack {
    fn of(file: File) -> Option<Self> {
        let (owner, rest) = file.path.strip_prefix("material/")?.split_once("/edition_")?;
        let number = rest.split_once('/')?.0.parse().ok()?;
        Some(Self { owner, edition: Edition::numbered(number)?, file })
    }

    pub fn lines(self) -> impl Iterator<Item = &'static str> {
        self.file.text().lines()
    }

    /// The name that starts each line, and the rest of the line.
    pub fn entries(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        entries(self.file)
    }

    /// Those of another file of the same pack.
    pub fn entries_of(self, name: &str) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        let path = format!("material/{}/edition_{}/{name}", self.owner, self.edition as u8);
        shipped::file(&path).into_iter().flat_map(entries)
    }

    pub fn language(self) -> Language {
        Language::tagged(self.owner).expect("words are in the pack of a language")
    }
}

fn entries(file: File) -> impl Iterator<Item = (&'static str, &'static str)> {
    file.text().lines().filter_map(|line| line.split_once(" | "))
}

/// Names with their titles, from a file beside an owner's packs. No ID rests on those, so they can be corrected.
pub fn titles(owner: &str, name: &str) -> Vec<(&'static str, &'static str)> {
    shipped::file(&format!("material/{owner}/{name}")).into_iter().flat_map(entries).collect()
}

/// What such a file says of one name.
pub fn beside(owner: &str, file: &str, name: &str) -> Option<&'static str> {
    let text = shipped::file(&format!("material/{owner}/{file}"))?.text();
    text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(" | "))
}

/// What the files of one name hold, in every pack that has one. Each is read when it is first needed.
pub struct Packed<T> {
    name: &'static str,
    read: fn(Pack) -> T,
    packs: OnceLock<Vec<(Pack, OnceLock<T>)>>,
}

impl<T> Packed<T> {
    pub const fn new(name: &'static str, read: fn(Pack) -> T) -> Self {
        Self { name, read, packs: OnceLock::new() }
    }

    /// The latest pack up to that edition, of the first owner that has one; or else the earliest of any.
    fn find(
        &self,
        owners: impl Iterator<Item = &'static str> + Clone,
        edition: Edition,
    ) -> Option<&(Pack, OnceLock<T>)> {
        let packs = self.packs.get_or_init(|| {
            let packs = PACKS.iter().filter(|pack| pack.file.path.rsplit('/').next() == Some(self.name));
            packs.map(|&pack| (pack, OnceLock::new())).collect()
        });
        let own = |owner| packs.iter().filter(move |(pack, _)| pack.owner == owner);
        let latest =
            |owner| own(owner).filter(|(pack, _)| pack.edition <= edition).max_by_key(|(pack, _)| pack.edition);
        owners.clone().find_map(latest).or_else(|| owners.flat_map(own).min_by_key(|(pack, _)| pack.edition))
    }

    fn read(&self, owners: impl Iterator<Item = &'static str> + Clone, edition: Edition) -> Option<&T> {
        let (pack, contents) = self.find(owners, edition)?;
        Some(contents.get_or_init(|| (self.read)(*pack)))
    }

    /// That of the pack which `get` reads.
    pub fn edition(&self, owner: &'static str, edition: Edition) -> Option<Edition> {
        Some(self.find([owner].into_iter(), edition)?.0.edition)
    }

    pub fn get(&self, owner: &'static str, edition: Edition) -> Option<&T> {
        self.read([owner].into_iter(), edition)
    }

    /// From the language's own pack, or its parent's.
    pub fn in_language(&self, language: Language, edition: Edition) -> Option<&T> {
        self.read(language.lineage().map(Language::name), edition)
    }
}

/// The latest edition up to this one in which anything changed that the language's words come from.
pub fn edition_of_words(language: Language, edition: Edition) -> Option<Edition> {
    let own = PACKS.iter().filter(|pack| language.lineage().any(|language| language.name() == pack.owner));
    own.map(|pack| pack.edition).filter(|&own| own <= edition).max()
}
