//! Cages with signs as hooks into what grids of digits share.

use super::KIND;
use crate::board::{Broken, Clue, Frame, Json, Kind, Level, Ruling, Signature, Size};
use crate::canvas::Drawing;
use crate::kinds::cages::totals::Totals;
use crate::kinds::cages::{self, Cage, Prepared, Repeats, forms};
use crate::kinds::latin::logic::{Findings, Rules, Scan};
use crate::kinds::latin::search::Search;
use crate::kinds::latin::{Digits, PerCell, Shape, Variant, square, walls};

pub struct Calcudoku {
    pub side: usize,
    pub cages: Vec<Cage>,
}

pub struct Logic {
    pub side: usize,
    pub cages: Vec<Prepared>,
}

impl Rules for Logic {
    fn shape(&self) -> &Shape {
        square::shape(self.side)
    }

    fn find(&self, level: Level, scan: &Scan, out: &mut Findings) {
        match level {
            Level::Starter | Level::Easy => cages::fit(&self.cages, scan, out),
            Level::Medium => cages::claim(&self.cages, scan, out),
            Level::Hard | Level::Expert => {}
        }
    }

    fn narrow(&self, candidates: &mut PerCell<Digits>) -> Result<bool, Broken> {
        cages::narrow(&self.cages, candidates)
    }
}

impl Variant for Calcudoku {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        Size::square(self.side)
    }

    fn logic(&self) -> Box<dyn Rules> {
        let prepared = self.cages.iter().map(|cage| Prepared::new(cage.clone(), Repeats::Allowed, self.side));
        Box::new(Logic { side: self.side, cages: prepared.collect() })
    }

    fn search(&self) -> Search {
        square::search(self.side).with(Totals::new(&self.cages, Repeats::Allowed, self.side))
    }

    fn draw(&self, drawing: &mut Drawing, ruling: &Ruling) {
        // The cells in no cage are one group more.
        walls::irregular(drawing, ruling, |cell| self.cages.iter().position(|cage| cage.cells.contains(&cell)));
        cages::labels(&self.cages, Repeats::Allowed, ruling).into_iter().for_each(|label| drawing.text(label));
    }

    fn clues(&self) -> Vec<Clue> {
        cages::clues(&self.cages, Repeats::Allowed)
    }

    fn signature(&self, signature: &mut Signature) {
        cages::signature(&self.cages, signature);
    }

    fn json(&self, json: &mut Json) {
        json.insert("cages".into(), forms::json(&self.cages));
    }

    fn frame(&self) -> Frame {
        let longest = self.cages.iter().map(|cage| cage.label(Repeats::Allowed).chars().count()).max();
        (KIND.frame)(self.size()).with_longest_label(longest.unwrap_or(0))
    }

    fn clue_lines(&self) -> Vec<String> {
        forms::lines(&self.cages, Repeats::Allowed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Lines;
    use crate::kinds::latin::logic::examples::found_with;
    use crate::problem::Source;

    fn found(level: Level, line: &str, changes: &str) -> String {
        let mut cages = forms::Cages::new(6, Repeats::Allowed);
        cages.add_lines(&mut Lines::new(&Source::new("test", line))).unwrap();
        let logic = Calcudoku { side: 6, cages: cages.finish().unwrap() }.logic();
        found_with(&*logic, |scan, out| logic.find(level, scan, out), changes)
    }

    #[test]
    fn a_digit_may_come_twice_around_a_corner() {
        assert_eq!(
            found(Level::Easy, "25x r1c1 r1c2 r2c2", ""),
            "cage, the 25× cage at r1c1: The 25× cage at r1c1 can only be 1×5×5. Keep what fits each of its \
             cells: strike 1, 2, 3, 4 and 6 from r1c1; strike 2, 3, 4, 5 and 6 from r1c2; strike 1, 2, 3, 4 and 6 \
             from r2c2."
        );
    }

    #[test]
    fn either_cell_may_hold_the_higher_digit() {
        assert_eq!(
            found(Level::Easy, "3/: r1c1 r2c1", ""),
            "cage, the 3÷ cage at r1c1: The 3÷ cage at r1c1 can only be 3÷1 or 6÷2. Keep what fits each of its \
             cells: strike 4 and 5 from r1c1 and r2c1."
        );
        assert_eq!(
            found(Level::Easy, "4-: r1c1 r2c1", ""),
            "cage, the 4– cage at r1c1: The 4– cage at r1c1 can only be 5–1 or 6–2. Keep what fits each of its \
             cells: strike 3 and 4 from r1c1 and r2c1."
        );
    }

    #[test]
    fn cage_claim() {
        assert_eq!(
            found(Level::Medium, "30*: r1c1 r1c2 r1c3", "r1c123-4"),
            "cage-claim, the 30× cage at r1c1: The 30× cage at r1c1 can only be 1×5×6 or 2×3×5, so it needs 5 in \
             r1c1, r1c2 or r1c3. No cell that sees it there, wherever it goes, can have it too: strike 5 from \
             r1c4 to r1c6."
        );
    }
}
