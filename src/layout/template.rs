//! Templates: the built-in ones, and a user's own that extends one.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::design::parse_per_page;
use super::paper::Paper;
use super::shop::Shop;
use crate::input::{Fields, Folder, Limit, Node, fold, number, unknown};
use crate::problem::{Problem, Problems, Source};

const BUILT_IN: [(&str, &str); 5] = [
    ("home", include_str!("../../templates/home.toml")),
    ("screen", include_str!("../../templates/screen.toml")),
    ("kdp", include_str!("../../templates/kdp.toml")),
    ("lulu", include_str!("../../templates/lulu.toml")),
    ("large-print", include_str!("../../templates/large-print.toml")),
];
const KEYS: &[&str] = &["extends", "paper", "outline", "margins", "type", "grid", "book", "pdf", "shop"];
/// The most files in a chain of `extends`.
const DEEPEST: usize = 16;

#[derive(Clone, Copy, Debug, Default)]
pub struct Margins {
    pub top: f64,
    pub bottom: f64,
    pub inside: f64,
    pub outside: f64,
}

/// templates/home.toml says what each value means.
#[derive(Clone, Debug, Default)]
pub struct Template {
    pub paper: Paper,
    pub outline: bool,
    pub margins: Margins,
    pub shared_area: Option<Paper>,
    pub text: f64,
    pub caption: f64,
    pub smallest_type: f64,
    pub digits: f64,
    pub per_page: Option<usize>,
    pub smallest_cell: f64,
    pub comfortable_cell: f64,
    pub largest_cell: f64,
    pub smallest_answer_cell: f64,
    pub comfortable_answer_cell: f64,
    pub line: f64,
    pub tint: f64,
    pub band: f64,
    pub front_matter: bool,
    pub facing_pages: bool,
    pub lessons: bool,
    pub links: bool,
    pub bookmarks: bool,
    pub actual_size: bool,
    pub shop: Option<Shop>,
}

impl Template {
    pub fn names() -> [&'static str; 5] {
        BUILT_IN.map(|(name, _)| name)
    }

    /// The proper name of a built-in template.
    pub fn built_in_name(text: &str) -> Result<&'static str, Problem> {
        Self::names()
            .into_iter()
            .find(|name| fold(name) == fold(text))
            .ok_or_else(|| unknown("template", text, &Self::names()))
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
            problems.add(not_built_in.longer_hint(", or give the path of a TOML file"));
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

    fn change(&mut self, fields: &mut Fields) {
        fields.set("paper", &mut self.paper, Paper::parse);
        fields.set("outline", &mut self.outline, number::boolean);
        if let Some(mut table) = fields.table("margins", &["top", "bottom", "inside", "outside", "shared_area"]) {
            let Margins { top, bottom, inside, outside } = &mut self.margins;
            lengths(
                &mut table,
                0.0..=1000.0,
                [("top", top), ("bottom", bottom), ("inside", inside), ("outside", outside)],
            );
            // Margins of the user's own are meant as they stand.
            self.shared_area = None;
            table.set("shared_area", &mut self.shared_area, |text| {
                (fold(text) != "none").then(|| Paper::measure(text)).transpose()
            });
        }
        if let Some(mut table) = fields.table("type", &["text", "caption", "smallest", "digits"]) {
            let sizes = [
                ("text", &mut self.text),
                ("caption", &mut self.caption),
                ("smallest", &mut self.smallest_type),
                ("digits", &mut self.digits),
            ];
            lengths(&mut table, 3.0..=72.0, sizes);
        }
        let cells = [
            ("smallest_cell", &mut self.smallest_cell),
            ("comfortable_cell", &mut self.comfortable_cell),
            ("largest_cell", &mut self.largest_cell),
            ("smallest_answer_cell", &mut self.smallest_answer_cell),
            ("comfortable_answer_cell", &mut self.comfortable_answer_cell),
        ];
        let keys: Vec<_> = cells.iter().map(|&(key, _)| key).chain(["per_page", "line", "tint", "band"]).collect();
        if let Some(mut table) = fields.table("grid", &keys) {
            lengths(&mut table, 5.0..=300.0, cells);
            lengths(&mut table, 0.1..=3.0, [("line", &mut self.line)]);
            table.set("per_page", &mut self.per_page, |text| parse_per_page(text).map(Some));
            table.set("tint", &mut self.tint, number::percentage);
            table.set("band", &mut self.band, number::percentage);
        }
        switches(
            fields,
            "book",
            [
                ("front_matter", &mut self.front_matter),
                ("facing_pages", &mut self.facing_pages),
                ("lessons", &mut self.lessons),
            ],
        );
        switches(
            fields,
            "pdf",
            [("links", &mut self.links), ("bookmarks", &mut self.bookmarks), ("actual_size", &mut self.actual_size)],
        );
        if let Some(table) = fields.table("shop", Shop::KEYS) {
            self.shop.get_or_insert_default().read(table);
        }
    }
}

/// Adds a file to a chain of `extends`, unless that makes it a circle or too long.
fn extend_chain(chain: &mut Vec<PathBuf>, path: &Path, folder: Folder) -> Result<(), Problem> {
    let circle = chain.iter().position(|earlier| folder.files.is_same(earlier, path));
    chain.push(path.into());
    if let Some(start) = circle {
        let names: Vec<_> = chain[start..].iter().map(|path| path.display().to_string()).collect();
        return Err(Problem::new(format!("templates extend each other in a circle: {}", names.join(" -> ")))
            .hint("let one of them extend a built-in template, such as \"home\" or \"kdp\""));
    }
    if chain.len() > DEEPEST {
        return Err(Problem::new(format!("more than {DEEPEST} templates extend each other")).hint("merge some of them"));
    }
    Ok(())
}

fn lengths<const N: usize>(table: &mut Fields, range: RangeInclusive<f64>, slots: [(&str, &mut f64); N]) {
    for (key, slot) in slots {
        table.set(key, slot, |text| match number::length(text)? {
            length if range.contains(&length) => Ok(length),
            _ => Err(Problem::new(format!("{key} is out of range")).hint(format!(
                "it runs from {}pt to {}pt",
                range.start(),
                range.end()
            ))),
        });
    }
}

fn switches(fields: &mut Fields, name: &str, slots: [(&'static str, &mut bool); 3]) {
    if let Some(mut table) = fields.table(name, &slots.each_ref().map(|&(key, _)| key)) {
        slots.into_iter().for_each(|(key, slot)| table.set(key, slot, number::boolean));
    }
}
