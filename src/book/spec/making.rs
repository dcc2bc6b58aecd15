//! From a section's material to its puzzles. Those that use only what is built in get IDs. The others
//! are made here, from the seed and the material alone. Permanent, like the IDs.

use std::collections::HashSet;
use std::sync::Arc;

use chrono::NaiveDate;
use rayon::prelude::*;

use super::material::{Brought, Picture};
use super::recipes::Choice;
use crate::board::{
    Kind, Level, Made, Maker, Material, Order, OwnPicture, Random, Size, Style, Subject, Takes, Target,
};
use crate::book::plan::Remaker;
use crate::book::{Cache, Plan};
use crate::input::Keyword;
use crate::problem;
use crate::problem::{Located, Place, Problem};
use crate::puzzle::{Fingerprint, Own, Recipe, Seed, picture_named};
use crate::words::{Language, key, phrase};

/// After this many repeats, a list has no more grids.
const REPEATS: usize = 100;

pub enum Source {
    Drawn(Recipe),
    Made(Arc<Job>),
}

#[derive(Clone)]
pub struct Job {
    kind: Kind,
    maker: &'static Maker,
    target: Target,
    is_size_asked: bool,
    longest_side: Option<usize>,
    is_level_asked: bool,
    is_tight: bool,
    material: Material,
    /// What it shares with other grids of the same material.
    series: String,
    /// Its date, or how many of its series come before it.
    when: String,
    place: Place,
}

/// Finds the source of each puzzle of a section.
pub struct Sources<'a> {
    pub brought: &'a Brought,
    pub language: Language,
    /// That we may choose, if the paper has no room for the usual one.
    pub longest_side: Option<usize>,
    /// The puzzles so far that have taken a topic, a list, a message, a shape and a picture.
    pub turns: [usize; 5],
    /// Those whose picture has been tried.
    pub tried: HashSet<Recipe>,
}

fn next<'a, T>(items: &'a [T], turn: &mut usize, is_taken: bool) -> Option<&'a T> {
    let item = items.get(turn.checked_rem(items.len()).filter(|_| is_taken)?);
    *turn += 1;
    item
}

impl Sources<'_> {
    pub fn next(
        &mut self,
        choice: Choice,
        date: Option<NaiveDate>,
        plan: &mut Plan,
        place: &Place,
    ) -> Result<Source, Problem> {
        let (brought, mut request) = (self.brought, choice.request());
        let kind = request.kind;
        let [topics, lists, messages, shapes, pictures] = &mut self.turns;
        let topic = next(&brought.topics, topics, kind.takes(Takes::Topic)).copied();
        let list = next(&brought.lists, lists, kind.takes(Takes::Words) || kind.takes(Takes::Clues));
        let shape = next(&brought.shapes, shapes, kind.takes(Takes::Shape) || kind.takes(Takes::Layout));
        let picture = shape.or(next(&brought.pictures, pictures, kind.takes(Takes::Pictures)));
        let (mut material, mut number) = (Material::default(), None);
        match (picture.map(|picture| &picture.value), kind.gallery()) {
            (Some(Picture::Own(own)), _) => material = own.clone(),
            (Some(Picture::BuiltIn(name)), Some(gallery)) => {
                number = Some(picture_named(gallery, name, request.edition)?)
            }
            _ => {}
        }
        material.words = list.map(|list| list.value.clone());
        material.message = next(&brought.messages, messages, kind.takes(Takes::Message)).cloned();
        let place = list.map(|list| &list.place).or(picture.map(|picture| &picture.place)).unwrap_or(place);

        if let Some(style) = kind.gallery().and_then(|gallery| gallery.style).filter(|_| picture.is_some()) {
            if let Some(other) = request.style.filter(|&other| other != style) {
                return Err(problem!("spec-style_with_picture", style = other.name()).at(place));
            }
            // The user's own picture may be of any size.
            request.style = Some(style).filter(|_| !kind.takes(Takes::Pictures) || number.is_some());
        }
        let is_size_asked = request.size.is_some();
        let longest_side = self.longest_side.filter(|_| kind.can_shrink() && !is_size_asked);
        if let Some(side) = longest_side.filter(|&side| side < kind.catalogue(request.edition).default_side) {
            request.size = Some(Size::square(side));
        }
        let is_own = list.is_some() || material.message.is_some() || picture.is_some() && number.is_none();
        let Some(maker) = kind.maker().filter(|_| is_own) else {
            let recipe = choice.recipe_of(request)?.in_language(self.language);
            let recipe = recipe.about(Subject { topic, ..recipe.target().subject });
            let Some(number) = number else { return Ok(Source::Drawn(recipe)) };
            return self.with_picture(recipe, number, choice).map(Source::Drawn).map_err(|problem| problem.at(place));
        };
        let subject = Subject {
            edition: request.edition.max(crate::board::Edition::FIRST_WITH_PACKS),
            language: self.language,
            topic,
            picture: number,
        };
        let target = if kind.has_ids() {
            let recipe = choice.recipe_of(request)?.about(subject);
            if list.is_none() && recipe.has_topics() { plan.in_turn(recipe, date) } else { recipe }.target()
        } else {
            Target { subject, ..free_target(choice)? }
        };
        let letters = material.words.iter().flat_map(|list| &list.words).map(|word| String::from_iter(&word.letters));
        let series = format!("{} {} {}", kind.name(), target.level.name(), letters.collect::<Vec<_>>().join(" "));
        let when = date.map_or_else(|| plan.count_made(&series).to_string(), |date| date.to_string());
        let is_level_asked = request.level.is_some();
        let place = place.clone();
        Ok(Source::Made(Arc::new(Job {
            kind,
            maker,
            target,
            is_size_asked,
            longest_side,
            is_level_asked,
            is_tight: false,
            material,
            series,
            when,
            place,
        })))
    }

    /// A picture that is the whole puzzle has a level of its own.
    fn with_picture(&mut self, recipe: Recipe, number: u16, choice: Choice) -> Result<Recipe, Problem> {
        let has_own_level = recipe.uses_pictures_up() && choice.request().level.is_none();
        let levels = Level::all().filter(|_| has_own_level).filter_map(|level| recipe.at_level(level));
        let recipe = levels.into_iter().find(|recipe| recipe.with_picture(number).is_ok()).unwrap_or(recipe);
        let pictured = recipe.about(Subject { picture: Some(number), ..recipe.target().subject });
        if !self.tried.contains(&pictured) {
            self.tried.insert(recipe.with_picture(number)?);
        }
        Ok(pictured)
    }
}

/// Of a kind that has no recipes. It takes any level that the user gives it.
fn free_target(choice: Choice) -> Result<Target, Problem> {
    let request = choice.request();
    let (name, catalogue) = (request.kind.name(), request.kind.catalogue(request.edition));
    let size = request.size.unwrap_or(Size::square(catalogue.default_side));
    if !catalogue.sizes.has(size) {
        return Err(
            problem!("spec-no_such_size", kind = name, size = size.to_string()).hint(catalogue.sizes.describe())
        );
    }
    if request.prefill || request.style.is_some_and(|style| style != Style::STANDARD) {
        return Err(problem!("spec-no_style", kind = name));
    }
    let level = request.level.unwrap_or(Level::Easy);
    Ok(Target { size, style: Style::STANDARD, level, prefill: false, subject: Subject::default() })
}

impl Job {
    fn at_size(&self, size: Size, seed: &str, attempt: usize, cache: &dyn Cache) -> Result<Made, Problem> {
        let target = Target { size, ..self.target };
        let order =
            Order { target, is_level_asked: self.is_level_asked, material: &self.material, is_tight: self.is_tight };
        let seed = format!("{}\n{size}\n{}\n{attempt}\n{seed}", self.series, self.when);
        let source = || {
            let Material { words, message, picture, layout } = &self.material;
            let picture = picture
                .as_deref()
                .map(|OwnPicture { name, caption, bitmap }| ((name, caption, bitmap.size), &bitmap.ink[..]));
            let (picture, ink) = picture.unzip();
            let said = format!(
                "{seed:?} {target:?} {} {words:?} {message:?} {picture:?} {layout:?} {}",
                self.is_level_asked, self.is_tight
            );
            said.bytes().chain(ink.unwrap_or_default().iter().map(|&is_ink| u8::from(is_ink))).collect()
        };
        cache.remember(source, || (self.maker.make)(&order, &mut Random::new(&seed)))
    }

    /// At the first size that works, from `least` on. The error names a size that would.
    fn make(&self, least: Option<Size>, seed: &str, attempt: usize, cache: &dyn Cache) -> Result<Made, Problem> {
        let mut sizes = (self.maker.sizes)(&self.material);
        if let Some(side) = self.longest_side.filter(|_| !sizes.is_empty()) {
            sizes.retain(|size| size.longer() < side);
            sizes.push(Size::square(side));
        }
        let asked = (self.is_size_asked || sizes.is_empty()).then_some(self.target.size);
        sizes.retain(|&size| asked.is_some() || least <= Some(size));
        let first_of = |sizes: &[Size]| {
            // If the largest has no room, none is worth a try.
            let largest = self.at_size(*sizes.last()?, seed, attempt, cache);
            let smaller = sizes[..sizes.len() - 1].iter().filter(|_| largest.is_ok());
            Some(
                smaller.into_iter().find_map(|&size| self.at_size(size, seed, attempt, cache).ok()).map_or(largest, Ok),
            )
        };
        let size = asked.or(sizes.first().copied()).unwrap_or(self.target.size);
        self.at_size(size, seed, attempt, cache).or_else(|problem| {
            sizes.retain(|other| other.longer() > size.shorter());
            match first_of(&sizes) {
                Some(outcome) if asked.is_none() => outcome,
                Some(Ok(made)) => Err(problem.hint(phrase!("spec-size_works", size = made.board.size().to_string()))),
                _ if problem.remedies.is_empty() => Err(problem.hint(key!("spec-make_room"))),
                _ => Err(problem),
            }
        })
    }

    /// With the job that has made it. Words that find no room are packed more tightly, and so are all its other grids.
    fn make_first(&self, least: Option<Size>, seed: &str, cache: &dyn Cache) -> Result<(Self, Made), Problem> {
        match self.make(least, seed, 0, cache) {
            Err(problem) if !self.is_tight && problem.about == Some("words") && !self.kind.takes(Takes::Message) => {
                Self { is_tight: true, ..self.clone() }.make_first(least, seed, cache)
            }
            outcome => Ok((self.clone(), outcome?)),
        }
    }

    /// Its puzzles have the size of the first.
    fn remaker(self, first: &Own, seed: &Seed) -> Remaker {
        let (size, seed) = (first.proved.board().size(), seed.clone());
        Arc::new(move |attempt, cache| self.proved(self.at_size(size, seed.text(), attempt, cache)?, cache))
    }

    fn proved(&self, made: Made, cache: &dyn Cache) -> Result<Arc<Own>, Problem> {
        let title =
            self.material.words.as_ref().map_or_else(|| crate::puzzle::title(self.target), |list| list.title.clone());
        let credit =
            self.kind.gallery().filter(|_| self.target.subject.picture.is_some()).and_then(|gallery| gallery.credit);
        let Made { board, level, note, .. } = &made;
        let source = || format!("{:?} {:?} {level:?} {note:?} {title:?} {credit:?}", board.kind(), board.json()).into();
        cache.remember(source, || Own::made(made.clone(), title.clone(), credit).map(Arc::new))
    }
}

/// In their order, with none twice. Grids of one list all get one size.
pub fn make_all(
    jobs: &[&Arc<Job>],
    plan: &Plan,
    brought: &Brought,
    cache: &dyn Cache,
) -> Result<Vec<(Located<Arc<Own>>, Remaker)>, Problem> {
    let seed = plan.seed.text();
    let placed = |job: &Job, problem: Problem| {
        let is_in_list = job.material.words.is_some() && problem.about == Some("words");
        let own = problem.about.filter(|&key| !is_in_list && key != "pictures").and_then(|key| brought.places.get(key));
        Problem { about: None, ..problem }.at(own.unwrap_or(&job.place))
    };
    let at_least =
        |job: &Job, least: Option<Size>| job.make_first(least, seed, cache).map_err(|problem| placed(job, problem));
    // A list that cannot be met fails once, and not on every core.
    let first = jobs.first().map(|job| at_least(job, None)).transpose()?;
    let others: Vec<_> = jobs.par_iter().skip(1).map(|job| at_least(job, None)).collect();
    let firsts = first.map(Ok).into_iter().chain(others).collect::<Result<Vec<_>, _>>()?;
    let mut largest = std::collections::HashMap::new();
    for (job, made) in firsts.iter().filter(|(job, _)| job.material.words.is_some() && !job.is_size_asked) {
        let size = largest.entry(job.series.clone()).or_insert(made.board.size());
        *size = made.board.size().max(*size);
    }
    let mut seen = HashSet::new();
    let mut puzzles = Vec::new();
    for (mut job, mut made) in firsts {
        let least = largest.get(&job.series).copied();
        if least > Some(made.board.size()) {
            (job, made) = at_least(&job, least)?;
        }
        // A picture that comes twice is reported with the book's other repeats.
        let mut is_new = |made: &Made| {
            let fingerprint = Fingerprint::of(&*made.board);
            job.kind.takes(Takes::Pictures) || !plan.avoid.contains_key(&fingerprint) && seen.insert(fingerprint)
        };
        if !is_new(&made) {
            let mut others = (1..REPEATS).filter_map(|attempt| job.make(least, seed, attempt, cache).ok());
            made = others
                .find(is_new)
                .ok_or_else(|| problem!("spec-no_other_grid", count = puzzles.len()).at(&job.place))?;
        }
        let own = job.proved(made, cache).map_err(|problem| problem.at(&job.place))?;
        puzzles.push((Located { value: own.clone(), place: job.place.clone() }, job.remaker(&own, &plan.seed)));
    }
    Ok(puzzles)
}
