//! The error that leaves the library.

use std::fmt;

use annotate_snippets::Renderer;

use super::Problem;
use super::several::MOST_PROBLEMS;

/// Why something could not be done: one or more messages, each with its place and a hint.
#[derive(Debug)]
pub struct Error {
    problems: Vec<Problem>,
    in_input: bool,
}

impl Error {
    pub(super) fn in_input(problems: Vec<Problem>) -> Self {
        Self { problems, in_input: true }
    }

    /// A check or a write failed, although the input was well formed.
    #[doc(hidden)]
    pub fn failed(problems: impl IntoIterator<Item = Problem>) -> Self {
        Self { problems: problems.into_iter().take(MOST_PROBLEMS).collect(), in_input: false }
    }

    /// Whether the input was wrong, as opposed to a failed check or write.
    pub fn is_input_error(&self) -> bool {
        self.in_input
    }

    #[doc(hidden)]
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    #[doc(hidden)]
    pub fn render(&self, renderer: &Renderer) -> String {
        let mut parts: Vec<_> = self.problems.iter().map(|problem| problem.render(renderer)).collect();
        if parts.len() >= MOST_PROBLEMS {
            parts.push(format!("Stopped after {MOST_PROBLEMS} errors."));
        }
        parts.join("\n\n")
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::in_input(vec![problem])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.render(&Renderer::plain()))
    }
}

impl std::error::Error for Error {}
