//! The commands that write a spec or a PDF.

use std::path::{Path, PathBuf};

use super::args::{self, Look, Outputs};
use super::console::Console;
use super::output::{Content, Output, write_all};
use super::{Stop, forgiving, fresh_seed};
use crate::book::{self, Book, CoverRequest, Plan, Printed, Selection, Spec};
use crate::disk::Disk;
use crate::layout::{self, Design, Part, Purpose};
use crate::problem::{Error, Problem};
use crate::words::{Key, Words, key};

fn part(part: Part) -> Selection<'static> {
    Selection::Part { part, booklet: false }
}

pub fn init(args: &args::Init, console: &Console) -> Result<(), Stop> {
    let name = args.file.display();
    if args.file.symlink_metadata().is_ok() {
        return Err(Problem::new(format!("{name} exists already, and init never overwrites"))
            .hint("name another file, as in `thermobook init other.toml`")
            .into());
    }
    Output::check(&args.file, Content::Spec, &[])?.create(book::starter(args.template, &fresh_seed()?).as_bytes())?;
    console.note(&format!("Wrote {name}. Edit it, then run: thermobook build {name}"));
    Ok(())
}

pub fn build(args: &args::Build, console: &Console) -> Result<(), Stop> {
    let job = Job::open(&args.spec)?;
    let selection = Selection::Part { part: args.part, booklet: args.booklet };
    let default = named_after(&args.spec, "");
    // Scripts rely on that name for a part too.
    let takes_books_name = args.outputs.output.is_none() && (args.part != Part::All || args.booklet);
    let replaces = takes_books_name && Output::check(&default, Content::Pdf, &[])?.replaces();
    job.print(selection, &args.outputs, &default, console)?;
    if takes_books_name {
        let what = if args.part == Part::All { "the booklet" } else { "this part" };
        let has = if replaces { "has replaced" } else { "has the name of" };
        console.note(&format!("Note: {what} {has} {}, the whole book's PDF; add -o to keep both.", default.display()));
    }
    Ok(())
}

pub fn week(args: args::Week, console: &Console) -> Result<(), Stop> {
    let from = args.from.unwrap_or_else(|| chrono::Local::now().date_naive());
    let edition = args.draw.edition.unwrap_or_default();
    let plan = book::week(edition, args.draw.seed.unwrap_or_default(), args.kind, from, args.days)?;
    let design =
        plain(Purpose::Book, if (5..=7).contains(&args.days) { key!("week") } else { key!("daily") }, &args.look);
    Job::new(plan, design)?.print(part(Part::All), &args.outputs, Path::new("week.pdf"), console)
}

pub fn reprint(args: &args::Reprint, console: &Console) -> Result<(), Stop> {
    let ids = forgiving::ids(&args.ids)?;
    let default = Path::new("reprint.pdf");
    if let Some(path) = &args.book {
        return Job::open(path)?.print(Selection::Pages(&ids), &args.outputs, default, console);
    }
    let job = Job::new(Plan::of_ids(&ids), plain(Purpose::Sheet, key!("reprint"), &args.look))?;
    job.print(part(Part::All), &args.outputs, default, console)
}

pub fn answers(args: &args::Answers, console: &Console) -> Result<(), Stop> {
    let Some(path) = forgiving::file(&args.of) else {
        let job = Job::new(Plan::of_ids(&forgiving::ids(&args.of)?), plain(Purpose::Key, key!("answers"), &args.look))?;
        return job.print(part(Part::All), &args.outputs, Path::new("answers.pdf"), console);
    };
    if args.look.paper.is_some() || args.look.language.is_some() || args.look.outline {
        return Err(Problem::new("--paper, --language and --outline are for IDs, not for a spec")
            .hint("set them in the spec")
            .into());
    }
    Job::open(path)?.print(part(Part::Answers), &args.outputs, &named_after(path, "-answers"), console)
}

pub fn cover(args: &args::Cover, console: &Console) -> Result<(), Stop> {
    let job = Job::open(&args.spec)?;
    layout::cover::shop(&job.spec.design)?;
    let outputs = Outputs { output: args.output.clone(), manifest: None };
    let default = named_after(&args.spec, if args.guide { "-cover-guide" } else { "-cover" });
    job.produce(&outputs, &default, console, |book| {
        book.cover(CoverRequest { pages: args.pages, is_guide: args.guide })
    })
}

fn plain(purpose: Purpose, title: Key, look: &Look) -> Design {
    let mut design = Design::plain(purpose, Words::new(look.language.unwrap_or_default()), title);
    design.template.paper = look.paper.unwrap_or(design.template.paper);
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
struct Job {
    spec: Spec,
    inputs: Vec<PathBuf>,
}

impl Job {
    fn new(plan: Plan, design: Design) -> Result<Self, Error> {
        Ok(Self { spec: Spec::new(plan, design)?, inputs: Vec::new() })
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
