//! All the ways in which the runs of one line can lie, a bit for each cell.

/// What is known of a line. Bit 0 is its first cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Known {
    pub shaded: u64,
    pub empty: u64,
}

/// More than any line that is read can hold.
const MOST_RUNS: usize = 32;

pub struct Ways {
    /// For each run, the cells at which it can start.
    pub starts: [u64; MOST_RUNS],
    /// What is the same in all of them.
    pub certain: Known,
}

pub fn first(count: usize) -> u64 {
    (1 << count) - 1
}

/// Each bit, and the next ones up to so many.
fn smeared(bits: u64, length: usize) -> u64 {
    (0..length).fold(0, |all, shift| all | bits << shift)
}

/// Nothing if there is no way. The runs with a gap between each two are no longer than the line.
pub fn ways(runs: &[u8], cells: usize, known: Known) -> Option<Ways> {
    // An empty cell is added at the end, so that one follows every run.
    let (may_be_empty, may_be_shaded) = (first(cells + 1) & !known.shaded, first(cells) & !known.empty);
    let onwards = |from: u64| ((from & may_be_empty) + may_be_empty) ^ may_be_empty | from;
    let backwards = |mut from: u64| {
        let mut open = may_be_empty;
        for shift in [1, 2, 4, 8, 16, 32] {
            from |= open & from >> shift;
            open &= open >> shift;
        }
        from
    };
    // Where each run fits, and where the line can be once the runs before it are laid.
    let (mut starts, mut reached) = ([0; MOST_RUNS], [0; MOST_RUNS + 1]);
    reached[0] = onwards(1);
    for (run, &length) in runs.iter().enumerate() {
        let room = (0..length).fold(may_be_empty >> length, |room, shift| room & may_be_shaded >> shift);
        starts[run] = room & reached[run];
        reached[run + 1] = onwards(starts[run] << (length + 1));
    }
    let end = 1 << (cells + 1);
    if reached[runs.len()] & end == 0 {
        return None;
    }
    let mut rest = backwards(end);
    let (mut shaded, mut empty) = (0, reached[runs.len()] & may_be_empty & rest >> 1);
    for (run, &length) in runs.iter().enumerate().rev() {
        starts[run] &= rest >> (length + 1);
        rest = backwards(starts[run]);
        shaded |= smeared(starts[run], length.into());
        empty |= starts[run] << length | reached[run] & may_be_empty & rest >> 1;
    }
    Some(Ways { starts, certain: Known { shaded: first(cells) & !empty, empty: first(cells) & !shaded } })
}
