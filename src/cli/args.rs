//! The commands and their flags.

use std::ffi::OsString;
use std::path::PathBuf;

use chrono::NaiveDate;
use clap::{Args, Parser, Subcommand};

use super::plain;
use crate::board::{Edition, Kind, Level, Size, Style};
use crate::book::{MOST_PUZZLES, PictureFormat, Starter};
use crate::canvas::MM;
use crate::input::{Keyword, date, number};
use crate::kinds;
use crate::layout::{Paper, Part, Template, parse_per_page};
use crate::problem::Problem;
use crate::puzzle::Seed;
use crate::words::{Ages, Language};

/// `generate` remembers some bytes of each puzzle, to keep them distinct.
const MOST_GENERATED: usize = 10_000_000;

/// Printable books of verified puzzles: crosswords, word searches, sudoku, mazes and more
#[derive(Parser)]
#[command(name = "thermobook", version = concat!(env!("CARGO_PKG_VERSION"), " (editions 1 to 3)"))]
#[command(after_help = "Examples:
  thermobook week                 This week's puzzles, as week.pdf
  thermobook init                 Start a book spec, book.toml
  thermobook build book.toml      Turn it into book.pdf

Exit status: 0 done, 1 a check or a write failed, 2 the input was wrong.")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Cores to use; the output is the same for any number [default: all]
    #[arg(long, short, global = true, display_order = 90, value_name = "N", value_parser = |text: &str| number::whole(text, 1..=1024))]
    pub jobs: Option<usize>,
    /// Print no progress and no notes
    #[arg(long, short, global = true, display_order = 91)]
    pub quiet: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write a commented spec to start from, or that of a book's next volume
    #[command(after_help = "Examples:
  thermobook init
  thermobook init vol1.toml --template kdp
  thermobook init --for word-search
  thermobook init --after vol1.toml")]
    Init(Init),
    /// Turn a spec into a PDF
    #[command(after_help = "Examples:
  thermobook build book.toml
  thermobook build book.toml -o interior.pdf --manifest volume-1.json
  thermobook build book.toml --part puzzles --booklet")]
    Build(Build),
    /// Print daily puzzles without a spec: gentle on Monday, hardest at the weekend
    #[command(
        after_help = "Examples:\n  thermobook week\n  thermobook week --from 2027-01-04 --days 5 --kind thermo-sudoku --paper letter"
    )]
    Week(Week),
    /// Print puzzles with their hints and answers again, from their IDs
    #[command(
        after_help = "Examples:\n  thermobook reprint T1-0808CE-2YD4SK3NY\n  thermobook reprint T1-0808CE-2YD4SK3NY --book book.toml -o page.pdf"
    )]
    Reprint(Reprint),
    /// Print an answer key alone
    #[command(
        after_help = "Examples:\n  thermobook answers book.toml\n  thermobook answers T1-0808CE-2YD4SK3NY -o key.pdf"
    )]
    Answers(Answers),
    /// Make the wrap-around cover that fits a book's interior
    #[command(
        after_help = "Examples:\n  thermobook cover book.toml\n  thermobook cover book.toml -o cover.pdf\n  thermobook cover book.toml --guide --pages 200"
    )]
    Cover(Cover),
    /// Write a picture of each puzzle, for a newspaper or a web page
    #[command(after_help = "Examples:
  thermobook export year.toml --format png --dir pictures --name \"{date}\" --previous-answer
  thermobook export T1-0808CE-2YD4SK3NY --format svg --dir . --width 60mm --bare")]
    Export(Export),
    /// Write verified, distinct puzzles to standard output
    #[command(after_help = "Examples:
  thermobook generate --kind thermometers --size 10 --level hard
  thermobook generate --kind sudoku --seed club --count 100 --format json")]
    Generate(Generate),
    /// Show the puzzle behind an ID
    #[command(
        after_help = "Examples:\n  thermobook show T1-0808CE-2YD4SK3NY --solution\n  thermobook show S1-0909CE-467E70VDS --format link"
    )]
    Show(Show),
    /// Count the solutions of anybody's puzzles, grade them and explain them
    #[command(
        after_help = "Reads JSON and text as `generate` writes them; a sudoku as one line or a block, with 0 or . for a
blank, followed by thermometers such as `r2c5 r2c4 r2c3`; tables and grids from a spreadsheet;
pencil-mark grids; .sdk, .sdx, .ss and .opensudoku files; HoDoKu lines; the game IDs of Solo, Keen,
Unequal, Loopy and Pattern; f-puzzles JSON and links that hold their puzzle; Thermometers in
the form of janko.at; and crosswords as .ipuz or .puz.

Examples:
  thermobook solve puzzles.txt --format json
  thermobook solve T1-0808CE-2YD4SK3NY --steps
  thermobook solve C1-0404YE-E2EV9RZNN --entries 1.../..../..../....
  thermobook generate --kind sudoku | thermobook solve - --hint"
    )]
    Solve(Solve),
    /// Prove puzzles unique, true to their level, and rebuilt from their IDs
    #[command(
        after_help = "Examples:\n  thermobook verify\n  thermobook verify book.toml\n  thermobook verify volume-1.json"
    )]
    Verify(Verify),
    /// Measure how many givens six thermometers save in a sudoku
    #[command(after_help = "Examples:\n  thermobook study\n  thermobook study --grids 300 --format json")]
    Study(Study),
    /// Fill a crossword grid with words
    #[command(
        after_help = "Examples:\n  thermobook fill grid.txt\n  thermobook fill grid.txt --words mine.dict --min-score 40"
    )]
    Fill(Fill),
    /// Show the built-in answers of crosswords, with their clues
    #[command(after_help = "Examples:\n  thermobook clues otter\n  thermobook clues --language en-US --format json")]
    Clues(Clues),
    /// List the built-in topics of word searches and word-fits, or the words of one
    #[command(after_help = "Examples:\n  thermobook topics\n  thermobook topics animals --language fr")]
    Topics(Topics),
    /// List the built-in pictures and shapes, or show one
    #[command(after_help = "Examples:\n  thermobook pictures\n  thermobook pictures cat")]
    Pictures(Pictures),
    /// Print the JSON Schema of a spec, for editors
    #[command(after_help = "Examples:\n  thermobook schema > spec.schema.json")]
    Schema,
    /// Print a completion script for a shell
    #[command(
        after_help = "Examples:\n  source <(thermobook completions bash)\n  thermobook completions fish | source"
    )]
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct Init {
    /// [default: book.toml; after vol1.toml, vol2.toml]
    pub file: Option<PathBuf>,
    /// variety, crosswords, brain-games, word-search (in large print), activities (for children), christmas (in colour), worksheets, or dailies (a year of them)
    #[arg(long = "for", value_name = "BOOK", default_value = "variety", value_parser = Starter::parse)]
    pub starter: Starter,
    /// home, screen, kdp, kdp-hardcover, lulu, lulu-coil, large-print or large-print-home [default: what suits the book]
    #[arg(long, value_name = "T", value_parser = Template::built_in_name)]
    pub template: Option<&'static str>,
    /// en, en-US, de, fr or es [default: this computer's English; if it has none, en-US for a shop and en at home]
    #[arg(long, value_name = "L", value_parser = Language::read)]
    pub language: Option<Language>,
    /// Write the next volume of this book: the same look, the next number, and none of the earlier puzzles
    #[arg(long, value_name = "SPEC", conflicts_with_all = ["starter", "template", "language"])]
    pub after: Option<PathBuf>,
}

#[derive(Args)]
pub struct Outputs {
    /// The PDF to write, or - for standard output
    #[arg(short, long, value_name = "PDF")]
    pub output: Option<PathBuf>,
    /// Also write every puzzle, and where it is printed, as JSON
    #[arg(long, value_name = "JSON")]
    pub manifest: Option<PathBuf>,
}

/// How pages look when there is no spec to say.
#[derive(Args)]
pub struct Look {
    /// a4, letter, a5, "148x210mm", ... [default: a4, or letter for en-US]
    #[arg(long, value_name = "P", value_parser = Paper::parse)]
    pub paper: Option<Paper>,
    /// en, en-US, de, fr or es [default: en]
    #[arg(long, value_name = "L", value_parser = Language::read)]
    pub language: Option<Language>,
    /// Draw with no grey
    #[arg(long)]
    pub outline: bool,
}

#[derive(Args)]
pub struct Draw {
    /// Any text; the same seed gives the same puzzles
    #[arg(long, value_name = "S", allow_hyphen_values = true, value_parser = |text: &str| Ok::<_, Problem>(Seed::new(text)))]
    pub seed: Option<Seed>,
    /// Of the generators: 1, 2 or 3 [default: the first that has the kind]
    #[arg(long, value_name = "N", value_parser = Edition::parse)]
    pub edition: Option<Edition>,
}

#[derive(Args)]
pub struct Build {
    pub spec: PathBuf,
    #[command(flatten)]
    pub outputs: Outputs,
    /// all, puzzles (everything before the key) or answers
    #[arg(long, default_value = "all", value_parser = Part::parse)]
    pub part: Part,
    /// Set two pages to a sheet, in the order for printing on both sides and folding
    #[arg(long)]
    pub booklet: bool,
}

#[derive(Args)]
pub struct Week {
    /// The first day [default: today]
    #[arg(long, value_name = "DATE", value_parser = date::parse)]
    pub from: Option<NaiveDate>,
    /// How many days
    #[arg(long, value_name = "N", default_value = "7", value_parser = |text: &str| number::whole(text, 1..=MOST_PUZZLES))]
    pub days: usize,
    #[arg(long, value_name = "K", help = kinds::choices(), default_value = kinds::DEFAULT.name, value_parser = kinds::parse)]
    pub kind: Kind,
    /// For every day [default: each day's own]
    #[arg(long, value_name = "N", value_parser = Size::parse)]
    pub size: Option<Size>,
    /// For every day: easy, medium, hard or expert [default: each day's own]
    #[arg(long, value_name = "L", value_parser = Level::parse)]
    pub level: Option<Level>,
    /// Puzzles to a page [default: 4, if they fit]
    #[arg(long, value_name = "N", value_parser = parse_per_page)]
    pub per_page: Option<usize>,
    /// Leave out the answer key
    #[arg(long)]
    pub no_answers: bool,
    #[command(flatten)]
    pub draw: Draw,
    #[command(flatten)]
    pub look: Look,
    #[command(flatten)]
    pub outputs: Outputs,
}

#[derive(Args)]
pub struct Reprint {
    /// With --book, also a puzzle's number or date
    #[arg(required = true, value_name = "ID")]
    pub ids: Vec<String>,
    /// Print the very pages of this book
    #[arg(long, value_name = "SPEC", conflicts_with = "Look")]
    pub book: Option<PathBuf>,
    /// Leave out the hints, and the names of rows and columns
    #[arg(long, conflicts_with = "book")]
    pub no_hints: bool,
    #[command(flatten)]
    pub look: Look,
    #[command(flatten)]
    pub outputs: Outputs,
}

#[derive(Args)]
pub struct Answers {
    /// One spec, or any number of IDs
    #[arg(required = true, value_name = "SPEC|ID")]
    pub of: Vec<OsString>,
    #[command(flatten)]
    pub look: Look,
    #[command(flatten)]
    pub outputs: Outputs,
}

#[derive(Args)]
pub struct Cover {
    pub spec: PathBuf,
    /// The PDF to write [default: the spec's name with -cover.pdf, or -cover-N.pdf for --pages N]
    #[arg(short, long, value_name = "PDF")]
    pub output: Option<PathBuf>,
    /// Make a blank to design on, with folds, safe areas and the barcode marked [default name: with -cover-guide.pdf]
    #[arg(long)]
    pub guide: bool,
    /// Size the spine for this many pages, in place of the book's own
    #[arg(long, value_name = "N", value_parser = |text: &str| number::whole(text, 1..=10_000))]
    pub pages: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

impl Keyword for Format {
    const WHAT: crate::words::Key = crate::key!("keyword-format");
    const NAMES: &'static [(&'static str, Self)] = &[("text", Self::Text), ("json", Self::Json)];
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ShowFormat {
    Plain(ListFormat),
    Svg,
    Link,
}

impl Keyword for ShowFormat {
    const WHAT: crate::words::Key = crate::key!("keyword-format");
    const NAMES: &'static [(&'static str, Self)] = &[
        ("text", Self::Plain(ListFormat::Text)),
        ("json", Self::Plain(ListFormat::Json)),
        ("line", Self::Plain(ListFormat::Line)),
        ("csv", Self::Plain(ListFormat::Csv)),
        ("svg", Self::Svg),
        ("link", Self::Link),
    ];
}

/// What `generate` writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListFormat {
    Text,
    Json,
    Line,
    Csv,
}

impl Keyword for ListFormat {
    const WHAT: crate::words::Key = crate::key!("keyword-format");
    const NAMES: &'static [(&'static str, Self)] =
        &[("text", Self::Text), ("json", Self::Json), ("line", Self::Line), ("csv", Self::Csv)];
}

fn width(text: &str) -> Result<f64, Problem> {
    match number::length(text)? {
        width if (number::points(10.0, MM)..=number::points(2000.0, MM)).contains(&width) => Ok(width),
        _ => Err(plain("this width is out of range", "it runs from 10mm to 2000mm")),
    }
}

#[derive(Args)]
pub struct Export {
    /// One spec, or any number of IDs
    #[arg(required = true, value_name = "SPEC|ID")]
    pub of: Vec<OsString>,
    /// svg, png or pdf; for crosswords also ipuz or puz
    #[arg(long, value_parser = PictureFormat::parse)]
    pub format: PictureFormat,
    /// Where the files go; it is made if need be
    #[arg(long, value_name = "FOLDER")]
    pub dir: PathBuf,
    /// Of each picture [default: 85mm, or as much more as the puzzles need]
    #[arg(long, value_parser = width)]
    pub width: Option<f64>,
    /// Pixels to an inch of a PNG
    #[arg(long, value_name = "N", default_value = "300", value_parser = |text: &str| number::whole(text, 36..=2400))]
    pub dpi: usize,
    /// Of each file, without its ending; it may use {number}, {date} and {id}
    #[arg(long, default_value = "{number}")]
    pub name: String,
    /// Also write each answer, as NAME-answer
    #[arg(long)]
    pub answers: bool,
    /// Set the answer of the puzzle before in the same picture
    #[arg(long)]
    pub previous_answer: bool,
    /// Set the name of the kind and its rules above the puzzle
    #[arg(long)]
    pub rules: bool,
    /// Leave out the caption
    #[arg(long)]
    pub bare: bool,
    /// Replace files that have other contents, and remove the old answers of new puzzles
    #[arg(long)]
    pub force: bool,
    /// en, en-US, de, fr or es [default: en]
    #[arg(long, value_name = "L", value_parser = Language::read)]
    pub language: Option<Language>,
    /// Draw with no grey
    #[arg(long)]
    pub outline: bool,
}

#[derive(Args)]
pub struct Generate {
    #[arg(long, value_name = "K", help = kinds::choices(), value_parser = kinds::parse)]
    pub kind: Kind,
    /// A side, or width x height [default: the kind's usual one]
    #[arg(long, value_name = "N", value_parser = Size::parse)]
    pub size: Option<Size>,
    /// With thermometers: straight, curved, pure or picture. Nonogram: picture or pattern. Maze: square, hexagon or
    /// circle. Crossword: american or british. Word-fit: american. Logic grid: mystery or children
    #[arg(long, value_name = "S", value_parser = kinds::parse_style)]
    pub style: Option<Style>,
    /// starter (sudoku only), easy, medium, hard or expert [default: easy, or the lowest above it]
    #[arg(long, value_name = "L", value_parser = Level::parse)]
    pub level: Option<Level>,
    /// Of a calcudoku of 4 to 6, such as "+-" [default: all four]
    #[arg(long, value_name = "S", allow_hyphen_values = true, conflicts_with = "style", value_parser = kinds::calcudoku::parse_signs)]
    pub signs: Option<Style>,
    /// Reveal starter cells (thermometers only)
    #[arg(long)]
    pub prefill: bool,
    /// A topic or a collection, from `thermobook topics` [default: all in turn]
    #[arg(long, value_name = "NAME")]
    pub topic: Option<String>,
    /// Take only topics for children of 4-6, 7-9 or 10-12
    #[arg(long, value_name = "A", value_parser = Ages::parse)]
    pub ages: Option<Ages>,
    /// From `thermobook pictures`
    #[arg(long, value_name = "NAME", alias = "picture")]
    pub shape: Option<String>,
    /// Of the words: en, en-US, de, fr or es
    #[arg(long, value_name = "L", default_value = "en", value_parser = Language::read)]
    pub language: Language,
    #[command(flatten)]
    pub draw: Draw,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value = "1", value_parser = |text: &str| number::whole(text, 1..=MOST_GENERATED))]
    pub count: usize,
    /// text; json for one object a line; line for one classic or Thermo Sudoku a line; or csv
    #[arg(long, default_value = "text", value_parser = ListFormat::parse)]
    pub format: ListFormat,
}

#[derive(Args)]
pub struct Show {
    #[arg(required = true, value_name = "ID")]
    pub ids: Vec<String>,
    /// text, json, line, csv, svg, or link to open a sudoku in SudokuPad [default: by the file's ending, or text]
    #[arg(long, value_parser = ShowFormat::parse)]
    pub format: Option<ShowFormat>,
    /// Show the solution (JSON and links always carry it)
    #[arg(long)]
    pub solution: bool,
    /// Draw an SVG with no grey
    #[arg(long)]
    pub outline: bool,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub struct Solve {
    /// A file of puzzles, - for standard input, or an ID
    #[arg(required = true, value_name = "FILE|-|ID")]
    pub input: Vec<OsString>,
    /// text, or json for one object a line
    #[arg(long, default_value = "text", value_parser = Format::parse)]
    pub format: Format,
    /// Explain the whole way to the solution
    #[arg(long)]
    pub steps: bool,
    /// Explain only the next step
    #[arg(long, conflicts_with = "steps")]
    pub hint: bool,
    /// What you have filled in, or a file of it: rows of digits, with . for an open cell and / between
    /// rows. In Thermometers 1 is mercury and 0 is air. Names the wrong ones, or else hints from there
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    pub entries: Option<String>,
    /// Which kind the file holds, where its form leaves doubt
    #[arg(long, value_name = "K", value_parser = kinds::parse)]
    pub kind: Option<Kind>,
    /// Of the effort [default: an ID's own, or else the first that has the kind]
    #[arg(long, value_name = "N", value_parser = Edition::parse)]
    pub edition: Option<Edition>,
    /// Of the explanations: en, en-US, de, fr or es
    #[arg(long, value_name = "L", default_value = "en", value_parser = Language::read)]
    pub language: Language,
}

#[derive(Args)]
pub struct Verify {
    /// A spec or a manifest [default: puzzles spread over all recipes]
    #[arg(value_name = "SPEC|MANIFEST", conflicts_with_all = ["count", "kind", "Draw"])]
    pub file: Option<PathBuf>,
    /// How many puzzles to try
    #[arg(long, value_name = "N", default_value = "600", value_parser = |text: &str| number::whole(text, 1..=MOST_PUZZLES))]
    pub count: usize,
    /// Try only this kind
    #[arg(long, value_name = "K", value_parser = kinds::parse)]
    pub kind: Option<Kind>,
    #[command(flatten)]
    pub draw: Draw,
}

#[derive(Args)]
pub struct Study {
    /// How many grids to dig
    #[arg(long, value_name = "N", default_value = "6", value_parser = |text: &str| number::whole(text, 1..=MOST_PUZZLES))]
    pub grids: usize,
    /// Any text; the same seed gives the same grids
    #[arg(long, value_name = "S", default_value = "study", allow_hyphen_values = true)]
    pub seed: String,
    /// text or json
    #[arg(long, default_value = "text", value_parser = Format::parse)]
    pub format: Format,
}

#[derive(Args)]
pub struct Topics {
    /// A collection, a topic, or any word to search for [default: the collections]
    pub name: Option<String>,
    /// Only those for children of 4-6, 7-9 or 10-12
    #[arg(long, value_name = "A", value_parser = Ages::parse)]
    pub ages: Option<Ages>,
    /// en, en-US, de, fr or es
    #[arg(long, value_name = "L", default_value = "en", value_parser = Language::read)]
    pub language: Language,
    /// [default: the latest]
    #[arg(long, value_name = "N", value_parser = Edition::parse)]
    pub edition: Option<Edition>,
    /// text, or json for one topic a line
    #[arg(long, default_value = "text", value_parser = Format::parse)]
    pub format: Format,
}

#[derive(Args)]
pub struct Pictures {
    /// A picture to show, or a part of a name to search for
    pub name: Option<String>,
    /// List the drawings that decorate a page, and not the pictures of puzzles
    #[arg(long)]
    pub art: bool,
    /// [default: the latest]
    #[arg(long, value_name = "N", value_parser = Edition::parse)]
    pub edition: Option<Edition>,
}

#[derive(Args)]
pub struct Fill {
    /// A text file with a row on each line: # for a block, . for an open cell, and letters; or - for standard input
    pub grid: PathBuf,
    /// A word on each line, or word;score [default: the built-in answers]
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,
    /// Take only words with this score or more. The built-in grades 1, 2 and 3 have 70, 60 and 50
    #[arg(long, value_name = "N", default_value = "50", value_parser = |text: &str| number::whole(text, 0..=1_000_000))]
    pub min_score: usize,
    /// Any text; the same seed gives the same filling
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    pub seed: Option<String>,
    /// Give up after so many seconds
    #[arg(long, value_name = "N", default_value = "60", value_parser = |text: &str| number::whole(text, 1..=86_400))]
    pub time_limit: usize,
    /// Of the words, which decides how a grid spells them: en, en-US, de, fr or es
    #[arg(long, value_name = "L", default_value = "en", value_parser = Language::read)]
    pub language: Language,
}

#[derive(Args)]
pub struct Clues {
    /// [default: all]
    pub word: Option<String>,
    /// en or en-US
    #[arg(long, value_name = "L", default_value = "en", value_parser = Language::read)]
    pub language: Language,
    /// text, or json for one answer a line
    #[arg(long, default_value = "text", value_parser = Format::parse)]
    pub format: Format,
}
