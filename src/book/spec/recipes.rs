//! From the lists in a section, and its weekday entries, to the recipe of each turn.
//! These rules are permanent, like the IDs.

use crate::basics::Level;
use crate::input::{Fields, Keyword, number};
use crate::problem::{Located, Place, Problem};
use crate::puzzle::{Field, Kind, Recipe, Size, Style, Wish};

pub const KEYS: [&str; 5] = ["kind", "size", "style", "level", "prefill"];

/// What a section or a weekday entry sets.
#[derive(Default)]
pub struct Lists {
    kinds: Vec<Located<Kind>>,
    sizes: Vec<Located<Size>>,
    styles: Vec<Located<Style>>,
    levels: Vec<Located<Level>>,
    prefill: Option<Located<bool>>,
}

/// One combination from the lists.
#[derive(Clone, Copy, Default)]
pub struct Choice<'a> {
    kind: Option<&'a Located<Kind>>,
    size: Option<&'a Located<Size>>,
    style: Option<&'a Located<Style>>,
    level: Option<&'a Located<Level>>,
    prefill: Option<&'a Located<bool>>,
}

impl Lists {
    /// `None` if any of it is wrong.
    pub fn read(fields: &mut Fields) -> Option<Self> {
        fn list<T>(fields: &mut Fields, key: &str, parse: fn(&str) -> Result<T, Problem>) -> Option<Vec<Located<T>>> {
            let Some(node) = fields.node(key) else { return (!fields.has(key)).then(Vec::new) };
            if node.items().is_empty() {
                fields.problems.add(
                    Problem::new("this list is empty").hint("put a value in it, or remove the line").at(&node.place),
                );
                return None;
            }
            // "easy, medium" is plainly a list too.
            let items =
                fields.each(key, |node| node.word(|text| text.split(',').map(parse).collect::<Result<Vec<_>, _>>()));
            let spread = |Located { value, place }: Located<Vec<T>>| {
                value.into_iter().map(move |value| Located { value, place: place.clone() })
            };
            (items.len() == node.items().len()).then(|| items.into_iter().flat_map(spread).collect())
        }
        let (kinds, sizes) = (list(fields, "kind", Kind::parse), list(fields, "size", Size::parse));
        let (styles, levels) = (list(fields, "style", Style::parse), list(fields, "level", Level::parse));
        let prefill = fields.word("prefill", number::boolean);
        Some(Self { kinds: kinds?, sizes: sizes?, styles: styles?, levels: levels?, prefill })
    }

    pub fn combinations(&self) -> usize {
        [self.kinds.len(), self.sizes.len(), self.styles.len(), self.levels.len()]
            .iter()
            .fold(1, |all, &count| all.saturating_mul(count.max(1)))
    }

    /// The lists combine like the digits of a counter: level changes fastest, kind slowest.
    pub fn choice(&self, mut turn: usize) -> Choice<'_> {
        fn digit<'a, T>(list: &'a [T], turn: &mut usize) -> Option<&'a T> {
            let item = list.get(*turn % list.len().max(1));
            *turn /= list.len().max(1);
            item
        }
        let (level, style) = (digit(&self.levels, &mut turn), digit(&self.styles, &mut turn));
        let (size, kind) = (digit(&self.sizes, &mut turn), digit(&self.kinds, &mut turn));
        let choice = Choice { kind, size, style, level, prefill: self.prefill.as_ref() };
        // A value that none of the listed kinds has is a mistake, so it stays and is refused.
        let for_another = |has: &dyn Fn(Kind) -> bool| self.kinds.iter().any(|kind| has(kind.value));
        choice.without(|has| !has(choice.kind()) && for_another(has))
    }

    /// Where the size of the grids is set.
    pub fn size_place(&self) -> Option<&Place> {
        self.sizes.iter().max_by_key(|size| size.value.width * size.value.height).map(|size| &size.place)
    }
}

impl<'a> Choice<'a> {
    fn kind(self) -> Kind {
        self.kind.map(|kind| kind.value).unwrap_or_default()
    }

    /// Drops the size, style or prefill that `drop` picks. It is handed a test for which kinds have that value.
    fn without(self, drop: impl Fn(&dyn Fn(Kind) -> bool) -> bool) -> Self {
        Self {
            size: self.size.filter(|size| !drop(&|kind| kind.has_size(size.value))),
            style: self.style.filter(|style| !drop(&|kind| kind.styles().contains(&style.value))),
            prefill: self.prefill.filter(|_| !drop(&Kind::has_prefill)),
            ..self
        }
    }

    /// A weekday's choice on top of this one. What a new kind lacks becomes its default.
    pub fn under(self, day: Self) -> Self {
        let kind = day.kind.or(self.kind);
        let new = kind.map(|kind| kind.value).filter(|&new| new != self.kind());
        let base = self.without(|has| new.is_some_and(|new| !has(new)));
        Self {
            kind,
            size: day.size.or(base.size),
            style: day.style.or(base.style),
            level: day.level.or(base.level),
            prefill: day.prefill.or(base.prefill),
        }
    }

    pub fn recipe(self) -> Result<Recipe, Problem> {
        let wish = Wish {
            kind: self.kind(),
            size: self.size.map(|size| size.value),
            style: self.style.map(|style| style.value),
            level: self.level.map(|level| level.value),
            prefill: self.prefill.is_some_and(|prefill| prefill.value),
        };
        Recipe::new(wish).map_err(|(field, problem)| {
            problem.at(match field {
                Field::Size => self.size.map(|size| &size.place),
                Field::Style => self.style.map(|style| &style.place),
                Field::Level => self.level.map(|level| &level.place),
                Field::Prefill => self.prefill.map(|prefill| &prefill.place),
            })
        })
    }
}
