//! The `[[section]]` tables: the puzzles that each adds to the plan, and its place in the design.

use std::ops::RangeInclusive;
use std::sync::Arc;

use chrono::{Datelike, NaiveDate};

use super::assets::Assets;
use super::design::printed;
use super::frozen::calendar::Calendar;
use super::frozen::distinct;
use super::frozen::recipes::{Choice, Sequence};
use super::frozen::sources::{PuzzleSource, Sources};
use super::keys::limits::{LONGEST_TITLE, MOST_EFFORT};
use super::keys::{self, material_keys};
use super::lists::{self, Lists};
use super::markdown::Room;
use super::material::{self, SectionMaterial};
use super::own;
use crate::board::{Edition, Kind, Takes};
use crate::book::frozen::plan::Effort;
use crate::book::{Order, Plan, Planned};
use crate::input::{Fields, Keyword, Node, date, is_dash, number};
use crate::kinds::vocabulary::Readership;
use crate::layout::{Section, Shrunk, parse_per_page};
use crate::problem;
use crate::problem::{Located, Place, Problem, Problems, Remedy, Reported};
use crate::puzzle::Id;
use crate::words::{Ages, Phrase, key, phrase};

/// Combinations of a section's lists that are checked even if the section ends before them.
const CHECKED: usize = 1000;

/// Reads the sections of a spec, one after another.
pub struct Sections<'a> {
    pub edition: Edition,
    /// Of a section that names no ages.
    pub readership: Readership,
    /// For each section, the longest sides that we may choose.
    pub sides: &'a [Shrunk],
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
        let advice = |key: &str| keys::BOOK.find(key).map(|_| phrase!("spec-key_of_the_book"));
        let mut fields = Fields::with_advice(node, &keys::SECTION.names(), problems, advice);
        self.calendar.read_start(&mut fields);
        let title = printed(&mut fields, "title", LONGEST_TITLE, self.assets.fonts);
        let text = self.assets.prose(&mut fields, "text", Room::PartOfAPage).unwrap_or_default();
        let per_page = fields.word("per_page", parse_per_page);
        let order = self.order(&mut fields);
        let ages = fields.value("ages", Ages::parse);
        let first = self.plan.puzzles.len();
        let named_by = ["file", "puzzle", "ids"].into_iter().find(|key| fields.has(key));
        let mut place = named_by.and_then(|key| fields.node(key)).map_or(&node.place, |node| &node.place).clone();
        let count = match named_by {
            Some("ids") => self.fix(&mut fields, &node.place),
            Some(key) => self.add_own(&mut fields, key, &place),
            None => self.draw_all(&mut fields, ages.map_or(self.readership, Readership::Aged), &mut place),
        };
        let entries = first..self.plan.puzzles.len();
        self.note_on_text(&fields, first);
        if order != Order::Drawn {
            self.plan.sorted.push((entries.clone(), order));
        }
        if !entries.is_empty() {
            self.list.push(Section {
                title,
                text,
                per_page,
                place: Some(place),
                can_resize: named_by.is_none(),
                entries,
                ages: ages.or(if let Readership::Aged(ages) = self.readership { Some(ages) } else { None }),
                ..Section::default()
            });
        }
        self.calendar.move_on(&fields, count);
    }

    /// One sentence above one cryptogram of ours was likely meant to be that cryptogram.
    fn note_on_text(&self, fields: &Fields, first: usize) {
        let [only] = &self.plan.puzzles[first..] else { return };
        let entry = only.entry(&self.plan.seed);
        if fields.has("text") && entry.id.is_some() && entry.description.kind.takes(Takes::Texts) {
            self.assets.notes.borrow_mut().push(phrase!("spec-text_is_not_coded"));
        }
    }

    fn order(&self, fields: &mut Fields) -> Order {
        let Some(Located { value: order, place }) = fields.word("order", Order::parse) else { return Order::Drawn };
        if order != Order::Drawn && self.calendar.is_dated() {
            fields.problems.add(problem!("spec-sorted_dates").at(&place));
        }
        order
    }

    /// The entry for each day from Monday.
    fn weekdays(&self, fields: &mut Fields) -> [Option<Lists>; 7] {
        let mut days: [Option<Lists>; 7] = Default::default();
        let Some(table) = fields.node("weekday") else { return days };
        if !self.calendar.is_dated() {
            fields.problems.add(problem!("spec-weekday_without_dates").hint(Remedy::AddStart).at(&table.place));
        }
        for entry in fields.problems.keep(table.entries()).unwrap_or_default() {
            let day = match date::weekday(&entry.key) {
                Err(problem) if keys::SECTION.find(&entry.key).is_some() => {
                    Err(problem.hint(key!("spec-key_above_weekday")))
                }
                day => day,
            };
            let Some(day) = fields.problems.keep(day.map_err(|problem| problem.at(&entry.place))) else { continue };
            if !self.calendar.has(day) {
                let problem = problem!("spec-weekday_left_out", day = Phrase::quoted(day.name()));
                fields.problems.add(problem.at(&entry.place));
            }
            let lists = Lists::read(&mut Fields::new(&entry.node, &keys::DAY.names(), fields.problems));
            if std::mem::replace(&mut days[day.num_days_from_monday() as usize], lists.ok()).is_some() {
                fields.problems.add(problem!("spec-weekday_twice", day = Phrase::quoted(day.name())).at(&entry.place));
            }
        }
        days
    }

    fn fix(&mut self, fields: &mut Fields, place: &Place) -> Result<usize, Reported> {
        let ids = fields.each("ids", |node| node.word(Id::parse));
        let count = self.calendar.length(fields, None, self.plan.puzzles.len(), place);
        let keys =
            keys::DAY.names().into_iter().chain(["weekday", "effort", "by"]).chain(material_keys().map(|(key, _)| key));
        refuse_keys(fields, keys, |key| problem!("spec-beside_ids", key = key));
        for (at, id) in ids.into_iter().take(count.unwrap_or(0)).enumerate() {
            self.plan.fix(id.value, self.calendar.date(at), Some(id.place));
        }
        count
    }

    /// `key` is the one that names the puzzles.
    fn add_own(&mut self, fields: &mut Fields, key: &str, place: &Place) -> Result<usize, Reported> {
        let keys = ["size", "style", "signs", "count_by", "prefill", "weekday", "effort", "ids"]
            .into_iter()
            .chain(material_keys().map(|(key, _)| key));
        refuse_keys(fields, keys, |idle| problem!("spec-beside_own", key = idle, other = key));
        let puzzles = fields.unless_wrong(|fields| {
            let kinds = lists::named_kinds(fields);
            own::read(fields, &kinds, self.assets, self.edition)
        })?;
        if puzzles.is_empty() {
            return fields.problems.refuse(problem!("spec-names_no_puzzle").at(place));
        }
        let stated = Located { value: puzzles.len(), place: place.clone() };
        let count = self.calendar.length(fields, Some(stated), self.plan.puzzles.len(), place)?;
        for (at, own) in puzzles.into_iter().enumerate() {
            self.plan.add_own(own, None, self.calendar.date(at));
        }
        Ok(count)
    }

    /// Moves `place` on from the section to where its sizes are set.
    fn draw_all(&mut self, fields: &mut Fields, readership: Readership, place: &mut Place) -> Result<usize, Reported> {
        let lists = Lists::read(fields);
        let weekdays = fields.unless_wrong(|fields| self.weekdays(fields));
        let effort = fields.get("effort", effort).map(Arc::new);
        let material = match (&lists, &weekdays) {
            (Ok(lists), Ok(weekdays)) => {
                let named = weekdays.iter().flatten().chain([lists]).flat_map(|lists| &lists.kinds);
                let named: Vec<Kind> = named.map(|kind| kind.value).collect();
                fields.unless_wrong(|fields| material::read(fields, &named, self.assets, self.edition, readership))
            }
            _ => Err(Reported),
        };
        let count = self.count(fields, material.as_ref().ok(), place);
        if let Some(by) = fields.node("by") {
            fields.problems.add(problem!("spec-by_without_own").at(&by.place));
        }
        if let (Ok(lists), Ok(weekdays), Ok(material)) = (&lists, &weekdays, &material) {
            if self.plan.puzzles.is_empty() {
                self.plan.yesterday = self.yesterday(lists, weekdays, material, effort.clone(), place);
            }
            let sources = self.sources(lists, weekdays, material, count.unwrap_or(0), place, fields.problems);
            if let Err(problem) = self.add(sources, material, effort, place) {
                fields.problems.add(problem);
            }
            *place = lists.size_place().unwrap_or(place).clone();
        }
        count
    }

    fn first_sources<'a>(&self, material: &'a SectionMaterial) -> Sources<'a> {
        let sides = self.sides.get(self.list.len()).cloned().unwrap_or_default();
        Sources::new(material, self.assets.language, sides)
    }

    /// The puzzle of the day before the section, unless that depends on whose turn it was.
    fn yesterday(
        &self,
        lists: &Lists,
        weekdays: &[Option<Lists>; 7],
        material: &SectionMaterial,
        effort: Option<Effort>,
        place: &Place,
    ) -> Option<Planned> {
        let day = self.calendar.day_before()?;
        let of_day = weekdays[day.weekday().num_days_from_monday() as usize].iter();
        let items = [material.topics.len(), material.lists.len(), material.shapes.len(), material.pictures.len()];
        if of_day.chain([lists]).map(Lists::combinations).chain(items).any(|count| count > 1) {
            return None;
        }
        let choice = Sequence::new(lists, weekdays, self.edition).next(Some(day));
        // From edition 3 a topic or a story gives way to those that have not come, unless one kind has every day.
        let is_plain =
            weekdays.iter().all(Option::is_none) && day.iter_days().take(7).all(|day| self.calendar.has(day.weekday()));
        let kind = choice.request().kind;
        if (self.edition >= Edition::Three && kind.takes(Takes::Topic) || kind.takes(Takes::Categories)) && !is_plain {
            return None;
        }
        let mut sources = self.first_sources(material);
        match sources.next(choice, Some(day), &mut Plan::new(self.plan.seed.clone()), place) {
            // A picture that had come before would have been passed over.
            Ok(PuzzleSource::Drawn(recipe)) if !recipe.uses_pictures_up() => Some(Planned::of_day(recipe, day, effort)),
            _ => None,
        }
    }

    /// Each list and each picture gives a puzzle, and a list more if the section asks for them.
    fn count(&self, fields: &mut Fields, material: Option<&SectionMaterial>, place: &Place) -> Result<usize, Reported> {
        let is_stated = fields.has("count") || fields.has("until");
        if material.is_none() && !is_stated && material_keys().any(|(key, _)| fields.has(key)) {
            return Err(Reported);
        }
        let least = material.map_or(0, SectionMaterial::puzzles);
        let messages = material.map_or(0, |material| material.messages.len());
        let least = if messages > 1 { least.max(messages) } else { least };
        let own = (least > 0 && !is_stated).then(|| Located { value: least, place: place.clone() });
        let count = self.calendar.length(fields, own, self.plan.puzzles.len(), place)?;
        if count < least {
            let problem = problem!("spec-too_few_puzzles", count = count, least = least);
            return fields.problems.refuse(problem.at(place));
        }
        Ok(count)
    }

    /// Each with its date.
    fn sources(
        &mut self,
        lists: &Lists,
        weekdays: &[Option<Lists>; 7],
        material: &SectionMaterial,
        count: usize,
        place: &Place,
        problems: &mut Problems,
    ) -> Vec<(PuzzleSource, Option<NaiveDate>)> {
        // A value is checked even if the section is too short to reach it.
        let check = |choice: Choice, problems: &mut Problems| {
            if !problems.is_full() && !material.is_free_form(choice.request()) {
                problems.keep(choice.recipe().map_err(|problem| problem.at(place)));
            }
        };
        if weekdays.iter().any(Option::is_none) {
            (0..lists.combinations().min(CHECKED))
                .for_each(|turn| check(Choice::of(lists, turn, self.edition), problems));
        }
        let mut sequence = Sequence::new(lists, weekdays, self.edition);
        let mut all = self.first_sources(material);
        let mut sources = Vec::new();
        for date in (0..count).map(|at| self.calendar.date(at)) {
            let choice = sequence.next(date);
            problems.keep(material.check_readers(choice.request(), self.assets).map_err(|problem| problem.at(place)));
            match all.next(choice, date, self.plan, place) {
                Ok(source) => sources.push((source, date)),
                Err(problem) => problems.add(problem.at(place)),
            }
            // A picture that fails would be tried again for each puzzle.
            if problems.is_full() || !problems.is_empty() && !material.shapes.is_empty() {
                break;
            }
        }
        sequence.unreached().into_iter().for_each(|choice| check(choice, problems));
        sources
    }

    fn add(
        &mut self,
        sources: Vec<(PuzzleSource, Option<NaiveDate>)>,
        material: &SectionMaterial,
        effort: Option<Effort>,
        place: &Place,
    ) -> Result<(), Problem> {
        let jobs: Vec<_> = sources
            .iter()
            .filter_map(|(source, _)| if let PuzzleSource::Made(job) = source { Some(&**job) } else { None })
            .collect();
        if let Some(effort) = effort.as_ref().filter(|_| !jobs.is_empty()) {
            return Err(problem!("spec-effort_with_material").at(&effort.place));
        }
        let mut made = distinct::make_all(&jobs, self.plan, material, self.assets.cache)?.into_iter();
        for (source, date) in sources {
            match source {
                PuzzleSource::Drawn(recipe) => self.plan.draw(recipe, date, effort.clone(), Some(place.clone())),
                PuzzleSource::Made(_) => {
                    let Some((own, remaker)) = made.next() else { break };
                    self.plan.add_own(own, Some(remaker), date);
                }
            }
        }
        Ok(())
    }
}

fn refuse_keys<'a>(fields: &mut Fields, keys: impl Iterator<Item = &'a str>, refusal: impl Fn(&str) -> Problem) {
    for key in keys {
        if let Some(node) = fields.node(key) {
            fields.problems.add(refusal(key).at(&node.place));
        }
    }
}

/// `[4, 6]`, `"4-6"`, or one number.
fn effort(node: &Node) -> Result<RangeInclusive<u32>, Problem> {
    let hint = key!("spec-write_efforts");
    let mut ends = Vec::new();
    for item in node.items() {
        let parts = |text: &str| {
            text.replace("to", "-")
                .split(is_dash)
                .map(|end| number::whole(end, 0..=MOST_EFFORT))
                .collect::<Result<Vec<_>, _>>()
        };
        ends.extend(item.word(parts).map_err(|problem| problem.hint(hint))?);
    }
    match ends[..] {
        [only] => Ok(only as u32..=only as u32),
        [least, most] if least <= most => Ok(least as u32..=most as u32),
        _ => Err(problem!("spec-no_efforts").hint(hint)),
    }
}
