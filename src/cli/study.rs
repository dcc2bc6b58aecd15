//! `study`: the digging experiment as a table or as JSON.

use rayon::prelude::*;
use serde_json::json;

use super::args::{self, Format};
use super::console::{Console, print};
use super::{Stop, plain};
use crate::board::Random;
use crate::kinds::thermo_sudoku::study::{Trial, trial};
use crate::puzzle::Seed;

const COLUMNS: [&str; 6] = ["classic", "thermo", "saved", "window removed", "window cells", "window pinned"];

fn figures(trial: &Trial) -> [f64; 6] {
    let [classic, thermo, removed, cells, pinned] =
        [trial.classic, trial.thermo, trial.window_removed, trial.window_cells, trial.window_pinned].map(|n| n as f64);
    [classic, thermo, classic - thermo, removed, cells, pinned]
}

pub fn study(args: &args::Study, console: &Console) -> Result<(), Stop> {
    let (seed, bar) = (Seed::new(&args.seed), console.progress(args.grids));
    let trials =
        (0..args.grids).into_par_iter().map(|grid| trial(&mut Random::new(&format!("{grid}\n{}", seed.text()))));
    let trials: Option<Vec<_>> = trials.inspect(|_| bar.inc(1)).collect();
    drop(bar);
    let trials = trials.ok_or_else(|| Stop::failed(plain("no grid took the six thermometers", "try another seed")))?;
    let means: [f64; 6] = std::array::from_fn(|column| {
        trials.iter().map(|trial| figures(trial)[column]).sum::<f64>() / trials.len() as f64
    });
    if args.format == Format::Json {
        return print(format!("{}\n", json!({"grids": trials, "mean_classic": means[0], "mean_thermo": means[1]})));
    }
    let row = |name: &str, cells: [String; 6]| {
        let cells = cells.iter().zip(COLUMNS).map(|(cell, heading)| format!("  {cell:>width$}", width = heading.len()));
        format!("{name:>6}{}\n", cells.collect::<String>())
    };
    let mut table = row("grid", COLUMNS.map(String::from));
    table.extend(
        (1..)
            .zip(&trials)
            .map(|(number, trial)| row(&format!("{number}"), figures(trial).map(|figure| figure.to_string()))),
    );
    print(table + &row("mean", means.map(|mean| format!("{mean:.1}"))))
}
