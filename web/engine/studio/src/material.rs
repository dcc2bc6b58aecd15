//! The built-in topics and pictures, to be chosen by looking at them.

use serde::Serialize;
use thermobook::board::{Bitmap, Cell, Edition, Size, Subject, Takes};
use thermobook::input::Keyword;
use thermobook::kinds::vocabulary::{Topic, collection_title};
use thermobook::kinds::{self, dot_to_dot, drawings, icons, shapes, thermo_sudoku};
use thermobook::problem::Refusal;
use thermobook::words::{Ages, Language};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Exhibit {
    /// As a spec names it.
    name: String,
    title: String,
    words: Vec<&'static str>,
    /// SVG.
    picture: Option<String>,
    /// Of a topic. That of a collection is its own name.
    collection: Option<&'static str>,
    ages: Option<&'static str>,
    /// Of the squares that can show a picture.
    sides: Vec<usize>,
}

fn sent(all: &[Exhibit]) -> Result<Vec<Ts<Exhibit>>, Refusal> {
    Ok(all.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
}

/// The collections of a language, and then its topics.
#[wasm_bindgen]
pub fn topics(language: &str, edition: &str) -> Result<Vec<Ts<Exhibit>>, Refusal> {
    let language = Language::read(language)?;
    let topics = Topic::all(language, Edition::parse(edition).unwrap_or_default());
    let mut all = Vec::new();
    for collection in topics.chunk_by(|topic, next| topic.collection == next.collection) {
        let Some(name) = collection[0].collection else { continue };
        let (title, words) = (collection_title(name, language).into(), collection.iter().map(|topic| topic.title));
        all.push(Exhibit {
            name: name.into(),
            title,
            words: words.collect(),
            collection: Some(name),
            ..Exhibit::default()
        });
    }
    all.extend(topics.iter().map(|topic| Exhibit {
        name: topic.name.into(),
        title: topic.title.into(),
        words: topic.texts().collect(),
        collection: topic.collection,
        ages: topic.ages.map(Ages::name),
        ..Exhibit::default()
    }));
    sent(&all)
}

fn exhibit(name: &'static str, title: &str, side: usize, path: &str) -> Exhibit {
    let picture =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}"><path {path}/></svg>"#);
    Exhibit { name: name.into(), title: title.replace('-', " "), picture: Some(picture), ..Exhibit::default() }
}

fn of_cells(name: &'static str, Bitmap { size, ink }: &Bitmap, language: Language) -> Exhibit {
    let side = size.width;
    let squares = (0..ink.len()).filter(|&at| ink[at]).map(|at| format!("M{} {}h1v1h-1z", at % side, at / side));
    exhibit(name, icons::title(name, language), side, &format!(r#"d="{}""#, String::from_iter(squares)))
}

/// The pictures that a kind can take, each as it looks at the size that is nearest to `side`.
#[wasm_bindgen]
pub fn pictures(kind: &str, language: &str, edition: &str, side: usize) -> Result<Vec<Ts<Exhibit>>, Refusal> {
    let (kind, language) = (kinds::parse(kind)?, Language::read(language)?);
    let edition = Edition::parse(edition).unwrap_or_default();
    let Some(gallery) = kind.gallery().filter(|_| !kind.takes(Takes::Layout)) else { return sent(&layouts()) };
    let mut all = Vec::new();
    for (name, sides) in gallery.all(edition) {
        let size = Size::square(sides.iter().copied().min_by_key(|own| own.abs_diff(side)).unwrap_or(side));
        let number = gallery.named(name, edition, size)?;
        let subject = Subject { edition, picture: Some(number), ..Subject::default() };
        if kind.takes(Takes::Counting) {
            let picture = dot_to_dot::drawing_of(subject).and_then(drawings::named).map(|art| art.svg(false));
            all.push(Exhibit {
                name: name.into(),
                title: icons::title(name, language).into(),
                picture,
                sides,
                ..Exhibit::default()
            });
            continue;
        }
        let cells = if kind.takes(Takes::Shape) {
            shapes::built_in(subject, size)?
        } else {
            Some(icons::all(edition, size)[usize::from(number)].at_size(size))
        };
        all.extend(cells.map(|cells| Exhibit { sides, ..of_cells(name, &cells, language) }));
    }
    sent(&all)
}

/// The drawings that a page can have.
#[wasm_bindgen]
pub fn art(language: &str, is_in_colour: bool) -> Result<Vec<Ts<Exhibit>>, Refusal> {
    let language = Language::read(language)?;
    let exhibit = |art: drawings::Art| Exhibit {
        name: art.name().into(),
        title: art.word(language).filter(|_| !language.is_english()).unwrap_or(art.name()).replace('-', " "),
        picture: Some(art.svg(is_in_colour)),
        ..Exhibit::default()
    };
    sent(&Vec::from_iter(drawings::names().filter_map(drawings::named).map(exhibit)))
}

/// The built-in ones of mazes. Each is named by its two drawings, with a space between them.
#[wasm_bindgen]
pub fn stories(language: &str, is_in_colour: bool) -> Result<Vec<Ts<Exhibit>>, Refusal> {
    let exhibit = |(ends, title): ([drawings::Art; 2], &str)| {
        let place = |at: usize| {
            let svg = ends[at].svg(is_in_colour);
            svg.replacen("<svg", &format!(r#"<svg x="{0}" y="{0}" width="3" height="3""#, 2 * at), 1)
        };
        let picture =
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 5">{}{}</svg>"#, place(0), place(1));
        let name = ends.map(drawings::Art::name).join(" ");
        Exhibit { name, title: title.into(), picture: Some(picture), ..Exhibit::default() }
    };
    sent(&Vec::from_iter(drawings::stories(Language::read(language)?).into_iter().map(exhibit)))
}

fn layouts() -> Vec<Exhibit> {
    let layout = |(name, tubes): (&'static str, Vec<Vec<Cell>>)| {
        let line = |tube: &Vec<_>| {
            let points = tube.iter().map(|cell: &Cell| format!(" {}.5 {}.5", cell.col, cell.row));
            format!("M{}", String::from_iter(points))
        };
        let style = r#"fill="none" stroke="black" stroke-width=".5" stroke-linecap="round" stroke-linejoin="round""#;
        exhibit(name, name, 9, &format!(r#"{style} d="{}""#, String::from_iter(tubes.iter().map(line))))
    };
    thermo_sudoku::drawings().map(layout).collect()
}
