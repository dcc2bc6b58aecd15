//! A logic grid as JSON and as text.

use serde_json::{Value, json};

use super::board::{Clue, LogicGrid};
use super::clue::{Claim, Item, Shape};
use super::{LONGEST_NAME, SIZES};
use crate::board::{Category, Json, Mark, Notation, View, distinct};
use crate::input::json::{Object, each, expected, text, whole};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key, phrase};

const MOST_CLUES: usize = 100;

/// Their numbers must be within our sizes, and no item may have another's name.
pub fn check(categories: &[Category]) -> Result<(), Problem> {
    let ([least, most], count) = (SIZES, categories.first().map_or(0, |first| first.items.len()));
    if let Some(other) = categories.iter().find(|own| own.items.len() != count) {
        let (name, first) = (Phrase::quoted(&other.name), Phrase::quoted(&categories[0].name));
        return Err(problem!(
            "kind-unequal_categories",
            name = name,
            count = other.items.len(),
            first = first,
            wanted = count
        ));
    }
    if !(least.width..=most.width).contains(&categories.len()) || !(least.height..=most.height).contains(&count) {
        return Err(problem!("kind-count_of_categories", least = least.width, most = most.width, items = most.height));
    }
    let items = Vec::from_iter(categories.iter().flat_map(|own| &own.items));
    let mut texts = categories.iter().map(|own| &own.name).chain(items.iter().copied());
    if let Some(text) =
        texts.find(|text| !(1..=LONGEST_NAME).contains(&text.chars().count()) || text.contains(['{', '}']))
    {
        return Err(problem!("kind-unfit_item", item = Phrase::quoted(text), most = LONGEST_NAME));
    }
    match (1..items.len()).find(|&at| items[..at].iter().any(|other| other.to_lowercase() == items[at].to_lowercase()))
    {
        Some(at) => Err(problem!("kind-item_twice", item = Phrase::quoted(items[at]))),
        None => Ok(()),
    }
}

fn clue(value: &Value, shape: Shape) -> Result<Clue, Problem> {
    let wrong = || expected(key!("kind-a_logic_clue"));
    let below = |value: &Value, end: usize| {
        usize::try_from(whole(value)?).ok().filter(|&number| number < end).ok_or_else(wrong)
    };
    let items = each(&value["items"], |item| {
        Ok(below(&item[0], shape.categories)? * shape.items + below(&item[1], shape.items)?)
    })?;
    let claim = match (text(&value["type"])?.as_str(), &items[..]) {
        _ if distinct(&items).len() < items.len() => return Err(wrong()),
        ("same", &[one, other]) => Claim::Same([one, other]),
        ("differ", [_, _, ..]) if items.len() <= shape.items => Claim::Differ(items),
        ("either", &[own, one, other]) => Claim::Either([own, one, other]),
        ("pairs", &[a, b, c, d]) => Claim::Pairs([a, b, c, d]),
        ("before", &[first, second]) => {
            let by = Some(&value["by"]).filter(|by| !by.is_null()).map(|by| below(by, shape.items)).transpose()?;
            Claim::Before {
                items: [first, second],
                order: below(&value["order"], shape.categories)?,
                by: by.filter(|&by| by > 0),
            }
        }
        _ => return Err(wrong()),
    };
    Ok(Clue { claim, text: text(&value["text"])? })
}

impl LogicGrid {
    pub fn read(object: &Object) -> Result<Self, Problem> {
        let categories = object.required("categories", |value| {
            let all = each(value, |own| Ok(Category { name: text(&own["name"])?, items: each(&own["items"], text)? }))?;
            check(&all).map(|()| all)
        })?;
        let shape = Shape { categories: categories.len(), items: categories[0].items.len() };
        let clues = object.required("clues", |value| match each(value, |own| clue(own, shape))? {
            clues if clues.len() <= MOST_CLUES => Ok(clues),
            _ => Err(expected(phrase!("kind-list_of_clues", most = MOST_CLUES))),
        })?;
        let [story, question, ending] = ["story", "question", "ending"].map(|key| object.optional(key, text));
        Ok(Self { categories, clues, story: story?, question: question?, ending: ending? })
    }

    fn clue_json(&self, Clue { claim, text }: &Clue) -> Value {
        let items =
            Vec::from_iter(claim.items().iter().map(|&item| [self.shape().category(item), item % self.shape().items]));
        let of_type = |name: &str| json!({"text": text, "type": name, "items": items});
        match *claim {
            Claim::Same(_) => of_type("same"),
            Claim::Differ(_) => of_type("differ"),
            Claim::Either(_) => of_type("either"),
            Claim::Pairs(_) => of_type("pairs"),
            Claim::Before { order, by, .. } => {
                let mut json = of_type("before");
                json["order"] = order.into();
                by.into_iter().for_each(|by| json["by"] = by.into());
                json
            }
        }
    }
}

impl Notation for LogicGrid {
    fn json(&self) -> Json {
        let mut json = Json::from_iter([
            (
                "categories".into(),
                self.categories.iter().map(|own| json!({"name": own.name, "items": own.items})).collect(),
            ),
            ("clues".into(), self.clues.iter().map(|clue| self.clue_json(clue)).collect()),
        ]);
        let texts = [("story", &self.story), ("question", &self.question), ("ending", &self.ending)];
        json.extend(texts.into_iter().filter_map(|(key, text)| Some((key.into(), text.clone()?.into()))));
        json
    }

    fn solution(&self, answer: &[u8]) -> Value {
        let places = |row: Vec<Item>| Value::from_iter(row.into_iter().map(|item| item % self.shape().items));
        self.table(answer).into_iter().map(places).collect()
    }

    /// The rows of `solution`.
    fn read_entries(&self, rows: &[&str]) -> Result<Vec<Mark>, Problem> {
        let shape = self.shape();
        let numbers = rows
            .iter()
            .flat_map(|row| row.split(|sign: char| !sign.is_ascii_digit()))
            .filter_map(|text| text.parse().ok());
        let (numbers, mut people) = (Vec::<usize>::from_iter(numbers), vec![None; shape.count()]);
        for (at, &place) in numbers.iter().enumerate().filter(|&(_, &place)| place < shape.items) {
            people[at % shape.categories * shape.items + place] = Some(at / shape.categories);
        }
        let people = Option::<Vec<_>>::from_iter(people).filter(|_| numbers.len() == shape.count());
        let answer = self.answer_of(&people.ok_or_else(|| problem!("kind-takes_no_entries"))?);
        Ok(View::Answer(&answer).marks(self).into_iter().filter(|mark| mark.value == 1).collect())
    }

    fn text(&self) -> Vec<String> {
        let categories = self.categories.iter().map(|own| format!("{}: {}", own.name, own.items.join(", ")));
        let clues = (1..).zip(&self.clues).map(|(number, clue): (usize, _)| format!("{number}. {}", clue.text));
        self.story.iter().cloned().chain(categories).chain(clues).chain(self.question.clone()).collect()
    }

    fn text_rows(&self, answer: &[u8]) -> Vec<String> {
        self.table(answer)
            .into_iter()
            .map(|row| Vec::from_iter(row.into_iter().map(|item| self.name(item))).join(", "))
            .collect()
    }
}
