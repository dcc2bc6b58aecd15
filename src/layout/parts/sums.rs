//! The table of sums that different digits make in only one way.

use crate::canvas::{Align, Face};
use crate::layout::prose::{Passage, Prose, Span, Table};
use crate::words::{Words, key};

/// A longer sum is read more easily by what it leaves out.
const MOST_CELLS: usize = 6;

/// The sets of so many digits that no other has the sum of.
fn only_ways(cells: usize, highest: usize) -> Vec<Vec<usize>> {
    let sets = (0..1_u32 << highest).filter(|set| set.count_ones() as usize == cells);
    let mut sets: Vec<Vec<_>> =
        sets.map(|set| (1..=highest).filter(|digit| set >> (digit - 1) & 1 == 1).collect()).collect();
    let sum = |set: &Vec<usize>| set.iter().sum::<usize>();
    sets.sort_by_key(sum);
    sets.chunk_by(|a, b| sum(a) == sum(b)).filter(|ways| ways.len() == 1).map(|ways| ways[0].clone()).collect()
}

pub fn table(words: &Words, highest: usize) -> Prose {
    let span = |text: String, face: Face| Span { text, face };
    let mut rows =
        vec![[key!("sums_cells"), key!("sums_digits")].map(|key| vec![span(words.get(key).into(), Face::Bold)]).into()];
    for cells in 2..=MOST_CELLS.min(highest - 1) {
        let mut ways = Vec::new();
        for set in only_ways(cells, highest) {
            ways.push(span(format!("{}:\u{a0}", set.iter().sum::<usize>()), Face::Bold));
            ways.push(span(set.iter().map(usize::to_string).collect::<String>() + "\u{a0}\u{a0} ", Face::Regular));
        }
        rows.push(vec![vec![span(cells.to_string(), Face::Regular)], ways]);
    }
    Prose(vec![Passage::Table(Table { columns: vec![Align::Centre, Align::Left], rows })])
}

#[cfg(test)]
mod tests {
    #[test]
    fn two_cells_have_four_such_sums() {
        assert_eq!(super::only_ways(2, 9), [[1, 2], [1, 3], [7, 9], [8, 9]]);
        assert_eq!(super::only_ways(3, 4).len(), 4);
    }
}
