//! A cryptogram as JSON and as text.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::board::Cryptogram;
use crate::board::{Json, Notation, distinct};
use crate::input::json::{Object, expected, text};
use crate::kinds::cipher::List;
use crate::problem::Problem;
use crate::words::key;

impl Cryptogram {
    pub fn read(object: &Object) -> Result<Self, Problem> {
        let (plain, cipher) = (object.required("text", text)?, object.required("cipher", text)?);
        let code =
            BTreeMap::from_iter(plain.to_uppercase().chars().zip(cipher.chars()).filter(|pair| pair.0.is_alphabetic()));
        let mut board =
            Self::new(plain, code, List::read(object)?).map_err(|problem| problem.at(&object.place("text")))?;
        let unlike = || expected(key!("kind-code_of_text"));
        if board.cipher() != cipher || distinct(board.code.values()).len() < board.code.len() {
            return Err(unlike().at(&object.place("cipher")));
        }
        let starters = object.optional("starters", |value| {
            let is_it = |sign: &str, own: &Value, letter: char| {
                sign == board.sign(letter).to_string() && *own == letter.to_string()
            };
            let starter =
                |(sign, own): (&String, &Value)| board.code.keys().copied().find(|&letter| is_it(sign, own, letter));
            value
                .as_object()
                .and_then(|all| all.iter().map(starter).collect::<Option<BTreeSet<_>>>())
                .ok_or_else(unlike)
        })?;
        board.grid.reveal(&starters.unwrap_or_default());
        // The two differ only in letters with marks.
        let is_spelt = |typed: &String| {
            let mut plain = board.text.chars();
            typed.chars().filter(char::is_ascii).all(|sign| plain.any(|own| own == sign))
                && typed.split_whitespace().count() == board.text.split_whitespace().count()
                && typed.len() <= 2 * board.text.len()
        };
        let typed = object.optional("typed", |value| Some(text(value)?).filter(is_spelt).ok_or_else(unlike))?;
        Ok(Self { typed, topic: object.optional("topic", text)?, ..board })
    }

    pub fn cipher(&self) -> String {
        self.text.to_uppercase().chars().map(|letter| self.sign(letter)).collect()
    }
}

impl Notation for Cryptogram {
    fn json(&self) -> Json {
        let starter = |letter: char| (self.sign(letter).to_string(), Value::from(letter.to_string()));
        let mut json = Json::from_iter([
            ("text".into(), self.text.clone().into()),
            ("cipher".into(), self.cipher().into()),
            ("starters".into(), self.grid.known(&[]).into_iter().map(starter).collect()),
            ("topic".into(), self.topic.clone().into()),
        ]);
        json.extend(self.typed.clone().map(|typed| ("typed".into(), typed.into())));
        self.list.write(&mut json);
        json
    }

    fn solution(&self, answer: &[u8]) -> Value {
        self.grid.solution(answer)
    }

    fn text(&self) -> Vec<String> {
        let starters =
            Vec::from_iter(self.grid.known(&[]).into_iter().map(|letter| format!("{} = {letter}", self.sign(letter))));
        [self.cipher(), starters.join(", ")].into_iter().filter(|line| !line.is_empty()).collect()
    }

    fn text_rows(&self, answer: &[u8]) -> Vec<String> {
        if answer == self.grid.answer() {
            vec![self.in_key().into()]
        } else {
            self.solution_rows(answer).into_iter().step_by(2).collect()
        }
    }
}
