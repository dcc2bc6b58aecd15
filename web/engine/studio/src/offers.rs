//! Which sizes, styles and levels the form offers: those that exist with what is chosen before them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use thermobook::board::{Bitmap, Edition, Level, Material, Order, OwnPicture, Random, Size, Style, Takes};
use thermobook::book::spec::lists::Lists;
use thermobook::book::spec::recipes::Choice;
use thermobook::input::Keyword;
use thermobook::kinds;
use thermobook::problem::{Located, Place, Problem, Refusal};
use thermobook::puzzle::{Recipe, Request};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::outline::size_name;

/// Of long lists, only this many combinations are tried. The spec's reader tries the rest.
const CHECKED: usize = 200;

/// The lists of a section or of a weekday. An empty one is left to the default.
#[derive(Clone, Default, Deserialize, Serialize, Tsify)]
pub struct Picks {
    kind: Vec<String>,
    size: Vec<String>,
    style: Vec<String>,
    level: Vec<String>,
    prefill: bool,
}

/// Each decides what those after it can be.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum List {
    Kind,
    Size,
    Style,
    Level,
}

const LISTS: [List; 4] = [List::Kind, List::Size, List::Style, List::Level];

impl Picks {
    fn list(&mut self, list: List) -> &mut Vec<String> {
        match list {
            List::Kind => &mut self.kind,
            List::Size => &mut self.size,
            List::Style => &mut self.style,
            List::Level => &mut self.level,
        }
    }

    /// With this value alone in the list, and nothing after it.
    fn up_to(&self, list: List, value: &str) -> Self {
        let mut picks = Self { prefill: false, ..self.clone() };
        *picks.list(list) = vec![value.into()];
        for later in LISTS.into_iter().filter(|&later| later > list) {
            picks.list(later).clear();
        }
        picks
    }

    fn read(&self) -> Option<Lists> {
        fn all<T>(words: &[String], parse: fn(&str) -> Result<T, Problem>) -> Option<Vec<Located<T>>> {
            words.iter().map(|word| Some(Located { value: parse(word).ok()?, place: Place::of_flag("") })).collect()
        }
        Some(Lists {
            kinds: all(&self.kind, kinds::parse)?,
            sizes: all(&self.size, Size::parse)?,
            styles: all(&self.style, kinds::parse_style)?,
            levels: all(&self.level, Level::parse)?,
            prefill: self.prefill.then(|| Located { value: true, place: Place::of_flag("") }),
        })
    }
}

#[derive(Deserialize, Tsify)]
pub struct Question {
    edition: String,
    picks: Picks,
    /// For a weekday: those of its section.
    #[tsify(optional)]
    section: Option<Picks>,
}

impl Question {
    fn edition(&self) -> Edition {
        Edition::parse(&self.edition).unwrap_or_default()
    }

    /// What the picks give, by the rules of a spec, if all of it exists.
    fn recipes(&self, picks: &Picks) -> Option<Vec<Recipe>> {
        let own = picks.read()?;
        let section = self.section.clone().unwrap_or_default().read()?;
        let mut recipes = Vec::new();
        for turn in 0..(own.combinations() * section.combinations()).min(CHECKED) {
            let choice = Choice::of(&own, turn / section.combinations(), self.edition());
            recipes.push(Choice::of(&section, turn, self.edition()).overridden_by(choice).recipe().ok()?);
        }
        Some(recipes)
    }

    /// The picks if they exist, or else with a level in the place of one that a weekday would inherit.
    fn completed(&self, picks: Picks) -> Option<Picks> {
        if self.recipes(&picks).is_some() {
            return Some(picks);
        }
        let with_level = |level: &Level| Picks { level: vec![level.name().into()], ..picks.clone() };
        let levels = Level::ALL.iter().rev().filter(|_| picks.level.is_empty() && self.section.is_some());
        levels.map(with_level).find(|picks| self.recipes(picks).is_some())
    }

    fn allows(&self, picks: &Picks, list: List, value: &str) -> bool {
        self.completed(picks.up_to(list, value)).is_some()
    }

    fn offered(&self, list: List, values: Vec<String>) -> Vec<String> {
        values.into_iter().filter(|value| self.allows(&self.picks, list, value)).collect()
    }
}

#[derive(Serialize, Tsify)]
pub struct Offers {
    size: Vec<String>,
    style: Vec<String>,
    level: Vec<String>,
    prefill: bool,
    /// Of each puzzle in a round of the lists.
    given: Picks,
}

/// What each list can hold, and what an empty one gives.
#[wasm_bindgen]
pub fn offers(question: Ts<Question>) -> Result<Ts<Offers>, Refusal> {
    let question = question.to_rust()?;
    let named = [Some(&question.picks), question.section.as_ref()].into_iter().flatten().flat_map(|picks| &picks.kind);
    let kinds = named.filter_map(|name| kinds::parse(name).ok()).chain([kinds::DEFAULT]);
    let mut sizes: Vec<_> = kinds.flat_map(|kind| kind.catalogue(question.edition()).sizes.all()).collect();
    sizes.sort();
    sizes.dedup();
    let recipes = question.recipes(&question.picks).unwrap_or_default();
    let given = |name: fn(Recipe) -> String| recipes.iter().copied().map(name).collect();
    let offers = Offers {
        size: question.offered(List::Size, sizes.into_iter().map(size_name).collect()),
        style: question.offered(
            List::Style,
            kinds::styles().iter().filter(|style| !style.0.narrows_rules).map(|style| style.name().into()).collect(),
        ),
        level: question.offered(List::Level, Level::all().map(|level| level.name().into()).collect()),
        prefill: question.recipes(&Picks { prefill: true, ..question.picks.clone() }).is_some(),
        given: Picks {
            kind: given(|recipe| recipe.kind().name.into()),
            size: given(|recipe| size_name(recipe.target().size)),
            style: given(|recipe| recipe.target().style.name().into()),
            level: given(|recipe| recipe.target().level.name().into()),
            prefill: question.picks.prefill,
        },
    };
    Ok(offers.into_ts()?)
}

/// The picks without those that a new choice before them has ruled out.
#[wasm_bindgen]
pub fn settle(question: Ts<Question>) -> Result<Ts<Picks>, Refusal> {
    let question = question.to_rust()?;
    let mut picks = question.picks.clone();
    for list in LISTS {
        let before = picks.clone();
        picks.list(list).retain(|value| question.allows(&before, list, value));
    }
    picks.prefill &= question.recipes(&picks).is_some();
    Ok(question.completed(picks.clone()).unwrap_or(picks).into_ts()?)
}

/// Those styles of a kind in which not even a disc gives a puzzle.
#[wasm_bindgen(js_name = stylesWithoutShape)]
pub fn styles_without_shape(kind: &str) -> Result<Vec<String>, Refusal> {
    const RADIUS: usize = 30;
    let (kind, edition) = (kinds::parse(kind)?, Edition::LATEST);
    let styles = kind.catalogue(edition).styles;
    let Some(maker) = kind.maker.filter(|_| styles.len() > 1 && kind.takes(Takes::Shape)) else {
        return Ok(Vec::new());
    };
    let is_inside = |row: usize, col: usize| row.abs_diff(RADIUS).pow(2) + col.abs_diff(RADIUS).pow(2) < RADIUS.pow(2);
    let disc =
        OwnPicture { name: String::new(), caption: None, bitmap: Bitmap::new(Size::square(2 * RADIUS), is_inside) };
    let material = Material { picture: Some(Arc::new(disc)), ..Material::default() };
    let refuses = |&&style: &&Style| {
        let request = Request { edition, kind, size: None, style: Some(style), level: None, prefill: false };
        Recipe::new(request).is_ok_and(|recipe| {
            let order = Order { target: recipe.target(), is_level_asked: false, material: &material, is_tight: false };
            (maker.make)(&order, &mut Random::new("")).is_err()
        })
    };
    Ok(styles.iter().filter(refuses).map(|style| style.name().into()).collect())
}
