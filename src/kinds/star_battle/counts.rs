//! What one star says, and the count of one unit.

use super::sky::{CROSS, STAR, Sky, all_become};
use crate::board::Technique;
use crate::kinds::deduction::{Look, Why};
use crate::words::{key, phrase};

pub const AROUND_A_STAR: Technique = Technique::new(key!("around_a_star"));
pub const LAST_PLACES: Technique = Technique::new(key!("last_places"));

pub fn around_a_star(sky: &Sky, row: usize, look: &mut Look) {
    let sheet = look.sheet;
    for slot in (row * sky.side..(row + 1) * sky.side).filter(|&slot| sheet[slot] == STAR) {
        let cell = sky.cell(slot);
        look.keep(all_become(sky.around[slot], CROSS), || Why {
            place: cell.into(),
            evidence: vec![cell],
            reason: phrase!("step_around_a_star", cell = cell),
        });
    }
}

pub fn last_places(sky: &Sky, unit: usize, look: &mut Look) {
    let (sheet, cells) = (look.sheet, sky.units[unit]);
    let (mut stars, mut open) = (0, 0);
    cells.iter().for_each(|slot| {
        stars += usize::from(sheet[slot] == STAR);
        open += usize::from(sheet[slot].is_open());
    });
    let name = || sky.name(unit);
    if stars > sky.stars {
        look.clash(|| phrase!("clash_many_stars", unit = name()));
    } else if stars + open < sky.stars {
        look.clash(|| phrase!("clash_few_stars", unit = name()));
    } else if open > 0 && (stars == sky.stars || stars + open == sky.stars) {
        let is_full = stars == sky.stars;
        let keeps = all_become(cells, if is_full { CROSS } else { STAR }).filter(|&(slot, _)| sheet[slot].is_open());
        look.keep(keeps, || {
            let reason = if is_full {
                phrase!("step_stars_done", unit = name())
            } else {
                phrase!("step_last_places", unit = name())
            };
            sky.why(name(), cells, reason)
        });
    }
}
