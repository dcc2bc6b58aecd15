//! A file for each puzzle of a book, for a newspaper or a web page.

use std::collections::HashMap;

use rayon::prelude::*;

use super::pipeline::Book;
use crate::canvas::{Drawing, Rect};
use crate::export;
use crate::export::crosswords::Setting;
use crate::input::Keyword;
use crate::kinds::crossword;
use crate::layout::{Clipper, Clipping, Entry, Showing};
use crate::problem;
use crate::problem::{Error, Problem};
use crate::puzzle::Proved;
use crate::words::Phrase;

/// In bytes. With the longest ending it is still a name that any file system takes.
const LONGEST_NAME: usize = 200;
const ANSWER: &str = "-answer";
/// Windows keeps these names for devices.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com#", "lpt#"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PictureFormat {
    Svg,
    Png,
    Pdf,
    /// These two hold a crossword with its answer.
    Ipuz,
    Puz,
}

impl PictureFormat {
    fn is_drawn(self) -> bool {
        !matches!(self, Self::Ipuz | Self::Puz)
    }
}

impl Keyword for PictureFormat {
    const WHAT: crate::words::Key = crate::key!("keyword-format");
    const NAMES: &'static [(&'static str, Self)] =
        &[("svg", Self::Svg), ("png", Self::Png), ("pdf", Self::Pdf), ("ipuz", Self::Ipuz), ("puz", Self::Puz)];
}

pub struct Export<'a> {
    pub format: PictureFormat,
    pub clipping: Clipping,
    pub dpi: usize,
    /// With `{number}`, `{date}` or `{id}` in it.
    pub name: &'a str,
    pub with_answers: bool,
}

/// A file that is to be written.
pub struct Cutting {
    pub name: String,
    entry: usize,
    showing: Showing,
    format: PictureFormat,
}

impl Cutting {
    /// The files, in every format, that would be taken for its answer.
    pub fn answers(&self) -> impl Iterator<Item = Self> {
        let stem = self.name.rsplit_once('.').map_or("", |(stem, _)| stem);
        let formats =
            PictureFormat::NAMES.iter().filter(|(_, format)| self.showing == Showing::Puzzle && format.is_drawn());
        formats.map(move |&(ending, format)| Self {
            name: format!("{stem}{ANSWER}.{ending}"),
            entry: self.entry,
            showing: Showing::Answer,
            format,
        })
    }
}

pub struct Cutter<'a> {
    book: &'a Book,
    export: &'a Export<'a>,
    clipper: Clipper<'a>,
    /// Of a puzzle's picture and of an answer's, where all days must fit one place.
    heights: [f64; 2],
    pub cuttings: Vec<Cutting>,
    /// How many puzzles the format cannot hold.
    pub skipped: usize,
}

fn stem(pattern: &str, number: usize, entry: &Entry) -> Result<String, Problem> {
    let mut name = pattern.replace("{number}", &number.to_string());
    for (placeholder, value) in
        [("{date}", entry.date.map(|date| date.to_string())), ("{id}", entry.id.map(|id| id.to_string()))]
    {
        if name.contains(placeholder) {
            let lacking = || problem!("build-nothing_to_name_by", number = number, placeholder = placeholder);
            name = name.replace(placeholder, &value.ok_or_else(lacking)?);
        }
    }
    let typed = Phrase::quoted(pattern);
    let first_part = name.split('.').next().unwrap_or("").to_lowercase().replace(|c: char| c.is_ascii_digit(), "#");
    if name.contains(['{', '}']) {
        Err(problem!("build-unknown_placeholder", name = typed))
    } else if name.contains(|c: char| c.is_control() || "/\\:*?\"<>|".contains(c)) || name.starts_with('.') {
        Err(problem!("build-no_plain_name", name = typed))
    } else if name.trim().is_empty() || name.len() > LONGEST_NAME || DEVICES.contains(&first_part.as_str()) {
        Err(problem!("build-unusable_name", name = typed, most = LONGEST_NAME))
    } else {
        Ok(name)
    }
}

impl<'a> Cutter<'a> {
    /// Finds every mistake before any file is made.
    pub fn new(book: &'a Book, yesterday: Option<&'a (Entry, Proved)>, export: &'a Export) -> Result<Self, Error> {
        let clipper = Clipper::new(&book.design, &book.entries, &book.grids, yesterday, export.clipping)?;
        let ending = format!(".{}", export.format.name());
        let pattern = export.name.strip_suffix(&ending).unwrap_or(export.name);
        let mut cuttings = Vec::new();
        let mut taken = HashMap::new();
        // The formats of setters take the crosswords of a book. One that has none is refused below.
        let is_crossword = |entry: &Entry| entry.description.kind == crossword::KIND;
        let takes_all = export.format.is_drawn() || !book.entries.iter().any(is_crossword);
        let held =
            Vec::from_iter(book.entries.iter().enumerate().filter(|(_, entry)| takes_all || is_crossword(entry)));
        let skipped = book.entries.len() - held.len();
        for (at, entry) in held {
            let number = book.design.number(at);
            let stem = stem(pattern, number, entry)?;
            let answer = (export.with_answers && export.format.is_drawn()).then_some((Showing::Answer, ANSWER));
            for (showing, suffix) in [(Showing::Puzzle, "")].into_iter().chain(answer) {
                let name = format!("{stem}{suffix}{ending}");
                // Some file systems do not tell capitals from small letters.
                if let Some(other) = taken.insert(name.to_lowercase(), number) {
                    return Err(problem!("build-same_file", first = other, second = number, file = name).into());
                }
                cuttings.push(Cutting { name, entry: at, showing, format: export.format });
            }
        }
        let tallest = |showing: Showing| {
            let days = cuttings
                .par_iter()
                .filter(|cutting| cutting.showing == showing && book.entries[cutting.entry].date.is_some());
            days.map(|day| clipper.draw(day.entry, showing).bounds().unwrap_or_default().height)
                .reduce(|| 0.0, f64::max)
        };
        let cutter = Self { book, export, heights: Showing::BOTH.map(tallest), clipper, cuttings, skipped };
        for cutting in cutter.cuttings.iter().filter(|cutting| !cutting.format.is_drawn()) {
            cutter.bytes(cutting)?;
        }
        Ok(cutter)
    }

    fn setting(&self, at: usize) -> Result<Setting, Problem> {
        let (design, entry) = (&self.book.design, &self.book.entries[at]);
        let mut setting = Setting::new(&self.book.grids[at])?;
        setting.title =
            entry.title().map_or_else(|| format!("{} {}", design.front.title, design.number(at)), String::from);
        setting.author = entry
            .credit
            .as_ref()
            .and_then(|credit| credit.by.clone())
            .or(design.front.author.clone())
            .unwrap_or_default();
        setting.id = entry.id.map(|id| id.to_string());
        Ok(setting)
    }

    /// With the area that it takes, and its title.
    fn picture(&self, cutting: &Cutting) -> (Drawing, Rect, String) {
        let design = &self.book.design;
        let drawing = self.clipper.draw(cutting.entry, cutting.showing);
        let ink = drawing.bounds().unwrap_or_default();
        let ink = Rect { height: ink.height.max(self.heights[cutting.showing as usize]), ..ink };
        let area = Rect { x: 0.0, width: self.clipper.width, ..ink.grown(design.template.line) };
        let entry = &self.book.entries[cutting.entry];
        let title = entry
            .id
            .map_or_else(|| format!("{} {}", design.front.title, design.number(cutting.entry)), |id| id.to_string());
        (drawing, area, title)
    }

    pub fn bytes(&self, cutting: &Cutting) -> Result<Vec<u8>, Problem> {
        let design = &self.book.design;
        match cutting.format {
            PictureFormat::Ipuz => Ok(self.setting(cutting.entry)?.ipuz()),
            PictureFormat::Puz => self.setting(cutting.entry)?.puz(),
            PictureFormat::Svg => {
                let (drawing, area, title) = self.picture(cutting);
                Ok(export::svg(drawing, area, &title, &design.fonts)?.into())
            }
            PictureFormat::Png => {
                let (drawing, area, _) = self.picture(cutting);
                export::png(drawing, area, self.export.dpi, &design.fonts)
            }
            PictureFormat::Pdf => {
                let (drawing, area, title) = self.picture(cutting);
                let document = design.one_page(drawing, area, title);
                export::pdf(&document, &document, &design.fonts)
            }
        }
    }
}
