//! The commands that write puzzles as text, JSON, SVG or links.

use std::path::Path;

use rayon::prelude::*;

use super::args::{self, Format, ShowFormat};
use super::console::{Console, batches, print};
use super::output::{Output, write_all};
use super::{Stop, forgiving, fresh_seed};
use crate::book::{Dealer, Plan, Seed, Turn};
use crate::export;
use crate::layout::{self, Design, Purpose};
use crate::problem::Problem;
use crate::puzzle::{Puzzle, Recipe, Wish, sudokupad_link};
use crate::words::Words;

/// Text has an empty line between puzzles.
fn written(puzzle: &Puzzle, format: Format, with_solution: bool, first: bool) -> String {
    match format {
        Format::Json => puzzle.to_json() + "\n",
        Format::Text => format!("{}{}", if first { "" } else { "\n" }, puzzle.to_text(with_solution)),
    }
}

pub fn generate(args: args::Generate, console: &Console) -> Result<(), Stop> {
    let wish = Wish { kind: args.kind, size: args.size, style: args.style, level: args.level, prefill: args.prefill };
    let recipe = Recipe::new(wish).map_err(|(_, problem)| problem)?;
    let seed = match args.draw.seed {
        Some(seed) => seed,
        None => {
            Seed::new(&fresh_seed().inspect(|seed| console.note(&format!("To get these again, add: --seed {seed}")))?)
        }
    };
    let plan = Plan::new(args.draw.edition.unwrap_or_default(), seed);
    let (mut dealer, mut first) = (Dealer::new(&plan), true);
    for batch in batches(args.count) {
        let (turns, mut text): (Vec<_>, _) =
            (batch.map(|earlier| Turn::drawn(recipe, earlier)).collect(), String::new());
        let dealt = dealer
            .deal(&turns, &|| {}, |puzzle| text += &written(&puzzle, args.format, false, std::mem::take(&mut first)));
        // What came before an error is printed all the same, whatever the size of the batch.
        print(text)?;
        dealt?;
    }
    Ok(())
}

pub fn show(args: &args::Show) -> Result<(), Stop> {
    let ids = forgiving::ids(&args.ids)?;
    let output = Output::check(args.output.as_deref().unwrap_or(Path::new("-")), &[])?;
    let puzzles: Vec<_> = ids.into_par_iter().map(Puzzle::new).collect::<Result<_, _>>()?;
    let words = Words::default();
    let text = match args.format {
        ShowFormat::Plain(format) => {
            puzzles.iter().enumerate().map(|(at, puzzle)| written(puzzle, format, args.solution, at == 0)).collect()
        }
        ShowFormat::Link => {
            let link = |puzzle: &Puzzle| {
                let recipe = puzzle.id().recipe;
                let title = format!("{}, {} ({})", words.kind(recipe.kind()), words.level(recipe.level()), puzzle.id());
                sudokupad_link(puzzle, &title, &words.rules(recipe.kind(), Some(recipe.size().width)))
                    .map(|link| link + "\n")
            };
            puzzles.iter().map(link).collect::<Result<_, _>>()?
        }
        ShowFormat::Svg => {
            let title = words.list("and", puzzles.iter().map(Puzzle::id));
            let mut design = Design::plain(Purpose::Sheet, words, "puzzles");
            design.template.outline = args.outline;
            let svg = export::svg(&layout::pictures(&design, &puzzles, args.solution), &title);
            svg.map_err(|_| {
                Stop::failed(
                    Problem::new("the picture could not be drawn")
                        .hint("this is a fault in thermobook; please report it with the ID"),
                )
            })?
        }
    };
    write_all(&[(&output, text.as_bytes())])
}
