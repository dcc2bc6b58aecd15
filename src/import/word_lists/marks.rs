//! The bullets, numbers and letters that stand before the items of a list.

use crate::input::is_dash;

const BULLETS: &str = "*•·‣⁃∙+>§";
const ROMAN: [&str; 12] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"];

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Bullet,
    /// With no space after it, as an ending has too.
    Dash,
    /// Word's second bullet with only a space after it, as an article has too.
    LetterO,
    /// `is_bare` if only a space follows, as in "101 Dalmatians".
    Number {
        value: usize,
        is_bare: bool,
    },
    /// Its values in the alphabet and as a Roman numeral. `has_dot` as in "e. coli".
    Letter {
        values: [usize; 2],
        has_dot: bool,
    },
}

/// Arrows, shapes and dingbats are bullets, and so is whatever Word takes from its symbol fonts.
fn is_bullet(c: char) -> bool {
    BULLETS.contains(c) || matches!(c, '\u{2190}'..='\u{2bff}' | '\u{f000}'..='\u{f0ff}')
}

/// What may be a mark at the start of an item, and the rest.
pub fn split(item: &str) -> Option<(Mark, &str)> {
    let item = item.trim_start();
    if let Some(rest) = item.strip_prefix(is_bullet).or(item.strip_prefix("o\t")).or((item == "o").then_some("")) {
        return Some((Mark::Bullet, rest.trim_start_matches(is_bullet)));
    }
    if let Some(rest) = item.strip_prefix("o ") {
        return Some((Mark::LetterO, rest));
    }
    if let Some(rest) = item.strip_prefix(is_dash) {
        return Some((if rest.starts_with(char::is_alphabetic) { Mark::Dash } else { Mark::Bullet }, rest));
    }
    let item = item.strip_prefix('(').unwrap_or(item);
    let (name, rest) = item.split_at(item.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(item.len()));
    if let Ok(value) = name.parse() {
        let closed = rest.strip_prefix(['.', ')', ':', ';', ',', '\t']).or(rest.strip_prefix(" - "));
        let is_bare = closed.is_none() && !rest.trim().is_empty();
        let mark = (Mark::Number { value, is_bare }, closed.unwrap_or(rest).trim_start_matches(')'));
        return (!is_bare || rest.starts_with(char::is_whitespace)).then_some(mark);
    }
    let name = name.to_ascii_lowercase();
    let in_alphabet = if let &[letter @ b'a'..=b'z'] = name.as_bytes() { usize::from(letter - b'a' + 1) } else { 0 };
    let values = [in_alphabet, ROMAN.iter().position(|&numeral| numeral == name).map_or(0, |at| at + 1)];
    let dotted = rest.strip_prefix('.').filter(|rest| rest.chars().next().is_none_or(char::is_whitespace));
    let rest = dotted.or(rest.strip_prefix(')')).filter(|_| values != [0, 0])?;
    Some((Mark::Letter { values, has_dot: dotted.is_some() }, rest))
}

/// One by one. A list may start afresh.
fn count_up(values: &[usize]) -> bool {
    values.len() > 1 && values.windows(2).all(|pair| pair[1] == pair[0].saturating_add(1) || pair[1] == 1)
}

/// Each item's mark, and the rest of it. Marks are numbering only if they count up.
pub fn unmarked<'a>(items: &[&'a str]) -> Vec<(Option<Mark>, &'a str)> {
    let found: Vec<_> = items.iter().map(|item| split(item)).collect();
    let (mut numbers, mut letters, mut bullets) = (Vec::new(), [Vec::new(), Vec::new()], 0);
    for (mark, _) in found.iter().flatten() {
        match *mark {
            Mark::Number { value, .. } => numbers.push(value),
            Mark::Letter { values, .. } => letters.iter_mut().zip(values).for_each(|(all, value)| all.push(value)),
            Mark::Bullet | Mark::Dash | Mark::LetterO => bullets += 1,
        }
    }
    // People delete lines, and miscount.
    let slips = numbers.windows(2).filter(|pair| pair[1] <= pair[0] && pair[1] != 1).count();
    let mostly_rise = if numbers.len() == 1 { items.len() <= 2 } else { 3 * slips < numbers.len() };
    let (are_numbered, are_lettered) = (count_up(&numbers), letters.iter().any(|all| count_up(all) && all[0] == 1));
    let has_articles = items.iter().any(|item| ["a ", "as ", "os "].iter().any(|article| item.starts_with(article)));
    let is_mark = |mark: Mark| match mark {
        Mark::Bullet => true,
        Mark::Dash => 2 * bullets > items.len(),
        Mark::LetterO => 2 * bullets > items.len().max(2) && !has_articles,
        Mark::Number { is_bare, .. } => are_numbered || !is_bare && mostly_rise,
        Mark::Letter { has_dot, .. } => are_lettered || !has_dot,
    };
    let judged = |(found, &item): (Option<(Mark, &'a str)>, &&'a str)| match found {
        Some((mark, rest)) if is_mark(mark) => (Some(mark), rest),
        _ => (None, item),
    };
    found.into_iter().zip(items).map(judged).collect()
}
