//! The English answers of crosswords, each with its grade and its clues.
//!
//! A line of material/en/bank has `answer | grade | plain clue | lively clue`. An answer that is spelled so in only
//! one country has `US` or `UK` after its grade.

use std::collections::HashMap;

use super::filler::Candidate;
use super::packs;
use crate::words::Language;

/// What an ending may have taken the place of.
const ENDINGS: [(&str, &[&str]); 12] = [
    ("IES", &["Y"]),
    ("IED", &["Y"]),
    ("IER", &["Y"]),
    ("IEST", &["Y"]),
    ("ILY", &["Y"]),
    ("S", &[""]),
    ("ES", &[""]),
    ("ED", &["E", ""]),
    ("ING", &["E", ""]),
    ("ER", &["E", ""]),
    ("EST", &["E", ""]),
    ("LY", &["", "LE"]),
];

pub struct Answer {
    /// As it is written, with its spaces and capitals.
    pub text: &'static str,
    /// From 1, which everyone knows, to 3.
    pub grade: u8,
    /// The first is direct and short, and the second less direct.
    pub clues: [&'static str; 2],
}

impl Answer {
    pub fn letters(&self) -> String {
        self.text.chars().filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_uppercase()).collect()
    }
}

/// In the order of their letters. Nothing for a language that has no bank.
pub fn all(language: Language) -> Option<Vec<Answer>> {
    language.lineage().find(|&own| own == Language::ENGLISH)?;
    let foreign = if language == Language::ENGLISH { "US" } else { "UK" };
    let answer = |(text, rest): (&'static str, &'static str)| {
        let (grade, clues) = rest.split_once(" | ").filter(|(grade, _)| !grade.ends_with(foreign))?;
        Some(Answer { text, grade: grade[..1].parse().ok()?, clues: clues.split_once(" | ")?.into() })
    };
    let lines = ('a'..='z').flat_map(|first| packs::titles("en", &format!("bank/{first}.txt")));
    Some(lines.filter_map(answer).collect())
}

/// The word that this one is an ordinary form of, if that is known.
fn stem<'a>(word: &str, known: &'a HashMap<&str, u32>) -> Option<&'a str> {
    let stems = |&(ending, before): &(&str, &'static [&str])| {
        let rest = word.strip_suffix(ending)?;
        let single = matches!(rest.as_bytes(), [.., one, other] if one == other).then(|| rest[..rest.len() - 1].into());
        Some(before.iter().map(move |before| format!("{rest}{before}")).chain(single))
    };
    ENDINGS.iter().filter_map(stems).flatten().find_map(|stem| Some(*known.get_key_value(stem.as_str())?.0))
}

/// The grades have the scores 70, 60 and 50. A family is the forms of one stem.
pub fn candidates(answers: &[Answer]) -> Vec<Candidate<'static>> {
    let words = Vec::from_iter(answers.iter().map(Answer::letters));
    let known = HashMap::from_iter(words.iter().map(String::as_str).zip(0..));
    let candidate = |(word, answer): (&String, &Answer)| {
        let root = std::iter::successors(Some(word.as_str()), |word| stem(word, &known)).last().unwrap_or(word);
        Candidate { letters: word.clone().into(), family: known[root], score: 80 - 10 * answer.grade }
    };
    words.iter().zip(answers).map(candidate).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn both() -> [Vec<Answer>; 2] {
        ["en", "en-US"].map(|tag| all(Language::tagged(tag).unwrap()).unwrap())
    }

    #[test]
    fn each_spelling_has_its_answers_once_with_clues_that_keep_them_secret() {
        for (answers, [own, foreign]) in both().into_iter().zip([["COLOUR", "COLOR"], ["COLOR", "COLOUR"]]) {
            let words = Vec::from_iter(answers.iter().map(Answer::letters));
            assert!(words.len() >= 16_000 && words.is_sorted_by(|one, next| one < next));
            assert!(words.contains(&own.into()) && !words.contains(&foreign.into()));
            let families =
                HashMap::<_, _>::from_iter(candidates(&answers).into_iter().map(|own| (own.letters, own.family)));
            for (answer, word) in answers.iter().zip(&words) {
                assert!((1..=3).contains(&answer.grade) && (3..=15).contains(&word.len()), "{word}");
                assert!(word.len() > 9 || answer.clues[0].chars().count() <= 24, "{word}");
                let clues = answer.clues.join(" ").to_uppercase();
                let mut others = clues.split(|sign: char| !sign.is_alphabetic()).filter(|other| other.len() > 3);
                assert!(others.all(|other| families.get(other) != families.get(word.as_str())), "{word}");
                assert!(clues.split(|sign: char| !sign.is_alphabetic()).all(|other| other != word), "{word}");
            }
        }
    }

    #[test]
    fn the_forms_of_a_word_are_one_family() {
        let all = candidates(&both()[0]);
        let family = |word: &str| all.iter().find(|own| own.letters == word).unwrap().family;
        for forms in [["RUN", "RUNS", "RUNNERS"], ["TRY", "TRIED", "TRIES"], ["RATE", "RATING", "RATED"]] {
            assert!(forms.iter().all(|form| family(form) == family(forms[0])), "{forms:?}");
        }
        assert_ne!(family("RAT"), family("RATE"));
    }
}
