//! Tries every way to put the words into the runs. It shares nothing with the levels' reasoning.

use crate::board::{Answer, Budget, Cell, Solutions};
use crate::kinds::crisscross::Crisscross;

/// Words tried, which take some seconds.
const BUDGET: u64 = 100_000;

struct Search<'a> {
    grid: &'a Crisscross,
    /// The positions of the cells of each run that has no word yet.
    runs: Vec<Vec<usize>>,
    words: Vec<&'a [char]>,
    found: Vec<Answer>,
    work: u64,
}

pub fn search(grid: &Crisscross, budget: Budget) -> Solutions {
    let positions = |run: Vec<Cell>| run.into_iter().map(|cell| cell.index(grid.size.width)).collect();
    let mut search = Search {
        grid,
        runs: grid.runs().into_iter().map(positions).collect(),
        words: grid.words.iter().map(|laid| &laid.word.letters[..]).collect(),
        found: Vec::new(),
        work: budget.work(BUDGET),
    };
    let printed = |cell: Cell| grid.letter(cell).filter(|_| grid.starters.contains(&cell));
    search.fill(&grid.size.cells().map(printed).collect::<Vec<_>>());
    Solutions::of(search.found, search.work == 0)
}

impl Search<'_> {
    fn fitting(&self, run: &[usize], letters: &[Option<char>]) -> impl Iterator<Item = usize> {
        let fits = move |word: &[char]| {
            word.len() == run.len()
                && run.iter().zip(word).all(|(&at, &letter)| letters[at].is_none_or(|there| there == letter))
        };
        (0..self.words.len()).filter(move |&word| fits(self.words[word]))
    }

    fn fill(&mut self, letters: &[Option<char>]) {
        let Some(tightest) = (0..self.runs.len()).min_by_key(|&run| self.fitting(&self.runs[run], letters).count())
        else {
            return self.found.push(self.grid.answer_with(letters));
        };
        let run = self.runs.remove(tightest);
        for at in self.fitting(&run, letters).collect::<Vec<_>>() {
            if self.work == 0 || self.found.len() == 2 {
                break;
            }
            self.work -= 1;
            let (word, mut next) = (self.words.remove(at), letters.to_vec());
            run.iter().zip(word).for_each(|(&at, &letter)| next[at] = Some(letter));
            self.fill(&next);
            self.words.insert(at, word);
        }
        self.runs.insert(tightest, run);
    }
}
