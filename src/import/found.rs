//! A puzzle in a file, and what the file says of it.

use serde_json::Value;

use crate::board::{AnyBoard, Level};
use crate::input::fold;
use crate::problem::Place;
use crate::puzzle::{Rating, Told, rules};
use crate::words::{Language, Words};

// Folded keys, and heads of columns.
const TITLE: [&str; 8] = ["title", "name", "puzzlename", "puzzletitle", "titel", "titre", "titulo", "nom"];
const AUTHOR: [&str; 11] =
    ["author", "authors", "by", "setter", "setby", "creator", "createdby", "constructor", "autor", "auteur", "autorin"];
const LEVEL: [&str; 9] =
    ["level", "difficulty", "difficultylevel", "grade", "schwierigkeit", "niveau", "difficulte", "nivel", "dificultad"];
const SOLUTION: [&str; 7] = ["solution", "solutions", "answer", "answers", "losung", "solucion", "solved"];
const PROSE: [&str; 8] = ["rule", "rules", "ruleset", "instructions", "regeln", "regles", "reglas", "rulestext"];
/// These hold a rule only if they hold a sentence, of at least so many words.
const REMARKS: [&str; 6] = ["note", "notes", "description", "comment", "comments", "remarks"];
const SHORTEST_RULE: usize = 5;
/// In characters.
const LONGEST_LEVEL: usize = 30;

pub struct Found {
    pub board: AnyBoard,
    /// Where it starts.
    pub place: Place,
    /// Most files say nothing, and may hold a million puzzles.
    pub told: Option<Box<Told>>,
}

impl Found {
    pub fn new(board: AnyBoard, place: Place) -> Self {
        Self { board, place, told: None }
    }

    /// What it has been told already counts for more.
    pub fn tell(&mut self, wider: &Told) {
        let Told { credit, solution, unread } = wider;
        if credit.title.is_none()
            && credit.by.is_none()
            && credit.level.is_none()
            && solution.is_none()
            && unread.is_none()
        {
            return;
        }
        let mut told = self.told.take().unwrap_or_default().or(wider);
        // Our own links carry our own rules.
        let is_ours = |prose: &mut String| {
            Language::all().any(|language| Words::new(language).say(&rules(&*self.board)) == *prose)
        };
        told.unread.take_if(is_ours);
        self.told = Some(Box::new(told));
    }

    pub fn with(mut self, told: &Told) -> Self {
        self.tell(told);
        self
    }
}

/// One of our levels, in any of our languages.
pub fn our_level(text: &str) -> Option<Level> {
    const NAMES: [[&str; 4]; 4] = [
        ["easy", "leicht", "facile", "facil"],
        ["medium", "mittel", "moyen", "medio"],
        ["hard", "schwer", "difficile", "dificil"],
        ["expert", "experte", "experto", "expert"],
    ];
    let folded = (text.len() < LONGEST_LEVEL).then(|| fold(text))?;
    Level::ALL.into_iter().zip(NAMES).find(|(_, names)| names.contains(&folded.as_str())).map(|(level, _)| level)
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.trim().to_string()).filter(|text| !text.is_empty()),
        Value::Number(number) => Some(number.to_string()),
        Value::Array(items) => items.iter().filter_map(scalar).reduce(|first, second| first + ", " + &second),
        Value::Object(keys) => scalar(keys.get("name")?),
        _ => None,
    }
}

/// Rows as text or as lists, or all the cells as one list.
fn rows(value: &Value) -> Option<Vec<String>> {
    let row = |row: &Value| scalar(row).unwrap_or_default().replace(',', " ");
    match value {
        Value::Array(items) if items.iter().any(Value::is_number) => Some(vec![row(value)]),
        Value::Array(items) => Some(items.iter().map(row).collect()),
        Value::String(text) => Some(text.split(['/', '\n']).map(String::from).collect()),
        _ => None,
    }
}

/// Notes the value if its key is one of those that tell of a puzzle, and says whether it is.
pub fn note(told: &mut Told, key: &str, value: &Value) -> bool {
    let key = fold(key);
    let key = key.as_str();
    let is_sentence = || value.as_str().is_some_and(|text| text.split_whitespace().count() >= SHORTEST_RULE);
    if TITLE.contains(&key) {
        told.credit.title = scalar(value).or(told.credit.title.take());
    } else if AUTHOR.contains(&key) {
        told.credit.by = scalar(value).or(told.credit.by.take());
    } else if LEVEL.contains(&key) || key == "rating" && value.as_str().and_then(our_level).is_some() {
        let name = scalar(value).filter(|name| name.chars().count() <= LONGEST_LEVEL && fold(name) != "unknown");
        let rating = name.map(|name| our_level(&name).map_or(Rating::Other(name), Rating::Ours));
        told.credit.level = rating.or(told.credit.level.take());
    } else if SOLUTION.contains(&key) {
        told.solution = links(value).or_else(|| rows(value)).or(told.solution.take());
    } else if PROSE.contains(&key)
        && (value.is_string() || value.as_array().is_some_and(|items| items.iter().all(Value::is_string)))
        || REMARKS.contains(&key) && is_sentence()
    {
        *told = Told { unread: scalar(value), ..Told::default() }.or(told);
    } else {
        return false;
    }
    true
}

/// Of a solution that lists what is joined, as in `[[[0,0],[0,2],1]]`.
fn links(value: &Value) -> Option<Vec<String>> {
    value[0][0].is_array().then(|| value.as_array().into_iter().flatten().map(Value::to_string).collect())
}

pub fn is_telling(key: &str) -> bool {
    note(&mut Told::default(), key, &"".into())
}

pub fn is_credit(key: &str) -> bool {
    [&TITLE[..], &AUTHOR, &LEVEL].concat().contains(&fold(key).as_str())
}
