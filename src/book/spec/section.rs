//! One `[[section]]`: how long it is, its dates, and the turns that it adds to the plan.

use chrono::{Datelike, Days, NaiveDate};

use super::design::{LONGEST_TITLE, printed};
use super::recipes::{self, Lists};
use crate::book::{MOST_PUZZLES, Plan};
use crate::canvas::Fonts;
use crate::input::{Fields, Keyword, Node, date, number};
use crate::layout::{Chapter, parse_per_page};
use crate::problem::{Located, Place, Problem, Problems, quote};
use crate::puzzle::Id;

pub const KEYS: &[&str] = &[
    "title", "count", "until", "start", "kind", "size", "style", "level", "prefill", "per_page", "order", "ids",
    "weekday",
];
/// Combinations of a section's lists that are checked even if the section ends before them.
const CHECKED: usize = 1000;
const DATE_HINT: &str = "add a line such as start = 2027-01-01 at the top of the spec, or in this section";

#[derive(Clone, Copy, PartialEq)]
enum Order {
    Drawn,
    Ramp,
}

impl Keyword for Order {
    const WHAT: &'static str = "order";
    const NAMES: &'static [(&'static str, Self)] = &[("drawn", Self::Drawn), ("ramp", Self::Ramp)];
}

/// The date of the next puzzle.
#[derive(Clone, Copy)]
pub enum Calendar {
    Undated,
    Next(NaiveDate),
    /// Dated, but an earlier mistake hides the date.
    Lost,
}

impl Calendar {
    pub fn new(start: Option<Located<NaiveDate>>, is_set: bool) -> Self {
        start.map_or(if is_set { Self::Lost } else { Self::Undated }, |start| Self::Next(start.value))
    }

    fn date(self, turn: usize) -> Option<NaiveDate> {
        let Self::Next(first) = self else { return None };
        first.checked_add_days(Days::new(turn as u64))
    }

    fn after(self, count: Option<usize>) -> Self {
        match self {
            Self::Undated => self,
            _ => count.and_then(|count| self.date(count)).map_or(Self::Lost, Self::Next),
        }
    }
}

/// `fonts` are those to check the title against, if they could all be read.
pub fn read(node: &Node, fonts: Option<&Fonts>, calendar: &mut Calendar, plan: &mut Plan, problems: &mut Problems) {
    if problems.is_full() || problems.keep(node.entries()).is_none() {
        return;
    }
    let advice = |key: &str| {
        super::belongs_to(super::KEYS, key)
            .then(|| "this key is for the whole book: move it above the first [[section]]".to_string())
    };
    let mut fields = Fields::with_advice(node, KEYS, problems, advice);
    let keys_known = !fields.has_bad_key;
    if fields.has("start") {
        *calendar = Calendar::new(fields.word("start", date::parse), true);
    }
    let title = printed(&mut fields, "title", LONGEST_TITLE, fonts);
    let per_page = fields.word("per_page", parse_per_page);
    let ramp = fields.word("order", Order::parse).filter(|order| order.value == Order::Ramp);
    if let Some(ramp) = ramp.as_ref().filter(|_| !matches!(calendar, Calendar::Undated)) {
        let problem = Problem::new("a dated section cannot be sorted: each puzzle belongs to its day");
        fields.problems.add(
            problem
                .hint("remove order, or remove start; a dated section can rise through [section.weekday]")
                .at(&ramp.place),
        );
    }
    let (lists, weekdays) =
        (Lists::read(&mut fields), fields.unless_wrong(|fields| weekdays(fields, *calendar)).ok().flatten());
    let ids = fields.each("ids", |node| node.word(Id::parse));
    let count = length(&mut fields, *calendar, plan.turns.len(), keys_known.then_some(&node.place));

    let mut place = fields.node("ids").map_or(&node.place, |ids| &ids.place);
    if fields.has("ids") {
        for (key, node) in recipes::KEYS
            .iter()
            .chain(&["weekday"])
            .filter_map(|key| Some((key, fields.node(key)?)))
            .collect::<Vec<_>>()
        {
            let problem = Problem::new(format!("{key} has no effect beside ids, which name their puzzles exactly"));
            fields.problems.add(problem.hint("remove it, or move the IDs to a section of their own").at(&node.place));
        }
        for (turn, id) in ids.into_iter().take(count.unwrap_or(0)).enumerate() {
            plan.fix(id.value, calendar.date(turn), Some(id.place));
        }
    } else if let Some((lists, weekdays)) = lists.as_ref().zip(weekdays.as_ref()) {
        place = lists.size_place().unwrap_or(place);
        let recipes = Recipes { lists, weekdays, place: &node.place };
        recipes.draw(count.unwrap_or(0), *calendar, plan, fields.problems);
    }
    let slots = plan.end_chapter(Chapter { title, per_page, place: Some(place.clone()), slots: 0..0 });
    plan.ramps.extend(ramp.map(|_| slots));
    *calendar = calendar.after(count);
}

/// The entry for each day from Monday, or `None` if any is wrong.
fn weekdays(fields: &mut Fields, calendar: Calendar) -> Option<[Option<Lists>; 7]> {
    let mut days: [Option<Lists>; 7] = Default::default();
    let Some(table) = fields.node("weekday") else { return Some(days) };
    if matches!(calendar, Calendar::Undated) {
        fields.problems.add(
            Problem::new("weekday entries need dates, and this section has none").hint(DATE_HINT).at(&table.place),
        );
    }
    for entry in fields.problems.keep(table.entries())? {
        let day = date::weekday(&entry.key).map_err(|problem| {
            match super::belongs_to(KEYS, &crate::input::fold(&entry.key)) {
                true => problem.hint("this key belongs to the section: move it above [section.weekday]"),
                false => problem,
            }
        });
        let Some(day) = fields.problems.keep(day.map_err(|problem| problem.at(&entry.place))) else { continue };
        let lists = Lists::read(&mut Fields::new(&entry.node, &recipes::KEYS, fields.problems));
        if std::mem::replace(&mut days[day.num_days_from_monday() as usize], lists).is_some() {
            fields
                .problems
                .add(Problem::new(format!("{} is set twice", quote(day.name()))).hint("keep one").at(&entry.place));
        }
    }
    Some(days)
}

/// The number of puzzles, on which `count`, `until` and `ids` must agree. If none of them is
/// there, that is reported at `place`.
fn length(fields: &mut Fields, calendar: Calendar, so_far: usize, place: Option<&Place>) -> Option<usize> {
    let count = fields.word("count", |text| number::whole(text, 1..=MOST_PUZZLES));
    let days = fields.word("until", |text| match (date::parse(text)?, calendar) {
        (_, Calendar::Undated) => {
            Err(Problem::new("until needs a first day, and this section has none").hint(DATE_HINT))
        }
        (_, Calendar::Lost) => Ok(None),
        (last, Calendar::Next(first)) if last < first => {
            Err(Problem::new(format!("this section would end on {last}, before it starts on {first}"))
                .hint("check the year, and where the section before it ends"))
        }
        (last, Calendar::Next(first)) => Ok(Some((last - first).num_days() as usize + 1)),
    });
    let days = days.and_then(|days| Some(Located { value: days.value?, place: days.place }));
    let ids = fields.get("ids", |node| match node.items().len() {
        0 => Err(Problem::new("this list is empty").hint("put the IDs of the puzzles in it")),
        count => Ok(count),
    });
    let stated: Vec<_> = [("ids", ids), ("until", days), ("count", count)]
        .into_iter()
        .filter_map(|(key, found)| Some((key, found?)))
        .collect();
    let Some((key, length)) = stated.first() else {
        if ["count", "until", "ids"].iter().all(|key| !fields.has(key)) && place.is_some() {
            let problem = Problem::new("this section does not say how many puzzles it has");
            fields.problems.add(problem.hint("add count = 10, until = 2027-03-31 or ids = [...]").at(place));
        }
        return None;
    };
    let problem = if let Some((other, found)) = stated.iter().find(|(_, found)| found.value != length.value) {
        Problem::new(format!(
            "{other} and {key} disagree: {other} makes {} puzzles, and {key} makes {}",
            found.value, length.value
        ))
        .hint(format!("remove one of the two, or make {other} match"))
        .at(&found.place)
    } else if so_far + length.value > MOST_PUZZLES {
        Problem::new(format!("this makes more than {MOST_PUZZLES} puzzles, the limit for a book"))
            .hint("split it into volumes")
            .at(&length.place)
    } else if let Some(Err(problem)) = calendar.date(length.value - 1).map(date::within_range) {
        problem.at(&length.place)
    } else {
        return Some(length.value);
    };
    fields.problems.add(problem);
    None
}

struct Recipes<'a> {
    lists: &'a Lists,
    weekdays: &'a [Option<Lists>; 7],
    place: &'a Place,
}

impl Recipes<'_> {
    fn draw(&self, count: usize, calendar: Calendar, plan: &mut Plan, problems: &mut Problems) {
        let mut keep = |choice: recipes::Choice| {
            (!problems.is_full()).then(|| problems.keep(choice.recipe().map_err(|problem| problem.at(self.place))))?
        };
        // A value is checked even if the section is too short to reach it.
        if self.weekdays.iter().any(Option::is_none) {
            (0..self.lists.combinations().min(CHECKED)).for_each(|turn| _ = keep(self.lists.choice(turn)));
        }
        let mut seen = [0; 7];
        for turn in 0..count {
            let (date, mut choice) = (calendar.date(turn), self.lists.choice(turn));
            if let Some(day) = date.map(|date| date.weekday().num_days_from_monday() as usize)
                && let Some(lists) = &self.weekdays[day]
            {
                choice = choice.under(lists.choice(seen[day]));
                seen[day] += 1;
            }
            keep(choice).into_iter().for_each(|recipe| plan.draw(recipe, date, Some(self.place.clone())));
        }
        for (lists, _) in self.weekdays.iter().zip(seen).filter(|&(_, seen)| seen == 0) {
            lists.iter().for_each(|lists| _ = keep(self.lists.choice(0).under(lists.choice(0))));
        }
    }
}
