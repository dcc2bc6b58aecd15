//! Templates: the built-in ones, and a user's own that extends one.

mod ink;
mod paper;
mod settings;
mod shop;

use std::path::{Path, PathBuf};

pub use ink::Ink;
pub use paper::{Paper, inches};
use settings::KEYS;
pub use settings::parse_per_page;
pub use shop::{Shop, Stock};

use crate::canvas::Rect;
use crate::input::{Fields, Folder, Limit, Node, fold, number, unknown};
use crate::problem;
use crate::problem::{Problem, Problems, Source};
use crate::words::key;

const BUILT_IN: [(&str, &str); 8] = [
    ("home", include_str!("../../../templates/home.toml")),
    ("screen", include_str!("../../../templates/screen.toml")),
    ("kdp", include_str!("../../../templates/kdp.toml")),
    ("kdp-hardcover", include_str!("../../../templates/kdp-hardcover.toml")),
    ("lulu", include_str!("../../../templates/lulu.toml")),
    ("lulu-coil", include_str!("../../../templates/lulu-coil.toml")),
    ("large-print", include_str!("../../../templates/large-print.toml")),
    ("large-print-home", include_str!("../../../templates/large-print-home.toml")),
];
const MOST_GROWN_TYPE: f64 = 1.25;
const MOST_GROWN_CELL: f64 = 1.6;
/// The most files in a chain of `extends`.
const DEEPEST: usize = 16;

#[derive(Clone, Copy, Debug, Default)]
pub struct Margins {
    pub top: f64,
    pub bottom: f64,
    pub inside: f64,
    pub outside: f64,
}

/// How much a book teaches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lessons {
    #[default]
    None,
    /// A solved example with the rules of each kind.
    Rules,
    /// Every technique too.
    Techniques,
}

impl Lessons {
    pub fn parse(text: &str) -> Result<Self, Problem> {
        match number::boolean(text) {
            Ok(true) => Ok(Self::Techniques),
            Ok(false) => Ok(Self::None),
            Err(_) if fold(text) == "rules" => Ok(Self::Rules),
            Err(_) => Err(unknown(key!("keyword-lessons"), text, &["rules", "true", "false"])),
        }
    }
}

/// templates/home.toml says what each value means.
#[derive(Clone, Debug, Default)]
pub struct Template {
    pub paper: Paper,
    pub outline: bool,
    /// These two are the spec's. Without an ink, a page at home is black but for the user's pictures.
    pub ink: Option<Ink>,
    pub bleed: f64,
    pub margins: Margins,
    pub shared_area: Option<Paper>,
    pub text: f64,
    pub caption: f64,
    pub smallest_type: f64,
    pub digits: f64,
    pub grows_from: Option<Paper>,
    /// The text, the captions and the comfortable cell of an answer, before they grew.
    ungrown: Option<[f64; 3]>,
    pub per_page: Option<usize>,
    pub smallest_cell: f64,
    pub comfortable_cell: f64,
    pub largest_cell: f64,
    pub lone_share: f64,
    pub smallest_answer_cell: f64,
    pub comfortable_answer_cell: f64,
    pub line: f64,
    pub tint: f64,
    pub band: f64,
    pub front_matter: bool,
    pub facing_pages: bool,
    pub lessons: Lessons,
    pub rules_on_every_page: bool,
    pub folds_in_half: bool,
    pub links: bool,
    pub bookmarks: bool,
    pub actual_size: bool,
    pub shop: Option<Shop>,
}

impl Template {
    pub fn names() -> [&'static str; 8] {
        BUILT_IN.map(|(name, _)| name)
    }

    pub fn is_in_colour(&self) -> bool {
        self.ink.is_some_and(|ink| ink != Ink::Black) && !self.outline
    }

    pub(super) fn bleeds_inside(&self) -> bool {
        self.shop.as_ref().is_some_and(|shop| shop.bleeds_inside)
    }

    /// A page with its bleed, from the top left corner of its trim. Page 0 is a right-hand page.
    pub fn sheet(&self, page: usize) -> Rect {
        let all_round = Rect::new(0.0, 0.0, self.paper.width, self.paper.height).grown(self.bleed);
        match page % 2 {
            _ if self.bleeds_inside() => all_round,
            0 => Rect { x: 0.0, width: all_round.width - self.bleed, ..all_round },
            _ => Rect { width: all_round.width - self.bleed, ..all_round },
        }
    }

    /// On a paper that is larger than `grows_from`, type and answers are larger too.
    pub(super) fn grow(&mut self) {
        let Some(base) = self.grows_from else { return };
        let ratio = (self.paper.width / base.width).min(self.paper.height / base.height);
        let area = (self.paper.width * self.paper.height / (base.width * base.height)).min(MOST_GROWN_CELL);
        if ratio > 1.0 {
            self.ungrown = Some([self.text, self.caption, self.comfortable_answer_cell]);
            let grown = |size: f64| (2.0 * size * ratio.min(MOST_GROWN_TYPE)).round() / 2.0;
            (self.text, self.caption) = (grown(self.text), grown(self.caption));
            self.comfortable_answer_cell *= area;
        }
    }

    pub(super) fn shrink_back(&mut self) -> bool {
        let Some(sizes) = self.ungrown.take() else { return false };
        [self.text, self.caption, self.comfortable_answer_cell] = sizes;
        true
    }

    /// The proper name of a built-in template.
    pub fn built_in_name(text: &str) -> Result<&'static str, Problem> {
        Self::names()
            .into_iter()
            .find(|name| fold(name) == fold(text))
            .ok_or_else(|| unknown(key!("keyword-template"), text, &Self::names()))
    }

    /// `name` must be one of `names`.
    pub fn built_in(name: &str) -> Self {
        let text = BUILT_IN.iter().find(|(known, _)| *known == name).map_or("", |(_, text)| text);
        let mut problems = Problems::default();
        let template = Node::parse(&Source::new(name, text), &mut problems).map(|root| {
            let mut fields = Fields::new(&root, KEYS, &mut problems);
            let parent = fields.value("extends", Self::built_in_name);
            let mut template = parent.map(Self::built_in).unwrap_or_default();
            template.change(&mut fields);
            template
        });
        problems.finish(template).expect("the tests load every built-in template")
    }

    /// The template that a `template` or `extends` key names. `chain` holds the files on the way here.
    pub fn named(node: &Node, folder: Folder, chain: &mut Vec<PathBuf>, problems: &mut Problems) -> Option<Self> {
        let name = problems.keep(node.word(|text| Ok(text.to_string())))?;
        let not_built_in = match Self::built_in_name(&name) {
            Ok(name) => return Some(Self::built_in(name)),
            Err(problem) => problem.at(&node.place),
        };
        let path = problems.keep(folder.find(node))?;
        if !folder.files.exists(&path) && !name.contains(['.', '/', '\\']) {
            problems.add(not_built_in.longer_hint(key!("layout-or_template_file")));
            return None;
        }
        let source = extend_chain(chain, &path, folder).and_then(|()| folder.files.text(&path, Limit::TEMPLATE));
        let source = problems.keep(source.map_err(|problem| problem.at(&node.place)))?;

        let root = Node::parse(&source, problems)?;
        let mut fields = Fields::new(&root, KEYS, problems);
        let own_folder = Folder::of(&path, folder.files);
        let parent = fields.node("extends").and_then(|node| Self::named(node, own_folder, chain, fields.problems));
        let mut template = parent.unwrap_or_else(|| Self::built_in("home"));
        template.change(&mut fields);
        Some(template)
    }
}

/// Adds a file to a chain of `extends`, unless that makes it a circle or too long.
fn extend_chain(chain: &mut Vec<PathBuf>, path: &Path, folder: Folder) -> Result<(), Problem> {
    let circle = chain.iter().position(|earlier| folder.files.is_same(earlier, path));
    chain.push(path.into());
    if let Some(start) = circle {
        let names: Vec<_> = chain[start..].iter().map(|path| path.display().to_string()).collect();
        return Err(problem!("layout-templates_in_circle", names = names.join(" -> ")));
    }
    if chain.len() > DEEPEST {
        return Err(problem!("layout-too_many_templates", most = DEEPEST));
    }
    Ok(())
}
