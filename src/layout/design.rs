//! Everything that decides how a book looks.

use std::ops::Range;
use std::sync::Arc;

use super::decor::{Decor, Story};
use super::prose::Prose;
use super::theme::{self, PageColours, Rgb, Theme};
use super::{Paper, Stock, Template};
use crate::board::{Pen, Surface};
use crate::canvas::{Colour, Document, Drawing, Face, Fonts, INCH, MM, OwnFonts, Page, Picture, Rect, Role, TextStyle};
use crate::input::Keyword;
use crate::problem::{Located, Place};
use crate::words::{Ages, Key, Phrase, Words, phrase};

// As shares of black.
const SHADE: f64 = 0.86;
const QUIET: f64 = 0.72;
/// A template whose smallest type is this large is for readers who need all the contrast.
const LARGE_PRINT: f64 = 12.0;

/// Ordinary words, 76 characters of them.
const LONGEST_LINE: &str = "Fill in the grid so that every row and every column holds each number, once.";

#[derive(Clone, Debug, Default)]
pub struct FrontMatter {
    pub title: String,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub publisher: Option<String>,
    pub series: Option<String>,
    pub volume: Option<String>,
    pub logo: Option<Arc<Picture>>,
    pub dedication: Option<String>,
    pub copyright: Option<String>,
    pub year: Option<usize>,
    pub isbn: Option<Isbn>,
    pub introduction: Option<Prose>,
}

#[derive(Clone, Debug)]
pub struct Isbn {
    /// With its own grouping, in plain hyphens and without the word "ISBN".
    pub typed: String,
    /// With 13 digits, as it stands over a barcode.
    pub long: String,
}

#[derive(Clone, Debug)]
pub struct Price {
    pub shown: String,
    /// The five digits beside a barcode.
    pub add_on: String,
}

/// Of a web page.
#[derive(Clone, Debug)]
pub struct Address {
    pub shown: String,
    /// In ASCII, for a QR code.
    pub encoded: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Front,
    Back,
}

impl Keyword for End {
    const WHAT: crate::words::Key = crate::key!("keyword-place_for_a_page");
    const NAMES: &'static [(&'static str, Self)] = &[("front", Self::Front), ("back", Self::Back)];
}

/// It may run on over several.
#[derive(Clone, Debug)]
pub struct OwnPage {
    pub end: End,
    pub title: Option<String>,
    pub text: Prose,
    pub picture: Option<Arc<Picture>>,
    pub qr: Option<Address>,
}

#[derive(Clone, Debug, Default)]
pub struct Cover {
    pub stock: Stock,
    pub colour: Option<[u8; 3]>,
    pub accent: Option<[u8; 3]>,
    pub blurb: Option<Prose>,
    /// The number of the puzzle to show.
    pub puzzle: Option<Located<usize>>,
    pub front_art: Option<Arc<Picture>>,
    pub back_art: Option<Arc<Picture>>,
    pub art_has_title: bool,
    /// In colour.
    pub logo: Option<Arc<Picture>>,
    pub badge: Option<String>,
    pub has_barcode: bool,
    pub price: Option<Price>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// No answer may be on the back of its puzzle, nor face it if the pages are bound.
    Book,
    /// The same, with the key on as few pages as will do.
    Week,
    /// Every page of puzzles stands alone, and is printed on one side.
    Worksheets,
    /// With no key at all.
    Unanswered,
    /// Puzzles and answers on as few pages as will do.
    Sheet,
    /// Answers to puzzles that are printed elsewhere.
    Key,
}

pub struct Design {
    pub purpose: Purpose,
    /// With the spec's own paper and switches taken over.
    pub template: Template,
    pub theme: &'static dyn Theme,
    pub fonts: Fonts,
    pub words: Words,
    pub front: FrontMatter,
    pub pages: Vec<OwnPage>,
    pub sections: Vec<Section>,
    /// If it is to be folded, so that its pages face each other whatever the template: its paper when flat.
    unfolded: Option<Paper>,
    /// Of its first puzzle.
    pub first_number: usize,
    pub hints: bool,
    pub shows_ids: bool,
    /// Where the QR code of each puzzle leads.
    pub play_url: Option<Address>,
    /// Whether it has the extras that take room: type that has grown with the page, the names of
    /// rows and columns, and a caption's line for the kind.
    pub is_roomy: bool,
    /// Whether the words of a puzzle may go on to the facing page. It is the last way to make a book fit.
    pub may_run_on: bool,
    pub answers_per_page: Option<Located<usize>>,
    /// In the place of the theme's, on the pages of a book in colour.
    pub colour: Option<Rgb>,
    pub cover: Cover,
    /// What its publisher should know, although it breaks no rule.
    pub notes: Vec<Phrase>,
}

#[derive(Clone, Debug, Default)]
pub struct Section {
    pub title: Option<String>,
    pub text: Prose,
    pub per_page: Option<Located<usize>>,
    /// Where its sizes are set.
    pub place: Option<Place>,
    /// Whether they are set by a key, and not by IDs.
    pub can_resize: bool,
    pub entries: Range<usize>,
    pub ages: Option<Ages>,
    pub decor: Decor,
    /// For its mazes, in turn.
    pub stories: Vec<Story>,
}

impl Design {
    /// With nothing in it yet, and nothing switched on.
    pub fn new(
        purpose: Purpose,
        mut template: Template,
        theme: &'static dyn Theme,
        fonts: Fonts,
        words: Words,
    ) -> Self {
        template.grow();
        Self {
            purpose,
            template,
            theme,
            fonts,
            words,
            front: FrontMatter::default(),
            pages: Vec::new(),
            sections: Vec::new(),
            unfolded: None,
            first_number: 1,
            hints: false,
            shows_ids: true,
            play_url: None,
            is_roomy: true,
            may_run_on: false,
            answers_per_page: None,
            colour: None,
            cover: Cover::default(),
            notes: Vec::new(),
        }
    }

    /// A plain design in the `home` template, for commands that have no spec.
    pub fn plain(purpose: Purpose, words: Words, title: Key) -> Self {
        let fonts = Fonts::new(None, OwnFonts::default());
        let mut design = Self::new(purpose, Template::built_in("home"), theme::ALL[0], fonts, words);
        design.front.title = design.words.get(title).to_string();
        design
    }

    /// The printed number of an entry.
    pub fn number(&self, entry: usize) -> usize {
        self.first_number + entry
    }

    pub fn is_booklet(&self) -> bool {
        self.unfolded.is_some()
    }

    pub fn set_booklet(&mut self, is_booklet: bool) {
        let flat = self.unfolded.take().unwrap_or(self.template.paper);
        let is_halved = is_booklet && self.template.folds_in_half && (flat.is("a4") || flat.is("letter"));
        self.template.paper = if is_halved { Paper { width: flat.height / 2.0, height: flat.width } } else { flat };
        self.unfolded = is_booklet.then_some(flat);
    }

    pub(super) fn is_large_print(&self) -> bool {
        self.template.smallest_type >= LARGE_PRINT
    }

    /// The page count, the trim and, for a print shop, the spine.
    pub fn measures(&self, pages: usize) -> Phrase {
        let extent = phrase!("layout-pages_of", count = pages, paper = self.template.paper);
        let Some(shop) = &self.template.shop else { return extent };
        let spine = shop.spine(pages, self.cover.stock);
        let spine =
            phrase!("layout-inches_and_mm", inches = format!("{:.3}", spine / INCH), mm = format!("{:.1}", spine / MM));
        match self.cover.stock {
            Stock::White => phrase!("layout-spine_on_white", pages = extent, spine = spine),
            Stock::Cream => phrase!("layout-spine_on_cream", pages = extent, spine = spine),
        }
    }

    /// The part of a drawing that lies in `area`, as a document.
    pub fn one_page(&self, drawing: Drawing, area: Rect, title: String) -> Document<'static> {
        let mut page = Page::default();
        page.add(Role::Figure, drawing.moved(area.corner() * -1.0));
        Document {
            title,
            author: self.front.author.clone(),
            language: self.words.language.name(),
            width: area.width,
            height: area.height,
            bleed: 0.0,
            is_cut_flush: false,
            numbers: vec![1],
            draw: Box::new(move |_| page.clone()),
            bookmarks: Vec::new(),
            actual_size: false,
            folded: false,
        }
    }

    /// The width of the longest line of text that is easy to read.
    pub(super) fn measure(&self, style: TextStyle) -> f64 {
        self.fonts.text(LONGEST_LINE, TextStyle { face: Face::Regular, ..style }).width()
    }

    /// For the title of a book or of a section.
    pub(super) fn display(&self, size: f64) -> TextStyle {
        TextStyle::new(Face::Heading, size.max(self.template.text)).coloured(self.colours(None).strong)
    }

    /// Those of a section's pages, or of all others.
    pub(super) fn colours(&self, section: Option<&Section>) -> PageColours {
        let template = &self.template;
        if !template.is_in_colour() {
            return PageColours::in_black((!template.outline).then_some(Colour::Ink(template.tint)));
        }
        let own = section.and_then(|section| section.decor.colour).or(self.colour);
        PageColours::of(own.map_or(self.theme.page_colours(), |own| [own; 2]))
    }

    pub(super) fn pen(&self) -> Pen<'_> {
        let template = &self.template;
        Pen {
            fonts: &self.fonts,
            line: template.line,
            smallest_digit: template.digits.max(template.smallest_type),
            smallest_note: template.smallest_type,
            tint: template.tint,
            band: template.band,
            outline: template.outline,
            shade: Colour::Ink(if template.outline { 1.0 } else { SHADE }),
            written: Colour::BLACK,
            surface: Surface::Page,
        }
    }

    pub(super) fn body(&self) -> TextStyle {
        TextStyle::new(Face::Regular, self.template.text)
    }

    pub(super) fn small(&self) -> TextStyle {
        TextStyle::new(Face::Regular, self.template.caption)
    }

    /// Bold type, `step` points of 10 pt text larger than the body. Large text needs less contrast.
    pub(super) fn heading(&self, step: f64) -> TextStyle {
        TextStyle::new(Face::Heading, self.template.text + step * (self.template.text / 10.0).sqrt())
    }

    /// For what should not draw the eye.
    pub(super) fn quiet(&self, style: TextStyle) -> TextStyle {
        if self.is_large_print() { style } else { style.coloured(self.pen().grey(QUIET)) }
    }
}

impl Purpose {
    /// Whether all answers go on one page if they can.
    pub(super) fn has_compact_key(self) -> bool {
        matches!(self, Self::Week | Self::Worksheets)
    }
}
