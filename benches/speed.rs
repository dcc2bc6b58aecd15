//! Measures the program from outside, as docs/performance.md reports it.
//!
//! `cargo bench` prints the table beside Simon Tatham's puzzles. `cargo bench -- endings`,
//! `-- slowest` and `-- books` print the others. `-- against PROGRAM` compares with another build.
//! `-- fill GRIDS WORDS` sets the filler beside ingrid_core. A further word, such as a kind, keeps to the recipes that have it.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;
use thermobook::Puzzle;
use wait4::Wait4;

const PROGRAM: &str = env!("CARGO_BIN_EXE_thermobook");
/// Ours and theirs take turns this often, so that a busy machine slows both alike.
const ROUNDS: usize = 5;
/// A game of Simon Tatham's, its setting, and how many puzzles make a round.
type Peer = (&'static str, &'static str, usize);
const BASIC: Peer = ("solo", "3x3db", 400);
const INTERMEDIATE: Peer = ("solo", "3x3di", 60);
const ADVANCED: Peer = ("solo", "3x3da", 20);
/// A recipe, its puzzles in a round, what to compare it with, and the most that the ratio may be.
const TABLE: [(&str, usize, Peer, f64); 64] = [
    ("sudoku 9 symmetric easy", 1000, BASIC, 0.33),
    ("sudoku 9 symmetric medium", 200, INTERMEDIATE, 0.15),
    ("sudoku 9 symmetric hard", 100, ADVANCED, 0.1),
    ("thermo-sudoku 9 curved easy", 400, BASIC, 1.0),
    ("thermo-sudoku 9 curved medium", 200, INTERMEDIATE, 0.33),
    ("thermo-sudoku 9 curved hard", 100, ADVANCED, 0.2),
    ("thermometers 10 curved easy", 1000, BASIC, 0.5),
    ("thermometers 10 curved hard", 200, INTERMEDIATE, 0.33),
    ("thermometers 10 curved hard --edition 3", 200, INTERMEDIATE, 0.33),
    ("thermometers 15 straight hard", 40, ADVANCED, 1.0),
    ("thermometers 20 straight expert", 20, ADVANCED, 10.0),
    ("thermo-sudoku 9 curved medium --edition 2", 200, INTERMEDIATE, 0.33),
    ("thermo-sudoku 9 curved hard --edition 2", 100, ADVANCED, 0.2),
    ("killer 9 standard easy", 200, ("solo", "3x3k", 100), 0.5),
    ("killer 9 standard hard", 50, ADVANCED, 0.25),
    ("jigsaw 9 standard easy", 200, ("solo", "9jdb", 20), 0.2),
    ("jigsaw 9 standard medium", 100, ("solo", "9jdi", 20), 0.2),
    ("jigsaw 9 standard hard", 50, ("solo", "9jda", 8), 0.2),
    ("diagonal 9 standard easy", 1000, ("solo", "3x3xdb", 300), 0.5),
    ("diagonal 9 standard medium", 200, ("solo", "3x3xdi", 60), 0.5),
    ("diagonal 9 standard hard", 100, ("solo", "3x3xda", 20), 0.25),
    ("calcudoku 6 standard easy", 1000, ("keen", "6de", 200), 0.5),
    ("calcudoku 6 standard medium", 500, ("keen", "6dn", 150), 0.5),
    ("calcudoku 9 standard medium", 100, ("keen", "9dn", 10), 0.2),
    ("futoshiki 5 standard easy", 3000, ("unequal", "5de", 800), 0.5),
    ("futoshiki 7 standard medium", 150, ("unequal", "7dk", 30), 0.33),
    ("futoshiki 7 standard hard", 100, ("unequal", "7dx", 20), 0.33),
    ("samurai 21 standard medium", 40, ADVANCED, 0.5),
    ("slitherlink 10 standard easy", 200, ("loopy", "10x10t0de", 100), 0.5),
    ("slitherlink 10 standard hard", 60, ("loopy", "10x10t0dh", 30), 0.5),
    ("kakuro 10 standard easy", 80, ADVANCED, 0.25),
    ("kakuro 10 standard hard", 40, ADVANCED, 0.5),
    ("skyscrapers 6 standard easy", 200, ("towers", "6de", 300), 0.5),
    ("skyscrapers 6 standard hard", 50, ("towers", "6dx", 15), 0.5),
    ("binary 10 standard easy", 500, ("unruly", "10x10ude", 200), 0.5),
    ("binary 10 standard hard", 150, ("unruly", "10x10udn", 150), 0.5),
    ("bridges 11 standard easy", 800, ("bridges", "11x11i30e10m2d0", 800), 0.5),
    ("bridges 11 standard hard", 150, ("bridges", "11x11i30e10m2d2", 200), 0.5),
    ("suguru 8 standard hard", 60, ADVANCED, 0.25),
    ("star-battle 8 standard hard", 30, ADVANCED, 0.25),
    ("star-battle 10 standard hard", 20, ADVANCED, 1.0),
    ("word-search 15 standard easy", 150, ADVANCED, 0.03),
    ("word-search 15 standard hard", 150, ADVANCED, 0.03),
    ("maze 20 square easy", 300, ADVANCED, 0.03),
    ("maze 20 square hard", 300, ADVANCED, 0.03),
    ("word-fit 15 standard easy", 60, ADVANCED, 0.25),
    ("word-fit 15 standard hard", 30, ADVANCED, 0.25),
    ("word-search 15 standard easy --edition 3", 200, ADVANCED, 0.03),
    ("word-search 15 standard hard --edition 3", 200, ADVANCED, 0.03),
    ("word-fit 15 standard easy --edition 3", 100, ADVANCED, 0.25),
    ("word-fit 15 standard hard --edition 3", 100, ADVANCED, 0.25),
    ("dot-to-dot 30 standard easy", 20, ADVANCED, 1.0),
    ("crossword 13 american easy", 10, ADVANCED, 2.0),
    ("crossword 15 american hard", 10, ADVANCED, 3.0),
    ("crossword 13 british medium", 20, ADVANCED, 1.0),
    ("arrowword 11x13 standard medium", 20, ADVANCED, 1.0),
    ("codeword 13 standard hard", 10, ADVANCED, 2.0),
    ("word-fit 13 american medium --edition 3", 10, ADVANCED, 2.0),
    ("scramble 8 standard medium", 100, ADVANCED, 0.25),
    ("cryptogram 1 standard hard", 40, ADVANCED, 0.5),
    ("logic-grid 3x4 standard easy", 200, ADVANCED, 0.03),
    ("logic-grid 4x5 standard hard", 50, ADVANCED, 0.25),
    ("nonogram 15 pattern easy", 500, ("pattern", "15x15", 1000), 1.0),
    ("nonogram 15 pattern hard", 500, ("pattern", "15x15", 1000), 1.0),
];
/// The rare and the large corners of the tables of recipes.
const CORNERS: [&str; 56] = [
    "thermometers 4 straight medium",
    "thermometers 4 straight medium --edition 3",
    "thermometers 8 curved hard --prefill --edition 3",
    "thermometers 20 curved hard --edition 3",
    "thermometers 20 curved hard --prefill --edition 3",
    "thermometers 20 curved expert --prefill --edition 3",
    "thermometers 5 curved hard",
    "thermometers 5 straight hard --prefill",
    "thermometers 8 straight expert --prefill",
    "thermometers 8 curved expert --prefill",
    "thermometers 20 straight expert --prefill",
    "sudoku 6 symmetric medium",
    "sudoku 9 symmetric expert",
    "sudoku 16 symmetric hard",
    "thermo-sudoku 6 pure hard",
    "thermo-sudoku 9 pure hard",
    "thermo-sudoku 9 curved expert",
    "thermo-sudoku 16 curved hard",
    "thermo-sudoku 16 straight hard",
    "thermo-sudoku 6 pure hard --edition 2",
    "thermo-sudoku 9 pure medium --edition 2",
    "thermo-sudoku 9 pure hard --edition 2",
    "thermo-sudoku 9 straight expert --edition 2",
    "thermo-sudoku 16 curved hard --edition 2",
    "killer 6 standard hard",
    "killer 9 standard expert",
    "jigsaw 9 standard expert",
    "samurai 21 standard hard",
    "futoshiki 4 standard medium",
    "futoshiki 9 standard hard",
    "calcudoku 9 standard hard",
    "slitherlink 10 standard expert",
    "slitherlink 18 standard hard",
    "kakuro 16 standard medium",
    "kakuro 16 standard hard",
    "skyscrapers 6 standard expert",
    "skyscrapers 8 standard hard",
    "suguru 8 standard expert",
    "suguru 10 standard hard",
    "binary 10 standard expert",
    "binary 14 standard hard",
    "star-battle 9 standard hard",
    "bridges 21 standard hard",
    "maze 60 hexagon easy",
    "word-fit 25 standard hard",
    "thermo-sudoku 9 picture expert",
    "crossword 5 american easy",
    "crossword 15 american easy",
    "crossword 15 american easy --topic nature",
    "crossword 15 british easy",
    "arrowword 17 standard easy",
    "codeword 11 standard hard",
    "codeword 15 standard hard",
    "word-fit 15 american hard --edition 3",
    "logic-grid 5x6 standard easy",
    "logic-grid 5x6 standard hard",
];

struct Measured {
    output: String,
    /// In milliseconds.
    cpu: f64,
    wall: f64,
    megabytes: f64,
}

fn measure(command: &mut Command) -> Measured {
    let (start, mut output) = (Instant::now(), String::new());
    let mut child = command.stdout(Stdio::piped()).spawn().expect("the program starts");
    child.stdout.take().expect("its output is piped").read_to_string(&mut output).expect("its output is text");
    let used = child.wait4().expect("the program ends");
    assert!(used.status.success(), "{command:?} failed");
    let cpu = (used.rusage.utime + used.rusage.stime).as_secs_f64() * 1000.0;
    Measured { output, cpu, wall: start.elapsed().as_secs_f64() * 1000.0, megabytes: used.rusage.maxrss as f64 / 1e6 }
}

fn generate(recipe: &str, count: usize, seed: usize) -> Measured {
    generate_with(PROGRAM, recipe, count, seed)
}

fn generate_with(program: &str, recipe: &str, count: usize, seed: usize) -> Measured {
    let mut command = Command::new(program);
    command.args([
        "generate",
        "--jobs",
        "1",
        "--format",
        "json",
        "--count",
        &count.to_string(),
        "--seed",
        &seed.to_string(),
    ]);
    let mut words = recipe.split(' ');
    for (flag, word) in ["--kind", "--size", "--style", "--level"].into_iter().zip(&mut words) {
        command.args([flag, word]);
    }
    measure(command.args(words))
}

fn puzzles(measured: &Measured) -> impl Iterator<Item = Value> {
    measured.output.lines().map(|line| serde_json::from_str(line).expect("each line is a puzzle"))
}

/// The CPU time of one of its puzzles, if it is installed.
fn peer((game, setting, count): Peer, seed: usize) -> Option<f64> {
    let programs = [format!("sgt-{game}"), format!("/usr/games/sgt-{game}")];
    let program = programs.iter().find(|program| Command::new(program).arg("--version").output().is_ok())?;
    let run = |count: usize| {
        measure(Command::new(program).args(["--generate", &count.to_string(), &format!("{setting}#{seed}")])).cpu
    };
    // It loads a window toolkit, which is no part of its generator.
    Some((run(count + 1) - run(1)) / count as f64)
}

fn table(part: &str) {
    let rows: Vec<_> = TABLE.into_iter().filter(|row| row.0.contains(part)).collect();
    let mut ours = vec![0.0; rows.len()];
    let mut theirs: BTreeMap<Peer, Option<f64>> = rows.iter().map(|row| (row.2, Some(0.0))).collect();
    for round in 1..=ROUNDS {
        for (&setting, sum) in &mut theirs {
            *sum = sum.zip(peer(setting, round)).map(|(sum, time)| sum + time / ROUNDS as f64);
            for (sum, (recipe, count, ..)) in
                ours.iter_mut().zip(rows.iter().copied()).filter(|(_, row)| row.2 == setting)
            {
                *sum += generate(recipe, count, round).cpu / (count * ROUNDS) as f64;
            }
        }
    }
    println!("| Recipe | ms | Beside | Its ms | Ratio | Goal |\n|---|--:|---|--:|--:|--:|");
    for ((recipe, _, peer, goal), ours) in rows.into_iter().zip(ours) {
        let compared = theirs[&peer].map_or("not installed | ".into(), |theirs| {
            format!("{theirs:.1} | {:.3}{}", ours / theirs, if ours / theirs > goal { " (over)" } else { "" })
        });
        println!("| {recipe} | {ours:.2} | {} {} | {compared} | {goal} |", peer.0, peer.1);
    }
}

/// A shared machine changes its pace within seconds, so each ratio is of two short runs side by side.
fn against(other: &str, part: &str) {
    const PAIRS: usize = 31;
    println!("| Recipe | ms | The other's ms | Ratio |\n|---|--:|--:|--:|");
    let kinds = Command::new(other).args(["generate", "--help"]).output().expect("the other build runs").stdout;
    let is_known =
        |recipe: &str| recipe.split(' ').next().is_some_and(|kind| String::from_utf8_lossy(&kinds).contains(kind));
    for (recipe, count, ..) in TABLE.into_iter().filter(|row| is_known(row.0) && row.0.contains(part)) {
        let count = count / 4;
        let (mut ours, mut theirs, mut ratios) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..PAIRS {
            let our_time = generate_with(PROGRAM, recipe, count, 1).cpu / count as f64;
            let their_time = generate_with(other, recipe, count, 1).cpu / count as f64;
            ours.push(our_time);
            theirs.push(their_time);
            ratios.push(our_time / their_time);
        }
        println!("| {recipe} | {:.3} | {:.3} | {:.2} |", median(ours), median(theirs), median(ratios));
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn endings() {
    println!(
        "| Size | Level | Steered, ms | Steered, cells | Prefill, ms | Prefill, cells |\n|---|---|--:|--:|--:|--:|"
    );
    for side in [4, 5, 6, 8, 10, 12, 15, 20] {
        for level in [
            "easy",
            if side == 4 {
                "medium"
            } else if side < 8 {
                "hard"
            } else {
                "expert"
            },
        ] {
            let cells = ["", " --prefill"].map(|ending| {
                let measured = generate(&format!("thermometers {side} curved {level}{ending}"), 50, 1);
                let revealed: usize =
                    puzzles(&measured).filter_map(|puzzle| puzzle["revealed"].as_array().map(Vec::len)).sum();
                format!("{:.2} | {:.1}", measured.cpu / 50.0, revealed as f64 / 50.0)
            });
            println!("| {side} | {level} | {} |", cells.join(" | "));
        }
    }
}

fn slowest(part: &str) {
    println!("| Recipe | Mean, ms | Slowest of 200, ms |\n|---|--:|--:|");
    for recipe in TABLE.iter().map(|row| row.0).chain(CORNERS).filter(|recipe| recipe.contains(part)) {
        // One puzzle from each of 200 seeds, since a rare recipe has fewer distinct ones than that.
        let time = |seed: usize| {
            let puzzle = puzzles(&generate(recipe, 1, seed)).next().expect("one puzzle");
            let (id, start) = (puzzle["id"].as_str().and_then(|id| id.parse().ok()).expect("an ID"), Instant::now());
            Puzzle::new(id).expect("it verifies");
            start.elapsed().as_secs_f64() * 1000.0
        };
        let times: Vec<_> = (0..200).map(time).collect();
        println!(
            "| {recipe} | {:.1} | {:.0} |",
            times.iter().sum::<f64>() / 200.0,
            times.iter().copied().fold(0.0, f64::max)
        );
    }
}

/// `spec` is the year to measure.
fn books(spec: &Path) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let row = |name: &str, arguments: &[&str], spec: &Path, jobs: &str| {
        let run = || {
            measure(
                Command::new(PROGRAM)
                    .args(arguments)
                    .arg(spec)
                    .args(["-q", "--jobs", jobs, "-o"])
                    .arg(folder.path().join("out.pdf")),
            )
        };
        let best = (0..ROUNDS).map(|_| run()).min_by(|a, b| a.wall.total_cmp(&b.wall)).expect("some rounds");
        println!("| {name} | {jobs} | {:.2} | {:.2} | {:.0} |", best.cpu / 1000.0, best.wall / 1000.0, best.megabytes);
    };
    println!("| Job | Cores | CPU, s | Elapsed, s | Memory, MB |\n|---|--:|--:|--:|--:|");
    row("A year", &["build"], spec, "1");
    row("A year", &["build"], spec, "2");
    let id = thermobook::Book::from_spec(spec).expect("the year builds").puzzles()[100].id().to_string();
    row("One of its pages again", &["reprint", &id, "--book"], spec, "2");
    for (count, what, top) in
        [(1000, "puzzles", ""), (10_000, "puzzles", ""), (10_000, "worksheets", "worksheet = true")]
    {
        let spec = folder.path().join("many.toml");
        let section = "kind = ['thermometers', 'thermo-sudoku']\nsize = 9\nlevel = ['easy', 'medium']";
        let text = format!("{top}\n[[section]]\ncount = {count}\n{section}");
        std::fs::write(&spec, text).expect("the spec is written");
        row(&format!("{count} {what}"), &["build"], &spec, "2");
    }
    for count in [100, 1000] {
        let spec = folder.path().join("words.toml");
        std::fs::write(&spec, format!("[[section]]\nkind = 'word-search'\ncount = {count}"))
            .expect("the spec is written");
        row(&format!("{count} word searches"), &["build"], &spec, "2");
    }
    let decor = "decor = { frame = 'pictures', picture = true, note = true, fields = ['done', 'time'] }";
    for (count, what, decor) in [(100, "plain", ""), (100, "decorated", decor), (1000, "decorated", decor)] {
        let spec = folder.path().join("decor.toml");
        let text = format!("edition = 3\nink = 'colour'\n{decor}\n[[section]]\nkind = 'word-search'\ncount = {count}");
        std::fs::write(&spec, text).expect("the spec is written");
        row(&format!("{count} of edition 3, {what}"), &["build"], &spec, "2");
    }
}

/// CPU time and megabytes, unless it finds no filling in ten seconds.
fn filling(command: &mut Command) -> Option<[f64; 2]> {
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("the filler starts");
    let start = Instant::now();
    loop {
        if let Some(used) = child.try_wait4().expect("it can be waited for") {
            let cpu = (used.rusage.utime + used.rusage.stime).as_secs_f64() * 1000.0;
            return used.status.success().then_some([cpu, used.rusage.maxrss as f64 / 1e6]);
        }
        if start.elapsed().as_secs() >= 10 {
            child.kill().and_then(|()| child.wait()).expect("it can be stopped");
            return None;
        }
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
}

/// `grids` is a file with an empty line between each two. `cargo install ingrid_core` gives the peer.
fn fill(grids: &str, words: &str) {
    let (text, file) = (std::fs::read_to_string(grids).expect("a file of grids"), tempfile::NamedTempFile::new());
    let file = file.expect("a scratch file").into_temp_path();
    let mut all = Vec::new();
    for grid in text.split("\n\n") {
        std::fs::write(&file, grid).expect("the grid is written");
        let ours = filling(Command::new(PROGRAM).args(["fill", "--seed", "1", "--words", words]).arg(&file));
        all.push([ours, filling(Command::new("ingrid_core").args(["--wordlist", words]).arg(&file))]);
    }
    let both = Vec::from_iter(all.iter().filter_map(|[ours, theirs]| ours.zip(*theirs)));
    let filled = |whose: usize| all.iter().filter_map(|pair| pair[whose]).count();
    println!("| | Ours | ingrid_core | Ratio | Goal |\n|---|--:|--:|--:|--:|");
    println!("| Filled in 10 s, of {} | {} | {} | | No fewer |", all.len(), filled(0), filled(1));
    for (at, (what, goal)) in [("CPU, ms", 0.2), ("Memory, MB", 0.33)].into_iter().enumerate() {
        let middle =
            |of: fn(f64, f64) -> f64| median(both.iter().map(|(ours, theirs)| of(ours[at], theirs[at])).collect());
        let [ours, theirs, ratio] =
            [middle(|ours, _| ours), middle(|_, theirs| theirs), middle(|ours, theirs| ours / theirs)];
        println!("| {what} | {ours:.0} | {theirs:.0} | {ratio:.3} | {goal} |");
    }
}

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let part = |at: usize| arguments.get(at).map_or("", String::as_str);
    match arguments.first().map(String::as_str) {
        Some("against") => against(arguments.get(1).expect("the path of another build follows"), part(2)),
        Some("fill") => fill(part(1), part(2)),
        Some("endings") => endings(),
        Some("slowest") => slowest(part(1)),
        Some("books") => books(Path::new(arguments.get(1).map_or("books/year.toml", String::as_str))),
        _ => table(part(0)),
    }
}
