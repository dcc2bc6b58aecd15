//! What holds for every kind: the proof, the steps and their sentences.

use std::collections::HashSet;

use super::verified::prove;
use super::*;
use crate::board::Cell;
use crate::board::{Board, Budget, CellMark, Edition, Goal, Level, Mark, Position, Size, Slot, Step, Walk};
use crate::kinds;
use crate::kinds::latin::{Boxes, DigitGrid};
use crate::kinds::sudoku::Classic;
use crate::phrase;
use crate::words::{Language, Words};

/// A puzzle of every kind with logic, in every style and level, at sizes that are quick to make.
pub fn samples() -> &'static [Puzzle] {
    static SAMPLES: std::sync::LazyLock<Vec<Puzzle>> = std::sync::LazyLock::new(|| {
        let sizes =
            [Size::square(4), Size::square(6), Size::square(9), Size::square(16), Size { width: 8, height: 11 }];
        let recipes = kinds::ALL.iter().filter(|kind| kind.course.is_some());
        let recipes = recipes.flat_map(|&kind| Recipe::all(kind, Edition::LATEST));
        let is_default = |recipe: &Recipe| recipe.target().size == Size::square(recipe.catalogue().default_side);
        let recipes = recipes.filter(|recipe| sizes.contains(&recipe.target().size) || is_default(recipe));
        let recipes =
            recipes.filter(|recipe| recipe.target().level > Level::Starter && !recipe.target().style.0.narrows_rules);
        recipes.map(|recipe| Puzzle::new(Id::derive(recipe, "samples")).unwrap()).collect()
    });
    &SAMPLES
}

/// That of its hardest step. A nonogram's level counts sweeps, whose steps are all easy.
fn top_level(puzzle: &Puzzle) -> Level {
    if puzzle.board().kind() == kinds::nonogram::KIND { Level::Easy } else { puzzle.id().recipe.target().level }
}

#[test]
fn the_public_types_can_cross_threads_and_panics() {
    let puzzle = &samples()[0];
    let id = puzzle.id();
    let rebuild = move || std::panic::catch_unwind(move || Puzzle::new(id).unwrap() == *puzzle).unwrap();
    assert!(std::thread::spawn(rebuild).join().unwrap());
}

#[test]
fn the_proof_refuses_a_wrong_answer_a_wrong_level_and_a_second_solution() {
    for puzzle in samples() {
        let level = puzzle.id().recipe.target().level;
        let proof = |board: &dyn Board, answer: &[u8], level| {
            prove(board, |found| found == answer, level, Edition::LATEST, Budget::Unlimited)
        };
        let mut wrong = puzzle.answer().to_vec();
        wrong[0] ^= 1;
        assert!(proof(puzzle.board(), &wrong, level).unwrap_err().to_string().contains("not its solution"));
        assert!(
            Level::ALL
                .into_iter()
                .all(|claimed| proof(puzzle.board(), puzzle.answer(), claimed).is_ok() == (claimed == level))
        );

        let size = puzzle.board().size();
        if puzzle.board().kind() == kinds::thermo_sudoku::KIND && size.width <= 9 {
            let open: Vec<_> = puzzle.board().slots().open().collect();
            let givens = size
                .cells()
                .zip(puzzle.answer())
                .map(|(cell, &digit)| digit * u8::from(!open.contains(&Slot::Cell(cell))));
            let bare = DigitGrid::board(givens.collect(), Classic(Boxes::of_side(size.width).unwrap()));
            assert!(proof(&*bare, puzzle.answer(), level).unwrap_err().to_string().contains("several"));
        }
    }
}

#[test]
fn steps_are_true_of_the_solution_and_finish_the_grid() {
    for puzzle in samples() {
        let board = puzzle.board();
        let slots = board.slots();
        let is_true = |mark: &Mark| slots.wrong(puzzle.answer(), &[*mark]).is_empty();
        let mut open: HashSet<_> = slots.open().collect();
        let Walk { steps, printed, .. } = board.walk(&[], Goal::End);
        for (at, step) in steps.iter().enumerate() {
            assert!(
                step.placed.iter().all(|mark| is_true(mark) && open.remove(&mark.slot) == (at >= printed)),
                "{step:?}"
            );
            assert!(!step.struck.iter().any(is_true), "{step:?}");
        }
        assert!(open.is_empty(), "{}", puzzle.id());
        assert_eq!(steps.iter().map(|step| step.level).max(), Some(top_level(puzzle)));
        assert!(!super::way::next_steps(board, &[]).last().unwrap().placed.is_empty());
    }
}

fn assert_whole(text: &str) {
    let starts_well = text.starts_with(|c: char| c.is_uppercase()) || text.as_bytes()[1].is_ascii_digit();
    assert!(starts_well && text.ends_with('.'), "{text}");
    assert!(!text.contains(['{', '}']) && !text.contains("  ") && !text.contains(" ."), "{text}");
}

/// Each by itself, or within a run of cells that is told by its ends.
fn assert_named(cells: &[Cell], text: &str, words: &Words) {
    let named: HashSet<_> = text.split(|c: char| !c.is_alphanumeric()).collect();
    let is_named = |cell: Cell| named.contains(words.say(&cell.into()).as_str());
    let ends = Vec::from_iter(cells.iter().copied().filter(|&cell| is_named(cell)));
    for &cell in cells.iter().filter(|&&cell| !is_named(cell)) {
        let is_within = |from: Cell, to: Cell| {
            let is_in_line = [from.row, to.row] == [cell.row; 2] || [from.col, to.col] == [cell.col; 2];
            is_in_line
                && (from < cell) == (cell < to)
                && text.contains(&words.say(&phrase!("cell_run", from = from, to = to)))
        };
        assert!(ends.iter().any(|&from| ends.iter().any(|&to| is_within(from, to))), "{cell} in {text}");
    }
}

/// The step's text is whole. In a grid of cells, it ends by naming the cells that the step changes.
pub fn assert_explained(board: &dyn Board, step: &Step, words: &Words) {
    let text = words.say(&step.sentence());
    assert_whole(&text);
    assert!(!step.placed.is_empty() || !step.struck.is_empty(), "{text}");
    let cells =
        Vec::from_iter(CellMark::among(&step.placed).chain(CellMark::among(&step.struck)).map(|mark| mark.cell));
    // A logic grid has words for its boxes.
    assert_named(if board.kind().is_sized_in_cells() { &cells } else { &[] }, &text, words);
    if let ([only], []) = (&step.placed[..], &step.struck[..]) {
        assert!(text.ends_with(&format!("{}.", words.say(&board.logic().unwrap().instruction(*only)))), "{text}");
    }
}

#[test]
fn every_step_and_hint_has_a_whole_sentence_in_every_language() {
    for puzzle in samples().iter().filter(|puzzle| puzzle.board().size().width < 16) {
        let steps = puzzle.board().walk(&[], Goal::End).steps;
        for words in Language::all().map(Words::new) {
            steps.iter().for_each(|step| assert_explained(puzzle.board(), step, &words));
            let hints = help(puzzle).hints(&words);
            hints.iter().for_each(|hint| assert_whole(&hint.text));
            Way::onward(puzzle.board(), Vec::new()).unwrap().stages(&words).iter().for_each(|text| assert_whole(text));
        }
    }
}

#[test]
fn each_step_follows_from_those_before_it() {
    for puzzle in samples().iter().filter(|puzzle| puzzle.board().size().width != 16) {
        let board = puzzle.board();
        let steps = board.walk(&[], Goal::End).steps;
        let follows_from = |steps: &[Step]| {
            (0..steps.len()).all(|at| board.logic().unwrap().follows(&Position::after(&steps[..at]), &steps[at]))
        };
        assert!(follows_from(&steps), "{}", puzzle.id());
        // The check can fail: the rest needs the hardest steps.
        let top = top_level(puzzle);
        let easier: Vec<_> = steps.iter().filter(|step| step.level < top).cloned().collect();
        assert!(top == Level::Easy || !follows_from(&easier), "{}", puzzle.id());
    }
}

fn help(puzzle: &Puzzle) -> Help {
    Help::new(puzzle.shared_board(), Some(puzzle.id().recipe.target().level)).unwrap()
}

/// Whether each step follows from the clues, these known slots, and what the way has stated before it.
fn replays(board: &dyn Board, way: &Way, known: &[Mark], with_notes: bool) -> bool {
    let mut position = Position { placed: known.into(), struck: Vec::new() };
    way.legs.iter().all(|leg| {
        position.struck.extend(leg.struck.iter().filter(|_| with_notes));
        let follows = board.logic().unwrap().follows(&position, &leg.step);
        position.take(&leg.step);
        follows
    })
}

#[test]
fn every_hint_of_a_hard_puzzle_follows_from_the_givens_and_what_it_states() {
    let mut broken = Vec::new();
    for &kind in kinds::ALL.iter().filter(|kind| kind.course.is_some()) {
        let hard = Recipe::all(kind, Edition::LATEST).into_iter().filter(|recipe| recipe.target().level == Level::Hard);
        let recipe = hard
            .min_by_key(|recipe| recipe.target().size.area().abs_diff(recipe.catalogue().default_side.pow(2)))
            .unwrap();
        let (mut needs_known, mut has_notes, mut needs_notes) = (0, 0, 0);
        for seed in 0..100 {
            let puzzle = Puzzle::new(Id::derive(recipe, &seed.to_string())).unwrap();
            let (board, help) = (puzzle.board(), help(&puzzle));
            let (crux, hints) = (help.crux.as_ref().unwrap(), help.hints(&Words::default()));
            for (way, hint) in [(&help.start, &hints[0]), (crux, &hints[2])] {
                if !replays(board, way, &hint.known, hint.stage == Stage::Crux) {
                    broken.push(format!("{}: {}", puzzle.id(), hint.text));
                }
            }
            assert_eq!(board.slots().wrong(puzzle.answer(), &[&hints[2].known[..], &hints[2].placed].concat()), []);
            // Every cell whose candidates it takes as struck is named.
            let stated =
                Vec::from_iter(crux.legs.iter().flat_map(|leg| &leg.struck).flat_map(|mark| mark.slot.cells()));
            assert_named(&stated, &hints[2].text, &Words::default());
            needs_known += usize::from(!replays(board, crux, &[], false));
            has_notes += usize::from(!stated.is_empty());
            needs_notes += usize::from(!replays(board, crux, &crux.known, false));
        }
        // The replay can fail.
        assert!(
            needs_known > 10 && (has_notes < 30 || needs_notes > 0),
            "{kind:?}: {needs_known} {has_notes} {needs_notes}"
        );
    }
    assert!(broken.is_empty(), "{}", broken.join("\n\n"));
}

#[test]
fn a_hint_writes_the_digit_that_its_step_leaves() {
    for puzzle in samples().iter().filter(|puzzle| puzzle.board().input() == crate::board::Input::Digits) {
        let (logic, help) = (puzzle.board().logic().unwrap(), help(puzzle));
        for way in [&help.start].into_iter().chain(&help.crux) {
            let mut position = Position { placed: way.known.clone(), struck: Vec::new() };
            for leg in &way.legs {
                position.struck.extend(&leg.struck);
                position.take(&leg.step);
                let left = logic.candidates(&position);
                let has_choice = |struck: &Mark| left.iter().filter(|mark| mark.slot == struck.slot).count() > 1;
                assert!(leg.step.struck.iter().all(has_choice), "{}", way.explanation(true, &Words::default()));
            }
        }
    }
}

#[test]
fn hints_are_for_the_start_and_above_easy_for_a_step_of_the_level() {
    for puzzle in samples() {
        let (board, level) = (puzzle.board(), top_level(puzzle));
        let hints = help(puzzle).hints(&Words::default());
        let stages: Vec<_> = hints.iter().map(|hint| hint.stage).collect();
        let is_easy = puzzle.id().recipe.target().level == Level::Easy;
        assert_eq!(stages, [Stage::Start, Stage::Crux, Stage::Crux][..if is_easy { 1 } else { 3 }]);
        assert!(hints[0].known.is_empty() && (is_easy || hints[1].placed.is_empty() && !hints[2].placed.is_empty()));
        let steps = super::way::next_steps(board, &board.logic().unwrap().crux());
        assert_eq!(steps.iter().map(|step| step.level).max(), Some(level), "{}", puzzle.id());
        let lessons = board.kind().course.unwrap().lessons;
        assert!(steps.iter().all(|step| lessons.iter().any(|lesson| lesson.technique == step.reason.technique)));
    }
}

#[test]
fn the_way_through_has_few_hard_steps() {
    let (tubes, thermo) = (kinds::thermometers::KIND, kinds::thermo_sudoku::KIND);
    for (kind, side, level, most) in [
        (tubes, 10, Level::Hard, 6),
        (tubes, 10, Level::Expert, 12),
        (thermo, 9, Level::Medium, 3),
        (thermo, 9, Level::Hard, 6),
    ] {
        let size = Some(Size::square(side));
        let request = Request { edition: Edition::LATEST, kind, size, style: None, level: Some(level), prefill: false };
        let hard_steps = |seed: usize| {
            let puzzle = Puzzle::new(Id::derive(Recipe::new(request).unwrap(), &seed.to_string())).unwrap();
            puzzle.board().walk(&[], Goal::End).steps.iter().filter(|step| step.level > Level::Easy).count()
        };
        let mut counts: Vec<_> = (0..41).map(hard_steps).collect();
        counts.sort_unstable();
        assert!(counts[20] <= most, "{kind:?} {level:?}: {counts:?}");
    }
}
