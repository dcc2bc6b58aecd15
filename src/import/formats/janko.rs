//! The text in a page of janko.at, under headings that older pages have without brackets.

use super::block;
use super::thermometers::{COLUMNS, ROWS, clues, grid};
use crate::import::clues::Sudoku;
use crate::import::found::{Found, note};
use crate::import::other_rules::{check_text, lacking};
use crate::import::sections::{body, heading};
use crate::input::lines::Lines;
use crate::problem;
use crate::problem::Problem;
use crate::puzzle::Told;

const OPENING: [&str; 6] = ["begin", "setup", "clabels", "rlabels", "labels", "problem"];
const HEADINGS: [&str; 10] =
    ["begin", "setup", "clabels", "rlabels", "labels", "problem", "solution", "moves", "end", "areas"];

pub fn starts(lines: &Lines) -> bool {
    lines.peek().and_then(|line| heading(line, &OPENING)).is_some_and(|name| OPENING.contains(&name.as_str()))
}

pub fn read(lines: &mut Lines) -> Result<Vec<Found>, Problem> {
    let mut told = Told::default();
    let start = lines.place(lines.peek().unwrap_or_default());
    // Where the text under each heading starts, and how many lines it has.
    let mut parts: Vec<(String, Lines, usize)> = Vec::new();
    while let Some(name) = lines.peek().and_then(|line| heading(line, &HEADINGS)) {
        let has_grid = parts.iter().any(|(known, ..)| known == "labels" || known == "problem");
        if parts.iter().any(|(known, ..)| *known == name) || has_grid && (name == "begin" || name == "setup") {
            break;
        }
        let line = lines.next().unwrap_or_default();
        if name == "areas" || !HEADINGS.contains(&name.as_str()) {
            return Err(lacking(line.trim()).at(&lines.place(line)));
        }
        if name == "end" {
            break;
        }
        let from = lines.clone();
        let body = body(lines, &HEADINGS);
        for setting in
            body.iter().filter(|line| ["puzzle", "variant", "option"].iter().any(|key| line.starts_with(key)))
        {
            check_text(setting).map_err(|problem| problem.at(&lines.place(setting)))?;
        }
        match name.as_str() {
            // In Thermometers, x is mercury and - is air.
            "solution" => {
                told.solution = Some(body.iter().map(|row| row.replace('x', "1").replace('-', "0")).collect())
            }
            "setup" | "begin" => body
                .iter()
                .filter_map(|line| line.split_once(' '))
                .filter(|(key, _)| ["author", "title"].contains(key))
                .for_each(|(key, value)| _ = note(&mut told, key, &value.into())),
            _ => {}
        }
        parts.push((name, from, body.len()));
    }
    let has = |wanted: &str| parts.iter().any(|(name, ..)| name == wanted);
    let part = |wanted: &str| {
        let found = parts.iter().find(|(name, ..)| name == wanted).map(|(_, lines, count)| (lines.clone(), *count));
        let problem = || problem!("import-missing_heading", heading = wanted);
        found.ok_or_else(|| problem().at(&start))
    };
    if has("problem") && !has("clabels") && !has("rlabels") {
        let board = Sudoku::new(block::givens(&mut part("problem")?.0)?)?.board()?;
        return Ok(vec![Found::new(board, start).with(&told)]);
    }
    let cols = clues(&mut part("clabels")?.0, None, COLUMNS)?;
    let rows = clues(&mut part("rlabels")?.0, None, ROWS)?;
    let (mut labels, count) = part("labels")?;
    if count > rows.len() {
        return Err(problem!("import-too_few_row_clues", rows = count, clues = rows.len()).at(&start));
    }
    Ok(vec![Found::new(grid(&mut labels, rows, cols)?, start).with(&told)])
}
