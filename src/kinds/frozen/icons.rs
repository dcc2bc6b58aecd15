//! The built-in pictures that nonograms show. From 15x15 they are those of edition 2.

use std::sync::OnceLock;

use crate::board::{Bitmap, Edition, Size, Style, StyleNames, Target};
use crate::kinds::packs::{self, PICTURES, Pack, Packed};
use crate::words::{Key, Language, key};

/// Of a puzzle that shows something.
pub const PICTURE: Style = Style(&StyleNames { is_showy: true, ..StyleNames::new("picture", b'F') });

/// Each of edition 2 has been drawn for this size, cell by cell.
pub const SMALL: Size = Size::square(15);

#[derive(Debug, PartialEq, Eq)]
pub struct Icon {
    pub name: &'static str,
    drawn: Drawn,
}

#[derive(Debug, PartialEq, Eq)]
enum Drawn {
    /// For one size, in rows of `#` and `.`.
    Rows(&'static str),
    /// `small` has four hexadecimal digits for each row, and `large` is for `from_runs`.
    Twice { small: &'static str, large: &'static str },
}

static ICONS: Packed<Vec<Icon>> = Packed::new("icons.txt", read);
static FIVES: Packed<Vec<Icon>> = Packed::new("nonograms_5.txt", read);
static TENS: Packed<Vec<Icon>> = Packed::new("nonograms_10.txt", read);

fn read(pack: Pack) -> Vec<Icon> {
    let icon = |(name, rest): (&'static str, &'static str)| {
        let drawn = rest.split_once(" | ").map_or(Drawn::Rows(rest), |(small, large)| Drawn::Twice { small, large });
        Icon { name, drawn }
    };
    pack.entries().map(icon).collect()
}

fn pack(edition: Edition, size: Size) -> Option<&'static Packed<Vec<Icon>>> {
    match (size.width, size.height) {
        _ if edition < Edition::Three || size.shorter() >= SMALL.width => Some(&ICONS),
        (5, 5) => Some(&FIVES),
        (10, 10) => Some(&TENS),
        _ => None,
    }
}

/// That of the pack which `all` reads.
pub fn edition(edition: Edition, size: Size) -> Option<Edition> {
    pack(edition, size)?.edition(PICTURES, edition)
}

pub fn all(edition: Edition, size: Size) -> &'static [Icon] {
    pack(edition, size).and_then(|pack| pack.get(PICTURES, edition)).map_or(&[], Vec::as_slice)
}

pub fn of(Target { subject, size, .. }: Target) -> Option<&'static Icon> {
    // First, so that the player fetches no pictures for a puzzle that has none.
    let number = usize::from(subject.picture?);
    all(subject.edition, size).get(number)
}

/// From a width, a height, and the lengths of white and black runs in turn.
pub fn from_runs(runs: &str) -> Bitmap {
    let mut numbers = runs.split(' ').filter_map(|number| number.parse().ok());
    let size = Size { width: numbers.next().unwrap_or(0), height: numbers.next().unwrap_or(0) };
    let runs = numbers.enumerate().flat_map(|(at, length)| std::iter::repeat_n(at % 2 == 1, length));
    Bitmap { size, ink: runs.collect() }
}

/// What a language calls a built-in picture.
pub fn title(name: &'static str, language: Language) -> &'static str {
    static TITLES: [OnceLock<Vec<(&str, &str)>>; 256] = [const { OnceLock::new() }; 256];
    let title_in = |language: Language| {
        let titles =
            TITLES[usize::from(language.number())].get_or_init(|| packs::titles(language.name(), "picture_titles.txt"));
        titles.iter().find(|&&(known, _)| known == name).map(|&(_, title)| title)
    };
    language.lineage().find_map(title_in).unwrap_or(name)
}

impl Icon {
    pub fn credit(&self) -> Option<Key> {
        matches!(self.drawn, Drawn::Twice { .. }).then_some(key!("pictures_credit"))
    }

    /// As fine as it has been drawn.
    pub fn large(&self) -> Bitmap {
        match self.drawn {
            Drawn::Twice { large, .. } => from_runs(large),
            Drawn::Rows(rows) => {
                let ink = rows.bytes().filter(|&cell| cell != b' ').map(|cell| cell == b'#').collect();
                Bitmap { size: Size::square(rows.split(' ').count()), ink }
            }
        }
    }

    pub fn at_size(&self, size: Size) -> Bitmap {
        let small = match self.drawn {
            Drawn::Twice { small, .. } if size.shorter() <= SMALL.width => small,
            _ => return self.large().fitted(size, 50),
        };
        let bits = |row: usize| u16::from_str_radix(&small[4 * row..4 * row + 4], 16).unwrap_or(0);
        let small = Bitmap::new(SMALL, |row, col| bits(row) >> (SMALL.width - 1 - col) & 1 == 1);
        if size.shorter() < SMALL.width {
            return small.fitted(size, 50);
        }
        let (top, left) = ((size.height - SMALL.height) / 2, (size.width - SMALL.width) / 2);
        Bitmap::new(size, |row, col| small.at(row.wrapping_sub(top), col.wrapping_sub(left)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_a_whole_picture() {
        for (side, least) in [(5, 24), (10, 100), (15, 215)] {
            let size = Size::square(side);
            assert!(all(Edition::Three, size).len() >= least);
            for icon in all(Edition::Three, size) {
                assert!(Language::all().all(|language| title(icon.name, language) != icon.name), "{}", icon.name);
                let large = icon.large();
                assert!(large.ink.len() == large.size.area(), "{}", icon.name);
                assert!(5 * icon.at_size(size).count() > size.area(), "{}", icon.name);
            }
        }
    }
}
