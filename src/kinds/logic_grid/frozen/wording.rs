//! From what a clue claims to its sentence, in a story's words or in plain ones for the user's categories.

use super::clue::{Claim, Item, Shape};
use super::stories::Story;
use crate::board::{Arrange, Category, Random};

/// How the people of one puzzle are spoken of.
pub struct Cast {
    /// The first has their names.
    pub categories: Vec<Category>,
    /// For each category: who has an item, what is said of them, and its denial.
    phrases: Vec<[String; 3]>,
    people: String,
    /// The past or the present of "is" and of "are", and "who" or "that".
    links: [&'static str; 3],
    pub order: Option<Ordered>,
}

pub struct Ordered {
    pub category: usize,
    before: [String; 2],
    exactly: [String; 2],
    /// Of one step, of two, and so on. With none, its steps are not equal.
    pub distances: Vec<String>,
}

const WAYS: [&str; 2] = ["smaller", "larger"];

/// A heading as it reads after "the", if it does: "Pet", but not "Pets", "Likes" or "Born in".
fn noun(heading: &str) -> Option<String> {
    const PREPOSITIONS: &str = "in on at to by of as from with for";
    let last = heading.rsplit(' ').next()?.to_lowercase();
    let has_s = last.ends_with('s') && !["ss", "us", "is"].iter().any(|end| last.ends_with(end));
    // An abbreviation keeps its capitals.
    let noun = if heading.chars().skip(1).any(char::is_uppercase) { heading.into() } else { heading.to_lowercase() };
    (!has_s && !PREPOSITIONS.split(' ').any(|word| word == last)).then_some(noun)
}

impl Cast {
    /// The first plain category is always there, and so is the ordered one, with a run of its items.
    pub fn of_story(story: &Story, shape: Shape, random: &mut Random) -> Self {
        let mut others = [2, 3];
        random.shuffle(&mut others);
        let (mut categories, mut phrases) = (Vec::new(), Vec::new());
        for &at in [0, 1].iter().chain(&others[..shape.categories - 3]).chain(&[4]) {
            let (line, mut items) = (&story.lines[at], story.lines[at].items.clone());
            if at == 4 {
                items.drain(..random.below(items.len() - shape.items + 1));
            } else {
                random.shuffle(&mut items);
                items[..shape.items].arrange_by(|item| item.to_lowercase());
            }
            categories.push(Category {
                name: line.heading.into(),
                items: items[..shape.items].iter().map(|&item| item.into()).collect(),
            });
            phrases.push(line.phrases.map(String::from));
        }
        let (before, exactly) = (story.before.map(String::from), story.exactly.map(String::from));
        let order = Ordered {
            category: shape.categories - 1,
            before,
            exactly,
            distances: story.distances.iter().map(|&own| own.into()).collect(),
        };
        Self { categories, phrases, people: story.people.into(), links: ["was", "were", "who"], order: Some(order) }
    }

    /// The last whose items are rising whole numbers is ordered.
    pub fn of_own(categories: &[Category]) -> Self {
        let of_others = categories[1..].iter().map(|own| match noun(&own.name) {
            Some(noun) => ["the one with", "has", "does not have"].map(|start| format!("{start} the {noun} {{}}")),
            None => {
                ["the one that goes", "goes", "does not go"].map(|start| format!("{start} with {{}} ({})", own.name))
            }
        });
        let ordered = |(category, own): (usize, &Category)| {
            let numbers = Option::<Vec<i32>>::from_iter(own.items.iter().map(|item| item.parse().ok()))?;
            let steps = Vec::from_iter(numbers.windows(2).map(|two| i64::from(two[1]) - i64::from(two[0])));
            let distances = (1..=steps.len() as i64)
                .filter(|_| steps.iter().all(|&step| step == steps[0]))
                .map(|count| (count * steps[0]).to_string());
            // A higher place may be the first, so it is the numbers that are compared.
            let name = noun(&own.name).unwrap_or_else(|| format!("“{}”", own.name));
            steps.iter().all(|&step| step > 0).then(|| Ordered {
                category,
                before: WAYS.map(|way| format!("has a {way} number for {name} than")),
                exactly: WAYS.map(|way| format!("has a number for {name} that is exactly {{}} {way} than that of")),
                distances: distances.collect(),
            })
        };
        Self {
            phrases: [["{}", "is {}", "is not {}"].map(String::from)].into_iter().chain(of_others).collect(),
            order: categories.iter().enumerate().skip(1).rev().find_map(ordered),
            categories: categories.into(),
            people: "ones".into(),
            links: ["is", "are", "that"],
        }
    }

    pub fn shape(&self) -> Shape {
        Shape { categories: self.categories.len(), items: self.categories[0].items.len() }
    }

    fn phrase(&self, item: Item, form: usize) -> String {
        let (category, at) = (self.shape().category(item), item % self.shape().items);
        self.phrases[category][form].replace("{}", &self.categories[category].items[at])
    }

    /// Of two items of a category: "wore either the red hat or the blue hat", and "had either tea or toast at noon".
    fn either(&self, one: Item, other: Item) -> String {
        let (category, count) = (self.shape().category(one), self.shape().items);
        let [one, other] = [one, other].map(|item| &self.categories[category].items[item % count]);
        let (before, after) = self.phrases[category][1].split_once("{}").unwrap_or_default();
        // The article of "set the heater to" is not the item's.
        let follows_preposition = [" to ", " in ", " of ", " as ", " with "].iter().any(|word| before.ends_with(word));
        match [" the ", " a ", " an ", " exactly ", " “"]
            .iter()
            .filter_map(|word| before.rfind(word))
            .max()
            .filter(|_| !follows_preposition)
            .map(|at| before.split_at(at))
        {
            Some((verb, start)) => format!("{verb} either{start}{one}{after} or{start}{other}{after}"),
            None => format!("{before}either {one} or {other}{after}"),
        }
    }

    /// Each wording has the one meaning of its claim, even for a reader who thinks that two descriptions may be of one person.
    pub fn sentence(&self, claim: &Claim, random: &mut Random) -> String {
        let [who, is, not] = [0, 1, 2].map(|form| move |item: Item| self.phrase(item, form));
        let (shape, [was, were, that], form) = (self.shape(), self.links, random.below(6));
        let (is_name, are_alike) =
            (|item: Item| item < shape.items, |one: Item, other: Item| shape.category(one) == shape.category(other));
        let mut text = match (claim, claim.items()) {
            (Claim::Same(_), &[one, other]) if is_name(one) && form < 2 => {
                format!("it {was} {} {that} {}", who(one), is(other))
            }
            (Claim::Same(_), &[one, other]) if form < 3 => format!("{} {}", who(other), is(one)),
            (Claim::Same(_), &[one, other]) => format!("{} {}", who(one), is(other)),
            (Claim::Differ(_), &[one, other]) if is_name(one) && form < 1 => {
                format!("it {was} not {} {that} {}", who(one), is(other))
            }
            (Claim::Differ(_), &[one, other]) if form < 3 => format!("{} {}", who(other), not(one)),
            (Claim::Differ(_), &[one, other]) => format!("{} {}", who(one), not(other)),
            (Claim::Differ(_), &[a, b, c]) if are_alike(a, b) => format!("neither {} nor {} {}", who(a), who(b), is(c)),
            (Claim::Differ(_), &[a, b, c]) => {
                format!("{}, {} and {} {were} three different {}", who(a), who(b), who(c), self.people)
            }
            (Claim::Either(_), &[own, a, b]) if is_name(a) && form < 3 => {
                format!("{} {was} either {} or {}", who(own), who(a), who(b))
            }
            (Claim::Either(_), &[own, a, b]) if is_name(a) => format!("either {} or {} {}", who(a), who(b), is(own)),
            (Claim::Either(_), &[own, a, b]) if are_alike(a, b) => format!("{} {}", who(own), self.either(a, b)),
            (Claim::Either(_), &[own, a, b]) => format!("{} either {} or {}, but not both", who(own), is(a), is(b)),
            (Claim::Pairs(_), &[a, b, c, d]) => {
                format!("of {} and {}, one {} and the other {}", who(a), who(b), is(c), is(d))
            }
            (&Claim::Before { by, .. }, &[first, second]) if let Some(order) = &self.order => {
                let way = form % 2;
                let between = by
                    .map_or(order.before[way].clone(), |by| order.exactly[way].replace("{}", &order.distances[by - 1]));
                format!("{} {between} {}", who([first, second][way]), who([second, first][way]))
            }
            _ => unreachable!("no other claim is drawn"),
        };
        text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        if text.ends_with('.') { text } else { text + "." }
    }
}
