//! The dots and crosses of a solver, and the techniques that add to them. Each is written once: the generator takes
//! all that they find as it comes, and a walk takes one find at a time and words it.

use std::ops::ControlFlow;

use super::clue::{Claim, Item, Shape};
use crate::board::{Level, bits};

const MOST_ITEMS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    OneEach,
    Told,
    LastBox,
    Order,
    Carry,
    Distance,
    Either,
    Pairs,
    NothingShared,
}

impl Method {
    /// From the easiest.
    pub const ALL: [Self; 9] = [
        Self::OneEach,
        Self::Told,
        Self::LastBox,
        Self::Order,
        Self::Carry,
        Self::Distance,
        Self::Either,
        Self::Pairs,
        Self::NothingShared,
    ];

    pub const fn level(self) -> Level {
        match self {
            Self::Distance | Self::Either => Level::Medium,
            Self::Pairs | Self::NothingShared => Level::Hard,
            _ => Level::Easy,
        }
    }

    pub fn up_to(level: Level) -> &'static [Self] {
        &Self::ALL[..Self::ALL.partition_point(|method| method.level() <= level)]
    }

    fn of(claim: &Claim) -> Self {
        match claim {
            Claim::Same(_) | Claim::Differ(_) => Self::Told,
            Claim::Either(_) => Self::Either,
            Claim::Pairs(_) => Self::Pairs,
            Claim::Before { by: None, .. } => Self::Order,
            Claim::Before { .. } => Self::Distance,
        }
    }
}

/// What a find rests on.
#[derive(Clone, Copy, Debug)]
pub enum Cause {
    /// It says so of these items.
    Clue,
    /// Its item has a dot with this one.
    Dot(Item),
    /// All else of this category is crossed out.
    Last(usize),
    /// The places that are left to the other item of a clue.
    Places(Item),
    /// Its item goes with one of these two, and so with no other of their category.
    OneOf([Item; 2]),
    /// Of those two, the first is settled.
    Settled([Item; 2]),
    /// In this category, nothing is left for both its item and that one.
    Apart(Item, usize),
}

/// New marks for one item, with a bit for each other.
#[derive(Clone, Copy, Debug)]
pub struct Find {
    pub method: Method,
    pub clue: Option<usize>,
    pub cause: Cause,
    pub item: Item,
    pub dots: u32,
    pub crosses: u32,
}

/// For each item, a bit for each other. Within its category, an item has a dot with itself and crosses with the rest.
#[derive(Clone, PartialEq)]
pub struct Sheet {
    pub shape: Shape,
    pub dots: [u32; MOST_ITEMS],
    pub crosses: [u32; MOST_ITEMS],
}

type Flow = ControlFlow<()>;

/// One pass of one technique.
struct Look<'a, F> {
    sheet: &'a mut Sheet,
    method: Method,
    clue: Option<usize>,
    found: F,
}

pub fn each(set: u32) -> impl Iterator<Item = Item> + Clone {
    bits(set)
}

impl Sheet {
    pub fn new(shape: Shape) -> Self {
        let mut sheet = Self { shape, dots: [0; MOST_ITEMS], crosses: [0; MOST_ITEMS] };
        for item in 0..shape.count() {
            (sheet.dots[item], sheet.crosses[item]) = (1 << item, shape.all_of(shape.category(item)) & !(1 << item));
        }
        sheet
    }

    pub fn mark(&mut self, item: Item, dots: u32, crosses: u32) {
        self.dots[item] |= dots;
        self.crosses[item] |= crosses;
        each(dots).for_each(|other| self.dots[other] |= 1 << item);
        each(crosses).for_each(|other| self.crosses[other] |= 1 << item);
    }

    /// The items of a category that this one can still go with.
    pub fn left(&self, item: Item, category: usize) -> u32 {
        self.shape.all_of(category) & !self.crosses[item]
    }

    pub fn open(&self, item: Item) -> u32 {
        !(self.dots[item] | self.crosses[item]) & ((1 << self.shape.count()) - 1)
    }

    pub fn is_full(&self) -> bool {
        (0..self.shape.count()).all(|item| self.open(item) == 0)
    }

    pub fn is_broken(&self) -> bool {
        let has_no_place = |item: Item| (0..self.shape.categories).any(|category| self.left(item, category) == 0);
        (0..self.shape.count()).any(|item| self.dots[item] & self.crosses[item] != 0 || has_no_place(item))
    }

    /// Tells `found` of all that is new, until that has enough.
    pub fn look(&mut self, method: Method, clues: &[Claim], found: impl FnMut(&mut Self, Find) -> Flow) -> Flow {
        let shape = self.shape;
        let mut look = Look { sheet: self, method, clue: None, found };
        let mut items = 0..shape.count();
        match method {
            Method::OneEach => items.try_for_each(|item| look.one_each(item)),
            Method::LastBox => items.try_for_each(|item| look.last_box(item)),
            Method::Carry => items.try_for_each(|item| look.carry(item)),
            Method::NothingShared => items.try_for_each(|item| look.nothing_shared(item)),
            _ => clues
                .iter()
                .enumerate()
                .filter(|(_, claim)| method == Method::Told || Method::of(claim) == method)
                .try_for_each(|(at, claim)| {
                    look.clue = Some(at);
                    if method == Method::Told { look.told(claim) } else { look.read(claim) }
                }),
        }
    }

    /// Takes all that these techniques find, and says whether they finish it.
    pub fn settle(&mut self, clues: &[Claim], methods: &[Method]) -> bool {
        loop {
            let mut has_news = false;
            for &method in methods {
                // It is the slowest, and seldom needed.
                if method == Method::NothingShared && has_news {
                    break;
                }
                let _ = self.look(method, clues, |sheet, find| {
                    sheet.mark(find.item, find.dots, find.crosses);
                    has_news = true;
                    Flow::Continue(())
                });
            }
            if !has_news || self.is_broken() {
                return !has_news && self.is_full() && !self.is_broken();
            }
        }
    }
}

impl<F: FnMut(&mut Sheet, Find) -> Flow> Look<'_, F> {
    fn tell(&mut self, cause: Cause, item: Item, dots: u32, crosses: u32) -> Flow {
        let (dots, crosses) = (dots & !self.sheet.dots[item], crosses & !self.sheet.crosses[item]);
        if dots | crosses == 0 {
            return Flow::Continue(());
        }
        (self.found)(self.sheet, Find { method: self.method, clue: self.clue, cause, item, dots, crosses })
    }

    fn fellows(&self, item: Item) -> u32 {
        self.sheet.shape.all_of(self.sheet.shape.category(item))
    }

    fn partners(&self, item: Item) -> impl Iterator<Item = Item> + use<F> {
        each(self.sheet.dots[item] & !(1 << item))
    }

    fn one_each(&mut self, item: Item) -> Flow {
        self.partners(item)
            .try_for_each(|other| self.tell(Cause::Dot(other), item, 0, self.fellows(other) & !(1 << other)))
    }

    fn last_box(&mut self, item: Item) -> Flow {
        (0..self.sheet.shape.categories).try_for_each(|category| {
            let left = self.sheet.left(item, category);
            self.tell(Cause::Last(category), item, if left.is_power_of_two() { left } else { 0 }, 0)
        })
    }

    /// A dot is carried before the crosses that follow from it.
    fn carry(&mut self, item: Item) -> Flow {
        self.partners(item).try_for_each(|other| {
            self.tell(Cause::Dot(other), item, self.sheet.dots[other], 0)?;
            self.tell(Cause::Dot(other), item, 0, self.sheet.crosses[other])
        })
    }

    fn nothing_shared(&mut self, item: Item) -> Flow {
        each(self.sheet.open(item) >> item << item).try_for_each(|other| {
            let is_apart = |&category: &usize| self.sheet.left(item, category) & self.sheet.left(other, category) == 0;
            match (0..self.sheet.shape.categories).find(is_apart) {
                Some(category) => self.tell(Cause::Apart(other, category), item, 0, 1 << other),
                None => Flow::Continue(()),
            }
        })
    }

    fn apart(&mut self, items: &[Item]) -> Flow {
        let all = items.iter().fold(0, |all, item| all | 1 << item);
        items.iter().rev().try_for_each(|&item| self.tell(Cause::Clue, item, 0, all & !(1 << item)))
    }

    fn one_of(&mut self, item: Item, two @ [first, second]: [Item; 2]) -> Flow {
        if self.fellows(first) == self.fellows(second) {
            self.tell(Cause::OneOf(two), item, 0, self.fellows(first) & !(1 << first | 1 << second))?;
        }
        [two, [second, first]].into_iter().try_for_each(|two @ [settled, other]| {
            let [has_dot, has_cross] =
                [self.sheet.dots[item], self.sheet.crosses[item]].map(|marks| marks >> settled & 1);
            self.tell(Cause::Settled(two), item, has_cross << other, has_dot << other)
        })
    }

    /// What any clue says outright, which is mostly that two of its items are not one person's.
    fn told(&mut self, claim: &Claim) -> Flow {
        match *claim {
            Claim::Same([one, other]) => self.tell(Cause::Clue, one, 1 << other, 0),
            Claim::Differ(_) | Claim::Before { .. } => self.apart(claim.items()),
            Claim::Either([_, one, other]) => self.apart(&[one, other]),
            Claim::Pairs([a, b, c, d]) => [[a, b], [c, d]].iter().try_for_each(|two| self.apart(two)),
        }
    }

    fn read(&mut self, claim: &Claim) -> Flow {
        match *claim {
            Claim::Same(_) | Claim::Differ(_) => Flow::Continue(()),
            Claim::Either([item, one, other]) => self.one_of(item, [one, other]),
            Claim::Pairs([a, b, c, d]) => [(a, [c, d]), (b, [c, d]), (c, [a, b]), (d, [a, b])]
                .into_iter()
                .try_for_each(|(item, two)| self.one_of(item, two)),
            Claim::Before { items: [first, second], order, by } => {
                let (all, steps) =
                    (self.sheet.shape.all_of(order), by.map_or(1..=self.sheet.shape.items, |by| by..=by));
                let later = self.sheet.left(second, order);
                self.tell(
                    Cause::Places(second),
                    first,
                    0,
                    steps.clone().fold(all, |rest, step| rest & !(later >> step)),
                )?;
                let earlier = self.sheet.left(first, order);
                self.tell(Cause::Places(first), second, 0, steps.fold(all, |rest, step| rest & !(earlier << step)))
            }
        }
    }
}
