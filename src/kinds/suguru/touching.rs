//! What follows from the rule that equal digits never touch.

use super::patches::Patches;
use crate::board::Technique;
use crate::kinds::deduction::houses::Houses;
use crate::kinds::deduction::{Look, Values, Why};
use crate::words::{Phrase, key, phrase};

pub const SEEN_BY_ALL: Technique = Technique::new(key!("seen_by_all"));
pub const ACROSS_REGIONS: Technique = Technique::new(key!("across_regions"));

pub fn taken_nearby(patches: &Patches, region: usize, look: &mut Look) {
    let sheet = look.sheet;
    for &slot in patches.house(region) {
        let Some(digit) = sheet[slot].known() else { continue };
        look.keep(patches.touched[slot].iter().map(|&other| (other, Values::ALL - sheet[slot])), || {
            let cell = patches.cell(slot);
            let place = phrase!("clue_at", clue = digit, cell = cell);
            Why { place, evidence: vec![cell], reason: phrase!("step_no_touching", digit = digit, cell = cell) }
        });
    }
}

pub fn seen_by_all(patches: &Patches, region: usize, look: &mut Look) {
    let (sheet, slots) = (look.sheet, patches.house(region));
    let open = slots.iter().map(|&slot| sheet[slot]).filter(|values| values.is_open());
    for digit in (open.fold(Values::NONE, |all, values| all | values) & Values::between(1, slots.len() as i32)).iter() {
        let places = slots.iter().copied().filter(|&slot| sheet[slot].has(digit));
        let Some(first) = places.clone().next() else { continue };
        let touches_all = |&&other: &&usize| {
            sheet[other].has(digit) && places.clone().all(|slot| patches.touched[slot].contains(&other))
        };
        let others = patches.touched[first].iter().filter(touches_all);
        look.keep(others.map(|&other| (other, Values::ALL - Values::only(digit))), || {
            let (place, evidence) = (patches.house_name(region), patches.cells(slots));
            let cells = Phrase::any(places.clone().map(|slot| patches.cell(slot)));
            Why {
                reason: phrase!("step_touches_all", unit = place.clone(), digit = digit, cells = cells),
                place,
                evidence,
            }
        });
    }
}

/// Two or three cells that must all differ, and have only as many digits between them.
pub fn across_regions(patches: &Patches, _: usize, look: &mut Look) {
    let sheet = look.sheet;
    let later = |slot: usize, digits: Values| {
        let fits = move |&other: &usize| other > slot && sheet[other].is_open() && (digits | sheet[other]).len() <= 3;
        patches.peers(slot).iter().copied().filter(fits)
    };
    for first in (0..sheet.len()).filter(|&slot| matches!(sheet[slot].len(), 2 | 3)) {
        for second in later(first, sheet[first]) {
            let digits = sheet[first] | sheet[second];
            if digits.is_pair() {
                use_up(patches, &[first, second], digits, look);
            }
            for third in later(second, digits).filter(|third| patches.peers(first).contains(third)) {
                use_up(patches, &[first, second, third], digits | sheet[third], look);
            }
        }
    }
}

fn use_up(patches: &Patches, group: &[usize], digits: Values, look: &mut Look) {
    let sheet = look.sheet;
    let sees_all = |&&other: &&usize| {
        sheet[other].meets(digits) && group[1..].iter().all(|&slot| patches.peers(slot).contains(&other))
    };
    look.keep(patches.peers(group[0]).iter().filter(sees_all).map(|&other| (other, Values::ALL - digits)), || {
        let evidence = patches.cells(group);
        let place = Phrase::all(evidence.iter().copied());
        Why {
            reason: phrase!("step_across_regions", cells = place.clone(), digits = Phrase::all(digits.iter())),
            place,
            evidence,
        }
    });
}
