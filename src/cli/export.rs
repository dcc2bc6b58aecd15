//! `export`: a picture of each puzzle, in a folder.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::console::Console;
use super::output::{Content, Output};
use super::pages::Job;
use super::{Stop, args};
use crate::book::{Book, Cutter, Cutting, Export, NoCache, PictureFormat};
use crate::layout::{Clipping, Purpose};
use crate::problem::{Problem, list};
use crate::words::key;

/// Files that a message names.
const MOST_NAMED: usize = 4;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn export(args: &args::Export, console: &Console) -> Result<(), Stop> {
    let look = args::Look { paper: None, language: args.language, outline: args.outline };
    let Job { spec, inputs } = Job::of(&args.of, &look, Purpose::Sheet, key!("puzzles"))?;
    let clipping = Clipping {
        width: args.width,
        is_bare: args.bare,
        has_previous_answer: args.previous_answer,
        has_rules: args.rules,
    };
    let export = Export { format: args.format, clipping, dpi: args.dpi, name: &args.name, with_answers: args.answers };
    let yesterday = if args.previous_answer { spec.plan.deal_yesterday(&NoCache)? } else { None };
    let yesterday = yesterday.map(|(puzzle, date)| (puzzle.entry(date), puzzle.proved().clone()));
    let is_unsure = args.previous_answer && yesterday.is_none() && spec.plan.numbers_before > 0;
    let bar = console.progress(spec.plan.puzzles.len());
    let book = Book::generate(spec, &|| bar.inc(1))?;
    drop(bar);
    let cutter = Cutter::new(&book, yesterday.as_ref(), &export)?;

    let folder = args.dir.display().to_string();
    fs::create_dir_all(&args.dir).map_err(|error| Stop::unwritten(&folder, &error))?;
    let changes = Changes::find(&cutter, &args.dir)?;
    let content = match args.format {
        PictureFormat::Svg => Content::Svg,
        PictureFormat::Png => Content::Png,
        PictureFormat::Pdf => Content::Pdf,
    };
    for cutting in &changes.new {
        Output::within(&args.dir, &cutting.name, content, &inputs)?;
    }
    if let Some(input) = changes.old_answers.iter().find(|name| is_among(&args.dir.join(name), &inputs)) {
        let problem = Problem::new(format!("{input} would be taken for an answer, and the spec reads that file"));
        return Err(problem.hint("name another folder").into());
    }
    if !args.force {
        changes.refuse_losses(&folder)?;
    }
    changes.make(&cutter, &args.dir, console)?;

    for note in book.design_notes() {
        console.note(&format!("Note: {note}."));
    }
    if is_unsure {
        console
            .note("Note: the first picture has no previous answer; for that, name the spec before this one in avoid.");
    }
    console.note(&changes.summary(cutter.cuttings.len(), &folder));
    Ok(())
}

fn is_among(file: &Path, others: &[impl AsRef<Path>]) -> bool {
    others.iter().any(|other| same_file::is_same_file(file, other).unwrap_or(false))
}

/// What an export would do to its folder. A file that has the right bytes already is left alone.
struct Changes<'a> {
    new: Vec<&'a Cutting>,
    /// Those of the new files whose names are taken.
    replaced: Vec<&'a str>,
    /// Files that are named like the answer of a new puzzle, and are not its answer.
    old_answers: Vec<String>,
}

impl<'a> Changes<'a> {
    fn find(cutter: &'a Cutter, folder: &Path) -> Result<Self, Problem> {
        let is_there = |cutting: &Cutting| folder.join(&cutting.name).symlink_metadata().is_ok();
        let is_right = |cutting: &Cutting| -> Result<bool, Problem> {
            let path = folder.join(&cutting.name);
            let Some(old) = path.metadata().ok().filter(fs::Metadata::is_file) else { return Ok(false) };
            let bytes = cutter.bytes(cutting)?;
            Ok(old.len() == bytes.len() as u64 && fs::read(path).is_ok_and(|old| old == bytes))
        };
        let verdicts = cutter.cuttings.par_iter().map(is_right).collect::<Result<Vec<_>, _>>()?;
        let new: Vec<_> =
            cutter.cuttings.iter().zip(verdicts).filter(|(_, is_right)| !is_right).map(|(new, _)| new).collect();
        let replaced = new.iter().filter(|cutting| is_there(cutting)).map(|cutting| cutting.name.as_str()).collect();

        let own: HashSet<_> = cutter.cuttings.iter().map(|cutting| &cutting.name).collect();
        let mut old_answers = Vec::new();
        for answer in new.iter().flat_map(|cutting| cutting.answers()) {
            if !own.contains(&answer.name) && is_there(&answer) && !is_right(&answer)? {
                old_answers.push(answer.name);
            }
        }
        Ok(Self { new, replaced, old_answers })
    }

    fn refuse_losses(&self, folder: &str) -> Result<(), Problem> {
        let mut causes = Vec::new();
        if !self.replaced.is_empty() {
            causes.push(format!("{} would be replaced by something else", some_of(&self.replaced)));
        }
        if !self.old_answers.is_empty() {
            causes.push(format!("{} would stay as the old answer beside a new puzzle", some_of(&self.old_answers)));
        }
        if causes.is_empty() {
            return Ok(());
        }
        Err(Problem::new(format!("nothing was written to {folder}: {}", causes.join("; ")))
            .hint("choose another --dir or --name; or add --force to replace the files and remove the old answers"))
    }

    /// Nothing in the folder changes until every new file is complete.
    fn make(&self, cutter: &Cutter, folder: &Path, console: &Console) -> Result<(), Stop> {
        let unwritten =
            |name: &str, error: io::Error| Stop::unwritten(&folder.join(name).display().to_string(), &error);
        if self.new.is_empty() {
            return Ok(());
        }
        // From here on Ctrl-C ends the run between two files, and not at all once they are being moved.
        let _ = ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed));
        let stage = tempfile::TempDir::with_prefix_in(".thermobook-", folder).map_err(|error| unwritten("", error))?;
        let bar = console.progress(self.new.len());
        self.new.par_iter().try_for_each(|cutting| {
            if IS_INTERRUPTED.load(Ordering::Relaxed) {
                return Err(Stop::Interrupted);
            }
            let bytes = cutter.bytes(cutting)?;
            let file = File::create(stage.path().join(&cutting.name));
            let written = file.and_then(|mut file| file.write_all(&bytes).and_then(|()| file.sync_all()));
            bar.inc(1);
            written.map_err(|error| unwritten(&cutting.name, error))
        })?;
        // All that is old goes first, so that not even a crash leaves an old answer beside a new puzzle.
        for name in self.old_answers.iter().map(String::as_str).chain(self.replaced.iter().copied()) {
            fs::remove_file(folder.join(name)).map_err(|error| unwritten(name, error))?;
        }
        for Cutting { name, .. } in &self.new {
            fs::rename(stage.path().join(name), folder.join(name)).map_err(|error| unwritten(name, error))?;
        }
        Ok(())
    }

    fn summary(&self, total: usize, folder: &str) -> String {
        let mut text =
            format!("Wrote {} file{} to {folder}.", self.new.len(), if self.new.len() == 1 { "" } else { "s" });
        if total > self.new.len() {
            text += &format!(" There already, and unchanged: {}.", total - self.new.len());
        }
        if !self.old_answers.is_empty() {
            text += &format!(" Removed {}.", some_of(&self.old_answers));
        }
        text
    }
}

fn some_of(names: &[impl ToString]) -> String {
    let mut named: Vec<_> = names.iter().take(MOST_NAMED).map(ToString::to_string).collect();
    if names.len() > MOST_NAMED {
        named.push(format!("{} more", names.len() - MOST_NAMED));
    }
    list(&named, "and")
}
