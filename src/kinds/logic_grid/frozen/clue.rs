//! What a clue says. Items are numbered through all categories, and people by their items in the first.

use crate::board::Size;

pub type Item = usize;

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    Same([Item; 2]),
    /// No two are one person's.
    Differ(Vec<Item>),
    /// The first goes with exactly one of the other two.
    Either([Item; 3]),
    /// The first two are two people's, who have the last two in some order.
    Pairs([Item; 4]),
    /// In the category `order`, the first has an earlier item than the second.
    Before {
        items: [Item; 2],
        order: usize,
        by: Option<usize>,
    },
}

impl Claim {
    pub fn items(&self) -> &[Item] {
        match self {
            Self::Same(items) | Self::Before { items, .. } => items,
            Self::Differ(items) => items,
            Self::Either(items) => items,
            Self::Pairs(items) => items,
        }
    }

    /// Of those who have its items. For `Before`, they go by their items in its category.
    pub fn holds(&self, people: &[usize]) -> bool {
        match (self, people) {
            (Self::Same(_), &[one, other]) => one == other,
            (Self::Either(_), &[own, one, other]) => (own == one) != (own == other),
            (Self::Pairs(_), &[a, b, c, d]) => a != b && ((a, b) == (c, d) || (a, b) == (d, c)),
            (Self::Before { by, .. }, &[first, second]) => by.map_or(first < second, |by| first + by == second),
            _ => (1..people.len()).all(|at| !people[..at].contains(&people[at])),
        }
    }
}

/// So many categories of so many items.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub categories: usize,
    pub items: usize,
}

impl Shape {
    pub fn of(size: Size) -> Self {
        Self { categories: size.width, items: size.height }
    }

    pub fn count(self) -> usize {
        self.categories * self.items
    }

    pub fn category(self, item: Item) -> usize {
        item / self.items
    }

    /// A bit for each item of a category.
    pub fn all_of(self, category: usize) -> u32 {
        ((1 << self.items) - 1) << (category * self.items)
    }
}
