//! The heading of a page: the title between its pictures, and below it the number, the level and the date.

use super::{Setting, Wish};
use crate::board::Takes;
use crate::canvas::{Align, Drawing, Face, Page, Placement, Point, Rect, Role, TextStyle};
use crate::layout::decor::Motif;
use crate::layout::design::Purpose;
use crate::layout::entry::{Entry, kinds_of};
use crate::layout::flow::feature::Head;
use crate::layout::parts::blanks::{Lines, in_lines};
use crate::words::{Year, phrase};

// As shares of the width.
const TITLE: f64 = 0.066;
const LEAST_TITLE: f64 = 0.046;
const PICTURE: f64 = 0.112;
const BESIDE_PICTURE: f64 = 0.018;
/// In points.
const LARGE_PRINT_TITLE: f64 = 26.0;
/// In ems of the title.
const TITLE_LEADING: f64 = 1.3;
const TITLE_RISE: f64 = 0.98;
const MOST_LINES: usize = 3;
// In ems of body text.
const PARTICULARS_LEADING: f64 = 1.5;
const PARTICULARS_DROP: f64 = 0.32;
const BETWEEN_PARTICULARS: f64 = 0.9;

impl Setting<'_> {
    /// `number` is the entry's.
    pub(super) fn title(&self, entry: &Entry, number: usize) -> Option<String> {
        let (design, kind) = (self.design, entry.description.kind);
        let story = self.story(entry, number).map(|story| story.title.as_str());
        // A sheet has a title above its rules.
        let has_none = design.purpose == Purpose::Worksheets || design.template.rules_on_every_page;
        let label = (!has_none).then(|| design.words.get(kind.label));
        story.or(entry.title()).or(label).map(|title| title.replace('\n', " "))
    }

    pub(super) fn story(&self, entry: &Entry, number: usize) -> Option<&crate::layout::decor::Story> {
        let stories = &self.section.stories;
        let turn = (number - self.section.entries.start).checked_rem(stories.len())?;
        entry.description.kind.takes(Takes::Story).then(|| &stories[turn])
    }

    /// Where the words of the heading stand, between its pictures and its code.
    fn column(&self, picture: f64) -> Rect {
        let beside = |side: f64| if side > 0.0 { side + BESIDE_PICTURE * self.width } else { 0.0 };
        let [left, right] = match self.design.theme.align() {
            Align::Centre => [beside(picture.max(self.captions.code)); 2],
            _ if self.captions.code > 0.0 => [beside(picture), beside(self.captions.code)],
            _ => [0.0, beside(picture)],
        };
        Rect::new(left, 0.0, self.width - left - right, 0.0)
    }

    /// In the largest type that keeps it on one line, or else in the least.
    fn title_lines(&self, title: &str, [largest, least]: [f64; 2], width: f64) -> (TextStyle, Vec<String>) {
        let (fonts, colour) = (&self.design.fonts, self.design.colours(Some(self.section)).strong);
        let style = |size: f64| TextStyle::new(Face::Heading, size).coloured(colour);
        // Swashes reach beyond their letters.
        let width = width - 0.4 * largest;
        let size = (2.0 * largest * width / fonts.text(title, style(largest)).width()).floor() / 2.0;
        let style = style(size.clamp(least, largest));
        (style, if size >= least { vec![title.into()] } else { fonts.wrap_evenly(title, style, width) })
    }

    fn particulars(&self, entry: &Entry, number: usize, names_kind: bool, width: f64) -> Lines {
        let (design, words) = (self.design, &self.design.words);
        let body = design.body();
        let text = |text: &str, face: Face| Drawing::from(design.fonts.text(text, TextStyle { face, ..body }));
        let mut things = vec![self.captions.tag(design, number, body.size)];
        things.extend(
            (names_kind && entry.title().is_some())
                .then(|| text(words.get(entry.description.kind.label), Face::Regular)),
        );
        things.push(self.captions.level(design, entry));
        things.extend(entry.date.map(|date| text(&words.day(date, Year::Shown), Face::Regular)));
        let setter = entry.credit.as_ref().and_then(|credit| credit.by.clone());
        things.extend(
            setter.map(|setter| text(&words.say(&phrase!("by", setter = setter.replace('\n', " "))), Face::Italic)),
        );
        in_lines(things, width, Point::new(BETWEEN_PARTICULARS, PARTICULARS_LEADING) * body.size, design.theme.align())
    }
}

/// Nothing if a title or a name is too long for it.
pub fn measure(setting: &Setting, all: &[Entry]) -> Option<Head> {
    let (design, width, section) = (setting.design, setting.width, setting.section);
    let least = if design.is_large_print() {
        LARGE_PRINT_TITLE
    } else {
        (LEAST_TITLE * width).max(design.template.text).round()
    };
    let title_size = [(TITLE * width).round().max(least), least];
    let picture =
        if section.has_pictures(all) && Wish::of(design, section, all) == Wish::Always { PICTURE * width } else { 0.0 };
    let column = setting.column(picture).width;
    let names_kind = kinds_of(if design.template.front_matter { &all[section.entries.clone()] } else { all }).len() > 1;
    let (mut title_height, mut lines) = (0.0_f64, 0);
    for number in section.entries.clone() {
        if let Some(title) = setting.title(&all[number], number) {
            let (style, lines) = setting.title_lines(&title, title_size, column);
            let is_whole =
                title.split([' ', '-']).all(|word| design.fonts.text(word, style).width() < column - style.size);
            if lines.len() > MOST_LINES || !is_whole {
                return None;
            }
            title_height = title_height.max(TITLE_LEADING * (lines.len() as f64 * style.size).max(title_size[0]));
        }
        let particulars = setting.particulars(&all[number], number, names_kind, column);
        lines = lines.max(particulars.count);
        if particulars.least_width > column {
            return None;
        }
    }
    let height = title_height + lines as f64 * PARTICULARS_LEADING * design.template.text;
    Some(Head { title_size, title_height, height: height.max(picture).max(setting.captions.code), picture, names_kind })
}

/// `corner` is its top left one.
pub fn draw(
    setting: &Setting,
    page: &mut Page,
    head: &Head,
    (entry, number): (&Entry, usize),
    motif: Option<Motif>,
    corner: Point,
) {
    let (design, align) = (setting.design, setting.design.theme.align());
    let column = setting.column(head.picture).moved(corner);
    if let Some(title) = setting.title(entry, number) {
        let (style, lines) = setting.title_lines(&title, head.title_size, column.width);
        let leading = TITLE_LEADING * style.size;
        let top = column.y + (head.title_height - lines.len() as f64 * leading).max(0.0) * 0.75;
        let mut drawing = Drawing::default();
        for (at, line) in lines.iter().enumerate() {
            let baseline = top + at as f64 * leading + TITLE_RISE * style.size;
            drawing.text(design.fonts.text(line, style).placed(
                align,
                column.x + align.share() * column.width,
                baseline,
            ));
        }
        // A swash or a tall accent must keep to the heading's room.
        let ink = drawing.bounds().unwrap_or(column);
        page.add(Role::Text, drawing.moved(Point::new((column.x - ink.x).max(0.0), (column.y - ink.y).max(0.0))));
    }
    let baseline = head.title_height + (PARTICULARS_LEADING - PARTICULARS_DROP) * design.template.text;
    let particulars = setting.particulars(entry, number, head.names_kind, column.width).drawing;
    page.add(Role::Text, particulars.moved(column.corner() + Point::new(0.0, baseline)));

    let has_code = setting.captions.code > 0.0;
    if let Some(code) = setting.captions.code(design, entry) {
        page.add(Role::Figure, code.moved(corner + Point::new(setting.width - setting.captions.code, 0.0)));
    }
    let Some(picture) = motif.filter(|_| head.picture > 0.0).map(|motif| motif.picture(design.template.is_in_colour()))
    else {
        return;
    };
    let (top, side) = ((head.height - head.picture) / 2.0, head.picture);
    for (x, is_shown) in [(0.0, align == Align::Centre || has_code), (setting.width - side, !has_code)] {
        if is_shown {
            let mut drawing = Drawing::default();
            drawing.picture(Placement::within(&picture, Rect::new(x, top, side, side).moved(corner)));
            page.add(Role::Figure, drawing);
        }
    }
}
