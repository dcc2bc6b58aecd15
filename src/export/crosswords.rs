//! A crossword as .ipuz and as .puz, for other programs. Both are written from its JSON.

use encoding_rs::mem::{encode_latin1_lossy, is_str_latin1};
use serde_json::{Value, json};

use crate::board::{Json, Listing};
use crate::import::puz::{CIRCLED, MAGIC, MASK, checksum};
use crate::kinds::crossword;
use crate::problem;
use crate::problem::Problem;
use crate::puzzle::Proved;
use crate::words::key;

/// A crossword with what both formats say of it.
pub struct Setting {
    json: Json,
    width: usize,
    /// Row by row, what each cell holds. A block has nothing.
    cells: Vec<Option<String>>,
    /// Across and down, each after its number.
    clues: Vec<Vec<(usize, String)>>,
    pub title: String,
    pub author: String,
    pub id: Option<String>,
}

impl Setting {
    pub fn new(puzzle: &Proved) -> Result<Self, Problem> {
        let board = puzzle.board();
        let Some(Listing::Clues(groups)) = board.listing().filter(|_| board.kind() == crossword::KIND) else {
            return Err(problem!("build-only_crosswords", kind = board.kind().name));
        };
        let clue = |[number, text]: [String; 2]| Some((number.parse().ok()?, text.replace('\u{a0}', " ")));
        let clues = groups
            .into_iter()
            .filter(|group| group.heading.is_some())
            .map(|group| group.items.into_iter().filter_map(clue).collect());
        let letters = board.solution_rows(puzzle.answer()).concat();
        let cells = letters.chars().map(|letter| (letter != '#').then(|| letter.into())).collect();
        let (title, author) = Default::default();
        let mut own = Self {
            json: board.json(),
            width: board.size().width,
            cells,
            clues: clues.collect(),
            title,
            author,
            id: None,
        };
        for (at, entry) in own.places("rebus") {
            own.cells[at] = entry[2].as_str().map(String::from);
        }
        Ok(own)
    }

    fn index(&self, cell: &Value) -> usize {
        (cell[0].as_u64().unwrap_or(0) * self.width as u64 + cell[1].as_u64().unwrap_or(0)) as usize
    }

    fn list(&self, key: &str) -> impl Iterator<Item = &Value> {
        self.json.get(key).and_then(Value::as_array).into_iter().flatten()
    }

    /// Of a list of cells.
    fn places(&self, key: &str) -> Vec<(usize, Value)> {
        self.list(key).map(|cell| (self.index(cell), cell.clone())).collect()
    }

    fn is_among(&self, key: &str, at: usize) -> bool {
        self.list(key).any(|cell| self.index(cell) == at)
    }

    fn text(&self, key: &str) -> &str {
        self.json.get(key).and_then(Value::as_str).unwrap_or_default()
    }

    /// For each cell, whether its letter is printed.
    fn starters(&self) -> Vec<bool> {
        self.list("givens").filter_map(Value::as_str).flat_map(str::chars).map(|sign| !"#.".contains(sign)).collect()
    }

    pub fn ipuz(&self) -> Vec<u8> {
        let html = |text: &str| html_escape::encode_text(text).into_owned();
        let gap =
            if self.json.contains_key("style") || self.json.contains_key("blocks") { json!("#") } else { Value::Null };
        let starters = self.starters();
        let cell = |(at, letters): (usize, &Option<String>)| {
            let Some(letters) = letters else { return gap.clone() };
            let number = self
                .list("words")
                .find(|word| self.index(&word["from"]) == at)
                .map_or(json!(0), |word| word["number"].clone());
            let looks = [("circled", "shapebg", json!("circle")), ("shaded", "highlight", json!(true))];
            let style = Json::from_iter(
                looks.into_iter().filter(|look| self.is_among(look.0, at)).map(|look| (look.1.into(), look.2)),
            );
            let mut cell = Json::from_iter([("cell".into(), number.clone())]);
            cell.extend((!style.is_empty()).then(|| ("style".into(), style.into())));
            cell.extend(starters[at].then(|| ("value".into(), letters.as_str().into())));
            if cell.len() == 1 { number } else { cell.into() }
        };
        let puzzle = Vec::from_iter(self.cells.iter().enumerate().map(cell));
        let solution =
            Vec::from_iter(self.cells.iter().map(|letters| letters.clone().map_or(gap.clone(), Value::from)));
        let clues =
            |way: usize| Vec::from_iter(self.clues[way].iter().map(|(number, text)| json!([number, html(text)])));
        let mut file = json!({
            "version": "http://ipuz.org/v2",
            "kind": ["http://ipuz.org/crossword#1"],
            "dimensions": {"width": self.width, "height": self.cells.len() / self.width},
            "puzzle": Vec::from_iter(puzzle.chunks(self.width)),
            "solution": Vec::from_iter(solution.chunks(self.width)),
            "clues": {"Across": clues(0), "Down": clues(1)},
        });
        let id = self.id.as_deref().unwrap_or_default();
        let texts = [
            ("title", &*self.title),
            ("author", &self.author),
            ("uniqueid", id),
            ("copyright", self.text("copyright")),
            ("intro", self.text("preamble")),
        ];
        texts.into_iter().filter(|(_, text)| !text.is_empty()).for_each(|(key, text)| file[key] = html(text).into());
        format!("{file}\n").into()
    }

    /// Version 1.3, which every program reads, unless a text has more than Latin-1.
    pub fn puz(&self) -> Result<Vec<u8>, Problem> {
        let mut clues = Vec::from_iter(self.clues.iter().flatten());
        clues.sort_by_key(|(number, _)| *number);
        let texts = [&*self.title, &self.author, self.text("copyright")]
            .into_iter()
            .chain(clues.iter().map(|(_, text)| text.as_str()));
        let typed = |text: &str| {
            text.replace(['‘', '’'], "'").replace(['“', '”'], "\"").replace(['–', '—'], "-").replace('…', "...")
        };
        let texts = Vec::from_iter(texts.chain([self.text("preamble")]).map(typed));
        let is_latin = texts.iter().all(|text| is_str_latin1(text));
        if let Some(letters) = self
            .cells
            .iter()
            .flatten()
            .find(|own| !(own.is_ascii() || is_latin && is_str_latin1(own)) || own.contains([':', ';']))
        {
            let beyond = texts.iter().flat_map(|text| text.chars()).find(|&sign| sign > 'ÿ');
            let problem = match beyond.filter(|_| !letters.is_ascii() && is_str_latin1(letters)) {
                Some(sign) => problem!("build-sign_beyond_puz", letter = letters.as_str(), sign = sign.to_string()),
                None => problem!("build-letter_beyond_puz", letter = letters.as_str()),
            };
            return Err(problem.hint(key!("build-choose_ipuz")));
        }
        let encoded = |text: &str| if is_latin { encode_latin1_lossy(text).into_owned() } else { text.into() };
        let solution =
            Vec::from_iter(self.cells.iter().map(|letters| letters.as_ref().map_or(b'.', |own| encoded(own)[0])));
        let fill = Vec::from_iter(
            solution
                .iter()
                .zip(self.starters())
                .map(|(&own, is_given)| if own == b'.' || is_given { own } else { b'-' }),
        );

        let ended = Vec::from_iter(texts.iter().map(|text| [encoded(text), vec![0]].concat()));
        // A clue counts without its end, and an empty text not at all.
        let counted = |(at, text): (usize, &Vec<u8>)| {
            text[..text.len() - usize::from(text.len() == 1 || (3..3 + clues.len()).contains(&at))].to_vec()
        };
        let [low, high] = (clues.len() as u16).to_le_bytes();
        let facts = vec![self.width as u8, (solution.len() / self.width) as u8, low, high, 1, 0, 0, 0];
        let parts = [facts, solution, fill, ended.iter().enumerate().flat_map(counted).collect()];
        let sums = parts.each_ref().map(|part| checksum(0, part).to_le_bytes());
        let masked = Vec::from_iter((0..8).map(|at| MASK[at] ^ sums[at % 4][at / 4]));
        let version = if is_latin { b"1.3\0" } else { b"2.0\0" };
        let whole = checksum(0, &parts.concat()).to_le_bytes();
        let mut file =
            [&whole, MAGIC, &sums[0], &masked, version, &[0; 16], &parts[..3].concat(), &ended.concat()].concat();

        let mut section = |name: &[u8], data: Vec<u8>| {
            if data.iter().any(|&byte| byte != 0) {
                file.extend(
                    [name, &(data.len() as u16).to_le_bytes(), &checksum(0, &data).to_le_bytes(), &data, &[0]].concat(),
                );
            }
        };
        let rebus = crate::board::distinct(self.cells.iter().flatten().filter(|own| own.chars().count() > 1));
        let key = |letters: &Option<String>| {
            rebus.iter().position(|&own| Some(own) == letters.as_ref()).map_or(0, |at| at as u8 + 1)
        };
        section(b"GRBS", self.cells.iter().map(key).collect());
        section(
            b"RTBL",
            encoded(&String::from_iter(rebus.iter().enumerate().map(|(key, own)| format!("{key:2}:{own};")))),
        );
        // It has no shading, so that becomes a circle, as is the custom.
        section(
            b"GEXT",
            (0..self.cells.len())
                .map(|at| CIRCLED * u8::from(self.is_among("circled", at) || self.is_among("shaded", at)))
                .collect(),
        );
        Ok(file)
    }
}
