//! `solve`: the verdict on each puzzle, and the way through it.

use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;

use super::args::{self, Format};
use super::console::{batches, print};
use super::{Stop, forgiving, plain};
use crate::board::{AnyBoard, Budget, Edition, Mark, Solutions};
use crate::disk::Disk;
use crate::import::{self, Found};
use crate::input::{Files, Limit};
use crate::problem::{Error, Problem, Source};
use crate::puzzle::{Detail, Puzzle, Report, Told};
use crate::words::Words;

struct Subject {
    board: AnyBoard,
    told: Option<Box<Told>>,
    /// Of its effort, unless another is asked for.
    edition: Edition,
}

fn standard_input() -> Result<Arc<Source>, Problem> {
    let name = "standard input";
    import::source(name, Limit::PUZZLES.read(name, std::io::stdin(), 0)?)
}

/// `typed` is the grid itself, or names a file.
fn entries(typed: &str, boards: &[Subject]) -> Result<Vec<Mark>, Problem> {
    let [Subject { board, .. }] = boards else {
        let message = format!("--entries is for one puzzle, and here are {}", boards.len());
        return Err(plain(message, "name the one that you are solving"));
    };
    let path = Path::new(typed);
    let has_ending = path.extension().is_some_and(|ending| ["txt", "csv", "json"].iter().any(|known| ending == *known));
    let source = match typed {
        "-" => standard_input()?,
        _ if path.is_file() || has_ending => Disk::default().text(path, Limit::PUZZLES)?,
        _ => Source::new("--entries", typed),
    };
    // A comment may have a slash in it, and a row may start with a black cell.
    let is_remark = |line: &&str| line.trim_start().starts_with('#') && line.contains(char::is_alphabetic);
    let rows: Vec<_> = source.text.lines().filter(|line| !is_remark(line)).flat_map(|line| line.split('/')).collect();
    board.read_entries(&rows).map_err(|problem| problem.within(source.name.as_str()))
}

fn boards(args: &args::Solve) -> Result<(Vec<Subject>, Budget), Error> {
    let source = match forgiving::file(&args.input) {
        Some(path) if path == Path::new("-") => standard_input()?,
        Some(link) if link.to_string_lossy().contains("://") => Source::new("the link", link.to_string_lossy()),
        Some(path) => import::open(&Disk::default(), path)?,
        None if args.input.iter().any(|input| Path::new(input).is_file()) => {
            let message = "solve reads one file at a time";
            return Err(plain(message, "run it once for each, or join the files").into());
        }
        None => {
            let rebuilt = forgiving::ids(&args.input)?.into_iter().map(|id| {
                Ok(Subject { board: Puzzle::new(id)?.shared_board(), told: None, edition: id.recipe.edition() })
            });
            return Ok((rebuilt.collect::<Result<_, Error>>()?, Budget::Unlimited));
        }
    };
    let named = args.kind.as_slice();
    let subject = |Found { board, told, place }| {
        let board = import::of_kind(board, named).map_err(|problem| problem.at(&place))?;
        Ok(Subject { board, told, edition: Edition::One })
    };
    Ok((import::found(&source, named)?.into_iter().map(subject).collect::<Result<_, Problem>>()?, Budget::Limited))
}

pub fn solve(args: &args::Solve) -> Result<(), Stop> {
    let (boards, budget) = boards(args)?;
    let words = Words::new(args.language);
    let entries = args.entries.as_deref().map(|typed| entries(typed, &boards)).transpose()?;
    let detail = match (args.steps, args.hint || entries.is_some()) {
        (true, _) => Detail::Steps,
        (_, true) => Detail::Hint,
        _ => Detail::Verdict,
    };
    let untold = Told::default();
    let mut undecided = Vec::new();
    for batch in batches(boards.len()) {
        let report = |at: usize| {
            let Subject { board, told, edition } = &boards[at];
            let told = told.as_deref().unwrap_or(&untold);
            let report =
                Report::new(&**board, told, entries.as_deref(), detail, args.edition.unwrap_or(*edition), budget);
            let text = match args.format {
                Format::Json => report.json(&words).to_string(),
                Format::Text if boards.len() == 1 => report.text(&words),
                Format::Text => {
                    format!("{}Puzzle {}: {}", if at == 0 { "" } else { "\n" }, at + 1, report.text(&words))
                }
            };
            (text + "\n", (report.verdict.solutions == Solutions::Unknown).then_some(at + 1))
        };
        let (text, unknown): (String, Vec<_>) = batch.into_par_iter().with_max_len(1).map(report).unzip();
        print(text)?;
        undecided.extend(unknown.into_iter().flatten());
    }
    if undecided.is_empty() {
        return Ok(());
    }
    let problem = |number| {
        plain(
            format!("puzzle {number}: the search passed its budget, so the number of solutions is unknown"),
            "fill in a few cells, and try each case",
        )
    };
    Err(Error::failed(undecided.into_iter().map(problem)).into())
}
