//! A patch whose runs across and runs down cover the same open cells, but for one. That cell is the
//! difference of their sums.

use super::runs::Runs;
use crate::board::{Arrange, Technique, distinct};
use crate::kinds::deduction::{Look, Values, Why};
use crate::words::{Phrase, key, phrase};

pub const PATCH: Technique = Technique::new(key!("patch"));

/// Nobody adds up more.
const MOST_RUNS: usize = 10;

/// Open cells join runs. A walk through them finds each cell that alone joins two groups.
struct Walk<'a> {
    runs: &'a Runs,
    sheet: &'a [Values],
    /// The runs of one piece as they are reached, and where each stands among them.
    order: Vec<usize>,
    places: Vec<Option<usize>>,
    /// Such cells, each with the places of the runs behind it.
    necks: Vec<(usize, usize, usize)>,
}

impl Walk<'_> {
    /// Gives the earliest place that the runs behind this cell reach.
    fn visit(&mut self, run: usize, entry: Option<usize>) -> usize {
        let place = self.order.len();
        self.places[run] = Some(place);
        self.order.push(run);
        let mut earliest = place;
        let (runs, sheet) = (self.runs, self.sheet);
        for &slot in runs.slots[run].iter().filter(|&&slot| sheet[slot].is_open() && Some(slot) != entry) {
            let other = runs.crossing(run, slot);
            earliest = earliest.min(self.places[other].unwrap_or_else(|| self.visit(other, Some(slot))));
        }
        self.necks.extend(entry.filter(|_| earliest == place).map(|slot| (slot, place, self.order.len())));
        earliest
    }
}

pub fn patch(runs: &Runs, _: usize, look: &mut Look) {
    let mut walk =
        Walk { runs, sheet: look.sheet, order: Vec::new(), places: vec![None; runs.runs.len()], necks: Vec::new() };
    for run in 0..runs.runs.len() {
        if walk.places[run].is_some() {
            continue;
        }
        walk.order.clear();
        walk.visit(run, None);
        for (slot, from, to) in walk.necks.drain(..) {
            let mut sides = [[&walk.order[from..to], &[]], [&walk.order[..from], &walk.order[to..]]];
            sides.arrange_by(|[first, second]| first.len() + second.len());
            for side in sides.into_iter().filter(|[first, second]| first.len() + second.len() <= MOST_RUNS) {
                add_up(runs, &side.concat(), slot, look);
            }
        }
    }
}

fn add_up(runs: &Runs, patch: &[usize], slot: usize, look: &mut Look) {
    let sheet = look.sheet;
    let of_way = |runs_down: bool| patch.iter().copied().filter(move |&run| runs.runs[run].runs_down == runs_down);
    let total = |runs_down: bool| of_way(runs_down).map(|run| runs.rest(run, sheet).sum).sum::<Option<i32>>();
    let (Some(across), Some(down)) = (total(false), total(true)) else { return };
    let is_across = patch.contains(&runs.through[slot][0].into());
    let digit = if is_across { across - down } else { down - across };
    look.keep([(slot, Values::between(digit, digit))], || {
        let firsts = |runs_down: bool| {
            let mut cells: Vec<_> = of_way(runs_down).map(|run| runs.runs[run].cells[0]).collect();
            cells.arrange();
            Phrase::all(cells)
        };
        let open = patch.iter().flat_map(|&run| &runs.slots[run]).filter(|&&slot| sheet[slot].is_open());
        let evidence = distinct(open.map(|&slot| runs.cell(slot)));
        let [across, down] = [across, down].map(|sum| sum.unsigned_abs() as usize);
        let reason = phrase!("step_patch", rows = firsts(false), across = across, columns = firsts(true), down = down);
        Why { place: phrase!("patch_at", cell = runs.cell(slot)), evidence, reason }
    });
}
