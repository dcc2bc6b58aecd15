//! `export`: a picture of each puzzle, in a folder.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::Ordering;

use rayon::prelude::*;
use signal_hook::consts::TERM_SIGNALS;
use tempfile::{TempDir, TempPath};

use super::console::Console;
use super::output::{Content, Output, put_off, take_turn};
use super::pages::Job;
use super::{Stop, args, plain};
use crate::book::{Book, Cutter, Cutting, Export, NoCache, PictureFormat};
use crate::layout::{Clipping, Purpose};
use crate::problem::Problem;
use crate::words::{Phrase, key};

/// Files that a message names.
const MOST_NAMED: usize = 4;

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
    let all: Vec<_> = cutter.cuttings.iter().collect();
    let mut changes = Changes::find(&all, &cutter, &args.dir, &|cutting| cutter.bytes(cutting))?;
    let content = match args.format {
        PictureFormat::Svg => Content::Svg,
        PictureFormat::Png => Content::Png,
        PictureFormat::Pdf => Content::Pdf,
        PictureFormat::Ipuz | PictureFormat::Puz => Content::Crossword,
    };
    for cutting in &changes.new {
        Output::within(&args.dir, &cutting.name, content, &inputs)?;
    }
    let check = |changes: &Changes| {
        if let Some(input) = changes.old_answers.iter().find(|name| is_among(&args.dir.join(name), &inputs)) {
            let message = format!("{input} would be taken for an answer, and the spec reads that file");
            return Err(plain(message, "name another folder"));
        }
        if args.force { Ok(()) } else { changes.refuse_losses(&folder) }
    };
    check(&changes)?;
    if !changes.new.is_empty() {
        let stage = changes.stage(&cutter, &args.dir, console)?;
        // The folder may have changed while the pictures were drawn.
        let _turn = take_turn();
        let staged = |cutting: &Cutting| fs::read(stage.path().join(&cutting.name)).or_else(|_| cutter.bytes(cutting));
        changes = Changes::find(&changes.new, &cutter, &args.dir, &staged)?;
        check(&changes)?;
        changes.swap(stage, &args.dir)?;
    }

    for note in book.design_notes() {
        console.note(&format!("Note: {note}."));
    }
    if let others @ 1.. = cutter.skipped {
        console.note(&format!("Note: this format holds only crosswords. Other puzzles, which have no file: {others}."));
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
    /// Of these files, whose contents `bytes_of` gives.
    fn find(
        wanted: &[&'a Cutting],
        cutter: &Cutter,
        folder: &Path,
        bytes_of: &(dyn Fn(&Cutting) -> Result<Vec<u8>, Problem> + Sync),
    ) -> Result<Self, Problem> {
        let is_there = |cutting: &Cutting| folder.join(&cutting.name).symlink_metadata().is_ok();
        let is_right = |cutting: &Cutting| -> Result<bool, Problem> {
            let path = folder.join(&cutting.name);
            let Some(old) = path.metadata().ok().filter(fs::Metadata::is_file) else { return Ok(false) };
            let bytes = bytes_of(cutting)?;
            Ok(old.len() == bytes.len() as u64 && fs::read(path).is_ok_and(|old| old == bytes))
        };
        let verdicts = wanted.par_iter().map(|cutting| is_right(cutting)).collect::<Result<Vec<_>, _>>()?;
        let new: Vec<_> = wanted.iter().zip(verdicts).filter(|(_, is_right)| !is_right).map(|(&new, _)| new).collect();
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
        Err(plain(
            format!("nothing was written to {folder}: {}", causes.join("; ")),
            "choose another --dir or --name; or add --force to replace the files and remove the old answers",
        ))
    }

    /// Writes the new files into a hidden folder. Nothing else changes until all are complete.
    fn stage(&self, cutter: &Cutter, folder: &Path, console: &Console) -> Result<TempDir, Stop> {
        // From here on a signal ends the run between two files, and not at all once they are being moved.
        let is_interrupted = put_off(TERM_SIGNALS);
        let stage = TempDir::with_prefix_in(".thermobook-", folder).map_err(|error| unwritten(folder, "", &error))?;
        let bar = console.progress(self.new.len());
        self.new.par_iter().try_for_each(|cutting| {
            if is_interrupted.load(Ordering::Relaxed) {
                return Err(Stop::Interrupted);
            }
            let bytes = cutter.bytes(cutting)?;
            let file = File::create(stage.path().join(&cutting.name));
            let written = file.and_then(|mut file| file.write_all(&bytes).and_then(|()| file.sync_all()));
            bar.inc(1);
            written.map_err(|error| unwritten(folder, &cutting.name, &error))
        })?;
        Ok(stage)
    }

    /// Moves all the new files into the folder, or else leaves it as it was.
    fn swap(&self, stage: TempDir, folder: &Path) -> Result<(), Stop> {
        #[cfg(unix)]
        put_off(&[signal_hook::consts::SIGHUP]);
        // No name of a picture starts with a dot.
        let aside = |name: &str| stage.path().join(format!(".{name}"));
        // All that is old goes first, so that not even a crash leaves an old answer beside a new puzzle.
        let old = self.old_answers.iter().map(String::as_str).chain(self.replaced.iter().copied());
        let old = old.map(|name| (name, folder.join(name), aside(name)));
        let new =
            self.new.iter().map(|Cutting { name, .. }| (name.as_str(), stage.path().join(name), folder.join(name)));
        let moves: Vec<_> = old.chain(new).collect();
        for (at, (name, from, to)) in moves.iter().enumerate() {
            if let Err(error) = move_file(from, to) {
                if moves[..at].iter().rev().any(|(_, from, to)| move_file(to, from).is_err()) {
                    // It still holds old files.
                    drop(stage.keep());
                }
                return Err(unwritten(folder, name, &error));
            }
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

fn unwritten(folder: &Path, name: &str, error: &io::Error) -> Stop {
    Stop::unwritten(&folder.join(name).display().to_string(), error)
}

/// Never over another, which some other program may have just written. A folder is not moved.
fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_dir() && !from.is_symlink() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let mut file = TempPath::try_from_path(from)?;
    file.disable_cleanup(true);
    file.persist_noclobber(to).map_err(|failure| failure.error)
}

fn some_of(names: &[impl ToString]) -> String {
    let mut named: Vec<_> = names.iter().take(MOST_NAMED).map(ToString::to_string).collect();
    if names.len() > MOST_NAMED {
        named.push(format!("{} more", names.len() - MOST_NAMED));
    }
    Phrase::all(named).to_string()
}
