//! The commands that write a PDF.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::args::{self, Look, Outputs};
use super::console::Console;
use super::output::{Content, Output, write_all};
use super::{Stop, forgiving};
use crate::book::{Book, CoverRequest, Plan, Printed, Selection, Spec, Wanted};
use crate::disk::Disk;
use crate::input::Keyword;
use crate::layout::{self, Design, Part, Purpose};
use crate::problem::Error;
use crate::puzzle::Dailies;
use crate::words::{Key, Words, key};

/// Two such pages and the key make a week.
const DAYS_TO_A_PAGE: usize = 4;
const MOST_IN_A_NAME: usize = 4;

fn part(part: Part) -> Selection<'static> {
    Selection::Part { part, booklet: false }
}

pub fn build(args: &args::Build, console: &Console) -> Result<(), Stop> {
    let mut job = Job::open(&args.spec)?;
    job.spec.design.set_booklet(args.booklet);
    let selection = Selection::Part { part: args.part, booklet: args.booklet };
    let part = if args.part == Part::All { String::new() } else { format!("-{}", args.part.name()) };
    let default = named_after(&args.spec, &(part + if args.booklet { "-booklet" } else { "" }));
    job.print(selection, &args.outputs, &default, console)
}

pub fn week(args: args::Week, console: &Console) -> Result<(), Stop> {
    let from = args.from.unwrap_or_else(|| chrono::Local::now().date_naive());
    let edition = args.draw.edition.unwrap_or_default();
    let dailies = Dailies { edition, kind: args.kind, size: args.size, level: args.level };
    let seed = args.draw.seed.unwrap_or_default();
    let purpose = if args.no_answers { Purpose::Unanswered } else { Purpose::Week };
    let title = if (5..=7).contains(&args.days) { key!("week") } else { key!("daily") };
    let language = args.look.language.unwrap_or_default();
    let job = |per_page: Option<usize>| {
        Job::new(
            Plan::of_dailies(dailies, language, seed.clone(), from, args.days)?,
            plain(purpose, title, &args.look),
            per_page,
        )
    };
    let job = match args.per_page {
        None if args.days > 2 => job(Some(DAYS_TO_A_PAGE)).or_else(|_| job(None)),
        asked => job(asked),
    };
    job?.print(part(Part::All), &args.outputs, Path::new("week.pdf"), console)
}

pub fn reprint(args: &args::Reprint, console: &Console) -> Result<(), Stop> {
    if let Some(path) = &args.book {
        let wanted = forgiving::wanted(&args.ids)?;
        let default = named_after(path, &format!("-reprint-{}", name_of(&wanted)));
        return Job::open(path)?.print(Selection::Pages(&wanted), &args.outputs, &default, console);
    }
    let mut design = plain(Purpose::Sheet, key!("reprint"), &args.look);
    design.hints = !args.no_hints;
    let job = Job::new(Plan::of_ids(&forgiving::ids(&args.ids)?), design, None)?;
    job.print(part(Part::All), &args.outputs, Path::new("reprint.pdf"), console)
}

/// For a file's name. A long list ends in a checksum, so that no two lists share a name.
fn name_of(wanted: &[Wanted]) -> String {
    let names: Vec<_> = wanted.iter().map(Wanted::to_string).collect();
    if names.len() <= MOST_IN_A_NAME {
        return names.join("_");
    }
    let sum: String = Sha256::digest(names.join("_"))[..4].iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{}_and-more-{sum}", names[0])
}

pub fn answers(args: &args::Answers, console: &Console) -> Result<(), Stop> {
    let job = Job::of(&args.of, &args.look, Purpose::Key, key!("answers"))?;
    match forgiving::file(&args.of) {
        Some(path) => job.print(part(Part::Answers), &args.outputs, &named_after(path, "-answers"), console),
        None => job.print(part(Part::All), &args.outputs, Path::new("answers.pdf"), console),
    }
}

pub fn cover(args: &args::Cover, console: &Console) -> Result<(), Stop> {
    let job = Job::open(&args.spec)?;
    layout::cover::shop(&job.spec.design)?;
    let outputs = Outputs { output: args.output.clone(), manifest: None };
    let pages = args.pages.map(|pages| format!("-{pages}")).unwrap_or_default();
    let default = named_after(&args.spec, &format!("-cover{}{pages}", if args.guide { "-guide" } else { "" }));
    job.produce(&outputs, &default, console, |book| {
        book.cover(CoverRequest { pages: args.pages, is_guide: args.guide })
    })
}

fn plain(purpose: Purpose, title: Key, look: &Look) -> Design {
    let language = look.language.unwrap_or_default();
    let mut design = Design::plain(purpose, Words::new(language), title);
    design.template.paper = look.paper.unwrap_or(design.template.paper.for_readers_of(language));
    design.template.outline = look.outline;
    design
}

/// A PDF in the current folder, with the spec's name.
fn named_after(spec: &Path, suffix: &str) -> PathBuf {
    let mut name = spec.file_stem().unwrap_or_default().to_os_string();
    name.push(format!("{suffix}.pdf"));
    name.into()
}

/// A spec to print, and the files that it was read from.
pub struct Job {
    pub spec: Spec,
    pub inputs: Vec<PathBuf>,
}

impl Job {
    fn new(plan: Plan, design: Design, per_page: Option<usize>) -> Result<Self, Error> {
        Ok(Self { spec: Spec::new(plan, design, per_page)?, inputs: Vec::new() })
    }

    /// From one spec, or from IDs, which alone take a look, a purpose and a title.
    pub fn of(arguments: &[OsString], look: &Look, purpose: Purpose, title: Key) -> Result<Self, Error> {
        let Some(path) = forgiving::file(arguments) else {
            return Self::new(Plan::of_ids(&forgiving::ids(arguments)?), plain(purpose, title, look), None);
        };
        if look.paper.is_some() || look.language.is_some() || look.outline {
            let message = "--paper, --language and --outline are for IDs, not for a spec";
            return Err(super::plain(message, "set them in the spec").into());
        }
        Self::open(path)
    }

    fn open(path: &Path) -> Result<Self, Error> {
        let disk = Disk::default();
        let spec = Spec::open(path, &disk)?;
        Ok(Self { spec, inputs: disk.opened() })
    }

    fn print(self, selection: Selection, outputs: &Outputs, default: &Path, console: &Console) -> Result<(), Stop> {
        self.produce(outputs, default, console, |book| book.print(selection, outputs.manifest.is_some()))
    }

    fn produce(
        self,
        outputs: &Outputs,
        default: &Path,
        console: &Console,
        make: impl FnOnce(&Book) -> Result<Printed, Error>,
    ) -> Result<(), Stop> {
        let Self { spec, inputs: mut taken } = self;
        let path = outputs.output.as_deref().unwrap_or(default);
        let pdf = Output::check(path, Content::Pdf, &taken)?;
        taken.push(path.into());
        let manifest =
            outputs.manifest.as_deref().map(|path| Output::check(path, Content::Manifest, &taken)).transpose()?;

        let bar = console.progress(spec.plan.puzzles.len());
        let printed = make(&Book::generate(spec, &|| bar.inc(1))?)?;
        drop(bar);

        let mut files = vec![(&pdf, &printed.pdf[..])];
        if let (Some(output), Some(text)) = (&manifest, &printed.manifest) {
            files.push((output, text.as_bytes()));
        }
        write_all(&files)?;
        for note in &printed.notes {
            console.note(&format!("Note: {note}."));
        }
        console.note(&format!("Wrote {}: {}.", pdf.name, printed.summary));
        Ok(())
    }
}
