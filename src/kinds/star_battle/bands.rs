//! Neighbouring rows or columns, and the regions that must give them their stars.

use std::ops::Range;

use super::cells::Cells;
use super::position::Position;
use super::sky::{CROSS, Sky, all_become};
use super::ways::MOST_OPEN;
use crate::board::Technique;
use crate::kinds::deduction::Look;
use crate::words::{Phrase, key, phrase};

pub const IN_ONE_LINE: Technique = Technique::new(key!("in_one_line"));
pub const IN_TWO_LINES: Technique = Technique::new(key!("in_two_lines"));
pub const IN_MORE_LINES: Technique = Technique::new(key!("in_more_lines"));
pub const SHARES: Technique = Technique::new(key!("shares"));

/// Of those whose stars are shared out, unless they reach an edge of the grid.
const MOST_LINES: usize = 4;

fn bands(side: usize, widths: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let of_width = move |width: usize| {
        [0, side]
            .into_iter()
            .flat_map(move |first| (first..first + side + 1 - width).map(move |line| line..line + width))
    };
    widths.flat_map(of_width)
}

/// The regions within some lines take all their stars, or those that reach into them have none to spare.
pub fn in_lines(sky: &Sky, widths: Range<usize>, look: &mut Look) {
    let position = Position::new(sky, look.sheet);
    let regions: Vec<_> = sky
        .regions()
        .map(|unit| (unit, position.open_in(unit), position.missing(unit)))
        .filter(|region| region.2 > 0)
        .collect();
    for lines in bands(sky.side, widths) {
        let (band, missing) = position.band(&lines);
        for is_within in [true, false].into_iter().filter(|_| missing > 0) {
            let counts = |cells: Cells| if is_within { (cells - band).is_empty() } else { !(cells & band).is_empty() };
            let chosen = regions.iter().filter(|region| counts(region.1));
            let (cells, stars) =
                chosen.clone().fold((Cells::default(), 0), |all, region| (all.0 | region.1, all.1 + region.2));
            let name = || sky.band_name(&lines);
            if if is_within { stars > missing } else { stars < missing } {
                return look.clash(|| phrase!("clash_band", band = name()));
            }
            if stars == missing {
                look.keep(all_become(if is_within { band - cells } else { cells - band }, CROSS), || {
                    let regions = Phrase::all(chosen.map(|region| sky.name(region.0)));
                    let reason = if is_within {
                        phrase!("step_within", regions = regions, band = name())
                    } else {
                        phrase!("step_reaching", regions = regions, band = name())
                    };
                    sky.why(name(), cells & band, reason)
                });
            }
        }
    }
}

/// The open cells of a region inside some lines and outside, and the least and the most stars that it has inside.
struct Share {
    unit: usize,
    inside: Cells,
    outside: Cells,
    least: usize,
    most: usize,
}

/// What the other regions can give some lines bounds what one region does.
pub fn shares(sky: &Sky, _: usize, look: &mut Look) {
    let mut position = Position::new(sky, look.sheet);
    let is_tried = |lines: &Range<usize>| lines.len() <= MOST_LINES || lines.start.is_multiple_of(sky.side);
    for lines in bands(sky.side, 1..sky.side).filter(is_tried) {
        let (band, missing) = position.band(&lines);
        let share = |unit: usize| {
            let (cells, own) = (position.open_in(unit), position.missing(unit));
            let (inside, outside) = (cells & band, cells - band);
            (!inside.is_empty()).then(|| Share {
                unit,
                inside,
                outside,
                least: own - position.room(outside, own),
                most: position.room(inside, own),
            })
        };
        let shares: Vec<_> = sky.regions().filter_map(share).collect();
        let (all_least, all_most) =
            shares.iter().fold((0, 0), |(least, most), share| (least + share.least, most + share.most));
        let name = || sky.band_name(&lines);
        if all_least > missing || all_most < missing {
            return look.clash(|| phrase!("clash_band", band = name()));
        }
        for &Share { unit, inside, outside, least, most } in shares.iter().filter(|share| !share.outside.is_empty()) {
            let own = position.missing(unit);
            let (others_least, others_most) = (all_least - least, all_most - most);
            let (count_in, count_out) =
                (missing.saturating_sub(others_most), (own + others_least).saturating_sub(missing));
            let why_in = || {
                phrase!(
                    "step_share_in",
                    band = name(),
                    missing = missing,
                    others = others_most,
                    region = sky.name(unit),
                    count = count_in
                )
            };
            let why_out = || {
                phrase!(
                    "step_share_out",
                    band = name(),
                    missing = missing,
                    others = others_least,
                    region = sky.name(unit),
                    count = count_out
                )
            };
            let parts: [(_, _, _, &dyn Fn() -> Phrase); 2] =
                [(inside, outside, count_in, &why_in), (outside, inside, count_out, &why_out)];
            for (part, rest, count, why) in parts.into_iter().filter(|part| part.2 > 0) {
                if count == own {
                    look.keep(all_become(rest, CROSS), || sky.why(name(), part, why()));
                } else if part.len() <= MOST_OPEN {
                    position.fit(part, count, look, || (sky.name(unit), why()));
                }
            }
        }
    }
}
