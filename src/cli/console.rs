//! Results on standard output; progress, notes and errors on standard error.

use std::io::Write;

use annotate_snippets::Renderer;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::Stop;
use crate::problem::Error;

pub struct Console {
    pub quiet: bool,
}

pub fn print(result: impl AsRef<[u8]>) -> Result<(), Stop> {
    let mut out = std::io::stdout().lock();
    out.write_all(result.as_ref())
        .and_then(|()| out.flush())
        .map_err(|error| Stop::unwritten("to standard output", &error))
}

impl Console {
    // If standard error cannot be written there is nobody left to tell, so failures are dropped.
    pub fn note(&self, note: &str) {
        if !self.quiet {
            let _ = writeln!(std::io::stderr(), "{note}");
        }
    }

    /// The stream strips the colours unless it is a terminal and `NO_COLOR` is unset.
    pub fn error(&self, error: &Error) {
        let _ = writeln!(anstream::stderr(), "{}", error.render(&Renderer::styled()));
    }

    /// A bar that shows only on a terminal, and goes when it is dropped.
    pub fn progress(&self, total: usize) -> ProgressBar {
        let style =
            ProgressStyle::with_template("[{bar:40}] {pos} of {len}").unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = if self.quiet { ProgressBar::hidden() } else { ProgressBar::new(total as u64) };
        bar.with_style(style.progress_chars("=> ")).with_finish(ProgressFinish::AndClear)
    }
}

/// Sizes of batches that add up to `total`. They start small, so that output starts at once,
/// and grow, so that cores seldom wait for each other.
pub fn batches(total: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let jobs = rayon::current_num_threads();
    let mut start = 0;
    std::iter::from_fn(move || {
        let batch = start..total.min(start + start.clamp(jobs, 64 * jobs));
        start = batch.end;
        (!batch.is_empty()).then_some(batch)
    })
}
