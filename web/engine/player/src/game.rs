//! One puzzle as it is played.

use thermobook::board::{Board, Holding, Input, Mark, Slot, Slots, View};
use thermobook::export::screen;
use thermobook::problem::Problem;
use thermobook::puzzle::entries::verdict_on;
use thermobook::puzzle::{Id, NextMove, Puzzle, rules};
use thermobook::words::Words;

use crate::signs::Signs;
use crate::types::{self, Caption, Check, Drawn, Hint, Marks};

pub struct Game {
    pub puzzle: Puzzle,
    slots: Slots,
}

pub fn caption(id: Id, words: &Words) -> Caption {
    let description = id.recipe.description();
    Caption {
        id: id.to_string(),
        kind: words.get(description.kind.label()).into(),
        level: words.get(id.recipe.target().level.label()).into(),
        width: description.size.width,
        height: description.size.height,
    }
}

fn values(holding: Holding) -> Vec<u8> {
    if let Holding::Open { lowest, highest } = holding { (lowest..=highest).collect() } else { Vec::new() }
}

impl Game {
    pub fn new(id: Id) -> Result<Self, Problem> {
        let puzzle = Puzzle::make(id)?;
        Ok(Self { slots: puzzle.board().slots(), puzzle })
    }

    fn board(&self) -> &dyn Board {
        self.puzzle.board()
    }

    fn numbered(&self, marks: &[Mark]) -> Vec<types::Mark> {
        marks
            .iter()
            .filter_map(|mark| Some(types::Mark(self.slots.number(mark.slot)? as i64, mark.value.into())))
            .collect()
    }

    /// They come from a browser's storage, so one may name no open slot or no value.
    fn marks(&self, numbered: &[types::Mark]) -> Vec<Mark> {
        let mark = |&types::Mark(number, value): &types::Mark| {
            let &(slot, holding) = self.slots.all().get(usize::try_from(number).ok()?)?;
            Some(Mark { slot, value: u8::try_from(value).ok().filter(|value| values(holding).contains(value))? })
        };
        numbered.iter().filter_map(mark).collect()
    }

    fn settled(&self, marks: &Marks) -> Vec<Mark> {
        self.slots.settled(self.puzzle.answer(), &self.marks(&marks.entries))
    }

    fn wrong(&self, entries: &[Mark]) -> Vec<Slot> {
        self.slots.wrong(self.puzzle.answer(), entries)
    }

    fn described_slots(&self, words: &Words) -> Vec<Option<types::Slot>> {
        let describe = |(&(slot, holding), &answer): (&(Slot, Holding), &u8)| {
            (holding != Holding::Absent).then(|| types::Slot {
                name: words.say(&slot.name(self.board().size())),
                printed: (holding == Holding::Printed).then_some(answer),
                values: values(holding),
                clues: Vec::new(),
                ends: slot.ends().map(|end| [end.x, end.y]),
            })
        };
        let mut slots: Vec<_> = self.slots.all().iter().zip(self.puzzle.answer()).map(describe).collect();
        for clue in self.board().clues() {
            let text = words.say(&clue.text);
            for number in clue.slots.iter().filter_map(|&slot| self.slots.number(slot)) {
                slots[number].iter_mut().for_each(|slot| slot.clues.push(text.clone()));
            }
        }
        slots
    }

    pub fn describe(&self, words: &Words) -> Result<Option<types::Puzzle>, Problem> {
        let board = self.board();
        let (size, input) = (board.size(), board.input());
        let mut all: Vec<_> = self.slots.all().iter().flat_map(|&(_, holding)| values(holding)).collect();
        // A 0 that need not be marked comes last.
        all.sort_by_key(|&value| (value == 0 && input != Input::Digits, value));
        all.dedup();
        let area = screen::area(board, &Signs);
        Ok(Some(types::Puzzle {
            caption: caption(self.puzzle.id(), words),
            rules: words.say(&rules(board)),
            input: match input {
                Input::Digits => types::Input::Digits,
                Input::Shade { .. } => types::Input::Shade,
                Input::Lines => types::Input::Lines,
                Input::Letters | Input::Trace => return Ok(None),
            },
            values: all
                .into_iter()
                .map(|value| types::Value { value, name: words.say(&input.value_name(value).sentence()) })
                .collect(),
            slots: self.described_slots(words),
            row_names: (0..size.height).map(|row| words.row_mark(row)).collect(),
            column_names: (0..size.width).map(|col| words.column_mark(col)).collect(),
            area: [area.x, area.y, area.width, area.height].map(|length| length / screen::CELL),
            picture: screen::picture(board, View::Puzzle, &Signs)?,
        }))
    }

    pub fn draw(&self, marks: &Marks) -> Result<Drawn, Problem> {
        let placed = self.marks(&marks.entries);
        let struck = self.marks(&marks.struck);
        let is_open = |slot: Slot| placed.iter().all(|entry| entry.slot != slot);
        let mut notes = [self.marks(&marks.notes), struck.clone()].concat();
        notes.retain(|note| is_open(note.slot));
        let view = View::Solving { placed: &placed, notes: &notes, struck: &struck };

        let left: Vec<_> =
            self.slots.open().filter(|&slot| is_open(slot)).map(|slot| Mark { slot, value: 0 }).collect();
        let is_done = left.is_empty() || self.board().input() != Input::Digits && self.wrong(&left).is_empty();
        Ok(Drawn {
            picture: screen::picture(self.board(), view, &Signs)?,
            is_solved: is_done && self.wrong(&placed).is_empty(),
            is_full: left.is_empty(),
        })
    }

    pub fn check(&self, marks: &Marks, words: &Words) -> Check {
        let wrong = self.wrong(&self.settled(marks));
        let text = words.say(&verdict_on(self.board(), &wrong));
        Check { text, wrong: wrong.into_iter().filter_map(|slot| self.slots.number(slot)).collect() }
    }

    pub fn hints(&self, marks: &Marks, words: &Words) -> Vec<Hint> {
        let entries = self.settled(marks);
        if !self.wrong(&entries).is_empty() {
            return Vec::new();
        }
        let Some(next_move) = NextMove::new(self.board(), &entries) else { return Vec::new() };
        let [look, idea, result] = next_move.hints(words);
        let key = next_move.key_step();
        let cells: Vec<_> = key.reason.evidence.iter().map(|cell| cell.index(self.board().size().width)).collect();
        // A step that fills a slot keeps what it strikes to itself.
        let struck = self.numbered(if key.placed.is_empty() { &key.struck } else { &[] });
        vec![
            Hint { text: look.text, cells: cells.clone(), struck: Vec::new(), placed: Vec::new() },
            Hint { text: idea.text, cells, struck, placed: Vec::new() },
            Hint { text: result.text, cells: Vec::new(), struck: Vec::new(), placed: self.numbered(&result.placed) },
        ]
    }
}
