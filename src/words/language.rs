//! The languages. Each is a folder of data in languages/, named by its tag.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use serde::Deserialize;

use super::catalogue::Catalogue;
use crate::shipped::{self, File};

/// By its number in IDs.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Language(u8);

/// What IDs rest on, from frozen.json.
#[derive(Deserialize)]
pub struct Frozen {
    number: u8,
    /// The tag of the language whose words and packs it has, but for its own.
    parent: Option<String>,
    /// The letters with marks that are letters of their own.
    pub own_letters: String,
    /// Those that its words may have, and that lose their marks in a grid.
    pub borrowed_letters: String,
    /// Those that take several cells.
    pub spelt_out: BTreeMap<char, String>,
}

/// From language.json.
#[derive(Deserialize)]
struct Customs {
    names: Vec<String>,
    quotes: [String; 4],
    #[serde(default)]
    letter_paper: bool,
}

struct Folder {
    tag: &'static str,
    frozen: Frozen,
    customs: Customs,
    /// Each Fluent file by its name, read when it is first needed.
    catalogues: Vec<(&'static str, File, OnceLock<Catalogue>)>,
}

impl Folder {
    fn open(tag: &'static str) -> Option<Self> {
        let text = |name: &str| shipped::file(&format!("languages/{tag}/{name}")).map(File::text);
        let (folder, mut catalogues) = (format!("languages/{tag}/"), Vec::new());
        for &file in shipped::FILES {
            let Some(path) = file.path.strip_prefix(&folder) else { continue };
            if let Some(name) = path.rsplit('/').next()?.strip_suffix(".ftl") {
                catalogues.push((name, file, OnceLock::new()));
            }
        }
        let frozen = serde_json::from_str(text("frozen.json")?).ok()?;
        let customs = serde_json::from_str(text("language.json")?).ok()?;
        Some(Self { tag, frozen, customs, catalogues })
    }
}

static FOLDERS: LazyLock<BTreeMap<u8, Folder>> = LazyLock::new(|| {
    let mut folders = BTreeMap::new();
    for file in shipped::FILES {
        if let Some(tag) = file.path.strip_prefix("languages/").and_then(|path| path.strip_suffix("/frozen.json")) {
            let folder = Folder::open(tag).expect("a language has a well-formed frozen.json and language.json");
            assert!(folders.insert(folder.frozen.number, folder).is_none(), "two languages have one number");
        }
    }
    folders
});

impl Language {
    pub const ENGLISH: Self = Self(0);

    /// In the order of their numbers.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        FOLDERS.keys().copied().map(Self)
    }

    pub fn numbered(number: usize) -> Option<Self> {
        Self::all().find(|language| usize::from(language.0) == number)
    }

    pub fn tagged(tag: &str) -> Option<Self> {
        Self::all().find(|language| language.name() == tag)
    }

    fn folder(self) -> &'static Folder {
        &FOLDERS[&self.0]
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// Its tag, such as "de".
    pub fn name(self) -> &'static str {
        self.folder().tag
    }

    /// In any spelling. Another language may have English as its parent, for what it still lacks.
    pub fn is_english(self) -> bool {
        self.name().split('-').next() == Some("en")
    }

    /// Its tag, and what people call it.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        [self.name()].into_iter().chain(self.folder().customs.names.iter().map(String::as_str))
    }

    pub fn frozen(self) -> &'static Frozen {
        &self.folder().frozen
    }

    pub fn parent(self) -> Option<Self> {
        Self::tagged(self.frozen().parent.as_ref()?)
    }

    /// Itself, and then those whose words it has where it has none of its own.
    pub fn lineage(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), |language| language.parent())
    }

    /// Opening and closing, and the same within a quotation.
    pub fn quotes(self) -> [&'static str; 4] {
        self.folder().customs.quotes.each_ref().map(String::as_str)
    }

    /// Whether its readers print on Letter, and not on A4.
    pub fn has_letter_paper(self) -> bool {
        self.folder().customs.letter_paper
    }

    /// A word is one syllable in a language whose rules we lack.
    pub fn syllables(self, word: &str) -> Vec<&str> {
        let rules = self.name().as_bytes().first_chunk().and_then(|&code| hypher::Lang::from_iso(code));
        rules.map_or_else(|| vec![word], |rules| hypher::hyphenate(word, rules).collect())
    }

    /// Its own Fluent file of this name.
    pub(super) fn catalogue(self, name: &str) -> Option<&'static Catalogue> {
        let (_, file, catalogue) = self.folder().catalogues.iter().find(|(known, ..)| *known == name)?;
        Some(catalogue.get_or_init(|| Catalogue::read(file.text(), self.name())))
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
