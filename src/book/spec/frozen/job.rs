//! One puzzle from the user's own words or picture, made from the seed and the material alone, at a size that works.

use std::sync::Arc;

use crate::board::{Edition, Made, Maker, Material, Order, Size, Takes, Target};
use crate::book::Cache;
use crate::book::frozen::plan::Remaker;
use crate::book::spec::remembered;
use crate::kinds::vocabulary::Topic;
use crate::problem::{Place, Problem};
use crate::puzzle::{self, Own, Request, Seed};
use crate::words::{key, phrase};

/// Only a list that needs them gets these sides. If they could be asked for, a section of several kinds with
/// such a size would give other crosswords than it has so far.
const LONG_CROSSWORDS: [usize; 2] = [28, 30];

#[derive(Clone)]
pub struct Job {
    /// What the section itself says.
    pub(super) asked: Request,
    pub(super) maker: &'static Maker,
    pub(super) target: Target,
    /// That we may choose, if the paper has no room for the usual one.
    pub(super) longest_side: Option<usize>,
    /// Whether its words are packed as tightly as can be.
    pub(super) is_tight: bool,
    pub(super) material: Material,
    /// What it shares with other grids of the same material.
    pub(super) series: String,
    /// Its date, or how many of its series come before it.
    pub(super) when: String,
    pub(super) place: Place,
}

/// One of the grids that a job can give.
#[derive(Clone, Copy)]
pub(super) struct Attempt<'a> {
    pub number: usize,
    pub seed: &'a Seed,
    pub cache: &'a dyn Cache,
}

impl Job {
    /// Words that find no room are packed more tightly, and so are all the job's later grids.
    pub(super) fn make_or_tighten(&mut self, least: Option<Size>, attempt: Attempt) -> Result<Made, Problem> {
        let outcome = self.make(least, attempt);
        let lacks_room = outcome.as_ref().is_err_and(|problem| problem.about == Some("words"));
        if lacks_room
            && !self.is_tight
            && !self.asked.kind.takes(Takes::Message)
            && !self.is_filled()
            && self.asked.kind.is_sized_in_cells()
        {
            self.is_tight = true;
            return self.make(least, attempt);
        }
        outcome
    }

    /// At the size that was asked for, or else at the first that works from `least` on.
    pub(super) fn make(&self, least: Option<Size>, attempt: Attempt) -> Result<Made, Problem> {
        let mut sizes = self.sizes();
        let is_size_fixed = self.asked.size.is_some() || sizes.is_empty();
        let mut size = self.target.size;
        if !is_size_fixed {
            sizes.retain(|&size| least <= Some(size));
            size = sizes.first().copied().unwrap_or(size);
        }
        let problem = match self.at_size(size, attempt) {
            Ok(made) => return Ok(made),
            Err(problem) => problem,
        };
        sizes.retain(|&other| other.longer() > size.shorter() && (other != size || !self.is_filled()));
        match self.at_first_of(&sizes, attempt) {
            Some(outcome) if !is_size_fixed => outcome,
            Some(Ok(made)) => Err(problem.hint(phrase!("spec-size_works", size = made.board.size().to_string()))),
            _ if problem.remedies.is_empty() && self.asked.kind.is_sized_in_cells() => {
                Err(problem.hint(key!("spec-make_room")))
            }
            _ => Err(problem),
        }
    }

    fn is_filled(&self) -> bool {
        let style = self.target.style;
        style.0.is_dense || self.asked.kind.fills(Some(style)) && self.maker.free_form.is_none()
    }

    /// Those that we may choose from, the smallest first.
    fn sizes(&self) -> Vec<Size> {
        if self.is_filled() {
            let (catalogue, Target { size, style, .. }) = (self.asked.kind.catalogue(Edition::LATEST), self.target);
            let larger = catalogue.sizes.sides().into_iter().filter(|&side| side > size.longer()).map(Size::square);
            let fits = |size: &Size| self.longest_side.is_none() && !(catalogue.levels)(*size, style).is_empty();
            // A bank alone is no easier to fill a larger grid from.
            return [size].into_iter().chain(larger.filter(fits)).filter(|_| self.material.words.is_some()).collect();
        }
        let mut sizes = (self.maker.sizes)(&self.material);
        if self.is_tight && self.asked.size.is_none() && self.asked.kind.takes(Takes::Clues) {
            sizes.extend(LONG_CROSSWORDS.map(Size::square));
        }
        if let Some(side) = self.longest_side
            && !sizes.is_empty()
        {
            sizes.retain(|size| size.longer() < side);
            sizes.push(Size::square(side));
        }
        sizes
    }

    /// If the largest has no room, no other is worth a try.
    fn at_first_of(&self, sizes: &[Size], attempt: Attempt) -> Option<Result<Made, Problem>> {
        let (&largest, smaller) = sizes.split_last()?;
        let outcome = self.at_size(largest, attempt);
        Some(outcome.map(|made| smaller.iter().find_map(|&size| self.at_size(size, attempt).ok()).unwrap_or(made)))
    }

    fn at_size(&self, size: Size, attempt: Attempt) -> Result<Made, Problem> {
        let order = Order {
            target: Target { size, ..self.target },
            is_level_asked: self.asked.level.is_some(),
            material: &self.material,
            is_tight: self.is_tight,
        };
        let seed = format!("{}\n{size}\n{}\n{}\n{}", self.series, self.when, attempt.number, attempt.seed.text());
        remembered::made(self.maker, &order, &seed, attempt.cache)
    }

    pub(super) fn proved(&self, made: &Made, cache: &dyn Cache) -> Result<Arc<Own>, Problem> {
        let title = match &self.material.words {
            Some(list) => list.title.clone(),
            None => puzzle::title(self.asked.kind, self.target),
        };
        let gallery = self.asked.kind.gallery().filter(|_| self.target.subject.picture.is_some());
        let credit = gallery.and_then(|gallery| (gallery.credit)(self.target));
        remembered::proved(made, title, Topic::of(self.target.subject), credit, cache)
    }

    /// For `redraw`. All its puzzles have this size.
    pub(super) fn remaker(self, size: Size, seed: Seed) -> Remaker {
        Arc::new(move |number, cache| {
            let made = self.at_size(size, Attempt { number, seed: &seed, cache })?;
            self.proved(&made, cache)
        })
    }
}
