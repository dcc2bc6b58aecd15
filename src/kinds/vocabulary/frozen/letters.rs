//! From a word as it is typed to the capitals of a grid, by the custom of a language. Frozen.

use crate::board::Word;
use crate::input::{UnicodeNormalization, is_combining_mark, is_dash, is_invisible};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Language, Phrase, phrase};

/// What a grid leaves out, beside spaces and dashes.
const PUNCTUATION: &str = "'’‘ʼ`´.,:;!?¡¿…\"“”„«»";
const LONGEST_WORD: usize = 30;
/// Those of borrowed words, such as café, which lose their marks in the grids of all our languages.
const BORROWED: &str = "ÀÁÂÇÈÉÊËÌÍÎÏÒÓÔÙÚÛÆŒẞ";

fn is_greek(letter: char) -> bool {
    ('Α'..='Ω').contains(&letter)
}

/// How words are spelt in a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// Marks go, but for those of the language's own letters.
    Custom(Language),
    /// Every mark stays.
    Marked,
    /// The same, and the capital of i is İ.
    Turkish,
}

impl Spelling {
    /// From a language's tag, such as "sv" or "pt-BR".
    pub fn read(tag: &str) -> Result<Self, Problem> {
        let code = tag.trim().split(['-', '_']).next().unwrap_or("").to_lowercase();
        match code.as_str() {
            "tr" | "az" => Ok(Self::Turkish),
            // Their puzzles drop every accent, as English ones do.
            "it" | "nl" | "pt" | "ca" | "la" => Ok(Self::Custom(Language::ENGLISH)),
            // A language that came later must not change the grids that its tag has given.
            _ if let Some(language) = Language::find(&code).filter(|language| language.number() < 4) => {
                Ok(Self::Custom(language))
            }
            _ if (2..=3).contains(&code.len()) && code.bytes().all(|byte| byte.is_ascii_lowercase()) => {
                Ok(Self::Marked)
            }
            _ => Err(problem!("material-not_a_language_tag", tag = Phrase::quoted(tag))),
        }
    }

    /// Of texts in a book of this language. With a letter that the language lacks, they are in another.
    pub fn of<'a>(texts: impl Iterator<Item = &'a str> + Clone, language: Language) -> Self {
        let known = [BORROWED, &language.frozen().borrowed_letters, &language.frozen().own_letters];
        let is_marked = |c: char| matches!(c, 'À'..='ɏ' | 'Ḁ'..='ỿ') && c.is_alphabetic();
        let is_foreign = |c: char| is_marked(c) && !known.iter().any(|letters| letters.contains(c));
        if texts.clone().any(|text| text.contains(['ı', 'İ', 'ğ'])) {
            Self::Turkish
        } else if texts.flat_map(str::chars).flat_map(char::to_uppercase).any(is_foreign) {
            Self::Marked
        } else {
            Self::Custom(language)
        }
    }
}

pub fn letters(text: &str, spelling: Spelling) -> Result<Vec<char>, Problem> {
    let mut letters = Vec::new();
    let custom = if let Spelling::Custom(language) = spelling { Some(language.frozen()) } else { None };
    let is_left_out = |c: char| c.is_whitespace() || is_dash(c) || is_invisible(c) || PUNCTUATION.contains(c);
    let dotted = |c: char| if c == 'i' && spelling == Spelling::Turkish { 'İ' } else { c };
    for capital in text.chars().filter(|&c| !is_left_out(c)).nfkc().map(dotted).flat_map(char::to_uppercase).nfc() {
        let loses_marks = custom.is_some_and(|custom| !custom.own_letters.contains(capital));
        let base = capital.nfd().next().filter(|&base| base.is_ascii_uppercase() && loses_marks || is_greek(base));
        match capital {
            'ẞ' => letters.extend(['S', 'S']),
            'Œ' => letters.extend(['O', 'E']),
            _ if let Some(several) = custom.and_then(|custom| custom.spelt_out.get(&capital)) => {
                letters.extend(several.chars())
            }
            // An accent that has no composed form.
            '\u{300}'..='\u{36f}' if loses_marks || letters.last().copied().is_some_and(is_greek) => {}
            '\u{fe00}'..='\u{fe0f}' => {}
            _ if is_combining_mark(capital) => {
                return Err(problem!("material-joined_script", word = Phrase::quoted(text)));
            }
            _ if capital.is_alphabetic() => letters.push(base.unwrap_or(capital)),
            _ => {
                let sign = Phrase::quoted(&capital.to_string());
                return Err(problem!("material-not_a_letter", word = Phrase::quoted(text), sign = sign));
            }
        }
    }
    Ok(letters)
}

pub fn word(text: &str, spelling: Spelling) -> Result<Word, Problem> {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let letters = letters(&text, spelling)?;
    if !(2..=LONGEST_WORD).contains(&letters.len()) || text.chars().count() > 2 * LONGEST_WORD {
        let word = Phrase::quoted(&text);
        let problem = if letters.len() < 2 {
            problem!("material-word_too_short", word = word)
        } else {
            problem!("material-word_too_long", word = word)
        };
        return Err(problem.hint(phrase!("material-word_lengths", most = LONGEST_WORD)));
    }
    Ok(Word { text, letters, clue: None })
}

/// To draw from: the words' own letters, so that none stands out, and the rest of their alphabet.
pub fn filler<'a>(words: impl Iterator<Item = &'a Word>, language: Language) -> Vec<char> {
    let mut pool: Vec<_> = words.flat_map(|word| word.letters.iter().copied()).collect();
    let has = |is_it: fn(char) -> bool| pool.iter().any(|&letter| is_it(letter));
    let alphabets = [
        (has(|letter| letter.is_ascii()), "EEEEAAAIIIOOONNNRRRSSSTTTLLDDUUCCMMHHGPBFWYKVZJQX"),
        (has(|letter| letter.is_ascii()), &language.frozen().own_letters),
        (has(is_greek), "ΑΑΒΓΔΕΕΖΗΘΙΙΚΛΜΝΞΟΟΠΡΣΤΥΦΧΨΩ"),
        (has(|letter| ('А'..='Я').contains(&letter)), "ААБВГДЕЕЖЗИКЛМНООПРСТУФХЦЧШ"),
    ];
    pool.extend(alphabets.into_iter().filter(|&(is_used, _)| is_used).flat_map(|(_, alphabet)| alphabet.chars()));
    pool
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_its_custom() {
        for (text, tag, grid) in [
            ("sea-lion's den", "en", "SEALIONSDEN"),
            ("café", "en", "CAFE"),
            ("Fußgänger", "de", "FUSSGÄNGER"),
            ("cœur d’été", "fr", "COEURDETE"),
            ("pingüino, nin\u{303}o", "es", "PINGUINONIÑO"),
            ("ήλιος", "en", "ΗΛΙΟΣ"),
            ("чайка", "en", "ЧАЙКА"),
            ("año, árbol", "en", "AÑOÁRBOL"),
            ("får, björn", "de", "FÅRBJÖRN"),
            ("żółw", "fr", "ŻÓŁW"),
            ("Käse", "en", "KÄSE"),
            ("çiçek, kış", "en", "ÇİÇEKKIŞ"),
        ] {
            assert_eq!(
                String::from_iter(
                    letters(text, Spelling::of([text].into_iter(), Language::tagged(tag).unwrap())).unwrap()
                ),
                grid
            );
        }
        for (tag, grid) in [("es-MX", "NIÑOCAFE"), ("TR", "NİÑOCAFÉ"), ("sv", "NIÑOCAFÉ"), ("English", "NINOCAFE")]
        {
            assert_eq!(String::from_iter(letters("niño café", Spelling::read(tag).unwrap()).unwrap()), grid);
        }
        assert!(
            ["R2D2", "salt & pepper", "a", "किताब", "บ้าน"].iter().all(|text| word(
                text,
                Spelling::Custom(Language::ENGLISH)
            )
            .is_err())
        );
    }
}
