//! The running head and the page number.

use std::sync::Arc;

use super::{Area, PagePlan, Row, height};
use crate::canvas::{Align, Drawing, Face, HAIR, Page, Point, Rect, Role, TextStyle};
use crate::layout::design::Design;

// As shares of the width, where the title and the part's name share a head.
const WIDEST_PART: f64 = 0.45;
const BOTH_HALVES: f64 = 0.96;
// In points.
const ABOVE_RULE: f64 = 1.0;
const BELOW_HEAD: f64 = 7.0;
// In ems of caption type.
const FOOT: f64 = 1.9;
const NUMBER_LIFT: f64 = 0.05;
/// Where words stand beside the number.
pub const LOW_LINE: f64 = 0.3;
const RULE_GREY: f64 = 0.45;

#[derive(Clone, Debug, Default)]
pub enum Furniture {
    #[default]
    None,
    Number,
    /// A number too. With the name of the part that the page is in.
    Head(Arc<str>),
}

/// The two halves of a running head: the book's title, and the name of the part.
fn running_head(design: &Design, area: &Area, page: usize, part: &str) -> [Vec<Row>; 2] {
    let style = design.quiet(design.small());
    let title = design.front.title.replace('\n', " ");
    let part = part.replace('\n', " ");
    let set = |text: &str, width: f64, align: Align| {
        let x = if align == Align::Left { 0.0 } else { area.width };
        let lines = if text.is_empty() { Vec::new() } else { design.fonts.wrap(text, style, width) };
        lines.iter().map(|line| Row::default().with_text(&design.fonts, line, style, align, x)).collect()
    };
    if area.is_left(page) || part.is_empty() && !design.template.facing_pages {
        [set(&title, area.width, Align::Left), Vec::new()]
    } else if design.template.facing_pages {
        [Vec::new(), set(if part.is_empty() { &title } else { &part }, area.width, Align::Right)]
    } else {
        let right = (design.fonts.text(&part, style).width() + HAIR).min(WIDEST_PART * area.width);
        [set(&title, BOTH_HALVES * area.width - right, Align::Left), set(&part, right, Align::Right)]
    }
}

/// Where the body of a page starts below the tallest head of these parts, and where it ends above
/// the page number.
pub fn body<'a>(design: &Design, area: &Area, parts: impl Iterator<Item = &'a str>) -> (f64, f64) {
    let caption = design.template.caption;
    let heads = parts.flat_map(|part| [0, 1].map(|page| running_head(design, area, page, part))).flatten();
    let tallest = heads.map(|rows| height(&rows)).fold(0.0, f64::max);
    (tallest + caption + BELOW_HEAD, area.height - foot(design))
}

/// What the page number takes.
pub fn foot(design: &Design) -> f64 {
    FOOT * design.template.caption
}

/// Adds the running head, then whatever `body` draws, and then the page number.
pub fn draw_furniture(
    design: &Design,
    area: &Area,
    index: usize,
    plan: &PagePlan,
    body: impl FnOnce(&mut Page),
) -> Page {
    let (mut page, furniture) = (Page::default(), &plan.furniture);
    // A frame takes the place of the head.
    if let Furniture::Head(part) = furniture
        && plan.dress.is_none_or(|dress| dress.inset == 0.0)
    {
        draw_head(&mut page, design, area, index, part);
    }
    body(&mut page);
    if !matches!(furniture, Furniture::None) {
        let rect = area.on(index);
        let (align, x) = match (design.template.facing_pages, area.is_left(index)) {
            (false, _) => (Align::Centre, rect.centre().x),
            (true, true) => (Align::Left, rect.x),
            (true, false) => (Align::Right, rect.right()),
        };
        let style = TextStyle { face: Face::Digits, ..design.small() };
        let number = design.fonts.text(&(index + 1).to_string(), style);
        let lift = if plan.feature.is_some() { LOW_LINE } else { NUMBER_LIFT };
        page.add(Role::Text, number.placed(align, x, rect.bottom() - lift * style.size));
    }
    page
}

fn draw_head(page: &mut Page, design: &Design, area: &Area, index: usize, part: &str) {
    let rect = area.on(index);
    let pen = design.pen();
    let mut bottom = rect.y;
    for rows in running_head(design, area, index, part) {
        let mut y = rect.y;
        for row in rows {
            row.draw(page, &design.fonts, Point::new(rect.x, y));
            y += row.height;
        }
        bottom = bottom.max(y);
    }
    let mut rule = Drawing::default();
    rule.fill(pen.grey(RULE_GREY), |path| path.rect(Rect::new(rect.x, bottom + ABOVE_RULE, rect.width, pen.line), 0.0));
    page.add(Role::Figure, rule);
}
