//! ISBNs, checked before they are printed.

use isbn::{Isbn10, Isbn13};

use crate::input::{is_dash, is_invisible};
use crate::layout::Isbn;
use crate::problem;
use crate::problem::Problem;
use crate::words::Phrase;

pub fn parse(text: &str) -> Result<Isbn, Problem> {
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
    let typed = groups.join("-");
    let digits = symbols.chars().take_while(char::is_ascii_digit).count();
    let long = match (symbols.len(), digits) {
        (13, 13) if symbols.starts_with("9790") => {
            return Err(problem!("spec-ismn", text = Phrase::quoted(text)));
        }
        (13, 13) if symbols.starts_with("978") || symbols.starts_with("979") => {
            symbols.parse::<Isbn13>().map(|_| typed.clone())
        }
        (10, 9..) if digits == 10 || symbols.ends_with('X') => symbols
            .parse::<Isbn10>()
            .map(Isbn13::from)
            .map(|long| long.hyphenate().map_or(long.to_string(), |grouped| grouped.to_string())),
        _ => return Err(problem!("spec-no_isbn", text = Phrase::quoted(text))),
    };
    long.map(|long| Isbn { typed, long }).map_err(|_| problem!("spec-isbn_typo", text = Phrase::quoted(text)))
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn sound_numbers_pass_and_slips_do_not() {
        assert_eq!(parse("isbn: 978\u{2013}0 306-40615-7 ").unwrap().typed, "978-0-306-40615-7");
        assert_eq!(parse("0-8044-2957-x").unwrap().typed, "0-8044-2957-X");
        assert_eq!(parse("ISBN 1300000007").unwrap().typed, "1300000007");
        assert_eq!(parse("ISBN 13: 978-0-306-40615-7").unwrap().typed, "978-0-306-40615-7");
        assert_eq!(parse("ISBN-10 1300000007").unwrap().typed, "1300000007");
        assert_eq!(parse("0-8044-2957-x").unwrap().long, "978-0-8044-2957-3");
        assert!(parse("979-0-2600-0043-8").unwrap_err().message.to_string().contains("music"));
        for text in [
            "978-0-306-40615-8",
            "978-0-306-46015-7",
            "0-8044-2957-1",
            "978030640615",
            "1234567890128",
            "X804429570",
            "é80442957",
            "",
        ] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
