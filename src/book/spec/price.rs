//! The price on a cover, and the five digits that say it beside a barcode.

use crate::layout::Price;
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key};

/// The trade's code for a price that it does not hold.
pub const UNCODED: &str = "90000";
/// Those that the code has a first digit for.
const CURRENCIES: [(&str, u8); 5] = [("GBP", 0), ("AUD", 3), ("NZD", 4), ("USD", 5), ("CAD", 6)];
/// In cents. It stands for any higher price too.
const HIGHEST_CODED: u64 = 9999;
const MOST_DIGITS: usize = 6;

pub fn parse(text: &str) -> Result<Price, Problem> {
    let wrong = |problem: Problem| problem.hint(key!("spec-write_price"));
    let is_of_amount = |c: char| c.is_ascii_digit() || ".,".contains(c);
    let amount = text.trim_matches(|c: char| !c.is_ascii_digit());
    let (whole, cents) = amount.split_once(['.', ',']).unwrap_or((amount, "00"));
    let number = |digits: &str| digits.parse::<u64>().ok().filter(|_| digits.len() <= MOST_DIGITS);
    let total = number(whole).zip(number(cents).filter(|_| cents.len() == 2)).map(|(whole, cents)| 100 * whole + cents);
    let total = total.filter(|_| text.matches(is_of_amount).count() == amount.len() && !text.contains('-'));
    let total = total.ok_or_else(|| wrong(problem!("spec-price_without_amount", price = Phrase::quoted(text))))?;
    let name = text.replace(|c: char| is_of_amount(c) || c.is_whitespace(), "").to_uppercase();
    let currency = match name.as_str() {
        "£" => "GBP",
        "€" => "EUR",
        "US$" | "$US" => "USD",
        "$" => return Err(wrong(problem!("spec-price_in_any_dollars", price = Phrase::quoted(text)))),
        name => name.trim_matches(['$', '£', '€']),
    };
    if currency.len() != 3 || !currency.chars().all(|c| c.is_ascii_uppercase()) {
        return Err(wrong(problem!("spec-price_without_currency", price = Phrase::quoted(text))));
    }
    let first = CURRENCIES.iter().find(|&&(name, _)| name == currency);
    let add_on = first.map_or(UNCODED.into(), |(_, first)| format!("{first}{:04}", total.min(HIGHEST_CODED)));
    Ok(Price { shown: format!("{amount} {currency}"), add_on })
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn a_price_gets_the_code_of_its_currency() {
        for (typed, shown, add_on) in [
            ("12.99 USD", "12.99 USD", "51299"),
            ("usd $7", "7 USD", "50700"),
            ("£9.50", "9.50 GBP", "00950"),
            ("14,99 cad", "14,99 CAD", "61499"),
            ("12,99 €", "12,99 EUR", "90000"),
            ("99.98 USD", "99.98 USD", "59998"),
            ("99.99 USD", "99.99 USD", "59999"),
            ("120 USD", "120 USD", "59999"),
        ] {
            let price = parse(typed).unwrap();
            assert_eq!((price.shown.as_str(), price.add_on.as_str()), (shown, add_on));
        }
        for typed in ["$12.99", "12.99", "USD", "12.9 USD", "1,299 USD", ".99 USD", "-5 USD", "1 2 USD", "5 dollars"] {
            assert!(parse(typed).is_err(), "{typed}");
        }
    }
}
