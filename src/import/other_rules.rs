//! Rules that we lack. A puzzle solved without one of its rules gets a wrong verdict, so a key or a
//! label that names one is refused. Prose is never judged here: it is shown to whoever can read it.

use serde_json::Value;

use super::found::{is_telling, our_level};
use crate::board::Kind;
use crate::input::fold;
use crate::input::json::{Object, parse};
use crate::kinds::{self, sudoku, tubes};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key, phrase};

/// Words that name a rule wherever they stand.
const RULES: &[&str] = &[
    "antiking",
    "antiknight",
    "antiqueen",
    "arrow",
    "asterisk",
    "betweenline",
    "cage",
    "calcudoku",
    "consecutive",
    "diagonal",
    "disjoint",
    "disjointgroup",
    "entropic",
    "evenodd",
    "extraregion",
    "futoshiki",
    "girandola",
    "greaterthan",
    "hyper",
    "hypersudoku",
    "inequalities",
    "inequality",
    "irregular",
    "jigsaw",
    "kenken",
    "killer",
    "killercage",
    "knight",
    "kropki",
    "littlekiller",
    "lockout",
    "nonconsecutive",
    "oddeven",
    "palindrome",
    "quadruple",
    "renban",
    "samurai",
    "sandwich",
    "skyscrapersudoku",
    "slowthermo",
    "slowthermometer",
    "squiggly",
    "sudokux",
    "whisper",
    "windoku",
    "xsudoku",
    "xv",
];
/// Words that name a rule only as a key over a list, a table or `true`.
const RULE_KEYS: &[&str] = &[
    "area",
    "circle",
    "clone",
    "col",
    "constraint",
    "difference",
    "dot",
    "even",
    "king",
    "less",
    "line",
    "maximum",
    "minimum",
    "negative",
    "odd",
    "ratio",
    "region",
    "revealed",
    "row",
    "sum",
    "zipper",
];
/// Kinds whose grids of digits could pass for a sudoku.
const OTHER_KINDS: &str = "akari battleships fillomino heyawake hidato hidoku hitori kakurasu kurodoko kuromasu lightup \
    masyu minesweeper norinori numberlink numbrix nurikabe nurimisaki rippleeffect shakashaka shikaku strts tapa tents \
    yajilin";
/// Keys whose value is the name of a variant.
const VARIANT_KEYS: &[&str] = &["variant", "variation", "type", "kind", "mode", "rule", "constraint", "puzzletype"];

fn is_among(word: &str, list: &[&str]) -> bool {
    list.contains(&word) || word.strip_suffix('s').is_some_and(|singular| list.contains(&singular))
}

/// The words of a text or a key, in lower case.
fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in text.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    spaced.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(fold).collect()
}

/// The first word, or pair of words, that is in `list` and not in `but`.
fn first_among(text: &str, list: &[&str], but: &[&str]) -> Option<String> {
    let words = words(text);
    let pairs = words.windows(2).map(<[_]>::concat);
    pairs.chain(words.iter().cloned()).find(|word| is_among(word, list) && !is_among(word, but))
}

pub fn names_thermometers(text: &str) -> bool {
    first_among(text, tubes::WORDS, &[]).is_some()
}

/// Whether the text names thermometers, and the kind has none.
fn drops_thermometers(text: &str, kind: Kind) -> bool {
    first_among(text, tubes::WORDS, kind.rule_words).is_some()
}

pub fn lacking(name: &str) -> Problem {
    let owners = kinds::ALL
        .iter()
        .filter(|kind| kind.readers.text.after_name().is_some() && is_among(&fold(name), kind.rule_words));
    let owners: Vec<_> = owners.map(|kind| kind.name).collect();
    let problem = problem!("import-unknown_rule", rule = Phrase::quoted(name));
    if owners.is_empty() { problem } else { problem.hint(phrase!("import-name_the_kind", kinds = Phrase::any(owners))) }
}

/// For a rule that has no name in the file.
pub fn lacking_described(rule: Phrase) -> Problem {
    problem!("import-unknown_rule", rule = phrase!("grammar-quoted", text = rule))
}

/// Refuses a title, a link or a description that names a rule, or that is the name of a kind that we lack.
pub fn check_text(text: &str) -> Result<(), Problem> {
    let is_filler = |word: &String| ["puzzle", "no", "x"].contains(&word.as_str()) || our_level(word).is_some();
    let name = String::from_iter(words(text).into_iter().filter(|word| !is_filler(word)));
    if OTHER_KINDS.split(' ').any(|kind| kind == name) {
        return Err(problem!("import-unknown_kind", kind = Phrase::quoted(text.trim())));
    }
    check_text_of(text, sudoku::KIND)
}

fn check_text_of(text: &str, kind: Kind) -> Result<(), Problem> {
    first_among(text, RULES, kind.rule_words).map_or(Ok(()), |rule| Err(lacking(&rule)))
}

fn unread_thermometers(name: &str) -> Problem {
    lacking(name).hint(key!("import-give_thermometers"))
}

/// Refuses a key, or a column of a table, that no reader has used and that may hold a rule.
pub fn check_entry(key: &str, value: &Value, kind: Kind) -> Result<(), Problem> {
    if is_empty(value) {
        return Ok(());
    }
    if value.is_string() && is_telling(key) {
        return Ok(());
    }
    let folded = fold(key);
    let is_structure = matches!(value, Value::Array(_) | Value::Object(_) | Value::Bool(true));
    if is_among(&folded, VARIANT_KEYS) {
        return check_variant(value, kind);
    }
    if names_thermometers(key) && is_structure || drops_thermometers(key, kind) {
        return Err(unread_thermometers(key));
    }
    if first_among(key, RULES, &[]).is_some() || is_structure && (is_among(&folded, RULE_KEYS) || has_cells(value)) {
        return Err(lacking(key));
    }
    match value {
        Value::Object(inner) => inner.iter().try_for_each(|(key, value)| check_entry(key, value, kind)),
        _ => Ok(()),
    }
}

/// Text, or a list or table, that says which rules hold.
fn check_variant(value: &Value, kind: Kind) -> Result<(), Problem> {
    match value {
        Value::String(text) if drops_thermometers(text, kind) => Err(unread_thermometers("thermo")),
        Value::String(text) => check_text_of(text, kind),
        Value::Array(items) => items.iter().try_for_each(|item| check_variant(item, kind)),
        Value::Object(inner) => inner.iter().try_for_each(|(key, value)| check_entry(key, value, kind)),
        _ => Ok(()),
    }
}

pub fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(set) => !set,
        Value::Number(number) => number.as_f64() == Some(0.0),
        Value::String(text) => ["", "no", "false", "none", "0", "[]"].contains(&fold(text).as_str()),
        Value::Array(items) => items.iter().all(|item| !item.is_number() && is_empty(item)),
        Value::Object(inner) => inner.values().all(is_empty),
    }
}

/// Whether it lists groups of cells in the way of f-puzzles, as a rule of any name would.
fn has_cells(value: &Value) -> bool {
    let is_group = |item: &Value| ["cells", "lines", "cell"].iter().any(|key| item.get(key).is_some());
    value.as_array().is_some_and(|items| items.iter().any(is_group))
}

/// Keys of ours and of other programs that say nothing about the rules, whatever they hold.
const HARMLESS: &[&str] = &["step", "hint", "move", "box", "answerbox", "id", "style", "effort"];

pub fn check_unread(object: &Object, kind: Kind) -> Result<(), Problem> {
    let mut entries: Vec<_> = object.unread().filter(|(key, _)| !is_among(&fold(key), HARMLESS)).collect();
    // The key that holds a rule says more than a label that mentions it.
    entries.sort_by_key(|(key, _)| is_among(&fold(key), VARIANT_KEYS));
    for (key, raw) in entries {
        let value = parse(raw.value).unwrap_or(Value::Bool(true));
        check_entry(key, &value, kind).map_err(|problem| problem.at(&raw.place))?;
    }
    Ok(())
}
