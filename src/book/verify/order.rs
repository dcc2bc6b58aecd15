//! Whether the numbers and the pages in a manifest can be those of one PDF.

use std::collections::BTreeMap;

use crate::canvas::Rect;
use crate::import::Manifest;
use crate::puzzle::{OnPage, Whereabouts};
use crate::words::{Phrase, phrase};

/// Each as the index of a puzzle, and what is wrong with it.
pub fn faults(manifest: &Manifest) -> Vec<(usize, Phrase)> {
    let stated = manifest.claims.iter().enumerate();
    let printed: Vec<_> = stated.filter_map(|(at, claim)| Some((at, *claim.whereabouts.as_ref().ok()?))).collect();
    let mut faults = Vec::new();

    let mut boxes: BTreeMap<usize, Vec<Rect>> = BTreeMap::new();
    for (at, printed) in &printed {
        for OnPage { page, cells } in printed.puzzle.into_iter().chain(printed.answer) {
            let others = boxes.entry(page).or_default();
            // No page holds more, and a damaged file must not take long.
            if others.len() > 400 || others.iter().any(|other| other.overlaps(cells)) {
                faults.push((*at, phrase!("build-overlaps", page = page)));
            } else {
                others.push(cells);
            }
        }
    }

    // Only pages reprinted from a book leave puzzles out, and each of those has a grid.
    let is_whole = printed.len() == manifest.claims.len() && manifest.pages.is_some_and(|pages| boxes.len() < pages);
    let mut last: Option<(usize, Whereabouts)> = None;
    for &(at, printed) in &printed {
        let Some(number) = printed.number else { continue };
        let expected = match last {
            _ if is_whole => Some(at + manifest.first_number),
            Some((earlier_at, earlier)) if shares_a_page(&earlier, &printed) => {
                earlier.number.map(|number| number + at - earlier_at)
            }
            _ => None,
        };
        if let Some(expected) = expected.filter(|&expected| expected != number) {
            faults.push((at, phrase!("build-wrong_number", number = number, expected = expected)));
        } else if last.is_some_and(|(_, earlier)| earlier.number >= Some(number)) {
            faults.push((at, phrase!("build-number_out_of_order", number = number)));
        } else {
            last = Some((at, printed));
        }
    }
    faults
}

fn shares_a_page(first: &Whereabouts, second: &Whereabouts) -> bool {
    let is_same = |a: Option<OnPage>, b: Option<OnPage>| a.zip(b).is_some_and(|(a, b)| a.page == b.page);
    is_same(first.puzzle, second.puzzle) || is_same(first.answer, second.answer)
}
