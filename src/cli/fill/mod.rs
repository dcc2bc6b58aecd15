//! `fill` and `clues`: for a setter of crosswords.

mod grid;
mod list;

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::json;

use self::list::List;
use super::args::{self, Format};
use super::console::{Console, print};
use super::{Stop, fresh_seed, plain};
use crate::board::Random;
use crate::disk::Disk;
use crate::input::{Files, Limit, decode, fold, nearest};
use crate::kinds::dense::bank::{Answer, Bank};
use crate::kinds::dense::clues::{self, Tone};
use crate::kinds::dense::filler::{self, MOST_LETTERS, Pattern, Unfilled};
use crate::kinds::vocabulary::Spelling;
use crate::problem::{Place, Problem, Source};
use crate::words::Language;

fn answers(language: Language, way_out: &str) -> Result<&'static [Answer], Problem> {
    Bank::of(language)
        .map(|bank| &bank.0[..])
        .ok_or_else(|| plain(format!("there are no built-in answers in {}", language.name()), way_out))
}

fn words<'a>(args: &args::Fill, source: Option<&'a Arc<Source>>) -> Result<List<'a>, Problem> {
    if let Some(source) = source {
        return list::read(source, args.language, args.min_score);
    }
    let score = |answer: &Answer| if answer.is_makeshift { 50 } else { 80 - 10 * answer.grade };
    let answers = answers(args.language, "give a list of your own with --words")?;
    let mut candidates = Vec::from_iter(answers.iter().map(|answer| answer.candidate(score(answer))));
    candidates.retain(|word| usize::from(word.score) >= args.min_score);
    Ok(List { candidates, spelling: Spelling::Custom(args.language), unfit: Vec::new() })
}

/// The first that no word fits by itself. The filler may fail on one that only crosses it.
fn hopeless_run(pattern: &Pattern, list: &List) -> Option<Vec<usize>> {
    pattern.runs().into_iter().filter(|run| pattern.is_open(run)).find(|run| {
        let wanted = pattern.spelled(run.iter().copied());
        let agrees = |(given, own): (char, char)| given == '.' || given.eq_ignore_ascii_case(&own);
        let fits = |word: &str| word.chars().count() == run.len() && wanted.chars().zip(word.chars()).all(agrees);
        !list.candidates.iter().any(|word| fits(&word.letters))
    })
}

pub fn fill(args: &args::Fill, console: &Console) -> Result<(), Stop> {
    let (disk, start) = (Disk::default(), Instant::now());
    let grid = match args.grid.to_str() {
        Some("-") => decode("standard input", Limit::GRID.read("standard input", std::io::stdin(), 0)?)?,
        _ => disk.text(&args.grid, Limit::GRID)?,
    };
    let source = args.words.as_ref().map(|path| disk.text(path, Limit::SCORED_WORDS)).transpose()?;
    let List { candidates, spelling, unfit } = words(args, source.as_ref())?;
    let (pattern, rows) = grid::read(&grid, spelling)?;
    if candidates.is_empty() {
        let message = format!("no word has a score of {} or more", args.min_score);
        return Err(plain(message, "lower --min-score, or give another list").into());
    }
    if let Some(first) = unfit.first() {
        console.note(&format!(
            "Note: entries that are not all letters are left out: {}, such as \"{first}\".",
            unfit.len()
        ));
    }
    let seed = args.seed.clone().map_or_else(fresh_seed, Ok)?;
    let limit = Duration::from_secs(args.time_limit as u64);
    let mut filled = filler::fill(&pattern, candidates, &mut Random::new(&seed), &|_| start.elapsed() < limit);
    if matches!(filled, Err(Unfilled::NoWordFor(_)))
        && let Some(run) = hopeless_run(&pattern, &words(args, source.as_ref())?)
    {
        filled = Err(Unfilled::NoWordFor(run));
    }
    print(filled.map_err(|why| unfilled(why, &pattern, &rows, args.time_limit))?.rows().join("\n") + "\n")?;
    if args.seed.is_none() {
        console.note(&format!("To get this again, add: --seed {seed}"));
    }
    Ok(())
}

fn unfilled(why: Unfilled, pattern: &Pattern, rows: &[Place], seconds: usize) -> Stop {
    const EASIER: &str = "add blocks, give fewer letters, lower --min-score, or give more words";
    Stop::failed(match why {
        Unfilled::NoWordFor(cells) => {
            let (row, col) = (cells[0] / pattern.size.width, cells[0] % pattern.size.width);
            let way = if cells[1] == cells[0] + 1 { "across" } else { "down" };
            let run = format!("{}, {way} from column {}", pattern.spelled(cells), col + 1);
            plain(format!("there is no filling: no word fits {run}, and those that cross it"), EASIER).at(&rows[row])
        }
        Unfilled::Impossible => plain("there is no filling: every way has been tried", EASIER),
        Unfilled::GivenUp => {
            plain(format!("no filling was found in {seconds} s"), format!("raise --time-limit; or {EASIER}"))
        }
        Unfilled::TooManyLetters => {
            let message = format!("the words have more than {} different letters beside A to Z", MOST_LETTERS - 26);
            return plain(message, "give words of one alphabet").into();
        }
    })
}

pub fn clues(args: &args::Clues) -> Result<(), Stop> {
    let mut all = Vec::from_iter(answers(args.language, "choose en or en-US")?);
    if let Some(word) = &args.word {
        let texts = Vec::from_iter(all.iter().map(|&answer| answer.text.as_str()));
        let letters = fold(word).to_uppercase().replace(|sign: char| !sign.is_alphanumeric(), "");
        all.retain(|answer| answer.letters == letters);
        if all.is_empty() {
            let has_it =
                |tag: &&str| Language::tagged(tag).and_then(Bank::of).is_some_and(|bank| bank.find(&letters).is_some());
            let hint = ["en", "en-US"].into_iter().find(has_it).map(|tag| format!("add --language {tag}"));
            let hint = hint.or_else(|| nearest(word, &texts).map(|near| format!("did you mean \"{near}\"?")));
            let hint = hint.unwrap_or("`thermobook clues` lists all answers".into());
            return Err(plain(format!("\"{word}\" is not among the answers in {}", args.language.name()), hint).into());
        }
    }
    let line = |Answer { text, grade, letters, .. }: &Answer| {
        let clues = [Tone::Plain, Tone::Lively].map(|tone| clues::of(letters, tone));
        match args.format {
            Format::Json => format!("{}\n", json!({ "word": text, "grade": grade, "clues": clues })),
            Format::Text => format!("{text:<16} {grade}  {:<24} | {}\n", clues[0], clues[1]),
        }
    };
    print(String::from_iter(all.into_iter().map(line)))
}
