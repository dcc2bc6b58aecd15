//! The verdict on a puzzle and the way through it, as text or as JSON.

use serde_json::{Value, json};

use super::entries::{some_slots, verdict_on};
use super::told::{Misstated, Told};
use super::{MarkWriter, Verdict};
use crate::board::{Board, Budget, Edition, Goal, Input, Json, Mark, Slot, Solutions, Step};
use crate::input::Keyword;
use crate::words::{Phrase, Words};

/// How much of the solve to explain.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Verdict,
    Hint,
    Steps,
}

pub struct Report<'a> {
    board: &'a dyn Board,
    told: &'a Told,
    detail: Detail,
    pub verdict: Verdict,
    steps: Vec<Step>,
    /// Why there is no solution, if logic finds it.
    clash: Option<Phrase>,
    check: Check,
}

/// What was found of a reader's entries.
enum Check {
    NotAsked,
    /// The puzzle has no single solution to hold them against.
    Impossible,
    Wrong(Vec<Slot>),
}

impl<'a> Report<'a> {
    /// `entries` are what a reader has filled in.
    pub fn new(
        board: &'a dyn Board,
        told: &'a Told,
        entries: Option<&[Mark]>,
        detail: Detail,
        edition: Edition,
        budget: Budget,
    ) -> Self {
        let verdict = Verdict::of(board, edition, budget);
        let (check, entries) = match (entries, &verdict.solutions) {
            (None, _) => (Check::NotAsked, Vec::new()),
            (Some(entries), Solutions::One(answer)) => {
                let entries = board.slots().settled(board.input(), answer, entries);
                (Check::Wrong(board.slots().wrong(answer, &entries)), entries)
            }
            (Some(entries), _) => (Check::Impossible, entries.into()),
        };
        let is_broken = verdict.solutions == Solutions::None;
        let mut report = Self { board, told, detail, verdict, steps: Vec::new(), clash: None, check };
        // A step from a mistaken grid would lead further astray, so that gets none.
        if report.is_held_up() {
            return report;
        }
        if is_broken || detail == Detail::Steps {
            let walk = board.walk(&entries, Goal::End);
            report.clash = walk.clash;
            if detail == Detail::Steps {
                report.steps = walk.steps;
            }
        } else if detail == Detail::Hint {
            report.steps = super::way::next_steps(board, &entries);
        }
        report
    }

    /// Whether there are entries that are not known to be right.
    fn is_held_up(&self) -> bool {
        match &self.check {
            Check::NotAsked => false,
            Check::Impossible => true,
            Check::Wrong(cells) => !cells.is_empty(),
        }
    }

    pub fn json(&self, words: &Words) -> Value {
        let Verdict { solutions, grade } = &self.verdict;
        let mut line = json!({
            "solutions": solutions.count(),
            "solution": if let Solutions::One(answer) = solutions { self.board.solution(answer) } else { Value::Null },
            "level": grade.map(|grade| grade.level.name()),
            "effort": grade.map(|grade| grade.effort),
            "kind": self.board.kind().name,
            "rules": words.say(&super::rules(self.board)),
            "unread": self.told.unread,
            "misstated": self.misstated().map(|misstated| match misstated {
                Misstated::Slots(cells) => cells.iter().map(|slot| slot.json()).collect(),
                Misstated::Length => Vec::new(),
            }),
        });
        match &self.check {
            Check::NotAsked => {}
            Check::Impossible => line["wrong"] = Value::Null,
            Check::Wrong(cells) => line["wrong"] = cells.iter().map(|slot| slot.json()).collect(),
        }
        let mut marks = MarkWriter::new(self.board);
        let mut step = |step: &Step| {
            let mut keys = Json::from_iter([
                ("technique".into(), step.reason.technique.name().into()),
                ("text".into(), words.say(&step.sentence()).into()),
            ]);
            keys.extend(marks.keys(&step.placed, Some(&step.struck)));
            if !step.clues.is_empty() {
                keys.insert("clues".into(), step.clues.clone().into());
            }
            keys
        };
        match self.detail {
            Detail::Verdict => {}
            Detail::Steps => line["steps"] = self.steps.iter().map(step).collect(),
            Detail::Hint => {
                line["steps"] = self.steps.iter().take(1).map(&mut step).collect();
                line["then"] = self.steps.iter().skip(1).map(step).collect();
            }
        }
        line
    }

    pub fn text(&self, words: &Words) -> String {
        let mut lines = vec![self.summary(words)];
        lines.extend(self.grounds(words));
        lines.extend(self.on_entries(words));
        if self.is_held_up() {
            return lines.join("\n");
        }
        for (number, step) in (1..).zip(&self.steps) {
            let lead = match (self.detail, number) {
                (Detail::Hint, 1) => "Next.".into(),
                (Detail::Hint, _) => "Then.".into(),
                _ => format!("{number:3}."),
            };
            let technique = words.get(step.reason.technique.label);
            lines.push(format!("{lead} {technique}: {}", words.say(&step.sentence())));
        }
        let has_no_hint = self.detail == Detail::Hint && self.steps.is_empty();
        match (&self.verdict.solutions, self.verdict.grade) {
            (Solutions::One(_), Some(_)) if has_no_hint => lines.push("The grid is complete.".into()),
            (Solutions::One(_), None) if has_no_hint && self.board.logic().is_none() => {
                lines.push("This kind has no steps to explain. Leave out --hint to see the answer.".into());
            }
            (Solutions::One(_) | Solutions::Several(..), None) if has_no_hint || self.detail == Detail::Steps => {
                lines.push("Logic gets no further from here.".into());
            }
            _ => {}
        }
        if let Solutions::One(answer) = &self.verdict.solutions
            && self.detail != Detail::Hint
        {
            lines.extend(self.board.text_rows(answer));
        }
        lines.join("\n")
    }

    fn misstated(&self) -> Option<Misstated> {
        let Solutions::One(answer) = &self.verdict.solutions else { return None };
        self.told.misstated(self.board, answer)
    }

    /// What the verdict rests on, and what in the file speaks against it.
    fn grounds(&self, words: &Words) -> Vec<String> {
        let mut lines = vec![format!("Rules applied: {}.", words.get(self.board.kind().label))];
        if let Some(prose) = &self.told.unread {
            lines[0] += &format!(" {}", words.say(&super::rules(self.board)));
            lines.push(
                "The file also says this, which was not read. If it changes a rule, the verdict does not hold:".into(),
            );
            lines.extend(prose.lines().map(|line| format!("  > {}", line.replace(char::is_control, " "))));
        }
        lines.extend(
            self.misstated().map(|misstated| format!("A typo? The stated solution {}.", misstated.cause(self.board))),
        );
        lines
    }

    fn on_entries(&self, words: &Words) -> Option<String> {
        Some(match &self.check {
            Check::NotAsked => return None,
            Check::Impossible => "Entries can be checked only in a puzzle with one solution.".into(),
            Check::Wrong(cells) => words.say(&verdict_on(self.board, cells)),
        })
    }

    fn summary(&self, words: &Words) -> String {
        match (&self.verdict.solutions, self.verdict.grade, &self.clash) {
            (Solutions::One(_), Some(grade), _) => {
                format!("One solution. Level: {}, effort {}.", grade.level.name(), grade.effort)
            }
            (Solutions::One(_), None, _) if self.board.logic().is_none() => "One solution.".into(),
            (Solutions::One(_), None, _) => "One solution, but logic up to the expert level does not finish it.".into(),
            (Solutions::Several(first, second), ..) => {
                format!("Several solutions: {}.", self.difference(first, second))
            }
            (Solutions::None, _, Some(clash)) => format!("No solution: {}.", words.say(clash)),
            (Solutions::None, _, None) => {
                "No solution. Logic finds no single broken line or cell, but every way to fill the grid fails.".into()
            }
            (Solutions::Unknown, ..) => "Unknown: the search passed its budget.".into(),
        }
    }

    fn difference(&self, first: &[u8], second: &[u8]) -> String {
        let Some(&(slot, values)) = self.board.slots().differences(first, second).first() else { return String::new() };
        let input = self.board.input();
        let [one, other] = values.map(|value| Words::default().say(&input.value_name(value)));
        match input {
            Input::Digits | Input::Letters => {
                format!("{} holds {one} in one and {other} in another", some_slots(self.board, &[slot]))
            }
            Input::Shade { .. } => {
                format!("{} is {one} in one and {other} in another", some_slots(self.board, &[slot]))
            }
            Input::Lines | Input::Trace { .. } | Input::Seek { .. } => format!(
                "there is {one} {} in one, and {other} in another",
                Words::default().say(&self.board.slot_name(slot))
            ),
        }
    }
}
