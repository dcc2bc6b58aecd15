//! Putting whole files in the place of others, safe from Ctrl-C and from other runs.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, Once, PoisonError};
use std::time::Duration;

use tempfile::NamedTempFile;

/// Held while files are being written and renamed.
static WRITING: Mutex<()> = Mutex::new(());

/// Another run holds a folder only for a moment, so one that is held for 5 s is held by something else.
const LOCK_TRIES: usize = 500;
const LOCK_PAUSE: Duration = Duration::from_millis(10);

/// Makes Ctrl-C wait until the guard is dropped, so that it leaves neither a temporary file nor
/// a new PDF beside an old manifest.
pub fn hold_interrupts() -> std::sync::MutexGuard<'static, ()> {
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

/// Keeps other runs from renaming files into these folders until the result is dropped, so that a
/// PDF and its manifest come from one run.
pub fn lock_folders<'a>(files: impl Iterator<Item = &'a Path>) -> Vec<File> {
    let mut locks = Vec::new();
    // In one order for all runs, or two could wait for each other.
    for folder in files.filter_map(Path::parent).collect::<BTreeSet<_>>() {
        // Windows cannot open a folder as a file, so there one file stands for them all.
        let opened = File::open(folder)
            .ok()
            .or_else(|| locks.is_empty().then(|| File::create(std::env::temp_dir().join("thermobook.lock")).ok())?);
        let Some(lock) = opened else { continue };
        for _ in 0..LOCK_TRIES {
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                // Some file systems have no locks, and the files are whole without.
                _ => break,
            }
        }
        locks.push(lock);
    }
    locks
}

pub fn beside(path: &Path) -> io::Result<NamedTempFile> {
    // Opened like any new file, so that it gets the usual permissions and not private ones.
    let mut builder = tempfile::Builder::new();
    builder
        .prefix(".thermobook-")
        .suffix(".tmp")
        .make_in(path.parent().unwrap_or(Path::new(".")), |path| File::create_new(path))
}

pub fn staged(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut file = beside(path)?;
    file.as_file_mut().write_all(bytes)?;
    if let Ok(old) = fs::metadata(path) {
        // Some file systems have no permissions to set.
        let _ = file.as_file().set_permissions(old.permissions());
    }
    file.as_file().sync_all()?;
    Ok(file)
}
