//! The way through a logic grid, in words.

use std::ops::ControlFlow;

use super::board::LogicGrid;
use super::clue::{Claim, Item};
use super::sheet::{Cause, Find, Method, Sheet, each};
use crate::board::{Answer, Board, CellMark, Edition, Goal, Grade, Level, Logic, Mark, Reason, Step, Technique, Walk};
use crate::words::{Phrase, key, phrase};

pub const fn technique(method: Method) -> Technique {
    Technique::new(match method {
        Method::OneEach => key!("one_each"),
        Method::Told => key!("plain_clue"),
        Method::LastBox => key!("last_box"),
        Method::Order => key!("in_order"),
        Method::Carry => key!("carry_over"),
        Method::Distance => key!("exact_distance"),
        Method::Either => key!("either_or"),
        Method::Pairs => key!("two_pairs"),
        Method::NothingShared => key!("nothing_shared"),
    })
}

/// Of the easiest technique that has one.
fn next(sheet: &mut Sheet, clues: &[Claim]) -> Option<Find> {
    let mut first = None;
    let mut found = |_: &mut Sheet, find: Find| {
        first = Some(find);
        ControlFlow::Break(())
    };
    let _ = Method::ALL.into_iter().try_for_each(|method| sheet.look(method, clues, &mut found));
    first
}

impl LogicGrid {
    fn sheet(&self, entries: &[Mark]) -> Sheet {
        let mut sheet = Sheet::new(self.shape());
        for CellMark { cell, value } in CellMark::among(entries) {
            if let Some([one, other]) = self.shape().items_at(cell) {
                sheet.mark(one, u32::from(value == 1) << other, u32::from(value == 0) << other);
            }
        }
        sheet
    }

    fn marks(&self, item: Item, others: u32, value: u8) -> impl Iterator<Item = Mark> {
        each(others).filter_map(move |other| Some(Mark { slot: self.shape().cell(item, other)?.into(), value }))
    }

    /// All that a sheet has.
    fn marks_of(&self, sheet: &Sheet) -> Vec<Mark> {
        let mark = |cell| {
            let [one, other] = self.shape().items_at(cell).filter(|&[one, other]| sheet.open(one) >> other & 1 == 0)?;
            Some(Mark { slot: crate::board::Slot::Cell(cell), value: (sheet.dots[one] >> other & 1) as u8 })
        };
        self.size().cells().filter_map(mark).collect()
    }

    fn said(&self, item: Item) -> Phrase {
        self.name(item).into()
    }

    fn deed(&self, item: Item, others: u32, is_dot: bool) -> Phrase {
        let (one, others) = (self.said(item), Phrase::All(each(others).map(|other| self.said(other)).collect()));
        if is_dot {
            phrase!("do_dot_box", one = one, others = others)
        } else {
            phrase!("do_cross_box", one = one, others = others)
        }
    }

    /// Why it holds, and the other items whose boxes show that.
    fn reason(&self, sheet: &Sheet, find: Find) -> (Phrase, Vec<(Item, u32)>) {
        let Find { item, dots, crosses, .. } = find;
        let (one, clue) = (self.said(item), find.clue.map_or(0, |at| at + 1));
        let any = |items: u32| Phrase::Any(each(items).map(|other| self.said(other)).collect());
        let heading = |category: usize| self.categories[category].name.as_str();
        match find.cause {
            Cause::Clue if dots != 0 => {
                (phrase!("step_clue_joins", clue = clue, one = one, other = any(dots)), Vec::new())
            }
            Cause::Clue => (phrase!("step_clue_parts", clue = clue, one = one, others = any(crosses)), Vec::new()),
            Cause::Dot(other) if find.method == Method::OneEach => {
                (phrase!("step_one_each", one = one, other = self.said(other)), vec![(item, 1 << other)])
            }
            Cause::Dot(other) => {
                let (other, boxes) = (self.said(other), vec![(item, 1 << other), (other, dots | crosses)]);
                match dots {
                    0 => (phrase!("step_carry_cross", one = one, other = other, others = any(crosses)), boxes),
                    _ => (
                        phrase!(
                            "step_carry_dot",
                            one = one,
                            other = other,
                            others = Phrase::All(each(dots).map(|own| self.said(own)).collect())
                        ),
                        boxes,
                    ),
                }
            }
            Cause::Last(category) => (
                phrase!("step_last_box", one = one, category = heading(category)),
                vec![(item, self.shape().all_of(category) & !dots)],
            ),
            Cause::Places(other) => {
                let order = self.shape().category(crosses.trailing_zeros() as usize);
                let (left, boxes) = (sheet.left(other, order), vec![(other, self.shape().all_of(order))]);
                (phrase!("step_places", clue = clue, one = one, other = self.said(other), places = any(left)), boxes)
            }
            Cause::OneOf([first, second]) => (
                phrase!("step_one_of", clue = clue, one = one, first = self.said(first), second = self.said(second)),
                Vec::new(),
            ),
            Cause::Settled([settled, other]) => {
                let (first, second) = (self.said(settled), self.said(other));
                let two = phrase!("step_one_of", clue = clue, one = one, first = first.clone(), second = second);
                let known = if dots == 0 {
                    phrase!("step_it_is", first = first)
                } else {
                    phrase!("step_it_is_not", first = first)
                };
                (Phrase::sentences([two, known]), vec![(item, 1 << settled)])
            }
            Cause::Apart(other, category) => {
                let [places, others] = [item, other].map(|own| any(sheet.left(own, category)));
                let boxes = [item, other].map(|own| (own, self.shape().all_of(category))).into();
                (
                    phrase!(
                        "step_nothing_shared",
                        one = one,
                        places = places,
                        other = self.said(other),
                        others = others
                    ),
                    boxes,
                )
            }
        }
    }

    fn step(&self, sheet: &Sheet, find: Find) -> Step {
        let Find { method, clue, item, dots, crosses, .. } = find;
        let placed = Vec::from_iter(self.marks(item, dots, 1).chain(self.marks(item, crosses, 0)));
        let (reason, boxes) = self.reason(sheet, find);
        let shown =
            boxes.into_iter().flat_map(|(item, others)| self.marks(item, others, 0)).chain(placed.iter().copied());
        let evidence = crate::board::distinct(shown.filter_map(|mark| mark.slot.cell()));
        let place =
            clue.map_or_else(|| phrase!("boxes_of", one = self.said(item)), |at| phrase!("clue_number", clue = at + 1));
        let deed =
            if let [only] = placed[..] { self.instruction(only) } else { self.deed(item, dots | crosses, dots != 0) };
        let message = Phrase::sentences([reason.clone(), phrase!("step_so", result = deed)]);
        Step {
            level: method.level(),
            placed,
            struck: Vec::new(),
            reason: Reason { technique: technique(method), evidence, place, message },
            clues: Vec::from_iter(clue.map(|at| at + self.story.iter().len())),
            nudge: Some(reason),
            basis: None,
        }
    }
}

impl Logic for LogicGrid {
    fn grade(&self, _: Edition) -> Option<(Grade, Answer)> {
        let (mut sheet, clues, mut grade) = (self.sheet(&[]), self.claims(), Grade { level: Level::Easy, effort: 0 });
        while let Some(find) = next(&mut sheet, &clues) {
            sheet.mark(find.item, find.dots, find.crosses);
            let level = find.method.level();
            grade = Grade {
                level: grade.level.max(level),
                effort: grade.effort + u32::from(find.clue.is_some()) + 2 * level as u32,
            };
        }
        let has_dot = |cell| self.shape().items_at(cell).is_some_and(|[one, other]| sheet.dots[one] >> other & 1 == 1);
        (sheet.is_full() && !sheet.is_broken())
            .then(|| (grade, self.size().cells().map(|cell| has_dot(cell).into()).collect()))
    }

    fn walk(&self, entries: &[Mark], goal: Goal) -> Walk {
        let (mut sheet, clues, mut walk) =
            (self.sheet(entries), self.claims(), Walk { steps: Vec::new(), printed: 0, clash: None });
        while let Some(find) = next(&mut sheet, &clues) {
            let step = self.step(&sheet, find);
            sheet.mark(find.item, find.dots, find.crosses);
            if sheet.is_broken() {
                return Walk { clash: Some(phrase!("clash_of_clues", one = self.said(find.item))), ..walk };
            }
            let is_there = goal == Goal::NextSlot || goal == Goal::Example(step.reason.technique, step.level);
            walk.steps.push(step);
            if is_there {
                break;
            }
        }
        walk
    }

    fn crux(&self) -> Vec<Mark> {
        let mut sheet = self.sheet(&[]);
        let below = self.grade(Edition::LATEST).and_then(|(grade, _)| grade.level.below());
        sheet.settle(&self.claims(), below.map_or(&Method::ALL[..2], Method::up_to));
        self.marks_of(&sheet)
    }

    fn instruction(&self, placed: Mark) -> Phrase {
        let items = placed.slot.cell().and_then(|cell| self.shape().items_at(cell));
        items.map_or(Phrase::Blank, |[one, other]| self.deed(one, 1 << other, placed.value == 1))
    }

    #[cfg(test)]
    fn follows(&self, position: &crate::board::Position, step: &Step) -> bool {
        let mut found = position.placed.clone();
        for method in Method::ALL.into_iter().filter(|&method| technique(method) == step.reason.technique) {
            let _ = self.sheet(&position.placed).look(method, &self.claims(), |_, find| {
                found.extend(self.marks(find.item, find.dots, 1).chain(self.marks(find.item, find.crosses, 0)));
                ControlFlow::Continue(())
            });
        }
        step.placed.iter().all(|mark| found.contains(mark))
    }
}
