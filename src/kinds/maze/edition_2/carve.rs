//! Opens passages, each into a room that has none yet.

use crate::board::{Arrange, Random};

/// A branch forks again after about so many rooms.
const BETWEEN_FORKS: usize = 14;

/// From one end to the other. It winds more or less, by chance.
pub fn way(neighbours: &[Vec<usize>], [start, finish]: [usize; 2], random: &mut Random) -> Vec<usize> {
    // Corridors are dug until one reaches the finish. The more seldom a new one is begun, the longer that is.
    let stamina = 8 << random.below(10);
    let mut before = vec![usize::MAX; neighbours.len()];
    let mut open = vec![start];
    before[start] = start;
    while before[finish] == usize::MAX {
        let last = open.len() - 1;
        if random.one_in(stamina) {
            open.swap(last, random.below(last + 1));
        }
        match random.pick(neighbours[open[last]].iter().filter(|&&next| before[next] == usize::MAX)) {
            Some(&next) => {
                before[next] = open[last];
                open.push(next);
            }
            None => _ = open.pop(),
        }
    }
    let mut way: Vec<_> = std::iter::successors(Some(finish), |&room| (room != start).then(|| before[room])).collect();
    way.reverse();
    way
}

pub struct Carving<'a> {
    neighbours: &'a [Vec<usize>],
    way: &'a [usize],
    is_open: Vec<bool>,
    passages: Vec<[usize; 2]>,
}

impl<'a> Carving<'a> {
    pub fn new(neighbours: &'a [Vec<usize>], way: &'a [usize]) -> Self {
        let mut carving = Self { neighbours, way, is_open: vec![false; neighbours.len()], passages: Vec::new() };
        carving.is_open[way[0]] = true;
        way.windows(2).for_each(|step| carving.open(step[0], step[1]));
        carving
    }

    fn open(&mut self, from: usize, room: usize) {
        self.is_open[room] = true;
        self.passages.push([from.min(room), from.max(room)]);
    }

    fn step(&mut self, from: usize, random: &mut Random) -> Option<usize> {
        let &room = random.pick(self.neighbours[from].iter().filter(|&&room| !self.is_open[room]))?;
        self.open(from, room);
        Some(room)
    }

    /// They take a room each in turn, until none can go on.
    fn grow(&mut self, mut branches: Vec<Vec<usize>>, random: &mut Random) {
        while !branches.is_empty() {
            for branch in &mut branches {
                let last = branch.len() - 1;
                if random.one_in(BETWEEN_FORKS) {
                    branch.swap(last, random.below(last + 1));
                }
                match self.step(branch[last], random) {
                    Some(room) => branch.push(room),
                    None => _ = branch.pop(),
                }
            }
            branches.retain(|branch| !branch.is_empty());
        }
    }

    /// All passages in order, with about so many branches spread along the way.
    pub fn branch(mut self, count: usize, random: &mut Random) -> Vec<[usize; 2]> {
        // Nobody turns aside at the finish.
        let rooms = &self.way[..self.way.len() - 1];
        let mut branches = Vec::new();
        for stretch in rooms.chunks(rooms.len().div_ceil(count)) {
            let (before, after) = stretch.split_at(random.below(stretch.len()));
            branches
                .extend(after.iter().chain(before).find_map(|&room| self.step(room, random)).map(|room| vec![room]));
        }
        self.grow(branches, random);
        // What the way has cut off from them all.
        for &room in self.way {
            while let Some(first) = self.step(room, random) {
                self.grow(vec![vec![first]], random);
            }
        }
        self.passages.arrange();
        self.passages
    }
}
