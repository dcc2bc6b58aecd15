//! The commands that write a spec or a PDF.

use std::path::{Path, PathBuf};

use super::args::{self, Files, Look};
use super::console::Console;
use super::output::{Output, write_all};
use super::{Stop, forgiving, fresh_seed};
use crate::book::{self, Book, Plan, Printed, Selection, Spec};
use crate::layout::{self, Design, Part, Purpose};
use crate::source::{Error, Problem};
use crate::words::Words;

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
    Output::check(&args.file, &[])?.create(book::starter(args.template, &fresh_seed()?).as_bytes())?;
    console.note(&format!("Wrote {name}. Edit it, then run: thermobook build {name}"));
    Ok(())
}

pub fn build(args: &args::Build, console: &Console) -> Result<(), Stop> {
    let selection = Selection::Part { part: args.part, booklet: args.booklet };
    print(Spec::open(&args.spec)?, selection, &args.files, &named_after(&args.spec, ""), console)
}

pub fn week(args: args::Week, console: &Console) -> Result<(), Stop> {
    let from = args.from.unwrap_or_else(|| chrono::Local::now().date_naive());
    let plan = book::week(
        args.draw.edition.unwrap_or_default(),
        args.draw.seed.unwrap_or_default(),
        args.kind,
        from,
        args.days,
    )?;
    let design = plain(Purpose::Book, if (5..=7).contains(&args.days) { "week" } else { "daily" }, &args.look);
    print(Spec::new(plan, design)?, part(Part::All), &args.files, Path::new("week.pdf"), console)
}

pub fn reprint(args: &args::Reprint, console: &Console) -> Result<(), Stop> {
    let ids = forgiving::ids(&args.ids)?;
    let (spec, selection) = match &args.book {
        Some(path) => (Spec::open(path)?, Selection::Pages(&ids)),
        None => (Spec::new(Plan::of_ids(&ids), plain(Purpose::Sheet, "reprint", &args.look))?, part(Part::All)),
    };
    print(spec, selection, &args.files, Path::new("reprint.pdf"), console)
}

pub fn answers(args: &args::Answers, console: &Console) -> Result<(), Stop> {
    let Some(path) = forgiving::file(&args.of) else {
        let spec = Spec::new(Plan::of_ids(&forgiving::ids(&args.of)?), plain(Purpose::Key, "answers", &args.look))?;
        return print(spec, part(Part::All), &args.files, Path::new("answers.pdf"), console);
    };
    if args.look.paper.is_some() || args.look.language.is_some() || args.look.outline {
        return Err(Problem::new("--paper, --language and --outline are for IDs, not for a spec")
            .hint("set them in the spec")
            .into());
    }
    print(Spec::open(path)?, part(Part::Answers), &args.files, &named_after(path, "-answers"), console)
}

pub fn cover(args: &args::Cover, console: &Console) -> Result<(), Stop> {
    let spec = Spec::open(&args.spec)?;
    layout::cover::shop(&spec.design)?;
    let files = Files { output: args.output.clone(), manifest: None };
    produce(spec, &files, &named_after(&args.spec, "-cover"), console, Book::cover)
}

fn plain(purpose: Purpose, title: &str, look: &Look) -> Design {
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

fn print(spec: Spec, selection: Selection, files: &Files, default: &Path, console: &Console) -> Result<(), Stop> {
    produce(spec, files, default, console, |book| book.print(selection, files.manifest.is_some()))
}

fn produce(
    spec: Spec,
    files: &Files,
    default: &Path,
    console: &Console,
    make: impl FnOnce(&Book) -> Result<Printed, Error>,
) -> Result<(), Stop> {
    let path = files.output.as_deref().unwrap_or(default);
    let pdf = Output::check(path, &spec.inputs)?;
    let taken = [&spec.inputs[..], &[path.to_path_buf()]].concat();
    let manifest = files.manifest.as_deref().map(|path| Output::check(path, &taken)).transpose()?;

    let printed = {
        let bar = console.progress(spec.plan.turns.len());
        make(&Book::generate(spec, &|| bar.inc(1))?)?
    };
    let manifest = manifest.as_ref().zip(printed.manifest.as_ref().map(String::as_bytes));
    write_all(&[(&pdf, &printed.pdf[..])].into_iter().chain(manifest).collect::<Vec<_>>())?;
    printed.note.iter().for_each(|note| console.note(&format!("Note: {note}.")));
    console.note(&format!("Wrote {}: {}.", pdf.name, printed.summary));
    Ok(())
}
