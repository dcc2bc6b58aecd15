//! Straight quotes become the language's own, and face the right way.

use crate::canvas::Face;
use crate::layout::prose::Span;
use crate::words::Language;

/// Words that have lost their start, in the languages that do that.
const CLIPPED: [&str; 19] = [
    "bout", "cause", "cept", "cos", "cuz", "em", "n", "ne", "nem", "nen", "ner", "round", "s", "til", "till", "tis",
    "twas", "twere", "twill",
];
/// What a quotation may start right after.
const OPENERS: &str = "([{—–-/¿¡“„‘‚«";

/// The spans are those of one paragraph. Code stays as it is.
pub fn curled(spans: Vec<Span>, language: Language) -> Vec<Span> {
    let masked =
        |span: &Span| span.text.chars().map(|c| if span.face == Face::Mono { 'x' } else { c }).collect::<Vec<_>>();
    let text: Vec<char> = spans.iter().flat_map(masked).collect();
    let last_end = (0..text.len()).rfind(|&at| text[at] == '\'' && can_end(&text, at));
    let mut curler =
        Curler { text: &text, signs: language.quotes(), last_end, is_open: false, inner: 0, opened_at: None };
    let mut at = 0;
    let curl = |span: Span| {
        let mut curled = String::new();
        for c in span.text.chars() {
            match text[at] {
                '"' => curled += curler.double(at),
                '\'' => curled += curler.single(at),
                _ => curled.push(c),
            }
            at += 1;
        }
        Span { text: curled, ..span }
    };
    spans.into_iter().map(curl).collect()
}

fn around(text: &[char], at: usize) -> (char, char) {
    (at.checked_sub(1).map_or(' ', |before| text[before]), text.get(at + 1).copied().unwrap_or(' '))
}

fn can_end(text: &[char], at: usize) -> bool {
    let (before, after) = around(text, at);
    !before.is_whitespace() && !after.is_alphanumeric()
}

struct Curler<'a> {
    text: &'a [char],
    /// Opening and closing, then the same for a quotation within one.
    signs: [&'static str; 4],
    /// The last single quote that could end a quotation.
    last_end: Option<usize>,
    is_open: bool,
    inner: usize,
    opened_at: Option<usize>,
}

impl Curler<'_> {
    fn follows_opening(&self, at: usize) -> bool {
        self.opened_at.is_some_and(|opening| opening + 1 == at)
    }

    fn double(&mut self, at: usize) -> &'static str {
        let (before, after) = around(self.text, at);
        let opens = match (before.is_whitespace() || self.follows_opening(at), after.is_whitespace()) {
            (true, false) => true,
            (true, true) => !self.is_open,
            // Inches.
            (false, _) if before.is_numeric() && !self.is_open => return "\"",
            (false, true) => false,
            (false, false) => !self.is_open && (after.is_alphanumeric() || OPENERS.contains(before)),
        };
        self.is_open = opens;
        self.opened_at = opens.then_some(at);
        self.signs[usize::from(!opens)]
    }

    fn single(&mut self, at: usize) -> &'static str {
        let (before, after) = around(self.text, at);
        let can_start = before.is_whitespace() || self.follows_opening(at) || OPENERS.contains(before);
        if can_start && !after.is_whitespace() && self.last_end > Some(at) && !self.is_clipped(at) {
            self.inner += 1;
            self.opened_at = Some(at);
            self.signs[2]
        } else if self.inner > 0 && can_end(self.text, at) && !self.text[..at].ends_with(&['\'', 'n']) {
            self.inner -= 1;
            self.signs[3]
        } else {
            "’"
        }
    }

    /// As in 'cause, rock 'n' roll and the '90s. Between quotes of its own, such a word is quoted.
    fn is_clipped(&self, at: usize) -> bool {
        let word: String = self.text[at + 1..].iter().take_while(|c| c.is_alphanumeric()).collect();
        let is_closed = self.text.get(at + 1 + word.chars().count()) == Some(&'\'');
        let word = word.to_lowercase();
        let year = word.trim_end_matches(['s', 'e', 'r']);
        word == "n" || !is_closed && (CLIPPED.contains(&word.as_str()) || year.len() == 2 && year.parse::<u8>().is_ok())
    }
}
