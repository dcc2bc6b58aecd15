//! ISBNs, checked before they are printed.

use crate::input::{is_dash, is_invisible};
use crate::problem::{Problem, quote};

/// The ISBN with its own grouping, in plain hyphens and without the word "ISBN".
pub fn parse(text: &str) -> Result<String, Problem> {
    let plain: String = text
        .to_uppercase()
        .chars()
        .filter(|&c| !is_invisible(c))
        .map(|c| if is_dash(c) || c.is_whitespace() { '-' } else { c })
        .collect();
    let plain = plain.trim_matches('-');
    // "ISBN 13" is a label only if a whole number follows it.
    let unlabelled = plain.strip_prefix("ISBN").map_or(plain, |rest| rest.trim_start_matches('-'));
    let is_whole = |rest: &&str| [10, 13].contains(&rest.chars().filter(char::is_ascii_alphanumeric).count());
    let after_label =
        ["13", "10"].iter().filter(|_| plain.starts_with("ISBN")).find_map(|label| unlabelled.strip_prefix(label));
    let number = after_label.filter(is_whole).unwrap_or(unlabelled);
    let groups: Vec<_> = number.split(['-', ':']).filter(|group| !group.is_empty()).collect();
    let symbols = groups.concat();
    let value = |(at, c): (usize, char)| c.to_digit(10).or((c == 'X' && at == 9 && symbols.len() == 10).then_some(10));
    let digits: Vec<u32> = symbols.chars().enumerate().map(value).collect::<Option<_>>().unwrap_or_default();
    let sound = match digits[..] {
        [9, 7, 9, 0, ..] if digits.len() == 13 => {
            return Err(Problem::new(format!("{} is an ISMN, which is for printed music", quote(text)))
                .hint("no ISBN starts with 979-0; compare it with the one you were given"));
        }
        [9, 7, 8 | 9, ..] if digits.len() == 13 => {
            digits.iter().zip([1, 3].iter().cycle()).map(|(digit, weight)| digit * weight).sum::<u32>() % 10 == 0
        }
        _ if digits.len() == 10 => {
            digits.iter().zip((1..=10).rev()).map(|(digit, weight)| digit * weight).sum::<u32>() % 11 == 0
        }
        _ => {
            return Err(Problem::new(format!("{} is not an ISBN", quote(text)))
                .hint("an ISBN has 13 digits and starts with 978 or 979; an old one has 10"));
        }
    };
    if !sound {
        return Err(Problem::new(format!("the ISBN {} fails its check digit", quote(text)))
            .hint("a digit is wrong or two are swapped; compare it with the one you were given"));
    }
    Ok(groups.join("-"))
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn sound_numbers_pass_and_slips_do_not() {
        assert_eq!(parse("isbn: 978\u{2013}0 306-40615-7 ").unwrap(), "978-0-306-40615-7");
        assert_eq!(parse("0-8044-2957-x").unwrap(), "0-8044-2957-X");
        assert_eq!(parse("ISBN 1300000007").unwrap(), "1300000007");
        assert_eq!(parse("ISBN 13: 978-0-306-40615-7").unwrap(), "978-0-306-40615-7");
        assert_eq!(parse("ISBN-10 1300000007").unwrap(), "1300000007");
        assert!(parse("979-0-2600-0043-8").unwrap_err().message.contains("music"));
        for text in ["978-0-306-40615-8", "978-0-306-46015-7", "0-8044-2957-1", "978030640615", "1234567890128", ""] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
