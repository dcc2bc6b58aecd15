//! Which puzzles can be asked for.

use std::fmt;

use super::Description;
use crate::board::{Catalogue, Edition, Frame, Kind, Level, Size, Sizes, Style, Subject, Takes, Target};
use crate::input::Keyword;
use crate::kinds;
use crate::problem;
use crate::problem::{Problem, Remedy};
use crate::words::{Phrase, phrase};

/// A recipe as asked for: what is left open takes its default.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub edition: Edition,
    pub kind: Kind,
    pub size: Option<Size>,
    pub style: Option<Style>,
    pub level: Option<Level>,
    pub prefill: bool,
}

/// The part of a request that cannot be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Size,
    Style,
    Level,
    Prefill,
}

/// An edition, kind, size, style and level that exist together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    edition: Edition,
    kind: Kind,
    target: Target,
}

impl Recipe {
    pub fn new(request: Request) -> Result<Self, (Field, Problem)> {
        let Request { edition, kind, prefill, .. } = request;
        let name = kind.name;
        // Like a kind, a style or the level below easy comes from the first edition that has it.
        let has_it = |catalogue: &&Catalogue| {
            let has_starters = || {
                (catalogue.levels)(Size::square(catalogue.default_side), catalogue.styles[0]).contains(&Level::Starter)
            };
            request.style.is_none_or(|style| catalogue.styles.contains(&style))
                && (request.level != Some(Level::Starter) || has_starters())
        };
        let asked = kind.catalogue(edition);
        let catalogue = Some(asked).filter(has_it).or(kind.catalogues.iter().find(has_it)).unwrap_or(asked);
        let size = request.size.unwrap_or_else(|| usual_size(kind, catalogue, request.style));
        if !catalogue.sizes.has(size) {
            if let Some(later) = kind.catalogues.iter().find(|later| later.sizes.has(size)) {
                let problem = problem!("recipe-size_not_in_edition", kind = name, size = size, edition = edition as u8);
                return Err((Field::Size, problem.hint(Remedy::LaterEdition { edition: later.edition as u8 })));
            }
            let problem = problem!("recipe-no_such_size", kind = name, size = size);
            return Err((Field::Size, problem.hint(catalogue.sizes.describe())));
        }
        let style = request.style.unwrap_or_else(|| catalogue.default_style(size));
        if !catalogue.styles.contains(&style) {
            let styles = Phrase::any(catalogue.styles.iter().map(|style| style.name()));
            return Err((
                Field::Style,
                problem!("recipe-no_such_style", kind = name, style = style.name(), styles = styles),
            ));
        }
        if prefill && !catalogue.has_prefill() {
            let others = kinds::ALL.iter().filter(|kind| kind.catalogue(edition).has_prefill());
            let others = Phrase::any(others.map(|kind| kind.name));
            return Err((Field::Prefill, problem!("recipe-no_prefill", kind = name, others = others)));
        }
        let levels = (catalogue.levels)(size, style);
        let Some(&lowest) = levels.iter().find(|&&level| level >= Level::Easy) else {
            let sides = sides_where(catalogue, style, |levels| !levels.is_empty());
            let hint = match (catalogue.sizes, &sides[..]) {
                (Sizes::EachWay { .. }, [least, .., most]) => {
                    phrase!("recipe-squares_of_style", style = style.name(), least = *least, most = *most)
                }
                _ => phrase!("recipe-sizes_of_style", style = style.name(), sides = Phrase::all(sides)),
            };
            let problem = problem!("recipe-no_such_size_in_style", kind = name, style = style.name(), size = size);
            return Err((Field::Size, problem.hint(hint)));
        };
        let level = request.level.unwrap_or(lowest);
        if !levels.contains(&level) {
            let problem =
                problem!("recipe-no_such_level", level = level, size = size, style = style.name(), kind = name);
            return Err((Field::Level, problem.hint(levels_hint(catalogue, style, levels, level))));
        }
        let subject = open_subject(kind, edition, style);
        Ok(Self { edition: catalogue.edition, kind, target: Target { size, style, level, prefill, subject } })
    }

    /// Every recipe of a kind that asking for this edition can give.
    pub fn all(kind: Kind, edition: Edition) -> Vec<Self> {
        let catalogue = kind.catalogue(edition);
        let mut recipes = Vec::new();
        for size in catalogue.sizes.all() {
            for &style in catalogue.styles {
                for &level in (catalogue.levels)(size, style) {
                    let target =
                        Target { size, style, level, prefill: false, subject: open_subject(kind, edition, style) };
                    recipes.push(Self { edition: catalogue.edition, kind, target });
                    if catalogue.has_prefill() {
                        recipes.push(Self {
                            edition: catalogue.edition,
                            kind,
                            target: Target { prefill: true, ..target },
                        });
                    }
                }
            }
        }
        recipes
    }

    pub fn edition(self) -> Edition {
        self.edition
    }

    pub fn kind(self) -> Kind {
        self.kind
    }

    pub fn target(self) -> Target {
        self.target
    }

    pub fn catalogue(self) -> &'static Catalogue {
        self.kind.catalogue(self.edition)
    }

    pub fn about(self, subject: Subject) -> Self {
        Self { target: Target { subject, ..self.target }, ..self }
    }

    /// The same recipe at another level, if it exists there.
    pub fn at_level(self, level: Level) -> Option<Self> {
        let levels = (self.catalogue().levels)(self.target.size, self.target.style);
        levels.contains(&level).then_some(Self { target: Target { level, ..self.target }, ..self })
    }

    /// The same recipe at another size, if it exists there.
    pub fn resized(self, size: Size) -> Option<Self> {
        let Target { style, level, prefill, .. } = self.target;
        let Self { edition, kind, .. } = self;
        let request = Request { edition, kind, size: Some(size), style: Some(style), level: Some(level), prefill };
        let subject = self.target.subject;
        // A picture's number counts among those of its size.
        let picture = match self.gallery().zip(subject.picture) {
            Some((gallery, number)) => {
                let name = (gallery.names)(subject.edition, self.target.size)[usize::from(number)];
                Some((gallery.names)(subject.edition, size).iter().position(|&other| other == name)? as u16)
            }
            None => None,
        };
        Some(Self::new(request).ok()?.about(Subject { picture, ..subject }))
    }

    /// Of a puzzle that will have one of its own.
    pub fn likely_frame(self) -> Option<Frame> {
        (self.kind.maker?.frame)(self.target)
    }

    pub fn description(self) -> Description {
        let Target { size, level, prefill, .. } = self.target;
        let starters =
            self.catalogue().starters.as_ref().filter(|starters| prefill && size.longer() >= starters.from_side);
        Description {
            kind: self.kind,
            size,
            level: Some(level),
            logic: self.kind.course.map(|course| course.level_for(level, self.edition)),
            frame: self.likely_frame().unwrap_or_else(|| (self.kind.frame)(size)),
            extra_rules: starters.map_or(&[], |starters| starters.rules),
        }
    }
}

/// The letters of the alphabet run out before the usual number of dots.
fn usual_size(kind: Kind, catalogue: &Catalogue, style: Option<Style>) -> Size {
    if let Some(side) = style.and_then(|style| style.0.usual_side) {
        return Size::square(side);
    }
    let style = style.filter(|_| kind.takes(Takes::Counting));
    let sides = style.map(|style| sides_where(catalogue, style, |levels| !levels.is_empty())).unwrap_or_default();
    sides.last().map_or(catalogue.default_size(), |&most| Size::square(most.min(catalogue.default_side)))
}

/// With no topic and no picture yet.
fn open_subject(kind: Kind, edition: Edition, style: Style) -> Subject {
    let edition = if kind.maker.is_some() { edition } else { Edition::default() };
    Subject { edition: kind.packs(edition, Some(style)), ..Subject::default() }
}

/// The sides of the squares whose levels, in this style, are as wanted.
fn sides_where(catalogue: &Catalogue, style: Style, wanted: impl Fn(&[Level]) -> bool) -> Vec<usize> {
    let mut sides = catalogue.sizes.sides();
    sides.retain(|&side| wanted((catalogue.levels)(Size::square(side), style)));
    sides
}

/// Names the levels that there are, and the sizes at which the missing one exists.
fn levels_hint(catalogue: &Catalogue, style: Style, levels: &[Level], missing: Level) -> Phrase {
    let levels = Phrase::all(levels.iter().copied());
    let sides = sides_where(catalogue, style, |levels| levels.contains(&missing));
    match (sides.first(), catalogue.sizes) {
        (None, _) => phrase!("recipe-levels", levels = levels),
        (Some(&least), Sizes::Rectangles { .. } | Sizes::EachWay { .. }) => {
            phrase!("recipe-levels_and_least_side", levels = levels, level = missing, least = least)
        }
        (Some(_), _) => {
            phrase!("recipe-levels_and_sizes", levels = levels, level = missing, sides = Phrase::any(sides))
        }
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Target { size, style, level, prefill, .. } = self.target;
        let prefill = if prefill { " prefill" } else { "" };
        let size = self.kind.size_name(size).unwrap_or_default();
        write!(f, "{} {size} {} {}{prefill}", self.kind.name, style.name(), level.name())
    }
}
