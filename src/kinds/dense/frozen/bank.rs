//! The answers that dense grids are filled from, each with its grade and its family.
//!
//! A line of answers.txt has an answer and its grade, then `US` or `UK` if it is spelled so in only one country, and a star if it is
//! a makeshift.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::filler::Candidate;
use crate::board::{Arrange, Edition};
use crate::kinds::packs::Packed;
use crate::words::Language;

/// What an ending may have taken the place of. The first that leaves an answer counts.
const ENDINGS: [(&str, &[&str]); 19] = [
    ("S", &[""]),
    ("IES", &["Y"]),
    ("IED", &["Y"]),
    ("IER", &["Y"]),
    ("IEST", &["Y"]),
    ("ILY", &["Y"]),
    ("ES", &[""]),
    ("ED", &["E", ""]),
    ("ING", &["E", ""]),
    ("ER", &["E", ""]),
    ("EST", &["E", ""]),
    ("LY", &["", "LE"]),
    ("NESS", &[""]),
    ("MENT", &[""]),
    ("LESS", &[""]),
    ("FUL", &[""]),
    ("ABLE", &["E", ""]),
    ("OR", &["E", ""]),
    ("Y", &["E", ""]),
];
const BEGINNINGS: [&str; 4] = ["UN", "RE", "MIS", "DIS"];
/// Each stem, and then its forms.
const IRREGULAR: &str = "EAT ATE EATEN, RUN RAN, SIT SAT, SEE SAW SEEN, MEET MET, LEAD LED, GET GOT, WIN WON, HAVE HAS HAD, \
    RISE ROSE RISEN, ARISE AROSE ARISEN, RIDE RODE RIDDEN, TEAR TORE TORN, WEAR WORE WORN, TAKE TOOK TAKEN, SEND SENT, \
    SELL SOLD, TELL TOLD, SAY SAID, PAY PAID, LAY LAID, LIE LAIN LYING, TIE TYING, LEND LENT, LOSE LOST, MAKE MADE, \
    FEED FED, FLEE FLED, FLY FLEW FLOWN, HIDE HID HIDDEN, BITE BIT BITTEN, SLIDE SLID, SLEEP SLEPT, KEEP KEPT, \
    STEAL STOLE STOLEN, SING SANG SUNG, RING RANG RUNG, SINK SANK SUNK, DEAL DEALT, SPEND SPENT, SPEED SPED, \
    STAND STOOD, DRAW DREW DRAWN, GROW GREW GROWN, GIVE GAVE GIVEN, COME CAME, HEAR HEARD, HOLD HELD, FEEL FELT, \
    DOES DID DONE, GOES GONE WENT, WAS WERE, MAN MEN, WOMAN WOMEN, FOOT FEET, TOOTH TEETH, GOOSE GEESE, MOUSE MICE, \
    ELF ELVES, LEAF LEAVE LEAVES, OASIS OASES, EON AEON, OLD OLDE, EVER EER, OVER OER, NEVER NEER, EVEN EEN";
const SHORTEST_STEM: usize = 3;
/// A phrase is not of their family.
const LITTLE_WORDS: [&str; 6] = ["THE", "AND", "FOR", "OUT", "OFF", "NOT"];

pub struct Answer {
    /// As it is written, with its spaces and capitals.
    pub text: String,
    pub letters: String,
    /// From 1, which everyone knows, to 3.
    pub grade: u8,
    /// An abbreviation, a prefix or the like, which a good grid has few of.
    pub is_makeshift: bool,
    /// The forms of one stem share it.
    pub family: u32,
}

/// In the order of their letters, each once.
pub struct Bank(pub Vec<Answer>);

static LISTS: Packed<Vec<(&str, &str)>> = Packed::new("answers.txt", |pack| pack.entries().collect());

/// The answer that this word is an ordinary form of.
fn stem(word: &str, known: &dyn Fn(&str) -> Option<usize>) -> Option<usize> {
    let find = |stem: &str| known(stem).filter(|_| stem.len() >= SHORTEST_STEM);
    let by_ending = |&(ending, before): &(&str, &[&str])| {
        let rest = word.strip_suffix(ending)?;
        let single = || matches!(rest.as_bytes(), [.., one, other] if one == other && one.is_ascii());
        let whole = before
            .iter()
            .find_map(|before| if before.is_empty() { find(rest) } else { find(&[rest, before].concat()) });
        whole.or_else(|| find(single().then(|| &rest[..rest.len() - 1])?))
    };
    let by_beginning = |beginning: &&str| find(word.strip_prefix(beginning)?);
    ENDINGS.iter().find_map(by_ending).or_else(|| BEGINNINGS.iter().find_map(by_beginning))
}

impl Bank {
    /// It finds their families. Of those with the same letters, the first counts.
    pub fn new(mut all: Vec<Answer>) -> Self {
        if !all.is_sorted_by_key(|answer| &answer.letters) {
            all.arrange_by(|answer| answer.letters.clone());
        }
        all.dedup_by(|later, first| later.letters == first.letters);
        let known = HashMap::<_, usize>::from_iter(all.iter().map(|answer| answer.letters.as_str()).zip(0..));
        let parent = |Answer { text, letters, .. }: &Answer| {
            let parts = text.split([' ', '-']).filter(|part| part.len() < text.len()).map(str::to_uppercase);
            let parts = parts.filter(|part| !LITTLE_WORDS.contains(&part.as_str()));
            let longest = || parts.filter_map(|part| Some((part.len(), *known.get(part.as_str())?))).max();
            let plural = letters.strip_suffix('S').and_then(|rest| known.get(rest).copied());
            plural.or_else(|| Some(longest()?.1)).or_else(|| stem(letters, &|stem| known.get(stem).copied()))
        };
        let mut parents = Vec::from_iter(all.iter().map(parent));
        for forms in IRREGULAR.split(", ") {
            let forms = Vec::from_iter(forms.split(' ').filter_map(|form| known.get(form).copied()));
            forms.iter().skip(1).for_each(|&form| parents[form] = Some(forms[0]));
        }
        // Two words may be taken for forms of each other.
        for (first, answer) in all.iter_mut().enumerate() {
            let root = std::iter::successors(Some(first), |&at| parents[at]).take(16).find(|&at| parents[at].is_none());
            answer.family = root.unwrap_or(first) as u32;
        }
        Self(all)
    }

    pub fn of(language: Language) -> Option<&'static Self> {
        static BANKS: [OnceLock<Bank>; 2] = [const { OnceLock::new() }; 2];
        let lines = LISTS.in_language(language, Edition::Three)?;
        let (at, foreign) = if language == Language::ENGLISH { (0, "US") } else { (1, "UK") };
        let answer = |&(text, notes): &(&str, &str)| {
            let letters = text.chars().filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_uppercase());
            let (grade, is_makeshift, is_foreign) =
                (notes.as_bytes()[0] - b'0', notes.ends_with('*'), notes.contains(foreign));
            (!is_foreign).then(|| Answer { grade, is_makeshift, ..Answer::new(text, letters.collect()) })
        };
        Some(BANKS[at].get_or_init(|| Self::new(lines.iter().filter_map(answer).collect())))
    }

    fn place(&self, letters: &str) -> Option<usize> {
        self.0.binary_search_by(|answer| answer.letters.as_str().cmp(letters)).ok()
    }

    pub fn find(&self, letters: &str) -> Option<&Answer> {
        Some(&self.0[self.place(letters)?])
    }

    /// Those that must keep out of a grid with this word, which it need not have.
    pub fn families_of(&self, letters: &str) -> impl Iterator<Item = u32> + use<> {
        let kin = [self.place(letters), self.place(&format!("{letters}S")), stem(letters, &|stem| self.place(stem))];
        kin.map(|at| Some(self.0[at?].family)).into_iter().flatten()
    }
}

impl Answer {
    /// A plain one, until a bank has it.
    pub fn new(text: &str, letters: String) -> Self {
        Self { text: text.into(), letters, grade: 1, is_makeshift: false, family: 0 }
    }

    pub fn candidate(&self, score: u8) -> Candidate<'_> {
        Candidate { letters: self.letters.as_str().into(), family: self.family, score, is_rationed: false }
    }
}
