//! What there is to choose from, so that the form names no kind, theme or template itself.

use std::path::Path;

use serde_json::{Value, json};
use thermobook::board::{Edition, Kind, Size, View};
use thermobook::book::{Book, NoCache, Spec};
use thermobook::canvas::{Fonts, OwnFonts, Rect};
use thermobook::export::{self, screen};
use thermobook::input::{Folder, Keyword};
use thermobook::kinds;
use thermobook::layout::{Paper, Template, parse_colour, theme};
use thermobook::problem::{Problem, Source};
use thermobook::puzzle::{Puzzle, Recipe, Request, Seed};
use thermobook::words::{Language, Words};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::dropped::Dropped;
use crate::findings::{Findings, SPEC};
use crate::outline::{WEEKDAYS, size_name};

/// The usual ones. Any other can be typed.
const PAPERS: &str = "a4 letter a5 half-letter 5x8in 5.5x8.5in 6x9in 7x10in 8x10in 8.25x11in 8.5x11in b5 a3";

/// A small, easy puzzle of the kind.
fn sample(kind: Kind, fonts: &Fonts) -> Result<String, Problem> {
    let edition = Edition::LATEST;
    let side = kind.catalogue(edition).sizes.sides().into_iter().find(|&side| side >= 5);
    let size = side.map(Size::square);
    let request = Request { edition, kind, size, style: None, level: None, prefill: false };
    let recipe = Recipe::new(request).map_err(|(_, problem)| problem)?;
    screen::picture(Puzzle::make(Seed::default().id(recipe, None, 0, 0))?.board(), View::Puzzle, fonts)
}

/// The weekday entries that give the puzzles of `thermobook week`.
pub fn week(kind: Kind, edition: Edition) -> Value {
    let mut days = json!({});
    for (day, (side, style, level)) in WEEKDAYS.into_iter().zip(kind.catalogue(edition).week) {
        let size = size_name(Size::square(side));
        days[day] = json!({"size": size, "style": style.name(), "level": level.name()});
    }
    days
}

fn template(name: &str) -> Value {
    let template = Template::built_in(name);
    let papers: Vec<_> = PAPERS
        .split(' ')
        .filter_map(|name| Some((name, Paper::parse(name).ok()?)))
        .filter(|&(_, paper)| template.shop.as_ref().is_none_or(|shop| shop.check_trim(paper).is_ok()))
        .map(|(name, paper)| json!({"name": name, "measure": paper.to_string()}))
        .collect();
    json!({
        "name": name,
        "paper": template.paper.to_string(),
        "papers": papers,
        "hasCover": template.shop.is_some(),
        "lessons": template.lessons,
    })
}

/// Kinds, templates, themes, languages and the words that a spec can replace.
#[wasm_bindgen]
pub fn catalogue() -> Result<String, Findings> {
    let words = Words::default();
    let fonts = Fonts::new(None, OwnFonts::default());
    let editions: Vec<_> = (1..).map_while(Edition::numbered).collect();
    let mut kinds = Vec::new();
    for &kind in kinds::ALL {
        kinds.push(json!({
            "name": kind.name(),
            "label": words.get(kind.label()),
            "picture": sample(kind, &fonts)?,
            "weeks": editions.iter().map(|&edition| week(kind, edition)).collect::<Vec<_>>(),
        }));
    }
    let languages = Language::all().map(|language| json!({"name": language.name(), "labels": language.table()}));
    Ok(json!({
        "kinds": kinds,
        "editions": editions.iter().map(|&edition| edition as u8).collect::<Vec<_>>(),
        "templates": Template::names().map(template),
        "themes": theme::ALL.map(|theme| theme.name()),
        "languages": languages.collect::<Vec<_>>(),
    })
    .to_string())
}

/// A colour of a cover as `#rrggbb`, if it is one.
#[wasm_bindgen(js_name = hexColour)]
pub fn hex_colour(text: &str) -> Option<String> {
    let [red, green, blue] = parse_colour(text).ok()?;
    Some(format!("#{red:02x}{green:02x}{blue:02x}"))
}

/// The front cover of a small book in a theme.
#[wasm_bindgen(js_name = themePicture)]
pub fn theme_picture(theme: &str) -> Result<String, Findings> {
    let theme = theme::parse(theme)?.name();
    let text = format!("title = 'Puzzle Book'\ntemplate = 'kdp'\ntheme = '{theme}'\n[[section]]\ncount = 1\nsize = 5");
    let spec = Spec::read(&Source::new(SPEC, text), Folder::of(Path::new(SPEC), &Dropped::default()), &NoCache)?;
    let book = Book::generate(spec, &|| {})?;
    let cover = book.wrap(100)?.document;
    let Paper { width, height } = book.design.template.paper;
    let front = Rect::new(cover.width - cover.bleed - width, cover.bleed, width, height);
    Ok(export::svg((cover.draw)(0).into_drawing(), front, theme, &book.design.fonts)?)
}
