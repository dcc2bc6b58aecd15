//! Files appear whole or not at all, and never in place of an input.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once, PoisonError};

use tempfile::NamedTempFile;

use super::{Stop, console};
use crate::problem::Problem;

/// Held while files are being written and renamed.
static WRITING: Mutex<()> = Mutex::new(());

/// A place that has been found fit to write to.
pub struct Output {
    pub name: String,
    target: Target,
}

enum Target {
    Stdout,
    /// A device or a pipe, which cannot be replaced by renaming.
    Special(PathBuf),
    /// With every link resolved.
    File(PathBuf),
}

impl Output {
    /// Finds out now, before the work, whether `path` can be written. `taken` are the files that
    /// the run reads, and the outputs that it has already.
    pub fn check(path: &Path, taken: &[PathBuf]) -> Result<Self, Stop> {
        let name = path.display().to_string();
        let refuse = |what: &str| {
            Err(Problem::new(format!("cannot write {name}: {what}")).hint("name another file for the output").into())
        };
        if path == Path::new("-") {
            return Ok(Self { name: "standard output".into(), target: Target::Stdout });
        }
        if path.is_dir() || name.is_empty() || name.ends_with(std::path::is_separator) {
            return refuse("it is a folder");
        }
        if path.exists() && !path.is_file() {
            return Ok(Self { name, target: Target::Special(path.into()) });
        }
        let file = resolve(path).map_err(|error| Stop::unwritten(&name, &error))?;
        let is_same = |other: &PathBuf| {
            resolve(other).is_ok_and(|other| other == file)
                || other.is_file() && same_file::is_same_file(other, &file).unwrap_or(false)
        };
        if taken.iter().any(is_same) {
            return refuse("this run reads that file, or writes something else to it");
        }
        let is_input = |extension: &std::ffi::OsStr| {
            ["toml", "ttf", "otf", "ttc"].iter().any(|kind| extension.eq_ignore_ascii_case(kind))
        };
        if file.exists() && file.extension().is_some_and(is_input) {
            return refuse("by its name, that is a spec, a template or a font");
        }
        let probe = || match fs::metadata(&file) {
            Ok(old) if old.permissions().readonly() => {
                Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"))
            }
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => beside(&file).map(drop),
        };
        probe().map_err(|error| Stop::unwritten(&name, &error))?;
        Ok(Self { name, target: Target::File(file) })
    }

    /// Writes a file that must not exist yet.
    pub fn create(&self, bytes: &[u8]) -> Result<(), Stop> {
        let Target::File(path) = &self.target else { return write_all(&[(self, bytes)]) };
        let written = staged(path, bytes).and_then(|file| Ok(file.persist_noclobber(path)?));
        written.map(drop).map_err(|error| Stop::unwritten(&self.name, &error))
    }
}

/// Writes all the files in full beside their places, and only then renames them into place.
pub fn write_all(outputs: &[(&Output, &[u8])]) -> Result<(), Stop> {
    let _writing = outputs.iter().all(|(output, _)| matches!(output.target, Target::File(_))).then(hold_interrupts);
    let mut ready = Vec::new();
    for &(output, bytes) in outputs {
        if let Target::File(path) = &output.target {
            ready.push((
                staged(path, bytes).map_err(|error| Stop::unwritten(&output.name, &error))?,
                path,
                &output.name,
            ));
        }
    }
    for &(output, bytes) in outputs {
        match &output.target {
            Target::Stdout => console::print(bytes)?,
            Target::Special(path) => File::create(path)
                .and_then(|mut file| file.write_all(bytes))
                .map_err(|error| Stop::unwritten(&output.name, &error))?,
            Target::File(_) => {}
        }
    }
    ready.into_iter().try_for_each(|(file, path, name)| {
        file.persist(path).map(drop).map_err(|error| Stop::unwritten(name, &error.error))
    })
}

/// Makes Ctrl-C wait until the guard is dropped, so that it leaves neither a temporary file nor
/// a new PDF beside an old manifest.
fn hold_interrupts() -> std::sync::MutexGuard<'static, ()> {
    static HANDLER: Once = Once::new();
    let lock = || WRITING.lock().unwrap_or_else(PoisonError::into_inner);
    // Without a handler the files are still whole, so failing to set one is no error.
    HANDLER.call_once(|| {
        let _ = ctrlc::set_handler(move || {
            let _writing = lock();
            std::process::exit(130);
        });
    });
    lock()
}

/// The real place of a file that need not exist, so that a link is written through, not replaced.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..40 {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { break };
        let folder = folder.canonicalize()?;
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(folder.join(name)),
        }
    }
    Err(io::Error::other("it leads to no file"))
}

fn beside(path: &Path) -> io::Result<NamedTempFile> {
    // Opened like any new file, so that it gets the usual permissions and not private ones.
    let mut builder = tempfile::Builder::new();
    builder
        .prefix(".thermobook-")
        .suffix(".tmp")
        .make_in(path.parent().unwrap_or(Path::new(".")), |path| File::create_new(path))
}

fn staged(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut file = beside(path)?;
    file.as_file_mut().write_all(bytes)?;
    if let Ok(old) = fs::metadata(path) {
        // Some file systems have no permissions to set.
        let _ = file.as_file().set_permissions(old.permissions());
    }
    file.as_file().sync_all()?;
    Ok(file)
}
