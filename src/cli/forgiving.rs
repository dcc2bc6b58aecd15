//! Arguments as they arrive when they are typed in a hurry or pasted from a word processor.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use crate::book::Wanted;
use crate::input::{date, fold, is_dash, number};
use crate::problem::Error;
use crate::puzzle::Id;

/// Mends the case of the command and of flags, and a dash that stands for two hyphens.
pub fn arguments(typed: impl Iterator<Item = OsString>, cli: &clap::Command) -> Vec<OsString> {
    let commands: Vec<_> = cli.get_subcommands().map(clap::Command::get_name).collect();
    let arguments = cli.get_subcommands().flat_map(clap::Command::get_arguments).chain(cli.get_arguments());
    let flags: Vec<_> = arguments.filter_map(clap::Arg::get_long).chain(["help", "version"]).collect();
    let known =
        |names: &[&str], text: &str| names.iter().find(|name| fold(name) == fold(text)).map(ToString::to_string);
    let mut mended: Vec<OsString> = Vec::new();
    for argument in typed {
        // A seed is exact, and what follows a bare "--" is no flag.
        let exact =
            mended.last().is_none_or(|last| last == "--seed") || mended.iter().take(64).any(|earlier| earlier == "--");
        let has_command =
            mended.iter().skip(1).take(8).any(|earlier| commands.iter().any(|command| earlier == command));
        let better = argument.to_str().filter(|_| !exact).and_then(|text| {
            let (name, value) = text.split_at(text.find('=').unwrap_or(text.len()));
            match name.trim_start().strip_prefix(is_dash) {
                Some("o") => Some(format!("-o{value}")),
                Some(_) => known(&flags, name).map(|flag| format!("--{flag}{value}")),
                None => known(&commands, text).filter(|_| !has_command),
            }
        });
        mended.push(better.map_or(argument, OsString::from));
    }
    mended
}

/// The IDs among the arguments, each once. An ID that was typed with spaces arrives in pieces.
pub fn ids(arguments: &[impl AsRef<OsStr>]) -> Result<Vec<Id>, Error> {
    let text = arguments.iter().map(|argument| argument.as_ref().to_string_lossy()).collect::<Vec<_>>().join(",");
    Id::parse_all(&text)
}

/// The puzzles of a book, each by its ID, its number or its date.
pub fn wanted(arguments: &[String]) -> Result<Vec<Wanted>, Error> {
    let by_id = |arguments: &[String]| Ok(ids(arguments)?.into_iter().map(Wanted::Id).collect::<Vec<_>>());
    let plain = |text: &String| {
        let number =
            number::whole(text.trim_start_matches('#').trim_end_matches(','), 0..=999_999).ok().map(Wanted::Number);
        number.or_else(|| date::parse(text).ok().map(Wanted::Date))
    };
    // A piece of an ID that was typed with spaces may look like a number.
    by_id(arguments).or_else(|_: Error| {
        let mut wanted = Vec::new();
        for run in arguments.chunk_by(|a, b| plain(a).is_none() && plain(b).is_none()) {
            let is_like_date = run[0].trim().starts_with(char::is_numeric) && run[0].len() <= "2027-01-31".len();
            match plain(&run[0]) {
                Some(one) => wanted.push(one),
                None if is_like_date => wanted.push(Wanted::Date(date::parse(&run[0])?)),
                None => wanted.extend(by_id(run)?),
            }
        }
        Ok(wanted)
    })
}

/// The file that the arguments name, if they are not IDs.
pub fn file(arguments: &[OsString]) -> Option<&Path> {
    let [only] = arguments else { return None };
    let (path, text) = (Path::new(only), only.to_string_lossy());
    let like_id = !text.contains(['.', '/', '\\'])
        && text.chars().filter(|c| c.is_alphanumeric()).count() > 10
        && text.contains(|c: char| c.is_numeric());
    (path.exists() || !like_id && Id::parse(&text).is_err()).then_some(path)
}
