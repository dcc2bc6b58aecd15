//! One puzzle as it is played.

use serde_json::{Value, json};
use thermobook::board::{Board, Cell, Mark, View};
use thermobook::export::screen;
use thermobook::problem::Problem;
use thermobook::puzzle::entries::{verdict_on, wrong_cells};
use thermobook::puzzle::{Id, NextMove, Puzzle, rules};
use thermobook::words::Words;

use crate::clues;
use crate::signs::Signs;

pub struct Game {
    pub puzzle: Puzzle,
    /// The cells that the reader has to fill.
    blanks: Vec<Cell>,
    /// What can go into them. A cell whose answer is 0 stays empty, and need not be marked.
    values: Vec<u8>,
}

pub fn caption(id: Id, words: &Words) -> Value {
    let description = id.recipe.description();
    json!({
        "id": id.to_string(),
        "kind": words.get(description.kind.label()),
        "level": words.get(id.recipe.target().level.label()),
        "width": description.size.width,
        "height": description.size.height,
    })
}

impl Game {
    pub fn new(id: Id) -> Result<Self, Problem> {
        let puzzle = Puzzle::make(id)?;
        let blanks = puzzle.board().blanks();
        let highest = puzzle.answer().iter().copied().max().unwrap_or(0);
        let values = if highest > 1 { (1..=highest).collect() } else { vec![1, 0] };
        Ok(Self { puzzle, blanks, values })
    }

    fn board(&self) -> &dyn Board {
        self.puzzle.board()
    }

    fn index(&self, cell: Cell) -> usize {
        cell.index(self.board().size().width)
    }

    fn indices(&self, cells: &[Cell]) -> Vec<usize> {
        cells.iter().map(|&cell| self.index(cell)).collect()
    }

    fn pairs(&self, marks: &[Mark]) -> Value {
        marks.iter().map(|mark| json!([self.index(mark.cell), mark.value])).collect()
    }

    /// Pairs come from a browser's storage, so one may name no blank or no value.
    fn marks(&self, pairs: &[u16]) -> Vec<Mark> {
        let mark = |pair: &[u16]| {
            let cell = *self.blanks.iter().find(|&&cell| self.index(cell) == usize::from(pair[0]))?;
            let value = *self.values.iter().find(|&&value| u16::from(value) == pair[1])?;
            Some(Mark { cell, value })
        };
        pairs.chunks_exact(2).filter_map(mark).collect()
    }

    pub fn describe(&self, words: &Words) -> Result<Value, Problem> {
        let board = self.board();
        let size = board.size();
        let cell = |cell: Cell| {
            let answer = self.puzzle.answer()[self.index(cell)];
            let is_blank = self.blanks.contains(&cell);
            let exists = self.values.contains(&answer);
            exists.then(|| json!({"name": words.say(&cell.into()), "printed": (!is_blank).then_some(answer)}))
        };
        let area = screen::area(board, &Signs);
        let mut description = caption(self.puzzle.id(), words);
        description["rules"] = words.say(&rules(board)).into();
        description["values"] = self.values.clone().into();
        description["cells"] = size.cells().map(cell).collect();
        description["clues"] = clues::of(board).into();
        description["rowNames"] = (0..size.height).map(|row| words.row_mark(row)).collect();
        description["columnNames"] = (0..size.width).map(|col| words.column_mark(col)).collect();
        description["area"] = [area.x, area.y, area.width, area.height].map(|length| length / screen::CELL).into();
        description["picture"] = screen::picture(board, View::Puzzle, &Signs)?.into();
        Ok(description)
    }

    pub fn draw(&self, entries: &[u16], notes: &[u16], struck: &[u16]) -> Result<Value, Problem> {
        let placed = self.marks(entries);
        let struck = self.marks(struck);
        let is_open = |cell: Cell| placed.iter().all(|entry| entry.cell != cell);
        let mut notes = [self.marks(notes), struck.clone()].concat();
        notes.retain(|note| is_open(note.cell));
        let view = View::Solving { placed: &placed, notes: &notes, struck: &struck };

        let is_right = wrong_cells(self.board(), self.puzzle.answer(), &placed).is_empty();
        let may_stay_open = |cell: Cell| self.puzzle.answer()[self.index(cell)] == 0;
        Ok(json!({
            "picture": screen::picture(self.board(), view, &Signs)?,
            "isSolved": is_right && self.blanks.iter().all(|&cell| !is_open(cell) || may_stay_open(cell)),
            "isFull": placed.len() == self.blanks.len(),
        }))
    }

    pub fn check(&self, entries: &[u16], words: &Words) -> Value {
        let wrong = wrong_cells(self.board(), self.puzzle.answer(), &self.marks(entries));
        json!({"text": words.say(&verdict_on(&wrong)), "wrong": self.indices(&wrong)})
    }

    pub fn hints(&self, entries: &[u16], words: &Words) -> Vec<Value> {
        let entries = self.marks(entries);
        if !wrong_cells(self.board(), self.puzzle.answer(), &entries).is_empty() {
            return Vec::new();
        }
        let Some(next_move) = NextMove::new(self.board(), &entries) else { return Vec::new() };
        let [look, idea, result] = next_move.hints(self.board(), words);
        let key = next_move.key_step();
        let evidence = self.indices(&key.reason.evidence);
        // A step that fills a cell keeps what it strikes to itself.
        let struck = self.pairs(if key.placed.is_empty() { &key.struck } else { &[] });
        let cells: Vec<_> = result.placed.iter().map(|mark| mark.cell).collect();
        vec![
            json!({"text": look.text, "cells": evidence, "struck": [], "placed": []}),
            json!({"text": idea.text, "cells": evidence, "struck": struck, "placed": []}),
            json!({"text": result.text, "cells": self.indices(&cells), "struck": [], "placed": self.pairs(&result.placed)}),
        ]
    }
}
