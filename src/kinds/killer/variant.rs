//! A killer's cages, for all that is not its logic.

use super::logic::Logic;
use super::{KIND, dashes};
use crate::board::{Cell, Clue, Json, Kind, Ruling, Signature, Size};
use crate::canvas::Drawing;
use crate::kinds::cages::totals::Totals;
use crate::kinds::cages::{self, Cage, Prepared, Repeats, forms};
use crate::kinds::latin::logic::Rules;
use crate::kinds::latin::search::Search;
use crate::kinds::latin::{Boxes, Variant, walls};

/// Around a cage's number, in ems of it.
const CLEARANCE: f64 = 0.16;
/// Of the dashes, as a share of black.
const DASH_GREY: f64 = 0.85;
/// The search is told the sum of the loose cells of a house or two, if they are no more than this.
const FEW_LOOSE: usize = 5;

pub struct Killer {
    pub boxes: Boxes,
    pub cages: Vec<Cage>,
}

impl Killer {
    /// The cells of an area that lie in no cage within it, and their sum. Sets of cells are bits, row by row.
    fn loose(&self, area: u128, cages: &[u128]) -> (u128, u64) {
        let whole = u64::from(area.count_ones()) * (self.boxes.side() as u64 + 1) / 2;
        let within = cages.iter().zip(&self.cages).filter(|&(cells, _)| cells & !area == 0);
        within.fold((area, whole), |(left, sum), (cells, cage)| (left & !cells, sum.saturating_sub(cage.target.into())))
    }
}

impl Variant for Killer {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        self.boxes.size()
    }

    fn boxes(&self) -> Option<Boxes> {
        Some(self.boxes)
    }

    fn logic(&self) -> Box<dyn Rules> {
        let prepared = self.cages.iter().map(|cage| Prepared::new(cage.clone(), Repeats::Never, self.boxes.side()));
        Box::new(Logic::new(self.boxes, prepared.collect()))
    }

    fn search(&self) -> Search {
        let side = self.boxes.side();
        let mut totals = Totals::new(&self.cages, Repeats::Never, side);
        let bit = |cell: Cell| 1_u128 << cell.index(side);
        let cages: Vec<u128> = self.cages.iter().map(|cage| cage.cells.iter().copied().map(bit).sum()).collect();
        let mut houses = vec![[0; 3]; side];
        for cell in self.boxes.size().cells() {
            houses[self.boxes.number_of(cell)][0] |= bit(cell);
            houses[usize::from(cell.row)][1] |= bit(cell);
            houses[usize::from(cell.col)][2] |= bit(cell);
        }
        for at in 0..side {
            let all = |houses: &[[u128; 3]], way: usize| houses.iter().map(|house| house[way]).sum();
            let (before, after) = (&houses[..=at], &houses[at..]);
            for area in [houses[at][0], all(before, 1), all(before, 2), all(after, 1), all(after, 2)] {
                let (cells, sum) = self.loose(area, &cages);
                if (1..=FEW_LOOSE).contains(&(cells.count_ones() as usize)) {
                    totals.add_sum((0..side * side).filter(|at| cells >> at & 1 == 1).collect(), sum);
                }
            }
        }
        self.boxes.search().with(totals)
    }

    fn draw(&self, drawing: &mut Drawing, ruling: &Ruling) {
        walls::thin_lines(drawing, ruling);
        walls::around(drawing, ruling, ruling.heavy_line(), |cell| Some(self.boxes.number_of(cell)));
        let labels = cages::labels(&self.cages, Repeats::Never, ruling);
        let dash = dashes::DASH.map(|share| share * ruling.cell);
        drawing.dashed(ruling.pen.grey(DASH_GREY), ruling.pen.line, dash, |path| {
            for (at, cage) in self.cages.iter().enumerate() {
                let gap = labels.get(at).and_then(|label| Some(label.ink()?.grown(CLEARANCE * label.style.size)));
                dashes::trace(path, cage, gap, ruling);
            }
        });
        labels.into_iter().for_each(|label| drawing.text(label));
    }

    fn clues(&self) -> Vec<Clue> {
        cages::clues(&self.cages, Repeats::Never)
    }

    fn signature(&self, signature: &mut Signature) {
        cages::signature(&self.cages, signature);
    }

    fn json(&self, json: &mut Json) {
        json.insert("cages".into(), forms::json(&self.cages));
    }

    fn clue_lines(&self) -> Vec<String> {
        forms::lines(&self.cages, Repeats::Never)
    }
}
