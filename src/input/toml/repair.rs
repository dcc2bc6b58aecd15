//! Mends the slips of hand-written TOML whose meaning is plain, so that a strict parser can
//! take over: values without quotes, spaces in keys, capitals in headings, no-break spaces.

use std::ops::Range;

use toml::de::DeValue;

use crate::input::{fold, is_invisible};

/// Valid TOML, as far as that was possible, and the way back to the text as typed.
#[derive(Default)]
pub struct Repaired {
    pub text: String,
    /// Positions that agree after each edit: (mended, typed).
    anchors: Vec<(usize, usize)>,
    /// Where in the typed text the values start that were given quotes.
    unquoted: Vec<usize>,
}

impl Repaired {
    pub fn typed(&self, span: Range<usize>) -> Range<usize> {
        let back = |at: usize| {
            let passed = self.anchors.partition_point(|&(mended, _)| mended <= at);
            self.anchors[..passed].last().map_or(at, |&(mended, typed)| typed + at - mended)
        };
        back(span.start)..back(span.end)
    }

    pub fn was_unquoted(&self, typed_start: usize) -> bool {
        self.unquoted.binary_search(&typed_start).is_ok()
    }
}

pub fn repair(text: &str) -> Repaired {
    let mut scanner = Scanner { rest: text, at: 0, open: Vec::new(), in_value: false, out: Repaired::default() };
    while let Some(c) = scanner.rest.chars().next() {
        scanner.step(c);
    }
    scanner.out
}

struct Scanner<'a> {
    rest: &'a str,
    at: usize,
    /// The brackets and braces that the position is inside of.
    open: Vec<char>,
    in_value: bool,
    out: Repaired,
}

impl Scanner<'_> {
    fn step(&mut self, c: char) {
        match c {
            '#' if self.in_value && self.out.text.trim_end_matches([' ', '\t']).ends_with('=') && self.colour() > 0 => {
                self.quote(self.colour());
            }
            '#' => self.copy(self.until(&['\n'])),
            '"' | '\'' => self.copy(string_length(self.rest, c)),
            ' ' | '\t' => self.copy(1),
            '\n' | ',' => {
                self.in_value = self.open.last() == Some(&'[');
                self.copy(1);
            }
            _ if c.is_whitespace() || is_invisible(c) => self.replace(c.len_utf8(), " "),
            '[' if !self.in_value && self.open.is_empty() => self.heading(),
            '[' | '{' => {
                self.open.push(c);
                self.in_value = c == '[';
                self.copy(1);
            }
            ']' | '}' => {
                self.open.pop();
                self.copy(1);
            }
            '=' => {
                self.in_value = true;
                self.copy(1);
            }
            _ if self.in_value => self.bare_value(),
            _ => self.bare_key(),
        }
    }

    fn heading(&mut self) {
        let typed = self.rest[..self.until(&['\n', '#'])].trim_end();
        let name = typed.trim_start_matches('[').trim_end_matches(']');
        let plain = |c: char| c.is_ascii_alphanumeric() || c == '.';
        let name = fold(name).replace("sections", "section").replace("weekdays", "weekday");
        match name.as_str() {
            _ if !typed.ends_with(']') || !name.chars().all(plain) => self.copy(typed.len()),
            "section" => self.replace(typed.len(), "[[section]]"),
            _ if typed.starts_with("[[") && typed.ends_with("]]") => self.replace(typed.len(), &format!("[[{name}]]")),
            _ => self.replace(typed.len(), &format!("[{name}]")),
        }
    }

    fn bare_key(&mut self) {
        let typed = self.rest[..self.until(&['=', '\n', '#', '"', '\'', ',', '}'])].trim_end();
        let mend = |part: &str| {
            let plain = part.trim().chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
            if plain { part.to_string() } else { serde_json::Value::from(part.trim()).to_string() }
        };
        if self.rest[typed.len()..].trim_start().starts_with('=') {
            self.replace(typed.len(), &typed.split('.').map(mend).collect::<Vec<_>>().join("."));
        } else {
            self.copy(typed.len());
        }
    }

    fn bare_value(&mut self) {
        // Outside a list a comma belongs to the value: "March 14, 2027" or "5,5x8,5in".
        let ends: &[char] = if self.open.is_empty() { &['\n', '#'] } else { &['\n', '#', ',', ']', '}'] };
        let typed = self.rest[..self.until(ends)].trim_end();
        if DeValue::parse(typed).is_ok() {
            self.copy(typed.len());
        } else {
            self.quote(typed.len());
        }
    }

    fn quote(&mut self, length: usize) {
        self.out.unquoted.push(self.at);
        self.replace(length, &serde_json::Value::from(&self.rest[..length]).to_string());
    }

    /// The length of a colour such as #1b62b0 that starts here, or 0.
    fn colour(&self) -> usize {
        let word = &self.rest[1..self.until(&[' ', '\t', '\n', ',', '}'])];
        if [3, 6].contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            word.len() + 1
        } else {
            0
        }
    }

    fn until(&self, ends: &[char]) -> usize {
        self.rest.find(ends).unwrap_or(self.rest.len())
    }

    fn copy(&mut self, length: usize) {
        self.out.text.push_str(&self.rest[..length]);
        self.skip(length);
    }

    fn replace(&mut self, length: usize, with: &str) {
        self.out.text.push_str(with);
        self.skip(length);
        self.out.anchors.push((self.out.text.len(), self.at));
    }

    fn skip(&mut self, length: usize) {
        self.rest = &self.rest[length..];
        self.at += length;
    }
}

/// The length of the string that `text` starts with, or of as much as there is of it.
fn string_length(text: &str, quote: char) -> usize {
    let fence = quote.to_string().repeat(3);
    let long = text.starts_with(&fence);
    let mut chars = text.char_indices().skip(if long { 3 } else { 1 });
    while let Some((at, c)) = chars.next() {
        match c {
            '\\' if quote == '"' => drop(chars.next()),
            '\n' if !long => return at,
            _ if c == quote && !long => return at + 1,
            _ if long && text[at..].starts_with(&fence) => {
                return text.len() - text[at..].trim_start_matches(quote).len();
            }
            _ => {}
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn valid_values_pass_unchanged() {
        let text = "a = \"x = y # \\\" [\" # it's\nb = '''\n[Section]\nc = d'''''\ne = [1, 2027-01-01,\n {f = true}]\n";
        assert_eq!(repair(text).text, text);
    }

    #[test]
    fn mended_spans_lead_back_to_what_was_typed() {
        let typed = "[ Section ]\nper page = two\nsize = [8x10, 6]\n";
        let mended = repair(typed);
        assert_eq!(mended.text, "[[section]]\n\"per page\" = \"two\"\nsize = [\"8x10\", 6]\n");
        let start = mended.text.find("\"8x10\"").unwrap();
        assert_eq!(&typed[mended.typed(start..start + 6)], "8x10");
    }
}
