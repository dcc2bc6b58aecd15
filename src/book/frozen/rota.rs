//! How topics and stories take their turns from edition 3: none comes again before all that are allowed have come,
//! in the book and in those that it avoids.

use std::collections::HashMap;

use chrono::NaiveDate;

use crate::board::{Kind, Subject, Takes};
use crate::kinds::vocabulary::{Pool, Topic};
use crate::puzzle::{Recipe, Seed, title};
use crate::words::{Phrase, phrase};

#[derive(Default)]
pub struct Rota {
    /// How often each name has come in other books.
    elsewhere: HashMap<String, usize>,
    /// How often each number has come, with those.
    uses: Vec<usize>,
    kinds: HashMap<Kind, Turns>,
    /// The title of each that came again.
    repeats: Vec<&'static str>,
    /// Whether one of those is a cryptogram's.
    repeats_a_fact: bool,
    /// How often each has come, here and in other books.
    stories: HashMap<u16, usize>,
}

#[derive(Default)]
struct Turns {
    uses: Vec<usize>,
    orders: Vec<(Pool, Vec<u16>)>,
}

impl Rota {
    pub fn after<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let mut rota = Self::default();
        names.for_each(|name| *rota.elsewhere.entry(name.into()).or_default() += 1);
        rota
    }

    /// The pools take turns too, and `turn` says whose it is. Topics that are named one by one come just so.
    pub fn next(&mut self, pools: &[Pool], turn: &mut usize, whose: Whose, seed: &Seed) -> u16 {
        let all = Topic::all(whose.subject.language, whose.subject.edition);
        if self.uses.is_empty() {
            self.uses = all.iter().map(|topic| self.elsewhere.get(topic.name).copied().unwrap_or(0)).collect();
        }
        let uses = |number: u16| self.uses[usize::from(number)];
        if pools.iter().any(|pool| pool.topics().len() > 1) {
            let fewest = |ahead: &usize| pools[(*turn + ahead) % pools.len()].topics().iter().map(|&at| uses(at)).min();
            *turn += (0..pools.len()).min_by_key(fewest).unwrap_or(0);
        }
        let pool = &pools[*turn % pools.len()];
        *turn += 1;

        let own = self.kinds.entry(whose.kind).or_default();
        own.uses.resize(all.len(), 0);
        let known = own.orders.iter().position(|(other, _)| other == pool).unwrap_or_else(|| {
            own.orders.push((pool.clone(), seed.order_of_topics(whose.kind, pool)));
            own.orders.len() - 1
        });
        // A day has its own place in the order, so it keeps its topic in any book that has not had it.
        let order = &own.orders[known].1;
        let (before, after) = order.split_at(Seed::turn(whose.date, 0) % order.len());
        let least_used = after.iter().chain(before).min_by_key(|&&at| (uses(at), own.uses[usize::from(at)]));
        let number = *least_used.expect("a pool is never empty");

        let at = usize::from(number);
        self.repeats.extend((self.uses[at] > 0).then_some(all[at].title));
        self.repeats_a_fact |= self.uses[at] > 0 && whose.kind.takes(Takes::Texts);
        self.uses[at] += 1;
        own.uses[at] += 1;
        number
    }

    /// With the least used of those that suit it. A day has its own place in their order.
    pub fn with_story(&mut self, recipe: Recipe, date: Option<NaiveDate>, seed: &Seed) -> Recipe {
        let told = |story: u16| recipe.about(Subject { story: Some(story), ..recipe.target().subject });
        let mut order = seed.order_of_stories(recipe);
        let start = Seed::turn(date, 0) % order.len();
        order.rotate_left(start);
        let elsewhere = |story: u16| self.elsewhere.get(&title(recipe.kind(), told(story).target())?).copied();
        let uses = |&story: &u16| *self.stories.entry(story).or_insert_with(|| elsewhere(story).unwrap_or(0));
        let story = order.into_iter().min_by_key(uses).expect("every style has stories");
        *self.stories.entry(story).or_default() += 1;
        told(story)
    }

    /// Those that could stand in for this one, and that neither the kind nor another book has had. The first is the
    /// one that a book from that day on reaches last.
    pub fn spare_topics(&self, kind: Kind, topic: u16, first_day: Option<NaiveDate>) -> Vec<u16> {
        let orders = self.kinds.get(&kind).into_iter().flat_map(|turns| &turns.orders).map(|(_, order)| order);
        let Some(order) = orders.filter(|order| order.contains(&topic)).min_by_key(|order| order.len()) else {
            return Vec::new();
        };
        let by_other_kinds = |at: usize| {
            self.kinds.iter().filter(|&(&other, _)| other != kind).map(|(_, turns)| turns.uses[at]).sum::<usize>()
        };
        let (before, after) = order.split_at(Seed::turn(first_day, 0) % order.len());
        let all = after.iter().chain(before).rev().copied();
        all.filter(|&at| self.uses[usize::from(at)] == by_other_kinds(at.into())).collect()
    }

    pub fn note(&self) -> Option<Phrase> {
        let title = Phrase::quoted(self.repeats.first()?);
        let again = phrase!("build-topics_again", count = self.repeats.len(), title = title);
        Some(if self.repeats_a_fact { phrase!("build-facts_again", topics = again) } else { again })
    }
}

/// The puzzle that needs a topic.
#[derive(Clone, Copy)]
pub struct Whose {
    pub kind: Kind,
    pub subject: Subject,
    pub date: Option<NaiveDate>,
}
