//! The command line: the only place that prints, writes files, or looks at the clock or at chance.

mod args;
mod console;
mod export;
mod fill;
mod forgiving;
mod init;
mod material;
mod output;
mod pages;
mod puzzles;
mod solve;
mod study;
mod verify;

use std::io;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::args::{Cli, Command};
use self::console::Console;
use crate::book::spec;
use crate::problem::{Error, Problem};
use crate::words::Phrase;

/// A problem that only the command line can have, and which is therefore never translated.
fn plain(message: impl Into<String>, hint: impl Into<String>) -> Problem {
    Problem::new(Phrase::Text(message.into())).hint(Phrase::Text(hint.into()))
}

/// Why a command ended early.
enum Stop {
    Error(Error),
    /// Whoever read the output has had enough.
    PipeClosed,
    /// By Ctrl-C.
    Interrupted,
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

impl From<Problem> for Stop {
    fn from(problem: Problem) -> Self {
        Self::Error(problem.into())
    }
}

impl Stop {
    fn failed(problem: Problem) -> Self {
        Self::Error(Error::failed([problem]))
    }

    fn unwritten(name: &str, error: &io::Error) -> Self {
        let hint = match error.kind() {
            io::ErrorKind::BrokenPipe => return Self::PipeClosed,
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => {
                "its folder does not exist; make it, or name another place"
            }
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
                "free some space, or name another place"
            }
            _ => {
                "check that the folder can be written to and that no other program has the file open, or name another place"
            }
        };
        Self::failed(plain(format!("cannot write {name}: {error}"), hint))
    }
}

/// Runs the `thermobook` command with the arguments of this process.
///
/// The status is 0 when done, 1 if a check or a write failed, and 2 if the input was wrong.
pub fn run() -> ExitCode {
    let cli = match Cli::try_parse_from(forgiving::arguments(std::env::args_os(), &Cli::command())) {
        Ok(cli) => cli,
        Err(error) => {
            let _ = error.print();
            return ExitCode::from(if error.use_stderr() { 2 } else { 0 });
        }
    };
    let console = Console { quiet: cli.quiet };
    let outcome = match rayon::ThreadPoolBuilder::new().num_threads(cli.jobs.unwrap_or(0)).build() {
        Ok(pool) => pool.install(|| execute(cli.command, &console)),
        Err(error) => Err(Stop::failed(plain(format!("cannot start the jobs: {error}"), "ask for fewer with --jobs"))),
    };
    match outcome {
        Ok(()) | Err(Stop::PipeClosed) => ExitCode::SUCCESS,
        Err(Stop::Interrupted) => ExitCode::from(130),
        Err(Stop::Error(error)) => {
            console.error(&error);
            ExitCode::from(if error.is_input_error() { 2 } else { 1 })
        }
    }
}

fn execute(command: Command, console: &Console) -> Result<(), Stop> {
    match command {
        Command::Init(args) => init::init(&args, console),
        Command::Build(args) => pages::build(&args, console),
        Command::Week(args) => pages::week(args, console),
        Command::Reprint(args) => pages::reprint(&args, console),
        Command::Answers(args) => pages::answers(&args, console),
        Command::Cover(args) => pages::cover(&args, console),
        Command::Export(args) => export::export(&args, console),
        Command::Generate(args) => puzzles::generate(args, console),
        Command::Show(args) => puzzles::show(&args),
        Command::Solve(args) => solve::solve(&args),
        Command::Verify(args) => verify::verify(args, console),
        Command::Study(args) => study::study(&args, console),
        Command::Fill(args) => fill::fill(&args, console),
        Command::Clues(args) => fill::clues(&args),
        Command::Topics(args) => material::topics(&args),
        Command::Pictures(args) => material::pictures(&args),
        Command::Schema => console::print(spec::schema()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "thermobook", &mut script);
            console::print(script)
        }
    }
}

/// A seed that nobody else has.
fn fresh_seed() -> Result<String, Stop> {
    let number = getrandom::u64().map_err(|error| {
        Stop::failed(plain(format!("the system gives no random numbers: {error}"), "choose a seed yourself"))
    })?;
    Ok(format!("{number:016x}"))
}
