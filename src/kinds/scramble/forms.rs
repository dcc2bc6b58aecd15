//! A scramble as JSON and as text.

use serde_json::{Value, json};

use super::board::{Last, Mixed, Scramble, cells};
use super::edition_3::{LONGEST, MOST_WORDS};
use crate::board::{Json, Notation, Word};
use crate::input::json::{Object, each, expected, text, whole};
use crate::kinds::cipher::List;
use crate::problem::Problem;
use crate::words::{key, phrase};

fn word(value: &Value) -> Result<Word, Problem> {
    let letters = text(&value["letters"])?;
    let word =
        Word { text: text(&value["text"]).unwrap_or(letters.clone()), letters: letters.chars().collect(), clue: None };
    let fits = (2..=LONGEST).contains(&word.letters.len()) && word.text.chars().count() <= LONGEST;
    if fits { Ok(word) } else { Err(expected(phrase!("kind-word_of_letters", most = LONGEST))) }
}

impl Scramble {
    pub fn read(object: &Object) -> Result<Self, Problem> {
        let mixed = |own: &Value| {
            Ok(Mixed {
                word: word(own)?,
                mixed: text(&own["mixed"])?.chars().collect(),
                has_first: own["first"] == true,
            })
        };
        let words = object.required("words", |value| match each(value, mixed)? {
            words if (1..=MOST_WORDS).contains(&words.len()) => Ok(words),
            _ => Err(expected(phrase!("kind-list_of_words", most = MOST_WORDS))),
        })?;
        let place = |value: &Value| {
            let [row, at] = [whole(&value[0])?, whole(&value[1])?].map(|number| number as usize);
            words
                .get(row)
                .and_then(|own| own.word.letters.get(at))
                .map(|_| [row, at])
                .ok_or_else(|| expected(key!("kind-a_cell")))
        };
        let last =
            object.optional("last", |value| Ok(Last { word: word(value)?, from: each(&value["from"], place)? }))?;
        Ok(Self::new(words, last, object.optional("topic", text)?, List::read(object)?))
    }
}

impl Notation for Scramble {
    fn json(&self) -> Json {
        let word = |own: &Mixed| {
            let [letters, mixed] = [&own.word.letters, &own.mixed].map(String::from_iter);
            json!({"text": own.word.text, "letters": letters, "mixed": mixed, "first": own.has_first})
        };
        let last = |last: &Last| json!({"text": last.word.text, "letters": String::from_iter(&last.word.letters), "from": last.from});
        let mut json = Json::from_iter([
            ("words".into(), self.words.iter().map(word).collect()),
            ("last".into(), self.last.as_ref().map(last).into()),
            ("topic".into(), self.topic.clone().into()),
        ]);
        self.list.write(&mut json);
        json
    }

    fn solution(&self, answer: &[u8]) -> Value {
        self.grid.solution(answer)
    }

    /// A ring is an `o`.
    fn text(&self) -> Vec<String> {
        let (ringed, width) = (self.ringed(), self.grid.size.width);
        let line = |(row, own): (usize, &Mixed)| {
            let sign = |(at, cell)| {
                if at == 0 && own.has_first {
                    own.word.letters[0]
                } else if ringed.contains(&cell) {
                    'o'
                } else {
                    '.'
                }
            };
            format!(
                "{:width$}  {}",
                String::from_iter(&own.mixed),
                String::from_iter(cells(&own.word, row).into_iter().enumerate().map(sign))
            )
        };
        let last = self.last.iter().map(|last| format!("{:width$}  {}", "", "o".repeat(last.from.len())));
        let topic = self.topic.iter().map(|topic| format!("topic: {topic}"));
        topic.chain(self.words.iter().enumerate().map(line)).chain(last).collect()
    }

    fn text_rows(&self, answer: &[u8]) -> Vec<String> {
        let rows = self.solution_rows(answer).into_iter().map(|row| row.replace('#', " ").trim_end().to_string());
        rows.filter(|row| !row.is_empty()).collect()
    }
}
