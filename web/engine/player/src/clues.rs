//! The clues that a grid shows by drawing, for a reader who cannot see it.
//!
//! They are taken from the puzzle's JSON, so a new kind with clues of a known sort needs nothing here.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use thermobook::board::Board;

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Each has a sort, the cells that it is about, and what is printed with it.
pub fn of(board: &dyn Board) -> Vec<Value> {
    let json = Value::Object(board.json());
    let size = board.size();
    let index = |cell: &Value| Some(cell[0].as_u64()? as usize * size.width + cell[1].as_u64()? as usize);
    let cells = |list: &Value| items(list).iter().filter_map(index).collect::<Vec<_>>();
    let mut clues = Vec::new();
    let mut add = |sort: &str, cells: Vec<usize>, label: String| {
        clues.push(json!({"sort": sort, "cells": cells, "label": label}));
    };

    for (row, count) in items(&json["rows"]).iter().enumerate() {
        add("row", (0..size.width).map(|col| row * size.width + col).collect(), count.to_string());
    }
    for (col, count) in items(&json["cols"]).iter().enumerate() {
        add("column", (0..size.height).map(|row| row * size.width + col).collect(), count.to_string());
    }
    for tube in items(&json["thermometers"]) {
        add("thermometer", cells(tube), String::new());
    }
    for cage in items(&json["cages"]) {
        let sign = cage["op"].as_str().unwrap_or("").replace('*', "×").replace('/', "÷").replace('-', "−");
        add("cage", cells(&cage["cells"]), format!("{}{sign}", cage["target"]));
    }
    for pair in items(&json["less"]) {
        add("less", cells(pair), String::new());
    }
    let mut regions: BTreeMap<char, Vec<usize>> = BTreeMap::new();
    let letters = items(&json["regions"]).iter().filter_map(Value::as_str).flat_map(str::chars);
    for (cell, letter) in letters.enumerate() {
        regions.entry(letter).or_default().push(cell);
    }
    for (letter, cells) in regions {
        add("region", cells, letter.into());
    }
    clues
}
