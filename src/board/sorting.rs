//! A stable sort whose code is shared by all types. The standard one is compiled anew for each key, which
//! would make the player some 40 kB larger.

use std::cmp::Ordering;

/// Up to this length, inserting one by one is fastest.
const SHORT: usize = 20;

pub trait Arrange<T> {
    fn arrange_by<Key: Ord>(&mut self, key: impl Fn(&T) -> Key);

    fn arrange(&mut self)
    where
        T: Ord;
}

impl<T> Arrange<T> for [T] {
    fn arrange_by<Key: Ord>(&mut self, key: impl Fn(&T) -> Key) {
        sort(self, |one, other| key(one).cmp(&key(other)));
    }

    fn arrange(&mut self)
    where
        T: Ord,
    {
        sort(self, T::cmp);
    }
}

/// In order, and each once.
pub fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut all = Vec::from_iter(items);
    all.arrange();
    all.dedup();
    all
}

fn sort<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    if items.len() > SHORT {
        for (at, other) in swaps(items.len(), &|one, other| compare(&items[one], &items[other])).into_iter().enumerate()
        {
            items.swap(at, other);
        }
        return;
    }
    for mut at in 1..items.len() {
        while at > 0 && compare(&items[at], &items[at - 1]).is_lt() {
            items.swap(at, at - 1);
            at -= 1;
        }
    }
}

/// For each place in turn, the one to swap it with.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places = Vec::from_iter(0..count);
    places.sort_by(|&one, &other| compare(one, other));
    for at in 0..count {
        // An earlier swap has moved the item that belongs here.
        while places[at] < at {
            places[at] = places[places[at]];
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Random;

    #[test]
    fn it_agrees_with_the_standard_sort() {
        let mut random = Random::new("sorting");
        for count in 0..200 {
            let mut ours = Vec::from_iter((0..count).map(|at| (random.below(9), at)));
            let mut standard = ours.clone();
            ours.arrange_by(|&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!(ours, standard);
        }
    }
}
