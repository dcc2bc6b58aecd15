//! The ways to fill a line, from one end or from both.

use super::lines::Town;
use crate::board::Technique;
use crate::kinds::deduction::houses::{Houses, LARGEST_HOUSE};
use crate::kinds::deduction::{Look, Values};
use crate::words::{Phrase, key, phrase};

pub const LAST_TOWERS: Technique = Technique::new(key!("last_towers"));
pub const ONE_END: Technique = Technique::new(key!("one_end"));
pub const BOTH_ENDS: Technique = Technique::new(key!("both_ends"));

/// So many open cells in front of the tallest tower can be tried at a glance.
const FEW_OPEN: usize = 3;
/// More ways than this are not listed.
const MOST_LISTED: usize = 4;

/// A line that is filled up to some cell.
#[derive(Clone, Copy)]
struct Begun {
    at: usize,
    used: Values,
    /// How many more towers must be seen from the front, and from the back if that counts.
    front: u8,
    back: Option<u8>,
}

struct Filler {
    heights: Values,
    cells: [Values; LARGEST_HOUSE],
    /// For each cell, the heights that some way has there.
    kept: [Values; LARGEST_HOUSE],
    /// For each set of used heights, a bit for each two counts: whether that was tried, and whether it leads on.
    tried: Vec<[u128; 2]>,
}

impl Filler {
    fn new(sheet: &[Values], slots: &[usize]) -> Self {
        let cells = std::array::from_fn(|at| slots.get(at).map_or(Values::NONE, |&slot| sheet[slot]));
        let heights = Values::between(1, slots.len() as i32);
        Self { heights, cells, kept: [Values::NONE; LARGEST_HOUSE], tried: vec![[0; 2]; 1 << slots.len()] }
    }

    /// With one clue, nothing behind the tallest tower matters.
    fn is_at_end(&self, begun: Begun) -> bool {
        if begun.back.is_some() { begun.used == self.heights } else { begun.used.has(self.heights.highest()) }
    }

    fn then(&self, Begun { at, used, front, back }: Begun, height: u8) -> Option<Begun> {
        let front = front.checked_sub((height > used.highest()).into())?;
        let back = match back {
            Some(back) => Some(back.checked_sub((height == (self.heights - used).highest()).into())?),
            None => None,
        };
        let used = used | Values::only(height);
        (used.highest() + front <= self.heights.highest()).then_some(Begun { at: at + 1, used, front, back })
    }

    fn leads_on(&mut self, begun: Begun) -> bool {
        if self.is_at_end(begun) {
            let is_right = begun.front == 0 && begun.back.unwrap_or(0) == 0;
            if is_right {
                self.kept[begun.at..].iter_mut().for_each(|kept| *kept = *kept | (self.heights - begun.used));
            }
            return is_right;
        }
        let (set, bit) = (usize::from(begun.used.0 >> 1), 1 << (10 * begun.back.unwrap_or(0) + begun.front));
        if self.tried[set][0] & bit == 0 {
            self.tried[set][0] |= bit;
            for height in (self.cells[begun.at] - begun.used).iter() {
                if self.then(begun, height).is_some_and(|next| self.leads_on(next)) {
                    self.kept[begun.at] = self.kept[begun.at] | Values::only(height);
                    self.tried[set][1] |= bit;
                }
            }
        }
        self.tried[set][1] & bit != 0
    }

    /// Such as "2-5-6". It stops once there are too many to list.
    fn list(&mut self, begun: Begun, start: &str, ways: &mut Vec<String>) {
        if self.is_at_end(begun) {
            return ways.push(start[1..].into());
        }
        for height in (self.cells[begun.at] - begun.used).iter() {
            if let Some(next) =
                self.then(begun, height).filter(|&next| ways.len() <= MOST_LISTED && self.leads_on(next))
            {
                self.list(next, &format!("{start}-{height}"), ways);
            }
        }
    }
}

/// `back` is the clue at the other end, if it is to count.
fn fill(town: &Town, (view, front, slots): (usize, u8, &[usize]), back: Option<u8>, look: &mut Look) {
    let mut filler = Filler::new(look.sheet, slots);
    let start = Begun { at: 0, used: Values::NONE, front, back };
    let (line, clue) = (view / 2, || town.clue_name(view));
    if !filler.leads_on(start) {
        return look.clash(|| phrase!("clash_view", line = town.house_name(line)));
    }
    look.keep(slots.iter().copied().zip(filler.kept), || {
        let mut ways = Vec::new();
        filler.list(start, "", &mut ways);
        town.why(
            line,
            match (back, ways.len()) {
                (None, ..=MOST_LISTED) => phrase!("step_view_ways", clue = clue(), ways = Phrase::any(ways)),
                (None, _) => phrase!("step_view_many", clue = clue()),
                (Some(_), ..=MOST_LISTED) => {
                    phrase!("step_views_ways", line = town.house_name(line), ways = Phrase::any(ways))
                }
                (Some(_), _) => phrase!("step_views_many", line = town.house_name(line)),
            },
        )
    });
}

/// The open cells in front of the tallest tower, or all of them while its place is not known.
fn open_in_front(sheet: &[Values], slots: &[usize]) -> usize {
    let tallest = Values::only(slots.len() as u8);
    slots
        .iter()
        .map(|&slot| sheet[slot])
        .take_while(|&values| values != tallest)
        .filter(|values| values.is_open())
        .count()
}

pub fn last_towers(town: &Town, line: usize, look: &mut Look) {
    let sheet = look.sheet;
    town.views_of(line)
        .filter(|view| open_in_front(sheet, view.2) <= FEW_OPEN)
        .for_each(|view| fill(town, view, None, look));
}

pub fn one_end(town: &Town, line: usize, look: &mut Look) {
    let sheet = look.sheet;
    town.views_of(line)
        .filter(|view| open_in_front(sheet, view.2) > FEW_OPEN)
        .for_each(|view| fill(town, view, None, look));
}

pub fn both_ends(town: &Town, line: usize, look: &mut Look) {
    let mut views = town.views_of(line);
    if let (Some(view), Some((_, back, _))) = (views.next(), views.next()) {
        fill(town, view, Some(back), look);
    }
}
