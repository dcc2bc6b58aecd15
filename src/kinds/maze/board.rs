//! A maze as the rest of the program sees it, its proof and its level.

use std::ops::RangeInclusive;

use super::plan::Plan;
use super::{KIND, figure};
use crate::board::{
    Answer, Board, Budget, Holding, Input, Kind, Level, Logic, Mark, Ruling, Signature, Size, Slot, Slots, Solutions,
    View,
};
use crate::canvas::{Drawing, Point};

/// The rooms in a row that make a side branch a real fork.
const REAL_DEPTH: usize = 3;

pub struct Maze {
    pub plan: Plan,
    /// Pairs of rooms that share a wall, the lower first. They are in order, and none comes twice.
    pub passages: Vec<[usize; 2]>,
}

/// How many real forks its way has. A long, narrow maze has more.
pub fn forks_of(level: Level, plan: &Plan) -> RangeInclusive<usize> {
    let (rooms, size) = (plan.places.len(), plan.tiling.size);
    let few = ((rooms.isqrt() + (size.longer() - size.shorter()) / 2) / 4).max(1);
    match level {
        Level::Starter | Level::Easy => 1..=few,
        Level::Medium => few + 1..=3 * few - 1,
        Level::Hard | Level::Expert => 3 * few..=rooms,
    }
}

impl Maze {
    /// The rooms that can be reached from the start, nearest first, each after the room that leads to it.
    fn explore(&self) -> Vec<[usize; 2]> {
        let mut doors = vec![Vec::new(); self.plan.places.len()];
        for &[one, other] in &self.passages {
            doors[one].push(other);
            doors[other].push(one);
        }
        let [start, _] = self.plan.ends();
        let (mut steps, mut is_seen) = (vec![[start; 2]], vec![false; doors.len()]);
        is_seen[start] = true;
        let mut at = 0;
        while let Some(&[_, room]) = steps.get(at) {
            let new = doors[room].iter().filter(|&&next| !std::mem::replace(&mut is_seen[next], true));
            steps.extend(new.map(|&next| [room, next]));
            at += 1;
        }
        steps
    }

    /// From the start to the finish. It is only the finish if there is none.
    pub fn way(&self) -> Vec<usize> {
        let mut way = vec![self.plan.ends()[1]];
        for [from, room] in self.explore().into_iter().skip(1).rev() {
            if way.last() == Some(&room) {
                way.push(from);
            }
        }
        way.reverse();
        way
    }

    /// 1 for each passage on the way.
    pub fn answer_of(&self, way: &[usize]) -> Answer {
        let mut answer = vec![0; self.passages.len()];
        for step in way.windows(2) {
            if let Ok(passage) = self.passages.binary_search(&[step[0].min(step[1]), step[0].max(step[1])]) {
                answer[passage] = 1;
            }
        }
        answer
    }

    pub fn real_forks(&self) -> usize {
        let mut is_on_way = vec![false; self.plan.places.len()];
        self.way().into_iter().for_each(|room| is_on_way[room] = true);
        let (mut depths, mut forks) = (vec![1; is_on_way.len()], 0);
        for [from, room] in self.explore().into_iter().rev().filter(|&[_, room]| !is_on_way[room]) {
            depths[from] = depths[from].max(depths[room] + 1);
            forks += usize::from(is_on_way[from] && depths[room] >= REAL_DEPTH);
        }
        forks
    }
}

impl Board for Maze {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        self.plan.tiling.size
    }

    fn input(&self) -> Input<'_> {
        Input::Trace { start: self.plan.tiling.middle(self.plan.places[self.plan.ends()[0]]) }
    }

    fn slots(&self) -> Slots {
        let link = |rooms: &[usize; 2]| Slot::Link(rooms.map(|room| self.plan.places[room]));
        Slots::new(self.passages.iter().map(|rooms| (link(rooms), Holding::Open { lowest: 0, highest: 1 })).collect())
    }

    /// Rooms that are all joined, by one passage fewer than they are, have one way between any two.
    fn solutions(&self, _: Budget) -> Solutions {
        let (steps, answer) = (self.explore(), self.answer_of(&self.way()));
        if steps.len() < self.plan.places.len() {
            Solutions::None
        } else if self.passages.len() < steps.len() {
            Solutions::One(answer)
        } else {
            Solutions::Several(answer, vec![1; self.passages.len()])
        }
    }

    fn logic(&self) -> Option<&dyn Logic> {
        None
    }

    fn effort_at(&self, level: Level) -> Option<u32> {
        let forks = self.real_forks();
        forks_of(level, &self.plan).contains(&forks).then_some(forks as u32)
    }

    fn opening(&self) -> Vec<Mark> {
        let way = self.way();
        let (slots, begun) = (self.slots(), self.answer_of(&way[..way.len() * 3 / 5]));
        slots.open().zip(begun).filter(|&(_, value)| value == 1).map(|(slot, value)| Mark { slot, value }).collect()
    }

    fn draw(&self, view: View, ruling: &Ruling) -> Drawing {
        figure::draw(self, view, ruling)
    }

    fn ends(&self, slot: Slot) -> [Point; 2] {
        slot.link().map_or(slot.ends(), |places| places.map(|place| self.plan.tiling.middle(place)))
    }

    fn gates(&self) -> Option<[Point; 2]> {
        Some(figure::gates(self).map(|(room, wall)| {
            let door = self.plan.tiling.walls(self.plan.places[room])[wall];
            door.from.between(door.to)
        }))
    }

    fn signature(&self, signature: &mut Signature) {
        signature.as_it_stands(self.passages.as_flattened().iter().flat_map(|&room| (room as u16).to_le_bytes()));
    }
}
