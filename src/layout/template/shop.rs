//! What a print shop demands, as a template states it.

use super::Ink;
use super::paper::{Paper, inches, same};
use crate::canvas::INCH;
use crate::input::{Fields, Keyword, Node, fold, number};
use crate::problem;
use crate::problem::{Problem, Problems};
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stock {
    #[default]
    White,
    Cream,
}

impl Keyword for Stock {
    const WHAT: crate::words::Key = crate::key!("keyword-stock");
    const NAMES: &'static [(&'static str, Self)] = &[("white", Self::White), ("cream", Self::Cream)];
}

#[derive(Clone, Debug)]
struct PageLimit {
    width: Option<f64>,
    height: Option<f64>,
    by_stock: [Option<usize>; 2],
}

/// What differs with an ink other than black. It is printed on white paper.
#[derive(Clone, Debug)]
struct InColour {
    ink: Ink,
    page_thickness: f64,
    fewest_pages: usize,
    most_pages: Option<usize>,
}

/// A rule that a template does not state asks for nothing.
#[derive(Clone, Debug, Default)]
pub struct Shop {
    name: Option<String>,
    smallest_trim: Paper,
    largest_trim: Option<Paper>,
    /// The trims that it lists. One that is only within the range gets a note.
    pub trims: Vec<Paper>,
    /// Whether any other is refused.
    only_trims: bool,
    pub longest_title: Option<usize>,
    pub fewest_pages: usize,
    most_pages: Vec<PageLimit>,
    /// (from this many pages, margin)
    inside_margins: Vec<(usize, f64)>,
    pub margin: f64,
    pub smallest_type: f64,
    pub thinnest_line: f64,
    pub lightest_tint: f64,
    pub blank_run: Option<usize>,
    pub blank_run_at_end: Option<usize>,
    pub bleed: f64,
    pub page_bleed: f64,
    pub bleeds_inside: bool,
    inks: Vec<InColour>,
    pub board_extra: Paper,
    pub hinge: f64,
    page_thickness: [f64; 2],
    spine_extra: f64,
    pub spine_text_from: usize,
    pub spine_clearance: f64,
    pub barcode: Paper,
    pub barcode_clearance: f64,
    pub barcode_foot: Option<f64>,
}

fn pages(text: &str) -> Result<usize, Problem> {
    number::whole(text, 0..=1_000_000)
}

impl Shop {
    pub const KEYS: &'static [&'static str] = &[
        "name",
        "smallest_trim",
        "largest_trim",
        "trims",
        "only_trims",
        "longest_title",
        "fewest_pages",
        "most_pages",
        "inside_margins",
        "margin",
        "smallest_type",
        "thinnest_line",
        "lightest_tint",
        "blank_run",
        "blank_run_at_end",
        "bleed",
        "page_bleed",
        "bleeds_inside",
        "inks",
        "board_extra",
        "hinge",
        "white_page",
        "cream_page",
        "spine_extra",
        "spine_text_from",
        "spine_clearance",
        "barcode",
        "barcode_clearance",
        "barcode_foot",
    ];

    /// Takes over the keys that the table sets.
    pub fn read(&mut self, mut fields: Fields) {
        if let Some(name) = fields.get("name", |node| node.text(100)) {
            self.name = Some(name.value);
        }
        fields.set("smallest_trim", &mut self.smallest_trim, Paper::measure);
        fields.set("largest_trim", &mut self.largest_trim, |text| Paper::measure(text).map(Some));
        if fields.has("trims") {
            self.trims =
                fields.each("trims", |node| node.word(Paper::parse)).into_iter().map(|trim| trim.value).collect();
        }
        fields.set("longest_title", &mut self.longest_title, |text| {
            (fold(text) != "none").then(|| pages(text)).transpose()
        });
        fields.set("only_trims", &mut self.only_trims, number::boolean);
        fields.set("board_extra", &mut self.board_extra, Paper::measure);
        fields.set("barcode_foot", &mut self.barcode_foot, |text| number::length(text).map(Some));
        fields.set("barcode", &mut self.barcode, Paper::measure);
        fields.set("fewest_pages", &mut self.fewest_pages, pages);
        fields.set("spine_text_from", &mut self.spine_text_from, pages);
        fields.set("blank_run", &mut self.blank_run, |text| pages(text).map(Some));
        fields.set("blank_run_at_end", &mut self.blank_run_at_end, |text| pages(text).map(Some));
        fields.set("lightest_tint", &mut self.lightest_tint, number::percentage);
        let [white, cream] = &mut self.page_thickness;
        for (key, setting) in [
            ("margin", &mut self.margin),
            ("smallest_type", &mut self.smallest_type),
            ("thinnest_line", &mut self.thinnest_line),
            ("bleed", &mut self.bleed),
            ("page_bleed", &mut self.page_bleed),
            ("hinge", &mut self.hinge),
            ("white_page", white),
            ("cream_page", cream),
            ("spine_extra", &mut self.spine_extra),
            ("spine_clearance", &mut self.spine_clearance),
            ("barcode_clearance", &mut self.barcode_clearance),
        ] {
            fields.set(key, setting, number::length);
        }
        if let Some(list) = fields.node("most_pages") {
            self.most_pages = list.items().iter().map(|node| page_limit(node, fields.problems)).collect();
        }
        fields.set("bleeds_inside", &mut self.bleeds_inside, number::boolean);
        if let Some(list) = fields.node("inks") {
            self.inks = list.items().iter().map(|node| in_colour(node, fields.problems)).collect();
        }
        if let Some(list) = fields.node("inside_margins") {
            self.inside_margins = list.items().iter().map(|node| margin_step(node, fields.problems)).collect();
        }
    }

    pub fn inks(&self) -> Vec<Ink> {
        [Ink::Black].into_iter().chain(self.inks.iter().map(|own| own.ink)).collect()
    }

    /// Takes over the figures of an ink.
    pub fn print_in(&mut self, ink: Ink) -> Result<(), Problem> {
        let Some(own) = self.inks.iter().find(|own| own.ink == ink) else {
            let inks = Phrase::any(self.inks().into_iter().map(Ink::name));
            let problem = problem!("layout-no_such_ink", shop = self.name(), ink = ink.name(), inks = inks);
            return if ink == Ink::Black { Ok(()) } else { Err(problem) };
        };
        self.page_thickness = [own.page_thickness; 2];
        self.fewest_pages = self.fewest_pages.max(own.fewest_pages);
        for most in self.most_pages.iter_mut().flat_map(|limit| &mut limit.by_stock).flatten() {
            *most = own.most_pages.unwrap_or(*most).min(*most);
        }
        Ok(())
    }

    pub fn name(&self) -> Phrase {
        self.name.as_ref().map_or(phrase!("layout-the_shop"), Phrase::from)
    }

    fn lists(&self, paper: Paper) -> bool {
        self.trims.iter().any(|trim| same(trim.width, paper.width) && same(trim.height, paper.height))
    }

    fn is_in_range(&self, paper: Paper) -> bool {
        let (least, most) = (self.smallest_trim, self.largest_trim.unwrap_or(paper));
        let within =
            |side: f64, least: f64, most: f64| (least..=most).contains(&side) || same(side, least) || same(side, most);
        within(paper.width, least.width, most.width) && within(paper.height, least.height, most.height)
    }

    /// Whether it is known to print this trim.
    pub fn has_trim(&self, paper: Paper) -> bool {
        if self.trims.is_empty() { self.is_in_range(paper) } else { self.lists(paper) }
    }

    /// Its listed trim that is most like the paper.
    fn nearest_trim(&self, paper: Paper) -> Option<Paper> {
        let distance = |trim: &Paper| (trim.width - paper.width).abs() + (trim.height - paper.height).abs();
        self.trims.iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    pub fn trim_note(&self, paper: Paper) -> Option<Phrase> {
        let nearest = self.nearest_trim(paper).filter(|_| !self.lists(paper))?;
        Some(phrase!("layout-unlisted_trim", paper = paper, shop = self.name(), nearest = nearest))
    }

    pub fn check_trim(&self, paper: Paper) -> Result<(), Problem> {
        if self.lists(paper) || self.is_in_range(paper) && !self.only_trims {
            return Ok(());
        }
        let problem = problem!("layout-trim_not_printed", shop = self.name(), paper = paper);
        if let Some(nearest) = self.nearest_trim(paper) {
            let trims = Phrase::all(self.trims.iter().copied());
            return Err(problem.hint(phrase!("layout-choose_listed_trim", nearest = nearest, trims = trims)));
        }
        let (least, most) = (self.smallest_trim, self.largest_trim.unwrap_or(paper));
        let usual = Paper { width: 6.0 * INCH, height: 9.0 * INCH };
        let example = if self.is_in_range(usual) { usual } else { least };
        let [narrowest, widest, lowest, highest] =
            [least.width, most.width, least.height, most.height].map(|side| inches(side).to_string());
        Err(problem.hint(phrase!(
            "layout-choose_trim_in_range",
            narrowest = narrowest,
            widest = widest,
            lowest = lowest,
            highest = highest,
            example = example
        )))
    }

    pub fn most_pages(&self, paper: Paper, stock: Stock) -> Option<usize> {
        let fits = |limit: &&PageLimit| {
            limit.width.is_none_or(|width| same(width, paper.width))
                && limit.height.is_none_or(|height| same(height, paper.height))
        };
        self.most_pages.iter().filter(fits).filter_map(|limit| limit.by_stock[stock as usize]).next_back()
    }

    pub fn inside_margin(&self, pages: usize) -> f64 {
        self.inside_margins.iter().filter(|&&(from, _)| from <= pages).map(|&(_, margin)| margin).fold(0.0, f64::max)
    }

    pub fn spine(&self, pages: usize, stock: Stock) -> f64 {
        pages as f64 * self.page_thickness[stock as usize] + self.spine_extra
    }
}

fn page_limit(node: &Node, problems: &mut Problems) -> PageLimit {
    let mut fields = Fields::new(node, &["width", "height", "white", "cream"], problems);
    let [width, height] = ["width", "height"].map(|key| fields.value(key, number::length));
    PageLimit { width, height, by_stock: ["white", "cream"].map(|key| fields.value(key, pages)) }
}

fn in_colour(node: &Node, problems: &mut Problems) -> InColour {
    let mut fields = Fields::new(node, &["ink", "page", "fewest_pages", "most_pages"], problems);
    InColour {
        ink: fields.value("ink", Ink::parse).unwrap_or(Ink::Colour),
        page_thickness: fields.value("page", number::length).unwrap_or(0.0),
        fewest_pages: fields.value("fewest_pages", pages).unwrap_or(0),
        most_pages: fields.value("most_pages", pages),
    }
}

fn margin_step(node: &Node, problems: &mut Problems) -> (usize, f64) {
    let mut fields = Fields::new(node, &["from", "margin"], problems);
    (fields.value("from", pages).unwrap_or(0), fields.value("margin", number::length).unwrap_or(0.0))
}
