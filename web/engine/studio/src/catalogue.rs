//! What there is to choose from, so that the form names no kind, theme or template itself.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;
use thermobook::board::{Edition, Kind, Size, Takes, View};
use thermobook::book::spec::material_keys;
use thermobook::book::{Book, NoCache, Spec};
use thermobook::canvas::{Fonts, OwnFonts, Rect};
use thermobook::export::{self, screen};
use thermobook::input::{Folder, Keyword};
use thermobook::kinds;
use thermobook::layout::{ADVISED_PAPERS, Lessons, Paper, Template, parse_colour, theme};
use thermobook::problem::{Problem, Refusal, Source};
use thermobook::puzzle::{self, Puzzle, Recipe, Request, Seed};
use thermobook::words::{Language, Words};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::dropped::Dropped;
use crate::findings::SPEC;
use crate::outline::{WEEKDAYS, size_name};

/// The usual ones. Any other can be typed.
const PAPERS: &str = "a4 letter a5 half-letter 5x8in 5.5x8.5in 6x9in 7x10in 8x10in 8.25x11in 8.5x11in b5 a3";

#[derive(Serialize, Tsify)]
pub struct Catalogue {
    kinds: Vec<KindFacts>,
    editions: Vec<u8>,
    templates: Vec<TemplateFacts>,
    themes: Vec<&'static str>,
    languages: Vec<LanguageFacts>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct KindFacts {
    name: &'static str,
    label: String,
    /// Of that label in each language.
    label_key: &'static str,
    picture: String,
    /// If not, it has no sizes, styles and levels to choose from.
    has_ids: bool,
    /// Whether its words need clues.
    has_clues: bool,
    /// The keys of a section that give it words, pictures or signs.
    takes: Vec<&'static str>,
    /// The daily puzzles of each edition.
    weeks: Vec<Vec<Day>>,
}

#[derive(Serialize, Tsify)]
pub struct Day {
    pub day: &'static str,
    pub size: String,
    pub style: &'static str,
    pub level: &'static str,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct TemplateFacts {
    name: &'static str,
    paper: String,
    papers: Vec<PaperFacts>,
    has_cover: bool,
    #[tsify(type = "boolean | string")]
    lessons: serde_json::Value,
}

#[derive(Serialize, Tsify)]
struct PaperFacts {
    name: String,
    measure: String,
}

#[derive(Serialize, Tsify)]
struct LanguageFacts {
    name: &'static str,
    labels: BTreeMap<String, String>,
}

/// A small, easy puzzle of the kind.
fn sample(kind: Kind, words: &Words, fonts: &Fonts) -> Result<String, Problem> {
    if !kind.has_ids() {
        let made = puzzle::sample_sides(kind, 0).into_iter().find_map(|side| puzzle::sample(kind, side, None, words));
        return made.map_or(Ok(String::new()), |made| screen::picture(made.board(), View::Puzzle, fonts));
    }
    let edition = Edition::LATEST;
    let side = kind.catalogue(edition).sizes.sides().into_iter().find(|&side| side >= 5);
    let size = side.map(Size::square);
    let request = Request { edition, kind, size, style: None, level: None, prefill: false };
    let recipe = Recipe::new(request).map_err(|(_, problem)| problem)?;
    screen::picture(Puzzle::make(Seed::default().id(recipe, None, 0, 0))?.board(), View::Puzzle, fonts)
}

fn keys_taken(kind: Kind) -> Vec<&'static str> {
    let material = material_keys().filter(|(_, takes)| takes.iter().any(|&takes| kind.takes(takes)));
    let has_signs = kind.catalogue(Edition::LATEST).styles.iter().any(|style| style.0.narrows_rules);
    material.map(|(key, _)| key).chain(has_signs.then_some("signs")).collect()
}

/// The weekday entries that give the puzzles of `thermobook week`.
pub fn week(kind: Kind, edition: Edition) -> Vec<Day> {
    let days = WEEKDAYS.into_iter().zip(kind.catalogue(edition).week);
    days.map(|(day, (side, style, level))| Day {
        day,
        size: size_name(Size::square(side)),
        style: style.name(),
        level: level.name(),
    })
    .collect()
}

/// The usual ones, and every one that a hint can name.
fn papers(template: &Template) -> Vec<PaperFacts> {
    let named = PAPERS.split(' ').chain(ADVISED_PAPERS).filter_map(|name| Some((name, Paper::parse(name).ok()?)));
    let mut papers: Vec<PaperFacts> = Vec::new();
    let trims = template.shop.iter().flat_map(|shop| &shop.trims).map(|&trim| (None, trim));
    for (name, paper) in named.map(|(name, paper)| (Some(name), paper)).chain(trims) {
        let measure = paper.to_string();
        let is_new = |other: &PaperFacts| name.map_or(other.measure != measure, |name| other.name != name);
        if papers.iter().all(is_new) && template.shop.as_ref().is_none_or(|shop| shop.check_trim(paper).is_ok()) {
            papers.push(PaperFacts { name: name.map_or(measure.replace(' ', ""), String::from), measure });
        }
    }
    papers
}

fn template(name: &'static str) -> TemplateFacts {
    let template = Template::built_in(name);
    TemplateFacts {
        name,
        paper: template.paper.to_string(),
        papers: papers(&template),
        has_cover: template.shop.is_some(),
        lessons: match template.lessons {
            Lessons::Rules => "rules".into(),
            other => (other == Lessons::Techniques).into(),
        },
    }
}

/// Kinds, templates, themes, languages and the words that a spec can replace.
#[wasm_bindgen]
pub fn catalogue(language: &str) -> Result<Ts<Catalogue>, Refusal> {
    let words = Words::new(Language::read(language)?);
    let fonts = Fonts::new(None, OwnFonts::default());
    let editions: Vec<_> = (1..).map_while(Edition::numbered).collect();
    let mut kinds = Vec::new();
    for &kind in kinds::ALL.iter() {
        kinds.push(KindFacts {
            name: kind.name,
            label: words.get(kind.label).into(),
            label_key: kind.label.name(),
            picture: sample(kind, &words, &fonts)?,
            has_ids: kind.has_ids(),
            has_clues: kind.takes(Takes::Clues),
            takes: keys_taken(kind),
            weeks: editions.iter().filter(|_| kind.has_ids()).map(|&edition| week(kind, edition)).collect(),
        });
    }
    let languages =
        Language::all().map(|language| LanguageFacts { name: language.name(), labels: labels_in(language) });
    let catalogue = Catalogue {
        kinds,
        editions: editions.iter().map(|&edition| edition as u8).collect(),
        templates: Template::names().map(template).into(),
        themes: theme::ALL.map(|theme| theme.name()).into(),
        languages: languages.collect(),
    };
    Ok(catalogue.into_ts()?)
}

/// A colour of a cover as `#rrggbb`, if it is one.
#[wasm_bindgen(js_name = hexColour)]
pub fn hex_colour(text: &str) -> Option<String> {
    let [red, green, blue] = parse_colour(text).ok()?;
    Some(format!("#{red:02x}{green:02x}{blue:02x}"))
}

/// The front cover of a small book in a theme.
#[wasm_bindgen(js_name = themePicture)]
pub fn theme_picture(theme: &str) -> Result<String, Refusal> {
    let theme = theme::parse(theme)?.name();
    let text = format!("title = 'Puzzle Book'\ntemplate = 'kdp'\ntheme = '{theme}'\n[[section]]\ncount = 1\nsize = 5");
    let spec = Spec::read(&Source::new(SPEC, text), Folder::of(Path::new(SPEC), &Dropped::default()), &NoCache)?;
    let book = Book::generate(spec, &|| {})?;
    let cover = book.wrap(100)?.document;
    let Paper { width, height } = book.design.template.paper;
    let front = Rect::new(cover.width - cover.bleed - width, cover.bleed, width, height);
    Ok(export::svg((cover.draw)(0).into_drawing(), front, theme, &book.design.fonts)?)
}

fn labels_in(language: Language) -> BTreeMap<String, String> {
    let words = Words::new(language);
    Words::keys().into_iter().filter_map(|label| Some((label.into(), words.usual(label)?.into()))).collect()
}
