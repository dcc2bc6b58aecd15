//! The two forms of an ID, as symbols of five bits. A puzzle has the short one if that can name it.
//!
//! ```text
//! T1-0810CM-7K3QF9AXB       Z0W2-1515NE-7K3QF9-A2M8CXB
//! ││ │ │ ││ │      └ check   │ │ │ │ ││ │           └ check
//! ││ │ │ ││ └ 35 bits        │ │ │ │ ││ └ 55 bits of seed
//! ││ │ │ │└ level            │ │ │ │ │└ level
//! ││ │ │ └ style             │ │ │ │ └ style, and whether there are starter cells
//! ││ │ └ height              │ │ │ └ height
//! ││ └ width                 │ │ └ width
//! │└ edition                 │ └ edition of the generator
//! └ kind                     └ kind, in two characters
//! ```
//!
//! The first bits of the seed name the built-in material:
//!
//! | Form | Bits |
//! |---|---|
//! | Short | If the kind has topics, 2 for the language and 6 for the topic. If it may have a shape, 1 for whether it has. If there is a picture, 9 for it. The packs are those of edition 2 |
//! | Long | 1 for whether there are words, and 1 for a picture. If there is either, 5 for the edition of the packs. For words, 8 for the language and 12 for the topic or the story from 1, or 0 for none. For a picture, 12 |

use sha2::{Digest, Sha256};

use super::Id;
use crate::board::{Edition, Level, Size, Subject, Takes, Target};
use crate::kinds::{self, vocabulary::Topic};
use crate::puzzle::{Recipe, Request, Seed};
use crate::words::Language;

/// Crockford's base 32: no I, L, O or U.
pub const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LEVELS: [(u8, Level); 5] =
    [(b'S', Level::Starter), (b'E', Level::Easy), (b'M', Level::Medium), (b'H', Level::Hard), (b'X', Level::Expert)];
/// The first character of a long ID, and of no short one.
const LONG: char = 'Z';
const CHECK_SYMBOLS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Short,
    Long,
}

impl Form {
    pub fn starting_with(first: char) -> Self {
        if first.eq_ignore_ascii_case(&LONG) { Self::Long } else { Self::Short }
    }

    fn of(recipe: Recipe) -> Self {
        let Subject { edition, language, topic, .. } = recipe.target().subject;
        let has_short_words = !recipe.has_words() || language.number() < 4 && topic.is_some_and(|topic| topic < 64);
        let is_short = recipe.kind().code.len() == 1 && edition == Edition::FIRST_WITH_PACKS && has_short_words;
        if is_short { Self::Short } else { Self::Long }
    }

    /// How many characters stand between its dashes.
    fn groups(self) -> &'static [usize] {
        match self {
            Self::Short => &[2, 6, 9],
            Self::Long => &[4, 6, 6, 7],
        }
    }

    /// Its letters and digits.
    pub fn length(self) -> usize {
        self.groups().iter().sum()
    }

    /// Those before the seed.
    fn prefix_length(self) -> usize {
        self.groups()[..2].iter().sum()
    }

    fn seed_bits(self) -> u32 {
        5 * (self.length() - self.prefix_length() - CHECK_SYMBOLS) as u32
    }
}

/// The bits of a seed that are not yet written or read, from the highest down.
struct Bits {
    seed: u64,
    left: u32,
}

impl Bits {
    fn write(&mut self, count: u32, value: impl Into<u64>) {
        self.left -= count;
        let mask = (1 << count) - 1;
        self.seed = self.seed & !(mask << self.left) | value.into() << self.left;
    }

    fn read(&mut self, count: u32) -> u16 {
        self.left -= count;
        (self.seed >> self.left & ((1 << count) - 1)) as u16
    }
}

fn write_subject(bits: &mut Bits, recipe: Recipe, form: Form) {
    let Subject { edition, language, topic, picture, story } = recipe.target().subject;
    if form == Form::Short {
        if let Some(topic) = topic {
            bits.write(2, language.number());
            bits.write(6, topic);
        }
        if recipe.gallery().is_some_and(|gallery| gallery.style.is_none()) {
            bits.write(1, picture.is_some());
        }
        if let Some(picture) = picture {
            bits.write(9, picture);
        }
        return;
    }
    bits.write(1, recipe.has_words());
    bits.write(1, picture.is_some());
    if recipe.has_words() || picture.is_some() {
        bits.write(5, edition as u8);
    }
    if recipe.has_words() {
        bits.write(8, language.number());
        bits.write(12, topic.or(story).map_or(0, |number| number + 1));
    }
    if let Some(picture) = picture {
        bits.write(12, picture);
    }
}

fn read_subject(bits: &mut Bits, recipe: Recipe, form: Form) -> Option<Subject> {
    let mut subject = Subject::default();
    if form == Form::Short {
        if recipe.has_topics() {
            subject.language = Language::numbered(bits.read(2).into())?;
            subject.topic = Some(bits.read(6));
        }
        if recipe.gallery().is_some_and(|gallery| gallery.style.is_some() || bits.read(1) == 1) {
            subject.picture = Some(bits.read(9));
        }
        return Some(subject);
    }
    let (has_words, has_picture) = (bits.read(1) == 1, bits.read(1) == 1);
    if has_words != recipe.has_words() {
        return None;
    }
    if has_words || has_picture {
        subject.edition = Edition::numbered(bits.read(5).into())?;
    }
    if has_words {
        subject.language = Language::numbered(bits.read(8).into())?;
        let has_stories = recipe.kind().takes(Takes::Categories);
        *if has_stories { &mut subject.story } else { &mut subject.topic } = bits.read(12).checked_sub(1);
    }
    if has_picture {
        subject.picture = Some(bits.read(12));
    }
    Some(subject)
}

/// Whether the recipe has all the material that it needs and no other, and the packs have it too.
fn is_whole(recipe: Recipe) -> bool {
    let Target { subject, size, style, .. } = recipe.target();
    let has_its_topic = match subject.topic {
        Some(_) => recipe.kind().takes(Takes::Topic) && Topic::of(subject).is_some(),
        None => !recipe.has_topics(),
    };
    let stories = recipe.stories();
    let has_its_story = subject.story.map_or(stories.is_empty(), |story| stories.contains(&story));
    let has_its_words =
        recipe.speaks(subject.language) && subject.edition == recipe.kind().packs(subject.edition, Some(style));
    let has_its_picture = match (recipe.gallery(), subject.picture) {
        (Some(gallery), Some(number)) => usize::from(number) < (gallery.names)(subject.edition, size).len(),
        (Some(gallery), None) => gallery.style.is_none() && !gallery.is_needed,
        (None, picture) => picture.is_none(),
    };
    has_its_topic && has_its_story && has_its_words && has_its_picture && recipe == recipe.with_its_packs()
}

/// The characters before the seed.
fn prefix(recipe: Recipe, form: Form) -> Vec<u8> {
    let Target { size: Size { width, height }, style, level, prefill, .. } = recipe.target();
    let code = recipe.kind().code;
    let mut prefix = match form {
        Form::Short => code.into(),
        Form::Long => format!("{LONG}{code:0>2}").into_bytes(),
    };
    let numbers = [recipe.edition() as usize, width / 10, width % 10, height / 10, height % 10];
    prefix.extend(numbers.map(|number| ALPHABET[number]));
    prefix.push(style.letter(prefill).unwrap_or(b'0'));
    prefix.extend(LEVELS.iter().filter(|&&(_, known)| known == level).map(|&(letter, _)| letter));
    prefix
}

/// The number of the edition that a checked ID names.
pub fn edition_in(symbols: &[u8], form: Form) -> usize {
    symbols[form.groups()[0] - 1].into()
}

fn read_prefix(symbols: &[u8], form: Form) -> Option<Recipe> {
    let letters = Vec::from_iter(symbols.iter().map(|&symbol| ALPHABET[usize::from(symbol)]));
    let (start, &[_, _, _, _, _, style, level]) = letters.split_last_chunk()?;
    let code = match start {
        [_, b'0', _] => &start[2..],
        [_, _, _] => &start[1..],
        _ => start,
    };
    let kind = *kinds::ALL.iter().find(|kind| kind.code.as_bytes() == code)?;
    let edition = Edition::numbered(edition_in(symbols, form))?;
    let side = |at: usize| usize::from(symbols[start.len() + at]) * 10 + usize::from(symbols[start.len() + at + 1]);
    let size = Some(Size { width: side(1), height: side(3) });
    let level = Some(LEVELS.iter().find(|&&(letter, _)| letter == level)?.1);
    let mut looks = kind.catalogue(edition).styles.iter().flat_map(|&style| [(style, false), (style, true)]);
    let (style, prefill) = looks.find(|&(known, prefill)| known.letter(prefill) == Some(style))?;
    Recipe::new(Request { edition, kind, size, style: Some(style), level, prefill }).ok()
}

pub fn value(letter: u8) -> Option<u8> {
    ALPHABET.iter().position(|&known| known == letter).map(|at| at as u8)
}

/// The two check symbols of a Reed-Solomon code over GF(32), with the field polynomial
/// x^5 + x^2 + 1 and the generator (x + a)(x + a^2). Any two IDs differ in three places or more.
pub fn check(symbols: &[u8]) -> [u8; CHECK_SYMBOLS] {
    let times_a = |n: u8| if n & 16 == 0 { n << 1 } else { n << 1 ^ 0b10_0101 };
    symbols.iter().fold([0, 0], |[high, low], symbol| {
        let a = times_a(symbol ^ high);
        let a2 = times_a(a);
        [low ^ a ^ a2, times_a(a2)]
    })
}

/// With its check and its dashes.
pub fn printed(body: &[u8], form: Form) -> String {
    let mut letters = body.iter().copied().chain(check(body)).map(|symbol| char::from(ALPHABET[usize::from(symbol)]));
    let groups = form.groups().iter().map(|&length| letters.by_ref().take(length).collect::<String>());
    groups.collect::<Vec<_>>().join("-")
}

impl Id {
    /// The ID whose seed is the first bits of the SHA-256 of its own prefix, a line feed and `key`.
    /// Its subject then takes the place of the first of them.
    #[doc(hidden)]
    pub fn derive(recipe: Recipe, key: &str) -> Self {
        let recipe = Seed::new(key).in_turn(recipe, 0).with_its_packs();
        let form = Form::of(recipe);
        let hash = Sha256::new().chain_update(prefix(recipe, form)).chain_update("\n").chain_update(key).finalize();
        let first = hash[..8].iter().fold(0, |first, &byte| first << 8 | u64::from(byte));
        let mut bits = Bits { seed: first >> (u64::BITS - form.seed_bits()), left: form.seed_bits() };
        write_subject(&mut bits, recipe, form);
        Self { recipe, seed: bits.seed }
    }

    pub(super) fn form(&self) -> Form {
        Form::of(self.recipe)
    }

    /// Its symbols before the check.
    pub(super) fn body(&self) -> Vec<u8> {
        let form = self.form();
        let mut body = Vec::from_iter(prefix(self.recipe, form).into_iter().filter_map(value));
        let mut bits = Bits { seed: self.seed, left: form.seed_bits() };
        while bits.left > 0 {
            body.push(bits.read(5) as u8);
        }
        body
    }

    /// Nothing unless this release would write a puzzle's ID just so.
    pub(super) fn from_body(body: &[u8], form: Form) -> Option<Self> {
        let (prefix, seed) = body.split_at(form.prefix_length());
        let seed = seed.iter().fold(0, |seed, &symbol| seed << 5 | u64::from(symbol));
        let recipe = read_prefix(prefix, form)?;
        let subject = read_subject(&mut Bits { seed, left: form.seed_bits() }, recipe, form)?;
        let id = Self { recipe: recipe.about(subject), seed };
        (is_whole(id.recipe) && id.body() == body).then_some(id)
    }
}
