//! The techniques of each level, and the hooks by which a kind adds its own.

use super::{Findings, Grid, Mates, Scan, chains, fish, locked, sets, wings};
use crate::board::{Broken, Level};
use crate::kinds::latin::{Digits, PerCell, Shape};

/// What the logic solver needs to know of a puzzle, beside its givens.
pub trait Rules {
    fn shape(&self) -> &Shape;

    /// The cells that see each other although they share no unit.
    fn mates(&self) -> Option<&Mates> {
        None
    }

    /// Lists what the kind's own techniques of exactly this level strike, the simplest first.
    fn find(&self, _level: Level, _scan: &Scan, _out: &mut Findings) {}

    /// Cases of its easy techniques that people know by name, and look for before singles.
    fn find_named(&self, _scan: &Scan, _out: &mut Findings) {}

    /// Applies its easy techniques as fast as they go, and says whether that struck anything.
    /// Once each cell has one digit, it must fail unless they keep the kind's rules.
    fn narrow(&self, _candidates: &mut PerCell<Digits>) -> Result<bool, Broken> {
        Ok(false)
    }
}

/// Units, and no other rule.
impl Rules for Shape {
    fn shape(&self) -> &Shape {
        self
    }
}

/// Lists what a technique strikes from a grid, and changes nothing.
pub type Finder = fn(&Scan, &mut Findings);

/// All but singles, simplest first. The set of each level is frozen with the printed IDs.
pub const LADDER: [(Level, Finder); 11] = [
    (Level::Easy, |scan, out| scan.rules.find(Level::Easy, scan, out)),
    (Level::Medium, locked::locked),
    (Level::Medium, sets::subsets::<2>),
    (Level::Medium, |scan, out| scan.rules.find(Level::Medium, scan, out)),
    (Level::Hard, wings::wings),
    (Level::Hard, fish::fish::<2>),
    (Level::Hard, sets::subsets::<3>),
    (Level::Hard, fish::fish::<3>),
    (Level::Hard, |scan, out| scan.rules.find(Level::Hard, scan, out)),
    (Level::Expert, |scan, out| scan.rules.find(Level::Expert, scan, out)),
    (Level::Expert, chains::chains),
];

/// The cases of a kind's easy techniques that people know by name.
pub const NAMED: (Level, Finder) = (Level::Easy, |scan, out| scan.rules.find_named(scan, out));

impl Scan<'_> {
    /// All that a technique finds, with the reasons.
    pub(super) fn explain(&self, (level, find): (Level, Finder)) -> Findings {
        let mut findings = Findings::explained(level);
        find(self, &mut findings);
        findings
    }
}

impl Grid<'_> {
    /// Applies the level's logic until `done` or until it has nothing more, and says if `done`.
    pub(super) fn settle_until(&mut self, level: Level, done: impl Fn(&Self) -> bool) -> Result<bool, Broken> {
        let mut findings = Findings::unexplained();
        loop {
            while self.sweep()? {
                if done(self) {
                    return Ok(true);
                }
            }
            self.write_singles()?;
            if done(self) {
                return Ok(true);
            }
            let scan = Scan::new(self);
            for (_, find) in LADDER.iter().filter(|&&(needs, _)| Level::Easy < needs && needs <= level) {
                find(&scan, &mut findings);
                if !findings.is_empty() {
                    break;
                }
            }
            if findings.is_empty() {
                return Ok(false);
            }
            findings.apply(self);
        }
    }

    /// Whether the level's logic finishes the grid.
    pub fn settle(&mut self, level: Level) -> Result<bool, Broken> {
        self.settle_until(level, Self::is_solved)
    }
}
