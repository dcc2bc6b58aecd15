//! Files appear whole or not at all, and never in place of an input.

pub mod ending;

use std::ffi::c_int;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use atomic_write_file::AtomicWriteFile;
use signal_hook::consts::TERM_SIGNALS;

pub use self::ending::Content;
use super::{Stop, console, plain};

/// How every manifest starts.
const MANIFEST_START: &[u8] = br#"{"format":"#;

/// A place that has been found fit to write to.
pub struct Output {
    pub name: String,
    target: Target,
}

#[derive(PartialEq)]
enum Target {
    Stdout,
    /// A device, a pipe or a stream that is open already, which cannot be replaced by renaming.
    Special(PathBuf),
    /// With every link resolved.
    File(PathBuf),
}

impl Output {
    /// Finds out now, before the work, whether `path` can take this content. `taken` are the files
    /// that the run reads, and the outputs that it has already.
    pub fn check(path: &Path, content: Content, taken: &[PathBuf]) -> Result<Self, Stop> {
        let name = path.display().to_string();
        let refusal = |what: &str, hint: &str| Err(plain(format!("cannot write {name}: {what}"), hint).into());
        let refuse = |what: &str| refusal(what, "name another file for the output");
        if path.is_dir() || name.is_empty() || name.ends_with(std::path::is_separator) {
            return refuse("it is a folder");
        }
        let target = target(path).map_err(|error| Stop::unwritten(&name, &error))?;
        let is_taken = |other: &PathBuf| match (&target, self::target(other)) {
            (Target::File(file), Ok(Target::File(other))) => {
                *file == other || same_file::is_same_file(other, file).unwrap_or(false)
            }
            (Target::Special(device), _) if device == Path::new("/dev/null") => false,
            (_, other) => other.is_ok_and(|other| other == target),
        };
        if taken.iter().any(is_taken) {
            return refuse("this run reads that file, or writes something else to it");
        }
        let Target::File(file) = &target else {
            return Ok(Self { name: if target == Target::Stdout { "standard output".into() } else { name }, target });
        };
        let is_input = |extension: &std::ffi::OsStr| {
            ["toml", "ttf", "otf", "ttc"].iter().any(|kind| extension.eq_ignore_ascii_case(kind))
        };
        if file.exists() && file.extension().is_some_and(is_input) {
            return refuse("by its name, that is a spec, a template or a font");
        }
        if let Some(ending) = ending::of(path).filter(|ending| !content.endings().contains(&ending.as_str())) {
            let better = path.with_extension(content.endings()[0]);
            let what = format!("this is {}, and .{ending} names another format", content.name());
            return refusal(&what, &format!("name it {}", better.display()));
        }
        if content != Content::Manifest && is_manifest(file) {
            return refuse(&format!("it holds a manifest, and this is {}", content.name()));
        }
        probe(file).map_err(|error| Stop::unwritten(&name, &error))?;
        Ok(Self { name, target })
    }

    /// As `check`, for a file that must lie in this very folder.
    pub fn within(folder: &Path, name: &str, content: Content, taken: &[PathBuf]) -> Result<Self, Stop> {
        let path = folder.join(name);
        if path.is_symlink() {
            let message = format!("cannot write {}: it is a link, which may lead out of the folder", path.display());
            return Err(plain(message, "remove it, or name another folder").into());
        }
        Self::check(&path, content, taken)
    }

    /// Writes a file that must not exist yet.
    pub fn create(&self, bytes: &[u8]) -> Result<(), Stop> {
        let Target::File(path) = &self.target else { return write_all(&[(self, bytes)]) };
        let written = File::create_new(path).and_then(|mut file| file.write_all(bytes));
        written.map_err(|error| Stop::unwritten(&self.name, &error))
    }
}

fn is_manifest(file: &Path) -> bool {
    let mut start = [0; MANIFEST_START.len()];
    File::open(file).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == MANIFEST_START
}

fn probe(file: &Path) -> io::Result<()> {
    match fs::metadata(file) {
        Ok(old) if old.permissions().readonly() => {
            Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"))
        }
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => AtomicWriteFile::open(file)?.discard(),
    }
}

/// From now on these signals no longer end the run, but set the flag.
pub fn put_off(signals: &[c_int]) -> Arc<AtomicBool> {
    let has_come = Arc::default();
    signals.iter().for_each(|&signal| drop(signal_hook::flag::register(signal, Arc::clone(&has_come))));
    has_come
}

/// Waits until no other run is moving files into place. Each file is whole even if that cannot be had.
pub fn take_turn() -> Option<File> {
    let lock = File::options().create(true).append(true).open(std::env::temp_dir().join("thermobook.lock"));
    lock.ok().filter(|lock| lock.lock().is_ok())
}

/// Writes all the files in full beside their places, and only then renames them into place.
pub fn write_all(outputs: &[(&Output, &[u8])]) -> Result<(), Stop> {
    if outputs.iter().all(|(output, _)| matches!(output.target, Target::File(_))) {
        // An end now would leave a temporary file, or a new PDF beside an old manifest.
        put_off(TERM_SIGNALS);
    }
    let mut ready = Vec::new();
    for &(output, bytes) in outputs {
        if let Target::File(path) = &output.target {
            let staged = AtomicWriteFile::open(path).and_then(|mut file| file.write_all(bytes).map(|()| file));
            let synced = staged.and_then(|file| file.sync_all().map(|()| file));
            ready.push((synced.map_err(|error| Stop::unwritten(&output.name, &error))?, &output.name));
        }
    }
    let mut outcome = Ok(());
    for &(output, bytes) in outputs {
        let streamed = match &output.target {
            Target::Stdout => console::print(bytes),
            Target::Special(path) => {
                let written = File::options().append(true).open(path).and_then(|mut file| file.write_all(bytes));
                written.map_err(|error| Stop::unwritten(&output.name, &error))
            }
            Target::File(_) => Ok(()),
        };
        match streamed {
            // A reader that has had enough takes nothing from the other outputs.
            Err(Stop::PipeClosed) => outcome = streamed,
            other => other?,
        }
    }
    // So that a PDF and its manifest come from one run.
    let _turn = (ready.len() > 1).then(take_turn);
    for (file, name) in ready {
        file.commit().map_err(|error| Stop::unwritten(name, &error))?;
    }
    outcome
}

/// Follows links, so that one is written through and not replaced. The file need not exist.
fn target(typed: &Path) -> io::Result<Target> {
    const MOST_LINKS: usize = 40;
    if typed == Path::new("-") {
        return Ok(Target::Stdout);
    }
    let mut path = std::path::absolute(typed)?;
    for _ in 0..MOST_LINKS {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { break };
        let folder = folder.canonicalize()?;
        // /dev/stdout leads here, and on to whatever file the shell has opened.
        if folder.ends_with("fd") && (folder.starts_with("/proc") || folder.starts_with("/dev")) {
            return Ok(if name == "1" { Target::Stdout } else { Target::Special(folder.join(name)) });
        }
        path = match fs::read_link(&path) {
            Ok(next) => folder.join(next),
            Err(_) if path.exists() && !path.is_file() => return Ok(Target::Special(folder.join(name))),
            Err(_) => return Ok(Target::File(folder.join(name))),
        };
    }
    Err(io::Error::other("it leads to no file"))
}
