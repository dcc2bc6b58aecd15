//! The user's own words and messages, from the keys of a section to checked lists.

use std::sync::Arc;

use super::assets::Assets;
use super::design::LONGEST_TITLE;
use crate::board::{Word, WordList};
use crate::import::word_lists::{self, TypedList, TypedWord, WordFile, WordLayout};
use crate::input::{Fields, Keyword, Limit, Node};
use crate::kinds::vocabulary::{self, MOST_WORDS, Spelling};
use crate::problem::{Located, Problem, Problems, quote};
use crate::words::Language;
use crate::words::Phrase;

// In characters.
const LONGEST_CLUE: usize = 200;
const LONGEST_MESSAGE: usize = 500;
const LONGEST_TYPED: usize = 100_000;
const MOST_MESSAGES: usize = 1000;

struct Reader<'a> {
    assets: &'a Assets<'a>,
    has_clues: bool,
    layout: Option<WordLayout>,
    /// If `word_language` names it.
    spelling: Option<Spelling>,
}

/// The lists and the messages.
pub fn read(fields: &mut Fields, has_clues: bool, assets: &Assets) -> (Vec<Located<Arc<WordList>>>, Vec<Word>) {
    let settings = |fields: &mut Fields| {
        (fields.value("word_layout", WordLayout::parse), fields.value("word_language", Spelling::read))
    };
    let Ok((layout, spelling)) = fields.unless_wrong(settings) else { return Default::default() };
    let reader = Reader { assets, has_clues, layout, spelling };

    let mut typed: Vec<_> =
        fields.each("word_file", |node| reader.file(node)).into_iter().flat_map(|lists| lists.value).collect();
    typed.extend(fields.get("words", |node| reader.typed(node)).into_iter().flat_map(|lists| lists.value));
    let lists = typed.into_iter().filter_map(|list| reader.checked(list, fields.problems)).collect();

    let messages = fields.each("message", |node| reader.message(&node.text(LONGEST_MESSAGE)?));
    if let Some(extra) = messages.get(MOST_MESSAGES) {
        let problem = Problem::new(format!("this section has more than {MOST_MESSAGES} messages"));
        fields.problems.add(problem.hint("split it").at(&extra.place));
    }
    (lists, messages.into_iter().map(|message| message.value).collect())
}

impl Reader<'_> {
    fn note(&self, note: impl Into<Phrase>) {
        let note = note.into();
        self.assets.notes.borrow_mut().push(note);
    }

    fn lists(&self, file: &WordFile) -> Result<Vec<TypedList>, Problem> {
        let reading = file.read(self.layout, self.has_clues)?;
        for title in &reading.doubtful_titles {
            self.note(format!(
                "{} is the title of its list; if it is one of the words, set word_layout = \"one-list\"",
                quote(title)
            ));
        }
        Ok(reading.lists)
    }

    fn file(&self, node: &Node) -> Result<Vec<TypedList>, Problem> {
        let path = self.assets.folder.find(node)?;
        let bytes = self.assets.folder.files.bytes(&path, Limit::WORDS)?;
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
            return Err(Problem::new("this message has no letters").hint("write one, or remove the line"));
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
                let problem = Problem::new(format!("{} looks like a word with a heading or a clue", quote(&word.text)));
                Err(problem.hint("keep only the word; if it is one phrase, remove the colon or the dash"))
            }
            _ if !self.has_clues => Ok(word),
            None => Err(Problem::new(format!("{} has no clue", quote(&word.text))).hint(
                "write a colon and a clue after each word, as in \"otter: It floats on its back\"; or fill the column clue",
            )),
            Some(clue) if clue.chars().count() > LONGEST_CLUE => {
                Err(Problem::new(format!("this clue has more than {LONGEST_CLUE} characters")).hint("shorten it"))
            }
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
                    self.note(format!("{} comes twice in its list, and is used once", quote(&word.text)));
                }
                Some(other) => {
                    let problem =
                        Problem::new(format!("{} would be the same in the grid", vocabulary::named([other, &word])));
                    problems.add(problem.hint("keep one, or move the other to another list").at(&place));
                }
                None if words.len() == MOST_WORDS => {
                    let problem =
                        Problem::new(format!("this list has more than {MOST_WORDS} words, the limit for a puzzle"));
                    problems.add(
                        problem.hint("split it: in a file, a line such as \"# Part 2\" starts a new list").at(&place),
                    );
                    break;
                }
                None => words.push(word),
            }
        }
        words
    }

    fn check_whole(&self, title: &str, words: &[Word]) -> Result<(), Problem> {
        self.assets.check(title)?;
        match words {
            _ if title.chars().count() > LONGEST_TITLE => {
                Err(Problem::new(format!("this title has more than {LONGEST_TITLE} characters")).hint("shorten it"))
            }
            [] => Err(Problem::new("this list has no words").hint("put some in it")),
            [only] if !self.has_clues && only.text.split(' ').count() > 2 => {
                let problem = Problem::new(format!("this list has only the one phrase {}", quote(&only.text)));
                Err(problem.hint("put commas or line breaks between its words"))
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
