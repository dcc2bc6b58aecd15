//! Typed lines that are not simply a word each.

use super::evidence::{has_capital, is_list, is_sentence};
use super::table::{Row, Separator, Table};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key};

impl Table {
    /// Where each word has its clue on the next line. A title may stand above them.
    pub fn join_clue_lines(&mut self, has_clues: bool) {
        let sign = match self.separator {
            Separator::Typed(sign) | Separator::Cells(sign @ (',' | ';')) => sign.to_string(),
            _ => return,
        };
        let (title, pairs) = self.rows.split_at(self.rows.len() % 2);
        let clue = |pair: &[Row]| pair[1].cells.join(&sign);
        let is_pair = |pair: &[Row]| {
            let (word, clue) = (pair[0].cell(0), clue(pair));
            let is_prose = clue.starts_with(char::is_uppercase) || has_clues;
            let is_clue = pair[1].mark.is_none() && clue.contains(' ') && !is_list(&clue) && is_prose;
            pair[0].is_alone() && !is_sentence(word) && !word.ends_with(':') && is_clue
        };
        // Names of several words, such as "New York City", have no word in lower case.
        let is_prose = |pair: &&[Row]| {
            let clue = clue(pair);
            is_sentence(&clue) && !clue.split(' ').next_back().is_some_and(has_capital)
        };
        if pairs.len() < 4
            || !pairs.chunks(2).all(is_pair)
            || 4 * pairs.chunks(2).filter(is_prose).count() <= pairs.len()
        {
            return;
        }
        let joined = |pair: &[Row]| Row { cells: vec![pair[0].cell(0).into(), clue(pair)], ..pair[0].clone() };
        self.rows = title.iter().cloned().chain(pairs.chunks(2).map(joined)).collect();
        self.separator = Separator::Sign(&[":"]);
    }

    /// Fails at lines that may be words, or may be something else.
    pub fn check_lines(&self, has_clues: bool) -> Result<(), Problem> {
        let above = &self.rows[..self.rows_above_numbers()];
        if let Some(first) = above.first().filter(|first| first.is_alone()) {
            let problem = problem!("lists-lines_above_numbers").at(&first.place);
            let may_be_words = !above.iter().any(|row| row.cell(0).contains(|c: char| c == ':' || c.is_ascii_digit()));
            return Err(if may_be_words { problem.or(key!("lists-if_words")) } else { problem });
        }
        let [others @ .., before, last] = &self.rows[..] else { return Ok(()) };
        if has_clues || self.is_wide() {
            return Ok(());
        }
        let is_remark = |row: &Row| is_sentence(row.cell(0)) && row.cell(0).ends_with(['.', '!']);
        let is_set_off = before.is_apart && others.iter().any(|row| !row.is_apart) && last.mark.is_none();
        if is_set_off && is_remark(last) && !others.iter().chain([before]).any(is_remark) {
            return Err(problem!("lists-remark_or_word", line = Phrase::quoted(last.cell(0))).at(&last.place));
        }
        // Rows of a table that has lost its tabs are all as long, but for the last.
        let first = &self.rows[0];
        let count = |row: &Row| row.cell(0).split_whitespace().count();
        let is_row = |row: &Row| count(row) == count(first) && row.mark.is_none() && !has_capital(row.cell(0));
        if count(first) > 2 && self.rows[..(self.rows.len() - 1).max(2)].iter().all(is_row) {
            let problem = problem!("lists-phrase_or_words", line = Phrase::quoted(first.cell(0)), count = count(first));
            return Err(problem.or(key!("lists-if_phrases")).at(&first.place));
        }
        Ok(())
    }
}
