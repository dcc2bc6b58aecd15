//! The user's own words and messages, from the keys of a section to checked lists.

use std::sync::Arc;

use super::assets::Assets;
use super::keys::limits::{LONGEST_MESSAGE, LONGEST_TITLE, MOST_MESSAGES};
use super::material::SectionMaterial;
use crate::board::{Word, WordList};
use crate::import::word_lists::{self, TypedList, TypedWord, WordFile, WordLayout};
use crate::input::{Fields, Keyword, Limit, Node};
use crate::kinds::vocabulary::{self, MOST_WORDS, Spelling};
use crate::problem;
use crate::problem::{Located, Problem, Problems};
use crate::words::{Language, Phrase, key, phrase};

// In characters.
const LONGEST_CLUE: usize = 200;
const LONGEST_TYPED: usize = 100_000;

struct Reader<'a> {
    assets: &'a Assets<'a>,
    has_clues: bool,
    layout: Option<WordLayout>,
    /// If `word_language` names it.
    spelling: Option<Spelling>,
}

/// The lists, the messages and the bank of clues.
pub fn read(fields: &mut Fields, has_clues: bool, assets: &Assets, material: &mut SectionMaterial) {
    let settings = |fields: &mut Fields| {
        (fields.value("word_layout", WordLayout::parse), fields.value("word_language", Spelling::read))
    };
    let Ok((layout, spelling)) = fields.unless_wrong(settings) else { return };
    super::teasers::read(fields, spelling, assets, material);
    let reader = Reader { assets, has_clues, layout, spelling };

    let mut typed: Vec<_> = fields
        .each("word_file", |node| reader.file(node, Limit::WORDS))
        .into_iter()
        .flat_map(|lists| lists.value)
        .collect();
    typed.extend(fields.get("words", |node| reader.typed(node)).into_iter().flat_map(|lists| lists.value));
    material.lists = typed.into_iter().filter_map(|list| reader.checked(list, fields.problems)).collect();

    let messages = fields.each("message", |node| reader.message(&node.text(LONGEST_MESSAGE)?));
    if let Some(extra) = messages.get(MOST_MESSAGES) {
        fields.problems.add(problem!("spec-too_many_messages", most = MOST_MESSAGES).at(&extra.place));
    }
    material.messages = messages.into_iter().map(|message| message.value).collect();

    let reader = Reader { has_clues: true, layout: Some(WordLayout::Pairs), ..reader };
    if let Some(lists) = fields.get("clue_file", |node| reader.file(node, Limit::CLUES)) {
        material.bank = Some(Arc::new(reader.bank(lists.value, fields.problems)));
    }
}

impl Reader<'_> {
    fn note(&self, note: Phrase) {
        self.assets.notes.borrow_mut().push(note);
    }

    fn lists(&self, file: &WordFile) -> Result<Vec<TypedList>, Problem> {
        let reading = file.read(self.layout, self.has_clues)?;
        for title in &reading.doubtful_titles {
            self.note(phrase!("spec-doubtful_title", title = Phrase::quoted(title)));
        }
        Ok(reading.lists)
    }

    fn file(&self, node: &Node, limit: Limit) -> Result<Vec<TypedList>, Problem> {
        let path = self.assets.folder.find(node)?;
        let bytes = self.assets.folder.files.bytes(&path, limit)?;
        self.lists(&WordFile::open(&path.display().to_string(), bytes)?)
    }

    /// One text with many words, a list of words, or a table of words and clues.
    fn typed(&self, node: &Node) -> Result<Vec<TypedList>, Problem> {
        if let [only] = node.items()
            && only.entries().is_err()
        {
            return self.lists(&WordFile::pasted(&only.text(LONGEST_TYPED)?, &only.place)?);
        }
        let (mut entries, mut texts) = (Vec::new(), Vec::new());
        for item in node.items() {
            let Ok(table) = item.entries() else {
                texts.push((item.text(LONGEST_TYPED)?, &item.place));
                continue;
            };
            for entry in table {
                let value = TypedWord { text: entry.key.clone(), clue: Some(entry.node.text(LONGEST_TYPED)?) };
                entries.push(Located { value, place: entry.place.clone() });
            }
        }
        let lines = texts.iter().flat_map(|(text, place)| text.lines().map(|line| (line, (*place).clone())));
        let lines: Vec<_> = lines.filter(|(line, _)| !line.trim().is_empty()).collect();
        entries.extend(word_lists::items(&lines, self.has_clues || self.layout == Some(WordLayout::Pairs))?);
        Ok(vec![TypedList { title: None, entries, place: node.place.clone() }])
    }

    fn message(&self, text: &str) -> Result<Word, Problem> {
        let spelling = self.spelling.unwrap_or(Spelling::of([text].into_iter(), self.assets.language));
        let letters = vocabulary::letters(text, spelling)?;
        if letters.is_empty() {
            return Err(problem!("spec-empty_message"));
        }
        self.assets.check(&format!("{text} {}", String::from_iter(&letters)))?;
        Ok(Word { text: text.split_whitespace().collect::<Vec<_>>().join(" "), letters, clue: None })
    }

    fn word(&self, typed: TypedWord, spelling: Spelling) -> Result<Word, Problem> {
        let word = vocabulary::word(&typed.text, spelling)?;
        self.assets.check(&format!("{} {}", word.text, String::from_iter(&word.letters)))?;
        let clue = typed.clue.map(|clue| clue.split_whitespace().collect::<Vec<_>>().join(" "));
        match clue.filter(|clue| !clue.is_empty()) {
            _ if !self.has_clues && [": ", " - ", " – ", " — "].iter().any(|sign| word.text.contains(sign)) => {
                Err(problem!("spec-word_with_heading", word = Phrase::quoted(&word.text)))
            }
            _ if !self.has_clues => Ok(word),
            None => Err(problem!("spec-no_clue", word = Phrase::quoted(&word.text))),
            Some(clue) if clue.chars().count() > LONGEST_CLUE => Err(problem!("spec-long_clue", most = LONGEST_CLUE)),
            Some(clue) => self.assets.check(&clue).map(|()| Word { clue: Some(clue), ..word }),
        }
    }

    /// Each once.
    fn words(&self, entries: Vec<Located<TypedWord>>, spelling: Spelling, problems: &mut Problems) -> Vec<Word> {
        let mut words: Vec<Word> = Vec::new();
        for Located { value, place } in entries {
            let Some(word) = problems.keep(self.word(value, spelling).map_err(|problem| problem.at(&place))) else {
                continue;
            };
            match words.iter().find(|other| other.letters == word.letters) {
                Some(other) if other.clue == word.clue && other.text.to_lowercase() == word.text.to_lowercase() => {
                    self.note(phrase!("spec-word_twice", word = Phrase::quoted(&word.text)));
                }
                Some(other) => {
                    problems.add(problem!("spec-same_in_grid", words = vocabulary::named([other, &word])).at(&place));
                }
                None if words.len() == MOST_WORDS => {
                    let problem = problem!("spec-too_many_words", most = MOST_WORDS).at(&place);
                    problems.add(if self.has_clues { problem.hint(key!("spec-try_clue_file")) } else { problem });
                    break;
                }
                None => words.push(word),
            }
        }
        words
    }

    /// A word may come again with another clue.
    fn bank(&self, lists: Vec<TypedList>, problems: &mut Problems) -> Vec<Word> {
        let entries = Vec::from_iter(lists.into_iter().flat_map(|list| list.entries));
        let texts = entries.iter().map(|entry| entry.value.text.as_str());
        let spelling = self.spelling.unwrap_or(Spelling::of(texts, self.assets.language));
        let word =
            |Located { value, place }| problems.keep(self.word(value, spelling).map_err(|problem| problem.at(&place)));
        entries.into_iter().filter_map(word).collect()
    }

    fn check_whole(&self, title: &str, words: &[Word]) -> Result<(), Problem> {
        self.assets.check(title)?;
        match words {
            _ if title.chars().count() > LONGEST_TITLE => Err(problem!("spec-long_title", most = LONGEST_TITLE)),
            [] => Err(problem!("spec-no_words")),
            [only] if !self.has_clues && only.text.split(' ').count() > 2 => {
                Err(problem!("spec-one_phrase", phrase = Phrase::quoted(&only.text)))
            }
            _ => Ok(()),
        }
    }

    fn checked(&self, typed: TypedList, problems: &mut Problems) -> Option<Located<Arc<WordList>>> {
        let TypedList { title, entries, place } = typed;
        let texts = entries.iter().map(|entry| entry.value.text.as_str());
        let spelling = self.spelling.unwrap_or(Spelling::of(texts, self.assets.language));
        let words = problems.unless_any(|problems| self.words(entries, spelling, problems)).ok()?;
        problems
            .keep(self.check_whole(title.as_deref().unwrap_or(""), &words).map_err(|problem| problem.at(&place)))?;
        let language = if let Spelling::Custom(language) = spelling { language } else { Language::ENGLISH };
        Some(Located { value: Arc::new(WordList { title, words, language }), place })
    }
}
