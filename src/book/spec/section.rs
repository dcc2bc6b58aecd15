//! The `[[section]]` tables: the puzzles that each adds to the plan, and its place in the design.

use super::assets::Assets;
use super::calendar::{Calendar, DATE_HINT};
use super::design::{LONGEST_TITLE, printed};
use super::keys::{self, belongs_to};
use super::lists::{self, Lists};
use super::recipes::{Choice, Sequence};
use crate::book::Plan;
use crate::input::{Fields, Keyword, Node, date, fold};
use crate::kind::Edition;
use crate::layout::{Section, parse_per_page};
use crate::problem::{Located, Place, Problem, Problems, Reported, quote};
use crate::puzzle::{Id, Recipe};

/// Combinations of a section's lists that are checked even if the section ends before them.
const CHECKED: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
enum Order {
    Drawn,
    Ramp,
}

impl Keyword for Order {
    const WHAT: &'static str = "order";
    const NAMES: &'static [(&'static str, Self)] = &[("drawn", Self::Drawn), ("ramp", Self::Ramp)];
}

/// Reads the sections of a spec, one after another.
pub struct Sections<'a> {
    pub edition: Edition,
    pub assets: &'a Assets<'a>,
    pub calendar: Calendar,
    pub plan: &'a mut Plan,
    pub list: Vec<Section>,
}

impl Sections<'_> {
    pub fn read(&mut self, node: &Node, problems: &mut Problems) {
        if problems.is_full() || problems.keep(node.entries()).is_none() {
            return;
        }
        let advice = |key: &str| {
            belongs_to(keys::BOOK, key)
                .then(|| "this key is for the whole book: move it above the first [[section]]".to_string())
        };
        let mut fields = Fields::with_advice(node, keys::SECTION, problems, advice);
        self.calendar.read_start(&mut fields);
        let title = printed(&mut fields, "title", LONGEST_TITLE, self.assets.fonts);
        let text = self.assets.prose(&mut fields, "text").unwrap_or_default();
        let per_page = fields.word("per_page", parse_per_page);
        let is_ramp = self.is_ramp(&mut fields);
        let lists = Lists::read(&mut fields);
        let weekdays = fields.unless_wrong(|fields| self.weekdays(fields));
        let ids = fields.each("ids", |node| node.word(Id::parse));
        let first = self.plan.puzzles.len();
        let count = self.calendar.length(&mut fields, first, &node.place);

        let mut place = fields.node("ids").map_or(&node.place, |ids| &ids.place);
        if fields.has("ids") {
            self.fix(&mut fields, ids, count.unwrap_or(0));
        } else if let (Ok(lists), Ok(weekdays)) = (&lists, &weekdays) {
            place = lists.size_place().unwrap_or(place);
            self.draw(lists, weekdays, count.unwrap_or(0), &node.place, fields.problems);
        }
        let entries = first..self.plan.puzzles.len();
        if is_ramp {
            self.plan.ramps.push(entries.clone());
        }
        if !entries.is_empty() {
            self.list.push(Section {
                title,
                text,
                per_page,
                place: Some(place.clone()),
                can_resize: !fields.has("ids"),
                entries,
            });
        }
        self.calendar.move_on(count);
    }

    fn is_ramp(&self, fields: &mut Fields) -> bool {
        let Some(Located { value: Order::Ramp, place }) = fields.word("order", Order::parse) else { return false };
        if self.calendar.is_dated() {
            let problem = Problem::new("a dated section cannot be sorted: each puzzle belongs to its day");
            let hint = "remove order, or remove start; a dated section can rise through [section.weekday]";
            fields.problems.add(problem.hint(hint).at(&place));
        }
        true
    }

    /// The entry for each day from Monday.
    fn weekdays(&self, fields: &mut Fields) -> [Option<Lists>; 7] {
        let mut days: [Option<Lists>; 7] = Default::default();
        let Some(table) = fields.node("weekday") else { return days };
        if !self.calendar.is_dated() {
            let problem = Problem::new("weekday entries need dates, and this section has none");
            fields.problems.add(problem.hint(DATE_HINT).at(&table.place));
        }
        for entry in fields.problems.keep(table.entries()).unwrap_or_default() {
            let day = match date::weekday(&entry.key) {
                Err(problem) if belongs_to(keys::SECTION, &fold(&entry.key)) => {
                    Err(problem.hint("this key belongs to the section: move it above [section.weekday]"))
                }
                day => day,
            };
            let Some(day) = fields.problems.keep(day.map_err(|problem| problem.at(&entry.place))) else { continue };
            let lists = Lists::read(&mut Fields::new(&entry.node, &lists::KEYS, fields.problems));
            if std::mem::replace(&mut days[day.num_days_from_monday() as usize], lists.ok()).is_some() {
                let problem = Problem::new(format!("{} is set twice", quote(day.name())));
                fields.problems.add(problem.hint("keep one").at(&entry.place));
            }
        }
        days
    }

    fn fix(&mut self, fields: &mut Fields, ids: Vec<Located<Id>>, count: usize) {
        for key in lists::KEYS.into_iter().chain(["weekday"]) {
            if let Some(node) = fields.node(key) {
                let problem = Problem::new(format!("{key} has no effect beside ids, which name their puzzles exactly"));
                let hint = "remove it, or move the IDs to a section of their own";
                fields.problems.add(problem.hint(hint).at(&node.place));
            }
        }
        for (at, id) in ids.into_iter().take(count).enumerate() {
            self.plan.fix(id.value, self.calendar.date(at), Some(id.place));
        }
    }

    fn draw(
        &mut self,
        lists: &Lists,
        weekdays: &[Option<Lists>; 7],
        count: usize,
        place: &Place,
        problems: &mut Problems,
    ) {
        let mut recipe = |choice: Choice| -> Result<Recipe, Reported> {
            if problems.is_full() {
                return Err(Reported);
            }
            choice.recipe().or_else(|problem| problems.refuse(problem.at(place)))
        };
        // A value is checked even if the section is too short to reach it.
        if weekdays.iter().any(Option::is_none) {
            for turn in 0..lists.combinations().min(CHECKED) {
                let _ = recipe(Choice::of(lists, turn, self.edition));
            }
        }
        let mut sequence = Sequence::new(lists, weekdays, self.edition);
        for at in 0..count {
            let date = self.calendar.date(at);
            if let Ok(recipe) = recipe(sequence.next(date)) {
                self.plan.draw(recipe, date, Some(place.clone()));
            }
        }
        for choice in sequence.unreached() {
            let _ = recipe(choice);
        }
    }
}
