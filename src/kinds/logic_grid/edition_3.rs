//! Adds true clues until the level's techniques finish the grid, and takes away all that can be spared. Frozen.

use std::sync::Arc;

use super::SIZES;
use super::board::{Clue, LogicGrid};
use super::clue::{Claim, Item, Shape};
use super::sheet::{Method, Sheet, each};
use super::stories;
use super::wording::Cast;
use crate::board::Level::{Easy, Hard, Medium};
use crate::board::{
    Arrange, Catalogue, Edition, Level, Made, Maker, Order, Random, Size, Sizes, Style, StyleNames, Takes, Target,
};
use crate::problem;
use crate::problem::Problem;

const MYSTERY: Style = Style(&StyleNames { aliases: &["mysteries", "whodunit"], ..StyleNames::new("mystery", b'M') });
const CHILDREN: Style = Style(&StyleNames { aliases: &["kids"], ..StyleNames::new("children", b'C') });

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Three,
    sizes: Sizes::Oblongs { least: SIZES[0], most: SIZES[1], usual: Size { width: 3, height: 4 } },
    default_side: 4,
    styles: &[Style::STANDARD, MYSTERY, CHILDREN],
    starters: None,
    levels: |_, _| Hard.and_below(),
    week: [
        (3, Style::STANDARD, Easy),
        (4, Style::STANDARD, Easy),
        (4, MYSTERY, Easy),
        (4, Style::STANDARD, Medium),
        (4, MYSTERY, Medium),
        (4, Style::STANDARD, Hard),
        (5, MYSTERY, Hard),
    ],
    generate: |target, random| MAKER.generate(target, random),
};

pub const MAKER: Maker = Maker { stories: suited, ..Maker::new(&[Takes::Categories], make) };

const ATTEMPTS: usize = 100_000;
/// How often a set is mended in which a clue is needed by the techniques, but not for one solution.
const MENDINGS: usize = 6;
const NUMBERS: [&str; 4] = ["three", "four", "five", "six"];

fn suited(target: Target) -> Vec<u16> {
    let suits = |readers: &str| {
        if target.style == Style::STANDARD { readers != CHILDREN.name() } else { readers == target.style.name() }
    };
    (0..).zip(stories::all()).filter(|(_, story)| suits(story.readers)).map(|(number, _)| number).collect()
}

struct Draft<'a> {
    cast: &'a Cast,
    shape: Shape,
    level: Level,
    /// Of each item.
    people: Vec<usize>,
}

impl Draft<'_> {
    fn item(&self, category: usize, person: usize) -> Item {
        each(self.shape.all_of(category))
            .find(|&item| self.people[item] == person)
            .expect("each has one of every category")
    }

    /// A true one, of a sort that the level has. A name is only ever first among its items, or one of two names.
    fn claim(&self, random: &mut Random) -> Option<Claim> {
        let (mut categories, mut people) =
            (Vec::from_iter(0..self.shape.categories), Vec::from_iter(0..self.shape.items));
        random.shuffle(&mut categories);
        random.shuffle(&mut people);
        let (&[x, y, z, ..], &[one, other, third, ..]) = (&categories[..], &people[..]) else { return None };
        let item = |category: usize, person: usize| self.item(category, person);
        let sorted = |mut items: [Item; 2]| {
            items.arrange();
            items
        };
        let is_mixed = random.one_in(2);
        // In twentieths: is, is not, neither, before, all differ, distance, either, pairs.
        let shares =
            [[5, 4, 4, 7, 0, 0, 0, 0], [3, 2, 2, 3, 1, 4, 5, 0], [1, 2, 2, 2, 1, 4, 3, 5]][self.level as usize];
        let sort = (0..8).flat_map(|sort| std::iter::repeat_n(sort, shares[sort])).nth(random.below(20))?;
        Some(match sort {
            0 => Claim::Same(sorted([item(x, one), item(y, one)])),
            1 => Claim::Differ(sorted([item(x, one), item(y, other)]).into()),
            2 if y > 0 => Claim::Differ([&sorted([item(x, one), item(x, other)])[..], &[item(y, third)]].concat()),
            3 | 5 => {
                let order = self.cast.order.as_ref().filter(|order| sort == 3 || !order.distances.is_empty())?.category;
                let mut two =
                    [(item(order, one), item(x, one)), (item(order, other), item(if is_mixed { y } else { x }, other))];
                two.arrange();
                let items = Some(two.map(|own| own.1))
                    .filter(|items| items.iter().all(|&own| self.shape.category(own) != order))?;
                Claim::Before { items, order, by: (sort == 5).then_some(two[1].0 - two[0].0) }
            }
            4 => Claim::Differ(crate::board::distinct([item(x, one), item(y, other), item(z, third)])),
            6 if !is_mixed || y.min(z) > 0 => {
                let [first, second] = sorted([item(y, one), item(if is_mixed { z } else { y }, other)]);
                Claim::Either([item(x, one), first, second])
            }
            7 => {
                let [second, last] = match (is_mixed, categories.get(3)) {
                    (false, _) => [z, y],
                    (true, Some(&fourth)) => [z, fourth],
                    (true, None) => [x, z],
                };
                let ([a, b], [c, d]) =
                    (sorted([item(x, one), item(second, other)]), sorted([item(y, one), item(last, other)]));
                (c >= self.shape.items).then_some(Claim::Pairs([a, b, c, d]))?
            }
            _ => return None,
        })
    }

    fn finishes(&self, clues: &[Claim], methods: &[Method]) -> bool {
        Sheet::new(self.shape).settle(clues, methods)
    }

    /// Whether the sheet can be filled in another way than the true one.
    fn has_other(&self, mut sheet: Sheet, clues: &[Claim]) -> bool {
        if sheet.settle(clues, &Method::ALL) {
            return (0..self.shape.count())
                .any(|item| each(sheet.dots[item]).any(|other| self.people[other] != self.people[item]));
        }
        let open = (0..self.shape.count()).flat_map(|item| each(sheet.open(item)).map(move |other| (item, other)));
        let Some((item, other)) =
            open.min_by_key(|&(item, other)| sheet.left(item, self.shape.category(other)).count_ones())
        else {
            return false;
        };
        let is_true = self.people[item] == self.people[other];
        let marked = |has_dot: bool| {
            let mut next = sheet.clone();
            next.mark(item, u32::from(has_dot) << other, u32::from(!has_dot) << other);
            self.has_other(next, clues)
        };
        !sheet.is_broken() && (marked(!is_true) || marked(is_true))
    }

    fn complete(&self, clues: &mut Vec<Claim>, random: &mut Random) {
        let (mut sheet, methods) = (Sheet::new(self.shape), Method::up_to(self.level));
        let mut is_done = sheet.settle(clues, methods);
        while !is_done {
            let Some(claim) = self.claim(random) else { continue };
            let before = sheet.clone();
            clues.push(claim);
            is_done = sheet.settle(clues, methods);
            clues.pop_if(|_| sheet == before);
        }
    }

    fn clues(&self, random: &mut Random) -> Option<Vec<Claim>> {
        let (mut clues, methods) = (Vec::new(), Method::up_to(self.level));
        for _ in 0..MENDINGS {
            self.complete(&mut clues, random);
            random.shuffle(&mut clues);
            let without = |clues: &[Claim], at: usize| [&clues[..at], &clues[at + 1..]].concat();
            for at in (0..clues.len()).rev() {
                if self.finishes(&without(&clues, at), methods) {
                    clues.remove(at);
                }
            }
            let Some(spare) =
                (0..clues.len()).find(|&at| !self.has_other(Sheet::new(self.shape), &without(&clues, at)))
            else {
                return self.is_of_level(&clues).then_some(clues);
            };
            clues.remove(spare);
        }
        None
    }

    /// A hard one has two pairs. Unless it is tiny, it also needs two items compared in a third category.
    fn is_of_level(&self, clues: &[Claim]) -> bool {
        let too_few = match self.level {
            Hard if !clues.iter().any(|claim| matches!(claim, Claim::Pairs(_))) => return false,
            Hard if self.shape.items > 3 => &Method::ALL[..Method::ALL.len() - 1],
            level => level.below().map_or(&[][..], Method::up_to),
        };
        !self.finishes(clues, too_few)
    }
}

fn make(order: &Order, random: &mut Random) -> Result<Made, Problem> {
    let Target { size, level, subject, .. } = order.target;
    let (story, failed) = (stories::of(subject), || problem!("material-no_logic_grid", level = level));
    let own = order.material.categories.as_deref().map(|categories| Cast::of_own(categories));
    let cast = own.or_else(|| Some(Cast::of_story(story?, Shape::of(size), random))).ok_or_else(failed)?;
    let (shape, mut people) = (cast.shape(), Vec::new());
    for category in 0..shape.categories {
        people.extend(0..shape.items);
        random.shuffle(&mut people[(category * shape.items).max(shape.items)..]);
    }
    let draft = Draft { cast: &cast, shape, level, people };
    let claims = (0..ATTEMPTS).find_map(|_| draft.clues(random)).ok_or_else(failed)?;
    let clues = claims.into_iter().map(|claim| Clue { text: cast.sentence(&claim, random), claim }).collect();

    let (culprit, names) = (random.below(shape.items), &cast.categories);
    let evidence = &names[1].items[draft.item(1, culprit) - shape.items];
    let mystery = story.and_then(|story| story.mystery);
    let board = LogicGrid {
        story: story.map(|story| story.intro.replace("{N}", NUMBERS[shape.items - 3])),
        question: mystery.map(|[question, _]| question.replace("{}", evidence)),
        ending: mystery.map(|[_, ending]| ending.replace("{}", &names[0].items[culprit])),
        categories: names.clone(),
        clues,
    };
    Ok(Made { answer: board.answer_of(&draft.people), board: Arc::new(board), level: Some(level), note: None })
}
