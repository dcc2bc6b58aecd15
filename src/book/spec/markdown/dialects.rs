//! What people and their programs write beyond CommonMark, turned into it. Every line stays the
//! line that it was, for the sake of errors.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::{OPTIONS, attributes, foreign};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key, phrase};

/// A comment is a block of its own, even right below a paragraph.
pub const NEW_PAGE: &str = "<!-- pagebreak -->";
const PAGE_BREAKS: [&str; 4] = ["\\newpage", "\\pagebreak", "\\clearpage", "{{< pagebreak >}}"];
const USUAL_KEYS: [&str; 5] = ["title", "author", "date", "tags", "layout"];
/// In bytes.
const LONGEST_PICTURE: usize = 1000;

pub fn to_common(text: &str) -> Result<String, (usize, Problem)> {
    let text = without_front_matter(unindented(text));
    let mut kept = verbatim(&text).into_iter().peekable();
    let mut out = String::new();
    let mut at = 0;
    while let Some(c) = text[at..].chars().next() {
        while kept.next_if(|range| range.end <= at).is_some() {}
        let (taken, written) = match kept.peek() {
            Some(range) if range.start <= at => (range.end - at, None),
            _ => mend(&text[..at], &text[at..]).map_err(|problem| (text[..at].matches('\n').count(), problem))?,
        };
        let taken = taken.max(c.len_utf8());
        out += written.as_deref().unwrap_or(&text[at..at + taken]);
        at += taken;
    }
    Ok(out)
}

/// Text in a spec is often indented as a whole, which would make it a block of code.
fn unindented(text: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let common = |skipped: usize| text.lines().skip(skipped).filter(|line| !line.trim().is_empty()).map(indent).min();
    // The first line may stand right behind the opening quotes.
    let starts_list = text.starts_with(['-', '*', '+']) || text.starts_with(|c: char| c.is_ascii_digit());
    let cut = common(0).filter(|&cut| cut > 0 || starts_list).or(common(1)).unwrap_or(0);
    text.lines().map(|line| format!("{}\n", &line[cut.min(indent(line))..])).collect()
}

/// Keys between two fences at the very top. Words between two rules are not that.
fn without_front_matter(text: String) -> String {
    let lines: Vec<_> = text.lines().map(str::trim_end).collect();
    let first = lines.iter().take_while(|line| line.is_empty()).count();
    let (ends, sign) = match lines.get(first) {
        Some(&"---") => (["---", "..."], ':'),
        Some(&"+++") => (["+++"; 2], '='),
        _ => return text,
    };
    let Some(last) = (first + 1..lines.len()).find(|&at| ends.contains(&lines[at])) else { return text };
    let is_key = |line: &&str| line.split_once(sign).is_some_and(|(key, _)| key.split_whitespace().count() <= 3);
    let is_part = |line: &&str| line.is_empty() || line.starts_with([' ', '\t', '-', '#', '[', ']']) || is_key(line);
    let inside = &lines[first + 1..last];
    // Below an empty line it may be a motto, unless it is a key that programs write.
    let is_usual = |line: &&str| USUAL_KEYS.iter().any(|key| line.starts_with(key)) && is_key(line);
    let starts_well = inside.iter().find(|line| !line.starts_with('#')).is_some_and(is_key)
        || inside.iter().find(|line| !line.is_empty()).is_some_and(is_usual)
        || inside.is_empty();
    if !starts_well || !inside.iter().all(is_part) {
        return text;
    }
    "\n".repeat(last + 1) + text.splitn(last + 2, '\n').last().unwrap_or_default()
}

/// Code, comments, and addresses that stand alone, in order.
fn verbatim(text: &str) -> Vec<Range<usize>> {
    let events = Parser::new_ext(text, OPTIONS).into_offset_iter();
    let mut ranges: Vec<_> =
        events.reference_definitions().iter().map(|(_, definition)| definition.span.clone()).collect();
    ranges.extend(events.filter_map(|(event, range)| match event {
        Event::Code(_) | Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_)) | Tag::HtmlBlock) => Some(range),
        Event::InlineHtml(_) | Event::Start(Tag::Link { .. }) if text[range.clone()].starts_with('<') => Some(range),
        _ => None,
    }));
    ranges.sort_by_key(|range| range.start);
    ranges
}

/// How many bytes of `rest` to take, and what to write in their place if that differs.
fn mend(before: &str, rest: &str) -> Result<(usize, Option<String>), Problem> {
    if before.is_empty() || before.ends_with('\n') {
        let line = rest.lines().next().unwrap_or_default();
        let typed = line.trim();
        if PAGE_BREAKS.contains(&typed.trim_end_matches("{}")) {
            return Ok((line.len(), Some(NEW_PAGE.into())));
        }
        if let Some(what) = foreign::line(before, typed) {
            return Err(refuse(what));
        }
        if typed == "___" {
            return Ok((line.len(), None));
        }
    }
    if let Some(what) = foreign::mark(rest) {
        return Err(refuse(what));
    }
    let run = |sign: char| rest.len() - rest.trim_start_matches(sign).len();
    let escaped = |sign: char| (run(sign), Some(format!("\\{sign}").repeat(run(sign))));
    Ok(match rest.as_bytes() {
        [b'\\', next, ..] if next.is_ascii_punctuation() => (2, None),
        [b'\\', ..] => match command(before, rest) {
            Some(name) if PAGE_BREAKS.contains(&name) => {
                return Err(problem!("markdown-break_among_text", command = name));
            }
            Some(name) => return Err(refuse(phrase!("markdown-tex_command", command = Phrase::quoted(name)))),
            None => (1, None),
        },
        [b'_', b'_', b'_', ..] => escaped('_'),
        [b'_', ..] if is_factor_blank(before, &rest[run('_')..]) => escaped('_'),
        [b'_', ..] if is_among_blanks(before, rest, run('_')) => escaped('_'),
        [b'_', ..] => (run('_'), None),
        [b' ', b'^', ..] => block_id(rest).map_or((1, None), |length| (length, Some(String::new()))),
        [b'*', ..] if multiplies(before, &rest[run('*')..], run('*')) => escaped('*'),
        [b'*', ..] => (run('*'), None),
        [b'!', b'[', ..] => picture(rest).map_or((1, None), |(length, common)| (length, Some(common))),
        [b'%', b'%', ..] if !before.ends_with(char::is_numeric) => return Err(refuse(key!("markdown-comment"))),
        [b'{', b'{', b'<', ..] => return Err(refuse(key!("markdown-template_tag"))),
        [b'{', ..] => match attributes::at_start(rest) {
            Some(braces) if attributes::are_names(braces) && !before.ends_with(']') => {
                (braces.len(), Some(String::new()))
            }
            Some(braces) if !before.ends_with(')') && !is_after_picture(before) => {
                return Err(refuse(Phrase::quoted(braces)));
            }
            Some(braces) => (braces.len(), None),
            None => (1, None),
        },
        _ => (1, None),
    })
}

fn refuse(what: impl Into<Phrase>) -> Problem {
    problem!("markdown-foreign", what = what.into())
}

/// One that names its address elsewhere: `![][image1]` or `![[a.png]]`.
fn is_after_picture(before: &str) -> bool {
    let line = before[before.floor_char_boundary(before.len().saturating_sub(LONGEST_PICTURE))..].lines().last();
    before.ends_with(']') && line.is_some_and(|line| line.contains("!["))
}

/// The TeX command that starts here. A backslash in a path is none.
fn command<'a>(before: &str, rest: &'a str) -> Option<&'a str> {
    let length = 1 + rest[1..].bytes().take_while(u8::is_ascii_lowercase).count();
    let (name, after) = rest.split_at(length);
    let is_alone = (before.is_empty() || before.ends_with('\n')) && after.trim_start_matches(' ').starts_with('\n');
    let is_break = PAGE_BREAKS.contains(&name) && after.starts_with(char::is_whitespace);
    (length > 2 && (is_alone || is_break || after.starts_with('{'))).then_some(name)
}

/// Whether so many stars stand between two factors, as in 2*3, a*b or 2**8.
fn multiplies(before: &str, after: &str, stars: usize) -> bool {
    fn is_factor(mut outwards: impl Iterator<Item = char>, bracket: char) -> bool {
        match outwards.next() {
            Some(c) if c.is_ascii_alphabetic() => outwards.next().is_none_or(|c| !c.is_alphabetic()),
            next => next.is_some_and(|c| c.is_numeric() || c == bracket || c == '_'),
        }
    }
    match stars {
        1 => is_factor(before.chars().rev(), ')') && is_factor(after.chars(), '(') && !is_nested(before, after),
        2 => before.ends_with(|c: char| c.is_ascii_digit()) && after.starts_with(|c: char| c.is_ascii_digit()),
        _ => false,
    }
}

/// One underscore beside a star is emphasis within emphasis, and no blank.
fn is_nested(before: &str, after: &str) -> bool {
    let leads_to_word = |mut outwards: Box<dyn Iterator<Item = char> + '_>| {
        outwards.next() == Some('_') && outwards.next().is_some_and(|c| c.is_alphanumeric() || c == '*')
    };
    leads_to_word(Box::new(before.chars().rev())) || leads_to_word(Box::new(after.chars()))
}

/// As in 3*_ or _*3.
fn is_factor_blank(before: &str, after: &str) -> bool {
    let follows = before.strip_suffix('*').is_some_and(|before| before.ends_with(char::is_numeric));
    let leads = after.strip_prefix('*').is_some_and(|after| after.starts_with(char::is_numeric));
    follows && !after.starts_with(char::is_alphanumeric) || leads && !before.ends_with(char::is_alphanumeric)
}

/// Emphasis opens and closes in turn. In "__at, __og, ca__" it does not, so those are blanks.
fn is_among_blanks(before: &str, rest: &str, length: usize) -> bool {
    let start = before[before.floor_char_boundary(before.len().saturating_sub(LONGEST_PICTURE))..].rsplit('\n').next();
    let end = rest[..rest.floor_char_boundary(LONGEST_PICTURE)].lines().next();
    let line = [start, end].map(Option::unwrap_or_default).concat();
    let sign = "_".repeat(length);
    let opens = |word: &str| {
        let word = word.trim_matches(|c: char| !c.is_alphanumeric() && c != '_');
        let is_word = |inner: Option<&str>| inner.is_some_and(|inner| inner.chars().all(char::is_alphanumeric));
        let (opens, closes) = (is_word(word.strip_prefix(&sign)), is_word(word.strip_suffix(&sign)));
        (opens != closes).then_some(opens)
    };
    let ways: Vec<_> = line.split_whitespace().filter_map(opens).collect();
    ways.windows(2).any(|pair| pair[0] == pair[1])
}

/// The length of Obsidian's name for a paragraph, as in "Text ^3fa2b1", which no reader sees.
fn block_id(rest: &str) -> Option<usize> {
    let length = 2 + rest[2..].bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'-').count();
    (length >= 6 && rest[length..].starts_with('\n')).then_some(length)
}

/// `![[a b.png|300]]` and `![](a b.png)`, with their length.
fn picture(rest: &str) -> Option<(usize, String)> {
    let line = rest[..rest.floor_char_boundary(LONGEST_PICTURE)].lines().next()?;
    if let Some(wiki) = line.strip_prefix("![[") {
        let (inside, _) = wiki.split_once("]]")?;
        let (name, label) = inside.split_once('|').unwrap_or((inside, ""));
        let width = label.split('x').next().and_then(|pixels| pixels.trim().parse::<u32>().ok());
        let size = width.map(|pixels| format!("{{width={pixels}}}")).unwrap_or_default();
        return Some((inside.len() + 5, format!("![](<{}>){size}", name.trim())));
    }
    let (description, tail) = line.split_once(']').and_then(|(head, tail)| Some((head, tail.strip_prefix('(')?)))?;
    let mut depth = 1;
    let inside = &tail[..tail.find(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    })?];
    // A title in quotes is for a mouse to hover over.
    let name = inside.split(" \"").next()?.split(" '").next()?.trim().trim_matches(['<', '>']);
    Some((description.len() + inside.len() + 3, format!("![](<{name}>)")))
}
