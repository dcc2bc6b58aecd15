//! The built-in pictures.

use std::sync::OnceLock;

use crate::board::{Bitmap, Edition, Gallery, Order, Size, Style, StyleNames, Subject};
use crate::kinds::packs::{self, PICTURES, Pack, Packed};
use crate::problem::Problem;
use crate::words::{Language, key};

/// Of a puzzle that shows something.
pub const PICTURE: Style = Style(&StyleNames { is_showy: true, ..StyleNames::new("picture", b'F') });

/// The pictures as outlines for puzzles of any style.
pub const SHAPES: Gallery = Gallery {
    edition: |edition| ICONS.edition(PICTURES, edition),
    names: |edition| all(edition).iter().map(|icon| icon.name).collect(),
    style: None,
    is_in_turn: |_, _| false,
    is_used_up: false,
    credit: Some(key!("pictures_credit")),
};

/// Each has been drawn for this size, cell by cell.
const SMALL: Size = Size::square(15);

#[derive(Debug, PartialEq, Eq)]
pub struct Icon {
    pub name: &'static str,
    /// Four hexadecimal digits for each row.
    small: &'static str,
    /// A width, a height, and the lengths of white and black runs in turn.
    large: &'static str,
}

static ICONS: Packed<Vec<Icon>> = Packed::new("icons.txt", read);

fn read(pack: Pack) -> Vec<Icon> {
    let icon = |(name, rest): (&'static str, &'static str)| {
        let (small, large) = rest.split_once(" | ")?;
        Some(Icon { name, small, large })
    };
    pack.entries().filter_map(icon).collect()
}

pub fn all(edition: Edition) -> &'static [Icon] {
    ICONS.get(PICTURES, edition).map_or(&[], Vec::as_slice)
}

pub fn of(subject: Subject) -> Option<&'static Icon> {
    // First, so that the player fetches no pictures for a puzzle that has none.
    let number = usize::from(subject.picture?);
    all(subject.edition).get(number)
}

impl Icon {
    pub fn title(&self, language: Language) -> &'static str {
        static TITLES: [OnceLock<Vec<(&str, &str)>>; 256] = [const { OnceLock::new() }; 256];
        let title_in = |language: Language| {
            let titles = TITLES[usize::from(language.number())]
                .get_or_init(|| packs::titles(language.name(), "picture_titles.txt"));
            titles.iter().find(|&&(name, _)| name == self.name).map(|&(_, title)| title)
        };
        language.lineage().find_map(title_in).unwrap_or(self.name)
    }

    pub fn large(&self) -> Bitmap {
        let mut numbers = self.large.split(' ').filter_map(|number| number.parse().ok());
        let size = Size { width: numbers.next().unwrap_or(0), height: numbers.next().unwrap_or(0) };
        let runs = numbers.enumerate().flat_map(|(at, length)| std::iter::repeat_n(at % 2 == 1, length));
        Bitmap { size, ink: runs.collect() }
    }

    pub fn at_size(&self, size: Size) -> Bitmap {
        if size.shorter() > SMALL.width {
            return self.large().fitted(size, 50);
        }
        let bits = |row: usize| u16::from_str_radix(&self.small[4 * row..4 * row + 4], 16).unwrap_or(0);
        let small = Bitmap::new(SMALL, |row, col| bits(row) >> (SMALL.width - 1 - col) & 1 == 1);
        if size.shorter() < SMALL.width {
            return small.fitted(size, 50);
        }
        let (top, left) = ((size.height - SMALL.height) / 2, (size.width - SMALL.width) / 2);
        Bitmap::new(size, |row, col| small.at(row.wrapping_sub(top), col.wrapping_sub(left)))
    }
}

/// The cells of the shape that is ordered, if any is.
pub fn shape(Order { target, material, .. }: &Order) -> Result<Option<Bitmap>, Problem> {
    match &material.picture {
        Some(own) => crate::kinds::likeness::shape(own, target.size).map(Some),
        None => Ok(of(target.subject).map(|icon| icon.large().silhouette().fitted(target.size, 40))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_a_whole_picture() {
        assert_eq!(all(Edition::Two).len(), 215);
        for icon in all(Edition::Two) {
            assert!(Language::all().all(|language| icon.title(language) != icon.name), "{}", icon.name);
            let large = icon.large();
            assert!(large.ink.len() == large.size.area() && icon.at_size(SMALL).count() > 50, "{}", icon.name);
        }
    }
}
