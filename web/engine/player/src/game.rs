//! One puzzle as it is played.

use thermobook::board::{Board, Holding, Input, Mark, Slot, Slots, View};
use thermobook::problem::Problem;
use thermobook::puzzle::Way;
use thermobook::puzzle::entries::verdict_on;
use thermobook::words::Words;

use crate::signs;
use crate::source::{Source, Verified};
use crate::types::{self, Check, Drawn, Hint, Marks};

pub struct Game {
    pub source: Source,
    pub verified: Verified,
    pub slots: Slots,
    /// The value of each slot, as the page has it. A letter goes by its code, since a reader may write any.
    pub answer: Vec<u32>,
}

pub fn values(holding: Holding) -> Vec<u8> {
    if let Holding::Open { lowest, highest } = holding { (lowest..=highest).collect() } else { Vec::new() }
}

impl Game {
    pub fn new(typed: &str) -> Result<Self, Problem> {
        let source = Source::read(typed)?;
        let verified = source.verified()?;
        let (board, answer) = (verified.proved().board(), verified.proved().answer());
        let answer = match board.input() {
            Input::Letters => board.solution_rows(answer).concat().chars().map(u32::from).collect(),
            _ => answer.iter().map(|&value| value.into()).collect(),
        };
        Ok(Self { slots: board.slots(), answer, source, verified })
    }

    pub fn board(&self) -> &dyn Board {
        self.verified.proved().board()
    }

    fn solution(&self) -> &[u8] {
        self.verified.proved().answer()
    }

    fn numbered(&self, marks: &[Mark]) -> Vec<types::Mark> {
        marks
            .iter()
            .filter_map(|mark| Some(types::Mark(self.slots.number(mark.slot)? as i64, mark.value.into())))
            .collect()
    }

    /// They come from a browser's storage, so one may name no open slot or no value.
    fn mark(&self, types::Mark(number, value): types::Mark) -> Option<Mark> {
        let number = usize::try_from(number).ok()?;
        let &(slot, holding) = self.slots.all().get(number)?;
        let value = match (self.board().input(), holding) {
            (Input::Letters, Holding::Open { .. }) if value == i64::from(self.answer[number]) => {
                self.solution()[number]
            }
            // No letter has that value.
            (Input::Letters, Holding::Open { .. }) => 0,
            _ => u8::try_from(value).ok().filter(|value| values(holding).contains(value))?,
        };
        Some(Mark { slot, value })
    }

    fn marks(&self, numbered: &[types::Mark]) -> Vec<Mark> {
        numbered.iter().filter_map(|&mark| self.mark(mark)).collect()
    }

    fn settled(&self, marks: &Marks) -> Vec<Mark> {
        self.slots.settled(self.board().input(), self.solution(), &self.marks(&marks.entries))
    }

    fn wrong(&self, entries: &[Mark]) -> Vec<Slot> {
        self.slots.wrong(self.solution(), entries)
    }

    pub fn draw(&self, marks: &Marks) -> Result<Drawn, Problem> {
        let (board, placed, struck) = (self.board(), self.marks(&marks.entries), self.marks(&marks.struck));
        let is_open = |slot: Slot| placed.iter().all(|entry| entry.slot != slot);
        let mut notes = [self.marks(&marks.notes), struck.clone()].concat();
        notes.retain(|note| is_open(note.slot));
        let left: Vec<_> =
            self.slots.open().filter(|&slot| is_open(slot)).map(|slot| Mark { slot, value: 0 }).collect();
        let is_done = left.is_empty() || board.input() != Input::Digits && self.wrong(&left).is_empty();
        let picture = if board.input() == Input::Letters {
            let letter =
                |&mark: &types::Mark| Some((self.mark(mark)?.slot.cell()?, char::from_u32(mark.1.try_into().ok()?)?));
            signs::picture(board, View::Puzzle, &Vec::from_iter(marks.entries.iter().filter_map(letter)))
        } else {
            signs::picture(board, View::Solving { placed: &placed, notes: &notes, struck: &struck }, &[])
        };
        Ok(Drawn { picture: picture?, is_solved: is_done && self.wrong(&placed).is_empty(), is_full: left.is_empty() })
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
        let Some(way) = Way::onward(self.board(), entries) else { return Vec::new() };
        let [look, idea, result] = way.stages(words);
        let key = way.key_step();
        let cells: Vec<_> = key.reason.evidence.iter().map(|cell| cell.index(self.board().size().width)).collect();
        // A step that fills a slot keeps what it strikes to itself.
        let struck = self.numbered(if key.placed.is_empty() { &key.struck } else { &[] });
        let placed = &way.last_step().placed;
        let placed = if self.board().input() == Input::Letters {
            let letter = |types::Mark(number, _)| types::Mark(number, self.answer[number as usize].into());
            self.numbered(placed).into_iter().map(letter).collect()
        } else {
            // The step may settle a whole row, but the last hint names only its first slot.
            self.numbered(placed.get(..1).unwrap_or_default())
        };
        vec![
            Hint { text: look, cells: cells.clone(), struck: Vec::new(), placed: Vec::new() },
            Hint { text: idea, cells, struck, placed: Vec::new() },
            Hint { text: result, cells: Vec::new(), struck: Vec::new(), placed },
        ]
    }
}
