use std::collections::HashSet;

use super::board::{Clue, LogicGrid};
use super::clue::{Claim, Shape};
use super::sheet::{Method, Sheet};
use super::wording::Cast;
use super::{KIND, stories};
use crate::board::{Board, Budget, Category, Edition, Goal, Level, Logic, Random};
use crate::kinds::deduction::checks::{assert_all_verdicts, lessons};
use crate::puzzle::{Id, Puzzle, Recipe};

fn grid(claims: Vec<Claim>) -> LogicGrid {
    let category =
        |name: &str| Category { name: name.into(), items: (1..=3).map(|at| format!("{name}{at}")).collect() };
    let clues = claims.into_iter().map(|claim| Clue { claim, text: String::new() }).collect();
    LogicGrid { categories: ["A", "B", "C"].map(category).into(), clues, story: None, question: None, ending: None }
}

#[test]
fn the_proof_and_the_techniques_agree_with_trying_every_answer() {
    const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    assert_all_verdicts(400, |random: &mut Random| {
        let mut claim = |_| {
            let mut items = Vec::from_iter(0..9);
            random.shuffle(&mut items);
            match random.below(6) {
                0 => Claim::Same([items[0], items[1]]),
                1 => Claim::Differ(items[..2 + random.below(2)].into()),
                2 => Claim::Either([items[0], items[1], items[2]]),
                3 => Claim::Pairs([items[0], items[1], items[2], items[3]]),
                _ => Claim::Before { items: [items[0], items[1]], order: 2, by: random.one_in(2).then_some(1) },
            }
        };
        let board = grid((0..3).map(&mut claim).collect());
        let holds = |people: &Vec<usize>, claim: &Claim| {
            let place = |person: usize| people[6..].iter().position(|&own| own == person).unwrap();
            claim.holds(&Vec::from_iter(claim.items().iter().map(|&item| place(people[item]))))
        };
        let all = ORDERS.iter().flat_map(|second| ORDERS.map(|third| [ORDERS[0], *second, third].concat()));
        let answers = Vec::from_iter(all.filter(|people| board.claims().iter().all(|claim| holds(people, claim))));
        assert_eq!(board.solutions(Budget::Limited).count(), Some(answers.len().min(2) as u8), "{:?}", board.claims());
        let placed = Vec::from_iter(Logic::walk(&board, &[], Goal::End).steps.into_iter().flat_map(|step| step.placed));
        assert!(answers.iter().all(|people| board.slots().wrong(&board.answer_of(people), &placed).is_empty()));
        let finishes = Sheet::new(board.shape()).settle(&board.claims(), &Method::ALL);
        assert!(finishes == Logic::grade(&board, Edition::LATEST).is_some() && (!finishes || answers.len() == 1));
        answers.len().min(2)
    });
}

#[test]
fn no_clue_can_be_spared_and_each_names_its_items() {
    for recipe in Recipe::all(KIND, Edition::Three).into_iter().step_by(5) {
        let puzzle = Puzzle::new(Id::derive(recipe, "spare")).unwrap();
        let source = crate::problem::Source::new("test", puzzle.to_json());
        let object = crate::input::json::Object::new(&source, serde_json::from_str(&source.text).unwrap()).unwrap();
        let mut board = LogicGrid::read(&object).unwrap();
        for at in 0..board.clues.len() {
            let clue = board.clues.remove(at);
            assert_eq!(board.solutions(Budget::Limited).count(), Some(2), "{recipe}: {}", clue.text);
            assert!(clue.claim.items().iter().all(|&item| clue.text.contains(board.name(item))), "{}", clue.text);
            let is_plain = matches!(clue.claim, Claim::Same(_) | Claim::Differ(_) | Claim::Before { by: None, .. });
            assert!(is_plain || recipe.target().level > Level::Easy);
            board.clues.insert(at, clue);
        }
    }
}

#[test]
fn the_stories_are_many_and_have_items_to_spare() {
    let count = |readers: &str| stories::all().iter().filter(|story| story.readers == readers).count();
    assert!(stories::all().len() >= 40 && count("mystery") >= 12 && count("children") >= 8);
    for story in stories::all() {
        let items =
            HashSet::<_>::from_iter(story.lines.iter().flat_map(|line| &line.items).map(|item| item.to_lowercase()));
        assert_eq!((items.len(), story.lines.len(), story.distances.len()), (40, 5, 5), "{}", story.title);
        assert!(items.iter().all(|item| item.chars().count() <= super::figure::USUAL_WORD), "{}", story.title);
        assert_eq!(
            story.mystery.is_some_and(|[question, _]| question.ends_with("Who did it?")),
            story.readers == "mystery"
        );
    }
}

#[test]
fn either_stands_before_what_differs() {
    let (shape, mut random) = (Shape { categories: 5, items: 3 }, Random::new("either"));
    let mut sentences = String::new();
    for story in stories::all() {
        let cast = Cast::of_story(story, shape, &mut random);
        for first in [3, 6, 9, 12] {
            sentences += &cast.sentence(&Claim::Either([0, first, first + 1]), &mut random);
        }
    }
    assert!(sentences.contains("set the heater to either 6") && sentences.contains("wore either the "));
    for slip in ["the either", " a either", "either the heater", "either the water", "”."] {
        assert!(!sentences.contains(slip), "{slip}");
    }
}

#[test]
fn the_users_headings_read_well_and_an_order_is_that_of_the_numbers() {
    let category =
        |(name, items): (&str, [&str; 3])| Category { name: name.into(), items: items.map(String::from).into() };
    let all = [("Name", ["Ann", "Bo", "Cy"]), ("Likes", ["tea", "jam", "figs"]), ("Place", ["1", "2", "3"])];
    let (cast, mut random) = (Cast::of_own(&all.map(category)), Random::new("own"));
    assert_eq!(cast.sentence(&Claim::Either([0, 3, 4]), &mut random), "Ann goes with either tea or jam (Likes).");
    let before = cast.sentence(&Claim::Before { items: [0, 1], order: 2, by: None }, &mut random);
    let both = ["Ann has a smaller number for place than Bo.", "Bo has a larger number for place than Ann."];
    assert!(both.contains(&before.as_str()), "{before}");
}

#[test]
fn each_technique_is_explained() {
    insta::assert_snapshot!(lessons(KIND));
}
