use super::edition_3::fits;
use super::figure::{WIDTH, lines};
use crate::canvas::{Face, Fonts, Typesetter};
use crate::kinds::dense::bank::Bank;
use crate::kinds::dense::clues::{self, Tone};
use crate::layout::theme;
use crate::words::Language;

#[test]
fn every_clue_that_may_come_fits_half_a_cell_in_the_fonts_of_every_theme() {
    let answers = ["en", "en-US"].into_iter().flat_map(|tag| &Bank::of(Language::tagged(tag).unwrap()).unwrap().0);
    let words = Vec::from_iter(answers.map(|answer| answer.letters.as_str()).filter(|word| word.len() <= 9));
    let lively = words.iter().map(|word| clues::of(word, Tone::Lively)).filter(|clue| fits(clue));
    let all = crate::board::distinct(words.iter().map(|word| clues::of(word, Tone::Plain)).chain(lively));
    let mut unfit = Vec::new();
    for fonts in theme::ALL.map(|theme| Fonts::new(theme.family(), Default::default())) {
        for &clue in &all {
            let lines = lines(clue, &fonts);
            let is_too_wide =
                lines.iter().any(|line| Typesetter::shape(&fonts, line, Face::Digits).width > WIDTH + 0.15);
            unfit.extend((lines.len() > 3 || is_too_wide).then_some(clue));
        }
    }
    assert_eq!(crate::board::distinct(unfit), [""; 0]);
}

#[test]
fn a_users_clue_is_measured_by_its_characters() {
    assert!(fits("It floats on its back") && fits("Fluss in Bayern"));
    assert!(!fits("Sehenswürdigkeit") && !fits("A very long clue that goes on and on"));
}
