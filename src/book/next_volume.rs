//! The spec of the volume after a book: its own text, with the few values changed that must change.

use std::ops::Range;
use std::path::Path;

use chrono::{Datelike, Days, Months, NaiveDate};

use super::{Cache, Spec};
use crate::input::toml::Entry;
use crate::input::{Files, Folder, Limit, Node, date, fold, number};
use crate::layout::Template;
use crate::problem::{Error, Problems};

/// The keys that may name a file, folded.
const PATHS: [&str; 11] = [
    "template",
    "logo",
    "font",
    "headingfont",
    "digitfont",
    "file",
    "image",
    "backimage",
    "wordfile",
    "shape",
    "pictures",
];

/// The keys of a section that would give the next volume the same contents, folded, with what to say of them.
const CONTENTS: [(&[&str], &str); 2] = [
    (
        &["ids", "puzzle", "file", "pictures"],
        "it names the same puzzles or pictures as the book before; put new ones in their place",
    ),
    (
        &["words", "wordfile", "message", "topic"],
        "it has the same words as the book before, in new grids; put new ones in their place",
    ),
];
/// Above each such key.
const AS_BEFORE: &str = "# The same as in the volume before: change it for this one.\n";

pub struct NextVolume {
    pub text: String,
    pub volume: String,
    /// What its publisher must still see to.
    pub notes: Vec<&'static str>,
}

/// How far a dated book moves on, so that the next starts on the day after it.
#[derive(Clone, Copy)]
enum Shift {
    /// For a book of whole months.
    Months(u32),
    Days(u64),
}

impl Shift {
    fn over(first: NaiveDate, last: NaiveDate) -> Option<Self> {
        let after = last.succ_opt()?;
        let month = |date: NaiveDate| 12 * date.year().unsigned_abs() + date.month();
        Some(if first.day() == 1 && after.day() == 1 {
            Self::Months(month(after) - month(first))
        } else {
            Self::Days((after - first).num_days().unsigned_abs())
        })
    }

    fn start(self, date: NaiveDate) -> Option<NaiveDate> {
        match self {
            Self::Months(count) => date.checked_add_months(Months::new(count)),
            Self::Days(count) => date.checked_add_days(Days::new(count)),
        }
    }

    /// The end of a month stays one.
    fn end(self, date: NaiveDate) -> Option<NaiveDate> {
        self.start(date.succ_opt()?)?.pred_opt()
    }
}

struct Editor<'a> {
    text: &'a str,
    top: &'a [Entry],
    folder: Folder<'a>,
    way_back: &'a Path,
    shift: Option<Shift>,
    /// How far the numbers of the puzzles move on.
    renumbered: usize,
    /// Stretches of the text, each with what takes its place.
    changes: Vec<(Range<usize>, String)>,
    notes: Vec<&'static str>,
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

/// "Book 3" gives "Book 4".
fn counted_on(text: &str) -> Option<String> {
    let stem = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let digits = &text[stem.len()..];
    Some(format!("{stem}{:0width$}", digits.parse::<u64>().ok()?.checked_add(1)?, width = digits.len()))
}

impl NextVolume {
    /// `way_back` leads from the folder of the new spec to that of the old. `year` is this one.
    pub fn after(path: &Path, files: &dyn Files, cache: &dyn Cache, way_back: &Path, year: i32) -> Result<Self, Error> {
        let (source, folder) = (files.text(path, Limit::SPEC)?, Folder::of(path, files));
        let Spec { plan, design } = Spec::read(&source, folder, cache)?;
        let mut problems = Problems::default();
        let root = Node::parse(&source, &mut problems);
        let root = problems.finish(root)?;
        let dates = || plan.puzzles.iter().filter_map(|planned| planned.date);
        let shift = dates().min().zip(dates().max()).and_then(|(first, last)| Shift::over(first, last));
        let (text, top) = (&source.text, root.entries()?);
        let mut editor =
            Editor { text, top, folder, way_back, shift, renumbered: 0, changes: Vec::new(), notes: Vec::new() };

        let earlier = editor.find("avoid").map(|entry| entry.node.items()).unwrap_or_default();
        let mut avoid: Vec<_> = earlier.iter().filter_map(|node| editor.moved(&node.path().ok()?)).collect();
        avoid.extend(editor.moved(&path.file_name().unwrap_or_default().to_string_lossy()));
        let volume = design.front.volume.as_deref().and_then(|volume| counted_on(volume.trim()));
        let volume = volume.unwrap_or_else(|| (avoid.len() + 1).to_string());

        editor.set("volume", &volume.parse::<u32>().map_or_else(|_| quoted(&volume), |number| number.to_string()));
        editor.set("seed_by_volume", "true");
        editor.set("year", &year.max(design.front.year.unwrap_or(0) as i32).to_string());
        editor.set("avoid", &format!("[{}]", avoid.join(", ")));
        editor.remove("redraw");
        if editor.find("first_number").is_some() {
            editor.set("first_number", &plan.number(plan.puzzles.len()).to_string());
            editor.renumbered = plan.puzzles.len();
        }
        if editor.remove("isbn") {
            editor.note("it needs an ISBN of its own, and has no barcode until you add one");
        }
        if shift.is_some() {
            editor.note("its dates follow on; check that its titles still suit them");
        }
        editor.visit(top, false);
        Ok(Self { text: editor.changed_text(), volume, notes: editor.notes })
    }

    /// The name of its file without the ending, from that of the book before.
    pub fn stem_after(stem: &str) -> String {
        counted_on(stem).unwrap_or_else(|| format!("{stem}-2"))
    }
}

impl<'a> Editor<'a> {
    fn note(&mut self, note: &'static str) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    fn find(&self, key: &str) -> Option<&'a Entry> {
        self.top.iter().find(|entry| fold(&entry.key) == fold(key))
    }

    fn line_start(&self, entry: &Entry) -> usize {
        self.text[..entry.place.span.start].rfind('\n').map_or(0, |end| end + 1)
    }

    fn replace(&mut self, node: &Node, text: String) {
        self.changes.push((node.place.span.clone(), text));
    }

    /// A new key goes above the first.
    fn set(&mut self, key: &str, value: &str) {
        match self.find(key) {
            Some(entry) => self.replace(&entry.node, value.into()),
            None => {
                let at = self.top.first().map_or(0, |first| self.line_start(first));
                self.changes.push((at..at, format!("{key} = {value}\n")));
            }
        }
    }

    /// Says whether it was there.
    fn remove(&mut self, key: &str) -> bool {
        let Some(entry) = self.find(key) else { return false };
        let end = entry.node.place.span.end;
        let end = self.text[end..].find('\n').map_or(self.text.len(), |at| end + at + 1);
        self.changes.push((self.line_start(entry)..end, String::new()));
        true
    }

    /// A path as the new spec must write it, if it leads to something.
    fn moved(&self, typed: &str) -> Option<String> {
        let path = self.way_back.join(typed.trim()).to_string_lossy().replace('\\', "/");
        self.folder.files.exists(&self.folder.locate(typed)).then(|| quoted(&path))
    }

    fn visit(&mut self, entries: &[Entry], is_in_section: bool) {
        for entry in entries {
            let key = fold(&entry.key);
            if is_in_section && let Some(&(_, note)) = CONTENTS.iter().find(|(keys, _)| keys.contains(&key.as_str())) {
                self.note(note);
                let at = self.line_start(entry);
                if !self.text[..at].ends_with(AS_BEFORE) && self.text[at..entry.place.span.start].trim().is_empty() {
                    self.changes.push((at..at, AS_BEFORE.into()));
                }
            }
            for node in entry.node.items().iter().filter(|_| !["labels", "words"].contains(&key.as_str())) {
                match node.entries() {
                    Ok(inner) => self.visit(inner, key == "section"),
                    Err(_) => self.new_value(&key, node).into_iter().for_each(|text| self.replace(node, text)),
                }
            }
        }
    }

    fn new_value(&self, key: &str, node: &Node) -> Option<String> {
        match key {
            "start" => Some(self.shift?.start(node.word(date::parse).ok()?)?.to_string()),
            "until" => Some(self.shift?.end(node.word(date::parse).ok()?)?.to_string()),
            "puzzle" => {
                Some((node.word(|text| number::whole(text, 0..=usize::MAX / 2)).ok()? + self.renumbered).to_string())
            }
            "barcode" => Some("false".into()),
            "template" if node.word(Template::built_in_name).is_ok() => None,
            _ if PATHS.contains(&key) && self.way_back != Path::new("") => self.moved(&node.path().ok()?),
            _ => None,
        }
    }

    fn changed_text(&mut self) -> String {
        self.changes.sort_by_key(|(span, _)| (span.start, span.end));
        let (mut text, mut copied) = (String::new(), 0);
        for (span, new) in &self.changes {
            text.extend([&self.text[copied..span.start], new]);
            copied = span.end;
        }
        text + &self.text[copied..]
    }
}
