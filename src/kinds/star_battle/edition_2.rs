//! Sets stars, grows regions around them, and hands cells from one region to another until the level's logic
//! finishes and that of the level below does not. Frozen.

use std::sync::Arc;

use super::board::{StarBattle, usual_stars};
use super::cells::Cells;
use super::sky::Sky;
use crate::board::Level::{Easy, Hard, Medium};
use crate::board::{Answer, AnyBoard, Catalogue, Edition, Random, Size, Sizes, Style, Target, flood};
use crate::kinds::deduction::Draft;
use crate::kinds::regions::Regions;

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Two,
    sizes: Sizes::Squares(&[5, 6, 7, 8, 9, 10]),
    default_side: 8,
    styles: &[Style::STANDARD],
    starters: None,
    levels: |size, _| if size.width < 7 { Medium } else { Hard }.and_below(),
    week: [
        (6, Style::STANDARD, Easy),
        (7, Style::STANDARD, Easy),
        (8, Style::STANDARD, Easy),
        (8, Style::STANDARD, Medium),
        (9, Style::STANDARD, Medium),
        (8, Style::STANDARD, Hard),
        (10, Style::STANDARD, Hard),
    ],
    generate,
};

const ATTEMPTS: usize = 100_000;
/// For each cell, before other stars are tried.
const CHANGES: usize = 4;
/// Regions grow at speeds from 1 to this, so that some stay small enough to start from.
const FASTEST: usize = 6;

fn generate(Target { size, level, .. }: Target, random: &mut Random) -> Option<(AnyBoard, Answer)> {
    let (side, changes) = (size.width, CHANGES * size.area());
    (0..ATTEMPTS).find_map(|_| {
        let stars = set_stars(side, random)?;
        let sky = Sky::new(side, usual_stars(side), &grow(size, &stars, random)?);
        let chart = Some(Chart { sky, stars: stars.into_iter().collect() }).filter(Chart::is_shapely)?;
        let Chart { sky, stars } = chart.eased(level.min(Medium), changes, random)?.hardened(level, changes, random)?;
        let names: Vec<_> = sky.through.iter().map(|units| units[2]).collect();
        let mut answer = vec![0; size.area()];
        stars.iter().for_each(|slot| answer[slot] = 1);
        Some((
            Arc::new(StarBattle { regions: Regions::named(size, &names).ok()?, stars: sky.stars }) as AnyBoard,
            answer,
        ))
    })
}

/// Row by row, unless it gets stuck.
fn set_stars(side: usize, random: &mut Random) -> Option<Vec<usize>> {
    let (count, mut stars) = (usual_stars(side), Vec::<usize>::new());
    for row in (0..side * count).map(|star| star / count) {
        let is_free = |&col: &usize| {
            stars.iter().filter(|&&star| star % side == col).count() < count
                && stars.iter().all(|&star| star / side + 1 < row || (star % side).abs_diff(col) > 1)
        };
        stars.push(row * side + random.pick((0..side).filter(is_free))?);
    }
    Some(stars)
}

fn beside(size: Size, slot: usize) -> impl Iterator<Item = usize> + Clone {
    size.beside(size.numbered(slot)).map(move |cell| cell.index(size.width))
}

/// The region of each cell. One grows from each star, and for two stars neighbours are then joined in pairs.
fn grow(size: Size, stars: &[usize], random: &mut Random) -> Option<Vec<u8>> {
    let speeds: Vec<_> = stars.iter().map(|_| random.within(1..=FASTEST)).collect();
    let mut owners = vec![usize::MAX; size.area()];
    stars.iter().enumerate().for_each(|(owner, &star)| owners[star] = owner);
    let mut growing = stars.to_vec();
    while !growing.is_empty() {
        let at = random.below(growing.len());
        let owner = owners[growing[at]];
        if random.below(FASTEST) < speeds[owner] {
            match random.pick(beside(size, growing[at]).filter(|&slot| owners[slot] == usize::MAX)) {
                Some(slot) => {
                    owners[slot] = owner;
                    growing.push(slot);
                }
                None => _ = growing.swap_remove(at),
            }
        }
    }
    let mut regions = vec![None; stars.len()];
    for region in 0..size.width as u8 {
        let first = regions.iter().position(Option::is_none)?;
        regions[first] = Some(region);
        if stars.len() > size.width {
            let near = (0..size.area()).filter(|&slot| owners[slot] == first).flat_map(|slot| beside(size, slot));
            let second = random.pick(near.map(|slot| owners[slot]).filter(|&owner| regions[owner].is_none()))?;
            regions[second] = Some(region);
        }
    }
    owners.iter().map(|&owner| regions[owner]).collect()
}

struct Chart {
    sky: Sky,
    stars: Cells,
}

impl Chart {
    /// No region is tiny, and none takes over the grid.
    fn is_shapely(&self) -> bool {
        let Sky { side, stars, .. } = self.sky;
        let sizes = if side < 7 { 2 } else { 2 + stars }..=5 * side / 2;
        self.sky.regions().all(|region| sizes.contains(&self.sky.units[region].len()))
    }
}

impl Draft for Chart {
    type Rules = Sky;

    fn rules(&self) -> &Sky {
        &self.sky
    }

    /// The cell goes to a neighbouring region, with any that hang on to its own through it alone.
    fn changed(&self, slot: usize, random: &mut Random) -> Option<Self> {
        let (size, region) = (Size::square(self.sky.side), |slot: usize| usize::from(self.sky.through[slot][2]));
        let (from, to) =
            (region(slot), random.pick(beside(size, slot).map(region).filter(|&other| other != region(slot)))?);
        let mut moved = self.sky.units[from];
        let star = (moved & self.stars).iter().next().filter(|&star| star != slot)?;
        flood(star, |next| (next != slot && moved.remove(next)).then(|| beside(size, next)));
        if !(moved & self.stars).is_empty() {
            return None;
        }
        let mut sky = self.sky.clone();
        (sky.units[from], sky.units[to]) = (sky.units[from] - moved, sky.units[to] | moved);
        moved.iter().for_each(|slot| sky.through[slot][2] = to as u16);
        Some(Self { sky, stars: self.stars }).filter(Self::is_shapely)
    }
}
