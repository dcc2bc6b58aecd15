//! The pages that hold words: title, copyright, contents, openers, hints and notes.

use chrono::Datelike;

use super::design::kinds;
use super::leaves::{Furniture, Leaves};
use super::rows::{Column, Piece, Row, Tie};
use super::{Design, Slot};
use crate::basics::Cell;
use crate::canvas::{Align, Bookmark, Drawing, Face, Point, Style};
use crate::figure::ornament;
use crate::puzzle::{Kind, Recipe};

impl Design {
    /// "Easy to Hard".
    pub(super) fn levels(&self, slots: &[Slot]) -> String {
        let levels = || slots.iter().map(|slot| slot.id.recipe.level());
        let [low, high] =
            [levels().min(), levels().max()].map(|level| level.map_or("", |level| self.words.level(level)));
        self.words.range(low, high)
    }

    /// "31 puzzles", and their levels.
    pub(super) fn extent(&self, slots: &[Slot]) -> String {
        format!("{}\u{a0} · \u{a0}{}", self.words.puzzle_count(slots.len()), self.levels(slots))
    }

    pub(super) fn period(&self, slots: &[Slot]) -> Option<String> {
        let dates = || slots.iter().filter_map(|slot| slot.date);
        Some(self.words.date_range(dates().min()?, dates().max()?))
    }

    /// The rules of a kind, as far as these puzzles need them. They name the highest digit if the
    /// puzzles, and an `example` of that side, have only one size.
    pub(super) fn rules(&self, kind: Kind, slots: &[Slot], example: Option<usize>) -> String {
        let recipes = || slots.iter().map(|slot| slot.id.recipe).filter(|recipe| recipe.kind() == kind);
        let sides = || recipes().map(|recipe| recipe.size().width).chain(example);
        let rules = self.words.rules(kind, sides().min().filter(|&side| Some(side) == sides().max()));
        if recipes().any(Recipe::prefill) { format!("{rules} {}", self.words.get("rules_prefill")) } else { rules }
    }

    fn isbn_line(&self) -> Option<String> {
        self.matter.isbn.as_ref().map(|isbn| self.words.fill("isbn", &[("isbn", isbn)]))
    }
}

impl Column<'_> {
    /// A thermometer in the middle of the column.
    fn ornament(&mut self, share: f64) -> &mut Self {
        let width = (0.5 * self.width).min(260.0);
        let drawing = ornament(width, 0.13 * width, share, &self.design.pen());
        self.figure(drawing.moved(Point::new((self.width - width) / 2.0, 0.0)), 0.13 * width + 0.1)
    }

    /// The rules of each kind under its name, unless that is the `title` just above them.
    pub fn rules(&mut self, kinds: &[Kind], slots: &[Slot], title: &str, style: Style) -> &mut Self {
        for &kind in kinds {
            let first = self.rows.len();
            if kinds.len() > 1 || self.design.words.kind(kind) != title {
                self.text(self.design.words.kind(kind), Style { face: Face::Bold, ..style });
            }
            self.text(&self.design.rules(kind, slots, None), style).keep(first, false).gap(0.6);
        }
        self
    }
}

impl Leaves<'_> {
    /// All the front matter that a plain template has.
    pub fn title_heading(&mut self, slots: &[Slot]) {
        let (design, matter) = (self.design, &self.design.matter);
        let mut column = self.column(Align::Left);
        column.title(&matter.title, design.heading(12.0), self.full_height() / 5.0);
        let byline = [matter.subtitle.clone(), matter.author.clone(), design.period(slots)];
        let small_print = [matter.copyright.clone(), design.isbn_line()];
        for (parts, style) in [(&byline[..], design.body()), (&small_print[..], design.quiet(design.small()))] {
            let parts: Vec<_> = parts.iter().flatten().map(String::as_str).collect();
            if !parts.is_empty() {
                column.text(&parts.join("\u{a0} · \u{a0}"), style);
            }
        }
        column.gap(0.4).rule().gap(0.7).paragraphs(matter.introduction.as_deref().unwrap_or(""), design.body());
        self.start("");
        self.flow(column.rows);
    }

    pub fn title_page(&mut self, slots: &[Slot]) {
        let (design, matter) = (self.design, &self.design.matter);
        let mut column = self.column(Align::Centre);
        column.title(&matter.title, design.heading(22.0), self.full_height() / 3.0).gap(0.9);
        let subtitle = Style { face: Face::Regular, ..design.heading(3.5) };
        if let Some(text) = matter.subtitle.clone().or_else(|| design.period(slots)) {
            column.title(&text, subtitle, self.full_height() / 5.0);
        }
        column.gap(2.6).ornament(0.65);
        self.open(Furniture::None);
        self.float(column.rows, 0.33);
        if let Some(author) = &matter.author {
            let mut column = self.column(Align::Centre);
            column.gap(2.0).title(author, design.heading(3.0), self.full_height() / 8.0);
            self.float(column.rows, 0.85);
        }
    }

    pub fn copyright_page(&mut self, slots: &[Slot]) {
        let (design, matter, style) = (self.design, &self.design.matter, self.design.small());
        let mut column = self.column(Align::Left);
        column.text(&matter.title, Style { face: Face::Bold, ..style }).gap(0.7);
        // The clock must not change the output, so an undated book states no year.
        let year = slots.first().and_then(|slot| slot.date).map(|date| format!("{} ", date.year())).unwrap_or_default();
        let notice = matter.author.as_ref().map(|author| {
            design.words.fill("copyright", &[("holder", &format!("{year}{}", author.trim_end_matches('.')))])
        });
        for text in [matter.copyright.clone().or(notice), design.isbn_line()].into_iter().flatten() {
            column.text(text.trim(), style).gap(0.7);
        }
        column.text(design.words.get("promise"), style).gap(0.7).text(design.words.get("about_ids"), style).gap(0.3);
        for slot in slots.iter().take(1) {
            column.text(&format!("thermobook reprint {}", slot.id), Style { face: Face::Mono, ..style });
        }
        self.open(Furniture::None);
        self.float(column.rows, 1.0);
    }

    /// How many pages this takes does not depend on the page numbers.
    pub fn contents(&mut self, entries: &[Bookmark]) -> usize {
        let (design, fonts) = (self.design, &self.design.fonts);
        let style = Style { face: Face::Regular, ..design.heading(1.0) };
        let mut column = self.column(Align::Left);
        column.heading(design.words.get("contents")).gap(1.6);
        let (width, numbers) = (column.width, 4.0 * style.size);
        for entry in entries {
            let first = column.rows.len();
            let lines = fonts.wrap(&entry.title, style, width - numbers);
            for (at, line) in lines.iter().enumerate() {
                let mut row = Row::default().with_text(fonts, line, style, Align::Left, 0.0);
                if at + 1 == lines.len() {
                    let number = (entry.page + 1).to_string();
                    row = row.with_text(fonts, &number, Style { face: Face::Digits, ..style }, Align::Right, width);
                    let ends = (fonts.text(line, style).width(), width - fonts.text(&number, style).width());
                    row.pieces.push(Piece::Drawing(leader(design, ends, row.baseline, style.size)));
                }
                column.push(Row { tie: Some(Tie::Page(entry.page)), ..row });
            }
            column.keep(first, false).gap(0.65);
        }
        let page = self.start(design.words.get("contents"));
        self.flow(column.rows);
        page
    }

    pub fn introduction(&mut self, text: &str) -> usize {
        let mut column = self.column(Align::Left);
        column.heading(self.design.words.get("introduction")).paragraphs(text, self.design.body());
        let page = self.start(self.design.words.get("introduction"));
        self.flow(column.rows);
        page
    }

    /// A page that opens a section, with a thermometer filled as far as the book has come.
    pub fn opener(&mut self, title: &str, lines: &[String], progress: f64, rules_for: &[Slot]) -> usize {
        let design = self.design;
        let mut column = self.column(Align::Centre);
        column.title(title, design.heading(18.0), self.full_height() / 4.0).gap(1.4).ornament(progress).gap(1.6);
        for line in lines {
            column.text(line, design.body()).gap(0.2);
        }
        let mut rules = self.column(Align::Left);
        rules.gap(2.0).rules(&kinds(rules_for), rules_for, title, design.body());
        let page = self.start(title);
        let spare = self.room().1 - super::rows::height(&column.rows) - super::rows::height(&rules.rows);
        self.skip((0.27 * self.room().1).min(0.6 * spare).max(0.0));
        self.flow(column.rows);
        self.float(rules.rows, 0.85);
        page
    }

    pub fn hints(&mut self, hints: &[Vec<String>], slots: &[Slot]) -> usize {
        let (design, words, body) = (self.design, &self.design.words, self.design.body());
        let mut intro = words.fill("hints_intro", &[("cell", &words.cell(Cell::new(1, 4)))]);
        if kinds(slots) != [Kind::Thermometers] {
            intro = format!("{intro} {}", words.get("boxes_intro"));
        }
        let mut column = self.column(Align::Left);
        column.heading(words.get("hints")).text(&intro, body).gap(1.4);
        let bold = Style { face: Face::BoldDigits, ..body };
        let indent = design.fonts.text(&hints.len().to_string(), bold).width() + 0.9 * body.size;
        for (slot, nudges) in hints.iter().enumerate() {
            let (first, number) = (column.rows.len(), (slot + 1).to_string());
            for (at, (nudge, letter)) in nudges.iter().zip(["a", "b", "c"]).enumerate() {
                let label = [(letter, design.quiet(body), indent), (&number, bold, 0.0)];
                column.hanging(&label[..if at == 0 { 2 } else { 1 }], indent + 1.3 * body.size, nudge, body);
            }
            column.rows.iter_mut().skip(first).take(1).for_each(|row| row.tie = Some(Tie::Hint(slot)));
            column.keep(first, false).gap(0.7);
        }
        let page = self.start(words.get("hints"));
        self.flow(column.rows);
        page
    }

    /// A ruled page, which keeps the first answers away from their puzzles.
    pub fn notes(&mut self) {
        let mut column = self.column(Align::Left);
        column.heading(self.design.words.get("notes"));
        self.start("");
        self.flow(column.rows);
        let (pen, spacing) = (self.design.pen(), 2.6 * self.design.template.text);
        let count = ((self.room().1 - pen.line - 0.1) / spacing) as u32;
        let mut lines = Drawing::default();
        lines.stroke(pen.grey(0.25), pen.line, |path| {
            for y in (1..=count).map(|line| f64::from(line) * spacing) {
                path.line(Point::new(pen.line, y), Point::new(self.area.width - pen.line, y));
            }
        });
        let mut column = self.column(Align::Left);
        column.figure(lines, f64::from(count) * spacing + pen.line);
        self.flow(column.rows);
    }
}

/// Dots between two places on a baseline, in step with those of the other lines.
fn leader(design: &Design, (from, to): (f64, f64), baseline: f64, em: f64) -> Drawing {
    let (spacing, radius) = (0.5 * em, (0.055 * em).max(design.template.line / 2.0));
    let mut drawing = Drawing::default();
    drawing.fill(design.pen().grey(0.6), |path| {
        for at in (from / spacing) as u32 + 2..(to / spacing) as u32 {
            path.circle(Point::new(f64::from(at) * spacing, baseline - radius), radius);
        }
    });
    drawing
}
