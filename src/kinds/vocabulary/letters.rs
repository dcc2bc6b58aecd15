//! From a word as it is typed to the capitals of a grid, by the custom of a language. Frozen.

use unicode_normalization::char::is_combining_mark;

use crate::board::Word;
use crate::input::{UnicodeNormalization, is_dash, is_invisible};
use crate::problem::{Problem, quote};
use crate::words::Language;

/// What a grid leaves out, beside spaces and dashes.
const PUNCTUATION: &str = "'’‘ʼ`´.,:;!?¡¿…\"“”„«»";
const LONGEST_WORD: usize = 30;

/// The letters with marks that are letters of their own.
fn own_letters(language: Language) -> &'static str {
    match language {
        Language::German => "ÄÖÜ",
        Language::Spanish => "Ñ",
        Language::English | Language::French => "",
    }
}

fn is_greek(letter: char) -> bool {
    ('Α'..='Ω').contains(&letter)
}

pub fn letters(text: &str, language: Language) -> Result<Vec<char>, Problem> {
    let mut letters = Vec::new();
    let is_left_out = |c: char| c.is_whitespace() || is_dash(c) || is_invisible(c) || PUNCTUATION.contains(c);
    for capital in text.chars().filter(|&c| !is_left_out(c)).nfkc().flat_map(char::to_uppercase).nfc() {
        let base = capital.nfd().next().filter(|&base| base.is_ascii_uppercase() || is_greek(base));
        match capital {
            'ẞ' => letters.extend(['S', 'S']),
            'Œ' => letters.extend(['O', 'E']),
            'Æ' if language == Language::French => letters.extend(['A', 'E']),
            _ if own_letters(language).contains(capital) => letters.push(capital),
            // An accent that has no composed form.
            _ if is_combining_mark(capital) && !capital.is_alphabetic() => {}
            _ if capital.is_alphabetic() => letters.push(base.unwrap_or(capital)),
            _ => {
                let sign = quote(&capital.to_string());
                let problem = Problem::new(format!("{} has {sign} in it, and a grid holds only letters", quote(text)));
                return Err(problem.hint("spell it out in letters, or remove it"));
            }
        }
    }
    Ok(letters)
}

pub fn word(text: &str, language: Language) -> Result<Word, Problem> {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let letters = letters(&text, language)?;
    if !(2..=LONGEST_WORD).contains(&letters.len()) || text.chars().count() > 2 * LONGEST_WORD {
        let what = if letters.len() < 2 { "short" } else { "long" };
        let problem = Problem::new(format!("{} is too {what} for a grid", quote(&text)));
        return Err(problem.hint(format!("give each word or phrase on its own, with 2 to {LONGEST_WORD} letters")));
    }
    Ok(Word { text, letters, clue: None })
}

/// To draw from: the words' own letters, so that none stands out, and the rest of their alphabet.
pub fn filler<'a>(words: impl Iterator<Item = &'a Word>, language: Language) -> Vec<char> {
    let mut pool: Vec<_> = words.flat_map(|word| word.letters.iter().copied()).collect();
    let has = |is_it: fn(char) -> bool| pool.iter().any(|&letter| is_it(letter));
    let alphabets = [
        (has(|letter| letter.is_ascii()), "EEEEAAAIIIOOONNNRRRSSSTTTLLDDUUCCMMHHGPBFWYKVZJQX"),
        (has(|letter| letter.is_ascii()), own_letters(language)),
        (has(is_greek), "ΑΑΒΓΔΕΕΖΗΘΙΙΚΛΜΝΞΟΟΠΡΣΤΥΦΧΨΩ"),
        (has(|letter| ('А'..='Я').contains(&letter)), "ААБВГДЕЕЖЗИКЛМНООПРСТУФХЦЧШ"),
    ];
    pool.extend(alphabets.into_iter().filter(|&(is_used, _)| is_used).flat_map(|(_, alphabet)| alphabet.chars()));
    pool
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language::{English, French, German, Spanish};

    #[test]
    fn each_language_has_its_custom() {
        for (text, language, grid) in [
            ("sea-lion's den", English, "SEALIONSDEN"),
            ("café", English, "CAFE"),
            ("Fußgänger", German, "FUSSGÄNGER"),
            ("cœur d’été", French, "COEURDETE"),
            ("pingüino, nin\u{303}o", Spanish, "PINGUINONIÑO"),
            ("ήλιος", English, "ΗΛΙΟΣ"),
            ("чайка", English, "ЧАЙКА"),
        ] {
            assert_eq!(String::from_iter(letters(text, language).unwrap()), grid);
        }
        assert!(["R2D2", "salt & pepper", "a"].iter().all(|text| word(text, English).is_err()));
    }
}
