//! A puzzle as plain text that `solve` reads back. Lines that start with `#` are for the eye.

use super::Puzzle;

impl Puzzle {
    #[doc(hidden)]
    pub fn to_text(&self, with_solution: bool) -> String {
        let mut lines = vec![format!("# {}  {}, effort {}", self.id(), self.id().recipe, self.effort())];
        lines.extend(self.board().text());
        if with_solution {
            lines.push("# Solution:".into());
            lines.extend(self.board().text_rows(self.answer()).iter().map(|row| format!("# {row}")));
        }
        lines.join("\n") + "\n"
    }
}
