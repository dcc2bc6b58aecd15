//! The wrap-around cover: back, spine and front on one page, with bleed.

use super::design::kinds;
use super::paper::inches;
use super::rows::{Column, Row, height};
use super::shop::Shop;
use super::{Design, Layout, Paper, colour};
use crate::canvas::{Align, Colour, Document, Drawing, Face, INCH, Page, Point, Rect, Role, Style, Text};
use crate::figure::{self, Frame, Pen, View};
use crate::input::Keyword;
use crate::problem::Problem;
use crate::puzzle::{Kind, Puzzle};

/// Between anything that matters and the trim or a fold.
const SAFE: f64 = 0.5 * INCH;
const MERCURY: Colour = Colour::Rgb([0xe0, 0x3a, 0x2f]);

pub struct Wrap {
    pub document: Document<'static>,
    pub size: Paper,
    /// Why the spine is bare, if it is.
    pub note: Option<String>,
}

/// The shop whose figures size the cover.
pub fn shop(design: &Design) -> Result<&Shop, Problem> {
    design.template.shop.as_ref().ok_or_else(|| {
        Problem::new("this book's template is not for a print shop, so its cover has no spine or bleed to go by")
            .hint("set template = \"kdp\", \"lulu\" or \"large-print\" in the spec")
    })
}

pub fn cover(layout: &Layout, puzzles: &[Puzzle]) -> Result<Wrap, Problem> {
    let (design, paper) = (layout.design, layout.design.template.paper);
    let shop = shop(design)?;
    let spine = shop.spine(layout.page_count(), design.cover.stock);
    let back = Rect::new(shop.bleed, shop.bleed, paper.width, paper.height);
    let front = back.moved(Point::new(paper.width + spine, 0.0));
    let sheet = back.union(front).grown(shop.bleed);

    let ground = design.cover.colour.unwrap_or(colour::DEFAULT);
    let is_light = 299 * u32::from(ground[0]) + 587 * u32::from(ground[1]) + 114 * u32::from(ground[2]) > 145_000;
    let mut art = Art {
        layout,
        page: Page::default(),
        ink: if is_light { Colour::Rgb([0x1a, 0x1a, 0x1f]) } else { Colour::WHITE },
        unit: paper.width / 432.0,
    };
    art.panel(sheet, 0.0, Colour::Rgb(ground));
    // A darker foot runs around the whole book, and carries the author's name.
    let foot = Rect::new(0.0, front.bottom() - 0.2 * paper.height, sheet.width, 0.2 * paper.height + shop.bleed);
    art.panel(foot, 0.0, Colour::Rgb(ground.map(|part| (f64::from(part) * if is_light { 0.88 } else { 0.7 }) as u8)));
    art.front(front.grown(-SAFE), artwork(design, puzzles))?;
    art.back(back, shop, puzzles)?;
    let note = art.spine(Rect::new(back.right(), back.y, spine, paper.height), shop).err();

    let page = art.page;
    let document = Document {
        title: design.matter.title.clone(),
        author: design.matter.author.clone(),
        language: design.words.language.name(),
        width: sheet.width,
        height: sheet.height,
        bleed: shop.bleed,
        numbers: vec![1],
        draw: Box::new(move |_| page.clone()),
        bookmarks: Vec::new(),
        actual_size: false,
        folded: false,
    };
    Ok(Wrap { document, size: Paper { width: sheet.width, height: sheet.height }, note })
}

/// The puzzle that the spec names, or else one that reads well when it is small.
fn artwork<'a>(design: &Design, puzzles: &'a [Puzzle]) -> Option<&'a Puzzle> {
    let appeal = |puzzle: &&Puzzle| {
        let (recipe, size) = (puzzle.id().recipe, puzzle.id().recipe.size());
        (
            recipe.kind(),
            size.width.abs_diff(7) + size.height.abs_diff(7) > 2,
            recipe.style() != crate::puzzle::Style::Curved,
            size.width.abs_diff(6) + size.height.abs_diff(6),
        )
    };
    design
        .cover
        .puzzle
        .as_ref()
        .map_or_else(|| puzzles.iter().min_by_key(appeal), |number| puzzles.get(number.value - 1))
}

struct Art<'a> {
    layout: &'a Layout<'a>,
    page: Page,
    ink: Colour,
    /// One point on a cover 6 in wide.
    unit: f64,
}

impl<'a> Art<'a> {
    fn style(&self, face: Face, size: f64) -> Style {
        Style { face, size: (size * self.unit).max(self.layout.design.template.text), colour: self.ink }
    }

    fn column(&self, area: Rect, align: Align) -> Column<'a> {
        Column::new(self.layout.design, area.width, align)
    }

    fn panel(&mut self, rect: Rect, radius: f64, colour: Colour) {
        let mut drawing = Drawing::default();
        drawing.fill(colour, |path| path.rect(rect, radius));
        self.page.add(Role::Figure, drawing);
    }

    /// Returns the y below the rows.
    fn set(&mut self, rows: &[Row], corner: Point) -> f64 {
        rows.iter().fold(corner.y, |y, row| {
            row.draw(&mut self.page, &self.layout.design.fonts, Point::new(corner.x, y + row.space));
            y + row.space + row.height
        })
    }

    fn front(&mut self, area: Rect, puzzle: Option<&Puzzle>) -> Result<(), Problem> {
        let (design, matter) = (self.layout.design, &self.layout.design.matter);
        let mut head = self.column(area, Align::Centre);
        head.title(&matter.title, self.style(Face::Bold, 50.0), 0.27 * area.height).gap(0.6);
        let subtitle = matter.subtitle.clone().unwrap_or_else(|| design.extent(self.layout.slots));
        head.title(&subtitle, self.style(Face::Regular, 17.0), 0.11 * area.height);
        let mut foot = self.column(area, Align::Centre);
        if let Some(author) = &matter.author {
            foot.title(author, self.style(Face::Bold, 18.0), 0.08 * area.height);
        }
        let top = self.set(&head.rows, area.corner()) + 20.0 * self.unit;
        let bottom = area.bottom() - height(&foot.rows);
        self.set(&foot.rows, Point::new(area.x, bottom));
        let room = Rect::new(area.x, top, area.width, bottom - top - 18.0 * self.unit);
        if room.height < 0.25 * area.height {
            return Err(Problem::new("the title, subtitle and author leave no room for the picture on the cover")
                .hint("shorten them, or choose a larger paper"));
        }
        puzzle.into_iter().for_each(|puzzle| self.card(room, puzzle, true));
        Ok(())
    }

    /// A puzzle on a white card in the middle of `room`, half solved if it is `begun`.
    fn card(&mut self, room: Rect, puzzle: &Puzzle, begun: bool) {
        let pen = Pen {
            mercury: MERCURY,
            outline: false,
            line: 0.75_f64.max(room.height / 300.0),
            smallest_digit: 7.0,
            ..self.layout.design.pen()
        };
        let (frame, padding) = (Frame::of_board(puzzle.board()), 0.05 * room.width.min(room.height));
        let cell = frame.cell_within(room.width - 2.0 * padding, room.height - 2.0 * padding, &pen);
        if cell < frame.smallest_cell(&pen) && !begun {
            return;
        }
        let outer = frame.outer(cell, &pen);
        let origin = room.centre() - outer.centre();
        self.panel(outer.moved(origin).grown(padding), 0.7 * padding, Colour::WHITE);
        let mut steps = puzzle.board().walk().steps;
        let is_mercury = puzzle.id().recipe.kind() == Kind::Thermometers;
        steps.truncate(if begun { steps.len() * if is_mercury { 3 } else { 1 } / 5 } else { 0 });
        // Mercury alone makes the better picture.
        steps.retain(|step| step.placed().iter().all(|&(_, value)| value > 0));
        let view = if begun { View::Solving { steps: &steps, noted: &[], struck: &[] } } else { View::Puzzle };
        self.page.add(Role::Figure, figure::draw(puzzle.board(), view, &[], cell, &pen).moved(origin));
    }

    fn back(&mut self, trim: Rect, shop: &Shop, puzzles: &[Puzzle]) -> Result<(), Problem> {
        let (design, slots, area) = (self.layout.design, self.layout.slots, trim.grown(-SAFE));
        let corner = Point::new(trim.right(), trim.bottom()) - Point::new(1.0, 1.0) * shop.barcode_clearance;
        let barcode = Rect::spanning(corner - Point::new(shop.barcode.width, shop.barcode.height), corner);
        if barcode.width > 0.0 && barcode.height > 0.0 {
            self.panel(barcode.grown(2.0), 0.0, Colour::WHITE);
        }
        let bottom = (barcode.y - 2.0).min(trim.bottom() - 0.2 * trim.height) - 18.0 * self.unit;
        let names = design.words.list("and", kinds(slots).into_iter().map(|kind| design.words.kind(kind)));
        let set_in = |size: f64| {
            let mut column = self.column(area, Align::Left);
            column.title(&design.matter.title, self.style(Face::Bold, 22.0), 0.14 * area.height).gap(1.2);
            let blurb = design.cover.blurb.clone().unwrap_or_else(|| design.words.get("promise").to_string());
            column.paragraphs(&blurb, self.style(Face::Regular, size)).gap(1.2);
            column.text(&format!("{names}\n{}", design.extent(slots)), self.style(Face::Bold, size));
            column.rows
        };
        let rows = [13.0, 12.0, 11.0, 10.0, 9.0].into_iter().map(set_in).find(|rows| area.y + height(rows) <= bottom);
        let rows = rows.ok_or_else(|| {
            Problem::new("the blurb does not fit on the back of the cover").hint("shorten it, or choose a larger paper")
        })?;
        let top = self.set(&rows, area.corner()) + 22.0 * self.unit;

        // Two samples, as unlike as the book has them, where the blurb leaves room.
        let side = (bottom - top).min(0.47 * area.width);
        let is_small = |puzzle: &&Puzzle| puzzle.board().size().width.max(puzzle.board().size().height) <= 10;
        let front = artwork(design, puzzles).map(Puzzle::id);
        let small = || puzzles.iter().filter(is_small).filter(|puzzle| Some(puzzle.id()) != front);
        let recipe = |puzzle: &&Puzzle| puzzle.id().recipe;
        let samples = small().min_by_key(recipe).into_iter().chain(small().max_by_key(recipe));
        for (puzzle, x) in samples.zip([0.235, 0.765]).filter(|_| side > 0.3 * area.width) {
            self.card(
                Rect::new(area.x + x * area.width - side / 2.0, (top + bottom - side) / 2.0, side, side),
                puzzle,
                false,
            );
        }
        Ok(())
    }

    /// Sets the title, and the author if there is room. The error says why it cannot.
    fn spine(&mut self, spine: Rect, shop: &Shop) -> Result<(), String> {
        let (design, pages) = (self.layout.design, self.layout.page_count());
        if pages < shop.spine_text_from {
            return Err(format!("the spine has no text: {} allows it from {} pages", shop.name, shop.spine_text_from));
        }
        let (length, width) = (0.8 * spine.height - SAFE - 12.0, spine.width - 2.0 * shop.spine_clearance);
        let line = |text: &str, face: Face, size: f64| design.fonts.text(text, Style { face, size, colour: self.ink });
        let title = &design.matter.title;
        let lines = |size: f64, author: Option<&String>| -> Vec<Text> {
            [line(title, Face::Bold, size)]
                .into_iter()
                .chain(author.map(|author| line(author, Face::Regular, (0.75 * size).max(shop.smallest_type))))
                .collect()
        };
        let fit = |lines: &Vec<Text>| {
            let needed =
                lines.iter().map(|text| text.width() + 2.0 * text.style.size).sum::<f64>() - 2.0 * lines[0].style.size;
            needed <= length && lines.iter().all(|text| text.rise() + text.drop() <= width)
        };
        let sizes = || {
            (0..=48)
                .rev()
                .map(|half_points| f64::from(half_points) / 2.0)
                .filter(|&size| size >= shop.smallest_type.max(5.0))
        };
        let best = [design.matter.author.as_ref(), None]
            .into_iter()
            .find_map(|author| sizes().map(|size| lines(size, author)).find(fit));
        let lines = best.ok_or_else(|| {
            format!(
                "the spine has no text: at {} in, the title does not fit in {} pt type",
                inches(spine.width),
                shop.smallest_type
            )
        })?;
        for (at, text) in lines.into_iter().enumerate() {
            let y = spine.y + SAFE + if at == 0 { 0.0 } else { length - text.width() };
            let at = Point::new(spine.centre().x - (text.rise() - text.drop()) / 2.0, y);
            self.page.add(Role::Text, Text { at, turned: true, ..text });
        }
        Ok(())
    }
}
