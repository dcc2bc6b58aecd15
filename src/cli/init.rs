//! `init`: a spec to start from, or that of the next volume.

use std::path::{Path, PathBuf, absolute};

use chrono::Datelike;

use super::console::Console;
use super::output::{Content, Output};
use super::{Stop, args, fresh_seed, plain};
use crate::book::{NextVolume, NoCache, Starter};
use crate::disk::Disk;
use crate::input::Keyword;
use crate::words::Phrase;

pub fn init(args: &args::Init, console: &Console) -> Result<(), Stop> {
    let file = args.file.clone().or(args.after.as_deref().map(file_after)).unwrap_or("book.toml".into());
    let name = file.display();
    if file.symlink_metadata().is_ok() {
        return Err(plain(
            format!("{name} exists already, and init never overwrites"),
            "name another file, as in `thermobook init other.toml`",
        )
        .into());
    }
    let output = Output::check(&file, Content::Spec, &[])?;
    let year = chrono::Local::now().year();
    let Some(before) = &args.after else {
        let usual = || args.starter.usual_language(args.template, &sys_locale::get_locale().unwrap_or_default());
        let language = args.language.unwrap_or_else(usual);
        if matches!(args.starter, Starter::Crosswords | Starter::BrainGames) && !language.is_english() {
            let message = format!("the built-in clues and stories are in English, not in {}", language.name());
            return Err(plain(message, "leave out --language, or start another book, such as --for variety").into());
        }
        output.create(args.starter.text(args.template, language, &fresh_seed()?, year).as_bytes())?;
        console.note(&format!("Wrote {name}. Edit it, then run: thermobook build {name}"));
        if args.starter == Starter::Variety {
            let others = Starter::NAMES.iter().filter(|(_, other)| *other != Starter::Variety).map(|&(name, _)| name);
            console.note(&format!("It is a variety book. For another, add --for {}.", Phrase::any(others)));
        }
        return Ok(());
    };
    let next = NextVolume::after(before, &Disk::default(), &NoCache, &way_between(&file, before), year)?;
    output.create(next.text.as_bytes())?;
    next.notes.iter().for_each(|note| console.note(&format!("Note: {note}.")));
    console.note(&format!("Wrote {name}, volume {}. Check it, then run: thermobook build {name}", next.volume));
    Ok(())
}

fn file_after(before: &Path) -> PathBuf {
    let stem = NextVolume::stem_after(&before.file_stem().unwrap_or_default().to_string_lossy());
    before.with_file_name(stem + ".toml")
}

/// From the folder of one file to that of the other.
fn way_between(from: &Path, to: &Path) -> PathBuf {
    let [from, to] = [from, to].map(|file| {
        let folder = absolute(file).unwrap_or(file.into()).with_file_name("");
        folder.canonicalize().unwrap_or(folder)
    });
    pathdiff::diff_paths(&to, from).unwrap_or(to)
}
