//! The rules that each page must keep to.

use std::collections::BTreeMap;

use crate::canvas::{Colour, Drawing, Ground, Item, MM, Page, Rect, Role, Segment, Text};
use crate::layout::paginate::Layout;
use crate::layout::template::{Shop, inches};
use crate::problem::{Problem, Remedy};
use crate::words::{Phrase, key, phrase};

/// Coordinates are rounded to this in the PDF.
const TOLERANCE: f64 = 0.01;
/// Grids that are closer read as one.
const BETWEEN_GRIDS: f64 = 2.0 * MM;
/// In points: how far a letter may reach into the gap that a frame leaves.
const OVERHANG: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    Margin,
    Overlap,
    Touch,
    Heading,
    Type,
    Line,
    Tint,
    Band,
    DarkTint,
    Cell,
    Glyph,
    OldFigures,
}

impl Rule {
    /// The key of the spec that is most likely to mend it.
    fn key(self) -> &'static str {
        match self {
            Self::Margin | Self::Overlap | Self::Touch | Self::Heading | Self::Cell => "paper",
            Self::Type | Self::Line | Self::Tint | Self::Band | Self::DarkTint => "template",
            Self::Glyph => "font",
            Self::OldFigures => "digit_font",
        }
    }

    pub fn advise(self, problem: Problem) -> Problem {
        let problem = problem.about(self.key());
        let outline = key!("layout-set_outline");
        match self {
            Self::Margin => {
                problem.hint(key!("layout-widen_margins")).or(Remedy::LARGER_PAPER).or(key!("layout-smaller_type"))
            }
            Self::Overlap | Self::Touch | Self::Heading => {
                problem.hint(Remedy::LARGER_PAPER).or(key!("layout-smaller_type_or_labels"))
            }
            Self::Type => problem.hint(key!("layout-raise_type")),
            Self::Line => problem.hint(key!("layout-raise_line")),
            Self::Tint => problem.hint(key!("layout-raise_tint")),
            Self::Band => problem.hint(key!("layout-set_band")).or(outline),
            Self::DarkTint => problem.hint(key!("layout-set_tint")).or(outline),
            Self::Cell => problem.hint(key!("layout-fewer_puzzles")).or(Remedy::LARGER_PAPER),
            Self::Glyph => problem.hint(Remedy::AddFont),
            Self::OldFigures => problem.hint(key!("layout-other_digit_font")),
        }
    }
}

/// What a page must keep to.
pub struct Limits {
    /// Whose rules they are.
    owner: Phrase,
    area: Rect,
    /// What a frame leaves of it, and the page with its bleed, if it has any.
    inner: Rect,
    sheet: Option<Rect>,
    smallest_type: f64,
    thinnest_line: f64,
    lightest_tint: f64,
    smallest_cell: f64,
}

impl Limits {
    pub fn new(layout: &Layout, index: usize) -> Self {
        let template = &layout.design.template;
        let area = layout.area.on(index);
        let shop = template.shop.clone().unwrap_or_default();
        let inside = shop.inside_margin(layout.page_count()).max(shop.margin);
        // A shop binds even pages on their right, whether or not the template mirrors them.
        let (left, right) = if index % 2 == 1 { (shop.margin, inside) } else { (inside, shop.margin) };
        let x = area.x.max(left);
        let y = area.y.max(shop.margin);
        let right = area.right().min(template.paper.width - right);
        let bottom = area.bottom().min(template.paper.height - shop.margin);
        Self {
            owner: template.shop.as_ref().map_or(phrase!("layout-the_template"), Shop::name),
            area: Rect::new(x, y, right - x, bottom - y),
            inner: layout.area_of(index).on(index),
            sheet: (template.bleed > 0.0).then(|| template.sheet(index)),
            smallest_type: template.smallest_type.max(shop.smallest_type),
            thinnest_line: template.line.max(shop.thinnest_line),
            lightest_tint: shop.lightest_tint,
            smallest_cell: template.smallest_cell,
        }
    }

    /// The first breach of each rule on the page.
    pub fn breaches(&self, page: &Page) -> BTreeMap<Rule, Phrase> {
        let mut found = BTreeMap::new();
        let mut note = |rule: Rule, what: Phrase| _ = found.entry(rule).or_insert(what);
        self.check_places(page, &mut note);
        for item in page.items() {
            self.check_ink(item, &mut note);
        }
        found
    }

    fn check_places(&self, page: &Page, note: &mut impl FnMut(Rule, Phrase)) {
        let mut earlier: Vec<(&Drawing, Rect)> = Vec::new();
        let mut grids: Vec<Rect> = Vec::new();
        for block in &page.blocks {
            let Some(ink) = block.drawing.bounds().map(|ink| ink.grown(-TOLERANCE)) else { continue };
            let area = self.sheet.filter(|_| block.role == Role::Ground).unwrap_or(self.area);
            if !area.contains(ink) {
                let overs = [area.x - ink.x, area.y - ink.y, ink.right() - area.right(), ink.bottom() - area.bottom()];
                let over = inches(overs.into_iter().fold(0.0, f64::max)).to_string();
                note(
                    if has_old_figures(&block.drawing) { Rule::OldFigures } else { Rule::Margin },
                    phrase!("layout-in_margin", what = name(&block.drawing), inches = over, owner = self.owner.clone()),
                );
            }
            let is_decor = matches!(block.role, Role::Ground | Role::Border);
            let is_clear = match block.role {
                Role::Ground => self.leaves_white(&block.drawing),
                Role::Border => !block.drawing.0.iter().any(|item| self.intrudes(item)),
                _ => self.inner.grown(OVERHANG).contains(ink) || !area.contains(ink),
            };
            if !is_clear {
                note(
                    Rule::Overlap,
                    phrase!("layout-overlap", first = key!("layout-the_decor"), second = name(&block.drawing)),
                );
            }
            if is_decor {
                continue;
            }
            if let Some((other, _)) = earlier.iter().find(|(_, other)| other.overlaps(ink)) {
                note(Rule::Overlap, phrase!("layout-overlap", first = name(other), second = name(&block.drawing)));
            }
            if matches!(block.role, Role::Puzzle(_) | Role::Grid) {
                if grids.iter().any(|other| other.grown(BETWEEN_GRIDS).overlaps(ink)) {
                    note(Rule::Touch, phrase!("layout-grids_touch", gap = format!("{:.0}", BETWEEN_GRIDS / MM)));
                }
                grids.push(ink);
            }
            if let Role::Puzzle(cell) = block.role
                && cell + TOLERANCE < self.smallest_cell
            {
                let [cell, least] = [cell, self.smallest_cell].map(|side| format!("{:.1}", side / MM));
                note(Rule::Cell, phrase!("layout-small_cell", cell = cell, least = least));
            }
            earlier.push((&block.drawing, ink));
        }
    }

    /// Whether a ground ends with a white sheet under all that the frame leaves.
    fn leaves_white(&self, ground: &Drawing) -> bool {
        let covers = |sheet: Rect| sheet.grown(TOLERANCE).contains(self.inner);
        matches!(ground.0.last(), Some(Item::Fill(path, colour)) if *colour == Colour::WHITE && path.bounds().is_some_and(covers))
    }

    /// Whether a part of a frame reaches into that.
    fn intrudes(&self, item: &Item) -> bool {
        let is_within = |segment: &Segment| match *segment {
            Segment::Move(point) | Segment::Line(point) | Segment::Curve([.., point]) => {
                self.inner.contains(Rect::spanning(point, point))
            }
            Segment::Close => false,
        };
        match item {
            Item::Fill(path, _) | Item::Stroke(path, _) => path.0.iter().any(is_within),
            Item::Picture(placement) => placement.shown.overlaps(self.inner),
            Item::Text(text) => text.ink().is_some_and(|ink| ink.overlaps(self.inner)),
        }
    }

    fn check_ink(&self, item: &Item, note: &mut impl FnMut(Rule, Phrase)) {
        let Self { owner, smallest_type, thinnest_line, .. } = self;
        let colour = match item {
            Item::Fill(_, colour) => *colour,
            Item::Picture(_) => return,
            Item::Stroke(_, stroke) => {
                let width = stroke.width;
                if width + TOLERANCE < *thinnest_line {
                    let (width, least) = (format!("{width:.2}"), thinnest_line.to_string());
                    note(Rule::Line, phrase!("layout-thin_line", width = width, least = least, owner = owner.clone()));
                }
                stroke.colour
            }
            Item::Text(text) => {
                let size = text.style.size;
                if size + TOLERANCE < *smallest_type {
                    let (size, least) = (format!("{size:.1}"), smallest_type.to_string());
                    note(Rule::Type, phrase!("layout-small_type", size = size, least = least, owner = owner.clone()));
                }
                if text.shaped.glyphs.iter().any(|glyph| glyph.id == 0) {
                    note(Rule::Glyph, phrase!("layout-characters_lacking", text = Phrase::quoted(&text.shaped.text)));
                }
                text.style.colour
            }
        };
        match colour {
            Colour::Ground(Ground::Band, share) if share < Ground::FAINTEST => {
                note(Rule::Band, phrase!("layout-faint_band", percent = percent(share)));
            }
            Colour::Ground(Ground::Band, share) if share > Ground::DARKEST => {
                note(Rule::Band, phrase!("layout-dark_band", percent = percent(share)));
            }
            Colour::Ground(_, share) if share > Ground::DARKEST => {
                note(Rule::DarkTint, phrase!("layout-dark_tint", percent = percent(share)));
            }
            _ => {}
        }
        if let Some(share) = colour.ink()
            && share > 0.0
            && 100.0 * share + TOLERANCE < 100.0 * self.lightest_tint
        {
            let least = percent(self.lightest_tint);
            note(
                Rule::Tint,
                phrase!("layout-light_tint", percent = percent(share), least = least, owner = owner.clone()),
            );
        }
    }
}

fn percent(share: f64) -> String {
    format!("{:.0}", 100.0 * share)
}

fn has_old_figures(drawing: &Drawing) -> bool {
    /// In ems. Lining figures stay far above it.
    const DIP: f64 = 0.1;
    let dips = |text: &Text| text.shaped.text.parse::<u32>().is_ok() && text.drop() > DIP * text.style.size;
    drawing.0.iter().any(|item| matches!(item, Item::Text(text) if dips(text)))
}

fn name(drawing: &Drawing) -> Phrase {
    match &drawing.0[..] {
        [Item::Text(text)] => phrase!("layout-the_text", text = Phrase::quoted(&text.shaped.text)),
        _ => phrase!("layout-a_figure"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::{Align, Face, Fonts, Point, TextStyle};

    fn broken(build: impl FnOnce(&mut Page)) -> Vec<Rule> {
        let area = Rect::new(20.0, 20.0, 200.0, 200.0);
        let limits = Limits {
            owner: "it".into(),
            area,
            inner: area,
            sheet: None,
            smallest_type: 7.0,
            thinnest_line: 0.75,
            lightest_tint: 0.1,
            smallest_cell: 17.0,
        };
        let mut page = Page::default();
        build(&mut page);
        limits.breaches(&page).into_keys().collect()
    }

    fn line(x: f64, width: f64, ink: f64) -> Drawing {
        let mut drawing = Drawing::default();
        drawing.stroke(Colour::Ink(ink), width, |path| path.line(Point::new(x, 50.0), Point::new(x, 90.0)));
        drawing
    }

    #[test]
    fn each_page_rule_trips_alone() {
        let fonts = Fonts::new(None, Default::default());
        let text = |text: &str, size: f64| {
            fonts.text(text, TextStyle::new(Face::Regular, size)).placed(Align::Left, 50.0, 70.0)
        };
        assert_eq!(broken(|page| page.add(Role::Puzzle(17.0), line(21.0, 0.75, 0.1))), []);
        assert_eq!(broken(|page| page.add(Role::Figure, line(20.2, 1.0, 1.0))), [Rule::Margin]);
        assert_eq!(broken(|page| page.add(Role::Figure, line(f64::NAN, 1.0, 1.0))), [Rule::Margin]);
        assert_eq!(broken(|page| page.add(Role::Figure, line(50.0, 0.7, 1.0))), [Rule::Line]);
        assert_eq!(broken(|page| page.add(Role::Figure, line(50.0, 1.0, 0.05))), [Rule::Tint]);
        assert_eq!(broken(|page| page.add(Role::Puzzle(16.0), line(50.0, 1.0, 1.0))), [Rule::Cell]);
        assert_eq!(broken(|page| page.add(Role::Text, text("small", 6.9))), [Rule::Type]);
        assert_eq!(broken(|page| page.add(Role::Text, text("数独", 9.0))), [Rule::Glyph]);
        let pair =
            |page: &mut Page, x: f64| [50.0, x].into_iter().for_each(|x| page.add(Role::Grid, line(x, 1.0, 1.0)));
        assert_eq!((broken(|page| pair(page, 56.0)), broken(|page| pair(page, 57.0))), (vec![Rule::Touch], vec![]));
        for (ground, share, rules) in [
            (Ground::Band, 0.0, vec![Rule::Band]),
            (Ground::Band, 0.6, vec![Rule::Band]),
            (Ground::Tint, 0.6, vec![Rule::DarkTint]),
            (Ground::Tint, 0.0, vec![]),
            (Ground::Band, 0.55, vec![]),
        ] {
            let mut drawing = Drawing::default();
            drawing.fill(Colour::Ground(ground, share), |path| path.circle(Point::new(50.0, 50.0), 9.0));
            assert_eq!(broken(|page| page.add(Role::Figure, drawing)), rules);
        }
        for decor in [Role::Border, Role::Ground] {
            assert_eq!(broken(|page| page.add(decor, line(50.0, 1.0, 1.0))), [Rule::Overlap]);
        }
        let crossed = |page: &mut Page| {
            page.add(Role::Text, text("crossed", 9.0));
            page.add(Role::Figure, line(55.0, 1.0, 1.0));
        };
        assert_eq!(broken(crossed), [Rule::Overlap]);
    }

    #[test]
    fn an_overhanging_letter_counts_as_ink() {
        let mut text = Fonts::new(None, Default::default()).text("j", TextStyle::new(Face::Regular, 20.0));
        text.at = Point::new(20.0, 70.0);
        assert_eq!(broken(|page| page.add(Role::Text, text)), [Rule::Margin]);
    }
}
