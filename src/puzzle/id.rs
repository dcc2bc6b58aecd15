//! The printed ID of a puzzle. Its form and its check are the same in every edition.
//!
//! ```text
//! T1-0810CM-7K3QF9AXB
//! ││ │ │ ││ │      └ two check characters
//! ││ │ │ ││ └ 35 bits of seed, which start with the topic and the picture if it has any
//! ││ │ │ │└ level
//! ││ │ │ └ style, and whether there are starter cells
//! ││ │ └ height
//! ││ └ width
//! │└ edition
//! └ kind
//! ```

use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use super::{Carried, Recipe, Request, Seed};
use crate::board::{Edition, Level, Size, Target};
use crate::input::{UnicodeNormalization, is_dash, is_invisible};
use crate::kinds;
use crate::problem::{Error, Problem, Problems, quote};

/// Crockford's base 32: no I, L, O or U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// The letters and digits in an ID.
const LENGTH: usize = 17;
const SEED_SYMBOLS: usize = 7;
const SEED_BITS: u32 = 35;
const LEVELS: [(u8, Level); 5] =
    [(b'S', Level::Starter), (b'E', Level::Easy), (b'M', Level::Medium), (b'H', Level::Hard), (b'X', Level::Expert)];
/// No kind has this first character. It is kept for IDs of another length, for when the others run out.
const ESCAPE: u8 = b'Z';
/// The most letters and digits, and the most digits, in a label. With more it may be an ID that has a typo.
const LONGEST_LABEL: (usize, usize) = (14, 4);
const LABEL_ENDS: [char; 3] = [':', '\u{ff1a}', '='];

/// The code that is printed under a puzzle. It alone rebuilds that puzzle, in every release.
///
/// Parsing ignores case, spaces and dashes, a label such as `ID:` before it and punctuation around it.
/// It refuses any one or two wrong characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id {
    #[doc(hidden)]
    pub recipe: Recipe,
    seed: u64,
}

impl Id {
    /// The ID whose seed is the first 35 bits of the SHA-256 of its own prefix, a line feed and `key`.
    /// Its subject then takes the place of the first of them.
    #[doc(hidden)]
    pub fn derive(recipe: Recipe, key: &str) -> Self {
        let prefix = Self { recipe, seed: 0 }.prefix();
        let hash = Sha256::new().chain_update(prefix).chain_update("\n").chain_update(key).finalize();
        let seed = hash[..5].iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte)) >> 5;
        let recipe = Seed::new(key).in_turn(recipe, 0);
        let (subject, bits) = recipe.subject_bits();
        Self { recipe, seed: subject << (SEED_BITS - bits) | seed & ((1 << (SEED_BITS - bits)) - 1) }
    }

    /// The eight characters before the seed.
    fn prefix(&self) -> [u8; 8] {
        fn letter<T: PartialEq>(table: &[(u8, T)], wanted: T) -> u8 {
            table.iter().find(|(_, value)| *value == wanted).map_or(b'0', |&(letter, _)| letter)
        }
        let Target { size: Size { width, height }, style, level, prefill, .. } = self.recipe.target();
        [
            self.recipe.kind().names().letter,
            ALPHABET[self.recipe.edition() as usize],
            ALPHABET[width / 10],
            ALPHABET[width % 10],
            ALPHABET[height / 10],
            ALPHABET[height % 10],
            style.letter(prefill).unwrap_or(b'0'),
            letter(&LEVELS, level),
        ]
    }

    /// The IDs in a list, each once. Commas and line ends may also stand within an ID.
    #[doc(hidden)]
    pub fn parse_all(text: &str) -> Result<Vec<Self>, Error> {
        let pieces = text.split(|c: char| c.is_whitespace() || ",;".contains(c));
        // Of a link to the player, only the end counts.
        let pieces = pieces.filter_map(|piece| piece.rsplit('#').next());
        let pieces: Vec<_> = pieces.flat_map(|piece| piece.split_inclusive(LABEL_ENDS)).collect();
        let (mut rest, mut ids, mut problems) = (&pieces[..], Vec::new(), Problems::default());
        loop {
            // The letters "ID" may also be a part of one.
            let is_whole = Self::parse_bare(&split_off(rest).0.join(" ")).is_ok();
            let (first, others) = split_off(if is_whole { rest } else { without_label(rest) });
            ids.extend(problems.keep(Self::parse(&first.join(" "))));
            rest = others;
            if !has_letters(rest) {
                break;
            }
        }
        let mut seen = std::collections::HashSet::new();
        ids.retain(|&id| seen.insert(id));
        problems.finish(Some(ids))
    }

    #[doc(hidden)]
    pub fn parse(text: &str) -> Result<Self, Problem> {
        Self::parse_bare(text).or_else(|problem| {
            let pieces = Vec::from_iter(text.split_inclusive(|c: char| c.is_whitespace() || LABEL_ENDS.contains(&c)));
            match without_punctuation(&without_label(&pieces).concat()) {
                "" => Err(problem),
                bare => Self::parse_bare(bare),
            }
        })
    }

    fn parse_bare(text: &str) -> Result<Self, Problem> {
        let typo = |what: String| {
            Problem::new(format!("the ID {} has a typo: {what}", quote(text.trim())))
                .hint("compare it with the page; an ID looks like T1-0808CE-2YD4SK3NY")
        };
        if Carried::is_meant(text) && text.len() > 2 * LENGTH {
            let hint = "`thermobook solve` reads it, and so does `grid` under [[section.puzzle]]";
            return Err(Problem::new("this link carries a puzzle that has no ID").hint(hint));
        }
        let mut symbols = Vec::new();
        for c in text.nfkc().filter(|&c| !c.is_whitespace() && !is_dash(c) && !is_invisible(c)) {
            let letter = match c.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            let symbol = u8::try_from(letter).ok().and_then(value);
            symbols.push(symbol.ok_or_else(|| typo(format!("no ID contains {}", quote(&c.to_string()))))?);
        }
        let is_escaped = symbols.len() > LENGTH && symbols.first().copied() == value(ESCAPE);
        if symbols.len() != LENGTH && !is_escaped {
            return Err(typo(format!("it has {} letters and digits, not {LENGTH}", symbols.len())));
        }
        let (body, stated) = symbols.split_at(symbols.len() - 2);
        if check(body) != stated {
            return Err(typo("a character is wrong, or two are swapped".into()));
        }
        let number = usize::from(body[1]);
        // Its check is good, so it was issued as it stands.
        let unknown = || {
            Problem::new(format!(
                "the ID {} is of a kind, size or style that this thermobook lacks",
                quote(text.trim())
            ))
            .hint("upgrade to a newer release of thermobook")
        };
        if is_escaped {
            return Err(unknown());
        }
        let edition = match Edition::numbered(number) {
            None if number > 0 => {
                return Err(Edition::too_new(&format!("the ID {} is from", quote(text.trim())), number));
            }
            edition => edition.ok_or_else(unknown)?,
        };
        let seed = body[8..].iter().fold(0, |seed, &symbol| seed << 5 | u64::from(symbol));
        let recipe = recipe(edition, body).and_then(|recipe| recipe.about_bits(seed, SEED_BITS));
        Ok(Self { recipe: recipe.ok_or_else(unknown)?, seed })
    }
}

fn length(pieces: &[&str]) -> usize {
    pieces.iter().flat_map(|piece| piece.chars()).filter(|c| c.is_alphanumeric()).count()
}

fn has_letters(pieces: &[&str]) -> bool {
    pieces.iter().any(|piece| piece.contains(char::is_alphanumeric))
}

/// As many pieces as bring the length closest to that of an ID, and the rest.
fn split_off<'a>(pieces: &'a [&'a str]) -> (&'a [&'a str], &'a [&'a str]) {
    let counts = 1..=pieces.len().min(LENGTH + 2);
    pieces.split_at(counts.min_by_key(|&count| length(&pieces[..count]).abs_diff(LENGTH)).unwrap_or(0))
}

fn without_punctuation(text: &str) -> &str {
    text.trim_matches(|c: char| !c.is_alphanumeric())
}

/// A label is a few words that end with a colon, or else with the word "ID".
fn without_label<'a>(pieces: &'a [&'a str]) -> &'a [&'a str] {
    let digits = |pieces: &[&str]| pieces.concat().chars().filter(char::is_ascii_digit).count();
    let is_short = |&last: &usize| {
        let label = &pieces[..=last];
        last < LENGTH && length(label) <= LONGEST_LABEL.0 && digits(label) <= LONGEST_LABEL.1
    };
    let ends = || (0..pieces.len()).take_while(is_short);
    let colon = ends().find(|&last| has_letters(&pieces[..=last]) && pieces[last].ends_with(LABEL_ENDS));
    let word = ends().find(|&last| without_punctuation(pieces[last]).eq_ignore_ascii_case("ID"));
    colon.or(word).map(|last| &pieces[last + 1..]).filter(|rest| has_letters(rest)).unwrap_or(pieces)
}

fn value(letter: u8) -> Option<u8> {
    ALPHABET.iter().position(|&known| known == letter).map(|at| at as u8)
}

fn recipe(edition: Edition, symbols: &[u8]) -> Option<Recipe> {
    fn meaning<T: Copy>(table: &[(u8, T)], symbol: u8) -> Option<T> {
        table.iter().find(|&&(letter, _)| letter == ALPHABET[usize::from(symbol)]).map(|&(_, value)| value)
    }
    let side =
        |at: usize| (symbols[at] < 10 && symbols[at + 1] < 10).then(|| usize::from(symbols[at] * 10 + symbols[at + 1]));
    let size = Some(Size { width: side(2)?, height: side(4)? });
    let level = Some(meaning(&LEVELS, symbols[7])?);
    let kind = *kinds::ALL.iter().find(|kind| kind.names().letter == ALPHABET[usize::from(symbols[0])])?;
    let mut looks = kind.catalogue(edition).styles.iter().flat_map(|&style| [(style, false), (style, true)]);
    let (style, prefill) =
        looks.find(|&(style, prefill)| style.letter(prefill) == Some(ALPHABET[usize::from(symbols[6])]))?;
    let recipe = Recipe::new(Request { edition, kind, size, style: Some(style), level, prefill }).ok()?;
    (recipe.edition() == edition).then_some(recipe)
}

/// The two check symbols of a Reed-Solomon code over GF(32), with the field polynomial
/// x^5 + x^2 + 1 and the generator (x + a)(x + a^2). Any two IDs differ in three places or more.
fn check(symbols: &[u8]) -> [u8; 2] {
    let times_a = |n: u8| if n & 16 == 0 { n << 1 } else { n << 1 ^ 0b10_0101 };
    symbols.iter().fold([0, 0], |[high, low], symbol| {
        let a = times_a(symbol ^ high);
        let a2 = times_a(a);
        [low ^ a ^ a2, times_a(a2)]
    })
}

fn write(f: &mut fmt::Formatter, body: &[u8]) -> fmt::Result {
    let letters: String =
        body.iter().chain(&check(body)).map(|&symbol| char::from(ALPHABET[usize::from(symbol)])).collect();
    write!(f, "{}-{}-{}", &letters[..2], &letters[2..8], &letters[8..])
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let seed = (0..SEED_SYMBOLS).rev().map(|at| (self.seed >> (5 * at) & 31) as u8);
        write(f, &self.prefix().into_iter().filter_map(value).chain(seed).collect::<Vec<_>>())
    }
}

impl FromStr for Id {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self::parse(text)?)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn samples() -> impl Iterator<Item = Id> {
        let of_both = |&kind: &crate::board::Kind| {
            [Edition::One, Edition::Two].map(|edition| Recipe::all(kind, edition)).concat()
        };
        kinds::ALL.iter().flat_map(of_both).map(|recipe| Id::derive(recipe, "sample"))
    }

    #[test]
    fn edition_1_has_the_sealed_recipes_and_no_other() {
        let sealed = include_str!("../../tests/edition-1/recipes.txt").lines().skip(1);
        let sealed: BTreeSet<_> = sealed.map(|line| line[..9].to_string()).collect();
        let ids = samples().filter(|id| id.recipe.edition() == Edition::One);
        assert_eq!(ids.map(|id| id.to_string()[..9].to_string()).collect::<BTreeSet<_>>(), sealed);
    }

    /// Later kinds and styles are sealed in files of their own. Thermometers has the recipes of edition 1.
    #[test]
    fn a_kind_of_edition_2_has_its_sealed_recipes_and_no_other() {
        let prefix = |id: &str| Some(id[..9].to_string()).filter(|prefix| !prefix.starts_with('T'));
        let sealed: BTreeSet<_> =
            include_str!("../../tests/edition-2/recipes.txt").lines().skip(1).filter_map(prefix).collect();
        let is_sealed = |prefix: &String| sealed.iter().any(|other| other[..1] == prefix[..1]);
        let ids = samples().filter(|id| id.recipe.edition() == Edition::Two && id.recipe.gallery().is_none());
        let ids =
            ids.filter(|id| id.recipe.target().level > Level::Starter && !id.recipe.target().style.0.narrows_rules);
        assert_eq!(ids.filter_map(|id| prefix(&id.to_string())).filter(is_sealed).collect::<BTreeSet<_>>(), sealed);
    }

    #[test]
    fn each_kind_has_a_letter_of_its_own_and_none_has_the_escape() {
        let letters: BTreeSet<_> = kinds::ALL.iter().map(|kind| kind.names().letter).collect();
        assert!(letters.len() == kinds::ALL.len() && !letters.contains(&ESCAPE));
        let body: Vec<u8> = "Z20909NE7K3QF9AAB".bytes().filter_map(value).collect();
        let problem = Id::parse(&fmt::from_fn(|f| write(f, &body)).to_string()).unwrap_err();
        assert!(problem.advice().unwrap().contains("upgrade"));
    }

    #[test]
    fn every_recipe_survives_printing_and_typing() {
        for id in samples() {
            let printed = id.to_string();
            assert_eq!(printed.len(), 19);
            let sloppy = printed.to_lowercase().replace('-', " \u{2013} ").replace('0', "O").replace('1', "l");
            assert_eq!(Id::parse(&sloppy).ok(), Some(id));
        }
    }

    #[test]
    fn every_typo_of_one_character_is_refused() {
        for id in samples().step_by(97) {
            let good: Vec<u8> = id.to_string().bytes().filter(|&b| b != b'-').collect();
            let mut typos = Vec::new();
            for at in 0..=LENGTH {
                for &letter in ALPHABET.iter().chain(b"U?") {
                    typos.push([&good[..at], &[letter], &good[at..]].concat());
                    typos.push([&good[..at], &[letter], good.get(at + 1..).unwrap_or_default()].concat());
                }
                typos.extend(good.get(at + 1..).map(|rest| [&good[..at], rest].concat()));
                typos.extend(good.get(at + 2..).map(|rest| [&good[..at], &[good[at + 1], good[at]], rest].concat()));
            }
            // A question mark before or after it is punctuation.
            let harmless = [good.clone(), [&b"?"[..], &good].concat(), [&good, &b"?"[..]].concat()];
            for typo in typos.iter().filter(|&typo| !harmless.contains(typo)) {
                let problem = Id::parse(str::from_utf8(typo).unwrap()).unwrap_err();
                assert!(problem.message.contains("typo"), "{}", problem.message);
            }
        }
    }

    #[test]
    fn a_label_before_an_id_and_punctuation_around_it_are_no_typo() {
        let (one, other) = ("T1-0808CE-2YD4SK3NY", "K2-0606NH-4KNTRHPPH");
        let all = |text: &str| Id::parse_all(text).ok().map(|ids| Vec::from_iter(ids.iter().map(Id::to_string)));
        let labelled = ["ID: @", "id:@", "ID @.", "ID #@", "Puzzle ID: @", "Puzzle 12: @", "Identifiant : @", "ID=@"];
        for form in labelled.into_iter().chain(["@.", "@ !", "@?", "@:", "(@)", "„@“", "« @ »", "* @"]) {
            let typed = |id: &str| form.replace('@', id);
            assert_eq!(Id::parse(&typed(one)).unwrap().to_string(), one);
            assert_eq!(all(&format!("{}\n{}", typed(one), typed(&other.replace('-', " ")))).unwrap(), [one, other]);
            for typo in ["T1-0808CE-2YD4SK3NX", "T1-0808CE-2YD4SK3N", "T1-0808CE-2YD4.SK3NY", "T1-0808CE"] {
                assert!(Id::parse(&typed(typo)).unwrap_err().message.contains("typo"), "{form} {typo}");
                assert_eq!(all(&format!("{typo} {}", typed(other))), None, "{form} {typo}");
            }
        }
        assert_eq!([all(""), all(" . "), all("ID:")], [None, None, None]);
    }

    #[test]
    fn the_letters_id_within_an_id_are_no_label() {
        let body: Vec<u8> = "T10808CE1DD4SK3".bytes().filter_map(value).collect();
        let printed = fmt::from_fn(|f| write(f, &body)).to_string();
        let typed = format!("tl o8o8ce id {}", &printed[12..]);
        assert_eq!(Id::parse(&typed).unwrap().to_string(), printed);
        assert_eq!(Id::parse_all(&typed).unwrap()[0].to_string(), printed);
    }

    #[test]
    fn any_two_wrong_characters_fail_the_check() {
        // The code is linear, so it is enough that no word of one or two symbols is valid.
        for (first, second) in (0..LENGTH).flat_map(|first| (0..first).map(move |second| (first, second))) {
            for errors in 1..1024_u16 {
                let mut word = [0; LENGTH];
                (word[first], word[second]) = ((errors >> 5) as u8, (errors & 31) as u8);
                assert_ne!(check(&word[..LENGTH - 2]), word[LENGTH - 2..]);
            }
        }
    }

    #[test]
    fn an_unknown_kind_with_a_good_check_asks_for_an_upgrade() {
        let problem = Id::parse("K1-0909YE-2YD4SK3P4").unwrap_err();
        assert!(!problem.message.contains("typo") && problem.advice().unwrap().contains("upgrade"));
    }

    #[test]
    fn a_later_edition_asks_for_an_upgrade() {
        let body: Vec<u8> = "Z39999ZZ7K3QF9A".bytes().filter_map(value).collect();
        let problem = Id::parse(&fmt::from_fn(|f| write(f, &body)).to_string()).unwrap_err();
        assert!(problem.message.contains("edition 3") && problem.advice().unwrap().contains("upgrade"));
    }
}
