//! A logic grid as the rest of the program sees it, and its rules for the proof.
//!
//! The columns of the staircase have all categories but the first. Its rows have the first, and then the others from
//! the last down to the third.

use super::clue::{Claim, Item, Shape};
use super::stories::{self, Story};
use super::{KIND, figure};
use crate::board::{
    self, Answer, Board, Budget, Category, Cell, Frame, Group, Holding, Input, Kind, Listing, Logic, Ruling, Signature,
    Size, Slot, Slots, Solutions, View,
};
use crate::canvas::Drawing;
use crate::kinds::constraints::{Fact, Model};
use crate::words::{Language, Phrase, key, phrase};

pub struct Clue {
    pub claim: Claim,
    pub text: String,
}

pub struct LogicGrid {
    /// All have equally many items.
    pub categories: Vec<Category>,
    pub clues: Vec<Clue>,
    pub story: Option<String>,
    /// Of a mystery: what follows the clues, and what the key says.
    pub question: Option<String>,
    pub ending: Option<String>,
}

impl Shape {
    pub fn staircase(self) -> Size {
        Size::square((self.categories - 1) * self.items)
    }

    pub fn of_row(self, row: usize) -> Item {
        (self.categories - row / self.items) % self.categories * self.items + row % self.items
    }

    /// Of its row and of its column, unless the staircase has no box there.
    pub fn items_at(self, cell: Cell) -> Option<[Item; 2]> {
        let (row, col) = (self.of_row(cell.row.into()), self.items + usize::from(cell.col));
        (row < self.items || self.category(col) < self.category(row)).then_some([row, col])
    }

    /// Where two items meet, unless they are of one category.
    pub fn cell(self, one: Item, other: Item) -> Option<Cell> {
        let (low, high) = (one.min(other), one.max(other));
        let (row, col) = if low < self.items { (low, high) } else { (self.of_row(high), low) };
        (self.category(low) != self.category(high)).then(|| Cell::new(row, col - self.items))
    }
}

impl LogicGrid {
    pub fn shape(&self) -> Shape {
        Shape { categories: self.categories.len(), items: self.categories[0].items.len() }
    }

    pub fn name(&self, item: Item) -> &str {
        &self.categories[self.shape().category(item)].items[item % self.shape().items]
    }

    pub fn claims(&self) -> Vec<Claim> {
        self.clues.iter().map(|clue| clue.claim.clone()).collect()
    }

    /// From the person of each item.
    pub fn answer_of(&self, people: &[usize]) -> Answer {
        let has_dot = |cell: Cell| self.shape().items_at(cell).is_some_and(|[one, other]| people[one] == people[other]);
        self.size().cells().map(|cell| has_dot(cell).into()).collect()
    }

    /// For each person, their item in every category.
    pub fn table(&self, answer: &[u8]) -> Vec<Vec<Item>> {
        let (shape, width) = (self.shape(), self.size().width);
        let row = |person: usize| {
            [person]
                .into_iter()
                .chain((0..width).filter(|col| answer[person * width + col] == 1).map(|col| col + shape.items))
                .collect()
        };
        (0..shape.items).map(row).collect()
    }

    fn model(&self) -> Model {
        let (shape, mut model) = (self.shape(), Model::new(self.slots(), |_| 0));
        let with = |model: &Model, one: Item, other: Item| match shape.cell(one, other) {
            Some(cell) => model.holds(cell, 1),
            None if one == other => model.always(),
            None => !model.always(),
        };
        let of = |category: usize| category * shape.items..(category + 1) * shape.items;
        for item in 0..shape.count() {
            for category in (0..shape.categories).filter(|&category| category != shape.category(item)) {
                model.exactly(1, &Vec::from_iter(of(category).map(|other| with(&model, item, other))));
            }
        }
        // The lower steps of the staircase follow from its first.
        for [one, other] in
            self.size().cells().filter_map(|cell| shape.items_at(cell)).filter(|items| items[0] >= shape.items)
        {
            of(0).for_each(|name| {
                model.any([!with(&model, name, one), !with(&model, name, other), with(&model, one, other)])
            });
        }
        for Clue { claim, .. } in &self.clues {
            let (items, by) = (claim.items(), if let Claim::Before { order, .. } = claim { *order } else { 0 });
            for number in 0..shape.items.pow(items.len() as u32) {
                let people =
                    Vec::from_iter((0..items.len() as u32).map(|at| number / shape.items.pow(at) % shape.items));
                if !claim.holds(&people) {
                    let denial =
                        items.iter().zip(people).map(|(&item, person)| !with(&model, item, by * shape.items + person));
                    model.any(Vec::<Fact>::from_iter(denial));
                }
            }
        }
        model
    }
}

impl Board for LogicGrid {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        self.shape().staircase()
    }

    fn input(&self) -> Input<'_> {
        Input::Shade { filled: key!("dot"), empty: key!("cross_mark") }
    }

    fn slots(&self) -> Slots {
        let shape = self.shape();
        Slots::of_cells(self.size(), |cell| {
            shape.items_at(cell).map_or(Holding::Absent, |_| Holding::Open { lowest: 0, highest: 1 })
        })
    }

    fn solutions(&self, budget: Budget) -> Solutions {
        self.model().solutions(budget)
    }

    fn logic(&self) -> Option<&dyn Logic> {
        Some(self)
    }

    fn frame(&self) -> Frame {
        let longest = |texts: &mut dyn Iterator<Item = &String>| {
            texts.map(|text| text.chars().count()).fold(figure::USUAL_WORD, usize::max)
        };
        let items = longest(&mut self.categories.iter().flat_map(|category| &category.items));
        let Shape { categories: width, items: height } = self.shape();
        figure::frame(
            Size { width, height },
            longest(&mut self.categories.iter().map(|category| &category.name)),
            items,
        )
    }

    fn draw(&self, view: View, ruling: &Ruling) -> Drawing {
        figure::draw(self, view, ruling)
    }

    fn slot_name(&self, slot: Slot) -> Phrase {
        let items = slot.cell().and_then(|cell| self.shape().items_at(cell));
        items.map_or(Phrase::Blank, |[one, other]| phrase!("box_of", one = self.name(one), other = self.name(other)))
    }

    fn listing(&self) -> Option<Listing> {
        let prose = |text: &Option<String>| text.as_ref().map(|text| Group::of_words(None, [text].into_iter()));
        let items =
            (1_usize..).zip(&self.clues).map(|(number, clue)| [number.to_string(), clue.text.clone()]).collect();
        Some(Listing::Clues(
            prose(&self.story)
                .into_iter()
                .chain([Group { heading: None, items }])
                .chain(prose(&self.question))
                .collect(),
        ))
    }

    /// The title of its story, if that is one of ours.
    fn topic(&self) -> Option<&str> {
        let intro = self.story.as_ref()?;
        let is_told = |story: &&Story| story.intro.split("{N}").all(|part| intro.contains(part));
        stories::all().iter().find(is_told).map(|story| story.title)
    }

    fn remark(&self, _: Language) -> Option<String> {
        self.ending.clone()
    }

    fn clues(&self) -> Vec<board::Clue> {
        let texts = self.story.iter().chain(self.clues.iter().map(|clue| &clue.text)).chain(&self.question);
        texts.map(|text| board::Clue::on_cells([], text.as_str().into())).collect()
    }

    fn signature(&self, signature: &mut Signature) {
        let clues = crate::board::distinct(self.clues.iter().map(|clue| format!("{:?}", clue.claim)));
        signature.as_it_stands(format!("{:?}{clues:?}", self.categories).bytes());
    }
}
