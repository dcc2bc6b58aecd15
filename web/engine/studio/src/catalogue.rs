//! What there is to choose from, so that the form names no kind, theme or template itself.

use serde::Serialize;
use thermobook::board::{Edition, Kind, Level, Size, Takes};
use thermobook::book::spec::material_keys;
use thermobook::input::Keyword;
use thermobook::kinds;
use thermobook::layout::decor::Border;
use thermobook::layout::{ADVISED_PAPERS, Ink, Lessons, Paper, Template, parse_colour, theme};
use thermobook::problem::Refusal;
use thermobook::words::{Language, Words};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::outline::{WEEKDAYS, size_name};

/// The usual ones. Any other can be typed.
const PAPERS: &str = "a4 letter a5 half-letter 5x8in 5.5x8.5in 6x9in 7x10in 8x10in 8.25x11in 8.5x11in b5 a3";

#[derive(Serialize, Tsify)]
pub struct Catalogue {
    kinds: Vec<KindFacts>,
    editions: Vec<u8>,
    templates: Vec<TemplateFacts>,
    themes: Vec<&'static str>,
    frames: Vec<&'static str>,
    /// Each with its label.
    levels: Vec<(&'static str, String)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct KindFacts {
    name: &'static str,
    label: String,
    /// Of that label in each language.
    label_key: &'static str,
    /// Whether it lays out the user's words alone, where no style is named.
    has_free_form: bool,
    /// Whether it has a topic only where one is named.
    is_filled: bool,
    /// Whether a size is a number of cells each way.
    has_cells: bool,
    /// Whether its words need clues.
    has_clues: bool,
    /// Whether its shapes are files of puzzles, and not pictures.
    has_layouts: bool,
    /// The style that shows a picture.
    picture_style: Option<&'static str>,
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
    inks: Vec<&'static str>,
    /// If either is so, its pages have two sides. Worksheets have no front matter.
    has_facing_pages: bool,
    has_front_matter: bool,
    #[tsify(type = "boolean | string")]
    lessons: serde_json::Value,
}

#[derive(Serialize, Tsify)]
struct PaperFacts {
    name: String,
    measure: String,
}

#[derive(Serialize, Tsify)]
pub struct Labels(Vec<(&'static str, &'static str)>);

fn keys_taken(kind: Kind) -> Vec<&'static str> {
    let material = material_keys().filter(|(_, takes)| takes.iter().any(|&takes| kind.takes(takes)));
    let has_signs = kind.catalogue(Edition::LATEST).styles.iter().any(|style| style.0.narrows_rules);
    let others = [("signs", has_signs), ("story", kind.takes(Takes::Story)), ("count_by", kind.takes(Takes::Counting))];
    material
        .map(|(key, _)| key)
        .chain(others.into_iter().filter_map(|(key, is_taken)| is_taken.then_some(key)))
        .collect()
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
    let inks = template.shop.as_ref().map_or(vec![Ink::Black, Ink::Colour], |shop| shop.inks());
    TemplateFacts {
        name,
        paper: template.paper.to_string(),
        papers: papers(&template),
        has_cover: template.shop.is_some(),
        inks: Vec::from_iter(inks.into_iter().map(Ink::name)),
        has_facing_pages: template.facing_pages,
        has_front_matter: template.front_matter,
        lessons: match template.lessons {
            Lessons::Rules => "rules".into(),
            other => (other == Lessons::Techniques).into(),
        },
    }
}

/// Kinds, templates and themes.
#[wasm_bindgen]
pub fn catalogue(language: &str) -> Result<Ts<Catalogue>, Refusal> {
    let words = Words::new(Language::read(language)?);
    let editions: Vec<_> = (1..).map_while(Edition::numbered).collect();
    let mut kinds = Vec::new();
    for &kind in kinds::ALL.iter() {
        kinds.push(KindFacts {
            name: kind.name,
            label: words.get(kind.label).into(),
            label_key: kind.label.name(),
            has_free_form: kind.free_form().is_some(),
            is_filled: kind.fills(None),
            has_cells: kind.is_sized_in_cells(),
            has_clues: kind.takes(Takes::Clues),
            has_layouts: kind.takes(Takes::Layout),
            picture_style: kind.gallery().and_then(|gallery| Some(gallery.style?.name())),
            takes: keys_taken(kind),
            weeks: editions.iter().map(|&edition| week(kind, edition)).collect(),
        });
    }
    let catalogue = Catalogue {
        kinds,
        editions: editions.iter().map(|&edition| edition as u8).collect(),
        templates: Template::names().map(template).into(),
        themes: theme::ALL.map(|theme| theme.name()).into(),
        frames: Border::all().map(Border::name).collect(),
        levels: Level::all().map(|level| (level.name(), words.get(level.label()).into())).collect(),
    };
    Ok(catalogue.into_ts()?)
}

/// A colour of a cover as `#rrggbb`, if it is one.
#[wasm_bindgen(js_name = hexColour)]
pub fn hex_colour(text: &str) -> Option<String> {
    let [red, green, blue] = parse_colour(text).ok()?;
    Some(format!("#{red:02x}{green:02x}{blue:02x}"))
}

/// The words that a spec can replace, each after its key.
#[wasm_bindgen]
pub fn labels(language: &str) -> Result<Ts<Labels>, Refusal> {
    let words = Words::new(Language::read(language)?);
    Ok(Labels(Words::keys().into_iter().filter_map(|label| Some((label, words.usual(label)?))).collect()).into_ts()?)
}
