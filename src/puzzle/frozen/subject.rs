//! The built-in topic and picture of a puzzle: how they are named, and taken in turn.

use std::collections::BTreeMap;

use crate::board::{Edition, Gallery, Kind, Level, Random, Size, Subject, Takes, Target};
use crate::input::{fold, nearest};
use crate::kinds::packs::edition_of_words;
use crate::kinds::vocabulary::{Pool, Readership, Topic};
use crate::problem;
use crate::problem::Problem;
use crate::puzzle::{Recipe, Seed};
use crate::words::{Language, Phrase, key, phrase};

/// The longest side of any grid that shows a picture.
const LONGEST: usize = 60;

impl Gallery {
    fn number_of(&self, text: &str, edition: Edition, size: Size) -> Option<u16> {
        let folded = fold(text);
        (self.names)(edition, size).iter().position(|name| fold(name) == folded).map(|number| number as u16)
    }

    /// Each name once, with the sides of the squares that have it.
    pub fn all(&self, edition: Edition) -> BTreeMap<&'static str, Vec<usize>> {
        let mut all = BTreeMap::<_, Vec<_>>::new();
        for side in 5..=LONGEST {
            (self.names)(edition, Size::square(side))
                .into_iter()
                .for_each(|name| all.entry(name).or_default().push(side));
        }
        all
    }

    /// Those of the squares that have a picture, of which there is one at least.
    pub fn sides_of(&self, text: &str, edition: Edition) -> Result<Vec<usize>, Problem> {
        let (all, folded) = (self.all(edition), fold(text));
        if let Some((_, sides)) = all.iter().find(|(name, _)| fold(name) == folded) {
            return Ok(sides.clone());
        }
        let list = key!("material-list_of_pictures");
        let hint = nearest(text, &Vec::from_iter(all.into_keys()))
            .map_or(list.into(), |name| phrase!("material-nearest", name = Phrase::quoted(name), list = list));
        Err(problem!("material-no_such_picture", name = Phrase::quoted(text)).hint(hint))
    }

    /// Where no size is asked for and the usual one lacks the picture, the nearest that has it.
    pub fn size_for(&self, text: &str, edition: Edition, usual: usize) -> Result<Option<Size>, Problem> {
        if self.number_of(text, edition, Size::square(usual)).is_some() {
            return Ok(None);
        }
        Ok(self.sides_of(text, edition)?.into_iter().min_by_key(|side| side.abs_diff(usual)).map(Size::square))
    }

    /// The number of a picture.
    pub fn named(&self, text: &str, edition: Edition, size: Size) -> Result<u16, Problem> {
        if let Some(number) = self.number_of(text, edition, size) {
            return Ok(number);
        }
        let sides = self.sides_of(text, edition)?;
        let run = |run: &[usize]| match *run {
            [least, _, ..] => phrase!("material-side_or_more", side = least),
            _ => run[0].into(),
        };
        let sides = Phrase::Any(sides.chunk_by(|side, next| side + 1 == *next).map(run).collect());
        let problem = problem!("material-picture_of_other_size", name = Phrase::quoted(text), size = size);
        Err(problem.hint(phrase!("material-sides_of_picture", sides = sides)))
    }
}

/// Of its topic or its story.
pub fn title(kind: Kind, target: Target) -> Option<String> {
    Topic::of(target.subject).map(|topic| topic.title.into()).or_else(|| (kind.maker?.title)(target))
}

impl Recipe {
    /// Whether each of its puzzles has one. A grid that is filled may have one, if it is named.
    pub fn has_topics(self) -> bool {
        self.kind().takes(Takes::Topic) && !self.kind().fills(Some(self.target().style))
    }

    /// Whether its puzzles come from a language's pack.
    pub fn has_words(self) -> bool {
        self.has_topics() || self.is_english()
    }

    fn is_english(self) -> bool {
        self.kind().is_english(Some(self.target().style))
    }

    pub fn speaks(self, language: Language) -> bool {
        !self.is_english() || language.is_english()
    }

    /// Fails if its built-in material gives no such puzzle in this language.
    pub fn check(self, language: Language) -> Result<Self, Problem> {
        let kind = self.kind();
        if self.speaks(language) {
            return kind.maker.map_or(Ok(()), |maker| (maker.check)(self.target())).map(|()| self);
        }
        let problem = problem!("material-only_in_english", kind = kind.name, language = language.name());
        let ways =
            [(Takes::Bank, key!("material-give_clue_file")), (Takes::Dictionary, key!("material-give_dictionary"))];
        Err(ways.into_iter().filter(|way| kind.takes(way.0)).fold(problem, |problem, way| problem.hint(way.1)))
    }

    /// The numbers of those that may come.
    pub fn stories(self) -> Vec<u16> {
        self.kind().maker.map(|maker| (maker.stories)(self.target())).unwrap_or_default()
    }

    /// If its puzzles can have a picture.
    pub fn gallery(self) -> Option<&'static Gallery> {
        self.kind().gallery().filter(|gallery| gallery.style.is_none_or(|style| style == self.target().style))
    }

    /// If they always have one.
    fn own_gallery(self) -> Option<&'static Gallery> {
        self.gallery().filter(|gallery| gallery.style.is_some() || gallery.is_needed)
    }

    /// Whether each puzzle takes a picture that no other of the recipe may have.
    pub fn uses_pictures_up(self) -> bool {
        self.own_gallery().is_some_and(|gallery| gallery.is_used_up)
    }

    /// It stays English if it does not speak that.
    pub fn in_language(self, language: Language) -> Self {
        if self.has_words() && self.speaks(language) {
            self.about(Subject { language, ..self.target().subject })
        } else {
            self
        }
    }

    /// With the first edition that has the packs of its words and its picture, so that one puzzle has one ID.
    pub(in crate::puzzle) fn with_its_packs(self) -> Self {
        let Target { subject, size, .. } = self.target();
        let words = edition_of_words(subject.language, subject.edition).filter(|_| self.has_words());
        let pictures = subject.picture.and(self.gallery()).and_then(|gallery| (gallery.edition)(subject.edition, size));
        let latest = words.max(pictures).unwrap_or(Edition::FIRST_WITH_PACKS);
        self.about(Subject { edition: latest.min(subject.edition).max(Edition::FIRST_WITH_PACKS), ..subject })
    }

    /// Fails if the picture gives no puzzle of this size and level.
    pub fn with_picture(self, number: u16) -> Result<Self, Problem> {
        let recipe = self.about(Subject { picture: Some(number), ..self.target().subject });
        let Some(maker) = self.kind().maker.filter(|_| self.gallery().is_some()) else {
            return Err(problem!("recipe-no_picture", recipe = self.to_string()));
        };
        // What works three times in a row leaves no fear that an ID might fail.
        for trial in 0..3 {
            let target = Seed::default().in_turn(recipe, trial).target();
            maker.make_built_in(target, &mut Random::new(&trial.to_string()))?;
        }
        Ok(recipe)
    }
}

impl Seed {
    fn order(&self, what: &str, count: usize) -> Vec<usize> {
        let mut order: Vec<_> = (0..count).collect();
        Random::new(&format!("{what}\n{}", self.text())).shuffle(&mut order);
        order
    }

    /// From edition 3, each kind has an order of its own.
    pub fn order_of_topics(&self, kind: Kind, pool: &Pool) -> Vec<u16> {
        let order = self.order(&format!("topics of {}", kind.name), pool.topics().len());
        order.into_iter().map(|at| pool.topics()[at]).collect()
    }

    pub fn order_of_stories(&self, recipe: Recipe) -> Vec<u16> {
        let stories = recipe.stories();
        self.order("stories", stories.len()).into_iter().map(|at| stories[at]).collect()
    }

    /// With the topic and the picture whose turn it is, where the recipe leaves them open.
    pub fn in_turn(&self, recipe: Recipe, turn: usize) -> Recipe {
        let target = recipe.target();
        let mut subject = target.subject;
        if recipe.has_topics() && subject.topic.is_none() {
            let order = match Pool::whole(Readership::Adults, subject.language, subject.edition) {
                Ok(pool) if subject.edition >= Edition::Three => self.order_of_topics(recipe.kind(), &pool),
                _ => {
                    let order = self.order("topics", Topic::all(subject.language, subject.edition).len());
                    order.into_iter().map(|number| number as u16).collect()
                }
            };
            subject.topic = Some(order[turn % order.len()]);
        }
        if recipe.kind().takes(Takes::Categories) && subject.story.is_none() {
            let order = self.order_of_stories(recipe);
            subject.story = Some(order[turn % order.len()]);
        }
        if let Some(gallery) = recipe.own_gallery().filter(|_| subject.picture.is_none()) {
            let mut order = self.order("pictures", (gallery.names)(subject.edition, target.size).len());
            // Each size and level starts elsewhere, so that a book of several seldom has a picture twice.
            let above_easy = (target.level as usize).saturating_sub(Level::Easy as usize);
            let start = order.len() * ((target.size.shorter() + 7 * above_easy) % 20) / 20;
            order.rotate_left(start);
            let suited =
                order.into_iter().map(|number| number as u16).filter(|&number| (gallery.is_in_turn)(target, number));
            let so_far: Vec<_> = suited.take(turn + 1).collect();
            subject.picture = turn.checked_rem(so_far.len()).map(|at| so_far[at]);
        }
        recipe.about(subject)
    }
}
