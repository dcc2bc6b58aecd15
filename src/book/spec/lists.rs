//! Reading the keys that say which puzzles a section, or one of its weekdays, has.

use crate::board::{Kind, Level, Size, Style, Takes};
use crate::input::{Fields, Keyword, Node, number};
use crate::kinds;
use crate::problem;
use crate::problem::{Located, Place, Problem, Reported};

/// A list is empty if its key is absent.
pub struct Lists {
    pub kinds: Vec<Located<Kind>>,
    pub sizes: Vec<Located<Size>>,
    pub styles: Vec<Located<Style>>,
    pub levels: Vec<Located<Level>>,
    pub prefill: Option<Located<bool>>,
}

impl Lists {
    pub fn read(fields: &mut Fields) -> Result<Self, Reported> {
        let kinds = list(fields, "kind", kinds::parse);
        let sizes = list(fields, "size", Size::parse);
        let styles = match ["count_by", "signs"].into_iter().find(|key| fields.has(key)) {
            Some("signs") => signs(fields),
            Some(_) => count_by(fields, kinds.as_deref().unwrap_or_default()),
            None => list(fields, "style", kinds::parse_style),
        };
        let levels = list(fields, "level", Level::parse);
        let prefill = fields.word("prefill", number::boolean);
        Ok(Self { kinds: kinds?, sizes: sizes?, styles: styles?, levels: levels?, prefill })
    }

    pub fn combinations(&self) -> usize {
        [self.kinds.len(), self.sizes.len(), self.styles.len(), self.levels.len()]
            .iter()
            .fold(1, |all, &count| all.saturating_mul(count.max(1)))
    }

    /// Where the size of the grids is set.
    pub fn size_place(&self) -> Option<&Place> {
        self.sizes.iter().max_by_key(|size| size.value.width * size.value.height).map(|size| &size.place)
    }
}

/// A choice of signs is a style. In a list they are one choice, as in `["+", "-"]`.
fn signs(fields: &mut Fields) -> Result<Vec<Located<Style>>, Reported> {
    let has_style = fields.has("style");
    let read = |node: &Node| {
        if has_style {
            return Err(problem!("spec-signs_and_style"));
        }
        let signs = node.items().iter().map(|item| item.word(|text| Ok(text.to_string())));
        kinds::calcudoku::parse_signs(&signs.collect::<Result<String, _>>()?)
    };
    fields.get("signs", read).map(|style| vec![style]).ok_or(Reported)
}

/// So is a way to count.
fn count_by(fields: &mut Fields, kinds: &[Located<Kind>]) -> Result<Vec<Located<Style>>, Reported> {
    if let Some((key, node)) = ["style", "signs"].into_iter().find_map(|key| Some((key, fields.node(key)?))) {
        return fields
            .problems
            .refuse(problem!("spec-beside_own_style", key = key, other = "count_by").at(&node.place));
    }
    let is_idle = !kinds.is_empty() && !kinds.iter().any(|kind| kind.value.takes(Takes::Counting));
    if let Some(node) = fields.node("count_by").filter(|_| is_idle) {
        let problem = problem!("spec-kind_takes_none", key = "count_by", kinds = kinds::dot_to_dot::KIND.name);
        return fields.problems.refuse(problem.at(&node.place));
    }
    list(fields, "count_by", kinds::dot_to_dot::parse_count_by)
}

/// Those that a section of a setter's own puzzles names.
pub fn named_kinds(fields: &mut Fields) -> Vec<Kind> {
    list(fields, "kind", kinds::parse).unwrap_or_default().into_iter().map(|kind| kind.value).collect()
}

fn list<T>(fields: &mut Fields, key: &str, parse: fn(&str) -> Result<T, Problem>) -> Result<Vec<Located<T>>, Reported> {
    if fields.is_broken(key) {
        return Err(Reported);
    }
    if let Some(node) = fields.node(key).filter(|node| node.items().is_empty()) {
        return fields.problems.refuse(problem!("spec-empty_list").at(&node.place));
    }
    // "easy, medium" is plainly a list too.
    let parse_all = |text: &str| text.split(',').map(parse).collect::<Result<Vec<_>, _>>();
    let mut values = Vec::new();
    for item in fields.unless_wrong(|fields| fields.each(key, |node| node.word(parse_all)))? {
        for value in item.value {
            values.push(Located { value, place: item.place.clone() });
        }
    }
    Ok(values)
}
