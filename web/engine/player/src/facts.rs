//! All that stays the same while a puzzle is played.

use thermobook::board::{Clue, Holding, Input, Listing, Mark, Slot, View, distinct};
use thermobook::export::screen;
use thermobook::problem::Problem;
use thermobook::puzzle::rules;
use thermobook::words::{Phrase, Words};

use crate::game::{Game, values};
use crate::signs::{self, Signs};
use crate::types::{self, Caption, Group, Item, Value};

impl Game {
    fn described_slots(&self, words: &Words) -> Vec<Option<types::Slot>> {
        let board = self.board();
        let describe = |(&(slot, holding), &answer): (&(Slot, Holding), &u32)| {
            (holding != Holding::Absent).then(|| types::Slot {
                name: words.say(&board.slot_name(slot)),
                printed: (holding == Holding::Printed).then_some(answer),
                tie: board.tie(slot),
                clues: Vec::new(),
                ends: board.ends(slot).map(|end| [end.x, end.y]),
            })
        };
        let mut slots: Vec<_> = self.slots.all().iter().zip(&self.answer).map(describe).collect();
        for clue in board.clues() {
            let text = words.say(&clue.text);
            for number in clue.slots.iter().filter_map(|&slot| self.slots.number(slot)) {
                slots[number].iter_mut().for_each(|slot| slot.clues.push(text.clone()));
            }
        }
        slots
    }

    /// A keypad of just the grid's own letters would give them away.
    fn letter_keys(&self) -> Vec<Value> {
        let used = self.answer.iter().filter_map(|&code| char::from_u32(code)).filter(|&sign| sign != '#');
        let mut letters = Vec::from_iter(used);
        for alphabet in ['A'..='Z', 'Α'..='Ω', 'А'..='Я'] {
            if letters.iter().any(|letter| alphabet.contains(letter)) {
                letters.extend(alphabet.filter(|letter| letter.is_uppercase()));
            }
        }
        distinct(letters)
            .into_iter()
            .map(|letter| Value { value: letter.into(), name: letter.into(), look: None, colour: None })
            .collect()
    }

    /// Each kind chooses its own, so it is read from what such a mark adds to a picture.
    fn colour(&self, value: u8) -> Option<String> {
        let board = Some(self.board()).filter(|board| matches!(board.input(), Input::Shade { .. } | Input::Lines))?;
        let &(slot, _) = self.slots.all().iter().find(|&&(_, holding)| values(holding).contains(&value))?;
        let picture = |placed: &[Mark]| signs::picture(board, View::Solving { placed, notes: &[], struck: &[] }, &[]);
        let (blank, marked) = (picture(&[]).ok()?, picture(&[Mark { slot, value }]).ok()?);
        let added = marked.lines().find(|line| !blank.contains(line))?;
        added[added.find('#')?..].split('"').next().map(String::from)
    }

    fn keys(&self, words: &Words) -> Vec<Value> {
        let input = self.board().input();
        if input == Input::Letters {
            return self.letter_keys();
        }
        let all = distinct(self.slots.all().iter().flat_map(|&(_, holding)| values(holding)));
        // A 0 that need not be marked comes last.
        let is_last = |value: &u8| *value == 0 && input != Input::Digits;
        let key = |&value: &u8| {
            let name = input.value_name(value);
            let look = if let Phrase::Word(key) = &name { Some(key.name()) } else { None };
            Value { value: value.into(), look, colour: self.colour(value), name: words.say(&name.sentence()) }
        };
        all.iter().filter(|value| !is_last(value)).chain(all.iter().filter(|value| is_last(value))).map(key).collect()
    }

    fn listing(&self, words: &Words) -> Vec<Group> {
        let Some(Listing::Words(groups) | Listing::Clues(groups)) = self.board().listing() else { return Vec::new() };
        let mut clues = self.board().clues().into_iter();
        let mut item = |[label, text]: [String; 2]| {
            let slots = clues.next().map(|clue| clue.slots).unwrap_or_default();
            Item { label, text, slots: slots.into_iter().filter_map(|slot| self.slots.number(slot)).collect() }
        };
        let mut listing = Vec::new();
        for group in groups {
            let heading = group.heading.map(|heading| words.say(&heading));
            listing.push(Group { heading, items: group.items.into_iter().map(&mut item).collect() });
        }
        listing
    }

    fn pictured(&self, words: &Words) -> Vec<Item> {
        let board = Some(self.board()).filter(|board| board.input() == Input::Letters && board.listing().is_none());
        let item = |clue: Clue| {
            let slots = clue.slots.into_iter().filter_map(|slot| self.slots.number(slot)).collect();
            Item { label: String::new(), text: words.say(&clue.text), slots }
        };
        board.into_iter().flat_map(|board| board.clues()).filter(|clue| clue.slots.len() > 1).map(item).collect()
    }

    pub fn describe(&self, words: &Words) -> Result<types::Puzzle, Problem> {
        let board = self.board();
        let (size, area) = (board.size(), screen::area(board, View::Puzzle, &Signs::default()));
        Ok(types::Puzzle {
            caption: Caption { width: size.width, height: size.height, ..self.source.caption(words) },
            rules: words.say(&rules(board)),
            input: match board.input() {
                Input::Digits => types::Input::Digits,
                Input::Shade { .. } => types::Input::Shade,
                Input::Lines => types::Input::Lines,
                Input::Letters => types::Input::Letters,
                Input::Trace { .. } => types::Input::Trace,
                Input::Seek { .. } => types::Input::Seek,
            },
            has_hints: board.logic().is_some(),
            values: self.keys(words),
            slots: self.described_slots(words),
            listing: self.listing(words),
            pictured: self.pictured(words),
            is_in_lines: board.is_in_lines(),
            letters: if let Input::Seek { letters } = board.input() { letters.into() } else { Vec::new() },
            start: if let Input::Trace { start } = board.input() { Some([start.x, start.y]) } else { None },
            remark: board.remark(words.language),
            row_names: (0..size.height)
                .filter(|_| !board.frame().is_told_in_lines())
                .map(|row| words.row_mark(row))
                .collect(),
            column_names: (0..size.width).map(|col| words.column_mark(col)).collect(),
            area: [area.x, area.y, area.width, area.height].map(|length| length / screen::CELL),
            picture: signs::picture(board, View::Puzzle, &[])?,
        })
    }
}
