//! The .puz format of Across Lite. It is binary, so it is first put into the terms of .ipuz.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::formats::ipuz::unprintable;
use crate::problem;
use crate::problem::Problem;
use crate::words::key;

pub const MAGIC: &[u8] = b"ACROSS&DOWN\0";
/// It hides the checksums of the parts.
pub const MASK: &[u8; 8] = b"ICHEATED";
pub const CIRCLED: u8 = 0x80;
const HEADER: usize = 0x34;
/// Some sites write a few lines before the header.
const LONGEST_PREAMBLE: usize = 2000;

pub fn checksum(start: u16, bytes: &[u8]) -> u16 {
    bytes.iter().fold(start, |sum, &byte| sum.rotate_right(1).wrapping_add(byte.into()))
}

/// From its header on, if it is such a file.
pub fn find(bytes: &[u8]) -> Option<&[u8]> {
    let at = bytes.windows(MAGIC.len()).take(LONGEST_PREAMBLE).position(|window| window == MAGIC)?;
    bytes.get(at.checked_sub(2)?..)
}

pub fn as_ipuz(mut rest: &[u8]) -> Result<Value, Problem> {
    let damaged = || problem!("import-puz_damaged");
    let header = rest.split_off(..HEADER).ok_or_else(damaged)?;
    let number = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
    let (width, height) = (usize::from(header[0x2c]), usize::from(header[0x2d]));
    match (number(0x30), number(0x32)) {
        (0x0401, _) => return Err(unprintable(key!("import-diagramless"))),
        (_, 0) => {}
        (_, 2) => return Err(problem!("import-puz_unsolved")),
        _ => return Err(problem!("import-puz_locked")),
    }
    let solution = &rest.split_off(..2 * width * height).ok_or_else(damaged)?[..width * height];
    // Only the solution's own sum is held to, since programs differ in the others, and some write none.
    let stated = u16::from_le_bytes([header[0x11] ^ MASK[1], header[0x15] ^ MASK[5]]);
    if width == 0 || header[0x10..0x18] != [0; 8] && stated != checksum(0, solution) {
        return Err(damaged());
    }
    let encoding = if header[0x18] >= b'2' { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    let decoded = |bytes: &[u8]| encoding.decode_without_bom_handling(bytes).0.into_owned();
    let mut texts = Vec::new();
    for _ in 0..usize::from(number(0x2e)) + 4 {
        let end = rest.iter().position(|&byte| byte == 0).unwrap_or(rest.len());
        texts.push((!rest.is_empty()).then(|| decoded(&rest[..end])));
        rest = rest.get(end + 1..).unwrap_or_default();
    }
    let mut sections = BTreeMap::new();
    while let Some((head, body)) = rest.split_at_checked(8) {
        let Some(data) = body.get(..usize::from(u16::from_le_bytes([head[4], head[5]]))) else { break };
        sections.insert(&head[..4], data);
        rest = body.get(data.len() + 1..).unwrap_or_default();
    }
    let section = |name: &[u8]| sections.get(name).copied().unwrap_or_default();
    let table = decoded(section(b"RTBL"));
    let rebus = |key: u8| {
        table.split(';').filter_map(|entry| entry.split_once(':')).find(|entry| entry.0.trim().parse() == Ok(key))
    };

    let [title, author, copyright, clues @ .., notes] = &texts[..] else { return Err(damaged()) };
    let (mut clues, mut lists, mut count) = (clues.iter().flatten(), [Vec::new(), Vec::new()], 0);
    let is_open = |row: usize, col: usize| row < height && col < width && solution[row * width + col] != b'.';
    let (mut puzzle, mut answers) = (Vec::new(), Vec::new());
    for (at, row, col) in (0..width * height).map(|at| (at, at / width, at % width)) {
        let starts = [(0, 1), (1, 0)].map(|(down, right)| {
            is_open(row, col)
                && is_open(row + down, col + right)
                && !is_open(row.wrapping_sub(down), col.wrapping_sub(right))
        });
        count += usize::from(starts.contains(&true));
        for (list, _) in lists.iter_mut().zip(starts).filter(|(_, starts)| *starts) {
            list.push(json!([count, clues.next().ok_or_else(damaged)?]));
        }
        let is_circled = section(b"GEXT").get(at).is_some_and(|flags| flags & CIRCLED != 0);
        let label = if is_open(row, col) { json!(count * usize::from(starts.contains(&true))) } else { json!("#") };
        puzzle.push(json!({"cell": label, "style": {"shapebg": is_circled.then_some("circle")}}));
        answers.push(match section(b"GRBS").get(at) {
            _ if !is_open(row, col) => "#".into(),
            Some(&key @ 1..) => rebus(key - 1).ok_or_else(damaged)?.1.into(),
            _ => encoding_rs::WINDOWS_1252.decode(&solution[at..=at]).0.into_owned(),
        });
    }
    if clues.next().is_some() {
        return Err(unprintable(key!("import-clues_without_words")));
    }
    Ok(json!({
        "kind": ["http://ipuz.org/crossword#1"],
        "title": title, "author": author, "copyright": copyright, "notes": notes,
        "dimensions": {"width": width, "height": height},
        "puzzle": Vec::from_iter(puzzle.chunks(width)),
        "solution": Vec::from_iter(answers.chunks(width)),
        "clues": {"Across": lists[0], "Down": lists[1]},
    }))
}
