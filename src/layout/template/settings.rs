//! The keys of a template file, and their ranges.

use std::ops::RangeInclusive;

use super::{Lessons, Margins, Paper, Shop, Template};
use crate::input::{Fields, fold, number};
use crate::problem;
use crate::problem::Problem;

pub const KEYS: &[&str] = &["extends", "paper", "outline", "margins", "type", "grid", "book", "pdf", "shop"];

// In points.
const MARGINS: RangeInclusive<f64> = 0.0..=1000.0;
const TYPE: RangeInclusive<f64> = 3.0..=72.0;
const CELLS: RangeInclusive<f64> = 5.0..=300.0;
const LINES: RangeInclusive<f64> = 0.1..=3.0;

pub fn parse_per_page(text: &str) -> Result<usize, Problem> {
    number::whole(text, 1..=100)
}

impl Template {
    /// Takes over the keys that a file sets.
    pub(super) fn change(&mut self, fields: &mut Fields) {
        fields.set("paper", &mut self.paper, Paper::parse);
        fields.set("outline", &mut self.outline, number::boolean);
        if let Some(mut table) = fields.table("margins", &["top", "bottom", "inside", "outside", "shared_area"]) {
            let Margins { top, bottom, inside, outside } = &mut self.margins;
            lengths(&mut table, MARGINS, [("top", top), ("bottom", bottom), ("inside", inside), ("outside", outside)]);
            // Margins of the user's own are meant as they stand.
            self.shared_area = None;
            table.set("shared_area", &mut self.shared_area, |text| {
                (fold(text) != "none").then(|| Paper::measure(text)).transpose()
            });
        }
        let cells = [
            ("smallest_cell", &mut self.smallest_cell),
            ("comfortable_cell", &mut self.comfortable_cell),
            ("largest_cell", &mut self.largest_cell),
            ("smallest_answer_cell", &mut self.smallest_answer_cell),
            ("comfortable_answer_cell", &mut self.comfortable_answer_cell),
        ];
        let keys: Vec<_> =
            cells.iter().map(|&(key, _)| key).chain(["per_page", "lone_share", "line", "tint", "band"]).collect();
        if let Some(mut table) = fields.table("grid", &keys) {
            lengths(&mut table, CELLS, cells);
            lengths(&mut table, LINES, [("line", &mut self.line)]);
            table.set("per_page", &mut self.per_page, |text| parse_per_page(text).map(Some));
            if table.has("comfortable_answer_cell") {
                self.grows_from = None;
            }
            // A largest cell of the user's own is meant as it stands.
            if table.has("largest_cell") {
                self.lone_share = 0.0;
            }
            table.set("lone_share", &mut self.lone_share, number::percentage);
            table.set("tint", &mut self.tint, number::percentage);
            table.set("band", &mut self.band, number::percentage);
        }
        if let Some(mut table) = fields.table("type", &["text", "caption", "smallest", "digits", "grows_from"]) {
            // Sizes of the user's own are meant as they stand.
            if table.has("text") || table.has("caption") {
                self.grows_from = None;
            }
            table.set("grows_from", &mut self.grows_from, |text| {
                (fold(text) != "none").then(|| Paper::parse(text)).transpose()
            });
            let sizes = [
                ("text", &mut self.text),
                ("caption", &mut self.caption),
                ("smallest", &mut self.smallest_type),
                ("digits", &mut self.digits),
            ];
            lengths(&mut table, TYPE, sizes);
        }
        if let Some(mut table) =
            fields.table("book", &["front_matter", "facing_pages", "lessons", "rules_on_every_page", "folds_in_half"])
        {
            table.set("front_matter", &mut self.front_matter, number::boolean);
            table.set("facing_pages", &mut self.facing_pages, number::boolean);
            table.set("rules_on_every_page", &mut self.rules_on_every_page, number::boolean);
            table.set("folds_in_half", &mut self.folds_in_half, number::boolean);
            table.set("lessons", &mut self.lessons, Lessons::parse);
        }
        if let Some(mut table) = fields.table("pdf", &["links", "bookmarks", "actual_size"]) {
            table.set("links", &mut self.links, number::boolean);
            table.set("bookmarks", &mut self.bookmarks, number::boolean);
            table.set("actual_size", &mut self.actual_size, number::boolean);
        }
        if let Some(table) = fields.table("shop", Shop::KEYS) {
            self.shop.get_or_insert_default().read(table);
        }
    }
}

fn lengths<const N: usize>(table: &mut Fields, range: RangeInclusive<f64>, settings: [(&str, &mut f64); N]) {
    for (key, setting) in settings {
        table.set(key, setting, |text| match number::length(text)? {
            length if range.contains(&length) => Ok(length),
            _ => Err(problem!(
                "layout-length_out_of_range",
                key = key,
                least = range.start().to_string(),
                most = range.end().to_string()
            )),
        });
    }
}
