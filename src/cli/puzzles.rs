//! The commands that write puzzles as text, JSON, SVG or links.

use std::path::Path;

use rayon::prelude::*;

use super::args::{self, ListFormat, ShowFormat};
use super::console::{Console, batches, print};
use super::output::{Content, Output, ending, write_all};
use super::{Stop, forgiving, fresh_seed, plain};
use crate::board::{Kind, Size, Subject, Takes};
use crate::book::{Dealer, Dealt, NoCache, Plan, Planned};
use crate::export;
use crate::kinds::vocabulary::{Pool, Readership, Topic};
use crate::layout::{self, Design, Purpose, Showing};
use crate::problem::Problem;
use crate::puzzle::{CSV_HEADER, Puzzle, Recipe, Request, Seed, sudokupad_link};
use crate::words::{Phrase, Words, key};

/// Text has an empty line between puzzles.
fn written(puzzle: &Puzzle, format: ListFormat, with_solution: bool, first: bool) -> Result<String, Problem> {
    Ok(match format {
        ListFormat::Json => puzzle.to_json() + "\n",
        ListFormat::Text => format!("{}{}", if first { "" } else { "\n" }, puzzle.to_text(with_solution)),
        ListFormat::Line => puzzle.to_line(with_solution)?,
        ListFormat::Csv => format!("{}{}", if first { CSV_HEADER } else { "" }, puzzle.to_csv()),
    })
}

/// Around all that `show` draws, in points.
const PADDING: f64 = 8.0;

fn recipe(args: &args::Generate) -> Result<Recipe, Problem> {
    let args::Generate { kind, mut size, level, prefill, language, .. } = *args;
    let edition = args.draw.edition.unwrap_or_default();
    let gallery = args.shape.as_ref().map(|_| kind.gallery().ok_or_else(|| lacking(kind, "shape"))).transpose()?;
    let picture = gallery.zip(args.shape.as_ref());
    let sides = kind.maker.and_then(|maker| maker.children_sides);
    let usual = sides.zip(args.ages).map_or(kind.catalogue(edition).default_side, |(sides, ages)| sides[ages as usize]);
    if let (None, Some((gallery, name))) = (size, picture) {
        size = gallery.size_for(name, edition, usual)?;
    }
    let size = size.or(args.ages.and(sides).filter(|_| !kind.fills(args.style)).map(|_| Size::square(usual)));
    let for_children = kind.style_for_children().filter(|_| args.ages.is_some());
    let style = args.style.or(args.signs).or(gallery.and_then(|gallery| gallery.style)).or(for_children);
    let request = Request { edition, kind, size, style, level, prefill };
    let recipe = Recipe::new(request).map_err(|(_, problem)| problem)?.in_language(language);
    match picture {
        Some((gallery, name)) => recipe.with_picture(gallery.named(name, edition, recipe.target().size)?),
        None => Ok(recipe),
    }
}

fn lacking(kind: Kind, flag: &str) -> Problem {
    plain(format!("{} has no {flag}", kind.name), format!("leave out --{flag}"))
}

/// Those that the flags allow. With none, the seed takes all in turn.
fn topics(args: &args::Generate) -> Result<Option<Pool>, Problem> {
    let (language, edition) = (args.language, args.kind.packs(args.draw.edition.unwrap_or_default(), args.style));
    if !args.kind.takes(Takes::Topic) {
        return if args.topic.is_some() { Err(lacking(args.kind, "topic")) } else { Ok(None) };
    }
    if args.kind.fills(args.style) && args.topic.is_none() {
        return Ok(None);
    }
    Topic::check_language(language, edition)?;
    let readership = args.ages.map(Readership::Aged);
    match (&args.topic, readership) {
        (Some(name), _) => Pool::named(name, readership.unwrap_or_default(), language, edition).map(Some),
        (None, Some(readership)) => Pool::whole(readership, language, edition).map(Some),
        (None, None) => Ok(None),
    }
}

pub fn generate(args: args::Generate, console: &Console) -> Result<(), Stop> {
    let (pool, recipe) = (topics(&args)?, recipe(&args)?);
    let seed = match args.draw.seed {
        Some(seed) => seed,
        None => {
            let seed = fresh_seed()?;
            console.note(&format!("To get these again, add: --seed {seed}"));
            Seed::new(&seed)
        }
    };
    let order = pool.map(|pool| seed.order_of_topics(args.kind, &pool));
    let recipe = |earlier: usize| {
        let topic = order.as_ref().map(|order| order[earlier % order.len()]);
        recipe.about(Subject { topic, ..recipe.target().subject })
    };
    for earlier in 0..order.as_ref().map_or(1, |order| order.len().min(args.count)) {
        recipe(earlier).check(args.language)?;
    }
    let plan = Plan::new(seed);
    let mut dealer = Dealer::new(&plan, &NoCache);
    let mut is_first = true;
    for batch in batches(args.count) {
        let planned: Vec<_> = batch.map(|earlier| Planned::drawn(recipe(earlier), earlier)).collect();
        let mut puzzles = Vec::new();
        let dealt = dealer.deal(&planned, &|| {}, |puzzle| puzzles.push(puzzle));
        let mut text = String::new();
        for puzzle in puzzles.iter().filter_map(Dealt::generated) {
            text += &written(puzzle, args.format, false, std::mem::take(&mut is_first))?;
        }
        // What came before an error is printed all the same, whatever the size of the batch.
        print(text)?;
        dealt?;
    }
    Ok(())
}

pub fn show(args: &args::Show) -> Result<(), Stop> {
    let ids = forgiving::ids(&args.ids)?;
    let path = args.output.as_deref().unwrap_or(Path::new("-"));
    let format = match (args.format, ending::of(path).as_deref()) {
        (Some(format), _) => format,
        (None, Some("svg")) => ShowFormat::Svg,
        (None, Some("json" | "jsonl")) => ShowFormat::Plain(ListFormat::Json),
        (None, Some("csv")) => ShowFormat::Plain(ListFormat::Csv),
        (None, Some("pdf")) => {
            let message = format!("cannot write {}: show makes no PDF", path.display());
            return Err(plain(message, "use `thermobook reprint` in its place").into());
        }
        (None, _) => ShowFormat::Plain(ListFormat::Text),
    };
    let content = match format {
        ShowFormat::Svg => Content::Svg,
        ShowFormat::Plain(ListFormat::Json) => Content::Json,
        ShowFormat::Plain(ListFormat::Csv) => Content::Csv,
        ShowFormat::Plain(ListFormat::Text | ListFormat::Line) | ShowFormat::Link => Content::Text,
    };
    let output = Output::check(path, content, &[])?;
    let puzzles: Vec<_> = ids.into_par_iter().map(Puzzle::new).collect::<Result<_, _>>()?;
    let words = Words::default();
    let text = match format {
        ShowFormat::Plain(format) => puzzles
            .iter()
            .enumerate()
            .map(|(at, puzzle)| written(puzzle, format, args.solution, at == 0))
            .collect::<Result<_, _>>()?,
        ShowFormat::Link => {
            let link = |puzzle: &Puzzle| sudokupad_link(puzzle, &words).map(|link| link + "\n");
            puzzles.iter().map(link).collect::<Result<_, _>>()?
        }
        ShowFormat::Svg => {
            let title = words.say(&Phrase::all(puzzles.iter().map(|puzzle| puzzle.id().to_string())));
            let mut design = Design::plain(Purpose::Sheet, words, key!("puzzles"));
            design.template.outline = args.outline;
            let showing = if args.solution { Showing::Answer } else { Showing::Puzzle };
            let drawing = layout::pictures(&design, &puzzles, showing);
            let area = drawing.bounds().unwrap_or_default().grown(PADDING);
            export::svg(drawing, area, &title, &design.fonts)?
        }
    };
    write_all(&[(&output, text.as_bytes())])
}
