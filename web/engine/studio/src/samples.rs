//! The pictures by which kinds, themes and frames are chosen. They are drawn when the site is built.

use std::path::Path;

use thermobook::board::{Edition, Size, Takes, View};
use thermobook::book::{Book, NoCache, Spec};
use thermobook::canvas::{Fonts, OwnFonts, Rect};
use thermobook::export::screen;
use thermobook::input::{Folder, Keyword};
use thermobook::kinds;
use thermobook::layout::decor::Border;
use thermobook::layout::{Paper, theme};
use thermobook::problem::{Refusal, Source};
use thermobook::puzzle::{Puzzle, Recipe, Request, Seed};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::dropped::Dropped;
use crate::findings::SPEC;
use crate::preview::Preview;

/// A small, easy puzzle of the kind.
#[wasm_bindgen(js_name = kindPicture)]
pub fn kind_picture(kind: &str) -> Result<String, Refusal> {
    let (kind, fonts) = (kinds::parse(kind)?, Fonts::new(None, OwnFonts::default()));
    let edition = Edition::LATEST;
    let side = kind
        .catalogue(edition)
        .sizes
        .sides()
        .into_iter()
        .find(|&side| side >= 5)
        .filter(|_| !kind.takes(Takes::Categories));
    let size = side.map(Size::square);
    let request = Request { edition, kind, size, style: None, level: None, prefill: false };
    let recipe = Recipe::new(request).map_err(|(_, problem)| problem)?;
    Ok(screen::picture(Puzzle::make(Seed::default().id(recipe, None, 0, 0))?.board(), View::Puzzle, &fonts)?)
}

fn book(text: String) -> Result<Book, Refusal> {
    let spec = Spec::read(&Source::new(SPEC, text), Folder::of(Path::new(SPEC), &Dropped::default()), &NoCache)?;
    Ok(Book::generate(spec, &|| {})?)
}

/// The front cover of a small book in a theme.
#[wasm_bindgen(js_name = themePicture)]
pub fn theme_picture(theme: &str) -> Result<String, Refusal> {
    let theme = theme::parse(theme)?.name();
    let book =
        book(format!("title = 'Puzzle Book'\ntemplate = 'kdp'\ntheme = '{theme}'\n[[section]]\ncount = 1\nsize = 5"))?;
    let cover = book.wrap(100)?.document;
    let Paper { width, height } = book.design.template.paper;
    let front = Rect::new(cover.width - cover.bleed - width, cover.bleed, width, height);
    Ok(Preview::default().picture((cover.draw)(0), front, &book.design.fonts)?)
}

/// The corner of a page in a frame.
#[wasm_bindgen(js_name = framePicture)]
pub fn frame_picture(frame: &str) -> Result<String, Refusal> {
    let frame = Border::parse(frame)?.name();
    let head = "title = 'Puzzles'\npaper = 'a5'\nedition = 3\ntheme = 'playful'\nink = 'colour'\nshow_ids = false";
    let section = "[[section]]\nkind = 'maze'\ncount = 2\nsize = 8\nper_page = 1";
    let book = book(format!("{head}\n[decor]\nframe = '{frame}'\n{section}"))?;
    let side = 0.36 * book.design.template.paper.width;
    let page = book.layout()?.draw(1, &book.grids);
    Ok(Preview::default().picture(page, Rect::new(side / 8.0, side / 8.0, side, side), &book.design.fonts)?)
}
