//! The searches that some kinds have of their own, held against their rules as constraints.

use serde_json::{Value, json};

use super::{Fact, Model};
use crate::board::{AnyBoard, Board, Budget, Cell, Holding, Random, Size, Slots, Solutions};
use crate::problem::Source;
use crate::puzzle::tests::samples;

fn cells(list: &Value) -> Vec<Cell> {
    let pairs: Vec<[u8; 2]> = serde_json::from_value(list.clone()).unwrap();
    pairs.into_iter().map(|[row, col]| Cell { row, col }).collect()
}

fn items<'a>(json: &'a Value, key: &str) -> &'a [Value] {
    json[key].as_array().map_or(&[], Vec::as_slice)
}

fn signs(json: &Value, key: &str) -> Vec<char> {
    items(json, key).iter().flat_map(|row| row.as_str().unwrap().chars()).collect()
}

fn thermometers(board: &dyn Board, json: &Value) -> Model {
    let size = board.size();
    let tubes: Vec<_> = items(json, "thermometers").iter().map(cells).collect();
    let mut model = Model::new(Slots::of_cells(size, |_| Holding::Open { lowest: 0, highest: 1 }), |_| 0);
    for pair in tubes.iter().flat_map(|tube| tube.windows(2)) {
        model.implies(model.holds(pair[1], 1), [model.holds(pair[0], 1)]);
    }
    for (key, line_of) in [("rows", (|cell| cell.row) as fn(Cell) -> u8), ("cols", |cell| cell.col)] {
        for (line, count) in (0..).zip(items(json, key)).filter_map(|(line, count)| Some((line, count.as_u64()?))) {
            model.exactly(count as usize, &model.each_holds(size.cells().filter(|&cell| line_of(cell) == line), 1));
        }
    }
    for [row, col, value] in serde_json::from_value::<Vec<[u8; 3]>>(json["revealed"].clone()).unwrap() {
        model.any([model.holds(Cell { row, col }, value)]);
    }
    model
}

/// The groups of cells that hold each digit once.
fn units(kind: &str, json: &Value, size: Size, side: usize) -> Vec<Vec<Cell>> {
    let corners = if kind == "samurai" { vec![(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)] } else { vec![(0, 0)] };
    let high = (1..=side.isqrt()).rfind(|high| side.is_multiple_of(*high)).unwrap();
    let regions = signs(json, "regions");
    let mut units = Vec::new();
    for (top, left) in corners {
        let mut add = |is_in: &dyn Fn(usize, usize) -> bool| {
            let all = (0..side * side).map(|at| (at / side, at % side));
            units.push(
                all.filter(|&(row, col)| is_in(row, col)).map(|(row, col)| Cell::new(top + row, left + col)).collect(),
            );
        };
        for at in 0..side {
            add(&|row, _| row == at);
            add(&|_, col| col == at);
            match kind {
                "futoshiki" | "calcudoku" => {}
                "jigsaw" => add(&|row, col| regions[row * size.width + col] as usize == 'A' as usize + at),
                _ => add(&|row, col| row / high * high + col / (side / high) == at),
            }
        }
        if kind == "diagonal" {
            add(&|row, col| row == col);
            add(&|row, col| row + col + 1 == side);
        }
    }
    units
}

/// Every way to fill the cage is tried.
fn cage(model: &mut Model, cage: &Value, side: u8, may_repeat: bool) {
    let (cells, target) = (cells(&cage["cells"]), cage["target"].as_u64().unwrap());
    let mut ways: Vec<Vec<u8>> = vec![Vec::new()];
    for _ in &cells {
        let longer = |way: &Vec<u8>| {
            (1..=side)
                .filter(|digit| may_repeat || !way.contains(digit))
                .map(|digit| [&way[..], &[digit]].concat())
                .collect::<Vec<_>>()
        };
        ways = ways.iter().flat_map(longer).collect();
    }
    ways.retain(|way| {
        let numbers = || way.iter().map(|&digit| u64::from(digit));
        let (least, most) = (numbers().min().unwrap(), numbers().max().unwrap());
        match cage["op"].as_str() {
            Some("*") => numbers().product::<u64>() == target,
            Some("-") => most - least == target,
            Some("/") => least * target == most,
            _ => numbers().sum::<u64>() == target,
        }
    });
    let chosen: Vec<Fact> = ways.iter().map(|_| model.fact()).collect();
    model.any(chosen.clone());
    for (way, &chosen) in ways.iter().zip(&chosen) {
        cells.iter().zip(way).for_each(|(&cell, &digit)| model.implies(chosen, [model.holds(cell, digit)]));
    }
}

fn digits(board: &dyn Board, json: &Value) -> Model {
    let (kind, size) = (board.kind().name, board.size());
    let side = if kind == "samurai" { 9 } else { size.width };
    let givens = signs(json, "givens");
    let mut model =
        Model::new(board.slots(), |slot| givens[slot.cell().unwrap().index(size.width)].to_digit(17).unwrap() as u8);
    for unit in units(kind, json, size, side) {
        (1..=side as u8).for_each(|digit| model.exactly(1, &model.each_holds(unit.iter().copied(), digit)));
    }
    for line in items(json, "thermometers").iter().chain(items(json, "less")).map(cells) {
        for (pair, digit) in line.windows(2).flat_map(|pair| (1..=side as u8).map(move |digit| (pair, digit))) {
            let higher: Vec<_> = (digit + 1..=side as u8).map(|higher| model.holds(pair[1], higher)).collect();
            model.implies(model.holds(pair[0], digit), higher);
        }
    }
    items(json, "cages").iter().for_each(|one| cage(&mut model, one, side as u8, kind == "calcudoku"));
    model
}

/// With a clue changed or taken away, so that some have no solution and some several.
fn spoilt(board: &dyn Board, random: &mut Random) -> Option<AnyBoard> {
    let mut json = Value::Object(board.json());
    json["kind"] = board.kind().name.into();
    for _ in 0..random.within(1..=3) {
        let keys = ["givens", "rows", "cols", "less", "cages"].into_iter().filter(|key| !items(&json, key).is_empty());
        let key = random.pick(keys)?;
        let list = json[key].as_array_mut()?;
        let at = random.below(list.len());
        match (key, random.one_in(3)) {
            ("givens", true) => list[at] = list[at].as_str()?.replacen('.', "1", 1).into(),
            ("givens", false) => list[at] = list[at].as_str()?.replace(char::is_alphanumeric, ".").into(),
            ("less", true) => list[at].as_array_mut()?.reverse(),
            ("less", false) => _ = list.remove(at),
            ("cages", true) => list[at]["target"] = json!(list[at]["target"].as_u64()? + 1),
            ("cages", false) => {
                // What one cage gains another loses, so the total stays right.
                let other = random.below(list.len());
                list[at]["target"] = json!(list[at]["target"].as_u64()? + 1);
                list[other]["target"] = json!(list[other]["target"].as_u64()? - 1);
            }
            (_, true) => list[at] = json!(1),
            (_, false) => list[at] = Value::Null,
        }
    }
    crate::import::boards(&Source::new("spoilt", json.to_string())).ok()?.pop()
}

#[test]
fn the_kinds_own_searches_agree_with_their_rules_as_constraints() {
    let kinds = "thermometers thermo-sudoku sudoku diagonal jigsaw killer samurai futoshiki calcudoku".split(' ');
    let mut random = Random::new("constraints");
    let mut verdicts = [0; 3];
    for kind in kinds {
        let is_quick = |board: &AnyBoard| board.kind().name == kind && board.size().width != 16;
        let sound: Vec<_> = samples().iter().map(|puzzle| puzzle.shared_board()).filter(is_quick).collect();
        let mut boards = sound.clone();
        boards.extend(sound.iter().cycle().take(30).filter_map(|board| spoilt(&**board, &mut random)));
        assert!(boards.len() > sound.len() + 10, "{kind}");
        for board in boards {
            let json = Value::Object(board.json());
            let model = if kind == "thermometers" { thermometers(&*board, &json) } else { digits(&*board, &json) };
            let (own, proved) = (board.solutions(Budget::Unlimited), model.solutions(Budget::Unlimited));
            assert_eq!(own.count(), proved.count(), "{json}");
            assert!(matches!(own, Solutions::Several(..)) || own == proved, "{json}");
            verdicts[usize::from(own.count().unwrap())] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count >= 30), "{verdicts:?}");
}

#[test]
fn counts_allow_just_so_many() {
    for (cells, count) in (1..=8).flat_map(|cells| (0..=cells + 1).map(move |count| (cells, count))) {
        for pattern in 0..1_u32 << cells {
            let size = Size { width: cells, height: 1 };
            let mut model = Model::new(Slots::of_cells(size, |_| Holding::Open { lowest: 0, highest: 1 }), |_| 0);
            model.exactly(count, &model.each_holds(size.cells(), 1));
            size.cells().for_each(|cell| model.any([model.holds(cell, (pattern >> cell.col & 1) as u8)]));
            let is_allowed = model.solutions(Budget::Limited) != Solutions::None;
            assert_eq!(is_allowed, pattern.count_ones() as usize == count);
        }
    }
}
