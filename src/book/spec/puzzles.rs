//! The keys of a spec that decide which puzzles it has.

use super::assets::Assets;
use super::avoid::Series;
use super::frozen::calendar::Calendar;
use super::keys::limits::{HIGHEST_FIRST_NUMBER, LONGEST_SEED, MOST_REDRAWS};
use super::section::Sections;
use crate::board::Edition;
use crate::book::{Dealt, MOST_PUZZLES, Plan, Planned, Rejected, Rota};
use crate::input::{Fields, Keyword, Node, number};
use crate::kinds::vocabulary::Readership;
use crate::layout::{Section, Shrunk};
use crate::problem;
use crate::problem::{Located, Problem};
use crate::puzzle::{Id, Seed};
use crate::words::{Ages, Audience};

pub struct SectionList {
    pub list: Vec<Section>,
    /// Whether none has a mistake, so that the puzzles have their true numbers.
    pub is_whole: bool,
}

/// `sides` has for each section the kinds that are known to be too large for the paper.
pub fn read(
    fields: &mut Fields,
    volume: Option<&str>,
    sides: &[Shrunk],
    assets: &Assets,
    series: &mut Series,
) -> (Plan, SectionList) {
    let edition = fields.value("edition", Edition::parse).unwrap_or_default();
    let seed = fields.get("seed", |node| node.text(LONGEST_SEED));
    let seed = seed.map(|seed| Seed::new(&seed.value)).unwrap_or_default();
    let is_by_volume = fields.value("seed_by_volume", number::boolean) == Some(true);
    let plain = seed.clone();
    let mut plan = Plan::new(match volume {
        Some(volume) if is_by_volume => seed.of_volume(volume),
        _ => seed,
    });
    let avoided = series.avoided(fields, assets);
    plan.rota = Rota::after(avoided.puzzles.values().filter_map(|elsewhere| elsewhere.topic.as_deref()));
    plan.avoid = avoided.puzzles;
    let readership = match (fields.value("ages", Ages::parse), audience(fields)) {
        (Some(ages), _) => Readership::Aged(ages),
        (None, Some(Audience::Children)) => Readership::Children,
        (None, _) => Readership::Adults,
    };
    let first_number = fields.value("first_number", |text| number::whole(text, 1..=HIGHEST_FIRST_NUMBER));
    plan.numbers_before = first_number.map_or(0, |number| number - 1);

    let mut sections =
        Sections { edition, readership, sides, assets, calendar: Calendar::Undated, plan: &mut plan, list: Vec::new() };
    let outcome = fields.unless_wrong(|fields| {
        sections.calendar.read_start(fields);
        for node in fields.node("section").map(Node::items).unwrap_or_default() {
            sections.read(node, fields.problems);
        }
    });
    let sections = SectionList { list: sections.list, is_whole: outcome.is_ok() };
    if sections.is_whole && !plan.puzzles.is_empty() {
        plan.redraws = redraws(fields, &plan);
    }
    let start = plan.puzzles.first().and_then(|first| first.date);
    let is_just_before =
        |last: &Planned| start.zip(last.date).is_some_and(|(start, last)| (1..=7).contains(&(start - last).num_days()));
    // Another volume had another seed, and number 1 has nothing before it.
    let goes_back = plan.seed.text() == plain.text() && first_number != Some(1);
    plan.yesterday = avoided.latest.filter(is_just_before).or(plan.yesterday.take().filter(|_| goes_back));
    (plan, sections)
}

/// A mistake in it is reported with the book's look.
fn audience(fields: &Fields) -> Option<Audience> {
    fields.node("audience")?.word(Audience::parse).ok()
}

fn redraws(fields: &mut Fields, plan: &Plan) -> Vec<Located<Rejected>> {
    // "37, 52" is plainly a list too, and "1,037" one number.
    let places = |text: &str| {
        let is_one = number::whole(text, 0..=10 * MOST_PUZZLES).is_ok();
        if is_one {
            Ok(vec![rejected(text, plan)?])
        } else {
            text.split(',').map(|text| rejected(text, plan)).collect()
        }
    };
    let mut redraws = Vec::new();
    for item in fields.each("redraw", |node| node.word(places)) {
        redraws.extend(item.value.into_iter().map(|value| Located { value, place: item.place.clone() }));
    }
    if let Some(extra) = redraws.get(MOST_REDRAWS) {
        fields.problems.add(problem!("spec-too_many_redraws", most = MOST_REDRAWS).at(&extra.place));
    }
    redraws
}

/// By its printed number, its ID, or the name of a puzzle that has none.
fn rejected(text: &str, plan: &Plan) -> Result<Rejected, Problem> {
    let text = text.trim();
    if !text.contains(char::is_alphabetic) {
        return plan.place_of(number::whole(text, 0..=10 * MOST_PUZZLES)?).map(Rejected::Place);
    }
    if Dealt::is_own_name(text) {
        return Ok(Rejected::Named(text.to_lowercase()));
    }
    Ok(Rejected::Named(Id::parse(text)?.to_string()))
}
